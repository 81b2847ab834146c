// Principal variation search. state.h says how its stages take the place of recursion; they appear
// here in the order that a node goes through them.
#include <string.h>

#include "search/history_update.h"
#include "search/pruning.h"
#include "search/quiescence.h"
#include "search/style.h"

static struct node *after_null_move(struct tree *tree, struct node *node);
static struct node *after_null_verification(struct tree *tree, struct node *node);
static struct node *start_moves(struct tree *tree, struct node *node);
static struct node *try_next_move(struct tree *tree, struct node *node);
static struct node *after_singular_test(struct tree *tree, struct node *node);
static struct node *search_move(struct tree *tree, struct node *node, int extension);
static struct node *after_reduced_search(struct tree *tree, struct node *node);
static struct node *after_zero_window(struct tree *tree, struct node *node);
static struct node *after_move(struct tree *tree, struct node *node);
static struct node *close_node(struct tree *tree, struct node *node);

static struct node *open_node(struct tree *tree, struct node *node) {
    int score = settle_at_once(tree, node);
    if (score != SCORE_NONE)
        return conclude(node, score);
    struct ply_state *state = node->state;
    estimate(tree, node);
    node->is_improving = !state->is_in_check && state->evaluation > state[-2].evaluation;
    state[1].killers[0] = state[1].killers[1] = VC_NO_MOVE;
    state[2].cutoffs = 0;
    // Every move at the root gets a real reply, so that a short quiet mate is not pruned away.
    if (node->is_pv || turns_to(node) == 1 || is_midturn(state) || state->is_in_check ||
        node->excluded || is_decisive(node->beta))
        return start_moves(tree, node);

    if (fails_high_on_margin(tree, node))
        return conclude(node, (node->estimate + node->beta) / 2);
    if (tries_null_move(tree, node)) {
        play(tree, node, VC_PASS);
        node->stage = after_null_move;
        struct node *child =
            search_reply(node, max_int(null_move_depth(node), 0), node->alpha, node->beta);
        child->allows_null_move = false;
        return child;
    }
    return start_moves(tree, node);
}

// Null move pruning: if even passing holds beta, some move will, unless the position is a zugzwang.
static struct node *after_null_move(struct tree *tree, struct node *node) {
    take_back(tree, node);
    int score = -node->reply;
    if (score < node->beta)
        return start_moves(tree, node);
    if (!may_be_zugzwang(tree, node))
        return conclude(node, score >= MAX_EVALUATION ? node->beta : score);
    // Each null move in a line takes a quarter of its depth, so a side that kept passing would
    // never see a slow plan through. The verification has none for most of its length.
    int depth = max_int(null_move_depth(node), node->depth / 2);
    node->stage = after_null_verification;
    struct node *child = search_again(node, depth, node->alpha, node->beta);
    child->first_null_ply = node->ply + depth * 3 / 4;
    return child;
}

static struct node *after_null_verification(struct tree *tree, struct node *node) {
    if (node->reply < node->beta)
        return start_moves(tree, node);
    node->relies_on = node[1].relies_on;
    return conclude(node, node->reply);
}

static struct node *start_moves(struct tree *tree, struct node *node) {
    const struct worker *worker = tree->worker;
    uint32_t tt_move = node->tt.move;
    if (node->ply == 0 && worker->lines[worker->line].depth > 0)
        tt_move = (uint32_t)worker->moves[worker->line].move;
    // Internal iterative reduction: with no move from the table, a shallower search finds one.
    if (!tt_move && node->ply > 0 && node->depth >= 4 && (node->is_pv || node->is_cut_node))
        node->depth--;
    picker_start(&node->picker, tt_move);
    node->move_count = node->tried_count = 0;
    node->best_score = -SCORE_INFINITE;
    node->best_move = VC_NO_MOVE;
    node->attempt.noise = 0;
    return try_next_move(tree, node);
}

