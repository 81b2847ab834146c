// A seat may pass: at will, or only when it has no move. Two passes in a row end the game.
#include "mechanics/kit.h"

struct pass {
    bool at_will[MAX_SEATS], when_stuck[MAX_SEATS];
    struct slot in_a_row;
};

static const struct key keys[] = {
    {SWITCH("pass", false), PER_SEAT, INTO(pass, at_will)},
    {SWITCH("passOnStalemate", false), PER_SEAT, INTO(pass, when_stuck)},
};

static vc_status compile(void *settings, struct compiler *compiler) {
    struct pass *pass = settings;
    struct traits *traits = &compiler->rules->traits;
    for (int seat = 0; seat < 2; seat++)
        traits->passing_seats |= (pass->at_will[seat] || pass->when_stuck[seat]) << seat;
    if (!traits->passing_seats)
        return VC_OK;
    pass->in_a_row = vci_claim_slot(compiler, 2);
    traits->extra_moves++;
    return vci_use_mechanic(compiler);
}

// A pass is written as a move of the king to its own square, or else of the seat's first piece. So
// a seat with no piece cannot pass.
static void add_moves(const void *settings, struct generator *generator) {
    const struct pass *pass = settings;
    struct position *position = generator->position;
    int seat = position->state.turn;
    struct piece_walk first = position_walk(position, seat);
    if (!(generator->wanted & WANT_PASSES) || !piece_walk_next(&first) ||
        (pass->when_stuck[seat] ? GRID(has_move)(position, WANT_ALL & ~WANT_PASSES)
                                : !pass->at_will[seat]))
        return;
    int square = position->kings[seat] != VC_NO_SQUARE ? position->kings[seat] : first.square;
    GRID(propose)(generator, make_move(square, square, FORM_PASS, 0), WANT_PASSES);
}

static void play(const void *settings, struct position *position, vc_move move,
                 struct journal *journal) {
    (void)journal;
    struct slot slot = ((const struct pass *)settings)->in_a_row;
    uint64_t *slots = position->state.slots;
    slot_set(slots, slot, move_is(move, FORM_PASS) ? slot_get(slots, slot) + 1 : 0);
}

static struct verdict goal(const void *settings, struct position *position,
                           const struct journal *journal) {
    (void)journal;
    bool is_over = slot_get(position->state.slots, ((const struct pass *)settings)->in_a_row) == 2;
    return is_over ? (struct verdict){VC_REASON_PASSES, VALUE_DRAW} : NO_VERDICT;
}

static bool explain(const void *settings, const struct inquiry *inquiry, vc_move move,
                    const uint8_t *after) {
    (void)after;
    const struct pass *pass = settings;
    int seat = inquiry->layout.turn;
    return move_is(move, FORM_PASS) &&
           vci_conclude(inquiry, VC_REFUSAL_PASS, VC_NO_SQUARE,
                        pass->when_stuck[seat] ? "you may pass only when you have no move"
                                               : "you may not pass");
}

static void describe(const void *settings, struct prose *prose) {
    const struct pass *pass = settings;
    const struct rules *rules = prose->rules;
    if (!(rules->traits.passing_seats >> prose->seat & 1))
        return;
    vci_special_rule(prose, "Passing");
    if (pass->when_stuck[prose->seat])
        vci_say(prose, "You pass when you have no move, and only then.");
    else
        vci_say(prose, "You may pass instead of moving{text}.",
                rules->king_type ? ", unless you are in check" : "");
    vci_ending(prose, rules->seats[prose->seat].stalemate, "Stalemate");
    vci_unsay(prose);
    if (!rules->king_type)
        vci_say(prose, "{you win} when you have no piece on the board and no move.",
                rules->seats[prose->seat].stalemate);
    if (has_several(rules->traits.passing_seats)) {
        vci_ending(prose, VALUE_DRAW, "Two passes");
        vci_say(prose, "{you win} when both players pass in a row.", VALUE_DRAW);
    }
}

const struct mechanic vci_pass = {
    .name = "passing",
    WITH_KEYS(pass, keys),
    .compile = compile,
    .add_moves = add_moves,
    .play = play,
    .goal = goal,
    .goal_reasons = 1U << VC_REASON_PASSES,
    .explain = explain,
    .describe = describe,
};
