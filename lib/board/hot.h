// For a source that is compiled once per board and CPU level: brings in that board's inline
// operations, and names this copy's symbols.
#pragma once

#if defined(BOARD_IS_GRID)
#include "board/grid/position.h"
#define PER_BOARD(name) PER_CPU(name##_grid)
#else
#include "board/bitboard/position.h"
#define PER_BOARD(name) PER_CPU(name##_bitboard)
#endif
