// Parts of a text, named without copying them.
#pragma once

#include <string.h>

#include "base/text.h"

// Some bytes of a text, with no zero at their end.
struct span {
    const char *text;
    size_t length;
};

static inline struct span span_of(const char *text) {
    return (struct span){text, strlen(text)};
}

static inline bool span_is(struct span span, const char *text) {
    return strlen(text) == span.length && !memcmp(span.text, text, span.length);
}

// The length of `prefix` if `text` starts with it; or 0.
static inline size_t prefix_length(const char *text, const char *prefix) {
    size_t length = strlen(prefix);
    return strncmp(text, prefix, length) ? 0 : length;
}

struct span vci_trim(struct span span);
