// What a game's mechanics publish about it. The evaluation, the search, notation and a board's
// tuned code go by these, and never ask for a mechanic itself.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { TYPE_SLOTS = 32 }; // types count from 1, so a set of them fits a word

typedef uint32_t type_set;

static inline bool has_type(type_set types, int type) {
    return types >> type & 1;
}

// A result, for the side that each use names.
enum value { VALUE_LOSS = -1, VALUE_DRAW = 0, VALUE_WIN = 1 };

// Some bits of the words that a position keeps for its mechanics. They start at 0.
struct slot {
    uint8_t word, shift, bits;
};

enum { SLOT_WORDS = 3 };

static inline int slot_get(const uint64_t *words, struct slot slot) {
    return (int)(words[slot.word] >> slot.shift & (((uint64_t)1 << slot.bits) - 1));
}

static inline void slot_set(uint64_t *words, struct slot slot, int value) {
    words[slot.word] ^= (uint64_t)(slot_get(words, slot) ^ value) << slot.shift;
}

struct traits {
    // Goals.
    int checks_to_win;   // in the start position; 0 if checks are not counted
    int flag_count;      // of its flag types that a seat must bring to its flag; or 0
    int flag_reason;     // VC_REASON_FLAG or VC_REASON_KING_OF_THE_HILL
    bool flag_must_last; // through the other side's next move; this and the next, for either seat
    bool flag_must_be_safe;

    type_set extinction_types; // a seat is extinct with `extinction_count` of any one of these
    bool extinction_of_all;    // or with so few of all its pieces together
    int extinction_count;
    enum value extinction;     // for that seat
    unsigned extinction_seats; // a bit for each seat that can be extinct in just this way

    int line_length;                                               // own pieces in a row; or 0
    bool line_along_files, line_along_ranks, line_along_diagonals; // for either seat
    type_set line_types;
    enum value line;     // for their owner
    unsigned line_seats; // a bit for each seat whose line is just this

    bool has_other_goal;             // one that none of the above describes, such as the next four
    int collinear_count, block_side; // or 0
    bool has_bridge;                 // between a seat's `banks`
    // By seat, the count of `turns` at which it has lost unless it has won; or 0.
    int deadlines[2];

    // What decides a game that would be drawn: each piece's points, and Black's start. In halves.
    bool has_tiebreak;
    bool has_draw_odds; // it goes by the side alone, and decides a dead position too
    uint8_t tiebreak_points[TYPE_SLOTS];
    int tiebreak_handicap;
    struct slot count_limit, count_plies; // makruk's, both in plies; none runs while the limit is 0

    bool zugzwang_mates;
    bool any_check_may_mate; // since the king cannot step away
    bool has_declaration;
    bool kings_are_captured;
    bool judges_conduct; // a repetition may be one side's fault

    // Pieces other than the one king that can be in check: a seat's pieces of these types, while it
    // has at most `royal_limit` of that kind. ALL_PIECES counts its whole army.
    type_set royal_types;
    uint16_t royal_limit[TYPE_SLOTS];
    int tried_king;     // among those, what would be the `king_type` but for a mechanic; or 0
    bool has_any_kings; // a position may give a seat none of those, or several

    // Moves.
    bool must_capture;
    bool forbids_checks;
    bool captures_explode;
    type_set blast_immune, blast_spares; // the second survive beside a blast: those, and pawns
    bool flips_pieces;
    bool flips_rows; // as in reversi
    bool captor_stays, captor_changes_side;
    bool has_emulation; // pieces move as their living allies do, and a check may be left standing
    bool has_chains;    // a capture is a chain of jumps
    // Some piece has moves that its steps do not show: bent, or capturing on the way.
    bool has_multileg;
    bool has_detours;        // such a move may capture or unload on a square besides its last
    bool is_cylinder;        // and those include every move across the side edges
    bool undoes_captures;    // a position may come again after one
    unsigned passing_seats;  // a bit for each
    const char *wall_name;   // "hole", "duck"
    bool walls_stay;         // as the duck does not
    bool has_sequels;        // a turn may go on to place a wall
    bool sequel_is_a_turn;   // only after a pass
    type_set narrowed_drops; // the types whose drops a mechanic may have a say in
    bool has_partner;        // on another board, whose captures the host adds to the hands
    bool has_promoted_drops;
    bool has_gating;
    struct slot gates[2]; // by seat, the files of its unmoved pieces; no bits if none are kept

    // Where a turn may have several moves, or the turns are limited, positions count them. There is
    // then no null move.
    bool counts_turns;
    bool never_repeats;                 // since the count of turns is part of the position
    bool has_series;                    // a seat may move again
    struct slot turns;                  // the turns that are over, two to a move number
    struct slot moves_made, moves_left; // in this turn
    bool has_several_passers; // a position's `passer` is then the first square of the rank crossed
    struct slot moves_again;  // whether the seat to move made the last move too

    // A position has at most `move_factor` times the usual moves, plus `extra_moves`.
    int move_factor, extra_moves;
    int most_edits; // in one turn's journal
};
