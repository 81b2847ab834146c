// The numbers that steer pruning and reductions. Each family of games may have its own, which
// tests/tune/margins.c fits and tests.
#pragma once

#include "rules/rules.h"

// Each with its usual value. Scores are in hundredths of a pawn, and reductions in PLY_FRACTIONS.
#define FOR_EACH_MARGIN(X)                                                                         \
    X(reverse_futility, 64) /* for each ply left */                                                \
    X(futility_base, 70)                                                                           \
    X(futility_per_ply, 85)                                                                        \
    X(delta, 140)            /* what a capture may gain besides the piece */                       \
    X(lazy, 150)             /* how far one move may change the evaluation, material aside */      \
    X(null_move_base, 150)   /* above beta */                                                      \
    X(null_move_per_ply, 20) /* less for each ply left */                                          \
    X(late_move_base, 8)     /* moves that are tried at any depth */                               \
    X(late_move_slope, 130)  /* hundredths of a move more, for the square of the plies left */     \
    X(history_pruning, 3000) /* for each ply left */                                               \
    X(noisy_see, 120)        /* likewise */                                                        \
    X(quiet_see, 22)         /* for the square of the plies left */                                \
    X(double_extension, 20)                                                                        \
    X(deeper_search, 60) /* above the best score, after a reduced search */                        \
    X(quiet_reduction, 1000)                                                                       \
    X(quiet_reduction_slope, 50) /* in hundredths */                                               \
    X(noisy_reduction, 200)                                                                        \
    X(noisy_reduction_slope, 30)                                                                   \
    X(cut_node_reduction, 1100)                                                                    \
    X(worsening_reduction, 600)                                                                    \
    X(history_bonus, 420)   /* for each ply left */                                                \
    X(hazard_penalty, 6000) /* as history counts; see hazards.h */

struct margins {
#define DECLARE(name, value) int name;
    FOR_EACH_MARGIN(DECLARE)
#undef DECLARE
};

struct margins vci_margins_for(const struct rules *rules);
