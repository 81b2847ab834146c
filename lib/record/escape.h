// Keeping text as text in tag values and comments.
//
// PGN has no way to put a closing brace in a comment or a line break in a tag, so such characters
// are written as numeric references (`&#125;`), which every other reader passes through.
#pragma once

#include "base/text.h"
#include "record/span.h"

// `value` is a string, or a part of one.
void vci_escape_tag_value(struct span value, struct text *text);

// Writes the byte of `comment` that `at` points to. `opens_command` hides a `[` from the reader.
void vci_escape_comment_byte(const char *comment, const char *at, bool opens_command,
                             struct text *text);

// Both work in place, and return the new length.
size_t vci_unescape_tag_value(char *value, size_t length);
size_t vci_unescape_references(char *text, size_t length);
