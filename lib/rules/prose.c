#include "rules/prose.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

static bool is_blank(const struct paragraph *paragraph) {
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (paragraph->seats[seat].length)
            return false;
    return true;
}

static void open_paragraph(struct prose *prose, enum topic topic, const char *title, int type) {
    size_t index = 0;
    while (index < prose->count && (prose->paragraphs[index].type != type ||
                                    (!type && strcmp(prose->paragraphs[index].title, title) != 0)))
        index++;
    if (!vci_reserve(prose->allocator, &prose->paragraphs, &prose->capacity, index + 1,
                     sizeof *prose->paragraphs)) {
        prose->is_out_of_memory = true;
        return;
    }
    struct paragraph *paragraph = &prose->paragraphs[index];
    if (index == prose->count) {
        *paragraph = (struct paragraph){.type = type};
        snprintf(paragraph->title, sizeof paragraph->title, "%s", title);
        paragraph->title[0] = to_upper(title[0]);
        prose->count++;
    }
    // An ending that can decide the game for any seat is a way to win.
    if (is_blank(paragraph) || topic == TOPIC_WINNING)
        paragraph->topic = topic;
    prose->current = index;
}

void vci_paragraph(struct prose *prose, enum topic topic, const char *title) {
    open_paragraph(prose, topic, title, 0);
}

void vci_special_rule(struct prose *prose, const char *title) {
    open_paragraph(prose, TOPIC_SPECIAL, title, 0);
}

void vci_ending(struct prose *prose, enum value value, const char *title) {
    bool is_draw = value == VALUE_DRAW && !prose->has_tiebreak;
    open_paragraph(prose, is_draw ? TOPIC_DRAWING : TOPIC_WINNING, title, 0);
}

void vci_piece_rule(struct prose *prose, int type) {
    open_paragraph(prose, TOPIC_PIECE, prose->rules->types[type].name, type);
}

void vci_unsay(struct prose *prose) {
    if (!prose->is_out_of_memory)
        prose->paragraphs[prose->current].seats[prose->seat].length = 0;
}

static const char *result_words(const struct prose *prose, enum value value) {
    if (value != VALUE_DRAW)
        return value == VALUE_WIN ? "you win" : "you lose";
    return prose->has_tiebreak ? "the game ends in a tie" : "the game is drawn";
}

static void write_count(int number, const char *noun, struct text *text) {
    vci_write_cardinal(number, text);
    text_add_char(text, ' ');
    if (number == 1)
        vci_text_add(text, noun);
    else
        vci_write_plural(noun, text);
}

static bool is_word(const char *at, const char *word) {
    return !strncmp(at, word, strlen(word));
}

static void fill_in(const struct prose *prose, const char *at, va_list *arguments,
                    struct text *text) {
    const struct rules *rules = prose->rules;
    if (is_word(at, "{text}")) {
        vci_text_add(text, va_arg(*arguments, const char *));
    } else if (is_word(at, "{number}")) {
        vci_write_cardinal(va_arg(*arguments, int), text);
    } else if (is_word(at, "{count}")) {
        int number = va_arg(*arguments, int);
        write_count(number, va_arg(*arguments, const char *), text);
    } else if (is_word(at, "{nth}")) {
        vci_write_ordinal(va_arg(*arguments, int), text);
    } else if (is_word(at, "{seat}")) {
        vci_text_add(text, rules->seats[va_arg(*arguments, int)].name);
    } else if (is_word(at, "{piece}")) {
        vci_text_add(text, rules->types[va_arg(*arguments, int)].name);
    } else if (is_word(at, "{a piece}")) {
        vci_write_indefinite(rules->types[va_arg(*arguments, int)].name, text);
    } else if (is_word(at, "{pieces}")) {
        vci_write_plural(rules->types[va_arg(*arguments, int)].name, text);
    } else if (is_word(at, "{any}")) {
        vci_write_any_of(rules, va_arg(*arguments, type_set), text);
    } else if (is_word(at, "{all}")) {
        vci_write_all_of(rules, va_arg(*arguments, type_set), text);
    } else if (is_word(at, "{squares}") || is_word(at, "{all squares}")) {
        vci_write_region(rules, prose->seat, va_arg(*arguments, const struct region *),
                         is_word(at, "{squares}") ? " or " : " and ", text);
    } else {
        assert(is_word(at, "{you win}"));
        vci_text_add(text, result_words(prose, (enum value)va_arg(*arguments, int)));
    }
}

static void expand(const struct prose *prose, const char *format, va_list *arguments,
                   struct text *text) {
    for (const char *at = format; *at; at++) {
        if (*at == '{') {
            fill_in(prose, at, arguments, text);
            at = strchr(at, '}');
        } else if (*at == '.' && (!at[1] || at[1] == ' ')) {
            vci_text_add(text, ".\n");
            at += at[1] == ' ';
        } else {
            text_add_char(text, *at);
        }
    }
}

void vci_say(struct prose *prose, const char *format, ...) {
    while (!prose->is_out_of_memory) {
        struct telling *telling = &prose->paragraphs[prose->current].seats[prose->seat];
        struct text text = {telling->text, telling->capacity, telling->length};
        va_list arguments;
        va_start(arguments, format);
        expand(prose, format, &arguments, &text);
        va_end(arguments);
        if (text.length < text.capacity) {
            telling->length = text.length;
            return;
        }
        prose->is_out_of_memory =
            !vci_reserve(prose->allocator, &telling->text, &telling->capacity, text.length + 1, 1);
    }
}

void vci_prose_release(struct prose *prose) {
    for (size_t i = 0; i < prose->count; i++)
        for (int seat = 0; seat < MAX_SEATS; seat++)
            vci_release(prose->allocator, prose->paragraphs[i].seats[seat].text);
    vci_release(prose->allocator, prose->paragraphs);
}
