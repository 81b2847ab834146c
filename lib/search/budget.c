#include "search/budget.h"

#include "base/compiler.h"

enum { EXPECTED_MOVES = 30 };

static int64_t between(int64_t low, int64_t value, int64_t high) {
    value = value < high ? value : high;
    return value > low ? value : low;
}

struct budget vci_budget_for_clock(const vc_clock *clock, const vc_time_control *control,
                                   int64_t overhead) {
    int moves = clock->moves_to_go ? min_int(clock->moves_to_go, EXPECTED_MOVES) : EXPECTED_MOVES;
    // Delay and byoyomi are gone after this move, whether or not they are used.
    int64_t spare = 1000 * (clock->until_flag - clock->remaining);
    int64_t main = 1000 * between(0, clock->remaining - overhead * (moves + 1) / 2, INT64_MAX);
    int64_t share = main / moves + 1000 * control->increment * 3 / 4;
    int64_t safe =
        1000 * (clock->until_flag - overhead) - (spare ? 0 : 1000 * clock->remaining / 5);
    int64_t most = between(500, spare + 4 * share, safe);
    return (struct budget){between(1, spare + share * 2 / 3, most), most};
}

int64_t vci_budget_adjust(int64_t target, int stable_depths, int effort, int score_drop) {
    int64_t percent = 130 - 7 * min_int(stable_depths, 7);
    percent = percent * (170 - effort) / 100;
    percent = percent * (100 + clamp_int(score_drop, 0, 60)) / 100;
    return target / 100 * percent;
}
