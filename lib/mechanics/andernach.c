// Andernach chess: a piece that captures changes sides, unless it is royal.
#include "mechanics/kit.h"

struct andernach {
    type_set types[MAX_SEATS];
};

static const struct key keys[] = {
    {PIECES("changeSideOnCaptureTypes", 0), PER_SEAT, INTO(andernach, types)}};

static vc_status compile(void *settings, struct compiler *compiler) {
    const struct andernach *andernach = settings;
    if (!andernach->types[0] && !andernach->types[1])
        return VC_OK;
    compiler->rules->traits.captor_changes_side = true;
    vci_let_pieces_change_sides(compiler->rules);
    return vci_use_mechanic_by_trial(compiler);
}

static type_set turncoats(const struct andernach *andernach, const struct rules *rules, int seat) {
    return andernach->types[seat] & ~rules->traits.royal_types;
}

static void play(const void *settings, struct position *position, vc_move move,
                 struct journal *journal) {
    (void)move;
    const struct edit *captor = &journal->edits[0];
    if (journal_victim(journal) &&
        has_type(turncoats(settings, position->rules, position->state.turn),
                 piece_type(captor->before)))
        GRID(replace)(position, journal, captor->to, other_sides(captor->after));
}

static void describe(const void *settings, struct prose *prose) {
    type_set types = turncoats(settings, prose->rules, prose->seat);
    if (!types)
        return;
    vci_special_rule(prose, "Changing sides");
    vci_say(prose,
            "When you capture with {any}, that piece becomes your opponent's, after any promotion.",
            types);
}

const struct mechanic vci_andernach = {
    .name = "changing sides",
    WITH_KEYS(andernach, keys),
    .compile = compile,
    .play = play,
    .describe = describe,
};
