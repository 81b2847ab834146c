// Castling, en passant and drops.
#include "board/grid/generator.h"

static bool gives_check(struct position *position, vc_move move, bool must_mate) {
    struct undo undo;
    position_make(position, move, &undo, NULL);
    bool gives = position_in_check(position) && (!must_mate || position_count_moves(position) == 0);
    position_unmake(position, move, &undo);
    return gives;
}

void GRID(offer)(struct generator *generator, vc_move move) {
    const struct rules *rules = generator->position->rules;
    if (UNLIKELY(rules->checks_forbidden ||
                 (rules->drop_checks_forbidden && move_form(move) == FORM_DROP)) &&
        gives_check(generator->position, move, false))
        return;
    if (generator->moves)
        generator->moves[generator->count] = move;
    generator->count++;
}

static bool may_castle(const struct generator *generator, int king, int rook) {
    const struct position *position = generator->position;
    const struct place *places = position->tables->places;
    enum axis axis = facing_axis(position->tables, king, rook);
    uint64_t others = word_occupied(position, places[king].lines[axis]) ^
                      (uint64_t)1 << places[king].bits[axis] ^
                      (uint64_t)1 << places[rook].bits[axis];
    if (others & bits_between(places[king].bits[axis], places[rook].bits[axis]))
        return false;
    struct castling_targets targets = rules_castling_targets(position->rules, king, rook);
    int low = min_int(min_int(king, rook), min_int(targets.king, targets.rook));
    int high = max_int(max_int(king, rook), max_int(targets.king, targets.rook));
    if (others &
        (((uint64_t)2 << places[high].bits[axis]) - ((uint64_t)1 << places[low].bits[axis])))
        return false;
    int seat = position->state.turn;
    if (position->kings[seat] < 0 || generator->ignores_king)
        return true;

    struct overlay after = {(int16_t[]){(int16_t)king, (int16_t)rook}, 2, targets.rook};
    if (position->kings[seat] != king)
        return !is_perilous(position, position->kings[seat], !seat_team(seat), after);
    int step = sign_of(targets.king - king) * position->tables->strides[axis];
    for (int square = king + step; square != targets.king; square += step)
        if (!GRID(is_safe_step)(position, square))
            return false;
    return !is_perilous(position, targets.king, !seat_team(seat), after);
}

void GRID(generate_castling)(struct generator *generator) {
    const struct position *position = generator->position;
    int seat = position->state.turn;
    for (int wing = 0; wing < 2 && !generator->danger.is_check; wing++) {
        int king = position->castling_kings[seat], rook = position->castling_rooks[seat][wing];
        if ((position->state.rights >> (2 * seat + wing) & 1) && may_castle(generator, king, rook))
            GRID(offer)(generator, make_move(king, rook, FORM_CASTLING, 0));
    }
}

int GRID(en_passant_takers)(const struct position *position, int to, bool ignores_king,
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
            if (!(step->flags & STEP_EN_PASSANT))
                continue;
            struct offset offset = rules_turn(rules, seat, step->offset);
            int file = place->file - offset.file, rank = place->rank - offset.rank;
            int from = rules_square(rules, file, rank);
            if (rules_on_board(rules, file, rank) &&
                (position->pieces[from] & ~PIECE_WAS_PAWN) == make_piece(seat, index) &&
                region_has(&type->seats[seat].allowed, place->file, place->rank) &&
                (ignores_king || GRID(is_safe_after)(position, from, position->state.passer, to)))
                squares[count++] = (int16_t)from;
        }
    }
    return count;
}

void GRID(generate_en_passant)(struct generator *generator, type_set types) {
    const struct position *position = generator->position;
    for (uint64_t passed = position->state.passed; passed;) {
        int to = position->state.passer + pop_lowest_bit(&passed) * position->state.pass_stride;
        if (generator->only_to >= 0 && to != generator->only_to)
            continue;
        int16_t takers[MAX_TAKERS];
        for (int i = GRID(en_passant_takers)(position, to, generator->ignores_king, takers);
             i-- > 0;)
            if (has_type(types, piece_type(position->pieces[takers[i]])))
                GRID(offer)(generator, make_move(takers[i], to, FORM_EN_PASSANT, 0));
    }
}

