// What random positions show before they are solved: what some material turns into, and which
// symmetries the mechanics keep.
#pragma once

#include "solve/roots.h"

enum { MAX_SUCCESSORS = 96 };

struct survey {
    unsigned symmetries;
    struct material successors[MAX_SUCCESSORS]; // a rare one may be missing
    int successor_count;
};

// Tries the symmetries of `indexing`. May give STATUS_IRREGULAR.
vc_status vci_survey(const struct job *job, const struct indexing *indexing, struct survey *survey,
                     vc_error *error);

// The symmetries of a graph. A mechanic's slots may hold a square or a seat, which no symmetry
// maps, so they hold only for as long as no other bits are set than were tried.
struct graph_survey {
    unsigned symmetries;
    uint64_t slots[SLOT_WORDS];
};

// Tries `survey->symmetries`, and leaves a group of them.
void vci_survey_graph(const struct job *job, const struct roots *roots, struct examiner *examiner,
                      struct graph_survey *survey);

// Whether the layout's slots have no other bits set.
bool vci_survey_covers(const struct graph_survey *survey, const struct rules *rules,
                       const struct layout *layout);
