// Solved tables, and looking positions up in them.
//
// A tablebase is a list of tables, each of which holds a reference to the older ones. A table never
// changes once it is in the list, so any number of threads may share one, while its solver adds
// more.
#pragma once

#include "base/thread.h"
#include "solve/directory.h"
#include "solve/distance.h"
#include "solve/indexing.h"

// It has every position of some material, or else those of its directory.
struct tablebase {
    atomic_int references;
    vc_allocator allocator;
    struct tablebase *older;
    char name[48];

    struct indexing indexing;
    struct directory directory;
    _Atomic dtm *entries;

    // Of the whole list.
    int count;
    int most_men;
    bool has_directories;
    size_t bytes;
    uint8_t holes[MAX_SQUARES];
};

static inline bool has_directory(const struct tablebase *table) {
    return table->directory.count > 0;
}

static inline size_t entry_count(const struct tablebase *table) {
    return has_directory(table) ? table->directory.count : table->indexing.size;
}

static inline dtm entry_at(const struct tablebase *table, size_t index) {
    return atomic_load_explicit(&table->entries[index], memory_order_relaxed);
}

static inline void set_entry(struct tablebase *table, size_t index, dtm entry) {
    atomic_store_explicit(&table->entries[index], entry, memory_order_relaxed);
}

// A table with no entries yet; a null `material` leaves it to a directory. Null if memory is out.
struct tablebase *vci_table_new(const struct rules *rules, const uint8_t *holes,
                                const struct material *material, unsigned symmetries,
                                const vc_allocator *allocator);

// Names a table after the first key of its directory.
void vci_name_directory(struct tablebase *table);

// Puts a finished table at the head of a list, which may be empty, and takes its reference.
void vci_tablebase_add(struct tablebase **tables, struct tablebase *table);

// Both take null.
struct tablebase *vci_tablebase_retain(struct tablebase *tables);
void vci_tablebase_release(struct tablebase *tables);

// The table that serves for some material, and the symmetry that leads there; or null.
const struct tablebase *vci_find_table(const struct tablebase *tables, const struct rules *rules,
                                       const struct material *material, int *symmetry);

// These give DTM_NONE for a position that no table has.

dtm vci_probe_men(const struct tablebase *tables, const struct rules *rules, const struct men *men);
dtm vci_probe(const struct tablebase *tables, const struct playfield *field,
              const struct position *position);

// Whether it is worth probing a position with so many pieces on the board.
static inline bool tablebase_may_have(const struct tablebase *tables, int men) {
    return tables && (men <= tables->most_men || tables->has_directories);
}
