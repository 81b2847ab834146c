// What a game is about, as far as evaluation and search must know. It follows from the rules'
// traits, and never from a name.
#pragma once

#include "rules/rules.h"

// A game may have several of these, or like chess none.
enum aim {
    AIM_RACE = 1 << 0,       // to a flag
    AIM_EXTINCTION = 1 << 1, // a seat loses with the last piece of some type
    AIM_BLAST = 1 << 2,      // captures explode
    AIM_HORDE = 1 << 3,      // a king stands against an army without one
    AIM_GIVEAWAY = 1 << 4,   // to lose pieces wins
    AIM_SELFMATE = 1 << 5,   // only to be mated does
    AIM_CONNECTION = 1 << 6, // of pieces in a line, a block or a bridge
    AIM_TIEBREAK = 1 << 7,   // points decide what would be a draw
    AIM_BLOCKADE = 1 << 8,   // all that counts is to have the last move
    AIM_STONES = 1 << 9,     // pieces are flipped, and in the end counted

    AIMS_TO_LOSE = AIM_GIVEAWAY | AIM_SELFMATE,
    AIMS_WITHOUT_ATTACKS = AIM_BLOCKADE | AIM_STONES, // no term of chess means anything there
};

unsigned vci_aims(const struct rules *rules);

// The types that a seat loses by running out of.
type_set vci_vital_types(const struct rules *rules);

// The king; or else a type that steps as one and must be kept as safe, as in atomic; or 0.
int vci_guarded_type(const struct rules *rules);

// Whether a type can go further than the next square, wherever it stands.
bool vci_strides(const struct piece_type *type);
