#include "game/game.h"

#include "base/error.h"
#include "base/memory.h"
#include "game/setup.h"
#include "rules/starts.h"

// Room for one more ply, and for the spare undo after it.
static bool reserve_plies(vc_game *game, size_t count) {
    const vc_allocator *allocator = &game->variant->allocator;
    return vci_reserve(allocator, &game->plies, &game->ply_capacity, count, sizeof *game->plies) &&
           vci_reserve(allocator, &game->undos, &game->undo_capacity, game->ply_capacity + 1,
                       game->undo_size);
}

// A game whose positions are yet to be filled in. They share its block, with the scratch record.
static vc_game *allocate_game(const vc_variant *variant, size_t plies) {
    struct block {
        vc_game game;
        struct scratch scratch;
        max_align_t positions[];
    };
    size_t stride = variant->field.position_size / sizeof(max_align_t) + 1;
    struct block *block =
        vci_allocate(&variant->allocator, 1, sizeof *block + 3 * stride * sizeof(max_align_t));
    if (!block)
        return NULL;
    block->scratch = (struct scratch){.position = (struct position *)&block->positions[2 * stride]};
    block->game = (vc_game){
        .variant = vci_variant_retain(variant),
        .rules = variant->rules,
        .board = variant->field.board,
        .undo_size = variant->field.undo_size,
        .position = (struct position *)&block->positions[0],
        .start = (struct position *)&block->positions[stride],
        .scratch = &block->scratch,
    };
    if (reserve_plies(&block->game, plies + 1))
        return &block->game;
    vci_game_free(&block->game);
    return NULL;
}

void vci_game_free(vc_game *game) {
    if (!game)
        return;
    vc_variant *variant = game->variant;
    vci_release(&variant->allocator, game->scratch->moves);
    vci_release(&variant->allocator, game->scratch->keys.buckets);
    vci_release(&variant->allocator, game->plies);
    vci_release(&variant->allocator, game->undos);
    vci_release(&variant->allocator, game->snapshots);
    vci_release(&variant->allocator, game);
    vci_variant_release(variant);
}

static void copy_start(vc_game *game) {
    memcpy(game->position, game->start, game->variant->field.position_size);
    game->start_turn = game->board->turn(game->start);
}

vc_status vci_game_new(const vc_variant *variant, const struct position *start, int move_number,
                       vc_game **game, vc_error *error) {
    vc_game *made = allocate_game(variant, 0);
    if (!made)
        return vci_fail_memory(error);
    memcpy(made->start, start, variant->field.position_size);
    copy_start(made);
    made->start_move_number = move_number;
    *game = made;
    return VC_OK;
}

vc_status vci_game_from_fen(const vc_variant *variant, const char *fen, vc_game **game,
                            vc_error *error) {
    vc_game *made = allocate_game(variant, 0);
    if (!made)
        return vci_fail_memory(error);
    vc_status status =
        vci_load_fen(&variant->field, fen, made->start, &made->start_move_number, error);
    if (status != VC_OK) {
        vci_game_free(made);
        return status;
    }
    copy_start(made);
    *game = made;
    return VC_OK;
}

vc_status vci_game_from_start(const vc_variant *variant, int number, vc_game **game,
                              vc_error *error) {
    const struct rules *rules = variant->rules;
    if (number < 0 || number >= rules->start_count)
        return vci_fail(error, VC_ERROR_ARGUMENT,
                        rules->start_count > 1 ? "%s has no start %d: its starts are 0 to %d"
                                               : "%s has no start %d: it is not a shuffled game",
                        rules->name, number, rules->start_count - 1);
    if (number == rules->default_start)
        return vci_game_new(variant, variant->start, variant->start_move_number, game, error);

    struct text fen = text_over(NULL, 0);
    vci_write_start(rules, number, &fen);
    fen = text_over(vci_allocate(&variant->allocator, fen.length + 1, 1), fen.length + 1);
    if (!fen.buffer)
        return vci_fail_memory(error);
    vci_write_start(rules, number, &fen);
    vci_text_finish(&fen);
    vc_status status = vci_game_from_fen(variant, fen.buffer, game, error);
    vci_release(&variant->allocator, fen.buffer);
    return status;
}

int vci_game_start_number(const vc_game *game) {
    const struct board *board = game->board;
    struct layout layout;
    board->store(game->start, &layout);
    int number = game->rules->start_count == 1 ? 0 : vci_guess_start(game->rules, layout.pieces);
    if (number < 0)
        return VC_ERROR_STATE;
    vc_game *numbered;
    vc_status status = vci_game_from_start(game->variant, number, &numbered, NULL);
    if (status != VC_OK)
        return status == VC_ERROR_MEMORY ? status : VC_ERROR_STATE;
    bool is_same = board->key(numbered->start) == board->key(game->start) &&
                   board->quiet_plies(numbered->start) == layout.quiet_plies &&
                   numbered->start_move_number == game->start_move_number;
    vci_game_free(numbered);
    return is_same ? number : VC_ERROR_STATE;
}

