#include "batch/batch.h"

#include <inttypes.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "game/outcome.h"

enum { USUAL_MAX_PLIES = 1000, MOST_GAMES_A_JOB = 64, JOBS_A_THREAD = 8 };

static uint8_t *mask_of(const vc_batch *batch, int index) {
    return batch->legal_mask + (size_t)index * (size_t)batch->numbering.count;
}

// The mask is far larger than its ones, so only they are set and cleared.
static void write_mask(const vc_batch *batch, int index, uint8_t value) {
    if (!batch->legal_mask)
        return;
    uint8_t *row = mask_of(batch, index);
    const int32_t *actions = batch->members[index].actions;
    for (int i = 0, count = batch->legal_counts[index]; i < count; i++)
        row[actions[i]] = value;
}

static void forget_moves(vc_batch *batch, int index) {
    write_mask(batch, index, 0);
    batch->legal_counts[index] = 0;
}

// Makes room for the moves of a position, and keeps those that are listed.
static bool reserve_moves(const vc_batch *batch, struct member *member,
                          const struct position *position) {
    const vc_allocator *allocator = &batch->variant->allocator;
    size_t needed = (size_t)batch->variant->field.board->move_bound(position) + 1;
    return needed <= member->action_capacity ||
           (vci_reserve(allocator, &member->moves, &member->move_capacity, needed,
                        sizeof *member->moves) &&
            vci_reserve(allocator, &member->actions, &member->action_capacity,
                        member->move_capacity, sizeof *member->actions));
}

// Returns their number, or a status.
static int list_moves(const vc_batch *batch, struct member *member) {
    if (!reserve_moves(batch, member, member->position))
        return VC_ERROR_MEMORY;
    return batch->variant->field.board->generate(member->position, MOVES_ALL, member->moves);
}

// Shows a game in the arrays, with so many of the moves that it has listed.
static void publish(vc_batch *batch, int index, int count) {
    const struct member *member = &batch->members[index];
    struct layout layout;
    batch->variant->field.board->store(member->position, &layout);
    vci_observe(&batch->planes, &layout,
                batch->observations + (size_t)index * observation_size(&batch->planes));
    vci_number_moves(&batch->numbering, member->position, member->moves, count, member->actions);
    batch->turns[index] = layout.turn;
    batch->legal_counts[index] = count;
    write_mask(batch, index, 1);
}

static void report(vc_batch *batch, int index, int reward, bool is_done, bool is_truncated) {
    batch->rewards[index] = (float)reward;
    batch->done[index] = is_done;
    batch->truncated[index] = is_truncated;
}

// Takes over a game, or if memory is out frees it and changes nothing.
static vc_status adopt(vc_batch *batch, int index, vc_game *game, bool is_over) {
    struct member *member = &batch->members[index];
    if (!reserve_moves(batch, member, game->position)) {
        vci_game_free(game);
        return VC_ERROR_MEMORY;
    }
    forget_moves(batch, index);
    vci_member_adopt(member, game);
    publish(batch, index, is_over ? 0 : list_moves(batch, member));
    return VC_OK;
}

static vc_status restart(vc_batch *batch, int index) {
    int start = random_below(&batch->members[index].random, batch->variant->rules->start_count);
    vc_game *game;
    vc_status status = vci_game_from_start(batch->variant, start, &game, NULL);
    return status == VC_OK ? adopt(batch, index, game, false) : status;
}

static vc_status advance(vc_batch *batch, int index, struct undo *undo) {
    const struct playfield *field = &batch->variant->field;
    struct member *member = &batch->members[index];
    forget_moves(batch, index);
    report(batch, index, 0, true, false);
    if (member->chosen == VC_NO_MOVE)
        return restart(batch, index);

    vc_status status = vci_member_play(member, field, member->chosen, undo);
    int count = status == VC_OK ? list_moves(batch, member) : status;
    int result = count < 0 ? count : vci_member_judge(member, field, count > 0);
    if (result < 0)
        return result;
    bool is_over = result != VC_RESULT_NONE, is_cut = !is_over && member->plies >= batch->max_plies;
    report(batch, index, result_sign(result, batch->turns[index]), is_over || is_cut, is_cut);
    if (is_over || is_cut)
        return restart(batch, index);
    publish(batch, index, count);
    return VC_OK;
}

ALWAYS_INLINE void prefetch_all(const void *memory, size_t bytes) {
    for (size_t offset = 0; offset < bytes; offset += CACHE_LINE)
        PREFETCH((const char *)memory + offset);
}

// Without this a step mostly waits for memory. A game's actions come a turn early, since they say
// which parts of its mask to fetch.
ALWAYS_INLINE void prefetch_after(const vc_batch *batch, int index, int end) {
    if (index + 2 >= end)
        return;
    prefetch_all(batch->members[index + 2].actions,
                 (size_t)batch->legal_counts[index + 2] * sizeof(int32_t));
    const struct member *member = &batch->members[++index];
    int count = batch->legal_counts[index];
    PREFETCH(&member->backlog->pending[member->pending_count]);
    prefetch_all(member->position, batch->variant->field.position_size);
    prefetch_all(member->moves, (size_t)count * sizeof *member->moves);
    for (int i = 0; batch->legal_mask && i < count; i++)
        PREFETCH(mask_of(batch, index) + member->actions[i]);
}

