#include "record/record.h"

#include <string.h>

#include "api/arguments.h"
#include "notation/notation.h"
#include "record/command.h"
#include "record/format.h"
#include "record/scanner.h"
#include "record/strip.h"
#include "record/tag_scanner.h"
#include "record/tags.h"

// Queries move a record's cursor, so even a const handle is for one thread at a time.
static vc_record *as_mutable(const vc_record *record) {
    return (vc_record *)record;
}

static vc_status check_node(const vc_record *record, vc_node node, vc_error *error) {
    if (!record)
        return vci_fail(error, VC_ERROR_NULL, "the record is null");
    if (!record_has_node(record, node))
        return vci_fail(error, VC_ERROR_ARGUMENT, "the record has no node %d", (int)node);
    return VC_OK;
}

// As check_node(), but also refuses the root, which has no move.
static vc_status check_move_node(const vc_record *record, vc_node node, const char *action,
                                 vc_error *error) {
    vc_status status = check_node(record, node, error);
    if (status == VC_OK && node == VC_ROOT)
        return vci_fail(error, VC_ERROR_STATE, "the root is no move, so it cannot %s", action);
    return status;
}

static vc_status check_node_list(const vc_record *record, vc_node node, const void *list,
                                 int32_t capacity) {
    vc_status status = check_node(record, node, NULL);
    return status == VC_OK ? check_buffer(list, capacity) : status;
}

static vc_status check_utf8(const char *what, const char *text, vc_error *error) {
    for (size_t i = 0, length = strlen(text), width; i < length; i += width)
        if (!(width = vci_utf8_length(text + i, length - i)))
            return vci_fail(error, VC_ERROR_ARGUMENT, "%s is not UTF-8, at byte %zu", what, i + 1);
    return VC_OK;
}

vc_status vc_record_from_game(const vc_game *game, vc_record **record, vc_error *error) {
    if (!game || !record)
        return vci_fail_null(error, game ? "record" : "game");
    return vci_record_from_game(game, record, error);
}

void vc_record_free(vc_record *record) {
    vci_record_free(record);
}

const char *vc_format_name(int32_t format) {
    return vci_format_name(format);
}

int32_t vc_record_write(const vc_record *record, int32_t format, int32_t notation, char *text,
                        int32_t capacity, vc_error *error) {
    if (!record)
        return vci_fail_null(error, "record");
    vc_status status = vci_check_text(text, capacity, error);
    if (status == VC_OK)
        status = vci_check_range("a format", format, VC_FORMAT_PGN, VC_FORMAT_CSA, error);
    if (status == VC_OK)
        status = vci_check_range("a notation", notation, 0, NOTATION_COUNT - 1, error);
    if (status != VC_OK)
        return status;
    struct text output = text_over(text, (size_t)capacity);
    status = vci_record_write(as_mutable(record), format, notation, &output, error);
    int32_t length = vci_finish_text(&output, status == VC_OK ? error : NULL);
    return status == VC_OK ? length : status;
}

int32_t vc_record_pgn(const vc_record *record, char *text, int32_t capacity) {
    return vc_record_write(record, VC_FORMAT_PGN, VC_NOTATION_SAN, text, capacity, NULL);
}

vc_status vc_record_game(const vc_record *record, vc_node node, vc_game **game, vc_error *error) {
    if (!game)
        return vci_fail_null(error, "game");
    vc_status status = check_node(record, node, error);
    if (status == VC_OK)
        status = vci_record_seek(as_mutable(record), node, error);
    return status == VC_OK ? vci_game_copy(record->game, game, error) : status;
}

int32_t vc_record_warnings(const vc_record *record, vc_error *warnings, int32_t capacity) {
    vc_status status = check_output(record, warnings, capacity);
    if (status != VC_OK)
        return status;
    for (size_t i = 0; i < record->warning_count && i < (size_t)capacity; i++)
        warnings[i] = record->warnings[i];
    return (int32_t)record->warning_count;
}

int32_t vc_record_tag_count(const vc_record *record) {
    return record ? (int32_t)record->tag_count : VC_ERROR_NULL;
}

