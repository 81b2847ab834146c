// Match statistics: score, Elo, and the sequential probability ratio test (SPRT).
#pragma once

#include "variantchess.h"

#define Z_95 1.959963984540054 // standard deviations, to either side of a 95% interval

// Points are player 0's, in halves: 0 to 2 from a game, 0 to 4 from a pair.
struct results {
    int32_t games[3];       // by points
    int32_t pairs[5];       // pentanomial: by points, of the openings played from both sides
    int32_t repeated_pairs; // those of `pairs` that were an earlier one again, move for move
};

// Fills in the counts of wins, draws and losses, and the score and Elo with their intervals.
void vci_results_report(const struct results *results, vc_match_report *report);

// The log-likelihood ratio (LLR) of player 0 leading by `high` Elo against `low`.
double vci_sprt_llr(const struct results *results, double low, double high);

// 1 or -1 once the LLR crosses a bound, with alpha and beta at 5%; else 0.
int vci_sprt_verdict(double log_likelihood);
