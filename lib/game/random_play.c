#include "game/random_play.h"

#include "base/error.h"
#include "base/random.h"
#include "game/outcome.h"

enum { OPENING_RETRIES = 100 };

// The boards list moves in different orders, so the choice goes by the moves themselves.
vc_status vci_random_move(const vc_game *game, uint64_t *random, vc_move *move, vc_error *error) {
    const vc_move *moves;
    int count = vci_game_list_moves(game, &moves);
    if (count < 0)
        return vci_fail_memory(error);
    uint64_t salt = random_next(random);
    *move = moves[0];
    for (int i = 1; i < count; i++)
        if (mix_bits(moves[i] ^ salt) < mix_bits(*move ^ salt))
            *move = moves[i];
    return VC_OK;
}

vc_status vci_random_opening(const vc_variant *variant, int plies, uint64_t seed, vc_game **game,
                             vc_error *error) {
    int start = random_below(&seed, variant->rules->start_count);
    vc_status status = vci_game_from_start(variant, start, game, error);
    if (status != VC_OK || vci_game_outcome(*game).reason != VC_REASON_NONE)
        return status;
    for (int retries = 0;
         status == VC_OK && retries < OPENING_RETRIES && (int)(*game)->ply_count < plies;) {
        vc_move move;
        status = vci_random_move(*game, &seed, &move, error);
        if (status == VC_OK)
            status = vci_game_push(*game, move, error);
        if (status == VC_OK && vci_game_outcome(*game).reason != VC_REASON_NONE) {
            vci_game_pop(*game);
            retries++;
        }
    }
    return status;
}
