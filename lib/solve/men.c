#include "solve/men.h"

#include "base/error.h"
#include "rules/placement.h"

bool vci_add_man(struct men *men, int piece, int square) {
    uint8_t *pieces = men->material.pieces;
    if (men->material.count == MAX_MEN)
        return false;
    int slot = men->material.count++;
    for (; slot > 0 && pieces[slot - 1] > piece; slot--) {
        pieces[slot] = pieces[slot - 1];
        men->squares[slot] = men->squares[slot - 1];
    }
    pieces[slot] = (uint8_t)piece;
    men->squares[slot] = (int16_t)square;
    return true;
}

// Where the number of the turn matters, a position's key has it.
void vci_lasting_slots(const struct rules *rules, const struct layout *layout, uint64_t *slots) {
    memcpy(slots, layout->slots, sizeof layout->slots);
    slot_set(slots, rules->traits.count_limit, 0);
    slot_set(slots, rules->traits.count_plies, 0);
    slot_set(slots, rules->traits.turns, 0);
}

bool vci_has_state(const struct rules *rules, const struct layout *layout) {
    uint64_t slots[SLOT_WORDS], any = rules->traits.counts_turns;
    vci_lasting_slots(rules, layout, slots);
    for (int word = 0; word < SLOT_WORDS; word++)
        any |= slots[word];
    return any;
}

bool vci_may_castle(const struct rules *rules, const struct layout *layout) {
    bool has_any = false;
    for (int seat = 0; seat < rules->seat_count; seat++)
        has_any |= layout->castling_rooks[seat][WING_HIGH] != VC_NO_SQUARE ||
                   layout->castling_rooks[seat][WING_LOW] != VC_NO_SQUARE;
    return has_any;
}

static bool has_rights_or_hands(const struct rules *rules, const struct layout *layout) {
    bool has_any = layout->en_passant_count > 0 || vci_may_castle(rules, layout);
    for (int seat = 0; seat < rules->seat_count; seat++)
        for (int type = 1; rules->has_hands && type <= rules->type_count; type++)
            has_any |= layout->hands[seat][type] > 0;
    return has_any;
}

bool vci_men_of_layout(const struct rules *rules, const uint8_t *holes, const struct layout *layout,
                       struct men *men) {
    if (has_rights_or_hands(rules, layout) || vci_has_state(rules, layout))
        return false;
    *men = (struct men){.turn = layout->turn};
    for (int seat = 0; seat < 2 && rules->traits.checks_to_win; seat++)
        men->material.checks_needed[seat] = (uint8_t)layout->checks_needed[seat];
    for (int square = 0; square < rules_squares(rules); square++) {
        int piece = layout->pieces[square];
        if ((piece == WALL) != (holes[square] == WALL))
            return false;
        if (piece_type(piece) && ((piece & PIECE_WAS_PAWN) || !vci_add_man(men, piece, square)))
            return false;
    }
    return true;
}

// A small `v`; or, if there is none and no piece has that letter, a capital one.
static const char *find_separator(const struct rules *rules, const char *text) {
    const char *small = strchr(text, 'v');
    return small || vci_type_of_letter(rules, 'V', false) ? small : strchr(text, 'V');
}

vc_status vci_check_kings(const struct rules *rules, const struct material *material,
                          vc_error *error) {
    int king = rules_sole_king(rules);
    for (int seat = 0; seat < 2 && king; seat++) {
        int kings = 0;
        for (int slot = 0; slot < material->count; slot++)
            kings += material->pieces[slot] == make_piece(seat, king);
        if (kings > 1 || (kings == 0 && !rules->seats[seat].may_lack_king))
            return vci_fail(error, VC_ERROR_ARGUMENT, "%s must have one %s, not %d",
                            rules->seats[seat].name, rules->types[king].name, kings);
    }
    return VC_OK;
}

vc_status vci_read_material(const struct rules *rules, const char *text, struct material *material,
                            vc_error *error) {
    const char *separator = find_separator(rules, text);
    if (!separator)
        return vci_fail(error, VC_ERROR_ARGUMENT,
                        "the material '%s' needs a v between the two sides, as in KRvK",
                        vci_quote(text).text);
    struct men men = {0};
    for (const char *at = text; *at; at++) {
        if (at == separator || is_space(*at))
            continue;
        bool is_promoted = *at == '+' && at[1];
        at += is_promoted;
        int type = is_letter(*at) ? vci_type_of_letter(rules, to_upper(*at), is_promoted) : 0;
        if (!type)
            return vci_fail(error, VC_ERROR_ARGUMENT, "in the material '%s', %s has no piece '%s'",
                            vci_quote(text).text, rules->name,
                            vci_excerpt(at - is_promoted, 1U + is_promoted).text);
        if (!vci_add_man(&men, make_piece(at > separator, type), 0))
            return vci_fail(error, VC_ERROR_LIMIT, "a table has at most %d pieces", MAX_MEN);
    }
    *material = men.material;
    return vci_check_kings(rules, material, error);
}

static bool is_kingly(const struct rules *rules, int type) {
    return type == rules->king_type || !strcmp(rules->types[type].name, "king");
}

// Each side's king, and then its pieces from the highest type down.
void vci_write_material(const struct rules *rules, const struct material *material,
                        struct text *text) {
    for (int pass = 0; pass < 4; pass++) {
        vci_text_add(text, pass == 2 ? "v" : "");
        for (int slot = material->count; slot-- > 0;) {
            int piece = material->pieces[slot];
            if (piece_seat(piece) == pass / 2 &&
                is_kingly(rules, piece_type(piece)) == (pass % 2 == 0))
                vci_text_add(text, rules->types[piece_type(piece)].symbol);
        }
    }
    if (rules->traits.checks_to_win)
        vci_text_format(text, "-%d-%d", material->checks_needed[0], material->checks_needed[1]);
}
