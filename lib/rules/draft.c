#include "rules/draft.h"

#include <assert.h>
#include <string.h>

#include "base/error.h"
#include "rules/mechanic.h"
#include "rules/square.h"

enum { BOTH_SEATS = -1, MAX_PIECE_VALUE = 30000 };

// A section's settings take effect in this order, wherever they stand: letters must be known
// before they are used, and the more exact key has the last word.
enum pass {
    PASS_PIECES,
    PASS_SIDE_PIECES,
    PASS_SHORTHANDS,
    PASS_SIDE_SHORTHANDS,
    PASS_BOTH_SEATS,
    PASS_ONE_SEAT,
    PASS_COUNT
};

static void add_keys(struct draft *draft, const struct key *keys, int count) {
    assert(draft->key_count + count <= MAX_KEYS);
    for (int i = 0; i < count; i++) {
        struct entry *entries = draft->entries[draft->key_count];
        entries[0].number = entries[1].number = keys[i].initial;
        draft->keys[draft->key_count++] = &keys[i];
    }
}

void vci_draft_init(struct draft *draft) {
    memset(draft, 0, sizeof *draft);
    add_keys(draft, vci_keys, KEY_COUNT);
    for (int i = 0; vci_mechanics[i]; i++)
        add_keys(draft, vci_mechanics[i]->keys, vci_mechanics[i]->key_count);
    for (int kind = 0; kind < KIND_COUNT; kind++)
        draft->pieces[kind] = (struct draft_piece){.promotes_to = -1, .points = 1};
}

// What follows a prefix, in any case; or null.
static const char *after(const char *text, const char *prefix) {
    for (; *prefix; text++, prefix++)
        if (to_lower(*text) != to_lower(*prefix))
            return NULL;
    return text;
}

static bool same_word(const char *text, const char *word) {
    const char *rest = after(text, word);
    return rest && !*rest;
}

static int find_word(const char *text, const char *const *words) {
    for (int i = 0; words[i]; i++)
        if (same_word(text, words[i]))
            return i;
    return -1;
}

static int kind_of_letter(const struct draft *draft, char letter) {
    for (int kind = 0; letter && kind < KIND_COUNT; kind++)
        if (draft->pieces[kind].letter == to_lower(letter))
            return kind;
    return -1;
}

static vc_status refuse_letter(const char *letter, vc_error *error) {
    return vci_fail(error, VC_ERROR_DEFINITION, "no piece has the letter '%s'",
                    vci_excerpt(letter, 1).text);
}

static void remove_piece(struct draft *draft, int kind) {
    draft->pieces[kind].letter = draft->pieces[kind].alias = 0;
    for (int seat = 0; seat < 2; seat++)
        draft->entries[KEY_PROMOTION_PIECE_TYPES][seat].number &= (int64_t)~KIND_BIT(kind);
}

static void set_side_movement(struct draft *draft, int kind, int seat, struct entry entry) {
    draft->pieces[kind].side_movements[seat] = entry;
    if (captures_en_passant(&draft->pieces[kind], seat))
        draft->entries[KEY_EN_PASSANT_TYPES][seat].number |= (int64_t)KIND_BIT(kind);
}

// A letter that a parent gave to another piece takes that piece's place.
static vc_status set_piece(struct draft *draft, int kind, struct entry entry, kind_set *fresh,
                           vc_error *error) {
    const char *value = entry.text;
    if (same_word(value, "-")) {
        remove_piece(draft, kind);
        return VC_OK;
    }
    if (!is_letter(value[0]) || (value[1] && value[1] != ':'))
        return vci_fail(error, VC_ERROR_DEFINITION,
                        "'%s' is not a letter, a letter and a movement such as n:NW, or -",
                        vci_quote(value).text);
    if (!value[1] && kind >= KIND_CUSTOM && kind < KIND_KING)
        return vci_fail(error, VC_ERROR_DEFINITION, "a movement is needed, such as %c:NW",
                        value[0]);
    int holder = kind_of_letter(draft, value[0]);
    if (holder >= 0 && holder != kind && (*fresh & KIND_BIT(holder)))
        return vci_fail(error, VC_ERROR_DEFINITION, "the letter %c is given to %s too", value[0],
                        vci_kind(holder).key);
    if (holder >= 0 && holder != kind)
        remove_piece(draft, holder);
    *fresh |= KIND_BIT(kind);
    draft->pieces[kind].letter = to_lower(value[0]);
    entry.text = value[1] ? value + 2 : NULL;
    draft->pieces[kind].movement = entry;
    for (int seat = 0; seat < 2; seat++)
        set_side_movement(draft, kind, seat, (struct entry){0});
    return VC_OK;
}

