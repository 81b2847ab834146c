// The session's variant and game. A call that fails tells the GUI, and changes nothing.
#pragma once

#include "protocol/session.h"

// Also starts a game of it.
bool vci_choose_variant(struct session *session, const char *name);

// Calls `visit` for each game that loads, and that `is_wanted` unless that is null.
void vci_list_variants(struct session *session, bool (*is_wanted)(const struct rules *rules),
                       void (*visit)(struct session *session, const char *name));

// From the FEN, or with null from the usual start. Null after a failure.
vc_game *vci_start_game(struct session *session, const char *fen);

// Takes the game, in place of the session's.
void vci_adopt_game(struct session *session, vc_game *game);

// Plays a move that vci_read_spelt_move() has read.
vc_status vci_play_read_move(vc_game *game, vc_move move, vc_error *error);

// `startpos|fen FEN|sfen SFEN [moves MOVE...]`
void vci_set_position(struct session *session, char *words);

// For a person at the keyboard: the board and its FEN, and the static evaluation.
void vci_draw_position(struct session *session, char *words);
void vci_judge_position(struct session *session, char *words);
