// A chain of a seat's pieces from one of its regions to the other ends the game, as in gale.
//
// Fairy-Stockfish misses a chain that doubles back, and plays on. Such a chain wins here too, but
// it leaves the moves legal, as the fifty-move rule does, so that those games can be read.
#include "mechanics/connection.h"

struct bridge {
    struct region starts[MAX_SEATS], ends[MAX_SEATS];
};

static const struct key keys[] = {
    {REGION("connectRegion1"), PER_SEAT, INTO(bridge, starts)},
    {REGION("connectRegion2"), PER_SEAT, INTO(bridge, ends)},
};

static vc_status compile(void *settings, struct compiler *compiler) {
    const struct bridge *bridge = settings;
    bool has_goal = false;
    for (int seat = 0; seat < 2; seat++) {
        has_goal |=
            !region_is_empty(&bridge->starts[seat]) && !region_is_empty(&bridge->ends[seat]);
        compiler->rules->seats[seat].banks[0] = bridge->starts[seat];
        compiler->rules->seats[seat].banks[1] = bridge->ends[seat];
        vci_name_region(compiler->rules, "first bank", seat, &bridge->starts[seat]);
        vci_name_region(compiler->rules, "second bank", seat, &bridge->ends[seat]);
    }
    compiler->rules->traits.has_other_goal |= has_goal;
    compiler->rules->traits.has_bridge = has_goal;
    return has_goal ? vci_use_mechanic(compiler) : VC_OK;
}

// Every second way of way_of() leads on, toward later files or straight up.
enum { ANY_WAY = 1, ONWARD = 2 };

static bool has_chain(const struct bridge *bridge, const struct position *position, int seat,
                      int ways) {
    const struct rules *rules = position->rules;
    int waiting = 0;
    int16_t stack[MAX_SQUARES];
    uint64_t seen[MAX_SET_WORDS] = {0};
    for (struct piece_walk walk = position_walk(position, seat); piece_walk_next(&walk);) {
        if (connects(position, seat, walk.piece) &&
            rules_in(rules, &bridge->starts[seat], walk.square)) {
            set_insert(seen, walk.square);
            stack[waiting++] = (int16_t)walk.square;
        }
    }
    while (waiting > 0) {
        int square = stack[--waiting];
        for (int way = 0; way < ALL_WAYS; way += ways) {
            int next = square_beyond(position, square, way_of(way));
            if (next == VC_NO_SQUARE || !connects_along(&rules->seats[seat], way / 2) ||
                !connects(position, seat, mailbox(position)[next]))
                continue;
            if (rules_in(rules, &bridge->ends[seat], next))
                return true;
            if (!set_has(seen, next))
                stack[waiting++] = (int16_t)next;
            set_insert(seen, next);
        }
    }
    return false;
}

static struct verdict goal(const void *settings, struct position *position,
                           const struct journal *journal) {
    (void)journal;
    int seat = position_last_mover(position);
    return has_chain(settings, position, seat, ONWARD)
               ? verdict_of_connection(position, seat, VC_REASON_CONNECTION)
               : NO_VERDICT;
}

static struct verdict ending(const void *settings, const struct playfield *field,
                             struct position *position, const struct ply_log *log) {
    (void)field;
    (void)log;
    for (int seat = 0; seat < 2; seat++)
        if (has_chain(settings, position, seat, ANY_WAY))
            return verdict_of_connection(position, seat, VC_REASON_CONNECTION);
    return NO_VERDICT;
}

static void describe(const void *settings, struct prose *prose) {
    const struct bridge *bridge = settings;
    const struct region *start = &bridge->starts[prose->seat], *end = &bridge->ends[prose->seat];
    if (region_is_empty(start) || region_is_empty(end))
        return;
    const struct seat_rules *own = &prose->rules->seats[prose->seat];
    vci_ending(prose, own->line, "Bridge");
    vci_say(prose, "{you win} when a chain of your {all} joins {squares} to {squares}.", own->line,
            own->line_types, start, end);
    vci_say(prose, "Each link is next to the one before, along {text}.", connecting_lines(own));
}

const struct mechanic vci_bridge = {
    .name = "bridges",
    WITH_KEYS(bridge, keys),
    .compile = compile,
    .goal = goal,
    .goal_reasons = 1U << VC_REASON_CONNECTION,
    .ending = ending,
    .describe = describe,
};
