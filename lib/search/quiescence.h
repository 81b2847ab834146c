// Quiescence: past the last full ply, captures are followed until the position is calm. Its depth
// counts down from 0.
#pragma once

#include "search/node.h"

enum {
    RECAPTURE_DEPTH = -6, // from here only the square of the last capture matters
    DEEPEST_QUIESCENCE = -24,
    TRIED_CAPTURES = 3,
};

static struct node *try_next_capture(struct tree *tree, struct node *node);

static struct node *close_quiescence(struct tree *tree, struct node *node) {
    if (node->best_score == -SCORE_INFINITE)
        return conclude(node, score_without_moves(tree, node));
    store_in_tt(tree, node, 0, node->best_score >= node->beta ? BOUND_LOWER : BOUND_UPPER);
    return conclude(node, node->best_score);
}

static struct node *after_capture(struct tree *tree, struct node *node) {
    take_back(tree, node);
    return note_score(node, score_of_reply(node)) ? close_quiescence(tree, node)
                                                  : try_next_capture(tree, node);
}

// The step that began the last turn. Quiescence is never the root, so there is one.
static inline uint32_t last_move(const struct tree *tree, const struct node *node) {
    const struct ply_entry *last = &tree->path[tree->root_place + node->ply - 1];
    return (uint32_t)last[IS_GRID && move_is(last->move, FORM_SEQUEL) ? -1 : 0].move;
}

// Delta pruning, which may raise the best score to what the capture could have brought.
static inline bool prunes_capture(struct tree *tree, struct node *node, uint32_t move) {
    const struct position *position = &tree->position;
    if (move_to(move) == move_to(last_move(tree, node)))
        return false;
    if (node->depth <= RECAPTURE_DEPTH || node->move_count >= TRIED_CAPTURES)
        return true;
    if (node->state->is_in_check || !tree->shared.policy.trusts_evaluation)
        return false;
    int hope = node->state->evaluation + margins_of(tree)->delta +
               gain_of(tree->evaluator, position, move);
    if (hope > node->alpha || is_forcing(tree, move))
        return node->picker.stage == PICK_QUIET &&
               !see_at_least(tree->evaluator, position, move,
                             tree->shared.policy.prizes_checks ? -300 : -50);
    node->best_score = max_int(node->best_score, hope);
    return true;
}

static struct node *try_next_capture(struct tree *tree, struct node *node) {
    bool has_a_way_out = node->best_score > -SCORE_DECISIVE;
    if (has_a_way_out && is_midturn(node->state))
        return close_quiescence(tree, node); // one way to finish the turn is enough
    if (has_a_way_out && node->state->is_in_check)
        node->picker.skips_quiet = node->picker.skips_bad = true;
    uint32_t move = pick_move(tree, node->state, &node->picker);
    if (move == VC_NO_MOVE)
        return close_quiescence(tree, node);
    node->stage = try_next_capture;
    if (move == PICK_AGAIN || overlooks(tree, node, move) ||
        (has_a_way_out && prunes_capture(tree, node, move)))
        return node;
    node->attempt.move = move;
    node->move_count++;
    play(tree, node, move);
    node->stage = after_capture;
    struct node *child =
        search_reply(node, node->depth - !is_midturn(node->state + 1), node->alpha, node->beta);
    child->is_pv = node->is_pv;
    return child;
}

static struct node *open_quiescence(struct tree *tree, struct node *node) {
    const struct search_policy *policy = &tree->shared.policy;
    int score = settle_at_once(tree, node);
    if (score != SCORE_NONE)
        return conclude(node, score);
    if (UNLIKELY(node->depth <= DEEPEST_QUIESCENCE))
        return conclude(node, evaluation_score(&tree->evaluation, &tree->position));
    estimate(tree, node);
    bool must_move = node->state->is_in_check || is_midturn(node->state);
    node->best_score = must_move ? -SCORE_INFINITE : node->estimate;
    node->best_move = VC_NO_MOVE;
    if (node->best_score >= node->beta || UNLIKELY(!must_move && !policy->quiesces))
        return close_quiescence(tree, node);
    node->alpha = max_int(node->alpha, node->best_score);
    node->move_count = 0;

    struct picker *picker = &node->picker;
    picker_start(picker, VC_NO_MOVE);
    if (!must_move) {
        // Checks come too where they win games, and after a null move, which a mate should refute.
        picker->wants_checks_only =
            node->depth == 0 && (policy->prizes_checks || last_move(tree, node) == VC_PASS);
        picker->skips_quiet = !picker->wants_checks_only;
        picker->skips_bad = !(picker->wants_checks_only && policy->prizes_checks);
    }
    return try_next_capture(tree, node);
}
