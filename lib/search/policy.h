// Which of the search's shortcuts a game's rules allow.
#pragma once

#include "rules/rules.h"

enum { REDUCTION_ROWS = 64, PLY_FRACTIONS = 1024 };

struct search_policy {
    bool trusts_evaluation; // enough to prune moves and nodes by it
    bool trusts_order;      // enough to prune late moves, and those with a bad history
    bool guesses;           // by lazy evaluation
    bool reduces_fully;     // late moves; otherwise by half as much
    int null_move_force;    // a null move needs more than this, lest zugzwang go unseen
    bool forces_captures;
    bool quiesces;     // captures are worth following to their end
    bool sees_threats; // see threats.h
    bool captures_kings;
    bool prizes_checks;                 // they are counted, or may mate at once
    bool extends_checks;                // not where drops make them endless
    bool has_special_endings;           // that the referee must be asked about
    int16_t logarithms[REDUCTION_ROWS]; // natural, times 32
};

struct search_policy vci_search_policy(const struct rules *rules);
