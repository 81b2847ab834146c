// What the parts of the grid's move generator share.
#pragma once

#include "board/grid/attack.h"

// A promotion that captures is a capture. The first two are the noisy moves.
enum {
    WANT_CAPTURES = 1,
    WANT_PROMOTIONS = 2,
    WANT_STEPS = 4,
    WANT_DROPS = 8,
    WANT_ALL = 15,
};

struct generator {
    struct position *position;
    int wanted;
    int only_to; // or VC_NO_SQUARE
    bool ignores_king;
    vc_move *moves; // null to count them
    int count;
    struct danger danger;
};

// Adds a move that is safe for the king, unless it gives a check that the rules forbid.
void GRID(offer)(struct generator *generator, vc_move move);

// The moves that are not a piece's own lanes.
void GRID(generate_castling)(struct generator *generator);
void GRID(generate_en_passant)(struct generator *generator, type_set types);
void GRID(generate_drops)(struct generator *generator, type_set types);

// Lists where the seat to move has pieces that may legally take the passer on a crossed square.
// `squares` has room for MAX_STEPS of each type.
int GRID(en_passant_takers)(const struct position *position, int to, bool ignores_king,
                            int16_t *squares);

enum { MAX_TAKERS = MAX_STEPS * TYPE_SLOTS };