vc_status vci_game_copy(const vc_game *game, vc_game **copy, vc_error *error) {
    size_t size = game->variant->field.position_size;
    vc_game *made = allocate_game(game->variant, game->ply_count);
    if (!made ||
        (game->event_count && !vci_reserve(&game->variant->allocator, &made->snapshots,
                                           &made->snapshot_capacity, game->event_count, size))) {
        vci_game_free(made);
        return vci_fail_memory(error);
    }
    vc_game own = *made;
    *made = *game;
    made->position = memcpy(own.position, game->position, size);
    made->start = memcpy(own.start, game->start, size);
    made->plies = memcpy(own.plies, game->plies, game->ply_count * sizeof *game->plies);
    made->undos = memcpy(own.undos, game->undos, game->ply_count * game->undo_size);
    made->snapshots =
        game->event_count ? memcpy(own.snapshots, game->snapshots, game->event_count * size) : NULL;
    made->snapshot_capacity = own.snapshot_capacity;
    made->ply_capacity = own.ply_capacity;
    made->undo_capacity = own.undo_capacity;
    made->scratch = own.scratch;
    *copy = made;
    return VC_OK;
}

int vci_game_move_number(const vc_game *game) {
    if (game->rules->traits.counts_turns) {
        struct layout layout;
        game->board->store(game->position, &layout);
        return slot_get(layout.slots, game->rules->traits.turns) / 2 + 1;
    }
    int turns = (int)(game->ply_count - game->event_count);
    return game->start_move_number + (turns + game->start_turn) / game->rules->seat_count;
}

vc_move *vci_game_move_room(const vc_game *game) {
    struct scratch *scratch = game->scratch;
    if (scratch->capacity && game->board->moves_fit(game->position, (int)scratch->capacity - 1))
        return scratch->moves;
    enum { EASY_FIT = 1200 }; // in chess, it then takes no counting to see that the moves fit
    size_t needed = (size_t)max_int(game->board->move_bound(game->position) + 1, EASY_FIT);
    bool has_room = vci_reserve(&game->variant->allocator, &scratch->moves, &scratch->capacity,
                                needed, sizeof *scratch->moves);
    return has_room ? scratch->moves : NULL;
}

int vci_game_list_moves(const vc_game *game, const vc_move **moves) {
    vc_move *room = vci_game_move_room(game);
    *moves = room;
    return room ? game->board->generate(game->position, MOVES_ALL, room) : VC_ERROR_MEMORY;
}

vc_status vci_game_make_room(vc_game *game, vc_error *error) {
    if (game->ply_count == MAX_PLIES)
        return vci_fail(error, VC_ERROR_LIMIT, "a game has at most %d plies", MAX_PLIES);
    // A game that outgrows its first few plies is likely to be played out.
    enum { USUAL_PLIES = 160 };
    size_t count = game->ply_count < USUAL_PLIES ? USUAL_PLIES : game->ply_count + 1;
    return reserve_plies(game, count) ? VC_OK : vci_fail_memory(error);
}

vc_status vci_game_push(vc_game *game, vc_move move, vc_error *error) {
    vc_status status = LIKELY(game_has_room(game)) ? VC_OK : vci_game_make_room(game, error);
    if (status != VC_OK)
        return status;
    struct ply *ply = game_begin_ply(game, move);
    ply->entry.key = game->board->key(game->position);
    ply->entry.turn = (uint8_t)game_turn(game);
    if (move == VC_PASS)
        game->board->pass(game->position, game_undo_at(game, game->ply_count));
    else
        game->board->make(game->position, move, game_undo_at(game, game->ply_count));
    game_end_ply(game, ply);
    return VC_OK;
}

static COLD void take_back_event(vc_game *game) {
    size_t size = game->variant->field.position_size;
    memcpy(game->position, game->snapshots + --game->event_count * size, size);
    game->settled_ply = game->event_count ? game->ply_count : 0;
    while (game->settled_ply && !move_is_event(game->plies[game->settled_ply - 1].entry.move))
        game->settled_ply--;
}

void vci_game_pop(vc_game *game) {
    const struct ply *ply = &game->plies[--game->ply_count];
    struct key_index *index = &game->scratch->keys;
    if (UNLIKELY(index->count > game->ply_count)) {
        *key_bucket(index, ply->entry.key) = ply->entry.same_bucket;
        index->count--;
    }
    if (ply->clock.is_running && game->clocks[ply->entry.turn].is_running)
        game->clocks[ply->entry.turn] = ply->clock;
    game->declared_reason = VC_REASON_NONE;
    game->declared_result = VC_RESULT_NONE;
    if (UNLIKELY(game->ply_count < game->settled_ply)) {
        take_back_event(game);
        return;
    }
    game->spent = 0;
    const struct undo *undo = game_undo_at(game, game->ply_count);
    if (ply->entry.move == VC_PASS)
        game->board->unpass(game->position, undo);
    else
        game->board->unmake(game->position, ply->entry.move, undo);
}

const struct journal *vci_game_foresee(const vc_game *game, vc_move move, struct journal *room) {
    struct undo *undo = game_undo_at(game, game->ply_count);
    game->board->make(game->position, move, undo);
    const struct journal *journal = game->board->journal(game->position, move, undo, room);
    game->board->unmake(game->position, move, undo);
    return journal;
}
