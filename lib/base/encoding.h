// Turning files as people save them into UTF-8.
#pragma once

#include "base/text.h"

enum encoding {
    ENCODING_BYTES, // UTF-8, in which a byte that does not fit is taken as Windows-1252
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG,
};

// Judges by the first three bytes. `mark_length` receives the length of a byte-order mark, or 0.
enum encoding vci_detect_encoding(const char *bytes, size_t length, size_t *mark_length);

// Returns the bytes used. Unless `is_last`, a character that is cut short is left for later.
size_t vci_decode_utf16(enum encoding encoding, const char *bytes, size_t length, bool is_last,
                        struct text *text);

void vci_decode_bytes(const char *bytes, size_t length, struct text *text);

// All three, for a whole file.
void vci_decode_all(const char *bytes, size_t length, struct text *text);
