// Royal pieces other than the one king: several kings, the queen of coregal, or the last of a kind
// that must not die out. No move may leave one of them attacked. With dupleCheck, as in Spartan
// chess, nor may it leave all of that kind attacked at once.
#include "mechanics/royal.h"

struct royal {
    bool has_duple_check[MAX_SEATS];
};

static const struct key keys[] = {
    {SWITCH("dupleCheck", false), PER_SEAT, INTO(royal, has_duple_check)}};

static vc_status compile(void *settings, struct compiler *compiler) {
    const struct traits *traits = &compiler->rules->traits;
    if (!traits->royal_types)
        return VC_OK;
    const bool *has_duple_check = ((const struct royal *)settings)->has_duple_check;
    // The tuned generator for explosions sees to their royal king too.
    bool is_tuned = traits->captures_explode && !has_duple_check[0] && !has_duple_check[1];
    return vci_use_mechanic_with(compiler, is_tuned ? NEED_HOOKS_OR_TUNED_GENERATOR : NEED_HOOKS);
}

static bool is_among(int piece, int seat, type_set types) {
    return is_piece_of(piece, seat) && has_type(types, piece_type(piece));
}

type_set vci_royal_types(const struct position *position, int seat, const struct journal *journal) {
    const struct rules *rules = position->rules;
    type_set royals = 0;
    for (uint64_t rest = rules->seats[seat].royal_types; rest;) {
        int type = pop_lowest_bit(&rest);
        type_set alike = type ? rules->types[type].alike : rules_all_types(rules);
        int count = position_count_types(position, seat, alike);
        for (int i = 0; journal && i < journal->count; i++) {
            const struct edit *edit = &journal->edits[i];
            count += (edit->from >= 0 && is_among(edit->before, seat, alike)) -
                     (edit->to >= 0 && is_among(edit->after, seat, alike));
        }
        royals |= count <= rules->traits.royal_limit[type] ? alike : 0;
    }
    return royals;
}

// An enemy piece that could really capture on a square, or VC_NO_SQUARE.
static int checker_of(const struct position *position, int seat, int square,
                      struct overlay overlay) {
    int16_t attackers[3 * MAX_SQUARES];
    int count = find_attackers(position, square, !seat, overlay, attackers);
    FOR_EACH_USE(position->rules, add_attackers, use)
        count += use->mechanic->add_attackers(use->settings, position, square, !seat, &overlay,
                                              attackers + count);
    for (int i = count; i-- > 0;) {
        bool is_deterred = false;
        FOR_EACH_USE(position->rules, deters, use)
            is_deterred |= use->mechanic->deters(use->settings, position, attackers[i], square);
        if (!is_deterred)
            return attackers[i];
    }
    return VC_NO_SQUARE;
}

// Lists a seat's pieces of the royal kinds if every one is attacked.
static int list_duple_check(const struct position *position, int seat, struct overlay overlay,
                            int16_t *squares) {
    int count = 0;
    for (struct piece_walk walk = position_walk(position, seat); piece_walk_next(&walk);) {
        if (!has_type(position->rules->seats[seat].royal_types, piece_type(walk.piece)))
            continue;
        if (checker_of(position, seat, walk.square, overlay) == VC_NO_SQUARE)
            return 0;
        if (squares)
            squares[count] = (int16_t)walk.square;
        count++;
    }
    return count;
}

static int checked(const void *settings, const struct position *position, int seat,
                   int16_t *squares) {
    int count = ((const struct royal *)settings)->has_duple_check[seat]
                    ? list_duple_check(position, seat, NO_OVERLAY, squares)
                    : 0;
    type_set royals =
        count ? 0 : vci_royal_types(position, seat, NULL) & ~(1U << position->rules->king_type);
    for (struct piece_walk walk = position_walk(position, seat);
         royals && piece_walk_next(&walk);) {
        if (!has_type(royals, piece_type(walk.piece)) ||
            checker_of(position, seat, walk.square, NO_OVERLAY) == VC_NO_SQUARE)
            continue;
        if (!squares)
            return 1;
        squares[count++] = (int16_t)walk.square;
    }
    return count;
}

