// What a report has found out about a game. Results are the first player's.
#pragma once

#include <math.h>

#include "game/outcome.h"

enum {
    MAX_FIRST_MOVES = 8,
    MAX_GAME_PLIES = 1000, // a longer game is left unfinished, and counts as a draw
    MAX_DOUBTS = 4,        // about the definition
    MAX_REASONS = LAST_REASON + 1,
    BALANCE_SAMPLES = 8, // of a game's material
    THINKING_FACTOR = 4, // between the two players of the test of skill
};

// With 95% confidence.
struct interval {
    double mean, low, high;
};

struct played_game {
    uint64_t line; // a hash of its start and moves
    int16_t plies;
    int8_t value;
    uint8_t reason; // VC_REASON_NONE if it is unfinished
    uint8_t sample_count;
    int8_t balances[BALANCE_SAMPLES][TYPE_SLOTS]; // how many more of each type the first player has
};

// Sums over games.
struct activity {
    int64_t moves[TYPE_SLOTS], captures[TYPE_SLOTS];
    int32_t positions[MAX_GAME_PLIES]; // by ply
    int64_t choices[MAX_GAME_PLIES];   // the legal moves in them
};

struct piece_study {
    bool is_in_play, is_at_start;
    double estimate;       // the searcher's, in pawns
    struct interval value; // on the same scale, if `has_value`
    bool has_value;

    enum { LONE_UNTRIED, LONE_UNFINISHED, LONE_SOLVED } lone; // with its king, against a bare king
    double lone_wins;                                         // a share, with it to move
    int lone_seat;                                            // whose piece it is
    int lone_longest;                                         // in plies
};

struct first_move {
    char san[32];
    int score, mate; // as a search gives them
};

enum sample_kind { SAMPLE_WIN, SAMPLE_LOSS, SAMPLE_DRAW, SAMPLE_SHORTEST, SAMPLE_KINDS };

struct study {
    const vc_variant *variant;
    int first_seat;
    int64_t nodes; // for each move
    double seconds;
    vc_error doubts[MAX_DOUBTS];
    int doubt_count;

    bool is_solved;
    int forced_value, forced_moves; // from the solver, or from a search that saw the end
    struct first_move first_moves[MAX_FIRST_MOVES];
    int first_move_count, first_move_depth;

    struct played_game *games;
    size_t game_count, game_capacity, distinct_games;
    struct activity activity;
    vc_game *samples[SAMPLE_KINDS]; // or null
    int results[3];                 // losses, draws and wins
    int endings[MAX_REASONS][3];    // likewise
    struct interval score, draws, plies;
    double branching;

    int skill_results[3]; // of the player who thinks longer
    struct interval skill;

    struct piece_study pieces[TYPE_SLOTS];
};

static inline int total_of(const int results[3]) {
    return results[0] + results[1] + results[2];
}

static inline int percent(double share) {
    return (int)lround(100 * share);
}

// The whole moves that so many plies make.
static inline int moves_in(const struct study *study, double plies) {
    return (int)ceil(plies / study->variant->rules->seat_count - 0.25);
}

static inline const char *first_player(const struct study *study) {
    const struct rules *rules = study->variant->rules;
    return rules->seat_count == 2 ? rules->seats[study->first_seat].name : "the first team";
}

static inline const char *second_player(const struct study *study) {
    const struct rules *rules = study->variant->rules;
    return rules->seat_count == 2 ? rules->seats[!study->first_seat].name : "the second team";
}

// PGN's name for chess says nothing to a reader.
static inline const char *title_of(const struct study *study) {
    const struct rules *rules = study->variant->rules;
    return !rules->line && !strcmp(rules->name, "chess") ? "Chess" : rules->title;
}
