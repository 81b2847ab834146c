// What a mechanic is written with: keys and the compiler, the grid's queries and edits, and words
// for refusals.
#pragma once

#include "board/grid/edit.h"
#include "board/grid/generator.h"
#include "board/inquiry.h"
#include "board/ply_log.h"
#include "board/zobrist.h"
#include "rules/compile.h"

// The square at an offset from another, or VC_NO_SQUARE off the board.
static inline int square_beyond(const struct position *position, int square, struct offset offset) {
    const struct place *place = &position->tables->places[square];
    int file = place->file + offset.file, rank = place->rank + offset.rank;
    const struct rules *rules = position->rules;
    return rules_on_board(rules, file, rank) ? rules_square(rules, file, rank) : VC_NO_SQUARE;
}

// NO_PIECE off the board.
static inline int piece_beyond(const struct position *position, int square, struct offset offset) {
    int there = square_beyond(position, square, offset);
    return there == VC_NO_SQUARE ? NO_PIECE : mailbox(position)[there];
}

static inline int kind_of_piece(const struct rules *rules, int piece) {
    return piece_type(piece) ? rules->types[piece_type(piece)].kind : -1;
}

static inline const char *name_of_piece(const struct rules *rules, int piece) {
    return rules->types[piece_type(piece)].name;
}

static inline bool move_captures(const uint8_t *pieces, vc_move move) {
    return move_is(move, FORM_EN_PASSANT) || move_form(move) == FORM_CHAIN ||
           (!move_is_castling(move) && move_from(move) != move_to(move) && pieces[move_to(move)]);
}

// A seat's bit, among a position's rights, for the wing that a move castles on.
static inline int right_of_castling(int seat, vc_move move) {
    return 1 << (2 * seat + (move_to(move) > move_from(move) ? WING_HIGH : WING_LOW));
}

// Turns a value for a seat into a verdict for the seat to move.
static inline struct verdict verdict_for(const struct position *position, int seat, int reason,
                                         enum value value) {
    bool is_other_team = seat_team(seat ^ position->state.turn);
    return (struct verdict){reason, is_other_team ? (enum value)(-value) : value};
}

// For a slot that is part of the Zobrist key, by key_of_slot().
static inline void set_keyed_slot(struct position *position, struct slot slot, int value) {
    struct state *state = &position->state;
    state->key ^= key_of_slot(state->slots, slot);
    slot_set(state->slots, slot, value);
    state->key ^= key_of_slot(state->slots, slot);
}

// Visits the squares of a set of `words` words. The body may change the set.
// NOLINTBEGIN(bugprone-macro-parentheses): it declares `square`
#define FOR_EACH_SQUARE(set, words, square)                                                        \
    for (int square = next_in_set(set, words, 0); (square) >= 0;                                   \
         (square) = next_in_set(set, words, (square) + 1))
// NOLINTEND(bugprone-macro-parentheses)

// The first square of a set from `first` on, or VC_NO_SQUARE.
static inline int next_in_set(const uint64_t *set, int words, int first) {
    uint64_t mask = UINT64_MAX << (first & 63);
    for (int word = first >> 6; word < words; word++, mask = UINT64_MAX)
        if (set[word] & mask)
            return word * 64 + lowest_bit(set[word] & mask);
    return VC_NO_SQUARE;
}

static inline void set_of_region(const struct rules *rules, const struct region *region,
                                 uint64_t *set) {
    for (int square = 0; square < rules_squares(rules); square++)
        if (rules_in(rules, region, square))
            set_insert(set, square);
}

// Adds the squares that a piece would reach from a square: by its captures, or by its quiet moves.
static inline void add_reach(const struct position *position, int piece, int square,
                             bool by_capture, uint64_t *set) {
    GRID(add_reach)(position, piece, square, by_capture, set);
}

// The first piece of the other team that attacks a square, or VC_NO_SQUARE.
static inline int enemy_attacker(const struct position *position, int seat, int square) {
    return vci_attacker_among(position->tables->field, position, square,
                              1U << (seat ^ 1) | 1U << (seat ^ 3));
}

// For a `watches` hook that has a say in every move.
static inline int watch_all(const void *settings, const struct position *position) {
    (void)settings;
    (void)position;
    return WANT_ALL;
}
