/**
 * @file variantchess.h
 * The whole public API of libvariantchess.
 *
 * @mainpage libvariantchess
 * A referee and an opponent for chess and its variants. Start with vc_variant_new(),
 * vc_game_new() and vc_game_play_text().
 *
 * @par Failures
 * A negative return value is a ::vc_status, and a failed call changes nothing. Calls whose status
 * may not say enough end with a ::vc_error, which may be null. Calls that return a pointer return
 * null instead of a status.
 *
 * @par Ownership
 * A handle delivered through an out-parameter is the caller's, to be freed in any order with the
 * others. Freeing null does nothing. A returned pointer is borrowed from the handle that gave it.
 *
 * @par Buffers
 * Lists, bytes and text go to the caller's buffer, as much as fits, and the call returns the whole
 * length; pass null and 0 to ask for it. Text is UTF-8 and always ends with a zero byte, which the
 * length leaves out: it is whole when the length is less than the capacity.
 *
 * @par Later releases
 * Any enum may gain values, so expect statuses, reasons and kinds that are not listed here. A
 * struct that begins with `size` may grow; the others never change. Before any call, set `size`
 * and zero the rest: `vc_outcome outcome = {.size = sizeof outcome};`. The library touches only
 * that many bytes, and reads a missing field as 0.
 *
 * @par Callbacks
 * A callback must return, with no longjmp or exception, and may not free the handle that called it.
 * What it is passed is valid until it returns.
 *
 * @par Threads
 * There is no global state. The immutable handles (variants, networks, books and rulebooks) may be
 * shared between threads; any other is used by one thread at a time, even through a const pointer,
 * except where a call says otherwise.
 */
#ifndef VARIANTCHESS_H
#define VARIANTCHESS_H

#include <stddef.h>
#include <stdint.h>

/** Marks an exported function. */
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

/** @defgroup basics Basics
 * Statuses, errors, memory, and the values that every other part uses.
 * @{ */

/** ::VC_OK, or a negative value of ::vc_status_code. */
typedef int32_t vc_status;

/** What went wrong. */
enum vc_status_code {
    VC_OK = 0,                     /**< Success. */
    VC_ERROR_NULL = -1,            /**< A handle or a required pointer is null. */
    VC_ERROR_ARGUMENT = -2,        /**< A number, key or struct size is out of range. */
    VC_ERROR_MEMORY = -3,          /**< The allocator failed. */
    VC_ERROR_STATE = -4,           /**< The call makes no sense now, such as undo at the start. */
    VC_ERROR_VARIANT = -5,         /**< No such variant, or one whose rules we cannot play. */
    VC_ERROR_DEFINITION = -6,      /**< Definition text is malformed. */
    VC_ERROR_FEN = -7,             /**< FEN or SFEN text is malformed. */
    VC_ERROR_POSITION = -8,        /**< The position breaks the rules; see ::vc_fault. */
    VC_ERROR_MALFORMED_MOVE = -9,  /**< The text is not a move. */
    VC_ERROR_ILLEGAL_MOVE = -10,   /**< The move is not legal here; see ::vc_refusal. */
    VC_ERROR_AMBIGUOUS_MOVE = -11, /**< More than one legal move fits. */
    VC_ERROR_GAME_OVER = -12,      /**< The game has ended. */
    VC_ERROR_PGN = -13,            /**< A record's text, PGN or other, is malformed. */
    VC_ERROR_DATA = -14,           /**< Stored data is damaged, or from a later release. */
    VC_ERROR_LIMIT = -15,          /**< Input is past a stated limit. */
    VC_ERROR_CALLBACK = -16,       /**< A callback reported a failure. */
    VC_ERROR_SYSTEM = -17,         /**< The system refused something, such as a thread. */
    VC_ERROR_UNSUPPORTED = -18     /**< This build of the library leaves the feature out. */
};

/** A square: `rank * files + file`, both from 0, so a1 is 0. */
typedef int32_t vc_square;

/** No square; in an effect or a drop, the hand. */
#define VC_NO_SQUARE (-1)

/** No seat, and no team. */
#define VC_NO_SEAT (-1)

/** A piece: a seat, from 0, and one of the variant's types, from 1. 0 is an empty square. */
typedef int32_t vc_piece;

/** The piece of a seat and a type. */
#define VC_PIECE(seat, type) (((seat) << 16) | (type))
/** A piece's type. */
#define VC_PIECE_TYPE(piece) ((piece)&0xffff)
/** A piece's seat. */
#define VC_PIECE_SEAT(piece) (((piece) >> 16) & 0xff)
/** Set in a piece that was a pawn and goes to the hand as one: crazyhouse's `Q~`. */
#define VC_PIECE_WAS_PAWN (1 << 24)
/** A square that blocks every seat, of type 0. See ::VC_VARIANT_HAS_WALLS. @since 1.1 */
#define VC_WALL (1 << 25)

/** A move of one variant. It is below 2^53, and equal moves are equal numbers. Store its text. */
typedef uint64_t vc_move;

/** No move. */
#define VC_NO_MOVE ((vc_move)0)

/** The null move of PGN, which passes the turn. It is never among the legal moves. */
#define VC_PASS ((vc_move)0x3fffff)

/** A failure in full. It needs no initialising, and only a failed call writes to it. */
typedef struct vc_error {
    vc_status status;  /**< What the call returned. */
    int32_t detail;    /**< A ::vc_refusal or a ::vc_fault, as the status says; else 0. */
    vc_square from;    /**< Where a refused move starts, or ::VC_NO_SQUARE. */
    vc_square to;      /**< Where a refused move ends, or ::VC_NO_SQUARE. */
    vc_square square;  /**< The square to blame (attacker, blocker...), or ::VC_NO_SQUARE. */
    int32_t column;    /**< The byte of the line at fault, from 1; or 0. */
    int64_t line;      /**< The line at fault, from 1; or 0. */
    char message[480]; /**< The cause and the place, for people. */
} vc_error;

/** The host's memory. It is copied, and serves every handle made from the one that took it. */
typedef struct vc_allocator {
    uint32_t size;     /**< `sizeof(vc_allocator)`. */
    uint32_t reserved; /**< Must be 0. */
    /** Returns memory aligned as malloc's, or null. Any thread that uses a handle may call it. */
    void *(*allocate)(void *user, size_t bytes);
    /** Takes back memory, which is never null. */
    void (*release)(void *user, void *memory);
    void *user; /**< Passed to both. */
} vc_allocator;

/** The games on offer: the built-in ones, and those that the host defines. */
typedef struct vc_catalog vc_catalog;
/** The rules of one game. Immutable. */
typedef struct vc_variant vc_variant;
/** A position being edited, which need not be valid. */
typedef struct vc_setup vc_setup;
/** A start, the moves since, clocks and an outcome. */
typedef struct vc_game vc_game;
/** A computer player, with its settings and its memory of positions. */
typedef struct vc_searcher vc_searcher;
/** A source of games in PGN, KIF, KI2 or CSA. */
typedef struct vc_reader vc_reader;
/** One recorded game: tags and a tree of moves. */
typedef struct vc_record vc_record;
/** A series of games between two players. */
typedef struct vc_match vc_match;
/** A trained evaluation for one game. Immutable. */
typedef struct vc_network vc_network;
/** A source of labelled positions: one shard of self-play. */
typedef struct vc_selfplay vc_selfplay;
/** Labelled positions, and a network that is learning from them. */
typedef struct vc_trainer vc_trainer;

/** The release of the library that is running, such as `1.1.0`. */
VC_API const char *vc_version(void);

/** A status in a few words. Never null. */
VC_API const char *vc_status_message(vc_status status);

/** @} */

/** @defgroup catalog Catalogs
 * Listing the games, defining new ones, and supplying an allocator.
 * @{ */

/** Keys of vc_catalog_set(). They apply to the variants made afterwards. */
enum vc_catalog_option {
    VC_CATALOG_PORTABLE = 1, /**< 1 ignores this CPU's extra instructions. Results are the same. */
    VC_CATALOG_GRID = 2      /**< 1 plays 8×8 games on the general board, if it can play them. */
};

/** Makes a catalog of the built-in games. A null `allocator` means malloc. */
VC_API vc_status vc_catalog_new(const vc_allocator *allocator, vc_catalog **catalog,
                                vc_error *error);

/** Frees a catalog. */
VC_API void vc_catalog_free(vc_catalog *catalog);

/** Sets a ::vc_catalog_option. */
VC_API vc_status vc_catalog_set(vc_catalog *catalog, int32_t key, int64_t value, vc_error *error);

/**
 * Adds the games of a text in the format of Fairy-Stockfish's `variants.ini`. Their names shadow
 * earlier ones. Only text that cannot be split into games fails here; a game with a fault of its
 * own is refused by vc_catalog_variant().
 */
VC_API vc_status vc_catalog_define(vc_catalog *catalog, const char *text, size_t length,
                                   vc_error *error);

/** The number of games. */
VC_API int32_t vc_catalog_count(const vc_catalog *catalog);

/** The name of a game, from 0. Valid until the catalog changes. */
VC_API const char *vc_catalog_name(const vc_catalog *catalog, int32_t index);

/** The line where a game's definition begins, or 0 for a built-in game. */
VC_API int32_t vc_catalog_line(const vc_catalog *catalog, int32_t index);

/**
 * The family of a game, such as `shogi`, as a static text. A defined game has its parent's, and an
 * empty one if it descends from no built-in game. Null for a bad index.
 * @since 1.1
 */
VC_API const char *vc_catalog_family(const vc_catalog *catalog, int32_t index);

/**
 * The other names of a built-in game, separated by commas, as a static text. Empty if it has none
 * or is a defined game. Null for a bad index.
 * @since 1.1
 */
VC_API const char *vc_catalog_aliases(const vc_catalog *catalog, int32_t index);

/** Makes a variant by name. Names ignore case, spaces and hyphens, and have the usual aliases. */
VC_API vc_status vc_catalog_variant(const vc_catalog *catalog, const char *name,
                                    vc_variant **variant, vc_error *error);

/** @} */

/** @defgroup variant Variants
 * All that a host needs to draw a game whose rules it does not know.
 * @{ */

/** Keys of vc_variant_get(). */
enum vc_variant_property {
    VC_VARIANT_FILES = 1,            /**< The board's width. */
    VC_VARIANT_RANKS = 2,            /**< The board's height. */
    VC_VARIANT_SEATS = 3,            /**< Players, who move in order from seat 0. */
    VC_VARIANT_PIECE_TYPES = 4,      /**< Types are numbered from 1 to this. */
    VC_VARIANT_REGIONS = 5,          /**< Named regions. */
    VC_VARIANT_STARTS = 6,           /**< Numbered starts; 1 unless the game is shuffled. */
    VC_VARIANT_DEFAULT_START = 7,    /**< The number of the orthodox array. */
    VC_VARIANT_HAS_HANDS = 8,        /**< 1 if pieces are dropped from a hand. */
    VC_VARIANT_CHECKS_TO_WIN = 9,    /**< The checks that win the game, or 0. */
    VC_VARIANT_HAS_ALLIES = 10,      /**< 1 if pieces emulate their living allies, as in Anarch. */
    VC_VARIANT_HAS_SFEN = 11,        /**< 1 if positions and moves have SFEN and USI forms. */
    VC_VARIANT_HAS_DECLARATION = 12, /**< 1 if a player may win by ::VC_REASON_DECLARATION. */
    VC_VARIANT_STYLE = 13,           /**< A ::vc_style. */
    VC_VARIANT_HAS_WALLS = 14,       /**< 1 if a square may hold ::VC_WALL. @since 1.1 */
    VC_VARIANT_PLACES_WALLS = 15,    /**< 1 if a move may go on to place one. @since 1.1 */
    VC_VARIANT_HAS_PASSES = 16,      /**< 1 if a legal move may move no piece. @since 1.1 */
    VC_VARIANT_HAS_GATING = 17,      /**< 1 if a move may bring in a piece behind it. @since 1.1 */
    VC_VARIANT_HAS_FREE_DROPS = 18   /**< 1 if the hands never run out. @since 1.1 */
};

/** The tradition that a game is drawn in. Draw an unknown one as chess. */
enum vc_style {
    VC_STYLE_CHESS = 0,   /**< Figures on a chequered board. */
    VC_STYLE_SHOGI = 1,   /**< Wedges that point at the opponent. */
    VC_STYLE_XIANGQI = 2, /**< Discs on the crossings of lines. */
    VC_STYLE_COUNTERS = 3 /**< Plain counters, as in checkers. */
};

/** The way that a seat's pawns go. */
enum vc_direction {
    VC_DIRECTION_UP = 0,    /**< Toward higher ranks. */
    VC_DIRECTION_RIGHT = 1, /**< Toward later files. */
    VC_DIRECTION_DOWN = 2,  /**< Toward rank 1. */
    VC_DIRECTION_LEFT = 3   /**< Toward the a-file. */
};

/** Makes a built-in variant by name, as vc_catalog_variant() does, with malloc. */
VC_API vc_status vc_variant_new(const char *name, vc_variant **variant, vc_error *error);

/** Frees a variant. The handles made from it go on working. */
VC_API void vc_variant_free(vc_variant *variant);

/** The name that programs use: `kingofthehill`. */
VC_API const char *vc_variant_name(const vc_variant *variant);

/** The name that people and PGN use: `King of the Hill`. */
VC_API const char *vc_variant_title(const vc_variant *variant);

/** What the game calls a ::VC_WALL: `hole`, `wall`, `arrow` or `duck`. @since 1.1 */
VC_API const char *vc_variant_wall_name(const vc_variant *variant);

/** A ::vc_variant_property. */
VC_API int32_t vc_variant_get(const vc_variant *variant, int32_t key);

/** Writes a definition that needs no parent and gives this game again. */
VC_API int32_t vc_variant_definition(const vc_variant *variant, char *text, int32_t capacity);

/** A seat's name: `White`, `South`, `Sente`, `Red`. */
VC_API const char *vc_variant_seat_name(const vc_variant *variant, int32_t seat);

/** A seat's team, 0 or 1. A win for team 0 is `1-0`. */
VC_API int32_t vc_variant_seat_team(const vc_variant *variant, int32_t seat);

/** A seat's ::vc_direction. */
VC_API int32_t vc_variant_seat_direction(const vc_variant *variant, int32_t seat);

