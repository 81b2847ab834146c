// What evaluation knows of a variant. It is built once, and threads share it.
#pragma once

#include "board/board.h"
#include "eval/score.h"

// A set of squares is an array of words, in square order. Most boards need two at most.
enum { NARROW_WORDS = 2, NARROW_SQUARES = 64 * NARROW_WORDS, WIDE_WORDS = (MAX_SQUARES + 63) / 64 };

enum { MAX_EVALUATION = 28000, MOBILITY_LIMIT = 64, MAX_LINES = 256 + WIDE_WORDS };

// A square as one seat sees it.
struct view {
    uint8_t file, rank;   // from the seat's left, and from its own edge
    uint8_t to_promotion; // a pawn's steps
    uint8_t to_flag;      // a king's steps
};

struct frame {
    int files, ranks;
    int forward, right; // what a step adds to a square
    struct view views[MAX_SQUARES];
};

struct evaluator {
    const struct rules *rules;
    const struct weights *weights;
    struct weights usual_weights;
    int squares, words;
    int pawn_type;         // the type with a pawn structure; or 0
    int full_force;        // of both teams, at the start
    bool has_dead_endings; // a small lead without pawns cannot win
    bool hunts_king;

    uint8_t kinds[TYPE_SLOTS];
    uint8_t best_promotion[TYPE_SLOTS];
    int force[TYPE_SLOTS]; // the derived value in hundredths of a pawn; 0 for pawns and kings
    int worth[TYPE_SLOTS]; // what its capture gains, in hundredths of a pawn

    uint8_t mobility_roots[MOBILITY_LIMIT];
    uint8_t distance_bands[MAX_SIDE];
    struct frame frames[MAX_SEATS];
    uint64_t far_half[2][WIDE_WORDS];
    uint64_t flags[2][WIDE_WORDS], flag_borders[2][WIDE_WORDS];

    // On a narrow grid: the squares of each line, and those before each square.
    uint64_t lines[MAX_LINES][NARROW_WORDS];
    uint64_t before[NARROW_SQUARES + 1][NARROW_WORDS];

    // These lie later in the same block.
    const uint64_t *king_zones;                  // a set for each seat and square
    const struct score *placements[PIECE_SLOTS]; // by square, for the first team
};

// Returns one block for vci_release(), or null if memory is out. Null `weights` are the usual ones.
struct evaluator *vci_evaluator_new(const struct playfield *field, const struct position *start,
                                    const struct weights *weights, const vc_allocator *allocator);

static inline bool in_set(const uint64_t *set, int square) {
    return set[square >> 6] >> (square & 63) & 1;
}

static inline void add_to_set(uint64_t *set, int square) {
    set[square >> 6] |= (uint64_t)1 << (square & 63);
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

// The thousandths of its `held` weight that a piece in hand is worth.
static inline int held_share(const struct evaluator *evaluator, int type) {
    return 10 * max_int(evaluator->force[type], 100);
}

static inline int colour_of(const struct evaluator *evaluator, int square) {
    const struct view *view = view_of(evaluator, 0, square);
    return (view->file + view->rank) & 1;
}
