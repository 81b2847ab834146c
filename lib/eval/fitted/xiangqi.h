#pragma once

#include "eval/weights.h"

static const struct weights xiangqi_correction = {0};
