#include "record/command.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "record/escape.h"
#include "record/tags.h"

enum { LONGEST_COMMAND = 64 };

static const char *anarch_kind(vc_move move) {
    switch (move_form(move)) {
    case FORM_EMULATION:
        return "emulation";
    case FORM_JUMP:
        return "jump";
    case FORM_DIAGONAL_STEP:
        return "diagonal-step";
    case FORM_TRAMPLE:
        return "trample";
    default:
        return NULL;
    }
}

// `emulated` is a type, or 0 to name none.
static void write_mark(const struct rules *rules, vc_move move, int emulated, struct text *text) {
    vci_text_add(text, anarch_kind(move) ? anarch_kind(move) : "standard");
    if (emulated)
        vci_text_format(text, " %s", rules->types[emulated].symbol);
}

static int emulated_type(vc_move move) {
    return move_form(move) == FORM_EMULATION ? move_type(move) : 0;
}

bool vci_node_has_commands(const struct node *node) {
    return node->clock != NO_CLOCK || anarch_kind(node->move);
}

void vci_write_time_command(const char *name, int64_t milliseconds, struct text *text) {
    int64_t seconds = milliseconds / 1000;
    vci_text_format(text, "[%%%s %" PRId64 ":%02d:%02d", name, seconds / 3600,
                    (int)(seconds / 60 % 60), (int)(seconds % 60));
    vci_write_fraction((int)(milliseconds % 1000), text);
    text_add_char(text, ']');
}

void vci_write_commands(const vc_record *record, const struct node *node, struct text *text) {
    if (anarch_kind(node->move)) {
        vci_text_add(text, "[%anarch ");
        write_mark(record->variant->rules, node->move, emulated_type(node->move), text);
        vci_text_add(text, node->clock == NO_CLOCK ? "]" : "] ");
    }
    if (node->clock != NO_CLOCK)
        vci_write_time_command("clk", node->clock, text);
}

// Reads `1:05:23.5` or `5:23` as milliseconds; otherwise NO_CLOCK.
static int64_t read_clock(struct span text) {
    const char *at = text.text, *end = text.text + text.length;
    int64_t seconds = 0;
    int fields = 0;
    do {
        int64_t field;
        size_t digits = vci_read_digits(at, (size_t)(end - at), &field);
        if (digits == 0 || field > MAX_CLOCK_TIME)
            return NO_CLOCK;
        seconds = seconds * 60 + field;
        at += digits;
    } while (++fields < 3 && at < end && *at == ':' && ++at);
    int64_t milliseconds = seconds * 1000;
    if (at < end && *at == '.')
        for (int unit = 100; ++at < end && is_digit(*at); unit /= 10)
            milliseconds += (*at - '0') * unit;
    return at == end && fields > 1 && milliseconds <= MAX_CLOCK_TIME ? milliseconds : NO_CLOCK;
}

// The only move that two allies license is a rook's or knight's step diagonally forward, which is
// the bishop's first. The game stands after the move.
static bool pawn_licenses_too(const vc_game *game, vc_move move) {
    int mover = game->board->piece_on(game->position, move_to(move));
    int advance = rules_rank(game->rules, move_to(move)) - rules_rank(game->rules, move_from(move));
    return emulated_type(move) == BISHOP && piece_type(mover) != KING &&
           advance == (piece_seat(mover) ? -1 : 1) &&
           game->board->count_on_board(game->position, piece_seat(mover), PAWN) > 0;
}

// Ignores case and white space.
static bool mark_matches(struct span mark, const struct rules *rules, vc_move move, int emulated) {
    char expected[LONGEST_COMMAND];
    struct text text = text_over(expected, sizeof expected);
    write_mark(rules, move, emulated, &text);
    vci_text_finish(&text);
    const char *next = expected;
    for (size_t i = 0; i < mark.length; i++) {
        next += *next == ' ';
        if (!is_space(mark.text[i]) && to_lower(mark.text[i]) != to_lower(*next++))
            return false;
    }
    return !*next;
}

