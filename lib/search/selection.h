// The guesses that make the search selective: what to leave out, and what to look at less deeply.
#pragma once

#include "search/node.h"

// So far above beta that no reply at this depth is likely to bring it back.
static inline bool is_far_ahead(const struct node *node) {
    return node->depth <= 6 &&
           node->estimate - FALL_PER_PLY * (node->depth - node->is_improving) - 10 >= node->beta;
}

static inline bool is_worth_passing(const struct tree *tree, const struct node *node) {
    return node->may_pass && node->depth >= 3 && node->estimate >= node->beta &&
           node->state->evaluation + 20 * node->depth >= node->beta + 100 &&
           node->state->tally.armies[team_to_move(tree)].force > tree->commons.style.force_to_pass;
}

static inline int depth_after_passing(const struct node *node) {
    return node->depth - 3 - node->depth / 4 - min_int((node->estimate - node->beta) / 200, 2);
}

// Whether a null move's word is not to be taken for it: when much hangs on it, or few pieces are
// left.
static inline bool may_be_zugzwang(const struct tree *tree, const struct node *node) {
    return node->depth >= (node->state->tally.armies[team_to_move(tree)].force < 700 ? 4 : 12);
}

// Whether the table's move is good enough to ask if any other comes close.
static inline bool may_be_singular(const struct tree *tree, const struct node *node) {
    const struct finding *known = &node->known;
    return node->attempt.move == known->move && node->depth >= 6 && node->ply > 0 &&
           !node->excluded && (known->bound & BOUND_LOWER) && known->depth >= node->depth - 3 &&
           !is_decisive(known->score) && node->ply < 2 * tree->root_depth;
}

static inline int singular_bar(const struct node *node) {
    return node->known.score - node->depth;
}

// In PLY_FRACTIONS. It grows with the logarithms of the depth and of the moves that came first.
static inline int base_reduction(const struct tree *tree, const struct node *node) {
    const int16_t *logarithms = tree->commons.style.logarithms;
    int product = logarithms[min_int(node->depth, REDUCTION_ROWS - 1)] *
                  logarithms[min_int(node->move_count, REDUCTION_ROWS - 1)];
    return node->attempt.is_noisy ? 200 + product * 3 / 10 : 800 + product * 44 / 100;
}

// Whether to leave the attempt out, once some move has been found that does not lose.
static inline bool is_hopeless(const struct tree *tree, struct node *node) {
    const struct attempt *attempt = &node->attempt;
    const struct position *position = &tree->position;
    int depth = node->depth;
    if (node->move_count >= (4 + depth * depth) / (2 - node->is_improving))
        node->picker.skips_quiet = true;
    if (attempt->is_noisy || is_forcing(tree, attempt->move)) {
        // Where checks are counted, one may be worth a piece.
        int allowance = 95 * depth + (tree->commons.style.counts_checks ? 300 : 0);
        return depth <= 8 && !exchange_gains(tree->evaluator, position, attempt->move, -allowance);
    }
    if (depth <= 4 && attempt->history < -3000 * depth)
        return true;
    int reduced = depth - base_reduction(tree, node) / PLY_FRACTIONS + attempt->history / 8192;
    reduced = max_int(reduced, 0);
    if (!node->state->is_in_check && reduced <= 7 &&
        node->state->evaluation + 70 + 85 * reduced <= node->alpha) {
        // Later quiet moves have no better history, so they are as futile.
        node->picker.skips_quiet |= node->picker.stage == PICK_QUIET;
        return true;
    }
    return !exchange_gains(tree->evaluator, position, attempt->move, -22 * reduced * reduced);
}

// The depth for a first look at a late move, which has been played.
static inline int reduced_depth(const struct tree *tree, const struct node *node) {
    const struct attempt *attempt = &node->attempt;
    if (node->depth < 2 || node->move_count <= 1 + (node->ply == 0))
        return attempt->depth;
    int reduction = base_reduction(tree, node);
    if (!tree->commons.style.trusts_evaluation)
        return max_int(attempt->depth - reduction / (2 * PLY_FRACTIONS), 1);
    reduction += node->expects_cutoff * 1300 + !node->is_improving * 600;
    reduction += (node->state[1].cutoffs > 3) * 700;
    reduction -= node->known.was_principal * 900 + node->state[1].is_in_check * 1000;
    reduction -= (node->picker.stage == PICK_KILLER) * 800 + attempt->history / 9;
    return clamp_int(attempt->depth - reduction / PLY_FRACTIONS, 1, attempt->depth);
}
