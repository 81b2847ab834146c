// Hands out a node's moves, likeliest first. Each class is listed only if it is reached.
#pragma once

#include "search/exchange.h"
#include "search/tree.h"

static inline unsigned arrival_by(const struct tree *tree, vc_move move) {
    return arrival_of(tree->evaluator->squares, mover_of(&tree->position, move), move_to(move));
}

static inline int16_t *noisy_history(const struct tree *tree, vc_move move) {
    return capture_history(tree->history, arrival_by(tree, move),
                           piece_type(victim_of(&tree->position, move)));
}

ALWAYS_INLINE int quiet_history(const struct tree *tree, const struct ply_state *state,
                                vc_move move) {
    unsigned arrival = arrival_by(tree, move);
    return *path_history(tree->history, tree->evaluator->squares, team_to_move(tree), move) +
           *follow_up_history(tree->history, state[-1].row, arrival) +
           *follow_up_history(tree->history, state[-2].row, arrival);
}

// Where a type would check the next seat. Moves come piece by piece, so one type is enough to keep.
struct check_finder {
    int type;
    uint64_t squares[SET_WORDS];
};

// Misses discovered checks.
ALWAYS_INLINE bool looks_like_check(const struct tree *tree, struct check_finder *finder,
                                    vc_move move) {
    const struct position *position = &tree->position;
    int type = move_promotion(move) ? move_promotion(move) : piece_type(mover_of(position, move));
    if (type != finder->type) {
        int seat = (position_turn(position) + 1) & (tree->rules->seat_count - 1);
        int king = position_king(position, seat);
        if (king == VC_NO_SQUARE)
            return false;
        finder->type = type;
        if (SET_WORDS == 1 || tree->evaluator->words == NARROW_WORDS)
            find_checks(tree->evaluator, position, type, seat, king, FEW_WORDS, finder->squares);
        else
            find_checks(tree->evaluator, position, type, seat, king, tree->evaluator->words,
                        finder->squares);
    }
    return in_set(finder->squares, move_to(move));
}

// Whether a move brings a piece to the flag, or to within a step of it.
static inline bool nears_flag(const struct tree *tree, vc_move move) {
    int seat = position_turn(&tree->position);
    return UNLIKELY(tree->rules->endings.flag_count) &&
           view_of(tree->evaluator, seat, move_to(move))->to_flag <= 1 &&
           has_type(tree->rules->seats[seat].flag_types,
                    piece_type(mover_of(&tree->position, move)));
}

// A listed move has its rank in the upper half, so that the best is the largest number.
static inline vc_move ranked(vc_move move, int rank) {
    return move | (vc_move)((uint32_t)rank ^ 1U << 31) << 32;
}

static inline bool is_underpromotion(const struct tree *tree, vc_move move) {
    return move_promotion(move) &&
           move_promotion(move) !=
               tree->evaluator->best_promotion[piece_type(mover_of(&tree->position, move))];
}

static inline void list_noisy(struct tree *tree, struct picker *picker) {
    picker->end += position_generate(&tree->position, MOVES_NOISY, picker->end);
    for (vc_move *move = picker->next; move < picker->end; move++) {
        int gain = gain_of(tree->evaluator, &tree->position, *move);
        int risk =
            min_int(tree->evaluator->force[piece_type(mover_of(&tree->position, *move))], 1000);
        *move = ranked(*move, 32 * gain - risk + *noisy_history(tree, *move));
    }
}

static inline void list_quiet(struct tree *tree, const struct ply_state *state,
                              struct picker *picker) {
    enum { FORCING_BONUS = 8000 };
    const struct position *position = &tree->position;
    struct check_finder finder;
    finder.type = 0;
    const vc_move *listed = picker->next = picker->end;
    for (int count = position_generate(&tree->position, MOVES_QUIET, picker->end); count > 0;
         count--) {
        vc_move move = *listed++;
        bool is_forcing = looks_like_check(tree, &finder, move) || nears_flag(tree, move);
        int rank = quiet_history(tree, state, move) + (is_forcing ? FORCING_BONUS : 0);
        if (UNLIKELY(tree->commons.style.captures_kings))
            rank += 64 * gain_of(tree->evaluator, position, move);
        *picker->end = ranked(move, rank);
        picker->end += is_forcing || !picker->wants_checks_only;
    }
}

static inline uint32_t take_best(struct picker *picker) {
    vc_move best = *picker->next;
    for (vc_move *other = picker->next + 1; other < picker->end; other++) {
        vc_move move = *other;
        *other = move < best ? move : best;
        best = move < best ? best : move;
    }
    picker->next++;
    return (uint32_t)best;
}

// `room` has space for all the moves of the position.
static inline void picker_start(struct picker *picker, vc_move *room, uint32_t hint) {
    *picker =
        (struct picker){.hint = hint, .first = room, .bad_end = room, .next = room, .end = room};
}

static inline bool is_handed_out(const struct picker *picker, uint32_t move) {
    return move == picker->hint || move == picker->killers[0] || move == picker->killers[1];
}

static inline bool is_good_noisy(const struct tree *tree, vc_move move) {
    return !tree->commons.style.trusts_evaluation ||
           (!is_underpromotion(tree, move) &&
            exchange_gains(tree->evaluator, &tree->position, move, -50));
}

// Neither a move nor the end: the picker has set a move aside. Asking again is left to the node's
// next stage, since thousands of moves may be set aside in a row.
#define PICK_AGAIN ((uint32_t)VC_PASS)

// Returns VC_NO_MOVE at the end.
static inline uint32_t pick_move(struct tree *tree, const struct ply_state *state,
                                 struct picker *picker) {
    if (picker->stage == PICK_HINT) {
        picker->stage = LIST_NOISY;
        if (picker->hint && position_is_legal(&tree->position, picker->hint))
            return picker->hint;
    }
    if (picker->stage == LIST_NOISY) {
        list_noisy(tree, picker);
        picker->stage = PICK_GOOD_NOISY;
    }
    if (picker->stage == PICK_GOOD_NOISY) {
        if (picker->next < picker->end) {
            uint32_t move = take_best(picker);
            if (move == picker->hint)
                return PICK_AGAIN;
            if (is_good_noisy(tree, move))
                return move;
            *picker->bad_end++ = move;
            return PICK_AGAIN;
        }
        picker->stage = picker->wants_checks_only ? LIST_QUIET : PICK_KILLER;
    }
    if (picker->skips_quiet)
        picker->stage = PICK_BAD_NOISY;
    if (picker->stage == PICK_KILLER) {
        while (picker->killer_count < KILLERS) {
            uint32_t move = state->killers[picker->killer_count++];
            if (move && !is_handed_out(picker, move) && position_is_legal(&tree->position, move) &&
                !is_noisy(&tree->position, move))
                return picker->killers[picker->killer_count - 1] = move;
        }
        picker->stage = LIST_QUIET;
    }
    if (picker->stage == LIST_QUIET) {
        list_quiet(tree, state, picker);
        picker->stage = PICK_QUIET;
    }
    if (picker->stage == PICK_QUIET) {
        while (picker->next < picker->end) {
            uint32_t move = take_best(picker);
            if (!is_handed_out(picker, move))
                return move;
        }
        picker->stage = PICK_BAD_NOISY;
    }
    return picker->first < picker->bad_end && !picker->skips_bad ? (uint32_t)*picker->first++
                                                                 : (uint32_t)VC_NO_MOVE;
}
