#include <inttypes.h>
#include <stdlib.h>

#include "common/json.h"
#include "common/position.h"
#include "common/thinking.h"
#include "common/words.h"
#include "platform/system.h"
#include "terminal/output.h"

static vc_searcher *_Atomic running_searcher;

static void stop_search(void) {
    vc_searcher_stop(running_searcher);
}

static int32_t print_depth(void *game, const vc_searcher *searcher) {
    for (int line = 0; line < vc_searcher_line_count(searcher); line++) {
        vc_search_result result = result_of(searcher, line);
        char *moves = line_text(searcher, line, game, VC_NOTATION_SAN);
        int column = printf("%5d %7s %11" PRId64 " %8.2f ", result.depth,
                            score_label(result.score, result.mate).text, result.nodes,
                            (double)result.microseconds / 1e6);
        char *cursor = moves;
        for (const char *move; (move = next_word(&cursor)) && fits_on_line(column, move);)
            column += printf(" %s", move);
        putchar('\n');
        free(moves);
    }
    fflush(stdout);
    return 0;
}

static cJSON *line_json(const vc_searcher *searcher, int line, const vc_game *game) {
    vc_search_result result = result_of(searcher, line);
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "uci", move_label(game, result.move, VC_NOTATION_UCI).text);
    json_add_text(json, "san", move_label(game, result.move, VC_NOTATION_SAN).text);
    json_add_integer(json, "score", result.score);
    if (result.mate)
        json_add_integer(json, "mate", result.mate);
    json_add_integer(json, "depth", result.depth);
    cJSON *expected = cJSON_AddArrayToObject(json, "pv");
    char *moves = line_text(searcher, line, game, VC_NOTATION_UCI), *cursor = moves;
    for (const char *move; (move = next_word(&cursor));)
        cJSON_AddItemToArray(expected, cJSON_CreateString(move));
    free(moves);
    return json;
}

static void print_json(const vc_searcher *searcher, const vc_game *game, bool has_lines) {
    vc_search_result best = result_of(searcher, 0);
    cJSON *json = line_json(searcher, 0, game);
    json_add_integer(json, "nodes", best.nodes);
    json_add_integer(json, "milliseconds", best.microseconds / 1000);
    cJSON *lines = has_lines ? cJSON_AddArrayToObject(json, "lines") : NULL;
    for (int line = 0; lines && line < vc_searcher_line_count(searcher); line++)
        cJSON_AddItemToArray(lines, line_json(searcher, line, game));
    json_print(json);
}

static int run(const struct arguments *arguments) {
    struct search_settings settings = {0};
    read_search_settings(&settings, arguments);
    vc_searcher *searcher = new_searcher(&settings, choose_seed(arguments));
    set_searcher(searcher, VC_SEARCH_LINES, option_number(arguments, "lines", 1, INT32_MAX, 1));
    vc_game *game = open_game(arguments, 0);
    equip_searcher(searcher, &settings, vc_game_variant(game));
    bool is_json = option_given(arguments, "json");
    if (!is_json)
        vc_searcher_on_progress(searcher, print_depth, game);

    vc_error error;
    require(vc_searcher_start(searcher, game, &error), &error);
    if (!is_json)
        puts("depth   score       nodes  seconds  line");
    running_searcher = searcher;
    catch_interrupt(stop_search);
    require(vc_searcher_step(searcher, 0, &error), &error);
    running_searcher = NULL;

    vc_move best = result_of(searcher, 0).move;
    if (is_json)
        print_json(searcher, game, option_given(arguments, "lines"));
    else
        printf("\nBest move: %s (%s)\n", move_label(game, best, VC_NOTATION_SAN).text,
               move_label(game, best, VC_NOTATION_UCI).text);
    vc_game_free(game);
    vc_searcher_free(searcher);
    return EXIT_SUCCESS;
}

static const struct command_option options[] = {
    {"level", "LEVEL", "beginner, intermediate, hard, or 1 to 20 (hard)"},
    {"lines", "N", "find the N best moves (1)"},
    {"json", NULL, "print one JSON object"},
    {0},
};

const struct command best_command = {
    .name = "best",
    .usage = "[OPTION...] [MOVE...]",
    .summary = "find the best move, after some moves",
    .details = "The search ends at its first limit, after a second if it has none, or at Ctrl-C.\n"
               "Scores are for the side to move.\n",
    .options = {options, limit_options, character_options, position_options, catalog_options},
    .max_words = ANY_NUMBER,
    .run = run,
};
