#include "lab/tally.h"

#include <math.h>

#include "base/compiler.h"

#define Z_95 1.959963984540054

// The most that a score between 0 and 1 can vary. One imaginary pair of this spread is always
// counted, so that a few equal results are not taken for certainty.
#define WIDEST_VARIANCE 0.25

// The two games of a pair share an opening, so it is pairs that are independent.
struct sample {
    double count, mean, squares; // squared distances from the mean
};

static struct sample sample_of_pairs(const struct tally *tally) {
    struct sample sample = {0};
    for (int points = 0; points < COUNT_OF(tally->pairs); points++) {
        sample.count += tally->pairs[points];
        sample.mean += tally->pairs[points] * (points / 4.0);
    }
    sample.mean /= fmax(sample.count, 1);
    for (int points = 0; points < COUNT_OF(tally->pairs); points++)
        sample.squares += tally->pairs[points] * pow(points / 4.0 - sample.mean, 2);
    return sample;
}

static double elo_of(double score) {
    return score <= 0 ? -INFINITY : score >= 1 ? INFINITY : 400 * log10(score / (1 - score));
}

static double score_of(double elo) {
    return 1 / (1 + pow(10, -elo / 400));
}

// Wilson's interval, which holds up near 0 and 1. It is made for tosses of a coin, so the games
// count as the number of tosses that would vary as much as they do.
static void set_interval(const struct tally *tally, double games, vc_match_report *report) {
    struct sample pairs = sample_of_pairs(tally);
    double as_coins = pairs.count * pairs.mean * (1 - pairs.mean);
    double tosses = games / 2 * (as_coins + WIDEST_VARIANCE) / (pairs.squares + WIDEST_VARIANCE);
    double score = report->score, z2 = Z_95 * Z_95;
    double middle = (tosses * score + z2 / 2) / (tosses + z2);
    double reach = Z_95 * sqrt(tosses * score * (1 - score) + z2 / 4) / (tosses + z2);
    report->score_low = score > 0 ? middle - reach : 0;
    report->score_high = score < 1 ? middle + reach : 1;
}

void vci_tally_report(const struct tally *tally, vc_match_report *report) {
    report->losses = tally->games[0];
    report->draws = tally->games[1];
    report->wins = tally->games[2];
    double games = (double)report->losses + report->draws + report->wins;
    report->score = games > 0 ? (report->wins + report->draws / 2.0) / games : 0.5;
    set_interval(tally, games, report);
    report->elo = elo_of(report->score);
    report->elo_low = elo_of(report->score_low);
    report->elo_high = elo_of(report->score_high);
}

// Each hypothesis is a normal distribution with its own mean, and the variance that fits best then.
double vci_tally_log_likelihood(const struct tally *tally, double low, double high) {
    struct sample pairs = sample_of_pairs(tally);
    double spread = pairs.squares + WIDEST_VARIANCE;
    double misfit_low = spread + pairs.count * pow(pairs.mean - score_of(low), 2);
    double misfit_high = spread + pairs.count * pow(pairs.mean - score_of(high), 2);
    return pairs.count / 2 * log(misfit_low / misfit_high);
}

int vci_sequential_verdict(double log_likelihood) {
    double bound = log(0.95 / 0.05);
    return (log_likelihood >= bound) - (log_likelihood <= -bound);
}
