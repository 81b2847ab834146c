#include "game/clock.h"

#include "base/error.h"

vc_status vci_time_control_check(const vc_time_control *control, vc_error *error) {
    const struct {
        const char *name;
        int64_t value;
    } parts[] = {{"base", control->base},
                 {"increment", control->increment},
                 {"delay", control->delay},
                 {"byoyomi", control->byoyomi},
                 {"moves_per_period", control->moves_per_period}};
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (parts[i].value < 0 || parts[i].value > MAX_CLOCK_TIME)
            return vci_fail(error, VC_ERROR_ARGUMENT, "a time control's %s is %s", parts[i].name,
                            parts[i].value < 0 ? "negative" : "too large: the most is 2^40");
    if (control->base + control->delay + control->byoyomi == 0)
        return vci_fail(
            error, VC_ERROR_ARGUMENT,
            "a time control needs a base, a delay or byoyomi, to give the first move time");
    return VC_OK;
}

struct clock vci_clock_start(const vc_time_control *control) {
    return (struct clock){control->base, control->moves_per_period, true};
}

static int64_t within_range(int64_t time) {
    return time < 0 ? 0 : time > MAX_CLOCK_TIME ? MAX_CLOCK_TIME : time;
}

vc_clock vci_clock_read(const struct clock *clock, const vc_time_control *control, int64_t spent) {
    return (vc_clock){
        .size = sizeof(vc_clock),
        .moves_to_go = clock->moves_to_go,
        .remaining = within_range(clock->remaining - within_range(spent - control->delay)),
        .until_flag = within_range(clock->remaining + control->delay + control->byoyomi - spent),
    };
}

struct clock vci_clock_press(const struct clock *clock, const vc_time_control *control,
                             int64_t spent) {
    struct clock next = *clock;
    int64_t earned = control->increment;
    if (control->moves_per_period && --next.moves_to_go <= 0) {
        next.moves_to_go = control->moves_per_period;
        earned += control->base;
    }
    next.remaining = within_range(vci_clock_read(clock, control, spent).remaining + earned);
    return next;
}
