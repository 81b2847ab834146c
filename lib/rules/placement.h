// The letters of pieces, and FEN's first field. Starts need them, so they sit below notation.
#pragma once

#include "base/text.h"
#include "rules/piece.h"

// The bytes of a space that is not ASCII's, or of a byte-order mark; or 0. Pasted text has them.
size_t vci_pasted_space_length(const char *text);

// The bytes of the white space at `text`, or 0.
static inline size_t blank_length(const char *text) {
    return (unsigned char)*text > 0x7f ? vci_pasted_space_length(text) : is_space(*text);
}

// The type with a capital letter, or with that letter after a `+`; or 0.
int vci_type_of_letter(const struct rules *rules, char letter, bool is_promoted);

// Reads `N`, `+p`, `Q~` or `sK`. Returns the bytes used, or 0.
size_t vci_read_piece(const struct rules *rules, const char *text, int *piece);
void vci_write_piece(const struct rules *rules, int piece, struct text *text);

// Fills every square, and moves `cursor` past the last rank, or to the fault.
vc_status vci_read_placement(const struct rules *rules, const char **cursor, uint8_t *pieces,
                             vc_error *error);
void vci_write_placement(const struct rules *rules, const uint8_t *pieces, struct text *text);
