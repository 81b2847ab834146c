// A side loses unless it has won by a given move. To survive is the other side's view of that.
#include "mechanics/kit.h"

enum { LATEST_MOVE = 10000 };

struct deadline {
    int to_win[MAX_SEATS], to_survive[MAX_SEATS]; // move numbers, or 0
};

static const struct key keys[] = {
    {NUMBER("winWithin", 0, LATEST_MOVE, 0), PER_SEAT, INTO(deadline, to_win)},
    {NUMBER("surviveMoves", 0, LATEST_MOVE, 0), PER_SEAT, INTO(deadline, to_survive)},
};

static vc_status compile(void *settings, struct compiler *compiler) {
    const struct deadline *deadline = settings;
    struct traits *traits = &compiler->rules->traits;
    for (int seat = 0; seat < 2; seat++) {
        int moves = lower_limit(deadline->to_win[seat], deadline->to_survive[!seat]);
        traits->deadlines[seat] = moves ? 2 * moves - 1 + seat : 0;
    }
    if (!traits->deadlines[0] && !traits->deadlines[1])
        return VC_OK;
    traits->has_other_goal = true;
    return vci_use_mechanic(compiler);
}

static int late_seat(const struct traits *traits) {
    return !traits->deadlines[0] ||
           (traits->deadlines[1] && traits->deadlines[1] < traits->deadlines[0]);
}

// A mate by the last move is in time. The moves that are tried to tell one come here too, and must
// not look further.
static struct verdict goal(const void *settings, struct position *position,
                           const struct journal *journal) {
    (void)settings;
    (void)journal;
    const struct traits *traits = &position->rules->traits;
    int seat = late_seat(traits),
        overdue = slot_get(position->state.slots, traits->turns) - traits->deadlines[seat];
    bool has_just_come = overdue <= 1 && !slot_get(position->state.slots, traits->moves_made);
    if (overdue < 0 || (has_just_come && !GRID(has_move)(position, WANT_ALL)))
        return NO_VERDICT;
    return verdict_for(position, seat, VC_REASON_MOVE_LIMIT, VALUE_LOSS);
}

static void describe(const void *settings, struct prose *prose) {
    (void)settings;
    const struct traits *traits = &prose->rules->traits;
    int seat = late_seat(traits), moves = (traits->deadlines[seat] + 1) / 2;
    vci_ending(prose, VALUE_WIN, "Deadline");
    vci_say(prose,
            seat == prose->seat ? "You lose unless you have won by the end of your {nth} turn."
                                : "You win by surviving your opponent's {nth} turn.",
            moves);
}

const struct mechanic vci_deadline = {
    .name = "a move limit",
    WITH_KEYS(deadline, keys),
    .compile = compile,
    .goal = goal,
    .goal_reasons = 1U << VC_REASON_MOVE_LIMIT,
    .describe = describe,
};
