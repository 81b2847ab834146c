#include "mechanics/material.h"

#include "base/bits.h"
#include "mechanics/army.h"

static int count_types(const struct playfield *field, const struct position *position, int seat,
                       type_set types) {
    int count = 0;
    for (uint64_t rest = types; rest;)
        count += field->board->count_on_board(position, seat, pop_lowest_bit(&rest));
    return count;
}

static bool has_mating_piece(const struct playfield *field, const struct position *position,
                             int team) {
    for (uint64_t rest = field->rules->endings.mating_types[team]; rest;)
        if (field->board->count_on_board(position, team, pop_lowest_bit(&rest)))
            return true;
    return false;
}

static bool share_a_colour(const struct playfield *field, const struct position *position,
                           type_set types) {
    bool is_used[2] = {false, false};
    for (int square = 0; square < rules_squares(field->rules); square++)
        is_used[rules_colour(field->rules, square)] |=
            has_type(types, piece_type(field->board->piece_on(position, square)));
    return !(is_used[0] && is_used[1]);
}

// A lesser piece mates only with the help of another, of either side; and pieces that keep to one
// colour need help from the other colour.
static bool could_mate(const struct playfield *field, const struct position *position, int team) {
    const struct rules *rules = field->rules;
    const struct ending_rules *endings = &rules->endings;
    if (has_mating_piece(field, position, team))
        return true;
    for (int type = 1; rules->has_hands && type <= rules->type_count; type++)
        if (field->board->count_in_hand(position, team, type))
            return true;
    type_set pieces = rules_all_types(rules) & ~endings->kings,
             useful = pieces & ~endings->harmless_types[team];
    int own = count_types(field, position, team, useful);
    if (own == 0 || own + count_types(field, position, !team, pieces) == 1)
        return false;
    return count_types(field, position, team, useful & ~endings->colourbound_types) ||
           count_types(field, position, !team, pieces & ~endings->colourbound_types) ||
           !share_a_colour(field, position, endings->colourbound_types);
}

// Among the orthodox pieces, it is known which of a king's own can hem it in.
static bool could_mate_in_chess(const struct army *own, const struct army *other) {
    if (own->total == 1 && own->by_role[KNIGHT])
        return other->total > other->by_role[QUEEN];
    if (own->total == 0 || own->total != own->by_role[BISHOP])
        return own->total > 0;
    bool has_both_colours =
        (own->bishops[0] || other->bishops[0]) && (own->bishops[1] || other->bishops[1]);
    return has_both_colours ||
           other->total > other->by_role[BISHOP] + other->by_role[ROOK] + other->by_role[QUEEN];
}

// Of two lone knights, only one can ever step into the other's way, by the colours of their
// squares.
static bool could_lose_last_knight(const struct playfield *field, const struct position *position,
                                   int team) {
    int parity = field->board->turn(position) != team;
    for (int square = 0; square < rules_squares(field->rules); square++)
        parity ^= field->board->piece_on(position, square) && rules_colour(field->rules, square);
    return !parity;
}

static bool could_win(const struct playfield *field, const struct position *position, int team,
                      const struct army armies[2]) {
    const struct army *own = &armies[team], *other = &armies[!team];
    bool is_orthodox = !own->by_role[0] && !other->by_role[0];
    switch (field->rules->endings.material) {
    case MATERIAL_ORTHODOX:
        return is_orthodox ? could_mate_in_chess(own, other) : could_mate(field, position, team);
    case MATERIAL_CHECKS:
        return own->total > 0;
    case MATERIAL_ATOMIC:
        return vci_could_win_atomic(own, other);
    case MATERIAL_HORDE:
        return !field->rules->seats[team].may_lack_king || !is_orthodox ||
               vci_could_horde_mate(own, other);
    case MATERIAL_ANTICHESS:
        return own->total + other->total == 2 && own->by_role[KNIGHT] && other->by_role[KNIGHT]
                   ? could_lose_last_knight(field, position, team)
                   : vci_could_win_antichess(own, other);
    default:
        return true;
    }
}

// The search asks at every node, so the usual answer comes first.
static bool has_ample_material(const struct playfield *field, const struct position *position) {
    const struct rules *rules = field->rules;
    if (rules->endings.material == MATERIAL_ORTHODOX)
        return has_mating_piece(field, position, 0) || has_mating_piece(field, position, 1);
    return rules->types[PAWN].role == PAWN && (field->board->count_on_board(position, 0, PAWN) ||
                                               field->board->count_on_board(position, 1, PAWN));
}

bool vci_material_is_insufficient(const struct playfield *field, const struct position *position) {
    enum material_rule rule = field->rules->endings.material;
    if (rule == MATERIAL_GENERAL)
        return !could_mate(field, position, 0) && !could_mate(field, position, 1);
    if (rule == MATERIAL_NEVER || rule == MATERIAL_HORDE || has_ample_material(field, position))
        return false;
    const struct army armies[2] = {vci_count_army(field, position, 0),
                                   vci_count_army(field, position, 1)};
    int total = armies[0].total + armies[1].total;
    if (rule == MATERIAL_ONE_MINOR && total == 1)
        return armies[!armies[0].total].by_role[KNIGHT] || armies[!armies[0].total].by_role[BISHOP];
    if (rule == MATERIAL_ONE_MINOR || rule == MATERIAL_BARE_KINGS)
        return total == 0;
    return !could_win(field, position, 0, armies) && !could_win(field, position, 1, armies);
}

bool vci_material_wins_on_time(const struct playfield *field, const struct position *position,
                               int team) {
    const struct rules *rules = field->rules;
    // In misere, it is the other side that must mate.
    if (rules->endings.material == MATERIAL_GENERAL)
        return could_mate(field, position,
                          rules->seats[team].checkmate == VALUE_WIN ? !team : team);
    const struct army armies[2] = {vci_count_army(field, position, 0),
                                   vci_count_army(field, position, 1)};
    return could_win(field, position, team, armies);
}
