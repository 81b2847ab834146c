// What solved tables say: a position's value and best line, and a census of some material.
#include "base/error.h"
#include "mechanics/referee.h"
#include "solve/examiner.h"
#include "solve/solve.h"

enum { DRAWN_LINE = 8 };

struct choice {
    dtm entry;
    vc_move move; // or VC_NO_MOVE
};

static dtm look_up(const struct job *job, struct examiner *examiner, size_t first, int nesting);

// DTM_NONE unless every move's value is known. The moves are listed from `first`.
static struct choice choose_move(const struct job *job, struct examiner *examiner, size_t first,
                                 int count, int nesting) {
    struct choice best = {DTM_NONE, VC_NO_MOVE};
    int turn = examiner->board->turn(examiner->position);
    for (size_t i = first; i < first + (size_t)count; i++) {
        vc_move move = examiner->moves[i];
        examiner->board->make(examiner->position, move, examiner_undo(examiner, nesting));
        dtm entry = dtm_before_move(look_up(job, examiner, first + (size_t)count, nesting + 1),
                                    examiner->board->turn(examiner->position) == turn);
        examiner->board->unmake(examiner->position, move, examiner_undo(examiner, nesting));
        if (entry == DTM_NONE)
            return (struct choice){DTM_NONE, VC_NO_MOVE};
        // Boards list moves in orders of their own, and all give the same line.
        if (dtm_rank(entry) > dtm_rank(best.entry) || (entry == best.entry && move < best.move))
            best = (struct choice){entry, move};
    }
    return best;
}

static bool has_en_passant(const struct examiner *examiner) {
    struct layout layout;
    examiner->board->store(examiner->position, &layout);
    return layout.en_passant_count > 0;
}

static dtm look_up(const struct job *job, struct examiner *examiner, size_t first, int nesting) {
    int count = vci_list_moves(examiner, first);
    dtm entry = vci_judge_end(examiner, count);
    if (entry == DTM_NONE)
        entry = vci_probe(job->tables, job->field, examiner->position);
    if (entry == DTM_NONE && nesting < MAX_NESTING && has_en_passant(examiner))
        entry = choose_move(job, examiner, first, count, nesting).entry;
    return entry;
}

static int repetition_caveat(const struct rules *rules) {
    bool may_decide = rules->traits.judges_conduct || rules->traits.has_tiebreak ||
                      rules->seats[0].repetition != VALUE_DRAW ||
                      rules->seats[1].repetition != VALUE_DRAW;
    return may_decide ? VC_CAVEAT_REPETITION : 0;
}

// Plays the line on the examiner's board.
static int follow_line(const struct job *job, struct examiner *examiner, vc_solution *solution,
                       vc_move *moves, int capacity) {
    const struct rules *rules = job->field->rules;
    int limit = rules->endings.quiet_ply_limit, length = 0;
    if (solution->value && limit &&
        examiner->board->quiet_plies(examiner->position) + solution->plies > limit)
        solution->caveats |= VC_CAVEAT_MOVE_COUNT;
    // Only playing the line shows whether a mechanic's count runs out.
    if (capacity == NO_LINE && !rules->traits.count_limit.bits)
        return 0;
    for (; length < (solution->value ? solution->plies : DRAWN_LINE); length++) {
        int count = vci_list_moves(examiner, 0);
        vc_move move = vci_judge_end(examiner, count) == DTM_NONE
                           ? choose_move(job, examiner, 0, count, 0).move
                           : VC_NO_MOVE;
        if (move == VC_NO_MOVE)
            break;
        if (solution->value &&
            vci_judge_special(job->field, examiner->position, &(struct ply_log){0}).reason ==
                VC_REASON_COUNTING)
            solution->caveats |= VC_CAVEAT_MOVE_COUNT;
        if (length < capacity)
            moves[length] = move;
        examiner->board->make(examiner->position, move, examiner_undo(examiner, 0));
    }
    return length;
}