const char *vc_record_tag_name(const vc_record *record, int32_t index) {
    return index >= 0 && index < vc_record_tag_count(record) ? record->tags[index].name : NULL;
}

const char *vc_record_tag(const vc_record *record, const char *name) {
    return record && name ? vci_record_tag(record, name) : NULL;
}

static vc_status check_tag(const char *name, const char *value, vc_error *error) {
    size_t length = 0;
    while (is_tag_name_character(name[length]))
        length++;
    if (length == 0 || name[length])
        return vci_fail(error, VC_ERROR_ARGUMENT,
                        "'%s' cannot name a tag: use letters, digits and underscores",
                        vci_quote(name).text);
    if (vci_is_start_tag(name) || vci_is_definition_tag(span_of(name)))
        return vci_fail(error, VC_ERROR_ARGUMENT, "the %s tag follows from the game", name);
    if (value && !strcmp(name, "Result") && vci_read_result(value, strlen(value)) < 0)
        return vci_fail(error, VC_ERROR_ARGUMENT, "a result is 1-0, 0-1, 1/2-1/2 or *, not '%s'",
                        vci_quote(value).text);
    return value ? check_utf8("the tag's value", value, error) : VC_OK;
}

vc_status vc_record_set_tag(vc_record *record, const char *name, const char *value,
                            vc_error *error) {
    if (!record || !name)
        return vci_fail_null(error, record ? "name" : "record");
    vc_status status = check_tag(name, value, error);
    return status == VC_OK ? vci_record_set_tag(record, name, value, error) : status;
}

vc_node vc_record_end(const vc_record *record) {
    return record ? vci_record_end(record) : VC_ERROR_NULL;
}

vc_node vc_record_parent(const vc_record *record, vc_node node) {
    vc_status status = check_move_node(record, node, "have a parent", NULL);
    return status == VC_OK ? record->nodes[node].parent : status;
}

int32_t vc_record_children(const vc_record *record, vc_node node, vc_node *children,
                           int32_t capacity) {
    vc_status status = check_node_list(record, node, children, capacity);
    if (status != VC_OK)
        return status;
    int32_t count = 0;
    for (vc_node child = record->nodes[node].first_child; child != NO_NODE; count++) {
        if (count < capacity)
            children[count] = child;
        child = record->nodes[child].next_sibling;
    }
    return count;
}

vc_status vc_record_move(const vc_record *record, vc_node node, vc_move *move) {
    vc_status status = move ? check_node(record, node, NULL) : VC_ERROR_NULL;
    if (status == VC_OK)
        *move = record->nodes[node].move;
    return status;
}

vc_node vc_record_add(vc_record *record, vc_node parent, vc_move move, vc_error *error) {
    vc_status status = check_node(record, parent, error);
    return status == VC_OK ? vci_record_add(record, parent, move, error) : status;
}

vc_status vc_record_delete(vc_record *record, vc_node node, vc_error *error) {
    vc_status status = check_move_node(record, node, "be deleted", error);
    if (status == VC_OK)
        vci_record_delete(record, node);
    return status;
}

vc_status vc_record_promote(vc_record *record, vc_node node, vc_error *error) {
    vc_status status = check_move_node(record, node, "be promoted", error);
    if (status == VC_OK)
        vci_record_promote(record, node);
    return status;
}

static vc_status check_place(int32_t place, vc_error *error) {
    return vci_check_range("a comment's place", place, VC_COMMENT_AFTER, VC_COMMENT_BEFORE, error);
}

const char *vc_record_comment(const vc_record *record, vc_node node, int32_t place) {
    if (check_node(record, node, NULL) != VC_OK || check_place(place, NULL) != VC_OK)
        return NULL;
    return vci_record_comment(record, node, place);
}

vc_status vc_record_set_comment(vc_record *record, vc_node node, int32_t place, const char *text,
                                vc_error *error) {
    text = text ? text : "";
    vc_status status = place == VC_COMMENT_BEFORE && *text
                           ? check_move_node(record, node, "have a comment before it", error)
                           : check_node(record, node, error);
    if (status == VC_OK)
        status = check_place(place, error);
    if (status == VC_OK)
        status = check_utf8("the comment", text, error);
    return status == VC_OK ? vci_record_set_comment(record, node, place, text, error) : status;
}

