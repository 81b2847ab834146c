// Files of games, in and out: PGN, KIF, KI2 and CSA.
#pragma once

#include "common/buffer.h"
#include "variantchess.h"

// `path` may be null.
bool has_pgn_name(const char *path);

struct pgn_input {
    const char *name; // for messages
    FILE *file;
    struct buffer converted; // the whole file, if it was in another encoding
    vc_reader *reader;
    int64_t number; // of the game last read, from 1
};

// `-` is standard input. `encoding` may be null. `variant` is that of the games which name none.
struct pgn_input pgn_open(const char *path, const char *encoding, const vc_catalog *catalog,
                          const vc_variant *variant);
void pgn_close(struct pgn_input *input);

enum { MAX_WARNINGS = 16 };

// Returns how many it has listed.
int list_warnings(const vc_record *record, vc_error warnings[MAX_WARNINGS]);

// The next game, or null at the end. `error->status` is negative if the game is broken. Its
// warnings go to standard error.
vc_record *pgn_next(struct pgn_input *input, vc_error *error);

// Moves `node` on by one move, unless it is the last.
bool next_in_main_line(const vc_record *record, vc_node *node);

// The game as PGN, or in another form. The caller frees the text.
char *record_text(const vc_record *record);
char *record_text_as(const vc_record *record, int format, int notation);

// A record of a game that was played here today. `names` are the two teams'.
vc_record *record_of(const vc_game *game, const char *event, const char *const names[2]);
void set_tag(vc_record *record, const char *name, const char *value);
