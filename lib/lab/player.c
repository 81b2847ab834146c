#include "lab/player.h"

#include <string.h>

#include "base/error.h"
#include "base/random.h"
#include "eval/nnue/network.h"
#include "game/random_play.h"

enum { STEP_MICROSECONDS = 100000 }; // how often a search checks whether the match is stopped

struct player vci_player_of_searcher(const vc_searcher *searcher) {
    struct player player = {.kind = PLAYER_SEARCHER,
                            .network = vci_network_retain(searcher->network),
                            .book = vci_book_retain(searcher->book),
                            .margins = searcher->margins};
    vci_endgames_replace(&player.endgames, searcher->endgames);
    memcpy(player.options, searcher->options, sizeof player.options);
    player.options[VC_SEARCH_INFINITE] = 0;
    return player;
}

void vci_player_replace(struct player *place, struct player player) {
    vci_network_release(place->network);
    vci_book_release(place->book);
    vci_endgames_replace(&place->endgames, (struct endgames){0});
    *place = player;
}

bool vci_are_identical_searchers(const struct player *a, const struct player *b) {
    return a->kind == PLAYER_SEARCHER && b->kind == PLAYER_SEARCHER && a->network == b->network &&
           a->book == b->book && a->endgames.tables == b->endgames.tables &&
           a->margins == b->margins && !memcmp(a->options, b->options, sizeof a->options);
}

vc_status vci_player_new_game(struct player_instance *instance, const vc_game *game, int number,
                              uint64_t seed, vc_error *error) {
    const struct player *player = instance->player;
    instance->number = number;
    instance->random = seed;
    if (player->kind != PLAYER_SEARCHER)
        return VC_OK;
    bool is_first_game = !instance->searcher;
    if (is_first_game) {
        vc_status status = vci_searcher_new(&game->variant->allocator, &instance->searcher, error);
        if (status != VC_OK)
            return status;
    }
    vc_searcher *searcher = instance->searcher;
    vci_network_replace(&searcher->network, player->network);
    vci_searcher_set_book(searcher, player->book);
    vci_endgames_replace(&searcher->endgames, player->endgames);
    searcher->margins = player->margins;
    for (int key = 1; key < SEARCH_OPTION_SLOTS; key++)
        vci_searcher_set(searcher, key, player->options[key]);
    // A first search allocates the hash table and loads the network, which must not be on the
    // clock.
    vc_status status = is_first_game ? vci_searcher_start(searcher, game, error) : VC_OK;
    vci_search_clear(&searcher->search);
    vci_searcher_set(searcher, VC_SEARCH_SEED,
                     (int64_t)(mix_bits(seed ^ (uint64_t)player->options[VC_SEARCH_SEED]) >> 1));
    return status == VC_ERROR_GAME_OVER ? VC_OK : status;
}

static vc_status search(vc_searcher *searcher, const vc_game *game, const atomic_bool *stop,
                        vc_search_result *choice, vc_error *error) {
    vc_status status = vci_searcher_start(searcher, game, error);
    if (status != VC_OK)
        return status;
    while (vci_searcher_step(searcher, STEP_MICROSECONDS))
        if (atomic_load(stop))
            vci_searcher_stop(searcher);
    *choice = vci_search_result(&searcher->search, 0);
    return VC_OK;
}

vc_status vci_player_choose(struct player_instance *instance, const vc_game *game,
                            const atomic_bool *stop, vc_search_result *choice, vc_error *error) {
    const struct player *player = instance->player;
    *choice = (vc_search_result){.size = sizeof *choice};
    if (player->kind == PLAYER_RANDOM)
        return vci_random_move(game, &instance->random, &choice->move, error);
    if (player->kind == PLAYER_SEARCHER)
        return search(instance->searcher, game, stop, choice, error);
    if (player->callback(player->user, instance->worker, instance->number, game, choice) != 0)
        choice->move = VC_NO_MOVE;
    return VC_OK;
}
