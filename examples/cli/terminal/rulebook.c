#include "terminal/rulebook.h"

#include <stdlib.h>
#include <string.h>

#include "common/words.h"
#include "platform/system.h"
#include "terminal/diagram.h"
#include "terminal/output.h"

enum { INDENT = 2, WIDEST = 100 };

vc_rulebook *open_rulebook(const vc_variant *variant, const vc_variant *base) {
    vc_rulebook *book = NULL;
    vc_error error;
    require(vc_rulebook_new(variant, base, &book, &error), &error);
    return book;
}

// Wrapped, with every line but the first indented.
static void print_paragraph(const char *text) {
    int width = terminal_columns() < WIDEST ? terminal_columns() : WIDEST, column = 0;
    char *words = copy_text(text);
    for (char *cursor = words, *word; (word = next_word(&cursor));) {
        int length = (int)strlen(word);
        if (column > 0 && column + 1 + length >= width)
            column = printf("\n%*s", 2 * INDENT, "") - 1;
        else
            column += printf("%*s", column ? 1 : INDENT, "");
        print_harmless(stdout, word);
        column += length;
    }
    putchar('\n');
    free(words);
}

static void print_moves_of(const vc_variant *variant, int32_t type) {
    vc_picture *picture = NULL;
    vc_error error;
    require(vc_picture_from_piece(variant, VC_PIECE(0, type), &picture, &error), &error);
    int32_t size = vc_picture_text(picture, NULL, 0) + 1;
    char *text = allocate((size_t)size, 1);
    vc_picture_text(picture, text, size);
    putchar('\n');
    for (char *line = text, *end; (end = strchr(line, '\n')); line = end + 1)
        printf("%*s%.*s\n", 2 * INDENT, "", (int)(end - line), line);
    putchar('\n');
    free(text);
    vc_picture_free(picture);
}

static void print_book(const vc_variant *variant, const vc_rulebook *book, bool has_diagrams) {
    for (int32_t i = 0; i < vc_rulebook_count(book); i++) {
        int32_t topic = vc_rulebook_topic(book, i), type = vc_rulebook_piece_type(book, i);
        if (i == 0 || topic != vc_rulebook_topic(book, i - 1))
            printf("\n%s\n", vc_topic_heading(topic));
        struct buffer text = {0};
        buffer_format(&text, "%s", vc_rulebook_title(book, i));
        if (type)
            buffer_format(&text, " (%s)", vc_variant_piece_symbol(variant, type));
        buffer_format(&text, ": %s", vc_rulebook_text(book, i));
        print_paragraph(text.text);
        free(text.text);
        if (type && has_diagrams)
            print_moves_of(variant, type);
    }
    if (has_diagrams)
        puts("\nIn the diagrams, * moves or captures, o only moves, x only captures, and # is "
             "hopped over.");
}

void print_rules(const vc_variant *variant, const vc_variant *base, bool has_diagrams) {
    vc_rulebook *book = open_rulebook(variant, base);
    print_harmless(stdout, title_of(variant));
    if (base) {
        fputs(vc_rulebook_count(book) ? ", where it differs from " : " has the rules of ", stdout);
        print_harmless(stdout, title_of(base));
    }
    putchar('\n');
    if (has_diagrams) {
        vc_game *game = NULL;
        vc_error error;
        require(vc_game_from_start(variant, vc_variant_get(variant, VC_VARIANT_DEFAULT_START),
                                   &game, &error),
                &error);
        putchar('\n');
        print_board(game, &(struct view){.has_colour = wants_colour()}, NULL);
        vc_game_free(game);
    }
    print_book(variant, book, has_diagrams);
    vc_rulebook_free(book);
}