/** A type's symbol, as FEN has it for White: `N`, `+P`. */
VC_API const char *vc_variant_piece_symbol(const vc_variant *variant, int32_t type);

/** A type's name, in lower case: `knight`, `promoted pawn`. */
VC_API const char *vc_variant_piece_name(const vc_variant *variant, int32_t type);

/** A type's movement, in Betza notation: `BN`. */
VC_API const char *vc_variant_piece_movement(const vc_variant *variant, int32_t type);

/** A region's name, from 0: `hill`, `flag`, `palace`, `river`, `promotion` and others. */
VC_API const char *vc_variant_region_name(const vc_variant *variant, int32_t region);

/** Lists a region's squares for one seat. A seat's `river` is the bank on its own side. */
VC_API int32_t vc_variant_region_squares(const vc_variant *variant, int32_t region, int32_t seat,
                                         vc_square *squares, int32_t capacity);

/** Writes a square's name: `e4`, `ab30`. */
VC_API int32_t vc_variant_square_name(const vc_variant *variant, vc_square square, char *text,
                                      int32_t capacity);

/** Reads a square's name. */
VC_API vc_status vc_variant_parse_square(const vc_variant *variant, const char *text,
                                         vc_square *square, vc_error *error);

/** The `description` in a variant's definition; empty if it has none. @since 1.1 */
VC_API const char *vc_variant_description(const vc_variant *variant);

/** The name of the game that a variant inherits from; empty if there is none. @since 1.1 */
VC_API const char *vc_variant_parent(const vc_variant *variant);

/**
 * Lists what is probably wrong with a variant's definition, though it can be played: pawns that
 * promote short of the last rank or lack their double step, a piece that cannot move, a win on the
 * first move. Each has a `message`, and the `line` of the key or the game at fault.
 * @since 1.1
 */
VC_API int32_t vc_variant_warnings(const vc_variant *variant, vc_error *warnings, int32_t capacity);

/** Keys of vc_variant_piece_squares(). @since 1.1 */
enum vc_piece_squares {
    VC_SQUARES_MOBILITY = 1,     /**< Where it may move to. */
    VC_SQUARES_DROP = 2,         /**< Where it may be dropped, on an empty board. */
    VC_SQUARES_PROMOTION = 3,    /**< Where it may promote. */
    VC_SQUARES_MUST_PROMOTE = 4, /**< Where it may not stay as it is. */
    VC_SQUARES_DOUBLE_STEP = 5,  /**< Where it has a longer first step. */
    VC_SQUARES_TRIPLE_STEP = 6,  /**< Where it may advance three squares. */
    VC_SQUARES_EN_PASSANT = 7    /**< Where it may land to capture en passant. */
};

/** Lists the squares that a ::vc_piece_squares key names for one seat's piece. @since 1.1 */
VC_API int32_t vc_variant_piece_squares(const vc_variant *variant, vc_piece piece, int32_t key,
                                        vc_square *squares, int32_t capacity);

/** @} */

/** @defgroup move Moves
 * What a move is, apart from any position.
 * @{ */

/** Kinds of move. Every legal move is standard, except in Anarch. */
enum vc_move_kind {
    VC_KIND_STANDARD = 0,      /**< An orthodox move. */
    VC_KIND_EMULATION = 1,     /**< A move in a living ally's pattern. */
    VC_KIND_JUMP = 2,          /**< A slide over an own piece, which is destroyed. */
    VC_KIND_DIAGONAL_STEP = 3, /**< A pawn's diagonal step onto an empty square. */
    VC_KIND_TRAMPLE = 4,       /**< A pawn's step onto an own piece, which is destroyed. */
    VC_KIND_EVENT = 5 /**< No move, but a host's change to `to`, or to a hand. @since 1.1 */
};

/** Ways to write a move. */
enum vc_notation {
    VC_NOTATION_UCI = 0,      /**< Coordinates: `e7e8q`, `P@b2`. */
    VC_NOTATION_SAN = 1,      /**< Standard algebraic, which needs the position. */
    VC_NOTATION_UCI_960 = 2,  /**< Coordinates, with castling always as king takes rook. */
    VC_NOTATION_USI = 3,      /**< Shogi's `7g7f`, `P*5e`. */
    VC_NOTATION_WESTERN = 4,  /**< Shogi: `P-7f`, `Bx2b+`, `S*5e`. @since 1.1 */
    VC_NOTATION_JAPANESE = 5, /**< Shogi: `▲７六歩`, `△同銀左`. @since 1.1 */
    VC_NOTATION_ICCS = 6,     /**< Xiangqi, with ranks from 0: `H2-E2`. @since 1.1 */
    VC_NOTATION_WXF = 7,      /**< Xiangqi: `C2=5`, `R++1`. @since 1.1 */
    VC_NOTATION_CHINESE = 8,  /**< Xiangqi, in simplified characters: `马二进三`. @since 1.1 */
    VC_NOTATION_TRADITIONAL = 9, /**< The same in traditional ones: `馬二進三`. @since 1.1 */
    VC_NOTATION_FAIRY = 10,      /**< Fairy-Stockfish's shogi and xiangqi: `Bxh8=H`. @since 1.1 */
    VC_NOTATION_XBOARD = 11, /**< XBoard's SAN: `+` promotes; ten ranks count from 0. @since 1.1 */
    VC_NOTATION_LAN = 12     /**< Long algebraic: `Ng1-f3`, `e5xd6+`. @since 1.1 */
};

/** The parts of a move. */
typedef struct vc_move_parts {
    uint32_t size;     /**< `sizeof(vc_move_parts)`. */
    vc_square from;    /**< ::VC_NO_SQUARE in a drop or a pass. */
    vc_square to;      /**< Where the piece lands; in castling, the king. */
    vc_square rook;    /**< Where the castling rook starts, or ::VC_NO_SQUARE. */
    int32_t promotion; /**< The type that the piece becomes, or 0. */
    int32_t drop;      /**< The type dropped, or 0. */
    int32_t kind;      /**< A ::vc_move_kind. */
    int32_t emulated;  /**< The type emulated, or 0. */
    vc_square wall;    /**< Where the move goes on to put a wall, or ::VC_NO_SQUARE. @since 1.1 */
    vc_square gate;    /**< Where a piece enters behind it, or ::VC_NO_SQUARE. @since 1.1 */
    int32_t gated;     /**< The type that enters there, or 0. @since 1.1 */
} vc_move_parts;

/** Takes a move apart. */
VC_API vc_status vc_move_split(const vc_variant *variant, vc_move move, vc_move_parts *parts);

/** Lists the squares that the piece stands on in turn: more than two in a chain of jumps. */
VC_API int32_t vc_move_path(const vc_variant *variant, vc_move move, vc_square *squares,
                            int32_t capacity);

/** Writes a move for UCI or USI. The other notations need vc_game_move_text(). */
VC_API int32_t vc_move_text(const vc_variant *variant, vc_move move, int32_t notation, char *text,
                            int32_t capacity);

/** The name of a ::vc_move_kind: `diagonal-step`. */
VC_API const char *vc_move_kind_name(int32_t kind);

/** The name of a ::vc_notation, such as `wxf`; null past the last. @since 1.1 */
VC_API const char *vc_notation_name(int32_t notation);

/** @} */

/** @defgroup setup Setups
 * Composing a position one change at a time, as a board editor does.
 * @{ */

/** Why a setup is not a position: the `detail` of ::VC_ERROR_POSITION. */
enum vc_fault {
    VC_FAULT_MISSING_KING = 1,     /**< A seat has no king. */
    VC_FAULT_EXTRA_KING = 2,       /**< A seat has more than one. */
    VC_FAULT_MISPLACED_PIECE = 3,  /**< A piece is where its type cannot stand. */
    VC_FAULT_WAITING_IN_CHECK = 4, /**< The seat that has just moved is in check. */
    VC_FAULT_HAND = 5,             /**< A hand holds what it cannot. */
    VC_FAULT_TWO_WINNERS = 6       /**< Both sides have already won. */
};

/** Keys of vc_setup_set() and vc_setup_get(). */
enum vc_setup_field {
    VC_SETUP_TURN = 1,         /**< The seat to move. */
    VC_SETUP_QUIET_PLIES = 2,  /**< The fifty-move count. */
    VC_SETUP_MOVE_NUMBER = 3,  /**< From 1. */
    VC_SETUP_WHITE_CHECKS = 4, /**< The checks that seat 0 still needs. */
    VC_SETUP_BLACK_CHECKS = 5  /**< The checks that seat 1 still needs. */
};

/** Rights that belong to a square. One that cannot be used is left out of the game. */
enum vc_right {
    VC_RIGHT_CASTLING = 1,  /**< The rook here may castle. */
    VC_RIGHT_EN_PASSANT = 2 /**< A pawn has just crossed this square. */
};

/** Makes an empty board with seat 0 to move. */
VC_API vc_status vc_setup_new(const vc_variant *variant, vc_setup **setup, vc_error *error);

/** Frees a setup. */
VC_API void vc_setup_free(vc_setup *setup);

/** Replaces everything with a FEN or SFEN, which must be well formed but need not be valid. */
VC_API vc_status vc_setup_read_fen(vc_setup *setup, const char *fen, vc_error *error);

/** Writes the FEN. */
VC_API int32_t vc_setup_fen(const vc_setup *setup, char *text, int32_t capacity);

/** The piece on a square. */
VC_API vc_piece vc_setup_piece(const vc_setup *setup, vc_square square);

/** Puts a piece or ::VC_WALL on a square; 0 clears it. */
VC_API vc_status vc_setup_set_piece(vc_setup *setup, vc_square square, vc_piece piece,
                                    vc_error *error);

/** How many of a piece its seat holds in hand. */
VC_API int32_t vc_setup_hand(const vc_setup *setup, vc_piece piece);

/** Sets how many of a piece its seat holds in hand. */
VC_API vc_status vc_setup_set_hand(vc_setup *setup, vc_piece piece, int32_t count, vc_error *error);

/** A square's ::vc_right flags. */
VC_API int32_t vc_setup_rights(const vc_setup *setup, vc_square square);

/** Sets a square's ::vc_right flags. */
VC_API vc_status vc_setup_set_rights(vc_setup *setup, vc_square square, int32_t rights,
                                     vc_error *error);

/** A ::vc_setup_field. */
VC_API int32_t vc_setup_get(const vc_setup *setup, int32_t key);

/** Sets a ::vc_setup_field. */
VC_API vc_status vc_setup_set(vc_setup *setup, int32_t key, int64_t value, vc_error *error);

/** Lists what keeps the setup from being a position, each with its ::vc_fault and square. */
VC_API int32_t vc_setup_faults(const vc_setup *setup, vc_error *faults, int32_t capacity);

/** Ways to turn a position over, which vc_setup_flip() applies in this order. @since 1.1 */
enum vc_flip {
    VC_FLIP_DIAGONAL = 1,   /**< Files become ranks, on a square board. */
    VC_FLIP_VERTICAL = 2,   /**< The first rank becomes the last. */
    VC_FLIP_HORIZONTAL = 4, /**< The first file becomes the last. */
    VC_FLIP_SIDES = 8       /**< Two seats exchange pieces, hands, checks and the turn. */
};

/** Applies a sum of ::vc_flip values. Rights go with their squares. @since 1.1 */
VC_API vc_status vc_setup_flip(vc_setup *setup, int32_t flips, vc_error *error);

/** @} */

/** @defgroup game Games
 * Refereeing: positions, legal moves, play and undo.
 * @{ */

/** Why a move is illegal: the `detail` of ::VC_ERROR_ILLEGAL_MOVE. */
enum vc_refusal {
    VC_REFUSAL_OTHER = 0,         /**< None of those below; the message says more. */
    VC_REFUSAL_NO_PIECE = 1,      /**< There is no such piece, on the board or in hand. */
    VC_REFUSAL_NOT_YOURS = 2,     /**< The piece is another seat's. */
    VC_REFUSAL_PATTERN = 3,       /**< The piece does not move that way. */
    VC_REFUSAL_BLOCKED = 4,       /**< The piece on `square` is in the way. */
    VC_REFUSAL_REGION = 5,        /**< The piece may not stand there. */
    VC_REFUSAL_KING_ATTACKED = 6, /**< The king would be attacked, from `square`. */
    VC_REFUSAL_ADDS_ATTACKER = 7, /**< Anarch: a new attacker of the king, on `square`. */
    VC_REFUSAL_GIVES_CHECK = 8,   /**< Such a move may not give check, as it would from `square`. */
    VC_REFUSAL_NO_ALLY = 9,       /**< Anarch: no living ally moves that way. */
    VC_REFUSAL_CASTLING_RIGHT = 10,   /**< The king or the rook has moved. */
    VC_REFUSAL_PROMOTION = 11,        /**< The promotion is missing or not allowed. */
    VC_REFUSAL_MUST_CAPTURE = 12,     /**< The piece on `square` has a compulsory capture. */
    VC_REFUSAL_MUST_DROP = 13,        /**< The hand must be emptied first. */
    VC_REFUSAL_DOUBLED = 14,          /**< A like piece is on the file, at `square`. */
    VC_REFUSAL_DROP_MATE = 15,        /**< A dropped pawn may not mate. */
    VC_REFUSAL_SELF_DESTRUCTION = 16, /**< It destroys the royal piece on `square`. @since 1.1 */
    VC_REFUSAL_IMMUNE = 17,           /**< The piece on `square` cannot be taken so. @since 1.1 */
    VC_REFUSAL_WALL = 18,  /**< The wall is missing, or cannot go on `square`. @since 1.1 */
    VC_REFUSAL_GATE = 19,  /**< No piece can enter on `square`. @since 1.1 */
    VC_REFUSAL_PASS = 20,  /**< The seat may not pass. @since 1.1 */
    VC_REFUSAL_FROZEN = 21 /**< The piece on `square` holds it still. @since 1.1 */
};

/** Keys of vc_game_set() and vc_game_get(). Both start at 0. */
enum vc_game_option {
    VC_GAME_STRICT = 1,    /**< 1 refuses moves after a draw by rule, as a referee would. */
    VC_GAME_FIDE_DRAWS = 2 /**< 1: 50 moves and threefold are claims; 75 and fivefold end it. */
};

