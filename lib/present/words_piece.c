// How a piece moves and promotes, in words. Steps that differ only in direction make one clause,
// and clauses that hold under the same conditions one sentence.
#include "present/words.h"

#include <stdlib.h>

#include "base/bits.h"
#include "present/regions.h"

enum {
    MODES = STEP_MOVES | STEP_CAPTURES,
    HOPPING = STEP_HOPS | STEP_LANDS_NEXT | STEP_SHUNS_ALIKE
};

// A straight step's direction, or the quadrant and the longer side of an oblique one.
enum way { FORWARD, BACKWARD, LEFT, RIGHT, FORWARD_LEFT, FORWARD_RIGHT, BACK_LEFT, BACK_RIGHT };

enum { STRAIGHT = 0x0f, DIAGONAL = 0xf0, EVERY_WAY = 0xff };

struct clause {
    int major, minor; // the sides of the leap; `minor` is 0 for a diagonal one too
    int range, flags, zone;
    bool is_lame;
    unsigned ways;
};

static struct clause clause_of(const struct step *step) {
    int file = step->offset.file, rank = step->offset.rank;
    int major = max_int(abs(file), abs(rank)), minor = min_int(abs(file), abs(rank));
    int quadrant = 2 * (rank < 0) + (file > 0);
    int way = minor == 0       ? (file ? LEFT + (file > 0) : rank < 0)
              : minor == major ? FORWARD_LEFT + quadrant
                               : 4 * (abs(file) == major) + quadrant;
    return (struct clause){
        major,      minor == major ? 0 : minor, step->range, step->flags & (MODES | HOPPING),
        step->zone, step->leg_count > 0,        1U << way};
}

// Whether another step of the type does all that this one does.
static bool is_covered(const struct prose *prose, const struct piece_type *type,
                       const struct step *step) {
    const struct region *zones = prose->rules->seats[prose->seat].zones;
    for (const struct step *other = type->steps; other < type->steps + type->step_count; other++)
        if (other->offset.file == step->offset.file && other->offset.rank == step->offset.rank &&
            other->range > step->range && !other->leg_count && step_serves(other, prose->seat) &&
            !((other->flags ^ step->flags) & HOPPING) && !(step->flags & ~other->flags & MODES) &&
            vci_is_everywhere(prose->rules, &zones[other->zone]))
            return true;
    return false;
}

// A step that is kept to a zone may leave the board from all of it, as a pawn's backward would.
static bool stays_on_board(const struct prose *prose, const struct step *step) {
    const struct rules *rules = prose->rules;
    struct offset offset = rules_turn(rules, prose->seat, step->offset);
    for (int square = 0; square < rules_squares(rules); square++)
        if (rules_in(rules, &rules->seats[prose->seat].zones[step->zone], square) &&
            rules_shift(rules, square, offset) != VC_NO_SQUARE)
            return true;
    return false;
}

static bool is_alike(const struct clause *one, const struct clause *other) {
    return one->major == other->major && one->minor == other->minor && one->range == other->range &&
           one->flags == other->flags && one->zone == other->zone && one->is_lame == other->is_lame;
}

static int list_clauses(const struct prose *prose, const struct piece_type *type,
                        struct clause *clauses) {
    int count = 0;
    for (const struct step *step = type->steps; step < type->steps + type->step_count; step++) {
        const struct region *zone = &prose->rules->seats[prose->seat].zones[step->zone];
        if (!step_serves(step, prose->seat) || !stays_on_board(prose, step) ||
            is_covered(prose, type, step))
            continue;
        struct clause clause = clause_of(step);
        clause.zone = vci_is_everywhere(prose->rules, zone) ? ZONE_ANYWHERE : clause.zone;
        int index = 0;
        while (index < count && !is_alike(&clauses[index], &clause))
            index++;
        clause.ways |= index < count ? clauses[index].ways : 0;
        clauses[index] = clause;
        count += index == count;
    }
    return count;
}

