// The board for 8×8 games with orthodox pieces, of which the king may be a commoner. board.h
// describes the operations.
#pragma once

#include "board/bitboard/advance.h"
#include "board/bitboard/goal.h"

// All that a move changes, but for the turn, `squares` and the hands. Taking a move back copies it
// whole.
struct state {
    struct placement placement;
    uint64_t key;
    int32_t quiet_plies;
    uint8_t checks_needed[2];
};

struct position {
    struct state state;
    const struct board_tables *tables;
    int turn;
    uint8_t squares[64];
    type_set held_types[2];
    uint16_t hands[2][BITBOARD_TYPES];
};

struct undo {
    struct state state;
    uint8_t mover;
    uint8_t victim; // captured or destroyed; or NO_PIECE
    uint8_t victim_square;

    bool has_aftermath;
    uint8_t trophy; // with an aftermath, what has entered the mover's hand; or NO_PIECE
};

enum {
    BOARD_ABILITIES = 1 << NEED_NOTHING | BITBOARD_GOALS | 1 << NEED_TUNED_GENERATOR |
                      1 << NEED_HOOKS_OR_TUNED_GENERATOR | 1 << NEED_HANDS,
};

// The operations that are too long to copy into every caller.
#define BITBOARD(name) PER_CPU(vci_bitboard_##name)

void BITBOARD(load)(struct position *position, const struct board_tables *tables,
                    const struct layout *layout);
void BITBOARD(store)(const struct position *position, struct layout *layout);
void BITBOARD(make)(struct position *position, vc_move move, struct undo *undo);
const struct journal *BITBOARD(journal)(const struct position *position, vc_move move,
                                        const struct undo *undo, struct journal *room);
void BITBOARD(undo_aftermath)(struct position *position, vc_move move, const struct undo *undo);
struct verdict BITBOARD(goal)(const struct position *position);
bool BITBOARD(is_consistent)(const struct position *position);
void BITBOARD(pass)(struct position *position, struct undo *undo);

// The game is not won.
int BITBOARD(list)(const struct board_tables *tables, const struct placement *placement, int seat,
                   type_set drops, enum move_class wanted, vc_move *moves);
int BITBOARD(count_moves)(const struct position *position);
int BITBOARD(generate_to)(const struct position *position, int type, int to, vc_move *moves);
bool BITBOARD(is_legal)(const struct position *position, vc_move move);
bool BITBOARD(has_unsafe_move)(const struct position *position);

// Without hands.
bool BITBOARD(perft)(const struct position *position, int depth, const vc_allocator *allocator,
                     uint64_t *count);

// Sets of squares, for code that knows this board.

static inline uint64_t position_occupied(const struct position *position) {
    return occupied_squares(&position->state.placement);
}

static inline uint64_t position_army(const struct position *position, int seat) {
    return position->state.placement.seats[seat];
}

ALWAYS_INLINE uint64_t position_pieces(const struct position *position, int seat, int type) {
    return pieces_of_type(&position->state.placement, type) & position_army(position, seat);
}

// The operations of every board.

static inline void position_load(struct position *position, const struct board_tables *tables,
                                 const struct layout *layout) {
    BITBOARD(load)(position, tables, layout);
}

static inline void position_store(const struct position *position, struct layout *layout) {
    BITBOARD(store)(position, layout);
}

static inline int position_turn(const struct position *position) {
    return position->turn;
}

static inline uint64_t position_key(const struct position *position) {
    return position->state.key;
}

static inline int position_quiet_plies(const struct position *position) {
    return position->state.quiet_plies;
}

static inline int position_checks_needed(const struct position *position, int seat) {
    return position->state.checks_needed[seat];
}

// No mechanic that this board plays has a slot.
static inline int position_slot(const struct position *position, struct slot slot) {
    (void)position;
    (void)slot;
    return 0;
}

static inline int position_piece_on(const struct position *position, int square) {
    return position->squares[square];
}

static inline int position_count_on_board(const struct position *position, int seat, int type) {
    return bit_count(position_pieces(position, seat, type));
}

static inline int position_count_in_hand(const struct position *position, int seat, int type) {
    return position->hands[seat][type];
}

static inline int position_king(const struct position *position, int seat) {
    uint64_t king = king_of(position->tables, &position->state.placement, seat);
    return king ? lowest_bit(king) : VC_NO_SQUARE;
}

static inline bool is_seat_in_check(const struct position *position, int seat) {
    const struct board_tables *tables = position->tables;
    const struct placement *placement = &position->state.placement;
    if (UNLIKELY(!tables->royal) && tables->tuned && tables->tuned->is_in_check)
        return tables->tuned->is_in_check(tables, placement, seat);
    return checkers_of(tables, placement, seat);
}

static inline bool position_in_check(const struct position *position) {
    return is_seat_in_check(position, position->turn);
}

static inline int position_checked(const struct position *position, int seat, int16_t *squares) {
    if (!is_seat_in_check(position, seat))
        return 0;
    squares[0] = (int16_t)lowest_bit(position_pieces(position, seat, KING));
    return 1;
}

