// What the full search and quiescence share: opening, judging and closing a node.
#pragma once

#include "search/endings.h"
#include "search/picker.h"

static struct node *open_node(struct tree *tree, struct node *node);
static struct node *open_quiescence(struct tree *tree, struct node *node);

// Sets up a child on the same position. `node->stage` goes on with its reply.
static inline struct node *search_again(struct node *node, int depth, int alpha, int beta) {
    struct node *child = node + 1;
    child->stage = depth > 0 ? open_node : open_quiescence;
    child->ply = node->ply;
    child->state = node->state;
    child->depth = min_int(depth, MAX_PLY - 1);
    child->alpha = alpha;
    child->beta = beta;
    child->is_pv = false;
    child->is_cut_node = node->is_cut_node;
    child->allows_null_move = false;
    child->first_null_ply = node->first_null_ply;
    child->excluded = VC_NO_MOVE;
    child->relies_on = PATH_LENGTH;
    child->picker.end = node->picker.end;
    return child;
}

// The same for the position after the move that has been played. The window is still the node's.
static inline struct node *search_reply(struct node *node, int depth, int alpha, int beta) {
    bool goes_on = moves_again(node->state + 1);
    struct node *child =
        search_again(node, depth, goes_on ? alpha : -beta, goes_on ? beta : -alpha);
    child->ply++;
    child->state++;
    child->is_cut_node = node->is_cut_node == goes_on;
    child->allows_null_move = true;
    return child;
}

// What that child has scored, for the node's own side.
static inline int score_of_reply(const struct node *node) {
    return moves_again(node->state + 1) ? node->reply : -node->reply;
}

static inline struct node *conclude(struct node *node, int score) {
    node[-1].reply = score;
    return node - 1;
}

static inline int16_t *correction_of(const struct tree *tree) {
    return &tree->history
                ->corrections[team_to_move(tree)][material_of(tree)->pawn_key % CORRECTION_SLOTS];
}

// Returns a score if the node needs no search, and otherwise SCORE_NONE.
ALWAYS_INLINE int settle_at_once(struct tree *tree, struct node *node) {
    node->state->line_length = 0;
    if (node->ply > 0) {
        int score = score_of_ending(tree, node);
        if (score != SCORE_NONE)
            return score;
        if (UNLIKELY(node->ply >= MAX_PLY - 1 ||
                     tree->arena_end - node->picker.end < position_move_bound(&tree->position)))
            return evaluation_score(&tree->evaluation, &tree->position);
        // Mate distance pruning: no line from here can beat a win that is nearer to the root.
        node->alpha = max_int(node->alpha, score_of_value(VALUE_LOSS, turns_to(node)));
        node->beta = min_int(node->beta, score_of_value(VALUE_WIN, turns_to(node)) + 1);
        if (node->alpha >= node->beta)
            return node->alpha;
    }
    if (node->is_pv)
        tree->worker->selective_depth = max_int(tree->worker->selective_depth, node->ply + 1);

    struct tt_data *tt = &node->tt;
    node->tt_entry = tt_probe(&tree->shared.tt, tt_key(tree), tt);
    tt->score = score_after_plies(tt->score, -turns_to(node));
    tt->was_pv |= node->is_pv;
    // Close to the move limit, a score from elsewhere in the tree may count on moves that are gone.
    int limit = tree->rules->endings.quiet_ply_limit;
    bool is_reliable = !node->is_pv && !node->excluded && tt->depth >= node->depth &&
                       (!limit || position_quiet_plies(&tree->position) < limit - 10);
    return is_reliable && bound_decides(tt->bound, tt->score, node->beta) ? tt->score : SCORE_NONE;
}

// The raw evaluation. Lazy evaluation: far from the window, the material and the line's last
// positional score stand in for it. Such a guess is not stored in the table.
ALWAYS_INLINE int evaluate_lazily(struct tree *tree, struct node *node) {
    struct ply_state *state = node->state;
    int team = team_to_move(tree), sign = team_sign(team);
    int opening = opening_share(tree->evaluator, material_of(tree));
    int material = material_score(tree->evaluator, material_of(tree), team, opening);
    node->raw_evaluation = node->tt.evaluation;
    if (node->raw_evaluation == SCORE_NONE) {
        int guess = sign * (material + state->positional);
        int margin = margins_of(tree)->lazy;
        bool is_far =
            guess - margin - margins_of(tree)->reverse_futility * max_int(node->depth, 0) >=
                node->beta ||
            (guess + margin <= node->alpha && node->depth <= 3);
        // In an ending, one exchange can turn a win into a draw.
        if (is_far && tree->evaluation.allows_guess && opening > WHOLE_SHARE / 4 && !node->is_pv &&
            abs(guess) < LINEAR_EVALUATION)
            return guess;
        node->raw_evaluation = evaluation_score(&tree->evaluation, &tree->position);
    }
    state->positional = sign * node->raw_evaluation - material;
    return node->raw_evaluation;
}

