// Splitting definition text into games and their settings. Nothing here knows a key.
#pragma once

#include <stdbool.h>

#include "variantchess.h"

enum { MAX_DEFINITION_BYTES = 1 << 22, MAX_DEFINED_GAMES = 4096, MAX_SETTING_BYTES = 1 << 14 };

struct setting {
    const char *key;
    const char *value; // null if the line has no `=`
    int line;
};

struct section {
    const char *name;
    const char *parent; // or null
    const struct setting *settings;
    int setting_count;
    int line;
};

// One text. It is a single block, for vci_release().
struct ini {
    const char *source; // as it was given, in UTF-8
    size_t source_length;
    struct section *sections;
    int section_count;
};

vc_status vci_ini_parse(const vc_allocator *allocator, const char *text, size_t length,
                        struct ini **ini, vc_error *error);

// Puts the line before a failure's message, and returns its status.
vc_status vci_blame_line(vc_error *error, vc_status status, int line);

// Compares names, ignoring case, spaces, hyphens and underscores. `b` ends at a comma too.
bool vci_same_name(const char *a, const char *b);
