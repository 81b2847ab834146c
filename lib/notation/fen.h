// FEN and shogi's SFEN.
#pragma once

#include "base/text.h"
#include "notation/raw_position.h"

// Reads either into a position with its rights resolved, which need not be a valid one.
vc_status vci_read_fen(const struct rules *rules, const char *fen, struct raw_position *raw,
                       vc_error *error);

// In a game that is not shuffled, X-FEN's `K` and `Q` are read as the usual rooks. So a position
// that must be read back names any other by its file. Shredder-FEN names them all so.
enum fen_use { FEN_TO_SHOW, FEN_TO_KEEP, FEN_SHREDDER };

void vci_write_fen(const struct rules *rules, const struct layout *layout, enum fen_use purpose,
                   struct text *text);

// The same without the two counters at its end, and so without makruk's count.
void vci_write_epd(const struct rules *rules, const struct layout *layout, enum fen_use purpose,
                   struct text *text);

void vci_write_sfen(const struct rules *rules, const struct layout *layout, struct text *text);
