#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): it declares madvise

#include "search/table.h"

#include <string.h>

#include "base/cpu.h"
#include "base/memory.h"

#if defined(__linux__)
#include <sys/mman.h>
#endif

_Static_assert(sizeof(struct bucket) == CACHE_LINE, "the spare bucket is the room to align in");

// Probes land all over the table, so with small pages nearly every one also misses the TLB.
static void ask_for_large_pages(char *memory, size_t bytes) {
#if defined(MADV_HUGEPAGE)
    const size_t page = (size_t)2 << 20;
    size_t gap = -(uintptr_t)memory % page;
    if (bytes >= gap + page)
        madvise(memory + gap, (bytes - gap) / page * page, MADV_HUGEPAGE);
#else
    (void)memory;
    (void)bytes;
#endif
}

bool vci_table_init(struct table *table, int64_t mebibytes, const vc_allocator *allocator) {
    uint64_t count = ((uint64_t)mebibytes << 20) / sizeof(struct bucket);
    char *memory =
        count < SIZE_MAX ? vci_allocate(allocator, (size_t)count + 1, sizeof(struct bucket)) : NULL;
    if (!memory)
        return false;
    *table = (struct table){memory, align_to_cache_line(memory), count, 0};
    ask_for_large_pages(memory, (size_t)count * sizeof(struct bucket));
    vci_table_clear(table);
    return true;
}

void vci_table_clear(struct table *table) {
    if (table->memory)
        memset(table->buckets, 0, (size_t)table->count * sizeof(struct bucket));
    table->age = 0;
}

int vci_table_fill(const struct table *table) {
    int fill = 0;
    for (int i = 0; i < 1000; i++) {
        const struct entry *entry = &table->buckets[i / BUCKET_ENTRIES].entries[i % BUCKET_ENTRIES];
        fill += age_of(table, load_word(&entry->data)) == 0;
    }
    return fill;
}
