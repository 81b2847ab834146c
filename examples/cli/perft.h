// Counting move paths, for the `perft` command and for UCI's `go perft`.
#pragma once

#include "variantchess.h"

enum { MAX_PERFT_DEPTH = 64 };

// Prints the count after each legal move, and returns their sum. `depth` is at least 1.
uint64_t print_divided_perft(vc_game *game, int32_t depth, int32_t notation);
