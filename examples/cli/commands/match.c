#include <stdlib.h>
#include <string.h>

#include "common/clocks.h"
#include "common/position.h"
#include "common/whole_files.h"
#include "common/words.h"
#include "match/openings.h"
#include "match/opponent.h"
#include "match/standing.h"
#include "platform/system.h"
#include "records/pgn_append.h"
#include "records/records.h"
#include "terminal/output.h"

enum {
    DEFAULT_GAMES = 100,
    DEFAULT_TEST_GAMES = 20000,
    MAX_GAMES = 1000000,
    MAX_PARALLEL = 256,
    DEFAULT_MOVETIME = 20,
};

struct match_run {
    struct standing standing;
    int games;
    struct progress progress;
    struct pgn_appender pgn;
};

static vc_match *_Atomic match_to_stop;

static void stop_match(void) {
    vc_match_stop(match_to_stop);
}

static void append_game(struct match_run *running, int number, int white, const vc_game *game) {
    const char *const *names = running->standing.names;
    vc_record *record =
        record_of(game, "variantchess match", (const char *[]){names[white], names[!white]});
    char round[16];
    snprintf(round, sizeof round, "%d", number + 1);
    set_tag(record, "Round", round);
    appender_add(&running->pgn, record);
    vc_record_free(record);
}

static int32_t note_game(void *user, const vc_match *match, int32_t number, int32_t white,
                         const vc_game *game) {
    (void)match;
    struct match_run *running = user;
    if (running->pgn.file)
        append_game(running, number, white, game);
    report_standing(&running->standing, &running->progress, running->games);
    return running->pgn.fault || was_interrupted();
}

static void set_match(vc_match *match, int32_t key, int64_t value) {
    vc_error error;
    if (vc_match_set(match, key, value, &error) < 0)
        refuse_usage("%s", error.message);
}

static void set_sequential_test(vc_match *match, struct standing *standing, const char *bounds) {
    char *low = copy_text(bounds), *high = strchr(low, ',');
    if (high)
        *high++ = '\0';
    if (!parse_integer(low, -1000, 999, &standing->elo_low) ||
        !parse_integer(high, standing->elo_low + 1, 1000, &standing->elo_high))
        refuse_usage("--sprt takes a lower and a higher Elo lead, such as 0,10; not '%s'", bounds);
    free(low);
    standing->is_sequential = true;
    set_match(match, VC_MATCH_SEQUENTIAL, 1);
    set_match(match, VC_MATCH_ELO_LOW, standing->elo_low);
    set_match(match, VC_MATCH_ELO_HIGH, standing->elo_high);
}

static void set_rules(vc_match *match, struct match_run *running,
                      const struct arguments *arguments) {
    const char *bounds = option_text(arguments, "sprt");
    if (bounds)
        set_sequential_test(match, &running->standing, bounds);
    running->games = (int)option_number(arguments, "games", 1, MAX_GAMES,
                                        bounds ? DEFAULT_TEST_GAMES : DEFAULT_GAMES);
    set_match(match, VC_MATCH_GAMES, running->games);
    set_match(match, VC_MATCH_SEED, running->standing.seed);
    if (option_given(arguments, "max-plies"))
        set_match(match, VC_MATCH_MAX_PLIES,
                  option_number(arguments, "max-plies", 1, INT32_MAX, 0));
    set_match(match, VC_MATCH_RESIGN_SCORE, option_number(arguments, "resign", 1, 100000, 0));
    if (option_given(arguments, "clock")) {
        vc_time_control control = parse_time_control(option_text(arguments, "clock"));
        vc_error error;
        require(vc_match_set_time_control(match, &control, &error), &error);
    }
}

static void read_players(struct player players[2], const struct arguments *arguments) {
    if (arguments->word_count == 1)
        refuse_usage("name two players, or none for the computer against itself");
    struct search_settings shared = {0};
    read_search_settings(&shared, arguments);
    if (!has_limit(&shared) && !option_given(arguments, "clock"))
        shared.movetime = DEFAULT_MOVETIME;
    for (int i = 0; i < 2; i++)
        players[i] = parse_player(arguments->word_count ? arguments->words[i] : "hard", &shared);
}

static void seat_searcher(vc_match *match, int index, const struct player *player,
                          const vc_variant *variant) {
    vc_error error;
    vc_searcher *searcher = new_searcher(&player->settings, 0);
    equip_searcher(searcher, &player->settings, variant);
    require(vc_match_set_searcher(match, index, searcher, &error), &error);
    vc_searcher_free(searcher);
}

static void tell_apart(struct player players[2]) {
    if (!same_text(players[0].name.text, players[1].name.text))
        return;
    for (int i = 0; i < 2; i++) {
        struct label plain = players[i].name;
        snprintf(players[i].name.text, sizeof plain.text, "%.140s (%c)", plain.text, 'A' + i);
    }
}