static void tell_ways(struct prose *prose, unsigned ways) {
    static const struct {
        unsigned ways;
        const char *words;
    } names[] = {
        {EVERY_WAY, "in any direction"},
        {EVERY_WAY & ~(1 << BACKWARD), "in any direction but straight back"},
        {STRAIGHT, "along a rank or file"},
        {1 << FORWARD | 1 << BACKWARD, "straight forward or back"},
        {1 << FORWARD, "straight forward"},
        {1 << BACKWARD, "straight back"},
        {1 << LEFT | 1 << RIGHT, "sideways"},
        {1 << LEFT, "to the left"},
        {1 << RIGHT, "to the right"},
        {DIAGONAL, "along any diagonal"},
        {1 << FORWARD_LEFT | 1 << FORWARD_RIGHT, "diagonally forward"},
        {1 << BACK_LEFT | 1 << BACK_RIGHT, "diagonally back"},
        {1 << FORWARD_LEFT, "diagonally forward to the left"},
        {1 << FORWARD_RIGHT, "diagonally forward to the right"},
        {1 << BACK_LEFT, "diagonally back to the left"},
        {1 << BACK_RIGHT, "diagonally back to the right"},
    };
    if (ways == DIAGONAL) {
        vci_say(prose, "diagonally");
        return;
    }
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (names[i].ways & ~ways)
            continue;
        ways &= ~names[i].ways;
        const char *joint = strstr(names[i].words, " or ") ? ", or " : " or ";
        vci_say(prose, "{text}{text}", names[i].words, ways ? joint : "");
    }
}

static void tell_oblique(struct prose *prose, const struct clause *clause) {
    static const char *const sides[] = {"", "to the left", "to the right", "to either side"};
    if (clause->ways == EVERY_WAY) {
        vci_say(prose, "{count} along a rank or file and {number} to the side", clause->major,
                "square", clause->minor);
        return;
    }
    unsigned rest = clause->ways;
    for (int pair = 0; rest; pair++, rest >>= 2)
        if (rest & 3)
            vci_say(prose, "{count} {text} and {number} {text}{text}",
                    pair < 2 ? clause->major : clause->minor, "square",
                    pair % 2 ? "back" : "forward", pair < 2 ? clause->minor : clause->major,
                    sides[rest & 3], rest >> 2 ? ", or " : "");
}

static void tell_slide(struct prose *prose, const struct clause *clause) {
    if (clause->range == 1)
        vci_say(prose, "one square ");
    else if (clause->range < MAX_SIDE)
        vci_say(prose, "up to {number} squares ", clause->range);
    else
        vci_say(prose, "any distance ");
    tell_ways(prose, clause->ways);
}

static void tell_leap(struct prose *prose, const struct clause *clause) {
    if (clause->is_lame && clause->minor && clause->ways == EVERY_WAY) {
        vci_say(prose, "{count} along a rank or file and then {number} diagonally outward",
                clause->major - clause->minor, "square", clause->minor);
    } else if (clause->minor) {
        vci_say(prose, clause->is_lame ? "" : "by a leap of ");
        tell_oblique(prose, clause);
    } else {
        vci_say(prose, "{text} {count} ", clause->is_lame ? "exactly" : "by a leap of exactly",
                clause->major, "square");
        tell_ways(prose, clause->ways);
    }
    if (clause->is_lame)
        vci_say(prose, ", if nothing stands in the way");
    if (clause->range == MAX_SIDE)
        vci_say(prose, ", repeated in one direction for as long as it lands on empty squares");
    else if (clause->range > 1)
        vci_say(prose,
                ", made up to {number} times in one direction while it lands on empty squares",
                clause->range);
}

static void tell_clause(struct prose *prose, const struct clause *clause) {
    if (clause->major == 1)
        tell_slide(prose, clause);
    else
        tell_leap(prose, clause);
    if (clause->flags & STEP_HOPS)
        vci_say(prose, ", hopping over exactly one piece of either side{text}",
                clause->flags & STEP_LANDS_NEXT ? " to land just beyond it" : " on the way");
}

static void tell_condition(struct prose *prose, int zone) {
    if (zone == ZONE_ACROSS_RIVER)
        vci_say(prose, "Once across the river, ");
    else if (zone == ZONE_DIAGONALS)
        vci_say(prose, "Along the palace lines, ");
    else if (zone != ZONE_ANYWHERE)
        vci_say(prose, "From {squares}, ", &prose->rules->seats[prose->seat].zones[zone]);
}

// Tells the clauses of one zone and mode. `modes` are those of all the type's clauses.
static void tell_sentence(struct prose *prose, const struct clause *clauses, int count, int zone,
                          int mode, int modes, bool is_first) {
    bool has_begun = false;
    for (const struct clause *clause = clauses; clause < clauses + count; clause++) {
        if (clause->zone != zone || (clause->flags & MODES) != mode)
            continue;
        if (has_begun) {
            vci_say(prose, "; or ");
        } else {
            tell_condition(prose, zone);
            vci_say(prose, "it {text}{text} ", is_first ? "" : "also ",
                    mode == STEP_CAPTURES                 ? "captures"
                    : mode == STEP_MOVES && modes != mode ? "moves, without capturing,"
                                                          : "moves");
        }
        tell_clause(prose, clause);
        has_begun = true;
    }
    vci_say(prose, has_begun ? "." : "");
}

