// The general board: a mailbox, and the words of bits that tables.h describes.
#pragma once

#include "base/bits.h"
#include "base/compiler.h"
#include "board/grid/narrow/tables.h"

// The part of a position that taking a move back restores by copying.
struct state {
    uint64_t key;
    uint64_t passed; // with bit n, en passant is legal on the square `passer + n * pass_stride`
    uint64_t slots[SLOT_WORDS];
    uint32_t first_step; // of a turn that is not over; else 0
    int32_t quiet_plies;
    int16_t passer, pass_stride;
    uint8_t rights; // to castle: bit `2 * seat + wing`
    uint8_t checks_needed[2];
    uint8_t goal_reason;
    int8_t goal_value; // for the first team
    uint8_t turn;
};

struct position {
    const struct board_tables *tables;
    const struct rules *rules;
    struct state state;
    int16_t kings[MAX_SEATS];
    int16_t castling_kings[MAX_SEATS], castling_rooks[MAX_SEATS][2];
    int most_moves[MAX_SEATS]; // that the seat's pieces could have from any squares
    type_set held_types[MAX_SEATS];
    uint32_t mailbox_offset;
    uint16_t on_board[PIECE_SLOTS], in_hand[PIECE_SLOTS];
    uint64_t pawns[MAX_SET_WORDS]; // in the wide geometry, every piece of the pawn sets' type

    // The variant's words, and right after them its mailbox. A position ends there.
    uint64_t words[MAX_WORDS + MAX_SQUARES / sizeof(uint64_t[WORD_PARTS]) + 1][WORD_PARTS];
};

struct undo {
    struct state state;
    struct journal journal;
};

enum { BOARD_ABILITIES = ~(1 << NEED_TUNED_GENERATOR) };

static inline size_t mailbox_offset(const struct board_tables *tables) {
    return offsetof(struct position, words) + (size_t)tables->words * sizeof(uint64_t[WORD_PARTS]);
}

