#include "board/move.h"

#include "base/bits.h"

static int chain_path(const struct rules *rules, vc_move move, int path[MAX_CHAIN + 1]) {
    unsigned route = move_route(move);
    if (rules->family != FAMILY_CHECKERS || route < 4)
        return 0;
    int file = rules_file(rules, move_from(move));
    int rank = rules_rank(rules, move_from(move));
    int count = 1;
    for (int shift = highest_bit(route) - 2; shift >= 0; shift -= 2) {
        file += route >> shift & 1 ? 2 : -2;
        rank += route >> shift & 2 ? 2 : -2;
        if (!rules_on_board(rules, file, rank))
            return 0;
        path[count++] = rank * rules->files + file;
    }
    return path[count - 1] == move_to(move) ? count : 0;
}

int vci_move_path(const struct rules *rules, vc_move move, int path[MAX_CHAIN + 1]) {
    int from = move_from(move);
    int to = move_to(move);
    int squares = rules_squares(rules);
    if (move >> 32 || from >= squares || to >= squares || move_type(move) > rules->type_count)
        return 0;
    path[0] = from;
    enum move_form form = move_form(move);
    if (form == FORM_CHAIN)
        return chain_path(rules, move, path);
    if (form == FORM_DROP)
        return from == to && move_type(move) ? 1 : 0;
    if (from == to || (form == FORM_CASTLING && !rules->castling.enabled))
        return 0;
    path[1] = form == FORM_CASTLING ? rules_castling_targets(rules, from, to).king : to;
    return path[1] >= 0 && path[1] < squares ? 2 : 0;
}

bool vci_has_step(const struct rules *rules, int piece, int from, int to, enum step_flag flag) {
    const struct piece_type *type = &rules->types[piece_type(piece)];
    int seat = piece_seat(piece);
    int files = rules_file(rules, to) - rules_file(rules, from);
    int ranks = rules_rank(rules, to) - rules_rank(rules, from);
    for (const struct step *step = type->steps; step < type->steps + type->step_count; step++) {
        if (!(step->flags & flag) || !rules_in(rules, &rules->seats[seat].zones[step->zone], from))
            continue;
        struct offset offset = rules_turn(rules, seat, step->offset);
        for (int times = 1; times <= step->range; times++)
            if (times * offset.file == files && times * offset.rank == ranks)
                return true;
    }
    return false;
}
