// The narrow geometry: the moves that pieces have of their own.
#include "board/grid/narrow/moves.h"

// Where a generator's moves may end. A promotion may also end on any of `vacant`.
struct targets {
    bits128 occupied, vacant, open, prey;
};

ALWAYS_INLINE struct targets targets_of(const struct generator *generator, bits128 allowed) {
    const struct position *position = generator->position;
    bits128 occupied = narrow_occupied(position), vacant = allowed & ~occupied;
    bits128 enemies = allowed & narrow_team(position, !seat_team(position->state.turn));
    return (struct targets){occupied, vacant, generator->wanted & WANT_STEPS ? vacant : NO_BITS,
                            generator->wanted & WANT_CAPTURES ? enemies : NO_BITS};
}

// These two return the new count of moves. They only count if `moves` is null.

ALWAYS_INLINE int emit_landings(vc_move *moves, int count, int from, bits128 landings) {
    if (!moves)
        return count + bits128_count(landings);
    for (struct bit_walk walk = bits128_walk(landings); bit_walk_next(&walk);)
        moves[count++] = make_move(from, walk.index, FORM_PLAIN, 0);
    return count;
}

ALWAYS_INLINE int emit_steps(vc_move *moves, int count, bits128 pawns, int shift) {
    if (!moves)
        return count + bits128_count(pawns);
    for (struct bit_walk walk = bits128_walk(pawns); bit_walk_next(&walk);)
        moves[count++] = make_step(walk.index, shift, FORM_PLAIN);
    return count;
}

// For landings that are safe for the king. Only `plain` ones are asked for without a promotion.
static NEVER_INLINE void offer_landings(struct generator *generator, int from, bits128 landings,
                                        bits128 plain) {
    const struct position *position = generator->position;
    const struct narrow_piece *own = narrow_piece_on(position, from);
    bool is_leaving = own->promotes_leaving && bits128_has(&own->may_promote, from);
    bits128 promoting = is_leaving ? landings : landings & own->may_promote;
    if (UNLIKELY(own->promotes_on_capture))
        promoting &= narrow_occupied(position);
    bits128 staying = landings & ~own->must_promote & ~(own->always_promotes ? promoting : NO_BITS);
    plain &= staying & ~promoting;
    if (LIKELY(!is_choosy_about(generator, WANT_CAPTURES | WANT_STEPS)))
        generator->count = emit_landings(generator->moves, generator->count, from, plain);
    else
        for (struct bit_walk walk = bits128_walk(plain); bit_walk_next(&walk);)
            GRID(offer)(generator, make_move(from, walk.index, FORM_PLAIN, 0));
    if (!bits128_any(promoting))
        return;
    if (!generator->moves && !generator->is_choosy && generator->wanted == WANT_ALL &&
        !position->tables->has_conditional_promotions) {
        generator->count +=
            bits128_count(promoting) * own->promotion_count + bits128_count(promoting & staying);
        return;
    }
    for (struct bit_walk walk = bits128_walk(promoting); bit_walk_next(&walk);) {
        int outcomes = OUTCOME_PROMOTES | (bits128_has(&staying, walk.index) ? OUTCOME_STAYS : 0);
        GRID(offer_outcomes)(generator, from, walk.index, outcomes);
    }
}

// Off the aims, one answer serves for all of a piece's landings.
static bits128 safe_landings(const struct generator *generator, int from, bits128 landings) {
    const struct position *position = generator->position;
    const struct danger *danger = &generator->danger;
    bool is_screen = set_has(danger->screens, from);
    if (!is_screen && danger->knows_havens)
        return landings & danger->havens;
    bits128 doubtful = is_screen ? danger->aims : bits128_of(danger->gaps[0], danger->gaps[1]);
    bits128 safe = danger->is_check && !is_screen ? NO_BITS : landings & ~doubtful;
    struct bit_walk walk = bits128_walk(safe);
    if (is_screen && bit_walk_next(&walk) && !GRID(is_safe_after)(position, from, from, walk.index))
        safe = NO_BITS;
    for (walk = bits128_walk(landings & doubtful); bit_walk_next(&walk);)
        if (GRID(is_safe_after)(position, from, from, walk.index))
            safe |= position->tables->narrow->bits[walk.index];
    return safe;
}

