// Making an opening book of records.
#pragma once

#include "game/book.h"
#include "record/record.h"

// One move of one position. The same may be there again, until the tallies are merged.
struct book_tally {
    uint64_t key;
    uint64_t weight, times;
    uint32_t move;
};

struct vc_book_builder {
    vc_variant *variant;
    bool is_polyglot;
    int plies;
    struct book_tally *tallies;
    size_t count, capacity;
};

// Null if memory is out.
vc_book_builder *vci_book_builder_new(const vc_variant *variant, int plies);
void vci_book_builder_free(vc_book_builder *builder);

// The record's cursor moves.
vc_status vci_book_builder_add(vc_book_builder *builder, vc_record *record, vc_error *error);

vc_book *vci_book_builder_finish(vc_book_builder *builder, int least); // null if memory is out
