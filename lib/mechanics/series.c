// A turn of several moves, as in Marseillais, progressive and Monster chess; or of none, so that
// one side plays alone. Each move is a ply of its own, and a check ends the turn.
//
// The turns are counted here, for deadline.c too.
#include "board/zobrist.h"
#include "mechanics/kit.h"

enum { MOST_MOVES = 99, MADE_BITS = 14, LONGEST_TURN = 9999, TURN_BITS = 31, TURNS_FEATURE = 9 };

struct series {
    int moves[MAX_SEATS];
    int first; // the moves of White's first turn; or 0 for as usual
    int increment;
};

enum { KEY_MOVES };
static const struct key keys[] = {
    [KEY_MOVES] = {NUMBER("movesPerTurn", 0, MOST_MOVES, 1), PER_SEAT, INTO(series, moves)},
    {NUMBER("firstTurnMoves", 0, MOST_MOVES, 0), INTO(series, first)},
    {NUMBER("movesPerTurnIncrement", 0, MOST_MOVES, 0), INTO(series, increment)},
};

static vc_status compile(void *settings, struct compiler *compiler) {
    const struct series *series = settings;
    struct traits *traits = &compiler->rules->traits;
    traits->has_series =
        series->moves[0] != 1 || series->moves[1] != 1 || series->first > 1 || series->increment;
    if (!traits->has_series && !traits->deadlines[0] && !traits->deadlines[1])
        return VC_OK;
    if (!series->moves[0] && !series->moves[1])
        return refuse_own_key(compiler, KEY_MOVES, VC_ERROR_DEFINITION, "one side must move");
    if (traits->has_series && (traits->flag_must_last || traits->judges_conduct))
        return refuse_own_key(compiler, KEY_MOVES, VC_ERROR_VARIANT,
                              "flagMove and the perpetual rules need turns of one move");
    traits->counts_turns = true;
    traits->never_repeats = series->increment || traits->deadlines[0] || traits->deadlines[1];
    traits->turns = vci_claim_slot(compiler, TURN_BITS);
    traits->moves_made = vci_claim_slot(compiler, MADE_BITS);
    traits->moves_left = vci_claim_slot(compiler, MADE_BITS);
    traits->moves_again = vci_claim_slot(compiler, 1);
    return vci_use_mechanic(compiler);
}

// The moves in the turn that comes after `count` others.
static int length_of(const struct series *series, int count) {
    int usual = series->moves[count % 2];
    if (count == 0 && series->first)
        return series->first;
    return usual ? min_int(usual + series->increment * min_int(count, LONGEST_TURN), LONGEST_TURN)
                 : 0;
}

static uint64_t key(const void *settings, const struct rules *rules, const uint64_t *slots) {
    (void)settings;
    const struct traits *traits = &rules->traits;
    int count = traits->never_repeats ? slot_get(slots, traits->turns) : 0;
    return key_term(TURNS_FEATURE, slot_get(slots, traits->moves_left), count & 0xffffff);
}

static void set_count(const struct series *series, const struct traits *traits, uint64_t *slots,
                      int count, int made) {
    slot_set(slots, traits->turns, count);
    slot_set(slots, traits->moves_made, made);
    slot_set(slots, traits->moves_left, max_int(1, length_of(series, count) - made));
}

static void advance(const struct series *series, struct position *position, int count, int made) {
    struct state *state = &position->state;
    state->key ^= key(series, position->rules, state->slots);
    set_count(series, &position->rules->traits, state->slots, count, made);
    state->key ^= key(series, position->rules, state->slots);
}

// To pass is to give up the rest of the turn.
static void play(const void *settings, struct position *position, vc_move move,
                 struct journal *journal) {
    (void)journal;
    const struct traits *traits = &position->rules->traits;
    if (move_is(move, FORM_PASS) && !traits->sequel_is_a_turn)
        advance(settings, position, slot_get(position->state.slots, traits->turns), LONGEST_TURN);
}

// Even a side that has no turns gets one move to answer a check.
static void settle(const void *settings, struct position *position) {
    const struct traits *traits = &position->rules->traits;
    struct state *state = &position->state;
    int count = slot_get(state->slots, traits->turns),
        made = slot_get(state->slots, traits->moves_made) + 1;
    bool goes_on = made < length_of(settings, count);
    bool moves_again =
        (goes_on || length_of(settings, count + 1) == 0) && !position_in_check(position);
    if (moves_again && goes_on)
        advance(settings, position, count, made);
    else
        advance(settings, position, count + 1 + moves_again, 0);
    slot_set(state->slots, traits->moves_again, moves_again);
    if (moves_again) {
        state->passed = 0;
        GRID(pass_turn)(position);
    }
}

// NOLINTBEGIN(readability-non-const-parameter): the hook's type
static void read_state(const void *settings, const struct rules *rules, struct layout *layout,
                       uint8_t *rights) {
    // NOLINTEND(readability-non-const-parameter)
    (void)rights;
    const struct traits *traits = &rules->traits;
    int count = 2 * (layout->move_number - 1) + layout->turn;
    int made = min_int(slot_get(layout->slots, traits->moves_made),
                       max_int(0, length_of(settings, count) - 1));
    set_count(settings, traits, layout->slots, count, made);
    slot_set(layout->slots, traits->moves_again, made > 0 || length_of(settings, count + 1) == 0);
}

static void describe(const void *settings, struct prose *prose) {
    const struct series *series = settings;
    int seat = prose->seat;
    if (!prose->rules->traits.has_series)
        return;
    vci_special_rule(prose, "Turns");
    bool has_check = prose->rules->king_type || prose->rules->traits.royal_types;
    if (series->moves[seat] == 0)
        vci_say(prose, has_check ? "You move only to answer a check." : "You never move.");
    else if (series->increment)
        vci_say(prose,
                "You make {count} in your first turn, and {number} more in each turn than in your "
                "last.",
                length_of(series, seat), "move", 2 * series->increment);
    else
        vci_say(prose, "You make {count} in each turn.", series->moves[seat], "move");
    if (seat == 0 && series->first && !series->increment)
        vci_say(prose, "Your first turn has {count}.", series->first, "move");
    if (has_check)
        vci_say(prose,
                "Each move must be legal by itself, and one that gives check ends the turn.");
}

const struct mechanic vci_series = {
    .name = "several moves a turn",
    WITH_KEYS(series, keys),
    .compile = compile,
    .play = play,
    .settle = settle,
    .key = key,
    .read_state = read_state,
    .describe = describe,
};
