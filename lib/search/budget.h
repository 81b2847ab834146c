// How long to think, when the game has a clock.
#pragma once

#include "variantchess.h"

// In microseconds. 0 is no limit.
struct budget {
    int64_t target; // no new depth is started much past this
    int64_t most;
};

// `overhead` is in milliseconds, as the clock is.
struct budget vci_budget_for_clock(const vc_clock *clock, const vc_time_control *control,
                                   int64_t overhead);

// The target, stretched while the best move is in doubt and shrunk while it is plain.
// `effort` is the share of the nodes that went to that move, in hundredths.
int64_t vci_budget_adjust(int64_t target, int stable_depths, int effort, int score_drop);
