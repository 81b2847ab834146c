#include "eval/classical/classical.h"

#include <string.h>

#include "eval/classical/aims/aims.h"
#include "eval/classical/king.h"
#include "eval/classical/mop_up.h"

static NEVER_INLINE void analyse_pawns(const struct evaluator *evaluator,
                                       const struct position *position, int words,
                                       struct pawn_structure *structure) {
    words = IS_GRID ? words : 1;
    memset(structure, 0, sizeof *structure + (size_t)words * sizeof(struct pawn_word));
    struct pawn_list list;
    memset(list.counts, 0, sizeof list.counts);
    for (int word = 0; word < words; word++) {
        for (uint64_t rest = possible_pawns(position, evaluator->pawn_kinds, word); rest;) {
            int square = word * 64 + pop_lowest_bit(&rest);
            int piece = position_piece_on(position, square), team = seat_team(piece_seat(piece));
            if (evaluator->kinds[piece_type(piece)] != KIND_PAWN)
                continue;
            uint64_t attacks[SET_WORDS];
            find_attacks(position, IS_GRID ? piece : make_piece(team, PAWN), square, words,
                         attacks);
            for (int i = 0; i < words; i++) {
                struct pawn_word *sets = &structure->words[i];
                sets->attacks_twice[team] |= sets->attacks[team] & attacks[i];
                sets->attacks[team] |= attacks[i];
            }
            structure->words[word].pawns[team] |= bit_of(square);
            int seat = piece_seat(piece);
            list.squares[seat][list.counts[seat]] = (int16_t)square;
            list.counts[seat] += piece_type(piece) == evaluator->pawn_type;
            structure->has_any = true;
        }
    }
    PER_CPU(vci_pawns_analyse)(evaluator, &list, structure);
}

ALWAYS_INLINE void find_pawns(struct eval_info *info, struct shape shape,
                              struct pawn_cache *cache) {
    uint64_t key = info->material->pawn_key;
    info->pawns = pawn_cache_slot(cache, shape.words, key);
    if (info->pawns->key != key) {
        analyse_pawns(info->evaluator, info->position, shape.words, info->pawns);
        info->pawns->key = key;
    }
}

// A piece that stands in for the king is found by its type. Of several, the hindmost counts.
static NEVER_INLINE int find_guarded_piece(struct eval_info *info, int seat) {
    const struct evaluator *evaluator = info->evaluator;
    const struct view *views = evaluator->frames[seat].views;
    int found = VC_NO_SQUARE, count = 0;
    for (int word = 0; word < (IS_GRID ? evaluator->words : 1); word++) {
        uint64_t rest = team_word(info->position, seat_team(seat), word) &
                        ~info->pawns->words[word].pawns[seat_team(seat)];
        while (rest) {
            int square = word * 64 + pop_lowest_bit(&rest),
                piece = position_piece_on(info->position, square);
            if (piece_seat(piece) != seat || piece_type(piece) != evaluator->king_type)
                continue;
            count++;
            if (found == VC_NO_SQUARE || views[square].rank < views[found].rank)
                found = square;
        }
    }
    score_add(&info->teams[seat_team(seat)].score, &info->weights->spare_king,
              max_int(count - 1, 0));
    return found;
}

ALWAYS_INLINE void start_team(struct eval_info *info, struct shape shape, int team) {
    const struct evaluator *evaluator = info->evaluator;
    const struct army *army = &info->material->armies[team];
    struct team *own = &info->teams[team];
    own->score = own->danger = (struct score){0};
    score_merge(&own->score, &army->per_pawn, min_int(army->on_board[KIND_PAWN], 10));
    WORD_BY_WORD
    for (int word = 0; word < shape.words; word++) {
        const struct pawn_word *pawns = &info->pawns->words[word];
        struct team_word *ours = &own->words[word];
        // In halves, which compilers clear with a few stores instead of a slow string instruction.
        memset(ours->attacks_by, 0, sizeof ours->attacks_by / 2);
        memset(ours->attacks_by + KIND_COUNT / 2, 0, sizeof ours->attacks_by / 2);
        memset(ours->by_tier, 0, sizeof ours->by_tier);
        ours->king_zone = 0;
        ours->pieces = team_word(info->position, team, word);
        ours->room = ~(pawns->attacks[!team] |
                       (!IS_GRID || evaluator->pawn_type ? pawns->pawns[team] : ours->pieces));
        ours->attacks = ours->attacks_by[KIND_PAWN] = pawns->attacks[team];
        ours->attacks_twice = pawns->attacks_twice[team];
    }
    for (int seat = team; seat < shape.seats; seat += 2) {
        int king = position_king(info->position, seat);
        if (UNLIKELY(evaluator->king_type != evaluator->rules->king_type))
            king = find_guarded_piece(info, seat);
        info->kings[seat] = king;
        info->king_bands[seat] = bands_around(evaluator, king);
        for (int word = 0; word < shape.words && king != VC_NO_SQUARE; word++)
            own->words[word].king_zone |=
                evaluator->king_zones[(seat * evaluator->squares + king) * evaluator->words + word];
    }
}