// `knightWhite = n:NW`. If that brings in the piece, the other side's is as the kind is.
static vc_status set_side_piece(struct draft *draft, int kind, int seat, struct entry entry,
                                kind_set *fresh, vc_error *error) {
    const char *value = entry.text;
    char letter = draft->pieces[kind].letter;
    if (!is_letter(value[0]) || value[1] != ':' || (letter && letter != to_lower(value[0])))
        return vci_fail(error, VC_ERROR_DEFINITION,
                        "'%s' is not the piece's letter and a movement, such as %c:NW",
                        vci_quote(value).text, letter ? letter : 'n');
    vc_status status = letter ? VC_OK : set_piece(draft, kind, entry, fresh, error);
    if (!letter)
        draft->pieces[kind].movement.text = kind >= KIND_CUSTOM && kind < KIND_KING ? "" : NULL;
    entry.text += 2;
    set_side_movement(draft, kind, seat, entry);
    return status;
}

static vc_status read_number(const char *text, size_t length, int low, int high, int64_t *number,
                             vc_error *error) {
    size_t digits = vci_read_digits(text, length, number);
    if (digits == 0 || digits < length || *number < low || *number > high)
        return vci_fail(error, VC_ERROR_DEFINITION, "'%s' is not a number from %d to %d",
                        vci_excerpt(text, length).text, low, high);
    return VC_OK;
}

static vc_status read_choice(const char *choices, struct entry *entry, vc_error *error) {
    entry->number = 0;
    for (const char *choice = choices; *choice; entry->number++) {
        size_t length = strcspn(choice, " ");
        char word[16] = {0};
        if (same_word(entry->text, memcpy(word, choice, length)))
            return VC_OK;
        choice += length + (choice[length] == ' ');
    }
    return vci_fail(error, VC_ERROR_VARIANT, "the value '%s' is not supported; use one of: %s",
                    vci_quote(entry->text).text, choices);
}

static vc_status read_switch(const char *choices, struct entry *entry, vc_error *error) {
    static const char *const words[] = {"no", "yes", "f", "t", "0", "1", NULL};
    int index = find_word(entry->text, words);
    if (index >= 0)
        entry->text = index % 2 ? "true" : "false";
    return read_choice(choices, entry, error);
}

static vc_status read_file(struct entry *entry, vc_error *error) {
    int file;
    size_t length = strlen(entry->text);
    if (length == 0 || vci_read_file(entry->text, length, &file) < length || file >= MAX_SIDE)
        return read_number(entry->text, length, 1, MAX_SIDE, &entry->number, error);
    entry->number = file + 1;
    return VC_OK;
}

static vc_status read_pieces(const struct draft *draft, bool is_single, struct entry *entry,
                             vc_error *error) {
    kind_set kinds = 0;
    for (const char *at = entry->text; *at; at++) {
        if (is_space(*at) || *at == '-' || *at == ',')
            continue;
        int kind = kind_of_letter(draft, *at);
        if (kind < 0 && (*at != '*' || is_single))
            return refuse_letter(at, error);
        if (kinds && is_single)
            return vci_fail(error, VC_ERROR_DEFINITION, "only one letter may be given");
        kinds |= kind < 0 ? EVERY_KIND : KIND_BIT(kind);
        entry->last_kind = max_int(kind, 0);
    }
    entry->number = (int64_t)kinds;
    return VC_OK;
}

