#pragma once

#include "eval/weights.h"

static const struct weights wide_correction = {0};
