#pragma once

#include "fuzz/samples.h"
#include "support/support.h"

void add_allocation_tests(Suite *suite);
void add_argument_tests(Suite *suite);
void add_buffer_tests(Suite *suite);
void add_engine_tests(Suite *suite);
void add_limit_tests(Suite *suite);
void add_move_tests(Suite *suite);
void add_presenting_tests(Suite *suite);
void add_thread_tests(Suite *suite);

// One handle of each kind, in use, all for one small game.
struct handles {
    const vc_variant *variant;
    vc_catalog *catalog;
    vc_setup *setup;
    vc_game *game;
    vc_move move; // legal
    vc_searcher *searcher;
    vc_reader *reader;
    vc_record *record;
    vc_match *match;
    vc_network *network;
    vc_selfplay *selfplay;
    vc_trainer *trainer;
};

struct handles new_handles(void);
void free_handles(const struct handles *handles);

// A sample variant after so many random moves, or as many as leave it unfinished.
vc_game *random_game(const vc_variant *variant, int plies, uint64_t seed);