static vc_status set_name(char kept[MAX_PIECE_NAME], const char *name, size_t length,
                          vc_error *error) {
    bool is_fit = length < MAX_PIECE_NAME;
    for (size_t i = 0; i < length; i++)
        is_fit &= (unsigned char)name[i] > ' ' && name[i] != 0x7f;
    if (!is_fit)
        return vci_fail(error, VC_ERROR_DEFINITION, "'%s' is not a name of at most %d bytes",
                        vci_excerpt(name, length).text, MAX_PIECE_NAME - 1);
    memcpy(kept, name, length);
    kept[length] = '\0';
    return VC_OK;
}

static vc_status set_pair(struct draft *draft, enum key_id key, struct draft_piece *piece,
                          const char *value, size_t length, vc_error *error) {
    if (key == KEY_PIECE_NAMES)
        return set_name(piece->name, value, length, error);
    if (key == KEY_PROMOTION_LIMIT || key == KEY_DECLARATION_VALUES) {
        int64_t number;
        vc_status status = read_number(value, length, 0, UINT8_MAX, &number, error);
        *(key == KEY_PROMOTION_LIMIT ? &piece->limit : &piece->points) = (int)number;
        return status;
    }
    if (length != 1 || !(is_letter(*value) || *value == '-'))
        return vci_fail(error, VC_ERROR_DEFINITION, "'%s' is not a letter",
                        vci_excerpt(value, length).text);
    if (key == KEY_PIECE_ALIASES) {
        piece->alias = *value == '-' ? 0 : to_lower(*value);
        return VC_OK;
    }
    piece->promotes_to = kind_of_letter(draft, *value);
    return piece->promotes_to < 0 && *value != '-' ? refuse_letter(value, error) : VC_OK;
}

// The pairs add to those of the parents.
static vc_status read_pairs(struct draft *draft, enum key_id key, const char *at, vc_error *error) {
    if (same_word(at, "-"))
        return VC_OK;
    for (size_t length; (length = strcspn(at, " \t")) > 0; at += strspn(at, " \t")) {
        bool is_promoted = key == KEY_PIECE_NAMES && *at == '+';
        at += is_promoted;
        length -= is_promoted;
        if (length < 3 || at[1] != ':')
            return vci_fail(error, VC_ERROR_DEFINITION, "'%s' is not a letter, a colon and a value",
                            vci_excerpt(at, length).text);
        int kind = kind_of_letter(draft, *at);
        vc_status status =
            kind < 0      ? refuse_letter(at, error)
            : is_promoted ? set_name(draft->pieces[kind].promoted_name, at + 2, length - 2, error)
                          : set_pair(draft, key, &draft->pieces[kind], at + 2, length - 2, error);
        if (status != VC_OK)
            return status;
        at += length;
    }
    return VC_OK;
}

// Values change no rule, so as in Fairy-Stockfish the first pair that is wrong only ends the list.
static void read_piece_values(struct draft *draft, int phase, const char *at) {
    for (int kind; (kind = kind_of_letter(draft, *at)) >= 0 && at[1] == ':';
         at += strspn(at, " \t")) {
        int64_t value;
        size_t digits = vci_read_digits(at + 2, strlen(at + 2), &value);
        if (digits == 0)
            return;
        draft->pieces[kind].values[phase] =
            (int)(value < MAX_PIECE_VALUE ? value : MAX_PIECE_VALUE);
        at += 2 + digits;
    }
}

static vc_status read_value(struct draft *draft, int id, struct entry *entry, vc_error *error) {
    const struct key *key = draft->keys[id];
    switch (key->form) {
    case KEY_FORM_SWITCH:
        return read_switch(key->choices, entry, error);
    case KEY_FORM_CHOICE:
    case KEY_FORM_RESULT:
        return read_choice(key->choices, entry, error);
    case KEY_FORM_NUMBER:
        return read_number(entry->text, strlen(entry->text), key->low, key->high, &entry->number,
                           error);
    case KEY_FORM_FILE:
        return read_file(entry, error);
    case KEY_FORM_PIECES:
    case KEY_FORM_PIECE:
        return read_pieces(draft, key->form == KEY_FORM_PIECE, entry, error);
    case KEY_FORM_PAIRS:
        if (id != KEY_MIDDLEGAME_VALUES && id != KEY_ENDGAME_VALUES)
            return read_pairs(draft, (enum key_id)id, entry->text, error);
        read_piece_values(draft, id == KEY_ENDGAME_VALUES, entry->text);
        return VC_OK;
    default:
        return VC_OK;
    }
}

