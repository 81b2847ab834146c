#include "eval/evaluator.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "eval/material/piece_values.h"
#include "eval/weights/families.h"

static void build_frame(const struct rules *rules, int seat, struct frame *frame) {
    struct offset forward = rules_turn(rules, seat, (struct offset){0, 1});
    struct offset right = rules_turn(rules, seat, (struct offset){1, 0});
    frame->files = forward.rank ? rules->files : rules->ranks;
    frame->ranks = forward.rank ? rules->ranks : rules->files;
    frame->forward = rules_square(rules, forward.file, forward.rank);
    frame->right = rules_square(rules, right.file, right.rank);
    frame->corner = rules_square(rules, forward.file + right.file < 0 ? rules->files - 1 : 0,
                                 forward.rank + right.rank < 0 ? rules->ranks - 1 : 0);
    for (int file = 0; file < frame->files; file++) {
        for (int rank = frame->ranks - 1, steps = 0; rank >= 0; rank--, steps++) {
            int square = frame->corner + file * frame->right + rank * frame->forward;
            if (rules_in(rules, &rules->types[PAWN].seats[seat].may_promote, square))
                steps = 0;
            frame->views[square] = (struct view){(uint8_t)file, (uint8_t)rank, (uint8_t)steps};
        }
    }
}

// Three files by three ranks about the king, kept on the board, and the rank before those.
static void build_king_zone(const struct frame *frame, int king, uint64_t *zone) {
    const struct view *view = &frame->views[king];
    int left = max_int(min_int(view->file - 1, frame->files - 3), 0);
    for (int file = left; file < min_int(left + 3, frame->files); file++)
        for (int rank = max_int(view->rank - 1, 0); rank < min_int(view->rank + 3, frame->ranks);
             rank++)
            set_insert(zone, king + (file - view->file) * frame->right +
                                 (rank - view->rank) * frame->forward);
}

static void build_mobility(struct evaluator *evaluator) {
    for (int moves = 0, root = 0; moves < MOBILITY_LIMIT; moves++) {
        while ((root + 1) * (root + 1) <= 16 * moves)
            root++;
        for (int kind = 0; kind < KIND_COUNT; kind++) {
            const struct kind_weights *weights = &evaluator->weights->kinds[kind];
            score_add(&evaluator->mobility[kind][moves], &weights->mobility, root);
            score_add(&evaluator->mobility[kind][moves], &weights->cramped, moves <= 1);
        }
    }
}

static void build_standings(struct evaluator *evaluator) {
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        const struct kind_weights *weights = &evaluator->weights->kinds[kind];
        for (int standing = 0; standing < STANDINGS; standing++) {
            struct score *score = &evaluator->standings[kind][standing];
            if (is_light_kind(kind)) {
                score_add(score, &weights->outpost, standing & 1);
                score_add(score, &weights->behind_pawn, standing >> 1);
            } else {
                score_add(score, &weights->open_file[standing >> 1], !(standing & 1));
            }
        }
    }
}

static void build_distances(struct evaluator *evaluator) {
    const struct rules *rules = evaluator->rules;
    memset(evaluator->far_bands, DISTANCE_BANDS - 1, sizeof evaluator->far_bands);
    // Beyond the first two, bands widen with the board.
    int side = max_int(max_int(rules->files, rules->ranks), 10);
    for (int distance = 1; distance < MAX_SIDE; distance++) {
        int band = distance <= 2 ? distance - 1 : 2 + (distance - 3) * 10 / side;
        evaluator->distance_bands[distance] = (uint8_t)min_int(band, DISTANCE_BANDS - 1);
    }
    for (int square = 0; square < evaluator->squares; square++) {
        int file = rules_file(rules, square), rank = rules_rank(rules, square);
        set_insert(evaluator->board, square);
        if ((file + rank) & 1)
            set_insert(evaluator->light_squares, square);
        evaluator->codes[square] = (int16_t)(2 * rules->files * rank + file);
        for (int way = 0; way < 4; way++) {
            int difference = 2 * rules->files * (way & 1 ? rank : -rank) + (way & 2 ? file : -file);
            evaluator->bands_by_difference[MAX_CODE + difference] =
                evaluator->distance_bands[max_int(file, rank)];
        }
    }
}

// The band, of so many, that the middle of one of `count` places falls in.
static int band_of(int place, int count, int bands) {
    return (2 * place + 1) * bands / (2 * count);
}