static enum vetting vet(const void *settings, const struct position *position, vc_move move,
                        const struct inquiry *why) {
    (void)settings;
    (void)position;
    (void)move;
    (void)why;
    return VET_TRY;
}

// A move that has been made, and is on trial.
struct trial {
    const struct position *position;
    const struct journal *journal;
    const struct inquiry *why;
    int seat;
    type_set royals; // of that seat
};

// The first piece of some types that the move has taken from a seat, or null.
static const struct edit *find_loss(const struct journal *journal, int seat, type_set types) {
    for (const struct edit *edit = journal->edits; edit < journal->edits + journal->count; edit++)
        if (edit->from >= 0 && is_among(edit->before, seat, types) &&
            (edit->to < 0 || !is_piece_of(edit->after, seat)))
            return edit;
    return NULL;
}

// A piece stays royal through its own promotion, and one that is dropped is royal at once. One that
// turns over to a royal kind is not, until the next move.
static bool is_royal_after(const struct trial *trial, int piece, int square) {
    const struct edit *edit = journal_arrival(trial->journal, square);
    if (edit && edit->from < 0)
        return has_type(trial->position->rules->seats[trial->seat].royal_types, piece_type(piece));
    if (edit && trial->position->rules->types[piece_type(piece)].unpromoted)
        return is_among(edit->before, trial->seat, trial->royals);
    return has_type(trial->royals, piece_type(piece)) ||
           (edit && is_among(edit->before, trial->seat, trial->royals));
}

static bool blame_check(const struct trial *trial, int square, int attacker) {
    const struct position *position = trial->position;
    return object_to(trial->why, VC_REFUSAL_KING_ATTACKED, attacker,
                     "your %s on %s would be attacked by %s",
                     name_of_piece(position->rules, mailbox(position)[square]),
                     vci_square_name(position->rules, square).text,
                     vci_piece_phrase(position->rules, mailbox(position), attacker).text);
}

static bool leaves_check(const struct trial *trial, struct overlay overlay) {
    const struct position *position = trial->position;
    for (struct piece_walk walk = position_walk(position, trial->seat); piece_walk_next(&walk);) {
        int attacker = is_royal_after(trial, walk.piece, walk.square)
                           ? checker_of(position, trial->seat, walk.square, overlay)
                           : VC_NO_SQUARE;
        if (attacker != VC_NO_SQUARE)
            return blame_check(trial, walk.square, attacker);
    }
    return false;
}

// Walks back over the squares that a royal piece has castled from and through.
static bool castles_through_check(const struct trial *trial, vc_move move) {
    const struct position *position = trial->position;
    int from = move_from(move);
    struct castling_targets targets = rules_castling_targets(position->rules, from, move_to(move));
    if (!has_type(trial->royals, piece_type(mailbox(position)[targets.king])))
        return false;
    // The rook still stood where it began, unless the king has come to that very square.
    struct overlay before = {(int16_t[]){(int16_t)targets.king, (int16_t)targets.rook}, 2,
                             move_to(move), NO_PIECE};
    int square = from;
    do {
        int attacker = checker_of(position, trial->seat, square, before);
        if (attacker != VC_NO_SQUARE)
            return object_to(trial->why, VC_REFUSAL_KING_ATTACKED, attacker,
                             "you cannot castle %s check: %s attacks %s",
                             square == from ? "out of" : "through",
                             vci_piece_phrase(position->rules, mailbox(position), attacker).text,
                             vci_square_name(position->rules, square).text);
        square += sign_of(targets.king - from);
    } while (square != targets.king);
    return false;
}

// A pawn that promotes to a royal kind counts at once, and may so relieve the others of it.
static type_set royals_for(const struct position *position, int seat, vc_move move,
                           const struct journal *journal) {
    type_set royals = vci_royal_types(position, seat, journal);
    const struct piece_type *promoted = &position->rules->types[move_promotion(move)];
    if (!move_promotion(move) || promoted->unpromoted || move_is(move, FORM_DEMOTION))
        return royals;
    return (royals & ~promoted->alike) | (vci_royal_types(position, seat, NULL) & promoted->alike);
}

