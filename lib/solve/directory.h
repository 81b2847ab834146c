// Numbers positions that have no index, by a key of their own.
#pragma once

#include "solve/symmetry.h"

struct directory {
    unsigned symmetries; // a group; a position's images have its key
    uint64_t *keys;      // by number
    size_t count, capacity;
    uint32_t *buckets; // open addressing; each is a number from 1, or 0
    size_t bucket_count;
};

// Sets `hashes[symmetry]`, for each of some symmetries, to a hash of the layout's image. The
// mechanics' slots are taken as they are.
void vci_hash_images(const struct rules *rules, const struct layout *layout, unsigned symmetries,
                     uint64_t hashes[SYMMETRIES]);

// What a directory knows a position by. `layout` is the position's.
uint64_t vci_directory_key(const struct directory *directory, const struct playfield *field,
                           const struct position *position, const struct layout *layout);

// A key's number; or `count` if it has none.
size_t vci_directory_find(const struct directory *directory, uint64_t key);

// The key is new. False if memory is out.
bool vci_directory_add(struct directory *directory, uint64_t key, const vc_allocator *allocator);

static inline size_t directory_bytes(const struct directory *directory) {
    return directory->capacity * sizeof *directory->keys +
           directory->bucket_count * sizeof *directory->buckets;
}