static void attempt_root_move(const struct worker *worker, struct attempt *attempt, int index) {
    attempt->root_index = index;
    attempt->noise = worker->moves[index].noise;
    attempt->nodes_before = worker->nodes;
}

// The root leaves out the moves that the host has excluded, and those of its better lines.
static bool attempt_at_root(const struct worker *worker, struct attempt *attempt, uint32_t move) {
    for (int index = worker->line; index < worker->move_count; index++) {
        if (worker->moves[index].move == move) {
            attempt_root_move(worker, attempt, index);
            return true;
        }
    }
    return false;
}

// The picker deals in steps, so a root whose turns have sequels takes them in the worker's order.
static struct node *try_next_turn(struct tree *tree, struct node *root) {
    const struct worker *worker = tree->worker;
    int index = worker->line + root->move_count;
    if (index == worker->move_count)
        return close_node(tree, root);
    root->move_count++;
    attempt_root_move(worker, &root->attempt, index);
    root->attempt.move = (uint32_t)worker->moves[index].move;
    root->attempt.is_noisy = is_noisy(&tree->position, root->attempt.move);
    root->attempt.history = 0;
    return search_move(tree, root, 0);
}

static struct node *try_next_move(struct tree *tree, struct node *node) {
    if (IS_GRID && node->ply == 0 && tree->rules->traits.has_sequels)
        return try_next_turn(tree, node);
    struct attempt *attempt = &node->attempt;
    uint32_t move = pick_move(tree, node->state, &node->picker);
    if (move == VC_NO_MOVE)
        return close_node(tree, node);
    node->stage = try_next_move;
    if (move == PICK_AGAIN || move == node->excluded || overlooks(tree, node, move) ||
        (node->ply == 0 && !attempt_at_root(tree->worker, attempt, move)))
        return node;

    node->move_count++;
    attempt->move = move;
    attempt->is_noisy = is_noisy(&tree->position, move);
    attempt->history = attempt->is_noisy
                           ? *noisy_history(tree, move)
                           : quiet_history(quiet_rows_of(tree, node->state, move), move_to(move));
    bool may_prune = node->ply > 0 && node->best_score > -SCORE_DECISIVE &&
                     node->alpha < SCORE_DECISIVE && tree->shared.policy.trusts_evaluation;
    if (may_prune && prunes_move(tree, node))
        return node;
    if (may_be_singular(tree, node)) {
        int singular = singular_beta(node);
        node->stage = after_singular_test;
        struct node *child = search_again(node, (node->depth - 1) / 2, singular - 1, singular);
        child->excluded = move;
        return child;
    }
    return search_move(tree, node, is_only_move(tree, node));
}

// Singular extension: a move that alone holds the position is searched deeper. Multi-cut: if others
// hold beta too, one will do.
static struct node *after_singular_test(struct tree *tree, struct node *node) {
    int singular = singular_beta(node);
    if (node->reply < singular) {
        bool extends_twice = !node->is_pv &&
                             node->reply < singular - margins_of(tree)->double_extension &&
                             node->ply < tree->root_depth;
        return search_move(tree, node, extends_twice ? 2 : 1);
    }
    if (singular >= node->beta)
        return conclude(node, singular);
    return search_move(tree, node, node->tt.score >= node->beta || node->is_cut_node ? -1 : 0);
}

// With the node's own window, or with a zero window that shows whether the move beats alpha.
static struct node *search_attempt(struct node *node, int depth, bool is_pv) {
    int alpha = add_noise(node->alpha, -node->attempt.noise);
    int beta = is_pv ? add_noise(node->beta, -node->attempt.noise) : alpha + 1;
    struct node *child = search_reply(node, max_int(depth, 0), alpha, beta);
    child->is_pv = is_pv;
    child->is_cut_node &= !is_pv;
    return child;
}

static int score_of_attempt(const struct node *node) {
    return add_noise(score_of_reply(node), node->attempt.noise);
}

