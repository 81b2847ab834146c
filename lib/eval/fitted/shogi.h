#pragma once

#include "eval/weights.h"

static const struct weights shogi_correction = {0};
