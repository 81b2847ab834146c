// Mop-up: once a team is far ahead, more material is no progress. It has to close in on the king.
#pragma once

#include <stdlib.h>

#include "eval/classical/info.h"

enum { LARGEST_BOX = 12 }; // a king with more room than this is not yet boxed in

// Bishop and knight mate only in a corner of the bishop's colour.
static inline int steps_to_mating_corner(const struct eval_info *info, int team, int king) {
    const struct frame *frame = &info->evaluator->frames[0];
    const struct view *view = &frame->views[king];
    int nearest = frame->files + frame->ranks;
    for (int corner = 0; corner < 4; corner++) {
        int file = corner & 1 ? frame->files - 1 : 0, rank = corner & 2 ? frame->ranks - 1 : 0;
        if (info->teams[team].bishop_colours >> ((file + rank) & 1) & 1)
            nearest = min_int(nearest, abs(file - view->file) + abs(rank - view->rank));
    }
    return nearest;
}

// The squares that a king could reach in so many moves if the enemy stood still, as the side of a
// square box, in quarters.
static inline int measure_box(const struct eval_info *info, int words, int team, int moves) {
    uint64_t box[SET_WORDS] = {0}, waiting[SET_WORDS] = {0}, steps[SET_WORDS];
    int king = info->kings[team], piece = make_piece(team, info->evaluator->king_type), area = 1,
        side = 0;
    set_insert(waiting, king);
    set_insert(box, king);
    for (int before = 0; moves-- > 0 && before < area && area < LARGEST_BOX * LARGEST_BOX;) {
        uint64_t reached[SET_WORDS] = {0};
        for (int word = 0; word < words; word++)
            while (waiting[word]) {
                find_attacks(info->position, piece, word * 64 + pop_lowest_bit(&waiting[word]),
                             words, steps);
                for (int i = 0; i < words; i++)
                    reached[i] |= steps[i];
            }
        before = area;
        for (int i = 0; i < words; i++) {
            waiting[i] = reached[i] & ~(box[i] | info->teams[!team].words[i].attacks);
            box[i] |= waiting[i];
            area += bit_count(waiting[i]);
        }
    }
    while (side < 4 * LARGEST_BOX && (side + 1) * (side + 1) <= 16 * area)
        side++;
    return side;
}

// A line of attacks does not hold a king that strides over it. Such a king is driven by taking
// away the squares that it could soon reach.
static inline int confinement(const struct eval_info *info, int words, int team) {
    const struct evaluator *evaluator = info->evaluator;
    int widest = 4 * min_int(evaluator->frames[0].files, LARGEST_BOX);
    return evaluator->king_strides ? 4 * (widest - measure_box(info, words, team, 3))
                                   : widest - measure_box(info, words, team, MAX_SQUARES);
}

static NEVER_INLINE void evaluate_mop_up(struct eval_info *info, struct shape shape, int team) {
    const struct evaluator *evaluator = info->evaluator;
    shape.words = min_int(shape.words, SET_WORDS);
    const struct frame *frame = &evaluator->frames[0];
    struct team *own = &info->teams[team];
    int king = info->kings[!team];
    const struct view *loser = &frame->views[king];
    int off_centre =
        abs(2 * loser->file + 1 - frame->files) + abs(2 * loser->rank + 1 - frame->ranks);
    // While the loser has pawns, they need watching too.
    int urgency = info->material->armies[!team].on_board[KIND_PAWN] ? 1 : 3;
    score_add(&own->score, &info->weights->mop_up_edge, urgency * off_centre);
    if (info->material->armies[team].kinds ==
        (1U << KIND_KING | 1U << KIND_BISHOP | 1U << KIND_LEAPER))
        score_add(&own->score, &info->weights->mop_up_corner,
                  urgency * (frame->files - steps_to_mating_corner(info, team, king)));
    else if (info->material->armies[!team].kinds == 1U << KIND_KING)
        score_add(&own->score, &info->weights->mop_up_box, confinement(info, shape.words, !team));
    for (int word = 0; word < shape.words; word++) {
        const struct team_word *ours = &own->words[word];
        for (uint64_t hunters = ours->pieces & ~info->pawns->words[word].pawns[team]; hunters;) {
            int square = word * 64 + pop_lowest_bit(&hunters);
            const struct view *view = &frame->views[square];
            score_add(&own->score,
                      square == info->kings[team] ? &info->weights->mop_up_king
                                                  : &info->weights->mop_up_piece,
                      urgency * (abs(view->file - loser->file) + abs(view->rank - loser->rank) -
                                 frame->files));
        }
    }
}
