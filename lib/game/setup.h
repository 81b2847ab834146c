// A position being composed, and what keeps it from being a valid one.
#pragma once

#include "board/board.h"
#include "notation/raw_position.h"

struct vc_setup {
    vc_variant *variant;
    struct position *position; // room to test for checks
    struct raw_position raw;   // with its rights resolved
};

// Returns the number of faults, and writes as many as fit. With none, `position` holds the layout.
int vci_load_layout(const struct playfield *field, const struct layout *layout,
                    struct position *position, vc_error *faults, int capacity);

// Reads and validates a FEN.
vc_status vci_load_fen(const struct playfield *field, const char *fen, struct position *position,
                       int *move_number, vc_error *error);
