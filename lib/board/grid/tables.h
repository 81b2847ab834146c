// What a variant keeps for the grid.
//
// The grid has two geometries. Both keep a mailbox, and the teams' pieces as bits in square order,
// 64 to a word. They differ in how they find moves and attacks:
//
// - narrow/ serves boards of up to 128 squares, where a set of squares is one value;
// - wide/ serves any board, with a further word for each rank, file and diagonal.
#pragma once

#include "board/board.h"
#include "board/square_set.h"

enum axis { AXIS_RANK, AXIS_FILE, AXIS_DIAGONAL, AXIS_ANTIDIAGONAL, AXIS_COUNT };

enum {
    MAX_SET_WORDS = (MAX_SQUARES + 63) / 64,
    MAX_WORDS = MAX_SET_WORDS + 2 * MAX_SIDE + 2 * (2 * MAX_SIDE - 1),
};

// Where a square's bits are. On a file its bit is its rank, and on other lines its file.
struct place {
    uint16_t lines[AXIS_COUNT];
    uint8_t bits[AXIS_COUNT];
    uint8_t file, rank;
};

// What a piece may be when it lands.
enum { OUTCOME_STAYS = 1, OUTCOME_PROMOTES = 2 };

// A word has a part for each team's pieces, and two more that each geometry has its own use for.
enum { WORD_PARTS = 4 };

struct piece_tables {
    uint64_t parts[WORD_PARTS]; // all ones for each that it is in, of the words in square order
    const uint64_t *keys;       // Zobrist's, by square
    const uint64_t *drops;      // where it may be dropped, if there are hands
    int most_moves;
    bool shuns_alike; // see STEP_SHUNS_ALIKE
    bool is_king, castles;
    bool passes; // some move opens en passant
    bool is_progress;
    bool may_go_back; // some step does not lead forward
};

enum { PAWN_STEPS = 2, PAWN_CAPTURES = 3 };

// The squares of one word from which a pawn has no moves but these, and does not
// promote; and which of them it has.
struct pawn_set {
    uint64_t members;
    uint64_t steps[PAWN_STEPS]; // a slide ahead, onto empty squares
    // On the next rank: to the file before, its own, and the file after.
    uint64_t captures[PAWN_CAPTURES];
};

struct board_tables {
    const struct rules *rules;
    const struct narrow_tables *narrow; // one of these is null
    const struct wide_tables *wide;
    int squares, set_words, words;
    int strides[AXIS_COUNT];
    uint64_t turn_changes[MAX_SEATS]; // to the key, when a seat hands the move on
    const struct playfield *field;

    // Whether any mechanic has these hooks.
    bool vets;
    bool settles, has_goal;
    bool acts_on_moves;    // either of those, or `play`
    bool shapes_moves;     // `generate`, `add_moves`, `compels` or `watches`
    bool has_royal_pieces; // `checked`

    bool has_conditional_promotions; // on a limit, or on a capture
    int en_passant_reach;            // the most files or ranks that such a capture spans
    int move_factor, extra_moves;
    uint64_t board[MAX_SET_WORDS];
    uint64_t files[MAX_SIDE][MAX_SET_WORDS];
    int pawn_type; // the type that the pawn sets are for; or -1
    struct pawn_set pawn_sets[2][MAX_SET_WORDS];
    struct place places[MAX_SQUARES];
    struct piece_tables pieces[UINT8_MAX + 1]; // by what is on a square

    // The lanes of each piece, by square with one more for the end. The narrow geometry drops them.
    const struct lane *lanes;
    const uint32_t *first_lanes[PIECE_SLOTS];
};

static inline const struct piece_tables *tables_of_piece(const struct board_tables *tables,
                                                         int piece) {
    return &tables->pieces[piece];
}

// The axis of a step of one square, or AXIS_COUNT for any other offset.
static inline enum axis axis_of(struct offset offset) {
    if (offset.file < -1 || offset.file > 1 || offset.rank < -1 || offset.rank > 1)
        return AXIS_COUNT;
    return offset.rank == 0             ? AXIS_RANK
           : offset.file == 0           ? AXIS_FILE
           : offset.file == offset.rank ? AXIS_DIAGONAL
                                        : AXIS_ANTIDIAGONAL;
}

// The rank or file that two squares share, or AXIS_COUNT.
static inline enum axis facing_axis(const struct board_tables *tables, int a, int b) {
    return tables->places[a].file == tables->places[b].file   ? AXIS_FILE
           : tables->places[a].rank == tables->places[b].rank ? AXIS_RANK
                                                              : AXIS_COUNT;
}

// Where a seat's piece must stand to take en passant on a square by a step; or VC_NO_SQUARE.
static inline int taker_square(const struct board_tables *tables, int seat, const struct step *step,
                               int to) {
    const struct rules *rules = tables->rules;
    if (!(step->flags & STEP_EN_PASSANT) || !step_serves(step, seat))
        return VC_NO_SQUARE;
    struct offset offset = rules_turn(rules, seat, step->offset);
    int file = tables->places[to].file - offset.file, rank = tables->places[to].rank - offset.rank;
    if (step->flags & STEP_WRAPS)
        file = (file + rules->files) % rules->files;
    return rules_on_board(rules, file, rank) ? rules_square(rules, file, rank) : VC_NO_SQUARE;
}
