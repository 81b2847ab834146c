// The staged move picker: the table's move, good captures, killers, quiet moves by history, and bad
// captures. Each class is generated only if it is reached.
#pragma once

#include "search/gain.h"
#include "search/hazards.h"

static inline int16_t *noisy_history(const struct tree *tree, vc_move move) {
    return capture_history(tree->history, tree->evaluator->squares, mover_of(&tree->position, move),
                           move_to(move), victim_of(&tree->position, move));
}

// The histories of one piece's quiet moves, by where they end.
struct quiet_rows {
    int16_t *rows[3];
};

ALWAYS_INLINE struct quiet_rows quiet_rows_of(const struct tree *tree,
                                              const struct ply_state *state, vc_move move) {
    int squares = IS_GRID ? tree->evaluator->squares : 64;
    int piece = mover_of(&tree->position, move);
    return (struct quiet_rows){{
        butterfly_row(tree->history, squares, piece,
                      is_drop(move) ? squares + move_type(move) : move_from(move)),
        continuation_row(tree->history, squares, state[-1].continuations, piece),
        continuation_row(tree->history, squares, state[-2].continuations, piece),
    }};
}

ALWAYS_INLINE int quiet_history(struct quiet_rows rows, int to) {
    return rows.rows[0][to] + rows.rows[1][to] + rows.rows[2][to];
}

static inline int next_seat(const struct tree *tree) {
    return (position_turn(&tree->position) + 1) & (IS_GRID ? tree->rules->seat_count - 1 : 1);
}

// Misses discovered checks.
static NEVER_INLINE bool looks_like_check(const struct tree *tree, vc_move move) {
    const struct position *position = &tree->position;
    int piece = make_piece(position_turn(position), type_after(position, move));
    int king = position_king(position, next_seat(tree));
    return king != VC_NO_SQUARE && piece_type(piece) &&
           would_attack(position, piece, move_to(move), king);
}

