// Each board walks the tree in its own perft.c, with the generator that games and the search use.
#pragma once

#include "board/hot.h"

bool PER_BOARD(vci_perft)(struct position *position, int depth, const vc_allocator *allocator,
                          uint64_t *count);
