// Counting a match's results, and what they say about the players.
#pragma once

#include "variantchess.h"

// Points are player 0's, in halves: 0 to 2 from a game, 0 to 4 from a pair.
struct tally {
    int32_t games[3]; // by points
    int32_t pairs[5]; // likewise, of the openings that have been played from both sides
};

// Fills in the counts of wins, draws and losses, and the score and Elo with their intervals.
void vci_tally_report(const struct tally *tally, vc_match_report *report);

// How much likelier the pairs are if player 0 leads by `high` Elo than by `low`, as a logarithm.
double vci_tally_log_likelihood(const struct tally *tally, double low, double high);

// 1 or -1 once that ratio decides, with each error at 5%; else 0.
int vci_sequential_verdict(double log_likelihood);
