#include "search/searcher.h"

#include <string.h>

#include "api/arguments.h"
#include "api/solver.h"
#include "base/memory.h"
#include "lab/chances.h"
#include "rules/ini.h"

static const struct option {
    const char *name;
    int64_t low, high;
} options[SEARCH_OPTION_SLOTS] = {
    [VC_SEARCH_LEVEL] = {"the level", 1, FULL_LEVEL},
    [VC_SEARCH_DEPTH] = {"the depth", 0, INT32_MAX},
    [VC_SEARCH_NODES] = {"the node limit", 0, INT64_MAX},
    [VC_SEARCH_TIME] = {"the time limit", 0, MAX_CLOCK_TIME},
    [VC_SEARCH_INFINITE] = {"the infinite setting", 0, 1},
    [VC_SEARCH_SEED] = {"the seed", INT64_MIN, INT64_MAX},
    [VC_SEARCH_HASH] = {"the hash size in MiB", 1, 1 << 16},
    [VC_SEARCH_THREADS] = {"the number of threads", 1, MAX_THREADS},
    [VC_SEARCH_LINES] = {"the number of lines", 1, INT32_MAX},
    [VC_SEARCH_OVERHEAD] = {"the overhead", 0, MAX_CLOCK_TIME},
    [VC_SEARCH_NETWORKS] = {"the networks setting", 0, 1},
    [VC_SEARCH_VARIETY] = {"the variety", 0, 500},
    [VC_SEARCH_STYLE] = {"the style", VC_PLAY_BALANCED, VC_PLAY_SOLID},
    [VC_SEARCH_ELO] = {"an Elo other than 0", VC_ELO_LOWEST, VC_ELO_HIGHEST},
};

vc_status vc_searcher_new(const vc_allocator *allocator, vc_searcher **searcher, vc_error *error) {
    if (!searcher)
        return vci_fail_null(error, "searcher");
    vc_allocator adopted;
    vc_status status = vci_allocator_adopt(&adopted, allocator, error);
    return status == VC_OK ? vci_searcher_new(&adopted, searcher, error) : status;
}

void vc_searcher_free(vc_searcher *searcher) {
    vci_searcher_free(searcher);
}

static bool is_option(int32_t key) {
    return key > 0 && key < SEARCH_OPTION_SLOTS;
}

vc_status vc_searcher_set(vc_searcher *searcher, int32_t key, int64_t value, vc_error *error) {
    if (!searcher)
        return vci_fail_null(error, "searcher");
    if (!is_option(key))
        return vci_fail(error, VC_ERROR_ARGUMENT, "%d is not a searcher option", (int)key);
    const struct option *option = &options[key];
    vc_status status = key == VC_SEARCH_ELO && value == 0
                           ? VC_OK
                           : vci_check_range(option->name, value, option->low, option->high, error);
    if (status == VC_OK)
        vci_searcher_set(searcher, key, value);
    return status;
}

