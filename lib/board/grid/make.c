// Making a move, and taking it back by its journal.
#include <assert.h>

#include "board/grid/edit.h"
#include "board/grid/generator.h"
#include "board/grid/narrow/reach.h"
#include "board/grid/pieces.h"
#include "board/promoted.h"
#include "board/zobrist.h"

// Returns what enters the hand.
static int take(struct position *position, int piece, int square, int captor) {
    int trophy = trophy_of(position->rules, captor, piece);
    lift(position, piece, square);
    position->state.key ^= piece_key(position, piece, square);
    if (trophy)
        position->state.key ^= key_of_held(trophy, hold(position, trophy, 1));
    position->state.quiet_plies = 0;
    return trophy;
}

// The journal has one edit for each piece, so a second change goes into the first one's.
static struct edit *edit_for(struct journal *journal, int piece, int square) {
    const struct edit *earlier = piece ? journal_arrival(journal, square) : NULL;
    if (earlier)
        return &journal->edits[earlier - journal->edits];
    journal_add(journal, piece, piece, piece ? square : VC_NO_SQUARE, square);
    return &journal->edits[journal->count - 1];
}

void GRID(capture)(struct position *position, struct journal *journal, int square, int captor) {
    int piece = mailbox(position)[square];
    struct edit *edit = edit_for(journal, piece, square);
    edit->after = (uint8_t)take(position, piece, square, captor);
    edit->to = VC_NO_SQUARE;
}

void GRID(replace)(struct position *position, struct journal *journal, int square, int piece) {
    int before = mailbox(position)[square];
    edit_for(journal, before, square)->after = (uint8_t)piece;
    if (before != NO_PIECE) {
        lift(position, before, square);
        position->state.key ^= piece_key(position, before, square);
    }
    if (piece != NO_PIECE) {
        put(position, piece, square);
        position->state.key ^= piece_key(position, piece, square);
    }
}

void GRID(shift)(struct position *position, struct journal *journal, int from, int to) {
    int piece = mailbox(position)[from];
    edit_for(journal, piece, from)->to = (int16_t)to;
    shift(position, piece, from, to);
    position->state.key ^= piece_key(position, piece, from) ^ piece_key(position, piece, to);
}

void GRID(enter)(struct position *position, struct journal *journal, int piece, int square) {
    const struct rules *rules = position->rules;
    int unpromoted = rules->types[piece_type(piece)].unpromoted;
    int held = rules->drops_are_free ? NO_PIECE
               : unpromoted          ? make_piece(piece_seat(piece), unpromoted)
                                     : piece;
    put(position, piece, square);
    position->state.key ^= piece_key(position, piece, square);
    if (held)
        position->state.key ^= key_of_held(held, hold(position, held, -1));
    journal_add(journal, held, piece, VC_NO_SQUARE, square);
}

void GRID(set_rights)(struct position *position, int rights) {
    for (uint64_t changed = position->state.rights ^ (unsigned)rights; changed;) {
        int right = pop_lowest_bit(&changed);
        position->state.key ^= key_of_castling(position->castling_rooks[right / 2][right % 2]);
    }
    position->state.rights = (uint8_t)rights;
}

static NEVER_INLINE void lose_rights_on(struct position *position, int piece, int square) {
    int seat = piece_seat(piece), lost = position->castling_kings[seat] == square ? 3 : 0;
    for (int wing = 0; wing < 2; wing++)
        lost |= (position->castling_rooks[seat][wing] == square) << wing;
    GRID(set_rights)(position, position->state.rights & ~(lost << 2 * seat));
}

// A right is lost with any change to its king or its rook.
ALWAYS_INLINE void update_rights(struct position *position, const struct journal *journal) {
    for (int i = 0; position->state.rights && i < journal->count; i++)
        if (tables_of_piece(position->tables, journal->edits[i].before)->castles)
            lose_rights_on(position, journal->edits[i].before, journal->edits[i].from);
}