static vc_status check_mark(const vc_game *game, vc_move move, struct span mark, vc_error *error) {
    const struct rules *rules = game->rules;
    if (mark_matches(mark, rules, move, emulated_type(move)) ||
        mark_matches(mark, rules, move, 0) ||
        (emulated_type(move) && pawn_licenses_too(game, move) &&
         mark_matches(mark, rules, move, PAWN)))
        return VC_OK;
    char truth[LONGEST_COMMAND];
    struct text text = text_over(truth, sizeof truth);
    write_mark(rules, move, emulated_type(move), &text);
    vci_text_finish(&text);
    return vci_fail(error, VC_ERROR_PGN, "the move is marked '%s', but by the rules it is '%s'",
                    vci_excerpt(mark.text, mark.length).text, truth);
}

// Whether `command`, which lies between `[%` and `]`, has this name.
static bool has_name(struct span command, const char *name, struct span *argument) {
    size_t length = strlen(name);
    if (command.length <= length || memcmp(command.text, name, length) != 0 ||
        !is_space(command.text[length]))
        return false;
    *argument = vci_trim((struct span){command.text + length, command.length - length});
    return true;
}

// Finds what lies between `[%` and `]`, if `text` starts with a command.
static bool starts_command(struct span text, struct span *command) {
    const char *close =
        memchr(text.text, ']', text.length < LONGEST_COMMAND ? text.length : LONGEST_COMMAND);
    if (!close || text.text[1] != '%')
        return false;
    *command = (struct span){text.text + 2, (size_t)(close - text.text - 2)};
    return true;
}

// NO_CLOCK unless the command is `clk`, with a time that a record can hold.
static int64_t clock_in(struct span command) {
    struct span argument;
    return has_name(command, "clk", &argument) ? read_clock(argument) : NO_CLOCK;
}

// Whether `text`, which ends with `]`, ends with a command of this name. A command holds no other
// `[%`, so one that was never closed does not swallow the next.
static bool ends_with_command(struct span text, const char *name, struct span *place,
                              struct span *argument) {
    const char *close = text.text + text.length - 1;
    for (const char *at = close; at > text.text && *--at != ']';)
        if (at[0] == '[' && at[1] == '%') {
            *place = (struct span){at, (size_t)(close + 1 - at)};
            return has_name((struct span){at + 2, (size_t)(close - at - 2)}, name, argument);
        }
    return false;
}

bool vci_find_command(const char *comment, const char *name, struct span *place,
                      struct span *argument) {
    for (const char *at = comment; (at = strchr(at, ']')); at++)
        if (ends_with_command((struct span){comment, (size_t)(at + 1 - comment)}, name, place,
                              argument))
            return true;
    return false;
}

// Looks at the copy, since the text on both sides of a command may join to make another.
static void copy_without_commands(const char *comment, const char *name, struct text *copy) {
    for (const char *at = comment; *at; at++) {
        struct span place, argument;
        text_add_char(copy, *at);
        if (*at != ']' ||
            !ends_with_command((struct span){copy->buffer, copy->length}, name, &place, &argument))
            continue;
        copy->length -= place.length;
        while (copy->length && is_space(copy->buffer[copy->length - 1]))
            copy->length--;
    }
}

static vc_status check_command(const char *name, const char *argument, vc_error *error) {
    size_t length = 0;
    while (is_letter(name[length]) || is_digit(name[length]) || name[length] == '_')
        length++;
    if (length == 0 || name[length])
        return vci_fail(error, VC_ERROR_ARGUMENT, "'%s' cannot name a command",
                        vci_quote(name).text);
    if (!strcmp(name, "clk"))
        return vci_fail(error, VC_ERROR_ARGUMENT, "a clock is set by vc_record_set_clock()");
    return argument && (strchr(argument, ']') || strstr(argument, "[%"))
               ? vci_fail(error, VC_ERROR_ARGUMENT, "a command's argument cannot hold ] or [%%")
               : VC_OK;
}

