#include "record/definition.h"

#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "record/escape.h"
#include "record/tags.h"
#include "rules/ini.h"

enum { USUAL_WIDTH = 220 }; // bytes as written, which leaves room in the line for the tag's name

// Other programs may trim a value, so a part should neither end nor begin with a space.
static bool is_good_cut(const char *at) {
    return at[-1] != ' ' && *at != ' ';
}

// The length of the next part: whole lines if any fit, and always whole UTF-8 characters.
static size_t part_length(const char *rest, size_t width) {
    size_t any = 0, good = 0, lines = 0;
    struct text measure = text_over(NULL, 0);
    for (size_t end = 1; rest[end - 1]; end++) {
        vci_escape_tag_value((struct span){rest + end - 1, 1}, &measure);
        if (measure.length > width)
            break;
        any = ((unsigned char)rest[end] & 0xc0) == 0x80 ? any : end;
        good = any == end && is_good_cut(rest + end) ? end : good;
        lines = rest[end - 1] == '\n' ? end : lines;
    }
    return lines ? lines : good ? good : any;
}

static int count_parts(const char *rest, size_t width) {
    int count = 0;
    for (; *rest; count++)
        rest += part_length(rest, width);
    return count;
}

void vci_write_definition_tags(const struct rules *rules, struct text *text) {
    if (!rules->line)
        return;
    const char *rest = strchr(rules->definition, '\n') + 1;
    // A huge definition gets long lines, since a game may have only so many tags.
    size_t width = USUAL_WIDTH;
    int count;
    while ((count = count_parts(rest, width)) > MAX_DEFINITION_PARTS)
        width *= 2;
    vci_text_format(text, "[" DEFINITION_COUNT_TAG " \"%d\"]\n", count);
    for (int number = 1; number <= count; number++) {
        struct span part = {rest, part_length(rest, width)};
        vci_text_format(text, "[" DEFINITION_TAG "%d \"", number);
        vci_escape_tag_value(part, text);
        vci_text_add(text, "\"]\n");
        rest += part.length;
    }
}

static vc_status read_count(const vc_record *record, int *count, vc_error *error) {
    const char *value = vci_record_tag(record, DEFINITION_COUNT_TAG);
    if (!value)
        return vci_fail(error, VC_ERROR_PGN, "the tag " DEFINITION_COUNT_TAG " is missing");
    int64_t number;
    if (!*value || vci_read_digits(value, strlen(value), &number) != strlen(value))
        return vci_fail(error, VC_ERROR_PGN,
                        "the tag " DEFINITION_COUNT_TAG " is '%s', which is no number",
                        vci_quote(value).text);
    if (number > MAX_DEFINITION_PARTS)
        return vci_fail(error, VC_ERROR_LIMIT, "the variant's definition has more than %d parts",
                        MAX_DEFINITION_PARTS);
    *count = (int)number;
    return VC_OK;
}

static vc_status join_parts(const vc_record *record, int count, struct text *text,
                            vc_error *error) {
    const char *variant = vci_record_tag(record, "Variant");
    if (!variant)
        return vci_fail(error, VC_ERROR_PGN, "the game has a definition but no Variant tag");
    vci_text_format(text, "[%s]\n", variant);
    for (int number = 1; number <= count; number++) {
        char name[sizeof DEFINITION_TAG + 12];
        snprintf(name, sizeof name, DEFINITION_TAG "%d", number);
        const char *part = vci_record_tag(record, name);
        if (!part)
            return vci_fail(error, VC_ERROR_PGN, "the tag %s is missing", name);
        vci_text_add(text, part);
    }
    if (text->length > MAX_DEFINITION_BYTES)
        return vci_fail(error, VC_ERROR_LIMIT, "the variant's definition is longer than %d bytes",
                        MAX_DEFINITION_BYTES);
    return VC_OK;
}

vc_status vci_read_definition_tags(const vc_record *record, char **definition, vc_error *error) {
    *definition = NULL;
    int found = 0, count = 0;
    for (size_t i = 0; i < record->tag_count; i++)
        found += vci_is_definition_tag(span_of(record->tags[i].name));
    if (!found)
        return VC_OK;
    struct text text = text_over(NULL, 0);
    vc_status status = read_count(record, &count, error);
    if (status == VC_OK)
        status = join_parts(record, count, &text, error);
    if (status != VC_OK)
        return status;
    if (found - 1 > count)
        return vci_fail(error, VC_ERROR_PGN,
                        "the tag " DEFINITION_COUNT_TAG " counts %d, but there are %d", count,
                        found - 1);
    text = text_over(vci_allocate(&record->allocator, text.length + 1, 1), text.length + 1);
    if (!text.buffer)
        return vci_fail_memory(error);
    join_parts(record, count, &text, error);
    vci_text_finish(&text);
    *definition = text.buffer;
    return VC_OK;
}

void vci_remove_definition_tags(vc_record *record) {
    for (size_t i = record->tag_count; i-- > 0;)
        if (vci_is_definition_tag(span_of(record->tags[i].name)))
            vci_record_set_tag(record, record->tags[i].name, NULL, NULL);
}