// A lead shrinks as the move limit or makruk's count nears its end, which urges the side that has
// it to make progress.
ALWAYS_INLINE int fade_toward_draw(const struct tree *tree, int value) {
    const struct traits *traits = &tree->rules->traits;
    int limit = tree->rules->endings.quiet_ply_limit, plies = position_quiet_plies(&tree->position);
    if (UNLIKELY(traits->count_limit.bits) && position_slot(&tree->position, traits->count_limit)) {
        limit = position_slot(&tree->position, traits->count_limit);
        plies = position_slot(&tree->position, traits->count_plies);
    }
    return limit ? value - value * min_int(plies, limit) / (2 * limit) : value;
}

// A side that must capture is searched as one in check is: it has no evaluation to stand on.
static NEVER_INLINE void note_compulsion(struct tree *tree, struct node *node) {
    vc_move *moves = node->picker.end;
    node->legal_count = position_generate(&tree->position, MOVES_ALL, moves);
    node->state->is_in_check |=
        node->legal_count == 0 || is_enemy(&tree->position, victim_of(&tree->position, moves[0]));
}

ALWAYS_INLINE void estimate(struct tree *tree, struct node *node) {
    const struct tt_data *tt = &node->tt;
    if (UNLIKELY(tree->shared.policy.forces_captures))
        note_compulsion(tree, node);
    if (node->state->is_in_check) {
        node->raw_evaluation = node->estimate = node->state->evaluation = SCORE_NONE;
        return;
    }
    int value = fade_toward_draw(tree, evaluate_lazily(tree, node));
    value += *correction_of(tree) / CORRECTION_GRAIN;
    node->state->evaluation = value;
    bool knows_better = !is_decisive(tt->score) && bound_decides(tt->bound, tt->score, value);
    node->estimate = knows_better ? tt->score : value;
}

// Graph history interaction: a score that comes from repeating a position above the node, or from a
// count of moves, is not the position's own. Only the move is stored then.
static NEVER_INLINE void store_in_tt(struct tree *tree, const struct node *node, int depth,
                                     enum bound bound) {
    if (node->relies_on < tree->root_place + node->ply) {
        bound = BOUND_NONE;
        depth = 0;
    }
    tt_store(&tree->shared.tt, node->tt_entry, tt_key(tree),
             (struct tt_data){node->best_move, score_after_plies(node->best_score, turns_to(node)),
                              node->raw_evaluation, depth, bound, node->tt.was_pv});
}

static inline void extend_line(struct ply_state *state, uint32_t move) {
    state->line[0] = move;
    memcpy(state->line + 1, state[1].line, (size_t)state[1].line_length * sizeof move);
    state->line_length = state[1].line_length + 1;
}

// Takes the score of the move that has been searched, and says whether it ends the node.
static inline bool note_score(struct node *node, int score) {
    if (score >= node->best_score)
        node->relies_on = score > node->best_score ? node[1].relies_on
                                                   : min_int(node->relies_on, node[1].relies_on);
    node->best_score = max_int(node->best_score, score);
    if (score <= node->alpha)
        return false;
    node->best_move = node->attempt.move;
    node->alpha = score;
    if (node->is_pv)
        extend_line(node->state, node->best_move);
    return score >= node->beta;
}

// A weak level fails to see some moves, and the longer ones more often. It never loses sight of the
// last move that would save it, so the wins that it announces are real.
static inline bool overlooks(const struct tree *tree, const struct node *node, uint32_t move) {
    int chance = tree->shared.handicap.oversight;
    if (LIKELY(!chance) || node->ply == 0 || node->best_score <= -SCORE_DECISIVE)
        return false;
    const struct view *views = tree->evaluator->frames[0].views;
    int length = min_int(view_distance(&views[move_from(move)], &views[move_to(move)]), 4);
    return (int)(mix_bits(tree->shared.seed + move) % 256) < chance * (length + 2) / 4;
}
