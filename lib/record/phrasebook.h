// What the words of a file have meant so far. A few thousand words make up nearly all the moves of
// any collection, so looking one up saves parsing it again.
#pragma once

#include "game/game.h"
#include "record/escape.h"

enum { PHRASEBOOK_BITS = 13 };

// The move of one type of piece to a square, in any position.
struct phrase {
    uint64_t word; // up to seven bytes, the first lowest; or 0
    int16_t to;
    uint8_t type, promotion;
    int8_t from_file, from_rank; // negative if the word does not say
};

struct phrasebook {
    vc_variant *variant; // whose words these are
    struct phrase phrases[1 << PHRASEBOOK_BITS];
};

// Forgets the words of any other variant. Null releases the last one.
void vci_phrasebook_open(struct phrasebook *book, const vc_variant *variant);

// As vci_game_parse_move(). The book learns the word, if its meaning is simple enough.
vc_status vci_phrasebook_parse(struct phrasebook *book, const vc_game *game, struct span word,
                               vc_move *move, vc_error *error);

// A word has two places, side by side; this is the first.
static inline size_t phrase_index(uint64_t word) {
    return (size_t)(word * 0x9e3779b97f4a7c15U >> (65 - PHRASEBOOK_BITS)) * 2;
}

// 0 if a file or rank is the one stated, or none is. Which it will be cannot be foreseen, so there
// is no branch.
static inline int mismatch(int stated, int actual) {
    return (stated ^ actual) & -(stated >= 0);
}

// The one legal move that a known word can mean. VC_NO_MOVE leaves the word to the full parser.
ALWAYS_INLINE vc_move phrasebook_find(const struct phrasebook *book, const vc_game *game,
                                      uint64_t word) {
    const struct phrase *phrase = &book->phrases[phrase_index(word)];
    phrase += phrase->word != word;
    vc_move *moves = phrase->word == word ? vci_game_move_room(game) : NULL;
    if (UNLIKELY(!moves))
        return VC_NO_MOVE;
    int count = game->board->generate_to(game->position, phrase->type, phrase->to, moves);
    int fitting = 0;
    for (int i = 0; i < count; i++) {
        int file = rules_file(game->rules, move_from(moves[i]));
        int rank = rules_rank(game->rules, move_from(moves[i]));
        moves[fitting] = moves[i];
        fitting += !(mismatch(phrase->from_file, file) | mismatch(phrase->from_rank, rank) |
                     (phrase->promotion ^ move_promotion(moves[i])));
    }
    return LIKELY(fitting == 1) ? moves[0] : VC_NO_MOVE;
}
