// Calls on batches and books.
#include "world.h"

enum { GAMES = 2 };

static vc_status step(vc_batch *batch, const struct call *call) {
    int32_t actions[GAMES] = {0};
    vc_batch_random_actions(batch, actions, GAMES);
    actions[1] = call->b ? call->a : actions[1];
    return vc_batch_step(batch, actions, GAMES, call->error);
}

int32_t call_batch(struct world *world, const struct call *call) {
    vc_batch *batch = world->batch;
    int32_t a = call->a, b = call->b;
    vc_error *error = call->error;
    switch (call->which % 11) {
    case 0:
        REPLACE(vc_batch, world->batch,
                vc_batch_new(world->variant, GAMES, (uint64_t)call->wide, &made, error));
    case 1:
        return vc_batch_set(batch, a, call->wide, error);
    case 2:
        return step(batch, call);
    case 3:
        return vc_batch_get(batch, a);
    case 4:
        return vc_batch_plane_name(batch, a, ROOM(char));
    case 5:
        return vc_batch_legal_actions(batch, ROOM(int32_t));
    case 6:
        return vc_batch_action(batch, a, call->move, error);
    case 7:
        return vc_batch_move(batch, a, b, &(vc_move){0}, error);
    case 8:
        return vc_game_fen(vc_batch_game(batch, a), ROOM(char));
    case 9:
        return vc_batch_set_game(batch, a, world->game, error);
    default:
        return vc_batch_reset(batch, (uint64_t)call->wide, error);
    }
}

int32_t call_book(struct world *world, const struct call *call) {
    vc_error *error = call->error;
    switch (call->which % 8) {
    case 0:
        REPLACE(vc_book_builder, world->builder,
                vc_book_builder_new(world->variant, call->a, &made, error));
    case 1:
        return vc_book_builder_add(world->builder, world->record, error);
    case 2:
        REPLACE(vc_book, world->book,
                vc_book_builder_finish(world->builder, call->a, &made, error));
    case 3:
        return vc_book_save(world->book, ROOM(char));
    case 4:
        return vc_book_entries(world->book, world->game, ROOM(vc_book_entry), error);
    case 5:
        return vc_book_choose(world->book, world->game, (uint64_t)call->wide, &(vc_move){0}, error);
    case 6:
        return vc_searcher_set_book(world->searcher, world->book, error);
    default:
        return vc_game_polyglot_key(world->game, &(uint64_t){0}, error);
    }
}
