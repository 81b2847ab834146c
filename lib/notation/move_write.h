// Writing moves: coordinates, USI, SAN and shogi's Western notation.
#pragma once

#include "base/text.h"
#include "notation/context.h"

// Any vc_notation but SAN. False if the bits are no move of this variant, or it has no USI.
bool vci_write_coordinates(const struct rules *rules, vc_move move, int notation,
                           struct text *text);

// The move is legal. The notation is VC_NOTATION_SAN, _LAN, _FAIRY or _XBOARD, with ranks from 1.
void vci_write_san(const struct move_context *context, vc_move move, int notation,
                   struct text *text);

// The move is legal, and the game has this notation.
void vci_write_western(const struct move_context *context, vc_move move, struct text *text);

bool vci_has_western(const struct rules *rules);

// Whether two seats only move and drop pieces: no castling, passes, walls, gates or chains.
bool vci_has_plain_moves(const struct rules *rules);

// Whether a piece may turn over, as in shogi.
bool vci_has_promoted_forms(const struct rules *rules);

// Castling is shown as the king taking its rook where the king's own move could be a step.
static inline bool is_written_as_rook_capture(const struct rules *rules, int king, int landing) {
    return rules->castling.as_rook_capture || abs(landing - king) <= 1;
}

// Whether castling with this rook is `O-O`.
bool vci_is_short_castling(const struct rules *rules, int seat, int king, int rook);

// The type that SAN means when it gives no letter, or 0.
int vci_unlettered_type(const struct rules *rules);
