// The static evaluation.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "searching.h"

static int32_t evaluate(vc_searcher *searcher, const vc_game *game) {
    int32_t score = 0;
    MUST(vc_searcher_evaluate(searcher, game, &score, &error));
    return score;
}

static int32_t evaluate_fen(const char *variant, const char *fen) {
    vc_searcher *searcher = new_searcher(VC_SEARCH_DEPTH, 1);
    vc_game *game = new_game(variant, fen);
    int32_t score = evaluate(searcher, game);
    vc_game_free(game);
    vc_searcher_free(searcher);
    return score;
}

// The same position with the board turned round and the armies swapped.
static vc_game *turned_round(const vc_game *game) {
    const vc_variant *variant = vc_game_variant(game);
    vc_setup *setup = NULL;
    vc_game *turned = NULL;
    MUST(vc_setup_new(variant, &setup, &error));
    int squares = vc_game_board(game, NULL, 0);
    for (int square = 0; square < squares; square++) {
        vc_piece piece = vc_game_piece(game, square);
        MUST(vc_setup_set_piece(setup, squares - 1 - square, piece ? piece ^ VC_PIECE(1, 0) : 0,
                                &error));
    }
    for (int type = vc_variant_get(variant, VC_VARIANT_PIECE_TYPES); type > 0; type--)
        for (int seat = 0; seat < 2; seat++)
            if (vc_game_hand(game, VC_PIECE(seat, type)) > 0)
                MUST(vc_setup_set_hand(setup, VC_PIECE(!seat, type),
                                       vc_game_hand(game, VC_PIECE(seat, type)), &error));
    MUST(vc_setup_set(setup, VC_SETUP_TURN, !vc_game_turn(game), &error));
    MUST(vc_game_from_setup(setup, &turned, &error));
    vc_setup_free(setup);
    return turned;
}

static const char *const symmetric_variants[] = {
    "chess",        "anarch",     "kingofthehill", "xiangqi",   "missoum13",
    "merels5",      "capablanca", "atomic",        "antichess", "extinction",
    "breakthrough", "misere",     "makruk",        "clobber10", "flipello"};

START_TEST(favours_neither_side)
{
    vc_searcher *searcher = new_searcher(VC_SEARCH_DEPTH, 1);
    vc_game *game = new_game(symmetric_variants[_i], NULL);
    uint64_t random = 11;
    for (int ply = 0; ply < 200 && play_out(game, NULL, NULL, 1, &random) == VC_RESULT_NONE;
         ply++) {
        vc_game *turned = turned_round(game);
        EXPECT(evaluate(searcher, game) == evaluate(searcher, turned), "%s", fen_of(game));
        vc_game_free(turned);
    }
    vc_game_free(game);
    vc_searcher_free(searcher);
}
END_TEST

static const char *const variants_of_both_boards[] = {
    "chess",  "kingofthehill", "3check", "centari",     "crazyhouse",
    "atomic", "antichess",     "horde",  "racingkings", "extinction"};

START_TEST(is_the_same_on_both_boards)
{
    vc_game *games[] = {new_game(variants_of_both_boards[_i], NULL),
                        new_game_with(VC_CATALOG_GRID, variants_of_both_boards[_i], NULL)};
    vc_searcher *searchers[] = {new_searcher(VC_SEARCH_DEPTH, 1), new_searcher(VC_SEARCH_DEPTH, 1)};
    uint64_t random = 13;
    for (int ply = 0; ply < 300 && outcome_of(games[0]).result == VC_RESULT_NONE; ply++) {
        EXPECT(evaluate(searchers[0], games[0]) == evaluate(searchers[1], games[1]), "%s",
               fen_of(games[0]));
        vc_move move = random_move(games[0], &random);
        for (int i = 0; i < 2; i++)
            MUST(vc_game_play(games[i], move, &error));
    }
    for (int i = 0; i < 2; i++) {
        vc_game_free(games[i]);
        vc_searcher_free(searchers[i]);
    }
}
END_TEST