/** Kinds of ::vc_effect. */
enum vc_effect_kind {
    VC_EFFECT_MOVE = 1,    /**< `piece` goes from `from` to `to`. */
    VC_EFFECT_REMOVE = 2,  /**< `piece` leaves `from`; it enters a hand as `becomes`, unless 0. */
    VC_EFFECT_ADD = 3,     /**< `piece` leaves its seat's hand for `to`. */
    VC_EFFECT_CHANGE = 4,  /**< `piece` goes from `from` to `to` and turns into `becomes`. */
    VC_EFFECT_DESTROY = 5, /**< `piece` goes from `from` to `to`, and is destroyed. @since 1.1 */
    VC_EFFECT_CREATE = 6   /**< `piece` appears on `to`, from no hand. @since 1.1 */
};

/** What a move does to one piece. Lift every `from`, then fill every `to` with `becomes`. */
typedef struct vc_effect {
    int32_t kind;     /**< A ::vc_effect_kind. */
    vc_piece piece;   /**< The piece before. */
    vc_piece becomes; /**< The piece after. */
    vc_square from;   /**< Its square before, or ::VC_NO_SQUARE. */
    vc_square to;     /**< Its square after, or ::VC_NO_SQUARE. */
} vc_effect;

/** Starts a game. In a shuffled variant, `seed` draws the start uniformly. */
VC_API vc_status vc_game_new(const vc_variant *variant, uint64_t seed, vc_game **game,
                             vc_error *error);

/** Starts a game from a numbered start. */
VC_API vc_status vc_game_from_start(const vc_variant *variant, int32_t number, vc_game **game,
                                    vc_error *error);

/** Starts a game from a FEN, an SFEN or a line of EPD. */
VC_API vc_status vc_game_from_fen(const vc_variant *variant, const char *fen, vc_game **game,
                                  vc_error *error);

/** Starts a game from a setup, or reports its first fault. */
VC_API vc_status vc_game_from_setup(const vc_setup *setup, vc_game **game, vc_error *error);

/** Copies a game, with its history, settings and clocks. */
VC_API vc_status vc_game_copy(const vc_game *game, vc_game **copy, vc_error *error);

/** Frees a game. */
VC_API void vc_game_free(vc_game *game);

/** The game's variant. */
VC_API const vc_variant *vc_game_variant(const vc_game *game);

/** Sets a ::vc_game_option. */
VC_API vc_status vc_game_set(vc_game *game, int32_t key, int64_t value, vc_error *error);

/** A ::vc_game_option. */
VC_API int32_t vc_game_get(const vc_game *game, int32_t key);

/** The number of the start; ::VC_ERROR_STATE if the game began from any other position. */
VC_API int32_t vc_game_start_number(const vc_game *game);

/** Writes the FEN that the game began from. */
VC_API int32_t vc_game_start_fen(const vc_game *game, char *text, int32_t capacity);

/** Writes the FEN of the position. */
VC_API int32_t vc_game_fen(const vc_game *game, char *text, int32_t capacity);

/** Writes the SFEN of the position, in a variant with ::VC_VARIANT_HAS_SFEN. */
VC_API int32_t vc_game_sfen(const vc_game *game, char *text, int32_t capacity);

/** A hash of what the repetition rule compares, the same on every platform and release. */
VC_API vc_status vc_game_key(const vc_game *game, uint64_t *key);

/** The seat to move. */
VC_API int32_t vc_game_turn(const vc_game *game);

/** The move number, as in FEN. */
VC_API int32_t vc_game_move_number(const vc_game *game);

/** The piece on a square. */
VC_API vc_piece vc_game_piece(const vc_game *game, vc_square square);

/** Lists the piece on every square. */
VC_API int32_t vc_game_board(const vc_game *game, vc_piece *pieces, int32_t capacity);

/** How many of a piece its seat holds in hand. */
VC_API int32_t vc_game_hand(const vc_game *game, vc_piece piece);

/** Lists the squares of the kings, and other royal pieces, that are in check. */
VC_API int32_t vc_game_checked_kings(const vc_game *game, vc_square *squares, int32_t capacity);

/** The checks that a seat still needs to win; 0 where checks are not counted. */
VC_API int32_t vc_game_checks_remaining(const vc_game *game, int32_t seat);

/** Lists the types that a seat's pieces may emulate now. Empty outside Anarch. */
VC_API int32_t vc_game_living_allies(const vc_game *game, int32_t seat, int32_t *types,
                                     int32_t capacity);

/** Lists the squares of a seat's pieces, or with ::VC_NO_SEAT anyone's, that attack a square. */
VC_API int32_t vc_game_attackers(const vc_game *game, vc_square square, int32_t seat,
                                 vc_square *squares, int32_t capacity);

/** Lists the legal moves. Entries of `moves` past the count may be overwritten too. */
VC_API int32_t vc_game_legal_moves(const vc_game *game, vc_move *moves, int32_t capacity);

/** Lists the legal moves from a square, or with ::VC_NO_SQUARE the drops and passes. */
VC_API int32_t vc_game_legal_moves_from(const vc_game *game, vc_square from, vc_move *moves,
                                        int32_t capacity);

/**
 * Finds the legal move between two squares, or says why there is none.
 * @param game The game.
 * @param from ::VC_NO_SQUARE for a drop.
 * @param to For castling, the king's landing square or the rook's square.
 * @param type The type promoted to or dropped, or 0.
 * @param move Receives the move.
 * @param error Receives the ::vc_refusal, its squares, and a player's words for it.
 */
VC_API vc_status vc_game_find_move(const vc_game *game, vc_square from, vc_square to, int32_t type,
                                   vc_move *move, vc_error *error);

/** Reads a legal move in any notation, or says why it is malformed, illegal or ambiguous. */
VC_API vc_status vc_game_parse_move(const vc_game *game, const char *text, vc_move *move,
                                    vc_error *error);

/** Writes a legal move in a ::vc_notation. */
VC_API int32_t vc_game_move_text(const vc_game *game, vc_move move, int32_t notation, char *text,
                                 int32_t capacity);

/** Lists what a legal move would do, for animation. */
VC_API int32_t vc_game_move_effects(const vc_game *game, vc_move move, vc_effect *effects,
                                    int32_t capacity);

/** Plays a move if it is legal. For ::VC_PASS, call vc_game_pass(). */
VC_API vc_status vc_game_play(vc_game *game, vc_move move, vc_error *error);

/** vc_game_parse_move(), then vc_game_play(). */
VC_API vc_status vc_game_play_text(vc_game *game, const char *text, vc_error *error);

/** Passes the turn, for analysis, and adds ::VC_PASS to the history. Refused in check. */
VC_API vc_status vc_game_pass(vc_game *game, vc_error *error);

/** Takes back the last move, the time spent on it and since, and any declared ending. */
VC_API vc_status vc_game_undo(vc_game *game, vc_error *error);

/** Lists the moves played, so its length is the number of plies. */
VC_API int32_t vc_game_history(const vc_game *game, vc_move *moves, int32_t capacity);

/** Counts the paths of legal moves of a length from 0 to 64. */
VC_API vc_status vc_game_perft(const vc_game *game, int32_t depth, uint64_t *count,
                               vc_error *error);

/** Writes the whole game, with its variant's definition, as bytes for vc_game_restore(). */
VC_API int32_t vc_game_save(const vc_game *game, void *bytes, int32_t capacity);

/** Restores a saved game. `catalog` lends its allocator and options, and may be null. */
VC_API vc_status vc_game_restore(const vc_catalog *catalog, const void *bytes, size_t length,
                                 vc_game **game, vc_error *error);

/**
 * Restores a saved game of a variant that you have, and shares it instead of building another.
 * A game of any other variant is ::VC_ERROR_VARIANT.
 * @since 1.1
 */
VC_API vc_status vc_game_restore_as(const vc_variant *variant, const void *bytes, size_t length,
                                    vc_game **game, vc_error *error);

/**
 * As vc_game_parse_move(), for text that is known to be in a ::vc_notation. That matters for
 * ::VC_NOTATION_ICCS and ::VC_NOTATION_XBOARD, whose moves may mean others in SAN.
 * @since 1.1
 */
VC_API vc_status vc_game_parse_move_as(const vc_game *game, const char *text, int32_t notation,
                                       vc_move *move, vc_error *error);

/** Ways for vc_game_fen_as() to differ from vc_game_fen(). @since 1.1 */
enum vc_fen_flag {
    VC_FEN_SHREDDER = 1, /**< Names each right to castle by its rook's file: `HAha`. */
    VC_FEN_EPD = 2       /**< Leaves out the two counters, as EPD does. */
};

/** Writes the FEN of the position, with a sum of ::vc_fen_flag values. @since 1.1 */
VC_API int32_t vc_game_fen_as(const vc_game *game, int32_t flags, char *text, int32_t capacity);

/** The fifty-move count: plies since a capture or a pawn's move. @since 1.1 */
VC_API int32_t vc_game_quiet_plies(const vc_game *game);

/** How often the position has stood in the game, this time included. @since 1.1 */
VC_API int32_t vc_game_occurrences(const vc_game *game);

/** Lists the squares that have a ::vc_right, as the position's FEN gives them. @since 1.1 */
VC_API int32_t vc_game_squares_with_right(const vc_game *game, int32_t right, vc_square *squares,
                                          int32_t capacity);

/** The ways to castle. @since 1.1 */
enum vc_wing {
    VC_WING_KINGSIDE = 1, /**< Toward the later files; among four seats, to the seat's left. */
    VC_WING_QUEENSIDE = 2 /**< The other way. */
};

/** The sum of the ::vc_wing values on which a seat still has the right to castle. @since 1.1 */
VC_API int32_t vc_game_castling_wings(const vc_game *game, int32_t seat);

/**
 * The square that a pawn's double step has just crossed, whether or not it can be taken en passant;
 * ::VC_ERROR_STATE if there is none.
 * @since 1.1
 */
VC_API vc_square vc_game_crossed_square(const vc_game *game);

/** 1 if a seat's team has the material to win, so that it would win on time; else 0. @since 1.1 */
VC_API int32_t vc_game_can_win(const vc_game *game, int32_t seat);

/** The last move played; ::VC_NO_MOVE at the start, or for a null game. @since 1.1 */
VC_API vc_move vc_game_last_move(const vc_game *game);

/**
 * Makes a game that starts where this one stood after `first` plies, and has its moves from there
 * until `last`. It has the same options, but no clocks and no declared ending.
 * @since 1.1
 */
VC_API vc_status vc_game_slice(const vc_game *game, int32_t first, int32_t last, vc_game **slice,
                               vc_error *error);

/** @} */

/** @defgroup epd EPD
 * The operations that follow a position in a line of EPD: `bm Nf3 e4; id "one";`. The position is
 * for vc_game_from_fen(), and each word of a list of moves for vc_game_parse_move().
 *
 * These calls check the form of all the operations. A line that is malformed, or has an opcode
 * twice, is ::VC_ERROR_FEN; one with over 256 operations is ::VC_ERROR_LIMIT.
 * @{ */

/** Writes the opcode of an operation, from 0; ::VC_ERROR_STATE past the last. @since 1.1 */
VC_API int32_t vc_epd_opcode(const char *epd, int32_t index, char *text, int32_t capacity,
                             vc_error *error);

/**
 * Writes an operation's operands; ::VC_ERROR_STATE if the line has no such opcode.
 * @param epd The line.
 * @param opcode The opcode, such as `bm`.
 * @param is_string Receives 1 if they are one string, which then loses its quotes and escapes, and
 *     otherwise 0. It may be null.
 * @param text Receives the operands.
 * @param capacity Its size.
 * @param error Says what went wrong.
 * @since 1.1
 */
VC_API int32_t vc_epd_operands(const char *epd, const char *opcode, int32_t *is_string, char *text,
                               int32_t capacity, vc_error *error);

/**
 * Writes a line with one more operation.
 * @param epd The line so far, at first from vc_game_fen_as() with ::VC_FEN_EPD.
 * @param opcode One that it lacks: a letter, and then letters, digits, `_` or `-`.
 * @param operands Their text, which may be empty.
 * @param is_string 1 makes them one string, with quotes and escapes; 0 leaves them as they are.
 * @param text Receives the line. It may be `epd` itself.
 * @param capacity Its size.
 * @param error Says what went wrong.
 * @since 1.1
 */
VC_API int32_t vc_epd_add(const char *epd, const char *opcode, const char *operands,
                          int32_t is_string, char *text, int32_t capacity, vc_error *error);

/** @} */

/** @defgroup outcome Outcomes and clocks
 * How games end. The library reads no clock for a game: the host says how much time has passed.
 * @{ */

/** A game's result. */
enum vc_result {
    VC_RESULT_NONE = 0,       /**< `*` */
    VC_RESULT_WHITE_WINS = 1, /**< `1-0`: team 0 has won. */
    VC_RESULT_BLACK_WINS = 2, /**< `0-1`: team 1 has won. */
    VC_RESULT_DRAW = 3        /**< `1/2-1/2` */
};

/** Why a game ended. */
enum vc_reason {
    VC_REASON_NONE = 0,                   /**< It goes on. */
    VC_REASON_KING_CAPTURED = 1,          /**< A king was captured. */
    VC_REASON_KING_OF_THE_HILL = 2,       /**< A king reached the hill. */
    VC_REASON_THREE_CHECKS = 3,           /**< The last check needed was given. */
    VC_REASON_LINE = 4,                   /**< A line was filled. */
    VC_REASON_FLAG = 5,                   /**< Pieces reached their goal squares. */
    VC_REASON_EXTINCTION = 6,             /**< A side ran out of the pieces that matter. */
    VC_REASON_CHECKMATE = 7,              /**< In check, with no legal move. */
    VC_REASON_ZUGZWANG_MATE = 8,          /**< Every move would expose the king. */
    VC_REASON_NO_MOVES = 9,               /**< No legal move, where that is not a draw. */
    VC_REASON_STALEMATE = 10,             /**< No legal move, and a draw. */
    VC_REASON_INSUFFICIENT_MATERIAL = 11, /**< Neither side can win. */
    VC_REASON_FIFTY_MOVES = 12,           /**< Too long without progress. */
    VC_REASON_REPETITION = 13,            /**< The position has come too often. */
    VC_REASON_PERPETUAL_CHECK = 14,       /**< A repetition in which one side always checked. */
    VC_REASON_PERPETUAL_CHASE = 15,       /**< A repetition in which one side always chased. */
    VC_REASON_TIME = 16,                  /**< A player ran out of time. */
    VC_REASON_RESIGNATION = 17,           /**< A player resigned. */
    VC_REASON_AGREEMENT = 18,             /**< The players agreed to a draw. */
    VC_REASON_ADJUDICATION = 19,          /**< The host decided. */
    VC_REASON_FORFEIT = 20,               /**< A player forfeited. */
    VC_REASON_DECLARATION = 21,           /**< Shogi's entering king. */
    VC_REASON_PASSES = 22,                /**< Both sides have passed in turn. @since 1.1 */
    VC_REASON_BIKJANG = 23,               /**< Janggi: the kings were left facing. @since 1.1 */
    VC_REASON_FULL_BOARD = 24,            /**< No square is empty. @since 1.1 */
    VC_REASON_COUNTING = 25,              /**< Makruk's count has run out. @since 1.1 */
    VC_REASON_CASTLING = 26,              /**< A side has castled, or lost the right. @since 1.1 */
    VC_REASON_MOVE_REPETITION = 27,       /**< Janggi: one move came too often. @since 1.1 */
    VC_REASON_CONNECTION = 28,            /**< Pieces have made the winning shape. @since 1.1 */
    VC_REASON_MOVE_LIMIT = 29 /**< A side has not won in the moves that it had. @since 1.1 */
};

