#include "lab/match.h"

#include "api/arguments.h"
#include "eval/nnue/network.h"
#include "game/book.h"
#include "search/searcher.h"

enum { MAX_GAMES = 1000000000, MAX_ELO = 2000, MAX_RESIGN_SCORE = 30000 };

// A match's own callbacks could otherwise change it under its threads.
static vc_status check_idle(const vc_match *match, vc_error *error) {
    if (!match)
        return vci_fail(error, VC_ERROR_NULL, "the match is null");
    return match->is_running ? vci_fail(error, VC_ERROR_STATE, "the match is running") : VC_OK;
}

static vc_status check_player(const vc_match *match, int32_t player, vc_error *error) {
    vc_status status = check_idle(match, error);
    return status == VC_OK ? vci_check_range("a player's number", player, 0, 1, error) : status;
}

vc_status vc_match_new(const vc_variant *variant, vc_match **match, vc_error *error) {
    if (!variant || !match)
        return vci_fail_null(error, variant ? "match" : "variant");
    return vci_match_new(variant, match, error);
}

void vc_match_free(vc_match *match) {
    if (match)
        vci_match_free(match);
}

vc_status vc_match_set(vc_match *match, int32_t key, int64_t value, vc_error *error) {
    vc_status status = check_idle(match, error);
    if (status != VC_OK)
        return status;
    struct match_settings *settings = &match->settings;
    const struct keyed_setting options[] = {
        [VC_MATCH_GAMES] = {"the number of games", &settings->games, 1, MAX_GAMES},
        [VC_MATCH_THREADS] = {"the number of threads", &settings->threads, 1, MAX_MATCH_THREADS},
        [VC_MATCH_SEED] = {"the seed", &settings->seed, INT64_MIN, INT64_MAX},
        [VC_MATCH_RANDOM_PLIES] = {"the random plies", &settings->random_plies, 0, MAX_PLIES},
        [VC_MATCH_MAX_PLIES] = {"the longest game", &settings->max_plies, 1, MAX_PLIES},
        [VC_MATCH_SEQUENTIAL] = {"the sequential option", &settings->is_sequential, 0, 1},
        [VC_MATCH_ELO_LOW] = {"the low Elo", &settings->elo_low, -MAX_ELO, MAX_ELO},
        [VC_MATCH_ELO_HIGH] = {"the high Elo", &settings->elo_high, -MAX_ELO, MAX_ELO},
        [VC_MATCH_RESIGN_SCORE] = {"the score to resign at", &settings->resign_score, 0,
                                   MAX_RESIGN_SCORE},
    };
    return vci_change_setting("match", options, COUNT_OF(options), key, value, error);
}

vc_status vc_match_set_time_control(vc_match *match, const vc_time_control *control,
                                    vc_error *error) {
    vc_time_control ours = {0};
    vc_status status = check_idle(match, error);
    if (status == VC_OK && control)
        status = vci_read_record(&ours, sizeof ours, control, error);
    if (status == VC_OK && control)
        status = vci_time_control_check(&ours, error);
    if (status == VC_OK) {
        match->control = ours;
        match->has_control = control != NULL;
    }
    return status;
}

vc_status vc_match_set_searcher(vc_match *match, int32_t player, const vc_searcher *searcher,
                                vc_error *error) {
    if (!searcher)
        return vci_fail_null(error, "searcher");
    vc_status status = check_player(match, player, error);
    if (status == VC_OK)
        status = vci_network_check(vc_searcher_network(searcher), match->variant->rules,
                                   &match->variant->allocator, error);
    if (status == VC_OK && searcher->book)
        status = vci_book_check(searcher->book, match->variant->rules, error);
    if (status == VC_OK)
        vci_player_replace(&match->players[player], vci_player_of_searcher(searcher));
    return status;
}

vc_status vc_match_set_player(vc_match *match, int32_t player, vc_player_callback callback,
                              void *user, vc_error *error) {
    if (!callback)
        return vci_fail_null(error, "callback");
    vc_status status = check_player(match, player, error);
    if (status == VC_OK)
        vci_player_replace(
            &match->players[player],
            (struct player){.kind = PLAYER_CALLBACK, .callback = callback, .user = user});
    return status;
}

vc_status vc_match_add_opening(vc_match *match, const vc_game *game, vc_error *error) {
    if (!game)
        return vci_fail_null(error, "game");
    vc_status status = check_idle(match, error);
    return status == VC_OK ? vci_match_add_opening(match, game, error) : status;
}

vc_status vc_match_run(vc_match *match, vc_game_callback callback, void *user, vc_error *error) {
    vc_status status = check_idle(match, error);
    return status == VC_OK ? vci_match_run(match, callback, user, error) : status;
}

vc_status vc_match_stop(vc_match *match) {
    if (!match)
        return VC_ERROR_NULL;
    atomic_store(&match->stop, true);
    return VC_OK;
}

vc_status vc_match_standing(const vc_match *match, vc_match_report *report) {
    if (!match)
        return VC_ERROR_NULL;
    vc_match_report ours = vci_match_report(match);
    return vci_write_record(report, &ours, sizeof ours);
}

int32_t vc_match_endings(const vc_match *match, int32_t reason) {
    if (!match)
        return VC_ERROR_NULL;
    return reason >= 0 && reason < REASON_SLOTS ? match->standing.endings[reason]
                                                : VC_ERROR_ARGUMENT;
}
