// Random play. A seed gives the same moves on both boards.
#pragma once

#include "game/game.h"

// The game has a legal move.
vc_status vci_random_move(const vc_game *game, uint64_t *random, vc_move *move, vc_error *error);

// A random start and so many random moves, which leave the game open if any can. The caller frees
// `*game` if it is set, even after a failure.
vc_status vci_random_opening(const vc_variant *variant, int plies, uint64_t seed, vc_game **game,
                             vc_error *error);
