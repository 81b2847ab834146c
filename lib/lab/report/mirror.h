// A game as it would be with the colours swapped. A searcher tries moves in the order of their
// squares, which at a few hundred positions a move favours one colour by some points. So in half of
// the games the players look at the mirror, while the game itself is refereed as it is.
#pragma once

#include "game/game.h"

// A symmetry of the rules that swaps the seats; or 0 if they have none.
int vci_mirror_symmetry(const vc_variant *variant);

// For a game at its start.
vc_status vci_mirror_new(const vc_game *game, int symmetry, vc_game **mirror, vc_error *error);

// Finds the game's move that leads to the image of the mirror's position, which is one move ahead.
// It is VC_NO_MOVE if a mechanic has treated the two differently.
vc_status vci_mirror_move(const vc_game *game, int symmetry, const vc_game *mirror, vc_move *move,
                          vc_error *error);