// See STANDINGS.
ALWAYS_INLINE int standing_of(const struct eval_info *info, int seat, int kind, int square) {
    const struct pawn_word *pawns = &info->pawns->words[word_of(square)];
    const struct seat_pawns *summary = &info->pawns->seats[seat];
    bool is_light = is_light_kind(kind);
    int bit = is_light ? square & 63 : view_of(info->evaluator, seat, square)->file;
    uint64_t first = is_light ? pawns->outposts[seat_team(seat)] : summary->own_files;
    uint64_t second = is_light ? pawns->behind[seat_team(seat)] : summary->enemy_files;
    return (int)((first >> bit & 1) + 2 * (second >> bit & 1));
}

// What a team's pieces add up to. It is apart from the team's sets so that it can stay in
// registers.
struct tally {
    struct score score, own_danger, enemy_danger;
};

// What one piece's attacks come to.
struct scope {
    int moves, hits;  // the second are in the enemy king's zone
    uint64_t guarded; // not 0 if any are in its own king's
};

ALWAYS_INLINE void note_attacks(struct eval_info *info, int team, int kind, int word,
                                uint64_t attacks, struct scope *scope) {
    struct team_word *ours = &info->teams[team].words[word];
    ours->attacks_twice |= ours->attacks & attacks;
    ours->attacks |= attacks;
    ours->attacks_by[kind] |= attacks;
    scope->moves += bit_count(attacks & ours->room);
    scope->hits += bit_count(attacks & info->teams[!team].words[word].king_zone);
    scope->guarded |= attacks & ours->king_zone;
}

ALWAYS_INLINE struct scope map_attacks(struct eval_info *info, struct shape shape, int team,
                                       int piece, int kind, int square) {
    struct scope scope = {0};
#if defined(BOARD_IS_GRID)
    if (shape.words > NARROW_WORDS) {
        for (uint64_t words = add_attacks(info->position, piece, square, info->blank); words;) {
            int word = pop_lowest_bit(&words);
            note_attacks(info, team, kind, word, info->blank[word], &scope);
            info->blank[word] = 0;
        }
        return scope;
    }
#endif
    uint64_t attacks[NARROW_WORDS];
    find_attacks(info->position, piece, square, shape.words, attacks);
    WORD_BY_WORD
    for (int word = 0; word < shape.words; word++)
        note_attacks(info, team, kind, word, attacks[word], &scope);
    return scope;
}

ALWAYS_INLINE void evaluate_piece(struct eval_info *info, struct shape shape, int team, int piece,
                                  int kind, int square, struct tally *tally) {
    const struct evaluator *evaluator = info->evaluator;
    const struct kind_weights *weights = &evaluator->weights->kinds[kind];
    int seat = shape.seats == 2 ? team : piece_seat(piece);
    struct scope scope = map_attacks(info, shape, team, piece, kind, square);
    info->teams[team].words[word_of(square)].by_tier[tier_of(kind)] |= bit_of(square);
    if (kind == KIND_KING)
        return;

    int moves = IS_GRID ? min_int(scope.moves, MOBILITY_LIMIT - 1) : scope.moves;
    score_merge(&tally->score, &evaluator->mobility[kind][moves], 1);
    if (!IS_GRID || evaluator->pawn_type)
        score_merge(&tally->score,
                    &evaluator->standings[kind][standing_of(info, seat, kind, square)], 1);
    if (UNLIKELY(!evaluator->king_type))
        return;
    int code = evaluator->codes[square];
    score_add(&tally->score, &weights->near_own_king[info->king_bands[seat][code]], 1);
    score_add(&tally->score,
              &weights->near_enemy_king[info->king_bands[rival_of(shape, seat)][code]], 1);
    score_add(&tally->own_danger, &weights->danger_defender, scope.guarded != 0);
    if (IS_GRID || scope.hits) {
        score_add(&tally->enemy_danger, &weights->danger_attacker, scope.hits != 0);
        score_add(&tally->enemy_danger, &info->weights->danger_hit, scope.hits);
    }
}

