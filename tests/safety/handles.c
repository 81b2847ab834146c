#include "cases.h"

vc_game *random_game(const vc_variant *variant, int plies, uint64_t seed) {
    vc_game *game = NULL;
    MUST(vc_game_new(variant, seed, &game, &error));
    for (int ply = 0; ply < plies && !outcome_of(game).result; ply++)
        MUST(vc_game_play(game, random_move(game, &seed), &error));
    if (outcome_of(game).result)
        MUST(vc_game_undo(game, &error));
    return game;
}

struct handles new_handles(void) {
    const vc_variant *variant = variant_for(choice_of("tiny"));
    struct handles made = {.variant = variant,
                           .catalog = sample_catalog(),
                           .game = random_game(variant, 3, 1),
                           .searcher = quick_searcher(),
                           .network = sample_network(variant, 0),
                           .selfplay = quick_selfplay(variant)};
    vc_search_result result = {.size = sizeof result};
    MUST(vc_searcher_set(made.searcher, VC_SEARCH_NODES, 500, &error));
    MUST(vc_searcher_run(made.searcher, made.game, &result, &error));
    made.move = result.move;
    MUST(vc_setup_new(variant, &made.setup, &error));
    MUST(vc_reader_from_memory(made.catalog, "1. e4 *", 7, &made.reader, &error));
    MUST(vc_record_from_game(made.game, &made.record, &error));
    MUST(vc_match_new(variant, &made.match, &error));
    MUST(vc_trainer_new(variant, &made.trainer, &error));
    return made;
}

void free_handles(const struct handles *handles) {
    vc_catalog_free(handles->catalog);
    vc_setup_free(handles->setup);
    vc_game_free(handles->game);
    vc_searcher_free(handles->searcher);
    vc_reader_free(handles->reader);
    vc_record_free(handles->record);
    vc_match_free(handles->match);
    vc_network_free(handles->network);
    vc_selfplay_free(handles->selfplay);
    vc_trainer_free(handles->trainer);
}
