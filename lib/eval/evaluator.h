// What evaluation knows of a variant. It is built once, and threads share it.
#pragma once

#include "board/board.h"
#include "board/square_set.h"
#include "eval/aims.h"
#include "eval/flag_steps.h"
#include "eval/score.h"

// The armies of the largest boards are worth more than a score can hold, so past the first of these
// a lead counts for less.
enum { LINEAR_EVALUATION = 10000, MAX_EVALUATION = 28000 };

enum { KING_WORTH = 20000 };

enum {
    MINOR_FORCE = 400, // more than a knight or a bishop, and less than a rook
    ROOK_FORCE = 700,  // more than a rook, and less than a queen
};

enum { FLAG_RINGS = 3, MOBILITY_LIMIT = 64, MAX_CODE = 2 * MAX_SQUARES };

// How a piece stands with the pawns, in two bits. For a knight or a bishop: on an outpost, and
// behind a pawn. For any other: with a pawn of its team on its file, and with one of the enemy's.
enum { STANDINGS = 4 };

// A square as one seat sees it.
struct view {
    uint8_t file, rank;   // from the seat's left, and from its own edge
    uint8_t to_promotion; // a pawn's steps
};

struct frame {
    int files, ranks;
    int corner;         // the near left square
    int forward, right; // what a step adds to a square
    struct view views[MAX_SQUARES];
};

struct evaluator {
    const struct rules *rules;
    const struct weights *weights;
    struct weights usual_weights;
    unsigned aims; // a set of `enum aim`
    int squares, words;
    int king_type;           // see vci_guarded_type()
    int pawn_type;           // the type with a pawn structure; or 0
    type_set pawn_kinds;     // the types of KIND_PAWN
    int promoted_force;      // of a pawn that promotes weakly; else 0
    int full_force;          // of both teams, at the start
    int opening_force;       // from which the phase is all opening
    int64_t share_per_force; // times 2^32
    bool lacks_recaptures;   // a capture starts no exchange that SEE could follow
    bool has_dead_endings;   // a small lead without pawns cannot win
    bool mops_up;            // a side far ahead wins by driving the king to its mate
    bool king_strides;       // further than the next square
    type_set vital_types;    // a seat that runs out of one loses
    int mating_force;        // enough against a bare king

    uint8_t kinds[TYPE_SLOTS];
    uint8_t first_of_kind[KIND_COUNT]; // a type, which stands for the others
    uint8_t best_promotion[TYPE_SLOTS];
    struct score held[TYPE_SLOTS]; // for each in hand
    int force[TYPE_SLOTS]; // as non-pawn material, in hundredths of a pawn; 0 for pawns and kings
    int worth[TYPE_SLOTS]; // for SEE: what its capture gains, in hundredths of a pawn

    struct score mobility[KIND_COUNT][MOBILITY_LIMIT]; // by the number of moves
    struct score standings[KIND_COUNT][STANDINGS];
    uint8_t distance_bands[MAX_SIDE];
    struct frame frames[MAX_SEATS];
    uint64_t far_half[2][WIDE_WORDS];
    uint64_t board[WIDE_WORDS], light_squares[WIDE_WORDS];
    // By team, the squares that are so many steps from its flag for its main runner.
    uint64_t flag_rings[2][FLAG_RINGS][WIDE_WORDS];
    bool king_takes_flag[2]; // by itself

    // The difference of two squares' codes tells how they lie, and so the band of their distance.
    int16_t codes[MAX_SQUARES];
    uint8_t bands_by_difference[2 * MAX_CODE + 1];
    uint8_t far_bands[MAX_CODE + 1]; // from a king that is not on the board

    // These lie later in the same block.
    const uint8_t *flag_steps[PIECE_SLOTS]; // by square; null for a piece that takes no flag
    const int16_t (*neighbours)[ALL_WAYS];  // by square and way_of(); VC_NO_SQUARE off the board
    const uint64_t *king_zones;             // a set for each seat and square
    const struct score *piece_squares[PIECE_SLOTS]; // by square, for the first team
};

// Returns one block for vci_release(), or null if memory is out. Null `weights` are the usual ones.
struct evaluator *vci_evaluator_new(const struct playfield *field, const struct position *start,
                                    const struct weights *weights, const vc_allocator *allocator);

static inline bool is_light_kind(int kind) {
    return (1 << KIND_LEAPER | 1 << KIND_BISHOP) >> kind & 1;
}

// 1 for the first team, and -1 for the second.
static inline int team_sign(int team) {
    return 1 - 2 * team;
}

static inline const struct view *view_of(const struct evaluator *evaluator, int seat, int square) {
    return &evaluator->frames[seat].views[square];
}

// In a king's steps.
static inline int view_distance(const struct view *a, const struct view *b) {
    int files = a->file - b->file, ranks = a->rank - b->rank;
    return max_int(max_int(files, -files), max_int(ranks, -ranks));
}

// To be indexed by the code of another square.
static inline const uint8_t *bands_around(const struct evaluator *evaluator, int square) {
    return square == VC_NO_SQUARE
               ? evaluator->far_bands
               : evaluator->bands_by_difference + MAX_CODE - evaluator->codes[square];
}

static inline int colour_of(const struct evaluator *evaluator, int square) {
    const struct view *view = view_of(evaluator, 0, square);
    return (view->file + view->rank) & 1;
}
