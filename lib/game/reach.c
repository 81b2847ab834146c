#include "game/reach.h"

#include <stdlib.h>

#include "base/compiler.h"

struct journey {
    const struct rules *rules;
    const struct layout *layout;
    int seat, from, to;
    int files, ranks; // from the one square to the other
};

static struct reach reach_at(int kind, int square) {
    return (struct reach){.kind = kind, .square = square};
}

static struct reach nearer(struct reach one, struct reach other) {
    return other.kind > one.kind ? other : one;
}

static int square_at(const struct journey *journey, struct offset offset, int times) {
    return journey->from + times * rules_square(journey->rules, offset.file, offset.rank);
}

// How often a step must repeat to arrive, or 0.
static int repeats_of(const struct journey *journey, const struct step *step) {
    const struct rules *rules = journey->rules;
    struct offset offset = rules_turn(rules, journey->seat, step->offset);
    if (!rules_in(rules, &rules->seats[journey->seat].zones[step->zone], journey->from))
        return 0;
    for (int times = 1; times <= step->range; times++)
        if (times * offset.file == journey->files && times * offset.rank == journey->ranks)
            return times;
    return 0;
}

static bool is_en_passant(const struct layout *layout, int square) {
    for (int i = 0; i < layout->en_passant_count; i++)
        if (layout->en_passant[i] == square)
            return true;
    return false;
}

static struct reach reach_of_landing(const struct journey *journey, int flags) {
    const struct layout *layout = journey->layout;
    int target = layout->pieces[journey->to];
    if (target != NO_PIECE) {
        bool takes =
            flags & STEP_CAPTURES && seat_team(piece_seat(target)) != seat_team(journey->seat);
        return takes ? reach_at(REACH_OPEN, VC_NO_SQUARE) : reach_at(REACH_BLOCKED, journey->to);
    }
    if (flags & STEP_EN_PASSANT && is_en_passant(layout, journey->to))
        return reach_at(REACH_OPEN, layout->passer);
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
        if (!needs_screen || (flags & STEP_LANDS_NEXT && i < times - 1))
            return reach_at(REACH_BLOCKED, square);
        needs_screen = false;
    }
    if (needs_screen)
        return reach_at(REACH_NEEDS_SCREEN, VC_NO_SQUARE);
    struct reach reach = reach_of_landing(journey, flags);
    // A cannon that slides up to an enemy is not blocked by it: it lacks a screen.
    bool meets_enemy = reach.kind == REACH_BLOCKED &&
                       seat_team(piece_seat(pieces[journey->to])) != seat_team(journey->seat);
    return meets_enemy && step->range == MAX_SIDE ? reach_at(REACH_NONE, VC_NO_SQUARE) : reach;
}

static struct reach reach_of_type(const struct journey *journey, int type, int allowed_flags) {
    const struct piece_type *own = &journey->rules->types[type];
    struct reach reach = reach_at(REACH_NONE, VC_NO_SQUARE);
    for (const struct step *step = own->steps; step < own->steps + own->step_count; step++)
        reach = nearer(reach, reach_of_step(journey, step, step->flags & allowed_flags));
    return reach;
}

// Whether the way is barred only by one own piece that a jump may destroy.
static bool can_jump(const struct journey *journey, int victim) {
    const uint8_t *pieces = journey->layout->pieces;
    int stride = rules_square(journey->rules, sign_of(journey->files), sign_of(journey->ranks));
    if (victim == journey->to || piece_seat(pieces[victim]) != journey->seat ||
        piece_type(pieces[victim]) == KING)
        return false;
    for (int square = victim; square != journey->to;) {
        square += stride;
        if (pieces[square] != NO_PIECE)
            return false;
    }
    return true;
}

static struct reach reach_of_pawn_pattern(const struct journey *journey, bool may_trample) {
    int target = journey->layout->pieces[journey->to];
    if (journey->ranks != (journey->seat ? -1 : 1) || abs(journey->files) > 1)
        return reach_at(REACH_NONE, VC_NO_SQUARE);
    if (may_trample && !journey->files && target != NO_PIECE &&
        piece_seat(target) == journey->seat && piece_type(target) != KING)
        return reach_at(REACH_OPEN, VC_NO_SQUARE);
    return reach_of_landing(journey, journey->files ? STEP_MOVES | STEP_CAPTURES : STEP_MOVES);
}

// The moves of Anarch that are not standard. `own` is how far the piece's orthodox moves reach.
static struct reach reach_of_anarch(const struct journey *journey, int type, struct reach own) {
    static const uint8_t patterns[KING + 1][3] = {[KNIGHT] = {BISHOP, PAWN},
                                                  [BISHOP] = {KNIGHT, PAWN},
                                                  [ROOK] = {BISHOP, KNIGHT, PAWN},
                                                  [QUEEN] = {KNIGHT},
                                                  [KING] = {ROOK, BISHOP, KNIGHT}};
    const uint8_t *pieces = journey->layout->pieces;
    if (type == PAWN)
        return reach_of_pawn_pattern(journey, true);
    if (type != KING && own.kind == REACH_BLOCKED && can_jump(journey, own.square))
        return reach_at(REACH_OPEN, own.square);

    struct reach best = reach_at(REACH_NONE, VC_NO_SQUARE);
    for (int i = 0; i < 3 && patterns[type][i]; i++) {
        int ally = patterns[type][i];
        struct reach reach = ally == PAWN
                                 ? reach_of_pawn_pattern(journey, false)
                                 : reach_of_type(journey, ally, STEP_MOVES | STEP_CAPTURES);
        if (type == KING && reach.kind == REACH_OPEN)
            reach = reach_of_landing(journey, STEP_MOVES);
        if (type != KING && reach.kind == REACH_BLOCKED && can_jump(journey, reach.square))
            reach.kind = REACH_OPEN;
        if (reach.kind != REACH_NONE && !memchr(pieces, make_piece(journey->seat, ally), 64))
            reach = (struct reach){.kind = REACH_NO_ALLY, .square = VC_NO_SQUARE, .ally = ally};
        best = nearer(best, reach);
    }
    return best;
}

struct reach vci_reach(const struct rules *rules, const struct layout *layout, int from, int to) {
    int type = piece_type(layout->pieces[from]);
    struct journey journey = {rules,
                              layout,
                              piece_seat(layout->pieces[from]),
                              from,
                              to,
                              rules_file(rules, to) - rules_file(rules, from),
                              rules_rank(rules, to) - rules_rank(rules, from)};
    struct reach reach = reach_of_type(&journey, type, ~0);
    if (rules->family != FAMILY_ANARCH || reach.kind == REACH_OPEN)
        return reach;
    struct reach anarch = reach_of_anarch(&journey, type, reach);
    anarch.is_anarch_move = true;
    return nearer(reach, anarch);
}
