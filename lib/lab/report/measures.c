#include "lab/report/measures.h"

#include "base/error.h"
#include "base/memory.h"
#include "eval/material/piece_values.h"
#include "lab/key_set.h"
#include "lab/statistics.h"

// Wilson's interval, for a mean between 0 and 1 with some variance.
static struct interval share_interval(double mean, double variance, double count) {
    if (count <= 0)
        return (struct interval){0, 0, 1};
    double extra = Z_95 * Z_95 / count, centre = (mean + extra / 2) / (1 + extra);
    double reach = Z_95 * sqrt((fmax(variance, 0) + extra / 4) / count) / (1 + extra);
    return (struct interval){mean, fmax(0, centre - reach), fmin(1, centre + reach)};
}

static struct interval score_interval(const int results[3], double count) {
    double total = fmax(1, total_of(results)), mean = (results[2] + results[1] / 2.0) / total;
    return share_interval(mean, (results[2] + results[1] / 4.0) / total - mean * mean, count);
}

static bool count_distinct(struct study *study) {
    const vc_allocator *allocator = &study->variant->allocator;
    struct key_set lines = {0};
    size_t i = 0;
    for (; i < study->game_count && vci_key_set_reserve(&lines, allocator); i++)
        study->distinct_games += vci_key_set_add(&lines, study->games[i].line);
    vci_release(allocator, lines.slots);
    return i == study->game_count;
}

// A game that repeats another is no new evidence, so only distinct ones narrow an interval.
static void measure_games(struct study *study) {
    double count = fmax(1, (double)study->game_count), distinct = (double)study->distinct_games;
    double plies = 0, squares = 0, choices = 0;
    for (size_t i = 0; i < study->game_count; i++) {
        const struct played_game *game = &study->games[i];
        study->results[1 + game->value]++;
        study->endings[game->reason][1 + game->value]++;
        plies += game->plies;
        squares += (double)game->plies * game->plies;
    }
    for (int ply = 0; ply < MAX_GAME_PLIES; ply++)
        choices += (double)study->activity.choices[ply];
    double draws = study->results[1] / count, mean = plies / count;
    double reach =
        distinct > 1 ? Z_95 * sqrt(fmax(0, squares / count - mean * mean) / (distinct - 1)) : mean;
    study->score = score_interval(study->results, distinct);
    study->draws = share_interval(draws, draws * (1 - draws), distinct);
    study->plies = (struct interval){mean, fmax(0, mean - reach), mean + reach};
    study->branching = choices / fmax(1, plies);
    study->skill =
        score_interval(study->skill_results, total_of(study->skill_results) * distinct / count);
}

// The pieces' values are the weights of a logistic regression of results on material. The place of
// type 0 is the first player's own edge. A jackknife over groups of games gives the intervals.

enum { GROUPS = 10, SWEEPS = 30, LEAST_GAMES = 30, LEAST_UNEVEN_GAMES = 10 };

#define RIDGE 0.1
#define T_95 2.26 // Student's, for ten groups

static double feature(const int8_t *balance, int type) {
    return type ? balance[type] : 1;
}

// Newton's step for one weight. `sums` has each sample's sum of weights, and is kept so.
static void improve(const struct study *study, size_t left_out, int type, double *weight,
                    double *sums) {
    double slope = RIDGE * *weight, curve = RIDGE;
    for (size_t i = 0; i < study->game_count; i++) {
        const struct played_game *game = &study->games[i];
        for (int k = 0; k < game->sample_count && i % GROUPS != left_out; k++) {
            double x = feature(game->balances[k], type);
            double expected = x == 0 ? 0 : 1 / (1 + exp(-sums[i * BALANCE_SAMPLES + (size_t)k]));
            slope += x * (expected - (game->value + 1) / 2.0) / game->sample_count;
            curve += x * x * expected * (1 - expected) / game->sample_count;
        }
    }
    double step = fmax(-1, fmin(1, -slope / curve));
    *weight += step;
    for (size_t i = 0; i < study->game_count; i++)
        for (int k = 0; k < study->games[i].sample_count; k++)
            sums[i * BALANCE_SAMPLES + (size_t)k] +=
                step * feature(study->games[i].balances[k], type);
}

// Scaled so that the types with values add up to what the searcher gives them. False if they cannot
// be.
static bool fit_values(const struct study *study, size_t left_out, double *weights, double *sums) {
    int types = study->variant->rules->type_count;
    memset(sums, 0, study->game_count * BALANCE_SAMPLES * sizeof *sums);
    memset(weights, 0, TYPE_SLOTS * sizeof *weights);
    for (int sweep = 0; sweep < SWEEPS; sweep++)
        for (int type = 0; type <= types; type++)
            if (type == 0 || study->pieces[type].has_value)
                improve(study, left_out, type, &weights[type], sums);
    double fitted = 0, estimated = 0;
    for (int type = 1; type <= types; type++) {
        fitted += weights[type];
        estimated += study->pieces[type].has_value ? study->pieces[type].estimate : 0;
    }
    for (int type = 1; type <= types && fitted != 0; type++)
        weights[type] *= estimated / fabs(fitted);
    return fitted != 0;
}

static int count_uneven_games(const struct study *study, int type) {
    int count = 0;
    for (size_t i = 0; i < study->game_count; i++) {
        const struct played_game *game = &study->games[i];
        bool varies = false;
        for (int k = 0; k < game->sample_count; k++)
            varies |= game->balances[k][type] != study->games[0].balances[0][type];
        count += varies;
    }
    return count;
}

static bool measure_values(struct study *study) {
    const struct rules *rules = study->variant->rules;
    int measured = 0;
    for (int type = 1; type <= rules->type_count; type++) {
        struct piece_study *piece = &study->pieces[type];
        piece->estimate = type == rules->king_type ? 0 : vci_piece_value(rules, type) / 1000.0;
        piece->has_value = study->distinct_games >= LEAST_GAMES &&
                           count_uneven_games(study, type) >= LEAST_UNEVEN_GAMES;
        measured += piece->has_value;
    }
    double fits[GROUPS + 1][TYPE_SLOTS] = {{0}}; // the last leaves nothing out
    double *sums = vci_allocate(&study->variant->allocator, study->game_count * BALANCE_SAMPLES + 1,
                                sizeof *sums);
    bool is_fitted = sums && measured > 1; // a value is only against another
    for (size_t group = 0; group <= GROUPS && is_fitted; group++)
        is_fitted = fit_values(study, group, fits[group], sums);
    for (int type = 1; type <= rules->type_count; type++) {
        double value = fits[GROUPS][type], squares = 0;
        for (int group = 0; group < GROUPS; group++)
            squares += pow(fits[group][type] - value, 2);
        double reach = T_95 * sqrt(squares * (GROUPS - 1) / GROUPS);
        study->pieces[type].has_value &= is_fitted;
        study->pieces[type].value = (struct interval){value, value - reach, value + reach};
    }
    vci_release(&study->variant->allocator, sums);
    return sums;
}

vc_status vci_take_measures(struct study *study, vc_error *error) {
    if (!count_distinct(study))
        return vci_fail_memory(error);
    measure_games(study);
    return measure_values(study) ? VC_OK : vci_fail_memory(error);
}
