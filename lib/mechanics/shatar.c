// Shatar's mate wins only if the series of checks that ends in it has had a shak: a check by a
// knight, a rook or the bers. Without one it is niol, a draw. A mate by knights alone loses.
#include "mechanics/kit.h"

struct shatar {
    bool is_on[MAX_SEATS]; // both are by the seat that is checking
    struct slot has_shak[2];
};

static const struct key keys[] = {{SWITCH("shatarMateRule", false), PER_SEAT, INTO(shatar, is_on)}};

static vc_status compile(void *settings, struct compiler *compiler) {
    struct shatar *shatar = settings;
    if (!(shatar->is_on[0] || shatar->is_on[1]) || !compiler->rules->king_type)
        return VC_OK;
    for (int seat = 0; seat < 2; seat++)
        shatar->has_shak[seat] = vci_claim_slot(compiler, 1);
    return vci_use_mechanic(compiler);
}

#define SHAK_KINDS (KIND_BIT(KIND_KNIGHT) | KIND_BIT(KIND_ROOK) | KIND_BIT(KIND_BERS))

static kind_set checking_kinds(const struct position *position) {
    int seat = position->state.turn, king = position->kings[seat];
    int16_t attackers[MAX_SQUARES];
    kind_set kinds = 0;
    for (int i = king == VC_NO_SQUARE ? 0 : position_attackers(position, king, attackers); i-- > 0;)
        if (is_piece_of(mailbox(position)[attackers[i]], !seat))
            kinds |=
                KIND_BIT(position->rules->types[piece_type(mailbox(position)[attackers[i]])].kind);
    return kinds;
}

static void settle(const void *settings, struct position *position) {
    struct slot slot = ((const struct shatar *)settings)->has_shak[!position->state.turn];
    kind_set kinds = checking_kinds(position);
    slot_set(position->state.slots, slot,
             kinds && ((kinds & SHAK_KINDS) || slot_get(position->state.slots, slot)));
}

static struct verdict amend(const void *settings, const struct playfield *field,
                            struct position *position, struct verdict verdict) {
    (void)field;
    const struct shatar *shatar = settings;
    if (verdict.reason != VC_REASON_CHECKMATE || !shatar->is_on[!position->state.turn])
        return verdict;
    struct slot slot = shatar->has_shak[!position->state.turn];
    kind_set kinds = checking_kinds(position);
    if (kinds == KIND_BIT(KIND_KNIGHT))
        verdict.value = VALUE_WIN;
    else if (!(kinds & SHAK_KINDS) && !slot_get(position->state.slots, slot))
        verdict.value = VALUE_DRAW;
    return verdict;
}

static void describe(const void *settings, struct prose *prose) {
    const struct rules *rules = prose->rules;
    if (!((const struct shatar *)settings)->is_on[prose->seat])
        return;
    type_set knights = vci_types_of_kind(rules, KIND_KNIGHT);
    type_set shaks =
        knights | vci_types_of_kind(rules, KIND_ROOK) | vci_types_of_kind(rules, KIND_BERS);
    vci_ending(prose, VALUE_WIN, "Checkmate");
    if (shaks)
        vci_say(prose,
                "Your mate, or one of the unbroken series of checks that leads to it, must be a "
                "check by {any}; otherwise the game is drawn.",
                shaks);
    else
        vci_say(prose, "But no piece here can give the check that a mate needs, so it only draws.");
    if (knights)
        vci_say(prose, "If you mate with {any} alone, you lose.", knights);
}

const struct mechanic vci_shatar = {
    .name = "shatar's mate",
    WITH_KEYS(shatar, keys),
    .needs_one_king = true,
    .compile = compile,
    .settle = settle,
    .amend = amend,
    .describe = describe,
};
