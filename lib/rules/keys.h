// The keys of a definition that every game has, and how a mechanic declares its own.
// doc/definitions.md describes them all.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "rules/rules.h"

enum key_id {
    KEY_TITLE,
    KEY_DESCRIPTION,
    KEY_STYLE,
    KEY_MAX_FILE,
    KEY_MAX_RANK,
    KEY_SEATS,
    KEY_START_FEN,
    KEY_HOLES,
    KEY_ANY_KINGS,
    KEY_CYLINDER,
    KEY_MOBILITY_REGION,
    KEY_VIRGIN_MOVES,
    KEY_SHUFFLE,
    KEY_MOVE_FAMILY,
    KEY_SFEN,
    KEY_SAN_AS_COORDINATES,
    KEY_PIECE_NAMES,
    KEY_PIECE_ALIASES,
    KEY_MIDDLEGAME_VALUES,
    KEY_ENDGAME_VALUES,

    KEY_PROMOTION_REGION,
    KEY_PROMOTION_RANK,
    KEY_PROMOTION_PAWN_TYPES,
    KEY_PROMOTION_PIECE_TYPES,
    KEY_PROMOTION_LIMIT,
    KEY_PROMOTED_PIECE_TYPE,
    KEY_PROMOTED_ONLY,
    KEY_MANDATORY_PAWN_PROMOTION,
    KEY_MANDATORY_PIECE_PROMOTION,
    KEY_PIECE_PROMOTION_ON_CAPTURE,
    KEY_PAWN_MAY_STAY,
    KEY_IMMOBILITY_ILLEGAL,

    KEY_DOUBLE_STEP,
    KEY_DOUBLE_STEP_REGION,
    KEY_DOUBLE_STEP_RANK,
    KEY_DOUBLE_STEP_RANK_MIN,
    KEY_TRIPLE_STEP_REGION,
    KEY_PAWN_FIRST_RANGE,
    KEY_PAWN_RANGE,
    KEY_EN_PASSANT_REGION,
    KEY_EN_PASSANT_TYPES,
    KEY_SOLDIER_PROMOTION_RANK,

    KEY_CASTLING,
    KEY_CHESS960,
    KEY_CASTLING_RANK,
    KEY_CASTLING_KING_PIECE,
    KEY_CASTLING_ROOK_PIECES,
    KEY_CASTLING_KING_FILE,
    KEY_CASTLING_ROOK_KINGSIDE_FILE,
    KEY_CASTLING_ROOK_QUEENSIDE_FILE,
    KEY_CASTLING_KINGSIDE_FILE,
    KEY_CASTLING_QUEENSIDE_FILE,
    KEY_CASTLING_KINGSIDE_ROOK_TO,
    KEY_CASTLING_QUEENSIDE_ROOK_TO,
    KEY_CASTLING_DISTANCE,
    KEY_CASTLING_AS_ROOK_CAPTURE,

    KEY_FLYING_GENERAL,

    KEY_PIECE_DROPS,
    KEY_FREE_DROPS,
    KEY_CAPTURES_TO_HAND,
    KEY_DROP_LOOP,
    KEY_DROP_REGION,
    KEY_FIRST_RANK_PAWN_DROPS,
    KEY_PROMOTION_ZONE_PAWN_DROPS,
    KEY_HAND_ORDER,

    KEY_CHECKMATE_VALUE,
    KEY_STALEMATE_VALUE,
    KEY_INSUFFICIENT_MATERIAL,
    KEY_N_MOVE_RULE,
    KEY_N_MOVE_RULE_TYPES,
    KEY_N_FOLD_RULE,
    KEY_N_FOLD_VALUE,
    KEY_N_FOLD_VALUE_ABSOLUTE,
    KEY_DECLARATION_VALUES,

    KEY_COUNT,
};

// The values of `moveFamily`.
enum move_family { FAMILY_STEPS, FAMILY_ANARCH, FAMILY_CHECKERS };

enum key_form {
    KEY_FORM_SWITCH,
    KEY_FORM_CHOICE, // one of `choices`, as its index
    KEY_FORM_RESULT, // an enum value, counted from VALUE_LOSS
    KEY_FORM_NUMBER,
    KEY_FORM_FILE, // a letter or a number, from 1
    KEY_FORM_TEXT,
    KEY_FORM_REGION, // kept as text, since it depends on the board's final size
    KEY_FORM_PIECES, // letters, as a kind_set
    KEY_FORM_PIECE,  // at most one letter
    KEY_FORM_PAIRS,  // `letter:value`, kept with each piece
};

struct key {
    const char *name;
    const char *choices;    // separated by spaces
    const char *why_shared; // of an ending that cannot be set for one side; else null
    int64_t initial;
    int16_t low, high;
    uint8_t form;
    bool is_per_seat; // also takes the endings `White` and `Black`
    bool may_be_off;  // `none`, `false` and the like leave it unset, as with every mechanic's key
    bool keeps_star;  // in a list of pieces, `*` is not every type but ALL_PIECES

    // Where a mechanic's key goes in its settings: a bool, an int, an enum value, a type_set or a
    // struct region, by its form; or MAX_SEATS of them if it is per seat.
    uint16_t field;
};

enum { ALL_PIECES = 1 }; // in a type_set, the bit that no type has

#define SWITCH(key, first)                                                                         \
    .name = (key), .form = KEY_FORM_SWITCH, .choices = "false true", .initial = (first)
#define CHOICE(key, words, first)                                                                  \
    .name = (key), .form = KEY_FORM_CHOICE, .choices = (words), .initial = (first)
#define RESULT(key, first)                                                                         \
    .name = (key), .form = KEY_FORM_RESULT, .choices = "loss draw win",                            \
    .initial = (first)-VALUE_LOSS
#define NUMBER(key, least, most, first)                                                            \
    .name = (key), .form = KEY_FORM_NUMBER, .low = (least), .high = (most), .initial = (first)
#define FILE_OF_BOARD(key, first) .name = (key), .form = KEY_FORM_FILE, .initial = (first)
#define TEXT(key) .name = (key), .form = KEY_FORM_TEXT
#define REGION(key) .name = (key), .form = KEY_FORM_REGION
#define PIECES(key, first) .name = (key), .form = KEY_FORM_PIECES, .initial = (int64_t)(first)
#define PIECE(key, first) .name = (key), .form = KEY_FORM_PIECE, .initial = (int64_t)(first)
#define PAIRS(key) .name = (key), .form = KEY_FORM_PAIRS
#define PER_SEAT .is_per_seat = true
#define EVERYWHERE .initial = 1 // for a region, which is otherwise empty until it is set
#define INTO(settings, member) .field = offsetof(struct settings, member)

extern const struct key vci_keys[KEY_COUNT];

// Fairy-Stockfish's keys that change no rule.
extern const char *const vci_ignored_keys[];

// Its older spellings, each with today's.
extern const char *const vci_renamed_keys[][2];
