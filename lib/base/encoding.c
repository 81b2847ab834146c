#include "base/encoding.h"

#include <string.h>

enum { REPLACEMENT = 0xfffd, HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00 };

static void add_code_point(struct text *text, uint32_t code) {
    static const uint8_t leads[] = {0x00, 0xc0, 0xe0, 0xf0};
    int trailing = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text_add_char(text, (char)(leads[trailing] | code >> 6 * trailing));
    while (trailing-- > 0)
        text_add_char(text, (char)(0x80 | (code >> 6 * trailing & 0x3f)));
}

enum encoding vci_detect_encoding(const char *bytes, size_t length, size_t *mark_length) {
    *mark_length = length >= 3 && !memcmp(bytes, "\xef\xbb\xbf", 3) ? 3 : 0;
    if (length < 2)
        return ENCODING_BYTES;
    if (!memcmp(bytes, "\xff\xfe", 2) || !memcmp(bytes, "\xfe\xff", 2)) {
        *mark_length = 2;
        return bytes[0] == '\xff' ? ENCODING_UTF16_LITTLE : ENCODING_UTF16_BIG;
    }
    if (!bytes[0] != !bytes[1])
        return bytes[0] ? ENCODING_UTF16_LITTLE : ENCODING_UTF16_BIG;
    return ENCODING_BYTES;
}

static uint32_t code_unit(enum encoding encoding, const char *bytes) {
    int high = encoding == ENCODING_UTF16_LITTLE;
    return (uint32_t)(uint8_t)bytes[high] << 8 | (uint8_t)bytes[!high];
}

size_t vci_decode_utf16(enum encoding encoding, const char *bytes, size_t length, bool is_last,
                        struct text *text) {
    size_t used = 0;
    for (; used + 2 <= length; used += 2) {
        uint32_t code = code_unit(encoding, bytes + used);
        if ((code & 0xfc00) == HIGH_SURROGATE) {
            if (used + 4 > length && !is_last)
                return used;
            uint32_t low = used + 4 <= length ? code_unit(encoding, bytes + used + 2) : 0;
            if ((low & 0xfc00) == LOW_SURROGATE) {
                code = 0x10000 + ((code - HIGH_SURROGATE) << 10) + (low - LOW_SURROGATE);
                used += 2;
            }
        }
        add_code_point(text, (code & ~0x7ffU) == HIGH_SURROGATE ? REPLACEMENT : code);
    }
    return is_last ? length : used;
}

// Windows-1252 is Latin-1, but for punctuation and a few letters in place of control characters.
static uint32_t windows_code_point(uint8_t byte) {
    static const uint16_t codes[32] = {
        0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178,
    };
    return byte >= 0x80 && byte < 0xa0 ? codes[byte - 0x80] : byte;
}

void vci_decode_bytes(const char *bytes, size_t length, struct text *text) {
    size_t start = 0;
    for (size_t i = 0; i < length;) {
        size_t width = (uint8_t)bytes[i] < 0x80 ? 1 : vci_utf8_length(bytes + i, length - i);
        if (width == 0) {
            vci_text_add_bytes(text, bytes + start, i - start);
            add_code_point(text, windows_code_point((uint8_t)bytes[i]));
            start = ++i;
        }
        i += width;
    }
    vci_text_add_bytes(text, bytes + start, length - start);
}

void vci_decode_all(const char *bytes, size_t length, struct text *text) {
    size_t mark;
    enum encoding encoding = vci_detect_encoding(bytes, length, &mark);
    if (encoding == ENCODING_BYTES)
        vci_decode_bytes(bytes + mark, length - mark, text);
    else
        vci_decode_utf16(encoding, bytes + mark, length - mark, true, text);
}
