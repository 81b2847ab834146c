#include "common/clocks.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/words.h"
#include "terminal/output.h"

// Digits and a point only: strtod() alone would take `0x1d2` and `1e9`.
static bool take_number(const char **cursor, double *number) {
    char digits[10];
    size_t length = strspn(*cursor, "0123456789.");
    if (length >= sizeof digits)
        return false;
    snprintf(digits, sizeof digits, "%.*s", (int)length, *cursor);
    *cursor += length;
    return parse_decimal(digits, 0, 1e6, number);
}

static bool take_letter(const char **cursor, char letter) {
    bool is_there = **cursor == letter;
    *cursor += is_there;
    return is_there;
}

// True too if the letter is not there.
static bool take_seconds(const char **cursor, char letter, int64_t *milliseconds) {
    double seconds = 0;
    if (take_letter(cursor, letter) && !take_number(cursor, &seconds))
        return false;
    *milliseconds = llround(seconds * 1000);
    return true;
}

static bool read_time_control(const char *cursor, vc_time_control *control) {
    double number;
    if (!take_number(&cursor, &number))
        return false;
    if (take_letter(&cursor, '/')) {
        control->moves_per_period = (int32_t)number;
        if (number < 1 || number != floor(number) || !take_number(&cursor, &number))
            return false;
    }
    control->base = llround(number * (take_letter(&cursor, 's') ? 1000 : 60000));
    return take_seconds(&cursor, '+', &control->increment) &&
           take_seconds(&cursor, 'd', &control->delay) &&
           take_seconds(&cursor, 'b', &control->byoyomi) && !*cursor;
}

vc_time_control parse_time_control(const char *text) {
    vc_time_control control = {.size = sizeof control};
    if (!read_time_control(text, &control))
        refuse_usage("'%s' is not a time control such as 3+2 (minutes, then seconds added a "
                     "move), 10s+0.1, 40/90+30, 5d3 (delay) or 10b30 (byoyomi)",
                     text);
    if (control.base + control.delay + control.byoyomi == 0)
        refuse_usage("the time control '%s' leaves no time for the first move", text);
    return control;
}

bool clock_of(const vc_game *game, int32_t seat, vc_clock *clock) {
    *clock = (vc_clock){.size = sizeof *clock};
    return vc_game_clock(game, seat, clock) == VC_OK;
}

struct label time_label(int64_t milliseconds) {
    struct label label;
    int64_t seconds = milliseconds / 1000;
    if (seconds >= 3600)
        snprintf(label.text, sizeof label.text, "%" PRId64 ":%02d:%02d", seconds / 3600,
                 (int)(seconds / 60 % 60), (int)(seconds % 60));
    else if (seconds >= 10)
        snprintf(label.text, sizeof label.text, "%d:%02d", (int)(seconds / 60),
                 (int)(seconds % 60));
    else
        snprintf(label.text, sizeof label.text, "0:0%d.%d", (int)seconds,
                 (int)(milliseconds / 100 % 10));
    return label;
}
