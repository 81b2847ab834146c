// Calls on catalogs, variants and setups.
#include "world.h"

static vc_status make_variant(struct world *world, const struct call *call) {
    vc_variant *made = NULL;
    vc_status status = vc_catalog_variant(world->catalog, call->text, &made, call->error);
    if (status == VC_OK) {
        vc_variant_free(world->made);
        world->variant = world->made = made;
    }
    return status;
}

int32_t call_catalog(struct world *world, const struct call *call) {
    vc_catalog *catalog = world->catalog;
    vc_error *error = call->error;
    switch (call->which % 8) {
    case 0:
        REPLACE(vc_catalog, world->catalog, vc_catalog_new(&heap_allocator, &made, error));
    case 1:
        return vc_catalog_set(catalog, call->a, call->wide, error);
    case 2:
        return vc_catalog_define(catalog, call->text, strlen(call->text), error);
    case 3:
        return length_of(vc_catalog_name(catalog, call->a));
    case 4:
        return vc_catalog_line(catalog, call->a);
    case 5:
        return world->effort-- > 0 ? make_variant(world, call) : VC_OK;
    case 6:
        world->variant = variant_for((uint8_t)call->a);
        return VC_OK;
    default:
        vc_catalog_free(world->catalog);
        world->catalog = NULL;
        return VC_OK;
    }
}

int32_t call_variant(struct world *world, const struct call *call) {
    const vc_variant *variant = world->variant;
    int32_t a = call->a, b = call->b;
    switch (call->which % 12) {
    case 0:
        return vc_variant_get(variant, a);
    case 1:
        return vc_variant_definition(variant, ROOM(char));
    case 2:
        return length_of(vc_variant_seat_name(variant, a)) +
               length_of(vc_variant_region_name(variant, a)) +
               length_of(vc_variant_piece_symbol(variant, a)) +
               length_of(vc_variant_piece_name(variant, a)) +
               length_of(vc_variant_piece_movement(variant, a));
    case 3:
        return length_of(vc_status_message(a)) + length_of(vc_move_kind_name(a)) +
               length_of(vc_result_name(a)) + length_of(vc_reason_name(a)) +
               length_of(vc_mark_name(a));
    case 4:
        return vc_variant_seat_team(variant, a);
    case 5:
        return vc_variant_seat_direction(variant, a);
    case 6:
        return vc_variant_region_squares(variant, a, b, ROOM(vc_square));
    case 7:
        return vc_variant_square_name(variant, a, ROOM(char));
    case 8:
        return vc_variant_parse_square(variant, call->text, &(vc_square){0}, call->error);
    case 9:
        return vc_move_split(variant, call->move, &(vc_move_parts){.size = sizeof(vc_move_parts)});
    case 10:
        return vc_move_path(variant, call->move, ROOM(vc_square));
    default:
        return vc_move_text(variant, call->move, a, ROOM(char));
    }
}

int32_t call_setup(struct world *world, const struct call *call) {
    vc_setup *setup = world->setup;
    int32_t a = call->a, b = call->b;
    vc_error *error = call->error;
    switch (call->which % 14) {
    case 0:
        REPLACE(vc_setup, world->setup, vc_setup_new(world->variant, &made, error));
    case 1:
        return vc_setup_read_fen(setup, call->text, error);
    case 2:
        return vc_setup_fen(setup, ROOM(char));
    case 3:
        return vc_setup_piece(setup, a);
    case 4:
        return vc_setup_set_piece(setup, a, call->piece, error);
    case 5:
        return vc_setup_hand(setup, call->piece);
    case 6:
        return vc_setup_set_hand(setup, call->piece, a, error);
    case 7:
        return vc_setup_rights(setup, a);
    case 8:
        return vc_setup_set_rights(setup, a, b, error);
    case 9:
        return vc_setup_get(setup, a);
    case 10:
        return vc_setup_set(setup, a, call->wide, error);
    case 11:
        return vc_setup_faults(setup, ROOM(vc_error));
    case 12:
        return vc_setup_flip(setup, a, error);
    default:
        vc_setup_free(world->setup);
        world->setup = NULL;
        return VC_OK;
    }
}