// A bishop is hemmed in by the pawns on its colour.
ALWAYS_INLINE void evaluate_bishops(struct eval_info *info, struct shape shape, int team,
                                    struct tally *tally) {
    int all = 0, light = 0;
    for (int word = 0; word < shape.words && (!IS_GRID || info->evaluator->pawn_type); word++) {
        uint64_t bishops = info->teams[team].words[word].by_tier[TIER_BISHOP];
        all += bit_count(bishops);
        light += bit_count(bishops & info->evaluator->light_squares[word]);
    }
    const uint16_t *pawns = info->pawns->on_colour[team];
    score_add(&tally->score, &info->weights->bishop_pawns,
              (all - light) * pawns[0] + light * pawns[1]);
    info->teams[team].bishop_colours = (all > light) + 2 * (light > 0);
}

ALWAYS_INLINE void evaluate_pieces(struct eval_info *info, struct shape shape, int team) {
    struct tally tally = {0};
#if defined(BOARD_IS_GRID)
    for (int word = 0; word < shape.words; word++) {
        uint64_t rest =
            info->teams[team].words[word].pieces & ~info->pawns->words[word].pawns[team];
        while (rest) {
            int square = word * 64 + pop_lowest_bit(&rest);
            int piece = position_piece_on(info->position, square);
            evaluate_piece(info, shape, team, piece, info->evaluator->kinds[piece_type(piece)],
                           square, &tally);
        }
    }
#else
    UNROLLED
    for (int type = KNIGHT; type <= BISHOP_KNIGHT; type++)
        for (uint64_t rest = position_pieces(info->position, team, type); rest;)
            evaluate_piece(info, shape, team, make_piece(team, type),
                           type == KING ? info->evaluator->kinds[KING] : kind_of_orthodox(type),
                           pop_lowest_bit(&rest), &tally);
#endif
    evaluate_bishops(info, shape, team, &tally);
    score_merge(&info->teams[team].score, &tally.score, 1);
    score_merge(&info->teams[team].danger, &tally.own_danger, 1);
    score_merge(&info->teams[!team].danger, &tally.enemy_danger, 1);
}

ALWAYS_INLINE void evaluate_threats(struct eval_info *info, struct shape shape, int team) {
    const struct general_weights *weights = info->weights;
    struct score *score = &info->teams[team].score;
    bool moves = info->mover == team;
    for (int word = 0; word < shape.words; word++) {
        const struct team_word *ours = &info->teams[team].words[word];
        const struct team_word *theirs = &info->teams[!team].words[word];
        const uint64_t *by = ours->attacks_by;
        uint64_t by_minors = by[KIND_LEAPER] | by[KIND_BISHOP] | by[KIND_SILVER] | by[KIND_GOLD] |
                             by[KIND_HOPPER] | by[KIND_NARROW];
        uint64_t pawns = info->pawns->words[word].pawns[!team];
        uint64_t pieces = theirs->pieces & ~pawns & ~theirs->by_tier[TIER_KING];
        uint64_t majors = pieces & ~(theirs->by_tier[TIER_MINOR] | theirs->by_tier[TIER_BISHOP]);
        uint64_t pressed = ours->attacks & ~theirs->attacks_by[KIND_PAWN];
        uint64_t hanging =
            pressed & (~theirs->attacks | (ours->attacks_twice & ~theirs->attacks_twice));
        score_add(score, &weights->pawn_threat[moves], bit_count(pieces & by[KIND_PAWN]));
        score_add(score, &weights->minor_threat[moves], bit_count(majors & by_minors));
        score_add(score, &weights->rook_threat[moves],
                  bit_count(majors & ~theirs->by_tier[TIER_ROOK] & by[KIND_ROOK]));
        score_add(score, &weights->piece_pressure[moves], bit_count(pieces & pressed));
        score_add(score, &weights->hanging_piece[moves], bit_count(pieces & hanging));
        score_add(score, &weights->hanging_pawn[moves], bit_count(pawns & hanging));
        score_add(score, &weights->loose, -bit_count(pieces & ~theirs->attacks));
        score_add(
            score, &weights->territory,
            bit_count(info->evaluator->far_half[team][word] & ours->attacks & ~theirs->attacks));
    }
}

