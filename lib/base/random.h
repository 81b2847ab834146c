// Seeded random numbers (SplitMix64), the same on every platform.
#pragma once

#include <stdint.h>

// A bijection that spreads each input bit over the word. Position keys depend on it.
static inline uint64_t mix_bits(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static inline uint64_t random_next(uint64_t *state) {
    *state += 0x9e3779b97f4a7c15U;
    return mix_bits(*state);
}

// From 0 to `bound` - 1. The bias is under 2^-32.
static inline int random_below(uint64_t *state, int bound) {
    return (int)(random_next(state) % (uint64_t)bound);
}
