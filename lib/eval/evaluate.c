// The hand-written evaluation.
#include "eval/evaluate.h"

#include "eval/goals.h"
#include "eval/king.h"

enum { MINOR_FORCE = 400 }; // more than a knight or a bishop, and less than a rook

static NEVER_INLINE void analyse_pawns(const struct survey *survey, int words) {
    struct pawn_list list;
    list.count = 0;
    for (int word = 0; word < words && survey->evaluator->pawn_type; word++) {
        uint64_t pieces =
            team_word(survey->position, 0, word) | team_word(survey->position, 1, word);
        while (pieces) {
            int square = word * 64 + pop_lowest_bit(&pieces);
            int piece = position_piece_on(survey->position, square);
            list.items[list.count].square = (int16_t)square;
            list.items[list.count].seat = (int16_t)piece_seat(piece);
            list.count += piece_type(piece) == PAWN;
        }
    }
    vci_pawns_analyse(survey->evaluator, &list, words, survey->pawns);
}

ALWAYS_INLINE void find_pawns(struct survey *survey, struct shape shape, struct pawn_cache *cache) {
    uint64_t key = survey->evaluator->pawn_type ? survey->tally->pawn_key : 1;
    survey->pawns = pawn_cache_slot(cache, shape.words, key);
    if (survey->pawns->key != key) {
        analyse_pawns(survey, shape.words);
        survey->pawns->key = key;
    }
}

ALWAYS_INLINE void start_team(struct survey *survey, struct shape shape, int team) {
    const struct evaluator *evaluator = survey->evaluator;
    struct team *own = &survey->teams[team];
    own->score = own->danger = (struct score){0};
    own->kinds = 0;
    own->bishop_colours = 0;
    for (int word = 0; word < shape.words; word++) {
        const struct pawn_word *pawns = &survey->pawns->words[word];
        struct team_word *ours = &own->words[word];
        for (int kind = 0; kind < KIND_COUNT; kind++)
            ours->attacks_by[kind] = ours->pieces_of[kind] = 0;
        ours->pieces = team_word(survey->position, team, word);
        ours->room =
            ~(evaluator->pawn_type ? pawns->pawns[team] | pawns->attacks[!team] : ours->pieces);
        ours->king_zone = 0;
        ours->attacks = ours->attacks_by[KIND_PAWN] = pawns->attacks[team];
        ours->attacks_twice = pawns->attacks_twice[team];
        ours->pieces_of[KIND_PAWN] = pawns->pawns[team];
    }
    for (int seat = team; seat < shape.seats; seat += 2) {
        int king = survey->kings[seat] = position_king(survey->position, seat);
        for (int word = 0; word < shape.words && king != VC_NO_SQUARE; word++)
            own->words[word].king_zone |=
                evaluator->king_zones[(seat * evaluator->squares + king) * evaluator->words + word];
    }
}

// How a piece stands with the pawns.
ALWAYS_INLINE void judge_post(struct survey *survey, struct score *score, int seat, int kind,
                              int square) {
    const struct kind_weights *weights = &survey->evaluator->weights->kinds[kind];
    const struct frame *frame = &survey->evaluator->frames[seat];
    const struct view *view = &frame->views[square];
    const struct pawn_structure *pawns = survey->pawns;
    const struct seat_pawns *summary = &pawns->seats[seat];
    int team = seat_team(seat);
    if (kind == KIND_LEAPER || kind == KIND_BISHOP) {
        bool is_supported = pawns->words[square >> 6].attacks[team] >> (square & 63) & 1;
        score_add(score, &weights->outpost,
                  is_supported & (view->rank >= summary->first_outpost[view->file]));
        if (view->rank < frame->ranks - 1)
            score_add(score, &weights->behind_pawn, has_pawn(pawns, team, square + frame->forward));
    } else if (!(summary->own_files >> view->file & 1)) {
        bool is_opposed = summary->enemy_files >> view->file & 1;
        score_add(score, is_opposed ? &weights->half_open_file : &weights->open_file, 1);
    }
    if (kind == KIND_BISHOP) {
        int colour = colour_of(survey->evaluator, square);
        score_add(score, &survey->weights->bishop_pawns, pawns->on_colour[team][colour]);
        survey->teams[team].bishop_colours |= 1U << colour;
    }
}