// What the moves do that a mechanic tells of, as a step's flags.
static int modes_of_multilegs(const struct piece_type *type, int seat) {
    int flags = 0;
    for (const struct multileg *move = type->multilegs;
         move < type->multilegs + type->multileg_count; move++) {
        int modes = 0;
        for (int leg = 0; leg < move->leg_count; leg++)
            modes |= move->legs[leg].modes;
        if (!(move->idle_teams >> seat & 1))
            flags |= (modes & LEG_TAKES ? STEP_CAPTURES : 0) |
                     (modes & (LEG_MOVES | LEG_UNLOADS) ? STEP_MOVES : 0);
    }
    return flags;
}

static void tell_movement(struct prose *prose, const struct piece_type *type) {
    static const int order[] = {MODES, STEP_MOVES, STEP_CAPTURES};
    struct clause clauses[MAX_STEPS];
    int count = list_clauses(prose, type, clauses), flags = 0, told = 0;
    bool leaps = false;
    for (int i = 0; i < count; i++) {
        flags |= clauses[i].flags;
        leaps |= clauses[i].major > 1 && !clauses[i].is_lame;
    }
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        for (int i = 0; i < COUNT_OF(order); i++) {
            tell_sentence(prose, clauses, count, zone, order[i], flags & MODES, !(told & order[i]));
            for (int k = 0; k < count; k++)
                told |= clauses[k].zone == zone && (clauses[k].flags & MODES) == order[i] ? order[i]
                                                                                          : 0;
        }
    }
    if (leaps)
        vci_say(prose, "A leap passes over anything.");
    if (flags & STEP_SHUNS_ALIKE)
        vci_say(prose, "It neither hops over nor captures another {text}.", type->name);
    flags |= modes_of_multilegs(type, prose->seat);
    if ((flags & MODES) != MODES)
        vci_say(prose, !(flags & MODES)     ? "It never moves."
                       : flags & STEP_MOVES ? "It never captures."
                                            : "It moves only to capture.");
}

static void tell_confinement(struct prose *prose, const struct region *allowed) {
    const struct rules *rules = prose->rules;
    const struct region *palace = region_named(rules, "palace", prose->seat);
    const struct region *bank = region_named(rules, "river", prose->seat);
    if (palace && vci_same_squares(rules, allowed, palace))
        vci_say(prose, "It never leaves your palace.");
    else if (bank && vci_same_squares(rules, allowed, bank))
        vci_say(prose, "It never crosses the river.");
    else if (!vci_is_everywhere(prose->rules, allowed))
        vci_say(prose, "It may go only to {squares}.", allowed);
}

static void tell_limits(struct prose *prose, type_set promotions) {
    const struct rules *rules = prose->rules;
    uint64_t limited = 0;
    for (int type = 1; type <= rules->type_count; type++)
        limited |= rules->types[type].limit ? promotions & 1U << type : 0;
    for (int i = 0, count = bit_count(limited); limited; i++) {
        const struct piece_type *type = &rules->types[pop_lowest_bit(&limited)];
        vci_say(prose, "{text}{count}",
                i ? list_joint(i, count, " or ") : "A promotion may not give you more than ",
                type->limit, type->name);
        vci_say(prose, limited ? "" : ".");
    }
}

static void tell_promotion(struct prose *prose, int index) {
    const struct piece_type *type = &prose->rules->types[index];
    const struct type_rules *own = &type->seats[prose->seat];
    type_set promotions = own->promotions & ~(1U << index);
    if (!promotions || region_is_empty(&own->may_promote))
        return;
    bool may_stay = promotions != own->promotions;
    bool is_forced =
        !may_stay && (type->always_promotes ||
                      vci_same_squares(prose->rules, &own->may_promote, &own->must_promote));
    const char *move = type->promotes_on_capture ? "capture" : "move";
    vci_say(prose, "It {text} {any} ", is_forced ? "becomes" : "may become", promotions);
    if (vci_is_everywhere(prose->rules, &own->may_promote))
        vci_say(prose, "with every {text}.", move);
    else
        vci_say(prose, "when its {text} {text} on {squares}.", move,
                type->promotes_leaving ? "begins or ends" : "ends", &own->may_promote);
    if (!is_forced && !may_stay && !region_is_empty(&own->must_promote))
        vci_say(prose, "On reaching {squares}, it must.", &own->must_promote);
    tell_limits(prose, promotions);
}

void vci_tell_piece(struct prose *prose, int type) {
    vci_piece_rule(prose, type);
    tell_movement(prose, &prose->rules->types[type]);
    tell_confinement(prose, &prose->rules->types[type].seats[prose->seat].allowed);
    tell_promotion(prose, type);
}
