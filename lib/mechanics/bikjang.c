// Janggi's bikjang: when the generals face each other, the seat to move must part them or pass, and
// to pass, which it may even in check, ends the game.
#include "mechanics/kit.h"

struct bikjang {
    bool is_on[MAX_SEATS]; // for the seat that must answer
    struct slot is_accepted;
};

static const struct key keys[] = {{SWITCH("bikjangRule", false), PER_SEAT, INTO(bikjang, is_on)}};

static vc_status compile(void *settings, struct compiler *compiler) {
    struct bikjang *bikjang = settings;
    if (!(bikjang->is_on[0] || bikjang->is_on[1]) || !compiler->rules->king_type)
        return VC_OK;
    bikjang->is_accepted = vci_claim_slot(compiler, 1);
    return vci_use_mechanic(compiler);
}

static bool kings_face(const struct position *position) {
    int one = position->kings[0], other = position->kings[1];
    if ((one | other) < 0 || facing_axis(position->tables, one, other) == AXIS_COUNT)
        return false;
    int stride = position->tables->strides[facing_axis(position->tables, one, other)];
    int square = min_int(one, other) + stride;
    while (mailbox(position)[square] == NO_PIECE)
        square += stride;
    return square == max_int(one, other);
}

static bool must_answer(const struct bikjang *bikjang, const struct position *position) {
    return bikjang->is_on[position->state.turn] && kings_face(position);
}

static void add_moves(const void *settings, struct generator *generator) {
    const struct position *position = generator->position;
    int seat = position->state.turn, king = position->kings[seat];
    if (!generator->danger.is_check || !(position->rules->traits.passing_seats >> seat & 1) ||
        !must_answer(settings, position))
        return;
    generator->ignores_king = true;
    GRID(propose)(generator, make_move(king, king, FORM_PASS, 0), WANT_PASSES);
    generator->ignores_king = false;
}

static int watches(const void *settings, const struct position *position) {
    return must_answer(settings, position) ? WANT_ALL : 0;
}

static enum vetting vet(const void *settings, const struct position *position, vc_move move,
                        const struct inquiry *why) {
    (void)why;
    return !move_is(move, FORM_PASS) && must_answer(settings, position) ? VET_TRY : VET_ALLOW;
}

static bool forbids(const void *settings, const struct position *position, vc_move move,
                    const struct journal *journal, const struct inquiry *why) {
    (void)settings;
    (void)move;
    (void)journal;
    return kings_face(position) &&
           object_to(why, VC_REFUSAL_KING_ATTACKED, position->kings[!position_last_mover(position)],
                     "the %ss face each other: part them, or pass to end the game",
                     position->rules->types[position->rules->king_type].name);
}

static void play(const void *settings, struct position *position, vc_move move,
                 struct journal *journal) {
    (void)journal;
    if (move_is(move, FORM_PASS) && must_answer(settings, position))
        slot_set(position->state.slots, ((const struct bikjang *)settings)->is_accepted, 1);
}

static struct verdict goal(const void *settings, struct position *position,
                           const struct journal *journal) {
    (void)journal;
    bool is_over = slot_get(position->state.slots, ((const struct bikjang *)settings)->is_accepted);
    return is_over ? (struct verdict){VC_REASON_BIKJANG, VALUE_DRAW} : NO_VERDICT;
}

static void describe(const void *settings, struct prose *prose) {
    if (!((const struct bikjang *)settings)->is_on[prose->seat])
        return;
    vci_ending(prose, VALUE_DRAW, "Bikjang");
    vci_say(prose,
            "When the two {pieces} face each other with nothing between, you must part them with "
            "your move, or pass, which you may then do even in check. If you pass, {you win}.",
            prose->rules->king_type, VALUE_DRAW);
}

const struct mechanic vci_bikjang = {
    .name = "bikjang",
    WITH_KEYS(bikjang, keys),
    .needs_one_king = true,
    .compile = compile,
    .add_moves = add_moves,
    .watches = watches,
    .vet = vet,
    .forbids = forbids,
    .play = play,
    .goal = goal,
    .goal_reasons = 1U << VC_REASON_BIKJANG,
    .describe = describe,
};
