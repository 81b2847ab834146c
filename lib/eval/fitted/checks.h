#pragma once

#include "eval/weights.h"

static const struct weights checks_correction = {0};