/** How a game stands. */
typedef struct vc_outcome {
    uint32_t size;     /**< `sizeof(vc_outcome)`. */
    int32_t result;    /**< A ::vc_result. */
    int32_t reason;    /**< A ::vc_reason. */
    int32_t claimable; /**< A ::vc_reason that the player to move may declare, or none. */
} vc_outcome;

/** A time control. Times are in milliseconds. */
typedef struct vc_time_control {
    uint32_t size;            /**< `sizeof(vc_time_control)`. */
    int32_t moves_per_period; /**< `base` is added after every so many moves; or 0. */
    int64_t base;             /**< The main time. */
    int64_t increment;        /**< Added after each move. */
    int64_t delay;            /**< Passes on each move before the main time runs. */
    int64_t byoyomi;          /**< The time for each move once the main time is gone. */
} vc_time_control;

/** One seat's clock. Times are in milliseconds. */
typedef struct vc_clock {
    uint32_t size;       /**< `sizeof(vc_clock)`. */
    int32_t moves_to_go; /**< Moves until the next period, or 0. */
    int64_t remaining;   /**< The main time left. */
    int64_t until_flag;  /**< The time left for this move, with delay and byoyomi. */
} vc_clock;

/** Says how the game stands. */
VC_API vc_status vc_game_outcome(const vc_game *game, vc_outcome *outcome);

/**
 * Ends the game by the players' or the host's word. Moves are refused until vc_game_retract().
 * @param game The game, which is not over.
 * @param reason Time, resignation, agreement, adjudication or forfeit; or the `claimable` reason
 *     of its ::vc_outcome.
 * @param loser The seat that ran out of time, resigned, forfeited or is judged to have lost;
 *     ::VC_NO_SEAT for a draw or a claim.
 * @param error Says why a claim is wrong.
 */
VC_API vc_status vc_game_declare(vc_game *game, int32_t reason, int32_t loser, vc_error *error);

/** Takes back a declared ending. After a fallen flag, the move's time starts again. */
VC_API vc_status vc_game_retract(vc_game *game, vc_error *error);

/** Starts a seat's clock afresh, or with ::VC_NO_SEAT every seat's. Null removes the clock. */
VC_API vc_status vc_game_set_time_control(vc_game *game, int32_t seat,
                                          const vc_time_control *control, vc_error *error);

/** A seat's time control; ::VC_ERROR_STATE if it has none. */
VC_API vc_status vc_game_time_control(const vc_game *game, int32_t seat, vc_time_control *control);

/**
 * Runs the clock of the seat to move for so much longer. Running out of time is no failure: it ends
 * the game, as vc_game_outcome() then says.
 */
VC_API vc_status vc_game_spend_time(vc_game *game, int64_t milliseconds, vc_error *error);

/** A seat's clock; ::VC_ERROR_STATE if it has none. */
VC_API vc_status vc_game_clock(const vc_game *game, int32_t seat, vc_clock *clock);

/** A ::vc_result as PGN writes it. */
VC_API const char *vc_result_name(int32_t result);

/** The name of a ::vc_reason, such as `zugzwang-mate`; null for none. */
VC_API const char *vc_reason_name(int32_t reason);

/** @} */

/** @defgroup event Events
 * A host may change a position in mid-game: pass a capture to the other board in bughouse, spring
 * a trap, send reinforcements.
 *
 * An event is a step of the game's history, but takes no turn and presses no clock. vc_game_undo()
 * takes it back, saved games keep it, and vc_move_split(), vc_move_text() and
 * vc_game_move_effects() describe it. Repetitions are counted afresh after it. PGN cannot hold one.
 *
 * An event is refused if the position after it would not be valid, or if an ending has been
 * declared. It may end a game on the board, or revive one.
 * @{ */

/**
 * Puts a piece or ::VC_WALL on a square in place of whatever is there, or with 0 empties it.
 * Rights that went with the square are lost, and the fifty-move count starts again. Where a seat
 * has one king, to place it is to move it.
 * @since 1.1
 */
VC_API vc_status vc_game_set_piece(vc_game *game, vc_square square, vc_piece piece,
                                   vc_error *error);

/**
 * Adds like pieces to their seat's hand. A promoted piece enters as it would if captured. In the
 * event's effects, each is a ::VC_EFFECT_CREATE, or if taken away a ::VC_EFFECT_ADD, with no `to`.
 * @param game The game.
 * @param piece The piece, as the receiving seat's.
 * @param count From -255 to 255. A negative count takes pieces away, and 0 does nothing.
 * @param error Says why the hand cannot change so.
 * @since 1.1
 */
VC_API vc_status vc_game_add_to_hand(vc_game *game, vc_piece piece, int32_t count, vc_error *error);

/**
 * Plays anything that vc_game_history() lists: a move, ::VC_PASS or an event. Give a player's
 * moves to vc_game_play() instead, which accepts neither of the others.
 * @since 1.1
 */
VC_API vc_status vc_game_replay(vc_game *game, vc_move move, vc_error *error);

/** @} */

/** @defgroup tactics Tactics
 * What the pieces of a game's position attack, shield and might do. Squares are listed in rising
 * order.
 * @{ */

/** What a move does. vc_game_move_flags() returns a sum of these. @since 1.1 */
enum vc_move_flag {
    VC_MOVE_CAPTURES = 1,   /**< It takes a piece off the board. */
    VC_MOVE_EN_PASSANT = 2, /**< It captures en passant. */
    VC_MOVE_CHECKS = 4,     /**< It gives check. */
    VC_MOVE_ZEROES = 8      /**< It starts the fifty-move count again. */
};

/** Lists the squares of a piece, ::VC_PIECE_WAS_PAWN or not, or of ::VC_WALL. @since 1.1 */
VC_API int32_t vc_game_squares_of(const vc_game *game, vc_piece piece, vc_square *squares,
                                  int32_t capacity);

/**
 * The square of a seat's king, or else of its first royal piece; ::VC_ERROR_STATE if it has none.
 * @since 1.1
 */
VC_API vc_square vc_game_king(const vc_game *game, int32_t seat);

/**
 * Lists the squares that the piece on a square attacks or defends, pinned or not: those for which
 * vc_game_attackers() lists it.
 * @since 1.1
 */
VC_API int32_t vc_game_attacks(const vc_game *game, vc_square square, vc_square *squares,
                               int32_t capacity);

/** Lists the squares of the pieces that give check to the seat to move. @since 1.1 */
VC_API int32_t vc_game_checkers(const vc_game *game, vc_square *squares, int32_t capacity);

/**
 * Lists the squares of the pieces that pin whatever is on a square to a seat's king: they would
 * give check if the square were empty, and do not while it is filled.
 * @since 1.1
 */
VC_API int32_t vc_game_pinners(const vc_game *game, vc_square square, int32_t seat,
                               vc_square *squares, int32_t capacity);

/** Lists the squares of the enemies that the piece on a square pins to their king. @since 1.1 */
VC_API int32_t vc_game_pinned_by(const vc_game *game, vc_square square, vc_square *squares,
                                 int32_t capacity);

/**
 * Lists the squares that a waiting seat's piece might go to on its next turn, for a premove: where
 * its moves and captures lead on an empty board, and wherever else the rules may let it go. When
 * the turn comes, ask vc_game_find_move() whether it can.
 * @since 1.1
 */
VC_API int32_t vc_game_premoves(const vc_game *game, vc_square square, vc_square *squares,
                                int32_t capacity);

/** The sum of the ::vc_move_flag values of a legal move, or of ::VC_PASS. @since 1.1 */
VC_API int32_t vc_game_move_flags(const vc_game *game, vc_move move);

/** Lists the legal moves that have all of some ::vc_move_flag values. @since 1.1 */
VC_API int32_t vc_game_legal_moves_with(const vc_game *game, int32_t flags, vc_move *moves,
                                        int32_t capacity);

/** What a type is worth by the way it moves, in hundredths of a pawn; 0 for a king. @since 1.1 */
VC_API int32_t vc_variant_piece_value(const vc_variant *variant, int32_t type);

/**
 * Static exchange evaluation: the material that a legal move wins, if the sides go on capturing on
 * its square with their cheapest pieces for as long as it pays. Only legal captures count.
 * @param game The game.
 * @param move The move.
 * @param values What each type is worth, from type 1, up to 100000; or null for
 *     vc_variant_piece_value(). A king that can be captured is worth more than any.
 * @param count The number of types, or 0 with null.
 * @param gain Receives the mover's gain, which is negative for a loss.
 * @param error Says what went wrong.
 * @since 1.1
 */
VC_API vc_status vc_game_exchange(const vc_game *game, vc_move move, const int32_t *values,
                                  int32_t count, int32_t *gain, vc_error *error);

/** @} */

/** @defgroup host Clicks and animation
 * What every host that draws a board would otherwise write: turning clicks into a move of any game,
 * and placing the pieces while a move is under way.
 * @{ */

/** What can be clicked besides a ::vc_square. @since 1.1 */
enum vc_click {
    VC_CLICK_PASS = 0x10000, /**< A button that passes, in a game whose rules allow that. */
    VC_CLICK_TYPE = 0x20000  /**< Plus a type: a piece in hand, or one offered as a choice. */
};

/** The part of a move that a player has entered. It starts zeroed, but for its size. @since 1.1 */
typedef struct vc_selection {
    uint32_t size; /**< `sizeof(vc_selection)`. */
    int32_t count; /**< The clicks so far; set it to 0 to start again. */
    int32_t first; /**< The first of them. */
    int32_t last;  /**< The latest square among them, or ::VC_NO_SQUARE. */
    vc_move move;  /**< The move, once it is whole. Until then, do not use or change it. */
} vc_selection;

/**
 * Takes a click on a square, or a ::vc_click. A move is its piece or its type in hand, the squares
 * that it goes to, and then whatever is left to choose: what it becomes or brings in (its own type
 * for neither), and where its wall goes. A click on another piece selects that, and a second on the
 * same one lets it go.
 * @param game The game, which is not changed.
 * @param selection The clicks so far.
 * @param click The next one.
 * @param error Says in a player's words why the click is refused, as vc_game_find_move() does.
 * @return 1 if the selection's `move` is whole, and its `count` 0 again; 0 if it needs more clicks.
 * @since 1.1
 */
VC_API int32_t vc_game_click(const vc_game *game, vc_selection *selection, int32_t click,
                             vc_error *error);

/** Lists the clicks that lead on from a selection to a legal move, in rising order. @since 1.1 */
VC_API int32_t vc_game_next_clicks(const vc_game *game, const vc_selection *selection,
                                   int32_t *clicks, int32_t capacity);

/** A piece, or ::VC_WALL, to be drawn. @since 1.1 */
typedef struct vc_sprite {
    vc_piece piece; /**< What it is. */
    float file;     /**< From 0, and between two while it moves. */
    float rank;     /**< Likewise. */
    float opacity;  /**< From 0 to 1. */
} vc_sprite;

/**
 * Lists all that is on the board at a moment of a move, in the order to draw it. Pieces slide along
 * their paths; those that come, go or change do so by fading.
 * @param game The game, before the move.
 * @param move A legal move, or ::VC_NO_MOVE for the board at rest.
 * @param progress From 0, before the move, to 1, after it.
 * @param sprites Receives the list.
 * @param capacity Its size.
 * @since 1.1
 */
VC_API int32_t vc_game_sprites(const vc_game *game, vc_move move, double progress,
                               vc_sprite *sprites, int32_t capacity);

/** @} */

/** @defgroup words Rules in words
 * A game's rules in plain English, written from what the referee enforces. In a build without the
 * `present` option these calls fail with ::VC_ERROR_UNSUPPORTED.
 * @{ */

/** One game's rules, as a list of paragraphs. Immutable. @since 1.1 */
typedef struct vc_rulebook vc_rulebook;

/** What a paragraph is about. A rulebook lists them in this order. @since 1.1 */
enum vc_topic {
    VC_TOPIC_OVERVIEW = 0, /**< The board, the players and the start. */
    VC_TOPIC_WINNING = 1,  /**< A way to win or lose. */
    VC_TOPIC_DRAWING = 2,  /**< A way to draw. */
    VC_TOPIC_PIECE = 3,    /**< How one type of piece moves. */
    VC_TOPIC_SPECIAL = 4,  /**< Any other rule. */
    VC_TOPIC_ABSENT = 5    /**< What the game that it is compared with has, and it has not. */
};

/**
 * Writes a game's rules.
 * @param variant The game.
 * @param base Null for the whole rules; or another game, usually vc_variant_parent(), for only the
 *     paragraphs that differ from its own.
 * @param rulebook Receives the rules.
 * @param error Says what went wrong.
 * @since 1.1
 */
VC_API vc_status vc_rulebook_new(const vc_variant *variant, const vc_variant *base,
                                 vc_rulebook **rulebook, vc_error *error);

/** Frees a rulebook. @since 1.1 */
VC_API void vc_rulebook_free(vc_rulebook *rulebook);

/** The number of paragraphs. @since 1.1 */
VC_API int32_t vc_rulebook_count(const vc_rulebook *rulebook);

