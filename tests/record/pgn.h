// What the tests of records share. The caller frees all that these return.
#pragma once

#include <stdlib.h>
#include <string.h>

#include "support/support.h"

void add_reading_tests(Suite *suite);
void add_file_tests(Suite *suite);
void add_limit_tests(Suite *suite);
void add_editing_tests(Suite *suite);
void add_round_trip_tests(Suite *suite);
void add_definition_tests(Suite *suite);
void add_saving_tests(Suite *suite);
void add_notation_tests(Suite *suite);
void add_dialect_tests(Suite *suite);
void add_kifu_tests(Suite *suite);
void add_epd_tests(Suite *suite);
void add_host_tests(Suite *suite);
void add_peer_tests(Suite *suite);

// Bytes that grow, with a zero after them.
struct bytes {
    char *data;
    size_t length, capacity;
};

void append_bytes(struct bytes *bytes, const void *data, size_t length);
void append(struct bytes *bytes, const char *text);
void append_times(struct bytes *bytes, const char *text, int times);

vc_reader *new_reader(const char *pgn);

// The text holds one game, which is sound.
vc_record *read_only_game(const char *pgn);

char *pgn_of(const vc_record *record);
char *text_of_record(const vc_record *record, int format, int notation);

// The PGN after the tags, with no line end after the result.
char *movetext_of(const vc_record *record);

// Frees the reader, and gives each game's movetext, with `!` before it if it is broken, and `|`
// between games.
char *summarise(vc_reader *reader);

// Frees the reader, and gives each game's PGN, after its error if it has one.
char *rewrite(vc_reader *reader);

vc_node add_move(vc_record *record, vc_node parent, const char *text);

// The kind of catalog that has a game of the host's, `tiny`, with an allocator that may be null.
vc_status new_catalog(const vc_allocator *allocator, vc_catalog **catalog, vc_error *error);

vc_game *random_game(const vc_variant *variant, int plies, uint64_t *seed);

// A random game with variations, glyphs, clock times, and awkward text in tags and comments.
vc_record *random_record(const vc_variant *variant, int plies, uint64_t *seed);

// Compares, and frees `actual`.
#define EXPECT_TEXT(actual, expected)                                                              \
    do {                                                                                           \
        char *text_ = (actual);                                                                    \
        EXPECT(!strcmp(text_, expected), "got\n%.900s\nbut wanted\n%.900s", text_, expected);      \
        free(text_);                                                                               \
    } while (0)
