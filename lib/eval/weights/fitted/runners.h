// Written by tests/tune, from 277872 positions of self-play in breakthrough.
#pragma once

#include "eval/weights/correction.h"

// clang-format off
static const struct weight_delta runners_correction[] = {
    [GENERAL(tempo)] = {-21, -30},
    [GENERAL(territory)] = {25, 35},
    [GENERAL(hanging_pawn)] = {-139, -198}, {-131, -187},
    [GENERAL(near_flag)] = {0, 0}, {174, 249}, {154, 220}, {-67, -96}, {-41, -59},
        {-32, -45},
    [GENERAL(far_flag)] = {61, 87},
    [GENERAL(open_road)] = {0, 0}, {0, 0}, {3390, 4843}, {0, 0}, {70, 99},
        {1256, 1794},
    [GENERAL(safe_steps)] = {-457, -653}, {-330, -472},
    [GENERAL(safe_runner)] = {0, 0}, {0, 0}, {-149, -213}, {-228, -326}, {-8, -12},
        {8, 12},
    [GENERAL(flag_guard)] = {-35, -51},
    [GENERAL(flag_gap)] = {-4, -6}, {54, 77},
    [OF(PAWN, value)] = {35, 50},
    [OF(PAWN, rank)] = {-27, -39}, {-9, -13}, {0, 0}, {-41, -59}, {-65, -93},
        {138, 197}, {113, 162},
    [OF(PAWN, file)] = {-29, -41}, {-27, -38}, {0, 0}, {26, 38}, {23, 33},
    [OF(PAWN, scope)] = {32, 46},
};
// clang-format on
