// The state of our UCI engine, which its commands share.
#pragma once

#include "buffer.h"
#include "thinking.h"

enum uci_wait {
    WAIT_FOR_NOTHING,
    WAIT_FOR_STOP,      // `go infinite`: the move is held back even if the search ends
    WAIT_FOR_PONDERHIT, // or for `stop`
};

struct uci {
    vc_catalog *catalog;
    vc_variant *variant;
    vc_searcher *searcher;
    vc_game *game;
    bool is_chess960;

    bool owes_move;    // from `go` to `bestmove`
    bool has_result;   // the search began, so the position has a move
    bool is_searching; // there are steps left to take
    bool is_unlimited; // nothing but `stop` would end the search
    enum uci_wait wait;
    int64_t wanted_mate; // of `go mate`, or 0
};

// Writes an `info string`.
PRINTF_LIKE(1, 2) void uci_say(const char *format, ...);

// Passes a success on, and tells the GUI of a failure.
bool uci_succeeds(int32_t result, const vc_error *error);

int32_t uci_notation(const struct uci *uci);

// In these, `words` is the rest of the command.

void uci_list_options(const struct uci *uci);
void uci_set_option(struct uci *uci, char *words);

// From the FEN, or with null from the usual start. Null after telling the GUI of a failure.
vc_game *uci_start_game(const struct uci *uci, const char *fen);

void uci_go(struct uci *uci, char *words);
void uci_step(struct uci *uci);
void uci_stop(struct uci *uci);
void uci_ponder_hit(struct uci *uci);
