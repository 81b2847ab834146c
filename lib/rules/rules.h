// What a variant is, as data. Definitions fill it in; the boards build their tables from it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "variantchess.h"

enum {
    MAX_SIDE = 41,
    MAX_SQUARES = MAX_SIDE * MAX_SIDE,
    MAX_SEATS = 4,
    TYPE_SLOTS = 32, // types count from 1, so a set of them fits a word
    MAX_STEPS = 64,
    MAX_REGIONS = 6,
    MAX_NAME = 64,
    MAX_IN_HAND = 2000,
};

// Types with these orthodox roles come first and in this order, so a game that has the first six
// numbers them so. The last two move as rook or knight, and as bishop or knight.
enum orthodox_type { PAWN = 1, KNIGHT, BISHOP, ROOK, QUEEN, KING, ROOK_KNIGHT, BISHOP_KNIGHT };

typedef uint32_t type_set;

static inline bool has_type(type_set types, int type) {
    return types >> type & 1;
}

// A set of squares, a word to a rank. Bits off the board mean nothing.
struct region {
    uint64_t ranks[MAX_SIDE];
};

static inline bool region_has(const struct region *region, int file, int rank) {
    return region->ranks[rank] >> file & 1;
}

static inline void region_add(struct region *region, int file, int rank) {
    region->ranks[rank] |= (uint64_t)1 << file;
}

static inline void region_remove(struct region *region, int file, int rank) {
    region->ranks[rank] &= ~((uint64_t)1 << file);
}

enum step_flag {
    STEP_MOVES = 1,       // may end on an empty square
    STEP_CAPTURES = 2,    // may end on an enemy
    STEP_HOPS = 4,        // passes over exactly one piece, and ends anywhere in range beyond it
    STEP_LANDS_NEXT = 8,  // with STEP_HOPS: only on the square right after that piece
    STEP_EN_PASSANT = 16, // may capture en passant
    STEP_PASSES = 32,     // the squares that it crosses are open to en passant on the next move
};

// Where a piece must stand to use a step.
enum zone { ZONE_ANYWHERE, ZONE_PAWN_HOME, ZONE_TRIPLE_STEP, ZONE_ACROSS_RIVER, ZONE_COUNT };

struct offset {
    int8_t file, rank;
};

// One direction of a piece, for a seat that faces up; see rules_turn(). A type's steps may reach
// one square in several ways, which is still one move.
struct step {
    struct offset offset;
    uint8_t range; // how often the offset may repeat: 1 for a leap, MAX_SIDE for no limit
    uint8_t flags;
    uint8_t zone;
    uint8_t leg_count;
    struct offset legs[2]; // squares, counted from the start, that block a leap
};

// A type's rules that depend on the seat.
struct type_rules {
    struct region allowed;      // where it may move to, and so where it attacks
    struct region stands;       // where a FEN may put it
    struct region drops;        // where it may be dropped
    struct region may_promote;  // where a move that ends (or, see below, starts) here may promote
    struct region must_promote; // where a move that ends here has to, and is illegal if it cannot
    type_set promotions;        // what it may become; with itself if staying is written `a6a7p`
};

struct piece_type {
    char symbol[4]; // "N", "+P"
    char alias;     // another letter that is read as this type, or 0
    char name[32];
    char movement[64]; // Betza notation
    uint8_t role;      // the orthodox_type that it moves as, or 0

    int step_count;
    struct step steps[MAX_STEPS];
    struct type_rules seats[MAX_SEATS];

