// A game's rights, counters and recent past.
#include "api/values.h"
#include "game/slice.h"
#include "game/tactics.h"
#include "mechanics/material.h"

int32_t vc_game_quiet_plies(const vc_game *game) {
    return game ? game->board->quiet_plies(game->position) : VC_ERROR_NULL;
}

int32_t vc_game_occurrences(const vc_game *game) {
    if (!game)
        return VC_ERROR_NULL;
    uint64_t key = game->board->key(game->position);
    int32_t count = 1;
    for (size_t ply = game->settled_ply; ply < game->ply_count; ply++)
        count += game->plies[ply].entry.key == key;
    return count;
}

int32_t vc_game_squares_with_right(const vc_game *game, int32_t right, vc_square *squares,
                                   int32_t capacity) {
    vc_status status = check_output(game, squares, capacity);
    if (status != VC_OK)
        return status;
    if (right != VC_RIGHT_CASTLING && right != VC_RIGHT_EN_PASSANT)
        return VC_ERROR_ARGUMENT;
    struct layout layout;
    struct square_list list;
    game->board->store(game->position, &layout);
    list.count = 0;
    for (int i = 0; right == VC_RIGHT_CASTLING && i < 2 * game->rules->seat_count; i++)
        if (layout.castling_rooks[i / 2][i % 2] != VC_NO_SQUARE)
            vci_list_insert(&list, layout.castling_rooks[i / 2][i % 2]);
    for (int i = 0; right == VC_RIGHT_EN_PASSANT && i < layout.en_passant_count; i++)
        vci_list_insert(&list, layout.en_passant[i]);
    return list_hand_over(&list, squares, capacity);
}

int32_t vc_game_castling_wings(const vc_game *game, int32_t seat) {
    if (!game)
        return VC_ERROR_NULL;
    if (!is_seat(game->rules, seat))
        return VC_ERROR_ARGUMENT;
    struct layout layout;
    game->board->store(game->position, &layout);
    const int16_t *rooks = layout.castling_rooks[seat];
    return (rooks[WING_HIGH] != VC_NO_SQUARE ? VC_WING_KINGSIDE : 0) |
           (rooks[WING_LOW] != VC_NO_SQUARE ? VC_WING_QUEENSIDE : 0);
}

vc_square vc_game_crossed_square(const vc_game *game) {
    if (!game)
        return VC_ERROR_NULL;
    int square = vci_crossed_square(game);
    return square == VC_NO_SQUARE ? VC_ERROR_STATE : square;
}

int32_t vc_game_can_win(const vc_game *game, int32_t seat) {
    if (!game)
        return VC_ERROR_NULL;
    if (!is_seat(game->rules, seat))
        return VC_ERROR_ARGUMENT;
    const struct playfield *field = &game->variant->field;
    return vci_material_wins_on_time(field, game->position, seat_team(seat)) &&
           !vci_material_is_insufficient(field, game->position);
}

vc_move vc_game_last_move(const vc_game *game) {
    return game && game->ply_count ? game->plies[game->ply_count - 1].entry.move : VC_NO_MOVE;
}

vc_status vc_game_slice(const vc_game *game, int32_t first, int32_t last, vc_game **slice,
                        vc_error *error) {
    if (!game || !slice)
        return vci_fail_null(error, !game ? "game" : "slice");
    vc_status status = vci_check_range("the last ply", last, 0, (int64_t)game->ply_count, error);
    if (status == VC_OK)
        status = vci_check_range("the first ply", first, 0, last, error);
    return status != VC_OK ? status : vci_game_slice(game, first, last, slice, error);
}
