// What one evaluation has found out so far.
//
// The terms are written once for every board, over sets of `words` words. They are inlined where
// that number is a constant, so on the bitboard and on narrow grids the loops over words vanish.
#pragma once

#include "board/attack_maps.h"
#include "eval/classical/pawns.h"
#include "eval/material/material.h"

// On the bitboard, loops over teams and types are unrolled, so that each copy knows its piece.
#if defined(__GNUC__) && !defined(VC_COMPACT) && !defined(BOARD_IS_GRID)
#define UNROLLED _Pragma("GCC unroll 8")
#else
#define UNROLLED
#endif

// A loop over the words of a set, which is unrolled where there are two.
#if defined(__GNUC__) && !defined(VC_COMPACT)
#define WORD_BY_WORD _Pragma("GCC unroll 2")
#else
#define WORD_BY_WORD
#endif

// What threats tell apart among the pieces. A bishop is minor too.
enum tier { TIER_OTHER, TIER_MINOR, TIER_BISHOP, TIER_ROOK, TIER_KING, TIER_COUNT };

static inline enum tier tier_of(int kind) {
    static const uint8_t tiers[KIND_COUNT] = {
        [KIND_LEAPER] = TIER_MINOR, [KIND_SILVER] = TIER_MINOR, [KIND_GOLD] = TIER_MINOR,
        [KIND_HOPPER] = TIER_MINOR, [KIND_NARROW] = TIER_MINOR, [KIND_BISHOP] = TIER_BISHOP,
        [KIND_ROOK] = TIER_ROOK,    [KIND_KING] = TIER_KING,
    };
    return (enum tier)tiers[kind];
}

// The bitboard has only these types.
static inline enum kind kind_of_orthodox(int type) {
    return (enum kind)(type - PAWN);
}

_Static_assert(KIND_KING == KING - PAWN && KIND_BISHOP_PLUS == BISHOP_KNIGHT - PAWN,
               "the first kinds are those of the orthodox types");

// One word of each of a team's sets.
struct team_word {
    uint64_t pieces;
    uint64_t room;      // where a move counts toward mobility
    uint64_t king_zone; // of its own kings
    uint64_t attacks, attacks_twice;
    uint64_t attacks_by[KIND_COUNT];
    uint64_t by_tier[TIER_COUNT];
};

struct team {
    struct score score;
    struct score danger; // to its own kings
    int bishop_colours;
    struct team_word words[SET_WORDS];
};

struct eval_info {
    const struct evaluator *evaluator;
    const struct general_weights *weights;
    const struct position *position;
    const struct material *material;
    struct pawn_structure *pawns;
    int mover; // the team
    int scale; // of the ending, in 64ths, where no dead endings are known
    int kings[MAX_SEATS];
    const uint8_t *king_bands[MAX_SEATS]; // see bands_around()
    struct team teams[2];
    uint64_t blank[SET_WORDS]; // on a wide board, an empty set that each piece borrows
};

// The size of the board, as constants where they are known.
struct shape {
    int words, seats;
};

// The seat whose king a seat plays against: the next to move.
static inline int rival_of(struct shape shape, int seat) {
    return (seat + 1) & (shape.seats - 1);
}

// Squares where the attacker would not simply lose a piece.
static inline uint64_t safe_squares(const struct team_word *own, const struct team_word *enemy) {
    return ~own->attacks |
           (~own->attacks_twice & own->attacks_by[KIND_KING] & enemy->attacks_twice);
}
