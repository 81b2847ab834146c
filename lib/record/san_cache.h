// A hash table of parsed SAN. A few thousand strings make up nearly all the moves of any
// collection, so looking one up saves parsing it again.
#pragma once

#include "game/find.h"
#include "game/game.h"
#include "record/span.h"

enum { SAN_CACHE_BITS = 13 };

// What a SAN string says, whatever the position: a piece type, its target and any disambiguation.
struct san_entry {
    uint64_t word; // up to seven bytes, the first lowest; or 0
    int16_t to;
    uint8_t type, promotion;
    int8_t from_file, from_rank; // negative if the word does not say
};

struct san_cache {
    vc_variant *variant; // whose notation the entries are in
    struct san_entry entries[1 << SAN_CACHE_BITS];
};

// Clears the cache if the variant changes. Null releases the variant.
void vci_san_cache_set_variant(struct san_cache *cache, const vc_variant *variant);

// Parses NOTATION_STRICT_SAN. The word is cached if a san_entry can express it.
vc_status vci_san_cache_parse(struct san_cache *cache, const vc_game *game, struct span word,
                              vc_move *move, vc_error *error);

// The table is two-way associative; this is the first entry of the word's bucket.
static inline size_t san_cache_index(uint64_t word) {
    return (size_t)(word * 0x9e3779b97f4a7c15U >> (65 - SAN_CACHE_BITS)) * 2;
}

// 0 if the file or rank is the stated one, or none is stated. It is branchless, since a branch here
// would often be mispredicted.
static inline int mismatch(int stated, int actual) {
    return (stated ^ actual) & -(stated >= 0);
}

// The one legal move that a cached word can mean. VC_NO_MOVE leaves the word to the full parser.
ALWAYS_INLINE vc_move san_cache_find(const struct san_cache *cache, const vc_game *game,
                                     uint64_t word) {
    const struct san_entry *entry = &cache->entries[san_cache_index(word)];
    entry += entry->word != word;
    vc_move *moves = entry->word == word ? vci_game_move_room(game) : NULL;
    if (UNLIKELY(!moves))
        return VC_NO_MOVE;
    int count = game->board->generate_to(game->position, entry->type, entry->to, moves);
    int fitting = 0;
    for (int i = 0; i < count; i++) {
        int file = rules_file(game->rules, move_from(moves[i]));
        int rank = rules_rank(game->rules, move_from(moves[i]));
        moves[fitting] = moves[i];
        fitting += !(mismatch(entry->from_file, file) | mismatch(entry->from_rank, rank) |
                     (entry->promotion ^ move_promotion(moves[i])));
    }
    return LIKELY(fitting == 1) ? moves[0] : VC_NO_MOVE;
}
