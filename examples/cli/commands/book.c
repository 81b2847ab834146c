#include <inttypes.h>
#include <stdlib.h>

#include "common/position.h"
#include "common/whole_files.h"
#include "platform/files.h"
#include "records/records.h"
#include "terminal/output.h"

enum { DEFAULT_PLIES = 16 };

// Returns the number of games added. A broken one is reported, and counted in `broken`.
static int64_t add_games(vc_book_builder *builder, struct pgn_input *input, int64_t *broken) {
    int64_t added = 0;
    vc_error error;
    for (vc_record *record; (record = pgn_next(input, &error)); vc_record_free(record)) {
        if (error.status < 0)
            warn_user("%s: %s", input->name, error.message);
        else if (vc_book_builder_add(builder, record, &error) < 0)
            warn_user("%s: game %" PRId64 ": %s", input->name, input->number, error.message);
        ++*(error.status < 0 ? broken : &added);
    }
    return added;
}

// Only a book is ever replaced.
static void check_old_book(const vc_variant *variant, const char *path) {
    if (!has_contents(path))
        return;
    struct buffer old = read_whole_file(path);
    vc_book *book;
    if (vc_book_load(variant, old.text, old.length, &book, NULL) < 0)
        refuse("file", "%s exists and is not a book for %s; name another file", path,
               vc_variant_name(variant));
    vc_book_free(book);
    free(old.text);
}

static void write_book(const vc_book *book, const char *path) {
    int32_t length = require(vc_book_save(book, NULL, 0), NULL);
    void *bytes = allocate((size_t)length, 1);
    vc_book_save(book, bytes, length);
    write_whole_file(path, bytes, (size_t)length);
    free(bytes);
}

static int run(const struct arguments *arguments) {
    const char *path = option_text(arguments, "output");
    if (!path)
        refuse_usage("name the book with --output FILE");
    check_output_file(arguments, path);
    int32_t plies = (int32_t)option_number(arguments, "plies", 1, INT32_MAX, DEFAULT_PLIES);
    int32_t least = (int32_t)option_number(arguments, "least", 1, INT32_MAX, 1);
    vc_catalog *catalog = open_catalog(arguments);
    vc_variant *variant = open_variant(catalog, option_text(arguments, "variant"));
    check_old_book(variant, path);
    vc_error error;
    vc_book_builder *builder;
    require(vc_book_builder_new(variant, plies, &builder, &error), &error);
    int64_t games = 0, broken = 0;
    for (int i = 0; i < arguments->word_count; i++) {
        struct pgn_input input =
            pgn_open(arguments->words[i], option_text(arguments, "encoding"), catalog, variant);
        games += add_games(builder, &input, &broken);
        pgn_close(&input);
    }
    if (games == 0)
        refuse("pgn", "there is no game of %s to make a book from", vc_variant_name(variant));
    vc_book *book;
    require(vc_book_builder_finish(builder, least, &book, &error), &error);
    write_book(book, path);
    tell("%s: a book of %" PRId64 " game%s", path, games, plural(games));
    vc_book_free(book);
    vc_book_builder_free(builder);
    vc_variant_free(variant);
    vc_catalog_free(catalog);
    return broken ? EXIT_BAD_INPUT : EXIT_SUCCESS;
}

static const struct command_option options[] = {
    {"output", "FILE", "write the book here"},
    {"variant", "NAME", "the game (chess)"},
    {"encoding", "NAME", "of the games, such as Shift-JIS, GBK or Big5 (UTF-8)"},
    {"plies", "N", "take so many plies of each game (16)"},
    {"least", "N", "keep the moves that were played so often (1)"},
    {0},
};

const struct command book_command = {
    .name = "book",
    .usage = "[OPTION...] --output FILE FILE...",
    .summary = "make an opening book from files of games",
    .details = "A move weighs more for each game that its side won. A book for chess is in\n"
               "Polyglot's format. Use one with --book, or the engine's option BookFile.\n",
    .options = {options, catalog_options},
    .min_words = 1,
    .max_words = ANY_NUMBER,
    .run = run,
};
