// Opens with e4, then lets the computer play both sides of a game of Three-check.
#include <stdio.h>
#include <variantchess.h>

int main(void) {
    vc_variant *variant = NULL;
    vc_game *game = NULL;
    vc_searcher *searcher = NULL;
    vc_error error;
    int failed = vc_variant_new("3check", &variant, &error) ||
                 vc_game_new(variant, 0, &game, &error) || vc_game_play_text(game, "e4", &error) ||
                 vc_searcher_new(NULL, &searcher, &error) ||
                 vc_searcher_set(searcher, VC_SEARCH_DEPTH, 4, &error);

    vc_outcome outcome = {.size = sizeof outcome};
    vc_search_result best = {.size = sizeof best};
    while (!failed && vc_game_outcome(game, &outcome) == VC_OK && !outcome.result) {
        char san[32];
        failed = vc_searcher_run(searcher, game, &best, &error);
        if (!failed) {
            vc_game_move_text(game, best.move, VC_NOTATION_SAN, san, sizeof san);
            printf("%s ", san);
            failed = vc_game_play(game, best.move, &error);
        }
    }
    puts(failed ? error.message : vc_result_name(outcome.result));

    vc_searcher_free(searcher);
    vc_game_free(game);
    vc_variant_free(variant);
    return failed;
}