vc_status vc_searcher_get(const vc_searcher *searcher, int32_t key, int64_t *value) {
    if (!searcher || !value)
        return VC_ERROR_NULL;
    if (!is_option(key))
        return VC_ERROR_ARGUMENT;
    *value = searcher->options[key];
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

vc_status vc_searcher_set_book(vc_searcher *searcher, const vc_book *book, vc_error *error) {
    if (!searcher)
        return vci_fail_null(error, "searcher");
    vci_searcher_set_book(searcher, book);
    return VC_OK;
}

vc_status vc_searcher_set_tables(vc_searcher *searcher, const vc_solver *solver, vc_error *error) {
    if (!searcher)
        return vci_fail_null(error, "searcher");
    vci_endgames_replace(&searcher->endgames,
                         solver ? (struct endgames){solver->variant, solver->job.tables}
                                : (struct endgames){0});
    return VC_OK;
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

vc_status vc_searcher_restrict(vc_searcher *searcher, const vc_move *moves, int32_t count,
                               vc_error *error) {
    if (!searcher || (!moves && count > 0))
        return vci_fail_null(error, searcher ? "moves" : "searcher");
    vc_status status = vci_check_range("the number of moves", count, 0, INT32_MAX, error);
    return status == VC_OK ? vci_searcher_restrict(searcher, moves, count, error) : status;
}

static vc_status check_idle(const vc_searcher *searcher, vc_error *error) {
    return searcher ? vci_searcher_check_idle(searcher, error)
                    : vci_fail(error, VC_ERROR_NULL, "the searcher is null");
}

vc_status vc_searcher_clear(vc_searcher *searcher) {
    vc_status status = check_idle(searcher, NULL);
    if (status == VC_OK)
        vci_search_clear(&searcher->search);
    return status;
}

vc_status vc_searcher_start(vc_searcher *searcher, const vc_game *game, vc_error *error) {
    vc_status status = game ? check_idle(searcher, error) : vci_fail_null(error, "game");
    return status == VC_OK ? vci_searcher_start(searcher, game, error) : status;
}

int32_t vc_searcher_step(vc_searcher *searcher, int64_t microseconds, vc_error *error) {
    vc_status status = check_idle(searcher, error);
    if (status == VC_OK)
        status = vci_check_range("a step's microseconds", microseconds, 0, INT64_MAX, error);
    if (status != VC_OK)
        return status;
    if (!searcher->search.has_results)
        return vci_fail(error, VC_ERROR_STATE, "no search has been started");
    return vci_searcher_step(searcher, microseconds);
}

vc_status vc_searcher_stop(vc_searcher *searcher) {
    if (!searcher)
        return VC_ERROR_NULL;
    vci_searcher_stop(searcher);
    return VC_OK;
}

int32_t vc_searcher_line_count(const vc_searcher *searcher) {
    if (!searcher)
        return VC_ERROR_NULL;
    return searcher->search.has_results ? vci_search_line_count(&searcher->search) : 0;
}

static vc_status check_line(const vc_searcher *searcher, int32_t line) {
    int32_t count = vc_searcher_line_count(searcher);
    if (count <= 0)
        return count < 0 ? count : VC_ERROR_STATE;
    return line >= 0 && line < count ? VC_OK : VC_ERROR_ARGUMENT;
}

vc_status vc_searcher_result(const vc_searcher *searcher, int32_t line, vc_search_result *result) {
    vc_status status = check_line(searcher, line);
    if (status != VC_OK)
        return status;
    vc_search_result ours = vci_search_result(&searcher->search, line);
    return vci_write_record(result, &ours, sizeof ours);
}

int32_t vc_searcher_line(const vc_searcher *searcher, int32_t line, vc_move *moves,
                         int32_t capacity) {
    vc_status status = check_output(searcher, moves, capacity);
    if (status != VC_OK || (status = check_line(searcher, line)) != VC_OK)
        return status;
    const struct line *found = vci_search_line(&searcher->search, line);
    for (int i = 0; i < min_int(found->length, capacity); i++)
        moves[i] = found->moves[i];
    return found->length;
}

vc_status vc_searcher_run(vc_searcher *searcher, const vc_game *game, vc_search_result *result,
                          vc_error *error) {
    vc_status status = vci_check_record(result, error);
    if (status == VC_OK)
        status = vc_searcher_start(searcher, game, error);
    if (status == VC_OK)
        status = vc_searcher_step(searcher, 0, error);
    return status != VC_OK ? status : vc_searcher_result(searcher, 0, result);
}

vc_status vc_searcher_evaluate(vc_searcher *searcher, const vc_game *game, int32_t *score,
                               vc_error *error) {
    if (!searcher || !game || !score)
        return vci_fail_null(error, !searcher ? "searcher" : !game ? "game" : "score");
    return vci_searcher_evaluate(searcher, game, score, error);
}

vc_status vc_game_chances(const vc_game *game, int32_t score, vc_chances *chances) {
    if (!game)
        return VC_ERROR_NULL;
    vc_chances ours = vci_chances(game, clamp_int(score, -SCORE_WIN, SCORE_WIN));
    return vci_write_record(chances, &ours, sizeof ours);
}
