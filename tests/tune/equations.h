// Least squares for a step in the weights, with the evaluation taken as linear about them.
#pragma once

#include "eval/score.h"

enum { UNKNOWNS = 2 * WEIGHT_COUNT }; // a weight's halves are neighbours

// The normal equations of some positions.
struct equations {
    double matrix[UNKNOWNS][UNKNOWNS]; // the lower triangle
    double vector[UNKNOWNS];
    double squared_error;
    long count;
    double squared_slopes[WEIGHT_COUNT]; // of the score
    long uses[WEIGHT_COUNT];
};

// Adds the position whose slopes are in `blended_slopes`.
void add_position(struct equations *equations, double expectation, double label);

void add_equations(struct equations *sum, const struct equations *other);

// The best step, against a pull toward the inherited weights that keeps rare terms sensible.
void solve_for_step(const struct equations *equations, double pull, const struct weight *weights,
                    const struct weight *inherited, double *step);

// The sum of squared errors after a step.
double error_after(const struct equations *equations, const double *step);
