// The numbers, endings and moves of a report as text, for its sentences, its page and its JSON.
#pragma once

#include "game/game.h"

struct phrase {
    char text[48];
};

// `zugzwang mate`; `unfinished` for VC_REASON_NONE.
struct phrase vci_ending_phrase(int reason);

// A number with so many decimals, whatever the locale.
struct phrase vci_decimal(double number, int decimals);

// Plays a sample game again, and gives each move in SAN. False if memory is out.
bool vci_replay_sample(const vc_game *sample,
                       void (*visit)(void *context, const vc_game *before, const char *san),
                       void *context);
