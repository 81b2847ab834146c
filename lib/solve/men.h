// A position with few pieces, as a list of them. Apart from the checks that are still needed it has
// no other state: no hands, no rights, and no walls but the holes of the game's start.
#pragma once

#include "base/text.h"
#include "board/board.h"

enum { MAX_MEN = 8 };

struct material {
    uint8_t count;
    uint8_t pieces[MAX_MEN]; // rising; the rest are 0
    uint8_t checks_needed[2];
};

struct men {
    struct material material;
    int16_t squares[MAX_MEN];
    int turn;
};

static inline bool is_same_material(const struct material *one, const struct material *other) {
    return !memcmp(one, other, sizeof *one);
}

// Keeps the order. False if there is no room.
bool vci_add_man(struct men *men, int piece, int square);

// Whether any seat has a right to castle.
bool vci_may_castle(const struct rules *rules, const struct layout *layout);

// Whether a mechanic's slots hold anything that a solution depends on.
bool vci_has_state(const struct rules *rules, const struct layout *layout);

// The words of the slots, without what only counts moves.
void vci_lasting_slots(const struct rules *rules, const struct layout *layout, uint64_t *slots);

// False if the layout has more to it than men can say. `holes` are the start's pieces.
bool vci_men_of_layout(const struct rules *rules, const uint8_t *holes, const struct layout *layout,
                       struct men *men);

// VC_ERROR_ARGUMENT unless each seat has the king that it must.
vc_status vci_check_kings(const struct rules *rules, const struct material *material,
                          vc_error *error);

// Reads `KRvK`. The checks needed are left at 0.
vc_status vci_read_material(const struct rules *rules, const char *text, struct material *material,
                            vc_error *error);

// With the checks needed after it, if any are: `KRvK-2-3`.
void vci_write_material(const struct rules *rules, const struct material *material,
                        struct text *text);
