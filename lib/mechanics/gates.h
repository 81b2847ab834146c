// The gates of gates.c, for the mechanics that use them.
#pragma once

#include "mechanics/kit.h"

// A bit for each file.
static inline int gates_of(const struct position *position, int seat) {
    return slot_get(position->state.slots, position->rules->traits.gates[seat]);
}

// A square's bit among a seat's gates, or 0 if it is off their rank.
static inline int gate_bit(const struct position *position, int seat, int square) {
    const struct place *place = &position->tables->places[square];
    return place->rank == rules_castling_rank(position->rules, seat) ? 1 << place->file : 0;
}

static inline bool is_gate(const struct position *position, int seat, int square) {
    return gates_of(position, seat) & gate_bit(position, seat, square);
}

static inline void close_gates(struct position *position, int seat, int files) {
    set_keyed_slot(position, position->rules->traits.gates[seat],
                   gates_of(position, seat) & ~files);
}
