// Loading, storing and changing a position.
#include <string.h>

#include "board/grid/generator.h"
#include "board/key.h"

ALWAYS_INLINE void flip(uint64_t *restrict word, const uint64_t *restrict parts, int bit) {
    for (int part = 0; part < WORD_PARTS; part++)
        word[part] ^= parts[part] & (uint64_t)1 << bit;
}

// Sets or clears a piece's bits.
ALWAYS_INLINE void toggle(struct position *position, int piece, int square) {
    const struct piece_tables *tables = tables_of_piece(position->tables, piece);
    struct place place = position->tables->places[square];
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        flip(position->words[place.lines[axis]], tables->parts[axis], place.bits[axis]);
    flip(position->words[square >> 6], tables->parts[AXIS_COUNT], square & 63);
    position->pawns[square >> 6] ^= (uint64_t)(piece_type(piece) == PAWN) << (square & 63);
}

ALWAYS_INLINE void count_piece(struct position *position, int piece, int square, int change) {
    position->on_board[piece & ~PIECE_WAS_PAWN] += change;
    position->most_moves[piece_seat(piece)] +=
        change * tables_of_piece(position->tables, piece)->most_moves;
    if (piece_type(piece) == position->rules->king_type)
        position->kings[piece_seat(piece)] = (int16_t)(change > 0 ? square : VC_NO_SQUARE);
}

static void put(struct position *position, int piece, int square) {
    position->pieces[square] = (uint8_t)piece;
    toggle(position, piece, square);
    count_piece(position, piece, square, 1);
}

static int lift(struct position *position, int square) {
    int piece = position->pieces[square];
    position->pieces[square] = NO_PIECE;
    toggle(position, piece, square);
    count_piece(position, piece, square, -1);
    return piece;
}

// Lifts a piece, and puts `piece`, which is usually the same, on an empty square.
ALWAYS_INLINE void transfer(struct position *position, int piece, int from, int to) {
    if (UNLIKELY(position->pieces[from] != piece)) {
        lift(position, from);
        put(position, piece, to);
        return;
    }
    toggle(position, piece, from);
    toggle(position, piece, to);
    position->pieces[from] = NO_PIECE;
    position->pieces[to] = (uint8_t)piece;
    if (position->kings[piece_seat(piece)] == from)
        position->kings[piece_seat(piece)] = (int16_t)to;
}

// Returns the term of the key that changes.
static uint64_t hold(struct position *position, int piece, int change) {
    int before = position->in_hand[piece];
    position->in_hand[piece] = (uint16_t)(before + change);
    type_set *held = &position->held_types[piece_seat(piece)];
    *held = (*held & ~(1U << piece_type(piece))) | (type_set)(before + change > 0)
                                                       << piece_type(piece);
    return key_of_held(piece, max_int(before, before + change));
}

// What a captured piece becomes in the captor's hand, or NO_PIECE.
static int trophy_of(const struct rules *rules, int captor, int piece) {
    if (!rules->captures_go_to_hand)
        return NO_PIECE;
    int unpromoted = rules->types[piece_type(piece)].unpromoted;
    return make_piece(captor, piece & PIECE_WAS_PAWN ? rules->hand_pawn_type
                              : unpromoted           ? unpromoted
                                                     : piece_type(piece));
}

static uint64_t key_of_rights(const struct position *position, uint64_t rights) {
    uint64_t key = 0;
    while (rights) {
        int right = pop_lowest_bit(&rights);
        key ^= key_of_castling(position->castling_rooks[right / 2][right % 2]);
    }
    return key;
}

static void close_en_passant(struct state *state) {
    while (state->passed)
        state->key ^=
            key_of_en_passant(state->passer + pop_lowest_bit(&state->passed) * state->pass_stride);
}