static struct node *search_move(struct tree *tree, struct node *node, int extension) {
    struct attempt *attempt = &node->attempt;
    bool is_root = IS_GRID && node->ply == 0;
    play(tree, node, is_root ? tree->worker->moves[attempt->root_index].move : attempt->move);
    if (is_midturn(node->state + 1))
        extension++; // a turn counts once, at its end
    else if (node->state[1].is_in_check && tree->shared.policy.extends_checks &&
             extension == 0) // check extension
        extension = node->ply < 2 * tree->root_depth && node->picker.stage != PICK_BAD_NOISY;
    attempt->depth = node->depth - 1 + extension;
    if (node->move_count == 1) {
        node->stage = after_move;
        return search_attempt(node, attempt->depth, node->is_pv);
    }
    attempt->reduced_depth = min_int(reduced_depth(tree, node), attempt->depth);
    bool is_reduced = attempt->reduced_depth < attempt->depth;
    node->stage = is_reduced ? after_reduced_search : after_zero_window;
    struct node *child = search_attempt(node, attempt->reduced_depth, false);
    child->is_cut_node |= is_reduced;
    return child;
}

static struct node *after_reduced_search(struct tree *tree, struct node *node) {
    struct attempt *attempt = &node->attempt;
    int score = score_of_attempt(node);
    if (score <= node->alpha)
        return after_move(tree, node);
    // The re-search goes deeper if the move is far the best, and less deep if it barely is.
    if (node->ply > 0)
        attempt->depth += (score > node->best_score + margins_of(tree)->deeper_search) -
                          (score < node->best_score + 8);
    if (attempt->depth <= attempt->reduced_depth)
        return after_zero_window(tree, node);
    node->stage = after_zero_window;
    return search_attempt(node, attempt->depth, false);
}

static struct node *after_zero_window(struct tree *tree, struct node *node) {
    if (!node->is_pv || score_of_attempt(node) <= node->alpha)
        return after_move(tree, node);
    node->stage = after_move;
    return search_attempt(node, node->attempt.depth, true);
}

// Turns the root's line of steps into whole turns. The last is left out if its sequel is missing.
static void join_steps(const struct rules *rules, const struct ply_state *root, vc_move first,
                       struct line *line) {
    line->moves[0] = first;
    line->length = 1;
    for (int i = 1; i < root->line_length; i++) {
        vc_move step = root->line[i], *last = &line->moves[line->length - 1];
        if (move_is(step, FORM_SEQUEL))
            *last = move_with_wall(*last, move_to(step));
        else if (!rules->traits.has_sequels || i + 1 < root->line_length)
            line->moves[line->length++] = step;
    }
}

static void report_to_worker(struct tree *tree, const struct node *root, bool is_best) {
    struct worker *worker = tree->worker;
    worker->moves[root->attempt.root_index].nodes += worker->nodes - root->attempt.nodes_before;
    if (!is_best)
        return;
    struct line *line = vci_worker_prefer(worker, root->attempt.root_index);
    line->score = score_of_reply(root);
    line->depth = worker->depth;
    line->selective_depth = max_int(worker->selective_depth, worker->depth);
    join_steps(tree->rules, root->state, worker->moves[worker->line].move, line);
}

static struct node *after_move(struct tree *tree, struct node *node) {
    take_back(tree, node);
    bool is_best = score_of_attempt(node) > node->alpha;
    bool cuts_off = note_score(node, score_of_attempt(node));
    if (node->ply == 0)
        report_to_worker(tree, node, is_best);
    if (cuts_off) {
        update_histories(tree, node);
        return close_node(tree, node);
    }
    if (node->tried_count < TRIED_MOVES)
        node->tried[node->tried_count++] = node->attempt.move;
    return try_next_move(tree, node);
}

