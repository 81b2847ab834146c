// The grid's part of board/see.h.
#pragma once

#include "board/grid/narrow/attack.h"
#include "board/grid/wide/attack.h"

enum { LONGEST_EXCHANGE = 16 };

struct exchange {
    int target, count;
    int16_t gone[LONGEST_EXCHANGE];
    bits128 occupied; // in the narrow geometry, without those
};

// Where the piece that a move takes off would stand; in a chain of jumps, the first.
static inline int victim_square_of(const struct position *position, vc_move move) {
    if (UNLIKELY(move_form(move) == FORM_CHAIN)) {
        int path[MAX_CHAIN + 1];
        vci_move_path(position->rules, move, path);
        return (path[0] + path[1]) / 2;
    }
    return move_form(move) == FORM_EN_PASSANT ? position_passer(position, move_to(move))
                                              : move_to(move);
}

static inline void exchange_start(struct exchange *exchange, const struct position *position,
                                  vc_move move) {
    const struct narrow_tables *narrow = position->tables->narrow;
    exchange->target = move_to(move);
    exchange->gone[0] = (int16_t)move_from(move);
    exchange->count = 1;
    exchange->occupied =
        narrow ? narrow_occupied(position) & ~narrow->bits[move_from(move)] : NO_BITS;
}

// Of two attackers' squares, of which the first may be VC_NO_SQUARE.
static inline int cheaper_of(const struct position *position, const int *worth, int one,
                             int other) {
    const uint8_t *pieces = mailbox(position);
    return one < 0 || worth[piece_type(pieces[other])] < worth[piece_type(pieces[one])] ? other
                                                                                        : one;
}

static inline int pop_narrow_attacker(struct exchange *exchange, const int *worth,
                                      const struct position *position, int team) {
    struct scene scene = {exchange->occupied, narrow_team(position, team) & exchange->occupied,
                          team, VC_NO_SQUARE, NO_PIECE};
    bits128 attackers = narrow_attackers(position, exchange->target, scene, false);
    int cheapest = VC_NO_SQUARE;
    for (struct bit_walk walk = bits128_walk(attackers); bit_walk_next(&walk);)
        cheapest = cheaper_of(position, worth, cheapest, walk.index);
    if (cheapest != VC_NO_SQUARE)
        exchange->occupied ^= position->tables->narrow->bits[cheapest];
    return cheapest;
}

static NEVER_INLINE int pop_wide_attacker(struct exchange *exchange, const int *worth,
                                          const struct position *position, int team) {
    int16_t squares[2 * MAX_SQUARES];
    if (exchange->count == LONGEST_EXCHANGE)
        return VC_NO_SQUARE;
    struct overlay overlay = {exchange->gone, exchange->count, VC_NO_SQUARE, NO_PIECE};
    int cheapest = VC_NO_SQUARE;
    for (int i = wide_attackers(position, exchange->target, team, overlay, squares); i-- > 0;)
        cheapest = cheaper_of(position, worth, cheapest, squares[i]);
    exchange->gone[exchange->count++] = (int16_t)cheapest;
    return cheapest;
}

// Returns the type of a team's cheapest attacker, which then is gone; or 0.
static inline int pop_least_valuable(struct exchange *exchange, const int *worth,
                                     const struct position *position, int team) {
    int square = position->tables->narrow ? pop_narrow_attacker(exchange, worth, position, team)
                                          : pop_wide_attacker(exchange, worth, position, team);
    return square == VC_NO_SQUARE ? 0 : piece_type(mailbox(position)[square]);
}
