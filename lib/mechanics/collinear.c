// So many of a seat's pieces on one line, with or without gaps, end the game, as in three
// musketeers.
#include "mechanics/connection.h"

struct collinear {
    int count[MAX_SEATS];
};

static const struct key keys[] = {
    {NUMBER("collinearN", 0, MAX_SIDE, 0), PER_SEAT, INTO(collinear, count)}};

static vc_status compile(void *settings, struct compiler *compiler) {
    const int *count = ((const struct collinear *)settings)->count;
    if (!count[0] && !count[1])
        return VC_OK;
    compiler->rules->traits.has_other_goal = true;
    compiler->rules->traits.collinear_count = max_int(count[0], count[1]);
    return vci_use_mechanic(compiler);
}

static struct verdict goal(const void *settings, struct position *position,
                           const struct journal *journal) {
    (void)journal;
    int seat = position_last_mover(position),
        count = ((const struct collinear *)settings)->count[seat];
    uint8_t counts[MAX_WORDS] = {0}; // by line
    for (struct piece_walk walk = position_walk(position, seat); count && piece_walk_next(&walk);)
        for (int axis = 0; axis < AXIS_COUNT && connects(position, seat, walk.piece); axis++)
            if (connects_along(&position->rules->seats[seat], axis) &&
                ++counts[position->tables->places[walk.square].lines[axis]] >= count)
                return verdict_of_connection(position, seat, VC_REASON_LINE);
    return NO_VERDICT;
}

static void describe(const void *settings, struct prose *prose) {
    const struct seat_rules *own = &prose->rules->seats[prose->seat];
    int count = ((const struct collinear *)settings)->count[prose->seat];
    if (!count)
        return;
    vci_ending(prose, own->line, "Pieces in line");
    vci_say(prose, "{you win} when {number} of your {all} stand on {text}, with or without gaps.",
            own->line, count, own->line_types, connecting_lines(own));
}

const struct mechanic vci_collinear = {
    .name = "collinear pieces",
    WITH_KEYS(collinear, keys),
    .compile = compile,
    .goal = goal,
    .goal_reasons = 1U << VC_REASON_LINE,
    .describe = describe,
};