// Whether a king stands where it can force its pawn past a lone king.
static inline bool holds_key_square(const struct frame *frame, const struct view *pawn,
                                    const struct view *king) {
    int lead = king->rank - pawn->rank;
    return pawn->file > 0 && pawn->file < frame->files - 1 && abs(king->file - pawn->file) <= 1 &&
           (lead == 2 || (lead == 1 && pawn->to_promotion <= 3));
}

ALWAYS_INLINE void evaluate_passer(struct eval_info *info, struct shape shape, int square) {
    enum { FAR = 5 };
    const struct general_weights *weights = info->weights;
    int seat = piece_seat(position_piece_on(info->position, square)), team = seat_team(seat);
    const struct frame *frame = &info->evaluator->frames[seat];
    struct score *score = &info->teams[team].score;
    int steps = frame->views[square].to_promotion, next = square + frame->forward;
    int band = info->evaluator->distance_bands[steps];
    if (position_piece_on(info->position, next) != NO_PIECE)
        score_add(score, &weights->passed_blocked[band], 1);
    else if (!(info->teams[!team].words[word_of(next)].attacks & bit_of(next)))
        score_add(score, &weights->passed_free[band], 1);

    int own_king = info->kings[seat], enemy_king = info->kings[rival_of(shape, seat)];
    if ((own_king | enemy_king) < 0)
        return;
    const struct view *views = frame->views;
    score_add(score, &weights->passed_own_king[band],
              min_int(view_distance(&views[own_king], &views[next]), FAR));
    score_add(score, &weights->passed_enemy_king[band],
              min_int(view_distance(&views[enemy_king], &views[next]), FAR));
    if (info->material->armies[!team].force == 0) {
        int chase = view_distance(&views[enemy_king], &views[square + steps * frame->forward]);
        score_add(score, &weights->unstoppable, steps < chase - (info->mover != team));
        score_add(score, &weights->escorted,
                  holds_key_square(frame, &views[square], &views[own_king]));
    }
}

// Where promotion brings little, a pawn counts as what it will be, and only many pieces can win.
static NEVER_INLINE int scale_factor_of_weak_army(const struct eval_info *info, int team) {
    int forces[2];
    for (int i = 0; i < 2; i++)
        forces[i] = info->material->armies[i].force +
                    info->material->armies[i].on_board[KIND_PAWN] * info->evaluator->promoted_force;
    if (forces[team] < MINOR_FORCE)
        return 2;
    return forces[team] - forces[!team] < MINOR_FORCE ? min_int(8 + forces[team] / 32, 64) : 64;
}

// The endgame scale factor: how much of its lead in the ending a team can hope to turn into a win,
// in 64ths.
ALWAYS_INLINE int scale_factor(const struct eval_info *info, int team) {
    const struct army *own = &info->material->armies[team];
    int pawns = own->on_board[KIND_PAWN], lead = own->force - info->material->armies[!team].force;
    if (UNLIKELY(info->evaluator->promoted_force))
        return scale_factor_of_weak_army(info, team);
    if (pawns == 0) {
        bool has_only_knights = own->kinds == (1U << KIND_KING | 1U << KIND_LEAPER);
        if (own->force < MINOR_FORCE || (has_only_knights && own->force < 2 * MINOR_FORCE))
            return 2;
        return lead < MINOR_FORCE ? 10 : 64;
    }
    if (info->teams[0].bishop_colours * info->teams[1].bishop_colours == 2 && lead == 0)
        return min_int((own->force < MINOR_FORCE ? 16 : 40) + 4 * pawns, 64);
    return lead < MINOR_FORCE ? min_int(40 + 6 * pawns, 64) : 64;
}

