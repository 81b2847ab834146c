// Betza notation, as Fairy-Stockfish reads it, with any leap as `(3,4)` and ranges to 41.
#pragma once

#include "rules/rules.h"

// Adds the steps that the notation describes. A step marked `i` needs ZONE_PAWN_HOME.
vc_status vci_betza_read(const char *notation, struct piece_type *type, vc_error *error);