static inline size_t undo_size_for(int edits) {
    size_t size = offsetof(struct undo, journal.edits) + (size_t)edits * sizeof(struct edit);
    return (size + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
}

// What is on each square.
static inline uint8_t *mailbox(const struct position *position) {
    return (uint8_t *)position + position->mailbox_offset;
}

// The operations that are too long to copy into every caller.
#define GRID(name) PER_CPU(vci_grid_##name)

void GRID(load)(struct position *position, const struct board_tables *tables,
                const struct layout *layout);
void GRID(store)(const struct position *position, struct layout *layout);
bool GRID(is_consistent)(const struct position *position);
void GRID(make)(struct position *position, vc_move move, struct undo *undo);
void GRID(unmake)(struct position *position, const struct undo *undo);
void GRID(pass)(struct position *position, struct undo *undo);

bool GRID(is_king_attacked)(const struct position *position, int seat);
int GRID(checked)(const struct position *position, int seat, int16_t *squares);
int GRID(attackers)(const struct position *position, int square, const int16_t *lifted,
                    int lifted_count, int16_t *squares);

int GRID(generate)(struct position *position, enum move_class wanted, vc_move *moves);
int GRID(count_moves)(struct position *position);
int GRID(count_turns)(struct position *position); // with their sequels
int GRID(generate_to)(struct position *position, int type, int to, vc_move *moves);
bool GRID(is_legal)(struct position *position, vc_move move);
bool GRID(has_unsafe_move)(struct position *position);
bool GRID(is_forbidden)(struct position *position, vc_move move, const struct inquiry *why);

static inline uint64_t piece_key(const struct position *position, int piece, int square) {
    return position->tables->pieces[piece].keys[square];
}

// The operations of board.h.

static inline void position_load(struct position *position, const struct board_tables *tables,
                                 const struct layout *layout) {
    GRID(load)(position, tables, layout);
}

static inline void position_store(const struct position *position, struct layout *layout) {
    GRID(store)(position, layout);
}

static inline int position_turn(const struct position *position) {
    return position->state.turn;
}

static inline uint64_t position_key(const struct position *position) {
    return position->state.key;
}

static inline int position_quiet_plies(const struct position *position) {
    return position->state.quiet_plies;
}

static inline int position_checks_needed(const struct position *position, int seat) {
    return position->state.checks_needed[seat_team(seat)];
}

static inline int position_slot(const struct position *position, struct slot slot) {
    return slot_get(position->state.slots, slot);
}

static inline int position_piece_on(const struct position *position, int square) {
    return mailbox(position)[square];
}

static inline int position_count_on_board(const struct position *position, int seat, int type) {
    return position->on_board[make_piece(seat, type)];
}

static inline int position_count_in_hand(const struct position *position, int seat, int type) {
    return position->in_hand[make_piece(seat, type)];
}

static inline int position_king(const struct position *position, int seat) {
    return position->kings[seat];
}

static inline bool position_in_check(const struct position *position) {
    return GRID(checked)(position, position->state.turn, NULL);
}

static inline int position_checked(const struct position *position, int seat, int16_t *squares) {
    return GRID(checked)(position, seat, squares);
}

static inline bool position_is_midturn(const struct position *position) {
    return position->state.first_step;
}

static inline bool position_is_consistent(const struct position *position) {
    return GRID(is_consistent)(position);
}

static inline int position_attackers(const struct position *position, int square,
                                     int16_t *squares) {
    return GRID(attackers)(position, square, NULL, 0, squares);
}

static inline struct verdict position_goal(const struct position *position) {
    const struct state *state = &position->state;
    int value = seat_team(state->turn) ? -state->goal_value : state->goal_value;
    return (struct verdict){state->goal_reason, (enum value)value};
}

static inline bool position_has_unsafe_move(struct position *position) {
    return GRID(has_unsafe_move)(position);
}

static inline int position_move_bound(const struct position *position) {
    enum { CASTLING_MOVES = 2 };
    int seat = position->state.turn;
    int drops = bit_count(position->held_types[seat]) * position->tables->squares;
    return (position->most_moves[seat] + drops + CASTLING_MOVES) * position->tables->move_factor +
           position->tables->extra_moves;
}

static inline bool position_moves_fit(const struct position *position, int capacity) {
    return capacity >= position_move_bound(position);
}

static inline int position_generate(struct position *position, enum move_class wanted,
                                    vc_move *moves) {
    return GRID(generate)(position, wanted, moves);
}

static inline int position_count_moves(struct position *position) {
    return GRID(count_moves)(position);
}

static inline int position_generate_to(struct position *position, int type, int to,
                                       vc_move *moves) {
    return GRID(generate_to)(position, type, to, moves);
}

static inline bool position_is_legal(struct position *position, vc_move move) {
    return GRID(is_legal)(position, move);
}

static inline bool position_is_forbidden(struct position *position, vc_move move,
                                         const struct inquiry *why) {
    return GRID(is_forbidden)(position, move, why);
}

static inline void position_make(struct position *position, vc_move move, struct undo *undo) {
    GRID(make)(position, move, undo);
}

static inline void position_unmake(struct position *position, vc_move move,
                                   const struct undo *undo) {
    (void)move;
    GRID(unmake)(position, undo);
}

static inline const struct journal *position_journal(const struct position *position, vc_move move,
                                                     const struct undo *undo,
                                                     struct journal *room) {
    (void)position;
    (void)move;
    (void)room;
    return &undo->journal;
}

static inline void position_pass(struct position *position, struct undo *undo) {
    GRID(pass)(position, undo);
}

static inline void position_unpass(struct position *position, const struct undo *undo) {
    position->state = undo->state;
}

// The key after a move, for prefetching: it is right for most plain moves, and costs little.
static inline uint64_t position_likely_key(const struct position *position, vc_move move) {
    const struct board_tables *tables = position->tables;
    int from = move_from(move), to = move_to(move), seat = position->state.turn;
    int mover = mailbox(position)[from], victim = mailbox(position)[to];
    uint64_t key = position->state.key ^ tables->turn_changes[seat];
    if (mover != NO_PIECE)
        key ^= piece_key(position, mover, from) ^ piece_key(position, mover, to);
    return victim != NO_PIECE ? key ^ piece_key(position, victim, to) : key;
}

// This board's own operations, for mechanics, evaluation and exchanges.

// A team's pieces in one word, without the walls.
static inline uint64_t word_of_team(const struct position *position, int word, int team) {
    return position->words[word][team] & ~position->words[word][!team];
}

// Both teams' pieces of the pawn sets' type.
static inline uint64_t word_of_pawns(const struct position *position, int word) {
    const uint64_t *parts = position->words[word];
    return position->tables->narrow ? parts[PART_PAWNS] & ~parts[PART_RIDERS]
                                    : position->pawns[word];
}

// The piece that the seat to move would take en passant on a square.
static inline int position_passer(const struct position *position, int crossed) {
    return rules_passer(position->rules, position->state.turn, crossed, position->state.passer);
}

// The seat that made the last step.
static inline int position_last_mover(const struct position *position) {
    bool is_same = position_is_midturn(position) ||
                   position_slot(position, position->rules->traits.moves_again);
    return (position->state.turn - !is_same) & (position->rules->seat_count - 1);
}

// A seat's pieces of some types, on the board.
static inline int position_count_types(const struct position *position, int seat, type_set types) {
    int count = 0;
    for (uint64_t rest = types; rest;)
        count += position->on_board[make_piece(seat, pop_lowest_bit(&rest))];
    return count;
}

static inline int position_count_army(const struct position *position, int seat) {
    return position_count_types(position, seat, rules_all_types(position->rules));
}

// Visits a seat's pieces, by rising square:
//
//     for (struct piece_walk walk = position_walk(position, seat); piece_walk_next(&walk);)
//         use(walk.piece, walk.square);
struct piece_walk {
    int piece, square; // the piece has its PIECE_WAS_PAWN mark
    const struct position *position;
    int seat, word;
    uint64_t bits;
};

static inline struct piece_walk position_walk(const struct position *position, int seat) {
    return (struct piece_walk){
        .position = position, .seat = seat, .bits = word_of_team(position, 0, seat_team(seat))};
}

ALWAYS_INLINE bool piece_walk_next(struct piece_walk *walk) {
    const struct position *position = walk->position;
    do {
        while (!walk->bits) {
            if (++walk->word >= position->tables->set_words)
                return false;
            walk->bits = word_of_team(position, walk->word, seat_team(walk->seat));
        }
        walk->square = walk->word * 64 + pop_lowest_bit(&walk->bits);
        walk->piece = mailbox(position)[walk->square];
    } while (piece_seat(walk->piece) != walk->seat);
    return true;
}

static inline uint64_t word_occupied(const struct position *position, int word) {
    return position->words[word][0] | position->words[word][1];
}
