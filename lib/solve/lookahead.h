// A table that is being solved, and looking one move ahead of a position in it.
#pragma once

#include "solve/examiner.h"
#include "solve/job.h"

// What a position without a final entry waits for. Any other value is the hash of one index.
enum {
    WATCH_NOTHING = 0, // it has a move that does not lose
    WATCH_HASHES = 253,
    WATCH_OVER = 254, // the game is drawn there
    WATCH_RESTLESS =
        255, // it has a move that cannot be taken back, and is looked at in every round
};

static inline uint8_t watch_of(size_t index) {
    return (uint8_t)(1 + ((uint32_t)index * 0x9e3779b1U >> 16) * WATCH_HASHES / 65536);
}

struct solving {
    struct job *job;
    struct tablebase *table;
    const struct indexing *indexing;
    unsigned doubtful_slots; // whose plain moves must be made to see where they lead

    _Atomic uint8_t *watches;   // by index
    _Atomic uint64_t *due;      // by chunk: a bit for each round, modulo 64, that has work there
    _Atomic uint8_t *has_shift; // by slot, `to` and `from`: some position has that quiet move
    int16_t *origins;           // those `from` squares, in lists that end with VC_NO_SQUARE
    uint32_t *origins_start;    // by slot and `to`

    int round;              // the entries up to this distance are final; -1 at first
    atomic_int horizon;     // the longest distance that has been seen
    atomic_size_t finished; // entries, for progress
    atomic_bool has_restless;
    atomic_int status;
    struct material missing; // written by the thread that set STATUS_MISSING
};

struct worker {
    struct solving *solving;
    struct examiner examiner;
};

// What a position's moves show, so far.
struct outlook {
    dtm best; // a loss is final, but a win may yet be shortened, and a draw may be neither
    uint8_t watch;
};

// For the position that is set up, and that has so many moves listed.
struct outlook vci_look_ahead(struct worker *worker, int move_count);

// The same only as far as a plain move that is not yet known to lose; or WATCH_NOTHING.
uint8_t vci_find_watch(struct worker *worker, int move_count);

// Ends the work on every thread. Only the first status is kept, and then this returns true.
static inline bool give_up(struct solving *solving, vc_status status) {
    int none = VC_OK;
    return atomic_compare_exchange_strong(&solving->status, &none, status);
}

static inline void extend_horizon(struct solving *solving, int plies) {
    int seen = atomic_load_explicit(&solving->horizon, memory_order_relaxed);
    while (seen < plies && !atomic_compare_exchange_weak(&solving->horizon, &seen, plies))
        continue;
}

static inline _Atomic uint8_t *shift_at(const struct solving *solving, int slot, int to, int from) {
    size_t size = (size_t)solving->indexing->board_size;
    return &solving->has_shift[((size_t)slot * size + (size_t)to) * size + (size_t)from];
}
