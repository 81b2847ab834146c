// Counts the positions of an EPD file of chess in which the searcher plays a best move (`bm`).
//
//     tune-solve FILE MILLISECONDS
#include <string.h>

#include "tune/tool.h"

// `answers` are separated by spaces, and end with a semicolon.
static bool is_among(const vc_game *game, vc_move move, char *answers) {
    answers[strcspn(answers, ";")] = '\0';
    for (const char *text = strtok(answers, " "); text; text = strtok(NULL, " ")) {
        vc_move answer;
        REQUIRE(vc_game_parse_move(game, text, &answer, &error));
        if (answer == move)
            return true;
    }
    return false;
}

int main(int argc, char **argv) {
    FILE *file = argc == 3 ? fopen(argv[1], "r") : NULL;
    if (!file)
        quit("usage: tune-solve FILE MILLISECONDS, with a file that can be read");
    vc_variant *chess;
    vc_searcher *searcher;
    REQUIRE(vc_variant_new("chess", &chess, &error));
    REQUIRE(vc_searcher_new(NULL, &searcher, &error));
    REQUIRE(vc_searcher_set(searcher, VC_SEARCH_TIME, strtoll(argv[2], NULL, 10), &error));
    int solved = 0, count = 0;
    for (char line[1024]; fgets(line, sizeof line, file);) {
        char *answers = strstr(line, " bm ");
        if (!answers)
            continue;
        vc_game *game;
        vc_search_result result = {.size = sizeof result};
        REQUIRE(vc_game_from_fen(chess, line, &game, &error));
        vc_searcher_clear(searcher);
        REQUIRE(vc_searcher_run(searcher, game, &result, &error));
        count++;
        if (is_among(game, result.move, answers + strlen(" bm ")))
            solved++;
        else
            printf("missed position %d\n", count);
        vc_game_free(game);
    }
    printf("solved %d of %d\n", solved, count);
    fclose(file);
    vc_searcher_free(searcher);
    vc_variant_free(chess);
    return 0;
}
