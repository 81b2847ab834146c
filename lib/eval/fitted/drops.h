// Not yet fitted.
#pragma once

#include "eval/correction.h"

// clang-format off
static const struct amendment drops_correction[] = {
    {0, 0},
};
// clang-format on
