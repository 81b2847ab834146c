// What a variant is, as data. Definitions fill it in; the boards build their tables from it.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/compiler.h"
#include "rules/multileg.h"
#include "rules/traits.h"
#include "variantchess.h"

enum {
    MAX_SIDE = 41,
    MAX_SQUARES = MAX_SIDE * MAX_SIDE,
    MAX_SEATS = 4,
    MAX_STEPS = 64,
    MAX_REGIONS = 12,
    MAX_MECHANICS = 64,
    MAX_NAME = 64,
    MAX_IN_HAND = 2000,
};

// Types with these orthodox roles come first and in this order, so a game that has the first six
// numbers them so. The last two move as rook or knight, and as bishop or knight.
enum orthodox_type { PAWN = 1, KNIGHT, BISHOP, ROOK, QUEEN, KING, ROOK_KNIGHT, BISHOP_KNIGHT };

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

static inline bool region_is_empty(const struct region *region) {
    uint64_t squares = 0;
    for (int rank = 0; rank < MAX_SIDE; rank++)
        squares |= region->ranks[rank];
    return !squares;
}

enum step_flag {
    STEP_MOVES = 1,        // may end on an empty square
    STEP_CAPTURES = 2,     // may end on an enemy
    STEP_HOPS = 4,         // passes over exactly one piece, and ends anywhere in range beyond it
    STEP_LANDS_NEXT = 8,   // with STEP_HOPS: only on the square right after that piece
    STEP_EN_PASSANT = 16,  // may capture en passant
    STEP_PASSES = 32,      // the squares that it crosses are open to en passant on the next move
    STEP_SHUNS_ALIKE = 64, // with STEP_HOPS: neither hops over nor captures a piece of its own kind
    STEP_WRAPS = 128,      // it captures en passant across the side edges too
};

// Where a piece must stand to use a step.
enum zone {
    ZONE_ANYWHERE,
    ZONE_PAWN_HOME,
    ZONE_TRIPLE_STEP,
    ZONE_ACROSS_RIVER,
    ZONE_DIAGONALS, // it must land there too
    ZONE_COUNT,
};

struct offset {
    int8_t file, rank;
};

enum { STRAIGHT_WAYS = 4, ALL_WAYS = 8 };

// The ways to a neighbouring square: the straight ones first, each beside its opposite.
static inline struct offset way_of(int index) {
    static const struct offset ways[ALL_WAYS] = {{1, 0}, {-1, 0},  {0, 1},  {0, -1},
                                                 {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};
    return ways[index];
}

// A multi-leg move's offset in one of its eight directions, clockwise from straight ahead.
static inline struct offset multileg_way(const struct multileg *move, int heading) {
    int8_t major = (int8_t)move->major, minor = (int8_t)move->minor;
    struct offset way =
        heading % 2 ? (struct offset){major, minor ? minor : major} : (struct offset){minor, major};
    for (int quarters = heading / 2; quarters > 0; quarters--)
        way = (struct offset){way.rank, (int8_t)-way.file};
    return way;
}

// The `index`th square on the way of a lame leap, from 1: it goes straight, and then diagonally.
static inline struct offset lame_way(struct offset leap, int index) {
    int files = abs(leap.file), ranks = abs(leap.rank);
    int aside = max_int(0, index - abs(files - ranks));
    return (struct offset){(int8_t)(sign_of(leap.file) * (files < ranks ? aside : index)),
                           (int8_t)(sign_of(leap.rank) * (files < ranks ? index : aside))};
}

// One direction of a piece, for a seat that faces up; see rules_turn(). A type's steps may reach
// one square in several ways, which is still one move.
struct step {
    struct offset offset;
    uint8_t range; // how often the offset may repeat: 1 for a leap, MAX_SIDE for no limit
    uint8_t flags;
    uint8_t zone;
    uint8_t leg_count;
    struct offset legs[2]; // squares, counted from the start, that block a leap
    uint8_t idle_teams;    // a bit for each team whose pieces lack it
};

static inline bool step_serves(const struct step *step, int seat) {
    return !(step->idle_teams >> (seat & 1) & 1);
}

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
    char symbol[4];   // "N", "+P"
    char alias;       // another letter that is read as this type, or 0
    char kind_letter; // the capital of the kind that it moves as: H for "+B"
    char name[32];
    char movement[64]; // Betza notation
    uint8_t role;      // the orthodox_type that it moves as, or 0
    uint8_t kind;      // the kind_id that it moves as: for "+P", the gold's

    int step_count;
    struct step steps[MAX_STEPS];
    int multileg_count;
    struct multileg multilegs[MAX_MULTILEGS];
    struct type_rules seats[MAX_SEATS];

    bool is_pawn;             // has no letter in SAN, and its promotion is written as a letter
    bool promotes_leaving;    // a move that starts in `may_promote` counts too, as in shogi
    bool always_promotes;     // a move that may promote has to
    bool promotes_on_capture; // and only a capture may
    uint8_t unpromoted;       // for "+P", the type that it was and goes to the hand as; else 0
    uint8_t limit;            // a seat with this many `alike` cannot promote to it; or 0
    type_set alike;           // itself and the other types of its kind: "G" and "+P"
    uint8_t points;           // its worth in shogi's declaration
    int multileg_moves;       // the most that its multi-leg moves can add to a list
    // From pieceValueMg and pieceValueEg, where a knight is about 800; 0 if the game gives none.
    int middlegame_value, endgame_value;
};

