// FEN and shogi's SFEN.
#pragma once

#include "base/text.h"
#include "notation/sketch.h"

// Reads either into a settled sketch, which need not be a valid position.
vc_status vci_read_fen(const struct rules *rules, const char *fen, struct sketch *sketch,
                       vc_error *error);

void vci_write_fen(const struct rules *rules, const struct layout *layout, struct text *text);
void vci_write_sfen(const struct rules *rules, const struct layout *layout, struct text *text);
