#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "support/support.h"

// `text` is the name of a built-in game, or a definition of the game `x`.
static vc_variant *variant_of(const char *text, const vc_allocator *allocator) {
    vc_catalog *catalog = NULL;
    vc_variant *variant = NULL;
    MUST(vc_catalog_new(allocator, &catalog, &error));
    if (*text == '[')
        MUST(vc_catalog_define(catalog, text, strlen(text), &error));
    MUST(vc_catalog_variant(catalog, *text == '[' ? "x" : text, &variant, &error));
    vc_catalog_free(catalog);
    return variant;
}

static vc_solver *new_solver(const vc_variant *variant) {
    vc_solver *solver = NULL;
    MUST(vc_solver_new(variant, &solver, &error));
    return solver;
}

static vc_game *game_from(const vc_variant *variant, const char *fen) {
    vc_game *game = NULL;
    MUST(fen ? vc_game_from_fen(variant, fen, &game, &error)
             : vc_game_new(variant, 0, &game, &error));
    return game;
}

static vc_solution probe(const vc_solver *solver, const vc_game *game) {
    vc_solution solution = {.size = sizeof solution};
    vc_error error;
    EXPECT(vc_solver_probe(solver, game, &solution, &error) == VC_OK, "%s: %s", fen_of(game),
           error.message);
    return solution;
}

static vc_census census_of(vc_solver *solver, const char *material, int turn) {
    vc_census census = {.size = sizeof census};
    MUST(vc_solver_solve_material(solver, material, turn, &census, &error));
    return census;
}

// The higher the better for the side to move.
static int rank_of(int value, int plies) {
    return value * (100000 - plies);
}

// Whether the game has ended in a way that a solution heeds.
static bool has_ended(const vc_game *game) {
    int reason = outcome_of(game).reason;
    return reason != VC_REASON_NONE && reason != VC_REASON_FIFTY_MOVES &&
           reason != VC_REASON_REPETITION && reason != VC_REASON_COUNTING &&
           reason != VC_REASON_PERPETUAL_CHECK && reason != VC_REASON_PERPETUAL_CHASE;
}

// A position's value must be the referee's, or else the best that its moves lead to.
static void check_forward(const vc_solver *solver, vc_game *game) {
    vc_solution own = probe(solver, game);
    int turn = vc_game_turn(game), count = 0, best = INT32_MIN;
    vc_move *moves = legal_moves_of(game, &count);
    if (has_ended(game)) {
        int result = outcome_of(game).result;
        best = rank_of(result == VC_RESULT_DRAW                ? 0
                       : result == VC_RESULT_WHITE_WINS + turn ? 1
                                                               : -1,
                       0);
        count = 0;
    }
    for (int i = 0; i < count; i++) {
        MUST(vc_game_play(game, moves[i], &error));
        vc_solution next = probe(solver, game);
        int rank = rank_of(vc_game_turn(game) == turn ? next.value : -next.value, next.plies + 1);
        best = rank > best ? rank : best;
        MUST(vc_game_undo(game, &error));
    }
    EXPECT(rank_of(own.value, own.plies) == best, "%s: %d in %d, but its moves give %d",
           fen_of(game), own.value, own.plies, best);
    free(moves);
}

static void check_random_play(const vc_solver *solver, const vc_game *start, int games, int plies,
                              uint64_t *seed) {
    for (; games > 0; games--) {
        vc_game *game = NULL;
        MUST(vc_game_copy(start, &game, &error));
        for (int ply = 0; ply < plies; ply++) {
            check_forward(solver, game);
            if (outcome_of(game).reason != VC_REASON_NONE)
                break;
            MUST(vc_game_play(game, random_move(game, seed), &error));
        }
        vc_game_free(game);
    }
}