// Files turn a rule off with any of these words, whatever its key takes otherwise.
static bool means_off(const char *text) {
    static const char *const off[] = {"false", "none", "0", "", "-", NULL};
    return text && find_word(text, off) >= 0;
}

static bool is_turned_off(const struct draft *draft, int id, const char *text, vc_status status) {
    const struct key *key = draft->keys[id];
    bool is_unread = status != VC_OK || key->form == KEY_FORM_TEXT || key->form == KEY_FORM_REGION;
    return (key->may_be_off || id >= KEY_COUNT) && is_unread && means_off(text);
}

static vc_status set_key(struct draft *draft, int key, int seat, struct entry entry,
                         vc_error *error) {
    vc_status status = read_value(draft, key, &entry, error);
    if (is_turned_off(draft, key, entry.text, status)) {
        entry = (struct entry){.number = draft->keys[key]->initial};
        // Left unset, such a region would be the whole board.
        if (draft->keys[key]->form == KEY_FORM_REGION && entry.number)
            entry.text = "-";
        status = VC_OK;
    }
    for (int i = 0; i < 2; i++)
        if (seat == BOTH_SEATS || seat == i)
            draft->entries[key][i] = entry;
    return status;
}

static vc_status set_pawn_types(struct draft *draft, int seat, struct entry entry,
                                vc_error *error) {
    vc_status status = set_key(draft, KEY_PROMOTION_PAWN_TYPES, seat, entry, error);
    for (int i = 0; i < 2; i++)
        if (seat == BOTH_SEATS || seat == i)
            draft->entries[KEY_EN_PASSANT_TYPES][i] = draft->entries[KEY_N_MOVE_RULE_TYPES][i] =
                draft->entries[KEY_PROMOTION_PAWN_TYPES][i];
    return status;
}

// The seat that a text begins with, if any, is cut from it.
static int cut_seat(const char **text) {
    for (int seat = 0; seat < 2; seat++) {
        const char *rest = after(*text, seat ? "Black" : "White");
        if (rest) {
            *text = rest;
            return seat;
        }
    }
    return BOTH_SEATS;
}

// Whether a name is a key's, alone or with a side's after it.
static bool is_key(const char *name, const char *key, int *seat) {
    const char *rest = after(name, key);
    *seat = rest ? cut_seat(&rest) : BOTH_SEATS;
    return rest && !*rest;
}

static int find_key(const struct draft *draft, const char *name, int *seat) {
    for (int i = 0; vci_renamed_keys[i][0]; i++)
        if (same_word(name, vci_renamed_keys[i][0]))
            name = vci_renamed_keys[i][1];
    for (int key = 0; key < draft->key_count; key++)
        if (is_key(name, draft->keys[key]->name, seat))
            return key;
    return -1;
}

static bool set_mobility(struct draft *draft, const char *name, struct entry entry) {
    const char *rest = after(name, "mobilityRegion");
    int seat = rest ? cut_seat(&rest) : BOTH_SEATS;
    int kind = rest ? vci_find_kind(rest) : -1;
    for (int i = 0; kind >= 0 && i < 2; i++)
        if (seat == BOTH_SEATS || seat == i)
            draft->pieces[kind].mobility[i] = entry;
    return kind >= 0;
}

// The kind of a key such as `knightWhite`; or -1.
static int find_side_kind(const char *name, int *seat) {
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        struct kind known = vci_kind(kind);
        if (is_key(name, known.key, seat) && *seat != BOTH_SEATS)
            return kind;
    }
    return -1;
}

