// The endings that a line runs into, as scores.
#pragma once

#include "mechanics/referee.h"
#include "search/play.h"

enum { WHOLE_PATH = -1 }; // what an ending by a count of moves relies on

static inline int score_of_result(const struct tree *tree, enum value value, int turns) {
    return value == VALUE_DRAW ? -tree->shared.contempt * team_sign(team_to_move(tree))
                               : score_of_value(value, turns);
}

// Whatever repeats once inside the tree could repeat until it ends the game.
static NEVER_INLINE int score_of_repetition(struct tree *tree, struct node *node) {
    const struct rules *rules = tree->rules;
    int times = rules->seats[position_turn(&tree->position)].repetitions;
    int wanted = times ? times - 1 : MAX_PAST;
    int round = rules->traits.has_sequels || rules->traits.has_series ? 1 : rules->seat_count;
    for (int place = tree->root_place + node->ply - round; place >= node->state->first_repeatable;
         place -= round) {
        if (tree->path[place].key != position_key(&tree->position) ||
            (--wanted > 0 && place < tree->root_place))
            continue;
        enum value value =
            vci_judge_repetition(tree->shared.field, &tree->position, log_to(tree, node), place)
                .value;
        node->relies_on = place;
        // Short of the last occurrence the loser can still turn aside, at a price not yet known.
        return wanted > 0 && value != VALUE_DRAW ? (int)value * MAX_EVALUATION
                                                 : score_of_result(tree, value, turns_to(node));
    }
    return SCORE_NONE;
}

static inline int score_without_moves(struct tree *tree, const struct node *node) {
    return score_of_result(tree, vci_judge_no_moves(tree->shared.field, &tree->position).value,
                           turns_to(node));
}

static inline bool can_capture_king(const struct tree *tree) {
#if defined(BOARD_IS_GRID)
    return tree->rules->traits.kings_are_captured &&
           vci_can_capture_king(tree->shared.field, &tree->position);
#else
    return tree->shared.policy.captures_kings &&
           checkers_of(tree->position.tables, &tree->position.state.placement,
                       !tree->position.turn);
#endif
}

static inline bool may_lack_material(const struct material *material) {
    enum { MOST_FORCE = 1500 }; // more bishops of one colour than this are left to the evaluation
    const struct army *armies = material->armies;
    return !((armies[0].kinds | armies[1].kinds) & 1U << KIND_PAWN) &&
           armies[0].force + armies[1].force < MOST_FORCE;
}

// The referee is asked only where it may have something to say.
static inline struct verdict verdict_by_rule(struct tree *tree) {
    const struct playfield *field = tree->shared.field;
    struct position *position = &tree->position;
    int limit = tree->rules->seats[position_turn(position)].quiet_ply_limit;
    if (UNLIKELY(limit && position_quiet_plies(position) >= limit))
        return position_count_moves(position) ? vci_judge_move_count(field, position, limit)
                                              : vci_judge_no_moves(field, position);
    return UNLIKELY(may_lack_material(material_of(tree))) ? vci_judge_material(field, position)
                                                          : NO_VERDICT;
}

static NEVER_INLINE int score_of_special_ending(struct tree *tree, struct node *node) {
    const struct playfield *field = tree->shared.field;
    struct position *position = &tree->position;
    struct verdict verdict = vci_judge_claim(field, position);
    if (verdict.reason != VC_REASON_NONE)
        return score_of_result(tree, verdict.value, turns_to(node) + 1);
    verdict = vci_judge_special(field, position, log_to(tree, node));
    if (verdict.reason == VC_REASON_NONE)
        return SCORE_NONE;
    if (position_count_moves(position) == 0)
        return score_without_moves(tree, node);
    node->relies_on = WHOLE_PATH;
    return score_of_result(tree, verdict.value, turns_to(node));
}

static NEVER_INLINE int score_from_tables(const struct tree *tree, const struct node *node) {
    const struct army *armies = material_of(tree)->armies;
    int men = 0;
    for (int kind = 0; kind < KIND_COUNT; kind++)
        men += armies[0].on_board[kind] + armies[1].on_board[kind];
    return vci_probe_score(tree->shared.tables, tree->shared.field, &tree->position, men,
                           turns_to(node));
}

// The score of a position where the game is over, or as good as; or SCORE_NONE. Whether there is a
// legal move is found out later.
static inline int score_of_ending(struct tree *tree, struct node *node) {
    struct position *position = &tree->position;
    if (is_midturn(node->state))
        return SCORE_NONE;
    struct verdict verdict = position_goal(position);
    if (UNLIKELY(verdict.reason != VC_REASON_NONE))
        return score_of_result(tree, verdict.value, turns_to(node));
    if (UNLIKELY(can_capture_king(tree)))
        return score_of_result(tree, VALUE_WIN, turns_to(node) + 1);
    int score = IS_GRID && tree->shared.policy.has_special_endings
                    ? score_of_special_ending(tree, node)
                    : SCORE_NONE;
    if (UNLIKELY(score != SCORE_NONE))
        return score;
    verdict = verdict_by_rule(tree);
    if (UNLIKELY(verdict.reason != VC_REASON_NONE)) {
        if (verdict.reason != VC_REASON_INSUFFICIENT_MATERIAL)
            node->relies_on = WHOLE_PATH;
        return score_of_result(tree, verdict.value, turns_to(node));
    }
    if (*keys_like(tree, position_key(position)))
        score = score_of_repetition(tree, node);
    return UNLIKELY(tree->shared.tables) && score == SCORE_NONE ? score_from_tables(tree, node)
                                                                : score;
}
