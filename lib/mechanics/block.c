// A square block of a seat's pieces ends the game, as in teeko.
#include "mechanics/connection.h"

struct block {
    int side[MAX_SEATS];
};

static const struct key keys[] = {
    {NUMBER("connectNxN", 0, MAX_SIDE, 0), PER_SEAT, INTO(block, side)}};

static vc_status compile(void *settings, struct compiler *compiler) {
    const int *side = ((const struct block *)settings)->side;
    if (!side[0] && !side[1])
        return VC_OK;
    compiler->rules->traits.has_other_goal = true;
    compiler->rules->traits.block_side = max_int(side[0], side[1]);
    return vci_use_mechanic(compiler);
}

static bool has_block_from(const struct position *position, int seat, int corner, int side) {
    for (int i = 0; i < side * side; i++) {
        struct offset offset = {(int8_t)(i % side), (int8_t)(i / side)};
        if (!connects(position, seat, piece_beyond(position, corner, offset)))
            return false;
    }
    return true;
}

static struct verdict goal(const void *settings, struct position *position,
                           const struct journal *journal) {
    (void)journal;
    int seat = position_last_mover(position), side = ((const struct block *)settings)->side[seat];
    for (struct piece_walk walk = position_walk(position, seat); side && piece_walk_next(&walk);)
        if (has_block_from(position, seat, walk.square, side))
            return verdict_of_connection(position, seat, VC_REASON_CONNECTION);
    return NO_VERDICT;
}

static void describe(const void *settings, struct prose *prose) {
    const struct seat_rules *own = &prose->rules->seats[prose->seat];
    int side = ((const struct block *)settings)->side[prose->seat];
    if (!side)
        return;
    vci_ending(prose, own->line, "Block");
    vci_say(prose, "{you win} when your {all} fill a block of {number} by {number} squares.",
            own->line, own->line_types, side, side);
}

const struct mechanic vci_block = {
    .name = "blocks",
    WITH_KEYS(block, keys),
    .compile = compile,
    .goal = goal,
    .goal_reasons = 1U << VC_REASON_CONNECTION,
    .describe = describe,
};
