#include "record/pool.h"

#include "base/memory.h"

enum { BLOCK_BYTES = 4000 };

struct pool_block {
    struct pool_block *older;
    uint64_t words[];
};

void *vci_pool_take(struct pool *pool, const vc_allocator *allocator, size_t bytes) {
    bytes = (bytes + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
    if (bytes > pool->left) {
        size_t size = bytes > BLOCK_BYTES ? bytes : BLOCK_BYTES;
        struct pool_block *block = vci_allocate(allocator, 1, sizeof *block + size);
        if (!block)
            return NULL;
        block->older = pool->blocks;
        *pool = (struct pool){block, (char *)block->words, size};
    }
    pool->next += bytes;
    pool->left -= bytes;
    return pool->next - bytes;
}

void vci_pool_release(struct pool *pool, const vc_allocator *allocator) {
    while (pool->blocks) {
        struct pool_block *older = pool->blocks->older;
        vci_release(allocator, pool->blocks);
        pool->blocks = older;
    }
}
