// A pass over the games of the files that a command names, for `pgn` and `review`.
#pragma once

#include "commands/command.h"
#include "common/json.h"
#include "records/records.h"

// The game's number, file and tags: how each object about a game begins.
cJSON *record_json(const struct pgn_input *input, const vc_record *record);

struct pgn_pass {
    // May change the record before it is written to `--output`.
    void (*visit)(struct pgn_pass *pass, const struct pgn_input *input, vc_record *record);
    void *user;
    bool is_json;
    bool is_quiet;        // standard output carries the PGN
    int format, notation; // of the output
    int64_t games, broken;
};

extern const struct command_option pgn_pass_options[];

// Reports the broken games, and visits the others. Returns the exit status.
int run_pgn_pass(struct pgn_pass *pass, const struct arguments *arguments);
