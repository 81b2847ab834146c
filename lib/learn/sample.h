// A position as the trainer needs it.
#pragma once

#include <stddef.h>
#include <stdint.h>

struct sample {
    float target;      // the expected result for the seat to move, from 0 to 1
    float wide_target; // the search's score, on the curve of WIDE_SCORE_SCALE
    int16_t classical; // the evaluation that a network corrects; 0 where it is not needed
    uint16_t count;    // of the features that are on for each seat
    uint32_t output_bucket;
    uint32_t features[]; // interleaved by seat, from the one to move
};

// Samples lie one after another in arrays of 32-bit words.
static inline size_t words_for(int64_t samples, int64_t features, int seats) {
    return (size_t)samples * (sizeof(struct sample) / sizeof(uint32_t)) +
           (size_t)(features * seats);
}

static inline const struct sample *sample_after(const struct sample *sample, int seats) {
    return (const struct sample *)(sample->features + (ptrdiff_t)sample->count * seats);
}
