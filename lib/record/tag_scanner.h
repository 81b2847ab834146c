// Scanning a tag pair, `[Name "value"]`, also as mail programs and word processors leave it.
#pragma once

#include "record/span.h"
#include "record/token.h"

// Where the parts of `[Name "` are, as offsets in the source.
struct tag_opening {
    size_t name, name_length;
    size_t value;
};

// False if no tag opens at `offset`. Nothing is taken.
bool vci_find_tag_opening(struct source *source, size_t offset, struct tag_opening *opening);

bool vci_at_tag(struct source *source, size_t offset);

// Takes the tag that `token` names. On success `name` and `value` lie in the window.
vc_status vci_scan_tag(struct source *source, const struct token *token, struct span *name,
                       struct span *value, vc_error *error);

static inline bool is_tag_name_character(char character) {
    return is_letter(character) || is_digit(character) || character == '_' || character == '-' ||
           character == '+' || character == '#' || character == '=' || character == ':';
}