    bool is_pawn;           // has no letter in SAN, and its promotion is written as a letter
    bool promotes_leaving;  // a move that starts in `may_promote` counts too, as in shogi
    bool always_promotes;   // a move that may promote has to
    uint8_t unpromoted;     // for "+P", the type that it was and goes to the hand as; else 0
    uint8_t limit;          // a seat with this many `alike` cannot promote to it; or 0
    type_set alike;         // itself and the other types of its kind: "G" and "+P"
    uint8_t file_limit;     // a seat with this many on a file cannot drop one there; or 0
    bool may_not_drop_mate; // shogi's pawn
    uint8_t points;         // its worth in shogi's declaration
    enum chase_role {
        CHASE_PLAIN,
        CHASE_GENERAL, // neither chases nor is chased
        CHASE_SOLDIER, // does not chase, and is chased only across the river
        CHASE_CHARIOT, // is chased by a CHASE_LIGHT piece even when it is protected
        CHASE_LIGHT,   // horse and cannon
    } chase_role;
};

struct seat_rules {
    char name[8];
    char letter;       // in FEN's side field
    uint8_t direction; // a vc_direction; a seat's team is seat % 2
    struct region zones[ZONE_COUNT];
    struct region en_passant; // where it may capture en passant
    type_set en_passant_types;
    type_set progress_types; // a move of one resets the fifty-move count, unless it could go back
    type_set flag_types;
    struct region flag;        // where those win
    struct region declaration; // shogi's far three ranks
    int declaration_points;    // 0 where there is no declaration
};

// Castling's two sides. In two-seat games, the high side is toward the later files. In four-seat
// games it is the seat's left, where the rook does not start in a corner.
enum wing { WING_HIGH, WING_LOW };

struct castling_rules {
    bool enabled;
    bool shuffled;        // king and rooks may start on any file, as in Chess960
    bool as_rook_capture; // written e1h1; a king that goes one square or none is always so written
    uint8_t king_type;
    type_set rook_types;
    int8_t rank;       // from the seat's own edge
    int8_t distance;   // if not 0, the king goes this far and the rook to the last square crossed
    int8_t king_to[2]; // otherwise the files that they go to, by wing
    int8_t rook_to[2];
    // Unless shuffled, the squares that rights need; VC_NO_SQUARE where there can be no right.
    int16_t king_home[MAX_SEATS];
    int16_t rook_home[MAX_SEATS][2];
};

// A result, for the side that each use names.
enum value { VALUE_LOSS = -1, VALUE_DRAW = 0, VALUE_WIN = 1 };

// When a game is drawn for lack of material, and when a fallen flag is.
enum material_rule {
    MATERIAL_NEVER,
    MATERIAL_BARE_KINGS,
    MATERIAL_CHECKS,    // bare kings; and a bare king cannot win on time
    MATERIAL_ONE_MINOR, // bare kings, or one knight or bishop
    MATERIAL_ORTHODOX,
};

struct ending_rules {
    enum value checkmate; // for the side that cannot move
    enum value stalemate;
    bool zugzwang_mates;

    int checks_to_win; // in the start position; 0 if checks are not counted

    // A seat wins with `flag_count` of its flag types in its flag region.
    int flag_count;         // 0 if there is no flag
    bool flag_blocked_wins; // or with at least one there, once every square of it is occupied
    int flag_reason;        // VC_REASON_FLAG or VC_REASON_KING_OF_THE_HILL

    // A seat is extinct with at most `extinction_count` of any one of these types, on the board
    // and in hand, while the other has at least `extinction_opponent_count` of it.
    type_set extinction_types;
    bool extinction_of_all; // or with so few of all its pieces together
    int extinction_count;
    int extinction_opponent_count;
    bool extinction_waits; // the seat to move is spared if its next move could even the count
    enum value extinction; // for that seat

    int line_length; // own pieces in a row; or 0
    bool line_along_files, line_along_ranks, line_along_diagonals;
    enum value line; // for their owner

    enum material_rule material;
    int quiet_ply_limit;       // the fifty-move rule; or 0
    int repetitions;           // occurrences that end the game; or 0
    enum value repetition;     // for the side to move
    bool repetition_is_whites; // or, with this, for White
    bool perpetual_check_loses;
    bool perpetual_chase_loses;
};

