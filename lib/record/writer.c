#include "record/writer.h"

#include <string.h>

#include "game/game_text.h"
#include "game/outcome.h"
#include "record/command.h"
#include "record/definition.h"
#include "record/dialect.h"
#include "record/escape.h"
#include "record/tags.h"

enum { LINE_WIDTH = 79 };

struct writer {
    vc_record *record;
    int notation;
    struct text *text;
    size_t column;
    bool opens_variation; // a parenthesis goes before the next item
    bool needs_number;    // a comment or variation has intervened, so Black's move is numbered
    vc_node merged;       // its comment has been written with the one before it
};

static void write_tag(struct text *text, const char *name, const char *value) {
    vci_text_format(text, "[%s \"", name);
    vci_escape_tag_value(span_of(value), text);
    vci_text_add(text, "\"]\n");
}

// The Result tag in its standard spelling; null if it is missing, or is no result.
static const char *result_of(const vc_record *record) {
    int result = vci_record_result(record);
    return result < 0 ? NULL : vci_result_name(result);
}

static void write_start_tags(const vc_record *record, bool has_game_tag, struct text *text) {
    const char *variant = vci_variant_tag(record->variant);
    if (!variant)
        variant = vci_record_start_tag(record, "Variant");
    if (variant && !has_game_tag)
        write_tag(text, "Variant", variant);
    if (record->variant->rules->start_count > 1 || vci_record_start_tag(record, "FEN")) {
        vci_text_add(text, "[SetUp \"1\"]\n[FEN \"");
        vci_game_write_start_fen(record->game, text);
        vci_text_add(text, "\"]\n");
    }
}

static void write_roster(const vc_record *record, bool calls_white_red, struct text *text) {
    for (int i = 0; i < ROSTER_SIZE; i++) {
        struct roster_tag tag = vci_roster_tag(i);
        const char *value = vci_record_tag(record, tag.name);
        if (!strcmp(tag.name, "Result") && result_of(record))
            value = result_of(record);
        bool is_red =
            calls_white_red && !strcmp(tag.name, "White") && !vci_record_tag(record, "Red");
        write_tag(text, is_red ? "Red" : tag.name, value ? value : tag.unknown);
    }
}

// Whether the writer makes the tag afresh. A record whose start could not be read keeps its own.
static bool is_derived(const vc_record *record, const struct tag *tag, const char *format) {
    return record->game && (vci_is_start_tag(tag->name) || vci_is_dialect_tag(record, tag) ||
                            (format && !strcmp(tag->name, "Format")));
}

static void write_tags(const vc_record *record, int notation, struct text *text) {
    const char *format = record->game ? vci_format_tag(record->variant->rules, notation) : NULL;
    bool has_game_tag = format && notation != VC_NOTATION_XBOARD && vci_takes_game_tag(record);
    if (has_game_tag)
        write_tag(text, "Game", XIANGQI_GAME_TAG);
    write_roster(record, has_game_tag, text);
    if (record->game)
        write_start_tags(record, has_game_tag, text);
    if (format)
        write_tag(text, "Format", format);
    for (size_t i = 0; i < record->tag_count; i++) {
        const struct tag *tag = &record->tags[i];
        if (!vci_is_roster_tag(tag->name) && !is_derived(record, tag, format))
            write_tag(text, tag->name, tag->value);
    }
    if (record->variant)
        vci_write_definition_tags(record->variant->rules, text);
    text_add_char(text, '\n');
}

// Writes the space, or the line break, that goes before an item of this width.
static void begin_item(struct writer *writer, size_t width) {
    width += writer->opens_variation;
    if (writer->column > 0) {
        bool fits = writer->column + 1 + width <= LINE_WIDTH;
        text_add_char(writer->text, fits ? ' ' : '\n');
        writer->column = fits ? writer->column + 1 : 0;
    }
    if (writer->opens_variation)
        text_add_char(writer->text, '(');
    writer->opens_variation = false;
    writer->column += width;
}

static void write_item(struct writer *writer, const struct text *item) {
    begin_item(writer, item->length);
    vci_text_add_bytes(writer->text, item->buffer, item->length);
}

// What goes in one pair of braces.
struct braces {
    const struct node *commands; // or null
    const char *comments[2];
    bool opens_variation; // there is no move yet that a command could apply to
};

static void write_braces(const vc_record *record, const struct braces *braces, struct text *text) {
    text_add_char(text, '{');
    size_t start = text->length;
    if (braces->commands)
        vci_write_commands(record, braces->commands, text);
    for (int i = 0; i < COUNT_OF(braces->comments); i++) {
        if (*braces->comments[i] && text->length > start)
            text_add_char(text, ' ');
        vci_write_comment_text(record, braces->comments[i], i == 0 ? braces->comments[1] : "",
                               !braces->opens_variation, text);
    }
    text_add_char(text, '}');
}

