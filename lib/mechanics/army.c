#include "mechanics/army.h"

struct army vci_count_army(const struct playfield *field, const struct position *position,
                           int team) {
    const struct rules *rules = field->rules;
    const struct board *board = field->board;
    struct army army = {0};
    for (int seat = team; seat < rules->seat_count; seat += 2) {
        for (int type = 1; type <= rules->type_count; type++) {
            int count = board->count_on_board(position, seat, type);
            bool is_king = has_type(rules->endings.kings, type);
            count -= is_king && count;
            army.by_role[is_king ? 0 : rules->types[type].role] += count;
            army.total +=
                count + (rules->has_hands ? board->count_in_hand(position, seat, type) : 0);
        }
    }
    for (int square = 0, left = army.by_role[BISHOP]; left > 0; square++) {
        int piece = board->piece_on(position, square);
        if (rules->types[piece_type(piece)].role == BISHOP &&
            seat_team(piece_seat(piece)) == team) {
            army.bishops[rules_colour(rules, square)]++;
            left--;
        }
    }
    return army;
}

static bool has_only(const struct army *army, int role) {
    return army->by_role[role] == army->total;
}

bool vci_could_win_atomic(const struct army *own, const struct army *other) {
    if (own->total == 0)
        return false;
    // Any piece that can be captured could explode beside its king.
    if (other->total > 0)
        return !has_only(own, BISHOP) || !has_only(other, BISHOP) ||
               ((own->bishops[0] || other->bishops[1]) && (own->bishops[1] || other->bishops[0]));
    if (has_only(own, KNIGHT))
        return own->total > 2;
    return own->total > 1 || !(has_only(own, BISHOP) || has_only(own, ROOK));
}

// A bishop that no enemy can ever take is never lost.
bool vci_could_win_antichess(const struct army *own, const struct army *other) {
    return !has_only(own, BISHOP) || !has_only(other, BISHOP) ||
           ((!own->bishops[0] || other->bishops[0]) && (!own->bishops[1] || other->bishops[1]));
}
