// What the fuzz targets share. A broken promise aborts, which libFuzzer and Check both report.
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "variantchess.h"

#define REQUIRE(condition) ((condition) ? (void)0 : break_off(__FILE__, __LINE__, #condition))
#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

_Noreturn void break_off(const char *file, int line, const char *condition);

// The owner frees `data`.
struct blob {
    uint8_t *data;
    size_t size;
};

void blob_add(struct blob *blob, const void *bytes, size_t size);

// Frees both.
void require_same_bytes(struct blob one, struct blob other);

// Takes a valid input, and its memory.
typedef void seed_sink(struct blob seed);

struct target {
    const char *name;
    bool (*run)(const uint8_t *data, size_t size); // true if the input was accepted
    void (*make_seeds)(seed_sink *sink);           // seed.py adds the vectors
};

extern const struct target books_target, calls_target, csa_target, definitions_target, epd_target,
    fen_target, kif_target, mixtures_target, moves_target, networks_target, pgn_target,
    saves_target, shards_target, tables_target, ucci_target, uci_target, usi_target, xboard_target;

extern const struct target *const fuzz_targets[];
extern const int target_count;

// The bytes with a zero after them. The caller frees it.
char *text_of(const uint8_t *data, size_t size);

// A failure must have its status and a message.
bool succeeded(int32_t status, const vc_error *error);

// Ends the bytes with the checksum of those from `start`, so that mutations get past it.
void seal(struct blob *blob, size_t start);

// A game of the last variant that a text defines; or null if it is refused.
vc_game *last_defined_game(const uint8_t *data, size_t size, uint64_t seed);

// Whatever was accepted must also play, search and survive each round trip.
void exercise(vc_game *game, uint64_t seed);
bool play_at_random(vc_game *game, uint64_t *seed);
void check_search(const vc_game *game, const vc_network *network);
void check_record(const vc_record *record);

// Both must load and be written the same again.
void check_save(const vc_game *game);
void check_network(const vc_network *network);
