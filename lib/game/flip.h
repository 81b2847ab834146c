// Turning a position over.
#pragma once

#include "notation/raw_position.h"

// Applies a sum of vc_flip values, unless the board or the seats do not allow them.
vc_status vci_flip_position(const struct rules *rules, struct raw_position *raw, int flips,
                            vc_error *error);
