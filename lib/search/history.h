// What a thread has learnt about moves. A table by pairs of squares would have millions of entries
// on the largest boards, so all of these wrap around instead: on 8×8 few indices meet, and on 41×41
// few are in use at once.
#pragma once

#include <stdlib.h>

#include "base/compiler.h"
#include "board/move.h"

enum {
    HISTORY_LIMIT = 16384,
    PATH_SLOTS = 1 << 14,
    CAPTURE_SLOTS = 1 << 15,
    FOLLOW_UP_SLOTS = 1 << 18,
    CORRECTION_SLOTS = 1 << 13,
    CORRECTION_GRAIN = 128, // to a hundredth of a pawn
};

struct history {
    int16_t paths[2][PATH_SLOTS];             // quiet moves, by team and their two squares
    int16_t captures[CAPTURE_SLOTS];          // noisy moves, by arrival and victim
    int16_t follow_ups[FOLLOW_UP_SLOTS];      // quiet arrivals, in a row for each earlier arrival
    int16_t corrections[2][CORRECTION_SLOTS]; // the evaluation's error, by team and pawns
};

// An arrival is a piece and the square that it lands on, as one number.
static inline unsigned arrival_of(int squares, int piece, int to) {
    return (unsigned)((piece_type(piece) * 2 + seat_team(piece_seat(piece))) * squares + to);
}

// Where the row of follow-ups to an arrival begins.
static inline unsigned row_after(unsigned arrival) {
    return (arrival + 1) * 0x9e3779b1U >> 12;
}

static inline int16_t *follow_up_history(struct history *history, unsigned row, unsigned arrival) {
    return &history->follow_ups[(row + arrival) % FOLLOW_UP_SLOTS];
}

static inline int16_t *path_history(struct history *history, int squares, int team, vc_move move) {
    int from = move_form(move) == FORM_DROP ? squares + move_type(move) : move_from(move);
    return &history->paths[team][(unsigned)(from * squares + move_to(move)) % PATH_SLOTS];
}

static inline int16_t *capture_history(struct history *history, unsigned arrival, int victim) {
    return &history->captures[(arrival * 13 + (unsigned)victim) % CAPTURE_SLOTS];
}

// The nearer an entry is to the limit, the less it moves that way, so old lessons fade.
static inline void history_nudge(int16_t *entry, int bonus) {
    *entry = (int16_t)(*entry + bonus - *entry * abs(bonus) / HISTORY_LIMIT);
}