// The same pieces on other squares, if that is a valid position; else null.
static vc_game *scatter(const vc_game *game, uint64_t *seed) {
    vc_setup *setup = NULL;
    vc_game *scattered = NULL;
    char *fen = fen_of(game);
    int squares = vc_game_board(game, NULL, 0);
    MUST(vc_setup_new(vc_game_variant(game), &setup, &error));
    MUST(vc_setup_read_fen(setup, fen, &error));
    for (int square = 0; square < squares; square++) {
        vc_square other = random_index(seed, squares);
        vc_piece one = vc_setup_piece(setup, square), two = vc_setup_piece(setup, other);
        if (one != VC_WALL && two != VC_WALL && (one || two)) {
            MUST(vc_setup_set_piece(setup, square, two, &error));
            MUST(vc_setup_set_piece(setup, other, one, &error));
        }
    }
    MUST(vc_setup_set(setup, VC_SETUP_TURN, random_index(seed, 2), &error));
    vc_game_from_setup(setup, &scattered, NULL);
    vc_setup_free(setup);
    free(fen);
    return scattered;
}

#define SMALL(parent)                                                                              \
    "[x:" parent "]\nmaxFile = 4\nmaxRank = 4\ncastling = false\ndoubleStep = "                    \
    "false\npromotionRegionWhite = *4\n"
#define KINGS "startFen = k3/4/4/3K w - - 0 1\n"

// Between them they have every sort of symmetry, of move that a table treats apart, and of ending.
static const struct {
    const char *variant, *fen, *material;
} endings[] = {
    {"centari", "8/8/8/4k3/8/8/4B3/4K3 w - - 0 1", "KBvK"},
    {"anarch", "8/8/8/4k3/8/8/8/R3K3 w - - 0 1", "KRvK"},
    {"kingofthehill", "k7/8/8/8/8/8/8/N6K w - - 0 1", "KNvK"},
    {"antichess", "8/p7/8/8/8/8/7P/8 w - - 0 1", "PvP"},
    {"racingkings", "8/8/8/8/8/8/k7/7K w - - 0 1", "KvK"},
    {"xiangqi", "3k5/4a4/9/9/9/9/9/9/9/R3K4 w - - 0 1", "KRvKA"},
    {SMALL("makruk") "startFen = k3/4/4/1R1K w - - 0 1", NULL, "KRvK"},
    {"[x:chess]\nmaxFile = 3\nmaxRank = 6\ncastling = false\npromotionRegionWhite = "
     "*6\ndoubleStepRegionBlack = *5\n"
     "promotionPieceTypes = r\nstartFen = 2k/p2/3/3/1P1/K2 w - - 0 1",
     NULL, "KPvKP"},
    {SMALL("chess") "startFen = k3/4/4/1NNK w - - 0 1", NULL, "KNNvK"},
    {SMALL("chess") "startFen = k2*/4/4/1R1K w - - 0 1", NULL, "KRvK"},
    {SMALL("chess") "rook = r:fsRbW\nstartFen = k2r/4/4/1R1K w - - 0 1", NULL, "KRvKR"},
    {SMALL("3check") "startFen = k3/4/4/1R1K w - - 3+3 0 1", NULL, "KRvK"},
    {SMALL("atomic") "startFen = k2n/4/4/1R1K w - - 0 1", NULL, "KRvKN"},
    {SMALL("armageddon") "startFen = k2r/4/4/1R1K w - - 0 1", NULL, "KRvKR"},
    {SMALL("cylinder") "startFen = 1k2/4/4/R2K w - - 0 1", NULL, "KRvK"},
    {SMALL("circe") "startFen = k3/4/4/1R1K w - - 0 1", NULL, "KRvK"},
    {SMALL("crazyhouse") "startFen = k3/4/4/1R1K[] w - - 0 1", NULL, "KRvK"},
    {SMALL("chess") "shatarMateRule = true\nstartFen = k3/4/4/1R1K w - - 0 1", NULL, "KRvK"},
    {SMALL("chess") "pass = true\nstartFen = k3/4/4/1R1K w - - 0 1", NULL, "KRvK"},
    {SMALL("chess") "rook = r:FyafsF\nstartFen = k3/4/4/2RK w - - 0 1", NULL, "KRvK"},
    {SMALL("rifle") "startFen = k3/4/4/1R1K w - - 0 1", NULL, "KRvK"},
    {"kyotoshogi", "2k2/5/5/5/1SK2[] w - - 0 1", "KSvK"},
};

