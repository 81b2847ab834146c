// Calls that think: on searchers, matches, self-play and trainers. Their work is bounded.
#include "world.h"

static vc_searcher *bounded(vc_searcher *searcher) {
    vc_searcher_set(searcher, VC_SEARCH_NODES, 30, NULL);
    vc_searcher_set(searcher, VC_SEARCH_HASH, 1, NULL);
    vc_searcher_set(searcher, VC_SEARCH_THREADS, 1, NULL);
    vc_searcher_set(searcher, VC_SEARCH_INFINITE, 0, NULL);
    return searcher;
}

static int32_t stop_search(void *user, const vc_searcher *searcher) {
    (void)user;
    return vc_searcher_line(searcher, 0, NULL, 0) > 1;
}

int32_t call_searcher(struct world *world, const struct call *call) {
    vc_searcher *searcher = world->searcher;
    const vc_game *game = world->game;
    vc_search_result result = {.size = sizeof result};
    vc_error *error = call->error;
    switch (call->which % 17) {
    case 0:
        REPLACE(vc_searcher, world->searcher, vc_searcher_new(&heap_allocator, &made, error));
    case 1:
        return vc_searcher_set(searcher, call->a, call->wide, error);
    case 2:
        return vc_searcher_get(searcher, call->a, &(int64_t){0});
    case 3:
        return vc_searcher_set_network(searcher, world->network, error);
    case 4:
        return vc_level_parse(call->text, &(int32_t){0}, error);
    case 5:
        return vc_searcher_on_progress(searcher, call->a ? stop_search : NULL, NULL);
    case 6:
        return vc_searcher_restrict(searcher, &call->move, call->a % 2, error);
    case 7:
        return vc_searcher_clear(searcher);
    case 8:
        return vc_searcher_start(bounded(searcher), game, error);
    case 9:
        return vc_searcher_step(bounded(searcher), call->wide, error);
    case 10:
        return vc_searcher_stop(searcher);
    case 11:
        return vc_searcher_result(searcher, call->a, &result);
    case 12:
        return vc_searcher_line(searcher, call->a, ROOM(vc_move));
    case 13:
        return vc_searcher_run(bounded(searcher), game, &result, error);
    case 14:
        return vc_searcher_evaluate(searcher, game, &(int32_t){0}, error);
    case 15:
        return vc_review_move(bounded(searcher), game, call->move, &world->review, error);
    default:
        vc_searcher_free(world->searcher);
        world->searcher = NULL;
        return VC_OK;
    }
}

// It plays the first legal move in one game, and whatever was last reviewed in the other.
static int32_t play_for_host(void *world, int32_t worker, int32_t number, const vc_game *game,
                             vc_search_result *result) {
    (void)worker;
    result->move = ((struct world *)world)->review.best;
    return number == 0 && vc_game_legal_moves(game, &result->move, 1) < 0;
}

static vc_status run_match(vc_match *match, const struct call *call) {
    vc_match_set(match, VC_MATCH_GAMES, 2, NULL);
    vc_match_set(match, VC_MATCH_THREADS, 1, NULL);
    vc_match_set(match, VC_MATCH_RANDOM_PLIES, call->a & 3, NULL);
    vc_match_set(match, VC_MATCH_MAX_PLIES, 1 + (call->b & 3), NULL);
    return vc_match_run(match, NULL, NULL, call->error);
}

int32_t call_match(struct world *world, const struct call *call) {
    vc_match *match = world->match;
    vc_time_control control = {sizeof control, call->a, call->wide, call->b, 0, 0};
    vc_error *error = call->error;
    switch (call->which % 11) {
    case 0:
        REPLACE(vc_match, world->match, vc_match_new(world->variant, &made, error));
    case 1:
        return vc_match_set(match, call->a, call->wide, error);
    case 2:
        return vc_match_set_time_control(match, call->wide ? &control : NULL, error);
    case 3:
        return vc_match_set_searcher(match, call->a, bounded(world->searcher), error);
    case 4:
        return vc_match_set_player(match, call->a, play_for_host, world, error);
    case 5:
        return vc_match_add_opening(match, world->game, error);
    case 6:
        return world->effort-- > 0 ? run_match(match, call) : VC_OK;
    case 7:
        return vc_match_stop(match);
    case 8:
        return vc_match_standing(match, &(vc_match_report){.size = sizeof(vc_match_report)});
    case 9:
        return vc_match_endings(match, call->a);
    default:
        vc_match_free(world->match);
        world->match = NULL;
        return VC_OK;
    }
}

// Only the smallest boards are quick enough to play out and train.
static const vc_variant *small_variant(const struct call *call) {
    return variant_for(choice_of(call->a & 1 ? "checkers5" : "merels3"));
}

static int32_t step_selfplay(struct world *world, vc_error *error) {
    vc_selfplay_set(world->selfplay, VC_SELFPLAY_NODES, 1, NULL);
    vc_selfplay_set(world->selfplay, VC_SELFPLAY_THREADS, 1, NULL);
    vc_selfplay_set(world->selfplay, VC_SELFPLAY_RANDOM_PLIES, 2, NULL);
    return vc_selfplay_step(world->selfplay, write_to_blob, &world->shard, error);
}

int32_t call_learning(struct world *world, const struct call *call) {
    vc_selfplay *selfplay = world->selfplay;
    vc_trainer *trainer = world->trainer;
    struct blob *shard = &world->shard;
    vc_error *error = call->error;
    switch (call->which % 14) {
    case 0:
        REPLACE(vc_selfplay, world->selfplay, vc_selfplay_new(small_variant(call), &made, error));
    case 1:
        return vc_selfplay_set(selfplay, call->a, call->wide, error);
    case 2:
        return vc_selfplay_set_network(selfplay, world->network, error);
    case 3:
        vc_selfplay_set(selfplay, VC_SELFPLAY_NODES, 1, NULL);
        return vc_selfplay_resume(selfplay, shard->data, shard->size, &shard->size, error);
    case 4:
        return world->effort-- > 0 ? step_selfplay(world, error) : VC_OK;
    case 5:
        REPLACE(vc_trainer, world->trainer, vc_trainer_new(small_variant(call), &made, error));
    case 6:
        return vc_trainer_set(trainer, call->a, call->wide, error);
    case 7:
        return vc_trainer_set_network(trainer, world->network, error);
    case 8:
        return vc_trainer_add_shard(trainer, shard->data, shard->size, error);
    case 9:
        return world->effort-- > 0 ? vc_trainer_step(trainer, error) : VC_OK;
    case 10:
        REPLACE(vc_network, world->network, vc_trainer_network(trainer, &made, error));
    case 11:
        REPLACE(vc_network, world->network, vc_network_builtin(world->variant, &made, error));
    case 12:
        return vc_network_save(world->network, ROOM(char));
    default:
        vc_network_free(world->network);
        world->network = NULL;
        return VC_OK;
    }
}
