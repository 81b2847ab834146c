// How both geometries are asked about attacks, and what they say of a king.
#pragma once

#include "base/bits128.h"
#include "board/grid/tables.h"

// Squares to be taken as empty, and one to be taken as holding a harmless piece.
struct overlay {
    const int16_t *emptied;
    int emptied_count;
    int filled; // or VC_NO_SQUARE
    int filler; // the piece there, which matters only to a hopper that shuns its like
};

#define NO_OVERLAY ((struct overlay){NULL, 0, VC_NO_SQUARE, NO_PIECE})

// What the mover's king asks of a move. Out of check, a move that leaves no `screens` and lands on
// no `gaps` is safe; in check, such a move is not. Any other has to be tried.
struct danger {
    bool is_check;
    bool has_gaps; // in the wide geometry
    bool knows_havens;
    uint64_t screens[MAX_SET_WORDS];
    uint64_t gaps[MAX_SET_WORDS];
    // In the narrow geometry: the squares of the pieces that aim at the king, and of their ways to
    // it. To the king, all landings off these are alike.
    bits128 aims;
    // Likewise, if they are known: a move that leaves no screen is safe just if it lands on these.
    bits128 havens;
};