// Added to, so that the games of earlier matches stay.
static void open_pgn(struct match_run *running, const struct arguments *arguments) {
    const char *path = option_text(arguments, "pgn");
    if (!path)
        return;
    if (same_text(path, "-"))
        refuse_usage("--pgn takes a file; standard output carries the report");
    protect_inputs(arguments, path);
    const struct standing *standing = &running->standing;
    struct buffer names = {0};
    buffer_format(&names, "%s %s %s", standing->names[0], standing->names[1],
                  vc_variant_name(standing->variant));
    if (!appender_open(&running->pgn, path, names.text))
        refuse("file", "cannot write %s: %s", path, running->pgn.fault);
    free(names.text);
}

static int play_and_report(vc_match *match, struct match_run *running,
                           const struct arguments *arguments) {
    open_pgn(running, arguments);
    running->progress = start_progress();
    match_to_stop = match;
    catch_interrupt(stop_match);
    report_standing(&running->standing, &running->progress, running->games);
    vc_error error;
    vc_status status = vc_match_run(match, note_game, running, &error);
    match_to_stop = NULL;
    show_progress(NULL);
    require(status, &error);

    vc_match_report report = report_of(match);
    if (games_played(&report) == 0)
        refuse("interrupted", "stopped before any game had ended");
    (option_given(arguments, "json") ? print_json_standing : print_standing)(&running->standing);
    if (2 * report.distinct_games < games_played(&report))
        warn_user("most of the games were repeats; for other games, give %s",
                  option_given(arguments, "openings") ? "a larger book" : "more --random-plies");
    if (appender_close(&running->pgn))
        return EXIT_SUCCESS;
    warn_user("cannot write %s: %s", running->pgn.path, running->pgn.fault);
    return EXIT_BAD_INPUT;
}

static int run(const struct arguments *arguments) {
    struct player players[2];
    read_players(players, arguments);
    int workers = (int)option_number(arguments, "parallel", 1, MAX_PARALLEL, 1);
    vc_catalog *catalog = open_catalog(arguments);
    vc_variant *variant = open_variant(catalog, option_text(arguments, "variant"));
    warn_of_definition(arguments, variant);
    vc_error error;
    vc_match *match;
    require(vc_match_new(variant, &match, &error), &error);
    struct match_run running = {
        .standing = {.match = match,
                     .variant = variant,
                     .names = {players[0].name.text, players[1].name.text},
                     .seed = (int64_t)choose_seed(arguments)},
    };
    set_match(match, VC_MATCH_THREADS, workers);
    set_rules(match, &running, arguments);
    add_openings(match, arguments, catalog, variant, running.games,
                 (uint64_t)running.standing.seed);

    struct opponent *opponents[2] = {NULL, NULL};
    for (int i = 0; i < 2; i++) {
        if (players[i].kind == PLAYER_SEARCHER)
            seat_searcher(match, i, &players[i], variant);
        if (players[i].kind != PLAYER_PROGRAM)
            continue;
        opponents[i] = opponent_new(&players[i], variant, workers, arguments);
        require(vc_match_set_player(match, i, opponent_move, opponents[i], &error), &error);
    }
    tell_apart(players);
    int status = play_and_report(match, &running, arguments);

    vc_match_free(match);
    for (int i = 0; i < 2; i++) {
        opponent_free(opponents[i]);
        player_free(&players[i]);
    }
    vc_variant_free(variant);
    vc_catalog_free(catalog);
    return status;
}

static const struct command_option options[] = {
    {"games", "N", "play so many games (100)"},
    {"parallel", "N", "play so many at once (1)"},
    {"clock", "CONTROL", "play by the clock: 10s+0.1, 3+2, 40/90+30"},
    {"sprt", "LOW,HIGH", "stop when a test tells which is the first player's Elo"},
    {"max-plies", "N", "call a game of this length a draw (600)"},
    {"resign", "CENTIPAWNS", "end a game when both players keep seeing this lead"},
    {"pgn", "FILE", "add the games to this file"},
    {"json", NULL, "print the report as one JSON object"},
    {0},
};

const struct command match_command = {
    .name = "match",
    .usage = "[OPTION...] [PLAYER PLAYER]",
    .summary = "play many games, to compare players or test a variant's balance",
    .details = "A PLAYER is a list with commas of:\n"
               "  beginner, intermediate, hard, 1 to 20    our searcher at that level\n"
               "  random                                   random moves\n"
               "  uci=PROGRAM, usi=PROGRAM, xboard=PROGRAM another engine\n"
               "  arg=WORD, option.NAME=VALUE              its arguments and options\n"
               "  variant=NAME                             its name for the game\n"
               "  movetime= nodes= depth= threads= hash=   in place of the options below\n"
               "  network=FILE, network=none               likewise\n"
               "  elo= style= variety= book= tables=       as play's options\n"
               "  name=TEXT                                for the report and the PGN\n\n"
               "With no players, hard plays itself. With no limit and no clock, a move takes\n"
               "20 ms. Ctrl-C reports on the games that have ended.\n\n"
               "  variantchess match --variant centari --parallel 4\n"
               "  variantchess match --movetime 50 --openings book.epd hard uci=stockfish\n",
    .options = {options, limit_options, opening_options, position_options, catalog_options},
    .max_words = 2,
    .run = run,
};
