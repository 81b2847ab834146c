#include "batch/actions.h"

#include <assert.h>

#include "base/bits.h"

enum { ROUTES = 4 + 4 * 4 + 4 * 4 * 4 + 4 * 4 * 4 * 4 };
_Static_assert(MAX_CHAIN == 4, "ROUTES counts the chains of one to four jumps");

static int place_among(type_set types, int type) {
    return bit_count(types & ((1U << type) - 1));
}

static bool leads_into(const struct rules *rules, int piece, int from, const struct region *zone) {
    for (int to = 0; to < rules_squares(rules); to++)
        if (rules_in(rules, zone, to) && (vci_has_step(rules, piece, from, to, STEP_MOVES) ||
                                          vci_has_step(rules, piece, from, to, STEP_CAPTURES)))
            return true;
    return false;
}

// Only a plain pawn's origins are narrowed, since mechanics give other pieces other ways to move.
static void mark_promotions(struct numbering *numbering, int seat, int type) {
    const struct rules *rules = numbering->rules;
    const struct piece_type *own = &rules->types[type];
    const struct region *zone = &own->seats[seat].may_promote;
    bool is_anywhere = own->promotes_leaving || region_is_empty(zone);
    for (int square = 0; square < numbering->squares; square++) {
        int seen = numbering->views->squares[seat][square];
        if (is_anywhere || rules_in(rules, zone, square))
            numbering->landings.places[seen] = 1;
        if (is_anywhere || own->role != PAWN || rules->traits.has_multileg ||
            leads_into(rules, make_piece(seat, type), square, zone))
            numbering->origins.places[seen] = 1;
    }
}

static void number_marked(struct subset *subset, int squares) {
    for (int square = 0; square < squares; square++)
        subset->places[square] = (int16_t)(subset->places[square] ? subset->count++ : -1);
}

// Returns the most choices that a piece has.
static int survey_promotions(struct numbering *numbering) {
    const struct rules *rules = numbering->rules;
    int choices = 0;
    for (int seat = 0; seat < rules->seat_count && !rules->traits.has_chains; seat++) {
        for (int type = 1; type <= rules->type_count; type++) {
            type_set promotions = rules->types[type].seats[seat].promotions;
            if (promotions)
                mark_promotions(numbering, seat, type);
            choices = max_int(choices, bit_count(promotions));
        }
    }
    number_marked(&numbering->origins, numbering->squares);
    number_marked(&numbering->landings, numbering->squares);
    return choices;
}

static type_set droppable_types(const struct rules *rules) {
    type_set types = 0;
    for (int type = 1; type <= rules->type_count && rules->has_drops; type++)
        if (!rules->types[type].unpromoted || rules->traits.has_promoted_drops)
            types |= 1U << type;
    return types;
}

void vci_numbering_init(struct numbering *numbering, const struct playfield *field,
                        const struct views *views) {
    const struct rules *rules = field->rules;
    const struct traits *traits = &rules->traits;
    int squares = rules_squares(rules), gated = traits->has_gating ? rules->type_count : 0;
    *numbering = (struct numbering){rules, field->board, views, squares,
                                    .droppable = droppable_types(rules)};
    int choices = survey_promotions(numbering);
    const int sizes[BLOCK_COUNT] = {
        [BLOCK_MOVES] = vci_some_piece_moves(rules) ? squares * squares : 0,
        [BLOCK_PROMOTIONS] = choices * numbering->origins.count * numbering->landings.count,
        [BLOCK_CASTLING] = rules->castling.enabled ? 2 * (1 + 2 * gated) : 0,
        [BLOCK_GATES] = gated * rules->files * squares,
        [BLOCK_DROPS] = bit_count(numbering->droppable) * squares,
        [BLOCK_CHAINS] = traits->has_chains ? squares * ROUTES : 0,
        [BLOCK_DETOURS] = traits->has_detours ? squares * squares * squares : 0,
        [BLOCK_PASS] = traits->passing_seats || traits->sequel_is_a_turn,
    };
    for (int block = 0; block < BLOCK_COUNT; block++)
        numbering->starts[block + 1] = numbering->starts[block] + sizes[block];
    numbering->count =
        (int64_t)numbering->starts[BLOCK_COUNT] * (traits->has_sequels ? squares + 1 : 1);
}

static int number_promotion(const struct numbering *numbering, int piece, int type, int from,
                            int to) {
    const struct subset *origins = &numbering->origins, *landings = &numbering->landings;
    type_set types = numbering->rules->types[piece_type(piece)].seats[piece_seat(piece)].promotions;
    assert(has_type(types, type) && origins->places[from] >= 0 && landings->places[to] >= 0);
    return (place_among(types, type) * origins->count + origins->places[from]) * landings->count +
           landings->places[to];
}

// The jumps are digits from 1 to 4, so routes of different lengths have different numbers.
static int number_route(const struct rules *rules, const int16_t *view, vc_move move) {
    int path[MAX_CHAIN + 1], route = 0;
    for (int i = 1, length = vci_move_path(rules, move, path); i < length; i++) {
        int from = view[path[i - 1]], to = view[path[i]];
        route = 4 * route + 1 + (rules_file(rules, to) > rules_file(rules, from)) + 2 * (to > from);
    }
    return route - 1;
}

// Of any move, without its wall.
static int number_step(const struct numbering *numbering, const struct position *position,
                       const int16_t *view, vc_move move) {
    const struct rules *rules = numbering->rules;
    const int *starts = numbering->starts;
    int from = view[move_from(move)], to = view[move_to(move)], type = move_type(move);
    int squares = numbering->squares, wing = to > from ? WING_HIGH : WING_LOW;
    switch (move_form(move)) {
    case FORM_CASTLING:
        return starts[BLOCK_CASTLING] + wing;
    case FORM_CASTLING_GATE:
        return starts[BLOCK_CASTLING] + 4 * type - 2 + wing;
    case FORM_CASTLING_ROOK_GATE:
        return starts[BLOCK_CASTLING] + 4 * type + wing;
    case FORM_GATE:
        return starts[BLOCK_GATES] +
               ((type - 1) * rules->files + rules_file(rules, from)) * squares + to;
    case FORM_DROP:
        return starts[BLOCK_DROPS] + place_among(numbering->droppable, type) * squares + to;
    case FORM_CHAIN:
        if (rules->traits.has_detours)
            return starts[BLOCK_DETOURS] + (from * squares + view[move_via(move)]) * squares + to;
        return starts[BLOCK_CHAINS] + from * ROUTES + number_route(rules, view, move);
    case FORM_PASS:
        return starts[BLOCK_PASS];
    default:
        if (!move_promotion(move))
            return from * squares + to;
        return starts[BLOCK_PROMOTIONS] +
               number_promotion(numbering, numbering->board->piece_on(position, move_from(move)),
                                type, from, to);
    }
}

void vci_number_moves(const struct numbering *numbering, const struct position *position,
                      const vc_move *moves, int count, int32_t *actions) {
    const int16_t *view = numbering->views->squares[numbering->board->turn(position)];
    int squares = numbering->squares;
    for (int i = 0; i < count; i++) {
        vc_move move = moves[i];
        if (LIKELY(move >> MOVE_FORM_SHIFT == 0)) {
            actions[i] = view[move_from(move)] * squares + view[move_to(move)];
            continue;
        }
        int wall = move_wall(move) == VC_NO_SQUARE ? 0 : 1 + view[move_wall(move)];
        actions[i] =
            wall * numbering->starts[BLOCK_COUNT] + number_step(numbering, position, view, move);
    }
}
