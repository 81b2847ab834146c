// Which captures en passant are legal.
#include "board/grid/generator.h"

enum { MAX_TAKERS = MAX_STEPS * TYPE_SLOTS };

// Lists the pieces that could take the passer on a crossed square, and leave their king safe.
static int list_takers(const struct position *position, int to, bool ignores_king,
                       int16_t *squares) {
    const struct rules *rules = position->rules;
    const struct place *place = &position->tables->places[to];
    int seat = position->state.turn;
    int count = 0;
    if (!region_has(&rules->seats[seat].en_passant, place->file, place->rank))
        return 0;
    for (uint64_t types = rules->seats[seat].en_passant_types; types;) {
        int index = pop_lowest_bit(&types);
        const struct piece_type *type = &rules->types[index];
        for (const struct step *step = type->steps; step < type->steps + type->step_count; step++) {
            int from = taker_square(position->tables, seat, step, to);
            if (from != VC_NO_SQUARE &&
                (mailbox(position)[from] & ~PIECE_WAS_PAWN) == make_piece(seat, index) &&
                region_has(&type->seats[seat].allowed, place->file, place->rank) &&
                (ignores_king ||
                 GRID(is_safe_after)(position, from, position_passer(position, to), to)))
                squares[count++] = (int16_t)from;
        }
    }
    return count;
}

void GRID(generate_en_passant)(struct generator *generator) {
    const struct position *position = generator->position;
    for (uint64_t passed = position->state.passed; passed;) {
        int to = position->state.passer + pop_lowest_bit(&passed) * position->state.pass_stride;
        if (generator->only_to >= 0 && to != generator->only_to)
            continue;
        int16_t takers[MAX_TAKERS];
        for (int i = list_takers(position, to, generator->ignores_king, takers); i-- > 0;)
            if (has_type(generator->movers, piece_type(mailbox(position)[takers[i]])))
                GRID(offer)(generator, make_move(takers[i], to, FORM_EN_PASSANT, 0));
    }
}

bool GRID(can_take_en_passant)(struct position *position, int to) {
    int16_t takers[MAX_TAKERS];
    for (int i = list_takers(position, to, false, takers); i-- > 0;)
        if (!position->tables->shapes_moves ||
            !position_is_forbidden(position, make_move(takers[i], to, FORM_EN_PASSANT, 0), NULL))
            return true;
    return false;
}