static const struct {
    const char *variant, *better, *worse;
} preferences[] = {
    {"chess", "4k3/pp6/8/8/8/8/PP6/R3K3 w", "4k3/pp6/8/8/8/8/PP6/N3K3 w"},
    {"chess", "4k3/p7/7P/8/8/8/P7/4K3 w", "4k3/p7/8/8/8/7P/P7/4K3 w"},
    {"chess", "4k3/ppp5/8/8/8/8/PPP5/4K3 w", "4k3/ppp5/8/8/8/P7/P1P5/4K3 w"},
    {"chess", "k7/8/2K5/8/8/8/8/7R w", "8/8/8/3k4/8/8/8/K6R w"},
    {"chess", "r2q1rk1/ppp2ppp/8/8/8/8/PPP2PPP/R2Q1RK1 w",
     "r2q1rk1/ppp2ppp/8/8/5PPP/8/PPP5/R2Q1RK1 w"},
    {"kingofthehill", "4k3/pppp4/8/8/8/4K3/PPPP4/8 w", "4k3/pppp4/8/8/8/8/PPPP4/4K3 w"},
    {"3check", "r3k3/pppp4/8/8/8/8/PPPP4/R3K3 w - - 1+3",
     "r3k3/pppp4/8/8/8/8/PPPP4/R3K3 w - - 3+3"},
    {"shogi", "4k4/9/9/9/9/9/9/9/4K4[R] w", "4k4/9/9/9/9/9/9/9/4K4[P] w"},
    {"capahouse", "5k4/pppppppppp/10/10/10/10/PPPPPPPPPP/5K4[Qa] w",
     "5k4/pppppppppp/10/10/10/10/PPPPPPPPPP/5K4[Aq] w"},
    {"xiangqi", "4k4/4a4/9/9/9/9/9/9/9/R2K5 w", "4k4/4a4/9/9/9/9/9/9/9/N2K5 w"},
    {"atomic", "rnbqkbnr/pppppppp/8/6N1/8/8/PPPPPPPP/RNBQKB1R w",
     "rnbqkbnr/pppppppp/8/8/8/7N/PPPPPPPP/RNBQKB1R w"},
    {"racingkings", "8/8/8/7K/8/8/k7/1r5R w", "8/8/r7/7K/8/8/k7/7R w"},
    {"breakthrough", "pp6/8/6P1/8/8/8/8/PP6 w", "pp6/8/8/8/8/6P1/8/PP6 w"},
    {"extinction", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKB1R w",
     "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQK2R w"},
    {"horde", "r2qk2r/5ppp/8/1PPPPPPP/1PPPPPPP/1PPPPPPP/1PPP4/8 w",
     "r3k2r/5ppp/8/1PPPPPPP/1PPPPPPP/1PPPPPPP/1PPP4/q7 w"},
    {"misere", "1r1qk3/8/8/8/8/8/P7/K7 w", "1r1qk3/8/8/8/6K1/8/P7/8 w"},
    {"amazons", "q9/10/10/10/10/4Q5/10/10/10/10 w", "10/10/10/10/4q5/10/10/10/10/Q9 w"},
    {"flipello", "P7/8/8/3pP3/3Pp3/8/8/8[Pp] w", "8/1P6/8/3pP3/3Pp3/8/8/8[Pp] w"},
    {"ataxx", "PP4p/7/7/7/7/7/p5P w", "P4pp/7/7/7/7/7/p5P w"},
    {"antichess", "4k3/pppp4/8/8/8/8/P7/4K3 w", "4k3/pppp4/8/8/8/8/PPPP4/4K3 w"},
};

START_TEST(knows_what_is_good)
{
    ck_assert_int_gt(evaluate_fen(preferences[_i].variant, preferences[_i].better),
                     evaluate_fen(preferences[_i].variant, preferences[_i].worse));
}
END_TEST

static int value_of(const vc_variant *variant, const char *symbol) {
    int type = 1;
    while (strcmp(vc_variant_piece_symbol(variant, type), symbol) != 0)
        type++;
    return vc_variant_piece_value(variant, type);
}

START_TEST(a_piece_that_keeps_turning_over_has_one_value)
{
    vc_variant *kyoto = new_variant("kyotoshogi"), *mini = new_variant("minishogi");
    ck_assert_int_eq(value_of(kyoto, "P"), value_of(kyoto, "+P"));
    ck_assert_int_gt(value_of(kyoto, "P"), value_of(mini, "P"));
    ck_assert_int_lt(value_of(mini, "P"), value_of(mini, "+P"));
    vc_variant_free(mini);
    vc_variant_free(kyoto);
}
END_TEST

