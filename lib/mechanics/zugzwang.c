// Centari: a seat with no legal move has lost if it could move but for its king, in check or not.
// Only one that cannot move at all is stalemated.
#include "board/board.h"
#include "rules/compile.h"

struct zugzwang {
    bool is_on[MAX_SEATS]; // for the seat that cannot move
};

enum { KEY_MATE };

static const struct key keys[] = {
    [KEY_MATE] = {SWITCH("zugzwangMate", false), PER_SEAT, INTO(zugzwang, is_on)}};

static vc_status compile(void *settings, struct compiler *compiler) {
    struct rules *rules = compiler->rules;
    const bool *is_on = ((const struct zugzwang *)settings)->is_on;
    if (!is_on[0] && !is_on[1])
        return VC_OK;
    for (int seat = 0; seat < 2; seat++) {
        int stalemate = draft_side_number(compiler->draft, KEY_STALEMATE_VALUE, seat) + VALUE_LOSS;
        if (is_on[seat] && (stalemate != VALUE_DRAW || !rules->king_type))
            return refuse_own_key(compiler, KEY_MATE, VC_ERROR_DEFINITION,
                                  "this needs a king, and stalemateValue = draw");
    }
    if (rules->traits.has_emulation)
        return refuse_own_key(compiler, KEY_MATE, VC_ERROR_VARIANT, "Anarch has no mate");
    rules->traits.zugzwang_mates = true;
    return vci_use_mechanic(compiler);
}

static struct verdict amend(const void *settings, const struct playfield *field,
                            struct position *position, struct verdict verdict) {
    int seat = field->board->turn(position);
    if (!((const struct zugzwang *)settings)->is_on[seat] ||
        (verdict.reason != VC_REASON_CHECKMATE && verdict.reason != VC_REASON_NO_MOVES))
        return verdict;
    if (!field->board->has_unsafe_move(position))
        return (struct verdict){verdict.reason, VALUE_DRAW};
    return (struct verdict){verdict.reason == VC_REASON_CHECKMATE ? verdict.reason
                                                                  : VC_REASON_ZUGZWANG_MATE,
                            field->rules->seats[seat].checkmate};
}

static void describe(const void *settings, struct prose *prose) {
    const struct rules *rules = prose->rules;
    if (!((const struct zugzwang *)settings)->is_on[prose->seat])
        return;
    vci_ending(prose, rules->seats[prose->seat].checkmate, "Zugzwang mate");
    vci_say(prose,
            "{you win} if every move that you could make would leave your {piece} attacked, even "
            "if it is not in check now.",
            rules->seats[prose->seat].checkmate, rules->king_type);
    vci_ending(prose, VALUE_DRAW, "Stalemate");
    vci_unsay(prose);
    vci_say(prose,
            "{you win} if none of your pieces can move at all, even into check. That holds whether "
            "or not you are in check.",
            VALUE_DRAW);
}

const struct mechanic vci_zugzwang = {
    .name = "zugzwang mate",
    WITH_KEYS(zugzwang, keys),
    .need = NEED_NOTHING,
    .suits_four_seats = true,
    .needs_one_king = true,
    .compile = compile,
    .amend = amend,
    .describe = describe,
};
