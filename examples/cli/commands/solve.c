#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/json.h"
#include "common/position.h"
#include "common/query.h"
#include "common/tables.h"
#include "common/thinking.h"
#include "platform/folders.h"
#include "platform/system.h"
#include "terminal/diagram.h"
#include "terminal/output.h"
#include "terminal/progress.h"

enum { USUAL_MEMORY = 1024, MOST_MEMORY = 1 << 24, FEN_ROOM = 4096 };

struct session {
    const vc_variant *variant;
    vc_solver *solver;
    const char *folder; // or null
    int32_t kept;       // the tables that the folder has
    struct progress progress;
    bool is_json;
};

static int32_t on_progress(void *user, const char *table, double share) {
    char text[80];
    snprintf(text, sizeof text, "solving %s, %d%% done", table, (int)(100 * share));
    report_share(&((struct session *)user)->progress, share, text);
    return was_interrupted();
}

static struct session open_session(const struct arguments *arguments, const vc_variant *variant) {
    struct session session = {variant, .folder = option_text(arguments, "tables"),
                              .progress = start_progress(),
                              .is_json = option_given(arguments, "json")};
    int64_t memory = option_number(arguments, "memory", 1, MOST_MEMORY, USUAL_MEMORY),
            threads = thread_count(arguments);
    if (session.folder && !make_folder(session.folder))
        refuse("file", "cannot make the folder %s: %s", session.folder, strerror(errno));
    session.solver = open_solver(variant, session.folder, memory);
    session.kept = vc_solver_table_count(session.solver);
    vc_solver_set(session.solver, VC_SOLVER_THREADS, threads, NULL);
    catch_interrupt(NULL);
    return session;
}

// The tables that are finished are kept even if the job has failed.
static void finish_job(struct session *session, vc_status status, const vc_error *error) {
    if (is_terminal(stderr))
        show_progress(NULL);
    if (session->folder)
        save_tables(session->solver, session->variant, session->folder, session->kept);
    session->kept = vc_solver_table_count(session->solver);
    if (status == VC_ERROR_LIMIT && strstr(error->message, "memory"))
        refuse(error_kind(status), "%s; --memory raises it", error->message);
    require(status, error);
}

static void add_caveats(cJSON *json, int32_t caveats) {
    cJSON_AddBoolToObject(json, "move_count_matters", caveats & VC_CAVEAT_MOVE_COUNT);
    cJSON_AddBoolToObject(json, "repetition_matters", caveats & VC_CAVEAT_REPETITION);
}

static void print_caveats(int32_t caveats) {
    if (caveats & VC_CAVEAT_MOVE_COUNT)
        puts("Distances ignore the move-count rule, which could draw so long a win.");
    if (caveats & VC_CAVEAT_REPETITION)
        puts("A draw means that neither side can force the end; this game's rules on repetition "
             "and ties may still decide it.");
}

static struct move_list best_line(const struct session *session, const vc_game *game) {
    int32_t count = require(vc_solver_line(session->solver, game, NULL, 0), NULL);
    vc_move *moves = allocate((size_t)count, sizeof *moves);
    vc_solver_line(session->solver, game, moves, count);
    return (struct move_list){moves, count};
}

// Plays the moves.
static void add_line(cJSON *json, vc_game *game, const struct move_list *line) {
    cJSON *uci = cJSON_AddArrayToObject(json, "line"), *san = cJSON_AddArrayToObject(json, "san");
    for (const vc_move *move = line->moves; move < line->moves + line->count; move++) {
        cJSON_AddItemToArray(uci,
                             cJSON_CreateString(move_label(game, *move, VC_NOTATION_UCI).text));
        cJSON_AddItemToArray(san,
                             cJSON_CreateString(move_label(game, *move, VC_NOTATION_SAN).text));
        require(vc_game_play(game, *move, NULL), NULL);
    }
}

static void solve_position(struct session *session, vc_game *game) {
    static const char *const results[] = {"loss", "draw", "win"};
    vc_solution solution = {.size = sizeof solution};
    vc_error error;
    finish_job(session, vc_solver_solve(session->solver, game, &solution, &error), &error);
    struct move_list line = best_line(session, game);
    if (session->is_json) {
        char *fen = game_text(game, vc_game_fen);
        cJSON *json = cJSON_CreateObject();
        json_add_text(json, "variant", vc_variant_name(session->variant));
        json_add_text(json, "fen", fen);
        json_add_text(json, "result", results[solution.value + 1]);
        json_add_integer(json, "plies", solution.plies);
        add_line(json, game, &line);
        add_caveats(json, solution.caveats);
        json_print(json);
        free(fen);
        free(line.moves);
        return;
    }
    if (solution.value)
        printf("%s wins in %d %s.\n",
               vc_variant_seat_name(session->variant, vc_game_turn(game) ^ (solution.value < 0)),
               solution.plies, solution.plies == 1 ? "ply" : "plies");
    else
        puts("A draw.");
    if (line.count > 0)
        print_line(game, "Best line:", &line);
    free(line.moves);
    print_caveats(solution.caveats);
}