START_TEST(each_value_follows_from_those_of_its_moves)
{
    vc_variant *variant = variant_of(endings[_i].variant, NULL);
    vc_solver *solver = new_solver(variant);
    vc_game *start = game_from(variant, endings[_i].fen);
    vc_census white = census_of(solver, endings[_i].material, 0);
    ck_assert_int_gt(white.wins + white.losses, 0);
    uint64_t seed = 1;
    check_random_play(solver, start, 10, 40, &seed);
    int checked = 0;
    for (int i = 0; i < 3000 && checked < 150; i++) {
        vc_game *game = scatter(start, &seed);
        if (game)
            check_random_play(solver, game, 1, 6, &seed);
        checked += game != NULL;
        vc_game_free(game);
    }
    vc_game_free(start);
    vc_solver_free(solver);
    vc_variant_free(variant);
}
END_TEST

static const struct {
    const char *variant, *fen;
    int value, plies; // -1 plies for any
} positions[] = {
    {"merels3", NULL, 0, 0},
    {"checkers5", "p1p2/5/5/1P3/P4 w - - 0 1", 1, -1},
    {"[x]\nmaxFile = 3\nmaxRank = 3\nimmobile = p\nstartFen = 3/3/3[PPPPPpppp] w - - 0 "
     "1\npieceDrops = true\nconnectN = 3",
     NULL, 0, 0},
    {"chess", "8/8/8/8/8/8/4R3/R3K2k w Q - 0 1", 1, 1},
    {"chess", "7k/5Q2/8/8/8/8/8/K7 b - - 0 1", 0, 0},
    {"chess", "R6k/8/7K/8/8/8/8/8 b - - 0 1", -1, 0},
    {SMALL("marseillais") "startFen = k3/4/4/1R1K w - - 0 1", NULL, 1, -1},
    {"[x:snailtrail]\nmaxFile = 3\nmaxRank = 3\nstartFen = 2p/3/P2 w - - 0 1", NULL, 1, -1},
};

START_TEST(a_position_has_its_value_and_a_line_that_ends_so)
{
    vc_variant *variant = variant_of(positions[_i].variant, NULL);
    vc_solver *solver = new_solver(variant);
    vc_game *game = game_from(variant, positions[_i].fen);
    vc_solution solution = {.size = sizeof solution};
    MUST(vc_solver_solve(solver, game, &solution, &error));
    ck_assert_int_eq(solution.value, positions[_i].value);
    ck_assert(solution.plies == positions[_i].plies || positions[_i].plies < 0);
    uint64_t seed = 1;
    check_random_play(solver, game, 10, 30, &seed);

    vc_move line[64];
    int turn = vc_game_turn(game), length = vc_solver_line(solver, game, line, LENGTH(line));
    for (int i = 0; i < length; i++)
        MUST(vc_game_play(game, line[i], &error));
    if (solution.value) {
        ck_assert_int_eq(length, solution.plies);
        ck_assert_int_eq(outcome_of(game).result,
                         VC_RESULT_WHITE_WINS + (turn ^ (solution.value < 0)));
    } else {
        ck_assert_int_eq(probe(solver, game).value, 0);
    }
    vc_game_free(game);
    vc_solver_free(solver);
    vc_variant_free(variant);
}
END_TEST

