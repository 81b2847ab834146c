#include "game/outcome.h"

#include "base/error.h"
#include "game/repetition.h"
#include "mechanics/material.h"
#include "mechanics/referee.h"

const char *vci_result_name(int result) {
    static const char *const names[] = {
        [VC_RESULT_NONE] = "*",
        [VC_RESULT_WHITE_WINS] = "1-0",
        [VC_RESULT_BLACK_WINS] = "0-1",
        [VC_RESULT_DRAW] = "1/2-1/2",
    };
    return result >= 0 && result < COUNT_OF(names) ? names[result] : NULL;
}

const char *vci_reason_name(int reason) {
    static const char *const names[] = {
        [VC_REASON_KING_CAPTURED] = "king-captured",
        [VC_REASON_KING_OF_THE_HILL] = "king-of-the-hill",
        [VC_REASON_THREE_CHECKS] = "three-checks",
        [VC_REASON_LINE] = "line",
        [VC_REASON_FLAG] = "flag",
        [VC_REASON_EXTINCTION] = "extinction",
        [VC_REASON_CHECKMATE] = "checkmate",
        [VC_REASON_ZUGZWANG_MATE] = "zugzwang-mate",
        [VC_REASON_NO_MOVES] = "no-moves",
        [VC_REASON_STALEMATE] = "stalemate",
        [VC_REASON_INSUFFICIENT_MATERIAL] = "insufficient-material",
        [VC_REASON_FIFTY_MOVES] = "fifty-moves",
        [VC_REASON_REPETITION] = "repetition",
        [VC_REASON_PERPETUAL_CHECK] = "perpetual-check",
        [VC_REASON_PERPETUAL_CHASE] = "perpetual-chase",
        [VC_REASON_TIME] = "time",
        [VC_REASON_RESIGNATION] = "resignation",
        [VC_REASON_AGREEMENT] = "agreement",
        [VC_REASON_ADJUDICATION] = "adjudication",
        [VC_REASON_FORFEIT] = "forfeit",
        [VC_REASON_DECLARATION] = "declaration",
        [VC_REASON_PASSES] = "passes",
        [VC_REASON_BIKJANG] = "bikjang",
        [VC_REASON_FULL_BOARD] = "full-board",
        [VC_REASON_COUNTING] = "counting",
        [VC_REASON_CASTLING] = "castling",
        [VC_REASON_MOVE_REPETITION] = "move-repetition",
        [VC_REASON_CONNECTION] = "connection",
        [VC_REASON_MOVE_LIMIT] = "move-limit",
    };
    _Static_assert(COUNT_OF(names) == LAST_REASON + 1, "the last reason has a name");
    return reason >= 0 && reason < COUNT_OF(names) ? names[reason] : NULL;
}

static int result_for(int seat, enum value value) {
    if (value == VALUE_DRAW)
        return VC_RESULT_DRAW;
    return (value == VALUE_WIN) == (seat_team(seat) == 0) ? VC_RESULT_WHITE_WINS
                                                          : VC_RESULT_BLACK_WINS;
}

struct verdict vci_game_verdict(const vc_game *game) {
    return vci_judge_board(&game->variant->field, game->position);
}

// FIDE's five occurrences stand in for chess's three. A game with its own rule keeps it.
static int occurrences_to_end(const struct rules *rules, const struct seat_rules *seat,
                              bool is_late) {
    bool is_orthodox = seat->repetitions == 3 && rules->seats[0].repetition == VALUE_DRAW &&
                       rules->seats[1].repetition == VALUE_DRAW && !rules->traits.judges_conduct;
    return is_late && is_orthodox ? 5 : seat->repetitions;
}

// `is_late` asks for FIDE's 75 moves and five occurrences.
static struct verdict verdict_by_rule(const vc_game *game, bool is_late) {
    const struct playfield *field = &game->variant->field;
    const struct seat_rules *seat = &game->rules->seats[game_turn(game)];
    int limit = seat->quiet_ply_limit;
    struct ply_log log = game_log(game);
    struct verdict verdict = vci_judge_material(field, game->position);
    if (verdict.reason == VC_REASON_NONE)
        verdict = vci_judge_move_count(field, game->position, limit + (is_late ? limit / 2 : 0));
    if (verdict.reason == VC_REASON_NONE)
        verdict = vci_judge_special(field, game->position, &log);
    if (verdict.reason == VC_REASON_NONE && seat->repetitions)
        verdict = vci_game_repetition(game, occurrences_to_end(game->rules, seat, is_late));
    return verdict.reason != VC_REASON_NONE && vci_can_capture_king(field, game->position)
               ? NO_VERDICT
               : verdict;
}

struct verdict vci_game_verdict_by_rule(const vc_game *game) {
    return verdict_by_rule(game, game->has_fide_draws);
}

static struct verdict claim_on_offer(const vc_game *game) {
    struct verdict claim = vci_judge_claim(&game->variant->field, game->position);
    return claim.reason == VC_REASON_NONE && game->has_fide_draws ? verdict_by_rule(game, false)
                                                                  : claim;
}