static inline int position_attackers(const struct position *position, int square,
                                     int16_t *squares) {
    uint64_t attackers = attackers_of(position->tables, &position->state.placement, square,
                                      position_occupied(position));
    int count = 0;
    while (attackers)
        squares[count++] = (int16_t)pop_lowest_bit(&attackers);
    return count;
}

static inline struct verdict position_goal(const struct position *position) {
    return position->tables->goals ? BITBOARD(goal)(position) : NO_VERDICT;
}

static inline bool position_is_won(const struct position *position) {
    return position_goal(position).reason != VC_REASON_NONE;
}

static inline bool position_has_unsafe_move(struct position *position) {
    return BITBOARD(has_unsafe_move)(position);
}

// Adds up the most that each piece could do on an open board.
static inline int position_move_bound(const struct position *position) {
    enum { LEAPS = 8, DIAGONAL = 13, STRAIGHT = 14, STEPS = 8, CASTLINGS = 2 };
    const struct placement *placement = &position->state.placement;
    uint64_t own = position_army(position, position->turn);
    uint64_t pawns = placement->pawns & own;
    int promoting = bit_count(pawns & rank_of_seat(position->turn, 6));
    int bound = 4 * bit_count(pawns) + 3 * position->tables->promotion_count * promoting;
    bound += 64 * bit_count(position->held_types[position->turn]);
    if (position->tables->tuned)
        return bound + (LEAPS + DIAGONAL + STRAIGHT) * bit_count(own & ~pawns);
    return bound + LEAPS * bit_count(placement->leapers & own) +
           DIAGONAL * bit_count(placement->diagonals & own) +
           STRAIGHT * bit_count(placement->straights & own) +
           STEPS * bit_count(placement->kings & own) + CASTLINGS;
}

static inline bool position_moves_fit(const struct position *position, int capacity) {
    enum { MOST_DROPS = 64 * BITBOARD_TYPES };
    int pieces = bit_count(position_army(position, position->turn));
    return capacity >= MOST_PIECE_MOVES * pieces + MOST_DROPS ||
           capacity >= position_move_bound(position);
}

static inline int position_generate(struct position *position, enum move_class wanted,
                                    vc_move *moves) {
    if (position_is_won(position))
        return 0;
    return BITBOARD(list)(position->tables, &position->state.placement, position->turn,
                          position->held_types[position->turn], wanted, moves);
}

static inline int position_count_moves(struct position *position) {
    return BITBOARD(count_moves)(position);
}

static inline int position_generate_to(struct position *position, int type, int to,
                                       vc_move *moves) {
    return BITBOARD(generate_to)(position, type, to, moves);
}

static inline bool position_is_legal(struct position *position, vc_move move) {
    return BITBOARD(is_legal)(position, move);
}

static inline bool position_is_forbidden(struct position *position, vc_move move,
                                         const struct inquiry *why) {
    const struct playfield *grid = position->tables->grid;
    if (!grid)
        return false;
    struct layout layout;
    position_store(position, &layout);
    return vci_grid_forbids(grid, &layout, move, why);
}

static inline bool position_is_midturn(const struct position *position) {
    (void)position;
    return false;
}

static inline bool position_is_consistent(const struct position *position) {
    return BITBOARD(is_consistent)(position);
}

static inline void position_make(struct position *position, vc_move move, struct undo *undo) {
    BITBOARD(make)(position, move, undo);
}

static inline const struct journal *position_journal(const struct position *position, vc_move move,
                                                     const struct undo *undo,
                                                     struct journal *room) {
    if (UNLIKELY(move >> MOVE_FORM_SHIFT || undo->has_aftermath))
        return BITBOARD(journal)(position, move, undo, room);
    int16_t from = (int16_t)move_from(move), to = (int16_t)move_to(move);
    room->edits[0] = (struct edit){undo->mover, undo->mover, from, to};
    room->edits[1] = (struct edit){undo->victim, NO_PIECE, to, VC_NO_SQUARE};
    room->count = undo->victim == NO_PIECE ? 1 : 2;
    return room;
}

static inline void position_unpass(struct position *position, const struct undo *undo) {
    position->state = undo->state;
    position->turn ^= 1;
}

static inline void position_unmake(struct position *position, vc_move move,
                                   const struct undo *undo) {
    int from = move_from(move);
    int to = move_to(move);
    if (UNLIKELY(undo->has_aftermath))
        BITBOARD(undo_aftermath)(position, move, undo);
    position_unpass(position, undo);
    if (UNLIKELY(move_is(move, FORM_CASTLING))) {
        struct castling_targets targets = castling_targets(position->tables, from, to);
        position->squares[targets.king] = position->squares[targets.rook] = NO_PIECE;
    }
    position->squares[to] = NO_PIECE;
    position->squares[undo->victim_square] = undo->victim;
    position->squares[from] = undo->mover;
}

static inline void position_pass(struct position *position, struct undo *undo) {
    BITBOARD(pass)(position, undo);
}

static inline uint64_t position_likely_key(const struct position *position, vc_move move) {
    const struct board_tables *tables = position->tables;
    int from = move_from(move), to = move_to(move);
    const uint64_t *mover = tables->piece_keys[position->squares[from]];
    return position->state.key ^ tables->turn_key ^ mover[from] ^ mover[to] ^
           tables->piece_keys[position->squares[to]][to];
}
