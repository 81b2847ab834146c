// The computer player's handle: searcher.c keeps its options, search.c runs it, and appraisal.c
// chooses how it judges positions.
#pragma once

#include "game/variant.h"
#include "search/search.h"

enum { OPTION_SLOTS = VC_SEARCH_NETWORKS + 1 };

// A variant with the network that judges it. Both are retained.
struct subject {
    vc_variant *variant;
    vc_network *network; // or null
    enum network_source { NETWORK_NONE, NETWORK_BUILT_IN, NETWORK_OF_HOST } source;
};

// For vc_searcher_evaluate(), which must not disturb a search, even of another variant.
struct appraiser {
    struct subject subject;
    struct evaluator *evaluator;
    struct pawn_cache *cache;
};

struct vc_searcher {
    struct search search;
    struct subject subject; // of the last search
    vc_network *network;    // the host's; or null
    struct appraiser appraiser;
    int64_t values[OPTION_SLOTS];
    vc_progress_callback on_progress;
    void *user;
    bool is_stepping;
    vc_move *candidates; // for the next search; or null
    int candidate_count;
};

// Finding a network takes as long as a short search, so the last one is used while it applies.
vc_status vci_choose_subject(const vc_searcher *searcher, const struct subject *last,
                             const vc_variant *variant, struct subject *subject, vc_error *error);

void vci_release_subject(const struct subject *subject);
void vci_release_appraiser(const vc_allocator *allocator, const struct appraiser *appraiser);
