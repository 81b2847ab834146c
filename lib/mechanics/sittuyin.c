// Sittuyin's promotion is a move of its own: a pawn on the promotion line, or a seat's last pawn
// anywhere, becomes the new piece where it stands or one move of that piece away. It may not then
// attack anything, nor give check.
#include "mechanics/kit.h"

struct sittuyin {
    bool is_on;
};

static const struct key keys[] = {{SWITCH("sittuyinPromotion", false), INTO(sittuyin, is_on)}};

static vc_status compile(void *settings, struct compiler *compiler) {
    struct rules *rules = compiler->rules;
    if (!((const struct sittuyin *)settings)->is_on || rules->types[PAWN].kind != KIND_PAWN)
        return VC_OK;
    struct type_rules *pawn = rules->types[PAWN].seats;
    int landings = 0;
    for (int seat = 0; seat < rules->seat_count; seat++) {
        pawn[seat].may_promote = pawn[seat].must_promote = (struct region){0};
        pawn[seat].stands = pawn[seat].allowed;
    }
    for (uint64_t rest = pawn[0].promotions | pawn[1].promotions; rest; landings++) {
        const struct piece_type *type = &rules->types[pop_lowest_bit(&rest)];
        for (int i = 0; i < type->step_count; i++)
            landings += min_int(type->steps[i].range, max_int(rules->files, rules->ranks));
    }
    rules->traits.move_factor += landings;
    return vci_use_mechanic(compiler);
}

static void add_promotions(struct generator *generator, int from, int type) {
    const struct position *position = generator->position;
    uint64_t landings[MAX_SET_WORDS] = {0};
    add_reach(position, make_piece(position->state.turn, type), from, true, landings);
    set_insert(landings, from);
    FOR_EACH_SQUARE(landings, position->tables->set_words, to)
        if (to == from || mailbox(position)[to] == NO_PIECE)
            GRID(propose)(generator, make_move(from, to, FORM_PLAIN, type), WANT_PROMOTIONS);
}

static bool may_promote_from(const struct position *position, int square) {
    int seat = position->state.turn;
    return position_count_on_board(position, seat, PAWN) == 1 ||
           rules_in(position->rules, &position->rules->seats[seat].promotion, square);
}

static type_set open_promotions(const struct position *position) {
    int seat = position->state.turn;
    return GRID(open_promotions)(position, seat,
                                 position->rules->types[PAWN].seats[seat].promotions);
}

static void add_moves(const void *settings, struct generator *generator) {
    (void)settings;
    const struct position *position = generator->position;
    type_set promotions = generator->wanted & WANT_PROMOTIONS ? open_promotions(position) : 0;
    for (struct piece_walk walk = position_walk(position, position->state.turn);
         promotions && piece_walk_next(&walk);)
        if (piece_type(walk.piece) == PAWN && may_promote_from(position, walk.square))
            for (uint64_t rest = promotions; rest;)
                add_promotions(generator, walk.square, pop_lowest_bit(&rest));
}

static int watches(const void *settings, const struct position *position) {
    (void)settings;
    return open_promotions(position) ? WANT_PROMOTIONS : 0;
}

static enum vetting vet(const void *settings, const struct position *position, vc_move move,
                        const struct inquiry *why) {
    (void)settings;
    (void)why;
    bool is_pawn = piece_type(mailbox(position)[move_from(move)]) == PAWN;
    return is_pawn && move_promotion(move) ? VET_TRY : VET_ALLOW;
}

