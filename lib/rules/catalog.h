// The games on offer, built in and defined, and turning one of them into rules.
#pragma once

#include "base/text.h"
#include "rules/rules.h"

struct definitions;

struct vc_catalog {
    vc_allocator allocator;
    bool portable;
    bool grid;
    struct definitions *definitions; // the host's; null while there are none
};

// A catalog of the built-in games. It needs no releasing until something is defined in it.
vc_status vci_catalog_init(vc_catalog *catalog, const vc_allocator *allocator, vc_error *error);

// An independent copy. A null `source` gives the built-in games, with malloc.
vc_status vci_catalog_copy(vc_catalog *catalog, const vc_catalog *source, vc_error *error);

void vci_catalog_release(vc_catalog *catalog);

vc_status vci_catalog_define(vc_catalog *catalog, const char *text, size_t length, vc_error *error);

// Built-in games come first. One that is shadowed is left out.
int vci_catalog_count(const vc_catalog *catalog);
const char *vci_catalog_name(const vc_catalog *catalog, int index);
int vci_catalog_line(const vc_catalog *catalog, int index);

// The rules of a game, found by name, title or alias. They are one block, with their texts, for
// vci_release().
vc_status vci_catalog_rules(const vc_catalog *catalog, const char *name, struct rules **rules,
                            vc_error *error);

// Writes the FEN of a start, from 0 to rules->start_count - 1.
void vci_rules_write_start(const struct rules *rules, int number, struct text *fen);

// The only start that a FEN, as we write it, can be; or -1. The caller compares the two.
int vci_rules_guess_start(const struct rules *rules, const char *fen);
