#include "record/shogi/lines.h"

#include "base/error.h"
#include "record/tag_scanner.h"
#include "record/warning.h"
#include "record/wrapper.h"

enum {
    MAX_LINE = MAX_COMMENT + MAX_WORD,
    TELLING_LENGTH = 2 * MAX_WORD, // so much of a line shows its role
    MAX_PREAMBLE = 1 << 21, // the headers and comments that are searched for a position or a move
};

struct line {
    struct cursor text; // valid until the source is next used
    enum line_role role;
    size_t end;
    bool is_long;
};

// Looks at no more than `most` bytes, and calls a line that has more long.
static struct line peek_line(const struct kifu_format *format, struct source *source, size_t offset,
                             size_t most) {
    size_t end = offset;
    for (char byte; end - offset <= most && (byte = source_peek(source, end)) && byte != '\n';)
        end++;
    struct line line = {{source->at + offset, source->at + end}, LINE_IGNORED, end, false};
    line.is_long = end - offset > most;
    vci_trim_spaces(&line.text);
    if (!cursor_is_done(&line.text))
        line.role = format->role_of(line.text);
    return line;
}

// Headers alone, or CSA's `V2.2`, could be any prose, so a position or a move must follow them. A
// PGN file may have all its games on one line, so other lines are not followed to their ends.
static bool leads_to_game(struct kifu_boundary *boundary, const struct kifu_format *format,
                          struct source *source) {
    if (source_offset(source) < boundary->searched_to[format->id])
        return false;
    size_t offset = 0;
    while (offset < MAX_PREAMBLE) {
        enum line_role role = peek_line(format, source, offset, TELLING_LENGTH).role;
        if (role == LINE_VERSION && boundary->has_moves)
            break;
        if (role == LINE_POSITION || role == LINE_MOVE ||
            (role == LINE_VERSION && format->id == KIFU_KIF))
            return true;
        if (role != LINE_IGNORED && role != LINE_COMMENT && role != LINE_HEADER &&
            role != LINE_VERSION)
            break;
        offset = vci_source_find(source, offset, "\n", MAX_PREAMBLE);
        if (source->at[offset] != '\n')
            break;
        offset++;
    }
    boundary->searched_to[format->id] = source_offset(source) + (int64_t)offset;
    return false;
}

bool vci_begin_kifu(struct kifu_boundary *boundary, const struct kifu_format *format,
                    struct source *source) {
    boundary->has_content = boundary->has_moves = false;
    boundary->format = leads_to_game(boundary, format, source) ? format : NULL;
    return boundary->format != NULL;
}

static bool begins_another_game(struct kifu_boundary *boundary, struct source *source,
                                enum line_role role) {
    switch (role) {
    case LINE_VERSION:
        return boundary->has_content;
    case LINE_POSITION:
        return boundary->has_moves;
    case LINE_HEADER: // some programs put the time of the end after the moves
        return boundary->has_moves && leads_to_game(boundary, boundary->format, source);
    case LINE_OTHER:
        return vci_at_tag(source, 0) || vci_wrapper_length(source);
    default:
        return false;
    }
}

// Takes the game's next line, but not its line end. False at the end of the game.
static bool take_line(struct kifu_boundary *boundary, struct source *source, struct line *line,
                      struct place *place) {
    if (source->is_in_long_line)
        vci_source_skip_line(source);
    if (source_peek(source, 0) == '\n')
        source_take_line_end(source);
    if (!source_peek(source, 0) ||
        begins_another_game(boundary, source,
                            peek_line(boundary->format, source, 0, TELLING_LENGTH).role)) {
        boundary->format = NULL;
        return false;
    }
    *line = peek_line(boundary->format, source, 0, MAX_LINE);
    *place = source_place(source);
    place->column += line->text.at - source->at;
    source->at += line->end;
    source->is_in_long_line = line->is_long;
    boundary->has_content |= line->role >= LINE_HEADER;
    boundary->has_moves |= line->role >= LINE_MOVE;
    boundary->format = line->role == LINE_SEPARATOR ? NULL : boundary->format;
    return boundary->format != NULL;
}

void vci_skip_kifu(struct kifu_boundary *boundary, struct source *source) {
    struct line line;
    struct place place;
    while (boundary->format)
        take_line(boundary, source, &line, &place);
}

static vc_status read_line(const struct kifu_format *format, const struct source *source,
                           struct kifu *kifu, const struct line *line, vc_error *error) {
    if (line->is_long)
        return vci_fail(error, VC_ERROR_LIMIT, "a line is longer than %d bytes", MAX_COMMENT);
    if (line->role == LINE_IGNORED || line->role == LINE_VERSION)
        return VC_OK;
    if (vci_source_has_garbled(source, line->text.at, cursor_length(&line->text)))
        return vci_fail(error, VC_ERROR_PGN, NOT_UTF8);
    return format->read_line(kifu, line->text, line->role, error);
}

vc_status vci_read_kifu(struct kifu_boundary *boundary, struct source *source, bool is_tags_only,
                        vc_record *record, vc_error *error) {
    struct kifu kifu;
    vc_status status = vci_kifu_begin(&kifu, record, is_tags_only, error);
    for (struct line line; status == VC_OK && take_line(boundary, source, &line, &kifu.place);) {
        kifu.line = line.text.at;
        status = read_line(boundary->format, source, &kifu, &line, error);
        if (status != VC_OK && !error->line)
            place_error(error, kifu.place);
    }
    if (status == VC_OK)
        status = vci_kifu_finish(&kifu, error);
    vci_kifu_release(&kifu);
    return status;
}
