#include "board/reach.h"

#include "base/compiler.h"

static int square_at(const struct journey *journey, struct offset offset, int times) {
    return journey->from + times * rules_square(journey->rules, offset.file, offset.rank);
}

// How often a step must repeat to arrive, or 0.
static int repeats_of(const struct journey *journey, const struct step *step) {
    const struct rules *rules = journey->rules;
    struct offset offset = rules_turn(rules, journey->seat, step->offset);
    const struct region *zone = &rules->seats[journey->seat].zones[step->zone];
    if (!step_serves(step, journey->seat) || !rules_in(rules, zone, journey->from) ||
        (step->zone == ZONE_DIAGONALS && !rules_in(rules, zone, journey->to)))
        return 0;
    for (int times = 1; times <= step->range; times++)
        if (times * offset.file == journey->files && times * offset.rank == journey->ranks)
            return times;
    return 0;
}

static bool is_enemy(const struct journey *journey, int square) {
    int piece = journey->layout->pieces[square];
    return piece != WALL && seat_team(piece_seat(piece)) != seat_team(journey->seat);
}

static bool is_alike(const struct journey *journey, int square) {
    const uint8_t *pieces = journey->layout->pieces;
    return has_type(journey->rules->types[piece_type(pieces[journey->from])].alike,
                    piece_type(pieces[square]));
}

static bool is_en_passant(const struct layout *layout, int square) {
    for (int i = 0; i < layout->en_passant_count; i++)
        if (layout->en_passant[i] == square)
            return true;
    return false;
}

struct reach vci_reach_of_landing(const struct journey *journey, int flags) {
    const struct layout *layout = journey->layout;
    int target = layout->pieces[journey->to];
    if (target != NO_PIECE) {
        bool takes = flags & STEP_CAPTURES && is_enemy(journey, journey->to) &&
                     !(flags & STEP_SHUNS_ALIKE && is_alike(journey, journey->to));
        return takes ? reach_at(REACH_OPEN, VC_NO_SQUARE) : reach_at(REACH_BLOCKED, journey->to);
    }
    if (flags & STEP_EN_PASSANT && is_en_passant(layout, journey->to))
        return reach_at(REACH_OPEN,
                        rules_passer(journey->rules, journey->seat, journey->to, layout->passer));
    return reach_at(flags & STEP_MOVES ? REACH_OPEN : REACH_NEEDS_VICTIM, VC_NO_SQUARE);
}

static struct reach reach_of_step(const struct journey *journey, const struct step *step,
                                  int flags) {
    const struct rules *rules = journey->rules;
    const uint8_t *pieces = journey->layout->pieces;
    int times = repeats_of(journey, step);
    if (times == 0)
        return reach_at(REACH_NONE, VC_NO_SQUARE);
    for (int i = 0; i < step->leg_count; i++) {
        int leg = square_at(journey, rules_turn(rules, journey->seat, step->legs[i]), 1);
        if (pieces[leg] != NO_PIECE)
            return reach_at(REACH_BLOCKED, leg);
    }
    bool needs_screen = flags & STEP_HOPS;
    for (int i = 1; i < times; i++) {
        int square = square_at(journey, rules_turn(rules, journey->seat, step->offset), i);
        if (pieces[square] == NO_PIECE)
            continue;
        if (!needs_screen || (flags & STEP_LANDS_NEXT && i < times - 1) ||
            (flags & STEP_SHUNS_ALIKE && is_alike(journey, square)))
            return reach_at(REACH_BLOCKED, square);
        needs_screen = false;
    }
    if (needs_screen)
        return reach_at(REACH_NEEDS_SCREEN, VC_NO_SQUARE);
    struct reach reach = vci_reach_of_landing(journey, flags);
    // A cannon that slides up to an enemy is not blocked by it: it lacks a screen.
    bool meets_enemy =
        reach.kind == REACH_BLOCKED && is_enemy(journey, journey->to) && !(flags & STEP_CAPTURES);
    return meets_enemy && step->range == MAX_SIDE ? reach_at(REACH_NONE, VC_NO_SQUARE) : reach;
}

struct reach vci_reach_of_type(const struct journey *journey, int type, int allowed_flags) {
    const struct piece_type *own = &journey->rules->types[type];
    struct reach reach = reach_at(REACH_NONE, VC_NO_SQUARE);
    for (const struct step *step = own->steps; step < own->steps + own->step_count; step++)
        reach = nearer(reach, reach_of_step(journey, step, step->flags & allowed_flags));
    return reach;
}

struct journey vci_journey(const struct rules *rules, const struct layout *layout, int from,
                           int to) {
    return (struct journey){rules,
                            layout,
                            piece_seat(layout->pieces[from]),
                            from,
                            to,
                            rules_file(rules, to) - rules_file(rules, from),
                            rules_rank(rules, to) - rules_rank(rules, from)};
}
