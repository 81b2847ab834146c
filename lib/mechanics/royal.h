// Which pieces are royal, for the mechanics that must spare them.
#pragma once

#include "mechanics/kit.h"

// The types of a seat's royal pieces: now, or with a journal, before it was played.
type_set vci_royal_types(const struct position *position, int seat, const struct journal *journal);

// Whether a seat's king is in check, whether the board guards it or royal.c does.
static inline bool is_king_checked(const struct position *position, int seat) {
    return position->rules->king_type ? GRID(is_king_attacked)(position, seat)
                                      : position_checked(position, seat, NULL);
}
