#include "notation/raw_position.h"

#include "base/compiler.h"
#include "board/move.h"
#include "rules/mechanic.h"

void vci_raw_position_clear(const struct rules *rules, struct raw_position *raw) {
    layout_clear(&raw->layout);
    memset(raw->rights, 0, sizeof raw->rights);
    for (int seat = 0; seat < 2; seat++)
        raw->layout.checks_needed[seat] = rules->traits.checks_to_win;
}

static bool holds(const uint8_t *pieces, int square, int seat, type_set types) {
    return square != VC_NO_SQUARE && piece_seat(pieces[square]) == seat &&
           has_type(types, piece_type(pieces[square]));
}

// The piece that a seat would castle with, or VC_NO_SQUARE.
static int find_king(const struct rules *rules, const uint8_t *pieces, int seat, bool is_shuffled) {
    const struct castling_rules *castling = &rules->castling;
    type_set kings = 1U << castling->king_types[seat];
    if (!castling->enabled || !castling->king_types[seat])
        return VC_NO_SQUARE;
    if (holds(pieces, castling->king_home[seat], seat, kings))
        return castling->king_home[seat];
    for (int file = 0; is_shuffled && file < rules->files; file++) {
        int square = rules_square(rules, file, rules_castling_rank(rules, seat));
        if (holds(pieces, square, seat, kings))
            return square;
    }
    return VC_NO_SQUARE;
}

// The rook farthest from the king on a wing; with `rights`, the farthest that is marked there.
static int find_rook(const struct rules *rules, const uint8_t *pieces, const uint8_t *rights,
                     int seat, enum wing wing, bool is_shuffled) {
    const struct castling_rules *castling = &rules->castling;
    int king = find_king(rules, pieces, seat, is_shuffled);
    if (king == VC_NO_SQUARE)
        return VC_NO_SQUARE;
    int rook = castling->rook_home[seat][wing];
    if (is_shuffled)
        rook =
            rules_square(rules, wing == WING_HIGH ? rules->files - 1 : 0, rules_rank(rules, king));
    for (; rook != king; rook += sign_of(king - rook)) {
        if (holds(pieces, rook, seat, castling->rook_types[seat]) &&
            (!rights || rights[rook] & VC_RIGHT_CASTLING))
            return rook;
        if (!is_shuffled)
            break;
    }
    return VC_NO_SQUARE;
}

int vci_outermost_rook(const struct rules *rules, const uint8_t *pieces, int seat, enum wing wing,
                       bool is_shuffled) {
    return find_rook(rules, pieces, NULL, seat, wing, is_shuffled);
}

// A right that is given by its rook's file says that the array may be a shuffled one.
static bool may_be_shuffled(const struct rules *rules, const uint8_t *rights) {
    for (int square = 0; square < rules_squares(rules); square++)
        if (rights[square] & RIGHT_BY_FILE)
            return true;
    return rules->castling.shuffled;
}

// A king that goes a fixed distance may be too near the edge for it.
static bool has_room_to_castle(const struct rules *rules, int king, int rook) {
    int file = rules_file(rules, king) + sign_of(rook - king) * rules->castling.distance;
    return rules->seat_count > 2 || (file >= 0 && file < rules->files);
}

static void settle_castling(const struct rules *rules, struct layout *layout, const uint8_t *rights,
                            int seat) {
    bool is_anywhere = may_be_shuffled(rules, rights);
    int king = find_king(rules, layout->pieces, seat, is_anywhere);
    layout->castling_kings[seat] = VC_NO_SQUARE;
    for (int wing = WING_HIGH; wing <= WING_LOW; wing++) {
        int rook = find_rook(rules, layout->pieces, rights, seat, (enum wing)wing, is_anywhere);
        bool can_castle = rook != VC_NO_SQUARE && has_room_to_castle(rules, king, rook);
        layout->castling_rooks[seat][wing] = (int16_t)(can_castle ? rook : VC_NO_SQUARE);
        if (can_castle)
            layout->castling_kings[seat] = (int16_t)king;
    }
}

static struct offset reversed(struct offset way) {
    return (struct offset){(int8_t)-way.file, (int8_t)-way.rank};
}

// The turn may have gone on to put a wall, or a piece from the hand, where the passer began.
static bool may_be_origin(const struct rules *rules, int piece) {
    return piece == NO_PIECE ||
           (piece == WALL ? rules->traits.has_sequels : rules->traits.has_gating);
}

// Looks for a piece of the waiting seat that has just come through a square, going one way.
static bool find_passer(const struct rules *rules, struct raw_position *raw, int crossed,
                        struct offset way) {
    struct layout *layout = &raw->layout;
    int passer = crossed;
    while (passer != VC_NO_SQUARE && layout->pieces[passer] == NO_PIECE)
        passer = rules_shift(rules, passer, way);
    int waiting = (layout->turn + rules->seat_count - 1) % rules->seat_count;
    if (passer == VC_NO_SQUARE || !is_piece_of(layout->pieces[passer], waiting))
        return false;

    // Going back from the passer, the marks so far count once it could have started behind them.
    int16_t marks[MAX_SIDE];
    int seen = 0, count = 0;
    for (int square = rules_shift(rules, passer, reversed(way));
         square != VC_NO_SQUARE && may_be_origin(rules, layout->pieces[square]);
         square = rules_shift(rules, square, reversed(way))) {
        if (vci_has_step(rules, layout->pieces[passer], square, passer, STEP_PASSES))
            count = seen;
        if (layout->pieces[square] != NO_PIECE)
            break;
        if (raw->rights[square] & VC_RIGHT_EN_PASSANT)
            marks[seen++] = (int16_t)square;
    }
    for (int i = 0; i < count; i++)
        layout->en_passant[i] = marks[passer < crossed ? i : count - 1 - i];
    layout->en_passant_count = count;
    layout->passer = (int16_t)(count ? passer : VC_NO_SQUARE);
    return count > 0;
}

static void settle_en_passant(const struct rules *rules, struct raw_position *raw) {
    static const struct offset ways[] = {{0, 1},  {0, -1},  {1, 1}, {-1, 1},
                                         {1, -1}, {-1, -1}, {1, 0}, {-1, 0}};
    raw->layout.en_passant_count = 0;
    raw->layout.passer = VC_NO_SQUARE;
    // A marked square with a piece on it names the passer, where a line alone would not.
    for (int pass = 0; pass < 2; pass++) {
        for (int square = 0; square < rules_squares(rules); square++) {
            bool is_occupied = raw->layout.pieces[square] != NO_PIECE;
            if (!(raw->rights[square] & VC_RIGHT_EN_PASSANT) || is_occupied == pass)
                continue;
            for (int i = 0; i < COUNT_OF(ways); i++) {
                int crossed = is_occupied ? rules_shift(rules, square, reversed(ways[i])) : square;
                if (crossed != VC_NO_SQUARE && find_passer(rules, raw, crossed, ways[i]))
                    return;
            }
        }
    }
}

void vci_resolve_rights(const struct rules *rules, struct raw_position *raw) {
    uint8_t rights[MAX_SQUARES];
    memcpy(rights, raw->rights, sizeof rights);
    settle_en_passant(rules, raw);
    FOR_EACH_USE(rules, read_state, use)
        use->mechanic->read_state(use->settings, rules, &raw->layout, rights);
    for (int seat = 0; seat < rules->seat_count; seat++)
        settle_castling(rules, &raw->layout, rights, seat);
}
