// The computer player.
#include <string.h>

#include "api/arguments.h"
#include "base/memory.h"
#include "game/game.h"
#include "rules/ini.h"
#include "search/search.h"

enum { OPTION_SLOTS = VC_SEARCH_NETWORKS + 1, DEFAULT_MILLISECONDS = 1000 };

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

// A variant with the network that judges it. Both are retained.
struct subject {
    vc_variant *variant;
    vc_network *network; // or null
    enum network_source { NETWORK_NONE, NETWORK_BUILT_IN, NETWORK_OF_HOST } source;
};

// For vc_searcher_evaluate(), which must not disturb a search, even of another variant.
struct appraiser {
    struct subject subject;
    struct evaluator *evaluator;
    struct pawn_cache *cache;
};

struct vc_searcher {
    struct search search;
    struct subject subject; // of the last search
    vc_network *network;    // the host's; or null
    struct appraiser appraiser;
    int64_t values[OPTION_SLOTS];
    vc_progress_callback on_progress;
    void *user;
    bool is_stepping;
    vc_move *candidates; // for the next search; or null
    int candidate_count;
};

vc_status vc_searcher_new(const vc_allocator *allocator, vc_searcher **searcher, vc_error *error) {
    if (!searcher)
        return vci_fail_null(error, "the out-parameter");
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

static void release_subject(const struct subject *subject) {
    vci_network_release(subject->network);
    vci_variant_release(subject->variant);
}

static void release_appraiser(const vc_allocator *allocator, const struct appraiser *appraiser) {
    vci_release(allocator, appraiser->evaluator);
    vci_release(allocator, appraiser->cache);
    release_subject(&appraiser->subject);
}

void vc_searcher_free(vc_searcher *searcher) {
    if (!searcher)
        return;
    vc_allocator allocator = searcher->search.allocator;
    vci_search_destroy(&searcher->search);
    release_subject(&searcher->subject);
    vci_network_release(searcher->network);
    release_appraiser(&allocator, &searcher->appraiser);
    vci_release(&allocator, searcher->candidates);
    vci_release(&allocator, searcher);
}

static bool is_option(int32_t key) {
    return key > 0 && key < OPTION_SLOTS;
}

vc_status vc_searcher_set(vc_searcher *searcher, int32_t key, int64_t value, vc_error *error) {
    if (!searcher)
        return vci_fail_null(error, "the searcher");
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
        return vci_fail_null(error, "the searcher");
    vci_network_replace(&searcher->network, network);
    return VC_OK;
}

const vc_network *vc_searcher_network(const vc_searcher *searcher) {
    return searcher ? searcher->network : NULL;
}

vc_status vc_level_parse(const char *text, int32_t *level, vc_error *error) {
    if (!text || !level)
        return vci_fail_null(error, text ? "the out-parameter" : "the text");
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
        return vci_fail_null(error, searcher ? "the list of moves" : "the searcher");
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

// The weaker levels are no more fun for a built-in network, and start sooner without.
static enum network_source source_for(const vc_searcher *searcher) {
    if (!searcher->values[VC_SEARCH_NETWORKS])
        return NETWORK_NONE;
    if (searcher->network)
        return NETWORK_OF_HOST;
    return searcher->values[VC_SEARCH_LEVEL] == FULL_LEVEL ? NETWORK_BUILT_IN : NETWORK_NONE;
}

// Finding a network takes as long as a short search, so the last one is used while it applies.
static vc_status choose_subject(const vc_searcher *searcher, const struct subject *last,
                                const vc_variant *variant, struct subject *subject,
                                vc_error *error) {
    const vc_allocator *allocator = &searcher->search.allocator;
    enum network_source source = source_for(searcher);
    vc_network *network = NULL;
    vc_status status = VC_OK;
    if (variant == last->variant && source == last->source &&
        (source != NETWORK_OF_HOST || searcher->network == last->network))
        network = vci_network_retain(last->network);
    else if (source == NETWORK_BUILT_IN)
        status = vci_network_builtin(variant->rules, allocator, &network, error);
    else if (source == NETWORK_OF_HOST &&
             (status = vci_network_check(searcher->network, variant->rules, allocator, error)) ==
                 VC_OK)
        network = vci_network_retain(searcher->network);
    if (status == VC_OK)
        *subject = (struct subject){vci_variant_retain(variant), network, source};
    return status;
}

vc_status vc_searcher_start(vc_searcher *searcher, const vc_game *game, vc_error *error) {
    vc_status status = game ? check_idle(searcher, error) : vci_fail_null(error, "the game");
    if (status != VC_OK || (status = vci_game_check_playable(game, error)) != VC_OK)
        return status;
    struct footprint past[MAX_PAST];
    struct root root = {
        .field = &game->variant->field, .position = game->position, .start = game->variant->start};
    struct search_settings settings = settings_for(searcher, game);
    recall_past(game, past, &root);
    struct subject subject;
    if ((status = choose_moves(searcher, game, &root, error)) != VC_OK ||
        (status = choose_subject(searcher, &searcher->subject, game->variant, &subject, error)) !=
            VC_OK)
        return status;
    root.network = subject.network;
    status = vci_search_start(&searcher->search, &root, &settings, error);
    release_subject(status == VC_OK ? &searcher->subject : &subject);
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

static vc_status prepare_appraiser(vc_searcher *searcher, const vc_variant *variant,
                                   vc_error *error) {
    const vc_allocator *allocator = &searcher->search.allocator;
    struct appraiser *last = &searcher->appraiser, made = {0};
    vc_status status = choose_subject(searcher, &last->subject, variant, &made.subject, error);
    if (status != VC_OK)
        return status;
    if (last->subject.variant == variant) {
        release_subject(&last->subject);
        last->subject = made.subject;
        return VC_OK;
    }
    made.evaluator = vci_evaluator_new(&variant->field, variant->start, NULL, allocator);
    made.cache = vci_allocate_zeroed(allocator, 1, sizeof *made.cache);
    if (!made.evaluator || !made.cache) {
        release_appraiser(allocator, &made);
        return vci_fail_memory(error);
    }
    release_appraiser(allocator, last);
    *last = made;
    return VC_OK;
}

vc_status vc_searcher_evaluate(vc_searcher *searcher, const vc_game *game, int32_t *score,
                               vc_error *error) {
    if (!searcher || !game || !score)
        return vci_fail_null(error, !searcher ? "the searcher" : !game ? "the game" : "the score");
    struct verdict verdict = vci_game_verdict(game);
    if (verdict.reason != VC_REASON_NONE) {
        *score = score_of_value(verdict.value, 0);
        return VC_OK;
    }
    vc_status status = prepare_appraiser(searcher, game->variant, error);
    const struct appraiser *appraiser = &searcher->appraiser;
    if (status == VC_OK)
        *score = vci_search_evaluate(&game->variant->field, appraiser->evaluator,
                                     appraiser->subject.network, appraiser->cache, game->position);
    return status;
}
