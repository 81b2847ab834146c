// Filling in each mechanic's settings from its keys, and listing the mechanics that a game uses.
#include <assert.h>
#include <stdalign.h>
#include <string.h>

#include "rules/compile.h"

// The mover, and its victim or its castling rook.
enum { USUAL_EDITS = 2 };

static size_t aligned(size_t size) {
    return (size + alignof(uint64_t) - 1) / alignof(uint64_t) * alignof(uint64_t);
}

size_t vci_settings_size(void) {
    size_t size = 0;
    for (int i = 0; vci_mechanics[i]; i++)
        size += aligned(vci_mechanics[i]->settings_size);
    return size;
}

static type_set read_types(const struct compiler *compiler, int id, int seat) {
    kind_set kinds = draft_kinds(compiler->draft, id, seat);
    if (!compiler->draft->keys[id]->keeps_star)
        return vci_compile_types(compiler, id, seat);
    type_set types = kinds & EVERY_KIND ? ALL_PIECES : 0;
    for (int kind = 0; kind < KIND_COUNT; kind++)
        if (kinds & KIND_BIT(kind))
            types |= vci_types_of_kind(compiler->rules, kind);
    return types;
}

static vc_status fill_field(const struct compiler *compiler, int id, int seat, void *field) {
    static const char *const defaults[2][2] = {{"-", "-"}, {"*", "*"}};
    const struct key *key = compiler->draft->keys[id];
    const struct entry *entries = compiler->draft->entries[id];
    int number = draft_side_number(compiler->draft, id, seat);
    switch (key->form) {
    case KEY_FORM_SWITCH:
        ((bool *)field)[seat] = number;
        return VC_OK;
    case KEY_FORM_RESULT:
        ((enum value *)field)[seat] = (enum value)(number + VALUE_LOSS);
        return VC_OK;
    case KEY_FORM_PIECES:
    case KEY_FORM_PIECE:
        ((type_set *)field)[seat] = read_types(compiler, id, seat);
        return VC_OK;
    case KEY_FORM_REGION:
        return vci_compile_region(compiler, entries, seat, defaults[key->initial],
                                  (struct region *)field + seat);
    case KEY_FORM_TEXT:
        ((const char **)field)[seat] = entries[seat & 1].text; // it lasts while `compile` runs
        return VC_OK;
    default:
        ((int *)field)[seat] = number;
        return VC_OK;
    }
}

static vc_status fill_settings(const struct compiler *compiler, char *settings) {
    const struct mechanic *mechanic = compiler->use.mechanic;
    for (int i = 0; i < mechanic->key_count; i++) {
        const struct key *key = &mechanic->keys[i];
        for (int seat = 0; seat < (key->is_per_seat ? compiler->rules->seat_count : 1); seat++) {
            vc_status status =
                fill_field(compiler, compiler->first_key + i, seat, settings + key->field);
            if (status != VC_OK)
                return status;
        }
    }
    return VC_OK;
}

// The key to blame for a mechanic: the first of its own that the definition sets.
static int telling_key(const struct compiler *compiler) {
    for (int i = 0; i < compiler->use.mechanic->key_count; i++) {
        const struct entry *entries = compiler->draft->entries[compiler->first_key + i];
        if (entries[0].text || entries[1].text)
            return compiler->first_key + i;
    }
    return KEY_MOVE_FAMILY;
}

static int line_of_mechanic(const struct compiler *compiler) {
    int line = 0;
    for (int i = 0; !line && i < compiler->use.mechanic->key_count; i++)
        line = draft_line(compiler->draft, compiler->first_key + i);
    return line;
}

vc_status vci_use_mechanic_with(struct compiler *compiler, enum need need) {
    struct rules *rules = compiler->rules;
    if (rules->seat_count > 2 && !compiler->use.mechanic->suits_four_seats)
        return refuse_key(compiler, telling_key(compiler), VC_ERROR_VARIANT,
                          "not supported with four seats");
    assert(compiler->use_count < MAX_MECHANICS);
    compiler->use.line = line_of_mechanic(compiler);
    rules->uses[compiler->use_count++] = compiler->use;
    rules->needs |= 1U << need;
    return VC_OK;
}

vc_status vci_use_mechanic(struct compiler *compiler) {
    return vci_use_mechanic_with(compiler, compiler->use.mechanic->need);
}

vc_status vci_use_mechanic_by_trial(struct compiler *compiler) {
    struct rules *rules = compiler->rules;
    if (rules->king_type) {
        rules->traits.tried_king = rules->king_type;
        vci_make_kings_royal(rules);
    }
    return vci_use_mechanic(compiler);
}

static vc_status check_one_king(const struct compiler *compiler, int key) {
    bool is_on =
        draft_side_number(compiler->draft, key, 0) || draft_side_number(compiler->draft, key, 1);
    if (!compiler->rules->traits.tried_king || !is_on)
        return VC_OK;
    return refuse_key(
        compiler, key, VC_ERROR_VARIANT,
        "not supported with anyKings, a cylinder, multi-leg moves, or pieces that act on others");
}

struct slot vci_claim_slot(struct compiler *compiler, int bits) {
    if (compiler->slot_bits % 64 + bits > 64)
        compiler->slot_bits += 64 - compiler->slot_bits % 64;
    struct slot slot = {(uint8_t)(compiler->slot_bits / 64), (uint8_t)(compiler->slot_bits % 64),
                        (uint8_t)bits};
    compiler->slot_bits += bits;
    assert(slot.word < SLOT_WORDS);
    return slot;
}

vc_status vci_compile_mechanics(struct compiler *compiler) {
    compiler->rules->traits.move_factor = 1;
    compiler->rules->traits.most_edits = USUAL_EDITS;
    compiler->rules->traits.wall_name = "hole";
    compiler->first_key = KEY_COUNT;
    char *settings = (char *)(compiler->rules + 1);
    for (int i = 0; vci_mechanics[i]; i++) {
        const struct mechanic *mechanic = vci_mechanics[i];
        compiler->use = (struct use){.mechanic = mechanic, .settings = settings};
        vc_status status = fill_settings(compiler, settings);
        if (status == VC_OK && mechanic->needs_one_king)
            status = check_one_king(compiler, compiler->first_key);
        if (status == VC_OK)
            status = mechanic->compile(settings, compiler);
        if (status != VC_OK)
            return status;
        compiler->first_key += mechanic->key_count;
        settings += aligned(mechanic->settings_size);
    }
    return check_one_king(compiler, KEY_FLYING_GENERAL);
}
