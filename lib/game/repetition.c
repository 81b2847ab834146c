#include "game/repetition.h"

#include "base/memory.h"
#include "mechanics/referee.h"

enum { LONGEST_SCAN = 128 }; // plies; looking further back is quicker by the index

// Brings the index up to the last ply. False if memory is out.
static bool update_index(const vc_game *game) {
    struct key_index *index = &game->scratch->keys;
    if (index->bucket_count < game->ply_count) {
        if (!vci_reserve(&game->variant->allocator, &index->buckets, &index->bucket_count,
                         2 * game->ply_count, sizeof *index->buckets))
            return false;
        memset(index->buckets, -1, index->bucket_count * sizeof *index->buckets);
        index->count = 0;
    }
    for (; index->count < game->ply_count; index->count++) {
        struct ply *ply = &game->plies[index->count];
        int32_t *bucket = key_bucket(index, ply->entry.key);
        ply->entry.same_bucket = *bucket;
        *bucket = (int32_t)index->count;
    }
    return true;
}

// The ply before which the position stood `times` occurrences ago, counting this one; or -1.
static int find_first_occurrence(const vc_game *game, int times) {
    const struct rules *rules = game->rules;
    uint64_t key = game->board->key(game->position);
    int count = (int)game->ply_count;
    // With drops, rebirth, flipping or pawns of a user's making, even progress can be undone.
    int oldest = (int)game->settled_ply;
    if (!rules->has_hands && !rules->traits.undoes_captures && !rules->traits.flips_pieces &&
        !rules->line)
        oldest = max_int(oldest, count - game->board->quiet_plies(game->position));
    bool is_indexed = count - oldest > LONGEST_SCAN && update_index(game);
    for (int ply = is_indexed ? *key_bucket(&game->scratch->keys, key) : count - 1; ply >= oldest;
         ply = is_indexed ? game->plies[ply].entry.same_bucket : ply - 1)
        if (game->plies[ply].entry.key == key && --times <= 1)
            return ply;
    return -1;
}

struct verdict vci_game_repetition(const vc_game *game, int times) {
    int first = find_first_occurrence(game, times);
    struct ply_log log = game_log(game);
    return first < 0 ? NO_VERDICT
                     : vci_judge_repetition(&game->variant->field, game->position, &log,
                                            first - (int)game->settled_ply);
}
