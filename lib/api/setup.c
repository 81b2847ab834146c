#include "game/setup.h"

#include "api/values.h"
#include "base/memory.h"
#include "game/flip.h"
#include "game/game.h"
#include "notation/fen.h"

vc_status vc_setup_new(const vc_variant *variant, vc_setup **setup, vc_error *error) {
    if (!variant || !setup)
        return vci_fail_null(error, !variant ? "variant" : "setup");
    vc_setup *made = vci_allocate(&variant->allocator, 1, sizeof *made);
    if (!made)
        return vci_fail_memory(error);
    made->variant = vci_variant_retain(variant);
    made->position = vci_allocate(&variant->allocator, 1, variant->field.position_size);
    if (!made->position) {
        vc_setup_free(made);
        return vci_fail_memory(error);
    }
    vci_raw_position_clear(variant->rules, &made->raw);
    *setup = made;
    return VC_OK;
}

void vc_setup_free(vc_setup *setup) {
    if (!setup)
        return;
    vc_variant *variant = setup->variant;
    vci_release(&variant->allocator, setup->position);
    vci_release(&variant->allocator, setup);
    vci_variant_release(variant);
}

vc_status vc_setup_read_fen(vc_setup *setup, const char *fen, vc_error *error) {
    if (!setup || !fen)
        return vci_fail_null(error, !setup ? "setup" : "fen");
    struct raw_position raw;
    vc_status status = vci_read_fen(setup->variant->rules, fen, &raw, error);
    if (status == VC_OK)
        setup->raw = raw;
    return status;
}

int32_t vc_setup_fen(const vc_setup *setup, char *text, int32_t capacity) {
    vc_status status = check_output(setup, text, capacity);
    if (status != VC_OK)
        return status;
    struct text out = text_over(text, (size_t)capacity);
    vci_write_fen(setup->variant->rules, &setup->raw.layout, FEN_TO_KEEP, &out);
    return vci_text_finish(&out);
}

static vc_status check_setup_square(const vc_setup *setup, vc_square square, vc_error *error) {
    return setup ? check_square(setup->variant->rules, square, error)
                 : vci_fail(error, VC_ERROR_NULL, "the setup is null");
}

vc_piece vc_setup_piece(const vc_setup *setup, vc_square square) {
    vc_status status = check_setup_square(setup, square, NULL);
    return status != VC_OK ? status : public_piece(setup->raw.layout.pieces[square]);
}

vc_status vc_setup_set_piece(vc_setup *setup, vc_square square, vc_piece piece, vc_error *error) {
    vc_status status = check_setup_square(setup, square, error);
    int own = status == VC_OK ? checked_piece(setup->variant->rules, piece, error) : status;
    if (own < 0)
        return own;
    setup->raw.layout.pieces[square] = (uint8_t)own;
    vci_resolve_rights(setup->variant->rules, &setup->raw);
    return VC_OK;
}

int32_t vc_setup_hand(const vc_setup *setup, vc_piece piece) {
    if (!setup)
        return VC_ERROR_NULL;
    if (!is_plain_piece(setup->variant->rules, piece))
        return VC_ERROR_ARGUMENT;
    return setup->raw.layout.hands[VC_PIECE_SEAT(piece)][VC_PIECE_TYPE(piece)];
}

vc_status vc_setup_set_hand(vc_setup *setup, vc_piece piece, int32_t count, vc_error *error) {
    if (!setup)
        return vci_fail_null(error, "setup");
    if (!is_plain_piece(setup->variant->rules, piece))
        return refuse_piece(setup->variant->rules, piece, error);
    vc_status status = vci_check_range("a count in hand", count, 0, MAX_IN_HAND, error);
    if (status != VC_OK)
        return status;
    setup->raw.layout.hands[VC_PIECE_SEAT(piece)][VC_PIECE_TYPE(piece)] = (uint16_t)count;
    vci_resolve_rights(setup->variant->rules, &setup->raw);
    return VC_OK;
}