vc_status vci_set_command(vc_record *record, vc_node node, const char *name, const char *argument,
                          vc_error *error) {
    vc_status status = check_command(name, argument, error);
    if (status != VC_OK)
        return status;
    const char *old = vci_record_comment(record, node, VC_COMMENT_AFTER);
    size_t size = strlen(old) + sizeof " [% ]" + strlen(name) + (argument ? strlen(argument) : 0);
    struct text text = text_over(vci_allocate(&record->allocator, size, 1), size);
    if (!text.buffer)
        return vci_fail_memory(error);
    copy_without_commands(old, name, &text);
    if (argument)
        vci_text_format(&text, " [%%%s %s]", name, argument);
    vci_text_finish(&text);
    status = vci_record_set_comment(record, node, VC_COMMENT_AFTER, text.buffer, error);
    vci_release(&record->allocator, text.buffer);
    return status;
}

int64_t vci_find_elapsed(const char *comment, struct span *place) {
    struct span argument;
    int64_t elapsed =
        vci_find_command(comment, "emt", place, &argument) ? read_clock(argument) : NO_CLOCK;
    if (elapsed == NO_CLOCK)
        *place = (struct span){comment + strlen(comment), 0};
    return elapsed;
}

static bool is_anarch_mark(const vc_record *record, struct span command, struct span *mark) {
    return record->variant && record->variant->rules->traits.has_emulation &&
           has_name(command, "anarch", mark);
}

// Returns 1 if the command is one of ours, 0 if it stays in the text, or a status.
static int apply_command(vc_record *record, struct span command, vc_error *error) {
    struct node *node = &record->nodes[record->cursor];
    int64_t clock = clock_in(command);
    if (clock != NO_CLOCK) {
        node->clock = clock;
        return 1;
    }
    struct span mark;
    if (record->cursor == VC_ROOT || !is_anarch_mark(record, command, &mark))
        return 0;
    vc_status status = check_mark(record->game, node->move, mark, error);
    return status == VC_OK ? 1 : status;
}

static vc_status add_text(const vc_record *record, char *text, const char *end,
                          struct comment *comment, vc_error *error) {
    struct span plain = {text, vci_unescape_references(text, (size_t)(end - text))};
    return vci_comment_append(&record->allocator, comment, plain, error);
}

vc_status vci_read_comment(vc_record *record, char *text, size_t length, bool takes_commands,
                           struct comment *comment, vc_error *error) {
    char *end = text + length;
    for (char *at = text; takes_commands && (at = memchr(at, '[', (size_t)(end - at))); at++) {
        struct span command;
        if (!starts_command((struct span){at, (size_t)(end - at)}, &command))
            continue;
        int applied = apply_command(record, command, error);
        if (applied == 0)
            continue;
        vc_status status = applied < 0 ? applied : add_text(record, text, at, comment, error);
        if (status != VC_OK)
            return status;
        at += strlen("[%") + command.length;
        text = at + 1;
    }
    return add_text(record, text, end, comment, error);
}

// Whether the reader would take a command out of the text at this `[`.
static bool opens_command(const vc_record *record, const char *at, const char *next_comment) {
    char ahead[2 * LONGEST_COMMAND + 2];
    snprintf(ahead, sizeof ahead, "%.*s %.*s", LONGEST_COMMAND, at, LONGEST_COMMAND, next_comment);
    struct span command, mark;
    return starts_command(span_of(ahead), &command) &&
           (clock_in(command) != NO_CLOCK || is_anarch_mark(record, command, &mark));
}

void vci_write_comment_text(const vc_record *record, const char *comment, const char *next_comment,
                            bool takes_commands, struct text *text) {
    for (const char *at = comment; *at; at++) {
        bool is_command = *at == '[' && takes_commands && opens_command(record, at, next_comment);
        vci_escape_comment_byte(comment, at, is_command, text);
    }
}
