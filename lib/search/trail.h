// Playing moves along the line being searched, and the endings that it runs into.
#pragma once

#include "board/ending.h"
#include "search/picker.h"

static inline uint16_t *keys_like(struct tree *tree, uint64_t key) {
    return &tree->keys_on_trail[key % KEY_FILTER_SLOTS];
}

// A null move is VC_PASS.
static inline void play(struct tree *tree, const struct node *node, uint32_t move) {
    struct position *position = &tree->position;
    const vc_network *network = tree->commons.network;
    struct ply_state *state = node->state;
    int place = tree->root_place + node->ply;
    tree->trail[place] = (struct footprint){position_key(position), move, state->is_in_check};
    ++*keys_like(tree, position_key(position));
    tree->worker->nodes++;
    if (move == VC_PASS) {
        position_pass(position, &tree->undos[place]);
        state->follow_ups = 0;
        state[1].tally = state->tally;
        if (network)
            sum_pass(network, &state->sums, &state[1].sums);
        state[1].first_repeatable = place + 1;
    } else {
        struct changes changes;
        state->follow_ups =
            rows_after(tree->evaluator->squares, mover_of(position, move), move_to(move));
        position_make(position, move, &tree->undos[place], &changes);
        PREFETCH(bucket_of(&tree->commons.table, table_key(tree)));
        tally_move(tree->evaluator, &state->tally, &changes, &state[1].tally);
        if (network)
            PER_BOARD(vci_sum_move)(network, position, &state->sums, &changes, &state[1].sums);
        state[1].first_repeatable = state->first_repeatable;
    }
    state[1].finesse = state->finesse;
    state[1].is_in_check = position_in_check(position);
}

static inline void take_back(struct tree *tree, const struct node *node) {
    int place = tree->root_place + node->ply;
    if (tree->trail[place].move == VC_PASS)
        position_unpass(&tree->position, &tree->undos[place]);
    else
        position_unmake(&tree->position, tree->trail[place].move, &tree->undos[place]);
    --*keys_like(tree, tree->trail[place].key);
}

// Whether each of the moves from `first`, by twos, chased one and the same piece.
static bool kept_chasing(struct tree *tree, int first, int end) {
    uint64_t prey[WIDE_WORDS] = {0};
    bool has_prey = true;
    for (int place = end; place-- > first;)
        position_unmake(&tree->position, tree->trail[place].move, &tree->undos[place]);
    for (int place = first; place < end; place++) {
        uint32_t move = tree->trail[place].move;
        if (has_prey && (place - first) % 2 == 0) {
            int16_t chased[MAX_SQUARES];
            uint64_t still[WIDE_WORDS] = {0};
            has_prey = false;
            for (int i = vci_grid_chased(&tree->position, move, chased); i-- > 0;) {
                if (place == first || in_set(prey, chased[i])) {
                    add_to_set(still, chased[i]);
                    has_prey = true;
                }
            }
            memcpy(prey, still, sizeof prey);
        } else if (in_set(prey, move_from(move))) {
            add_to_set(prey, move_to(move));
        }
        position_make(&tree->position, move, &tree->undos[place], NULL);
    }
    return has_prey;
}

// Of the team that made the move at `first`, and every second one up to the node.
static struct conduct conduct_on_trail(struct tree *tree, const struct node *node, int first) {
    int end = tree->root_place + node->ply;
    struct conduct conduct = {.checked = tree->rules->endings.perpetual_check_loses};
    for (int after = first + 1; after <= end && conduct.checked; after += 2)
        conduct.checked = after == end ? node->state->is_in_check : tree->trail[after].was_in_check;
    conduct.chased = IS_GRID && tree->rules->endings.perpetual_chase_loses && !conduct.checked &&
                     kept_chasing(tree, first, end);
    return conduct;
}

// Whatever repeats once inside the tree could repeat until it ends the game.
static NEVER_INLINE int score_of_repetition(struct tree *tree, const struct node *node) {
    const struct rules *rules = tree->rules;
    int wanted = rules->endings.repetitions ? rules->endings.repetitions - 1 : MAX_PAST;
    for (int place = tree->root_place + node->ply - rules->seat_count;
         place >= node->state->first_repeatable; place -= rules->seat_count) {
        if (tree->trail[place].key != position_key(&tree->position) ||
            (--wanted > 0 && place < tree->root_place))
            continue;
        enum value value = verdict_of_repetition(rules, position_turn(&tree->position),
                                                 conduct_on_trail(tree, node, place),
                                                 conduct_on_trail(tree, node, place + 1))
                               .value;
        // Short of the last occurrence the loser can still turn aside, at a price not yet known.
        return wanted > 0 ? (int)value * MAX_EVALUATION : score_of_value(value, node->ply);
    }
    return SCORE_NONE;
}

static inline int score_without_moves(struct tree *tree, const struct node *node) {
    bool has_unsafe_move =
        tree->rules->endings.zugzwang_mates && position_has_unsafe_move(&tree->position);
    return score_of_value(
        verdict_without_moves(tree->rules, node->state->is_in_check, has_unsafe_move).value,
        node->ply);
}

static inline bool can_capture_king(const struct tree *tree) {
#if defined(BOARD_IS_GRID)
    return tree->rules->seat_count > 2 &&
           vci_can_capture_king(tree->commons.field, &tree->position);
#else
    return tree->commons.style.captures_kings &&
           checkers_of(tree->position.tables, &tree->position.state.placement,
                       !tree->position.turn);
#endif
}

static inline bool is_dead_position(const struct tree *tree, const struct tally *tally) {
    enum { MOST_FORCE = 1500 }; // more bishops of one colour than this are left to the evaluation
    const struct army *armies = tally->armies;
    return !((armies[0].kinds | armies[1].kinds) & 1U << KIND_PAWN) &&
           armies[0].force + armies[1].force < MOST_FORCE &&
           vci_material_is_insufficient(tree->commons.field, &tree->position);
}

// The score of a position where the game is over, or as good as; or SCORE_NONE. Whether there is a
// legal move is found out later.
static inline int score_of_ending(struct tree *tree, const struct node *node) {
    struct position *position = &tree->position;
    struct verdict goal = position_goal(position);
    if (UNLIKELY(goal.reason != VC_REASON_NONE))
        return score_of_value(goal.value, node->ply);
    if (UNLIKELY(can_capture_king(tree)))
        return score_of_value(VALUE_WIN, node->ply + 1);
    if (tree->commons.style.declares && vci_can_declare(tree->commons.field, position))
        return score_of_value(VALUE_WIN, node->ply + 1);
    int limit = tree->rules->endings.quiet_ply_limit;
    if (UNLIKELY(limit && position_quiet_plies(position) >= limit))
        return position_count_moves(position) ? 0 : score_without_moves(tree, node);
    if (UNLIKELY(is_dead_position(tree, &node->state->tally)))
        return 0;
    return *keys_like(tree, position_key(position)) ? score_of_repetition(tree, node) : SCORE_NONE;
}
