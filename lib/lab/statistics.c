#include "lab/statistics.h"

#include <math.h>

#include "base/compiler.h"

// The largest variance of a score between 0 and 1. It is added as a prior, so that a few equal
// results do not give a variance of zero.
#define WIDEST_VARIANCE 0.25

// The two games of a pair share an opening, so it is pairs that are independent.
struct sample {
    double count, mean, squares; // squared distances from the mean
    double distinct_share;
};

static struct sample sample_of_pairs(const struct results *results) {
    struct sample sample = {0};
    for (int points = 0; points < COUNT_OF(results->pairs); points++) {
        sample.count += results->pairs[points];
        sample.mean += results->pairs[points] * (points / 4.0);
    }
    sample.mean /= fmax(sample.count, 1);
    for (int points = 0; points < COUNT_OF(results->pairs); points++)
        sample.squares += results->pairs[points] * pow(points / 4.0 - sample.mean, 2);
    // A repeated pair is no new evidence. It stays in the mean, since dropping it would bias that
    // against the likeliest games, but the sample is only as large as its distinct pairs.
    sample.distinct_share = 1 - results->repeated_pairs / fmax(sample.count, 1);
    sample.count *= sample.distinct_share;
    sample.squares *= sample.distinct_share;
    return sample;
}

static double elo_of(double score) {
    return score <= 0 ? -INFINITY : score >= 1 ? INFINITY : 400 * log10(score / (1 - score));
}

static double score_of(double elo) {
    return 1 / (1 + pow(10, -elo / 400));
}

// The Wilson score interval, which stays valid near 0 and 1. It assumes Bernoulli trials, so it is
// given the effective sample size: the number of trials with the variance that the pairs show.
static void set_interval(const struct results *results, double games, vc_match_report *report) {
    struct sample pairs = sample_of_pairs(results);
    double bernoulli = pairs.count * pairs.mean * (1 - pairs.mean);
    double trials = games / 2 * pairs.distinct_share * (bernoulli + WIDEST_VARIANCE) /
                    (pairs.squares + WIDEST_VARIANCE);
    double score = report->score, z2 = Z_95 * Z_95;
    double middle = (trials * score + z2 / 2) / (trials + z2);
    double margin = Z_95 * sqrt(trials * score * (1 - score) + z2 / 4) / (trials + z2);
    report->score_low = score > 0 ? middle - margin : 0;
    report->score_high = score < 1 ? middle + margin : 1;
}

void vci_results_report(const struct results *results, vc_match_report *report) {
    report->losses = results->games[0];
    report->draws = results->games[1];
    report->wins = results->games[2];
    double games = (double)report->losses + report->draws + report->wins;
    report->score = games > 0 ? (report->wins + report->draws / 2.0) / games : 0.5;
    set_interval(results, games, report);
    report->elo = elo_of(report->score);
    report->elo_low = elo_of(report->score_low);
    report->elo_high = elo_of(report->score_high);
}

// Generalised SPRT: each hypothesis is a normal distribution with its maximum-likelihood variance.
double vci_sprt_llr(const struct results *results, double low, double high) {
    struct sample pairs = sample_of_pairs(results);
    double spread = pairs.squares + WIDEST_VARIANCE;
    double residual_low = spread + pairs.count * pow(pairs.mean - score_of(low), 2);
    double residual_high = spread + pairs.count * pow(pairs.mean - score_of(high), 2);
    return pairs.count / 2 * log(residual_low / residual_high);
}

int vci_sprt_verdict(double log_likelihood) {
    double bound = log(0.95 / 0.05);
    return (log_likelihood >= bound) - (log_likelihood <= -bound);
}
