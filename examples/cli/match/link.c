#include "match/link.h"

#include <string.h>

#include "common/clocks.h"
#include "common/words.h"
#include "platform/system.h"

enum { INTERRUPT_CHECK = 100 }; // milliseconds

bool link_fail(struct link *link, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(link->fault, sizeof link->fault, format, arguments);
    va_end(arguments);
    return false;
}

void link_send(struct link *link, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(link->process.input, format, arguments);
    va_end(arguments);
}

char *link_hear(struct link *link, int64_t deadline, const char *awaited) {
    fflush(link->process.input);
    struct line_reader *reader = &link->process.output;
    for (int64_t now; !was_interrupted() && (now = milliseconds_now()) < deadline;) {
        char *line = read_line(reader, now + INTERRUPT_CHECK);
        if (line)
            return line;
        if (reader->is_closed)
            break;
    }
    link_fail(link,
              reader->is_closed ? "it left without saying '%s'" : "it did not say '%s' in time",
              awaited);
    return NULL;
}

bool link_await(struct link *link, const char *line) {
    int64_t deadline = milliseconds_now() + READY_PATIENCE;
    for (const char *heard; (heard = link_hear(link, deadline, line));)
        if (same_text(heard, line))
            return true;
    return false;
}

const char *link_ability(const struct link *link, const char *name, const char *separator) {
    for (const char *line = link->abilities.text; line && (line = strchr(line, '\n'));)
        if (starts_ignoring_case(++line, name) && starts_with(line + strlen(name), separator))
            return line + strlen(name) + strlen(separator);
    return NULL;
}

int64_t move_deadline(const struct link *link, const vc_game *game) {
    vc_clock clock;
    int64_t allowed = clock_of(game, vc_game_turn(game), &clock)
                          ? clock.until_flag + 1
                          : link->terms->player->settings.movetime;
    return allowed ? milliseconds_now() + allowed + MOVE_PATIENCE : NO_DEADLINE;
}
