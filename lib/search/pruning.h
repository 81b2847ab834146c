// The conditions and margins of pruning, reductions and extensions.
#pragma once

#include "search/node.h"

// Reverse futility pruning: so far above beta that no reply at this depth is likely to matter.
static inline bool fails_high_on_margin(const struct tree *tree, const struct node *node) {
    return tree->shared.policy.trusts_evaluation && node->depth <= 6 &&
           node->estimate -
                   margins_of(tree)->reverse_futility * (node->depth - node->is_improving) - 10 >=
               node->beta;
}

static inline bool tries_null_move(const struct tree *tree, const struct node *node) {
    return node->allows_null_move && node->ply >= node->first_null_ply && node->depth >= 3 &&
           node->estimate >= node->beta &&
           node->state->evaluation + margins_of(tree)->null_move_per_ply * node->depth >=
               node->beta + margins_of(tree)->null_move_base &&
           material_of(tree)->armies[team_to_move(tree)].force >
               tree->shared.policy.null_move_force;
}

static inline int null_move_depth(const struct node *node) {
    return node->depth - 3 - node->depth / 4 - min_int((node->estimate - node->beta) / 200, 2);
}

// A null move's cutoff is verified at high depths, and when few pieces are left.
static inline bool may_be_zugzwang(const struct tree *tree, const struct node *node) {
    return node->depth >=
           (material_of(tree)->armies[team_to_move(tree)].force < ROOK_FORCE ? 4 : 12);
}

// Whether the table's move is good enough to ask if any other comes close.
static inline bool may_be_singular(const struct tree *tree, const struct node *node) {
    const struct tt_data *tt = &node->tt;
    return node->attempt.move == tt->move && node->depth >= 6 && node->ply > 0 && !node->excluded &&
           (tt->bound & BOUND_LOWER) && tt->depth >= node->depth - 3 && !is_decisive(tt->score) &&
           node->ply < 2 * tree->root_depth;
}

static inline int singular_beta(const struct node *node) {
    return node->tt.score - node->depth;
}

// One-reply extension. Where captures are compulsory, games are won by long chains of them.
static inline bool is_only_move(const struct tree *tree, const struct node *node) {
    return UNLIKELY(tree->shared.policy.forces_captures) && node->legal_count == 1 &&
           node->ply < 4 * tree->root_depth;
}

// In PLY_FRACTIONS. It grows with the logarithms of the depth and of the moves that came first.
static inline int base_reduction(const struct tree *tree, const struct node *node) {
    const int16_t *logarithms = tree->shared.policy.logarithms;
    int product = logarithms[min_int(node->depth, REDUCTION_ROWS - 1)] *
                  logarithms[min_int(node->move_count, REDUCTION_ROWS - 1)];
    const struct margins *margins = margins_of(tree);
    return node->attempt.is_noisy
               ? margins->noisy_reduction + product * margins->noisy_reduction_slope / 100
               : margins->quiet_reduction + product * margins->quiet_reduction_slope / 100;
}

// Whether to leave the attempt out, once some move has been found that does not lose.
static inline bool prunes_move(const struct tree *tree, struct node *node) {
    const struct attempt *attempt = &node->attempt;
    const struct position *position = &tree->position;
    const struct margins *margins = margins_of(tree);
    int depth = node->depth;
    bool trusts_order = tree->shared.policy.trusts_order;
    // Late move pruning.
    int enough = margins->late_move_base + margins->late_move_slope * depth * depth / 100;
    if (node->move_count >= enough / (2 - node->is_improving) && trusts_order)
        node->picker.skips_quiet = true;
    if (attempt->is_noisy || is_forcing(tree, attempt->move)) {
        // SEE pruning. Where checks are prized, one may be worth a piece.
        int allowance = margins->noisy_see * depth + (tree->shared.policy.prizes_checks ? 300 : 0);
        return depth <= 8 && !see_at_least(tree->evaluator, position, attempt->move, -allowance);
    }
    // History pruning.
    if (depth <= 4 && attempt->history < -margins->history_pruning * depth && trusts_order)
        return true;
    int reduced = depth - base_reduction(tree, node) / PLY_FRACTIONS + attempt->history / 8192;
    reduced = max_int(reduced, 0);
    if (!node->state->is_in_check && reduced <= 7 &&
        node->state->evaluation + margins->futility_base + margins->futility_per_ply * reduced <=
            node->alpha) {
        // Futility pruning. Later quiet moves have no better history, so they go too.
        node->picker.skips_quiet |= node->picker.stage == PICK_QUIET;
        return true;
    }
    return !see_at_least(tree->evaluator, position, attempt->move,
                         -margins->quiet_see * reduced * reduced);
}

// Late move reduction (LMR): the depth of the first search of a move, which has been played.
static inline int reduced_depth(const struct tree *tree, const struct node *node) {
    const struct attempt *attempt = &node->attempt;
    if (node->depth < 2 || node->move_count <= 1 + (node->ply == 0))
        return attempt->depth;
    int reduction = base_reduction(tree, node);
    if (!tree->shared.policy.reduces_fully)
        return max_int(attempt->depth - reduction / (2 * PLY_FRACTIONS), 1);
    reduction += node->is_cut_node * margins_of(tree)->cut_node_reduction +
                 !node->is_improving * margins_of(tree)->worsening_reduction;
    reduction += (node->state[1].cutoffs > 3) * 700;
    reduction -= node->tt.was_pv * 900 + node->state[1].is_in_check * 1000;
    reduction -= (node->picker.stage == PICK_KILLER) * 800 + attempt->history / 9;
    return clamp_int(attempt->depth - reduction / PLY_FRACTIONS, 1, attempt->depth);
}
