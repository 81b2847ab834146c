// Batches of games.
#include "batch/batch.h"

#include "api/values.h"
#include "base/random.h"

vc_status vc_batch_new(const vc_variant *variant, int32_t games, uint64_t seed, vc_batch **batch,
                       vc_error *error) {
    if (!variant || !batch)
        return vci_fail_null(error, !variant ? "variant" : "batch");
    vc_status status = vci_check_range("the number of games", games, 1, MAX_BATCH_GAMES, error);
    return status == VC_OK ? vci_batch_new(variant, games, seed, batch, error) : status;
}

void vc_batch_free(vc_batch *batch) {
    vci_batch_free(batch);
}

vc_status vc_batch_set(vc_batch *batch, int32_t key, int64_t value, vc_error *error) {
    if (!batch)
        return vci_fail_null(error, "batch");
    int64_t keeps_mask = batch->legal_mask != NULL, threads = batch->threads;
    const struct keyed_setting settings[] = {
        [VC_BATCH_THREADS] = {"the number of threads", &threads, 1, MAX_BATCH_THREADS},
        [VC_BATCH_MAX_PLIES] = {"the most plies", &batch->max_plies, 1, MAX_PLIES},
        [VC_BATCH_MASK] = {"the mask option", &keeps_mask, 0, 1},
    };
    vc_status status = vci_change_setting("batch", settings, COUNT_OF(settings), key, value, error);
    if (status == VC_OK && key == VC_BATCH_THREADS)
        return vci_batch_set_threads(batch, (int)threads, error);
    return status == VC_OK && key == VC_BATCH_MASK ? vci_batch_keep_mask(batch, keeps_mask, error)
                                                   : status;
}

int32_t vc_batch_get(const vc_batch *batch, int32_t key) {
    if (!batch)
        return VC_ERROR_NULL;
    const int64_t values[] = {
        [VC_BATCH_THREADS] = batch->threads,
        [VC_BATCH_MAX_PLIES] = batch->max_plies,
        [VC_BATCH_MASK] = batch->legal_mask != NULL,
        [VC_BATCH_GAMES] = batch->count,
        [VC_BATCH_PLANES] = batch->planes.starts[FEATURE_COUNT],
        [VC_BATCH_ACTIONS] = batch->numbering.count,
        [VC_BATCH_ENCODING] = ENCODING_VERSION,
    };
    return key > 0 && key < COUNT_OF(values) ? (int32_t)values[key] : VC_ERROR_ARGUMENT;
}

const void *vc_batch_array(const vc_batch *batch, int32_t array) {
    if (!batch)
        return NULL;
    const void *arrays[] = {
        [VC_ARRAY_OBSERVATIONS] = batch->observations, [VC_ARRAY_LEGAL_MASK] = batch->legal_mask,
        [VC_ARRAY_LEGAL_COUNTS] = batch->legal_counts, [VC_ARRAY_TURNS] = batch->turns,
        [VC_ARRAY_REWARDS] = batch->rewards,           [VC_ARRAY_DONE] = batch->done,
        [VC_ARRAY_TRUNCATED] = batch->truncated,
    };
    return array > 0 && array < COUNT_OF(arrays) ? arrays[array] : NULL;
}

int32_t vc_batch_plane_name(const vc_batch *batch, int32_t plane, char *text, int32_t capacity) {
    vc_status status = check_output(batch, text, capacity);
    if (status != VC_OK)
        return status;
    if (plane < 0 || plane >= batch->planes.starts[FEATURE_COUNT])
        return VC_ERROR_ARGUMENT;
    struct text out = text_over(text, (size_t)capacity);
    vci_write_plane_name(&batch->planes, plane, &out);
    return vci_text_finish(&out);
}

vc_status vc_batch_step(vc_batch *batch, const int32_t *actions, int32_t count, vc_error *error) {
    if (!batch || !actions)
        return vci_fail_null(error, !batch ? "batch" : "actions");
    if (count != batch->count)
        return vci_fail(error, VC_ERROR_ARGUMENT, "%d games need as many actions, not %d",
                        batch->count, (int)count);
    return vci_batch_step(batch, actions, error);
}

vc_status vc_batch_reset(vc_batch *batch, uint64_t seed, vc_error *error) {
    return batch ? vci_batch_reset(batch, seed, error) : vci_fail_null(error, "batch");
}

int32_t vc_batch_random_actions(vc_batch *batch, int32_t *actions, int32_t capacity) {
    vc_status status = check_output(batch, actions, capacity);
    if (status != VC_OK)
        return status;
    for (int index = 0; index < min_int(batch->count, capacity); index++) {
        struct member *member = &batch->members[index];
        int count = batch->legal_counts[index];
        actions[index] =
            count ? member->actions[random_below(&member->random, count)] : VC_NO_ACTION;
    }
    return batch->count;
}

int32_t vc_batch_legal_actions(const vc_batch *batch, int32_t *actions, int32_t capacity) {
    vc_status status = check_output(batch, actions, capacity);
    if (status != VC_OK)
        return status;
    int32_t total = 0;
    for (int index = 0; index < batch->count; index++) {
        int count = batch->legal_counts[index];
        if (count > INT32_MAX - total)
            return VC_ERROR_LIMIT;
        if (count > 0 && total < capacity)
            memcpy(actions + total, batch->members[index].actions,
                   (size_t)min_int(count, capacity - total) * sizeof *actions);
        total += count;
    }
    return total;
}

static vc_status check_index(const vc_batch *batch, int32_t index, vc_error *error) {
    return batch ? vci_check_range("a game's index", index, 0, batch->count - 1, error)
                 : vci_fail(error, VC_ERROR_NULL, "the batch is null");
}

int32_t vc_batch_action(const vc_batch *batch, int32_t index, vc_move move, vc_error *error) {
    vc_status status = check_index(batch, index, error);
    if (status != VC_OK)
        return status;
    const struct member *member = &batch->members[index];
    for (int i = 0; i < batch->legal_counts[index]; i++)
        if (member->moves[i] == move)
            return member->actions[i];
    return vci_fail(error, VC_ERROR_ILLEGAL_MOVE, "game %d: that move is not legal", (int)index);
}

vc_status vc_batch_move(const vc_batch *batch, int32_t index, int32_t action, vc_move *move,
                        vc_error *error) {
    vc_status status = move ? check_index(batch, index, error) : vci_fail_null(error, "move");
    return status == VC_OK ? vci_batch_find_move(batch, index, action, move, error) : status;
}

const vc_game *vc_batch_game(const vc_batch *batch, int32_t index) {
    if (check_index(batch, index, NULL) != VC_OK)
        return NULL;
    struct member *member = &batch->members[index];
    return vci_member_catch_up(member) == VC_OK ? member->game : NULL;
}

vc_status vc_batch_set_game(vc_batch *batch, int32_t index, const vc_game *game, vc_error *error) {
    vc_status status = game ? check_index(batch, index, error) : vci_fail_null(error, "game");
    return status == VC_OK ? vci_batch_set_game(batch, index, game, error) : status;
}
