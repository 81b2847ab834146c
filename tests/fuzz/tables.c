// A byte for the game, then a solver's table without its checksum, which is put right. Its values
// may be false, but nothing that uses them may go astray.
#include "base/bytes.h"
#include "samples.h"

// Small enough for a table to fit an input. The first is solved by material, and the second as a
// graph.
static const char *const games[] = {
    "[small:chess]\nmaxFile = 4\nmaxRank = 4\ncastling = false\nstartFen = 3k/4/R3/K3 w\n",
    "[small]\nmaxFile = 3\nmaxRank = 3\nwazir = w\nflagPiece = w\nflagRegionWhite = c3\n"
    "flagRegionBlack = a1\nstartFen = 2w/3/W2[W] w\npieceDrops = true\n",
};

static const vc_game *start_of(int choice) {
    static vc_game *starts[COUNT(games)];
    int index = choice % COUNT(games);
    if (!starts[index]) {
        vc_catalog *catalog;
        vc_variant *variant;
        const char *text = games[index];
        REQUIRE(vc_catalog_new(NULL, &catalog, NULL) == VC_OK);
        REQUIRE(vc_catalog_define(catalog, text, strlen(text), NULL) == VC_OK);
        REQUIRE(vc_catalog_variant(catalog, "small", &variant, NULL) == VC_OK);
        REQUIRE(vc_game_new(variant, 0, &starts[index], NULL) == VC_OK);
        vc_variant_free(variant);
        vc_catalog_free(catalog);
    }
    return starts[index];
}

static void consult(const vc_solver *solver, const vc_game *game) {
    vc_solution solution = {.size = sizeof solution};
    vc_search_result result = {.size = sizeof result};
    vc_error error;
    if (succeeded(vc_solver_probe(solver, game, &solution, &error), &error))
        vc_solver_line(solver, game, NULL, 0);
    for (int turn = 0; turn < 2; turn++)
        vc_solver_longest_win(solver, vc_solver_table_name(solver, 0), turn, NULL, 0);
    vc_searcher *searcher = quick_searcher();
    REQUIRE(vc_searcher_set_tables(searcher, solver, NULL) == VC_OK);
    REQUIRE(vc_searcher_run(searcher, game, &result, NULL) == VC_OK);
    REQUIRE(vc_game_move_effects(game, result.move, NULL, 0) > 0);
    vc_searcher_free(searcher);
}

static bool run(const uint8_t *data, size_t size) {
    if (size == 0)
        return false;
    struct blob file = {0};
    blob_add(&file, data + 1, size - 1);
    seal(&file, 0);
    vc_solver *solver;
    vc_error error;
    REQUIRE(vc_solver_new(vc_game_variant(start_of(data[0])), &solver, NULL) == VC_OK);
    bool is_good = succeeded(vc_solver_load_table(solver, file.data, file.size, &error), &error);
    if (is_good)
        consult(solver, start_of(data[0]));
    vc_solver_free(solver);
    free(file.data);
    return is_good;
}

static void make_seeds(seed_sink *sink) {
    for (int choice = 0; choice < COUNT(games); choice++) {
        vc_solver *solver;
        vc_solution solution = {.size = sizeof solution};
        REQUIRE(vc_solver_new(vc_game_variant(start_of(choice)), &solver, NULL) == VC_OK);
        REQUIRE(vc_solver_solve(solver, start_of(choice), &solution, NULL) == VC_OK);
        for (int table = 0; table < vc_solver_table_count(solver); table++) {
            int32_t length = vc_solver_save_table(solver, table, NULL, 0);
            struct blob seed = {malloc((size_t)length + 1), (size_t)length + 1 - CHECKSUM_BYTES};
            REQUIRE(seed.data &&
                    vc_solver_save_table(solver, table, seed.data + 1, length) == length);
            seed.data[0] = (uint8_t)choice;
            sink(seed);
        }
        vc_solver_free(solver);
    }
}

const struct target tables_target = {"tables", run, make_seeds};