// For the first team.
ALWAYS_INLINE int blend(const struct eval_info *info, const struct score *total) {
    const struct evaluator *evaluator = info->evaluator;
    int opening = opening_share(evaluator, info->material);
    int chances = evaluator->has_dead_endings ? scale_factor(info, ending_half(total->halves) < 0)
                                              : info->scale;
    int value = score_blend(total, chances < 16 ? opening * chances / 16 : opening,
                            (WHOLE_SHARE - opening) * chances / 64);
    int excess = value - clamp_int(value, -LINEAR_EVALUATION, LINEAR_EVALUATION);
    return clamp_int(value - excess + excess / 4, -MAX_EVALUATION, MAX_EVALUATION);
}

ALWAYS_INLINE void evaluate_kings(struct eval_info *info, struct shape shape, int team) {
    const struct army *armies = info->material->armies;
    for (int seat = team; seat < shape.seats; seat += 2)
        if (info->kings[seat] != VC_NO_SQUARE)
            evaluate_king(info, shape, seat);
    if (info->kings[team] == VC_NO_SQUARE)
        return;
    evaluate_king_zone(info, shape, team);
    if (UNLIKELY(armies[!team].force > 3 * armies[team].force + info->evaluator->mating_force) &&
        info->evaluator->mops_up)
        evaluate_mop_up(info, shape, !team);
}

// For the side to move.
ALWAYS_INLINE int sum_terms(const struct eval_info *info) {
    struct score total = info->material->score;
    score_merge(&total, &info->teams[0].score, 1);
    score_merge(&total, &info->teams[1].score, -1);
    score_add(&total, &info->weights->tempo, team_sign(info->mover));
    return blend(info, &total) * team_sign(info->mover);
}

ALWAYS_INLINE int evaluate(struct eval_info *info, struct shape shape, struct pawn_cache *cache) {
    find_pawns(info, shape, cache);
    UNROLLED
    for (int team = 0; team < 2; team++)
        start_team(info, shape, team);
    UNROLLED
    for (int team = 0; team < 2; team++)
        evaluate_pieces(info, shape, team);
    UNROLLED
    for (int team = 0; team < 2; team++) {
        evaluate_threats(info, shape, team);
        evaluate_kings(info, shape, team);
    }
    for (int word = 0; word < shape.words; word++)
        for (uint64_t passers = info->pawns->words[word].passers; passers;)
            evaluate_passer(info, shape, word * 64 + pop_lowest_bit(&passers));
    if (UNLIKELY(info->evaluator->aims))
        PER_BOARD(vci_evaluate_aims)(info);

    score_merge(&info->teams[0].score, &info->pawns->score, 1);
    return sum_terms(info);
}

static NEVER_INLINE int evaluate_without_attacks(struct eval_info *info) {
    for (int team = 0; team < 2; team++) {
        info->teams[team].score = (struct score){0};
        for (int word = 0; word < (IS_GRID ? info->evaluator->words : 1); word++)
            info->teams[team].words[word].pieces = team_word(info->position, team, word);
    }
    PER_BOARD(vci_evaluate_aims)(info);
    return sum_terms(info);
}

int PER_BOARD(vci_evaluate_classical)(const struct evaluator *evaluator, struct pawn_cache *cache,
                                      const struct position *position,
                                      const struct material *material) {
    struct eval_info info; // large, and filled only as far as the board needs
    info.evaluator = evaluator;
    info.weights = &evaluator->weights->general;
    info.position = position;
    info.material = material;
    info.mover = seat_team(position_turn(position));
    info.scale = 64;
    if (UNLIKELY(evaluator->aims & AIMS_WITHOUT_ATTACKS))
        return evaluate_without_attacks(&info);
    // Each shape is a copy of the terms, and a large one where bits are counted by hand.
    if (!IS_GRID || (HAS_POPCOUNT && evaluator->words == 1 && evaluator->rules->seat_count == 2))
        return evaluate(&info, (struct shape){1, 2}, cache);
    if (evaluator->words == NARROW_WORDS && evaluator->rules->seat_count == 2)
        return evaluate(&info, (struct shape){NARROW_WORDS, 2}, cache);
    memset(info.blank, 0, sizeof info.blank);
    int seats = evaluator->rules->seat_count > 2 ? MAX_SEATS : 2;
    return evaluate(&info, (struct shape){evaluator->words, seats}, cache);
}