static void build_piece_squares(const struct evaluator *evaluator, int seat, int type,
                                struct score *piece_squares) {
    const struct rules *rules = evaluator->rules;
    const struct frame *frame = &evaluator->frames[seat];
    const struct kind_weights *weights = &evaluator->weights->kinds[evaluator->kinds[type]];
    struct piece_value value = vci_piece_values(rules, seat, type);
    int mean_scope = type == evaluator->pawn_type ? 0 : vci_piece_mean_scope(rules, seat, type);
    for (int square = 0; square < evaluator->squares; square++) {
        const struct view *view = &frame->views[square];
        int from_side = min_int(view->file, frame->files - 1 - view->file);
        struct score score = {0};
        score_add_shares(&score, &weights->value, value.opening, value.ending);
        score_add(&score, &weights->rank[band_of(view->rank, frame->ranks, RANK_BANDS)], 1);
        score_add(&score, &weights->file[band_of(from_side, (frame->files + 1) / 2, FILE_BANDS)],
                  1);
        if (type != evaluator->pawn_type)
            score_add_share(&score, &weights->scope,
                            vci_piece_scope(rules, seat, type, square) - mean_scope);
        score_merge(&piece_squares[square], &score, team_sign(seat_team(seat)));
    }
}

static int count_at_start(const struct playfield *field, const struct position *start, int type) {
    int count = 0;
    for (int seat = 0; seat < field->rules->seat_count; seat++)
        count += field->board->count_on_board(start, seat, type) +
                 field->board->count_in_hand(start, seat, type);
    return count;
}

// What a type is worth at home, with the moves that it usually has.
static int worth_on_board(const struct evaluator *evaluator, int type) {
    const struct rules *rules = evaluator->rules;
    const struct kind_weights *weights = &evaluator->weights->kinds[evaluator->kinds[type]];
    struct score score = {0};
    int count = 0;
    for (int square = 0; square < evaluator->squares / 2; square++) {
        if (rules_in(rules, &rules->types[type].seats[0].stands, square) && count < 256) {
            score_merge(&score, &evaluator->piece_squares[type][square], 1);
            count++;
        }
    }
    if (evaluator->kinds[type] != KIND_PAWN) {
        int moves = min_int(vci_piece_mean_scope(rules, 0, type) / 1000, MOBILITY_LIMIT - 1);
        score_merge(&score, &evaluator->mobility[evaluator->kinds[type]][moves], count);
        score_add(&score, &weights->first, count / 2);
        score_add(&score, &weights->second, count / 4);
        score_add(&score, &weights->with_pawns, count * 5);
    }
    return count ? score_blend(&score, WHOLE_SHARE / 2, WHOLE_SHARE / 2) / count
                 : evaluator->force[type];
}

// What a capture gains, for ordering moves and judging exchanges.
static int worth_of(const struct evaluator *evaluator, int type, int count) {
    const struct rules *rules = evaluator->rules;
    bool is_vital = has_type(evaluator->vital_types, type) &&
                    count == rules->seat_count * (rules->traits.extinction_count + 1);
    if (type == rules->king_type || is_vital)
        return KING_WORTH;
    if (type == evaluator->king_type)
        return count > rules->seat_count ? MINOR_FORCE : KING_WORTH;
    int trophy = rules->types[type].unpromoted ? rules->types[type].unpromoted : type;
    int in_hand = score_blend(&evaluator->held[trophy], WHOLE_SHARE / 2, WHOLE_SHARE / 2);
    return abs(worth_on_board(evaluator, type) + (rules->captures_go_to_hand ? in_hand : 0));
}

static void describe_types(struct evaluator *evaluator) {
    const struct rules *rules = evaluator->rules;
    int values[TYPE_SLOTS];
    for (int type = rules->type_count; type > 0; type--) {
        enum kind kind = vci_piece_kind(rules, type);
        struct piece_value value = vci_piece_values(rules, 0, type);
        evaluator->kinds[type] = (uint8_t)kind;
        evaluator->first_of_kind[kind] = (uint8_t)type;
        values[type] = (value.opening + value.ending) / 2;
        evaluator->pawn_kinds |= (type_set)(kind == KIND_PAWN) << type;
        evaluator->force[type] =
            kind == KIND_PAWN || kind == KIND_KING ? 0 : max_int(values[type] / 10, 0);
        score_add_shares(&evaluator->held[type], &evaluator->weights->kinds[kind].held,
                         value.opening, value.ending);
    }
    for (int type = 1; type <= rules->type_count; type++)
        evaluator->best_promotion[type] = (uint8_t)vci_best_promotion(rules, values, type);
    if (vci_promotes_weakly(rules))
        evaluator->promoted_force = evaluator->force[evaluator->best_promotion[PAWN]];
}

