// The ways to turn or mirror a position, and to swap its colours, that leave its value the same.
#pragma once

#include "solve/men.h"

// A symmetry is a number below SYMMETRIES, made of these. A set of them has a bit for each.
enum { FLIPS_FILES = 1, FLIPS_RANKS = 2, TRANSPOSES = 4, SWAPS_SEATS = 8, SYMMETRIES = 16 };

enum { ONLY_IDENTITY = 1, BOARD_SYMMETRIES = 0xff }; // sets; the second keeps the seats

static inline int map_place(const struct rules *rules, int symmetry, int file, int rank) {
    file = symmetry & FLIPS_FILES ? rules->files - 1 - file : file;
    rank = symmetry & FLIPS_RANKS ? rules->ranks - 1 - rank : rank;
    return symmetry & TRANSPOSES ? rules_square(rules, rank, file)
                                 : rules_square(rules, file, rank);
}

// Takes NO_PIECE and WALL too.
static inline int map_piece(int symmetry, int piece) {
    bool is_swapped = (symmetry & SWAPS_SEATS) && piece != NO_PIECE && piece != WALL;
    return is_swapped ? other_sides(piece) : piece;
}

int vci_map_square(const struct rules *rules, int symmetry, int square);
struct men vci_map_men(const struct rules *rules, int symmetry, const struct men *men);

// The rights to castle and to capture en passant stay as they are, and so do the slots.
void vci_map_layout(const struct rules *rules, int symmetry, const struct layout *layout,
                    struct layout *image);

// The symmetries that the rules' own data allow for some pieces, whatever they may turn into. A
// mechanic's code may still break one; survey.h tries them.
unsigned vci_symmetries_of_rules(const struct rules *rules, const uint8_t *holes,
                                 const struct material *material);

// The same for every type of piece, on the board or in hand.
unsigned vci_symmetries_of_game(const struct rules *rules, const uint8_t *holes);

// Whether a set has the identity, and is closed under composition.
bool vci_is_group(unsigned symmetries);
