// Valid things to start from, all under one allocator that counts, caps and can be made to fail.
#pragma once

#include <stdatomic.h>

#include "fuzz.h"

struct heap {
    atomic_long blocks;
    atomic_size_t bytes;
    size_t cap;            // on `bytes`
    atomic_long countdown; // the allocation that brings it to 0 fails
    atomic_long refusals;
};

extern struct heap heap;
extern const vc_allocator heap_allocator;

// The built-in games, and a defined one called `tiny`.
extern const char tiny_definition[];
vc_catalog *sample_catalog(void);

// One of a few unlike games, kept for the whole run.
enum { SAMPLE_VARIANTS = 29 };
const vc_variant *variant_for(uint8_t choice);
vc_variant *shared_variant(uint8_t choice); // the same, for the caller to free
uint8_t choice_of(const char *name);

// A vc_write_callback onto a blob.
int32_t write_to_blob(void *blob, const void *bytes, int32_t length);

// A vc_read_at_callback from one.
int32_t read_from_blob(void *blob, int64_t offset, void *buffer, int32_t length);

// A vc_file_callback that has `tiny.ini`, and for that game `tiny.vcnn`, `tiny.book` and
// `tiny.table`.
const char *read_sample_file(void *user, const char *path, const void **bytes, size_t *length);

enum { QUICK_NODES = 10 };

// The caller frees what these give.
struct blob saved_game(const vc_game *game);
struct blob saved_network(const vc_network *network);
char *pgn_of(const vc_record *record);
vc_searcher *quick_searcher(void);
vc_selfplay *quick_selfplay(const vc_variant *variant); // searches QUICK_NODES
struct blob sample_shard(const vc_variant *variant);    // just enough to train on
vc_network *sample_network(const vc_variant *variant, int units);
struct blob sample_book(const vc_variant *variant, int plies); // of two random games