int32_t vc_setup_rights(const vc_setup *setup, vc_square square) {
    vc_status status = check_setup_square(setup, square, NULL);
    return status != VC_OK ? status : setup->raw.rights[square] & ~RIGHT_BY_FILE;
}

vc_status vc_setup_set_rights(vc_setup *setup, vc_square square, int32_t rights, vc_error *error) {
    vc_status status = check_setup_square(setup, square, error);
    if (status == VC_OK)
        status = vci_check_range("a set of rights", rights, 0,
                                 VC_RIGHT_CASTLING | VC_RIGHT_EN_PASSANT, error);
    if (status != VC_OK)
        return status;
    setup->raw.rights[square] = (uint8_t)rights;
    vci_resolve_rights(setup->variant->rules, &setup->raw);
    return VC_OK;
}

// A vc_setup_field: where it is kept, or null, and its range.
struct field {
    int *value;
    const char *name;
    int low, high;
};

static struct field field_of(vc_setup *setup, int32_t key) {
    const struct rules *rules = setup->variant->rules;
    struct layout *layout = &setup->raw.layout;
    switch (key) {
    case VC_SETUP_TURN:
        return (struct field){&layout->turn, "the seat to move", 0, rules->seat_count - 1};
    case VC_SETUP_QUIET_PLIES:
        return (struct field){&layout->quiet_plies, "the fifty-move count", 0, MAX_COUNTER};
    case VC_SETUP_MOVE_NUMBER:
        return (struct field){&layout->move_number, "the move number", 1, MAX_COUNTER};
    case VC_SETUP_WHITE_CHECKS:
    case VC_SETUP_BLACK_CHECKS:
        return (struct field){&layout->checks_needed[key == VC_SETUP_BLACK_CHECKS],
                              "the checks needed", 0, rules->traits.checks_to_win ? MAX_CHECKS : 0};
    default:
        return (struct field){0};
    }
}

int32_t vc_setup_get(const vc_setup *setup, int32_t key) {
    if (!setup)
        return VC_ERROR_NULL;
    const int *value = field_of((vc_setup *)setup, key).value;
    return value ? *value : VC_ERROR_ARGUMENT;
}

vc_status vc_setup_set(vc_setup *setup, int32_t key, int64_t value, vc_error *error) {
    if (!setup)
        return vci_fail_null(error, "setup");
    struct field field = field_of(setup, key);
    if (!field.value)
        return vci_fail_key(error, key);
    vc_status status = vci_check_range(field.name, value, field.low, field.high, error);
    if (status != VC_OK)
        return status;
    *field.value = (int)value;
    vci_resolve_rights(setup->variant->rules, &setup->raw);
    return VC_OK;
}

int32_t vc_setup_faults(const vc_setup *setup, vc_error *faults, int32_t capacity) {
    vc_status status = check_output(setup, faults, capacity);
    if (status != VC_OK)
        return status;
    return vci_load_layout(&setup->variant->field, &setup->raw.layout, setup->position, faults,
                           capacity);
}

vc_status vc_setup_flip(vc_setup *setup, int32_t flips, vc_error *error) {
    if (!setup)
        return vci_fail_null(error, "setup");
    vc_status status = vci_check_range("a set of flips", flips, 0, 2 * VC_FLIP_SIDES - 1, error);
    return status != VC_OK ? status
                           : vci_flip_position(setup->variant->rules, &setup->raw, flips, error);
}

vc_status vc_game_from_setup(const vc_setup *setup, vc_game **game, vc_error *error) {
    if (!setup || !game)
        return vci_fail_null(error, !setup ? "setup" : "game");
    if (vc_setup_faults(setup, error, error ? 1 : 0) > 0)
        return VC_ERROR_POSITION;
    return vci_game_new(setup->variant, setup->position, setup->raw.layout.move_number, game,
                        error);
}
