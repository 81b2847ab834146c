// What the explanations of refused moves share.
#pragma once

#include "game/refusal.h"
#include "rules/square.h"

struct inquiry {
    const vc_game *game;
    const struct rules *rules;
    struct layout layout; // the position before the move
    int from, to;
    vc_error *error; // never null
};

// Fills in the error, and returns true.
PRINTF_LIKE(4, 5)
bool vci_conclude(const struct inquiry *inquiry, enum vc_refusal refusal, int square,
                  const char *format, ...);

// "the bishop on b4"
struct piece_phrase {
    char text[64];
};

struct piece_phrase vci_piece_phrase(const struct rules *rules, const uint8_t *pieces, int square);

// Loads a placement, without rights, into the game's scratch position.
const struct position *vci_imagine(const struct inquiry *inquiry, const uint8_t *pieces);

// These conclude and return true if they find a cause. `pieces` is the placement after the move.
bool vci_blame_danger(const struct inquiry *inquiry, const uint8_t *pieces);
bool vci_blame_check_given(const struct inquiry *inquiry, const uint8_t *pieces, const char *mover);
bool vci_blame_duty(const struct inquiry *inquiry, bool is_drop);

// False if the wish is not one to castle.
bool vci_explain_castling(struct inquiry *inquiry, const struct wish *wish);

void vci_explain_drop(const struct inquiry *inquiry, int type);
