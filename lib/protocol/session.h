// What an engine knows, whatever protocol it speaks, and how it answers.
#pragma once

#include "protocol/queue.h"
#include "rules/catalog.h"
#include "search/searcher.h"

enum protocol { PROTOCOL_UCI, PROTOCOL_USI, PROTOCOL_UCCI, PROTOCOL_XBOARD, PROTOCOL_COUNT };

// When a command is obeyed, if it comes while a move is owed. A background search, such as XBoard's
// analysis, holds up no command, and is ended by those that are ABANDONING or IN_TURN.
enum timing {
    AT_ONCE,
    STOPPING,   // the move is played at once, as are those that waiting commands ask for
    ABANDONING, // those moves are never played
    AFTER_MOVE,
    IN_TURN, // after the move too
};

struct session;

struct verb {
    const char *name; // null ends a list, and takes the whole of any other line
    void (*obey)(struct session *session, char *words); // or null, if there is nothing to do
    enum timing timing;
};

// One protocol's commands and answers.
struct dialect {
    enum protocol protocol;
    const char *greeting, *farewell; // the GUI's first word, and any last word of ours
    const char *remark;              // how a line for the user begins
    const struct verb *verbs;
    bool skips_unknown_words;

    bool (*can_express)(const struct rules *rules); // null if it suits every game
    const char *usual_variant;                      // for when it cannot

    void (*report)(struct session *session, int line); // one line of the search
    void (*announce)(struct session *session);         // its move, or that there is none
    void (*when_idle)(struct session *session);        // or null
};

enum wait {
    WAIT_FOR_NOTHING,
    WAIT_FOR_STOP,      // the move is held back even if the search ends
    WAIT_FOR_PONDERHIT, // or for `stop`
};

// A search, from its command to its move.
struct thought {
    bool is_active;
    bool is_background; // it owes no move
    bool has_result;    // it began, so the position has a move
    bool is_searching;  // there are steps left to take
    bool is_unlimited;  // nothing but `stop` would end it
    enum wait wait;
    int64_t wanted_mate; // or 0
    int64_t reported_nodes;
    size_t report_size; // the bytes at the output's end that this step's last report takes
};

enum { MAX_PERFT_PLIES = 64 };

// A count of move paths that can be left between steps.
struct stepped_perft {
    vc_game *game; // a copy, at the end of the current path; null unless it is counting
    int depth, ply;
    int leaf_depth; // the board counts this many last plies in one call
    struct perft_node {
        vc_move *moves;
        int count, next;
    } path[MAX_PERFT_PLIES + 1];
    uint64_t total, share;
    int64_t microseconds;
    bool was_left_alone; // it has run with no command waiting
};

struct move_set {
    vc_move *moves;
    size_t count, capacity;
};

// XBoard tells an engine these once, and leaves it to decide when to think.
struct xboard_state {
    int team; // ours, or VC_NO_SEAT in force mode
    bool is_analysing, posts;
    int64_t moves_per_period, base, increment, clock; // in milliseconds, but for the first
    int64_t move_time, depth, nodes_per_second;       // or 0
};

struct session {
    const struct dialect *dialect; // null until the first word
    vc_catalog catalog;
    vc_variant *variant;
    vc_variant *shuffled; // kept, since a new variant makes the searcher clear its table
    vc_game *game;
    struct move_set banned; // until the position changes
    vc_searcher *searcher;
    vc_file_callback read_file;
    void *file_user;
    char *book_path, *table_paths; // or null
    bool ignores_book;

    bool is_chess960, may_ponder, counts_seconds, shows_wdl, limits_strength;
    int64_t elo;       // or 0 until it is needed
    bool is_prepared;  // the searcher has made all that the options call for
    int64_t last_hash; // the last size, in MiB, that there was memory for

    struct thought thought;
    struct stepped_perft perft;
    struct xboard_state xboard;
    bool is_offered_draw;
    int last_score; // of our last move

    struct queue output;
    size_t open_size; // of the output's unfinished line
    int remarks;      // since the last command
    bool is_out_of_memory;
    bool is_quitting;
};

static inline const vc_allocator *session_allocator(const struct session *session) {
    return &session->catalog.allocator;
}

// A line is any number of additions, and then one of the others. Whatever could end the line early
// or steer a terminal becomes `?`.
PRINTF_LIKE(2, 3) void vci_answer_part(struct session *session, const char *format, ...);
PRINTF_LIKE(2, 3) void vci_answer(struct session *session, const char *format, ...);
void vci_answer_end(struct session *session);

// Adds what `write` makes of `subject`, however long that is.
void vci_answer_written(struct session *session, void (*write)(const vc_game *, struct text *),
                        const vc_game *subject);

// A whole line for the user, such as `info string ...`.
PRINTF_LIKE(2, 3) void vci_remark(struct session *session, const char *format, ...);

// Passes a success on, and remarks on a failure.
bool vci_succeeds(struct session *session, vc_status status, const vc_error *error);

// Passes it on, and makes the step fail if it is false.
bool vci_has_memory(struct session *session, bool is_enough);
