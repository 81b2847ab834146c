#pragma once

#include "eval/weights.h"

static const struct weights hill_correction = {0};