static void describe_game(struct evaluator *evaluator, const struct rules *rules) {
    const struct traits *traits = &rules->traits;
    evaluator->rules = rules;
    evaluator->aims = vci_aims(rules);
    evaluator->squares = rules_squares(rules);
    evaluator->words = (evaluator->squares + 63) / 64;
    evaluator->king_type = vci_guarded_type(rules);
    evaluator->pawn_type = rules->types[PAWN].role == PAWN ? PAWN : 0;
    evaluator->vital_types = vci_vital_types(rules);
    evaluator->lacks_recaptures = traits->captures_explode || traits->captor_stays ||
                                  traits->captor_changes_side || traits->undoes_captures ||
                                  traits->has_series;
}

static void weigh_armies(struct evaluator *evaluator, const struct playfield *field,
                         const struct position *start) {
    int strongest = 0;
    for (int type = 1; type <= field->rules->type_count; type++) {
        int count = count_at_start(field, start, type);
        evaluator->full_force += evaluator->force[type] * count;
        evaluator->worth[type] = worth_of(evaluator, type, count);
        strongest = max_int(strongest, count ? evaluator->force[type] : 0);
    }
    // A game that starts with a piece or two starts in its ending.
    evaluator->opening_force = max_int(evaluator->full_force, 4 * strongest);
    if (evaluator->opening_force)
        evaluator->share_per_force = ((int64_t)WHOLE_SHARE << 32) / evaluator->opening_force;
}

static void describe_endings(struct evaluator *evaluator) {
    const struct rules *rules = evaluator->rules;
    const struct traits *traits = &rules->traits;
    evaluator->mops_up = evaluator->king_type && !rules->captures_go_to_hand &&
                         !traits->flag_count && !(evaluator->aims & (AIMS_TO_LOSE | AIM_BLAST));
    evaluator->king_strides = vci_strides(&rules->types[evaluator->king_type]);
    // A few pieces as slight as the firzan can mate with less force than a rook has.
    bool has_slight_pieces = evaluator->first_of_kind[KIND_SILVER] && !evaluator->promoted_force;
    bool has_other_win = traits->checks_to_win || traits->zugzwang_mates || traits->counts_turns ||
                         traits->extinction_types || traits->extinction_of_all ||
                         traits->has_tiebreak || rules->seats[0].stalemate != VALUE_DRAW ||
                         rules->seats[1].stalemate != VALUE_DRAW;
    evaluator->mating_force = min_int(MINOR_FORCE, evaluator->full_force / 8);
    evaluator->has_dead_endings = evaluator->mops_up && evaluator->pawn_type &&
                                  !has_slight_pieces && !has_other_win && !rules->has_hands;
}

// Adds the nearness of the flag to a runner's piece-square table.
static void add_flag_bonus(const struct evaluator *evaluator, int piece,
                           struct score *piece_squares) {
    const struct general_weights *weights = &evaluator->weights->general;
    const uint8_t *steps = evaluator->flag_steps[piece];
    int sign = team_sign(seat_team(piece_seat(piece))), furthest = 0;
    for (int square = 0; square < evaluator->squares; square++)
        furthest = max_int(furthest, steps[square] == FAR_AWAY ? 0 : steps[square]);
    for (int square = 0; square < evaluator->squares; square++) {
        if (steps[square] == FAR_AWAY)
            continue;
        int band = evaluator->distance_bands[min_int(steps[square], MAX_SIDE - 1)];
        score_add(&piece_squares[square], &weights->near_flag[band],
                  steps[square] ? sign : 2 * sign);
        if (evaluator->aims & AIM_RACE)
            score_add(&piece_squares[square], &weights->far_flag,
                      sign * (furthest - steps[square]));
    }
}

