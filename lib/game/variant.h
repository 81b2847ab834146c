// A variant: rules, the board that plays them, and a count of the handles that share it.
#pragma once

#include "base/thread.h"
#include "board/board.h"

struct vc_variant {
    atomic_int references;
    vc_allocator allocator;
    struct rules *rules;
    struct playfield field;
    struct position *start; // the default start, so that a new game is a copy
    int start_move_number;
};

// Also proves that the variant's start is a valid position.
vc_status vci_variant_new(const vc_catalog *catalog, const char *name, vc_variant **variant,
                          vc_error *error);

vc_variant *vci_variant_retain(const vc_variant *variant);
void vci_variant_release(vc_variant *variant);
