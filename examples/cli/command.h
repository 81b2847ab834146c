// Commands, their options and their help.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct option {
    const char *name;  // without the dashes; null ends a list
    const char *value; // what the help calls the value, or null for a flag
    const char *help;
};

struct given_option {
    const char *name;
    const char *value;
};

struct arguments {
    const struct command *command;
    struct given_option *options;
    int option_count;
    char **words; // whatever is not an option
    int word_count;
};

enum { MAX_OPTION_LISTS = 5, ANY_NUMBER = INT32_MAX };

struct command {
    const char *name;
    const char *usage;
    const char *summary;
    const char *details; // or null
    const struct option *options[MAX_OPTION_LISTS];
    int min_words, max_words;
    int (*run)(const struct arguments *arguments); // returns the exit status
};

extern const struct command variants_command, play_command, show_command, perft_command,
    best_command, pgn_command, review_command, match_command, selfplay_command, train_command,
    uci_command;

// Parses what follows the command's name, and runs it or prints its help.
int run_command(const struct command *command, int count, char **words);

// The last value given, or null. A flag's value is empty.
const char *option_text(const struct arguments *arguments, const char *name);

bool option_given(const struct arguments *arguments, const char *name);

// Refuses anything but a number in the range.
int64_t option_number(const struct arguments *arguments, const char *name, int64_t low,
                      int64_t high, int64_t otherwise);

// Refuses the two together.
void options_exclude(const struct arguments *arguments, const char *one, const char *other);
