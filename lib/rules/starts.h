// The numbered starts of shuffled games.
#pragma once

#include "base/text.h"
#include "rules/rules.h"

// Sets `start_count` and `default_start`, or says why the start FEN cannot be shuffled.
vc_status vci_count_starts(struct rules *rules, vc_error *error);

// Writes the FEN of a start, from 0 to start_count - 1.
void vci_write_start(const struct rules *rules, int number, struct text *fen);

// The only start that a placement can be, or -1. The caller compares the rest of the position.
int vci_guess_start(const struct rules *rules, const uint8_t *pieces);