/** A paragraph's ::vc_topic. Paragraphs count from 0. @since 1.1 */
VC_API int32_t vc_rulebook_topic(const vc_rulebook *rulebook, int32_t index);

/** The type that a paragraph of ::VC_TOPIC_PIECE is about; otherwise 0. @since 1.1 */
VC_API int32_t vc_rulebook_piece_type(const vc_rulebook *rulebook, int32_t index);

/** A paragraph's title: `Checkmate`, `Knight`, `Trample`. @since 1.1 */
VC_API const char *vc_rulebook_title(const vc_rulebook *rulebook, int32_t index);

/** A paragraph's sentences, on one line, with no markup. @since 1.1 */
VC_API const char *vc_rulebook_text(const vc_rulebook *rulebook, int32_t index);

/** A heading for the paragraphs of a ::vc_topic: `Special rules`. @since 1.1 */
VC_API const char *vc_topic_heading(int32_t topic);

/**
 * Writes how a game stands, as a sentence or two: "Black to move. Black is in check.",
 * "White wins: Black's king was blown up."
 * @since 1.1
 */
VC_API int32_t vc_game_status_text(const vc_game *game, char *text, int32_t capacity);

/** @} */

/** @defgroup picture Pictures
 * Boards and pieces as SVG or as text. In a build without the `present` option these calls fail
 * with ::VC_ERROR_UNSUPPORTED.
 *
 * The SVG has no ids, styles or scripts, so any number of pictures can share a page. A square is
 * 100 units wide, and the top left corner of the board as it is seen is at 0, 0; the frame and the
 * hands lie outside. Its parts have the classes `board`, `coordinates`, `highlights`, `piece`,
 * `hand` and `arrow`.
 * @{ */

/** A board to be drawn, with its pieces, highlights and arrows. @since 1.1 */
typedef struct vc_picture vc_picture;

/** Keys of vc_picture_set(). @since 1.1 */
enum vc_picture_option {
    VC_PICTURE_SEAT = 1,     /**< The seat at the bottom; 0 at first. */
    VC_PICTURE_HANDS = 2,    /**< 1 at first, in a game that has them; 0 leaves them out. */
    VC_PICTURE_MARGIN = 3,   /**< The frame's width in units, 44 at first; 0 for no coordinates. */
    VC_PICTURE_WIDTH = 4,    /**< SVG: its width in pixels; 0, at first, suits the board. */
    VC_PICTURE_COLUMNS = 5,  /**< Text: the width to fit in if it can; 0, at first, for any. */
    VC_PICTURE_COLOUR = 6,   /**< Text: 1 colours it with a terminal's escapes. */
    VC_PICTURE_FIGURINES = 7 /**< Text: 1 shows the orthodox pieces as Unicode figurines. */
};

/** Ways to highlight a square. @since 1.1 */
enum vc_highlight {
    VC_HIGHLIGHT_TINT = 1,   /**< Colours the square, as the last move does. */
    VC_HIGHLIGHT_CHECK = 2,  /**< A glow behind its piece. */
    VC_HIGHLIGHT_TARGET = 3, /**< A dot, or a ring around its piece; in text, `*`. */
    VC_HIGHLIGHT_CIRCLE = 4  /**< A circle, as PGN's `[%csl]` draws. Not shown in text. */
};

/** In place of a colour `0xRRGGBB`: the usual one. @since 1.1 */
#define VC_USUAL_COLOUR (-1)

/** Makes a picture of the empty board. @since 1.1 */
VC_API vc_status vc_picture_new(const vc_variant *variant, vc_picture **picture, vc_error *error);

/** Makes a picture of a game as it stands, with its last move and checks marked. @since 1.1 */
VC_API vc_status vc_picture_from_game(const vc_game *game, vc_picture **picture, vc_error *error);

/** Makes a picture of a setup. @since 1.1 */
VC_API vc_status vc_picture_from_setup(const vc_setup *setup, vc_picture **picture,
                                       vc_error *error);

/**
 * Makes a diagram of a piece's moves, on as much of the board as they need. A dot is a square that
 * it moves to or captures on, a hollow dot one that it only moves to, and a cross one where it only
 * captures; in text they are `*`, `o` and `x`. A grey disc, or `#`, is there to be hopped over,
 * and an amber sign needs the piece to stand somewhere special, as a pawn's double step does.
 * @since 1.1
 */
VC_API vc_status vc_picture_from_piece(const vc_variant *variant, vc_piece piece,
                                       vc_picture **picture, vc_error *error);

/** Frees a picture. @since 1.1 */
VC_API void vc_picture_free(vc_picture *picture);

/** Sets a ::vc_picture_option. @since 1.1 */
VC_API vc_status vc_picture_set(vc_picture *picture, int32_t key, int64_t value, vc_error *error);

/** Adds a ::vc_highlight to a square, in a colour `0xRRGGBB` or ::VC_USUAL_COLOUR. @since 1.1 */
VC_API vc_status vc_picture_highlight(vc_picture *picture, vc_square square, int32_t highlight,
                                      int32_t colour, vc_error *error);

/** Adds an arrow, or from a square to itself a circle. Text shows neither. @since 1.1 */
VC_API vc_status vc_picture_arrow(vc_picture *picture, vc_square from, vc_square to, int32_t colour,
                                  vc_error *error);

/** Writes the picture as an SVG document. @since 1.1 */
VC_API int32_t vc_picture_svg(const vc_picture *picture, char *text, int32_t capacity);

/** Writes the picture as lines of text. @since 1.1 */
VC_API int32_t vc_picture_text(const vc_picture *picture, char *text, int32_t capacity);

/**
 * Writes one piece, or ::VC_WALL, as an SVG document whose view is from -50 to 50 both ways.
 * `viewer` is the seat at the bottom, which decides where a shogi piece points.
 * @since 1.1
 */
VC_API int32_t vc_variant_piece_svg(const vc_variant *variant, vc_piece piece, int32_t viewer,
                                    char *text, int32_t capacity);

/** @} */

/** @defgroup searcher Searchers
 * The computer player. A search is start, step, result; vc_searcher_run() does all three.
 * @{ */

/**
 * Keys of vc_searcher_set() and vc_searcher_get(). A limit of 0 is none, and the first limit
 * reached ends the search. With no limit, a search budgets its time from the game's clock, and
 * with no clock it takes a second at most.
 */
enum vc_searcher_option {
    VC_SEARCH_LEVEL = 1,    /**< 1 to 20, which is the default and full strength. */
    VC_SEARCH_DEPTH = 2,    /**< A limit in plies. */
    VC_SEARCH_NODES = 3,    /**< A limit in positions. With one thread, the search repeats. */
    VC_SEARCH_TIME = 4,     /**< A limit in milliseconds, counted inside steps only. */
    VC_SEARCH_INFINITE = 5, /**< 1 sets limits and clock aside; 0 between steps restores them. */
    VC_SEARCH_SEED = 6,     /**< Decides the choices of the weaker levels. */
    VC_SEARCH_HASH = 7,     /**< The size of the table of positions, in MiB; 16 at first. */
    VC_SEARCH_THREADS = 8,  /**< 1 at first. A build without threads uses one whatever this says. */
    VC_SEARCH_LINES = 9,    /**< How many best moves to find; 1 at first. */
    VC_SEARCH_OVERHEAD = 10, /**< Milliseconds kept back from the clock; 20 at first. */
    VC_SEARCH_NETWORKS = 11, /**< 1 at first; 0 uses the hand-written evaluation alone. */
    /**
     * 0 at first, and at most 500. The searcher picks by chance among the moves that it scores
     * within so many hundredths of a pawn of the best; see ::VC_USUAL_VARIETY. Each search draws
     * anew, so a rematch differs, until setting ::VC_SEARCH_SEED starts the draws again. A search
     * for several lines does not vary. @since 1.1
     */
    VC_SEARCH_VARIETY = 12,
    /** A ::vc_play_style; balanced at first. @since 1.1 */
    VC_SEARCH_STYLE = 13,
    /**
     * 0 at first; or a rating from ::VC_ELO_LOWEST to ::VC_ELO_HIGHEST to play at, in place of the
     * level. The ratings were measured in chess; other games get the same handicaps. @since 1.1
     */
    VC_SEARCH_ELO = 14
};

/** The levels with names. */
enum vc_level {
    VC_LEVEL_BEGINNER = 2,     /**< A newcomer can win. */
    VC_LEVEL_INTERMEDIATE = 8, /**< A club player's opponent. */
    VC_LEVEL_HARD = 20         /**< Full strength. */
};

/** What a search has found about one move. */
typedef struct vc_search_result {
    uint32_t size;           /**< `sizeof(vc_search_result)`. */
    int32_t depth;           /**< Plies searched in full. */
    int32_t selective_depth; /**< Plies in the longest line. */
    int32_t score;           /**< For the side to move, in hundredths of a pawn. */
    int32_t mate;            /**< Moves to a forced win, negative for a loss; or 0. */
    int32_t hash_full;       /**< The share of the table in use, in thousandths. */
    vc_move move;            /**< A legal move, however early the search was stopped. */
    int64_t nodes;           /**< Positions visited. */
    int64_t microseconds;    /**< Time spent inside steps. */
} vc_search_result;

/** Hears of each finished depth, on the stepping thread. It may read results; nonzero stops. */
typedef int32_t (*vc_progress_callback)(void *user, const vc_searcher *searcher);

/** Makes a searcher, for any variant. A null `allocator` means malloc. */
VC_API vc_status vc_searcher_new(const vc_allocator *allocator, vc_searcher **searcher,
                                 vc_error *error);

/** Frees a searcher, even between the steps of a search. */
VC_API void vc_searcher_free(vc_searcher *searcher);

/** Sets a ::vc_searcher_option for the searches that start later. */
VC_API vc_status vc_searcher_set(vc_searcher *searcher, int32_t key, int64_t value,
                                 vc_error *error);

/** Reads a ::vc_searcher_option. */
VC_API vc_status vc_searcher_get(const vc_searcher *searcher, int32_t key, int64_t *value);

/**
 * Sets the network for the searches that start later; in another game they fail with
 * ::VC_ERROR_VARIANT. With null, level 20 uses a built-in network if the game has one.
 */
VC_API vc_status vc_searcher_set_network(vc_searcher *searcher, const vc_network *network,
                                         vc_error *error);

/** The network that was set, or null. */
VC_API const vc_network *vc_searcher_network(const vc_searcher *searcher);

/** Reads a level: `beginner`, `intermediate`, `hard`, or a number. */
VC_API vc_status vc_level_parse(const char *text, int32_t *level, vc_error *error);

/** Sets the progress callback; null removes it. */
VC_API vc_status vc_searcher_on_progress(vc_searcher *searcher, vc_progress_callback callback,
                                         void *user);

/** Limits the next search to some of its legal moves; a `count` of 0 allows them all. */
VC_API vc_status vc_searcher_restrict(vc_searcher *searcher, const vc_move *moves, int32_t count,
                                      vc_error *error);

/** Ends any search and forgets what earlier ones learnt. Settings stay. */
VC_API vc_status vc_searcher_clear(vc_searcher *searcher);

/** Starts a search of a copy of the game; ::VC_ERROR_GAME_OVER if no move may be played. */
VC_API vc_status vc_searcher_start(vc_searcher *searcher, const vc_game *game, vc_error *error);

/** Searches for so long, or with 0 to the end. Returns 1 while there is more to do, then 0. */
VC_API int32_t vc_searcher_step(vc_searcher *searcher, int64_t microseconds, vc_error *error);

/** Ends the running search soon. Any thread, or a signal handler, may call this at any time. */
VC_API vc_status vc_searcher_stop(vc_searcher *searcher);

/** The number of lines that the search has results for. */
VC_API int32_t vc_searcher_line_count(const vc_searcher *searcher);

/** The result so far for a line. Line 0 is the move to play. */
VC_API vc_status vc_searcher_result(const vc_searcher *searcher, int32_t line,
                                    vc_search_result *result);

/** Lists the moves that the search expects in a line. */
VC_API int32_t vc_searcher_line(const vc_searcher *searcher, int32_t line, vc_move *moves,
                                int32_t capacity);

/** Searches to the end and gives the result of line 0. */
VC_API vc_status vc_searcher_run(vc_searcher *searcher, const vc_game *game,
                                 vc_search_result *result, vc_error *error);

/** Judges a position without searching: for the side to move, in hundredths of a pawn. */
VC_API vc_status vc_searcher_evaluate(vc_searcher *searcher, const vc_game *game, int32_t *score,
                                      vc_error *error);

/** @} */

/** @defgroup opponents Opponents
 * A searcher's character, and its scores as chances.
 * @{ */

/** Which moves a searcher prefers, of those that score nearly alike. @since 1.1 */
enum vc_play_style {
    VC_PLAY_BALANCED = 0, /**< Simply the best. */
    VC_PLAY_BOLD = 1,     /**< Checks, sacrifices and advances. It avoids trades and draws. */
    VC_PLAY_SOLID = 2     /**< Trades, castling and moves near its king. It welcomes a draw. */
};

/** Values for a searcher's options. A later release may take ratings past these. @since 1.1 */
enum vc_searcher_value {
    VC_USUAL_VARIETY = 20, /**< A ::VC_SEARCH_VARIETY that suits games against people. */
    VC_ELO_LOWEST = 600,   /**< The least ::VC_SEARCH_ELO. */
    VC_ELO_HIGHEST = 2150  /**< The greatest ::VC_SEARCH_ELO. */
};

/** How a game is likely to end for the side to move, in thousandths that sum to 1000. @since 1.1 */
typedef struct vc_chances {
    uint32_t size; /**< `sizeof(vc_chances)`. */
    int32_t win;   /**< That it wins. */
    int32_t draw;  /**< That neither side does. */
    int32_t loss;  /**< That it loses. */
} vc_chances;

/**
 * Turns a score into the chances of each result, between two players at full strength. They are an
 * estimate, and certain only for a forced win or loss and for a game that is over.
 * @param game The position that was scored.
 * @param score From a search or from vc_searcher_evaluate(), for the side to move.
 * @param chances Receives the chances.
 * @since 1.1
 */
VC_API vc_status vc_game_chances(const vc_game *game, int32_t score, vc_chances *chances);

/** @} */

/** @defgroup record Records
 * Reading, editing and writing game records.
 * @{ */

/** A position in a record, reached by one move from its parent. */
typedef int32_t vc_node;

/** The node of the starting position. */
#define VC_ROOT 0

