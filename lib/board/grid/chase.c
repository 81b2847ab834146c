// Xiangqi's chase: a new, legal threat to win a piece.
#include "board/grid/attack.h"

// Whether the seat to move has a legal capture on a square; by one piece, or by any.
static bool can_capture(struct position *position, int from, int to) {
    int16_t attackers[MAX_SQUARES];
    for (int i = position_attackers(position, to, attackers); i-- > 0;)
        if ((from == VC_NO_SQUARE || from == attackers[i]) &&
            piece_seat(position->pieces[attackers[i]]) == position->state.turn &&
            GRID(is_safe_after)(position, attackers[i], attackers[i], to))
            return true;
    return false;
}

// The same question for the seat that is not to move.
static bool other_can_capture(struct position *position, int from, int to) {
    struct undo undo;
    position_pass(position, &undo);
    bool can = can_capture(position, from, to);
    position_unpass(position, &undo);
    return can;
}

// The chaser's seat is to move.
static bool is_chase(struct position *position, int from, int to) {
    const struct rules *rules = position->rules;
    int chaser = piece_type(position->pieces[from]), prey = piece_type(position->pieces[to]);
    enum chase_role hunting = rules->types[chaser].chase_role,
                    hunted = rules->types[prey].chase_role;
    const struct region *across = &rules->seats[!position->state.turn].zones[ZONE_ACROSS_RIVER];
    if (hunting == CHASE_GENERAL || hunting == CHASE_SOLDIER || hunted == CHASE_GENERAL ||
        (hunted == CHASE_SOLDIER && !rules_in(rules, across, to)) ||
        !can_capture(position, from, to) ||
        (chaser == prey && other_can_capture(position, to, from)))
        return false;
    if (hunting == CHASE_LIGHT && hunted == CHASE_CHARIOT)
        return true;
    vc_move capture = make_move(from, to, FORM_PLAIN, 0);
    struct undo undo;
    position_make(position, capture, &undo, NULL);
    bool is_protected = can_capture(position, VC_NO_SQUARE, to);
    position_unmake(position, capture, &undo);
    return !is_protected;
}

// Whether the piece that ends up on `from` could already have captured on `to` before the move.
static bool was_threat(struct position *position, vc_move move, struct undo *made,
                       struct undo *passed, int from, int to) {
    position_unpass(position, passed);
    position_unmake(position, move, made);
    bool was = can_capture(position, from == move_to(move) ? move_from(move) : from, to);
    position_make(position, move, made, NULL);
    position_pass(position, passed);
    return was;
}

int vci_grid_chased(struct position *position, vc_move move, int16_t *squares) {
    int seat = position->state.turn;
    int count = 0;
    struct undo made, passed;
    position_make(position, move, &made, NULL);
    position_pass(position, &passed);
    for (struct piece_walk prey = position_walk(position, !seat); piece_walk_next(&prey);) {
        int16_t attackers[MAX_SQUARES];
        for (int i = position_attackers(position, prey.square, attackers); i-- > 0;) {
            if (piece_seat(position->pieces[attackers[i]]) == seat &&
                is_chase(position, attackers[i], prey.square) &&
                !was_threat(position, move, &made, &passed, attackers[i], prey.square)) {
                squares[count++] = (int16_t)prey.square;
                break;
            }
        }
    }
    position_unpass(position, &passed);
    position_unmake(position, move, &made);
    return count;
}
