// Forced wins, checked against a plain minimax on the referee.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "searching.h"

static bool can_force_win(vc_game *game, int winner, int plies) {
    int result = outcome_of(game).result;
    if (result != VC_RESULT_NONE || plies == 0)
        return result == winner;
    bool is_winners_turn = (vc_game_turn(game) % 2 == 0) == (winner == VC_RESULT_WHITE_WINS);
    bool wins = !is_winners_turn;
    int count;
    vc_move *moves = legal_moves_of(game, &count);
    for (int i = 0; i < count && wins != is_winners_turn; i++) {
        MUST(vc_game_play(game, moves[i], &error));
        wins = can_force_win(game, winner, plies - 1);
        MUST(vc_game_undo(game, &error));
    }
    free(moves);
    return wins;
}

static int win_for_mover(const vc_game *game) {
    return vc_game_turn(game) % 2 ? VC_RESULT_BLACK_WINS : VC_RESULT_WHITE_WINS;
}

// The searcher must see a win that takes `plies`, and its move must keep one.
static void expect_win(vc_searcher *searcher, vc_game *game, int plies) {
    int winner = win_for_mover(game);
    char *fen = fen_of(game);
    vc_search_result result = search_game(searcher, game);
    EXPECT(result.mate > 0 && result.mate <= (plies + 1) / 2, "mate %d in %s", result.mate, fen);
    MUST(vc_game_play(game, result.move, &error));
    EXPECT(can_force_win(game, winner, plies - 1), "%s in %s", name_of(game, result.move).text,
           fen);
    MUST(vc_game_undo(game, &error));
    free(fen);
}

static const char *const decisive_variants[] = {
    "chess",        "kingofthehill", "3check",     "anarch",    "capablanca",
    "minishogi",    "xiangqi",       "checkers5",  "antichess", "extinction",
    "breakthrough", "missoum7",      "crazyhouse",
};

START_TEST(finds_the_wins_at_the_end_of_games)
{
    vc_searcher *searcher = new_searcher(VC_SEARCH_NODES, 20000);
    vc_searcher *weak = new_searcher(VC_SEARCH_LEVEL, 1),
                *better = new_searcher(VC_SEARCH_DEPTH, 3);
    uint64_t random = 1;
    int found = 0;
    for (int games = 0; games < 12 && found < 3; games++) {
        vc_game *game = new_game(decisive_variants[_i], NULL);
        play_out(game, NULL, NULL, 2, &random);
        int winner = play_out(game, better, weak, 200, &random);
        for (int plies = 1; plies <= 3 && vc_game_undo(game, NULL) == VC_OK; plies++) {
            if (win_for_mover(game) == winner && can_force_win(game, winner, plies)) {
                expect_win(searcher, game, plies);
                found += plies > 1;
            }
        }
        vc_game_free(game);
    }
    ck_assert_int_gt(found, 0);
    vc_searcher_free(better);
    vc_searcher_free(weak);
    vc_searcher_free(searcher);
}
END_TEST

// Two kings and one more white piece, near the corner where a king can be shut in; or null.
static vc_game *random_small_ending(const vc_variant *variant, int type, uint64_t *random) {
    enum { KING = 6 };
    const vc_piece pieces[] = {VC_PIECE(0, type), VC_PIECE(0, KING), VC_PIECE(1, KING)};
    vc_setup *setup = NULL;
    vc_game *game = NULL;
    MUST(vc_setup_new(variant, &setup, &error));
    for (int i = 0; i < LENGTH(pieces); i++) {
        int file = random_index(random, 4 - i);
        int rank = 7 - random_index(random, 4 - i);
        MUST(vc_setup_set_piece(setup, 8 * rank + file, pieces[i], &error));
    }
    vc_game_from_setup(setup, &game, NULL);
    vc_setup_free(setup);
    return game;
}

// A lone knight or bishop cannot give checkmate, so each of these wins is by zugzwang.
START_TEST(finds_centaris_zugzwang_mates)
{
    enum { KNIGHT = 2 };
    vc_variant *variant = new_variant("centari");
    vc_searcher *searcher = new_searcher(VC_SEARCH_NODES, 5000);
    uint64_t random = 7;
    for (int found = 0; found < 20;) {
        vc_game *game = random_small_ending(variant, KNIGHT + found % 2, &random);
        if (game && !can_force_win(game, VC_RESULT_WHITE_WINS, 1) &&
            can_force_win(game, VC_RESULT_WHITE_WINS, 5)) {
            expect_win(searcher, game, 5);
            play_out(game, searcher, searcher, 5, NULL);
            ck_assert_int_eq(outcome_of(game).reason, VC_REASON_ZUGZWANG_MATE);
            found++;
        }
        vc_game_free(game);
    }
    vc_searcher_free(searcher);
    vc_variant_free(variant);
}
END_TEST

START_TEST(finds_the_forced_win_in_checkers5)
{
    vc_game *game = new_game("checkers5", NULL);
    vc_search_result result = search_once(game, VC_SEARCH_NODES, 300000);
    struct move_name name = name_of(game, result.move);
    EXPECT(!strcmp(name.text, "b2c3") || !strcmp(name.text, "d2c3"), "played %s", name.text);
    ck_assert_int_eq(result.mate, 14);
    vc_game_free(game);
}
END_TEST