int32_t vc_record_command(const vc_record *record, vc_node node, const char *name, int32_t index,
                          char *text, int32_t capacity) {
    vc_status status = name ? check_node_list(record, node, text, capacity) : VC_ERROR_NULL;
    if (status != VC_OK || index < 0)
        return status != VC_OK ? status : VC_ERROR_ARGUMENT;
    struct span place = {vci_record_comment(record, node, VC_COMMENT_AFTER), 0}, argument;
    for (; index >= 0; index--)
        if (!vci_find_command(place.text + place.length, name, &place, &argument))
            return VC_ERROR_STATE;
    struct text out = text_over(text, (size_t)capacity);
    vci_text_add_bytes(&out, argument.text, argument.length);
    return vci_text_finish(&out);
}

vc_status vc_record_set_command(vc_record *record, vc_node node, const char *name,
                                const char *argument, vc_error *error) {
    if (!name)
        return vci_fail_null(error, "name");
    vc_status status = check_node(record, node, error);
    if (status == VC_OK && argument)
        status = check_utf8("the argument", argument, error);
    return status == VC_OK ? vci_set_command(record, node, name, argument, error) : status;
}

int32_t vc_record_nags(const vc_record *record, vc_node node, int32_t *nags, int32_t capacity) {
    vc_status status = check_node_list(record, node, nags, capacity);
    if (status != VC_OK)
        return status;
    const struct notes *notes = record->nodes[node].notes;
    int count = notes ? notes->nag_count : 0;
    for (int i = 0; i < count && i < capacity; i++)
        nags[i] = notes->nags[i];
    return count;
}

vc_status vc_record_set_nags(vc_record *record, vc_node node, const int32_t *nags, int32_t count,
                             vc_error *error) {
    if (!nags && count > 0)
        return vci_fail_null(error, "nags");
    vc_status status = count > 0 ? check_move_node(record, node, "have glyphs", error)
                                 : check_node(record, node, error);
    if (status == VC_OK)
        status = vci_check_range("the number of glyphs", count, 0, MAX_NAGS, error);
    for (int i = 0; i < count && status == VC_OK; i++)
        status = vci_check_range("a glyph", nags[i], 0, UINT8_MAX, error);
    if (status != VC_OK)
        return status;
    struct notes *notes = vci_record_notes(record, node);
    if (!notes)
        return vci_fail_memory(error);
    for (notes->nag_count = 0; notes->nag_count < count; notes->nag_count++)
        notes->nags[notes->nag_count] = (uint8_t)nags[notes->nag_count];
    return VC_OK;
}

vc_status vc_record_clock(const vc_record *record, vc_node node, int64_t *milliseconds) {
    vc_status status = milliseconds ? check_node(record, node, NULL) : VC_ERROR_NULL;
    if (status == VC_OK)
        *milliseconds = record->nodes[node].clock;
    return status;
}

vc_status vc_record_set_clock(vc_record *record, vc_node node, int64_t milliseconds,
                              vc_error *error) {
    vc_status status = check_node(record, node, error);
    if (status == VC_OK)
        status = vci_check_range("a clock time", milliseconds, NO_CLOCK, MAX_CLOCK_TIME, error);
    if (status == VC_OK)
        record->nodes[node].clock = milliseconds;
    return status;
}

vc_status vc_record_strip(vc_record *record, int32_t parts, vc_error *error) {
    if (!record)
        return vci_fail_null(error, "record");
    vc_status status = vci_check_range("a set of parts to strip", parts, 0,
                                       VC_STRIP_COMMENTS | VC_STRIP_VARIATIONS, error);
    if (status == VC_OK && parts & VC_STRIP_VARIATIONS)
        vci_strip_variations(record);
    if (status == VC_OK && parts & VC_STRIP_COMMENTS)
        vci_strip_comments(record);
    return status;
}
