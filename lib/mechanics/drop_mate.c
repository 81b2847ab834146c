// Shogi's uchifuzume: a dropped pawn may not give mate.
#include "mechanics/kit.h"

struct drop_mate {
    bool is_on;
    type_set pawns;
};

static const struct key keys[] = {
    {SWITCH("shogiPawnDropMateIllegal", false), INTO(drop_mate, is_on)}};

static vc_status compile(void *settings, struct compiler *compiler) {
    struct drop_mate *mate = settings;
    struct rules *rules = compiler->rules;
    mate->pawns = vci_types_of_kind(rules, KIND_SHOGI_PAWN);
    if (!mate->is_on || !mate->pawns || !rules->has_drops || !rules->king_type)
        return VC_OK;
    rules->traits.narrowed_drops |= mate->pawns;
    return vci_use_mechanic(compiler);
}

// A check that ends the game in another way, such as the last of those counted, is no mate.
static bool mates(struct position *position, int piece, int square) {
    vc_move drop = make_move(square, square, FORM_DROP, piece_type(piece));
    struct undo undo;
    position_make(position, drop, &undo);
    bool is_mate = !position->state.goal_reason && position_in_check(position) &&
                   !GRID(has_move)(position, WANT_ALL);
    position_unmake(position, drop, &undo);
    return is_mate;
}

// Only a drop right before the king can mate.
static void narrow_drops(const void *settings, struct position *position, int piece, uint64_t *open,
                         const struct inquiry *why) {
    int seat = piece_seat(piece), king = position->kings[!seat];
    if (king < 0 || !has_type(((const struct drop_mate *)settings)->pawns, piece_type(piece)))
        return;
    struct offset back = rules_turn(position->rules, seat, (struct offset){0, -1});
    int square = square_beyond(position, king, back);
    if (square != VC_NO_SQUARE && set_has(open, square) && mates(position, piece, square) &&
        object_to(why, VC_REFUSAL_DROP_MATE, square, "a dropped %s may not give mate",
                  name_of_piece(position->rules, piece)))
        set_remove(open, square);
}

static void describe(const void *settings, struct prose *prose) {
    vci_special_rule(prose, "Drops");
    vci_say(prose, "You may not give checkmate by dropping {any}.",
            ((const struct drop_mate *)settings)->pawns);
}

const struct mechanic vci_drop_mate = {
    .name = "pawn-drop mate",
    WITH_KEYS(drop_mate, keys),
    .needs_one_king = true,
    .compile = compile,
    .narrow_drops = narrow_drops,
    .describe = describe,
};