// A comment is never wrapped, since its line breaks are its own.
static void write_comment(struct writer *writer, struct braces braces) {
    if (!braces.commands && !*braces.comments[0] && !*braces.comments[1])
        return;
    struct text measure = text_over(NULL, 0);
    write_braces(writer->record, &braces, &measure);
    begin_item(writer, measure.length);
    write_braces(writer->record, &braces, writer->text);
    writer->needs_number = true;
}

static bool has_variations(const vc_record *record, vc_node node) {
    return record->nodes[node].next_sibling != NO_NODE && record_is_first_child(record, node);
}

// With no variation between them, the comment before the next move could not be told from this
// one, so they are written as they will be read: as one.
static void write_comment_after(struct writer *writer, vc_node at) {
    const vc_record *record = writer->record;
    const struct node *node = &record->nodes[at];
    struct braces braces = {vci_node_has_commands(node) ? node : NULL,
                            {vci_record_comment(record, at, VC_COMMENT_AFTER), ""},
                            false};
    if (node->first_child != NO_NODE && !has_variations(record, at)) {
        braces.comments[1] = vci_record_comment(record, node->first_child, VC_COMMENT_BEFORE);
        writer->merged = node->first_child;
    }
    write_comment(writer, braces);
}

// In some games a seat moves several times in a row, all under one number.
static bool opens_move_number(const vc_game *game) {
    return game_turn(game) == 0 &&
           (game->ply_count == 0 || game->plies[game->ply_count - 1].entry.turn != 0);
}

static vc_status write_move(struct writer *writer, vc_node at) {
    vc_record *record = writer->record;
    const struct node *node = &record->nodes[at];
    vc_status status = vci_record_seek(record, node->parent, NULL);
    if (status != VC_OK)
        return status;
    if (writer->merged != at)
        write_comment(writer,
                      (struct braces){NULL,
                                      {vci_record_comment(record, at, VC_COMMENT_BEFORE), ""},
                                      writer->opens_variation});

    char buffer[MAX_WORD];
    struct text item = text_over(buffer, sizeof buffer);
    bool opens_number = opens_move_number(record->game);
    if (opens_number || writer->needs_number) {
        vci_text_add_number(&item, vci_game_move_number(record->game));
        vci_text_add(&item, opens_number ? ". " : "... ");
    }
    status = vci_game_write_move(record->game, node->move, writer->notation, &item);
    write_item(writer, &item);
    writer->needs_number = false;

    for (int i = 0; node->notes && i < node->notes->nag_count; i++) {
        item.length = 0;
        vci_text_format(&item, "$%d", node->notes->nags[i]);
        write_item(writer, &item);
    }
    write_comment_after(writer, at);
    return status;
}

static vc_node open_variation(struct writer *writer, vc_node node) {
    writer->opens_variation = writer->needs_number = true;
    return node;
}

static void close_variation(struct writer *writer) {
    if (writer->column == LINE_WIDTH) {
        text_add_char(writer->text, '\n');
        writer->column = 0;
    }
    text_add_char(writer->text, ')');
    writer->column++;
    writer->needs_number = true;
}

// The next node in PGN order, or NO_NODE. Following links needs no stack, however deep the tree.
static vc_node advance(struct writer *writer, vc_node at) {
    const struct node *nodes = writer->record->nodes;
    if (has_variations(writer->record, at))
        return open_variation(writer, nodes[at].next_sibling);
    while (nodes[at].first_child == NO_NODE) {
        while (at != VC_ROOT && record_is_first_child(writer->record, at))
            at = nodes[at].parent;
        if (at == VC_ROOT)
            return NO_NODE;
        close_variation(writer);
        if (nodes[at].next_sibling != NO_NODE)
            return open_variation(writer, nodes[at].next_sibling);
        at = nodes[nodes[at].parent].first_child;
    }
    return nodes[at].first_child;
}

vc_status vci_write_pgn(vc_record *record, int notation, struct text *text) {
    write_tags(record, notation, text);
    struct writer writer = {
        .record = record, .notation = notation, .text = text, .needs_number = true};
    write_comment_after(&writer, VC_ROOT);
    for (vc_node at = advance(&writer, VC_ROOT); at != NO_NODE; at = advance(&writer, at)) {
        vc_status status = write_move(&writer, at);
        if (status != VC_OK)
            return status;
    }
    const char *result = result_of(record) ? result_of(record) : "*";
    begin_item(&writer, strlen(result));
    vci_text_format(text, "%s\n\n", result);
    return VC_OK;
}
