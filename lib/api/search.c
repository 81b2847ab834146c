// Starting a search, stepping it, and reading its results.
#include "api/arguments.h"
#include "api/searcher.h"
#include "game/game.h"

enum { DEFAULT_MILLISECONDS = 1000 };

static vc_status check_idle(const vc_searcher *searcher, vc_error *error) {
    if (!searcher)
        return vci_fail(error, VC_ERROR_NULL, "the searcher is null");
    if (searcher->is_stepping)
        return vci_fail(error, VC_ERROR_STATE, "a progress callback may only read its searcher");
    return VC_OK;
}

vc_status vc_searcher_clear(vc_searcher *searcher) {
    vc_status status = check_idle(searcher, NULL);
    if (status == VC_OK)
        vci_search_clear(&searcher->search);
    return status;
}

static struct search_settings settings_for(const vc_searcher *searcher, const vc_game *game) {
    const int64_t *values = searcher->values;
    struct search_settings settings = {
        .level = (int)values[VC_SEARCH_LEVEL],
        .lines = (int)values[VC_SEARCH_LINES],
        .threads = (int)values[VC_SEARCH_THREADS],
        .hash = values[VC_SEARCH_HASH],
        .seed = (uint64_t)values[VC_SEARCH_SEED],
        .depth = (int)values[VC_SEARCH_DEPTH],
        .nodes = values[VC_SEARCH_NODES],
        .budget.most = 1000 * values[VC_SEARCH_TIME],
    };
    if (settings.depth || settings.nodes || settings.budget.most)
        return settings;
    int seat = game->board->turn(game->position);
    settings.budget.most = 1000 * DEFAULT_MILLISECONDS;
    if (game->clocks[seat].is_running) {
        const vc_time_control *control = &game->controls[seat];
        vc_clock clock = vci_clock_read(&game->clocks[seat], control, game->spent);
        settings.budget = vci_budget_for_clock(&clock, control, values[VC_SEARCH_OVERHEAD]);
    }
    return settings;
}

static vc_status choose_moves(const vc_searcher *searcher, const vc_game *game, struct root *root,
                              vc_error *error) {
    root->moves = searcher->candidates;
    root->move_count = searcher->candidate_count;
    for (int i = 0; i < root->move_count; i++)
        if (!game->board->is_legal(game->position, root->moves[i]))
            return vci_fail(error, VC_ERROR_ILLEGAL_MOVE,
                            "the search is restricted to a move that is not legal here");
    if (root->move_count == 0 && (root->move_count = vci_game_list_moves(game, &root->moves)) < 0)
        return vci_fail_memory(error);
    return VC_OK;
}

static void recall_past(const vc_game *game, struct footprint *past, struct root *root) {
    size_t first = game->ply_count;
    while (first > 0 && game->ply_count - first < MAX_PAST &&
           game->plies[first - 1].move != VC_PASS)
        first--;
    for (const struct ply *ply = game->plies + first; first + root->past_count < game->ply_count;
         ply++)
        past[root->past_count++] =
            (struct footprint){ply->key, (uint32_t)ply->move, ply->was_in_check};
    root->past = past;
    root->undos = root->past_count ? game_undo_at(game, first) : NULL;
}

vc_status vc_searcher_start(vc_searcher *searcher, const vc_game *game, vc_error *error) {
    vc_status status = game ? check_idle(searcher, error) : vci_fail_null(error, "game");
    if (status != VC_OK || (status = vci_game_check_playable(game, error)) != VC_OK)
        return status;
    struct footprint past[MAX_PAST];
    struct root root = {
        .field = &game->variant->field, .position = game->position, .start = game->variant->start};
    struct search_settings settings = settings_for(searcher, game);
    recall_past(game, past, &root);
    struct subject subject;
    if ((status = choose_moves(searcher, game, &root, error)) != VC_OK ||
        (status = vci_choose_subject(searcher, &searcher->subject, game->variant, &subject,
                                     error)) != VC_OK)
        return status;
    root.network = subject.network;
    status = vci_search_start(&searcher->search, &root, &settings, error);
    vci_release_subject(status == VC_OK ? &searcher->subject : &subject);
    if (status != VC_OK)
        return status;
    searcher->subject = subject;
    return vc_searcher_restrict(searcher, NULL, 0, error);
}

static bool report_progress(void *user) {
    const vc_searcher *searcher = user;
    return searcher->on_progress && searcher->on_progress(searcher->user, searcher) != 0;
}

int32_t vc_searcher_step(vc_searcher *searcher, int64_t microseconds, vc_error *error) {
    vc_status status = check_idle(searcher, error);
    if (status == VC_OK)
        status = vci_check_range("a step's microseconds", microseconds, 0, INT64_MAX, error);
    if (status != VC_OK)
        return status;
    if (!searcher->search.has_results)
        return vci_fail(error, VC_ERROR_STATE, "no search has been started");
    searcher->is_stepping = true;
    vci_search_step(&searcher->search, microseconds, (struct listener){report_progress, searcher});
    searcher->is_stepping = false;
    return !searcher->search.is_finished;
}

vc_status vc_searcher_stop(vc_searcher *searcher) {
    if (!searcher)
        return VC_ERROR_NULL;
    atomic_store(&searcher->search.is_stopped, true);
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