ALWAYS_INLINE void judge_piece(struct survey *survey, struct shape shape, int team, int square,
                               struct score *score) {
    const struct evaluator *evaluator = survey->evaluator;
    struct team *own = &survey->teams[team], *enemy = &survey->teams[!team];
    int piece = position_piece_on(survey->position, square);
    int seat = shape.seats == 2 ? team : piece_seat(piece);
    int kind = evaluator->kinds[piece_type(piece)];
    const struct kind_weights *weights = &evaluator->weights->kinds[kind];

    uint64_t attacks[SET_WORDS], guarded = 0;
    find_attacks(evaluator, survey->position, piece, square, shape.words, attacks);
    int moves = 0, hits = 0;
    for (int word = 0; word < shape.words; word++) {
        struct team_word *ours = &own->words[word];
        if (shape.words > NARROW_WORDS && !attacks[word])
            continue;
        ours->attacks_twice |= ours->attacks & attacks[word];
        ours->attacks |= attacks[word];
        ours->attacks_by[kind] |= attacks[word];
        moves += bit_count(attacks[word] & ours->room);
        hits += bit_count(attacks[word] & enemy->words[word].king_zone);
        guarded |= attacks[word] & ours->king_zone;
    }
    own->words[square >> 6].pieces_of[kind] |= (uint64_t)1 << (square & 63);
    own->kinds |= 1U << kind;
    own->type_of[kind] = (uint8_t)piece_type(piece);
    if (kind == KIND_KING)
        return;

    score_add(score, &weights->mobility,
              evaluator->mobility_roots[min_int(moves, MOBILITY_LIMIT - 1)]);
    score_add(score, &weights->cramped, moves <= 1);
    if (evaluator->pawn_type)
        judge_post(survey, score, seat, kind, square);
    int own_king = survey->kings[seat], enemy_king = survey->kings[rival_of(shape, seat)];
    if ((own_king | enemy_king) < 0)
        return;
    const struct view *views = evaluator->frames[0].views;
    const uint8_t *bands = evaluator->distance_bands;
    score_add(score,
              &weights->near_own_king[bands[view_distance(&views[square], &views[own_king])]], 1);
    score_add(score,
              &weights->near_enemy_king[bands[view_distance(&views[square], &views[enemy_king])]],
              1);
    score_add(&own->danger, &weights->danger_defender, guarded != 0);
    score_add(&enemy->danger, &weights->danger_attacker, hits != 0);
    score_add(&enemy->danger, &survey->weights->danger_hit, hits);
}

// Which kinds a team has, whatever their squares.
ALWAYS_INLINE void judge_army(struct survey *survey, struct shape shape, int team) {
    struct team *own = &survey->teams[team];
    for (uint64_t kinds = own->kinds & ~(1U << KIND_KING); kinds;) {
        int kind = pop_lowest_bit(&kinds), count = 0;
        const struct kind_weights *weights = &survey->evaluator->weights->kinds[kind];
        for (int word = 0; word < shape.words; word++)
            count += bit_count(own->words[word].pieces_of[kind]);
        score_add(&own->score, &weights->first, 1);
        score_add(&own->score, &weights->second, count > 1);
        score_add(&own->score, &weights->with_pawns,
                  count * min_int(survey->tally->pawns[team], 10));
        score_add(&survey->teams[!team].danger, &weights->danger_alive, min_int(count, 2));
    }
}

ALWAYS_INLINE void judge_pieces(struct survey *survey, struct shape shape, int team) {
    struct team *own = &survey->teams[team];
    struct score score = {0};
    for (int word = 0; word < shape.words; word++)
        for (uint64_t rest = own->words[word].pieces & ~survey->pawns->words[word].pawns[team];
             rest;)
            judge_piece(survey, shape, team, word * 64 + pop_lowest_bit(&rest), &score);
    score_merge(&own->score, &score, 1);
    judge_army(survey, shape, team);
}

static inline void judge_hand(struct survey *survey, int seat) {
    const struct evaluator *evaluator = survey->evaluator;
    int team = seat_team(seat);
    for (uint64_t types = types_in_hand(survey->position, seat); types;) {
        int type = pop_lowest_bit(&types);
        int count = position_count_in_hand(survey->position, seat, type);
        const struct kind_weights *weights = &evaluator->weights->kinds[evaluator->kinds[type]];
        struct score each = {0};
        score_add_share(&each, &weights->held, held_share(evaluator, type));
        score_merge(&survey->teams[team].score, &each, count);
        score_add(&survey->teams[team].score, &weights->first_held, 1);
        score_add(&survey->teams[!team].danger, &weights->danger_held, min_int(count, 2));
    }
}