struct seat_rules {
    char name[8];
    char letter;       // in FEN's side field
    uint8_t direction; // a vc_direction; a seat's team is seat % 2
    struct region zones[ZONE_COUNT];
    struct region en_passant; // where it may capture en passant
    type_set en_passant_types;
    type_set progress_types; // a move of one resets the fifty-move count, unless it could go back
    struct region promotion;
    uint8_t hand_pawn_type;          // what its `Q~` goes to the hand as
    bool may_lack_king;              // it starts with none on the board
    enum value checkmate, stalemate; // for this seat, when it cannot move
    enum value repetition;           // for this seat, when it is to move
    int quiet_ply_limit;             // the fifty-move rule, when it is to move; or 0
    int repetitions;                 // occurrences that end the game then; or 0
    type_set royal_types;            // these are published, as traits are
    type_set line_types;
    enum value line;
    bool line_along_files, line_along_ranks, line_along_diagonals;
    type_set flag_types;
    struct region flag, banks[2];
};

// Castling's two sides. In two-seat games, the high side is toward the later files. In four-seat
// games it is the seat's left, where the rook does not start in a corner.
enum wing { WING_HIGH, WING_LOW };

struct castling_rules {
    bool enabled;
    bool shuffled;        // king and rooks may start on any file, as in Chess960
    bool as_rook_capture; // written e1h1; a king that goes one square or none is always so written
    uint8_t king_types[MAX_SEATS];
    type_set rook_types[MAX_SEATS];
    int8_t rank;       // from the seat's own edge
    int8_t distance;   // if not 0, the king goes this far and the rook to the last square crossed
    int8_t king_to[2]; // otherwise the files that they go to, by wing
    int8_t rook_to[2];
    // The squares of the usual start; VC_NO_SQUARE where it has no right.
    int16_t king_home[MAX_SEATS];
    int16_t rook_home[MAX_SEATS][2];
};

// When a game is drawn for lack of material, and when a fallen flag is.
enum material_rule {
    MATERIAL_NEVER,
    MATERIAL_BARE_KINGS,
    MATERIAL_CHECKS,    // bare kings; and a bare king cannot win on time
    MATERIAL_ONE_MINOR, // bare kings, or one knight or bishop
    MATERIAL_ORTHODOX,
    MATERIAL_GENERAL, // goes by what each piece attacks and where it may go
    // What MATERIAL_ORTHODOX becomes under these games' goals.
    MATERIAL_ATOMIC,
    MATERIAL_HORDE,
    MATERIAL_ANTICHESS,
};

struct ending_rules {
    enum material_rule material;
    // What the material rule takes each type for.
    type_set kings, colourbound_types;
    type_set mating_types[2];   // by team: one of these and a king may be enough
    type_set harmless_types[2]; // these never come near the enemy king

    // The least that any seat has, so that no game ends sooner; or 0 if none has the rule.
    int quiet_ply_limit, repetitions;
};

