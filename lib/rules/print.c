// Writing a draft as a definition that needs no parent.
#include <string.h>

#include "rules/draft.h"

static const char *const seat_endings[] = {"White", "Black"};

static void write_pieces(const struct draft *draft, struct text *text) {
    for (int id = 0; id < KIND_COUNT; id++) {
        const struct draft_piece *piece = &draft->pieces[id];
        if (!piece->letter)
            continue;
        struct kind kind = vci_kind(id);
        const char *movement = piece->movement.text;
        vci_text_format(text, "%s = %c%s%s\n", kind.key, piece->letter, movement ? ":" : "",
                        movement ? movement : "");
        for (int seat = 0; seat < 2; seat++)
            if (piece->side_movements[seat].text)
                vci_text_format(text, "%s%s = %c:%s\n", kind.key, seat_endings[seat], piece->letter,
                                piece->side_movements[seat].text);
        kind.key[0] = to_upper(kind.key[0]);
        for (int seat = 0; seat < 2; seat++)
            if (piece->mobility[seat].text)
                vci_text_format(text, "mobilityRegion%s%s = %s\n", seat_endings[seat], kind.key,
                                piece->mobility[seat].text);
    }
}

// The last pawn named stays last, since a promoted piece may go to the hand as that.
static void write_letters(const struct draft *draft, kind_set kinds, int last, struct text *text) {
    size_t start = text->length;
    for (int is_last = 0; is_last < 2; is_last++)
        for (int kind = 0; kind < KIND_COUNT; kind++)
            if ((kinds & KIND_BIT(kind)) && draft->pieces[kind].letter && (kind == last) == is_last)
                text_add_char(text, draft->pieces[kind].letter);
    if (kinds & EVERY_KIND)
        text_add_char(text, '*');
    if (text->length == start)
        text_add_char(text, '-');
}

static void write_pairs(const struct draft *draft, enum key_id key, struct text *text) {
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        const struct draft_piece *piece = &draft->pieces[kind];
        char letter = piece->letter;
        if (!letter)
            continue;
        if (key == KEY_PIECE_NAMES && piece->name[0])
            vci_text_format(text, " %c:%s", letter, piece->name);
        if (key == KEY_PIECE_NAMES && piece->promoted_name[0])
            vci_text_format(text, " +%c:%s", letter, piece->promoted_name);
        if (key == KEY_PIECE_ALIASES && piece->alias)
            vci_text_format(text, " %c:%c", letter, piece->alias);
        if (key == KEY_PROMOTION_LIMIT && piece->limit)
            vci_text_format(text, " %c:%d", letter, piece->limit);
        if (key == KEY_DECLARATION_VALUES && piece->points != 1)
            vci_text_format(text, " %c:%d", letter, piece->points);
        int value = piece->values[key == KEY_ENDGAME_VALUES];
        if ((key == KEY_MIDDLEGAME_VALUES || key == KEY_ENDGAME_VALUES) && value)
            vci_text_format(text, " %c:%d", letter, value);
        if (key == KEY_PROMOTED_PIECE_TYPE && piece->promotes_to >= 0 &&
            draft->pieces[piece->promotes_to].letter)
            vci_text_format(text, " %c:%c", letter, draft->pieces[piece->promotes_to].letter);
    }
}

static bool names_pieces(const struct key *key) {
    return key->form == KEY_FORM_PIECES || key->form == KEY_FORM_PIECE;
}

static bool is_default(const struct key *key, const struct entry *entry) {
    if (key->form == KEY_FORM_TEXT || key->form == KEY_FORM_REGION || key->form == KEY_FORM_PAIRS)
        return !entry->text;
    return entry->number == key->initial;
}

static bool has_betza_e(const struct draft *draft) {
    for (int kind = 0; kind < KIND_COUNT; kind++)
        if (captures_en_passant(&draft->pieces[kind], 0) ||
            captures_en_passant(&draft->pieces[kind], 1))
            return true;
    return false;
}

static void write_entry(const struct draft *draft, int id, const char *ending,
                        const struct entry *entry, struct text *text) {
    const struct key *key = draft->keys[id];
    bool would_be_misread = (id == KEY_EN_PASSANT_TYPES && has_betza_e(draft)) ||
                            (id == KEY_PROMOTION_PIECE_TYPES && vci_has_fairy_defaults(draft));
    if (is_default(key, entry) && !would_be_misread)
        return;
    vci_text_format(text, "%s%s =%s", key->name, ending, key->form == KEY_FORM_PAIRS ? "" : " ");
    if (key->form == KEY_FORM_PAIRS)
        write_pairs(draft, (enum key_id)id, text);
    else if (names_pieces(key))
        write_letters(draft, (kind_set)entry->number,
                      id == KEY_PROMOTION_PAWN_TYPES ? entry->last_kind : -1, text);
    else
        vci_text_add(text, entry->text);
    text_add_char(text, '\n');
}

static bool seats_differ(const struct key *key, const struct entry entries[2]) {
    if (!key->is_per_seat)
        return false;
    if (key->form != KEY_FORM_REGION && key->form != KEY_FORM_TEXT)
        return entries[0].number != entries[1].number;
    return !entries[0].text || !entries[1].text || strcmp(entries[0].text, entries[1].text) != 0;
}

void vci_draft_write(const struct draft *draft, const char *name, struct text *text) {
    vci_text_format(text, "[%s]\n", name);
    write_pieces(draft, text);
    for (int key = 0; key < draft->key_count; key++) {
        bool differ = seats_differ(draft->keys[key], draft->entries[key]);
        for (int seat = 0; seat <= differ; seat++)
            write_entry(draft, key, differ ? seat_endings[seat] : "", &draft->entries[key][seat],
                        text);
    }
}
