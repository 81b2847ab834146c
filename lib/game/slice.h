// A part of a game's history, as a game of its own.
#pragma once

#include "game/game.h"

// As vc_game_slice(), for plies that are in range.
vc_status vci_game_slice(const vc_game *game, int first, int last, vc_game **slice,
                         vc_error *error);
