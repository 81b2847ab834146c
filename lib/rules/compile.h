// What the stages of turning a draft into rules share.
#pragma once

#include "base/error.h"
#include "rules/draft.h"
#include "rules/piece.h"

struct compiler {
    const struct draft *draft;
    struct rules *rules;
    vc_error *error;
    int kinds[TYPE_SLOTS]; // how each type moves: for "+P", the gold's
    struct region promotion[MAX_SEATS];
    uint8_t start[MAX_SQUARES]; // the default start's pieces
};

static inline int setting(const struct compiler *compiler, enum key_id key) {
    return draft_number(compiler->draft, key);
}

// Fails, naming the key and the line that set it.
#define refuse_key(compiler, key, status, ...)                                                     \
    vci_blame_key(compiler, key, vci_fail((compiler)->error, status, __VA_ARGS__))

vc_status vci_blame_key(const struct compiler *compiler, enum key_id key, vc_status status);

// The types of the kinds that a key names.
type_set vci_compile_types(const struct compiler *compiler, enum key_id key, int seat);

// Reads a seat's region. With four seats, White's is turned to face each of them.
vc_status vci_compile_region(const struct compiler *compiler, const struct entry entries[2],
                             int seat, const char *const defaults[2], struct region *region);

// The rank of a square as a seat counts them, from 0.
int vci_seat_rank(const struct rules *rules, int seat, int file, int rank);

// The stages, in order.
vc_status vci_compile_pieces(struct compiler *compiler);
vc_status vci_compile_zones(struct compiler *compiler);
vc_status vci_compile_castling(struct compiler *compiler);
vc_status vci_compile_endings(struct compiler *compiler);
