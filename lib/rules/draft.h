// A game's settings, as its ancestors and then its own section leave them.
#pragma once

#include <string.h>

#include "base/text.h"
#include "rules/ini.h"
#include "rules/keys.h"
#include "rules/kinds.h"
#include "rules/rules.h"

enum { MAX_KEYS = 224, MAX_PIECE_NAME = 24 };

// Texts point into the sections, which must outlive the draft.
struct entry {
    int64_t number;
    const char *text; // null until it is set
    int line;         // 0 in a built-in game
    int last_kind;    // of a list of pieces
};

struct draft_piece {
    char letter; // lower case; 0 if the game has no such piece
    char alias;
    char name[MAX_PIECE_NAME], promoted_name[MAX_PIECE_NAME];
    struct entry movement;
    struct entry side_movements[2]; // in place of that, for one side
    struct entry mobility[2];
    int promotes_to; // a kind, or -1
    int limit;
    int points;
    int values[2]; // in the middlegame and the endgame; or 0
};

struct draft {
    const char *parent; // of the last section applied; or null
    int key_count;
    const struct key *keys[MAX_KEYS]; // those of keys.h, and then each mechanic's
    struct entry entries[MAX_KEYS][2];
    struct draft_piece pieces[KIND_COUNT];
};

static inline int draft_number(const struct draft *draft, int key) {
    return (int)draft->entries[key][0].number;
}

static inline int draft_side_number(const struct draft *draft, int key, int seat) {
    return (int)draft->entries[key][seat & 1].number;
}

static inline kind_set draft_kinds(const struct draft *draft, int key, int seat) {
    return (kind_set)draft->entries[key][seat & 1].number;
}

static inline int draft_line(const struct draft *draft, int key) {
    return max_int(draft->entries[key][0].line, draft->entries[key][1].line);
}

static inline bool has_own_movement(const struct draft_piece *piece) {
    return piece->movement.text || piece->side_movements[0].text || piece->side_movements[1].text;
}

// Whether a piece's movement has Betza's `e`, which adds it to `enPassantTypes`.
static inline bool captures_en_passant(const struct draft_piece *piece, int seat) {
    const char *movement =
        piece->side_movements[seat].text ? piece->side_movements[seat].text : piece->movement.text;
    return piece->letter && movement && strchr(movement, 'e');
}

void vci_draft_init(struct draft *draft);

// `has_lines` is false for a built-in section, whose lines mean nothing to a user.
vc_status vci_draft_apply(struct draft *draft, const struct section *section, bool has_lines,
                          vc_error *error);

// See fairy_defaults.c. The second is for a user's game with no built-in ancestor.
bool vci_has_fairy_defaults(const struct draft *draft);
void vci_apply_fairy_defaults(struct draft *draft);

// Writes the settings as a section that needs no parent.
void vci_draft_write(const struct draft *draft, const char *name, struct text *text);

// The key that is nearest to a misspelt one, or an empty text.
struct suggestion {
    char key[48];
};

struct suggestion vci_suggest_key(const struct draft *draft, const char *key);

// Makes the rules, as one block for vci_release().
vc_status vci_draft_compile(const struct draft *draft, const char *name,
                            const vc_allocator *allocator, struct rules **rules, vc_error *error);