ALWAYS_INLINE void close_en_passant(struct state *state) {
    while (state->passed)
        state->key ^=
            key_of_en_passant(state->passer + pop_lowest_bit(&state->passed) * state->pass_stride);
}

int GRID(mark_passer)(struct position *position, int passer, int behind) {
    const struct place *from = &position->tables->places[passer],
                       *to = &position->tables->places[behind];
    int files = to->file - from->file, ranks = to->rank - from->rank;
    position->state.passer = (int16_t)passer;
    position->state.pass_stride =
        (int16_t)rules_square(position->rules, sign_of(files), sign_of(ranks));
    return max_int(abs(files), abs(ranks));
}

void GRID(settle_en_passant)(struct position *position) {
    struct state *state = &position->state;
    uint64_t crossed = state->goal_reason ? 0 : state->passed, open = 0, key = 0;
    state->passed = 0;
    while (crossed) {
        int distance = pop_lowest_bit(&crossed);
        int square = state->passer + distance * state->pass_stride;
        if (mailbox(position)[square] == NO_PIECE && GRID(can_take_en_passant)(position, square)) {
            open |= (uint64_t)1 << distance;
            key ^= key_of_en_passant(square);
        }
    }
    state->passed = open;
    state->key ^= key;
}

// In the wide geometry: whether a team has any piece near enough to a move's way to take on it.
static bool is_way_flanked(const struct position *position, int team, int from, int to) {
    const struct board_tables *tables = position->tables;
    const struct place *start = &tables->places[from], *end = &tables->places[to];
    int reach = tables->en_passant_reach, files = position->rules->files;
    if (start->file != end->file || reach >= files)
        return abs(end->rank - start->rank) > 1 || abs(end->file - start->file) > 1;
    uint64_t ranks = 0;
    for (int file = max_int(start->file - reach, 0);
         file <= min_int(start->file + reach, files - 1); file++)
        ranks |= position->words[start->lines[AXIS_FILE] + file - start->file][team];
    int first = max_int(min_int(start->rank, end->rank) + 1 - reach, 0);
    int last = min_int(max_int(start->rank, end->rank) - 1 + reach, MAX_SIDE);
    return abs(end->rank - start->rank) > 1 && (ranks & (((uint64_t)2 << last) - 1)) >> first;
}

// A quick test, which lets most double steps leave no trace.
static bool may_be_taken_in_passing(const struct position *position, int piece, int from, int to) {
    const struct narrow_tables *narrow = position->tables->narrow;
    int team = !seat_team(piece_seat(piece));
    if (!narrow)
        return is_way_flanked(position, team, from, to);
    for (struct bit_walk walk = bits128_walk(narrow->between[from][to]); bit_walk_next(&walk);)
        if (bits128_meet(narrow->en_passant_sources[team][walk.index], narrow_part(position, team)))
            return true;
    return false;
}

// Notes the squares crossed, which stay out of the key until the turn is over.
static NEVER_INLINE void note_passing(struct position *position, int piece, int from, int to) {
    if (may_be_taken_in_passing(position, piece, from, to) &&
        vci_has_step(position->rules, piece, from, to, STEP_PASSES))
        position->state.passed = ((uint64_t)1 << GRID(mark_passer)(position, to, from)) - 2;
}

static void castle(struct position *position, vc_move move, struct journal *journal) {
    struct castling_targets targets =
        rules_castling_targets(position->rules, move_from(move), move_to(move));
    const int from[] = {move_from(move), move_to(move)}, to[] = {targets.king, targets.rook};
    const int pieces[] = {mailbox(position)[from[0]], mailbox(position)[from[1]]};
    for (int i = 0; i < 2; i++)
        lift(position, pieces[i], from[i]);
    for (int i = 0; i < 2; i++) {
        put(position, pieces[i], to[i]);
        position->state.key ^=
            piece_key(position, pieces[i], from[i]) ^ piece_key(position, pieces[i], to[i]);
        journal_add(journal, pieces[i], pieces[i], from[i], to[i]);
    }
}