static const struct {
    const char *variant, *fen;
    int plies;
} won_endings[] = {
    {"anarch", "8/8/8/4k3/8/8/8/KQ6 w - - 0 1", 40},
    {"anarch", "7K/8/8/3k4/8/8/8/6Q1 b - - 0 1", 40},
    {"anarch", "4k3/8/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1", 30},
    {"chess", "8/8/8/4k3/8/8/8/KR6 w - - 0 1", 60},
    {"chess", "8/8/8/4k3/8/8/8/KBB5 w - - 0 1", 80},
    {"chess", "8/8/4k3/8/4K3/8/4P3/8 w - - 0 1", 70},
    {"chess", "8/8/8/4k3/8/8/8/KBN5 w - - 0 1", 100},
    {"capablanca", "10/10/10/4k5/10/10/10/KR8 w - - 0 1", 80},
    {"xiangqi", "4k4/9/9/9/9/9/9/9/9/R2K5 w - - 0 1", 20},
    {"missoum12", "11K/12/12/8Q3/12/12/12/7k4/12/12/12/12 w - - 0 1", 100},
    {"missoum12", "12/12/12/12/12/12/12/k11/7K4/6Q5/12/12 w - - 0 1", 100},
};

START_TEST(drives_a_won_ending_home)
{
    vc_game *game = new_game(won_endings[_i].variant, won_endings[_i].fen);
    vc_searcher *white = new_searcher(VC_SEARCH_NODES, 6000);
    vc_searcher *black = new_searcher(VC_SEARCH_NODES, 3000);
    ck_assert_int_eq(play_out(game, white, black, won_endings[_i].plies, NULL),
                     VC_RESULT_WHITE_WINS);
    vc_searcher_free(white);
    vc_searcher_free(black);
    vc_game_free(game);
}
END_TEST

// The definition starts with the ending, as a puzzle's does.
START_TEST(mates_a_bare_king_on_a_large_board)
{
    char definition[256];
    snprintf(definition, sizeof definition,
             "[large:chess]\nmaxFile = 12\nmaxRank = 12\ncastling = false\n"
             "startFen = 12/12/12/12/12/6k5/12/12/12/12/12/K%c10 w - - 0 1\n",
             "QR"[_i]);
    vc_game *game = define_game(definition);
    vc_searcher *searcher = new_searcher(VC_SEARCH_NODES, 3000);
    ck_assert_int_eq(play_out(game, searcher, searcher, 100, NULL), VC_RESULT_WHITE_WINS);
    vc_searcher_free(searcher);
    vc_game_free(game);
}
END_TEST

START_TEST(plans_the_moves_of_one_turn_together)
{
    vc_game *game = new_game("marseillais", "6k1/5ppp/8/8/8/8/P7/R5K1 w - - 0 5");
    vc_searcher *searcher = new_searcher(VC_SEARCH_NODES, 3000);
    ck_assert_int_eq(search_game(searcher, game).mate, 2);
    ck_assert_int_eq(play_out(game, searcher, searcher, 2, NULL), VC_RESULT_WHITE_WINS);
    vc_searcher_free(searcher);
    vc_game_free(game);
}
END_TEST

// After Ra6 Black is a rook up, and would be safe if it could pass.
START_TEST(sees_through_a_zugzwang)
{
    vc_game *game = new_game("chess", "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1");
    ck_assert_int_eq(search_once(game, VC_SEARCH_NODES, 50000).mate, 2);
    vc_game_free(game);
}
END_TEST

// The advisor beside the king would stop a horse that went the other way.
START_TEST(knows_where_a_horse_gives_check)
{
    vc_game *game =
        new_game("xiangqi", "2bak1r2/4aR3/4b4/2N6/3N4p/p1P3P2/P1C1P3P/3CB4/9/R2AKAB2 w - - 1 23");
    ck_assert_int_eq(search_once(game, VC_SEARCH_NODES, 5000).mate, 2);
    vc_game_free(game);
}
END_TEST

START_TEST(reports_a_forced_loss)
{
    vc_game *game = new_game("chess", "k7/8/1K6/8/8/8/8/7R b - - 0 1");
    ck_assert_int_eq(search_once(game, VC_SEARCH_DEPTH, 6).mate, -1);
    vc_game_free(game);
}
END_TEST

START_TEST(saves_a_lost_game_by_repeating_its_history)
{
    vc_game *game = new_game("chess", "7k/8/8/8/8/8/qq6/6NK b - - 0 1");
    play_moves(game, "Kg8 Nh3 Kh8 Ng1 Kg8 Nh3 Kh8");
    vc_search_result result = search_once(game, VC_SEARCH_DEPTH, 4);
    ck_assert_str_eq(name_of(game, result.move).text, "h3g1");
    ck_assert_int_eq(result.score, 0);
    vc_game_free(game);
}
END_TEST

