// Making a searcher, and setting it up.
#include "api/searcher.h"

#include <string.h>

#include "api/arguments.h"
#include "base/memory.h"
#include "game/clock.h"
#include "rules/ini.h"

static const struct option {
    const char *name;
    int64_t low, high, first;
} options[OPTION_SLOTS] = {
    [VC_SEARCH_LEVEL] = {"the level", 1, FULL_LEVEL, FULL_LEVEL},
    [VC_SEARCH_DEPTH] = {"the depth", 0, INT32_MAX, 0},
    [VC_SEARCH_NODES] = {"the node limit", 0, INT64_MAX, 0},
    [VC_SEARCH_TIME] = {"the time limit", 0, MAX_CLOCK_TIME, 0},
    [VC_SEARCH_INFINITE] = {"the infinite setting", 0, 1, 0},
    [VC_SEARCH_SEED] = {"the seed", INT64_MIN, INT64_MAX, 0},
    [VC_SEARCH_HASH] = {"the hash size in MiB", 1, 1 << 16, 16},
    [VC_SEARCH_THREADS] = {"the number of threads", 1, MAX_THREADS, 1},
    [VC_SEARCH_LINES] = {"the number of lines", 1, INT32_MAX, 1},
    [VC_SEARCH_OVERHEAD] = {"the overhead", 0, MAX_CLOCK_TIME, 20},
    [VC_SEARCH_NETWORKS] = {"the networks setting", 0, 1, 1},
};

vc_status vc_searcher_new(const vc_allocator *allocator, vc_searcher **searcher, vc_error *error) {
    if (!searcher)
        return vci_fail_null(error, "searcher");
    vc_allocator adopted;
    vc_status status = vci_allocator_adopt(&adopted, allocator, error);
    if (status != VC_OK)
        return status;
    vc_searcher *made = vci_allocate_zeroed(&adopted, 1, sizeof *made);
    if (!made)
        return vci_fail_memory(error);
    made->search.allocator = adopted;
    for (int key = 1; key < OPTION_SLOTS; key++)
        made->values[key] = options[key].first;
    *searcher = made;
    return VC_OK;
}

void vc_searcher_free(vc_searcher *searcher) {
    if (!searcher)
        return;
    vc_allocator allocator = searcher->search.allocator;
    vci_search_destroy(&searcher->search);
    vci_release_subject(&searcher->subject);
    vci_network_release(searcher->network);
    vci_release_appraiser(&allocator, &searcher->appraiser);
    vci_release(&allocator, searcher->candidates);
    vci_release(&allocator, searcher);
}

static bool is_option(int32_t key) {
    return key > 0 && key < OPTION_SLOTS;
}

vc_status vc_searcher_set(vc_searcher *searcher, int32_t key, int64_t value, vc_error *error) {
    if (!searcher)
        return vci_fail_null(error, "searcher");
    if (!is_option(key))
        return vci_fail(error, VC_ERROR_ARGUMENT, "%d is not a searcher option", (int)key);
    const struct option *option = &options[key];
    vc_status status = vci_check_range(option->name, value, option->low, option->high, error);
    if (status != VC_OK)
        return status;
    searcher->values[key] = value;
    searcher->search.is_infinite = searcher->values[VC_SEARCH_INFINITE];
    return VC_OK;
}

vc_status vc_searcher_get(const vc_searcher *searcher, int32_t key, int64_t *value) {
    if (!searcher || !value)
        return VC_ERROR_NULL;
    if (!is_option(key))
        return VC_ERROR_ARGUMENT;
    *value = searcher->values[key];
    return VC_OK;
}

vc_status vc_searcher_set_network(vc_searcher *searcher, const vc_network *network,
                                  vc_error *error) {
    if (!searcher)
        return vci_fail_null(error, "searcher");
    vci_network_replace(&searcher->network, network);
    return VC_OK;
}

const vc_network *vc_searcher_network(const vc_searcher *searcher) {
    return searcher ? searcher->network : NULL;
}

vc_status vc_level_parse(const char *text, int32_t *level, vc_error *error) {
    if (!text || !level)
        return vci_fail_null(error, text ? "level" : "text");
    int64_t number = 0;
    size_t length = strlen(text);
    if (vci_read_digits(text, length, &number) < length)
        number = vci_same_name(text, "beginner")       ? VC_LEVEL_BEGINNER
                 : vci_same_name(text, "intermediate") ? VC_LEVEL_INTERMEDIATE
                 : vci_same_name(text, "hard")         ? VC_LEVEL_HARD
                                                       : 0;
    if (number < 1 || number > FULL_LEVEL)
        return vci_fail(error, VC_ERROR_ARGUMENT,
                        "'%s' is not a level: use beginner, intermediate, hard, or 1 to %d",
                        vci_quote(text).text, FULL_LEVEL);
    *level = (int32_t)number;
    return VC_OK;
}

vc_status vc_searcher_on_progress(vc_searcher *searcher, vc_progress_callback callback,
                                  void *user) {
    if (!searcher)
        return VC_ERROR_NULL;
    searcher->on_progress = callback;
    searcher->user = user;
    return VC_OK;
}

static int compare_moves(const void *a, const void *b) {
    vc_move first = *(const vc_move *)a, second = *(const vc_move *)b;
    return (first > second) - (first < second);
}

vc_status vc_searcher_restrict(vc_searcher *searcher, const vc_move *moves, int32_t count,
                               vc_error *error) {
    if (!searcher || (!moves && count > 0))
        return vci_fail_null(error, searcher ? "moves" : "searcher");
    vc_status status = vci_check_range("the number of moves", count, 0, INT32_MAX, error);
    if (status != VC_OK)
        return status;
    vc_move *candidates = NULL;
    int distinct = 0;
    if (count > 0) {
        candidates = vci_allocate(&searcher->search.allocator, (size_t)count, sizeof *moves);
        if (!candidates)
            return vci_fail_memory(error);
        qsort(memcpy(candidates, moves, (size_t)count * sizeof *moves), (size_t)count,
              sizeof *moves, compare_moves);
    }
    for (int i = 0; i < count; i++)
        if (i == 0 || candidates[i] != candidates[distinct - 1])
            candidates[distinct++] = candidates[i];
    vci_release(&searcher->search.allocator, searcher->candidates);
    searcher->candidates = candidates;
    searcher->candidate_count = distinct;
    return VC_OK;
}
