#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/position.h"
#include "common/thinking.h"
#include "records/pass.h"
#include "terminal/output.h"

enum { DEFAULT_MOVETIME = 200, MARK_COUNT = VC_MARK_BLUNDER + 1 };

// One overlooked mate would otherwise drown the average.
enum { MAX_COUNTED_LOSS = 1000 };

struct tally {
    int moves, marks[MARK_COUNT];
    int64_t loss;
};

static void print_heading(const struct pgn_input *input, const vc_record *record) {
    const char *white = vc_record_tag(record, "White"), *black = vc_record_tag(record, "Black");
    printf("Game %" PRId64 ": ", input->number);
    print_harmless(stdout, white ? white : "?");
    fputs(" against ", stdout);
    print_harmless(stdout, black ? black : "?");
    printf("\n\n%7s %-12s %7s %6s  %-11s %s\n", "", "move", "score", "loss", "mark", "better");
    fflush(stdout);
}

// Scores are White's, so that the column reads as the course of the game.
static void print_move(const vc_game *game, vc_move move, const vc_review *review) {
    int sign = team_to_move(game) == 0 ? 1 : -1;
    int32_t mate = review->mate - (review->mate > 0); // what is left of it after the move
    printf("%7s %-12s %7s %6.2f  ", move_number_label(game).text,
           move_label(game, move, VC_NOTATION_SAN).text,
           review->mate == 1 ? "won" : score_label(sign * review->score, sign * mate).text,
           review->loss / 100.0);
    if (review->mark == VC_MARK_BEST)
        puts(vc_mark_name(review->mark));
    else
        printf("%-11s %s\n", vc_mark_name(review->mark),
               move_label(game, review->best, VC_NOTATION_SAN).text);
    fflush(stdout);
}

static cJSON *move_json(const vc_game *game, vc_move move, const vc_review *review) {
    cJSON *json = cJSON_CreateObject();
    json_add_integer(json, "ply", ply_count(game) + 1);
    json_add_text(json, "uci", move_label(game, move, VC_NOTATION_UCI).text);
    json_add_text(json, "san", move_label(game, move, VC_NOTATION_SAN).text);
    json_add_text(json, "mark", vc_mark_name(review->mark));
    json_add_integer(json, "loss", review->loss);
    json_add_integer(json, "score", review->score);
    if (review->mate)
        json_add_integer(json, "mate", review->mate);
    json_add_text(json, "best", move_label(game, review->best, VC_NOTATION_UCI).text);
    return json;
}

static int column_width(int mark) {
    return (int)strlen(vc_mark_name(mark)) + 2;
}

static void print_tallies(const vc_variant *variant, const struct tally tallies[2]) {
    printf("\n%-16s", "");
    for (int mark = 0; mark < MARK_COUNT; mark++)
        printf("%*s", column_width(mark), vc_mark_name(mark));
    printf("%11s\n", "mean loss");
    for (int team = 0; team < 2; team++) {
        const struct tally *tally = &tallies[team];
        printf("%-16s", team_label(variant, team).text);
        for (int mark = 0; mark < MARK_COUNT; mark++)
            printf("%*d", column_width(mark), tally->marks[mark]);
        printf("%11.2f\n", tally->moves ? (double)tally->loss / tally->moves / 100 : 0);
    }
    putchar('\n');
}

static void count_move(struct tally *tally, const vc_review *review) {
    tally->moves++;
    tally->marks[review->mark]++;
    tally->loss += review->loss < MAX_COUNTED_LOSS ? review->loss : MAX_COUNTED_LOSS;
}

static void review_game(struct pgn_pass *pass, const struct pgn_input *input, vc_record *record) {
    vc_searcher *searcher = pass->user;
    bool is_text = !pass->is_json && !pass->is_quiet;
    if (is_text)
        print_heading(input, record);
    cJSON *json = pass->is_json ? record_json(input, record) : NULL;
    cJSON *moves = json ? cJSON_AddArrayToObject(json, "moves") : NULL;
    vc_error error;
    vc_game *game;
    require(vc_record_game(record, VC_ROOT, &game, &error), &error);
    vc_game_retract(game, NULL);
    vc_searcher_clear(searcher);
    struct tally tallies[2] = {{0}};
    for (vc_node node = VC_ROOT; next_in_main_line(record, &node);) {
        vc_move move;
        require(vc_record_move(record, node, &move), NULL);
        if (move == VC_PASS) {
            require(vc_game_pass(game, &error), &error);
            continue;
        }
        vc_review review = {.size = sizeof review};
        require(vc_review_move(searcher, game, move, &review, &error), &error);
        require(vc_review_annotate(&review, record, node, &error), &error);
        if (is_text)
            print_move(game, move, &review);
        if (json)
            cJSON_AddItemToArray(moves, move_json(game, move, &review));
        count_move(&tallies[team_to_move(game)], &review);
        require(vc_game_play(game, move, &error), &error);
    }
    if (is_text)
        print_tallies(vc_game_variant(game), tallies);
    if (json)
        json_print(json);
    vc_game_free(game);
}

static int run(const struct arguments *arguments) {
    struct search_settings settings = {0};
    read_search_settings(&settings, arguments);
    if (!has_limit(&settings))
        settings.movetime = DEFAULT_MOVETIME;
    struct pgn_pass pass = {.visit = review_game, .user = new_searcher(&settings, 0)};
    int status = run_pgn_pass(&pass, arguments);
    vc_searcher_free(pass.user);
    if (pass.games == 0)
        warn_user("there is no game to review");
    return status;
}

const struct command review_command = {
    .name = "review",
    .usage = "[OPTION...] FILE...",
    .summary = "mark each move of recorded games, from best to blunder",
    .details = "A FILE of - is standard input. Searches take 200 ms unless a limit is given.\n"
               "--output writes the marks, the losses and the better moves into the games.\n",
    .options = {pgn_pass_options, limit_options, catalog_options},
    .min_words = 1,
    .max_words = ANY_NUMBER,
    .run = run,
};
