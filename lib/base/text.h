// Writing into a buffer that may be too short, and character tests that ignore the locale.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/compiler.h"

struct text {
    char *buffer;
    size_t capacity;
    size_t length; // of all that was added, whether or not it fitted
};

static inline struct text text_over(char *buffer, size_t capacity) {
    return (struct text){buffer, buffer ? capacity : 0, 0};
}

static inline void text_add_char(struct text *text, char character) {
    if (text->length < text->capacity)
        text->buffer[text->length] = character;
    text->length++;
}

void vci_text_add(struct text *text, const char *string);
void vci_text_add_bytes(struct text *text, const char *bytes, size_t length);
void vci_text_add_number(struct text *text, int64_t number);

// Not for floating point, whose form depends on the locale.
PRINTF_LIKE(2, 3) void vci_text_format(struct text *text, const char *format, ...);
PRINTF_LIKE(2, 0) void vci_text_vformat(struct text *text, const char *format, va_list arguments);

// Ends the text with a zero, never in mid-character. Returns the whole length, or VC_ERROR_LIMIT.
int32_t vci_text_finish(struct text *text);

// The bytes in the UTF-8 character at `text`, or 0 if it is not valid. `available` is not 0.
size_t vci_utf8_length(const char *text, size_t available);

// Returns the number of digits at `text`. Their value stops growing once it is past 10^15.
size_t vci_read_digits(const char *text, size_t available, int64_t *number);

// The fewest changes of one letter that turn one text into the other, ignoring case.
int vci_edit_distance(const char *a, const char *b);

static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static inline bool is_lower(char character) {
    return character >= 'a' && character <= 'z';
}

static inline bool is_upper(char character) {
    return character >= 'A' && character <= 'Z';
}

static inline bool is_letter(char character) {
    return is_lower(character) || is_upper(character);
}

static inline bool is_space(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static inline char to_lower(char character) {
    return (char)(is_upper(character) ? character - 'A' + 'a' : character);
}

static inline char to_upper(char character) {
    return (char)(is_lower(character) ? character - 'a' + 'A' : character);
}
