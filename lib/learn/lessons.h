// The calm positions of shards, each with the result to expect of it, in the form that training
// reads fastest.
#pragma once

#include "eval/inputs.h"
#include "game/variant.h"
#include "learn/target.h"

struct lesson_piece {
    int16_t square;
    uint8_t piece;
    uint8_t count; // more than one only in a hand
};

struct lesson {
    float target;       // for the seat to move, from 0 to 1
    int16_t evaluation; // the hand-written one
    uint16_t piece_count;
    uint8_t turn;
    uint8_t left_kings; // a bit for each seat whose king is in its left half
    struct lesson_piece pieces[];
};

// Where some lessons begin among the words.
struct syllabus {
    size_t *starts;
    size_t count, capacity;
};

struct lessons {
    uint32_t *words;
    size_t word_count, word_capacity;
    struct syllabus taught, held_out;
};

static inline const struct lesson *lesson_at(const struct lessons *lessons, size_t start) {
    return (const struct lesson *)(lessons->words + start);
}

// Adds all of a shard's lessons, or none.
vc_status vci_lessons_add(struct lessons *lessons, const vc_variant *variant,
                          const unsigned char *bytes, size_t length, vc_error *error);

void vci_lessons_release(struct lessons *lessons, const vc_allocator *allocator);
