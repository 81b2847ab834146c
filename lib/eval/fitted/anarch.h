// Not yet fitted.
#pragma once

#include "eval/correction.h"

// clang-format off
static const struct amendment anarch_correction[] = {
    {0, 0},
};
// clang-format on
