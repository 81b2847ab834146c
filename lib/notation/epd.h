// The operations of a line of EPD: `bm Nf3 e4; id "one";`.
#pragma once

#include <string.h>

#include "base/text.h"
#include "rules/placement.h"

enum { MAX_OPERATIONS = 256 };

struct operation {
    const char *opcode, *operands;
    size_t opcode_length, operands_length;
};

struct epd {
    struct operation operations[MAX_OPERATIONS];
    int count;
};

// It passes over the position, and does not check it.
vc_status vci_read_epd(const char *line, struct epd *epd, vc_error *error);

// Null if there is none.
const struct operation *vci_find_operation(const struct epd *epd, const char *opcode,
                                           size_t length);

// Returns whether they are one string, which it writes without its quotes and escapes.
bool vci_write_operands(const struct operation *operation, struct text *text);

// Writes the line and one more operation. It may already be in the text's buffer.
vc_status vci_add_operation(const char *line, const char *opcode, const char *operands,
                            bool is_string, struct text *text, vc_error *error);

// The first `;` that is in no string, or the end of the text. `is_unclosed`, which may be null,
// receives whether that came in a string.
const char *vci_operation_end(const char *text, bool *is_unclosed);

static inline const char *past_blanks(const char *text) {
    while (blank_length(text))
        text += blank_length(text);
    return text;
}

// As far as white space, or one of some characters.
static inline size_t word_length(const char *text, const char *stops) {
    size_t length = 0;
    while (text[length] && !blank_length(text + length) && !strchr(stops, text[length]))
        length++;
    return length;
}