// To capture a king ends the game, and so is safe.
static bits128 kings_on_board(const struct position *position) {
    bits128 kings = NO_BITS;
    for (int seat = 0; seat < position->rules->seat_count; seat++)
        if (position->kings[seat] != VC_NO_SQUARE)
            kings |= position->tables->narrow->bits[position->kings[seat]];
    return kings;
}

void NARROW(generate_piece)(struct generator *generator, int from) {
    const struct position *position = generator->position;
    struct targets targets = targets_of(generator, ~NO_BITS);
    int piece = mailbox(position)[from];
    const struct narrow_tables *narrow = position->tables->narrow;
    bits128 open = narrow->pieces[piece].manner & PROMOTES ? targets.vacant : targets.open;
    bits128 landings = narrow_landings(position, piece, from, open, targets.prey);
    if (generator->only_to != VC_NO_SQUARE)
        landings &= narrow->bits[generator->only_to];
    if (!generator->ignores_king) {
        bits128 regicides = UNLIKELY(position->rules->traits.kings_are_captured)
                                ? landings & kings_on_board(position)
                                : NO_BITS;
        landings = regicides | (from == position->kings[position->state.turn]
                                    ? NARROW(safe_king_steps)(position, from, landings)
                                    : safe_landings(generator, from, landings));
    }
    if (bits128_any(landings))
        offer_landings(generator, from, landings, targets.open | targets.prey);
}

// The squares from which a step forward would reach some others.
ALWAYS_INLINE bits128 squares_behind(bits128 squares, int team, int files) {
    return team ? bits128_up(squares, files) : bits128_down(squares, files);
}

// The pawns are among the `members` of their set, and every move of theirs is legal.
ALWAYS_INLINE int generate_pawns(const struct position *position, vc_move *moves, int count,
                                 bits128 pawns, struct targets targets, int team) {
    const struct narrow_pawns *set = &position->tables->narrow->pawns[team];
    int files = position->rules->files, forward = team ? -files : files;
    // No pawn of the set captures past an edge, so what the shifts lose there is not missed.
    bits128 ahead = squares_behind(targets.prey, team, files);
    bits128 west = pawns & set->captures[0] & bits128_up(ahead, 1);
    bits128 straight = pawns & set->captures[1] & ahead;
    bits128 east = pawns & set->captures[2] & bits128_down(ahead, 1);
    if (bits128_any(west | straight | east)) {
        count = emit_steps(moves, count, west, forward - 1);
        count = emit_steps(moves, count, straight, forward);
        count = emit_steps(moves, count, east, forward + 1);
    }
    bits128 free = squares_behind(targets.open, team, files);
    pawns &= set->steps[0];
    count = emit_steps(moves, count, pawns & free, forward);
    pawns &= set->steps[1];
    if (!bits128_any(pawns))
        return count;
    pawns &= squares_behind(free & ~targets.occupied, team, files);
    return emit_steps(moves, count, pawns, 2 * forward);
}

ALWAYS_INLINE int generate_leapers(const struct position *position, vc_move *moves, int count,
                                   bits128 leapers, struct targets targets) {
    const struct narrow_piece *pieces = position->tables->narrow->pieces;
    const uint8_t *board = mailbox(position);
    for (struct bit_walk walk = bits128_walk(leapers); bit_walk_next(&walk);) {
        const struct landings *leaps = &pieces[board[walk.index]].reaches[walk.index].leaps;
        count = emit_landings(moves, count, walk.index,
                              pick_landings(leaps, targets.open, targets.prey));
    }
    return count;
}

// It knows only some of a piece's manner, and returns the pieces that have more to them.
ALWAYS_INLINE bits128 generate_usual(struct generator *generator, vc_move *moves, bits128 pieces,
                                     int known, struct targets targets) {
    const struct narrow_tables *narrow = generator->position->tables->narrow;
    const uint8_t *board = mailbox(generator->position);
    bits128 unknown = NO_BITS;
    for (struct bit_walk walk = bits128_walk(pieces); bit_walk_next(&walk);) {
        const struct narrow_piece *own = &narrow->pieces[board[walk.index]];
        bits128 open = targets.open | (own->delicate & targets.vacant);
        bits128 landings = usual_landings(narrow, own, (own->manner & known) | BY_TABLE, walk.index,
                                          targets.occupied, open, targets.prey);
        if (UNLIKELY(own->manner & ~(known | PROMOTES | BY_TABLE)))
            unknown |= narrow->bits[walk.index];
        else if (UNLIKELY(bits128_meet(landings, own->delicate)))
            offer_landings(generator, walk.index, landings, targets.open | targets.prey);
        else
            generator->count = emit_landings(moves, generator->count, walk.index, landings);
    }
    return unknown;
}

