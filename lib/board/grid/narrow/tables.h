// The narrow geometry, for boards of up to 128 squares: a set of squares is one value, and each
// piece has masks, by square, for each way that it can move.
#pragma once

#include "base/bits128.h"
#include "board/grid/tables.h"

enum { NARROW_MOST_SQUARES = 128, NARROW_LONGEST_LINE = 12 };

// After the teams' parts of a word come two that sort both teams' pieces. The first alone has the
// riders, which capture along a line from afar, and the second alone the pawn sets' type. A piece
// that only leaps is in neither. All others are in both.
enum { PART_RIDERS = 2, PART_PAWNS = 3 };

// Where a piece could go on an empty board, if there were nothing there or an enemy.
struct landings {
    bits128 moves, captures;
};

struct narrow_reach {
    struct landings leaps, slides;
};

struct narrow_hops {
    struct landings hops;   // anywhere past the first piece, up to the second
    struct landings vaults; // just past the first piece
};

struct lame_leap {
    bits128 legs; // which must be empty
    struct landings landings;
};

// What a piece does besides plain leaps.
enum {
    RIDES_STRAIGHT = 1,
    RIDES_DIAGONALLY = 2,
    RIDES = RIDES_STRAIGHT | RIDES_DIAGONALLY,
    LEAPS_LAMELY = 4,
    HOPS = 8,
    VAULTS = 16,
    SHUNS = 32,
    PROMOTES = 64,
    BY_TABLE = 128, // its lines have `slides`
};

struct narrow_piece {
    bits128 delicate; // landings that need a second look, since it may or must promote there
    // These three go by square. The last two are null if it has no such moves.
    const struct narrow_reach *reaches;
    const struct narrow_hops *hops;
    const uint32_t *first_lame_leaps; // with one more for the end
    type_set shunned;                 // what it neither hops over nor hops to capture
    uint8_t manner;
    bool promotes_leaving, promotes_on_capture, always_promotes;
    uint8_t promotion_count;
    bits128 may_promote, must_promote;
};

// The squares of a rank, file or diagonal that can shorten a slide from one of them. Their pieces,
// packed with PEXT, index `slides`.
struct narrow_line {
    uint64_t squares[2];
    const bits128 *slides;
    size_t low_count; // of the squares in the first word
};

// The squares from which some piece of a team could capture on a square.
struct narrow_sources {
    bits128 leaps, lines;
};

// As struct pawn_set, for the whole board.
struct narrow_pawns {
    bits128 members, steps[PAWN_STEPS], captures[PAWN_CAPTURES];
};

struct narrow_tables {
    struct narrow_line lines[NARROW_MOST_SQUARES][AXIS_COUNT];
    bits128 rays[NARROW_MOST_SQUARES][AXIS_COUNT]; // the whole lines, for portable code
    struct narrow_sources sources[2][NARROW_MOST_SQUARES];
    bits128 en_passant_sources[2][NARROW_MOST_SQUARES]; // likewise
    // Likewise, on any square that the other team's king could go to from a square.
    struct narrow_sources king_step_sources[2][NARROW_MOST_SQUARES];
    bits128 bits[NARROW_MOST_SQUARES];
    bits128 below[NARROW_MOST_SQUARES + 1];    // the squares with lower numbers
    struct narrow_piece pieces[UINT8_MAX + 1]; // by what is on a square
    int rides; // as in any piece's manner, with BY_TABLE; other lines are not built
    struct narrow_pawns pawns[2];
    bits128 leaving_zones[2]; // from which some piece of a team may promote, wherever it goes
    bits128 approaches[2];    // from which one that only leaps could land where it promotes

    // These, and what each piece and line points to, lie later in the same block.
    const bits128 *between[NARROW_MOST_SQUARES]; // two squares of a line; for others, none
    const struct lame_leap *lame_leaps;
};
