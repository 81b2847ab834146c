// The squares where a piece could be taken by a cheaper one. Quiet moves that leave such a square
// are tried early, and those that enter one late.
#pragma once

#include "search/state.h"

enum price { PRICE_PAWN, PRICE_MINOR, PRICE_ROOK, PRICE_HIGHEST, PRICE_COUNT };

// They are not sought on a board of more words than this, where attacks are dear to find.
enum { HAZARD_WORDS = IS_GRID ? 2 : 1 };

struct hazards {
    uint64_t by_price[PRICE_COUNT][HAZARD_WORDS];
};

static inline enum price price_of(const struct evaluator *evaluator, int type) {
    int force = evaluator->force[type];
    return type == evaluator->king_type
               ? PRICE_HIGHEST
               : (enum price)((force > 0) + (force > MINOR_FORCE) + (force > ROOK_FORCE));
}

// For the side to move.
static inline struct hazards find_hazards(const struct tree *tree) {
    const struct position *position = &tree->position;
    int words = IS_GRID ? tree->evaluator->words : 1;
    struct hazards hazards = {0};
    for (int word = 0; word < words && words <= HAZARD_WORDS; word++) {
        for (uint64_t rest = team_word(position, !team_to_move(tree), word); rest;) {
            int square = word * 64 + pop_lowest_bit(&rest);
            int piece = position_piece_on(position, square);
            enum price price = price_of(tree->evaluator, piece_type(piece));
            if (price == PRICE_HIGHEST)
                continue;
            uint64_t attacks[HAZARD_WORDS];
            find_attacks(position, piece, square, HAZARD_WORDS, attacks);
            for (int i = 0; i < HAZARD_WORDS; i++)
                hazards.by_price[price + 1][i] |= attacks[i];
        }
    }
    for (int price = PRICE_ROOK; price < PRICE_COUNT; price++)
        for (int i = 0; i < HAZARD_WORDS; i++)
            hazards.by_price[price][i] |= hazards.by_price[price - 1][i];
    return hazards;
}

static inline bool is_hazard(const uint64_t *hazards, int square) {
    return hazards[word_of(square) & (HAZARD_WORDS - 1)] >> (square & 63) & 1;
}
