// The steps of `train`: fitting a network to shards, and trying it in a match.
#pragma once

#include "commands/command.h"
#include "variantchess.h"

struct course {
    const struct arguments *arguments;
    vc_variant *variant;
    const char *output;
    int64_t seed;
    int games, movetime, parallel;
};

extern const struct command_option trainer_options[];

// With the command's settings, and no shards. `origin` may be null.
vc_trainer *new_trainer(const struct course *course, const vc_network *origin);

// Trains until the end or an interruption, and prints the losses. Returns the best network, or null
// if no epoch has ended. With a `checkpoint`, that file gets it after each epoch.
vc_network *fit_network(vc_trainer *trainer, const char *checkpoint);

struct trial {
    const vc_network *network;
    const vc_network *rival; // null for the hand-written evaluation
    const char *rival_name;
    int64_t seed;
    bool is_decisive; // games are played to their end, and only until a sequential test decides
};

// Plays the match, until its end or an interruption, and prints its standing.
vc_match_report try_network(const struct course *course, const struct trial *trial);