enum shuffle {
    SHUFFLE_NONE,
    SHUFFLE_CHESS960, // any back rank: bishops on both colours, the king between the rooks
    SHUFFLE_KRATON,
    SHUFFLE_CENTARI,
    SHUFFLE_CASTLING, // as Chess960, for the pieces on the castling rank; the armies may differ
};

struct named_region {
    char name[16];
    struct region seats[MAX_SEATS];
};

// A mechanic that a game uses, with what its keys say.
struct use {
    const struct mechanic *mechanic;
    const void *settings;
    int line; // of the first of its keys that a user's definition sets; or 0
};

// Where a user's definition sets what a warning may be about; 0 where it does not. By team.
struct key_lines {
    int board, start;
    int promotion[2], double_step[2];
    int movements[TYPE_SLOTS][2];
};

struct rules {
    char name[MAX_NAME];
    char title[MAX_NAME];
    char parent[MAX_NAME];   // or empty
    const char *description; // or empty
    int line;                // where its definition begins; 0 if it is built in
    int style;               // a vc_style

    int files, ranks;
    int seat_count; // 2 or 4
    struct seat_rules seats[MAX_SEATS];

    int type_count;
    struct piece_type types[TYPE_SLOTS];
    int king_type; // the royal type, of which no seat has two; or 0
    struct castling_rules castling;
    bool kings_may_not_face; // along an open file or rank
    int wall_limit;          // the most neutral squares that a position may have

    bool has_hands;
    bool has_drops;
    bool drops_are_free; // a hand always holds one of each type, and FEN leaves it out
    bool captures_go_to_hand;
    bool marks_promoted_pawns;      // they are written `Q~`, and go to the hand as pawns
    uint8_t hand_order[TYPE_SLOTS]; // every type, in the order that FEN writes; ends with 0

    struct ending_rules endings;

    struct use uses[MAX_MECHANICS + 1]; // in the registry's order; a null mechanic ends them
    struct traits traits;
    unsigned needs; // what they ask of a board: a bit for each `enum need`

    bool has_sfen;
    bool san_is_coordinates; // merels

    enum shuffle shuffle;
    int start_count;
    int default_start;
    const char *start_fen;  // the default start, not yet validated
    const char *definition; // the text that gives these rules again, with no parent
    struct key_lines key_lines;

    int region_count;
    struct named_region regions[MAX_REGIONS];
};

static inline int rules_squares(const struct rules *rules) {
    return rules->files * rules->ranks;
}

static inline type_set rules_all_types(const struct rules *rules) {
    return (type_set)(((uint64_t)2 << rules->type_count) - 2);
}

// Whether any piece has a step with one of some flags.
static inline bool rules_have_step(const struct rules *rules, int flags) {
    for (int type = 1; type <= rules->type_count; type++)
        for (int i = 0; i < rules->types[type].step_count; i++)
            if (rules->types[type].steps[i].flags & flags)
                return true;
    return false;
}

// Whether a promoted type can be demoted by its move, as in Kyoto shogi.
static inline bool type_turns_back(const struct piece_type *type) {
    return type->unpromoted && type->seats[0].promotions;
}

// The king's type, whether the board guards it or a mechanic; or 0.
static inline int rules_king(const struct rules *rules) {
    return rules->king_type | rules->traits.tried_king;
}

// The same, if a seat has just one.
static inline int rules_sole_king(const struct rules *rules) {
    return rules->traits.has_any_kings ? 0 : rules_king(rules);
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

// The square at an offset from another, or VC_NO_SQUARE off the board.
static inline int rules_shift(const struct rules *rules, int square, struct offset offset) {
    int file = rules_file(rules, square) + offset.file,
        rank = rules_rank(rules, square) + offset.rank;
    return rules_on_board(rules, file, rank) ? rules_square(rules, file, rank) : VC_NO_SQUARE;
}

// 0 on a square of a1's colour, and otherwise 1.
static inline int rules_colour(const struct rules *rules, int square) {
    return (rules_file(rules, square) + rules_rank(rules, square)) % 2;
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

// The square of the piece that a seat takes en passant on `crossed`. That is the position's one
// `passer`, unless a turn can leave several: each then stands just beyond the square that it
// crossed.
static inline int rules_passer(const struct rules *rules, int seat, int crossed, int passer) {
    if (LIKELY(!rules->traits.has_several_passers))
        return passer;
    return seat ? crossed + rules->files : crossed - rules->files;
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
