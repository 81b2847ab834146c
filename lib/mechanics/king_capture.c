// Where a check can be left standing, by Anarch's rules or because three seats move before it is
// answered, to capture a king wins.
#include "mechanics/kit.h"

static vc_status compile(void *settings, struct compiler *compiler) {
    (void)settings;
    struct rules *rules = compiler->rules;
    if (!rules->king_type || (rules->seat_count == 2 && !rules->traits.has_emulation))
        return VC_OK;
    rules->traits.kings_are_captured = true;
    return vci_use_mechanic(compiler);
}

static struct verdict goal(const void *settings, struct position *position,
                           const struct journal *journal) {
    (void)settings;
    (void)journal;
    const struct rules *rules = position->rules;
    for (int seat = 0; seat < rules->seat_count; seat++)
        if (position->kings[seat] == VC_NO_SQUARE && !rules->seats[seat].may_lack_king)
            return verdict_for(position, seat, VC_REASON_KING_CAPTURED, VALUE_LOSS);
    return NO_VERDICT;
}

static void describe(const void *settings, struct prose *prose) {
    (void)settings;
    const struct rules *rules = prose->rules;
    vci_ending(prose, VALUE_WIN, "Royal capture");
    if (rules->seat_count == 2)
        vci_say(prose, "You win by capturing the enemy {piece}.", rules->king_type);
    else
        vci_say(prose,
                "You win by capturing either enemy {piece}, which can happen when it comes under "
                "attack before its owner's turn. That capture is always allowed.",
                rules->king_type);
}

const struct mechanic vci_king_capture = {
    .name = "king capture",
    .need = NEED_KING_CAPTURE,
    .suits_four_seats = true,
    .compile = compile,
    .goal = goal,
    .goal_reasons = 1U << VC_REASON_KING_CAPTURED,
    .describe = describe,
};
