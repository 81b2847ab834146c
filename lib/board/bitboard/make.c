// Making a move, and telling what it did.
#include "board/bitboard/generator.h"
#include "board/bitboard/rights.h"
#include "board/promoted.h"

// Where a check may be left standing, it is enough that a pawn stands ready.
static bool can_take_en_passant(const struct position *position) {
    const struct board_tables *tables = position->tables;
    const struct placement *placement = &position->state.placement;
    bool has_emulation = tables->rules->traits.has_emulation;
    if (tables->tuned && !has_emulation) {
        vc_move moves[2];
        return tables->tuned->list(tables, placement, position->turn, MOVES_NOISY, placement->pawns,
                                   placement->en_passant, moves);
    }
    struct generator generator = counting(tables, placement, position->turn);
    generate_en_passant(&generator, has_emulation ? ALL_SQUARES : 0);
    return generator.count;
}

NEVER_INLINE void BITBOARD(settle_en_passant)(struct position *position) {
    if (position_is_won(position) || !can_take_en_passant(position))
        position->state.placement.en_passant = 0;
    position->state.key ^= key_of_passed(position->state.placement.en_passant);
}

// A right needs both the king and a rook.
static NEVER_INLINE void settle_castling(struct state *state, const struct state *before) {
    struct placement *placement = &state->placement;
    for (int seat = 0; seat < 2; seat++) {
        uint64_t rights = placement->castling & rank_of_seat(seat, 0);
        if (!(rights & placement->kings) || !(rights & ~placement->kings))
            placement->castling ^= rights;
    }
    state->key ^= key_of_rights(placement) ^ key_of_rights(&before->placement);
}

static NEVER_INLINE void count_check(struct position *position) {
    struct state *state = &position->state;
    int seat = !position->turn;
    if (position_in_check(position)) {
        state->key ^= key_of_checks(seat, state->checks_needed[seat]);
        state->key ^= key_of_checks(seat, --state->checks_needed[seat]);
    }
}

// Returns the key's term that changes.
static uint64_t hold(struct position *position, int piece, int change) {
    int seat = piece_seat(piece), type = piece_type(piece), before = position->hands[seat][type];
    position->hands[seat][type] = (uint16_t)(before + change);
    position->held_types[seat] ^= (type_set)(!before || !(before + change)) << type;
    return key_of_held(piece, max_int(before, before + change));
}

// The move has been made, but for what it does to the hands and to other squares.
static void make_aftermath(struct position *position, vc_move move, uint64_t casualties,
                           struct undo *undo) {
    const struct board_tables *tables = position->tables;
    uint64_t *key = &position->state.key;
    bool is_capture = undo->victim != NO_PIECE && !move_is(move, FORM_CASTLING);
    undo->trophy =
        (uint8_t)(is_capture ? trophy_of(tables->rules, position->turn, undo->victim) : NO_PIECE);
    undo->has_aftermath = undo->trophy || casualties || move_is(move, FORM_DROP);
    if (undo->trophy)
        *key ^= hold(position, undo->trophy, 1);
    if (move_is(move, FORM_DROP))
        *key ^= hold(position, position->squares[move_to(move)], -1);
    for (uint64_t rest = casualties; rest;) {
        int square = pop_lowest_bit(&rest);
        *key ^= tables->piece_keys[position->squares[square]][square];
        position->squares[square] = NO_PIECE;
    }
}

// No game with casualties marks its promoted pawns.
static int piece_in(const struct placement *placement, int square) {
    int type = PAWN;
    while (!has_square(pieces_of_type(placement, type), square))
        type++;
    return make_piece(has_square(placement->seats[1], square), type);
}

// The casualties of the move that has just been made, but for the piece that made it.
static uint64_t bystanders(const struct position *position, vc_move move, const struct undo *undo) {
    return occupied_squares(&undo->state.placement) & ~position_occupied(position) &
           ~square_bit(move_from(move)) & ~square_bit(undo->victim_square);
}

// Before the rest of the move is taken back.
void BITBOARD(undo_aftermath)(struct position *position, vc_move move, const struct undo *undo) {
    if (undo->trophy)
        hold(position, undo->trophy, -1);
    if (move_is(move, FORM_DROP))
        hold(position, make_piece(!position->turn, move_type(move)), 1);
    for (uint64_t rest = bystanders(position, move, undo); rest;) {
        int square = pop_lowest_bit(&rest);
        position->squares[square] = (uint8_t)piece_in(&undo->state.placement, square);
    }
}

