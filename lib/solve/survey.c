#include "solve/survey.h"

#include "base/error.h"
#include "base/random.h"
#include "solve/examiner.h"

// Where a mechanic acts on moves, the rules' data say less of what is symmetric.
enum { FEW_SAMPLES = 200, MANY_SAMPLES = 1000 };

static void note_successor(struct survey *survey, const struct material *material) {
    for (int i = 0; i < survey->successor_count; i++)
        if (is_same_material(&survey->successors[i], material))
            return;
    if (survey->successor_count < MAX_SUCCESSORS)
        survey->successors[survey->successor_count++] = *material;
}

static uint64_t hash_of(const struct rules *rules, int symmetry, const struct men *men) {
    struct men image = vci_map_men(rules, symmetry, men);
    uint64_t hash = (uint64_t)image.turn + 2U * image.material.checks_needed[0] +
                    512U * image.material.checks_needed[1];
    for (int slot = 0; slot < image.material.count; slot++)
        hash += mix_bits((uint64_t)image.squares[slot] << 8 | image.material.pieces[slot]);
    return hash;
}

// Sums up, for each of some symmetries, the images of where a position's moves lead. False if one
// leads out of the tables. With a `survey`, it notes the other materials.
static bool trace(struct examiner *examiner, const struct men *men, unsigned symmetries,
                  uint64_t *sums, struct survey *survey) {
    const struct rules *rules = examiner->field->rules;
    vci_set_up(examiner, men);
    bool is_valid = vci_is_valid(examiner), is_regular = true;
    int count = is_valid ? vci_list_moves(examiner, 0) : 0;
    dtm end = is_valid ? vci_judge_end(examiner, count) : UINT16_MAX;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        sums[symmetry] = end;
    for (int i = 0; i < count && end == DTM_NONE; i++) {
        struct men after;
        examiner->board->make(examiner->position, examiner->moves[i], examiner_undo(examiner, 0));
        enum sequel sequel = vci_read_sequel(examiner, men, examiner->moves[i], 0, &after);
        uint64_t goal = (uint64_t)examiner->board->goal(examiner->position).value;
        examiner->board->unmake(examiner->position, examiner->moves[i], examiner_undo(examiner, 0));
        is_regular &= sequel != SEQUEL_OTHER;
        if (survey && sequel == SEQUEL_MEN && !is_same_material(&after.material, &men->material))
            note_successor(survey, &after.material);
        for (uint64_t rest = symmetries; rest;) {
            int symmetry = pop_lowest_bit(&rest);
            sums[symmetry] +=
                mix_bits(hash_of(rules, symmetry, &after) + (uint64_t)sequel + (goal << 32));
        }
    }
    return is_regular;
}

static vc_status sample(struct examiner *examiner, const struct indexing *indexing,
                        struct survey *survey) {
    const struct rules *rules = examiner->field->rules;
    uint64_t seed = 0, expected[SYMMETRIES], found[SYMMETRIES];
    for (int i = examiner->trusts_plain_moves ? FEW_SAMPLES : MANY_SAMPLES; i > 0 && indexing->size;
         i--) {
        struct men men;
        vci_men_at(indexing, (size_t)(random_next(&seed) % indexing->size), &men);
        if (!vci_are_apart(&men))
            continue;
        if (!trace(examiner, &men, survey->symmetries, expected, survey))
            return STATUS_IRREGULAR;
        for (uint64_t rest = survey->symmetries & ~1U; rest;) {
            int symmetry = pop_lowest_bit(&rest);
            struct men image = vci_map_men(rules, symmetry, &men);
            trace(examiner, &image, ONLY_IDENTITY, found, NULL);
            survey->symmetries &= ~((unsigned)(found[0] != expected[symmetry]) << symmetry);
        }
    }
    return VC_OK;
}

vc_status vci_survey(const struct job *job, const struct indexing *indexing, struct survey *survey,
                     vc_error *error) {
    struct examiner examiner;
    survey->symmetries = indexing->symmetries;
    survey->successor_count = 0;
    bool has_memory = vci_examiner_init(&examiner, job->field, job->holes, job->allocator);
    vc_status status = has_memory ? sample(&examiner, indexing, survey) : VC_OK;
    if (!has_memory || examiner.is_out_of_memory)
        status = vci_fail_memory(error);
    vci_examiner_release(&examiner);
    return status;
}

bool vci_survey_covers(const struct graph_survey *survey, const struct rules *rules,
                       const struct layout *layout) {
    uint64_t slots[SLOT_WORDS], untried = 0;
    vci_lasting_slots(rules, layout, slots);
    for (int word = 0; word < SLOT_WORDS; word++)
        untried |= slots[word] & ~survey->slots[word];
    return !untried;
}

// As trace(), for a position with any state.
static void trace_layout(struct examiner *examiner, const struct layout *layout,
                         unsigned symmetries, uint64_t *sums) {
    const struct board *board = examiner->board;
    board->load(examiner->position, examiner->field->tables, layout);
    int count = vci_list_moves(examiner, 0);
    dtm end = vci_judge_end(examiner, count);
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        sums[symmetry] = end;
    for (int i = 0; i < count && end == DTM_NONE; i++) {
        struct layout after;
        uint64_t hashes[SYMMETRIES];
        board->make(examiner->position, examiner->moves[i], examiner_undo(examiner, 0));
        board->store(examiner->position, &after);
        board->unmake(examiner->position, examiner->moves[i], examiner_undo(examiner, 0));
        vci_hash_images(examiner->field->rules, &after, symmetries, hashes);
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
            sums[symmetry] += mix_bits(hashes[symmetry]);
    }
}

static void try_symmetries(void *context, struct examiner *examiner, const struct visit *visit) {
    struct graph_survey *survey = context;
    const struct rules *rules = examiner->field->rules;
    const struct layout *layout = &visit->layout;
    // Castling goes to set files, whatever the steps of the pieces say.
    if (vci_may_castle(rules, layout))
        survey->symmetries = ONLY_IDENTITY;
    bool is_due = mix_bits((uint64_t)visit->number) % (VISITS / MANY_SAMPLES) == 0 ||
                  !vci_survey_covers(survey, rules, layout);
    if (!is_due || survey->symmetries == ONLY_IDENTITY || layout->en_passant_count)
        return;
    uint64_t expected[SYMMETRIES], found[SYMMETRIES];
    trace_layout(examiner, layout, survey->symmetries, expected);
    for (uint64_t rest = survey->symmetries & ~1U; rest;) {
        int symmetry = pop_lowest_bit(&rest);
        struct layout image;
        vci_map_layout(rules, symmetry, layout, &image);
        trace_layout(examiner, &image, ONLY_IDENTITY, found);
        survey->symmetries &= ~((unsigned)(found[0] != expected[symmetry]) << symmetry);
    }
    for (int word = 0; word < SLOT_WORDS; word++)
        survey->slots[word] |= layout->slots[word];
}

void vci_survey_graph(const struct job *job, const struct roots *roots, struct examiner *examiner,
                      struct graph_survey *survey) {
    vci_play_at_random(job, roots, examiner, try_symmetries, survey);
    if (!vci_is_group(survey->symmetries))
        survey->symmetries = ONLY_IDENTITY;
}