ALWAYS_INLINE void note_progress(struct position *position, const struct piece_tables *own,
                                 int piece, int from, int to) {
    if (own->is_progress &&
        !(UNLIKELY(own->may_go_back) && vci_has_step(position->rules, piece, to, from, STEP_MOVES)))
        position->state.quiet_plies = 0;
}

// The mover's edit is in the journal.
static NEVER_INLINE void take_victim(struct position *position, int square,
                                     struct journal *journal) {
    int victim = mailbox(position)[square];
    journal_add(journal, victim, take(position, victim, square, position->state.turn), square,
                VC_NO_SQUARE);
}

ALWAYS_INLINE void move_plainly(struct position *position, int from, int to,
                                struct journal *journal) {
    int piece = mailbox(position)[from];
    bool is_capture = mailbox(position)[to] != NO_PIECE;
    const struct piece_tables *own = tables_of_piece(position->tables, piece);
    position->state.key ^= piece_key(position, piece, from) ^ piece_key(position, piece, to);
    journal->edits[0] = (struct edit){(uint8_t)piece, (uint8_t)piece, (int16_t)from, (int16_t)to};
    journal->count = 1;
    if (is_capture)
        take_victim(position, to, journal);
    shift(position, piece, from, to);
    note_progress(position, own, piece, from, to);
    if (own->passes && !is_capture)
        note_passing(position, piece, from, to);
}

static void move_specially(struct position *position, vc_move move, struct journal *journal) {
    int from = move_from(move), to = move_to(move);
    int piece = mailbox(position)[from], after = promoted_piece(position->rules, piece, move);
    int taken = move_is(move, FORM_EN_PASSANT) ? position_passer(position, to) : to;
    bool is_capture = taken != from && mailbox(position)[taken] != NO_PIECE;
    const struct piece_tables *own = tables_of_piece(position->tables, piece);
    position->state.key ^= piece_key(position, piece, from) ^ piece_key(position, after, to);
    journal_add(journal, piece, after, from, to);
    if (is_capture)
        take_victim(position, taken, journal);
    lift(position, piece, from);
    put(position, after, to);
    note_progress(position, own, piece, from, to);
    if (after != piece)
        position->state.quiet_plies = 0;
    if (own->passes && !is_capture && move_is(move, FORM_GATE))
        note_passing(position, piece, from, to);
}

static NEVER_INLINE void make_special(struct position *position, vc_move move,
                                      struct journal *journal) {
    if (move_is(move, FORM_DROP)) {
        int piece = make_piece(position->state.turn, move_type(move));
        GRID(enter)(position, journal, piece, move_to(move));
        position->state.quiet_plies = 0;
    } else if (move_is_castling(move)) {
        castle(position, move, journal);
    } else if (!move_is(move, FORM_PASS)) {
        move_specially(position, move, journal);
    }
}

ALWAYS_INLINE void begin_turn(struct position *position, uint32_t move, struct journal *journal) {
    close_en_passant(&position->state);
    position->state.quiet_plies++;
    if (LIKELY(move >> MOVE_FORM_SHIFT == 0))
        move_plainly(position, move_from(move), move_to(move), journal);
    else
        make_special(position, move, journal);
}

ALWAYS_INLINE void pass_turn(struct position *position) {
    struct state *state = &position->state;
    state->key ^= position->tables->turn_changes[state->turn];
    state->turn = (uint8_t)((state->turn + 1) & (position->rules->seat_count - 1));
}

void GRID(pass_turn)(struct position *position) {
    pass_turn(position);
}

void GRID(await_sequel)(struct position *position, vc_move move) {
    position->state.first_step = (uint32_t)move;
    position->state.key ^= key_of_first_step((uint32_t)move);
}

