// What a piece is worth, judged by how it moves on its board.
#pragma once

#include "eval/weights/weights.h"

enum kind vci_piece_kind(const struct rules *rules, int type);

// The moves that a piece can expect from a square in the middle of a game, in thousandths.
int vci_piece_scope(const struct rules *rules, int seat, int type, int square);

// The same, over all the squares where it may stand.
int vci_piece_mean_scope(const struct rules *rules, int seat, int type);

// In thousandths of a pawn.
struct piece_value {
    int opening, ending;
};

// What the definition gives, and otherwise what follows from the piece's moves.
struct piece_value vci_piece_values(const struct rules *rules, int seat, int type);

// The mean of the first seat's two.
int vci_piece_value(const struct rules *rules, int type);

// The most valuable type that a type may become, by each type's `values`; or 0.
int vci_best_promotion(const struct rules *rules, const int *values, int type);

// Whether the pawns become less than a knight, as in makruk and shatranj.
bool vci_promotes_weakly(const struct rules *rules);

// Whether pieces that never retreat may take the flag, as in breakthrough.
bool vci_has_pawn_runners(const struct rules *rules);