// Opens it on the square so many strides behind the passer, if the capture there is legal.
static void open_en_passant(struct position *position, int distance) {
    struct state *state = &position->state;
    int square = state->passer + distance * state->pass_stride;
    int16_t takers[MAX_TAKERS];
    if (position->pieces[square] == NO_PIECE &&
        GRID(en_passant_takers)(position, square, false, takers)) {
        state->passed |= (uint64_t)1 << distance;
        state->key ^= key_of_en_passant(square);
    }
}

// Sets the passer, and returns how many strides lead back from it to a square on a line with it.
static int mark_passer(struct position *position, int passer, int behind) {
    const struct place *from = &position->tables->places[passer],
                       *to = &position->tables->places[behind];
    int files = to->file - from->file, ranks = to->rank - from->rank;
    position->state.passer = (int16_t)passer;
    position->state.pass_stride =
        (int16_t)rules_square(position->rules, sign_of(files), sign_of(ranks));
    return max_int(abs(files), abs(ranks));
}

static void note_passing(struct position *position, int piece, int from, int to) {
    const struct place *places = position->tables->places;
    if (abs(places[to].rank - places[from].rank) < 2 &&
        abs(places[to].file - places[from].file) < 2)
        return;
    if (!vci_has_step(position->rules, piece, from, to, STEP_PASSES))
        return;
    for (int distance = mark_passer(position, to, from) - 1; distance > 0; distance--)
        open_en_passant(position, distance);
}

void GRID(load)(struct position *position, const struct board_tables *tables,
                const struct layout *layout) {
    const struct rules *rules = tables->rules;
    memset(position, 0, sizeof *position);
    position->tables = tables;
    position->rules = rules;
    memset(position->kings, VC_NO_SQUARE, sizeof position->kings);
    memcpy(position->castling_kings, layout->castling_kings, sizeof position->castling_kings);
    memcpy(position->castling_rooks, layout->castling_rooks, sizeof position->castling_rooks);
    struct state *state = &position->state;
    state->turn = (uint8_t)layout->turn;
    state->quiet_plies = layout->quiet_plies;
    for (int square = 0; square < tables->squares; square++) {
        if (layout->pieces[square] != NO_PIECE) {
            put(position, layout->pieces[square], square);
            state->key ^= key_of_piece(layout->pieces[square], square);
        }
    }
    for (int seat = 0; seat < rules->seat_count; seat++) {
        for (int type = 1; type <= rules->type_count; type++)
            for (int i = 0; i < layout->hands[seat][type]; i++)
                state->key ^= hold(position, make_piece(seat, type), 1);
        for (int wing = 0; wing < 2; wing++) {
            if (layout->castling_rooks[seat][wing] == VC_NO_SQUARE)
                continue;
            int right = 1 << (2 * seat + wing);
            state->rights |= right;
            position->rights_at[layout->castling_rooks[seat][wing]] |= right;
            position->rights_at[layout->castling_kings[seat]] |= right;
        }
    }
    for (int seat = 0; seat < 2 && rules->endings.checks_to_win; seat++) {
        state->checks_needed[seat] = (uint8_t)layout->checks_needed[seat];
        state->key ^= key_of_checks(seat, layout->checks_needed[seat]);
    }
    state->key ^= key_of_rights(position, state->rights) ^ key_of_turn(state->turn);
    vci_grid_judge(position, VC_NO_SQUARE);
    for (int i = 0; i < layout->en_passant_count && !state->goal_reason; i++)
        open_en_passant(position, mark_passer(position, layout->passer, layout->en_passant[i]));
}

