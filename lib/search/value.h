// The scores of the search: hundredths of a pawn, or a win or loss so many plies from the root.
#pragma once

#include <stdbool.h>

#include "rules/rules.h"

enum {
    MAX_PLY = 128,
    MAX_DEPTH = 100,
    SCORE_WIN = 32000,                        // at the root
    SCORE_DECISIVE = SCORE_WIN - 4 * MAX_PLY, // the table can join lines longer than MAX_PLY
    SCORE_INFINITE = SCORE_WIN + 1,
    SCORE_NONE = -SCORE_INFINITE - 1,
};

static inline bool is_decisive(int score) {
    return score >= SCORE_DECISIVE || score <= -SCORE_DECISIVE;
}

static inline int score_of_value(enum value value, int ply) {
    return (int)value * (SCORE_WIN - ply);
}

// A score as it is seen from so many plies further down the line.
static inline int score_after_plies(int score, int plies) {
    return !is_decisive(score) ? score : score > 0 ? score + plies : score - plies;
}
