// The keys of a definition, other than the pieces themselves. doc/definitions.md describes them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum key_id {
    KEY_TITLE,
    KEY_STYLE,
    KEY_MAX_FILE,
    KEY_MAX_RANK,
    KEY_SEATS,
    KEY_START_FEN,
    KEY_SHUFFLE,
    KEY_MOVE_FAMILY,
    KEY_SFEN,
    KEY_SAN_AS_COORDINATES,
    KEY_PIECE_NAMES,
    KEY_PIECE_ALIASES,

    KEY_PROMOTION_REGION,
    KEY_PROMOTION_PAWN_TYPES,
    KEY_PROMOTION_PIECE_TYPES,
    KEY_PROMOTION_LIMIT,
    KEY_PROMOTED_PIECE_TYPE,
    KEY_PROMOTED_ONLY,
    KEY_MANDATORY_PAWN_PROMOTION,
    KEY_MANDATORY_PIECE_PROMOTION,
    KEY_PAWN_MAY_STAY,
    KEY_IMMOBILITY_ILLEGAL,

    KEY_DOUBLE_STEP,
    KEY_DOUBLE_STEP_REGION,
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

    KEY_CHECKING,
    KEY_MUST_CAPTURE,
    KEY_FLYING_GENERAL,

    KEY_PIECE_DROPS,
    KEY_CAPTURES_TO_HAND,
    KEY_DROP_LOOP,
    KEY_DROP_REGION,
    KEY_DROP_CHECKS,
    KEY_MUST_DROP,
    KEY_FIRST_RANK_PAWN_DROPS,
    KEY_PROMOTION_ZONE_PAWN_DROPS,
    KEY_DROP_NO_DOUBLED,
    KEY_DROP_NO_DOUBLED_COUNT,
    KEY_PAWN_DROP_MATE_ILLEGAL,
    KEY_HAND_ORDER,

    KEY_CHECKMATE_VALUE,
    KEY_STALEMATE_VALUE,
    KEY_ZUGZWANG_MATE,
    KEY_CHECK_COUNTING,
    KEY_INSUFFICIENT_MATERIAL,
    KEY_N_MOVE_RULE,
    KEY_N_MOVE_RULE_TYPES,
    KEY_N_FOLD_RULE,
    KEY_N_FOLD_VALUE,
    KEY_N_FOLD_VALUE_ABSOLUTE,
    KEY_PERPETUAL_CHECK_ILLEGAL,
    KEY_CHASING_RULE,
    KEY_DECLARATION_POINTS,
    KEY_DECLARATION_VALUES,

    KEY_EXTINCTION_VALUE,
    KEY_EXTINCTION_PIECE_TYPES,
    KEY_EXTINCTION_PIECE_COUNT,
    KEY_EXTINCTION_OPPONENT_PIECE_COUNT,
    KEY_EXTINCTION_CLAIM,
    KEY_FLAG_PIECE,
    KEY_FLAG_REGION,
    KEY_FLAG_PIECE_COUNT,
    KEY_FLAG_PIECE_BLOCKED_WIN,
    KEY_CONNECT_N,
    KEY_CONNECT_VERTICAL,
    KEY_CONNECT_HORIZONTAL,
    KEY_CONNECT_DIAGONAL,
    KEY_CONNECT_VALUE,

    KEY_COUNT,
};

enum key_form {
    KEY_FORM_CHOICE, // one of `choices`, as its index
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
    const char *choices; // separated by spaces
    int64_t initial;
    int16_t low, high;
    uint8_t form;
    bool is_per_seat; // also takes the endings `White` and `Black`
};

extern const struct key vci_keys[KEY_COUNT];

// Fairy-Stockfish's keys for rules that we lack; a game that turns one on is refused. Null ends it.
extern const char *const vci_unsupported_keys[];

// Its keys that change no rule.
extern const char *const vci_ignored_keys[];

// Its older spellings, each with today's.
extern const char *const vci_renamed_keys[][2];
