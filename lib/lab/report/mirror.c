#include "lab/report/mirror.h"

#include "base/bits.h"
#include "base/error.h"
#include "base/memory.h"
#include "game/game_text.h"
#include "solve/directory.h"

int vci_mirror_symmetry(const vc_variant *variant) {
    const struct rules *rules = variant->rules;
    struct layout start;
    variant->field.board->store(variant->start, &start);
    if (rules->seat_count != 2 || start.en_passant_count)
        return 0;
    unsigned swaps = vci_symmetries_of_game(rules, start.pieces) & ~(unsigned)BOARD_SYMMETRIES;
    if (vci_may_castle(rules, &start))
        swaps &= 1U << (SWAPS_SEATS | FLIPS_RANKS);
    return swaps ? lowest_bit(swaps) : 0;
}

static int16_t map_right(const struct rules *rules, int symmetry, int square) {
    return (int16_t)(square == VC_NO_SQUARE ? square : vci_map_square(rules, symmetry, square));
}

vc_status vci_mirror_new(const vc_game *game, int symmetry, vc_game **mirror, vc_error *error) {
    const vc_variant *variant = game->variant;
    struct layout start, image;
    game->board->store(game->position, &start);
    vci_map_layout(game->rules, symmetry, &start, &image);
    for (int seat = 0; seat < 2; seat++) {
        image.castling_kings[!seat] = map_right(game->rules, symmetry, start.castling_kings[seat]);
        for (int wing = WING_HIGH; wing <= WING_LOW; wing++)
            image.castling_rooks[!seat][wing] =
                map_right(game->rules, symmetry, start.castling_rooks[seat][wing]);
    }
    struct position *position = vci_allocate(&variant->allocator, 1, variant->field.position_size);
    if (!position)
        return vci_fail_memory(error);
    game->board->load(position, variant->field.tables, &image);
    vc_status status = vci_game_new(variant, position, game->start_move_number, mirror, error);
    vci_release(&variant->allocator, position);
    return status;
}

// Without the slots, which no symmetry maps.
static uint64_t hash_of(const vc_game *game, int symmetry) {
    struct layout layout;
    uint64_t hashes[SYMMETRIES];
    game->board->store(game->position, &layout);
    memset(layout.slots, 0, sizeof layout.slots);
    vci_hash_images(game->rules, &layout, 1U << symmetry, hashes);
    return hashes[symmetry];
}

vc_status vci_mirror_move(const vc_game *game, int symmetry, const vc_game *mirror, vc_move *move,
                          vc_error *error) {
    struct move_context context;
    if (!vci_game_move_context(game, &context))
        return vci_fail_memory(error);
    uint64_t wanted = hash_of(mirror, 0);
    *move = VC_NO_MOVE;
    for (int i = game->board->generate(game->position, MOVES_ALL, context.moves);
         i-- > 0 && *move == VC_NO_MOVE;) {
        game->board->make(game->position, context.moves[i], context.undo);
        *move = hash_of(game, symmetry) == wanted ? context.moves[i] : VC_NO_MOVE;
        game->board->unmake(game->position, context.moves[i], context.undo);
    }
    return VC_OK;
}
