// The handle: options, limits, lines, threads, and what it refuses.
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "searching.h"

static vc_search_result result_of_line(const vc_searcher *searcher, int line) {
    vc_search_result result = {.size = sizeof result};
    EXPECT(vc_searcher_result(searcher, line, &result) == VC_OK, "no line %d", line);
    return result;
}

static void expect_playable_line(const vc_searcher *searcher, int line, const vc_game *game) {
    vc_move moves[256];
    vc_game *copy = NULL;
    int length = vc_searcher_line(searcher, line, moves, LENGTH(moves));
    EXPECT(length > 0 && moves[0] == result_of_line(searcher, line).move, "line %d", line);
    MUST(vc_game_copy(game, &copy, &error));
    for (int i = 0; i < length; i++)
        MUST(vc_game_play(copy, moves[i], &error));
    vc_game_free(copy);
}

START_TEST(refuses_bad_arguments)
{
    vc_searcher *searcher = new_searcher(VC_SEARCH_LEVEL, 5);
    vc_search_result result = {.size = sizeof result};
    vc_game *game = new_game("chess", "k6R/8/1K6/8/8/8/8/8 b");
    vc_error error;
    int64_t value;
    ck_assert_int_eq(vc_searcher_set(searcher, VC_SEARCH_LEVEL, 21, &error), VC_ERROR_ARGUMENT);
    ck_assert_str_eq(error.message, "the level must be from 1 to 20, not 21");
    ck_assert_int_eq(vc_searcher_set(searcher, 99, 1, NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_searcher_set(NULL, VC_SEARCH_LEVEL, 1, NULL), VC_ERROR_NULL);
    ck_assert_int_eq(vc_searcher_get(searcher, VC_SEARCH_LEVEL, &value), VC_OK);
    ck_assert_int_eq(value, 5);
    ck_assert_int_eq(vc_searcher_step(searcher, 0, NULL), VC_ERROR_STATE);
    ck_assert_int_eq(vc_searcher_result(searcher, 0, &result), VC_ERROR_STATE);
    ck_assert_int_eq(vc_searcher_line_count(searcher), 0);
    ck_assert_int_eq(vc_searcher_start(searcher, NULL, NULL), VC_ERROR_NULL);
    ck_assert_int_eq(vc_searcher_restrict(searcher, NULL, 1, NULL), VC_ERROR_NULL);
    ck_assert_int_eq(vc_searcher_run(searcher, game, &result, &error), VC_ERROR_GAME_OVER);
    ck_assert_ptr_nonnull(strstr(error.message, "checkmate"));
    vc_game_free(game);
    vc_searcher_free(searcher);
}
END_TEST

START_TEST(reads_levels)
{
    const char *const good[] = {"beginner", "Intermediate", "hard", "7"};
    const int levels[] = {VC_LEVEL_BEGINNER, VC_LEVEL_INTERMEDIATE, VC_LEVEL_HARD, 7};
    const char *const bad[] = {"", "0", "21", "7x", "-1", "easy", "99999999999999999999"};
    int32_t level = 0;
    for (int i = 0; i < LENGTH(good); i++) {
        MUST(vc_level_parse(good[i], &level, &error));
        ck_assert_int_eq(level, levels[i]);
    }
    for (int i = 0; i < LENGTH(bad); i++)
        ck_assert_int_eq(vc_level_parse(bad[i], &level, NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(level, 7);
}
END_TEST

START_TEST(has_distinct_playable_lines_after_every_step)
{
    vc_game *game = new_game("xiangqi", NULL);
    vc_searcher *searcher = new_searcher(VC_SEARCH_LINES, 4);
    MUST(vc_searcher_set(searcher, VC_SEARCH_DEPTH, 6, &error));
    MUST(vc_searcher_start(searcher, game, &error));
    do {
        for (int line = vc_searcher_line_count(searcher); line-- > 0;) {
            expect_playable_line(searcher, line, game);
            for (int other = 0; other < line; other++)
                EXPECT(result_of_line(searcher, other).move != result_of_line(searcher, line).move,
                       "lines %d and %d are one", other, line);
        }
    } while (vc_searcher_step(searcher, 1, NULL) == 1);
    ck_assert_int_eq(vc_searcher_line_count(searcher), 4);
    for (int line = 1; line < 4; line++) {
        ck_assert_int_eq(result_of_line(searcher, line).depth, 6);
        ck_assert_int_le(result_of_line(searcher, line).score,
                         result_of_line(searcher, line - 1).score);
    }
    ck_assert_int_eq(vc_searcher_line(searcher, 4, NULL, 0), VC_ERROR_ARGUMENT);
    vc_searcher_free(searcher);
    vc_game_free(game);
}
END_TEST

START_TEST(a_restriction_lasts_for_one_search)
{
    vc_game *game = new_game("chess", "k7/8/1K6/8/8/8/8/7R w");
    vc_searcher *searcher = new_searcher(VC_SEARCH_DEPTH, 6);
    vc_move moves[2];
    MUST(vc_game_parse_move(game, "Rg1", &moves[0], &error));
    moves[1] = moves[0];
    MUST(vc_searcher_set(searcher, VC_SEARCH_LINES, 2, &error));
    MUST(vc_searcher_restrict(searcher, moves, 2, &error));
    ck_assert_uint_eq(search_game(searcher, game).move, moves[0]);
    ck_assert_int_eq(vc_searcher_line_count(searcher), 1);
    ck_assert_int_eq(search_game(searcher, game).mate, 1);
    moves[1] = ~moves[0];
    MUST(vc_searcher_restrict(searcher, moves, 2, &error));
    ck_assert_int_eq(vc_searcher_start(searcher, game, NULL), VC_ERROR_ILLEGAL_MOVE);
    vc_searcher_free(searcher);
    vc_game_free(game);
}
END_TEST

static int32_t stop_at_depth_five(void *user, const vc_searcher *searcher) {
    int *depths = user;
    ck_assert_int_eq(result_of_line(searcher, 0).depth, ++*depths);
    ck_assert_int_eq(vc_searcher_clear((vc_searcher *)searcher), VC_ERROR_STATE);
    return *depths == 5;
}

START_TEST(the_callback_hears_each_depth_and_may_stop)
{
    vc_game *game = new_game("chess", NULL);
    vc_searcher *searcher = new_searcher(VC_SEARCH_INFINITE, 1);
    int depths = 0;
    vc_searcher_on_progress(searcher, stop_at_depth_five, &depths);
    ck_assert_int_eq(search_game(searcher, game).depth, 5);
    ck_assert_int_eq(vc_searcher_step(searcher, 0, NULL), 0);
    ck_assert_int_eq(depths, 5);
    vc_searcher_free(searcher);
    vc_game_free(game);
}
END_TEST

START_TEST(infinite_sets_limits_aside_until_it_is_unset)
{
    vc_game *game = new_game("chess", NULL);
    vc_searcher *searcher = new_searcher(VC_SEARCH_INFINITE, 1);
    MUST(vc_searcher_set(searcher, VC_SEARCH_NODES, 100, &error));
    MUST(vc_searcher_start(searcher, game, &error));
    while (result_of_line(searcher, 0).nodes < 2000)
        ck_assert_int_eq(vc_searcher_step(searcher, 100, NULL), 1);
    MUST(vc_searcher_set(searcher, VC_SEARCH_INFINITE, 0, &error));
    ck_assert_int_eq(vc_searcher_step(searcher, 0, NULL), 0);
    vc_searcher_free(searcher);
    vc_game_free(game);
}
END_TEST

START_TEST(a_time_limit_or_a_clock_ends_a_search)
{
    vc_game *game = new_game("shogi", NULL);
    ck_assert_int_ge(search_once(game, VC_SEARCH_TIME, 5).microseconds, 5000);
    vc_game_free(game);

    // On the clock, a forced move needs no thought.
    game = new_game("chess", "k7/p7/1p6/8/8/8/r7/7K w");
    vc_time_control control = {.size = sizeof control, .base = 3600000};
    MUST(vc_game_set_time_control(game, VC_NO_SEAT, &control, &error));
    ck_assert_int_eq(search_once(game, VC_SEARCH_OVERHEAD, 20).depth, 1);
    vc_game_free(game);
}
END_TEST

static void *step_to_the_end(void *searcher) {
    vc_searcher_step(searcher, 0, NULL);
    return NULL;
}

START_TEST(another_thread_stops_a_search_of_several)
{
    vc_game *game = new_game("chess", NULL);
    vc_searcher *searcher = new_searcher(VC_SEARCH_INFINITE, 1);
    MUST(vc_searcher_set(searcher, VC_SEARCH_THREADS, 3, &error));
    MUST(vc_searcher_start(searcher, game, &error));
    while (result_of_line(searcher, 0).depth < 7)
        ck_assert_int_eq(vc_searcher_step(searcher, 1000, NULL), 1);
    pthread_t thread;
    ck_assert_int_eq(pthread_create(&thread, NULL, step_to_the_end, searcher), 0);
    ck_assert_int_eq(vc_searcher_stop(searcher), VC_OK);
    pthread_join(thread, NULL);
    expect_playable_line(searcher, 0, game);
    vc_searcher_free(searcher);
    vc_game_free(game);
}
END_TEST

// Queens on every other square of eighteen ranks a side, and the kings walled in by pawns.
static vc_game *crowd_of_queens(void) {
    enum { SIDE = 41, PAWN = 1, QUEEN = 5, KING = 6 };
    vc_variant *variant = new_variant("missoum41");
    vc_setup *setup = NULL;
    vc_game *game = NULL;
    MUST(vc_setup_new(variant, &setup, &error));
    for (int square = 0; square < 18 * SIDE; square++) {
        int rank = square / SIDE;
        int type = square == 0 ? KING : rank == 1 ? PAWN : rank > 1 && square % 2 ? QUEEN : 0;
        for (int seat = 0; seat < 2 && type; seat++)
            MUST(vc_setup_set_piece(setup, seat ? SIDE * SIDE - 1 - square : square,
                                    VC_PIECE(seat, type), &error));
    }
    MUST(vc_game_from_setup(setup, &game, &error));
    vc_setup_free(setup);
    vc_variant_free(variant);
    return game;
}

START_TEST(searches_hundreds_of_queens_on_a_small_stack)
{
    vc_game *game = crowd_of_queens();
    vc_searcher *searcher = new_searcher(VC_SEARCH_NODES, 2000);
    MUST(vc_searcher_start(searcher, game, &error));
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    ck_assert_int_eq(pthread_attr_setstacksize(&attributes, 512 << 10), 0);
    ck_assert_int_eq(pthread_create(&thread, &attributes, step_to_the_end, searcher), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
    ck_assert_int_eq(result_of_line(searcher, 0).nodes, 2000);
    expect_playable_line(searcher, 0, game);
    vc_searcher_free(searcher);
    vc_game_free(game);
}
END_TEST

// Fails each allocation of a second start in turn; the first search must be able to go on.
START_TEST(running_out_of_memory_changes_nothing)
{
    vc_game *game = new_game("chess", NULL), *other = new_game("shogi", NULL);
    int64_t nodes = search_once(game, VC_SEARCH_DEPTH, 4).nodes;
    vc_status status = VC_ERROR_MEMORY;
    for (long failing = 1; status == VC_ERROR_MEMORY; failing++) {
        struct counting_allocator counter;
        counting_allocator_init(&counter, 0);
        vc_searcher *searcher = NULL;
        MUST(vc_searcher_new(&counter.allocator, &searcher, &error));
        MUST(vc_searcher_set(searcher, VC_SEARCH_HASH, 1, &error));
        MUST(vc_searcher_set(searcher, VC_SEARCH_DEPTH, 4, &error));
        MUST(vc_searcher_start(searcher, game, &error));
        MUST(vc_searcher_set(searcher, VC_SEARCH_HASH, 2, &error));
        MUST(vc_searcher_set(searcher, VC_SEARCH_THREADS, 2, &error));
        counter.fail_at = counter.calls + failing;
        status = vc_searcher_evaluate(searcher, other, &(int32_t){0}, NULL);
        if (status == VC_OK)
            status = vc_searcher_start(searcher, other, NULL);
        ck_assert_int_eq(vc_searcher_step(searcher, 0, NULL), 0);
        if (status != VC_OK)
            ck_assert_int_eq(result_of_line(searcher, 0).nodes, nodes);
        vc_searcher_free(searcher);
        ck_assert_int_eq(counter.live, 0);
    }
    ck_assert_int_eq(status, VC_OK);
    vc_game_free(other);
    vc_game_free(game);
}
END_TEST

void add_limit_tests(Suite *suite) {
    TCase *tests = add_case(suite, "limits");
    tcase_add_test(tests, refuses_bad_arguments);
    tcase_add_test(tests, reads_levels);
    tcase_add_test(tests, has_distinct_playable_lines_after_every_step);
    tcase_add_test(tests, a_restriction_lasts_for_one_search);
    tcase_add_test(tests, the_callback_hears_each_depth_and_may_stop);
    tcase_add_test(tests, infinite_sets_limits_aside_until_it_is_unset);
    tcase_add_test(tests, a_time_limit_or_a_clock_ends_a_search);
    tcase_add_test(tests, another_thread_stops_a_search_of_several);
    tcase_add_test(tests, searches_hundreds_of_queens_on_a_small_stack);
    tcase_add_test(tests, running_out_of_memory_changes_nothing);
}