/** Keys of vc_reader_set(). */
enum vc_reader_option {
    VC_READER_TAGS_ONLY = 1, /**< 1 skips the moves, which is much faster. Records have none. */
    VC_READER_OFFSETS = 2    /**< 1, before reading begins, allows vc_reader_offset(). @since 1.1 */
};

/** Where a comment stands. */
enum vc_comment_place {
    VC_COMMENT_AFTER = 0, /**< After the node's move; for the root, before the game. */
    VC_COMMENT_BEFORE = 1 /**< Before the move: at the start of a variation, or after one. */
};

/** Fills a buffer. Returns the bytes written, 0 at the end, or a negative number on failure. */
typedef int32_t (*vc_read_callback)(void *user, void *buffer, int32_t capacity);

/** Reads games from memory, which must outlive the reader. A null `catalog` means the built-ins. */
VC_API vc_status vc_reader_from_memory(const vc_catalog *catalog, const void *bytes, size_t length,
                                       vc_reader **reader, vc_error *error);

/** Reads games from a callback, in constant memory. A null `catalog` means the built-ins. */
VC_API vc_status vc_reader_from_callback(const vc_catalog *catalog, vc_read_callback callback,
                                         void *user, vc_reader **reader, vc_error *error);

/** Frees a reader. */
VC_API void vc_reader_free(vc_reader *reader);

/** Sets a ::vc_reader_option. */
VC_API vc_status vc_reader_set(vc_reader *reader, int32_t key, int64_t value, vc_error *error);

/** Names the variant of the games that have no `Variant` tag; chess at first. */
VC_API vc_status vc_reader_set_variant(vc_reader *reader, const vc_variant *variant);

/**
 * Reads a game. Returns 1 with a record, or 0 at the end. A broken game returns its error and
 * also a record, which the caller frees, of its tags and the moves that were legal; the next call
 * goes on with the next game. A failure that leaves `*record` null ends the reading. Text
 * with no game in it is ::VC_ERROR_PGN.
 */
VC_API int32_t vc_reader_next(vc_reader *reader, vc_record **record, vc_error *error);

/**
 * The bytes of input up to the end of the last game read: where another reader could go on.
 * ::VC_ERROR_STATE without ::VC_READER_OFFSETS. After ::VC_ERROR_LIMIT, it is within that game.
 * @since 1.1
 */
VC_API vc_status vc_reader_offset(const vc_reader *reader, int64_t *offset);

/** Makes a record of a game: its start, moves, clock times and result. */
VC_API vc_status vc_record_from_game(const vc_game *game, vc_record **record, vc_error *error);

/** Frees a record. */
VC_API void vc_record_free(vc_record *record);

/**
 * Writes the record as PGN, ending with a blank line. A defined game carries its definition in
 * tags, by which any reader plays it, whatever its catalog has under that name.
 */
VC_API int32_t vc_record_pgn(const vc_record *record, char *text, int32_t capacity);

/** Makes the game that leads to a node. */
VC_API vc_status vc_record_game(const vc_record *record, vc_node node, vc_game **game,
                                vc_error *error);

/**
 * Lists what the reader doubted in a game that it could read, such as a `Result` tag that
 * contradicts the moves. Each has the status ::VC_ERROR_PGN, a place and a message.
 * @since 1.1
 */
VC_API int32_t vc_record_warnings(const vc_record *record, vc_error *warnings, int32_t capacity);

/** The number of tags. */
VC_API int32_t vc_record_tag_count(const vc_record *record);

/** A tag's name, from 0. Text from a record is valid until the record changes. */
VC_API const char *vc_record_tag_name(const vc_record *record, int32_t index);

/** A tag's value, or null if there is no such tag. */
VC_API const char *vc_record_tag(const vc_record *record, const char *name);

/** Sets a tag; a null value removes it. `Variant`, `FEN` and `SetUp` follow from the game. */
VC_API vc_status vc_record_set_tag(vc_record *record, const char *name, const char *value,
                                   vc_error *error);

/** The last node of the main line. */
VC_API vc_node vc_record_end(const vc_record *record);

/** A node's parent; ::VC_ERROR_STATE for the root. */
VC_API vc_node vc_record_parent(const vc_record *record, vc_node node);

/** Lists a node's children: the main continuation, then the variations. */
VC_API int32_t vc_record_children(const vc_record *record, vc_node node, vc_node *children,
                                  int32_t capacity);

/** The move that leads to a node; ::VC_NO_MOVE for the root. */
VC_API vc_status vc_record_move(const vc_record *record, vc_node node, vc_move *move);

/** Adds a legal move or ::VC_PASS as a node's last child, and returns the new node. */
VC_API vc_node vc_record_add(vc_record *record, vc_node parent, vc_move move, vc_error *error);

/** Deletes a node and all that follows it. Other nodes keep their numbers. */
VC_API vc_status vc_record_delete(vc_record *record, vc_node node, vc_error *error);

/** Makes a node its parent's first child. */
VC_API vc_status vc_record_promote(vc_record *record, vc_node node, vc_error *error);

/** A node's comment at a ::vc_comment_place; empty if it has none. */
VC_API const char *vc_record_comment(const vc_record *record, vc_node node, int32_t place);

/** Sets a node's comment at a ::vc_comment_place; null removes it. */
VC_API vc_status vc_record_set_comment(vc_record *record, vc_node node, int32_t place,
                                       const char *text, vc_error *error);

/** Lists a node's numeric annotation glyphs. */
VC_API int32_t vc_record_nags(const vc_record *record, vc_node node, int32_t *nags,
                              int32_t capacity);

/** Replaces a node's numeric annotation glyphs, each from 0 to 255. */
VC_API vc_status vc_record_set_nags(vc_record *record, vc_node node, const int32_t *nags,
                                    int32_t count, vc_error *error);

/** The mover's time left at a node (`[%clk]`), in milliseconds; -1 if it is not recorded. */
VC_API vc_status vc_record_clock(const vc_record *record, vc_node node, int64_t *milliseconds);

/** Sets the mover's time left at a node; -1 removes it. */
VC_API vc_status vc_record_set_clock(vc_record *record, vc_node node, int64_t milliseconds,
                                     vc_error *error);

/**
 * Writes the argument of a command in the comment after a node's move: for `eval`, the `0.31,20` of
 * `[%eval 0.31,20]`. Others are `emt`, `cal` and `csl`; for `clk`, call vc_record_clock().
 * @param record The record.
 * @param node The node.
 * @param name The command's name.
 * @param index Which of those with that name, from 0. Past the last it is ::VC_ERROR_STATE.
 * @param text Receives the argument.
 * @param capacity Its size.
 * @since 1.1
 */
VC_API int32_t vc_record_command(const vc_record *record, vc_node node, const char *name,
                                 int32_t index, char *text, int32_t capacity);

/**
 * Replaces the commands of a name with one at the end of that comment; a null `argument` removes
 * them. The rest of the comment stays.
 * @since 1.1
 */
VC_API vc_status vc_record_set_command(vc_record *record, vc_node node, const char *name,
                                       const char *argument, vc_error *error);

/** The forms of a record as text. A reader tells them apart by itself. @since 1.1 */
enum vc_format {
    VC_FORMAT_PGN = 0, /**< Any variant. */
    VC_FORMAT_KIF = 1, /**< Shogi: a move to a line, with times and variations. */
    VC_FORMAT_KI2 = 2, /**< Shogi: moves as books print them, with variations. */
    VC_FORMAT_CSA = 3  /**< Shogi: the main line, with times. A line `/` goes between games. */
};

/** The name of a ::vc_format, which is also its files' extension; null past the last. @since 1.1 */
VC_API const char *vc_format_name(int32_t format);

/**
 * Writes the record in a ::vc_format. ::VC_ERROR_VARIANT if its game has no such form.
 * @param record The record.
 * @param format A ::vc_format.
 * @param notation For PGN, the ::vc_notation of the moves. The other formats have their own.
 * @param text Receives the text.
 * @param capacity Its size.
 * @param error Says why the record cannot be written so.
 * @since 1.1
 */
VC_API int32_t vc_record_write(const vc_record *record, int32_t format, int32_t notation,
                               char *text, int32_t capacity, vc_error *error);

/** What vc_record_strip() removes. @since 1.1 */
enum vc_strip {
    VC_STRIP_COMMENTS = 1,  /**< Comments, glyphs and clock times. */
    VC_STRIP_VARIATIONS = 2 /**< Every node off the main line. */
};

/** Removes a sum of ::vc_strip values from a record. @since 1.1 */
VC_API vc_status vc_record_strip(vc_record *record, int32_t parts, vc_error *error);

/** @} */

/** @defgroup book Opening books
 * Weighted moves for known positions. A book for chess is in Polyglot's format, and one for any
 * other game in the library's own. A book serves every game that differs from its own only in name,
 * start and notation; others get ::VC_ERROR_VARIANT.
 * @{ */

/** An opening book. Immutable, so threads may share it. @since 1.1 */
typedef struct vc_book vc_book;

/** Collects games, to make a book of them. @since 1.1 */
typedef struct vc_book_builder vc_book_builder;

/** One of a position's moves in a book. @since 1.1 */
typedef struct vc_book_entry {
    vc_move move;   /**< A legal move. */
    int64_t weight; /**< How often to play it, beside the others; above 0. */
} vc_book_entry;

/** Reads a Polyglot book, or the bytes that vc_book_save() wrote, for a variant. @since 1.1 */
VC_API vc_status vc_book_load(const vc_variant *variant, const void *bytes, size_t length,
                              vc_book **book, vc_error *error);

/** Frees a book. The handles that were given it go on working. @since 1.1 */
VC_API void vc_book_free(vc_book *book);

/** Writes a book as bytes. @since 1.1 */
VC_API int32_t vc_book_save(const vc_book *book, void *bytes, int32_t capacity);

/** Lists the book's moves for a game's position, the heaviest first. @since 1.1 */
VC_API int32_t vc_book_entries(const vc_book *book, const vc_game *game, vc_book_entry *entries,
                               int32_t capacity, vc_error *error);

/** Draws one of those moves by its weight; ::VC_NO_MOVE if there is none. @since 1.1 */
VC_API vc_status vc_book_choose(const vc_book *book, const vc_game *game, uint64_t seed,
                                vc_move *move, vc_error *error);

/**
 * Gives a searcher an opening book, or with null takes it away. While the book has moves for a
 * position, a search ends at once with one of them, drawn by weight and by the seed, and with
 * depth, nodes and score 0. Reviews, and searches that are infinite, restricted or for several
 * lines, ignore it. To search another game than the book's fails with ::VC_ERROR_VARIANT.
 * @since 1.1
 */
VC_API vc_status vc_searcher_set_book(vc_searcher *searcher, const vc_book *book, vc_error *error);

/**
 * Polyglot's hash of a position; ::VC_ERROR_VARIANT without chess's board and pieces.
 * @since 1.1
 */
VC_API vc_status vc_game_polyglot_key(const vc_game *game, uint64_t *key, vc_error *error);

/** Begins a book of the first `plies` of each game. @since 1.1 */
VC_API vc_status vc_book_builder_new(const vc_variant *variant, int32_t plies,
                                     vc_book_builder **builder, vc_error *error);

/** Frees a builder. @since 1.1 */
VC_API void vc_book_builder_free(vc_book_builder *builder);

/**
 * Adds a record's main line. A move weighs 2 if its side won, 0 if it lost, and otherwise 1.
 * @since 1.1
 */
VC_API vc_status vc_book_builder_add(vc_book_builder *builder, const vc_record *record,
                                     vc_error *error);

/**
 * Makes a book of the moves that have a weight, and were played `min_games` times or more. The
 * builder keeps its games, and may take more.
 * @since 1.1
 */
VC_API vc_status vc_book_builder_finish(vc_book_builder *builder, int32_t min_games, vc_book **book,
                                        vc_error *error);

/** @} */

/** @defgroup solver Solvers
 * Perfect play in any game of two seats, by retrograde analysis: an ending with few pieces, or all
 * of a small game. Distances are in plies to the end of the game.
 * @{ */

/** One game's tables, solved or loaded, and the means to solve more. @since 1.1 */
typedef struct vc_solver vc_solver;

/** Keys of vc_solver_set(). @since 1.1 */
enum vc_solver_option {
    VC_SOLVER_THREADS = 1, /**< 1 at first. The results are the same with any number. */
    VC_SOLVER_MEMORY = 2   /**< The most that its tables and work take, in MiB; 1024 at first. */
};

/** Flags for the rules that a solution ignores, and that could change it. @since 1.1 */
enum vc_caveat {
    VC_CAVEAT_MOVE_COUNT = 1, /**< The win is long enough for a rule on moves to draw it first. */
    VC_CAVEAT_REPETITION = 2  /**< Endless play is taken for a draw, and here it need not be one. */
};

/** A position's value with perfect play. @since 1.1 */
typedef struct vc_solution {
    uint32_t size;   /**< `sizeof(vc_solution)`. */
    int32_t value;   /**< For the side to move: 1 wins, 0 draws and -1 loses. */
    int32_t plies;   /**< To the end, if the winner hurries and the loser delays; 0 in a draw. */
    int32_t caveats; /**< ::vc_caveat flags. */
} vc_solution;

/** The values of all the valid positions of some material, with one seat to move. @since 1.1 */
typedef struct vc_census {
    uint32_t size;       /**< `sizeof(vc_census)`. */
    int32_t longest_win; /**< In plies; -1 if that seat never wins. */
    int64_t wins;        /**< Positions that the seat to move wins. */
    int64_t draws;       /**< Those that are drawn. */
    int64_t losses;      /**< Those that it loses. */
    int32_t caveats;     /**< The ::vc_caveat flags of the longest win, and of the draws. */
    int32_t reserved;    /**< Always 0. */
} vc_census;

/**
 * Hears how far a job has come, about ten times a second, on the thread that asked for it. `table`
 * names what is being solved, and `share` is of the whole job, from 0 to 1. Nonzero stops it.
 * @since 1.1
 */
typedef int32_t (*vc_solver_callback)(void *user, const char *table, double share);

/** Makes a solver with no tables. A game of four seats is ::VC_ERROR_VARIANT. @since 1.1 */
VC_API vc_status vc_solver_new(const vc_variant *variant, vc_solver **solver, vc_error *error);

