// Reading and writing a move of a position, in any notation.
#pragma once

#include "notation/context.h"
#include "notation/move_read.h"

enum { NOTATION_COUNT = VC_NOTATION_LAN + 1 };

// For reading only: SAN in which a `+` never promotes, so that a whole game is read one way.
enum { NOTATION_STRICT_SAN = NOTATION_COUNT };

// Null for what is no vc_notation.
const char *vci_notation_name(int notation);

bool vci_has_notation(const struct rules *rules, int notation);

// Whether the same text may be one move in SAN and another in XBoard's.
bool vci_differs_in_xboard(const struct rules *rules);

// Whether the notation calls the first rank 0 in this game.
bool vci_counts_from_0(const struct rules *rules, int notation);

// Writes a text with each rank in it raised by `step`. False if one would not be from 0 to 10.
bool vci_shift_ranks(const char *text, size_t length, int step, struct text *shifted);

// Whether a text has the form of a move in Japanese, Chinese or WXF.
bool vci_is_relative_move(const struct rules *rules, const char *text, size_t length);

// As vci_read_move(), for every notation, with ranks from 1. It may also return a status, whose
// error has only the cause. The notation says only what a `+` after a shogi move means.
int vci_read_move_in(const struct move_context *context, const char *text, size_t length,
                     int notation, struct move_spec readings[MAX_READINGS], vc_error *error);

// The move is legal, and the game has the notation.
void vci_write_move(const struct move_context *context, vc_move move, int notation,
                    struct text *text);
