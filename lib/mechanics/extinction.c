// A seat that runs out of a kind of piece, or of pieces altogether, has lost or won. With
// extinctionPseudoRoyal the last such pieces are royal instead; see royal.c.
#include "mechanics/kit.h"

// Each is by the seat that runs out.
struct extinction {
    int value[MAX_SEATS]; // counted from VALUE_LOSS, or NO_VALUE
    type_set types[MAX_SEATS];
    int count[MAX_SEATS];          // a seat is extinct with so few, on the board and in hand,
    int opponent_count[MAX_SEATS]; // while the other has so many
    bool waits[MAX_SEATS]; // the seat to move is spared if its next move could even the count
    bool makes_royal[MAX_SEATS];
};

enum { NO_VALUE = 3 };

enum { KEY_ROYAL };
static const struct key keys[] = {
    [KEY_ROYAL] = {SWITCH("extinctionPseudoRoyal", false), PER_SEAT, INTO(extinction, makes_royal)},
    {CHOICE("extinctionValue", "loss draw win none", NO_VALUE), PER_SEAT, INTO(extinction, value)},
    {PIECES("extinctionPieceTypes", 0), .keeps_star = true, PER_SEAT, INTO(extinction, types)},
    {NUMBER("extinctionPieceCount", 0, MAX_SQUARES, 0), PER_SEAT, INTO(extinction, count)},
    {NUMBER("extinctionOpponentPieceCount", 0, MAX_SQUARES, 0), PER_SEAT,
     INTO(extinction, opponent_count)},
    {SWITCH("extinctionClaim", false), PER_SEAT, INTO(extinction, waits)},
};

static enum value value_for(const struct extinction *extinction, int seat) {
    return (enum value)(extinction->value[seat] + VALUE_LOSS);
}

static void make_royal(const struct extinction *extinction, struct rules *rules, int seat) {
    struct traits *traits = &rules->traits;
    for (uint64_t types = extinction->makes_royal[seat] ? extinction->types[seat] : 0; types;) {
        int type = pop_lowest_bit(&types);
        rules->seats[seat].royal_types |= 1U << type;
        traits->royal_types |= 1U << type;
        traits->royal_limit[type] =
            (uint16_t)max_int(traits->royal_limit[type], extinction->count[seat] + 1);
    }
}

// The traits tell of the first seat that can be extinct, and whether the other is like it.
static void publish(const struct extinction *extinction, struct traits *traits, int seat) {
    if (traits->extinction_seats) {
        bool is_alike = extinction->value[0] == extinction->value[1] &&
                        extinction->types[0] == extinction->types[1] &&
                        extinction->count[0] == extinction->count[1];
        traits->extinction_seats |= is_alike << seat;
        traits->has_other_goal |= !is_alike;
        return;
    }
    traits->extinction_seats = 1U << seat;
    traits->extinction = value_for(extinction, seat);
    traits->extinction_types = extinction->types[seat] & ~(type_set)ALL_PIECES;
    traits->extinction_of_all = extinction->types[seat] & ALL_PIECES;
    traits->extinction_count = extinction->count[seat];
}

static vc_status compile(void *settings, struct compiler *compiler) {
    struct extinction *extinction = settings;
    struct rules *rules = compiler->rules;
    if (extinction->makes_royal[0] && extinction->makes_royal[1] &&
        (extinction->types[0] & extinction->types[1]) &&
        extinction->count[0] != extinction->count[1])
        return refuse_own_key(compiler, KEY_ROYAL, VC_ERROR_VARIANT,
                              "a royal piece needs the same extinctionPieceCount on both sides");
    for (int seat = 0; seat < 2; seat++) {
        make_royal(extinction, rules, seat);
        if (extinction->value[seat] != NO_VALUE && extinction->types[seat])
            publish(extinction, &rules->traits, seat);
    }
    // Only an explosion can take a royal piece.
    for (int seat = 0; seat < 2; seat++)
        if (extinction->value[seat] == NO_VALUE ||
            (extinction->makes_royal[seat] && !rules->traits.captures_explode))
            extinction->types[seat] = 0;
    if (!extinction->types[0] && !extinction->types[1])
        return VC_OK;
    bool is_plain = rules->traits.extinction_seats == 3;
    for (int seat = 0; seat < 2; seat++)
        is_plain &= extinction->types[seat] && !extinction->opponent_count[seat] &&
                    !extinction->waits[seat];
    return vci_use_mechanic_with(compiler, is_plain ? NEED_EXTINCTION : NEED_HOOKS);
}

