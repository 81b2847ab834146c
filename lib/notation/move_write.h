// Writing moves: coordinates, USI and SAN.
#pragma once

#include "base/text.h"
#include "board/board.h"

// Any vc_notation but SAN. False if the bits are no move of this variant, or it has no USI.
bool vci_write_coordinates(const struct rules *rules, vc_move move, int notation,
                           struct text *text);

// The move is legal. `undo` is room for one, and `moves` for the position's move_bound.
void vci_write_san(const struct playfield *field, struct position *position, vc_move move,
                   struct undo *undo, vc_move *moves, struct text *text);

// Whether castling with this rook is `O-O`.
bool vci_is_short_castling(const struct rules *rules, int seat, int king, int rook);

// The type that SAN means when it gives no letter, or 0.
int vci_unlettered_type(const struct rules *rules);
