// Why castling or a drop is refused.
#include "board/ending.h"
#include "game/inquiry.h"

static bool blame_crowd(const struct inquiry *inquiry, int from, int to, int stride, int king,
                        int rook) {
    const uint8_t *pieces = inquiry->layout.pieces;
    for (int square = from; square != to;) {
        square += to > from ? stride : -stride;
        if (pieces[square] != NO_PIECE && square != king && square != rook)
            return vci_conclude(inquiry, VC_REFUSAL_BLOCKED, square, "%s is in the way of castling",
                                vci_piece_phrase(inquiry->rules, pieces, square).text);
    }
    return false;
}

// Walks the king along its way, to the first square where it is attacked.
static bool blame_passage(const struct inquiry *inquiry, int king, int rook, int stride) {
    const struct rules *rules = inquiry->rules;
    struct castling_targets targets = rules_castling_targets(rules, king, rook);
    for (int square = king;; square += targets.king > king ? stride : -stride) {
        uint8_t pieces[MAX_SQUARES];
        memcpy(pieces, inquiry->layout.pieces, sizeof pieces);
        pieces[king] = NO_PIECE;
        if (square == targets.king) {
            pieces[rook] = NO_PIECE;
            pieces[targets.rook] = inquiry->layout.pieces[rook];
        }
        pieces[square] = inquiry->layout.pieces[king];
        int attacker;
        if (vci_king_is_attacked(&inquiry->game->variant->field, vci_imagine(inquiry, pieces),
                                 inquiry->layout.turn, &attacker))
            return vci_conclude(inquiry, VC_REFUSAL_KING_ATTACKED, attacker,
                                "you cannot castle %s check: %s attacks %s",
                                square == targets.king ? "into"
                                : square == king       ? "out of"
                                                       : "through",
                                vci_piece_phrase(rules, pieces, attacker).text,
                                vci_square_name(rules, square).text);
        if (square == targets.king)
            return false;
    }
}

// Whether two squares read as castling whose right is gone: the king, onto a rook or a landing.
static bool looks_like_castling(const struct inquiry *inquiry, const struct wish *wish) {
    const struct rules *rules = inquiry->rules;
    const struct castling_rules *castling = &rules->castling;
    int seat = inquiry->layout.turn, target = inquiry->layout.pieces[inquiry->to];
    if (!castling->enabled || inquiry->from == VC_NO_SQUARE ||
        inquiry->layout.pieces[inquiry->from] != make_piece(seat, castling->king_type))
        return false;
    if (castling->shuffled)
        return piece_seat(target) == seat && has_type(castling->rook_types, piece_type(target)) &&
               rules_rank(rules, inquiry->from) == rules_rank(rules, inquiry->to);
    for (int wing = WING_HIGH; wing <= WING_LOW; wing++)
        if (castling->rook_home[seat][wing] != VC_NO_SQUARE &&
            wish_is_castling(rules, wish, seat, castling->king_home[seat],
                             castling->rook_home[seat][wing]))
            return true;
    return false;
}

bool vci_explain_castling(struct inquiry *inquiry, const struct wish *wish) {
    const struct rules *rules = inquiry->rules;
    int seat = inquiry->layout.turn, king = inquiry->layout.castling_kings[seat];
    for (int wing = WING_HIGH; wing <= WING_LOW; wing++) {
        int rook = inquiry->layout.castling_rooks[seat][wing];
        if (rook == VC_NO_SQUARE || !wish_is_castling(rules, wish, seat, king, rook))
            continue;
        struct castling_targets targets = rules_castling_targets(rules, king, rook);
        int stride = rules_rank(rules, king) == rules_rank(rules, rook) ? 1 : rules->files;
        if (wish->kind != WISH_MOVE) {
            inquiry->from = king;
            inquiry->to = targets.king;
        }
        return blame_crowd(inquiry, king, rook, stride, king, rook) ||
               blame_crowd(inquiry, king, targets.king, stride, king, rook) ||
               blame_crowd(inquiry, rook, targets.rook, stride, king, rook) ||
               blame_passage(inquiry, king, rook, stride) || vci_blame_duty(inquiry, false) ||
               vci_conclude(inquiry, VC_REFUSAL_OTHER, VC_NO_SQUARE, "you cannot castle now");
    }
    if (wish->kind == WISH_MOVE && !looks_like_castling(inquiry, wish))
        return false;
    return vci_conclude(inquiry, VC_REFUSAL_CASTLING_RIGHT, VC_NO_SQUARE,
                        rules->castling.enabled ? "you have no right to castle on that side"
                                                : "this game has no castling");
}

static bool blame_file(const struct inquiry *inquiry, int piece) {
    const struct rules *rules = inquiry->rules;
    int limit = rules->types[piece_type(piece)].file_limit, count = 0;
    for (int square = rules_file(rules, inquiry->to); square < rules_squares(rules);
         square += rules->files)
        if (inquiry->layout.pieces[square] == piece && ++count == limit)
            return vci_conclude(inquiry, VC_REFUSAL_DOUBLED, square, "%s is already on that file",
                                vci_piece_phrase(rules, inquiry->layout.pieces, square).text);
    return false;
}

static bool blame_drop_square(const struct inquiry *inquiry, int piece) {
    const struct rules *rules = inquiry->rules;
    const struct piece_type *type = &rules->types[piece_type(piece)];
    int seat = piece_seat(piece), to = inquiry->to;
    if (!rules->has_hands)
        return vci_conclude(inquiry, VC_REFUSAL_NO_PIECE, VC_NO_SQUARE, "this game has no drops");
    if (inquiry->layout.hands[seat][piece_type(piece)] == 0)
        return vci_conclude(inquiry, VC_REFUSAL_NO_PIECE, VC_NO_SQUARE, "you have no %s in hand",
                            type->name);
    if (inquiry->layout.pieces[to] != NO_PIECE)
        return vci_conclude(inquiry, VC_REFUSAL_BLOCKED, to,
                            "%s is in the way: a drop needs an empty square",
                            vci_piece_phrase(rules, inquiry->layout.pieces, to).text);
    if (!rules_in(rules, &type->seats[seat].drops, to))
        return vci_conclude(inquiry, VC_REFUSAL_REGION, to, "your %s may not be dropped on %s",
                            type->name, vci_square_name(rules, to).text);
    return blame_file(inquiry, piece);
}

void vci_explain_drop(const struct inquiry *inquiry, int type) {
    const struct rules *rules = inquiry->rules;
    int piece = make_piece(inquiry->layout.turn, type);
    if (blame_drop_square(inquiry, piece))
        return;
    uint8_t pieces[MAX_SQUARES];
    memcpy(pieces, inquiry->layout.pieces, sizeof pieces);
    pieces[inquiry->to] = (uint8_t)piece;
    bool may_check = !rules->checks_forbidden && !rules->drop_checks_forbidden;
    if (vci_blame_danger(inquiry, pieces) || vci_blame_duty(inquiry, true) ||
        (!may_check && vci_blame_check_given(inquiry, pieces, "a drop")))
        return;
    if (rules->types[type].may_not_drop_mate)
        vci_conclude(inquiry, VC_REFUSAL_DROP_MATE, inquiry->to, "a dropped %s may not give mate",
                     rules->types[type].name);
    else
        vci_conclude(inquiry, VC_REFUSAL_OTHER, VC_NO_SQUARE, "the rules do not allow that drop");
}