// Aligned as malloc's blocks are, and with a cache line between neighbours.
static size_t stride_of(size_t size) {
    return (size / CACHE_LINE + 2) * CACHE_LINE;
}

// What the threads of a step share.
struct task {
    vc_batch *batch;
    const int32_t *actions;
    atomic_bool has_failed;
};

static int job_count(const vc_batch *batch) {
    return (batch->count + batch->games_a_job - 1) / batch->games_a_job;
}

static int job_end(const vc_batch *batch, int job) {
    return min_int((job + 1) * batch->games_a_job, batch->count);
}

static void advance_some(void *context, int job, int worker) {
    struct task *task = context;
    vc_batch *batch = task->batch;
    unsigned char *undo =
        batch->undos + (size_t)worker * stride_of(batch->variant->field.undo_size);
    for (int index = job * batch->games_a_job, end = job_end(batch, job); index < end; index++) {
        prefetch_after(batch, index, batch->threads > 1 ? end : batch->count);
        if (advance(batch, index, (struct undo *)undo) != VC_OK)
            task->has_failed = true;
    }
}

static vc_status advance_all(vc_batch *batch, vc_error *error) {
    struct task task = {.batch = batch};
    vci_crew_run(batch->crew, advance_some, &task, job_count(batch));
    return task.has_failed ? vci_fail_memory(error) : VC_OK;
}

vc_status vci_batch_find_move(const vc_batch *batch, int index, int32_t action, vc_move *move,
                              vc_error *error) {
    const struct member *member = &batch->members[index];
    for (int i = 0, count = batch->legal_counts[index]; i < count; i++) {
        if (member->actions[i] == action) {
            *move = member->moves[i];
            return VC_OK;
        }
    }
    return vci_fail(error, VC_ERROR_ILLEGAL_MOVE, "game %d: action %d is not legal%s", index,
                    (int)action, batch->legal_counts[index] ? "" : ", since the game is over");
}

static vc_status choose(vc_batch *batch, const int32_t *actions, int first, int end,
                        vc_error *error) {
    for (int index = first; index < end; index++) {
        vc_move *chosen = &batch->members[index].chosen;
        *chosen = VC_NO_MOVE;
        if ((actions[index] != VC_NO_ACTION || batch->legal_counts[index] > 0) &&
            vci_batch_find_move(batch, index, actions[index], chosen, error) != VC_OK)
            return VC_ERROR_ILLEGAL_MOVE;
    }
    return VC_OK;
}

static void choose_some(void *context, int job, int worker) {
    (void)worker;
    struct task *task = context;
    vc_batch *batch = task->batch;
    if (choose(batch, task->actions, job * batch->games_a_job, job_end(batch, job), NULL))
        task->has_failed = true;
}

vc_status vci_batch_step(vc_batch *batch, const int32_t *actions, vc_error *error) {
    struct task task = {.batch = batch, .actions = actions};
    vci_crew_run(batch->crew, choose_some, &task, job_count(batch));
    // Once more in order, so that the error names the first such game.
    return task.has_failed ? choose(batch, actions, 0, batch->count, error)
                           : advance_all(batch, error);
}

vc_status vci_batch_reset(vc_batch *batch, uint64_t seed, vc_error *error) {
    for (int index = 0; index < batch->count; index++) {
        batch->members[index].random = random_next(&seed);
        batch->members[index].chosen = VC_NO_MOVE;
    }
    vc_status status = advance_all(batch, error);
    memset(batch->done, 0, (size_t)batch->count);
    return status;
}

vc_status vci_batch_set_game(vc_batch *batch, int index, const vc_game *game, vc_error *error) {
    const struct rules *rules = batch->variant->rules;
    if (strcmp(game->rules->definition, rules->definition) != 0)
        return vci_fail(error, VC_ERROR_VARIANT, "the batch plays %s, not %s", rules->name,
                        strcmp(game->rules->name, rules->name) ? game->rules->name
                                                               : "another definition of it");
    if (game->board != batch->variant->field.board)
        return vci_fail(error, VC_ERROR_VARIANT,
                        "the game's catalog has other options than the batch's");
    bool is_over = vci_game_outcome(game).reason != VC_REASON_NONE;
    vc_game *copy;
    if (vci_game_copy(game, &copy, NULL) != VC_OK || adopt(batch, index, copy, is_over) != VC_OK)
        return vci_fail_memory(error);
    report(batch, index, 0, is_over, false);
    return VC_OK;
}

