// Calls on games.
#include "world.h"

static vc_status restore(struct world *world, const struct call *call) {
    static uint8_t bytes[1 << 14];
    int32_t length = vc_game_save(world->game, bytes, sizeof bytes);
    if (length < 0 || length > (int32_t)sizeof bytes || world->effort-- <= 0)
        return VC_OK;
    REPLACE(vc_game, world->game,
            vc_game_restore(world->catalog, bytes, (size_t)length, &made, call->error));
}

static vc_status swap_games(struct world *world) {
    vc_game *game = world->game;
    world->game = world->other;
    world->other = game;
    return VC_OK;
}

int32_t call_new_game(struct world *world, const struct call *call) {
    const vc_variant *variant = world->variant;
    vc_error *error = call->error;
    switch (call->which % 10) {
    case 0:
        REPLACE(vc_game, world->game, vc_game_new(variant, (uint64_t)call->wide, &made, error));
    case 1:
        REPLACE(vc_game, world->game, vc_game_from_start(variant, call->a, &made, error));
    case 2:
        REPLACE(vc_game, world->game, vc_game_from_fen(variant, call->text, &made, error));
    case 3:
        REPLACE(vc_game, world->game, vc_game_from_setup(world->setup, &made, error));
    case 4:
        REPLACE(vc_game, world->other, vc_game_copy(world->game, &made, error));
    case 5:
        REPLACE(vc_game, world->game, vc_record_game(world->record, call->a, &made, error));
    case 6:
        return restore(world, call);
    case 7:
        return swap_games(world);
    case 8:
        REPLACE(vc_game, world->other, vc_game_slice(world->game, call->a, call->b, &made, error));
    default:
        vc_game_free(world->other);
        world->other = NULL;
        return VC_OK;
    }
}

int32_t call_game_query(struct world *world, const struct call *call) {
    const vc_game *game = world->game;
    int32_t a = call->a, b = call->b;
    vc_error *error = call->error;
    switch (call->which % 23) {
    case 0:
        return vc_game_get(game, a);
    case 1:
        return vc_game_start_number(game);
    case 2:
        return vc_game_start_fen(game, ROOM(char));
    case 3:
        return vc_game_fen(game, ROOM(char));
    case 4:
        return vc_game_sfen(game, ROOM(char));
    case 5:
        return vc_game_piece(game, a);
    case 6:
        return vc_game_board(game, ROOM(vc_piece));
    case 7:
        return vc_game_hand(game, call->piece);
    case 8:
        return vc_game_checked_kings(game, ROOM(vc_square));
    case 9:
        return vc_game_checks_remaining(game, a);
    case 10:
        return vc_game_living_allies(game, a, ROOM(int32_t));
    case 11:
        return vc_game_attackers(game, a, b, ROOM(vc_square));
    case 12:
        return vc_game_legal_moves(game, ROOM(vc_move));
    case 13:
        return vc_game_legal_moves_from(game, a, ROOM(vc_move));
    case 14:
        return vc_game_find_move(game, a, b, (int32_t)call->wide, &(vc_move){0}, error);
    case 15:
        return vc_game_parse_move(game, call->text, &(vc_move){0}, error);
    case 16:
        return vc_game_move_text(game, call->move, a, ROOM(char));
    case 17:
        return vc_game_move_effects(game, call->move, ROOM(vc_effect));
    case 18:
        return vc_game_history(game, ROOM(vc_move));
    case 19:
        return vc_game_perft(game, a > 2 && a <= 64 ? 2 : a, &(uint64_t){0}, error);
    case 20:
        return vc_game_save(game, ROOM(char));
    case 21:
        return vc_game_time_control(game, a, &(vc_time_control){.size = sizeof(vc_time_control)});
    default:
        return vc_game_clock(game, a, &(vc_clock){.size = sizeof(vc_clock)});
    }
}

int32_t call_game_change(struct world *world, const struct call *call) {
    vc_game *game = world->game;
    int32_t a = call->a, b = call->b;
    vc_error *error = call->error;
    vc_time_control control = {sizeof control,    b, call->wide, call->capacity, call->capacity % 3,
                               call->capacity % 2};
    switch (call->which % 12) {
    case 0:
        return vc_game_play(game, call->move, error);
    case 1:
        return vc_game_play_text(game, call->text, error);
    case 2:
        return vc_game_pass(game, error);
    case 3:
        return vc_game_undo(game, error);
    case 4:
        return vc_game_set(game, a, call->wide, error);
    case 5:
        return vc_game_declare(game, a, b, error);
    case 6:
        return vc_game_retract(game, error);
    case 7:
        return vc_game_set_time_control(game, a, call->wide ? &control : NULL, error);
    case 8:
        return vc_game_set_piece(game, a, b == 1 ? VC_WALL : b ? call->piece : 0, error);
    case 9:
        return vc_game_add_to_hand(game, call->piece, a, error);
    case 10:
        return vc_game_replay(game, call->move, error);
    default:
        return vc_game_spend_time(game, call->wide, error);
    }
}
