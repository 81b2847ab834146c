// One side of a match: a random mover, a searcher's settings, or the host's callback.
#pragma once

#include "game/game.h"

enum { MAX_SEARCH_OPTIONS = 32 };

struct player {
    enum { PLAYER_RANDOM, PLAYER_SEARCHER, PLAYER_CALLBACK } kind;
    int option_count;
    int64_t options[MAX_SEARCH_OPTIONS]; // by key, from 1
    vc_network *network;                 // retained; or null
    vc_player_callback callback;
    void *user;
};

// A player at one of the match's boards.
struct contestant {
    const struct player *player;
    vc_searcher *searcher; // or null
    uint64_t random;
    int worker, number; // of the game
};

struct player vci_player_of_searcher(const vc_searcher *searcher);

// Puts one player in the place of another, which is released.
void vci_player_replace(struct player *place, struct player player);

bool vci_are_like_searchers(const struct player *a, const struct player *b);

// Readies a contestant for a game, which then owes nothing to the games before it.
vc_status vci_contestant_begin(struct contestant *contestant, const vc_allocator *allocator,
                               int number, uint64_t seed, vc_error *error);

// A callback that gives up leaves VC_NO_MOVE. A search ends early once `stop` is set.
vc_status vci_contestant_choose(struct contestant *contestant, const vc_game *game,
                                const atomic_bool *stop, vc_search_result *choice, vc_error *error);
