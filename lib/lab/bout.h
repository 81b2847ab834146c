// One game of a match.
#pragma once

#include "lab/match.h"

// Plays to the end, or until the match is stopped. `white` indexes `contestants`.
vc_status vci_play_bout(const vc_match *match, struct contestant contestants[2], int white,
                        vc_game *game, vc_error *error);
