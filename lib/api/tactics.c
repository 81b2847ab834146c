// Attacks, pins and exchanges.
#include "game/tactics.h"

#include "api/values.h"
#include "game/exchange.h"
#include "game/premove.h"

static vc_status check_square_list(const vc_game *game, vc_square square, const vc_square *squares,
                                   int32_t capacity) {
    vc_status status = check_output(game, squares, capacity);
    return status == VC_OK && !is_square(game->rules, square) ? VC_ERROR_ARGUMENT : status;
}

int32_t vc_game_squares_of(const vc_game *game, vc_piece piece, vc_square *squares,
                           int32_t capacity) {
    vc_status status = check_output(game, squares, capacity);
    if (status != VC_OK)
        return status;
    if (piece != VC_WALL && !is_plain_piece(game->rules, piece))
        return VC_ERROR_ARGUMENT;
    int own = board_piece(piece);
    struct layout layout;
    game->board->store(game->position, &layout);
    int32_t count = 0;
    for (int square = 0, end = rules_squares(game->rules); square < end; square++)
        if ((layout.pieces[square] | PIECE_WAS_PAWN) == (own | PIECE_WAS_PAWN) &&
            layout.pieces[square] != NO_PIECE)
            list_add(squares, capacity, &count, square);
    return count;
}

vc_square vc_game_king(const vc_game *game, int32_t seat) {
    if (!game)
        return VC_ERROR_NULL;
    if (!is_seat(game->rules, seat))
        return VC_ERROR_ARGUMENT;
    int king = game->board->king(game->position, seat);
    for (int square = 0; king == VC_NO_SQUARE && square < rules_squares(game->rules); square++) {
        int piece = game->board->piece_on(game->position, square);
        if (is_piece_of(piece, seat) &&
            has_type(game->rules->traits.royal_types, piece_type(piece)))
            king = square;
    }
    return king == VC_NO_SQUARE ? VC_ERROR_STATE : king;
}

static int32_t list_about(const vc_game *game, vc_square square,
                          void (*fill)(const vc_game *, int, struct square_list *),
                          vc_square *squares, int32_t capacity) {
    vc_status status = check_square_list(game, square, squares, capacity);
    if (status != VC_OK)
        return status;
    struct square_list list;
    fill(game, square, &list);
    return list_hand_over(&list, squares, capacity);
}

int32_t vc_game_attacks(const vc_game *game, vc_square square, vc_square *squares,
                        int32_t capacity) {
    return list_about(game, square, vci_list_attacks, squares, capacity);
}

int32_t vc_game_pinned_by(const vc_game *game, vc_square square, vc_square *squares,
                          int32_t capacity) {
    return list_about(game, square, vci_list_pinned, squares, capacity);
}

int32_t vc_game_checkers(const vc_game *game, vc_square *squares, int32_t capacity) {
    vc_status status = check_output(game, squares, capacity);
    if (status != VC_OK)
        return status;
    struct square_list list;
    vci_list_checkers(game, &list);
    return list_hand_over(&list, squares, capacity);
}

int32_t vc_game_pinners(const vc_game *game, vc_square square, int32_t seat, vc_square *squares,
                        int32_t capacity) {
    vc_status status = check_square_list(game, square, squares, capacity);
    if (status != VC_OK)
        return status;
    if (!is_seat(game->rules, seat))
        return VC_ERROR_ARGUMENT;
    struct square_list list;
    vci_list_pinners(game, square, seat, &list);
    return list_hand_over(&list, squares, capacity);
}

int32_t vc_game_premoves(const vc_game *game, vc_square square, vc_square *squares,
                         int32_t capacity) {
    struct square_list list;
    vc_status status = check_square_list(game, square, squares, capacity);
    if (status == VC_OK)
        status = vci_list_premoves(game, square, &list);
    return status == VC_OK ? list_hand_over(&list, squares, capacity) : status;
}

int32_t vc_game_move_flags(const vc_game *game, vc_move move) {
    if (!game)
        return VC_ERROR_NULL;
    if (move == VC_PASS)
        return 0;
    return game->board->is_legal(game->position, move) ? vci_move_flags(game, move)
                                                       : VC_ERROR_ILLEGAL_MOVE;
}

int32_t vc_game_legal_moves_with(const vc_game *game, int32_t flags, vc_move *moves,
                                 int32_t capacity) {
    vc_status status = check_output(game, moves, capacity);
    if (status != VC_OK)
        return status;
    if (flags & ~(VC_MOVE_CAPTURES | VC_MOVE_EN_PASSANT | VC_MOVE_CHECKS | VC_MOVE_ZEROES))
        return VC_ERROR_ARGUMENT;
    const vc_move *all;
    int total = vci_game_list_moves(game, &all), count = 0;
    for (int i = 0; i < total; i++)
        if ((vci_move_flags(game, all[i]) & flags) == flags && count++ < capacity)
            moves[count - 1] = all[i];
    return total < 0 ? total : count;
}

int32_t vc_variant_piece_value(const vc_variant *variant, int32_t type) {
    if (!variant)
        return VC_ERROR_NULL;
    return is_type(variant->rules, type) ? vci_usual_value(variant->rules, type)
                                         : VC_ERROR_ARGUMENT;
}

vc_status vc_game_exchange(const vc_game *game, vc_move move, const int32_t *values, int32_t count,
                           int32_t *gain, vc_error *error) {
    if (!game || !gain || (!values && count))
        return vci_fail_null(error, !game ? "game" : !gain ? "gain" : "values");
    int types = values ? game->rules->type_count : 0;
    vc_status status = vci_check_range("the number of values", count, types, types, error);
    for (int i = 0; i < types && status == VC_OK; i++)
        status = vci_check_range("a piece's value", values[i], 0, MAX_PIECE_VALUE, error);
    if (status == VC_OK && !game->board->is_legal(game->position, move))
        return vci_fail(error, VC_ERROR_ILLEGAL_MOVE, "that is not a move of this position");
    return status == VC_OK ? vci_game_exchange(game, move, values, gain, error) : status;
}
