// The state of a search between two of its stages.
//
// A step may end at any node, and there may be no thread to park the search on. So the tree is not
// walked by recursion: each node is a record that names the stage to go on with. A stage does a
// little work and returns the node to turn to next: itself, a child that it has set up, or its
// caller.
#pragma once

#include "board/attack_maps.h"
#include "eval/evaluate.h"
#include "search/worker.h"

enum {
    TRIED_MOVES = 32,
    KILLERS = 2,
    KEY_FILTER_SLOTS = 4096,
    PATH_LENGTH = MAX_PAST + MAX_PLY + 1
};

enum pick_stage {
    PICK_TT_MOVE,
    LIST_NOISY,
    PICK_GOOD_NOISY,
    PICK_KILLER,
    LIST_QUIET,
    PICK_QUIET,
    PICK_BAD_NOISY,
};

// Its lists lie in the tree's arena: bad noisy moves from `first`, and the rest from `next`.
struct picker {
    enum pick_stage stage;
    uint32_t tt_move;
    uint32_t killers[KILLERS];
    int killer_count;
    bool skips_quiet, skips_bad;
    bool wants_checks_only; // of the quiet moves
    vc_move *first, *bad_end, *next, *end;
};

// What belongs to a position on the line being searched. Several nodes may search one position.
struct ply_state {
    int evaluation; // corrected; SCORE_NONE in check
    // What the last full evaluation on the line added to the material, for the first team.
    int positional;
    int first_repeatable; // the place on the path after the last null move
    int turns;            // since the root; a sequel adds none, and a further move of a series two
    bool is_in_check;     // or under a threat to win at once, or compelled to capture
    bool is_legal_check;  // by the rules
    bool moves_again;     // the seat that has just moved is to move
    bool is_midturn;      // since its move has a sequel
    unsigned continuations; // to the move played from here; see rows_after()
    uint32_t killers[KILLERS];
    int cutoffs; // since its grandparent was opened
    int line_length;
    uint32_t line[MAX_PLY + 1];
};

// The move that a node is busy with.
struct attempt {
    uint32_t move;
    bool is_noisy;
    int history;
    int depth;         // for a search in full
    int reduced_depth; // after late move reduction
    int root_index;
    int noise;
    int64_t nodes_before;
};

struct node {
    struct node *(*stage)(struct tree *tree, struct node *node);
    int reply; // the score of the child that has just finished, from its own side

    int ply, depth, alpha, beta;
    bool is_pv;       // on the principal variation, with an open window
    bool is_cut_node; // it is expected to fail high
    bool allows_null_move;
    int first_null_ply; // no null move comes before this one, while a cutoff is being verified
    uint32_t excluded;  // the move that a singular test leaves out

    struct ply_state *state;
    struct tt_entry *tt_entry;
    struct tt_data tt;
    int raw_evaluation;
    int estimate; // the evaluation, or what the table knows better
    bool is_improving;

    struct picker picker;
    struct attempt attempt;
    int legal_count; // known only where captures are compulsory
    int move_count;
    int best_score;
    uint32_t best_move;
    int relies_on; // the earliest place on the path that the best score depends on
    int tried_count;
    uint32_t tried[TRIED_MOVES];
};

struct tree {
    struct position position;
    struct evaluation evaluation;
    struct worker *worker;
    const struct evaluator *evaluator;
    const struct rules *rules;
    struct history *history;
    struct search_shared shared;
    int root_depth;

    // The game's last moves, and then the line being searched, from `root_place`.
    int root_place;
    struct ply_entry path[PATH_LENGTH];
    struct ply_log log;                      // of the path, with an undo for each place
    uint16_t keys_on_path[KEY_FILTER_SLOTS]; // how many fall in each slot

    // Two more at each end, so that a node can look at its neighbours without asking.
    struct ply_state states[2 + MAX_PLY + 1 + 2];

    struct node *current;
    // The first stands in for the root's caller. A position takes at most three at once.
    struct node nodes[1 + 3 * (MAX_PLY + 1)];

    vc_move *arena_end;
    vc_move arena[]; // and after it, the undos, and the evaluation's room
};

static inline int team_to_move(const struct tree *tree) {
    return seat_team(position_turn(&tree->position));
}

static inline const struct margins *margins_of(const struct tree *tree) {
    return &tree->shared.margins;
}

static inline const struct material *material_of(const struct tree *tree) {
    return evaluation_material(&tree->evaluation);
}

static inline uint64_t tt_key(const struct tree *tree) {
    return position_key(&tree->position) ^ tree->shared.salt;
}

// Wins and losses are so many turns away.
static inline int turns_to(const struct node *node) {
    return IS_GRID ? node->state->turns : node->ply;
}

static inline bool moves_again(const struct ply_state *state) {
    return IS_GRID && state->moves_again;
}

static inline bool is_midturn(const struct ply_state *state) {
    return IS_GRID && state->is_midturn;
}
