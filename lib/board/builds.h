// Choosing among the copies of a table that is compiled once per board and CPU level.
#pragma once

#include "board/board.h"

#define DECLARE_BUILDS(type, name)                                                                 \
    extern const type name##_bitboard_portable, name##_bitboard_avx2, name##_grid_portable,        \
        name##_grid_avx2

#define BUILD_AT(name, field, cpu)                                                                 \
    ((field)->kind == BOARD_GRID ? &name##_grid_##cpu : &name##_bitboard_##cpu)

#if VC_HAVE_AVX2
#define BUILD_FOR(name, field)                                                                     \
    ((field)->cpu == CPU_AVX2 ? BUILD_AT(name, field, avx2) : BUILD_AT(name, field, portable))
#else
#define BUILD_FOR(name, field) BUILD_AT(name, field, portable)
#endif
