// The variants that a file's games name. Each is built once, not once a game.
#pragma once

#include "record/record.h"
#include "rules/catalog.h"

enum { SHELF_SIZE = 16 };

struct shelf {
    vc_catalog catalog;
    vc_variant *usual; // the host's, for games with no Variant tag; or null for chess
    struct shelved {
        char name[MAX_NAME]; // as a file spelt it
        vc_variant *variant;
    } items[SHELF_SIZE];
    int oldest;
};

void vci_shelf_release(struct shelf *shelf);

// A null name asks for the variant of games with no tag. It is lent until the next call.
vc_status vci_shelf_find(struct shelf *shelf, const char *name, const vc_variant **variant,
                         vc_error *error);

// Gives a record the variant that its tags call for, and a Variant tag if it needs one.
vc_status vci_shelf_equip(struct shelf *shelf, vc_record *record, vc_error *error);
