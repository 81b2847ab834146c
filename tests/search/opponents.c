// Variety, styles, strength by Elo, books, endgame tables, and chances.
#include "searching.h"

static vc_searcher *new_opponent(int32_t key, int64_t value) {
    vc_searcher *searcher = new_searcher(VC_SEARCH_NODES, 1500);
    MUST(vc_searcher_set(searcher, key, value, &error));
    return searcher;
}

// The first moves of some games against one searcher, which is cleared for each.
static int count_openings(vc_searcher *searcher, vc_move *moves, int games) {
    vc_game *game = new_game("chess", NULL);
    int distinct = 0;
    for (int i = 0; i < games; i++) {
        vc_searcher_clear(searcher);
        moves[i] = search_game(searcher, game).move;
        int first = 0;
        while (moves[first] != moves[i])
            first++;
        distinct += first == i;
    }
    vc_game_free(game);
    return distinct;
}

START_TEST(variety_changes_a_rematch_and_the_seed_repeats_it)
{
    vc_move moves[16], again[16];
    vc_searcher *searcher = new_opponent(VC_SEARCH_SEED, 9);
    ck_assert_int_eq(count_openings(searcher, moves, LENGTH(moves)), 1);
    MUST(vc_searcher_set(searcher, VC_SEARCH_VARIETY, VC_USUAL_VARIETY, &error));
    ck_assert_int_ge(count_openings(searcher, moves, LENGTH(moves)), 3);
    MUST(vc_searcher_set(searcher, VC_SEARCH_SEED, 9, &error));
    count_openings(searcher, again, LENGTH(again));
    ck_assert_mem_eq(moves, again, sizeof moves);
    vc_searcher_free(searcher);
}
END_TEST

START_TEST(variety_gives_up_no_piece_and_no_mate)
{
    vc_game *recapture = new_game("chess", NULL), *mate = new_game("chess", NULL);
    play_moves(recapture, "e4 e5 Nf3 Nc6 Nxe5");
    play_moves(mate, "f3 e5 g4");
    vc_searcher *searcher = new_opponent(VC_SEARCH_VARIETY, 60);
    for (int i = 0; i < 20; i++) {
        ck_assert_str_eq(name_of(recapture, search_game(searcher, recapture).move).text, "c6e5");
        ck_assert_int_eq(search_game(searcher, mate).mate, 1);
    }
    vc_searcher_free(searcher);
    vc_game_free(mate);
    vc_game_free(recapture);
}
END_TEST

// The ranks that White's choices gain, over the positions of some games.
static int count_advance(int style) {
    vc_searcher *searcher = new_opponent(VC_SEARCH_STYLE, style);
    vc_searcher *guide = new_searcher(VC_SEARCH_DEPTH, 2);
    uint64_t random = 17;
    int ranks = 0;
    for (int games = 0; games < 16; games++) {
        vc_game *game = new_game("chess", NULL);
        play_out(game, NULL, NULL, 2, &random);
        for (int moves = 0; moves < 15 && !play_out(game, guide, guide, 2, NULL); moves++) {
            struct move_name name = name_of(game, search_game(searcher, game).move);
            ranks += name.text[3] - name.text[1];
        }
        vc_game_free(game);
    }
    vc_searcher_free(guide);
    vc_searcher_free(searcher);
    return ranks;
}

START_TEST(a_bold_style_goes_forward_and_a_solid_one_holds_back)
{
    int balanced = count_advance(VC_PLAY_BALANCED);
    ck_assert_int_gt(count_advance(VC_PLAY_BOLD), balanced);
    ck_assert_int_lt(count_advance(VC_PLAY_SOLID), balanced);
}
END_TEST

START_TEST(a_style_decides_whether_to_repeat_a_level_position)
{
    vc_game *game = new_game("chess", "4k3/pppp4/8/8/8/8/PPPP4/4K3 b - - 0 1");
    play_moves(game, "Ke7 Ke2 Ke8 Ke1 Ke7 Ke2 Ke8");
    vc_move draw;
    MUST(vc_game_parse_move(game, "Ke1", &draw, &error));
    vc_searcher *searcher = new_opponent(VC_SEARCH_STYLE, _i);
    MUST(vc_searcher_restrict(searcher, &draw, 1, &error));
    int score = search_game(searcher, game).score;
    ck_assert(_i == VC_PLAY_BOLD ? score < 0 : _i == VC_PLAY_SOLID ? score > 0 : score == 0);
    vc_searcher_free(searcher);
    vc_game_free(game);
}
END_TEST

START_TEST(a_higher_elo_searches_further)
{
    vc_game *game = new_game("chess", NULL);
    int depth = 0;
    for (int i = 0; i <= 3; i++) {
        int elo = VC_ELO_LOWEST + (VC_ELO_HIGHEST - VC_ELO_LOWEST) * i / 3;
        int reached = search_once(game, VC_SEARCH_ELO, elo).depth;
        ck_assert_int_gt(reached, depth);
        depth = reached;
    }
    vc_searcher *searcher = new_searcher(VC_SEARCH_ELO, 0);
    ck_assert_int_eq(vc_searcher_set(searcher, VC_SEARCH_ELO, VC_ELO_LOWEST - 1, NULL),
                     VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_searcher_set(searcher, VC_SEARCH_ELO, VC_ELO_HIGHEST + 1, NULL),
                     VC_ERROR_ARGUMENT);
    vc_searcher_free(searcher);
    vc_game_free(game);
}
END_TEST

