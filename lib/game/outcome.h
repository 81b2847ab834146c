// How a game stands: on the board, by rule, on the clock, or by declaration.
#pragma once

#include "game/game.h"

// 1 if a vc_result is a win for a seat's team, -1 if it is a loss, and otherwise 0.
static inline int result_sign(int result, int seat) {
    int first = (result == VC_RESULT_WHITE_WINS) - (result == VC_RESULT_BLACK_WINS);
    return seat_team(seat) ? -first : first;
}

// The ending that leaves no legal moves, if the position has one.
struct verdict vci_game_verdict(const vc_game *game);

// The endings by rule alone, for a position that has legal moves.
struct verdict vci_game_verdict_by_rule(const vc_game *game);

vc_outcome vci_game_outcome(const vc_game *game);
vc_status vci_game_declare(vc_game *game, int reason, int loser, vc_error *error);

// VC_ERROR_GAME_OVER if an ending has been declared.
vc_status vci_game_check_undeclared(const vc_game *game, vc_error *error);

// The same, or if the strict setting refuses moves.
vc_status vci_game_check_open(const vc_game *game, vc_error *error);

// The same, or if the game has ended on the board.
vc_status vci_game_check_playable(const vc_game *game, vc_error *error);

// Null for what is no vc_result, and for no vc_reason or none.
const char *vci_result_name(int result);
const char *vci_reason_name(int reason);

enum { LAST_REASON = VC_REASON_MOVE_LIMIT };

// A null control removes the clock.
void vci_game_set_clock(vc_game *game, int seat, const vc_time_control *control);
void vci_game_spend_time(vc_game *game, int64_t milliseconds);