/** Frees a solver. Searchers keep the tables that they were given. @since 1.1 */
VC_API void vc_solver_free(vc_solver *solver);

/** Sets a ::vc_solver_option. @since 1.1 */
VC_API vc_status vc_solver_set(vc_solver *solver, int32_t key, int64_t value, vc_error *error);

/** Sets the progress callback; null removes it. @since 1.1 */
VC_API vc_status vc_solver_on_progress(vc_solver *solver, vc_solver_callback callback, void *user);

/**
 * Ends the running job soon; it fails with ::VC_ERROR_STATE, and keeps the tables that it has
 * finished. Any thread, or a signal handler, may call this.
 * @since 1.1
 */
VC_API vc_status vc_solver_stop(vc_solver *solver);

/**
 * Solves a game's position, and whatever that needs. A job that would pass the memory limit is
 * ::VC_ERROR_LIMIT, and the message says what it would take.
 * @since 1.1
 */
VC_API vc_status vc_solver_solve(vc_solver *solver, const vc_game *game, vc_solution *solution,
                                 vc_error *error);

/** The same from the tables alone; ::VC_ERROR_STATE if none has the position. @since 1.1 */
VC_API vc_status vc_solver_probe(const vc_solver *solver, const vc_game *game,
                                 vc_solution *solution, vc_error *error);

/**
 * Lists a best line from a solved position: to the end of a win, or a few moves of a draw.
 * @since 1.1
 */
VC_API int32_t vc_solver_line(const vc_solver *solver, const vc_game *game, vc_move *moves,
                              int32_t capacity);

/**
 * Solves every position of some material, and all that it can turn into.
 * @param solver The solver.
 * @param material Seat 0's pieces, `v`, and seat 1's, at most eight in all: `KRvK`, `K+PvKG`.
 * @param turn The seat to move in the positions that are counted.
 * @param census Receives the counts.
 * @param error As for vc_solver_solve(); ::VC_ERROR_ARGUMENT for material that the game cannot
 *     have.
 * @since 1.1
 */
VC_API vc_status vc_solver_solve_material(vc_solver *solver, const char *material, int32_t turn,
                                          vc_census *census, vc_error *error);

/**
 * Writes the FEN of that census's longest win; ::VC_ERROR_STATE if it is unsolved or has none.
 * @since 1.1
 */
VC_API int32_t vc_solver_longest_win(const vc_solver *solver, const char *material, int32_t turn,
                                     char *text, int32_t capacity);

/** The number of tables. They count from 0, and keep their numbers. @since 1.1 */
VC_API int32_t vc_solver_table_count(const vc_solver *solver);

/** A table's name, which suits a file: `KRvK`, or `from-` and a position's key. @since 1.1 */
VC_API const char *vc_solver_table_name(const vc_solver *solver, int32_t index);

/** Writes a table as bytes, which name its game and have a version and a checksum. @since 1.1 */
VC_API int32_t vc_solver_save_table(const vc_solver *solver, int32_t index, void *bytes,
                                    int32_t capacity);

/** Adds a saved table, unless it has it. One of another game is ::VC_ERROR_VARIANT. @since 1.1 */
VC_API vc_status vc_solver_load_table(vc_solver *solver, const void *bytes, size_t length,
                                      vc_error *error);

/**
 * Shares the tables that a solver has now with the searches that start later, at the root and in
 * the tree. They serve in the solver's game, at full strength. Null takes them away.
 * @since 1.1
 */
VC_API vc_status vc_searcher_set_tables(vc_searcher *searcher, const vc_solver *solver,
                                        vc_error *error);

/** @} */

/** @defgroup engine Engines
 * The engine's side of UCI, USI, UCCI and XBoard, with no input or output of its own. The host
 * sends it a GUI's lines, steps it, and passes on the lines that it has to say. The first word that
 * it is sent chooses the protocol: `usi`, `ucci`, `xboard`, or for any other UCI. In a build
 * without the `protocols` option these calls fail with ::VC_ERROR_UNSUPPORTED.
 * @{ */

/** One conversation with a GUI, with its game, searcher and options. @since 1.1 */
typedef struct vc_engine vc_engine;

/** What an engine wants of its host after a step. @since 1.1 */
enum vc_engine_state {
    VC_ENGINE_FINISHED = 0, /**< It has quit; only its last lines are left to be received. */
    VC_ENGINE_BUSY = 1,     /**< Send it any lines that have come, and step it again. */
    VC_ENGINE_WAITING = 2   /**< It has nothing to do until it is sent a line. */
};

/**
 * Reads a file that a GUI has named in an option, such as a network.
 * @param user What the host passed with the callback.
 * @param path The name, as the GUI gave it.
 * @param bytes Receives the contents, which must last until the next call or the end of the step.
 * @param length Receives their length.
 * @return Null; or why the file cannot be read, in words that last as long.
 * @since 1.1
 */
typedef const char *(*vc_file_callback)(void *user, const char *path, const void **bytes,
                                        size_t *length);

/**
 * Makes an engine.
 * @param catalog Its games and its allocator, which are copied; null for the built-in games.
 * @param variant The name of the game that it plays until it is told another; null for chess. USI
 *     and UCCI begin with shogi and xiangqi in place of a game that they cannot express.
 * @param seed Decides the choices that it leaves to chance.
 * @param engine Receives the engine.
 * @param error Says what went wrong.
 * @since 1.1
 */
VC_API vc_status vc_engine_new(const vc_catalog *catalog, const char *variant, uint64_t seed,
                               vc_engine **engine, vc_error *error);

/** Frees an engine, even in the middle of a search. @since 1.1 */
VC_API void vc_engine_free(vc_engine *engine);

/** Lets an engine read files. Without this it offers no option that names one. @since 1.1 */
VC_API vc_status vc_engine_on_file(vc_engine *engine, vc_file_callback callback, void *user);

/**
 * Queues one line from the GUI for the next step; its line end may be left on. Null says that the
 * input has ended, after which the engine finishes any search that has a limit, and quits.
 *
 * A bad command is answered in the protocol, and is no failure of this call. It fails with
 * ::VC_ERROR_LIMIT if more than 64 MiB of commands would be waiting.
 * @since 1.1
 */
VC_API vc_status vc_engine_send(vc_engine *engine, const char *line, vc_error *error);

/**
 * Obeys the lines that were sent and thinks, for about so long at most. 5000 microseconds keep an
 * engine prompt; the least is 1. Returns a ::vc_engine_state. After ::VC_ERROR_MEMORY a command or
 * an answer has been lost, and the engine may only be freed.
 * @since 1.1
 */
VC_API int32_t vc_engine_step(vc_engine *engine, int64_t microseconds, vc_error *error);

/**
 * Takes the next line for the GUI, without a line end; null if there is none. It lasts until the
 * next call on the engine.
 * @since 1.1
 */
VC_API const char *vc_engine_receive(vc_engine *engine);

/** @} */

/** @defgroup lab Reviews and matches
 * Judging moves, players and variants.
 * @{ */

/** How good a move was. */
enum vc_mark {
    VC_MARK_BEST = 0,       /**< As good as the searcher's choice. */
    VC_MARK_GOOD = 1,       /**< Nearly so. */
    VC_MARK_INACCURACY = 2, /**< `?!` */
    VC_MARK_MISTAKE = 3,    /**< `?` */
    VC_MARK_BLUNDER = 4     /**< `??` */
};

/**
 * The review of one move. Scores are the mover's, in hundredths of a pawn. A forced win or loss is
 * 10000 or -10000, and `loss` counts leads up to 1500.
 */
typedef struct vc_review {
    uint32_t size;      /**< `sizeof(vc_review)`. */
    int32_t mark;       /**< A ::vc_mark. */
    int32_t loss;       /**< What the move gave up, from 0. */
    int32_t score;      /**< After the move. */
    int32_t mate;       /**< Moves to a forced win with the move, negative for a loss; or 0. */
    int32_t best_score; /**< After the best move. */
    vc_move best;       /**< The searcher's choice. */
} vc_review;

/** Reviews a legal move of the game's position, at full strength within the searcher's limits. */
VC_API vc_status vc_review_move(vc_searcher *searcher, const vc_game *game, vc_move move,
                                vc_review *review, vc_error *error);

/** Writes a review into a node: its glyph, a comment, and the better move as a variation. */
VC_API vc_status vc_review_annotate(const vc_review *review, vc_record *record, vc_node node,
                                    vc_error *error);

/** The name of a ::vc_mark: `blunder`. */
VC_API const char *vc_mark_name(int32_t mark);

/** Keys of vc_match_set(). */
enum vc_match_option {
    VC_MATCH_GAMES = 1,        /**< At most this many, in pairs from one opening; 100 at first. */
    VC_MATCH_THREADS = 2,      /**< Games in parallel; 1 at first. */
    VC_MATCH_SEED = 3,         /**< Decides openings and random moves. */
    VC_MATCH_RANDOM_PLIES = 4, /**< Random moves that open a game, if none is added; 4 at first. */
    VC_MATCH_MAX_PLIES = 5,    /**< A game this long is adjudicated a draw; 600 at first. */
    VC_MATCH_SEQUENTIAL = 6,   /**< 1 stops once the test of the next two keys decides, at 5%. */
    VC_MATCH_ELO_LOW = 7,      /**< Player 0's lead if it is no better; 0 at first. */
    VC_MATCH_ELO_HIGH = 8,     /**< Player 0's lead if it is better; 10 at first. */
    VC_MATCH_RESIGN_SCORE = 9  /**< Adjudicate when both players keep seeing this lead; or 0. */
};

/** The standing of a match, from player 0's side. */
typedef struct vc_match_report {
    uint32_t size;         /**< `sizeof(vc_match_report)`. */
    int32_t wins;          /**< Games won. */
    int32_t draws;         /**< Games drawn. */
    int32_t losses;        /**< Games lost. */
    int32_t white_wins;    /**< Games won by team 0, whoever played it. */
    int32_t verdict;       /**< The sequential test: 1 better, -1 no better, 0 undecided. */
    int64_t plies;         /**< The length of all the games together. */
    double score;          /**< From 0 to 1. */
    double score_low;      /**< The start of its 95% interval. */
    double score_high;     /**< The end of its 95% interval. */
    double elo;            /**< The score as a rating lead; infinite at 0 and 1. */
    double elo_low;        /**< The start of its 95% interval. */
    double elo_high;       /**< The end of its 95% interval. */
    double log_likelihood; /**< The sequential test's ratio, which decides at ±2.94. */
    /**
     * Games that repeat no other from their opening on. Players who leave nothing to chance repeat
     * themselves, so only distinct games narrow the intervals and move the test. @since 1.1
     */
    int64_t distinct_games;
} vc_match_report;

/**
 * A player outside the library. It fills in `move`, and `score` and `mate` if it can, and returns
 * 0; anything else, or an illegal move, forfeits the game. `worker` is below ::VC_MATCH_THREADS
 * and plays one game at a time; `number` counts the games from 0.
 */
typedef int32_t (*vc_player_callback)(void *user, int32_t worker, int32_t number,
                                      const vc_game *game, vc_search_result *result);

/** Hears of each finished game, one at a time. `white` is a player; nonzero stops the match. */
typedef int32_t (*vc_game_callback)(void *user, const vc_match *match, int32_t number,
                                    int32_t white, const vc_game *game);

/** Makes a match between two players, 0 and 1, who move at random until they are set. */
VC_API vc_status vc_match_new(const vc_variant *variant, vc_match **match, vc_error *error);

/** Frees a match. */
VC_API void vc_match_free(vc_match *match);

/** Sets a ::vc_match_option. */
VC_API vc_status vc_match_set(vc_match *match, int32_t key, int64_t value, vc_error *error);

/** Gives every game a time control, which the match runs by the real clock; null removes it. */
VC_API vc_status vc_match_set_time_control(vc_match *match, const vc_time_control *control,
                                           vc_error *error);

/**
 * Makes a player a searcher with a copy of these settings. Two with the same settings get a new
 * opening for every game, since they would only repeat it.
 */
VC_API vc_status vc_match_set_searcher(vc_match *match, int32_t player, const vc_searcher *searcher,
                                       vc_error *error);

/** Makes a player a callback, which the match's threads call. */
VC_API vc_status vc_match_set_player(vc_match *match, int32_t player, vc_player_callback callback,
                                     void *user, vc_error *error);

/** Adds a copy of a game as an opening. */
VC_API vc_status vc_match_add_opening(vc_match *match, const vc_game *game, vc_error *error);

/** Plays the match afresh. `callback` may be null. */
VC_API vc_status vc_match_run(vc_match *match, vc_game_callback callback, void *user,
                              vc_error *error);

/** Ends the running match soon, dropping unfinished games. Any thread may call this. */
VC_API vc_status vc_match_stop(vc_match *match);

/** The standing so far. */
VC_API vc_status vc_match_standing(const vc_match *match, vc_match_report *report);

/** How many games have ended for a ::vc_reason. */
VC_API int32_t vc_match_endings(const vc_match *match, int32_t reason);

/** @} */

/** @defgroup report Reports
 * What a game is like, from playing it against itself: whether it is fair and decisive, what its
 * pieces are worth, and which can mate. In a build without the `present` option these calls fail
 * with ::VC_ERROR_UNSUPPORTED.
 * @{ */

/** What has been found out about one game. @since 1.1 */
typedef struct vc_report vc_report;

/** Keys of vc_report_set(). @since 1.1 */
enum vc_report_option {
    VC_REPORT_TIME = 1,    /**< In milliseconds; 120000 at first. A small game may need less. */
    VC_REPORT_THREADS = 2, /**< 1 at first. */
    VC_REPORT_SEED = 3     /**< Decides the openings, but not how many games there is time for. */
};

/**
 * Hears how far a report has come, on the thread that runs it: what it is doing, and the share of
 * its time that is gone. Nonzero ends it early, with what it has found.
 * @since 1.1
 */
typedef int32_t (*vc_report_callback)(void *user, const char *stage, double share);

/** Makes a report with nothing in it yet. @since 1.1 */
VC_API vc_status vc_report_new(const vc_variant *variant, vc_report **report, vc_error *error);

/** Frees a report. @since 1.1 */
VC_API void vc_report_free(vc_report *report);

/** Sets a ::vc_report_option. @since 1.1 */
VC_API vc_status vc_report_set(vc_report *report, int32_t key, int64_t value, vc_error *error);

