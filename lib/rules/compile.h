// What the stages of turning a draft into rules share.
#pragma once

#include "base/error.h"
#include "rules/draft.h"
#include "rules/mechanic.h"
#include "rules/piece.h"

struct compiler {
    const struct draft *draft;
    struct rules *rules;
    vc_error *error;
    uint8_t start[MAX_SQUARES]; // the default start's pieces

    // Of the mechanic that is being compiled.
    struct use use;
    int first_key;

    int use_count;
    int slot_bits; // claimed so far
};

static inline int setting(const struct compiler *compiler, int key) {
    return draft_number(compiler->draft, key);
}

// Of two limits, where 0 is none.
static inline int lower_limit(int one, int other) {
    return one && other ? min_int(one, other) : one + other;
}

// Fails, naming the key and the line that set it.
#define refuse_key(compiler, key, status, ...)                                                     \
    vci_blame_key(compiler, key, vci_fail((compiler)->error, status, __VA_ARGS__))

vc_status vci_blame_key(const struct compiler *compiler, int key, vc_status status);

// The types of the kinds that a key names.
type_set vci_compile_types(const struct compiler *compiler, int key, int seat);

// The types of one kind_id.
type_set vci_types_of_kind(const struct rules *rules, int kind);

// Reads a seat's region. With four seats, White's is turned to face each of them.
vc_status vci_compile_region(const struct compiler *compiler, const struct entry entries[2],
                             int seat, const char *const defaults[2], struct region *region);

// The rank of a square as a seat counts them, from 0.
int vci_seat_rank(const struct rules *rules, int seat, int file, int rank);

// The ranks from `first` to before `end`, as a seat counts them.
struct region vci_seat_ranks(const struct rules *rules, int seat, int first, int end);

// Whether no mobility region confines a type.
bool vci_goes_everywhere(const struct rules *rules, int type);

// Shows a region to hosts, unless it is empty.
void vci_name_region(struct rules *rules, const char *name, int seat, const struct region *squares);

// For a mechanic's `compile`.

// Adds the mechanic to the game, which then asks of its board what the mechanic declares.
vc_status vci_use_mechanic(struct compiler *compiler);

// The same with another need.
vc_status vci_use_mechanic_with(struct compiler *compiler, enum need need);

// For a rule that changes what a move does or a piece attacks, which the board's own test for check
// cannot foresee. It leaves the king to royal.c, and then adds the mechanic.
vc_status vci_use_mechanic_by_trial(struct compiler *compiler);

// Lets a FEN put a piece wherever the other side's could stand.
void vci_let_pieces_change_sides(struct rules *rules);

// Gives the mechanic some bits of every position, at most 31.
struct slot vci_claim_slot(struct compiler *compiler, int bits);

// Fails, naming one of the mechanic's own keys by its index.
#define refuse_own_key(compiler, index, status, ...)                                               \
    refuse_key(compiler, (compiler)->first_key + (index), status, __VA_ARGS__)

// Takes the kings from the board's care, and makes them royal pieces.
void vci_make_kings_royal(struct rules *rules);

// The room that every mechanic's settings take together.
size_t vci_settings_size(void);

// The stages, in order.
vc_status vci_compile_pieces(struct compiler *compiler);
vc_status vci_compile_zones(struct compiler *compiler);
vc_status vci_compile_castling(struct compiler *compiler);
vc_status vci_compile_mechanics(struct compiler *compiler);
vc_status vci_compile_endings(struct compiler *compiler);
void vci_compile_material(struct compiler *compiler); // the last part of that