static struct node *close_node(struct tree *tree, struct node *node) {
    if (node->move_count == 0)
        return conclude(node, node->excluded ? node->alpha : score_without_moves(tree, node));
    // Neither search has seen all of its position's moves.
    if (node->excluded || node->ply == 0)
        return conclude(node, node->best_score);
    enum bound bound = node->best_score >= node->beta ? BOUND_LOWER
                       : node->best_move              ? BOUND_EXACT
                                                      : BOUND_UPPER;
    update_correction(tree, node, bound);
    store_in_tt(tree, node, node->depth, bound);
    return conclude(node, node->best_score);
}

// A node that finds too little room left for its moves becomes a leaf.
static size_t arena_length(const struct root *root) {
    return 16 * (size_t)position_move_bound(root->position) + (1 << 14);
}

static size_t tree_size(const struct root *root) {
    return sizeof(struct tree) + arena_length(root) * sizeof(vc_move) +
           PATH_LENGTH * root->field->undo_size +
           evaluation_size(root->network, root->field->rules, MAX_PLY);
}

static void init_tree(struct worker *worker, const struct root *root) {
    struct tree *tree = worker->tree;
    memcpy(&tree->position, root->position, root->field->position_size);
    tree->worker = worker;
    tree->shared = *worker->shared;
    tree->evaluator = tree->shared.evaluator;
    tree->rules = root->field->rules;
    tree->history = &worker->heuristics->history;
    tree->arena_end = tree->arena + arena_length(root);

    tree->log = (struct ply_log){tree->path, sizeof *tree->path, tree->arena_end,
                                 root->field->undo_size, 0};
    tree->root_place = root->past_count;
    memcpy(tree->log.undos, root->undos, (size_t)root->past_count * tree->log.undo_size);
    memset(tree->keys_on_path, 0, sizeof tree->keys_on_path);
    for (int place = 0; place < root->past_count; place++) {
        tree->path[place] = root->past[place];
        ++*keys_like(tree, root->past[place].key);
    }
    memset(tree->states, 0, sizeof tree->states);
    tree->states[0].evaluation = tree->states[1].evaluation = SCORE_NONE;
    tree->evaluation = evaluation_init(tree->evaluator, root->network, &worker->heuristics->pawns,
                                       &tree->position, undo_at(tree, PATH_LENGTH), MAX_PLY);
    tree->evaluation.allows_guess &= tree->shared.policy.guesses;
    // Few of the many quiet moves hold a king that strides, and they are no likelier to come early.
    if (tree->evaluator->king_strides && is_mopping_up(tree->evaluator, material_of(tree)))
        tree->shared.policy.trusts_order = false;
    note_check(tree, &tree->states[2]);
    tree->nodes[0] = (struct node){.state = &tree->states[2], .picker.end = tree->arena};
    for (int i = 0; tree->shared.style != VC_PLAY_BALANCED && i < worker->move_count; i++)
        worker->moves[i].noise += style_bonus(tree, (uint32_t)worker->moves[i].move);
}

static void begin_tree(struct tree *tree, int depth) {
    tree->root_depth = depth;
    tree->current = search_again(tree->nodes, depth, tree->worker->alpha, tree->worker->beta);
    tree->current->is_pv = true;
}

// A stage costs about as much as its position has moves, so the clock is read that much more often
// on a crowded board.
static int advance_tree(struct tree *tree, int64_t node_limit) {
    struct node *node = tree->current;
    int stages = 1 + 32768 / (64 + position_move_bound(&tree->position));
    while (stages-- > 0 && node != tree->nodes && tree->worker->nodes < node_limit)
        node = node->stage(tree, node);
    tree->current = node;
    return node == tree->nodes ? node->reply : SCORE_NONE;
}

const struct tree_search PER_BOARD(vci_tree_search) = {
    .size = tree_size,
    .init = init_tree,
    .begin = begin_tree,
    .advance = advance_tree,
    .evaluate = evaluate_afresh,
};
