// The numbering of a variant's moves, which doc/batches.md describes. Trained policies depend on
// it, so a change to it needs a new ENCODING_VERSION.
#pragma once

#include "batch/view.h"

// In the order of their numbers. One that the rules have no use for is empty.
enum action_block {
    BLOCK_MOVES,
    BLOCK_PROMOTIONS,
    BLOCK_CASTLING,
    BLOCK_GATES,
    BLOCK_DROPS,
    BLOCK_CHAINS,
    BLOCK_DETOURS,
    BLOCK_PASS,
    BLOCK_COUNT,
};

// Some squares as the mover sees them, numbered in rising order.
struct subset {
    int count;
    int16_t places[MAX_SQUARES];
};

struct numbering {
    const struct rules *rules;
    const struct board *board;
    const struct views *views;
    int squares;
    int starts[BLOCK_COUNT + 1];
    struct subset origins, landings; // of promotions
    type_set droppable;
    int64_t count; // of all actions, with every place for a wall
};

void vci_numbering_init(struct numbering *numbering, const struct playfield *field,
                        const struct views *views);

// The moves are legal in the position.
void vci_number_moves(const struct numbering *numbering, const struct position *position,
                      const vc_move *moves, int count, int32_t *actions);
