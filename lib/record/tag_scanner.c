#include "record/tag_scanner.h"

#include <string.h>

#include "base/error.h"
#include "record/bounds.h"
#include "record/escape.h"
#include "record/space.h"

enum { MAX_WRITTEN_VALUE = MAX_TAG_VALUE * ESCAPE_GROWTH };

// The parts of a tag may be on separate lines, even in a double-spaced file.
ALWAYS_INLINE size_t past_white_space(struct source *source, size_t offset) {
    if (is_letter(source->at[offset]) || source->at[offset] == ']')
        return offset;
    offset = vci_past_spaces(source, offset);
    for (int line_ends = 0; line_ends < 2 && source_peek(source, offset) == '\n'; line_ends++)
        offset = vci_past_spaces(source, offset + 1);
    return offset;
}

// Which of these opens and which closes depends on the language, so any may do either.
static size_t quote_length(struct source *source, size_t offset) {
    static const char *const quotes[] = {"\"", "“", "”", "„", "«", "»", "'", "‘", "’"};
    if (source_peek(source, offset) == '"')
        return 1;
    size_t length = 0;
    for (int i = 0; i < COUNT_OF(quotes) && !length; i++)
        length = prefix_length(source->at + offset, quotes[i]);
    return length;
}

bool vci_find_tag_opening(struct source *source, size_t offset, struct tag_opening *opening) {
    if (source_peek(source, offset) != '[')
        return false;
    size_t name = past_white_space(source, offset + 1), end = name;
    while (end - name <= MAX_WORD && is_tag_name_character(source_peek(source, end)))
        end++;
    size_t quote = past_white_space(source, end);
    *opening = (struct tag_opening){name, end - name, quote + quote_length(source, quote)};
    // With no space before it, another mark is likely an apostrophe: `[White's move]`.
    return end > name && opening->value > quote && (quote > end || source->at[quote] == '"');
}

bool vci_at_tag(struct source *source, size_t offset) {
    struct tag_opening opening;
    return vci_find_tag_opening(source, offset, &opening);
}

// Where a value stops, and what follows its tag's `]`. Both are 0 if no end was found.
struct tag_end {
    size_t value, after;
};

static struct tag_end end_at_quote(struct source *source, size_t quote) {
    size_t length = quote_length(source, quote);
    size_t bracket = length ? past_white_space(source, quote + length) : 0;
    return length && source_peek(source, bracket) == ']' ? (struct tag_end){quote, bracket + 1}
                                                         : (struct tag_end){0};
}

// Whether an end is followed by something else than more of the value: nothing, a tag, or moves.
static bool is_clear_end(struct source *source, struct tag_end end) {
    if (!end.after)
        return false;
    size_t offset = vci_past_spaces(source, end.after);
    char next = source_peek(source, offset);
    return strchr("\n{;*", next) || is_digit(next) || vci_at_tag(source, offset);
}

static size_t find_line_end(struct source *source, size_t offset) {
    size_t end = vci_source_find(source, offset, "\n", MAX_WRITTEN_VALUE);
    return end < MAX_WRITTEN_VALUE ? end : MAX_WRITTEN_VALUE;
}

// The first `"` that is not escaped, if the tag ends there, and otherwise the line's last `"]`.
static struct tag_end find_straight_end(struct source *source, size_t start) {
    size_t quote = vci_source_find(source, start, "\"\\\n", MAX_WRITTEN_VALUE);
    while (source->at[quote] == '\\' && quote <= MAX_WRITTEN_VALUE) {
        char escaped = source_peek(source, quote + 1);
        quote = vci_source_find(source, quote + 1 + (escaped == '"' || escaped == '\\'), "\"\\\n",
                                MAX_WRITTEN_VALUE);
    }
    struct tag_end end = end_at_quote(source, quote);
    if (LIKELY(is_clear_end(source, end)))
        return end;
    for (quote = find_line_end(source, quote); quote >= start; quote--)
        if (source->at[quote] == '"' && (end = end_at_quote(source, quote)).after)
            return end;
    return (struct tag_end){0};
}

