// The terms about kings: shelter, danger, checks, and the flag.
#pragma once

#include "eval/classical/info.h"

enum { HAS_CHECK = 1, HAS_SAFE_CHECK = 2 };

// Whether the enemy's pieces of one kind can check a king.
ALWAYS_INLINE int evaluate_checks_by(struct eval_info *info, struct shape shape,
                                     const struct check_target *king, int kind, int type) {
    const struct evaluator *evaluator = info->evaluator;
    int team = seat_team(king->seat);
    struct team *own = &info->teams[team], *enemy = &info->teams[!team];
    uint64_t checks[SET_WORDS], any = 0, safe = 0;
    shape.words = min_int(shape.words, SET_WORDS);
    find_checks(info->position, king, type, shape.words, checks);
    WORD_BY_WORD
    for (int word = 0; word < shape.words; word++) {
        checks[word] &= enemy->words[word].attacks_by[kind] & ~enemy->words[word].pieces;
        any |= checks[word];
    }
    if (LIKELY(!any))
        return 0;
    WORD_BY_WORD
    for (int word = 0; word < shape.words; word++)
        safe |= checks[word] & safe_squares(&own->words[word], &enemy->words[word]);
    score_add(&own->danger,
              safe ? &evaluator->weights->kinds[kind].danger_safe_check
                   : &info->weights->danger_unsafe_check,
              1);
    return safe ? HAS_CHECK | HAS_SAFE_CHECK : HAS_CHECK;
}

ALWAYS_INLINE void evaluate_checks(struct eval_info *info, struct shape shape, int seat) {
    const struct evaluator *evaluator = info->evaluator;
    struct check_target king =
        check_target_at(info->position, seat, info->kings[seat], shape.words);
    int team = seat_team(seat), found = 0;
    struct team *own = &info->teams[team], *enemy = &info->teams[!team];
    uint64_t kinds = info->material->armies[!team].kinds & ~(1U << KIND_KING | 1U << KIND_PAWN);
#if defined(BOARD_IS_GRID)
    while (kinds) {
        int kind = pop_lowest_bit(&kinds);
        found |= evaluate_checks_by(info, shape, &king, kind, evaluator->first_of_kind[kind]);
    }
#else
    UNROLLED
    for (int type = KNIGHT; type <= BISHOP_KNIGHT; type++)
        if (kinds >> kind_of_orthodox(type) & 1)
            found |= evaluate_checks_by(info, shape, &king, kind_of_orthodox(type), type);
#endif
    uint64_t checks[SET_WORDS];
    for (uint64_t types = types_in_hand(info->position, rival_of(shape, seat)); types;) {
        int type = pop_lowest_bit(&types);
        find_checks(info->position, &king, type, shape.words, checks);
        uint64_t safe = 0;
        WORD_BY_WORD
        for (int word = 0; word < shape.words; word++) {
            const struct team_word *ours = &own->words[word], *theirs = &enemy->words[word];
            uint64_t kings_alone = ~ours->attacks_twice & ours->attacks_by[KIND_KING];
            safe |= checks[word] & ~(ours->pieces | theirs->pieces) &
                    (~ours->attacks | (kings_alone & theirs->attacks));
        }
        score_add(&own->danger,
                  &evaluator->weights->kinds[evaluator->kinds[type]].danger_drop_check, safe != 0);
    }
    if (evaluator->rules->traits.checks_to_win) {
        int band = clamp_int(position_checks_needed(info->position, !team), 1, CHECK_BANDS) - 1;
        score_add(&enemy->score, &info->weights->checks_needed[band], 1);
        score_add(&enemy->score, &info->weights->check_ready[band][info->mover != team],
                  (found & (band == 0 ? HAS_CHECK : HAS_SAFE_CHECK)) != 0);
        score_add(&own->danger, &info->weights->danger_checks_needed[band], 1);
    }
}

ALWAYS_INLINE void evaluate_king(struct eval_info *info, struct shape shape, int seat) {
    const struct evaluator *evaluator = info->evaluator;
    const struct general_weights *weights = info->weights;
    int team = seat_team(seat), king = info->kings[seat];
    struct team *own = &info->teams[team], *enemy = &info->teams[!team];
    if (info->pawns->has_any) {
        const struct shelter *shelter = &info->pawns->seats[seat].shelter;
        if (shelter->king != king)
            PER_CPU(vci_pawns_shelter)(evaluator, info->pawns, seat, king);
        score_merge(&own->score, &shelter->score, 1);
        score_add(&own->danger, &weights->danger_open_file, shelter->open_files);
    }
    struct xrays xrays = {0};
    count_xrays(info->position, king, !team, &xrays);
    score_add(&enemy->score, &weights->pin, xrays.pins);
    score_add(&own->danger, &weights->danger_pin, xrays.pins);
    for (int i = 0; i < 2 && (xrays.hoppers[0] | xrays.hoppers[1]); i++) {
        score_add(&enemy->score, &weights->hopper_aim[i], xrays.hoppers[i]);
        score_add(&own->danger, &weights->danger_hopper_aim[i], xrays.hoppers[i]);
    }
    evaluate_checks(info, shape, seat);
}

// The squares about a team's kings.
ALWAYS_INLINE void evaluate_king_zone(struct eval_info *info, struct shape shape, int team) {
    const struct evaluator *evaluator = info->evaluator;
    const struct general_weights *weights = info->weights;
    struct team *own = &info->teams[team];
    int weak = 0, overrun = 0, escapes = 0;
    uint64_t onto_flag = 0, toward_flag = 0;
    WORD_BY_WORD
    for (int word = 0; word < shape.words; word++) {
        const struct team_word *ours = &own->words[word];
        const struct team_word *theirs = &info->teams[!team].words[word];
        uint64_t steps = ours->attacks_by[KIND_KING];
        uint64_t thin = ours->king_zone & ~ours->attacks_twice & (steps | ~ours->attacks);
        uint64_t free = steps & ~ours->pieces & ~theirs->attacks;
        weak += bit_count(thin & theirs->attacks);
        overrun += bit_count(thin & steps & theirs->attacks_twice);
        escapes += bit_count(free);
        onto_flag |= free & evaluator->flag_rings[team][0][word];
        toward_flag |= free & evaluator->flag_rings[team][1][word];
    }
    escapes = min_int(escapes, COUNT_OF(weights->escapes) - 1);
    score_add(&own->score, &weights->escapes[escapes], 1);
    if ((onto_flag | toward_flag) && evaluator->king_takes_flag[team])
        score_add(&own->score,
                  &(onto_flag ? weights->flag_open : weights->flag_path)[info->mover == team], 1);

    score_merge(&own->danger, &info->material->armies[!team].king_threat, 1);
    score_add(&own->danger, &weights->danger, 1);
    score_add(&own->danger, &weights->danger_to_move, info->mover != team);
    score_add(&own->danger, &weights->danger_weak, weak);
    score_add(&own->danger, &weights->danger_overrun, overrun);
    score_add(&own->danger, &weights->danger_escape, escapes);
    score_subtract_danger(&own->score, &own->danger);
}