// White may take a knight or a rook.
START_TEST(given_piece_values_steer_the_searcher)
{
    static const char *const definitions[] = {
        "[plain:chess]\nstartFen = 6k1/5ppp/8/2n1r3/3P4/8/5PPP/5RK1 w - - 0 1\n",
        "[valued:chess]\nstartFen = 6k1/5ppp/8/2n1r3/3P4/8/5PPP/5RK1 w - - 0 1\n"
        "pieceValueMg = n:3000 r:500\npieceValueEg = n:3000 r:500\n",
    };
    vc_game *game = define_game(definitions[_i]);
    ck_assert_str_eq(name_of(game, search_once(game, VC_SEARCH_DEPTH, 3).move).text,
                     _i ? "d4c5" : "d4e5");
    ck_assert_pstr_eq(vc_network_builtin_name(vc_game_variant(game)), _i ? NULL : "chess");
    vc_game_free(game);
}
END_TEST

static const struct {
    const char *rules, *better, *worse;
} connections[] = {
    {"connectNxN = 2", "5/5/1PP2/5/4p", "5/P4/5/3P1/4p"},
    {"collinearN = 4", "5/5/P1P1P/5/1p3", "5/3P1/P4/2P2/p4"},
    {"connectRegion1White = a*\nconnectRegion2White = e*", "5/5/PPP2/5/4p", "P4/P4/P4/5/4p"},
};

static int32_t evaluate_stones(const char *rules, const char *board) {
    char definition[256];
    snprintf(definition, sizeof definition,
             "[stones]\nmaxFile = 5\nmaxRank = 5\nimmobile = p\npieceDrops = true\n%s\nstartFen = "
             "%s[Pp] w\n",
             rules, board);
    vc_searcher *searcher = new_searcher(VC_SEARCH_DEPTH, 1);
    vc_game *game = define_game(definition);
    int32_t score = evaluate(searcher, game);
    vc_game_free(game);
    vc_searcher_free(searcher);
    return score;
}

START_TEST(knows_how_near_a_connection_is)
{
    ck_assert_int_gt(evaluate_stones(connections[_i].rules, connections[_i].better),
                     evaluate_stones(connections[_i].rules, connections[_i].worse));
}
END_TEST

START_TEST(knows_a_finished_game)
{
    ck_assert_int_lt(evaluate_fen("chess", "k6R/8/1K6/8/8/8/8/8 b"), -30000);
    ck_assert_int_eq(evaluate_fen("chess", "k7/2Q5/1K6/8/8/8/8/8 b"), 0);
}
END_TEST

START_TEST(leaves_a_search_of_another_variant_alone)
{
    vc_game *game = new_game("chess", NULL), *other = new_game("xiangqi", NULL);
    vc_searcher *searcher = new_searcher(VC_SEARCH_DEPTH, 7);
    vc_search_result result = {.size = sizeof result};
    MUST(vc_searcher_start(searcher, game, &error));
    while (vc_searcher_step(searcher, 100, NULL) == 1)
        EXPECT(abs(evaluate(searcher, other)) < 100, "the start is not level");
    ck_assert_int_eq(vc_searcher_result(searcher, 0, &result), VC_OK);
    ck_assert_int_eq(result.nodes, search_once(game, VC_SEARCH_DEPTH, 7).nodes);
    vc_searcher_free(searcher);
    vc_game_free(other);
    vc_game_free(game);
}
END_TEST

void add_evaluation_tests(Suite *suite) {
    TCase *tests = add_case(suite, "evaluation");
    tcase_add_loop_test(tests, favours_neither_side, 0, LENGTH(symmetric_variants));
    tcase_add_loop_test(tests, is_the_same_on_both_boards, 0, LENGTH(variants_of_both_boards));
    tcase_add_loop_test(tests, knows_what_is_good, 0, LENGTH(preferences));
    tcase_add_loop_test(tests, given_piece_values_steer_the_searcher, 0, 2);
    tcase_add_loop_test(tests, knows_how_near_a_connection_is, 0, LENGTH(connections));
    tcase_add_test(tests, a_piece_that_keeps_turning_over_has_one_value);
    tcase_add_test(tests, knows_a_finished_game);
    tcase_add_test(tests, leaves_a_search_of_another_variant_alone);
}