static int count_with_hand(const struct position *position, int seat, type_set types) {
    int count = 0;
    for (uint64_t rest = types; rest;) {
        int piece = make_piece(seat, pop_lowest_bit(&rest));
        count += position->on_board[piece] + position->in_hand[piece];
    }
    return count;
}

static bool is_extinct(const struct extinction *extinction, const struct position *position,
                       int seat) {
    const struct rules *rules = position->rules;
    int margin = extinction->waits[seat] && seat == position->state.turn;
    for (uint64_t rest = extinction->types[seat]; rest;) {
        int type = pop_lowest_bit(&rest);
        type_set types = type ? rules->types[type].alike : rules_all_types(rules);
        if (count_with_hand(position, seat, types) <= extinction->count[seat] &&
            count_with_hand(position, !seat, types) >= extinction->opponent_count[seat] + margin)
            return true;
    }
    return false;
}

static struct verdict goal(const void *settings, struct position *position,
                           const struct journal *journal) {
    const struct extinction *extinction = settings;
    // A lone piece that moves changes no count, and so matters only to a seat that was spared.
    if (journal && journal->count == 1 && journal->edits->before == journal->edits->after &&
        !extinction->waits[0] && !extinction->waits[1])
        return NO_VERDICT;
    for (int i = 1; i <= 2; i++) {
        int seat = (position_last_mover(position) + 1 + i) % 2;
        if (is_extinct(extinction, position, seat))
            return verdict_for(position, seat, VC_REASON_EXTINCTION, value_for(extinction, seat));
    }
    return NO_VERDICT;
}

static void describe(const void *settings, struct prose *prose) {
    const struct extinction *extinction = settings;
    const struct rules *rules = prose->rules;
    int seat = prose->seat;
    if (!extinction->types[seat])
        return;
    vci_ending(prose, value_for(extinction, seat),
               extinction->types[seat] == ALL_PIECES ? "Last pieces" : "Extinction");
    vci_say(prose, "{you win} when you have ", value_for(extinction, seat));
    for (uint64_t rest = extinction->types[seat]; rest;) {
        int type = pop_lowest_bit(&rest);
        const char *name = type ? rules->types[type].name : "piece";
        if (extinction->count[seat])
            vci_say(prose, "only {count}", extinction->count[seat], name);
        else
            vci_say(prose, "no {text}", name);
        vci_say(prose, has_several(rest) ? ", " : rest ? " or " : " left");
    }
    if (extinction->opponent_count[seat])
        vci_say(prose, ", while your opponent has at least {number}",
                extinction->opponent_count[seat]);
    vci_say(prose, rules->has_hands ? ", counting those in hand." : ".");
    if (extinction->waits[seat])
        vci_say(prose, "If one capture would even the count, you get one more move to make it.");
    if (value_for(extinction, seat) == VALUE_LOSS && !rules->king_type &&
        !rules->traits.royal_types &&
        (extinction->types[seat] & vci_types_of_kind(rules, KIND_COMMONER)))
        vci_say(prose, "There is no check, so any piece may move into attack, or stay there.");
}

const struct mechanic vci_extinction = {
    .name = "extinction",
    WITH_KEYS(extinction, keys),
    .compile = compile,
    .goal = goal,
    .goal_reasons = 1U << VC_REASON_EXTINCTION,
    .describe = describe,
};
