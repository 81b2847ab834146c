// What evaluation and move ordering ask of a board beyond board.h, in sets of squares.
#pragma once

#include "board/hot.h"
#include "eval/evaluator.h"

// Pieces that line up with a king without giving check.
struct aims {
    int pins;
    int hoppers[2]; // with no piece between, and with two
};

#if defined(BOARD_IS_GRID)

#include "board/grid/attack.h"

enum { SET_WORDS = WIDE_WORDS, FEW_WORDS = NARROW_WORDS };

static inline uint64_t team_word(const struct position *position, int team, int word) {
    return word < position->tables->set_words ? position->words[word][team] : 0;
}

static inline type_set types_in_hand(const struct position *position, int seat) {
    return position->held_types[seat];
}

// The squares that a piece would attack from a square.
ALWAYS_INLINE void find_attacks(const struct evaluator *evaluator, const struct position *position,
                                int piece, int square, int words, uint64_t *attacks) {
    for (int word = 0; word < words; word++)
        attacks[word] = 0;
    struct lanes lanes = lanes_of(position->tables, piece, square);
    for (const struct lane *lane = lanes.next; lane < lanes.end; lane++) {
        uint64_t bits = lane_reach(position, lane) & lane->captures;
        if (lane->kind == LANE_LEAP || lane->kind == LANE_LAME) {
            if (words == NARROW_WORDS) { // without indexing, the set stays in registers
                attacks[0] |= lane->word ? 0 : bits;
                attacks[1] |= lane->word ? bits : 0;
            } else {
                attacks[lane->word] |= bits;
            }
        } else if (words == NARROW_WORDS && lane->kind == LANE_SLIDE) {
            bits |= (uint64_t)1 << lane->origin;
            int a = lane_square(lane, lowest_bit(bits)), b = lane_square(lane, highest_bit(bits));
            const uint64_t *low = evaluator->before[min_int(a, b)];
            const uint64_t *high = evaluator->before[max_int(a, b) + 1];
            const uint64_t *own = evaluator->before[square], *next = evaluator->before[square + 1];
            for (int word = 0; word < NARROW_WORDS; word++)
                attacks[word] |= evaluator->lines[lane->word][word] &
                                 (low[word] ^ high[word] ^ own[word] ^ next[word]);
        } else {
            while (bits)
                add_to_set(attacks, lane_square(lane, pop_lowest_bit(&bits)));
        }
    }
}

static inline void count_aims(const struct position *position, int king, int team,
                              struct aims *aims) {
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++) {
        int line = position->tables->places[king].lines[axis];
        for (uint64_t riders = position->words[line][PART_THREATS + team]; riders;) {
            struct rider rider = rider_on(position, king, axis, pop_lowest_bit(&riders));
            int screens = bit_count(word_occupied(position, line) & rider.between);
            aims->pins += rider.slides && screens == 1;
            aims->hoppers[0] += rider.hops && screens == 0;
            aims->hoppers[1] += rider.hops && screens == 2;
        }
    }
}

#else

enum { SET_WORDS = 1, FEW_WORDS = 1 };

static inline uint64_t team_word(const struct position *position, int team, int word) {
    (void)word;
    return position_army(position, team);
}

static inline type_set types_in_hand(const struct position *position, int seat) {
    (void)position;
    (void)seat;
    return 0;
}

ALWAYS_INLINE void find_attacks(const struct evaluator *evaluator, const struct position *position,
                                int piece, int square, int words, uint64_t *attacks) {
    (void)evaluator;
    (void)words;
    attacks[0] = piece_attacks(position->tables, piece_seat(piece), piece_type(piece), square,
                               position_occupied(position));
}

static inline void count_aims(const struct position *position, int king, int team,
                              struct aims *aims) {
    const struct board_tables *tables = position->tables;
    const struct placement *placement = &position->state.placement;
    uint64_t sliders = placement->seats[team] & ((tables->bishop[king] & placement->diagonals) |
                                                 (tables->rook[king] & placement->straights));
    while (sliders) {
        uint64_t between = tables->between[king][pop_lowest_bit(&sliders)];
        aims->pins += bit_count(between & position_occupied(position)) == 1;
    }
}

#endif

// The squares from which a type would check a seat's king: those that it would attack from the
// king's square, were it the king's own. That is a guess for pieces with legs.
ALWAYS_INLINE void find_checks(const struct evaluator *evaluator, const struct position *position,
                               int type, int seat, int king, int words, uint64_t *checks) {
    find_attacks(evaluator, position, make_piece(seat, type), king, words, checks);
}
