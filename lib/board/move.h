// The one encoding of moves, on both boards and in the API. A step fills 32 bits, which leaves the
// search the upper half of a vc_move for ordering.
//
//   bits 0-10 from   11-21 to   22-24 form   25-29 type   30 form   31 chain   32-42 sequel
//
// In a chain of checkers jumps, bits 22-30 hold the route instead.
//
// Most turns are one step. Where a turn goes on to place a wall, a game's move holds both parts,
// and the search plays the sequel as a second step by the same seat.
#pragma once

#include "rules/piece.h"

enum move_form {
    FORM_PLAIN,              // `type` is the promotion, or 0
    FORM_DROP,               // `from` equals `to`; `type` is the piece
    FORM_CASTLING,           // `to` is the rook's square
    FORM_EN_PASSANT,         // `type` as in a plain move
    FORM_EMULATION,          // `type` is the first ally that licenses it
    FORM_JUMP,               // Anarch's
    FORM_DIAGONAL_STEP,      // `type` as in a plain move
    FORM_TRAMPLE,            // likewise
    FORM_PASS,               // `from` equals `to`: the square that its text names
    FORM_DEMOTION,           // `type` is what the piece was before it was promoted
    FORM_GATE,               // a plain move, after which `type` enters on `from`
    FORM_CASTLING_GATE,      // castling, after which `type` enters on the king's square
    FORM_CASTLING_ROOK_GATE, // or on the rook's
    FORM_SEQUEL,             // `from` equals `to`: the square of the wall
    FORM_CHAIN = 16,         // one or more checkers jumps
};

enum { MOVE_TO_SHIFT = 11, MOVE_FORM_SHIFT = 22, MOVE_TYPE_SHIFT = 25, MAX_CHAIN = 4 };

#define MOVE_CHAIN_BIT ((vc_move)1 << 31)

static inline vc_move make_move(int from, int to, enum move_form form, int type) {
    return (uint32_t)from | (uint32_t)to << MOVE_TO_SHIFT |
           ((uint32_t)form & 7) << MOVE_FORM_SHIFT | ((uint32_t)form & 8) << 27 |
           (uint32_t)type << MOVE_TYPE_SHIFT;
}

// The same as make_move(from, from + step, form, 0), as a sum whose last terms a loop can hoist.
static inline vc_move make_step(int from, int step, enum move_form form) {
    return (vc_move)from * (1 + (1 << MOVE_TO_SHIFT)) + ((vc_move)step << MOVE_TO_SHIFT) +
           make_move(0, 0, form, 0);
}

static inline int move_from(vc_move move) {
    return (int)(move & 2047);
}

static inline int move_to(vc_move move) {
    return (int)(move >> MOVE_TO_SHIFT & 2047);
}

static inline enum move_form move_form(vc_move move) {
    return move & MOVE_CHAIN_BIT
               ? FORM_CHAIN
               : (enum move_form)((move >> MOVE_FORM_SHIFT & 7) | (move >> 27 & 8));
}

// The same as comparing move_form(), in fewer instructions. Not for FORM_CHAIN.
static inline bool move_is(vc_move move, enum move_form form) {
    const uint32_t form_bits = 7U << MOVE_FORM_SHIFT | 3U << 30;
    return ((uint32_t)move & form_bits) == make_move(0, 0, form, 0);
}

static inline bool move_is_castling(vc_move move) {
    return move_is(move, FORM_CASTLING) || move_is(move, FORM_CASTLING_GATE) ||
           move_is(move, FORM_CASTLING_ROOK_GATE);
}

static inline int move_type(vc_move move) {
    return move & MOVE_CHAIN_BIT ? 0 : (int)(move >> MOVE_TYPE_SHIFT & (TYPE_SLOTS - 1));
}

// Crowning in checkers is no choice, so its moves name no promotion.
static inline int move_promotion(vc_move move) {
    const unsigned promoting = 1 << FORM_PLAIN | 1 << FORM_EN_PASSANT | 1 << FORM_DIAGONAL_STEP |
                               1 << FORM_TRAMPLE | 1 << FORM_DEMOTION;
    return move_type(move) && (promoting >> move_form(move) & 1) ? move_type(move) : 0;
}

// The square where a move brings in a piece from the hand, or VC_NO_SQUARE.
static inline int move_gate(vc_move move) {
    if (move_is(move, FORM_GATE) || move_is(move, FORM_CASTLING_GATE))
        return move_from(move);
    return move_is(move, FORM_CASTLING_ROOK_GATE) ? move_to(move) : VC_NO_SQUARE;
}

// The square of a whole turn's wall, or VC_NO_SQUARE.
static inline int move_wall(vc_move move) {
    return (int)(move >> 32 & 2047) - 1;
}

static inline vc_move move_with_wall(vc_move move, int square) {
    return (uint32_t)move | (vc_move)(square + 1) << 32;
}

static inline vc_move make_sequel(int square) {
    return make_move(square, square, FORM_SEQUEL, 0);
}

// A route is a 1 bit, then two bits for each jump, the first jump highest: 1 if it goes toward
// later files, and 2 if toward higher ranks.
static inline vc_move make_chain(int from, int to, unsigned route) {
    return make_move(from, to, FORM_PLAIN, 0) | (vc_move)route << MOVE_FORM_SHIFT | MOVE_CHAIN_BIT;
}

static inline unsigned move_route(vc_move move) {
    return (unsigned)(move >> MOVE_FORM_SHIFT & 511);
}

// Where pieces have multi-leg moves, a chain's route is one square: that of a piece captured on the
// way, or where the piece on `to` is put.
enum { MAX_DETOUR_SQUARES = 512 };

static inline vc_move make_detour(int from, int via, int to) {
    return make_chain(from, to, (unsigned)via);
}

static inline int move_via(vc_move move) {
    return (int)move_route(move);
}

// The squares that the piece stands on in turn; for castling, the king. Returns their number, or
// 0 if the bits are no move on this board.
int vci_move_path(const struct rules *rules, vc_move move, int path[MAX_CHAIN + 1]);

// Whether a step with a step_flag leads a piece from one square to another, on an empty board.
bool vci_has_step(const struct rules *rules, int piece, int from, int to, enum step_flag flag);
