#include "lab/player.h"

#include <string.h>

#include "base/error.h"
#include "base/random.h"
#include "eval/network.h"
#include "game/chance.h"

enum { STEP_MICROSECONDS = 100000 }; // how soon a search hears that the match is stopped

struct player vci_player_of_searcher(const vc_searcher *searcher) {
    struct player player = {.kind = PLAYER_SEARCHER,
                            .network = vci_network_retain(vc_searcher_network(searcher))};
    for (int key = 1; key < MAX_SEARCH_OPTIONS; key++)
        if (vc_searcher_get(searcher, key, &player.options[key]) == VC_OK)
            player.option_count = key;
    player.options[VC_SEARCH_INFINITE] = 0;
    return player;
}

void vci_player_replace(struct player *place, struct player player) {
    vci_network_release(place->network);
    *place = player;
}

bool vci_are_like_searchers(const struct player *a, const struct player *b) {
    return a->kind == PLAYER_SEARCHER && b->kind == PLAYER_SEARCHER && a->network == b->network &&
           !memcmp(a->options, b->options, sizeof a->options);
}

vc_status vci_contestant_begin(struct contestant *contestant, const vc_allocator *allocator,
                               int number, uint64_t seed, vc_error *error) {
    const struct player *player = contestant->player;
    contestant->number = number;
    contestant->random = seed;
    if (player->kind != PLAYER_SEARCHER)
        return VC_OK;
    vc_status status;
    if (contestant->searcher) {
        status = vc_searcher_clear(contestant->searcher);
    } else {
        status = vc_searcher_new(allocator, &contestant->searcher, error);
        for (int key = 1; key <= player->option_count && status == VC_OK; key++)
            status = vc_searcher_set(contestant->searcher, key, player->options[key], error);
        if (status == VC_OK)
            status = vc_searcher_set_network(contestant->searcher, player->network, error);
    }
    int64_t own_seed = (int64_t)(mix_bits(seed ^ (uint64_t)player->options[VC_SEARCH_SEED]) >> 1);
    return status == VC_OK ? vc_searcher_set(contestant->searcher, VC_SEARCH_SEED, own_seed, error)
                           : status;
}

static vc_status search(vc_searcher *searcher, const vc_game *game, const atomic_bool *stop,
                        vc_search_result *choice, vc_error *error) {
    vc_status status = vc_searcher_start(searcher, game, error);
    while (status >= 0 && (status = vc_searcher_step(searcher, STEP_MICROSECONDS, error)) > 0)
        if (atomic_load(stop))
            vc_searcher_stop(searcher);
    return status == VC_OK ? vc_searcher_result(searcher, 0, choice) : status;
}

vc_status vci_contestant_choose(struct contestant *contestant, const vc_game *game,
                                const atomic_bool *stop, vc_search_result *choice,
                                vc_error *error) {
    const struct player *player = contestant->player;
    *choice = (vc_search_result){.size = sizeof *choice};
    if (player->kind == PLAYER_RANDOM)
        return vci_random_move(game, &contestant->random, &choice->move, error);
    if (player->kind == PLAYER_SEARCHER)
        return search(contestant->searcher, game, stop, choice, error);
    if (player->callback(player->user, contestant->worker, contestant->number, game, choice) != 0)
        choice->move = VC_NO_MOVE;
    return VC_OK;
}
