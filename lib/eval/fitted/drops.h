#pragma once

#include "eval/weights.h"

static const struct weights drops_correction = {0};
