// The grid's part of board/attack_maps.h. A set has `words` words, and room for two at least.
#pragma once

#include "board/grid/attack.h"
#include "board/grid/narrow/attack.h"
#include "board/grid/wide/attack.h"
#include "board/square_set.h"

enum { IS_GRID = true, SET_WORDS = WIDE_WORDS };

static inline uint64_t team_word(const struct position *position, int team, int word) {
    return word_of_team(position, word, team);
}

// The squares that have a piece or a wall.
static inline uint64_t occupied_word(const struct position *position, int word) {
    return word_occupied(position, word);
}

// The pieces of both teams that are of some types of pawn, and perhaps others.
static inline uint64_t possible_pawns(const struct position *position, type_set pawns, int word) {
    const struct board_tables *tables = position->tables;
    return tables->pawn_type > 0 && pawns == 1U << tables->pawn_type
               ? word_of_pawns(position, word)
               : word_of_team(position, word, 0) | word_of_team(position, word, 1);
}

static inline type_set types_in_hand(const struct position *position, int seat) {
    return position->held_types[seat];
}

ALWAYS_INLINE bool is_narrow(const struct position *position, int words) {
    return words <= NARROW_WORDS && LIKELY(position->tables->narrow);
}

// The squares that a piece would attack from a square.
ALWAYS_INLINE void find_attacks(const struct position *position, int piece, int square, int words,
                                uint64_t *attacks) {
    if (is_narrow(position, words)) {
        bits128 set = narrow_landings(position, piece, square, NO_BITS, ~NO_BITS);
        attacks[0] = bits128_word(set, 0);
        attacks[1] = bits128_word(set, 1);
    } else if (words <= NARROW_WORDS) {
        // Through a copy, so that the caller's two words can stay in registers.
        uint64_t set[NARROW_WORDS] = {0};
        WIDE(add_reach)(position, piece, square, true, set);
        attacks[0] = set[0];
        attacks[1] = set[1];
    } else {
        memset(attacks, 0, (size_t)words * sizeof *attacks);
        WIDE(add_reach)(position, piece, square, true, attacks);
    }
}

// The same for a set of more than NARROW_WORDS, which it adds to. Returns a bit for each word that
// it may have changed, since most pieces reach few of them.
static inline uint32_t add_attacks(const struct position *position, int piece, int square,
                                   uint64_t *attacks) {
    return WIDE(add_reach)(position, piece, square, true, attacks);
}

// Where it could go without capturing. The set may hold occupied squares too.
static inline void find_moves(const struct position *position, int piece, int square, int words,
                              uint64_t *moves) {
    if (is_narrow(position, words)) {
        bits128 set = narrow_landings(position, piece, square, ~NO_BITS, NO_BITS);
        moves[0] = bits128_word(set, 0);
        moves[1] = bits128_word(set, 1);
        return;
    }
    memset(moves, 0, (size_t)words * sizeof *moves);
    WIDE(add_reach)(position, piece, square, false, moves);
}

// A king, or another piece, that checks are sought against.
struct check_target {
    int seat, square;
    bits128 lines; // in the narrow geometry, what a queen would attack from there
};

ALWAYS_INLINE struct check_target check_target_at(const struct position *position, int seat,
                                                  int square, int words) {
    const struct narrow_tables *narrow = position->tables->narrow;
    struct check_target king = {seat, square, NO_BITS};
    if (is_narrow(position, words) && square != VC_NO_SQUARE)
        king.lines = narrow_slides(narrow, square, narrow->rides, narrow_occupied(position));
    return king;
}

// The squares from which a type would check a king: those that it would attack from the king's
// square, were it the king's own. A lame leap has other legs on the way back, so on narrow boards
// they are taken to be free.
ALWAYS_INLINE void find_checks(const struct position *position, const struct check_target *king,
                               int type, int words, uint64_t *checks) {
    int piece = make_piece(king->seat, type);
    if (!is_narrow(position, words) ||
        (position->tables->narrow->pieces[piece].manner & (HOPS | VAULTS))) {
        find_attacks(position, piece, king->square, words, checks);
        return;
    }
    const struct narrow_tables *narrow = position->tables->narrow;
    const struct narrow_reach *reach = &narrow->pieces[piece].reaches[king->square];
    bits128 set = reach->leaps.captures | (reach->slides.captures & king->lines);
    const uint32_t *firsts = narrow->pieces[piece].first_lame_leaps;
    if (UNLIKELY(firsts))
        for (uint32_t i = firsts[king->square]; i < firsts[king->square + 1]; i++)
            set |= narrow->lame_leaps[i].landings.captures;
    checks[0] = bits128_word(set, 0);
    checks[1] = bits128_word(set, 1);
}

static inline bool would_attack(const struct position *position, int piece, int from, int target) {
    const struct narrow_tables *narrow = position->tables->narrow;
    if (narrow) {
        struct scene scene = scene_of(position, 0, NO_OVERLAY);
        return leap_attacks(narrow, &narrow->pieces[piece], from, target, scene.occupied) ||
               line_attacks(position, &narrow->pieces[piece], from, target, scene);
    }
    struct lanes lanes = lanes_of(position->tables, piece, from);
    for (const struct lane *lane = lanes.next; lane < lanes.end; lane++) {
        uint64_t bit = lane->captures & lane_bit(position->tables, lane, target);
        if (bit && (bit & lane_reach(position, lane)))
            return true;
    }
    return false;
}

static inline void add_xray(struct xrays *xrays, int screens, bool slides, bool hops) {
    xrays->pins += slides && screens == 1;
    xrays->hoppers[0] += hops && screens == 0;
    xrays->hoppers[1] += hops && screens == 2;
}

static inline void count_narrow_xrays(const struct position *position, int king, int team,
                                      struct xrays *xrays) {
    const bits128 *between = position->tables->narrow->between[king];
    bits128 riders = riders_toward(position, king, team, narrow_team(position, team));
    for (struct bit_walk walk = bits128_walk(riders); bit_walk_next(&walk);) {
        const struct narrow_piece *own = narrow_piece_on(position, walk.index);
        add_xray(xrays, bits128_count(between[walk.index] & narrow_occupied(position)),
                 bits128_has(&own->reaches[walk.index].slides.captures, king),
                 own->hops && bits128_has(&own->hops[walk.index].hops.captures, king));
    }
}

// Of a team's pieces, against a king.
static inline void count_xrays(const struct position *position, int king, int team,
                               struct xrays *xrays) {
    if (position->tables->narrow) {
        count_narrow_xrays(position, king, team, xrays);
        return;
    }
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++) {
        int line = position->tables->places[king].lines[axis];
        for (uint64_t riders = position->words[line][PART_THREATS + team]; riders;) {
            struct rider rider = rider_on(position, king, axis, pop_lowest_bit(&riders));
            add_xray(xrays, bit_count(word_occupied(position, line) & rider.between), rider.slides,
                     rider.hops);
        }
    }
}