// A quote of any kind with its `]`: the line's first that is a clear end, or else its last.
static struct tag_end find_any_quoted_end(struct source *source, size_t start) {
    struct tag_end last = {0};
    for (size_t quote = start, stop = find_line_end(source, start); quote < stop; quote++) {
        struct tag_end end = end_at_quote(source, quote);
        if (is_clear_end(source, end))
            return end;
        last = end.after ? end : last;
    }
    return last;
}

// A value that was wrapped goes on to `"]`, with no blank line or other tag on the way.
static struct tag_end find_wrapped_end(struct source *source, size_t start) {
    size_t stop = vci_source_find(source, start, "\"\n", MAX_WRITTEN_VALUE);
    while (source->at[stop] == '\n' && stop <= MAX_WRITTEN_VALUE) {
        size_t line = vci_past_spaces(source, stop + 1);
        if (source_peek(source, line) == '\n')
            return (struct tag_end){0};
        stop = vci_source_find(source, line, "\"[{\n", MAX_WRITTEN_VALUE);
    }
    struct tag_end end = end_at_quote(source, stop);
    return is_clear_end(source, end) ? end : (struct tag_end){0};
}

// `[Event "Club night]`
static struct tag_end find_unquoted_end(struct source *source, size_t start) {
    for (size_t stop = start;; stop++) {
        stop = vci_source_find(source, stop, "\"]{\n", MAX_WRITTEN_VALUE);
        if (source->at[stop] != ']' || stop > MAX_WRITTEN_VALUE)
            return (struct tag_end){0};
        if (is_clear_end(source, (struct tag_end){stop, stop + 1}))
            return (struct tag_end){stop, stop + 1};
    }
}

static struct tag_end find_end(struct source *source, size_t start) {
    struct tag_end end = {0};
    if (source->at[start - 1] == '"')
        end = find_straight_end(source, start);
    if (!end.after)
        end = find_any_quoted_end(source, start);
    if (!end.after)
        end = find_unquoted_end(source, start);
    return end.after ? end : find_wrapped_end(source, start);
}

// Turns each line end, with the spaces around it, into one space. Returns the new length.
static size_t join_lines(char *value, size_t length) {
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        bool ends_line = value[i] == '\n';
        while (ends_line && kept > 0 && is_space(value[kept - 1]))
            kept--;
        while (ends_line && i + 1 < length && is_space(value[i + 1]))
            i++;
        value[kept++] = (char)(ends_line ? ' ' : value[i]);
    }
    return kept;
}

vc_status vci_scan_tag(struct source *source, const struct token *token, struct span *name,
                       struct span *value, vc_error *error) {
    size_t name_start = (size_t)(token->text - source->at), start = (size_t)token->number;
    struct tag_end end = find_end(source, start);
    bool is_long = !end.after && find_line_end(source, start) == MAX_WRITTEN_VALUE;
    *name = (struct span){source->at + name_start, token->length};
    char *text = source->at + start;
    int64_t line = source->line;
    vci_source_take_lines(source, end.after ? end.after : start);
    if (end.after) {
        size_t length = end.value - start;
        length = LIKELY(source->line == line) ? length : join_lines(text, length);
        *value = (struct span){text, vci_unescape_tag_value(text, length)};
        return VC_OK;
    }
    struct excerpt tag = vci_excerpt(name->text, name->length);
    source->is_in_long_line = is_long;
    if (is_long)
        return vci_fail(error, VC_ERROR_LIMIT, "the value of the tag %s is longer than %d bytes",
                        tag.text, MAX_TAG_VALUE);
    vci_source_skip_line(source);
    return vci_fail(error, VC_ERROR_PGN, "the tag %s does not end with \"]", tag.text);
}