void GRID(store)(const struct position *position, struct layout *layout) {
    const struct state *state = &position->state;
    layout_clear(layout);
    memcpy(layout->pieces, position->pieces, sizeof layout->pieces);
    memcpy(layout->hands, position->in_hand, sizeof layout->hands);
    layout->turn = state->turn;
    layout->quiet_plies = state->quiet_plies;
    layout->checks_needed[0] = state->checks_needed[0];
    layout->checks_needed[1] = state->checks_needed[1];
    for (uint64_t rights = state->rights; rights;) {
        int right = pop_lowest_bit(&rights), seat = right / 2;
        layout->castling_rooks[seat][right % 2] = position->castling_rooks[seat][right % 2];
        layout->castling_kings[seat] = position->castling_kings[seat];
    }
    for (uint64_t passed = state->passed; passed;) {
        int distance = state->pass_stride > 0 ? lowest_bit(passed) : highest_bit(passed);
        passed ^= (uint64_t)1 << distance;
        layout->en_passant[layout->en_passant_count++] =
            (int16_t)(state->passer + distance * state->pass_stride);
        layout->passer = state->passer;
    }
}

ALWAYS_INLINE void report(struct changes *changes, int before, int after, int from, int to) {
    if (changes)
        changes->items[changes->count++] =
            (struct change){(uint8_t)before, (uint8_t)after, (int16_t)from, (int16_t)to};
}

// Returns the piece.
static int capture(struct position *position, int square, struct changes *changes) {
    int piece = lift(position, square);
    int trophy = trophy_of(position->rules, position->state.turn, piece);
    position->state.key ^= key_of_piece(piece, square) ^ (trophy ? hold(position, trophy, 1) : 0);
    position->state.quiet_plies = 0;
    report(changes, piece, trophy, square, VC_NO_SQUARE);
    return piece;
}

static void release(struct position *position, int piece, int square) {
    int trophy = trophy_of(position->rules, position->state.turn, piece);
    if (trophy)
        hold(position, trophy, -1);
    put(position, piece, square);
}

// The squares of the pieces that a move takes off the board, if they hold any.
ALWAYS_INLINE int list_victims(const struct position *position, vc_move move,
                               int squares[MAX_CHAIN + 1]) {
    if (LIKELY(move_form(move) != FORM_CHAIN)) {
        squares[0] = move_form(move) == FORM_EN_PASSANT ? position->state.passer : move_to(move);
        return 1;
    }
    int count = vci_move_path(position->rules, move, squares) - 1;
    for (int i = 0; i < count; i++)
        squares[i] = (squares[i] + squares[i + 1]) / 2;
    return count;
}

ALWAYS_INLINE int piece_after(const struct rules *rules, int piece, vc_move move) {
    int type = move_type(move);
    if (UNLIKELY(rules->family == FAMILY_CHECKERS)) {
        const struct type_rules *own = &rules->types[piece_type(piece)].seats[piece_seat(piece)];
        type = rules_in(rules, &own->may_promote, move_to(move)) ? lowest_bit(own->promotions) : 0;
    }
    if (LIKELY(!type))
        return piece;
    bool is_marked =
        rules->marks_promoted_pawns && !rules->types[type].unpromoted && type != piece_type(piece);
    return make_piece(piece_seat(piece), type) | (is_marked ? PIECE_WAS_PAWN : 0);
}

// Moves the king and the rook, or with `is_undo` moves them back.
static void castle(struct position *position, vc_move move, bool is_undo, struct changes *changes) {
    struct castling_targets targets =
        rules_castling_targets(position->rules, move_from(move), move_to(move));
    int squares[2][2] = {{move_from(move), move_to(move)}, {targets.king, targets.rook}};
    const int *from = squares[is_undo], *to = squares[!is_undo];
    int pieces[2];
    for (int i = 0; i < 2; i++)
        pieces[i] = lift(position, from[i]);
    for (int i = 0; i < 2; i++) {
        put(position, pieces[i], to[i]);
        position->state.key ^= key_of_piece(pieces[i], from[i]) ^ key_of_piece(pieces[i], to[i]);
        report(changes, pieces[i], pieces[i], from[i], to[i]);
    }
}

static void drop(struct position *position, int piece, int square, struct changes *changes) {
    put(position, piece, square);
    position->state.key ^= hold(position, piece, -1) ^ key_of_piece(piece, square);
    position->state.quiet_plies = 0;
    report(changes, piece, piece, VC_NO_SQUARE, square);
}

