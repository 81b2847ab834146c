// Starting, clearing and reading a search.
#include "search/search.h"

#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "board/builds.h"

DECLARE_BUILDS(struct tree_search, vci_tree_search);

// What a start needs beyond what the search has. It is gathered first, so that running out of
// memory changes nothing.
struct supplies {
    struct evaluator *evaluator;
    struct table table;
    struct runner *runners;
    int runner_count;
};

static void release_supplies(const vc_allocator *allocator, const struct supplies *supplies) {
    for (int i = 0; supplies->runners && i < supplies->runner_count; i++) {
        vci_release(allocator, supplies->runners[i].worker);
        vci_release(allocator, supplies->runners[i].experience);
    }
    vci_release(allocator, supplies->runners);
    vci_release(allocator, supplies->evaluator);
    vci_release(allocator, supplies->table.memory);
}

static bool gather_supplies(const struct search *search, const struct root *root,
                            const struct search_settings *settings, struct supplies *supplies) {
    const vc_allocator *allocator = &search->allocator;
    if ((root->field != search->commons.field || root->network != search->commons.network) &&
        !(supplies->evaluator = vci_evaluator_new(root->field, root->start, NULL, allocator)))
        return false;
    if (settings->hash != search->table_size &&
        !vci_table_init(&supplies->table, settings->hash, allocator))
        return false;
    // More threads would only undo a level's handicap.
    supplies->runner_count =
        VC_HAVE_THREADS && settings->level == FULL_LEVEL ? settings->threads : 1;
    supplies->runners =
        vci_allocate_zeroed(allocator, (size_t)supplies->runner_count, sizeof(struct runner));
    for (int i = 0; supplies->runners && i < supplies->runner_count; i++) {
        struct runner *runner = &supplies->runners[i];
        runner->worker = vci_worker_new(BUILD_FOR(vci_tree_search, root->field), root,
                                        i == 0 ? settings->lines : 1, allocator);
        if (i >= search->runner_count)
            runner->experience = vci_allocate_zeroed(allocator, 1, sizeof *runner->experience);
        if (!runner->worker || (i >= search->runner_count && !runner->experience))
            return false;
    }
    return supplies->runners != NULL;
}

static void adopt_supplies(struct search *search, const struct supplies *supplies) {
    struct supplies old = {.runners = search->runners, .runner_count = search->runner_count};
    if (supplies->evaluator) {
        vci_search_clear(search);
        old.evaluator = search->commons.evaluator;
        search->commons.evaluator = supplies->evaluator;
    }
    if (supplies->table.memory) {
        old.table = search->commons.table;
        search->commons.table = supplies->table;
    }
    for (int i = 0; i < min_int(old.runner_count, supplies->runner_count); i++) {
        supplies->runners[i].experience = old.runners[i].experience;
        old.runners[i].experience = NULL;
    }
    search->runners = supplies->runners;
    search->runner_count = supplies->runner_count;
    release_supplies(&search->allocator, &old);
}

vc_status vci_search_start(struct search *search, const struct root *root,
                           const struct search_settings *settings, vc_error *error) {
    struct supplies supplies = {0};
    if (!gather_supplies(search, root, settings, &supplies)) {
        release_supplies(&search->allocator, &supplies);
        return vci_fail_memory(error);
    }
    adopt_supplies(search, &supplies);
    search->settings = *settings;
    search->table_size = settings->hash;

    struct commons *commons = &search->commons;
    commons->field = root->field;
    commons->network = root->network;
    commons->tree_search = BUILD_FOR(vci_tree_search, root->field);
    commons->table.age++;
    commons->style = vci_search_style(root->field->rules);
    commons->handicap = vci_level_handicap(settings->level);
    commons->seed = mix_bits(mix_bits(settings->seed) ^ root->field->board->key(root->position));
    commons->salt = commons->handicap.oversight ? commons->seed : 0;
    for (struct runner *runner = search->runners; runner < search->runners + search->runner_count;
         runner++) {
        runner->search = search;
        vci_worker_start(runner->worker, commons, runner->experience, root);
    }
    search->has_results = true;
    search->is_finished = false;
    search->microseconds = 0;
    search->finished_depth = search->stable_depths = search->last_score = 0;
    search->last_move = VC_NO_MOVE;
    atomic_store(&search->is_stopped, false);
    return VC_OK;
}

void vci_search_clear(struct search *search) {
    search->has_results = false;
    search->is_finished = true;
    vci_table_clear(&search->commons.table);
    for (int i = 0; i < search->runner_count; i++)
        memset(search->runners[i].experience, 0, sizeof(struct experience));
}

void vci_search_destroy(struct search *search) {
    release_supplies(&search->allocator,
                     &(struct supplies){search->commons.evaluator, search->commons.table,
                                        search->runners, search->runner_count});
}

int vci_search_line_count(const struct search *search) {
    const struct worker *worker = search->runners[0].worker;
    int count = 1;
    while (count < worker->line_count && worker->lines[count].depth > 0)
        count++;
    return count;
}

const struct line *vci_search_line(const struct search *search, int index) {
    return &search->runners[0].worker->lines[index];
}

vc_search_result vci_search_result(const struct search *search, int index) {
    const struct line *line = vci_search_line(search, index);
    vc_search_result result = {
        .size = sizeof result,
        .depth = min_int(line->depth, search->finished_depth),
        .selective_depth = line->selective_depth,
        .score = line->score,
        .hash_full = vci_table_fill(&search->commons.table),
        .move = line->moves[0],
        .microseconds = search->microseconds,
    };
    if (is_decisive(line->score)) {
        int seats = search->commons.field->rules->seat_count;
        result.mate = sign_of(line->score) * ((SCORE_WIN - abs(line->score) + seats - 1) / seats);
    }
    for (int i = 0; i < search->runner_count; i++)
        result.nodes += atomic_load_explicit(&search->runners[i].nodes, memory_order_relaxed);
    return result;
}

int vci_search_evaluate(const struct playfield *field, const struct evaluator *evaluator,
                        const vc_network *network, struct pawn_cache *cache,
                        const struct position *position) {
    return BUILD_FOR(vci_tree_search, field)->evaluate(evaluator, network, cache, position);
}
