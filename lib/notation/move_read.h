// What the text of a move may mean, before any position is consulted.
#pragma once

#include <stddef.h>

#include "board/move.h"

enum { UNSTATED = -1, PROMOTION_PLUS = TYPE_SLOTS, MAX_READINGS = 8 };

struct wish {
    enum { WISH_MOVE, WISH_DROP, WISH_SHORT_CASTLING, WISH_LONG_CASTLING } kind;
    int type;                 // the piece; 0 for whatever is on the starting square
    int from_file, from_rank; // each may be UNSTATED
    int to;
    int promotion;   // a type, PROMOTION_PLUS for the piece's own promoted form, or 0
    bool is_capture; // the text says so
    bool is_guess;   // it takes a small letter for a piece
    int via_count;   // checkers: the squares between the jumps, or UNSTATED
    int via[MAX_CHAIN];
};

// Lists the readings of a text, the likeliest first. Returns their number, 0 if it is malformed.
int vci_read_move(const struct rules *rules, const char *text, size_t length,
                  struct wish readings[MAX_READINGS]);