static vc_book *book_of(const vc_game *game) {
    vc_record *record = NULL;
    vc_book_builder *builder = NULL;
    vc_book *book = NULL;
    MUST(vc_record_from_game(game, &record, &error));
    MUST(vc_book_builder_new(vc_game_variant(game), 10, &builder, &error));
    MUST(vc_book_builder_add(builder, record, &error));
    MUST(vc_book_builder_finish(builder, 1, &book, &error));
    vc_book_builder_free(builder);
    vc_record_free(record);
    return book;
}

START_TEST(plays_from_a_book_while_it_lasts)
{
    vc_game *line = new_game("chess", NULL), *game = new_game("chess", NULL),
            *other = new_game("shogi", NULL);
    play_moves(line, "f3 e5");
    vc_book *book = book_of(line);
    vc_searcher *searcher = new_opponent(VC_SEARCH_SEED, 1);
    MUST(vc_searcher_set_book(searcher, book, &error));
    vc_book_free(book);
    vc_search_result result = search_game(searcher, game);
    ck_assert_str_eq(name_of(game, result.move).text, "f2f3");
    ck_assert_int_eq(result.nodes, 0);
    ck_assert_int_gt(search_game(searcher, line).nodes, 0);
    ck_assert_int_eq(vc_searcher_start(searcher, other, NULL), VC_ERROR_VARIANT);
    vc_review review = {.size = sizeof review};
    MUST(vc_review_move(searcher, game, result.move, &review, &error));
    ck_assert_uint_ne(review.best, result.move);
    MUST(vc_searcher_set_book(searcher, NULL, &error));
    ck_assert_uint_ne(search_game(searcher, game).move, result.move);
    vc_searcher_free(searcher);
    vc_game_free(other);
    vc_game_free(game);
    vc_game_free(line);
}
END_TEST

START_TEST(reads_endgame_tables_at_full_strength_in_their_own_game)
{
    const char *fen = "8/8/8/8/8/2k5/1R6/K7 w - - 0 1"; // one of the longest wins
    vc_game *game = new_game("chess", fen), *other = new_game("centari", fen);
    vc_variant *variant = new_variant("chess");
    vc_solver *solver = NULL;
    vc_solution solution = {.size = sizeof solution};
    vc_searcher *searcher = new_searcher(VC_SEARCH_DEPTH, 1);
    MUST(vc_solver_new(variant, &solver, &error));
    MUST(vc_solver_solve(solver, game, &solution, &error));
    MUST(vc_searcher_set_tables(searcher, solver, &error));
    vc_solver_free(solver);
    vc_variant_free(variant);
    ck_assert_int_eq(search_game(searcher, other).mate, 0);
    MUST(vc_searcher_set(searcher, VC_SEARCH_LEVEL, 19, &error));
    ck_assert_int_eq(search_game(searcher, game).mate, 0);
    MUST(vc_searcher_set(searcher, VC_SEARCH_LEVEL, VC_LEVEL_HARD, &error));
    ck_assert_int_eq(search_game(searcher, game).mate, 16);
    ck_assert_int_eq(play_out(game, searcher, searcher, 31, NULL), VC_RESULT_WHITE_WINS);
    vc_searcher_free(searcher);
    vc_game_free(other);
    vc_game_free(game);
}
END_TEST

static vc_chances chances_of(const vc_game *game, int32_t score) {
    vc_chances chances = {.size = sizeof chances};
    ck_assert_int_eq(vc_game_chances(game, score, &chances), VC_OK);
    ck_assert(chances.win >= 0 && chances.draw >= 0 && chances.loss >= 0);
    ck_assert_int_eq(chances.win + chances.draw + chances.loss, 1000);
    return chances;
}

START_TEST(chances_follow_the_score_and_the_game)
{
    vc_game *chess = new_game("chess", NULL), *race = new_game("breakthrough", NULL);
    for (int score = -600; score < 600; score += 25) {
        ck_assert_int_gt(chances_of(chess, score + 25).win, chances_of(chess, score).win);
        ck_assert_int_eq(chances_of(chess, -score).loss, chances_of(chess, score).win);
    }
    ck_assert_int_gt(chances_of(chess, 0).draw, 100);
    ck_assert_int_eq(chances_of(race, 0).draw, 0);
    ck_assert_int_eq(chances_of(chess, INT32_MIN).loss, 1000);
    play_moves(chess, "f3 e5 g4 Qh4#");
    ck_assert_int_eq(chances_of(chess, 0).loss, 1000);
    ck_assert_int_eq(vc_game_chances(chess, 0, NULL), VC_ERROR_NULL);
    ck_assert_int_eq(vc_game_chances(chess, 0, &(vc_chances){0}), VC_ERROR_ARGUMENT);
    vc_game_free(race);
    vc_game_free(chess);
}
END_TEST

void add_opponent_tests(Suite *suite) {
    TCase *tests = add_case(suite, "opponents");
    tcase_add_test(tests, variety_changes_a_rematch_and_the_seed_repeats_it);
    tcase_add_test(tests, variety_gives_up_no_piece_and_no_mate);
    tcase_add_test(tests, a_bold_style_goes_forward_and_a_solid_one_holds_back);
    tcase_add_loop_test(tests, a_style_decides_whether_to_repeat_a_level_position, 0,
                        VC_PLAY_SOLID + 1);
    tcase_add_test(tests, a_higher_elo_searches_further);
    tcase_add_test(tests, plays_from_a_book_while_it_lasts);
    tcase_add_test(tests, reads_endgame_tables_at_full_strength_in_their_own_game);
    tcase_add_test(tests, chances_follow_the_score_and_the_game);
}