// For the examiner's position.
static int find_solution(const struct job *job, struct examiner *examiner, vc_solution *solution,
                         vc_move *moves, int capacity) {
    dtm entry = look_up(job, examiner, 0, 0);
    *solution = (vc_solution){sizeof *solution, dtm_value(entry), max_int(0, dtm_plies(entry)), 0};
    if (entry == DTM_DRAW && vci_judge_end(examiner, vci_list_moves(examiner, 0)) == DTM_NONE)
        solution->caveats = repetition_caveat(job->field->rules);
    int length =
        entry == DTM_NONE ? VC_ERROR_STATE : follow_line(job, examiner, solution, moves, capacity);
    return examiner->is_out_of_memory ? VC_ERROR_MEMORY : length;
}

int vci_find_solution(const struct job *job, const struct position *position, vc_solution *solution,
                      vc_move *moves, int capacity, vc_error *error) {
    struct examiner examiner;
    int length = VC_ERROR_MEMORY;
    if (vci_examiner_init(&examiner, job->field, job->holes, job->allocator)) {
        memcpy(examiner.position, position, job->field->position_size);
        length = find_solution(job, &examiner, solution, moves, capacity);
    }
    vci_examiner_release(&examiner);
    if (length == VC_ERROR_STATE)
        return vci_fail(error, VC_ERROR_STATE, "no table has this position");
    return length < 0 ? vci_fail_memory(error) : length;
}

// Returns the index of the longest win, or SIZE_MAX.
static size_t count_entries(const struct tablebase *table, int turn, vc_census *census) {
    const struct indexing *indexing = &table->indexing;
    int64_t *counts[] = {&census->losses, &census->draws, &census->wins};
    size_t half = indexing->size / 2, longest = SIZE_MAX;
    for (size_t index = turn ? half : 0, end = index + half; index < end; index++) {
        dtm entry = entry_at(table, index);
        struct men men;
        if (entry == DTM_NONE)
            continue;
        vci_men_at(indexing, index, &men);
        *counts[dtm_value(entry) - VALUE_LOSS] += vci_orbit_size(indexing, &men);
        if (dtm_value(entry) == VALUE_WIN && dtm_plies(entry) > census->longest_win) {
            census->longest_win = dtm_plies(entry);
            longest = index;
        }
    }
    return longest;
}

vc_status vci_take_census(const struct job *job, const struct material *material, int turn,
                          vc_census *census, struct layout *longest, vc_error *error) {
    const struct rules *rules = job->field->rules;
    int symmetry;
    const struct tablebase *table = vci_find_table(job->tables, rules, material, &symmetry);
    if (!table)
        return vci_fail(error, VC_ERROR_STATE, "that material has not been solved");
    *census = (vc_census){.size = sizeof *census, .longest_win = -1};
    size_t index = count_entries(table, turn ^ !!(symmetry & SWAPS_SEATS), census);
    census->caveats = census->draws ? repetition_caveat(rules) : 0;
    if (index == SIZE_MAX)
        return VC_OK;

    struct examiner examiner;
    vc_solution solution = {0};
    int found = VC_ERROR_MEMORY;
    // A table that was loaded may have a value where there is no position.
    if (vci_examiner_init(&examiner, job->field, job->holes, job->allocator))
        found = vci_set_up_index(&examiner, &table->indexing, index) ? VC_OK : VC_ERROR_DATA;
    if (found == VC_OK) {
        struct men men = vci_map_men(rules, symmetry, &examiner.men);
        vci_set_up(&examiner, &men);
        *longest = examiner.layout;
        found = find_solution(job, &examiner, &solution, NULL, NO_LINE);
    }
    vci_examiner_release(&examiner);
    census->caveats |= solution.caveats;
    if (found == VC_ERROR_DATA)
        return vci_fail(error, VC_ERROR_DATA, "the table %s is damaged", table->name);
    return found == VC_ERROR_MEMORY ? vci_fail_memory(error) : VC_OK;
}
