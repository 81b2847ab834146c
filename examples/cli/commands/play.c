#include <stdlib.h>

#include "common/clocks.h"
#include "common/position.h"
#include "common/words.h"
#include "platform/files.h"
#include "platform/lines.h"
#include "platform/system.h"
#include "terminal/output.h"
#include "terminal/saved.h"

#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"

enum { TICK_MILLISECONDS = 100 };

// Charges the seat to move for the time since `*since`. False if its flag falls.
static bool run_clock(struct table *table, int64_t *since) {
    int64_t now = milliseconds_now(), elapsed = now - *since;
    *since = now;
    vc_clock clock;
    if (is_finished(table) || !clock_of(table->game, vc_game_turn(table->game), &clock))
        return true;
    vc_error error;
    require(vc_game_spend_time(table->game, elapsed, &error), &error);
    if (!is_finished(table))
        return true;
    note_change(table);
    return false;
}

static void let_computer_move(struct table *table, int64_t *since) {
    fflush(stdout);
    int32_t claimable = outcome_of(table->game).claimable;
    vc_search_result result = run_search(table->computer, table->game);
    bool is_behind = result.mate ? result.mate < 0 : result.score <= 0;
    if (!run_clock(table, since))
        return;
    if (claimable == VC_REASON_DECLARATION || (claimable && is_behind))
        declare(table, claimable, VC_NO_SEAT);
    else
        make_move(table, result.move);
}

// Its width stays the same while a clock runs, so it can be redrawn before what is being typed.
static void print_prompt(const struct table *table) {
    const vc_game *game = table->game;
    const vc_variant *variant = vc_game_variant(game);
    for (int seat = 0; seat < game_property(game, VC_VARIANT_SEATS); seat++) {
        vc_clock clock;
        if (clock_of(game, seat, &clock))
            printf("[%s %7s] ", vc_variant_seat_name(variant, seat),
                   time_label(clock.remaining ? clock.remaining : clock.until_flag).text);
    }
    if (!is_finished(table))
        fputs(vc_variant_seat_name(variant, vc_game_turn(game)), stdout);
    if (*table->first_part.text)
        printf("'s %s", vc_variant_wall_name(variant));
    fputs("> ", stdout);
    fflush(stdout);
}

// Null at the end of the input, or when the flag falls.
static char *await_line(struct table *table, struct line_reader *input, int64_t *since) {
    vc_clock clock;
    bool is_timed = !is_finished(table) && clock_of(table->game, vc_game_turn(table->game), &clock);
    print_prompt(table);
    for (;;) {
        char *line = read_line(input, is_timed ? *since + TICK_MILLISECONDS : NO_DEADLINE);
        bool is_in_time = run_clock(table, since);
        if (line && !is_terminal(stdin))
            tell("%s", line); // as a terminal would have echoed it
        else if (!line && (!is_in_time || input->is_closed))
            putchar('\n');
        if (!is_in_time)
            return NULL;
        if (line || input->is_closed)
            return line;
        if (table->view.has_colour) {
            fputs(SAVE_CURSOR "\r", stdout);
            print_prompt(table);
            fputs(RESTORE_CURSOR, stdout);
            fflush(stdout);
        }
    }
}

static void play(struct table *table) {
    struct line_reader input = {0};
    int64_t since = milliseconds_now();
    while (!table->is_leaving && !input.is_closed && !ferror(stdout)) {
        bool is_computers = !is_finished(table) && !is_person(table, vc_game_turn(table->game));
        if (table->is_stale && (!is_computers || !table->people))
            show_table(table, NULL);
        if (is_computers) {
            let_computer_move(table, &since);
            continue;
        }
        if (!table->people)
            break;
        char *line = await_line(table, &input, &since);
        if (line)
            answer(table, line);
    }
    line_reader_free(&input);
}

// A seat by its name, or a team as PGN calls it, whatever the game's own names are.
static uint32_t find_seats(const vc_variant *variant, const char *name) {
    uint32_t seats = 0;
    struct buffer names = {0};
    for (int seat = 0; seat < vc_variant_get(variant, VC_VARIANT_SEATS); seat++) {
        const char *team = vc_variant_seat_team(variant, seat) == 0 ? "white" : "black";
        if (same_ignoring_case(name, vc_variant_seat_name(variant, seat)) ||
            same_ignoring_case(name, team))
            seats |= UINT32_C(1) << seat;
        buffer_format(&names, "%s, ", vc_variant_seat_name(variant, seat));
    }
    if (!seats)
        refuse_usage("--side takes %sboth, none or random; not '%s'", names.text, name);
    free(names.text);
    return seats;
}

static uint32_t read_people(const char *sides, const vc_variant *variant, uint64_t seed) {
    int seats = vc_variant_get(variant, VC_VARIANT_SEATS);
    if (same_text(sides, "both") || same_text(sides, "all"))
        return (UINT32_C(1) << seats) - 1;
    if (same_text(sides, "none"))
        return 0;
    if (same_text(sides, "random"))
        return UINT32_C(1) << random_below(&seed, seats);
    uint32_t people = 0;
    char *list = copy_text(sides), *cursor = list;
    for (const char *name; (name = next_item(&cursor));)
        people |= find_seats(variant, name);
    free(list);
    return people;
}