// In each, one more move of the same sort would lose by rule.
static const struct {
    const char *variant, *fen, *moves, *last;
} perpetuals[] = {
    {"xiangqi", "3k5/R8/9/9/9/9/9/rr7/9/5K3 w - - 0 1", "a9a10 d10d9 a10a9 d9d10 a9a10 d10d9 a10a9",
     "d9d10"},
    {"xiangqi", "3k5/9/9/c8/9/9/9/1R7/9/5K3 w - - 0 1", "b3a3 a7b7 a3b3 b7a7 b3a3 a7b7 a3b3",
     "b7a7"},
};

START_TEST(knows_that_perpetual_checks_and_chases_lose)
{
    vc_game *game = new_game(perpetuals[_i].variant, perpetuals[_i].fen);
    play_moves(game, perpetuals[_i].moves);
    vc_search_result result = search_once(game, VC_SEARCH_DEPTH, 3);
    ck_assert_str_eq(name_of(game, result.move).text, perpetuals[_i].last);
    ck_assert_int_eq(result.mate, 1);
    MUST(vc_game_play(game, result.move, &error));
    ck_assert_int_eq(outcome_of(game).result, VC_RESULT_BLACK_WINS);
    vc_game_free(game);
}
END_TEST

START_TEST(mates_on_the_last_ply_of_the_fifty_moves)
{
    vc_game *game = new_game("chess", "k7/8/1K6/8/8/8/8/7R w - - 99 80");
    ck_assert_int_eq(search_once(game, VC_SEARCH_DEPTH, 3).mate, 1);
    vc_game_free(game);
    game = new_game("chess", "k7/8/2K5/8/8/8/8/7R w - - 98 80");
    ck_assert_int_eq(search_once(game, VC_SEARCH_DEPTH, 6).score, 0);
    vc_game_free(game);
}
END_TEST

// In each, the way to the goal leads away from it first, while Black shuffles.
static const char *const detours[] = {
    "flagPiece = w\nflagRegionWhite = a1\nmobilityRegionWhiteWazir = c* a* b8\n"
    "mobilityRegionBlackFers = g* h*\nstartFen = 7f/8/8/8/8/8/8/2W5 w - - 0 1\n",
    "flagPiece = w\nflagRegionWhite = a1\nstartFen = "
    "3*3f/1*1*4/1*1*4/1*1*4/1*1*4/1*1*4/1*1*4/1*W*4 w\n",
    "immobile = i\nextinctionValue = loss\nextinctionPieceTypes = i\n"
    "startFen = 3*3f/1*1*4/1*1*4/1*1*4/1*1*4/1*1*4/1*1*3*/i*W*2*I w\n",
};

START_TEST(finds_a_win_by_a_long_detour)
{
    char definition[256];
    snprintf(definition, sizeof definition, "[detour]\nwazir = w\nfers = f\n%s", detours[_i]);
    vc_game *game = define_game(definition);
    ck_assert_int_eq(search_once(game, VC_SEARCH_NODES, 1000000).mate, 16);
    vc_game_free(game);
}
END_TEST

START_TEST(forgets_draws_that_another_history_made)
{
    vc_game *late = new_game("chess", "8/k7/8/2K5/8/8/8/7R w - - 96 80"), *early = NULL;
    MUST(vc_game_from_fen(vc_game_variant(late), "8/k7/8/2K5/8/8/8/7R w - - 0 80", &early, &error));
    vc_searcher *searcher = new_searcher(VC_SEARCH_DEPTH, 30);
    ck_assert_int_eq(search_game(searcher, late).score, 0);
    MUST(vc_searcher_set(searcher, VC_SEARCH_DEPTH, 12, &error));
    ck_assert_int_eq(search_game(searcher, early).mate, 3);
    vc_searcher_free(searcher);
    vc_game_free(early);
    vc_game_free(late);
}
END_TEST

void add_win_tests(Suite *suite) {
    TCase *wins = add_case(suite, "wins");
    tcase_add_loop_test(wins, finds_the_wins_at_the_end_of_games, 0, LENGTH(decisive_variants));
    tcase_add_test(wins, finds_centaris_zugzwang_mates);
    tcase_add_test(wins, finds_the_forced_win_in_checkers5);
    tcase_add_loop_test(wins, drives_a_won_ending_home, 0, LENGTH(won_endings));
    tcase_add_loop_test(wins, mates_a_bare_king_on_a_large_board, 0, 2);
    tcase_add_test(wins, plans_the_moves_of_one_turn_together);
    tcase_add_test(wins, sees_through_a_zugzwang);
    tcase_add_loop_test(wins, finds_a_win_by_a_long_detour, 0, LENGTH(detours));
    tcase_add_test(wins, forgets_draws_that_another_history_made);
    tcase_add_test(wins, knows_where_a_horse_gives_check);
    tcase_add_test(wins, reports_a_forced_loss);
    tcase_add_test(wins, saves_a_lost_game_by_repeating_its_history);
    tcase_add_loop_test(wins, knows_that_perpetual_checks_and_chases_lose, 0, LENGTH(perpetuals));
    tcase_add_test(wins, mates_on_the_last_ply_of_the_fifty_moves);
}
