#include "base/text.h"

#include <stdio.h>
#include <string.h>

#include "variantchess.h"

static size_t room_in(const struct text *text) {
    return text->length < text->capacity ? text->capacity - text->length : 0;
}

void vci_text_add(struct text *text, const char *string) {
    vci_text_add_bytes(text, string, strlen(string));
}

void vci_text_add_bytes(struct text *text, const char *bytes, size_t length) {
    size_t room = room_in(text);
    if (room && length)
        memcpy(text->buffer + text->length, bytes, length < room ? length : room);
    text->length += length;
}

void vci_text_add_number(struct text *text, int64_t number) {
    char digits[20];
    size_t start = sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do {
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (number < 0)
        text_add_char(text, '-');
    while (start < sizeof digits)
        text_add_char(text, digits[start++]);
}

void vci_text_format(struct text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vci_text_vformat(text, format, arguments);
    va_end(arguments);
}

void vci_text_vformat(struct text *text, const char *format, va_list arguments) {
    size_t room = room_in(text);
    int length = vsnprintf(room ? text->buffer + text->length : NULL, room, format, arguments);
    text->length += length > 0 ? (size_t)length : 0;
}

// The length that is left once a character cut short at the end is dropped.
static size_t whole_characters(const char *bytes, size_t length) {
    size_t start = length;
    while (start > 0 && ((unsigned char)bytes[start - 1] & 0xc0) == 0x80)
        start--;
    bool is_cut = start > 0 && !vci_utf8_length(bytes + start - 1, length - start + 1);
    return is_cut ? start - 1 : length;
}

int32_t vci_text_finish(struct text *text) {
    if (text->length < text->capacity)
        text->buffer[text->length] = '\0';
    else if (text->capacity)
        text->buffer[whole_characters(text->buffer, text->capacity - 1)] = '\0';
    return text->length < INT32_MAX ? (int32_t)text->length : VC_ERROR_LIMIT;
}

size_t vci_utf8_length(const char *text, size_t available) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80)
        return 1;
    size_t length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4 || length > available)
        return 0;
    uint32_t code = bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    bool is_surrogate = code >= 0xd800 && code < 0xe000;
    return code >= smallest[length] && code <= 0x10ffff && !is_surrogate ? length : 0;
}

size_t vci_read_digits(const char *text, size_t available, int64_t *number) {
    size_t count = 0;
    for (*number = 0; count < available && is_digit(text[count]); count++)
        if (*number <= INT64_C(1000000000000000))
            *number = *number * 10 + (text[count] - '0');
    return count;
}

int vci_edit_distance(const char *a, const char *b) {
    enum { LONGEST = 64 };
    if (strlen(a) >= LONGEST || strlen(b) >= LONGEST)
        return LONGEST;
    int length = (int)strlen(b);
    int row[LONGEST] = {0};
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (; *a; a++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int replaced = diagonal + (to_lower(*a) != to_lower(b[j - 1]));
            diagonal = row[j];
            row[j] = min_int(replaced, min_int(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}
