// Reading UTF-8 text, such as Chinese and Japanese, a character or a word at a time.
#pragma once

#include <string.h>

#include "base/text.h"

// What is left to read.
struct cursor {
    const char *at, *end;
};

static inline struct cursor cursor_over(const char *text) {
    return (struct cursor){text, text + strlen(text)};
}

static inline size_t cursor_length(const struct cursor *cursor) {
    return (size_t)(cursor->end - cursor->at);
}

static inline bool cursor_is_done(const struct cursor *cursor) {
    return cursor->at == cursor->end;
}

// Takes `word` if it comes next.
bool vci_take(struct cursor *cursor, const char *word);

static inline bool cursor_starts_with(struct cursor cursor, const char *word) {
    return vci_take(&cursor, word);
}

// Takes the next character if it is among `characters`. Returns its place there, or -1.
int vci_take_one_of(struct cursor *cursor, const char *characters);

// Takes `7`, `７` or `七`. Returns its value, or 0 if no numeral from 1 to 9 comes next.
int vci_take_numeral(struct cursor *cursor);

// Takes a number in digits, narrow or full-width. Returns -1 if there is none; it stops growing
// past 10^15.
int64_t vci_take_number(struct cursor *cursor);

// Both take white space, full-width and non-breaking spaces too: the second also from the end.
void vci_take_spaces(struct cursor *cursor);
void vci_trim_spaces(struct cursor *cursor);

// The bytes of a dash or a minus sign, which word processors make of a hyphen; or 0. The text has
// a zero at its end, or three bytes.
static inline size_t dash_length(const char *text) {
    const unsigned char *at = (const unsigned char *)text;
    bool is_dash = at[0] == 0xe2 && ((at[1] == 0x80 && at[2] >= 0x90 && at[2] <= 0x94) ||
                                     (at[1] == 0x88 && at[2] == 0x92));
    return is_dash ? 3 : 0;
}

// Writes the character at a place, from 0, among `characters`.
void vci_write_one_of(const char *characters, int place, struct text *text);

#define FULL_WIDTH_DIGITS "０１２３４５６７８９"
#define HAN_NUMERALS "〇一二三四五六七八九"