// Kings that the board guards, and those that each sort of mechanic does.
static const char *const ways_to_check[] = {
    SMALL("chess") KINGS,
    SMALL("chess") KINGS "queen = q:FyafsF",
    SMALL("chess") KINGS "anyKings = true",
    SMALL("cylinder") "startFen = 1k2/4/4/3K w - - 0 1",
    SMALL("rifle") KINGS,
    SMALL("circe") KINGS,
    SMALL("andernach") KINGS,
    SMALL("atomic") KINGS,
    SMALL("knightmate") "startFen = 1k2/4/4/3K w - - 0 1",
};

START_TEST(a_census_counts_the_positions_that_the_referee_accepts)
{
    vc_variant *variant = variant_of(ways_to_check[_i], NULL);
    vc_solver *solver = new_solver(variant);
    vc_game *start = game_from(variant, NULL);
    vc_piece men[] = {vc_game_piece(start, 3), VC_PIECE(1, vc_game_piece(start, 3)), 0};
    while (strcmp(vc_variant_piece_symbol(variant, ++men[2]), "R") != 0)
        continue;
    int valid = 0;
    for (int squares = 0; squares < 16 * 16 * 16; squares++) {
        vc_setup *setup = NULL;
        MUST(vc_setup_new(variant, &setup, &error));
        bool are_apart = true;
        for (int man = 0; man < LENGTH(men); man++) {
            are_apart &= !vc_setup_piece(setup, squares >> 4 * man & 15);
            MUST(vc_setup_set_piece(setup, squares >> 4 * man & 15, men[man], &error));
        }
        valid += are_apart && vc_setup_faults(setup, NULL, 0) == 0;
        vc_setup_free(setup);
    }
    vc_census census = census_of(solver, "KRvK", 0);
    ck_assert_int_eq(census.wins + census.draws + census.losses, valid);
    vc_game_free(start);
    vc_solver_free(solver);
    vc_variant_free(variant);
}
END_TEST

// The counts of positions are those of the literature.
START_TEST(the_three_piece_endings_of_chess_have_their_known_lengths)
{
    vc_variant *chess = new_variant("chess");
    vc_solver *solver = new_solver(chess);
    vc_census queen = census_of(solver, "KQvK", 0), rook = census_of(solver, " k v kr ", 1),
              pawn = census_of(solver, "KPvK", 0);
    ck_assert(queen.longest_win == 19 && queen.wins == 144508 && queen.draws + queen.losses == 0);
    ck_assert(rook.longest_win == 31 && rook.wins == 175168 && rook.caveats == 0);
    ck_assert(pawn.longest_win == 55 && pawn.wins == 124960 && pawn.draws == 38368);
    ck_assert_int_eq(census_of(solver, "KvKP", 1).wins, pawn.wins);
    ck_assert_int_eq(census_of(solver, "KBvK", 0).longest_win, -1);

    char fen[100];
    ck_assert_int_eq(vc_solver_longest_win(solver, "KBvK", 0, fen, sizeof fen), VC_ERROR_STATE);
    MUST(vc_solver_longest_win(solver, "KvKP", 1, fen, sizeof fen));
    vc_game *game = game_from(chess, fen),
            *late = game_from(chess, "8/8/8/4k3/8/8/8/R3K3 w - - 90 1");
    ck_assert(vc_game_turn(game) == 1 && probe(solver, game).plies == 55);
    ck_assert_int_eq(probe(solver, late).caveats, VC_CAVEAT_MOVE_COUNT);
    vc_game_free(late);
    vc_game_free(game);
    vc_solver_free(solver);
    vc_variant_free(chess);
}
END_TEST

// The caller frees them.
static unsigned char *bytes_of(const vc_solver *solver, int index, int32_t *length) {
    *length = vc_solver_save_table(solver, index, NULL, 0);
    unsigned char *bytes = malloc((size_t)*length);
    ck_assert_int_eq(vc_solver_save_table(solver, index, bytes, *length), *length);
    return bytes;
}

