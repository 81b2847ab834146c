#include <inttypes.h>
#include <stdlib.h>

#include "common/position.h"
#include "common/query.h"
#include "records/pass.h"
#include "terminal/output.h"

static void add_warnings(cJSON *json, const vc_record *record) {
    vc_error warnings[MAX_WARNINGS];
    int count = list_warnings(record, warnings);
    cJSON *messages = count ? cJSON_AddArrayToObject(json, "warnings") : NULL;
    for (int i = 0; i < count; i++)
        cJSON_AddItemToArray(messages, cJSON_CreateString(warnings[i].message));
}

static void print_game(struct pgn_pass *pass, const struct pgn_input *input, vc_record *record) {
    if (!pass->is_json)
        return;
    vc_error error;
    vc_game *game;
    require(vc_record_game(record, vc_record_end(record), &game, &error), &error);
    char *fen = game_text(game, vc_game_fen);
    cJSON *json = record_json(input, record);
    json_add_text(json, "variant", vc_variant_name(vc_game_variant(game)));
    json_add_text(json, "fen", fen);
    json_add_integer(json, "plies", ply_count(game));
    add_warnings(json, record);
    json_print(json);
    free(fen);
    vc_game_free(game);
}

static int run(const struct arguments *arguments) {
    struct pgn_pass pass = {.visit = print_game};
    int status = run_pgn_pass(&pass, arguments);
    if (!pass.is_json && !pass.is_quiet)
        printf("%" PRId64 " game%s, %" PRId64 " broken\n", pass.games, plural(pass.games),
               pass.broken);
    return status;
}

const struct command pgn_command = {
    .name = "pgn",
    .usage = "[OPTION...] FILE...",
    .summary = "check, rewrite or convert the games of PGN, KIF, KI2 and CSA files",
    .details = "A FILE of - is standard input. Broken games are reported and left out of the\n"
               "output, which is never one of the inputs. The output is UTF-8.\n"
               "Shogi's notations are western, japanese and usi; xiangqi's are iccs, wxf,\n"
               "chinese and traditional; fairy and xboard are those programs' SAN, and lan is\n"
               "long algebraic.\n",
    .options = {pgn_pass_options, catalog_options},
    .min_words = 1,
    .max_words = ANY_NUMBER,
    .run = run,
};
