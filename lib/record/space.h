// White space, and what else ends a word of PGN.
#pragma once

#include "record/source.h"
#include "rules/placement.h"

enum byte_class {
    BYTE_WORD,
    BYTE_SPACE,
    BYTE_BREAK, // ends a word, and means something itself
    BYTE_WIDE,  // starts a character that may be a space, a dash or an ellipsis
};

extern const uint8_t vci_byte_classes[256];

static inline enum byte_class class_of(char byte) {
    return (enum byte_class)vci_byte_classes[(unsigned char)byte];
}

static inline size_t space_length(struct source *source, size_t offset) {
    enum byte_class class = class_of(source_peek(source, offset));
    return class == BYTE_WIDE ? vci_pasted_space_length(source->at + offset) : class == BYTE_SPACE;
}

// The offset of what follows the spaces at `offset`, on the same line. It looks no further than a
// word could reach, so that the window stays small.
size_t vci_past_spaces(struct source *source, size_t offset);
