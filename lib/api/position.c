// Questions about a game's position.
#include "api/values.h"
#include "game/game_text.h"
#include "game/tactics.h"
#include "notation/fen.h"

int32_t vc_game_start_fen(const vc_game *game, char *text, int32_t capacity) {
    struct text out;
    vc_status status = open_text(game, text, capacity, &out);
    if (status != VC_OK)
        return status;
    vci_game_write_start_fen(game, &out);
    return vci_text_finish(&out);
}

static void store_position(const vc_game *game, struct layout *layout) {
    game->board->store(game->position, layout);
    layout->move_number = vci_game_move_number(game);
}

int32_t vc_game_fen_as(const vc_game *game, int32_t flags, char *text, int32_t capacity) {
    struct text out;
    vc_status status = open_text(game, text, capacity, &out);
    if (status != VC_OK)
        return status;
    if (flags & ~(VC_FEN_SHREDDER | VC_FEN_EPD))
        return VC_ERROR_ARGUMENT;
    struct layout layout;
    store_position(game, &layout);
    (flags & VC_FEN_EPD ? vci_write_epd : vci_write_fen)(
        game->rules, &layout, flags & VC_FEN_SHREDDER ? FEN_SHREDDER : FEN_TO_SHOW, &out);
    return vci_text_finish(&out);
}

int32_t vc_game_fen(const vc_game *game, char *text, int32_t capacity) {
    return vc_game_fen_as(game, 0, text, capacity);
}

int32_t vc_game_sfen(const vc_game *game, char *text, int32_t capacity) {
    if (game && !game->rules->has_sfen)
        return VC_ERROR_STATE;
    struct text out;
    vc_status status = open_text(game, text, capacity, &out);
    if (status != VC_OK)
        return status;
    struct layout layout;
    store_position(game, &layout);
    vci_write_sfen(game->rules, &layout, &out);
    return vci_text_finish(&out);
}

vc_status vc_game_key(const vc_game *game, uint64_t *key) {
    if (!game || !key)
        return VC_ERROR_NULL;
    *key = game->board->key(game->position);
    return VC_OK;
}

int32_t vc_game_turn(const vc_game *game) {
    return game ? game->board->turn(game->position) : VC_ERROR_NULL;
}

int32_t vc_game_move_number(const vc_game *game) {
    return game ? vci_game_move_number(game) : VC_ERROR_NULL;
}

vc_piece vc_game_piece(const vc_game *game, vc_square square) {
    if (!game)
        return VC_ERROR_NULL;
    if (!is_square(game->rules, square))
        return VC_ERROR_ARGUMENT;
    return public_piece(game->board->piece_on(game->position, square));
}

int32_t vc_game_board(const vc_game *game, vc_piece *pieces, int32_t capacity) {
    vc_status status = check_output(game, pieces, capacity);
    if (status != VC_OK)
        return status;
    for (int square = 0; square < min_int(capacity, rules_squares(game->rules)); square++)
        pieces[square] = public_piece(game->board->piece_on(game->position, square));
    return rules_squares(game->rules);
}

int32_t vc_game_hand(const vc_game *game, vc_piece piece) {
    if (!game)
        return VC_ERROR_NULL;
    if (!is_plain_piece(game->rules, piece))
        return VC_ERROR_ARGUMENT;
    return game->board->count_in_hand(game->position, VC_PIECE_SEAT(piece), VC_PIECE_TYPE(piece));
}

int32_t vc_game_checked_kings(const vc_game *game, vc_square *squares, int32_t capacity) {
    vc_status status = check_output(game, squares, capacity);
    if (status != VC_OK)
        return status;
    int32_t count = 0;
    for (int seat = 0; seat < game->rules->seat_count; seat++) {
        int16_t royals[MAX_SQUARES];
        for (int i = 0, length = game->board->checked(game->position, seat, royals); i < length;
             i++)
            list_add(squares, capacity, &count, royals[i]);
    }
    return count;
}

int32_t vc_game_checks_remaining(const vc_game *game, int32_t seat) {
    if (!game)
        return VC_ERROR_NULL;
    return is_seat(game->rules, seat) ? game->board->checks_needed(game->position, seat)
                                      : VC_ERROR_ARGUMENT;
}

int32_t vc_game_living_allies(const vc_game *game, int32_t seat, int32_t *types, int32_t capacity) {
    vc_status status = check_output(game, types, capacity);
    if (status != VC_OK)
        return status;
    if (!is_seat(game->rules, seat))
        return VC_ERROR_ARGUMENT;
    int32_t count = 0;
    for (int type = PAWN; game->rules->traits.has_emulation && type <= ROOK; type++)
        if (game->board->count_on_board(game->position, seat, type) > 0)
            list_add(types, capacity, &count, type);
    return count;
}

int32_t vc_game_attackers(const vc_game *game, vc_square square, int32_t seat, vc_square *squares,
                          int32_t capacity) {
    vc_status status = check_output(game, squares, capacity);
    if (status != VC_OK)
        return status;
    if (!is_square(game->rules, square) || (seat != VC_NO_SEAT && !is_seat(game->rules, seat)))
        return VC_ERROR_ARGUMENT;

    struct square_list attackers;
    vci_list_attackers(game, game->position, square, &attackers);
    int32_t count = 0;
    for (int i = 0; i < attackers.count; i++) {
        int from = attackers.squares[i];
        if (seat == VC_NO_SEAT || seat == piece_seat(game->board->piece_on(game->position, from)))
            list_add(squares, capacity, &count, from);
    }
    return count;
}
