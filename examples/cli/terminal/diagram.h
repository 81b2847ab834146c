// Drawing a game on standard output.
#pragma once

#include "common/query.h"

struct view {
    int32_t seat;       // sits at the bottom
    bool has_colour;    // by terminal escapes
    bool has_figurines; // for the orthodox pieces
};

// `Centari, start 12`.
void print_title(const vc_game *game);

// With the hands. The landing squares of `targets`, which may be null, are marked.
void print_board(const vc_game *game, const struct view *view, const struct move_list *targets);

// The board with the first part of these moves made, and the squares of their walls marked.
void print_half_move(const vc_game *game, const struct view *view, const struct move_list *moves);

// The state that is not on the board: checks to give, and living allies.
void print_reserves(const vc_game *game);

// The result, or else whose turn it is, as a sentence.
void print_status(const vc_game *game);

// In SAN, wrapped after a heading. Moves that differ only in their wall are listed as one.
void print_moves(const vc_game *game, const char *heading, const struct move_list *list);

// Plays the moves, and prints them with their numbers after a heading.
void print_line(vc_game *game, const char *heading, const struct move_list *line);
