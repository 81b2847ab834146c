// The bitboard's part of board/attack_maps.h. The grid's part describes each call.
#pragma once

#include "board/bitboard/position.h"
#include "board/square_set.h"

enum { IS_GRID = false, SET_WORDS = 1 };

static inline uint64_t team_word(const struct position *position, int team, int word) {
    (void)word;
    return position_army(position, team);
}

static inline uint64_t occupied_word(const struct position *position, int word) {
    (void)word;
    return position_occupied(position);
}

static inline uint64_t possible_pawns(const struct position *position, type_set pawns, int word) {
    (void)pawns;
    (void)word;
    return position->state.placement.pawns;
}

static inline type_set types_in_hand(const struct position *position, int seat) {
    return position->held_types[seat];
}

struct check_target {
    int seat, square;
};

ALWAYS_INLINE struct check_target check_target_at(const struct position *position, int seat,
                                                  int square, int words) {
    (void)position;
    (void)words;
    return (struct check_target){seat, square};
}

ALWAYS_INLINE void find_attacks(const struct position *position, int piece, int square, int words,
                                uint64_t *attacks) {
    (void)words;
    attacks[0] = piece_attacks(position->tables, piece_seat(piece), piece_type(piece), square,
                               position_occupied(position));
}

static inline void find_moves(const struct position *position, int piece, int square, int words,
                              uint64_t *moves) {
    if (piece_type(piece) != PAWN) {
        find_attacks(position, piece, square, words, moves);
        return;
    }
    int seat = piece_seat(piece);
    uint64_t single = shift_forward(seat, square_bit(square));
    moves[0] = single | (shift_forward(seat, single & ~position_occupied(position)) &
                         position->tables->double_steps[seat]);
}

static inline void count_xrays(const struct position *position, int king, int team,
                               struct xrays *xrays) {
    const struct board_tables *tables = position->tables;
    const struct placement *placement = &position->state.placement;
    uint64_t sliders = placement->seats[team] & ((tables->bishop[king] & placement->diagonals) |
                                                 (tables->rook[king] & placement->straights));
    while (sliders) {
        uint64_t between = tables->between[king][pop_lowest_bit(&sliders)];
        xrays->pins += bit_count(between & position_occupied(position)) == 1;
    }
}

ALWAYS_INLINE void find_checks(const struct position *position, const struct check_target *king,
                               int type, int words, uint64_t *checks) {
    find_attacks(position, make_piece(king->seat, type), king->square, words, checks);
}

static inline bool would_attack(const struct position *position, int piece, int from, int target) {
    uint64_t attacks;
    find_attacks(position, piece, from, 1, &attacks);
    return has_square(attacks, target);
}