/** Studies the game afresh. `callback` may be null. @since 1.1 */
VC_API vc_status vc_report_run(vc_report *report, vc_report_callback callback, void *user,
                               vc_error *error);

/**
 * Writes a report that has been run as one HTML page, which needs no other file and has no scripts.
 * `other` is null, or a second report to set beside it.
 * @since 1.1
 */
VC_API int32_t vc_report_html(const vc_report *report, const vc_report *other, char *text,
                              int32_t capacity);

/** The same as one JSON object, on one line. @since 1.1 */
VC_API int32_t vc_report_json(const vc_report *report, const vc_report *other, char *text,
                              int32_t capacity);

/** @} */

/** @defgroup learning Networks and training
 * Teaching the searcher a game: self-play writes shards, a trainer turns them into a network, and
 * vc_searcher_set_network() plays with it. Shards and networks serve every game that differs from
 * theirs only in name, start and notation; others get ::VC_ERROR_VARIANT. In a build without
 * training, vc_selfplay_new() and vc_trainer_new() return ::VC_ERROR_UNSUPPORTED.
 * @{ */

/** Reads the bytes that vc_network_save() wrote. A null `allocator` means malloc. */
VC_API vc_status vc_network_load(const vc_allocator *allocator, const void *bytes, size_t length,
                                 vc_network **network, vc_error *error);

/**
 * Makes a variant's built-in network; ::VC_ERROR_VARIANT if it has none, and
 * ::VC_ERROR_UNSUPPORTED in a build without networks.
 */
VC_API vc_status vc_network_builtin(const vc_variant *variant, vc_network **network,
                                    vc_error *error);

/**
 * The name of the game whose built-in network serves a variant: `chess` for `chess960`. Null if
 * there is none. A build without networks knows it too, so that a host can fetch `NAME.network`
 * when the game is first played.
 * @since 1.1
 */
VC_API const char *vc_network_builtin_name(const vc_variant *variant);

/** Frees a network. The handles that were given it go on working. */
VC_API void vc_network_free(vc_network *network);

/** The name of the variant that a network was trained on. */
VC_API const char *vc_network_variant_name(const vc_network *network);

/** Writes a network as bytes. */
VC_API int32_t vc_network_save(const vc_network *network, void *bytes, int32_t capacity);

/** Keys of vc_selfplay_set(). A step or a resume fixes the network, and all but the first two. */
enum vc_selfplay_option {
    VC_SELFPLAY_POSITIONS = 1,    /**< The shard ends once it has so many; 100000 at first. */
    VC_SELFPLAY_THREADS = 2,      /**< Games in parallel; 1 at first. */
    VC_SELFPLAY_SEED = 3,         /**< Shards with different seeds have different games. */
    VC_SELFPLAY_NODES = 4,        /**< About the search for each move; 500 at first. */
    VC_SELFPLAY_RANDOM_PLIES = 5, /**< A game opens with these and up to 3 more; 6 at first. */
    /**
     * The format of a new shard: 2, as at first, or the 1 that release 1.0 reads. A shard that is
     * resumed keeps its own. @since 1.1
     */
    VC_SELFPLAY_FORMAT = 6
};

/** Takes the next bytes of a file. Returns 0, or anything else on failure. */
typedef int32_t (*vc_write_callback)(void *user, const void *bytes, int32_t length);

/** Begins a shard. */
VC_API vc_status vc_selfplay_new(const vc_variant *variant, vc_selfplay **selfplay,
                                 vc_error *error);

/** Frees a self-play. */
VC_API void vc_selfplay_free(vc_selfplay *selfplay);

/** Sets a ::vc_selfplay_option. */
VC_API vc_status vc_selfplay_set(vc_selfplay *selfplay, int32_t key, int64_t value,
                                 vc_error *error);

/** Plays with a network. With null, as at first, the hand-written evaluation plays. */
VC_API vc_status vc_selfplay_set_network(vc_selfplay *selfplay, const vc_network *network,
                                         vc_error *error);

/**
 * Goes on with a shard that was begun with the same settings, however it was interrupted. Cut the
 * file to `*kept` bytes before adding to it; within one release, it then ends as if it had been
 * written at one go.
 */
VC_API vc_status vc_selfplay_resume(vc_selfplay *selfplay, const void *bytes, size_t length,
                                    size_t *kept, vc_error *error);

/**
 * Plays a few games, and hands them to `callback` one by one on this thread. Returns 1 while there
 * is more to do, then 0. After a failure, the next step goes on from the last game handed over.
 */
VC_API int32_t vc_selfplay_step(vc_selfplay *selfplay, vc_write_callback callback, void *user,
                                vc_error *error);

/** The number of positions in the shard so far. */
VC_API int64_t vc_selfplay_positions(const vc_selfplay *selfplay);

/** Keys of vc_trainer_set(). They are fixed by the first step. */
enum vc_trainer_option {
    VC_TRAINER_UNITS = 1,  /**< Hidden units, a multiple of 16 up to 512; 0 suits the data. */
    VC_TRAINER_EPOCHS = 2, /**< Passes over the positions; 12 at first. */
    VC_TRAINER_SEED = 3,   /**< Decides the first weights and the order of positions. */
    /** 1 at first; 0 is one for each processor. The network does not depend on it. @since 1.1 */
    VC_TRAINER_THREADS = 4,
    /** A ::vc_network_form. @since 1.1 */
    VC_TRAINER_FORM = 5,
    /** Sets of weights, chosen by the king's square: up to 16; 0 suits the data. @since 1.1 */
    VC_TRAINER_KING_BUCKETS = 6,
    /**
     * A step returns after about so many positions, or with 0, as at first, at the end of its pass.
     * The network does not depend on it. @since 1.1
     */
    VC_TRAINER_STEP_POSITIONS = 7
};

/** How a network relates to the hand-written evaluation. @since 1.1 */
enum vc_network_form {
    VC_FORM_AUTOMATIC = 0,  /**< That of the network to start from; or as suits the data. */
    VC_FORM_CORRECTING = 1, /**< It corrects the hand-written terms, and needs little data. */
    VC_FORM_STANDALONE = 2  /**< It replaces them, which is faster and needs much data. */
};

/** How training stands. A loss is the mean squared error of the expected result, from 0 to 1. */
typedef struct vc_trainer_report {
    uint32_t size;          /**< `sizeof(vc_trainer_report)`. */
    int32_t units;          /**< Hidden units; 0 before the first step. */
    int32_t epoch;          /**< Passes finished. */
    int32_t epochs;         /**< Passes in all. */
    int64_t positions;      /**< Calm positions to learn from. */
    int64_t held_out;       /**< Calm positions of other games, to measure by. */
    double training_loss;   /**< During the last pass. */
    double validation_loss; /**< On the held-out positions, after the last pass. */
    double best_loss;       /**< The same for the network that vc_trainer_network() gives. */
    double baseline_loss;   /**< The same for the hand-written evaluation. */
} vc_trainer_report;

/** Makes a trainer with no positions. */
VC_API vc_status vc_trainer_new(const vc_variant *variant, vc_trainer **trainer, vc_error *error);

/** Frees a trainer. */
VC_API void vc_trainer_free(vc_trainer *trainer);

/** Sets a ::vc_trainer_option. */
VC_API vc_status vc_trainer_set(vc_trainer *trainer, int32_t key, int64_t value, vc_error *error);

/** Starts from a network's units and weights, such as a checkpoint's; null starts afresh. */
VC_API vc_status vc_trainer_set_network(vc_trainer *trainer, const vc_network *network,
                                        vc_error *error);

/** Copies the whole games of a shard, before the first step. */
VC_API vc_status vc_trainer_add_shard(vc_trainer *trainer, const void *bytes, size_t length,
                                      vc_error *error);

/** Trains for one pass over the positions at most. Returns 1 while there is more to do, then 0. */
VC_API int32_t vc_trainer_step(vc_trainer *trainer, vc_error *error);

/** How training stands. */
VC_API vc_status vc_trainer_standing(const vc_trainer *trainer, vc_trainer_report *report);

/** Makes the network with the least validation loss so far, after any step. */
VC_API vc_status vc_trainer_network(const vc_trainer *trainer, vc_network **network,
                                    vc_error *error);

/**
 * Fills a buffer with the `length` bytes of a file that begin at `offset`. Returns 0, or anything
 * else on failure. @since 1.1
 */
typedef int32_t (*vc_read_at_callback)(void *user, int64_t offset, void *buffer, int32_t length);

/**
 * Adds the whole games in the first `length` bytes of a shard without keeping them, so that memory
 * does not grow with the data. This call reads them once, and each pass may read them again, on the
 * thread that calls vc_trainer_step(). They must stay as they are until the trainer is freed.
 * @since 1.1
 */
VC_API vc_status vc_trainer_stream_shard(vc_trainer *trainer, vc_read_at_callback callback,
                                         void *user, int64_t length, vc_error *error);

/**
 * Unpacks the whole games of a shard in either format, into a row of one size for each position: a
 * record of format 1, and then the ::vc_move played, in 8 little-endian bytes, which are 0 if the
 * shard has format 1. A null `allocator` means malloc.
 * @return The length of all the rows, in bytes. As many whole ones are written as fit.
 * @since 1.1
 */
VC_API int64_t vc_shard_read(const vc_allocator *allocator, const void *bytes, size_t length,
                             void *rows, size_t capacity, vc_error *error);

/** @} */

/** @defgroup batch Batches
 * Many games of one variant that step together, for reinforcement learning. Positions are planes
 * of bytes and moves are numbered actions, both as the seat to move sees them; the manual gives the
 * encoding. Games count from 0.
 * @{ */

/** Games that step together. @since 1.1 */
typedef struct vc_batch vc_batch;

/** Keys of vc_batch_get(). vc_batch_set() takes the first three. @since 1.1 */
enum vc_batch_option {
    VC_BATCH_THREADS = 1,   /**< 1 at first. They sleep between steps, and change no result. */
    VC_BATCH_MAX_PLIES = 2, /**< A game this long is truncated; 1000 at first. */
    VC_BATCH_MASK = 3,      /**< 1 keeps ::VC_ARRAY_LEGAL_MASK; 0, at first, frees it. */
    VC_BATCH_GAMES = 4,     /**< How many games there are. */
    VC_BATCH_PLANES = 5,    /**< The planes of one observation. */
    VC_BATCH_ACTIONS = 6,   /**< Actions are numbered from 0, below this. */
    VC_BATCH_ENCODING = 7   /**< The version of the planes and the numbering: 1. */
};

/** A batch's arrays. Each has one item, or one row, to a game. @since 1.1 */
enum vc_array {
    VC_ARRAY_OBSERVATIONS = 1, /**< `uint8_t`, by plane, rank and file. */
    VC_ARRAY_LEGAL_MASK = 2,   /**< `uint8_t`, by action: 1 if it is legal. */
    VC_ARRAY_LEGAL_COUNTS = 3, /**< `int32_t`: how many actions are legal. */
    VC_ARRAY_TURNS = 4,        /**< `int32_t`: the seat to move. */
    VC_ARRAY_REWARDS = 5,      /**< `float`: 1 if the last step won for its mover, -1 if it lost. */
    VC_ARRAY_DONE = 6,         /**< `uint8_t`: 1 if the last step ended the game. */
    VC_ARRAY_TRUNCATED = 7     /**< `uint8_t`: 1 if that was only for ::VC_BATCH_MAX_PLIES. */
};

/** The action of a game that has no legal one, which restarts it. @since 1.1 */
#define VC_NO_ACTION (-1)

/** Starts from 1 to 1048576 games. `seed` decides shuffled starts and random actions. @since 1.1 */
VC_API vc_status vc_batch_new(const vc_variant *variant, int32_t games, uint64_t seed,
                              vc_batch **batch, vc_error *error);

/** Frees a batch. @since 1.1 */
VC_API void vc_batch_free(vc_batch *batch);

/** Sets a ::vc_batch_option. @since 1.1 */
VC_API vc_status vc_batch_set(vc_batch *batch, int32_t key, int64_t value, vc_error *error);

/** A ::vc_batch_option. @since 1.1 */
VC_API int32_t vc_batch_get(const vc_batch *batch, int32_t key);

/**
 * A ::vc_array, which stays where it is and changes in place. The mask is null, and any earlier one
 * is freed, while ::VC_BATCH_MASK is 0.
 * @since 1.1
 */
VC_API const void *vc_batch_array(const vc_batch *batch, int32_t array);

/** Writes what a plane holds: `own knight`, `en passant`. @since 1.1 */
VC_API int32_t vc_batch_plane_name(const vc_batch *batch, int32_t plane, char *text,
                                   int32_t capacity);

/**
 * Plays one action in each game, and restarts those that end. An illegal action is
 * ::VC_ERROR_ILLEGAL_MOVE, names its game and changes nothing. After ::VC_ERROR_MEMORY some
 * games may have moved, and others have no legal action.
 * @since 1.1
 */
VC_API vc_status vc_batch_step(vc_batch *batch, const int32_t *actions, int32_t count,
                               vc_error *error);

/** Restarts every game, as vc_batch_new() does. Memory fails as in a step. @since 1.1 */
VC_API vc_status vc_batch_reset(vc_batch *batch, uint64_t seed, vc_error *error);

/** Lists a legal action for each game, drawn uniformly. @since 1.1 */
VC_API int32_t vc_batch_random_actions(vc_batch *batch, int32_t *actions, int32_t capacity);

/** Lists the legal actions of game 0, then of game 1, and so on, in no set order. @since 1.1 */
VC_API int32_t vc_batch_legal_actions(const vc_batch *batch, int32_t *actions, int32_t capacity);

/** The action of a legal move in one of the games. @since 1.1 */
VC_API int32_t vc_batch_action(const vc_batch *batch, int32_t index, vc_move move, vc_error *error);

/** The move of a legal action in one of the games. @since 1.1 */
VC_API vc_status vc_batch_move(const vc_batch *batch, int32_t index, int32_t action, vc_move *move,
                               vc_error *error);

/**
 * One of the games, until the batch next changes; null for a bad index, or if memory is out.
 * @since 1.1
 */
VC_API const vc_game *vc_batch_game(const vc_batch *batch, int32_t index);

/** Replaces one of the games with a copy of another. If that is over, it is done. @since 1.1 */
VC_API vc_status vc_batch_set_game(vc_batch *batch, int32_t index, const vc_game *game,
                                   vc_error *error);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