static int64_t total_of(const vc_census *census) {
    return census->wins + census->draws + census->losses;
}

static double share_of(int64_t part, const vc_census *census) {
    return part ? (double)part / (double)total_of(census) : 0;
}

static void add_census(cJSON *json, const vc_census *census, const char *fen) {
    json_add_integer(json, "positions", total_of(census));
    cJSON_AddNumberToObject(json, "wins", share_of(census->wins, census));
    cJSON_AddNumberToObject(json, "draws", share_of(census->draws, census));
    cJSON_AddNumberToObject(json, "losses", share_of(census->losses, census));
    if (census->longest_win < 0)
        cJSON_AddNullToObject(json, "longest_win_plies");
    else
        json_add_integer(json, "longest_win_plies", census->longest_win);
    json_add_text(json, "longest_win_fen", census->longest_win < 0 ? NULL : fen);
    add_caveats(json, census->caveats);
}

static void print_census(const char *seat, const vc_census *census, const char *fen) {
    printf("%s to move, in %" PRId64 " positions: wins %.2f%%, draws %.2f%%, loses %.2f%%.\n", seat,
           total_of(census), 100 * share_of(census->wins, census),
           100 * share_of(census->draws, census), 100 * share_of(census->losses, census));
    if (census->longest_win >= 0)
        printf("  The longest win takes %d %s: %s\n", census->longest_win,
               census->longest_win == 1 ? "ply" : "plies", fen);
}

static void solve_material(struct session *session, const char *material) {
    vc_census seats[2] = {{.size = sizeof *seats}, {.size = sizeof *seats}};
    char fens[2][FEN_ROOM];
    vc_error error;
    for (int seat = 0; seat < 2; seat++) {
        finish_job(session,
                   vc_solver_solve_material(session->solver, material, seat, &seats[seat], &error),
                   &error);
        vc_solver_longest_win(session->solver, material, seat, fens[seat], FEN_ROOM);
    }
    int longer = seats[1].longest_win > seats[0].longest_win;
    vc_census both = {.longest_win = seats[longer].longest_win,
                      .wins = seats[0].wins + seats[1].wins,
                      .draws = seats[0].draws + seats[1].draws,
                      .losses = seats[0].losses + seats[1].losses,
                      .caveats = seats[0].caveats | seats[1].caveats};
    if (!session->is_json) {
        for (int seat = 0; seat < 2; seat++)
            print_census(vc_variant_seat_name(session->variant, seat), &seats[seat], fens[seat]);
        print_caveats(both.caveats);
        return;
    }
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "variant", vc_variant_name(session->variant));
    json_add_text(json, "material", material);
    add_census(json, &both, fens[longer]);
    cJSON *list = cJSON_AddArrayToObject(json, "to_move");
    for (int seat = 0; seat < 2; seat++) {
        cJSON *item = cJSON_CreateObject();
        json_add_text(item, "seat", vc_variant_seat_name(session->variant, seat));
        add_census(item, &seats[seat], fens[seat]);
        cJSON_AddItemToArray(list, item);
    }
    json_print(json);
}

static int run(const struct arguments *arguments) {
    const char *material = option_text(arguments, "material");
    options_exclude(arguments, "material", "fen");
    options_exclude(arguments, "material", "start");
    if (material && arguments->word_count > 0)
        refuse_usage("--material takes no moves");
    vc_game *game = open_game(arguments, 0);
    struct session session = open_session(arguments, vc_game_variant(game));
    vc_solver_on_progress(session.solver, on_progress, &session);
    if (material)
        solve_material(&session, material);
    else
        solve_position(&session, game);
    vc_solver_free(session.solver);
    vc_game_free(game);
    return EXIT_SUCCESS;
}

static const struct command_option options[] = {
    {"material", "PIECES", "solve every position of these pieces, such as KRvK"},
    {"tables", "FOLDER", "read tables from this folder, and keep new ones there"},
    {"memory", "MIB", "refuse a job that needs more (1024)"},
    {"threads", "N", "solve on so many threads (every processor)"},
    {"json", NULL, "print one JSON object"},
    {0},
};

const struct command solve_command = {
    .name = "solve",
    .usage = "[OPTION...] [MOVE...]",
    .summary = "find perfect play in an ending, or in a small game",
    .details = "Results are for the side to move. Distances are in plies, and ignore the\n"
               "move-count rule. Ctrl-C stops the job, and --tables keeps what is finished.\n",
    .options = {options, position_options, catalog_options},
    .max_words = ANY_NUMBER,
    .run = run,
};
