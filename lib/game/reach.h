// How near a piece's own way of moving comes to a move, king safety aside. This follows the rules
// as data, slowly, for explaining refusals; the boards decide what is legal.
#pragma once

#include "board/layout.h"

struct reach {
    enum {
        REACH_NONE,         // no pattern leads there
        REACH_NO_ALLY,      // Anarch: that of `ally` does, and none is alive
        REACH_NEEDS_VICTIM, // only a capture does, and the square is empty
        REACH_NEEDS_SCREEN, // only a hop does, with nothing to hop over
        REACH_BLOCKED,      // the piece on `square` is in the way
        REACH_OPEN,
    } kind;
    int square; // if it is open: a piece that is removed elsewhere, or VC_NO_SQUARE
    int ally;
    bool is_anarch_move; // open, but not as a standard move
};

struct reach vci_reach(const struct rules *rules, const struct layout *layout, int from, int to);