static vc_status set_other(struct draft *draft, const char *name, struct entry entry,
                           vc_error *error) {
    if (set_mobility(draft, name, entry) || find_word(name, vci_ignored_keys) >= 0)
        return VC_OK;
    struct suggestion nearest = vci_suggest_key(draft, name);
    if (nearest.key[0])
        return vci_fail(error, VC_ERROR_VARIANT, "unknown key; did you mean %s?", nearest.key);
    return vci_fail(error, VC_ERROR_VARIANT, "unknown key");
}

static vc_status refuse_side(const struct key *key, vc_error *error) {
    return vci_fail(error, VC_ERROR_VARIANT, "%s holds for both sides%s%s", key->name,
                    key->why_shared ? ", since " : "", key->why_shared ? key->why_shared : "");
}

static vc_status apply_setting(struct draft *draft, const char *name, struct entry entry,
                               enum pass pass, kind_set *fresh, vc_error *error) {
    if (!entry.text)
        return vci_fail(error, VC_ERROR_DEFINITION, "a setting is written key = value");
    int seat;
    int key = find_key(draft, name, &seat);
    if (key >= 0 && seat != BOTH_SEATS && !draft->keys[key]->is_per_seat)
        return refuse_side(draft->keys[key], error);
    if (key >= 0)
        return pass == (seat == BOTH_SEATS ? PASS_BOTH_SEATS : PASS_ONE_SEAT)
                   ? set_key(draft, key, seat, entry, error)
                   : VC_OK;
    if (is_key(name, "pawnTypes", &seat))
        return pass == (seat == BOTH_SEATS ? PASS_SHORTHANDS : PASS_SIDE_SHORTHANDS)
                   ? set_pawn_types(draft, seat, entry, error)
                   : VC_OK;
    if (pass > PASS_SIDE_PIECES)
        return VC_OK;
    int kind = find_side_kind(name, &seat);
    if (kind >= 0)
        return pass == PASS_SIDE_PIECES ? set_side_piece(draft, kind, seat, entry, fresh, error)
                                        : VC_OK;
    if (pass != PASS_PIECES)
        return VC_OK;
    kind = vci_find_kind(name);
    return kind >= 0 ? set_piece(draft, kind, entry, fresh, error)
                     : set_other(draft, name, entry, error);
}

static bool sets_key(const struct section *section, enum key_id key) {
    for (int i = 0; i < section->setting_count; i++)
        if (same_word(section->settings[i].key, vci_keys[key].name) &&
            !means_off(section->settings[i].value))
            return true;
    return false;
}

// Some keys take the place of what a parent has said with another.
static void forget_superseded(struct draft *draft, const struct section *section) {
    static const enum key_id superseded[][2] = {
        {KEY_START_FEN, KEY_SHUFFLE},
        {KEY_PROMOTION_RANK, KEY_PROMOTION_REGION},
        {KEY_DOUBLE_STEP_RANK, KEY_DOUBLE_STEP_REGION},
        {KEY_DOUBLE_STEP_RANK_MIN, KEY_DOUBLE_STEP_REGION},
    };
    for (int i = 0; i < COUNT_OF(superseded); i++)
        if (sets_key(section, superseded[i][0]))
            memset(draft->entries[superseded[i][1]], 0, sizeof draft->entries[0]);
    draft->entries[KEY_TITLE][0] = draft->entries[KEY_DESCRIPTION][0] = (struct entry){0};
}

vc_status vci_draft_apply(struct draft *draft, const struct section *section, bool has_lines,
                          vc_error *error) {
    forget_superseded(draft, section);
    draft->parent = section->parent;
    kind_set fresh = 0;
    for (int pass = 0; pass < PASS_COUNT; pass++) {
        for (int i = 0; i < section->setting_count; i++) {
            const struct setting *setting = &section->settings[i];
            struct entry entry = {.text = setting->value, .line = has_lines ? setting->line : 0};
            vc_status status =
                apply_setting(draft, setting->key, entry, (enum pass)pass, &fresh, error);
            if (status != VC_OK) {
                vci_error_prefix(error, "%s: ", vci_quote(setting->key).text);
                return vci_blame_line(error, status, entry.line);
            }
        }
    }
    return VC_OK;
}
