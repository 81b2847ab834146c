// Making games, their settings, and play.
#include "game/game.h"
#include "game/event.h"
#include "game/find.h"
#include "game/outcome.h"
#include "game/play.h"

#include "api/values.h"
#include "base/random.h"

vc_status vc_game_new(const vc_variant *variant, uint64_t seed, vc_game **game, vc_error *error) {
    if (!variant || !game)
        return vci_fail_null(error, !variant ? "variant" : "game");
    return vci_game_from_start(variant, random_below(&seed, variant->rules->start_count), game,
                               error);
}

vc_status vc_game_from_start(const vc_variant *variant, int32_t number, vc_game **game,
                             vc_error *error) {
    if (!variant || !game)
        return vci_fail_null(error, !variant ? "variant" : "game");
    return vci_game_from_start(variant, number, game, error);
}

vc_status vc_game_from_fen(const vc_variant *variant, const char *fen, vc_game **game,
                           vc_error *error) {
    if (!variant || !fen || !game)
        return vci_fail_null(error, !variant ? "variant" : !fen ? "fen" : "game");
    return vci_game_from_fen(variant, fen, game, error);
}

vc_status vc_game_copy(const vc_game *game, vc_game **copy, vc_error *error) {
    if (!game || !copy)
        return vci_fail_null(error, !game ? "game" : "copy");
    return vci_game_copy(game, copy, error);
}

void vc_game_free(vc_game *game) {
    vci_game_free(game);
}

const vc_variant *vc_game_variant(const vc_game *game) {
    return game ? game->variant : NULL;
}

vc_status vc_game_set(vc_game *game, int32_t key, int64_t value, vc_error *error) {
    if (!game)
        return vci_fail_null(error, "game");
    if (key != VC_GAME_STRICT && key != VC_GAME_FIDE_DRAWS)
        return vci_fail_key(error, key);
    vc_status status = vci_check_range("a game's option", value, 0, 1, error);
    if (status == VC_OK)
        *(key == VC_GAME_STRICT ? &game->is_strict : &game->has_fide_draws) = value;
    return status;
}

int32_t vc_game_get(const vc_game *game, int32_t key) {
    if (!game)
        return VC_ERROR_NULL;
    if (key != VC_GAME_STRICT && key != VC_GAME_FIDE_DRAWS)
        return VC_ERROR_ARGUMENT;
    return key == VC_GAME_STRICT ? game->is_strict : game->has_fide_draws;
}

int32_t vc_game_start_number(const vc_game *game) {
    return game ? vci_game_start_number(game) : VC_ERROR_NULL;
}

vc_status vc_game_play(vc_game *game, vc_move move, vc_error *error) {
    return game ? vci_game_play(game, move, error) : vci_fail_null(error, "game");
}

vc_status vc_game_play_text(vc_game *game, const char *text, vc_error *error) {
    if (!game || !text)
        return vci_fail_null(error, !game ? "game" : "text");
    vc_move move;
    vc_status status = vci_game_check_open(game, error);
    if (status == VC_OK)
        status = vci_game_parse_move(game, text, strlen(text), &move, error);
    return status != VC_OK ? status : vci_game_push(game, move, error);
}

vc_status vc_game_pass(vc_game *game, vc_error *error) {
    return game ? vci_game_pass(game, error) : vci_fail_null(error, "game");
}

vc_status vc_game_set_piece(vc_game *game, vc_square square, vc_piece piece, vc_error *error) {
    if (!game)
        return vci_fail_null(error, "game");
    vc_status status = check_square(game->rules, square, error);
    int own = status == VC_OK ? checked_piece(game->rules, piece, error) : status;
    return own < 0 ? own
                   : vci_game_play_event(game, make_event((struct event){square, own, 0}), error);
}

vc_status vc_game_add_to_hand(vc_game *game, vc_piece piece, int32_t count, vc_error *error) {
    if (!game)
        return vci_fail_null(error, "game");
    const struct rules *rules = game->rules;
    int own = piece == 0 || piece == VC_WALL ? refuse_piece(rules, piece, error)
                                             : checked_piece(rules, piece, error);
    vc_status status = own < 0 ? own
                               : vci_check_range("a change to a hand", count, -MAX_HAND_CHANGE,
                                                 MAX_HAND_CHANGE, error);
    if (status != VC_OK || count == 0)
        return status;
    int seat = piece_seat(own), unpromoted = rules->types[piece_type(own)].unpromoted;
    int type = own & PIECE_WAS_PAWN ? rules->seats[seat].hand_pawn_type
               : unpromoted         ? unpromoted
                                    : piece_type(own);
    return vci_game_play_event(
        game, make_event((struct event){EVENT_IN_HAND, make_piece(seat, type), count}), error);
}

vc_status vc_game_replay(vc_game *game, vc_move move, vc_error *error) {
    return game ? vci_game_replay(game, move, error) : vci_fail_null(error, "game");
}

vc_status vc_game_undo(vc_game *game, vc_error *error) {
    if (!game)
        return vci_fail_null(error, "game");
    if (game->ply_count == 0)
        return vci_fail(error, VC_ERROR_STATE, "there is no move to take back");
    vci_game_pop(game);
    return VC_OK;
}

int32_t vc_game_history(const vc_game *game, vc_move *moves, int32_t capacity) {
    vc_status status = check_output(game, moves, capacity);
    if (status != VC_OK)
        return status;
    for (int32_t i = 0; i < min_int(capacity, (int)game->ply_count); i++)
        moves[i] = game->plies[i].entry.move;
    return (int32_t)game->ply_count;
}