void GRID(judge)(struct position *position, const struct journal *journal) {
    const struct rules *rules = position->rules;
    FOR_EACH_USE(rules, goal, use) {
        struct verdict verdict = use->mechanic->goal(use->settings, position, journal);
        if (LIKELY(verdict.reason == VC_REASON_NONE))
            continue;
        verdict = vci_amend_verdict(position->tables->field, position, verdict);
        position->state.goal_reason = (uint8_t)verdict.reason;
        position->state.goal_value =
            (int8_t)(seat_team(position->state.turn) ? -verdict.value : verdict.value);
        return;
    }
}

static void play_sequel(struct position *position, vc_move sequel, struct journal *journal) {
    FOR_EACH_USE(position->rules, play_sequel, use)
        use->mechanic->play_sequel(use->settings, position, sequel, journal);
    position->state.key ^= key_of_first_step(position->state.first_step);
    position->state.first_step = 0;
}

// The move is a whole turn, or either step of one.
static NEVER_INLINE void make_with_mechanics(struct position *position, vc_move move,
                                             struct journal *journal) {
    const struct rules *rules = position->rules;
    bool is_sequel = position_is_midturn(position);
    if (!is_sequel) {
        begin_turn(position, (uint32_t)move, journal);
        FOR_EACH_USE(rules, play, use)
            use->mechanic->play(use->settings, position, (uint32_t)move, journal);
        update_rights(position, journal);
    }
    if (is_sequel || move_wall(move) != VC_NO_SQUARE)
        play_sequel(position, is_sequel ? move : make_sequel(move_wall(move)), journal);
    assert(journal->count <= rules->traits.most_edits);
    if (position_is_midturn(position))
        return;
    pass_turn(position);
    if (position->tables->settles)
        FOR_EACH_USE(rules, settle, use)
            use->mechanic->settle(use->settings, position);
    if (position->tables->has_goal)
        GRID(judge)(position, is_sequel ? NULL : journal);
    if (position->state.passed)
        GRID(settle_en_passant)(position);
}

void GRID(make)(struct position *position, vc_move move, struct undo *undo) {
    undo->state = position->state;
    undo->journal.count = 0;
    if (UNLIKELY(position->tables->acts_on_moves)) {
        make_with_mechanics(position, move, &undo->journal);
        return;
    }
    begin_turn(position, (uint32_t)move, &undo->journal);
    update_rights(position, &undo->journal);
    pass_turn(position);
    if (position->state.passed)
        GRID(settle_en_passant)(position);
}

static NEVER_INLINE void reverse(struct position *position, const struct edit *edits, int count) {
    for (const struct edit *edit = edits; edit < edits + count; edit++) {
        if (edit->after != NO_PIECE && edit->to != VC_NO_SQUARE)
            lift(position, edit->after, edit->to);
        else if (edit->after != NO_PIECE)
            hold(position, edit->after, -1);
    }
    for (const struct edit *edit = edits; edit < edits + count; edit++) {
        if (edit->from != VC_NO_SQUARE)
            put(position, edit->before, edit->from);
        else if (edit->before != NO_PIECE)
            hold(position, edit->before, 1);
    }
}

// Takes back a move that did no more than capture a piece.
static NEVER_INLINE void uncapture(struct position *position, const struct edit *mover) {
    const struct edit *victim = mover + 1;
    shift(position, mover->before, mover->to, mover->from);
    if (victim->after != NO_PIECE)
        hold(position, victim->after, -1);
    put(position, victim->before, victim->from);
}

void GRID(unmake)(struct position *position, const struct undo *undo) {
    const struct edit *mover = undo->journal.edits;
    int count = undo->journal.count;
    position->state = undo->state;
    bool has_moved = count > 0 && (mover->from | mover->to) >= 0 && mover->after == mover->before;
    if (LIKELY(has_moved && count == 1))
        shift(position, mover->before, mover->to, mover->from);
    else if (has_moved && count == 2 && mover[1].to == VC_NO_SQUARE)
        uncapture(position, mover);
    else
        reverse(position, mover, count);
}

void GRID(pass)(struct position *position, struct undo *undo) {
    undo->state = position->state;
    close_en_passant(&position->state);
    position->state.quiet_plies++;
    pass_turn(position);
}
