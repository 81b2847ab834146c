// What the suites share. The helpers fail the running test instead of returning errors.
#pragma once

#include <check.h>
#include <stdbool.h>
#include <stdint.h>

#include "variantchess.h"

#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Each test program defines this.
void add_tests(Suite *suite);

// Adds a case with a time limit that allows for sanitizers and emulators.
TCase *add_case(Suite *suite, const char *name);

// Fails with the message unless the call succeeds. The call passes `&error`.
#define MUST(call)                                                                                 \
    do {                                                                                           \
        vc_error error = {0};                                                                      \
        if ((call) < 0)                                                                            \
            ck_abort_msg("%s: %s", #call, error.message);                                          \
    } while (0)

// As ck_assert_msg, without the system call that Check makes for each passing assertion.
#define EXPECT(condition, ...)                                                                     \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg(__VA_ARGS__);                                                             \
    } while (0)

vc_variant *new_variant(const char *name);

// A null `fen` is the default start.
vc_game *new_game(const char *variant, const char *fen);

// Plays moves that are separated by spaces.
void play_moves(vc_game *game, const char *moves);

// The caller frees both.
char *fen_of(const vc_game *game);
vc_move *legal_moves_of(const vc_game *game, int *count);

void expect_fen(const vc_game *game, const char *expected);

// A null name is VC_NO_SQUARE.
vc_square square_named(const vc_game *game, const char *name);

// The caller frees it.
char *read_text_file(const char *path);

int random_index(uint64_t *state, int bound);

// VC_NO_MOVE if there is none.
vc_move random_move(const vc_game *game, uint64_t *state);

vc_outcome outcome_of(const vc_game *game);

// An allocator that counts its blocks, and fails the allocation numbered `fail_at`, from 1.
struct counting_allocator {
    vc_allocator allocator;
    long fail_at;
    long calls;
    long live;
    size_t total_bytes;
};

void counting_allocator_init(struct counting_allocator *counter, long fail_at);