static void journal_aftermath(const struct position *position, vc_move move,
                              const struct undo *undo, struct journal *journal) {
    if (move_is(move, FORM_DROP)) {
        journal->edits[0].before = journal->edits[0].after;
        journal->edits[0].from = VC_NO_SQUARE;
    }
    journal->edits[1].after = undo->trophy;
    for (uint64_t rest = bystanders(position, move, undo); rest;) {
        int square = pop_lowest_bit(&rest);
        journal_add(journal, piece_in(&undo->state.placement, square), NO_PIECE, square, square);
    }
}

const struct journal *BITBOARD(journal)(const struct position *position, vc_move move,
                                        const struct undo *undo, struct journal *room) {
    struct edit *mover = &room->edits[0], *victim = &room->edits[1];
    *mover = (struct edit){undo->mover, position->squares[move_to(move)], (int16_t)move_from(move),
                           (int16_t)move_to(move)};
    *victim = (struct edit){undo->victim, NO_PIECE, undo->victim_square, VC_NO_SQUARE};
    room->count = undo->victim == NO_PIECE ? 1 : 2;
    if (move_is(move, FORM_CASTLING)) {
        struct castling_targets targets =
            castling_targets(position->tables, mover->from, mover->to);
        mover->after = mover->before;
        mover->to = (int16_t)targets.king;
        victim->after = victim->before;
        victim->to = (int16_t)targets.rook;
    }
    if (UNLIKELY(undo->has_aftermath))
        journal_aftermath(position, move, undo, room);
    return room;
}

ALWAYS_INLINE void make(struct position *position, vc_move move, struct undo *undo,
                        bool has_aftermath) {
    const struct board_tables *tables = position->tables;
    struct state *state = &position->state;
    int seat = position->turn;
    int from = move_from(move), to = move_to(move);
    int taken = victim_square(tables, &state->placement, move);
    int mover = position->squares[from], victim = position->squares[taken];
    undo->state = *state;
    undo->mover = (uint8_t)mover;
    undo->victim = (uint8_t)victim;
    undo->victim_square = (uint8_t)taken;
    undo->has_aftermath = false;

    uint64_t key = state->key ^ tables->turn_key ^ key_of_passed(state->placement.en_passant) ^
                   tables->piece_keys[mover][from] ^ tables->piece_keys[victim][taken];
    bool is_progress = victim != NO_PIECE || piece_type(mover) == PAWN;
    position->squares[from] = position->squares[taken] = NO_PIECE;
    if (UNLIKELY(move_is(move, FORM_CASTLING))) {
        struct castling_targets targets = castling_targets(tables, from, to);
        position->squares[targets.rook] = (uint8_t)victim;
        key ^= tables->piece_keys[victim][targets.rook];
        to = targets.king;
        is_progress = false;
    } else if (has_aftermath && move_is(move, FORM_DROP)) {
        mover = make_piece(seat, move_type(move));
        is_progress = true;
    } else if (UNLIKELY(move_promotion(move))) {
        mover = promoted_piece(tables->rules, mover, move);
    }
    position->squares[to] = (uint8_t)mover;
    state->key = key ^ tables->piece_keys[mover][to];
    state->quiet_plies = is_progress ? 0 : state->quiet_plies + 1;

    if (has_aftermath) {
        make_aftermath(position, move, advance_fully(tables, &state->placement, seat, move), undo);
    } else {
        advance(tables, &state->placement, seat, move);
    }
    position->turn = !seat;
    if (UNLIKELY(state->placement.castling != undo->state.placement.castling))
        settle_castling(state, &undo->state);
    if (UNLIKELY(tables->counts_checks))
        count_check(position);
    if (UNLIKELY(state->placement.en_passant))
        BITBOARD(settle_en_passant)(position);
}

static NEVER_INLINE void make_with_aftermath(struct position *position, vc_move move,
                                             struct undo *undo) {
    make(position, move, undo, true);
}

void BITBOARD(make)(struct position *position, vc_move move, struct undo *undo) {
    if (UNLIKELY(position->tables->has_aftermath) &&
        (move >> MOVE_FORM_SHIFT || position->squares[move_to(move)] != NO_PIECE))
        make_with_aftermath(position, move, undo);
    else
        make(position, move, undo, false);
}

void BITBOARD(pass)(struct position *position, struct undo *undo) {
    struct state *state = &position->state;
    undo->state = *state;
    state->key ^= position->tables->turn_key ^ key_of_passed(state->placement.en_passant);
    state->placement.en_passant = 0;
    state->quiet_plies++;
    position->turn ^= 1;
}
