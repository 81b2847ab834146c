// Check, drops, castling, en passant and the usual endings, in words.
#include "present/words.h"

#include "base/bits.h"
#include "rules/keys.h"

static void tell_check(struct prose *prose) {
    const struct rules *rules = prose->rules;
    vci_special_rule(prose, "Check"); // a mechanic's telling of it then comes first too
    if (!rules_sole_king(rules))
        return;
    vci_say(prose,
            "Your {piece} is in check when an enemy piece attacks it, and no move of yours "
            "may leave it in check.",
            rules_sole_king(rules));
    if (rules->kings_may_not_face)
        vci_say(prose,
                "The two {pieces} may never face each other along a file or rank with "
                "nothing between.",
                rules->king_type);
}

static type_set types_to_drop(const struct prose *prose, const struct layout *start) {
    const struct rules *rules = prose->rules;
    bool is_refilled = rules->captures_go_to_hand || rules->traits.has_partner;
    type_set types = 0;
    for (uint64_t rest = vci_types_in_play(rules, start, prose->seat); rest;) {
        int type = pop_lowest_bit(&rest);
        if (start->hands[prose->seat][type] || rules->drops_are_free ||
            (is_refilled && type != rules->king_type && !rules->types[type].unpromoted))
            types |= 1U << type;
    }
    return types;
}

// One sentence for the types that share a region.
static void tell_drop_regions(struct prose *prose, type_set types) {
    const struct rules *rules = prose->rules;
    for (type_set rest = types; rest;) {
        const struct region *region = &rules->types[lowest_bit(rest)].seats[prose->seat].drops;
        type_set alike = 0;
        for (int type = 1; type <= rules->type_count; type++)
            if (has_type(rest, type) &&
                vci_same_squares(rules, region, &rules->types[type].seats[prose->seat].drops))
                alike |= 1U << type;
        rest &= ~alike;
        if (region_is_empty(region))
            vci_say(prose, "{all} may not be dropped.", alike);
        else if (!vci_is_everywhere(prose->rules, region))
            vci_say(prose, "{all} may be dropped only on {squares}.",
                    alike == types ? rules_all_types(rules) : alike, region);
    }
}

static void tell_drops(struct prose *prose, const struct layout *start) {
    const struct rules *rules = prose->rules;
    if (!rules->has_drops)
        return;
    bool has_promoted_forms = false;
    for (int type = 1; type <= rules->type_count; type++)
        has_promoted_forms |= rules->types[type].unpromoted;
    vci_special_rule(prose, "Drops");
    vci_say(prose, "As your move, you may drop a piece from your hand onto an empty square.");
    if (rules->drops_are_free)
        vci_say(prose, "Your hand never runs out.");
    if (rules->captures_go_to_hand)
        vci_say(prose, "A piece that you capture goes to your hand, and is then yours.");
    if (rules->captures_go_to_hand && (has_promoted_forms || rules->marks_promoted_pawns))
        vci_say(prose, "If it was promoted, it turns back into what it was.");
    tell_drop_regions(prose, types_to_drop(prose, start));
}

static void tell_castling(struct prose *prose, const struct layout *start) {
    const struct rules *rules = prose->rules;
    const struct castling_rules *castling = &rules->castling;
    // Where the king is still in hand, the right comes later.
    bool is_held = start->hands[prose->seat][castling->king_types[prose->seat]];
    const int16_t *homes =
        is_held ? castling->rook_home[prose->seat] : start->castling_rooks[prose->seat];
    int king = castling->king_types[prose->seat];
    type_set rooks = castling->rook_types[prose->seat];
    if (!castling->enabled || (homes[WING_HIGH] == VC_NO_SQUARE && homes[WING_LOW] == VC_NO_SQUARE))
        return;
    const char *partner = has_several(rooks) ? "other piece" : rules->types[lowest_bit(rooks)].name;
    vci_special_rule(prose, "Castling");
    vci_say(prose, "Your {piece} and {any} may move together, if neither has moved yet.", king,
            rooks);
    if (castling->distance)
        vci_say(prose,
                "The {piece} goes {count} toward the {text}, which lands on the last square "
                "that it crossed.",
                king, castling->distance, "square", partner);
    for (int wing = 0; wing < 2 && !castling->distance; wing++)
        if (homes[wing] != VC_NO_SQUARE)
            vci_say(prose,
                    "With the {text} nearer the {text}-file, the {piece} goes to the {text}-file "
                    "and the {text} "
                    "to the {text}-file.",
                    partner, vci_file_name(wing == WING_HIGH ? rules->files - 1 : 0).text, king,
                    vci_file_name(castling->king_to[wing]).text, partner,
                    vci_file_name(castling->rook_to[wing]).text);
    vci_say(prose, "No other piece may stand in the way of either.");
    if (king == rules->king_type || has_type(rules->traits.royal_types, king))
        vci_say(prose,
                "You may not castle out of check, through an attacked square, or into check.");
}

