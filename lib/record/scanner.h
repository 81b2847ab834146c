// Cutting PGN text into tokens. Nothing here knows a game's rules.
#pragma once

#include "record/bounds.h"
#include "record/span.h"
#include "record/token.h"

// Skips white space and `%` lines, but stops after `most` line ends. Returns their number, up to 2.
int vci_scan_space(struct source *source, int most);

void vci_scan_token(struct source *source, struct token *token, vc_error *error);

// Adds to a word that has just been scanned a comma and the square after it, as in `e4,d5`.
void vci_scan_past_comma(struct source *source, struct token *token);

// Takes WXF's `12.3`, a soldier's move, of which `12.` has just been scanned as a number.
void vci_scan_soldier_move(struct source *source, struct token *token);

// The next word on this line, from `*offset`, which moves past it. Nothing is taken. A move number
// with its dots is a word of its own.
struct span vci_peek_word(struct source *source, size_t *offset);

// The word that has just been scanned, or the one after that number; otherwise an empty span.
// Nothing is taken, and the token stays valid.
struct span vci_peek_move(struct source *source, struct token *token);

// A vc_result in any of its spellings, or -1.
int vci_read_result(const char *text, size_t length);

// Passes the words that come next and can only be TOKEN_WORD, for a reader that needs no more than
// their number.
int vci_skip_plain_words(struct source *source);
