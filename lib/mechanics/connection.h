// What the goals that connect pieces share. lines.c reads the keys on which pieces and directions
// count, and on what a connection is worth.
#pragma once

#include "mechanics/kit.h"

static inline bool connects(const struct position *position, int seat, int piece) {
    return is_piece_of(piece, seat) &&
           has_type(position->rules->seats[seat].line_types, piece_type(piece));
}

// The ways of way_of() come in pairs, in the order of the axes.
static inline bool connects_along(const struct seat_rules *seat, int axis) {
    return axis == AXIS_RANK   ? seat->line_along_ranks
           : axis == AXIS_FILE ? seat->line_along_files
                               : seat->line_along_diagonals;
}

static inline struct verdict verdict_of_connection(const struct position *position, int seat,
                                                   int reason) {
    return verdict_for(position, seat, reason, position->rules->seats[seat].line);
}

static inline const char *connecting_lines(const struct seat_rules *seat) {
    static const char *const words[] = {"no line",
                                        "a rank",
                                        "a file",
                                        "a rank or a file",
                                        "a diagonal",
                                        "a rank or a diagonal",
                                        "a file or a diagonal",
                                        "a rank, a file or a diagonal"};
    return words[seat->line_along_ranks + 2 * seat->line_along_files +
                 4 * seat->line_along_diagonals];
}
