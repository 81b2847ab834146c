// How often a position has come, and who is to blame.
#pragma once

#include "game/game.h"

// The verdict if the position stands for the `times`th time or more; else VC_REASON_NONE.
struct verdict vci_game_repetition(const vc_game *game, int times);
