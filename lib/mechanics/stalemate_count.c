// At a stalemate, stalemateValue goes to the seat with fewer pieces, as in suicide chess.
#include "mechanics/kit.h"

struct stalemate_count {
    bool is_on[MAX_SEATS]; // for the seat that cannot move
};

static const struct key keys[] = {
    {SWITCH("stalematePieceCount", false), PER_SEAT, INTO(stalemate_count, is_on)}};

static vc_status compile(void *settings, struct compiler *compiler) {
    const bool *is_on = ((const struct stalemate_count *)settings)->is_on;
    return is_on[0] || is_on[1] ? vci_use_mechanic(compiler) : VC_OK;
}

static struct verdict amend(const void *settings, const struct playfield *field,
                            struct position *position, struct verdict verdict) {
    (void)field;
    int seat = position->state.turn;
    if (verdict.reason == VC_REASON_NO_MOVES &&
        ((const struct stalemate_count *)settings)->is_on[seat])
        verdict.value *=
            sign_of(position_count_army(position, !seat) - position_count_army(position, seat));
    return verdict;
}

static void describe(const void *settings, struct prose *prose) {
    if (!((const struct stalemate_count *)settings)->is_on[prose->seat])
        return;
    enum value value = prose->rules->seats[prose->seat].stalemate;
    vci_ending(prose, value, "Stalemate");
    vci_unsay(prose);
    vci_say(prose, "When you have no legal move{text}, the game ends. ",
            prose->rules->traits.passing_seats ? " and cannot pass" : "");
    if (value != VALUE_DRAW)
        vci_say(prose, "The player with {text} pieces on the board wins, and equal numbers draw.",
                value == VALUE_WIN ? "fewer" : "more");
    else
        vci_say(prose, "It is a draw.");
}

const struct mechanic vci_stalemate_count = {
    .name = "stalemate by count",
    WITH_KEYS(stalemate_count, keys),
    .compile = compile,
    .amend = amend,
    .describe = describe,
};
