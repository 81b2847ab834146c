// Checking the squares, seats and pieces that callers pass, and converting pieces.
#pragma once

#include "api/arguments.h"
#include "rules/piece.h"

static inline bool is_square(const struct rules *rules, vc_square square) {
    return square >= 0 && square < rules_squares(rules);
}

static inline bool is_seat(const struct rules *rules, int32_t seat) {
    return seat >= 0 && seat < rules->seat_count;
}

static inline bool is_type(const struct rules *rules, int32_t type) {
    return type >= 1 && type <= rules->type_count;
}

static inline vc_status check_square(const struct rules *rules, vc_square square, vc_error *error) {
    return vci_check_range("a square", square, 0, rules_squares(rules) - 1, error);
}

static inline vc_status check_seat_or_none(const struct rules *rules, int32_t seat,
                                           vc_error *error) {
    return vci_check_range("a seat", seat, VC_NO_SEAT, rules->seat_count - 1, error);
}

// A piece in hand never bears the mark of a former pawn.
static inline bool is_plain_piece(const struct rules *rules, vc_piece piece) {
    return piece >= 0 && is_seat(rules, piece >> 16) && is_type(rules, VC_PIECE_TYPE(piece));
}

static inline vc_piece public_piece(int piece) {
    if (piece == WALL)
        return VC_WALL;
    return VC_PIECE(piece_seat(piece), piece_type(piece)) |
           (piece & PIECE_WAS_PAWN ? VC_PIECE_WAS_PAWN : 0);
}

// The inverse, for a piece that has been checked.
static inline int board_piece(vc_piece piece) {
    if (piece == VC_WALL)
        return WALL;
    return make_piece(VC_PIECE_SEAT(piece), VC_PIECE_TYPE(piece)) |
           (piece & VC_PIECE_WAS_PAWN ? PIECE_WAS_PAWN : 0);
}

static inline vc_status refuse_piece(const struct rules *rules, vc_piece piece, vc_error *error) {
    return vci_fail(error, VC_ERROR_ARGUMENT,
                    "%#x is not a piece of %s, which has %d seats and %d types", (unsigned)piece,
                    rules->name, rules->seat_count, rules->type_count);
}

// board_piece() of what a square of this game can hold: a piece, a wall or nothing. Else a status.
static inline int checked_piece(const struct rules *rules, vc_piece piece, vc_error *error) {
    vc_piece mark = rules->marks_promoted_pawns ? piece & VC_PIECE_WAS_PAWN : 0;
    bool is_valid = piece == VC_WALL ? rules->wall_limit > 0
                                     : piece == 0 || is_plain_piece(rules, piece ^ mark);
    return is_valid ? board_piece(piece) : refuse_piece(rules, piece, error);
}

// Adds to a caller's list, which may be too short.
static inline void list_add(int32_t *items, int32_t capacity, int32_t *count, int32_t item) {
    if (*count < capacity)
        items[*count] = item;
    ++*count;
}

#define vci_fail_key(error, key)                                                                   \
    vci_fail(error, VC_ERROR_ARGUMENT, "%s: %d is not one of its keys", __func__, (int)(key))
