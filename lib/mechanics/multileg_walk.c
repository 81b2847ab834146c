#include "mechanics/multileg_walk.h"

#include "mechanics/gates.h"

// How far a move has come.
struct progress {
    const struct walk *walk;
    const struct multileg *move;
    int seat, leg;
    int square, heading;
    int side;          // of its last turn: 1 to the right, -1 to the left, or 0
    int range, length; // of this leg, and of the one before
    int victim, unload;
};

enum occupant { OCCUPANT_NONE, OCCUPANT_FRIEND, OCCUPANT_ENEMY, OCCUPANT_WALL };

static enum occupant occupant_of(const struct progress *at, int square) {
    const struct walk *walk = at->walk;
    if (square == walk->from || square == at->victim)
        return OCCUPANT_NONE;
    if (square == walk->target)
        return OCCUPANT_ENEMY;
    if (square == walk->overlay.filled)
        return OCCUPANT_WALL;
    for (int i = 0; i < walk->overlay.emptied_count; i++)
        if (square == walk->overlay.emptied[i])
            return OCCUPANT_NONE;
    int piece = mailbox(walk->position)[square];
    return piece == NO_PIECE               ? OCCUPANT_NONE
           : piece == WALL                 ? OCCUPANT_WALL
           : piece_seat(piece) == at->seat ? OCCUPANT_FRIEND
                                           : OCCUPANT_ENEMY;
}

static int step_from(const struct position *position, int square, struct offset way, bool wraps) {
    const struct rules *rules = position->rules;
    const struct place *place = &position->tables->places[square];
    int file = place->file + way.file, rank = place->rank + way.rank;
    if (wraps && (file < 0 || file >= rules->files))
        file = (file % rules->files + rules->files) % rules->files;
    return rules_on_board(rules, file, rank) ? rules_square(rules, file, rank) : VC_NO_SQUARE;
}

static bool leaps_over_piece(const struct progress *at, struct offset way, bool wraps) {
    for (int i = 1; i < at->move->major; i++)
        if (occupant_of(at, step_from(at->walk->position, at->square, lame_way(way, i), wraps)))
            return true;
    return false;
}

static bool may_take(int modes, enum occupant occupant) {
    return modes & (occupant == OCCUPANT_ENEMY    ? LEG_CAPTURES
                    : occupant == OCCUPANT_FRIEND ? LEG_DESTROYS
                                                  : 0);
}

static bool follow_leg(const struct progress *at);

// Ends a leg that is not the last on the square that it has come to, in each way that it may.
static bool go_on(struct progress next, int modes, enum occupant occupant) {
    next.leg++;
    if (modes & (LEG_GRASSHOPS | LEG_TOGGLES))
        next.range = next.range == 1 ? MAX_SIDE : 1;
    bool hops =
        (modes & (LEG_HOPS | LEG_GRASSHOPS)) && !((modes & LEG_TAME) && occupant == OCCUPANT_ENEMY);
    if ((occupant ? hops : modes & LEG_MOVES) && follow_leg(&next))
        return true;
    next.victim = next.square;
    return may_take(modes, occupant) && follow_leg(&next);
}

static bool finish(const struct progress *at, int modes, enum occupant occupant) {
    if (occupant ? !may_take(modes, occupant) : !(modes & LEG_MOVES))
        return false;
    struct arrival arrival = {at->square, at->victim, occupant ? at->unload : VC_NO_SQUARE,
                              modes & LEG_TAME};
    return at->walk->arrive(at->walk->context, &arrival);
}

// Moves on by one leap. False if the edge or the leg's modes forbid it.
static bool leap(struct progress *at, int modes) {
    const struct position *position = at->walk->position;
    struct offset way = rules_turn(position->rules, at->seat, multileg_way(at->move, at->heading));
    int next = step_from(position, at->square, way, modes & LEG_WRAPS);
    bool must_jump = (modes & LEG_JUMPS) && at->move->major > 1;
    if (next == VC_NO_SQUARE || ((must_jump || (modes & LEG_LAME)) &&
                                 leaps_over_piece(at, way, modes & LEG_WRAPS) != must_jump))
        return false;
    at->square = next;
    return true;
}

// Runs a leg along its heading, which turns by `bend` after each leap.
static bool ride(struct progress at, int bend) {
    int modes = at.move->legs[at.leg].modes, origin = at.square;
    int exact = modes & LEG_MATCHES ? at.length : 0, range = at.range;
    bool is_last = at.leg == at.move->leg_count - 1;
    bool needs_screen = is_last && (modes & (LEG_HOPS | LEG_GRASSHOPS));
    if ((modes & LEG_JUMPS) && at.move->major == 1 && !leap(&at, modes))
        return false;
    for (at.length = 1; at.length <= range && leap(&at, modes) && at.square != origin;
         at.length++) {
        enum occupant occupant = occupant_of(&at, at.square);
        if (needs_screen) {
            needs_screen = !occupant;
            range = occupant && (modes & LEG_GRASSHOPS) ? min_int(range, at.length + 1) : range;
        } else {
            if ((!exact || at.length == exact) &&
                (is_last ? finish(&at, modes, occupant) : go_on(at, modes, occupant)))
                return true;
            if (occupant)
                break;
        }
        at.heading = (at.heading + bend) & 7;
        bend = modes & LEG_ZIGZAGS ? -bend : bend;
    }
    return false;
}

static bool follow_leg(const struct progress *at) {
    const struct leg *leg = &at->move->legs[at->leg];
    int bend =
        at->move->leg_count == 1 && (leg->modes & LEG_BENDS) ? 2 - at->move->has_eight_ways : 0;
    int barred = leg->modes & LEG_ZIGZAGS ? at->side : leg->modes & LEG_CIRCLES ? -at->side : 0;
    for (uint64_t turns = leg->turns; turns;) {
        int turn = pop_lowest_bit(&turns), side = at->leg && turn % 4 ? sign_of(4 - turn) : 0;
        struct progress next = *at;
        next.heading = (at->heading + turn) & 7;
        next.side = side ? side : at->side;
        next.unload = leg->modes & LEG_UNLOADS ? at->square : at->unload;
        if ((!side || side != barred) && (ride(next, bend) || (bend && ride(next, -bend))))
            return true;
    }
    return false;
}

static bool may_start(const struct position *position, const struct multileg *move, int seat,
                      int from) {
    if (move->idle_teams >> seat & 1)
        return false;
    if (move->needs_gate)
        return is_gate(position, seat, from);
    return !move->is_initial ||
           rules_in(position->rules, &position->rules->seats[seat].zones[ZONE_PAWN_HOME], from);
}

bool vci_walk_multilegs(const struct walk *walk) {
    int piece = mailbox(walk->position)[walk->from], seat = piece_seat(piece);
    const struct piece_type *type = &walk->position->rules->types[piece_type(piece)];
    for (const struct multileg *move = type->multilegs;
         move < type->multilegs + type->multileg_count; move++) {
        struct progress start = {.walk = walk,
                                 .move = move,
                                 .seat = seat,
                                 .square = walk->from,
                                 .range = move->range,
                                 .victim = VC_NO_SQUARE,
                                 .unload = VC_NO_SQUARE};
        if (may_start(walk->position, move, seat, walk->from) && follow_leg(&start))
            return true;
    }
    return false;
}
