// A position as plain data, for passing between a board and everything else.
#pragma once

#include "rules/piece.h"

enum { MAX_CHECKS = 99, MAX_COUNTER = 1000000000 };

struct layout {
    uint8_t pieces[MAX_SQUARES];
    uint16_t hands[MAX_SEATS][TYPE_SLOTS];
    int turn;

    // VC_NO_SQUARE where there is no right. The king is named because a game with no royal piece
    // may have several.
    int16_t castling_rooks[MAX_SEATS][2]; // by wing
    int16_t castling_kings[MAX_SEATS];

    // The empty squares that the piece on `passer` has just crossed, in rising order. A board
    // keeps those where the capture is legal (in Anarch, where a pawn stands ready).
    int en_passant_count;
    int16_t en_passant[MAX_SIDE];
    int16_t passer;

    int checks_needed[2];
    int quiet_plies;
    int move_number; // the boards neither read nor write it
};
