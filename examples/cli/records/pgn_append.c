#include "records/pgn_append.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/words.h"
#include "platform/encoding.h"
#include "platform/files.h"
#include "records/records.h"
#include "terminal/output.h"

enum { BLOCK_BYTES = 1 << 12, TAIL_BYTES = 1 << 18, LONGEST_CHARACTER = 4 };

static bool fail(struct pgn_appender *appender, const char *fault) {
    appender->fault = appender->fault ? appender->fault : fault;
    return false;
}

static bool fail_by_errno(struct pgn_appender *appender) {
    return fail(appender, strerror(errno ? errno : EIO));
}

static bool is_ascii(const char *text) {
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return !*text;
}

// UTF-16, UTF-32 and compressed files all have zero bytes near their start.
static bool starts_as_8_bit_text(FILE *file) {
    char head[BLOCK_BYTES];
    size_t length = fseek(file, 0, SEEK_SET) == 0 ? fread(head, 1, sizeof head, file) : 0;
    bool has_mark = length >= 2 && (!memcmp(head, "\xff\xfe", 2) || !memcmp(head, "\xfe\xff", 2));
    return !has_mark && !memchr(head, '\0', length);
}

// A character that the end of the file cuts short is an unfinished game's, not another encoding.
static bool is_utf8(FILE *file) {
    char block[BLOCK_BYTES];
    size_t kept = 0;
    for (bool has_more = fseek(file, 0, SEEK_SET) == 0; has_more;) {
        size_t length = kept + fread(block + kept, 1, BLOCK_BYTES - kept, file);
        size_t at = utf8_prefix_length(block, length);
        has_more = length == BLOCK_BYTES;
        kept = length - at;
        if (kept >= LONGEST_CHARACTER)
            return false;
        memmove(block, block + at, kept);
    }
    return true;
}

// ASCII is the same in UTF-8 and in older encodings such as Latin-1, so it may go into either.
static bool check_encoding(struct pgn_appender *appender, const char *text) {
    if (!starts_as_8_bit_text(appender->file))
        return fail(appender, "it is UTF-16, or is not text, and the games would be UTF-8");
    if (!is_ascii(text) && !appender->takes_utf8 &&
        !(appender->takes_utf8 = is_utf8(appender->file)))
        return fail(appender, "it is not UTF-8, as the games would be");
    return !ferror(appender->file) || fail_by_errno(appender);
}

// What is still open at the end of PGN text.
struct open_parts {
    bool game, comment;
    int variations;
};

static bool is_result(const char *word, size_t length) {
    static const char *const results[] = {"1-0", "0-1", "1/2-1/2", "½-½"};
    for (int i = 0; i < COUNT_OF(results); i++)
        if (length == strlen(results[i]) && starts_with(word, results[i]))
            return true;
    return word[length - 1] == '*';
}

// Returns where the tag ends: past `"]`, or at the end of its line.
static const char *skip_tag(const char *at) {
    for (; *at && *at != '\r' && *at != '\n'; at++)
        if (starts_with(at, "\"]") && at[-1] != '\\')
            return at + 2;
    return at;
}

static struct open_parts find_open_parts(const char *at) {
    struct open_parts open = {0};
    while (*at && !open.comment) {
        size_t word = strcspn(at, " \t\r\n\x1a{}();[");
        if (word) {
            bool ends_game = is_result(at, word) && open.variations == 0;
            open.game = !ends_game && (open.game || starts_with(at, "1."));
            at += word;
        } else if (*at == '[') {
            open = (struct open_parts){.game = true};
            at = skip_tag(at);
        } else if (*at == '{' || *at == ';') {
            bool is_brace = *at == '{';
            at += strcspn(at, is_brace ? "}" : "\r\n");
            open.comment = is_brace && !*at;
        } else {
            open.variations += (*at == '(' && open.game) - (*at == ')' && open.variations > 0);
            at++;
        }
    }
    return open;
}

// Scanning from the last tag leaves out the faults of earlier games, which are past mending.
static const char *last_tag_line(const struct buffer *text) {
    for (const char *at = text->text + text->length; at > text->text; at--)
        if (*at == '[' && (at[-1] == '\n' || at[-1] == '\r') &&
            starts_with(at + strcspn(at, " \r\n"), " \""))
            return at;
    return text->text;
}

// Writes to `gap` what must come between the file's text and a new game, whose tags an unfinished
// game would otherwise swallow. Returns whether there is such a game.
static bool close_last_game(FILE *file, int64_t size, struct buffer *gap) {
    struct buffer tail = {.text = allocate(TAIL_BYTES + 1, 1)};
    if (fseek(file, size < TAIL_BYTES ? -(long)size : -TAIL_BYTES, SEEK_END) == 0)
        tail.length = fread(tail.text, 1, TAIL_BYTES, file);
    for (size_t i = 0; i < tail.length; i++)
        tail.text[i] = tail.text[i] ? tail.text[i] : ' ';
    struct open_parts open = find_open_parts(last_tag_line(&tail));
    const char *ending = tail.text + (tail.length > 2 ? tail.length - 2 : 0);
    if (open.comment || open.game || !same_text(ending, "\n\n"))
        buffer_format(gap, "%s\n", open.comment ? "}" : "");
    for (int i = 0; i < open.variations; i++)
        buffer_add(gap, ")", 1);
    if (open.game)
        buffer_format(gap, "\n*\n\n");
    else if (open.comment || (tail.length && tail.text[tail.length - 1] != '\n'))
        buffer_add(gap, "\n", 1);
    free(tail.text);
    return open.game;
}

static bool add_under_lock(struct pgn_appender *appender, const char *pgn) {
    FILE *file = appender->file;
    int64_t size = regular_file_size(file);
    if (size > 0 && !check_encoding(appender, pgn))
        return false;
    struct buffer text = {0};
    bool was_unfinished =
        size > 0 && size != appender->own_end && close_last_game(file, size, &text);
    buffer_add(&text, pgn, strlen(pgn));
    bool is_written = !ferror(file) && (size < 0 || fseek(file, 0, SEEK_END) == 0) &&
                      fwrite(text.text, 1, text.length, file) == text.length;
    if (!is_written) {
        fail_by_errno(appender);
        if (size >= 0 && !cut_file(file, (size_t)size))
            warn_user("%s may now end with part of a game", appender->path);
    } else if (was_unfinished) {
        warn_user("the last game of %s was unfinished, and now ends with *", appender->path);
    }
    appender->own_end = size + (int64_t)text.length;
    free(text.text);
    return is_written;
}

bool appender_open(struct pgn_appender *appender, const char *path, const char *sample) {
    *appender = (struct pgn_appender){.path = path, .file = open_to_append(path)};
    if (!appender->file)
        return fail_by_errno(appender);
    return regular_file_size(appender->file) <= 0 || check_encoding(appender, sample);
}

bool appender_add(struct pgn_appender *appender, const vc_record *record) {
    char *pgn = record_text(record);
    wait_for_lock(appender->file);
    bool is_added = add_under_lock(appender, pgn);
    release_lock(appender->file);
    free(pgn);
    return is_added;
}

bool appender_close(struct pgn_appender *appender) {
    if (appender->file && fclose(appender->file) != 0)
        fail_by_errno(appender);
    appender->file = NULL;
    return !appender->fault;
}
