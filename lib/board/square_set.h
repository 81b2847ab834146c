// Sets of squares, for any board.
#pragma once

#include "rules/rules.h"

// A set of squares is an array of words, in square order. Most boards need two at most.
enum { NARROW_WORDS = 2, WIDE_WORDS = (MAX_SQUARES + 63) / 64 };

static inline bool set_has(const uint64_t *set, int square) {
    return set[square >> 6] >> (square & 63) & 1;
}

static inline void set_insert(uint64_t *set, int square) {
    set[square >> 6] |= (uint64_t)1 << (square & 63);
}

static inline void set_remove(uint64_t *set, int square) {
    set[square >> 6] &= ~((uint64_t)1 << (square & 63));
}

// Both have room for NARROW_WORDS at least, which then take no loop.
static inline void set_subtract(uint64_t *restrict set, const uint64_t *restrict other, int words) {
    for (int word = 0; word < NARROW_WORDS; word++)
        set[word] &= ~other[word];
    for (int word = NARROW_WORDS; word < words; word++)
        set[word] &= ~other[word];
}

// X-rays: pieces that line up with a king without giving check.
struct xrays {
    int pins;
    int hoppers[2]; // with no piece between, and with two
};