// For pieces whose every move to the targets is legal. Returns those that it has left out.
ALWAYS_INLINE bits128 generate_freely(struct generator *generator, vc_move *moves, bits128 pieces,
                                      struct targets targets, int team) {
    const struct position *position = generator->position;
    const struct narrow_tables *narrow = position->tables->narrow;
    bits128 pawns = pieces & narrow_pawns(position) & narrow->pawns[team].members;
    bits128 leapers = pieces & narrow_leapers(position) & ~narrow->approaches[team];
    bool has_tables = !CPU_IS_AVX2 || (narrow->rides & BY_TABLE);
    bits128 riders = has_tables ? pieces & narrow_riders(position) : NO_BITS;
    bits128 others = pieces ^ pawns ^ leapers ^ riders;
    int count = generator->count;
    if (bits128_any(pawns))
        count = team ? generate_pawns(position, moves, count, pawns, targets, 1)
                     : generate_pawns(position, moves, count, pawns, targets, 0);
    generator->count = generate_leapers(position, moves, count, leapers, targets);
    bits128 unknown = generate_usual(generator, moves, others, LEAPS_LAMELY, targets);
    return unknown | generate_usual(generator, moves, riders, RIDES | HOPS, targets);
}

// For a king that only leaps.
ALWAYS_INLINE void generate_king(struct generator *generator, vc_move *moves, int king, int team) {
    const struct position *position = generator->position;
    struct targets targets = targets_of(generator, ~NO_BITS);
    bits128 steps = pick_landings(&narrow_piece_on(position, king)->reaches[king].leaps,
                                  targets.open, targets.prey);
    const struct narrow_sources *sources =
        &position->tables->narrow->king_step_sources[!team][king];
    bits128 rivals = sources->leaps | (sources->lines & narrow_riders(position));
    if (bits128_any(steps) &&
        (bits128_meet(rivals, narrow_part(position, !team)) || position->rules->kings_may_not_face))
        steps = NARROW(safe_king_steps)(position, king, steps);
    generator->count = emit_landings(moves, generator->count, king, steps);
}

ALWAYS_INLINE void generate_pieces(struct generator *generator, vc_move *moves) {
    const struct position *position = generator->position;
    const struct narrow_tables *narrow = position->tables->narrow;
    const struct danger *danger = &generator->danger;
    int seat = position->state.turn, team = seat_team(seat), king = position->kings[seat];
    bits128 watched = narrow_team(position, team);
    if (LIKELY(danger->knows_havens && position->rules->seat_count == 2 &&
               !is_choosy_about(generator, WANT_CAPTURES | WANT_STEPS))) {
        bits128 king_bit = king == VC_NO_SQUARE ? NO_BITS : narrow->bits[king];
        bits128 free = watched & ~(bits128_of(danger->screens[0], danger->screens[1]) | king_bit |
                                   narrow->leaving_zones[team]);
        watched ^= free ^ generate_freely(generator, moves, free,
                                          targets_of(generator, danger->havens), team);
        if (king != VC_NO_SQUARE && !(narrow_piece_on(position, king)->manner & ~BY_TABLE)) {
            generate_king(generator, moves, king, team);
            watched ^= king_bit;
        }
    }
    for (struct bit_walk walk = bits128_walk(watched);
         bit_walk_next(&walk) && generator->count < generator->enough;)
        if (piece_seat(mailbox(position)[walk.index]) == seat)
            NARROW(generate_piece)(generator, walk.index);
}

void NARROW(count_pieces)(struct generator *generator) {
    generate_pieces(generator, NULL);
}

void NARROW(list_pieces)(struct generator *generator) {
    generate_pieces(generator, generator->moves);
}