// The types that have a step with a flag, which a seat can use somewhere.
static type_set types_with(const struct rules *rules, int seat, enum step_flag flag) {
    type_set types = 0;
    for (int type = 1; type <= rules->type_count; type++)
        for (int i = 0; i < rules->types[type].step_count; i++) {
            const struct step *step = &rules->types[type].steps[i];
            if ((step->flags & flag) && step_serves(step, seat) &&
                !region_is_empty(&rules->seats[seat].zones[step->zone]))
                types |= 1U << type;
        }
    return types;
}

static void tell_en_passant(struct prose *prose) {
    const struct rules *rules = prose->rules;
    const struct seat_rules *own = &rules->seats[prose->seat];
    type_set captors = own->en_passant_types & types_with(rules, prose->seat, STEP_EN_PASSANT);
    type_set passers = types_with(rules, !prose->seat, STEP_PASSES);
    if (!captors || !passers || region_is_empty(&own->en_passant))
        return;
    vci_special_rule(prose, "En passant");
    vci_say(prose,
            "Right after {text}the enemy advances {any} by two squares or more, you may capture it "
            "with {any} as if it had stopped on a square that it crossed.",
            rules->traits.has_several_passers ? "a turn in which " : "", passers, captors);
    if (rules->traits.has_series && !rules->traits.has_several_passers)
        vci_say(prose, "The advance must end the enemy's turn, and the capture begin yours.");
    if (!vci_is_everywhere(prose->rules, &own->en_passant))
        vci_say(prose, "That square must be on {squares}.", &own->en_passant);
}

void vci_tell_moves(struct prose *prose, const struct layout *start) {
    tell_check(prose);
    tell_drops(prose, start);
    tell_castling(prose, start);
    tell_en_passant(prose);
}

static bool can_be_checked(const struct rules *rules, const struct layout *start, int seat) {
    type_set royals = rules->traits.royal_types | (rules->king_type ? 1U << rules->king_type : 0);
    return royals & (vci_types_in_play(rules, start, seat) | ALL_PIECES);
}

static void tell_no_moves(struct prose *prose, const struct layout *start) {
    const struct seat_rules *own = &prose->rules->seats[prose->seat];
    bool has_check =
        can_be_checked(prose->rules, start, 0) || can_be_checked(prose->rules, start, 1);
    if (can_be_checked(prose->rules, start, prose->seat)) {
        vci_ending(prose, own->checkmate, "Checkmate");
        vci_say(prose, "{you win} if you are in check and have no legal move.", own->checkmate);
    }
    vci_ending(prose, own->stalemate, "Stalemate");
    vci_say(prose, "{you win} if you have no legal move{text}.", own->stalemate,
            has_check ? " and are not in check" : "");
}

static void tell_repetition(struct prose *prose) {
    const struct rules *rules = prose->rules;
    enum value value = rules->seats[prose->seat].repetition;
    int times = rules->seats[prose->seat].repetitions;
    bool is_alike = times == rules->seats[!prose->seat].repetitions;
    if (!times)
        return;
    vci_ending(prose, value, "Repetition");
    if (value != VALUE_DRAW && is_alike &&
        rules->seats[0].repetition == -rules->seats[1].repetition)
        vci_say(prose, "{seat} loses when the same position occurs for the {nth} time.",
                rules->seats[0].repetition == VALUE_WIN, times);
    else
        vci_say(prose, "{you win} when the same position occurs for the {nth} time{text}.", value,
                times, value == VALUE_DRAW && is_alike ? "" : ", with you to move");
}