static inline uint64_t of_minors(const uint64_t *by_kind) {
    return by_kind[KIND_LEAPER] | by_kind[KIND_BISHOP] | by_kind[KIND_SILVER] | by_kind[KIND_GOLD] |
           by_kind[KIND_HOPPER] | by_kind[KIND_NARROW];
}

ALWAYS_INLINE void judge_threats(struct survey *survey, struct shape shape, int team) {
    const struct general_weights *weights = survey->weights;
    struct score score = {0};
    bool moves = survey->mover == team;
    for (int word = 0; word < shape.words; word++) {
        const struct team_word *ours = &survey->teams[team].words[word];
        const struct team_word *theirs = &survey->teams[!team].words[word];
        uint64_t pawns = theirs->pieces_of[KIND_PAWN];
        uint64_t pieces = theirs->pieces & ~pawns & ~theirs->pieces_of[KIND_KING];
        uint64_t majors = pieces & ~of_minors(theirs->pieces_of);
        uint64_t pressed = ours->attacks & ~theirs->attacks_by[KIND_PAWN];
        uint64_t hanging =
            pressed & (~theirs->attacks | (ours->attacks_twice & ~theirs->attacks_twice));
        score_add(&score, &weights->pawn_threat[moves],
                  bit_count(pieces & ours->attacks_by[KIND_PAWN]));
        score_add(&score, &weights->minor_threat[moves],
                  bit_count(majors & of_minors(ours->attacks_by)));
        score_add(&score, &weights->rook_threat[moves],
                  bit_count(majors & ~theirs->pieces_of[KIND_ROOK] & ours->attacks_by[KIND_ROOK]));
        score_add(&score, &weights->piece_pressure[moves], bit_count(pieces & pressed));
        score_add(&score, &weights->hanging_piece[moves], bit_count(pieces & hanging));
        score_add(&score, &weights->hanging_pawn[moves], bit_count(pawns & hanging));
        score_add(&score, &weights->loose, -bit_count(pieces & ~theirs->attacks));
        score_add(
            &score, &weights->territory,
            bit_count(survey->evaluator->far_half[team][word] & ours->attacks & ~theirs->attacks));
    }
    score_merge(&survey->teams[team].score, &score, 1);
}

static inline void judge_passer(struct survey *survey, struct shape shape, int square) {
    enum { FAR = 5 };
    const struct general_weights *weights = survey->weights;
    int seat = piece_seat(position_piece_on(survey->position, square)), team = seat_team(seat);
    const struct frame *frame = &survey->evaluator->frames[seat];
    struct score *score = &survey->teams[team].score;
    int steps = frame->views[square].to_promotion, next = square + frame->forward;
    int band = survey->evaluator->distance_bands[steps];
    if (position_piece_on(survey->position, next) != NO_PIECE)
        score_add(score, &weights->passed_blocked[band], 1);
    else if (!is_attacked_by(&survey->teams[!team], next))
        score_add(score, &weights->passed_free[band], 1);

    int own_king = survey->kings[seat], enemy_king = survey->kings[rival_of(shape, seat)];
    if ((own_king | enemy_king) < 0)
        return;
    const struct view *views = frame->views;
    score_add(score, &weights->passed_own_king[band],
              min_int(view_distance(&views[own_king], &views[next]), FAR));
    score_add(score, &weights->passed_enemy_king[band],
              min_int(view_distance(&views[enemy_king], &views[next]), FAR));
    if (survey->tally->force[!team] == 0) {
        int chase = view_distance(&views[enemy_king], &views[square + steps * frame->forward]);
        score_add(score, &weights->unstoppable, steps < chase - (survey->mover != team));
        const struct view *pawn = &views[square], *king = &views[own_king];
        int lead = king->rank - pawn->rank;
        bool has_key_square =
            abs(king->file - pawn->file) <= 1 && (lead == 2 || (lead == 1 && steps <= 3));
        score_add(score, &weights->escorted,
                  has_key_square && pawn->file > 0 && pawn->file < frame->files - 1);
    }
}