static void set_up_game(struct table *table, const struct arguments *arguments) {
    vc_catalog *catalog = open_catalog(arguments);
    const char *resumed = option_text(arguments, "resume");
    if (resumed) {
        static const char *const in_the_file[] = {"variant", "fen", "start", "clock", "claims"};
        for (int i = 0; i < COUNT_OF(in_the_file); i++)
            options_exclude(arguments, "resume", in_the_file[i]);
        resume_table(table, resumed, catalog);
        table->save_path = copy_text(resumed);
    } else {
        vc_variant *variant = open_variant(catalog, option_text(arguments, "variant"));
        warn_of_definition(arguments, variant);
        table->game = start_game(arguments, variant, true);
        table->people = UINT32_C(1) << vc_game_turn(table->game);
        vc_variant_free(variant);
    }
    vc_catalog_free(catalog);

    vc_error error;
    if (option_given(arguments, "claims"))
        require(vc_game_set(table->game, VC_GAME_FIDE_DRAWS, 1, &error), &error);
    if (option_given(arguments, "clock")) {
        vc_time_control control = parse_time_control(option_text(arguments, "clock"));
        require(vc_game_set_time_control(table->game, VC_NO_SEAT, &control, &error), &error);
    }
}

static void seat_players(struct table *table, const struct arguments *arguments) {
    uint64_t seed = choose_seed(arguments);
    const char *sides = option_text(arguments, "side");
    if (sides)
        table->people = read_people(sides, vc_game_variant(table->game), seed);
    for (int seat = game_property(table->game, VC_VARIANT_SEATS) - 1; seat >= 0; seat--)
        if (is_person(table, seat))
            table->view.seat = seat;
    read_search_settings(&table->settings, arguments);
    table->computer = new_searcher(&table->settings, seed);
    equip_searcher(table->computer, &table->settings, vc_game_variant(table->game));
    // A network of another game is refused now, and not after the first move.
    vc_error error;
    require(vc_searcher_evaluate(table->computer, table->game, &(int32_t){0}, &error), &error);
    // This makes the hash table before the clock runs. Any failure comes again at the first move.
    vc_searcher_start(table->computer, table->game, NULL);
}

static void start_saving(struct table *table, const char *path) {
    if (has_contents(path) && !(table->save_path && is_same_file(table->save_path, path)))
        refuse("file", "%s exists; name a new file, or go on with that game by --resume", path);
    free(table->save_path);
    table->save_path = copy_text(path);
    table->saves_itself = true;
    if (!save_table(table, path))
        refuse("file", "cannot save to %s", path);
}

static void greet(const struct table *table) {
    const vc_variant *variant = vc_game_variant(table->game);
    print_title(table->game);
    if (*vc_variant_description(variant))
        tell("%s", vc_variant_description(variant));
    for (int seat = 0; seat < vc_variant_get(variant, VC_VARIANT_SEATS); seat++) {
        printf("  %-7s", vc_variant_seat_name(variant, seat));
        if (is_person(table, seat))
            puts("you");
        else
            printf("the computer, %s\n", strength_label(&table->settings).text);
    }
    if (table->people)
        puts("Type a move, a piece's square to see its moves, 'rules' or 'help'.");
}

static int run(const struct arguments *arguments) {
    struct table table = {
        .settings = {.level = VC_LEVEL_INTERMEDIATE, .variety = VC_USUAL_VARIETY},
        .view.has_colour = wants_colour(),
        .draw_offer = VC_NO_SEAT,
        .is_stale = true,
    };
    table.view.has_figurines =
        table.view.has_colour && terminal_has_unicode() && !option_given(arguments, "letters");
    set_up_game(&table, arguments);
    seat_players(&table, arguments);
    if (option_given(arguments, "save"))
        start_saving(&table, option_text(arguments, "save"));
    greet(&table);
    play(&table);
    bool is_kept = !table.saves_itself || save_table(&table, table.save_path); // for the clock
    free(table.save_path);
    vc_searcher_free(table.computer);
    vc_game_free(table.game);
    return is_kept ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

static const struct command_option options[] = {
    {"level", "LEVEL", "beginner, intermediate (the default), hard, or 1 to 20"},
    {"side", "SEATS", "yours: white, black, south,north, random, both or none"},
    {"clock", "CONTROL", "3+2 (minutes, seconds a move), 40/90+30, 5d3, 10b30"},
    {"claims", NULL, "threefold repetition and fifty moves must be claimed"},
    {"save", "FILE", "keep the game in this file, after every move"},
    {"resume", "FILE", "go on with a saved game"},
    {"letters", NULL, "draw pieces as letters, not figurines"},
    {0},
};

const struct command play_command = {
    .name = "play",
    .usage = "[OPTION...]",
    .summary = "play in the terminal, against the computer or another person",
    .details = "You have the first move unless --side says otherwise; '--side both' is for two\n"
               "people. A shuffled game draws its start, and the computer's variety is 20.\n"
               "Type 'help' during a game.\n",
    .options = {options, character_options, position_options, limit_options, catalog_options},
    .run = run,
};
