// The computer player's settings, and what it has found.
#pragma once

#include "commands/command.h"
#include "common/query.h"

#define MAX_SETTING (INT64_C(1) << 48)

// A setting of 0 is the library's default.
struct search_settings {
    int64_t level, movetime, nodes, depth, threads, hash;
    const char *network; // a file, or `none`
    int64_t variety, style, elo;
    const char *book, *tables; // a file, and a folder
};

extern const struct command_option limit_options[], character_options[];

// Takes a setting by its option's name. False if there is no such setting; a bad value is refused.
bool set_search_setting(struct search_settings *settings, const char *name, const char *value);

// Takes the settings among the command's options.
void read_search_settings(struct search_settings *settings, const struct arguments *arguments);

bool has_limit(const struct search_settings *settings);

vc_searcher *new_searcher(const struct search_settings *settings, uint64_t seed);

// Reads the files among the settings that are for one game only.
void equip_searcher(vc_searcher *searcher, const struct search_settings *settings,
                    const vc_variant *variant);

void set_searcher(vc_searcher *searcher, int32_t key, int64_t value);

vc_search_result run_search(vc_searcher *searcher, const vc_game *game);
vc_search_result result_of(const vc_searcher *searcher, int line);

// The moves that a line expects, with spaces between. The caller frees the text.
char *line_text(const vc_searcher *searcher, int line, const vc_game *game, int32_t notation);

// `intermediate`, `level 7` or `1500 Elo, bold`.
struct label strength_label(const struct search_settings *settings);

// `--threads`, or else every processor.
int64_t thread_count(const struct arguments *arguments);