// Whether an explosion has taken an enemy royal piece, which ends the game before any answer.
static bool has_blown_up_enemy(const struct trial *trial, vc_move move) {
    const struct position *position = trial->position;
    if (!position->rules->traits.captures_explode)
        return false;
    if (move_wall(move) != VC_NO_SQUARE) // the journal is the sequel's alone
        return position->state.goal_reason == VC_REASON_EXTINCTION;
    return journal_victim(trial->journal) &&
           find_loss(trial->journal, !trial->seat,
                     vci_royal_types(position, !trial->seat, trial->journal));
}

static bool forbids(const void *settings, const struct position *position, vc_move move,
                    const struct journal *journal, const struct inquiry *why) {
    const struct rules *rules = position->rules;
    int seat = position_last_mover(position);
    struct trial trial = {position, journal, why, seat, royals_for(position, seat, move, journal)};
    const struct edit *loss = find_loss(journal, seat, trial.royals);
    if (loss)
        return object_to(why, VC_REFUSAL_SELF_DESTRUCTION, loss->from,
                         "it would destroy your own %s on %s", name_of_piece(rules, loss->before),
                         vci_square_name(rules, loss->from).text);
    if (position_is_midturn(position))
        return false;
    if (move_is_castling(move) && castles_through_check(&trial, move))
        return true;

    // As in Fairy-Stockfish, an explosion's stones shield nothing until the next move.
    int16_t stones[1 + ALL_WAYS];
    struct overlay overlay = {stones, 0, VC_NO_SQUARE, NO_PIECE};
    for (int i = 0; rules->traits.captures_explode && journal_victim(journal) && i < journal->count;
         i++)
        if (journal->edits[i].after == WALL)
            stones[overlay.emptied_count++] = journal->edits[i].to;
    if (!has_blown_up_enemy(&trial, move) && leaves_check(&trial, overlay))
        return true;
    return ((const struct royal *)settings)->has_duple_check[seat] &&
           list_duple_check(position, seat, overlay, NULL) &&
           object_to(why, VC_REFUSAL_KING_ATTACKED, VC_NO_SQUARE,
                     "all of your royal pieces would be attacked at once");
}

static void describe_type(struct prose *prose, int type) {
    const struct rules *rules = prose->rules;
    int limit = rules->traits.royal_limit[type];
    const char *name = type ? rules->types[type].name : "piece";
    bool has_forms = type && has_several(rules->types[type].alike);
    if (has_forms && limit == 1)
        vci_say(prose, "The last of your {all} is royal.", rules->types[type].alike);
    else if (has_forms && limit >= rules_squares(rules))
        vci_say(prose, "All of your {all} are royal.", rules->types[type].alike);
    else if (limit >= rules_squares(rules))
        vci_say(prose, "Every {text} is royal.", name);
    else if (limit == 1)
        vci_say(prose, "Your {text} is royal while it is your only one.", name);
    else
        vci_say(prose, "Each {text} is royal while you have at most {number}.", name, limit);
}

static void describe(const void *settings, struct prose *prose) {
    const struct rules *rules = prose->rules;
    type_set types = rules->seats[prose->seat].royal_types;
    // Every game's rules tell of its one king.
    if (!types || (rules_sole_king(rules) && types == 1U << rules_sole_king(rules)))
        return;
    vci_special_rule(prose, "Check");
    for (uint64_t rest = types; rest;) {
        int type = pop_lowest_bit(&rest);
        if (!type || type == lowest_bit(rules->types[type].alike))
            describe_type(prose, type);
    }
    vci_say(
        prose,
        "A royal piece that is attacked is in check, and no move may leave one of yours in check.");
    if (((const struct royal *)settings)->has_duple_check[prose->seat])
        vci_say(prose, "While you have more, they can be captured as other pieces are, and it is "
                       "check only when all of them are attacked at once.");
}

const struct mechanic vci_royal = {
    .name = "royal pieces",
    WITH_KEYS(royal, keys),
    .compile = compile,
    .watches = watch_all,
    .vet = vet,
    .vets_sequels = true,
    .forbids = forbids,
    .checked = checked,
    .describe = describe,
};
