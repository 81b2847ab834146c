#pragma once

#include "eval/weights.h"

static const struct weights anarch_correction = {0};