// The main runner is the king, if it is one, and otherwise the first type.
static void build_flag_rings(struct evaluator *evaluator, int seat) {
    const struct rules *rules = evaluator->rules;
    type_set runners = rules->seats[seat].flag_types & rules_all_types(rules);
    if (!rules->traits.flag_count || !runners)
        return;
    bool is_king = evaluator->king_type && has_type(runners, evaluator->king_type);
    const uint8_t *steps =
        evaluator
            ->flag_steps[make_piece(seat, is_king ? evaluator->king_type : lowest_bit(runners))];
    evaluator->king_takes_flag[seat_team(seat)] = is_king && rules->traits.flag_count == 1;
    for (int square = 0; square < evaluator->squares; square++)
        if (steps[square] < FLAG_RINGS)
            set_insert(evaluator->flag_rings[seat_team(seat)][steps[square]], square);
}

// The tables that lie after the evaluator in its block, as far as they have been filled.
struct tables {
    struct score *piece_squares;
    uint64_t *king_zones;
    int16_t (*neighbours)[ALL_WAYS];
    uint8_t *flag_steps;
};

static struct evaluator *allocate_evaluator(const struct rules *rules,
                                            const vc_allocator *allocator, struct tables *tables) {
    size_t squares = (size_t)rules_squares(rules), places = (size_t)rules->seat_count * squares;
    size_t entries = places * (size_t)rules->type_count;
    size_t zone_words = places * ((squares + 63) / 64);
    struct evaluator *evaluator = vci_allocate_zeroed(
        allocator, 1,
        sizeof *evaluator + entries * sizeof(struct score) + zone_words * sizeof(uint64_t) +
            squares * sizeof *tables->neighbours + (rules->traits.flag_count ? entries : 0));
    if (!evaluator)
        return NULL;
    tables->piece_squares = (struct score *)(evaluator + 1);
    tables->king_zones = (uint64_t *)(tables->piece_squares + entries);
    tables->neighbours = (int16_t(*)[ALL_WAYS])(tables->king_zones + zone_words);
    tables->flag_steps = (uint8_t *)(tables->neighbours + squares);
    evaluator->king_zones = tables->king_zones;
    evaluator->neighbours = (const int16_t(*)[ALL_WAYS])tables->neighbours;
    return evaluator;
}

static void build_seat(struct evaluator *evaluator, const struct playfield *field,
                       const struct position *start, int seat, struct tables *tables) {
    const struct rules *rules = field->rules;
    struct frame *frame = &evaluator->frames[seat];
    build_frame(rules, seat, frame);
    for (int square = 0; square < evaluator->squares; square++) {
        build_king_zone(frame, square, tables->king_zones);
        tables->king_zones += evaluator->words;
        if (2 * frame->views[square].rank >= frame->ranks && rules->seat_count == 2)
            set_insert(evaluator->far_half[seat], square);
    }
    for (int type = 1; type <= rules->type_count; type++) {
        int piece = make_piece(seat, type);
        build_piece_squares(evaluator, seat, type, tables->piece_squares);
        if (rules->traits.flag_count && has_type(rules->seats[seat].flag_types, type)) {
            vci_measure_flag_steps(field, start, piece, tables->flag_steps);
            evaluator->flag_steps[piece] = tables->flag_steps;
            tables->flag_steps += evaluator->squares;
            add_flag_bonus(evaluator, piece, tables->piece_squares);
        }
        evaluator->piece_squares[piece] = tables->piece_squares;
        tables->piece_squares += evaluator->squares;
    }
    build_flag_rings(evaluator, seat);
}

struct evaluator *vci_evaluator_new(const struct playfield *field, const struct position *start,
                                    const struct weights *weights, const vc_allocator *allocator) {
    const struct rules *rules = field->rules;
    struct tables tables;
    struct evaluator *evaluator = allocate_evaluator(rules, allocator, &tables);
    if (!evaluator)
        return NULL;
    if (!weights)
        vci_weights_choose(rules, &evaluator->usual_weights);
    evaluator->weights = weights ? weights : &evaluator->usual_weights;
    describe_game(evaluator, rules);
    describe_types(evaluator);
    build_mobility(evaluator);
    build_standings(evaluator);
    build_distances(evaluator);
    for (int square = 0; square < evaluator->squares; square++)
        for (int way = 0; way < ALL_WAYS; way++)
            tables.neighbours[square][way] = (int16_t)rules_shift(rules, square, way_of(way));
    for (int seat = 0; seat < rules->seat_count; seat++)
        build_seat(evaluator, field, start, seat, &tables);
    weigh_armies(evaluator, field, start);
    describe_endings(evaluator);
    return evaluator;
}
