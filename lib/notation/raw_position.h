// A position as a person or a FEN gives it: rights are marks on squares, and may be of no use.
#pragma once

#include "board/layout.h"

struct raw_position {
    struct layout layout;        // its castling and en passant are set by vci_resolve_rights()
    uint8_t rights[MAX_SQUARES]; // vc_right flags, and RIGHT_BY_FILE
};

void vci_raw_position_clear(const struct rules *rules, struct raw_position *raw);

// Turns the marks that can be used into the layout's rights. The marks stay.
void vci_resolve_rights(const struct rules *rules, struct raw_position *raw);

// The rook that FEN's `K` or `Q` names, or VC_NO_SQUARE.
int vci_outermost_rook(const struct rules *rules, const uint8_t *pieces, int seat, enum wing wing,
                       bool is_shuffled);
