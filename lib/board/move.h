// The one encoding of moves, on both boards and in the API. A move fills 32 bits, which leaves the
// search the upper half of a vc_move for ordering.
//
//   bits 0-10 from   11-21 to   22-24 form   25-29 type   30 unused   31 chain
//
// In a chain of checkers jumps, bits 22-30 hold the route instead.
#pragma once

#include "rules/piece.h"

enum move_form {
    FORM_PLAIN,         // `type` is the promotion, or 0
    FORM_DROP,          // `from` equals `to`; `type` is the piece
    FORM_CASTLING,      // `to` is the rook's square
    FORM_EN_PASSANT,    // `type` as in a plain move
    FORM_EMULATION,     // `type` is the first ally that licenses it
    FORM_JUMP,          // Anarch's
    FORM_DIAGONAL_STEP, // `type` as in a plain move
    FORM_TRAMPLE,       // likewise
    FORM_CHAIN,         // one or more checkers jumps
};

enum { MOVE_TO_SHIFT = 11, MOVE_FORM_SHIFT = 22, MOVE_TYPE_SHIFT = 25, MAX_CHAIN = 4 };

#define MOVE_CHAIN_BIT ((vc_move)1 << 31)

static inline vc_move make_move(int from, int to, enum move_form form, int type) {
    return (uint32_t)(from | to << MOVE_TO_SHIFT | (int)form << MOVE_FORM_SHIFT |
                      type << MOVE_TYPE_SHIFT);
}

static inline int move_from(vc_move move) {
    return (int)(move & 2047);
}

static inline int move_to(vc_move move) {
    return (int)(move >> MOVE_TO_SHIFT & 2047);
}

static inline enum move_form move_form(vc_move move) {
    return move & MOVE_CHAIN_BIT ? FORM_CHAIN : (enum move_form)(move >> MOVE_FORM_SHIFT & 7);
}

static inline int move_type(vc_move move) {
    return move & MOVE_CHAIN_BIT ? 0 : (int)(move >> MOVE_TYPE_SHIFT & (TYPE_SLOTS - 1));
}

// Crowning in checkers is no choice, so its moves name no promotion.
static inline int move_promotion(vc_move move) {
    enum move_form form = move_form(move);
    return form == FORM_DROP || form == FORM_EMULATION ? 0 : move_type(move);
}

// A route is a 1 bit, then two bits for each jump, the first jump highest: 1 if it goes toward
// later files, and 2 if toward higher ranks.
static inline vc_move make_chain(int from, int to, unsigned route) {
    return make_move(from, to, FORM_PLAIN, 0) | (vc_move)route << MOVE_FORM_SHIFT | MOVE_CHAIN_BIT;
}

static inline unsigned move_route(vc_move move) {
    return (unsigned)(move >> MOVE_FORM_SHIFT & 511);
}

// The squares that the piece stands on in turn; for castling, the king. Returns their number, or
// 0 if the bits are no move on this board.
int vci_move_path(const struct rules *rules, vc_move move, int path[MAX_CHAIN + 1]);

// Whether a step with a step_flag leads a piece from one square to another, on an empty board.
bool vci_has_step(const struct rules *rules, int piece, int from, int to, enum step_flag flag);
