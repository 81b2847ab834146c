#ifndef VARIANTCHESS_H
#define VARIANTCHESS_H
#include <stddef.h>
#include <stdint.h>
#if defined(_WIN32) && defined(VC_BUILDING_SHARED)
#define VC_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define VC_API __attribute__((visibility("default")))
#else
#define VC_API
#endif
#ifdef __cplusplus
extern "C" {
#endif
typedef int32_t vc_status;
enum vc_status_code {
    VC_OK = 0,
    VC_ERROR_NULL = -1,
    VC_ERROR_ARGUMENT = -2,
    VC_ERROR_MEMORY = -3,
    VC_ERROR_STATE = -4,
    VC_ERROR_VARIANT = -5,
    VC_ERROR_DEFINITION = -6,
    VC_ERROR_FEN = -7,
    VC_ERROR_POSITION = -8,
    VC_ERROR_MALFORMED_MOVE = -9,
    VC_ERROR_ILLEGAL_MOVE = -10,
    VC_ERROR_AMBIGUOUS_MOVE = -11,
    VC_ERROR_GAME_OVER = -12,
    VC_ERROR_PGN = -13,
    VC_ERROR_DATA = -14,
    VC_ERROR_LIMIT = -15,
    VC_ERROR_CALLBACK = -16,
    VC_ERROR_SYSTEM = -17,
    VC_ERROR_UNSUPPORTED = -18
};
typedef int32_t vc_square;
#define VC_NO_SQUARE (-1)
#define VC_NO_SEAT (-1)
typedef int32_t vc_piece;
#define VC_PIECE(seat, type) (((seat) << 16) | (type))
#define VC_PIECE_TYPE(piece) ((piece)&0xffff)
#define VC_PIECE_SEAT(piece) (((piece) >> 16) & 0xff)
#define VC_PIECE_WAS_PAWN (1 << 24)
#define VC_WALL (1 << 25)
typedef uint64_t vc_move;
#define VC_NO_MOVE ((vc_move)0)
#define VC_PASS ((vc_move)0x3fffff)
typedef struct vc_error {
    vc_status status;
    int32_t detail;
    vc_square from;
    vc_square to;
    vc_square square;
    int32_t column;
    int64_t line;
    char message[480];
} vc_error;
typedef struct vc_allocator {
    uint32_t size;
    uint32_t reserved;
    void *(*allocate)(void *user, size_t bytes);
    void (*release)(void *user, void *memory);
    void *user;
} vc_allocator;
typedef struct vc_catalog vc_catalog;
typedef struct vc_variant vc_variant;
typedef struct vc_setup vc_setup;
typedef struct vc_game vc_game;
typedef struct vc_searcher vc_searcher;
typedef struct vc_reader vc_reader;
typedef struct vc_record vc_record;
typedef struct vc_match vc_match;
typedef struct vc_network vc_network;
typedef struct vc_selfplay vc_selfplay;
typedef struct vc_trainer vc_trainer;
VC_API const char *vc_version(void);
VC_API const char *vc_status_message(vc_status status);
enum vc_catalog_option {
    VC_CATALOG_PORTABLE = 1,
    VC_CATALOG_GRID = 2
};
VC_API vc_status vc_catalog_new(const vc_allocator *allocator, vc_catalog **catalog,
                                vc_error *error);
VC_API void vc_catalog_free(vc_catalog *catalog);
VC_API vc_status vc_catalog_set(vc_catalog *catalog, int32_t key, int64_t value, vc_error *error);
VC_API vc_status vc_catalog_define(vc_catalog *catalog, const char *text, size_t length,
                                   vc_error *error);
VC_API int32_t vc_catalog_count(const vc_catalog *catalog);
VC_API const char *vc_catalog_name(const vc_catalog *catalog, int32_t index);
VC_API int32_t vc_catalog_line(const vc_catalog *catalog, int32_t index);
VC_API const char *vc_catalog_family(const vc_catalog *catalog, int32_t index);
VC_API const char *vc_catalog_aliases(const vc_catalog *catalog, int32_t index);
VC_API vc_status vc_catalog_variant(const vc_catalog *catalog, const char *name,
                                    vc_variant **variant, vc_error *error);
enum vc_variant_property {
    VC_VARIANT_FILES = 1,
    VC_VARIANT_RANKS = 2,
    VC_VARIANT_SEATS = 3,
    VC_VARIANT_PIECE_TYPES = 4,
    VC_VARIANT_REGIONS = 5,
    VC_VARIANT_STARTS = 6,
    VC_VARIANT_DEFAULT_START = 7,
    VC_VARIANT_HAS_HANDS = 8,
    VC_VARIANT_CHECKS_TO_WIN = 9,
    VC_VARIANT_HAS_ALLIES = 10,
    VC_VARIANT_HAS_SFEN = 11,
    VC_VARIANT_HAS_DECLARATION = 12,
    VC_VARIANT_STYLE = 13,
    VC_VARIANT_HAS_WALLS = 14,
    VC_VARIANT_PLACES_WALLS = 15,
    VC_VARIANT_HAS_PASSES = 16,
    VC_VARIANT_HAS_GATING = 17,
    VC_VARIANT_HAS_FREE_DROPS = 18
};
enum vc_style {
    VC_STYLE_CHESS = 0,
    VC_STYLE_SHOGI = 1,
    VC_STYLE_XIANGQI = 2,
    VC_STYLE_COUNTERS = 3
};
enum vc_direction {
    VC_DIRECTION_UP = 0,
    VC_DIRECTION_RIGHT = 1,
    VC_DIRECTION_DOWN = 2,
    VC_DIRECTION_LEFT = 3
};
VC_API vc_status vc_variant_new(const char *name, vc_variant **variant, vc_error *error);
VC_API void vc_variant_free(vc_variant *variant);
VC_API const char *vc_variant_name(const vc_variant *variant);
VC_API const char *vc_variant_title(const vc_variant *variant);
VC_API const char *vc_variant_wall_name(const vc_variant *variant);
VC_API int32_t vc_variant_get(const vc_variant *variant, int32_t key);
VC_API int32_t vc_variant_definition(const vc_variant *variant, char *text, int32_t capacity);
VC_API const char *vc_variant_seat_name(const vc_variant *variant, int32_t seat);
VC_API int32_t vc_variant_seat_team(const vc_variant *variant, int32_t seat);
VC_API int32_t vc_variant_seat_direction(const vc_variant *variant, int32_t seat);
VC_API const char *vc_variant_piece_symbol(const vc_variant *variant, int32_t type);
VC_API const char *vc_variant_piece_name(const vc_variant *variant, int32_t type);
VC_API const char *vc_variant_piece_movement(const vc_variant *variant, int32_t type);
VC_API const char *vc_variant_region_name(const vc_variant *variant, int32_t region);
VC_API int32_t vc_variant_region_squares(const vc_variant *variant, int32_t region, int32_t seat,
                                         vc_square *squares, int32_t capacity);
VC_API int32_t vc_variant_square_name(const vc_variant *variant, vc_square square, char *text,
                                      int32_t capacity);
VC_API vc_status vc_variant_parse_square(const vc_variant *variant, const char *text,
                                         vc_square *square, vc_error *error);
VC_API const char *vc_variant_description(const vc_variant *variant);
VC_API const char *vc_variant_parent(const vc_variant *variant);
VC_API int32_t vc_variant_warnings(const vc_variant *variant, vc_error *warnings, int32_t capacity);
enum vc_piece_squares {
    VC_SQUARES_MOBILITY = 1,
    VC_SQUARES_DROP = 2,
    VC_SQUARES_PROMOTION = 3,
    VC_SQUARES_MUST_PROMOTE = 4,
    VC_SQUARES_DOUBLE_STEP = 5,
    VC_SQUARES_TRIPLE_STEP = 6,
    VC_SQUARES_EN_PASSANT = 7
};
VC_API int32_t vc_variant_piece_squares(const vc_variant *variant, vc_piece piece, int32_t key,
                                        vc_square *squares, int32_t capacity);
enum vc_move_kind {
    VC_KIND_STANDARD = 0,
    VC_KIND_EMULATION = 1,
    VC_KIND_JUMP = 2,
    VC_KIND_DIAGONAL_STEP = 3,
    VC_KIND_TRAMPLE = 4,
    VC_KIND_EVENT = 5
};
enum vc_notation {
    VC_NOTATION_UCI = 0,
    VC_NOTATION_SAN = 1,
    VC_NOTATION_UCI_960 = 2,
    VC_NOTATION_USI = 3,
    VC_NOTATION_WESTERN = 4,
    VC_NOTATION_JAPANESE = 5,
    VC_NOTATION_ICCS = 6,
    VC_NOTATION_WXF = 7,
    VC_NOTATION_CHINESE = 8,
    VC_NOTATION_TRADITIONAL = 9,
    VC_NOTATION_FAIRY = 10,
    VC_NOTATION_XBOARD = 11,
    VC_NOTATION_LAN = 12
};
typedef struct vc_move_parts {
    uint32_t size;
    vc_square from;
    vc_square to;
    vc_square rook;
    int32_t promotion;
    int32_t drop;
    int32_t kind;
    int32_t emulated;
    vc_square wall;
    vc_square gate;
    int32_t gated;
} vc_move_parts;
VC_API vc_status vc_move_split(const vc_variant *variant, vc_move move, vc_move_parts *parts);
VC_API int32_t vc_move_path(const vc_variant *variant, vc_move move, vc_square *squares,
                            int32_t capacity);
VC_API int32_t vc_move_text(const vc_variant *variant, vc_move move, int32_t notation, char *text,
                            int32_t capacity);
VC_API const char *vc_move_kind_name(int32_t kind);
VC_API const char *vc_notation_name(int32_t notation);
enum vc_fault {
    VC_FAULT_MISSING_KING = 1,
    VC_FAULT_EXTRA_KING = 2,
    VC_FAULT_MISPLACED_PIECE = 3,
    VC_FAULT_WAITING_IN_CHECK = 4,
    VC_FAULT_HAND = 5,
    VC_FAULT_TWO_WINNERS = 6
};
enum vc_setup_field {
    VC_SETUP_TURN = 1,
    VC_SETUP_QUIET_PLIES = 2,
    VC_SETUP_MOVE_NUMBER = 3,
    VC_SETUP_WHITE_CHECKS = 4,
    VC_SETUP_BLACK_CHECKS = 5
};
enum vc_right {
    VC_RIGHT_CASTLING = 1,
    VC_RIGHT_EN_PASSANT = 2
};
VC_API vc_status vc_setup_new(const vc_variant *variant, vc_setup **setup, vc_error *error);
VC_API void vc_setup_free(vc_setup *setup);
VC_API vc_status vc_setup_read_fen(vc_setup *setup, const char *fen, vc_error *error);
VC_API int32_t vc_setup_fen(const vc_setup *setup, char *text, int32_t capacity);
VC_API vc_piece vc_setup_piece(const vc_setup *setup, vc_square square);
VC_API vc_status vc_setup_set_piece(vc_setup *setup, vc_square square, vc_piece piece,
                                    vc_error *error);
VC_API int32_t vc_setup_hand(const vc_setup *setup, vc_piece piece);
VC_API vc_status vc_setup_set_hand(vc_setup *setup, vc_piece piece, int32_t count, vc_error *error);
VC_API int32_t vc_setup_rights(const vc_setup *setup, vc_square square);
VC_API vc_status vc_setup_set_rights(vc_setup *setup, vc_square square, int32_t rights,
                                     vc_error *error);
VC_API int32_t vc_setup_get(const vc_setup *setup, int32_t key);
VC_API vc_status vc_setup_set(vc_setup *setup, int32_t key, int64_t value, vc_error *error);
VC_API int32_t vc_setup_faults(const vc_setup *setup, vc_error *faults, int32_t capacity);
enum vc_flip {
    VC_FLIP_DIAGONAL = 1,
    VC_FLIP_VERTICAL = 2,
    VC_FLIP_HORIZONTAL = 4,
    VC_FLIP_SIDES = 8
};
VC_API vc_status vc_setup_flip(vc_setup *setup, int32_t flips, vc_error *error);
enum vc_refusal {
    VC_REFUSAL_OTHER = 0,
    VC_REFUSAL_NO_PIECE = 1,
    VC_REFUSAL_NOT_YOURS = 2,
    VC_REFUSAL_PATTERN = 3,
    VC_REFUSAL_BLOCKED = 4,
    VC_REFUSAL_REGION = 5,
    VC_REFUSAL_KING_ATTACKED = 6,
    VC_REFUSAL_ADDS_ATTACKER = 7,
    VC_REFUSAL_GIVES_CHECK = 8,
    VC_REFUSAL_NO_ALLY = 9,
    VC_REFUSAL_CASTLING_RIGHT = 10,
    VC_REFUSAL_PROMOTION = 11,
    VC_REFUSAL_MUST_CAPTURE = 12,
    VC_REFUSAL_MUST_DROP = 13,
    VC_REFUSAL_DOUBLED = 14,
    VC_REFUSAL_DROP_MATE = 15,
    VC_REFUSAL_SELF_DESTRUCTION = 16,
    VC_REFUSAL_IMMUNE = 17,
    VC_REFUSAL_WALL = 18,
    VC_REFUSAL_GATE = 19,
    VC_REFUSAL_PASS = 20,
    VC_REFUSAL_FROZEN = 21
};
enum vc_game_option {
    VC_GAME_STRICT = 1,
    VC_GAME_FIDE_DRAWS = 2
};
enum vc_effect_kind {
    VC_EFFECT_MOVE = 1,
    VC_EFFECT_REMOVE = 2,
    VC_EFFECT_ADD = 3,
    VC_EFFECT_CHANGE = 4,
    VC_EFFECT_DESTROY = 5,
    VC_EFFECT_CREATE = 6
};
typedef struct vc_effect {
    int32_t kind;
    vc_piece piece;
    vc_piece becomes;
    vc_square from;
    vc_square to;
} vc_effect;
VC_API vc_status vc_game_new(const vc_variant *variant, uint64_t seed, vc_game **game,
                             vc_error *error);
VC_API vc_status vc_game_from_start(const vc_variant *variant, int32_t number, vc_game **game,
                                    vc_error *error);
VC_API vc_status vc_game_from_fen(const vc_variant *variant, const char *fen, vc_game **game,
                                  vc_error *error);
VC_API vc_status vc_game_from_setup(const vc_setup *setup, vc_game **game, vc_error *error);
VC_API vc_status vc_game_copy(const vc_game *game, vc_game **copy, vc_error *error);
VC_API void vc_game_free(vc_game *game);
VC_API const vc_variant *vc_game_variant(const vc_game *game);
VC_API vc_status vc_game_set(vc_game *game, int32_t key, int64_t value, vc_error *error);
VC_API int32_t vc_game_get(const vc_game *game, int32_t key);
VC_API int32_t vc_game_start_number(const vc_game *game);
VC_API int32_t vc_game_start_fen(const vc_game *game, char *text, int32_t capacity);
VC_API int32_t vc_game_fen(const vc_game *game, char *text, int32_t capacity);
VC_API int32_t vc_game_sfen(const vc_game *game, char *text, int32_t capacity);
VC_API vc_status vc_game_key(const vc_game *game, uint64_t *key);
VC_API int32_t vc_game_turn(const vc_game *game);
VC_API int32_t vc_game_move_number(const vc_game *game);
VC_API vc_piece vc_game_piece(const vc_game *game, vc_square square);
VC_API int32_t vc_game_board(const vc_game *game, vc_piece *pieces, int32_t capacity);
VC_API int32_t vc_game_hand(const vc_game *game, vc_piece piece);
VC_API int32_t vc_game_checked_kings(const vc_game *game, vc_square *squares, int32_t capacity);
VC_API int32_t vc_game_checks_remaining(const vc_game *game, int32_t seat);
VC_API int32_t vc_game_living_allies(const vc_game *game, int32_t seat, int32_t *types,
                                     int32_t capacity);
VC_API int32_t vc_game_attackers(const vc_game *game, vc_square square, int32_t seat,
                                 vc_square *squares, int32_t capacity);
VC_API int32_t vc_game_legal_moves(const vc_game *game, vc_move *moves, int32_t capacity);
VC_API int32_t vc_game_legal_moves_from(const vc_game *game, vc_square from, vc_move *moves,
                                        int32_t capacity);
VC_API vc_status vc_game_find_move(const vc_game *game, vc_square from, vc_square to, int32_t type,
                                   vc_move *move, vc_error *error);
VC_API vc_status vc_game_parse_move(const vc_game *game, const char *text, vc_move *move,
                                    vc_error *error);
VC_API int32_t vc_game_move_text(const vc_game *game, vc_move move, int32_t notation, char *text,
                                 int32_t capacity);
VC_API int32_t vc_game_move_effects(const vc_game *game, vc_move move, vc_effect *effects,
                                    int32_t capacity);
VC_API vc_status vc_game_play(vc_game *game, vc_move move, vc_error *error);
VC_API vc_status vc_game_play_text(vc_game *game, const char *text, vc_error *error);
VC_API vc_status vc_game_pass(vc_game *game, vc_error *error);
VC_API vc_status vc_game_undo(vc_game *game, vc_error *error);
VC_API int32_t vc_game_history(const vc_game *game, vc_move *moves, int32_t capacity);
VC_API vc_status vc_game_perft(const vc_game *game, int32_t depth, uint64_t *count,
                               vc_error *error);
VC_API int32_t vc_game_save(const vc_game *game, void *bytes, int32_t capacity);
VC_API vc_status vc_game_restore(const vc_catalog *catalog, const void *bytes, size_t length,
                                 vc_game **game, vc_error *error);
VC_API vc_status vc_game_restore_as(const vc_variant *variant, const void *bytes, size_t length,
                                    vc_game **game, vc_error *error);
VC_API vc_status vc_game_parse_move_as(const vc_game *game, const char *text, int32_t notation,
                                       vc_move *move, vc_error *error);
enum vc_fen_flag {
    VC_FEN_SHREDDER = 1,
    VC_FEN_EPD = 2
};
VC_API int32_t vc_game_fen_as(const vc_game *game, int32_t flags, char *text, int32_t capacity);
VC_API int32_t vc_game_quiet_plies(const vc_game *game);
VC_API int32_t vc_game_occurrences(const vc_game *game);
VC_API int32_t vc_game_squares_with_right(const vc_game *game, int32_t right, vc_square *squares,
                                          int32_t capacity);
enum vc_wing {
    VC_WING_KINGSIDE = 1,
    VC_WING_QUEENSIDE = 2
};
VC_API int32_t vc_game_castling_wings(const vc_game *game, int32_t seat);
VC_API vc_square vc_game_crossed_square(const vc_game *game);
VC_API int32_t vc_game_can_win(const vc_game *game, int32_t seat);
VC_API vc_move vc_game_last_move(const vc_game *game);
VC_API vc_status vc_game_slice(const vc_game *game, int32_t first, int32_t last, vc_game **slice,
                               vc_error *error);
VC_API int32_t vc_epd_opcode(const char *epd, int32_t index, char *text, int32_t capacity,
                             vc_error *error);
VC_API int32_t vc_epd_operands(const char *epd, const char *opcode, int32_t *is_string, char *text,
                               int32_t capacity, vc_error *error);
VC_API int32_t vc_epd_add(const char *epd, const char *opcode, const char *operands,
                          int32_t is_string, char *text, int32_t capacity, vc_error *error);
enum vc_result {
    VC_RESULT_NONE = 0,
    VC_RESULT_WHITE_WINS = 1,
    VC_RESULT_BLACK_WINS = 2,
    VC_RESULT_DRAW = 3
};
enum vc_reason {
    VC_REASON_NONE = 0,
    VC_REASON_KING_CAPTURED = 1,
    VC_REASON_KING_OF_THE_HILL = 2,
    VC_REASON_THREE_CHECKS = 3,
    VC_REASON_LINE = 4,
    VC_REASON_FLAG = 5,
    VC_REASON_EXTINCTION = 6,
    VC_REASON_CHECKMATE = 7,
    VC_REASON_ZUGZWANG_MATE = 8,
    VC_REASON_NO_MOVES = 9,
    VC_REASON_STALEMATE = 10,
    VC_REASON_INSUFFICIENT_MATERIAL = 11,
    VC_REASON_FIFTY_MOVES = 12,
    VC_REASON_REPETITION = 13,
    VC_REASON_PERPETUAL_CHECK = 14,
    VC_REASON_PERPETUAL_CHASE = 15,
    VC_REASON_TIME = 16,
    VC_REASON_RESIGNATION = 17,
    VC_REASON_AGREEMENT = 18,
    VC_REASON_ADJUDICATION = 19,
    VC_REASON_FORFEIT = 20,
    VC_REASON_DECLARATION = 21,
    VC_REASON_PASSES = 22,
    VC_REASON_BIKJANG = 23,
    VC_REASON_FULL_BOARD = 24,
    VC_REASON_COUNTING = 25,
    VC_REASON_CASTLING = 26,
    VC_REASON_MOVE_REPETITION = 27,
    VC_REASON_CONNECTION = 28,
    VC_REASON_MOVE_LIMIT = 29
};
typedef struct vc_outcome {
    uint32_t size;
    int32_t result;
    int32_t reason;
    int32_t claimable;
} vc_outcome;
typedef struct vc_time_control {
    uint32_t size;
    int32_t moves_per_period;
    int64_t base;
    int64_t increment;
    int64_t delay;
    int64_t byoyomi;
} vc_time_control;
typedef struct vc_clock {
    uint32_t size;
    int32_t moves_to_go;
    int64_t remaining;
    int64_t until_flag;
} vc_clock;
VC_API vc_status vc_game_outcome(const vc_game *game, vc_outcome *outcome);
VC_API vc_status vc_game_declare(vc_game *game, int32_t reason, int32_t loser, vc_error *error);
VC_API vc_status vc_game_retract(vc_game *game, vc_error *error);
VC_API vc_status vc_game_set_time_control(vc_game *game, int32_t seat,
                                          const vc_time_control *control, vc_error *error);
VC_API vc_status vc_game_time_control(const vc_game *game, int32_t seat, vc_time_control *control);
VC_API vc_status vc_game_spend_time(vc_game *game, int64_t milliseconds, vc_error *error);
VC_API vc_status vc_game_clock(const vc_game *game, int32_t seat, vc_clock *clock);
VC_API const char *vc_result_name(int32_t result);
VC_API const char *vc_reason_name(int32_t reason);
VC_API vc_status vc_game_set_piece(vc_game *game, vc_square square, vc_piece piece,
                                   vc_error *error);
VC_API vc_status vc_game_add_to_hand(vc_game *game, vc_piece piece, int32_t count, vc_error *error);
VC_API vc_status vc_game_replay(vc_game *game, vc_move move, vc_error *error);
enum vc_move_flag {
    VC_MOVE_CAPTURES = 1,
    VC_MOVE_EN_PASSANT = 2,
    VC_MOVE_CHECKS = 4,
    VC_MOVE_ZEROES = 8
};
VC_API int32_t vc_game_squares_of(const vc_game *game, vc_piece piece, vc_square *squares,
                                  int32_t capacity);
VC_API vc_square vc_game_king(const vc_game *game, int32_t seat);
VC_API int32_t vc_game_attacks(const vc_game *game, vc_square square, vc_square *squares,
                               int32_t capacity);
VC_API int32_t vc_game_checkers(const vc_game *game, vc_square *squares, int32_t capacity);
VC_API int32_t vc_game_pinners(const vc_game *game, vc_square square, int32_t seat,
                               vc_square *squares, int32_t capacity);
VC_API int32_t vc_game_pinned_by(const vc_game *game, vc_square square, vc_square *squares,
                                 int32_t capacity);
VC_API int32_t vc_game_premoves(const vc_game *game, vc_square square, vc_square *squares,
                                int32_t capacity);
VC_API int32_t vc_game_move_flags(const vc_game *game, vc_move move);
VC_API int32_t vc_game_legal_moves_with(const vc_game *game, int32_t flags, vc_move *moves,
                                        int32_t capacity);
VC_API int32_t vc_variant_piece_value(const vc_variant *variant, int32_t type);
VC_API vc_status vc_game_exchange(const vc_game *game, vc_move move, const int32_t *values,
                                  int32_t count, int32_t *gain, vc_error *error);
enum vc_click {
    VC_CLICK_PASS = 0x10000,
    VC_CLICK_TYPE = 0x20000
};
typedef struct vc_selection {
    uint32_t size;
    int32_t count;
    int32_t first;
    int32_t last;
    vc_move move;
} vc_selection;
VC_API int32_t vc_game_click(const vc_game *game, vc_selection *selection, int32_t click,
                             vc_error *error);
VC_API int32_t vc_game_next_clicks(const vc_game *game, const vc_selection *selection,
                                   int32_t *clicks, int32_t capacity);
typedef struct vc_sprite {
    vc_piece piece;
    float file;
    float rank;
    float opacity;
} vc_sprite;
VC_API int32_t vc_game_sprites(const vc_game *game, vc_move move, double progress,
                               vc_sprite *sprites, int32_t capacity);
typedef struct vc_rulebook vc_rulebook;
enum vc_topic {
    VC_TOPIC_OVERVIEW = 0,
    VC_TOPIC_WINNING = 1,
    VC_TOPIC_DRAWING = 2,
    VC_TOPIC_PIECE = 3,
    VC_TOPIC_SPECIAL = 4,
    VC_TOPIC_ABSENT = 5
};
VC_API vc_status vc_rulebook_new(const vc_variant *variant, const vc_variant *base,
                                 vc_rulebook **rulebook, vc_error *error);
VC_API void vc_rulebook_free(vc_rulebook *rulebook);
VC_API int32_t vc_rulebook_count(const vc_rulebook *rulebook);
VC_API int32_t vc_rulebook_topic(const vc_rulebook *rulebook, int32_t index);
VC_API int32_t vc_rulebook_piece_type(const vc_rulebook *rulebook, int32_t index);
VC_API const char *vc_rulebook_title(const vc_rulebook *rulebook, int32_t index);
VC_API const char *vc_rulebook_text(const vc_rulebook *rulebook, int32_t index);
VC_API const char *vc_topic_heading(int32_t topic);
VC_API int32_t vc_game_status_text(const vc_game *game, char *text, int32_t capacity);
typedef struct vc_picture vc_picture;
enum vc_picture_option {
    VC_PICTURE_SEAT = 1,
    VC_PICTURE_HANDS = 2,
    VC_PICTURE_MARGIN = 3,
    VC_PICTURE_WIDTH = 4,
    VC_PICTURE_COLUMNS = 5,
    VC_PICTURE_COLOUR = 6,
    VC_PICTURE_FIGURINES = 7
};
enum vc_highlight {
    VC_HIGHLIGHT_TINT = 1,
    VC_HIGHLIGHT_CHECK = 2,
    VC_HIGHLIGHT_TARGET = 3,
    VC_HIGHLIGHT_CIRCLE = 4
};
#define VC_USUAL_COLOUR (-1)
VC_API vc_status vc_picture_new(const vc_variant *variant, vc_picture **picture, vc_error *error);
VC_API vc_status vc_picture_from_game(const vc_game *game, vc_picture **picture, vc_error *error);
VC_API vc_status vc_picture_from_setup(const vc_setup *setup, vc_picture **picture,
                                       vc_error *error);
VC_API vc_status vc_picture_from_piece(const vc_variant *variant, vc_piece piece,
                                       vc_picture **picture, vc_error *error);
VC_API void vc_picture_free(vc_picture *picture);
VC_API vc_status vc_picture_set(vc_picture *picture, int32_t key, int64_t value, vc_error *error);
VC_API vc_status vc_picture_highlight(vc_picture *picture, vc_square square, int32_t highlight,
                                      int32_t colour, vc_error *error);
VC_API vc_status vc_picture_arrow(vc_picture *picture, vc_square from, vc_square to, int32_t colour,
                                  vc_error *error);
VC_API int32_t vc_picture_svg(const vc_picture *picture, char *text, int32_t capacity);
VC_API int32_t vc_picture_text(const vc_picture *picture, char *text, int32_t capacity);
VC_API int32_t vc_variant_piece_svg(const vc_variant *variant, vc_piece piece, int32_t viewer,
                                    char *text, int32_t capacity);
enum vc_searcher_option {
    VC_SEARCH_LEVEL = 1,
    VC_SEARCH_DEPTH = 2,
    VC_SEARCH_NODES = 3,
    VC_SEARCH_TIME = 4,
    VC_SEARCH_INFINITE = 5,
    VC_SEARCH_SEED = 6,
    VC_SEARCH_HASH = 7,
    VC_SEARCH_THREADS = 8,
    VC_SEARCH_LINES = 9,
    VC_SEARCH_OVERHEAD = 10,
    VC_SEARCH_NETWORKS = 11,
    VC_SEARCH_VARIETY = 12,
    VC_SEARCH_STYLE = 13,
    VC_SEARCH_ELO = 14
};
enum vc_level {
    VC_LEVEL_BEGINNER = 2,
    VC_LEVEL_INTERMEDIATE = 8,
    VC_LEVEL_HARD = 20
};
typedef struct vc_search_result {
    uint32_t size;
    int32_t depth;
    int32_t selective_depth;
    int32_t score;
    int32_t mate;
    int32_t hash_full;
    vc_move move;
    int64_t nodes;
    int64_t microseconds;
} vc_search_result;
typedef int32_t (*vc_progress_callback)(void *user, const vc_searcher *searcher);
VC_API vc_status vc_searcher_new(const vc_allocator *allocator, vc_searcher **searcher,
                                 vc_error *error);
VC_API void vc_searcher_free(vc_searcher *searcher);
VC_API vc_status vc_searcher_set(vc_searcher *searcher, int32_t key, int64_t value,
                                 vc_error *error);
VC_API vc_status vc_searcher_get(const vc_searcher *searcher, int32_t key, int64_t *value);
VC_API vc_status vc_searcher_set_network(vc_searcher *searcher, const vc_network *network,
                                         vc_error *error);
VC_API const vc_network *vc_searcher_network(const vc_searcher *searcher);
VC_API vc_status vc_level_parse(const char *text, int32_t *level, vc_error *error);
VC_API vc_status vc_searcher_on_progress(vc_searcher *searcher, vc_progress_callback callback,
                                         void *user);
VC_API vc_status vc_searcher_restrict(vc_searcher *searcher, const vc_move *moves, int32_t count,
                                      vc_error *error);
VC_API vc_status vc_searcher_clear(vc_searcher *searcher);
VC_API vc_status vc_searcher_start(vc_searcher *searcher, const vc_game *game, vc_error *error);
VC_API int32_t vc_searcher_step(vc_searcher *searcher, int64_t microseconds, vc_error *error);
VC_API vc_status vc_searcher_stop(vc_searcher *searcher);
VC_API int32_t vc_searcher_line_count(const vc_searcher *searcher);
VC_API vc_status vc_searcher_result(const vc_searcher *searcher, int32_t line,
                                    vc_search_result *result);
VC_API int32_t vc_searcher_line(const vc_searcher *searcher, int32_t line, vc_move *moves,
                                int32_t capacity);
VC_API vc_status vc_searcher_run(vc_searcher *searcher, const vc_game *game,
                                 vc_search_result *result, vc_error *error);
VC_API vc_status vc_searcher_evaluate(vc_searcher *searcher, const vc_game *game, int32_t *score,
                                      vc_error *error);
enum vc_play_style {
    VC_PLAY_BALANCED = 0,
    VC_PLAY_BOLD = 1,
    VC_PLAY_SOLID = 2
};
enum vc_searcher_value {
    VC_USUAL_VARIETY = 20,
    VC_ELO_LOWEST = 600,
    VC_ELO_HIGHEST = 2150
};
typedef struct vc_chances {
    uint32_t size;
    int32_t win;
    int32_t draw;
    int32_t loss;
} vc_chances;
VC_API vc_status vc_game_chances(const vc_game *game, int32_t score, vc_chances *chances);
typedef int32_t vc_node;
#define VC_ROOT 0
enum vc_reader_option {
    VC_READER_TAGS_ONLY = 1,
    VC_READER_OFFSETS = 2
};
enum vc_comment_place {
    VC_COMMENT_AFTER = 0,
    VC_COMMENT_BEFORE = 1
};
typedef int32_t (*vc_read_callback)(void *user, void *buffer, int32_t capacity);
VC_API vc_status vc_reader_from_memory(const vc_catalog *catalog, const void *bytes, size_t length,
                                       vc_reader **reader, vc_error *error);
VC_API vc_status vc_reader_from_callback(const vc_catalog *catalog, vc_read_callback callback,
                                         void *user, vc_reader **reader, vc_error *error);
VC_API void vc_reader_free(vc_reader *reader);
VC_API vc_status vc_reader_set(vc_reader *reader, int32_t key, int64_t value, vc_error *error);
VC_API vc_status vc_reader_set_variant(vc_reader *reader, const vc_variant *variant);
VC_API int32_t vc_reader_next(vc_reader *reader, vc_record **record, vc_error *error);
VC_API vc_status vc_reader_offset(const vc_reader *reader, int64_t *offset);
VC_API vc_status vc_record_from_game(const vc_game *game, vc_record **record, vc_error *error);
VC_API void vc_record_free(vc_record *record);
VC_API int32_t vc_record_pgn(const vc_record *record, char *text, int32_t capacity);
VC_API vc_status vc_record_game(const vc_record *record, vc_node node, vc_game **game,
                                vc_error *error);
VC_API int32_t vc_record_warnings(const vc_record *record, vc_error *warnings, int32_t capacity);
VC_API int32_t vc_record_tag_count(const vc_record *record);
VC_API const char *vc_record_tag_name(const vc_record *record, int32_t index);
VC_API const char *vc_record_tag(const vc_record *record, const char *name);
VC_API vc_status vc_record_set_tag(vc_record *record, const char *name, const char *value,
                                   vc_error *error);
VC_API vc_node vc_record_end(const vc_record *record);
VC_API vc_node vc_record_parent(const vc_record *record, vc_node node);
VC_API int32_t vc_record_children(const vc_record *record, vc_node node, vc_node *children,
                                  int32_t capacity);
VC_API vc_status vc_record_move(const vc_record *record, vc_node node, vc_move *move);
VC_API vc_node vc_record_add(vc_record *record, vc_node parent, vc_move move, vc_error *error);
VC_API vc_status vc_record_delete(vc_record *record, vc_node node, vc_error *error);
VC_API vc_status vc_record_promote(vc_record *record, vc_node node, vc_error *error);
VC_API const char *vc_record_comment(const vc_record *record, vc_node node, int32_t place);
VC_API vc_status vc_record_set_comment(vc_record *record, vc_node node, int32_t place,
                                       const char *text, vc_error *error);
VC_API int32_t vc_record_nags(const vc_record *record, vc_node node, int32_t *nags,
                              int32_t capacity);
VC_API vc_status vc_record_set_nags(vc_record *record, vc_node node, const int32_t *nags,
                                    int32_t count, vc_error *error);
VC_API vc_status vc_record_clock(const vc_record *record, vc_node node, int64_t *milliseconds);
VC_API vc_status vc_record_set_clock(vc_record *record, vc_node node, int64_t milliseconds,
                                     vc_error *error);
VC_API int32_t vc_record_command(const vc_record *record, vc_node node, const char *name,
                                 int32_t index, char *text, int32_t capacity);
VC_API vc_status vc_record_set_command(vc_record *record, vc_node node, const char *name,
                                       const char *argument, vc_error *error);
enum vc_format {
    VC_FORMAT_PGN = 0,
    VC_FORMAT_KIF = 1,
    VC_FORMAT_KI2 = 2,
    VC_FORMAT_CSA = 3
};
VC_API const char *vc_format_name(int32_t format);
VC_API int32_t vc_record_write(const vc_record *record, int32_t format, int32_t notation,
                               char *text, int32_t capacity, vc_error *error);
enum vc_strip {
    VC_STRIP_COMMENTS = 1,
    VC_STRIP_VARIATIONS = 2
};
VC_API vc_status vc_record_strip(vc_record *record, int32_t parts, vc_error *error);
typedef struct vc_book vc_book;
typedef struct vc_book_builder vc_book_builder;
typedef struct vc_book_entry {
    vc_move move;
    int64_t weight;
} vc_book_entry;
VC_API vc_status vc_book_load(const vc_variant *variant, const void *bytes, size_t length,
                              vc_book **book, vc_error *error);
VC_API void vc_book_free(vc_book *book);
VC_API int32_t vc_book_save(const vc_book *book, void *bytes, int32_t capacity);
VC_API int32_t vc_book_entries(const vc_book *book, const vc_game *game, vc_book_entry *entries,
                               int32_t capacity, vc_error *error);
VC_API vc_status vc_book_choose(const vc_book *book, const vc_game *game, uint64_t seed,
                                vc_move *move, vc_error *error);
VC_API vc_status vc_searcher_set_book(vc_searcher *searcher, const vc_book *book, vc_error *error);
VC_API vc_status vc_game_polyglot_key(const vc_game *game, uint64_t *key, vc_error *error);
VC_API vc_status vc_book_builder_new(const vc_variant *variant, int32_t plies,
                                     vc_book_builder **builder, vc_error *error);
VC_API void vc_book_builder_free(vc_book_builder *builder);
VC_API vc_status vc_book_builder_add(vc_book_builder *builder, const vc_record *record,
                                     vc_error *error);
VC_API vc_status vc_book_builder_finish(vc_book_builder *builder, int32_t min_games, vc_book **book,
                                        vc_error *error);
typedef struct vc_solver vc_solver;
enum vc_solver_option {
    VC_SOLVER_THREADS = 1,
    VC_SOLVER_MEMORY = 2
};
enum vc_caveat {
    VC_CAVEAT_MOVE_COUNT = 1,
    VC_CAVEAT_REPETITION = 2
};
typedef struct vc_solution {
    uint32_t size;
    int32_t value;
    int32_t plies;
    int32_t caveats;
} vc_solution;
typedef struct vc_census {
    uint32_t size;
    int32_t longest_win;
    int64_t wins;
    int64_t draws;
    int64_t losses;
    int32_t caveats;
    int32_t reserved;
} vc_census;
typedef int32_t (*vc_solver_callback)(void *user, const char *table, double share);
VC_API vc_status vc_solver_new(const vc_variant *variant, vc_solver **solver, vc_error *error);
VC_API void vc_solver_free(vc_solver *solver);
VC_API vc_status vc_solver_set(vc_solver *solver, int32_t key, int64_t value, vc_error *error);
VC_API vc_status vc_solver_on_progress(vc_solver *solver, vc_solver_callback callback, void *user);
VC_API vc_status vc_solver_stop(vc_solver *solver);
VC_API vc_status vc_solver_solve(vc_solver *solver, const vc_game *game, vc_solution *solution,
                                 vc_error *error);
VC_API vc_status vc_solver_probe(const vc_solver *solver, const vc_game *game,
                                 vc_solution *solution, vc_error *error);
VC_API int32_t vc_solver_line(const vc_solver *solver, const vc_game *game, vc_move *moves,
                              int32_t capacity);
VC_API vc_status vc_solver_solve_material(vc_solver *solver, const char *material, int32_t turn,
                                          vc_census *census, vc_error *error);
VC_API int32_t vc_solver_longest_win(const vc_solver *solver, const char *material, int32_t turn,
                                     char *text, int32_t capacity);
VC_API int32_t vc_solver_table_count(const vc_solver *solver);
VC_API const char *vc_solver_table_name(const vc_solver *solver, int32_t index);
VC_API int32_t vc_solver_save_table(const vc_solver *solver, int32_t index, void *bytes,
                                    int32_t capacity);
VC_API vc_status vc_solver_load_table(vc_solver *solver, const void *bytes, size_t length,
                                      vc_error *error);
VC_API vc_status vc_searcher_set_tables(vc_searcher *searcher, const vc_solver *solver,
                                        vc_error *error);
typedef struct vc_engine vc_engine;
enum vc_engine_state {
    VC_ENGINE_FINISHED = 0,
    VC_ENGINE_BUSY = 1,
    VC_ENGINE_WAITING = 2
};
typedef const char *(*vc_file_callback)(void *user, const char *path, const void **bytes,
                                        size_t *length);
VC_API vc_status vc_engine_new(const vc_catalog *catalog, const char *variant, uint64_t seed,
                               vc_engine **engine, vc_error *error);
VC_API void vc_engine_free(vc_engine *engine);
VC_API vc_status vc_engine_on_file(vc_engine *engine, vc_file_callback callback, void *user);
VC_API vc_status vc_engine_send(vc_engine *engine, const char *line, vc_error *error);
VC_API int32_t vc_engine_step(vc_engine *engine, int64_t microseconds, vc_error *error);
VC_API const char *vc_engine_receive(vc_engine *engine);
enum vc_mark {
    VC_MARK_BEST = 0,
    VC_MARK_GOOD = 1,
    VC_MARK_INACCURACY = 2,
    VC_MARK_MISTAKE = 3,
    VC_MARK_BLUNDER = 4
};
typedef struct vc_review {
    uint32_t size;
    int32_t mark;
    int32_t loss;
    int32_t score;
    int32_t mate;
    int32_t best_score;
    vc_move best;
} vc_review;
VC_API vc_status vc_review_move(vc_searcher *searcher, const vc_game *game, vc_move move,
                                vc_review *review, vc_error *error);
VC_API vc_status vc_review_annotate(const vc_review *review, vc_record *record, vc_node node,
                                    vc_error *error);
VC_API const char *vc_mark_name(int32_t mark);
enum vc_match_option {
    VC_MATCH_GAMES = 1,
    VC_MATCH_THREADS = 2,
    VC_MATCH_SEED = 3,
    VC_MATCH_RANDOM_PLIES = 4,
    VC_MATCH_MAX_PLIES = 5,
    VC_MATCH_SEQUENTIAL = 6,
    VC_MATCH_ELO_LOW = 7,
    VC_MATCH_ELO_HIGH = 8,
    VC_MATCH_RESIGN_SCORE = 9
};
typedef struct vc_match_report {
    uint32_t size;
    int32_t wins;
    int32_t draws;
    int32_t losses;
    int32_t white_wins;
    int32_t verdict;
    int64_t plies;
    double score;
    double score_low;
    double score_high;
    double elo;
    double elo_low;
    double elo_high;
    double log_likelihood;
    int64_t distinct_games;
} vc_match_report;
typedef int32_t (*vc_player_callback)(void *user, int32_t worker, int32_t number,
                                      const vc_game *game, vc_search_result *result);
typedef int32_t (*vc_game_callback)(void *user, const vc_match *match, int32_t number,
                                    int32_t white, const vc_game *game);
VC_API vc_status vc_match_new(const vc_variant *variant, vc_match **match, vc_error *error);
VC_API void vc_match_free(vc_match *match);
VC_API vc_status vc_match_set(vc_match *match, int32_t key, int64_t value, vc_error *error);
VC_API vc_status vc_match_set_time_control(vc_match *match, const vc_time_control *control,
                                           vc_error *error);
VC_API vc_status vc_match_set_searcher(vc_match *match, int32_t player, const vc_searcher *searcher,
                                       vc_error *error);
VC_API vc_status vc_match_set_player(vc_match *match, int32_t player, vc_player_callback callback,
                                     void *user, vc_error *error);
VC_API vc_status vc_match_add_opening(vc_match *match, const vc_game *game, vc_error *error);
VC_API vc_status vc_match_run(vc_match *match, vc_game_callback callback, void *user,
                              vc_error *error);
VC_API vc_status vc_match_stop(vc_match *match);
VC_API vc_status vc_match_standing(const vc_match *match, vc_match_report *report);
VC_API int32_t vc_match_endings(const vc_match *match, int32_t reason);
typedef struct vc_report vc_report;
enum vc_report_option {
    VC_REPORT_TIME = 1,
    VC_REPORT_THREADS = 2,
    VC_REPORT_SEED = 3
};
typedef int32_t (*vc_report_callback)(void *user, const char *stage, double share);
VC_API vc_status vc_report_new(const vc_variant *variant, vc_report **report, vc_error *error);
VC_API void vc_report_free(vc_report *report);
VC_API vc_status vc_report_set(vc_report *report, int32_t key, int64_t value, vc_error *error);
VC_API vc_status vc_report_run(vc_report *report, vc_report_callback callback, void *user,
                               vc_error *error);
VC_API int32_t vc_report_html(const vc_report *report, const vc_report *other, char *text,
                              int32_t capacity);
VC_API int32_t vc_report_json(const vc_report *report, const vc_report *other, char *text,
                              int32_t capacity);
VC_API vc_status vc_network_load(const vc_allocator *allocator, const void *bytes, size_t length,
                                 vc_network **network, vc_error *error);
VC_API vc_status vc_network_builtin(const vc_variant *variant, vc_network **network,
                                    vc_error *error);
VC_API const char *vc_network_builtin_name(const vc_variant *variant);
VC_API void vc_network_free(vc_network *network);
VC_API const char *vc_network_variant_name(const vc_network *network);
VC_API int32_t vc_network_save(const vc_network *network, void *bytes, int32_t capacity);
enum vc_selfplay_option {
    VC_SELFPLAY_POSITIONS = 1,
    VC_SELFPLAY_THREADS = 2,
    VC_SELFPLAY_SEED = 3,
    VC_SELFPLAY_NODES = 4,
    VC_SELFPLAY_RANDOM_PLIES = 5,
    VC_SELFPLAY_FORMAT = 6
};
typedef int32_t (*vc_write_callback)(void *user, const void *bytes, int32_t length);
VC_API vc_status vc_selfplay_new(const vc_variant *variant, vc_selfplay **selfplay,
                                 vc_error *error);
VC_API void vc_selfplay_free(vc_selfplay *selfplay);
VC_API vc_status vc_selfplay_set(vc_selfplay *selfplay, int32_t key, int64_t value,
                                 vc_error *error);
VC_API vc_status vc_selfplay_set_network(vc_selfplay *selfplay, const vc_network *network,
                                         vc_error *error);
VC_API vc_status vc_selfplay_resume(vc_selfplay *selfplay, const void *bytes, size_t length,
                                    size_t *kept, vc_error *error);
VC_API int32_t vc_selfplay_step(vc_selfplay *selfplay, vc_write_callback callback, void *user,
                                vc_error *error);
VC_API int64_t vc_selfplay_positions(const vc_selfplay *selfplay);
enum vc_trainer_option {
    VC_TRAINER_UNITS = 1,
    VC_TRAINER_EPOCHS = 2,
    VC_TRAINER_SEED = 3,
    VC_TRAINER_THREADS = 4,
    VC_TRAINER_FORM = 5,
    VC_TRAINER_KING_BUCKETS = 6,
    VC_TRAINER_STEP_POSITIONS = 7
};
enum vc_network_form {
    VC_FORM_AUTOMATIC = 0,
    VC_FORM_CORRECTING = 1,
    VC_FORM_STANDALONE = 2
};
typedef struct vc_trainer_report {
    uint32_t size;
    int32_t units;
    int32_t epoch;
    int32_t epochs;
    int64_t positions;
    int64_t held_out;
    double training_loss;
    double validation_loss;
    double best_loss;
    double baseline_loss;
} vc_trainer_report;
VC_API vc_status vc_trainer_new(const vc_variant *variant, vc_trainer **trainer, vc_error *error);
VC_API void vc_trainer_free(vc_trainer *trainer);
VC_API vc_status vc_trainer_set(vc_trainer *trainer, int32_t key, int64_t value, vc_error *error);
VC_API vc_status vc_trainer_set_network(vc_trainer *trainer, const vc_network *network,
                                        vc_error *error);
VC_API vc_status vc_trainer_add_shard(vc_trainer *trainer, const void *bytes, size_t length,
                                      vc_error *error);
VC_API int32_t vc_trainer_step(vc_trainer *trainer, vc_error *error);
VC_API vc_status vc_trainer_standing(const vc_trainer *trainer, vc_trainer_report *report);
VC_API vc_status vc_trainer_network(const vc_trainer *trainer, vc_network **network,
                                    vc_error *error);
typedef int32_t (*vc_read_at_callback)(void *user, int64_t offset, void *buffer, int32_t length);
VC_API vc_status vc_trainer_stream_shard(vc_trainer *trainer, vc_read_at_callback callback,
                                         void *user, int64_t length, vc_error *error);
VC_API int64_t vc_shard_read(const vc_allocator *allocator, const void *bytes, size_t length,
                             void *rows, size_t capacity, vc_error *error);
typedef struct vc_batch vc_batch;
enum vc_batch_option {
    VC_BATCH_THREADS = 1,
    VC_BATCH_MAX_PLIES = 2,
    VC_BATCH_MASK = 3,
    VC_BATCH_GAMES = 4,
    VC_BATCH_PLANES = 5,
    VC_BATCH_ACTIONS = 6,
    VC_BATCH_ENCODING = 7
};
enum vc_array {
    VC_ARRAY_OBSERVATIONS = 1,
    VC_ARRAY_LEGAL_MASK = 2,
    VC_ARRAY_LEGAL_COUNTS = 3,
    VC_ARRAY_TURNS = 4,
    VC_ARRAY_REWARDS = 5,
    VC_ARRAY_DONE = 6,
    VC_ARRAY_TRUNCATED = 7
};
#define VC_NO_ACTION (-1)
VC_API vc_status vc_batch_new(const vc_variant *variant, int32_t games, uint64_t seed,
                              vc_batch **batch, vc_error *error);
VC_API void vc_batch_free(vc_batch *batch);
VC_API vc_status vc_batch_set(vc_batch *batch, int32_t key, int64_t value, vc_error *error);
VC_API int32_t vc_batch_get(const vc_batch *batch, int32_t key);
VC_API const void *vc_batch_array(const vc_batch *batch, int32_t array);
VC_API int32_t vc_batch_plane_name(const vc_batch *batch, int32_t plane, char *text,
                                   int32_t capacity);
VC_API vc_status vc_batch_step(vc_batch *batch, const int32_t *actions, int32_t count,
                               vc_error *error);
VC_API vc_status vc_batch_reset(vc_batch *batch, uint64_t seed, vc_error *error);
VC_API int32_t vc_batch_random_actions(vc_batch *batch, int32_t *actions, int32_t capacity);
VC_API int32_t vc_batch_legal_actions(const vc_batch *batch, int32_t *actions, int32_t capacity);
VC_API int32_t vc_batch_action(const vc_batch *batch, int32_t index, vc_move move, vc_error *error);
VC_API vc_status vc_batch_move(const vc_batch *batch, int32_t index, int32_t action, vc_move *move,
                               vc_error *error);
VC_API const vc_game *vc_batch_game(const vc_batch *batch, int32_t index);
VC_API vc_status vc_batch_set_game(vc_batch *batch, int32_t index, const vc_game *game,
                                   vc_error *error);
#ifdef __cplusplus
}
#endif
#endif
