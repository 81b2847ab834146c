// The index of a position in the table of its material.
//
// An index is a number whose digits are the seat to move and each piece's place among the squares
// that it may stand on. Of the positions that the symmetries make of one, and of the orders of like
// pieces, the least index stands for all. One piece, the anchor, is the leading digit, so it needs
// only one square of each orbit: ten of the 64 in chess.
#pragma once

#include "base/bits.h"
#include "solve/symmetry.h"

struct indexing {
    struct material material;
    unsigned symmetries; // those that swap the seats serve to find the table, and take no room
    int board_size;
    int anchor; // a slot whose piece has no twin; or -1
    bool has_twins;
    size_t size; // every index is below this; SIZE_MAX if they are too many to count
    size_t strides[MAX_MEN];
    int counts[MAX_MEN]; // of each digit's values

    int16_t *digits;     // by symmetry, slot and square; -1 where the piece cannot be
    int16_t *squares;    // by slot and digit
    uint8_t *candidates; // by the anchor's square: the symmetries that give it a digit
};

bool vci_indexing_init(struct indexing *indexing, const struct rules *rules, const uint8_t *holes,
                       const struct material *material, unsigned symmetries,
                       const vc_allocator *allocator);
void vci_indexing_release(struct indexing *indexing, const vc_allocator *allocator);

// The digit of a square under a symmetry.
static inline int digit_of(const struct indexing *indexing, int symmetry, int slot, int square) {
    return indexing->digits[(symmetry * MAX_MEN + slot) * indexing->board_size + square];
}

static inline unsigned candidates_for(const struct indexing *indexing, const int16_t *squares) {
    return indexing->anchor < 0 ? indexing->symmetries & BOARD_SYMMETRIES
                                : indexing->candidates[squares[indexing->anchor]];
}

// Whether a piece may stand on a square.
static inline bool may_stand(const struct indexing *indexing, int slot, int square) {
    return slot == indexing->anchor ? indexing->candidates[square]
                                    : digit_of(indexing, 0, slot, square) >= 0;
}

// Without the seat to move, whose digit is worth half of `size`.
size_t vci_index_of_twins(const struct indexing *indexing, int symmetry, const int16_t *squares);

static inline size_t index_under(const struct indexing *indexing, int symmetry,
                                 const int16_t *squares) {
    if (indexing->has_twins)
        return vci_index_of_twins(indexing, symmetry, squares);
    size_t index = 0;
    for (int slot = 0; slot < indexing->material.count; slot++)
        index +=
            (size_t)digit_of(indexing, symmetry, slot, squares[slot]) * indexing->strides[slot];
    return index;
}

// Every piece may stand where it does.
static inline size_t index_of(const struct indexing *indexing, const int16_t *squares, int turn) {
    size_t least = SIZE_MAX;
    for (uint64_t rest = candidates_for(indexing, squares); rest;) {
        size_t index = index_under(indexing, pop_lowest_bit(&rest), squares);
        least = index < least ? index : least;
    }
    return least + (turn ? indexing->size / 2 : 0);
}

// The indices that one man gives as it moves among the others. Mostly they differ in one digit.
struct one_digit {
    const int16_t *digits; // by square
    size_t rest, stride;   // the stride is 0 if more than its own digit can change
};

static inline struct one_digit man_moving(const struct indexing *indexing, const struct men *men,
                                          int slot) {
    unsigned candidates = candidates_for(indexing, men->squares);
    if (slot == indexing->anchor || indexing->has_twins || has_several(candidates))
        return (struct one_digit){0};
    int symmetry = lowest_bit(candidates);
    const int16_t *digits = &indexing->digits[(symmetry * MAX_MEN + slot) * indexing->board_size];
    size_t stride = indexing->strides[slot];
    return (struct one_digit){digits,
                              index_of(indexing, men->squares, men->turn) -
                                  (size_t)digits[men->squares[slot]] * stride,
                              stride};
}

// The pieces may share a square, and the index need not be the least for them.
void vci_men_at(const struct indexing *indexing, size_t index, struct men *men);

bool vci_are_apart(const struct men *men);

// How many positions the least index of these men stands for.
int vci_orbit_size(const struct indexing *indexing, const struct men *men);