static void close_full_files(const struct position *position, int piece, int limit,
                             uint64_t *open) {
    const struct board_tables *tables = position->tables;
    uint8_t counts[MAX_SIDE] = {0};
    for (struct piece_walk walk = position_walk(position, piece_seat(piece));
         piece_walk_next(&walk);) {
        int file = tables->places[walk.square].file;
        if (walk.piece == piece && ++counts[file] == limit)
            for (int word = 0; word < tables->set_words; word++)
                open[word] &= ~tables->files[file][word];
    }
}

// Only a drop that attacks the king can mate, and the piece that may not is a stepper.
static void close_mates(struct position *position, int piece, uint64_t *open) {
    int team = seat_team(piece_seat(piece));
    int king = position->kings[!team];
    if (king < 0)
        return;
    for (struct sources sources = sources_of(position->tables, team, king);
         sources.next < sources.end; sources.next++) {
        int word = sources.next->word;
        for (uint64_t near = sources.next->squares & open[word]; near;) {
            int square = word * 64 + pop_lowest_bit(&near);
            struct lanes lanes = lanes_of(position->tables, piece, square);
            while (lanes.next < lanes.end && !leaps_to(lanes.next, king))
                lanes.next++;
            if (lanes.next < lanes.end &&
                gives_check(position, make_move(square, square, FORM_DROP, piece_type(piece)),
                            true))
                open[word] &= ~((uint64_t)1 << (square & 63));
        }
    }
}

// The empty squares where a new piece would leave the king safe.
static void find_safe_squares(const struct generator *generator, uint64_t *safe) {
    const struct position *position = generator->position;
    const struct danger *danger = &generator->danger;
    for (int word = 0; word < position->tables->set_words; word++) {
        uint64_t empty = position->tables->board[word] & ~word_occupied(position, word);
        if (generator->only_to >= 0)
            empty &= (uint64_t)(generator->only_to >> 6 == word) << (generator->only_to & 63);
        safe[word] = danger->is_check ? 0 : empty & ~danger->gaps[word];
        for (uint64_t gaps = empty & danger->gaps[word]; gaps;) {
            int square = word * 64 + pop_lowest_bit(&gaps);
            safe[word] |= (uint64_t)GRID(is_safe_after)(position, square, square, square)
                          << (square & 63);
        }
    }
}

void GRID(generate_drops)(struct generator *generator, type_set types) {
    struct position *position = generator->position;
    const struct board_tables *tables = position->tables;
    const struct rules *rules = position->rules;
    bool counts_at_once =
        !generator->moves && !rules->checks_forbidden && !rules->drop_checks_forbidden;
    uint64_t safe[MAX_SET_WORDS], open[MAX_SET_WORDS];
    find_safe_squares(generator, safe);
    for (uint64_t held = position->held_types[position->state.turn] & types; held;) {
        int type = pop_lowest_bit(&held);
        int piece = make_piece(position->state.turn, type);
        for (int word = 0; word < tables->set_words; word++)
            open[word] = safe[word] & tables->pieces[piece].drops[word];
        if (rules->types[type].file_limit)
            close_full_files(position, piece, rules->types[type].file_limit, open);
        if (rules->types[type].may_not_drop_mate)
            close_mates(position, piece, open);
        for (int word = 0; word < tables->set_words; word++) {
            generator->count += counts_at_once ? bit_count(open[word]) : 0;
            while (!counts_at_once && open[word]) {
                int square = word * 64 + pop_lowest_bit(&open[word]);
                GRID(offer)(generator, make_move(square, square, FORM_DROP, type));
            }
        }
    }
}