static void expect_same_tables(const vc_solver *one, const vc_solver *other) {
    ck_assert_int_eq(vc_solver_table_count(one), vc_solver_table_count(other));
    for (int i = 0; i < vc_solver_table_count(one); i++) {
        int32_t length, other_length;
        unsigned char *bytes = bytes_of(one, i, &length),
                      *others = bytes_of(other, i, &other_length);
        ck_assert(length == other_length && !memcmp(bytes, others, (size_t)length));
        free(bytes);
        free(others);
    }
}

START_TEST(threads_change_nothing)
{
    vc_variant *chess = new_variant("chess");
    vc_solver *one = new_solver(chess), *three = new_solver(chess);
    MUST(vc_solver_set(three, VC_SOLVER_THREADS, 3, &error));
    census_of(one, "KRvK", 0);
    census_of(three, "KRvK", 0);
    expect_same_tables(one, three);
    vc_solver_free(one);
    vc_solver_free(three);
    vc_variant_free(chess);
}
END_TEST

// Each has symmetries, and most have hands, passes or a state that is rare.
static const char *const small_games[] = {
    "merels3",
    SMALL("crazyhouse") "startFen = k3/4/4/1R1K[] w - - 0 1",
    "[x:ataxx]\nmaxFile = 3\nmaxRank = 3\nstartFen = 2p/3/P2 w - - 0 1",
    SMALL("crazyhouse") "shatarMateRule = true\nstartFen = k3/4/4/1N1K[] w - - 0 1",
    SMALL("crazyhouse") "promotionPieceTypes = r\nstartFen = k3/4/3P/3K[] w - - 0 1",
    SMALL("circe") "pass = true\nstartFen = k3/4/4/1R1K w - - 0 1",
};

START_TEST(a_graph_is_sound_and_the_same_on_any_threads)
{
    vc_variant *variant = variant_of(small_games[_i], NULL);
    vc_solver *one = new_solver(variant), *three = new_solver(variant);
    vc_game *game = game_from(variant, NULL);
    vc_solution solution = {.size = sizeof solution};
    MUST(vc_solver_set(three, VC_SOLVER_THREADS, 3, &error));
    MUST(vc_solver_solve(one, game, &solution, &error));
    MUST(vc_solver_solve(three, game, &solution, &error));
    expect_same_tables(one, three);
    check_random_play(three, game, 30, 40, &(uint64_t){1});
    vc_game_free(game);
    vc_solver_free(one);
    vc_solver_free(three);
    vc_variant_free(variant);
}
END_TEST

// Its first stone is in a corner, so no move leads to the other position.
START_TEST(a_graph_has_the_images_of_its_positions)
{
    vc_variant *variant =
        variant_of("[x]\nmaxFile = 4\nmaxRank = 3\nimmobile = p\npieceDrops = true\nconnectN = 3\n"
                   "startFen = 4/4/4[PPPPPPpppppp] w - - 0 1",
                   NULL);
    vc_solver *solver = new_solver(variant);
    vc_game *root = game_from(variant, "4/4/P3[PPPPPpppppp] b - - 0 1"),
            *image = game_from(variant, "3p/4/4[PPPPPPppppp] w - - 0 1");
    vc_solution solution = {.size = sizeof solution};
    MUST(vc_solver_solve(solver, root, &solution, &error));
    ck_assert_int_eq(probe(solver, image).plies, solution.plies);
    check_random_play(solver, image, 10, 12, &(uint64_t){1});
    vc_game_free(image);
    vc_game_free(root);
    vc_solver_free(solver);
    vc_variant_free(variant);
}
END_TEST