// Whether a move brings a piece to the flag, or to within a step of it.
static inline bool nears_flag(const struct tree *tree, vc_move move) {
    if (LIKELY(!tree->rules->traits.flag_count))
        return false;
    const uint8_t *steps =
        tree->evaluator->flag_steps[mover_of(&tree->position, move) & ~PIECE_WAS_PAWN];
    return steps && steps[move_to(move)] <= 1;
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

enum { FORCING_BONUS = 8000 };

// What is known of all the quiet moves of a position.
struct outlook {
    struct check_target king;
    struct hazards hazards;
};

// Moves are listed piece by piece, and those of one piece differ only in these bits. Returns the
// end of the piece's moves. Of equals, the one nearest home is the safest, and so comes first.
ALWAYS_INLINE vc_move *rank_piece(const struct tree *tree, const struct ply_state *state,
                                  const struct outlook *outlook, vc_move *move,
                                  const vc_move *end) {
    vc_move first = *move, squares = make_move(is_drop(first) ? 2047 : 0, 2047, FORM_PLAIN, 0);
    int type = piece_type(mover_of(&tree->position, first));
    struct quiet_rows rows = quiet_rows_of(tree, state, first);
    uint64_t checks[SET_WORDS];
    if (outlook->king.square == VC_NO_SQUARE || is_midturn(state))
        memset(checks, 0, sizeof checks);
    else
        find_checks(&tree->position, &outlook->king, type, tree->evaluator->words, checks);
    const uint64_t *hazards = outlook->hazards.by_price[price_of(tree->evaluator, type)];
    const struct view *views = tree->evaluator->frames[position_turn(&tree->position)].views;
    int flees = !is_drop(first) && is_hazard(hazards, move_from(first));
    do {
        int to = move_to(*move), gives_check = (int)(checks[word_of(to)] >> (to & 63) & 1);
        *move =
            ranked(*move, quiet_history(rows, to) + gives_check * FORCING_BONUS +
                              (flees - is_hazard(hazards, to)) * margins_of(tree)->hazard_penalty -
                              views[to].rank);
    } while (++move < end && !((*move ^ first) & ~squares));
    return move;
}

static inline bool is_forcing(const struct tree *tree, vc_move move) {
    return looks_like_check(tree, move) || nears_flag(tree, move);
}

static NEVER_INLINE void list_quiet(struct tree *tree, const struct ply_state *state,
                                    struct picker *picker) {
    vc_move *first = picker->next = picker->end;
    vc_move *end = first + position_generate(&tree->position, MOVES_QUIET, first);
    if (UNLIKELY(picker->wants_checks_only)) {
        for (const vc_move *move = first; move < end; move++)
            if (looks_like_check(tree, *move))
                *picker->end++ = *move;
        end = picker->end;
    }
    picker->end = end;
    if (first == end)
        return;
    struct outlook outlook = {
        check_target_of(&tree->position, next_seat(tree), tree->evaluator->words),
        find_hazards(tree),
    };
    for (vc_move *move = first; move < end;)
        move = rank_piece(tree, state, &outlook, move, end);
    if (UNLIKELY(tree->rules->traits.flag_count || tree->shared.policy.captures_kings)) {
        for (vc_move *ranked_move = first; ranked_move < end; ranked_move++) {
            uint32_t move = (uint32_t)*ranked_move;
            int extra = nears_flag(tree, move) * FORCING_BONUS +
                        64 * gain_of(tree->evaluator, &tree->position, move);
            *ranked_move += (vc_move)extra << 32;
        }
    }
}

// Prefetches the table's entry long before the move is played.
ALWAYS_INLINE uint32_t prefetch_after(const struct tree *tree, uint32_t move) {
    const struct position *position = &tree->position;
    uint64_t change = position_key(position) ^ position_likely_key(position, move);
    PREFETCH(bucket_of(&tree->shared.tt, tt_key(tree) ^ change));
    return move;
}

static inline uint32_t take_best(const struct tree *tree, struct picker *picker) {
    vc_move best = *picker->next;
    for (vc_move *other = picker->next + 1; other < picker->end; other++) {
        vc_move move = *other;
        *other = move < best ? move : best;
        best = move < best ? best : move;
    }
    picker->next++;
    return prefetch_after(tree, (uint32_t)best);
}

// Its `end` is where the arena's free room begins, which is enough for every move of the position.
static inline void picker_start(struct picker *picker, uint32_t tt_move) {
    vc_move *room = picker->end;
    *picker = (struct picker){
        .tt_move = tt_move, .first = room, .bad_end = room, .next = room, .end = room};
}

static inline bool is_handed_out(const struct picker *picker, uint32_t move) {
    return move == picker->tt_move || move == picker->killers[0] || move == picker->killers[1];
}

static inline bool is_good_noisy(const struct tree *tree, vc_move move) {
    return !tree->shared.policy.trusts_evaluation ||
           (!is_underpromotion(tree, move) &&
            see_at_least(tree->evaluator, &tree->position, move, -50));
}

// Neither a move nor the end: the picker has set a move aside. Asking again is left to the node's
// next stage, since thousands of moves may be set aside in a row.
#define PICK_AGAIN ((uint32_t)VC_PASS)

// Returns VC_NO_MOVE at the end.
static inline uint32_t pick_move(struct tree *tree, const struct ply_state *state,
                                 struct picker *picker) {
    if (picker->stage == PICK_TT_MOVE) {
        picker->stage = LIST_NOISY;
        if (picker->tt_move && position_is_legal(&tree->position, picker->tt_move))
            return prefetch_after(tree, picker->tt_move);
    }
    if (picker->stage == LIST_NOISY) {
        list_noisy(tree, picker);
        picker->stage = PICK_GOOD_NOISY;
    }
    if (picker->stage == PICK_GOOD_NOISY) {
        if (picker->next < picker->end) {
            uint32_t move = take_best(tree, picker);
            if (move == picker->tt_move)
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
                return picker->killers[picker->killer_count - 1] = prefetch_after(tree, move);
        }
        picker->stage = LIST_QUIET;
    }
    if (picker->stage == LIST_QUIET) {
        list_quiet(tree, state, picker);
        picker->stage = PICK_QUIET;
    }
    if (picker->stage == PICK_QUIET) {
        while (picker->next < picker->end) {
            uint32_t move = take_best(tree, picker);
            if (!is_handed_out(picker, move))
                return move;
        }
        picker->stage = PICK_BAD_NOISY;
    }
    return picker->first < picker->bad_end && !picker->skips_bad ? (uint32_t)*picker->first++
                                                                 : (uint32_t)VC_NO_MOVE;
}
