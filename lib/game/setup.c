#include "game/setup.h"

#include "base/error.h"
#include "notation/fen.h"
#include "rules/square.h"

struct inspection {
    const struct rules *rules;
    const struct layout *layout;
    vc_error *faults;
    int count, capacity;
};

PRINTF_LIKE(4, 5)
static void report(struct inspection *inspection, enum vc_fault fault, int square,
                   const char *format, ...) {
    if (inspection->count++ >= inspection->capacity)
        return;
    vc_error *error = &inspection->faults[inspection->count - 1];
    va_list arguments;
    va_start(arguments, format);
    vci_error_vset(error, VC_ERROR_POSITION, format, arguments);
    va_end(arguments);
    error->detail = fault;
    error->square = square;
}

// A seat may do without a king if it starts so, and in shogi's problems the attacker has none.
static bool may_lack_king(const struct inspection *inspection, int seat, const bool *has_king) {
    const struct rules *rules = inspection->rules;
    return (rules->seats[seat].may_lack_king && !rules->traits.kings_are_captured) ||
           rules->traits.has_any_kings || (rules->has_sfen && has_king[!seat]);
}

// Where kings are captured, the side that has just lost lacks one. Returns whether it does.
static bool inspect_kings(struct inspection *inspection, const bool *has_king) {
    const struct rules *rules = inspection->rules;
    bool is_captured = false;
    for (int seat = 0; rules_king(rules) && seat < rules->seat_count; seat++) {
        if (has_king[seat] || may_lack_king(inspection, seat, has_king))
            continue;
        if (rules->traits.kings_are_captured && !is_captured &&
            (rules->seat_count > 2 || seat == inspection->layout->turn))
            is_captured = true;
        else
            report(inspection, VC_FAULT_MISSING_KING, VC_NO_SQUARE, "%s has no %s",
                   rules->seats[seat].name, rules->types[rules_king(rules)].name);
    }
    return is_captured;
}

static void inspect_walls(struct inspection *inspection) {
    const struct rules *rules = inspection->rules;
    for (int square = 0, walls = 0; square < rules_squares(rules); square++)
        if (inspection->layout->pieces[square] == WALL && walls++ == rules->wall_limit)
            report(inspection, VC_FAULT_MISPLACED_PIECE, square,
                   walls == 1 ? "the %s on %s needs 'holes = true' in the game's definition"
                              : "the %s on %s is one too many",
                   rules->traits.wall_name, vci_square_name(rules, square).text);
}

static void inspect_pieces(struct inspection *inspection, bool *has_king) {
    const struct rules *rules = inspection->rules;
    for (int square = 0; square < rules_squares(rules); square++) {
        int piece = inspection->layout->pieces[square], seat = piece_seat(piece);
        const struct piece_type *type = &rules->types[piece_type(piece)];
        if (!piece_type(piece))
            continue;
        if (!rules_in(rules, &type->seats[seat].stands, square))
            report(inspection, VC_FAULT_MISPLACED_PIECE, square, "%s's %s cannot stand on %s",
                   rules->seats[seat].name, type->name, vci_square_name(rules, square).text);
        if (piece_type(piece) != rules_king(rules))
            continue;
        if (has_king[seat] && !rules->traits.has_any_kings)
            report(inspection, VC_FAULT_EXTRA_KING, square, "%s has a second %s, on %s",
                   rules->seats[seat].name, type->name, vci_square_name(rules, square).text);
        has_king[seat] = true;
    }
}

// A seat that starts with its king in hand may hold it until it is on the board.
static int most_in_hand(const struct rules *rules, int seat, int type, bool has_king) {
    if (!rules->has_hands || rules->types[type].unpromoted)
        return 0;
    return type == rules_sole_king(rules) ? rules->seats[seat].may_lack_king && !has_king
                                          : MAX_IN_HAND;
}

static void inspect_hands(struct inspection *inspection, const bool *has_king) {
    const struct rules *rules = inspection->rules;
    for (int seat = 0; seat < rules->seat_count; seat++)
        for (int type = 1; type <= rules->type_count; type++)
            if (inspection->layout->hands[seat][type] >
                most_in_hand(rules, seat, type, has_king[seat]))
                report(inspection, VC_FAULT_HAND, VC_NO_SQUARE,
                       "%s cannot hold any %s in hand in %s", rules->seats[seat].name,
                       rules->types[type].name, rules->name);
}

// Any piece may end in one hand, and FEN must still be able to hold that.
static void inspect_supply(struct inspection *inspection) {
    const struct rules *rules = inspection->rules;
    int pieces = 0;
    for (int square = 0; square < rules_squares(rules); square++)
        pieces += inspection->layout->pieces[square] != NO_PIECE;
    for (int seat = 0; seat < rules->seat_count; seat++)
        for (int type = 1; type <= rules->type_count; type++)
            pieces += inspection->layout->hands[seat][type];
    if (pieces > MAX_IN_HAND)
        report(inspection, VC_FAULT_HAND, VC_NO_SQUARE,
               "%s has at most %d pieces on the board and in hand, not %d", rules->name,
               MAX_IN_HAND, pieces);
}

static void inspect_waiting(struct inspection *inspection, const struct playfield *field,
                            const struct position *position) {
    const struct rules *rules = field->rules;
    int turn = inspection->layout->turn,
        waiting = (turn + rules->seat_count - 1) % rules->seat_count;
    int king = vci_king_left_in_check(field, position, waiting);
    if (king == VC_NO_SQUARE)
        return;
    int attacker = vci_king_attacker(field, position, waiting);
    bool is_known = attacker != VC_NO_SQUARE;
    report(inspection, VC_FAULT_WAITING_IN_CHECK, king, "%s is in check %s %s, but it is %s's turn",
           rules->seats[waiting].name, is_known ? "from" : "on",
           vci_square_name(rules, is_known ? attacker : king).text, rules->seats[turn].name);
}

int vci_load_layout(const struct playfield *field, const struct layout *layout,
                    struct position *position, vc_error *faults, int capacity) {
    const struct rules *rules = field->rules;
    struct inspection inspection = {rules, layout, faults, 0, faults ? capacity : 0};
    bool has_king[MAX_SEATS] = {false};
    inspect_pieces(&inspection, has_king);
    inspect_walls(&inspection);
    bool is_king_captured = inspect_kings(&inspection, has_king);
    inspect_hands(&inspection, has_king);
    if (rules->captures_go_to_hand)
        inspect_supply(&inspection);
    if (rules->traits.checks_to_win && !layout->checks_needed[0] && !layout->checks_needed[1])
        report(&inspection, VC_FAULT_TWO_WINNERS, VC_NO_SQUARE,
               "both sides have given all their checks");
    if (inspection.count > 0)
        return inspection.count;

    field->board->load(position, field->tables, layout);
    if (!is_king_captured)
        inspect_waiting(&inspection, field, position);
    return inspection.count;
}

vc_status vci_load_fen(const struct playfield *field, const char *fen, struct position *position,
                       int *move_number, vc_error *error) {
    struct raw_position raw;
    vc_status status = vci_read_fen(field->rules, fen, &raw, error);
    if (status != VC_OK)
        return status;
    if (vci_load_layout(field, &raw.layout, position, error, 1) > 0) {
        vci_error_prefix(error, "bad position: ");
        return VC_ERROR_POSITION;
    }
    *move_number = raw.layout.move_number;
    return VC_OK;
}