// Returns the rights that are lost.
ALWAYS_INLINE int move_piece(struct position *position, vc_move move, struct undo *undo,
                             struct changes *changes) {
    int from = move_from(move), to = move_to(move);
    int piece = undo->mover, after = piece_after(position->rules, piece, move);
    int lost = position->rights_at[from];
    report(changes, piece, after, from, to);
    int victims[MAX_CHAIN + 1];
    for (int i = 0, count = list_victims(position, move, victims); i < count; i++) {
        undo->captured[i] = position->pieces[victims[i]]
                                ? (uint8_t)capture(position, victims[i], changes)
                                : NO_PIECE;
        lost |= position->rights_at[victims[i]];
    }
    transfer(position, after, from, to);
    position->state.key ^= key_of_piece(piece, from) ^ key_of_piece(after, to);
    const struct piece_tables *own = tables_of_piece(position->tables, piece);
    if (after != piece ||
        (own->is_progress && !(UNLIKELY(own->may_go_back) &&
                               vci_has_step(position->rules, piece, to, from, STEP_MOVES))))
        position->state.quiet_plies = 0;
    return lost;
}

static void end_turn(struct position *position) {
    struct state *state = &position->state;
    int next = (state->turn + 1) & (position->rules->seat_count - 1);
    state->key ^= position->tables->turn_keys[state->turn] ^ position->tables->turn_keys[next];
    state->turn = (uint8_t)next;
}

static void count_check(struct position *position) {
    struct state *state = &position->state;
    int seat = !state->turn;
    if (position_in_check(position)) {
        state->key ^= key_of_checks(seat, state->checks_needed[seat]);
        state->key ^= key_of_checks(seat, --state->checks_needed[seat]);
    }
}

void GRID(make)(struct position *position, vc_move move, struct undo *undo,
                struct changes *changes) {
    struct state *state = &position->state;
    int from = move_from(move), to = move_to(move);
    undo->state = *state;
    undo->mover = position->pieces[from];
    if (changes)
        changes->count = 0;
    close_en_passant(state);
    state->quiet_plies++;

    int lost = 0;
    enum move_form form = move_form(move);
    if (form == FORM_DROP) {
        drop(position, make_piece(state->turn, move_type(move)), to, changes);
    } else if (UNLIKELY(form == FORM_CASTLING)) {
        castle(position, move, false, changes);
        lost = position->rights_at[from];
    } else {
        lost = move_piece(position, move, undo, changes);
    }
    state->key ^= key_of_rights(position, state->rights & lost);
    state->rights &= ~lost;
    end_turn(position);

    if (UNLIKELY(position->tables->has_goal)) {
        if (position->rules->endings.checks_to_win)
            count_check(position);
        vci_grid_judge(position, form == FORM_CASTLING ? VC_NO_SQUARE : to);
    }
    if (form == FORM_PLAIN && tables_of_piece(position->tables, undo->mover)->passes &&
        !undo->captured[0] && !move_type(move) && !state->goal_reason)
        note_passing(position, undo->mover, from, to);
}

void GRID(unmake)(struct position *position, vc_move move, const struct undo *undo) {
    int from = move_from(move), to = move_to(move);
    if (UNLIKELY(move_form(move) == FORM_CASTLING))
        castle(position, move, true, NULL);
    position->state = undo->state;
    if (move_form(move) == FORM_DROP) {
        hold(position, lift(position, to), 1);
    } else if (LIKELY(move_form(move) != FORM_CASTLING)) {
        transfer(position, undo->mover, to, from);
        int victims[MAX_CHAIN + 1];
        for (int i = list_victims(position, move, victims); i-- > 0;)
            if (undo->captured[i])
                release(position, undo->captured[i], victims[i]);
    }
}

void GRID(pass)(struct position *position, struct undo *undo) {
    undo->state = position->state;
    close_en_passant(&position->state);
    position->state.quiet_plies++;
    end_turn(position);
}
