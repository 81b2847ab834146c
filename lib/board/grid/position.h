// The general board: a mailbox, with each team's pieces also kept as bits, once in square order and
// once for every rank, file and diagonal. No line is longer than a word, so a slide of any length
// takes a few instructions. lanes.h says how pieces move over those bits.
#pragma once

#include "base/bits.h"
#include "base/compiler.h"
#include "board/board.h"

enum {
    // The squares in order, and a spare word so that 64 bits can be read from any of their bytes.
    SET_WORDS = (MAX_SQUARES + 63) / 64 + 1,
    MAX_LINES = 2 * MAX_SIDE + 2 * (2 * MAX_SIDE - 1),
    TEAM_WORDS = SET_WORDS + MAX_LINES,

    NOWHERE = MAX_SQUARES, // a square that is always empty and on no line
    MAX_LIFTED = 16,
};

// The part of a position that taking a move back restores by copying.
struct state {
    uint64_t key;
    uint64_t passed; // with bit n, en passant is legal on the square `passer + n * pass_stride`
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
    int set_words; // how many words hold this board's squares
    int16_t kings[MAX_SEATS];
    int16_t castling_kings[MAX_SEATS], castling_rooks[MAX_SEATS][2];
    int most_moves[MAX_SEATS]; // that the seat's pieces could have from any squares
    type_set held_types[MAX_SEATS];
    uint16_t on_board[PIECE_SLOTS], in_hand[PIECE_SLOTS];

    uint8_t pieces[MAX_SQUARES + 1];
    uint8_t rights_at[MAX_SQUARES]; // those that are lost when the square changes
    uint64_t teams[2][TEAM_WORDS];
    uint64_t riders[2][TEAM_WORDS]; // on each line, the pieces that can capture along it from afar
};

struct undo {
    struct state state;
    uint8_t mover;
    uint8_t captured[MAX_CHAIN];
};

void vci_grid_load(struct position *position, const struct board_tables *tables,
                   const struct layout *layout);
void vci_grid_store(const struct position *position, struct layout *layout);
bool vci_grid_has_unsafe_move(const struct position *position);

bool PER_CPU(vci_grid_in_check)(const struct position *position);
bool PER_CPU(vci_grid_is_attacked)(const struct position *position, int square, int team);
int PER_CPU(vci_grid_attackers)(const struct position *position, int square, const int16_t *lifted,
                                int lifted_count, int16_t *squares);
int PER_CPU(vci_grid_attacks)(const struct position *position, int from, int16_t *squares);
int PER_CPU(vci_grid_mobility)(const struct position *position, int from);
int PER_CPU(vci_grid_generate)(const struct position *position, enum move_class wanted,
                               vc_move *moves);
int PER_CPU(vci_grid_count_moves)(const struct position *position);
int PER_CPU(vci_grid_generate_to)(const struct position *position, int type, int to,
                                  vc_move *moves);
bool PER_CPU(vci_grid_is_legal)(const struct position *position, vc_move move);
void PER_CPU(vci_grid_make)(struct position *position, vc_move move, struct undo *undo,
                            struct changes *changes);
void PER_CPU(vci_grid_unmake)(struct position *position, vc_move move, const struct undo *undo);
void PER_CPU(vci_grid_pass)(struct position *position, struct undo *undo);

// The operations of board.h.

static inline void position_load(struct position *position, const struct board_tables *tables,
                                 const struct layout *layout) {
    vci_grid_load(position, tables, layout);
}

static inline void position_store(const struct position *position, struct layout *layout) {
    vci_grid_store(position, layout);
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

static inline int position_piece_on(const struct position *position, int square) {
    return position->pieces[square];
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
    return PER_CPU(vci_grid_in_check)(position);
}

static inline int position_attackers(const struct position *position, int square,
                                     int16_t *squares) {
    return PER_CPU(vci_grid_attackers)(position, square, NULL, 0, squares);
}

static inline struct verdict position_goal(const struct position *position) {
    const struct state *state = &position->state;
    int value = seat_team(state->turn) ? -state->goal_value : state->goal_value;
    return (struct verdict){state->goal_reason, (enum value)value};
}

static inline bool position_has_unsafe_move(const struct position *position) {
    return vci_grid_has_unsafe_move(position);
}

static inline int position_move_bound(const struct position *position) {
    enum { CASTLING_MOVES = 2 };
    int seat = position->state.turn;
    int drops = bit_count(position->held_types[seat]) * rules_squares(position->rules);
    return position->most_moves[seat] + drops + CASTLING_MOVES;
}

static inline int position_generate(const struct position *position, enum move_class wanted,
                                    vc_move *moves) {
    return PER_CPU(vci_grid_generate)(position, wanted, moves);
}

static inline int position_count_moves(const struct position *position) {
    return PER_CPU(vci_grid_count_moves)(position);
}

static inline int position_generate_to(const struct position *position, int type, int to,
                                       vc_move *moves) {
    return PER_CPU(vci_grid_generate_to)(position, type, to, moves);
}

static inline bool position_is_legal(const struct position *position, vc_move move) {
    return PER_CPU(vci_grid_is_legal)(position, move);
}

static inline void position_make(struct position *position, vc_move move, struct undo *undo,
                                 struct changes *changes) {
    PER_CPU(vci_grid_make)(position, move, undo, changes);
}

static inline void position_unmake(struct position *position, vc_move move,
                                   const struct undo *undo) {
    PER_CPU(vci_grid_unmake)(position, move, undo);
}

static inline void position_pass(struct position *position, struct undo *undo) {
    PER_CPU(vci_grid_pass)(position, undo);
}

static inline void position_unpass(struct position *position, const struct undo *undo) {
    position->state = undo->state;
}

// This board's own operations, for evaluation and exchanges.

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
        .position = position, .seat = seat, .bits = position->teams[seat_team(seat)][0]};
}

ALWAYS_INLINE bool piece_walk_next(struct piece_walk *walk) {
    const struct position *position = walk->position;
    do {
        while (!walk->bits) {
            if (++walk->word >= position->set_words)
                return false;
            walk->bits = position->teams[seat_team(walk->seat)][walk->word];
        }
        walk->square = walk->word * 64 + pop_lowest_bit(&walk->bits);
        walk->piece = position->pieces[walk->square];
    } while (piece_seat(walk->piece) != walk->seat);
    return true;
}

// Lists the squares, empty or not, where the piece on `from` could capture an enemy, pinned or
// not. `squares` has room for MAX_SQUARES.
static inline int position_attacks(const struct position *position, int from, int16_t *squares) {
    return PER_CPU(vci_grid_attacks)(position, from, squares);
}

// About how many squares the piece on `from` can move to, pinned or not. Much cheaper than listing
// them; a square that it reaches in two ways may count twice.
static inline int position_mobility(const struct position *position, int from) {
    return PER_CPU(vci_grid_mobility)(position, from);
}

static inline bool position_is_attacked(const struct position *position, int square, int team) {
    return PER_CPU(vci_grid_is_attacked)(position, square, team);
}

// As position_attackers(), with up to MAX_LIFTED pieces off the board, so that an exchange sees
// those behind them.
static inline int position_attackers_without(const struct position *position, int square,
                                             const int16_t *lifted, int lifted_count,
                                             int16_t *squares) {
    return PER_CPU(vci_grid_attackers)(position, square, lifted, lifted_count, squares);
}
