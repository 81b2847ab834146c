// So many of a seat's pieces in an unbroken row end the game: merels, tic-tac-toe, connect four.
#include "mechanics/connection.h"

struct lines {
    int length[MAX_SEATS];
    bool along_files[MAX_SEATS], along_ranks[MAX_SEATS], along_diagonals[MAX_SEATS];
    enum value value[MAX_SEATS];
    type_set types[MAX_SEATS];
};

static const struct key keys[] = {
    {NUMBER("connectN", 0, MAX_SIDE, 0), PER_SEAT, INTO(lines, length)},
    {SWITCH("connectVertical", true), PER_SEAT, INTO(lines, along_files)},
    {SWITCH("connectHorizontal", true), PER_SEAT, INTO(lines, along_ranks)},
    {SWITCH("connectDiagonal", true), PER_SEAT, INTO(lines, along_diagonals)},
    {RESULT("connectValue", VALUE_WIN), PER_SEAT, INTO(lines, value)},
    {PIECES("connectPieceTypes", EVERY_KIND), PER_SEAT, INTO(lines, types)},
};

static vc_status compile(void *settings, struct compiler *compiler) {
    const struct lines *lines = settings;
    struct rules *rules = compiler->rules;
    struct traits *traits = &rules->traits;
    struct seat_rules *seats = rules->seats;
    for (int seat = 0; seat < 2; seat++) {
        seats[seat].line = lines->value[seat];
        seats[seat].line_types = lines->types[seat] ? lines->types[seat] : rules_all_types(rules);
        traits->line_along_files |= seats[seat].line_along_files = lines->along_files[seat];
        traits->line_along_ranks |= seats[seat].line_along_ranks = lines->along_ranks[seat];
        traits->line_along_diagonals |= seats[seat].line_along_diagonals =
            lines->along_diagonals[seat];
    }
    int first = !lines->length[0];
    bool are_alike = lines->length[0] == lines->length[1] && seats[0].line == seats[1].line &&
                     seats[0].line_types == seats[1].line_types;
    traits->line_length = lines->length[first];
    traits->line = seats[first].line;
    traits->line_types = seats[first].line_types;
    traits->line_seats = are_alike ? 3 : 1U << first;
    traits->has_other_goal |= lines->length[0] && lines->length[1] && !are_alike;
    return traits->line_length ? vci_use_mechanic(compiler) : VC_OK;
}

// A seat's pieces that count, in a row from just beyond a square.
static int count_run(const struct position *position, int seat, int square, struct offset way) {
    int length = 0;
    while ((square = square_beyond(position, square, way)) != VC_NO_SQUARE &&
           connects(position, seat, mailbox(position)[square]))
        length++;
    return length;
}

static bool has_line_through(const struct lines *lines, const struct position *position, int seat,
                             int square) {
    const struct seat_rules *own = &position->rules->seats[seat];
    if (!lines->length[seat] || !connects(position, seat, mailbox(position)[square]))
        return false;
    for (int way = 0; way < ALL_WAYS; way += 2) {
        int others = count_run(position, seat, square, way_of(way)) +
                     count_run(position, seat, square, way_of(way + 1));
        if (others + 1 >= lines->length[seat] && connects_along(own, axis_of(way_of(way))))
            return true;
    }
    return false;
}

// A move may also complete the other side's line, with a piece that changes sides or is reborn.
static struct verdict goal(const void *settings, struct position *position,
                           const struct journal *journal) {
    for (int i = 0, seat = position_last_mover(position); i < 2; i++, seat ^= 1) {
        for (int j = 0; journal && j < journal->count; j++)
            if (journal->edits[j].to >= 0 &&
                has_line_through(settings, position, seat, journal->edits[j].to))
                return verdict_of_connection(position, seat, VC_REASON_LINE);
        for (struct piece_walk walk = position_walk(position, seat);
             !journal && piece_walk_next(&walk);)
            if (has_line_through(settings, position, seat, walk.square))
                return verdict_of_connection(position, seat, VC_REASON_LINE);
    }
    return NO_VERDICT;
}

static void describe(const void *settings, struct prose *prose) {
    const struct seat_rules *own = &prose->rules->seats[prose->seat];
    int length = ((const struct lines *)settings)->length[prose->seat];
    if (!length)
        return;
    vci_ending(prose, own->line, "Line");
    vci_say(prose, "{you win} when {number} of your {all} stand in an unbroken row along {text}.",
            own->line, length, own->line_types, connecting_lines(own));
}

const struct mechanic vci_lines = {
    .name = "lines",
    WITH_KEYS(lines, keys),
    .compile = compile,
    .goal = goal,
    .goal_reasons = 1U << VC_REASON_LINE,
    .describe = describe,
};
