// No move may give check, as in racing kings; or no drop may.
#include "mechanics/royal.h"
#include "mechanics/tuned.h"

struct no_check {
    bool moves_may, drops_may;
};

static const struct key keys[] = {
    {SWITCH("checking", true), INTO(no_check, moves_may)},
    {SWITCH("dropChecks", true), INTO(no_check, drops_may)},
};

static vc_status compile(void *settings, struct compiler *compiler) {
    const struct no_check *check = settings;
    struct rules *rules = compiler->rules;
    if (!rules_king(rules) || (check->moves_may && (check->drops_may || !rules->has_drops)))
        return VC_OK;
    rules->traits.forbids_checks = !check->moves_may;
    return vci_use_mechanic(compiler);
}

static int watches(const void *settings, const struct position *position) {
    (void)position;
    return ((const struct no_check *)settings)->moves_may ? WANT_DROPS : WANT_ALL;
}

static enum vetting vet(const void *settings, const struct position *position, vc_move move,
                        const struct inquiry *why) {
    (void)position;
    (void)why;
    bool is_free = ((const struct no_check *)settings)->moves_may && !move_is(move, FORM_DROP);
    return is_free ? VET_ALLOW : VET_TRY;
}

static bool forbids(const void *settings, const struct position *position, vc_move move,
                    const struct journal *journal, const struct inquiry *why) {
    (void)settings;
    (void)journal;
    int enemy = !position_last_mover(position);
    if (!is_king_checked(position, enemy))
        return false;
    if (!position->rules->king_type)
        return object_to(why, VC_REFUSAL_GIVES_CHECK, VC_NO_SQUARE, "that move may not give check");
    int attacker = why ? enemy_attacker(position, enemy, position->kings[enemy]) : VC_NO_SQUARE;
    return object_to(why, VC_REFUSAL_GIVES_CHECK, attacker,
                     "%s may not give check, as this would from %s",
                     move_is(move, FORM_DROP) ? "a drop" : "a move in this game",
                     vci_square_name(position->rules, attacker).text);
}

static void describe(const void *settings, struct prose *prose) {
    bool moves_may = ((const struct no_check *)settings)->moves_may;
    vci_special_rule(prose, moves_may ? "Drops" : "Check");
    vci_say(prose, moves_may ? "A drop may not give check." : "Nor may any move give check.");
    if (moves_may)
        return;
    vci_ending(prose, VALUE_WIN, "Checkmate");
    vci_unsay(prose);
}

TUNED_GENERATORS(vci_no_check_generator);

const struct mechanic vci_no_check = {
    .name = "no check",
    WITH_KEYS(no_check, keys),
    .need = NEED_HOOKS_OR_TUNED_GENERATOR,
    .compile = compile,
    .tuned = vci_no_check_generators,
    .watches = watches,
    .vet = vet,
    .forbids = forbids,
    .describe = describe,
};
