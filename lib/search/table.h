// The table of positions, which all threads share without locks.
#pragma once

#include <stdatomic.h>

#include "search/value.h"

enum bound { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT };

// What is known of a position.
struct finding {
    uint32_t move;
    int score; // from the position itself, not from the root
    int evaluation;
    int depth;
    enum bound bound;
    bool was_principal;
};

// `check` holds the top of the key, mixed with `data` so that a pair of words from two writes
// matches no position, and then the evaluation.
struct entry {
    _Atomic uint64_t check, data;
};

enum { BUCKET_ENTRIES = 4, TABLE_AGES = 32 };

struct bucket {
    struct entry entries[BUCKET_ENTRIES];
};

struct table {
    void *memory;
    struct bucket *buckets; // each in a cache line of its own
    uint64_t count;
    unsigned age;
};

bool vci_table_init(struct table *table, int64_t mebibytes, const vc_allocator *allocator);
void vci_table_clear(struct table *table);

// The share that this search has filled, in thousandths.
int vci_table_fill(const struct table *table);

// The fields of `data`, above the move.
enum { SCORE_SHIFT = 32, DEPTH_SHIFT = 48, PRINCIPAL_SHIFT = 55, BOUND_SHIFT = 56, AGE_SHIFT = 58 };

static inline uint64_t load_word(const _Atomic uint64_t *word) {
    return atomic_load_explicit((_Atomic uint64_t *)word, memory_order_relaxed);
}

static inline int depth_in(uint64_t data) {
    return (int)(data >> DEPTH_SHIFT & 127);
}

// In searches. An entry that was never written is older than any other.
static inline int age_of(const struct table *table, uint64_t data) {
    return data >> 63 ? (int)((table->age - (data >> AGE_SHIFT)) % TABLE_AGES) : TABLE_AGES;
}

static inline uint64_t seal_of(uint64_t key, uint64_t data) {
    return (key ^ data ^ data << 48) >> 16;
}

static inline struct bucket *bucket_of(const struct table *table, uint64_t key) {
    return &table->buckets[(key & UINT32_MAX) * table->count >> 32];
}

// Returns the position's entry, or else the one that it should replace. The finding's move may be
// another position's, since keys collide.
static inline struct entry *table_probe(const struct table *table, uint64_t key,
                                        struct finding *finding) {
    struct entry *entries = bucket_of(table, key)->entries, *weakest = entries;
    int least_use = INT32_MAX;
    for (struct entry *entry = entries; entry < entries + BUCKET_ENTRIES; entry++) {
        uint64_t check = load_word(&entry->check), data = load_word(&entry->data);
        if (check >> 16 == seal_of(key, data) && data) {
            *finding = (struct finding){
                .move = (uint32_t)data,
                .score = (int16_t)(data >> SCORE_SHIFT),
                .evaluation = (int16_t)check,
                .depth = depth_in(data),
                .bound = (enum bound)(data >> BOUND_SHIFT & 3),
                .was_principal = data >> PRINCIPAL_SHIFT & 1,
            };
            return entry;
        }
        int use = depth_in(data) - 4 * age_of(table, data);
        weakest = use < least_use ? entry : weakest;
        least_use = use < least_use ? use : least_use;
    }
    *finding = (struct finding){.evaluation = SCORE_NONE};
    return weakest;
}

static inline void table_store(const struct table *table, struct entry *entry, uint64_t key,
                               struct finding finding) {
    uint64_t old = load_word(&entry->data);
    if (load_word(&entry->check) >> 16 == seal_of(key, old)) {
        if (finding.bound != BOUND_EXACT && finding.depth + 4 <= depth_in(old) &&
            age_of(table, old) == 0)
            return;
        finding.move = finding.move ? finding.move : (uint32_t)old;
    }
    uint64_t data = finding.move | (uint64_t)(uint16_t)finding.score << SCORE_SHIFT |
                    (uint64_t)finding.depth << DEPTH_SHIFT |
                    (uint64_t)finding.was_principal << PRINCIPAL_SHIFT |
                    (uint64_t)finding.bound << BOUND_SHIFT |
                    (uint64_t)(table->age % TABLE_AGES | TABLE_AGES) << AGE_SHIFT;
    atomic_store_explicit(&entry->data, data, memory_order_relaxed);
    atomic_store_explicit(&entry->check, seal_of(key, data) << 16 | (uint16_t)finding.evaluation,
                          memory_order_relaxed);
}

// Whether a bound shows that the true score is at least `beta`, or that it is below.
static inline bool bound_decides(enum bound bound, int score, int beta) {
    return bound & (score >= beta ? BOUND_LOWER : BOUND_UPPER);
}
