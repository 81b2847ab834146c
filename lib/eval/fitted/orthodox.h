#pragma once

#include "eval/weights.h"

static const struct weights orthodox_correction = {0};