// Ways of moving that steps cannot describe, each with code of its own.
enum move_family {
    FAMILY_STEPS,
    FAMILY_ANARCH,   // orthodox pieces on 8×8, with emulation, jumps and no-worsening danger
    FAMILY_CHECKERS, // a capture is a jump over the next square, and jumps chain; up to 5×5
};

enum shuffle {
    SHUFFLE_NONE,
    SHUFFLE_CHESS960, // any back rank: bishops on both colours, the king between the rooks
    SHUFFLE_KRATON,
    SHUFFLE_CENTARI,
};

struct named_region {
    char name[16];
    struct region seats[MAX_SEATS];
};

struct rules {
    char name[MAX_NAME];
    char title[MAX_NAME];
    int line;  // where its definition begins; 0 if it is built in
    int style; // a vc_style

    int files, ranks;
    int seat_count; // 2 or 4
    struct seat_rules seats[MAX_SEATS];

    int type_count;
    struct piece_type types[TYPE_SLOTS];
    int king_type; // the royal type, of which each seat has exactly one; or 0
    enum move_family family;
    struct castling_rules castling;
    bool must_capture;       // if any capture is legal, only captures are
    bool checks_forbidden;   // no move may give check
    bool kings_may_not_face; // along an open file or rank

    bool has_hands;
    bool captures_go_to_hand;
    bool marks_promoted_pawns; // they are written `Q~`, and go to the hand as pawns
    int hand_pawn_type;        // that pawn
    bool must_drop;            // while the hand is not empty
    bool drop_checks_forbidden;
    uint8_t hand_order[TYPE_SLOTS]; // every type, in the order that FEN writes; ends with 0

    struct ending_rules endings;

    bool has_sfen;
    bool san_is_coordinates; // merels

    enum shuffle shuffle;
    int start_count;
    int default_start;
    const char *start_fen;  // the default start, not yet validated
    int start_line;         // where a definition gives it, or 0
    const char *definition; // the text that gives these rules again, with no parent

    int region_count;
    struct named_region regions[MAX_REGIONS];
};

static inline int rules_squares(const struct rules *rules) {
    return rules->files * rules->ranks;
}

static inline int rules_file(const struct rules *rules, int square) {
    return square % rules->files;
}

static inline int rules_rank(const struct rules *rules, int square) {
    return square / rules->files;
}

static inline int rules_square(const struct rules *rules, int file, int rank) {
    return rank * rules->files + file;
}

static inline bool rules_on_board(const struct rules *rules, int file, int rank) {
    return file >= 0 && file < rules->files && rank >= 0 && rank < rules->ranks;
}

static inline bool rules_in(const struct rules *rules, const struct region *region, int square) {
    return region_has(region, rules_file(rules, square), rules_rank(rules, square));
}

// An offset as a seat uses it: turned, not mirrored, so that its left stays its left.
static inline struct offset rules_turn(const struct rules *rules, int seat, struct offset offset) {
    for (int turns = rules->seats[seat].direction; turns > 0; turns--)
        offset = (struct offset){offset.rank, (int8_t)-offset.file};
    return offset;
}

// In a two-seat game.
static inline int rules_castling_rank(const struct rules *rules, int seat) {
    return seat ? rules->ranks - 1 - rules->castling.rank : rules->castling.rank;
}

struct castling_targets {
    int king, rook;
};

// Where a king and the rook that it castles with end up.
static inline struct castling_targets rules_castling_targets(const struct rules *rules, int king,
                                                             int rook) {
    const struct castling_rules *castling = &rules->castling;
    if (castling->distance) {
        int stride = rules_rank(rules, king) == rules_rank(rules, rook) ? 1 : rules->files;
        int step = rook > king ? stride : -stride;
        int landing = king + step * castling->distance;
        return (struct castling_targets){landing, landing - step};
    }
    int wing = rook > king ? WING_HIGH : WING_LOW;
    int edge = king - rules_file(rules, king);
    return (struct castling_targets){edge + castling->king_to[wing],
                                     edge + castling->rook_to[wing]};
}
