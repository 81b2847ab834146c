// One game of a match.
#pragma once

#include "lab/match.h"

// A random start and random moves, which leave the game open if any can.
vc_status vci_random_opening(const vc_match *match, uint64_t seed, vc_game **game, vc_error *error);

// Plays to the end, or until the match is stopped. `white` indexes `contestants`.
vc_status vci_play_bout(const vc_match *match, struct contestant contestants[2], int white,
                        vc_game *game, vc_error *error);
