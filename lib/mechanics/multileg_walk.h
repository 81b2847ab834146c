// Following a piece's multi-leg moves over the board, a square at a time.
#pragma once

#include "mechanics/kit.h"

// One way to finish a move.
struct arrival {
    int to;
    int victim; // the square of a piece captured on the way; or VC_NO_SQUARE
    int unload; // where the piece on `to` is put; or VC_NO_SQUARE if it is captured
    bool is_tame;
};

struct walk {
    const struct position *position;
    struct overlay overlay;
    int target; // a square that is taken to hold an enemy; or VC_NO_SQUARE
    int from;
    bool (*arrive)(void *context, const struct arrival *arrival); // true ends the walk
    void *context;
};

// Visits every way, so the same arrival may come twice. Returns whether `arrive` ended it.
bool vci_walk_multilegs(const struct walk *walk);

// The rules in words, for the pieces that have such moves.
void vci_describe_multilegs(const void *settings, struct prose *prose);