START_TEST(saved_tables_load_in_their_own_game_and_only_whole)
{
    vc_variant *variant = variant_of(SMALL("crazyhouse") KINGS, NULL),
               *other = variant_of(SMALL("loop") KINGS, NULL);
    vc_solver *solver = new_solver(variant), *copy = new_solver(variant),
              *stranger = new_solver(other);
    vc_census census = census_of(solver, "KRvK", 0);
    for (int i = 0; i < vc_solver_table_count(solver); i++) {
        int32_t length;
        unsigned char *bytes = bytes_of(solver, i, &length);
        ck_assert_int_eq(vc_solver_load_table(stranger, bytes, (size_t)length, NULL),
                         VC_ERROR_VARIANT);
        ck_assert_int_eq(vc_solver_load_table(copy, bytes, (size_t)length - 1, NULL),
                         VC_ERROR_DATA);
        bytes[length / 2] ^= 1;
        ck_assert_int_eq(vc_solver_load_table(copy, bytes, (size_t)length, NULL), VC_ERROR_DATA);
        bytes[length / 2] ^= 1;
        for (int twice = 0; twice < 2; twice++)
            MUST(vc_solver_load_table(copy, bytes, (size_t)length, &error));
        free(bytes);
    }
    ck_assert_int_eq(census_of(copy, "KRvK", 0).wins, census.wins);
    expect_same_tables(solver, copy);
    ck_assert_str_eq(vc_solver_table_name(copy, vc_solver_table_count(copy) - 1), "KRvK");
    vc_solver_free(solver);
    vc_solver_free(copy);
    vc_solver_free(stranger);
    vc_variant_free(variant);
    vc_variant_free(other);
}
END_TEST

// The last index has two men on one square. A file with a right checksum may call that a win.
START_TEST(a_win_that_is_no_position_is_refused)
{
    vc_variant *variant = variant_of(SMALL("chess") KINGS, NULL);
    vc_solver *solver = new_solver(variant), *copy = new_solver(variant);
    vc_census census = census_of(solver, "KRvK", 0);
    int32_t length;
    unsigned char *bytes = bytes_of(solver, vc_solver_table_count(solver) - 1, &length);
    struct text file = {(char *)bytes, (size_t)length, (size_t)length - CHECKSUM_BYTES};
    bytes[file.length - 1] = 101;
    vci_seal(&file, 0);
    MUST(vc_solver_load_table(copy, bytes, file.length, &error));
    ck_assert_int_eq(vc_solver_solve_material(copy, "KRvK", 1, &census, NULL), VC_ERROR_DATA);
    free(bytes);
    vc_solver_free(solver);
    vc_solver_free(copy);
    vc_variant_free(variant);
}
END_TEST

static const struct {
    const char *variant, *material;
    vc_status status;
    const char *words;
} refusals[] = {
    {"chess", NULL, VC_ERROR_LIMIT, "would need"},
    {"crazyhouse", "KPPvKP", VC_ERROR_LIMIT, "would need"},
    {"merels5", NULL, VC_ERROR_LIMIT, "would need"},
    {"chess", "KRPvKR", VC_ERROR_LIMIT, " MiB of memory, and the limit is 1024 MiB"},
    {"missoum41", "KQRBNvKQR", VC_ERROR_LIMIT, "over 10000 PiB"},
    {"chess", "KPPPPPPPPvK", VC_ERROR_LIMIT, "at most 8 pieces"},
    {"chess", "KRK", VC_ERROR_ARGUMENT, "needs a v"},
    {"chess", "KXvK", VC_ERROR_ARGUMENT, "no piece 'X'"},
    {"chess", "RvK", VC_ERROR_ARGUMENT, "White must have one king"},
    {"marseillais", "KRvK", VC_ERROR_VARIANT, "solve a position instead"},
};

START_TEST(a_job_that_cannot_be_done_is_refused_before_it_begins)
{
    vc_variant *variant = new_variant(refusals[_i].variant);
    vc_solver *solver = new_solver(variant);
    vc_game *game = game_from(variant, NULL);
    vc_solution solution = {.size = sizeof solution};
    vc_census census = {.size = sizeof census};
    vc_error error;
    ck_assert_int_eq(refusals[_i].material ? vc_solver_solve_material(solver, refusals[_i].material,
                                                                      0, &census, &error)
                                           : vc_solver_solve(solver, game, &solution, &error),
                     refusals[_i].status);
    ck_assert_msg(strstr(error.message, refusals[_i].words), "%s", error.message);
    ck_assert_int_eq(vc_solver_table_count(solver), 0);
    ck_assert_int_eq(vc_solver_probe(solver, game, &solution, NULL), VC_ERROR_STATE);
    vc_game_free(game);
    vc_solver_free(solver);
    vc_variant_free(variant);
}
END_TEST

