// Cutting PGN text into tokens. Nothing here knows a game's rules.
#pragma once

#include "record/bounds.h"
#include "record/escape.h"
#include "record/source.h"

enum token_kind {
    TOKEN_END,
    TOKEN_WORD,    // a move, or a sign such as `+-`
    TOKEN_NUMBER,  // a move number
    TOKEN_NAG,     // `$14`
    TOKEN_RESULT,  // `number` is a vc_result
    TOKEN_COMMENT, // without its braces or semicolon
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_TAG,   // its name; it stays in the source until vci_scan_tag_value()
    TOKEN_FAULT, // the error says what is wrong, and scanning can go on
};

// Its text lies in the source's window, until the source is next used, and may be written over.
struct token {
    enum token_kind kind;
    char *text;
    size_t length;
    int64_t number;
    int dots;      // after a move number
    int line_ends; // since the last token, counted up to 2
    struct place place;
};

// Skips white space and `%` lines, but stops after `most` line ends. Returns their number, up to 2.
int vci_scan_space(struct source *source, int most);

void vci_scan_token(struct source *source, struct token *token, vc_error *error);

// Takes the tag that `token` names. On success `name` and `value` lie in the window.
vc_status vci_scan_tag_value(struct source *source, const struct token *token, struct span *name,
                             struct span *value, vc_error *error);

// Whether `[Name "` comes next.
bool vci_at_tag(struct source *source);

// The next word on this line, from `*offset`, which moves past it. Nothing is taken. A move number
// with its dots is a word of its own.
struct span vci_peek_word(struct source *source, size_t *offset);

// A vc_result in any of its spellings, or -1.
int vci_read_result(const char *text, size_t length);

static inline bool is_tag_name_character(char character) {
    return is_letter(character) || is_digit(character) || character == '_' || character == '-' ||
           character == '+' || character == '#' || character == '=' || character == ':';
}
