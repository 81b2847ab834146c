// The positions of a graph that wait their turn, and the threads' work of finding where they lead.
#pragma once

#include "solve/survey.h"

// Beside a position's number, in a record or an edge: the seat that moved there moves again. A node
// cannot say so, since it may stand for a position with the seats swapped.
#define MOVES_AGAIN 0x80000000U

// A record is a word with its own length and, if its position has one, the number. Otherwise the
// key follows, and the layout: a mask, and the words of it that are not 0.
struct records {
    uint64_t *words;
    size_t count, capacity;
};

static inline size_t record_length(const uint64_t *record) {
    return (size_t)(*record >> 32);
}

static inline bool is_numbered(const uint64_t *record) {
    return record_length(record) == 1;
}

static inline uint32_t record_number(const uint64_t *record) {
    return (uint32_t)*record & ~MOVES_AGAIN;
}

static inline uint64_t record_key(const uint64_t *record) {
    return record[1];
}

// False if memory is out.
bool vci_copy_record(struct records *records, const uint64_t *record,
                     const vc_allocator *allocator);

struct node {
    uint32_t first_parent; // once the edges are reversed
    uint32_t open_moves;   // that are not yet known to lose
    dtm entry;
};

// Some positions in a row, which one thread expands.
struct stretch {
    const uint64_t *first;
    struct node *nodes;
    int count;
    struct records sequels; // one for each of their moves
    vc_status status;
};

struct frontier {
    const struct job *job;
    const struct directory *directory;
    const struct graph_survey *survey;
    struct records records;
    size_t at; // those before it are done

    int threads;
    struct examiner *examiners; // one to a thread
    struct stretch *stretches;
};

// False if memory is out. A zeroed frontier may be released too.
bool vci_frontier_init(struct frontier *frontier, const struct job *job,
                       const struct directory *directory, const struct graph_survey *survey);
void vci_frontier_release(struct frontier *frontier, const vc_allocator *allocator);

// Adds the record of the examiner's position. STATUS_IRREGULAR if the survey does not cover it.
vc_status vci_record_position(const struct frontier *frontier, const struct examiner *examiner,
                              struct records *records);

// Expands some stretches of up to `length` positions, and returns how many. Their nodes begin at
// `nodes`.
int vci_expand(struct frontier *frontier, int length, struct node *nodes);