// How much of its lead in the ending a team can hope to turn into a win, in 64ths.
static int winning_chances(const struct survey *survey, int team) {
    const struct tally *tally = survey->tally;
    const struct team *own = &survey->teams[team], *enemy = &survey->teams[!team];
    int force = tally->force[team], lead = force - tally->force[!team];
    if (tally->pawns[team] == 0) {
        bool has_only_knights = own->kinds == (1U << KIND_KING | 1U << KIND_LEAPER);
        if (force < MINOR_FORCE || (has_only_knights && force < 2 * MINOR_FORCE))
            return 2;
        return lead < MINOR_FORCE ? 10 : 64;
    }
    if (own->bishop_colours * enemy->bishop_colours == 2 && lead == 0)
        return min_int((force < MINOR_FORCE ? 16 : 40) + 4 * tally->pawns[team], 64);
    return lead < MINOR_FORCE ? min_int(40 + 6 * tally->pawns[team], 64) : 64;
}

// For the first team.
static inline int blend(const struct survey *survey, const struct score *total) {
    enum { LINEAR_LIMIT = 10000 };
    const struct evaluator *evaluator = survey->evaluator;
    int force = min_int(survey->tally->force[0] + survey->tally->force[1], evaluator->full_force);
    int opening =
        evaluator->full_force ? (int)((int64_t)force * WHOLE_SHARE / evaluator->full_force) : 0;
    int chances = evaluator->has_dead_endings ? winning_chances(survey, total->ending < 0) : 64;
    int value = score_blend(total, chances < 16 ? opening * chances / 16 : opening,
                            (WHOLE_SHARE - opening) * chances / 64);
    // The armies of the largest boards are worth more than a score can hold.
    int excess = value - clamp_int(value, -LINEAR_LIMIT, LINEAR_LIMIT);
    return clamp_int(value - excess + excess / 4, -MAX_EVALUATION, MAX_EVALUATION);
}

ALWAYS_INLINE void judge_kings(struct survey *survey, struct shape shape, int team) {
    const int *force = survey->tally->force;
    for (int seat = team; seat < shape.seats; seat += 2)
        if (survey->kings[seat] != VC_NO_SQUARE)
            judge_king(survey, shape, seat);
    if (survey->kings[team] == VC_NO_SQUARE)
        return;
    judge_king_zone(survey, shape, team);
    if (UNLIKELY(force[!team] > 3 * force[team] + MINOR_FORCE) && survey->evaluator->hunts_king)
        judge_hunt(survey, shape, !team);
}

ALWAYS_INLINE int evaluate(struct survey *survey, struct shape shape, struct pawn_cache *cache) {
    const struct ending_rules *endings = &survey->evaluator->rules->endings;
    find_pawns(survey, shape, cache);
    for (int team = 0; team < 2; team++)
        start_team(survey, shape, team);
    for (int team = 0; team < 2; team++)
        judge_pieces(survey, shape, team);
    for (int seat = 0; seat < shape.seats; seat++) {
        judge_hand(survey, seat);
        if (UNLIKELY(endings->extinction_types && !endings->extinction_of_all))
            judge_scarcity(survey, seat);
    }
    for (int team = 0; team < 2; team++) {
        judge_threats(survey, shape, team);
        judge_kings(survey, shape, team);
    }
    for (int word = 0; word < shape.words; word++)
        for (uint64_t passers = survey->pawns->words[word].passers; passers;)
            judge_passer(survey, shape, word * 64 + pop_lowest_bit(&passers));
    if (UNLIKELY(endings->line_length))
        judge_lines(survey);

    struct score total = survey->tally->placement;
    score_merge(&total, &survey->pawns->score, 1);
    score_merge(&total, &survey->teams[0].score, 1);
    score_merge(&total, &survey->teams[1].score, -1);
    score_add(&total, &survey->weights->tempo, team_sign(survey->mover));
    return blend(survey, &total) * team_sign(survey->mover);
}

int PER_BOARD(vci_evaluate)(const struct evaluator *evaluator, struct pawn_cache *cache,
                            const struct position *position, const struct tally *tally) {
    struct survey survey; // large, and filled only as far as the board needs
    survey.evaluator = evaluator;
    survey.weights = &evaluator->weights->general;
    survey.position = position;
    survey.tally = tally;
    survey.mover = seat_team(position_turn(position));
    struct shape shape = {evaluator->words, evaluator->rules->seat_count};
    if (SET_WORDS == 1 || (shape.words == NARROW_WORDS && shape.seats == 2))
        return evaluate(&survey, (struct shape){FEW_WORDS, 2}, cache);
    return evaluate(&survey, shape, cache);
}