static bool forbids(const void *settings, const struct position *position, vc_move move,
                    const struct journal *journal, const struct inquiry *why) {
    (void)settings;
    int enemy = !position_last_mover(position), piece = journal->edits[0].after;
    uint64_t attacks[MAX_SET_WORDS] = {0};
    add_reach(position, piece, move_to(move), true, attacks);
    FOR_EACH_SQUARE(attacks, position->tables->set_words, square)
        if (is_piece_of(mailbox(position)[square], enemy))
            return object_to(why, VC_REFUSAL_PROMOTION, square, "the new %s may not attack %s",
                             name_of_piece(position->rules, piece),
                             vci_piece_phrase(position->rules, mailbox(position), square).text);
    return GRID(is_king_attacked)(position, enemy) &&
           object_to(why, VC_REFUSAL_GIVES_CHECK,
                     enemy_attacker(position, enemy, position->kings[enemy]),
                     "a promotion may not give check");
}

// Nobody has to promote, so a king and pawn that can do nothing else are stalemated.
static struct verdict ending(const void *settings, const struct playfield *field,
                             struct position *position, const struct ply_log *log) {
    (void)settings;
    (void)field;
    (void)log;
    int seat = position->state.turn;
    bool is_stuck = position_count_on_board(position, seat, PAWN) == 1 &&
                    position_count_army(position, seat) == 2 && !position_in_check(position) &&
                    !GRID(has_move)(position, WANT_ALL & ~WANT_PROMOTIONS);
    return is_stuck ? (struct verdict){VC_REASON_STALEMATE, VALUE_DRAW} : NO_VERDICT;
}

static bool explain_reach(const void *settings, const struct inquiry *inquiry,
                          struct reach *reach) {
    (void)settings;
    const struct position *position = inquiry->position;
    if (!inquiry->promotion || piece_type(inquiry->layout.pieces[inquiry->from]) != PAWN)
        return false;
    if (!has_type(open_promotions(position), inquiry->promotion))
        return vci_conclude(inquiry, VC_REFUSAL_PROMOTION, inquiry->to,
                            "a pawn cannot be promoted to %s now",
                            inquiry->rules->types[inquiry->promotion].name);
    if (!may_promote_from(position, inquiry->from))
        return vci_conclude(inquiry, VC_REFUSAL_PROMOTION, inquiry->from,
                            "only your last pawn may promote off the promotion line");
    struct journey journey =
        vci_journey(inquiry->rules, &inquiry->layout, inquiry->from, inquiry->to);
    *reach = inquiry->from == inquiry->to
                 ? reach_at(REACH_OPEN, VC_NO_SQUARE)
                 : vci_reach_of_type(&journey, inquiry->promotion, STEP_MOVES);
    reach->is_unorthodox = true;
    return false;
}

static void describe(const void *settings, struct prose *prose) {
    (void)settings;
    const struct rules *rules = prose->rules;
    type_set promotions = rules->types[PAWN].seats[prose->seat].promotions;
    if (!promotions)
        return;
    vci_piece_rule(prose, PAWN);
    vci_say(prose, "It promotes by a move of its own; see Promotion.");
    vci_special_rule(prose, "Promotion");
    vci_say(prose,
            "As your move, you may turn {a piece} that stands on your promotion line into {any}. "
            "Your last {piece} may promote anywhere.",
            PAWN, promotions, PAWN);
    vci_say(prose, "The promotion line is {all squares}.", &rules->seats[prose->seat].promotion);
    for (uint64_t rest = promotions; rest;) {
        const struct piece_type *type = &rules->types[pop_lowest_bit(&rest)];
        if (type->limit)
            vci_say(prose, "You may never have more than {count}.", type->limit, type->name);
    }
    vci_say(prose,
            "The new piece stays where it is, or makes one of its moves to an empty square. It may "
            "not then attack any enemy piece, and the move may not give check. If you have only "
            "your king and one {piece}, and no move but to promote, that is stalemate.",
            PAWN);
}

const struct mechanic vci_sittuyin = {
    .name = "sittuyin's promotion",
    WITH_KEYS(sittuyin, keys),
    .compile = compile,
    .add_moves = add_moves,
    .watches = watches,
    .vet = vet,
    .forbids = forbids,
    .ending = ending,
    .explain_reach = explain_reach,
    .describe = describe,
};