vc_status vci_batch_set_threads(vc_batch *batch, int threads, vc_error *error) {
    const vc_allocator *allocator = &batch->variant->allocator;
    int workers = min_int(threads, batch->count);
    unsigned char *undos =
        vci_allocate(allocator, (size_t)workers, stride_of(batch->variant->field.undo_size));
    struct crew *crew = undos ? vci_crew_new(workers, allocator) : NULL;
    if (!crew) {
        vci_release(allocator, undos);
        return vci_fail_memory(error);
    }
    vci_crew_free(batch->crew, allocator);
    vci_release(allocator, batch->undos);
    batch->crew = crew;
    batch->undos = undos;
    batch->threads = threads;
    batch->games_a_job = clamp_int(batch->count / (workers * JOBS_A_THREAD), 1, MOST_GAMES_A_JOB);
    return VC_OK;
}

vc_status vci_batch_keep_mask(vc_batch *batch, bool keeps, vc_error *error) {
    const vc_allocator *allocator = &batch->variant->allocator;
    if (!keeps) {
        vci_release(allocator, batch->legal_mask);
        batch->legal_mask = NULL;
        return VC_OK;
    }
    if (!batch->legal_mask)
        batch->legal_mask =
            vci_allocate_zeroed(allocator, (size_t)batch->count, (size_t)batch->numbering.count);
    for (int index = 0; index < batch->count; index++)
        write_mask(batch, index, 1);
    return batch->legal_mask ? VC_OK : vci_fail_memory(error);
}

static bool allocate_arrays(vc_batch *batch) {
    const vc_allocator *allocator = &batch->variant->allocator;
    size_t count = (size_t)batch->count;
    batch->members = vci_allocate_zeroed(allocator, count, sizeof *batch->members);
    size_t stride = stride_of(batch->variant->field.position_size);
    batch->positions = vci_allocate(allocator, count, stride);
    batch->backlogs = vci_allocate(allocator, count, sizeof *batch->backlogs);
    if (!batch->members || !batch->positions || !batch->backlogs)
        return false;
    for (size_t i = 0; i < count; i++) {
        batch->members[i].position = (struct position *)(batch->positions + i * stride);
        batch->members[i].backlog = &batch->backlogs[i];
    }
    batch->observations = vci_allocate(allocator, count, observation_size(&batch->planes));
    batch->legal_counts = vci_allocate_zeroed(allocator, count, sizeof *batch->legal_counts);
    batch->turns = vci_allocate(allocator, count, sizeof *batch->turns);
    batch->rewards = vci_allocate(allocator, count, sizeof *batch->rewards);
    batch->done = vci_allocate(allocator, count, sizeof *batch->done);
    batch->truncated = vci_allocate(allocator, count, sizeof *batch->truncated);
    return batch->observations && batch->legal_counts && batch->turns && batch->rewards &&
           batch->done && batch->truncated;
}

static vc_status prepare(vc_batch *batch, uint64_t seed, vc_error *error) {
    const struct rules *rules = batch->variant->rules;
    vci_views_init(&batch->views, batch->variant);
    vci_planes_init(&batch->planes, rules, &batch->views);
    vci_numbering_init(&batch->numbering, &batch->variant->field, &batch->views);
    if (batch->numbering.count > INT32_MAX)
        return vci_fail(error, VC_ERROR_LIMIT, "%s has %" PRId64 " actions, too many to number",
                        rules->name, batch->numbering.count);
    vc_status status =
        allocate_arrays(batch) ? vci_batch_set_threads(batch, 1, error) : vci_fail_memory(error);
    return status == VC_OK ? vci_batch_reset(batch, seed, error) : status;
}

vc_status vci_batch_new(const vc_variant *variant, int count, uint64_t seed, vc_batch **batch,
                        vc_error *error) {
    vc_batch *made = vci_allocate_zeroed(&variant->allocator, 1, sizeof *made);
    if (!made)
        return vci_fail_memory(error);
    made->variant = vci_variant_retain(variant);
    made->count = count;
    made->max_plies = USUAL_MAX_PLIES;
    vc_status status = prepare(made, seed, error);
    if (status == VC_OK)
        *batch = made;
    else
        vci_batch_free(made);
    return status;
}

void vci_batch_free(vc_batch *batch) {
    if (!batch)
        return;
    vc_variant *variant = batch->variant;
    vci_crew_free(batch->crew, &variant->allocator);
    for (int index = 0; batch->members && index < batch->count; index++) {
        vci_game_free(batch->members[index].game);
        vci_release(&variant->allocator, batch->members[index].moves);
        vci_release(&variant->allocator, batch->members[index].actions);
    }
    void *blocks[] = {batch->members,      batch->backlogs,   batch->positions,    batch->undos,
                      batch->observations, batch->legal_mask, batch->legal_counts, batch->turns,
                      batch->rewards,      batch->done,       batch->truncated,    batch};
    for (int i = 0; i < COUNT_OF(blocks); i++)
        vci_release(&variant->allocator, blocks[i]);
    vci_variant_release(variant);
}
