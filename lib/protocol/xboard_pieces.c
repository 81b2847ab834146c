// The dialects differ: `fK` is three moves in a definition, and one in XBoard. So a movement is
// written from its compiled steps, each with a direction that can be read in only one way.
#include "protocol/xboard_pieces.h"

#include <stdlib.h>

#include "rules/square.h"

// The letter of a leap, or 0 if XBoard has none.
static char atom_of(struct offset offset) {
    static const char atoms[][5] = {"", "WF", "DNA", "HCZG"};
    int files = abs(offset.file), ranks = abs(offset.rank), major = max_int(files, ranks);
    if (major >= COUNT_OF(atoms))
        return 0;
    return atoms[major][min_int(files, ranks)];
}

static bool differ_only_in_direction(const struct step *one, const struct step *other) {
    return atom_of(one->offset) == atom_of(other->offset) && one->range == other->range &&
           one->flags == other->flags && one->zone == other->zone &&
           one->leg_count == other->leg_count && one->idle_teams == other->idle_teams;
}

// The longer side comes second: a knight's `rf` is two forward and one to the right.
static void say_direction(struct session *session, struct offset offset) {
    const char *across = offset.file > 0 ? "r" : offset.file < 0 ? "l" : "";
    const char *along = offset.rank > 0 ? "f" : offset.rank < 0 ? "b" : "";
    bool is_steep = abs(offset.rank) > abs(offset.file);
    vci_answer_part(session, "%s%s", is_steep ? across : along, is_steep ? along : across);
}

// XBoard reads the prefixes only in this order. Its `i` is for a piece on its starting square.
static void say_step(struct session *session, const struct step *step, bool is_initial,
                     bool has_direction) {
    int flags = step->flags, modes = flags & (STEP_MOVES | STEP_CAPTURES);
    vci_answer_part(session, "%s", is_initial ? "i" : "");
    if (has_direction)
        say_direction(session, step->offset);
    vci_answer_part(session, "%s%s%s%s%s%c", modes == STEP_MOVES ? "m" : "",
                    modes == STEP_CAPTURES ? flags & STEP_EN_PASSANT ? "ce" : "c" : "",
                    flags & STEP_HOPS ? flags & STEP_LANDS_NEXT ? "g" : "p" : "",
                    session->game->rules->traits.is_cylinder ? "o" : "", step->leg_count ? "n" : "",
                    atom_of(step->offset));
    if (step->range > 1)
        vci_answer_part(session, "%d", step->range < MAX_SIDE ? step->range : 0);
}

static void say_steps(struct session *session, const struct piece_type *type, int seat) {
    const struct rules *rules = session->game->rules;
    const struct step *end = type->steps + type->step_count;
    for (const struct step *step = type->steps; step < end; step++) {
        const struct region *zone = &rules->seats[seat].zones[step->zone];
        if (!step_serves(step, seat) || !atom_of(step->offset) || region_is_empty(zone) ||
            step->zone == ZONE_DIAGONALS)
            continue;
        int alike = 0;
        const struct step *last = NULL;
        for (const struct step *other = type->steps; other < end; other++)
            if (differ_only_in_direction(step, other)) {
                alike++;
                last = other;
            }
        bool goes_every_way = alike == (strchr("NCZ", atom_of(step->offset)) ? 8 : 4);
        bool is_initial = step->zone != ZONE_ACROSS_RIVER && !vci_is_everywhere(rules, zone);
        if (!goes_every_way || step == last)
            say_step(session, step, is_initial, !goes_every_way);
    }
}

// `isO2` castles by two squares to either side.
static void say_castling(struct session *session) {
    const struct rules *rules = session->game->rules;
    const struct castling_rules *castling = &rules->castling;
    for (int wing = WING_HIGH, said = 0; wing <= WING_LOW; wing++) {
        int king = castling->king_home[0], rook = castling->rook_home[0][wing];
        if (king == VC_NO_SQUARE || rook == VC_NO_SQUARE)
            continue;
        int distance = abs(rules_castling_targets(rules, king, rook).king - king);
        if (distance && distance != said)
            vci_answer_part(session, "isO%d", said = distance);
    }
}

static bool differs_by_seat(const struct piece_type *type) {
    for (int i = 0; i < type->step_count; i++)
        if (type->steps[i].idle_teams)
            return true;
    return false;
}

void vci_xboard_describe_pieces(struct session *session) {
    const struct rules *rules = session->game->rules;
    for (int index = 1; index <= rules->type_count; index++) {
        const struct piece_type *type = &rules->types[index];
        // White's line with `&` serves both sides, unless Black's follows.
        for (int seat = 0; *type->movement && seat <= differs_by_seat(type); seat++) {
            vci_answer_part(session, "piece ");
            for (const char *letter = type->symbol; *letter; letter++)
                vci_answer_part(session, "%c", seat ? to_lower(*letter) : *letter);
            vci_answer_part(session, "%s ", seat ? "" : "&");
            // Moves with several legs are defined in XBoard's own dialect.
            if (type->multileg_count && !rules->traits.is_cylinder)
                vci_answer_part(session, "%s", type->movement);
            else
                say_steps(session, type, seat);
            if (rules->castling.enabled && index == rules->castling.king_types[0])
                say_castling(session);
            vci_answer_end(session);
        }
    }
}
