// What one evaluation has found out so far.
//
// The terms are written once for every board, over sets of `words` words. They are inlined where
// that number is a constant, so on the bitboard and on narrow grids the loops over words vanish.
#pragma once

#include "eval/evaluate.h"
#include "eval/sight.h"

// One word of each of a team's sets.
struct team_word {
    uint64_t pieces;
    uint64_t room;      // where a move counts toward mobility
    uint64_t king_zone; // of its own kings
    uint64_t attacks, attacks_twice;
    uint64_t attacks_by[KIND_COUNT];
    uint64_t pieces_of[KIND_COUNT];
};

struct team {
    struct score score;
    struct score danger; // to its own kings
    unsigned kinds;      // that it has on the board
    uint8_t type_of[KIND_COUNT];
    uint8_t bishop_colours;
    struct team_word words[SET_WORDS];
};

struct survey {
    const struct evaluator *evaluator;
    const struct general_weights *weights;
    const struct position *position;
    const struct tally *tally;
    struct pawn_structure *pawns;
    int mover; // the team
    int kings[MAX_SEATS];
    struct team teams[2];
};

// The size of the board, as constants where they are known.
struct shape {
    int words, seats;
};

// The seat whose king a seat plays against: the next to move.
static inline int rival_of(struct shape shape, int seat) {
    return (seat + 1) & (shape.seats - 1);
}

static inline bool is_attacked_by(const struct team *team, int square) {
    return team->words[square >> 6].attacks >> (square & 63) & 1;
}