static void tell_move_count(struct prose *prose, const struct layout *start) {
    const struct rules *rules = prose->rules;
    int plies = rules->seats[prose->seat].quiet_ply_limit, moves = plies / rules->seat_count;
    type_set progress = 0;
    for (int seat = 0; seat < rules->seat_count; seat++)
        progress |= rules->seats[seat].progress_types & vci_types_in_play(rules, start, seat);
    if (!moves)
        return;
    vci_ending(prose, VALUE_DRAW,
               moves == 50 && !rules->traits.has_series ? "Fifty-move rule" : "Move limit");
    vci_say(prose, "{you win} {text}after {count} {text} with no capture{text}", VALUE_DRAW,
            plies == rules->seats[!prose->seat].quiet_ply_limit ? "" : "when you are to move ",
            rules->traits.has_series ? plies : moves, "move",
            rules->traits.has_series ? "in all" : "by each player",
            rules->has_drops ? " or drop" : "");
    vci_say(prose, progress ? " and no advance of {any}." : ".", progress);
}

static type_set types_in_role(const struct rules *rules, int role) {
    type_set types = 0;
    for (int type = 1; type <= rules->type_count; type++)
        types |= (type_set)(rules->types[type].role == role) << type;
    return types;
}

static void tell_orthodox_material(struct prose *prose, enum material_rule rule) {
    const struct rules *rules = prose->rules;
    type_set bishops = types_in_role(rules, BISHOP),
             minors = bishops | types_in_role(rules, KNIGHT);
    vci_say(prose, "{you win} when only the {all} are left", VALUE_DRAW, rules->endings.kings);
    if (minors && (rule == MATERIAL_ONE_MINOR || rule == MATERIAL_ORTHODOX))
        vci_say(prose, ", alone or with just {any}", minors);
    if (bishops && rule == MATERIAL_ORTHODOX)
        vci_say(prose, ", or with {all} that all stand on one colour", bishops);
    vci_say(prose, ".");
}

static void tell_general_material(struct prose *prose) {
    const struct rules *rules = prose->rules;
    const struct ending_rules *endings = &rules->endings;
    type_set pieces = rules_all_types(rules) & ~endings->kings;
    type_set harmless = pieces & endings->harmless_types[0] & endings->harmless_types[1];
    type_set lesser = pieces & ~harmless & ~endings->mating_types[0] & ~endings->mating_types[1];
    vci_say(prose, "{you win} when neither side has the pieces to mate.", VALUE_DRAW);
    if (harmless)
        vci_say(prose, "{all} never can.", harmless);
    if (lesser)
        vci_say(prose, "{any} alone is not enough.", lesser);
}

static void tell_material(struct prose *prose) {
    enum material_rule rule = prose->rules->endings.material;
    if (rule == MATERIAL_NEVER || rule == MATERIAL_HORDE)
        return;
    vci_ending(prose, VALUE_DRAW, "Insufficient material");
    if (rule == MATERIAL_GENERAL)
        tell_general_material(prose);
    else if (rule == MATERIAL_ATOMIC)
        vci_say(prose, "{you win} when neither side has the pieces to win.", VALUE_DRAW);
    else if (rule == MATERIAL_ANTICHESS)
        vci_say(prose, "{you win} when only bishops are left that can never meet.", VALUE_DRAW);
    else
        tell_orthodox_material(prose, rule);
}

// Where no piece moves, or each move walls up a square for good, no position comes twice. Returns
// the most plies that such a game can go without a drop or a capture; or 0 for any other.
static int longest_game(const struct rules *rules) {
    const struct traits *traits = &rules->traits;
    bool has_moves = false;
    for (int type = 1; type <= rules->type_count; type++)
        has_moves |= rules->types[type].step_count || rules->types[type].multileg_count;
    if (!has_moves)
        return 1;
    return traits->has_sequels && traits->walls_stay && !traits->sequel_is_a_turn &&
                   !traits->passing_seats
               ? rules_squares(rules)
               : 0;
}

void vci_tell_endings(struct prose *prose, const struct layout *start) {
    const struct rules *rules = prose->rules;
    tell_no_moves(prose, start);
    int longest = longest_game(rules);
    if (!longest)
        tell_repetition(prose);
    if (!longest || longest >= rules->seats[prose->seat].quiet_ply_limit)
        tell_move_count(prose, start);
    // Of the tiebreaks, only draw odds decide a dead position.
    prose->has_tiebreak = rules->traits.has_draw_odds;
    tell_material(prose);
    prose->has_tiebreak = rules->traits.has_tiebreak;
}
