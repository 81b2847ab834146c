// The endings that both boards share, for the referee and the search alike.
#pragma once

#include "board/board.h"

// For a seat with no legal move. `has_unsafe_move` matters only where zugzwang mates.
static inline struct verdict verdict_without_moves(const struct rules *rules, bool is_in_check,
                                                   bool has_unsafe_move) {
    const struct ending_rules *endings = &rules->endings;
    enum value value = is_in_check ? endings->checkmate : endings->stalemate;
    int reason = is_in_check ? VC_REASON_CHECKMATE : VC_REASON_NO_MOVES;
    if (endings->zugzwang_mates) {
        value = has_unsafe_move ? endings->checkmate : VALUE_DRAW;
        reason = is_in_check ? VC_REASON_CHECKMATE : VC_REASON_ZUGZWANG_MATE;
    }
    return (struct verdict){value == VALUE_DRAW ? VC_REASON_STALEMATE : reason, value};
}

// What a team did on every one of its moves while a position repeated.
struct conduct {
    bool checked, chased;
};

static inline struct verdict verdict_of_repetition(const struct rules *rules, int turn,
                                                   struct conduct own, struct conduct other) {
    const struct ending_rules *endings = &rules->endings;
    if (endings->perpetual_check_loses && own.checked != other.checked)
        return (struct verdict){VC_REASON_PERPETUAL_CHECK, own.checked ? VALUE_LOSS : VALUE_WIN};
    if (endings->perpetual_chase_loses && !own.checked && own.chased != other.chased)
        return (struct verdict){VC_REASON_PERPETUAL_CHASE, own.chased ? VALUE_LOSS : VALUE_WIN};
    bool is_reversed = endings->repetition_is_whites && seat_team(turn) == 1;
    return (struct verdict){VC_REASON_REPETITION,
                            is_reversed ? (enum value)(-endings->repetition) : endings->repetition};
}

// Whether the game is drawn for lack of material. It returns at once while a pawn is left.
bool vci_material_is_insufficient(const struct playfield *field, const struct position *position);

// Whether a team wins when the other's flag falls.
bool vci_material_wins_on_time(const struct playfield *field, const struct position *position,
                               int team);

// Whether a seat's king is attacked by the other team; `attacker` may be null.
bool vci_king_is_attacked(const struct playfield *field, const struct position *position, int seat,
                          int *attacker);

// Whether the seat to move attacks an enemy king, which sets aside the draws by rule.
bool vci_can_capture_king(const struct playfield *field, const struct position *position);

// Whether the seat to move may win by shogi's declaration.
bool vci_can_declare(const struct playfield *field, const struct position *position);
