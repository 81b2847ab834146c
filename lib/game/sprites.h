// Where to draw each piece while a move is under way.
#pragma once

#include "game/game.h"

// As vc_game_sprites(), for a legal move or VC_NO_MOVE, but with pieces as the board numbers them.
int vci_list_sprites(const vc_game *game, vc_move move, float progress, vc_sprite *sprites,
                     int capacity);
