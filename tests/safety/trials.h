// Each allocation of each call fails in turn. The call must say so and change nothing, and the
// handles must go on to the same results as if nothing had failed.
#pragma once

#include "cases.h"

extern struct handles own;  // a story's, which are freed after it
extern struct blob results; // what else must come out the same

struct trial {
    const char *call;
    bool may_change; // as it fails
    struct blob before;
    long failing, refusals;
    size_t bytes;
};

struct blob describe_handles(void);
void arm(struct trial *trial);
bool must_retry(struct trial *trial, int64_t result, const vc_error *error);

#define TRY(call, may_change)                                                                      \
    do {                                                                                           \
        struct trial trial = {#call, may_change, describe_handles(), 1, 0, 0};                     \
        vc_error error;                                                                            \
        do {                                                                                       \
            error = (vc_error){0};                                                                 \
            arm(&trial);                                                                           \
        } while (must_retry(&trial, (call), &error));                                              \
    } while (0)

#define INSIST(call) TRY(call, false)

// Makes a catalog, a game and a quick searcher. The game is a sample, or defined by `small_games`.
void begin_game(const char *name);
extern const char small_games[];

void keep_text(const char *text, int32_t length);

// Tells a story without failures, and then with them.
void check_story(void (*story)(const char *name), const char *name);
