// Rifle chess: a piece captures without leaving its square, and so does not promote by it.
#include "mechanics/kit.h"

struct rifle {
    type_set types[MAX_SEATS];
};

enum { KEY_TYPES };
static const struct key keys[] = {
    [KEY_TYPES] = {PIECES("rifleCaptureTypes", 0), PER_SEAT, INTO(rifle, types)}};

static vc_status compile(void *settings, struct compiler *compiler) {
    const struct rifle *rifle = settings;
    if (!rifle->types[0] && !rifle->types[1])
        return VC_OK;
    if (compiler->rules->traits.has_chains)
        return refuse_own_key(compiler, KEY_TYPES, VC_ERROR_VARIANT, "not supported with checkers");
    compiler->rules->traits.captor_stays = true;
    return vci_use_mechanic_by_trial(compiler);
}

static bool is_shot(const struct rifle *rifle, const struct position *position, vc_move move) {
    return has_type(rifle->types[position->state.turn],
                    piece_type(mailbox(position)[move_from(move)])) &&
           move_captures(mailbox(position), move);
}

// Where the board offers a capture only with its promotions, the first stands for the shot.
static void vary(const void *settings, struct generator *generator, vc_move move) {
    const struct position *position = generator->position;
    if (!move_promotion(move) || !is_shot(settings, position, move))
        return;
    int seat = position->state.turn;
    const struct piece_type *type =
        &position->rules->types[piece_type(mailbox(position)[move_from(move)])];
    const struct type_rules *own = &type->seats[seat];
    type_set open =
        type->unpromoted ? own->promotions : GRID(open_promotions)(position, seat, own->promotions);
    if (move_promotion(move) == lowest_bit(open) &&
        (type->always_promotes || rules_in(position->rules, &own->must_promote, move_to(move))))
        GRID(consider)(generator, make_move(move_from(move), move_to(move), FORM_PLAIN, 0));
}

static enum vetting vet(const void *settings, const struct position *position, vc_move move,
                        const struct inquiry *why) {
    bool needs_to_leave = move_promotion(move) || move_gate(move) != VC_NO_SQUARE;
    return needs_to_leave && is_shot(settings, position, move) &&
                   object_to(why, VC_REFUSAL_PROMOTION, move_from(move),
                             "a piece that captures stays as and where it is")
               ? VET_FORBID
               : VET_ALLOW;
}

// A capture on the way may have promoted the piece, which a shot does not.
static void play(const void *settings, struct position *position, vc_move move,
                 struct journal *journal) {
    const struct rifle *rifle = settings;
    const struct edit *mover = &journal->edits[0];
    if (!journal_victim(journal) || move_from(move) == move_to(move) ||
        mailbox(position)[move_from(move)] != NO_PIECE ||
        !has_type(rifle->types[position->state.turn], piece_type(mover->before)))
        return;
    GRID(shift)(position, journal, move_to(move), move_from(move));
    if (mover->after != mover->before)
        GRID(replace)(position, journal, move_from(move), mover->before);
}

static void describe(const void *settings, struct prose *prose) {
    type_set types = ((const struct rifle *)settings)->types[prose->seat];
    if (!types)
        return;
    vci_special_rule(prose, "Rifle capture");
    vci_say(prose, "When you capture with {any}, it stays on its own square, and does not promote.",
            types);
    if (prose->rules->castling.enabled)
        vci_say(prose, "For castling, it has moved all the same.");
}

const struct mechanic vci_rifle = {
    .name = "rifle capture",
    WITH_KEYS(rifle, keys),
    .compile = compile,
    .watches = watch_all,
    .vary = vary,
    .vet = vet,
    .play = play,
    .describe = describe,
};