vc_outcome vci_game_outcome(const vc_game *game) {
    vc_outcome outcome = {sizeof outcome, game->declared_result, game->declared_reason,
                          VC_REASON_NONE};
    if (outcome.reason != VC_REASON_NONE)
        return outcome;
    struct verdict verdict = vci_game_verdict(game);
    if (verdict.reason == VC_REASON_NONE)
        verdict = vci_game_verdict_by_rule(game);
    outcome.reason = verdict.reason;
    if (verdict.reason != VC_REASON_NONE)
        outcome.result = result_for(game->board->turn(game->position), verdict.value);
    else
        outcome.claimable = claim_on_offer(game).reason;
    return outcome;
}

static vc_status refuse_if_over(int reason, vc_error *error) {
    if (reason == VC_REASON_NONE)
        return VC_OK;
    return vci_fail(error, VC_ERROR_GAME_OVER, "the game is over (%s)", vci_reason_name(reason));
}

vc_status vci_game_check_undeclared(const vc_game *game, vc_error *error) {
    return refuse_if_over(game->declared_reason, error);
}

vc_status vci_game_check_open(const vc_game *game, vc_error *error) {
    return refuse_if_over(game->is_strict ? vci_game_outcome(game).reason : game->declared_reason,
                          error);
}

vc_status vci_game_check_playable(const vc_game *game, vc_error *error) {
    vc_status status = vci_game_check_open(game, error);
    return status != VC_OK ? status : refuse_if_over(vci_game_verdict(game).reason, error);
}

static bool could_lose(const vc_game *game, int seat) {
    return vci_material_wins_on_time(&game->variant->field, game->position, !seat_team(seat));
}

// Law 6.9: it is a draw too if whatever is played next takes the last mating material away. Out of
// memory, the position alone decides.
static int result_on_time(const vc_game *game, int loser) {
    if (!could_lose(game, loser))
        return VC_RESULT_DRAW;
    const vc_move *moves;
    struct undo *undo = game_undo_at(game, game->ply_count);
    int count = vci_game_list_moves(game, &moves);
    bool is_lost = count <= 0;
    for (int i = 0; i < count && !is_lost; i++) {
        game->board->make(game->position, moves[i], undo);
        struct verdict verdict = vci_game_verdict(game);
        is_lost = could_lose(game, loser) ||
                  (verdict.reason != VC_REASON_NONE &&
                   result_for(game_turn(game), verdict.value) == result_for(loser, VALUE_LOSS));
        game->board->unmake(game->position, moves[i], undo);
    }
    return result_for(loser, is_lost ? VALUE_LOSS : VALUE_DRAW);
}

// Returns the result that a declaration would give, or a status.
static int judge_declaration(const vc_game *game, int reason, int loser, vc_error *error) {
    const char *name = vci_reason_name(reason);
    bool needs_loser =
        reason == VC_REASON_TIME || reason == VC_REASON_RESIGNATION || reason == VC_REASON_FORFEIT;
    if (!name)
        return vci_fail(error, VC_ERROR_ARGUMENT, "%d is not a reason for a game to end", reason);
    if (needs_loser && loser == VC_NO_SEAT)
        return vci_fail(error, VC_ERROR_ARGUMENT, "%s needs the seat that loses", name);
    if (reason == VC_REASON_TIME)
        return result_on_time(game, loser);
    if (reason == VC_REASON_RESIGNATION && game->has_fide_draws && !could_lose(game, loser))
        return VC_RESULT_DRAW; // Law 5.1.2
    if (needs_loser || reason == VC_REASON_ADJUDICATION)
        return result_for(loser, loser == VC_NO_SEAT ? VALUE_DRAW : VALUE_LOSS);
    if (loser != VC_NO_SEAT)
        return vci_fail(error, VC_ERROR_ARGUMENT, "%s is declared with no losing seat", name);
    if (reason == VC_REASON_AGREEMENT)
        return VC_RESULT_DRAW;

    struct verdict claim = claim_on_offer(game);
    if (claim.reason != reason)
        claim = verdict_by_rule(game, false);
    if (claim.reason != reason)
        return vci_fail(error, VC_ERROR_STATE, "the position gives no claim of %s", name);
    return result_for(game->board->turn(game->position), claim.value);
}

vc_status vci_game_declare(vc_game *game, int reason, int loser, vc_error *error) {
    vc_status status = vci_game_check_playable(game, error);
    int result = status != VC_OK ? status : judge_declaration(game, reason, loser, error);
    if (result < 0)
        return result;
    game->declared_reason = reason;
    game->declared_result = result;
    return VC_OK;
}

void vci_game_set_clock(vc_game *game, int seat, const vc_time_control *control) {
    game->controls[seat] = control ? *control : (vc_time_control){0};
    game->clocks[seat] = control ? vci_clock_start(control) : (struct clock){0};
    if (seat == game->board->turn(game->position))
        game->spent = 0;
}

void vci_game_spend_time(vc_game *game, int64_t milliseconds) {
    int seat = game->board->turn(game->position);
    if (!game->clocks[seat].is_running)
        return;
    int64_t left =
        vci_clock_read(&game->clocks[seat], &game->controls[seat], game->spent).until_flag;
    game->spent += milliseconds < left ? milliseconds : left;
    if (milliseconds >= left) {
        game->declared_reason = VC_REASON_TIME;
        game->declared_result = result_on_time(game, seat);
    }
}
