#include "notation/fen.h"
#include "rules/mechanic.h"
#include "rules/placement.h"
#include "rules/square.h"

// SFEN counts like pieces (`2P`), and FEN repeats them.
static void write_hands(const struct rules *rules, const struct layout *layout, bool counts,
                        struct text *text) {
    for (int seat = 0; seat < rules->seat_count; seat++) {
        for (const uint8_t *type = rules->hand_order; *type; type++) {
            int held = layout->hands[seat][*type];
            if (counts && held > 1) {
                vci_text_add_number(text, held);
                held = 1;
            }
            while (held-- > 0)
                vci_write_piece(rules, make_piece(seat, *type), text);
        }
    }
}

// X-FEN's letter for a right, or 0 if no letter would be read as that rook.
static char castling_letter(const struct rules *rules, const struct layout *layout, int seat,
                            enum wing wing, enum fen_use purpose) {
    const struct castling_rules *castling = &rules->castling;
    int rook = layout->castling_rooks[seat][wing], file = rules_file(rules, rook);
    char letter = (char)('A' + file);
    if (rules->seat_count > 2)
        return 0;
    bool is_home = rook == castling->rook_home[seat][wing] &&
                   layout->castling_kings[seat] == castling->king_home[seat];
    bool is_shuffled = castling->shuffled || (!is_home && purpose != FEN_TO_KEEP);
    bool has_file_letter = file < 26 && letter != 'K' && letter != 'Q';
    if (!(purpose == FEN_SHREDDER && has_file_letter) &&
        rook == vci_outermost_rook(rules, layout->pieces, seat, wing, is_shuffled))
        letter = wing == WING_HIGH ? 'K' : 'Q';
    else if (!has_file_letter)
        return 0;
    return seat ? to_lower(letter) : letter;
}

// Where no letter will do for some rook, all are named by their squares.
static void write_rooks(const struct rules *rules, const struct layout *layout, struct text *text) {
    const char *separator = "";
    for (int right = 0; right < 2 * rules->seat_count; right++) {
        int rook = layout->castling_rooks[right / 2][right % 2];
        if (rook == VC_NO_SQUARE)
            continue;
        vci_text_add(text, separator);
        vci_write_square(rules, rook, text);
        separator = ",";
    }
}

static void write_castling(const struct rules *rules, const struct layout *layout,
                           enum fen_use purpose, struct text *text) {
    char letters[MAX_SEATS][3] = {0};
    for (int seat = 0; seat < rules->seat_count; seat++) {
        for (int wing = WING_HIGH, count = 0; wing <= WING_LOW; wing++) {
            if (layout->castling_rooks[seat][wing] == VC_NO_SQUARE)
                continue;
            letters[seat][count] = castling_letter(rules, layout, seat, (enum wing)wing, purpose);
            if (!letters[seat][count++]) {
                write_rooks(rules, layout, text);
                return;
            }
        }
    }
    size_t length = text->length;
    for (int seat = 0; seat < rules->seat_count; seat++) {
        vci_text_add(text, letters[seat]);
        FOR_EACH_USE(rules, write_rights, use)
            use->mechanic->write_rights(use->settings, rules, layout, seat, letters[seat], text);
    }
    if (text->length == length)
        text_add_char(text, '-');
}

static void write_crossed(const struct rules *rules, const struct layout *layout,
                          struct text *text) {
    // The piece to be taken is named too, unless it stands on the same file.
    bool names_passer =
        rules_file(rules, layout->passer) != rules_file(rules, layout->en_passant[0]);
    if (names_passer && layout->passer < layout->en_passant[0])
        vci_write_square(rules, layout->passer, text);
    for (int i = 0; i < layout->en_passant_count; i++)
        vci_write_square(rules, layout->en_passant[i], text);
    if (names_passer && layout->passer > layout->en_passant[0])
        vci_write_square(rules, layout->passer, text);
}

static void write_en_passant(const struct rules *rules, const struct layout *layout,
                             struct text *text) {
    size_t length = text->length;
    FOR_EACH_USE(rules, write_en_passant, use)
        use->mechanic->write_en_passant(use->settings, rules, layout, text);
    if (text->length == length && layout->en_passant_count > 0)
        write_crossed(rules, layout, text);
    if (text->length == length)
        text_add_char(text, '-');
}

// Play can take a counter past what the reader accepts.
static void write_counter(int64_t count, struct text *text) {
    text_add_char(text, ' ');
    vci_text_add_number(text, count < MAX_COUNTER ? count : MAX_COUNTER);
}

// The limit of a running count takes the place of the en passant field, unless it is 0.
static void write_fields(const struct rules *rules, const struct layout *layout,
                         enum fen_use purpose, int limit, struct text *text) {
    vci_write_placement(rules, layout->pieces, text);
    if (rules->has_hands && !rules->drops_are_free) {
        text_add_char(text, '[');
        write_hands(rules, layout, false, text);
        text_add_char(text, ']');
    }
    text_add_char(text, ' ');
    text_add_char(text, rules->seats[layout->turn].letter);
    if (slot_get(layout->slots, rules->traits.moves_made))
        vci_text_add_number(text, slot_get(layout->slots, rules->traits.moves_made) + 1);
    text_add_char(text, ' ');
    write_castling(rules, layout, purpose, text);
    if (limit) {
        write_counter(limit, text);
    } else {
        text_add_char(text, ' ');
        write_en_passant(rules, layout, text);
    }
    if (rules->traits.checks_to_win)
        for (int seat = 0; seat < 2; seat++) {
            text_add_char(text, seat ? '+' : ' ');
            vci_text_add_number(text, layout->checks_needed[seat]);
        }
}

void vci_write_epd(const struct rules *rules, const struct layout *layout, enum fen_use purpose,
                   struct text *text) {
    write_fields(rules, layout, purpose, 0, text);
}

void vci_write_fen(const struct rules *rules, const struct layout *layout, enum fen_use purpose,
                   struct text *text) {
    int count[2];
    bool is_counting = false;
    FOR_EACH_USE(rules, write_count, use)
        is_counting = use->mechanic->write_count(use->settings, layout, count);
    write_fields(rules, layout, purpose, is_counting ? count[0] : 0, text);
    write_counter(is_counting ? count[1] : layout->quiet_plies, text);
    write_counter(layout->move_number, text);
}

void vci_write_sfen(const struct rules *rules, const struct layout *layout, struct text *text) {
    vci_write_placement(rules, layout->pieces, text);
    vci_text_add(text, layout->turn ? " w " : " b ");
    size_t length = text->length;
    write_hands(rules, layout, true, text);
    if (text->length == length)
        text_add_char(text, '-');
    write_counter(2 * (int64_t)layout->move_number - 1 + layout->turn, text);
}
