#include "record/space.h"

#include "record/bounds.h"

// Commas, and DOS's end-of-file mark, count as spaces.
const uint8_t vci_byte_classes[256] = {
    [' '] = BYTE_SPACE, ['\t'] = BYTE_SPACE, ['\v'] = BYTE_SPACE, ['\f'] = BYTE_SPACE,
    [','] = BYTE_SPACE, [0x1a] = BYTE_SPACE, ['\0'] = BYTE_BREAK, ['\n'] = BYTE_BREAK,
    ['{'] = BYTE_BREAK, ['}'] = BYTE_BREAK,  ['('] = BYTE_BREAK,  [')'] = BYTE_BREAK,
    ['['] = BYTE_BREAK, [';'] = BYTE_BREAK,  ['$'] = BYTE_BREAK,  [0xc2] = BYTE_WIDE,
    [0xe2] = BYTE_WIDE, [0xe3] = BYTE_WIDE,  [0xef] = BYTE_WIDE,
};

size_t vci_past_spaces(struct source *source, size_t offset) {
    size_t limit = offset + MAX_WORD;
    for (size_t width; offset < limit && (width = space_length(source, offset));)
        offset += width;
    return offset;
}