static int32_t stop_at_once(void *solver, const char *table, double share) {
    ck_assert(*table && share >= 0 && share <= 1);
    ck_assert_int_eq(vc_solver_set(solver, VC_SOLVER_THREADS, 2, NULL), VC_ERROR_STATE);
    return 1;
}

START_TEST(a_stopped_job_can_be_done_again)
{
    vc_variant *chess = new_variant("chess");
    vc_solver *solver = new_solver(chess);
    vc_census census = {.size = sizeof census};
    vc_solver_on_progress(solver, stop_at_once, solver);
    ck_assert_int_eq(vc_solver_solve_material(solver, "KQvKR", 0, &census, NULL), VC_ERROR_STATE);
    vc_solver_on_progress(solver, NULL, NULL);
    ck_assert_int_eq(census_of(solver, "KQvK", 0).longest_win, 19);
    vc_solver_free(solver);
    vc_variant_free(chess);
}
END_TEST

START_TEST(a_solver_survives_any_failed_allocation)
{
    static const char *const games[] = {
        "[x:chess]\nmaxFile = 3\nmaxRank = 3\ncastling = false\nstartFen = k2/3/1RK w - - 0 1",
        "[x:snailtrail]\nmaxFile = 3\nmaxRank = 2\nstartFen = 2p/P2 w - - 0 1"};
    struct counting_allocator counter;
    counting_allocator_init(&counter, 0);
    vc_variant *variant = variant_of(games[_i], &counter.allocator);
    vc_game *game = game_from(variant, NULL);
    long live = counter.live;
    for (long n = 1, status = VC_ERROR_MEMORY; status != VC_OK; n++) {
        vc_solver *solver = new_solver(variant);
        vc_solution solution = {.size = sizeof solution};
        counter.fail_at = counter.calls + n;
        status = vc_solver_solve(solver, game, &solution, NULL);
        EXPECT(status == (counter.calls < counter.fail_at ? VC_OK : VC_ERROR_MEMORY), "%ld at %ld",
               status, n);
        vc_solver_free(solver);
        EXPECT(counter.live == live, "a leak at %ld", n);
    }
    counter.fail_at = 0;
    vc_game_free(game);
    vc_variant_free(variant);
}
END_TEST

void add_tests(Suite *suite) {
    TCase *tests = add_case(suite, "solver");
    tcase_add_loop_test(tests, each_value_follows_from_those_of_its_moves, 0, LENGTH(endings));
    tcase_add_loop_test(tests, a_position_has_its_value_and_a_line_that_ends_so, 0,
                        LENGTH(positions));
    tcase_add_loop_test(tests, a_census_counts_the_positions_that_the_referee_accepts, 0,
                        LENGTH(ways_to_check));
    tcase_add_test(tests, the_three_piece_endings_of_chess_have_their_known_lengths);
    tcase_add_test(tests, a_graph_has_the_images_of_its_positions);
    tcase_add_test(tests, saved_tables_load_in_their_own_game_and_only_whole);
    tcase_add_test(tests, a_win_that_is_no_position_is_refused);
    tcase_add_loop_test(tests, a_job_that_cannot_be_done_is_refused_before_it_begins, 0,
                        LENGTH(refusals));
    tcase_add_test(tests, a_stopped_job_can_be_done_again);
    tcase_add_loop_test(tests, a_solver_survives_any_failed_allocation, 0, 2);

    tests = add_case(suite, "threads");
    tcase_add_test(tests, threads_change_nothing);
    tcase_add_loop_test(tests, a_graph_is_sound_and_the_same_on_any_threads, 0,
                        LENGTH(small_games));
}
