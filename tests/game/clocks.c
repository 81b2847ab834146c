#include "cases.h"

static vc_game *timed_game(vc_time_control control) {
    vc_game *game = new_game("chess", NULL);
    control.size = sizeof control;
    MUST(vc_game_set_time_control(game, VC_NO_SEAT, &control, &error));
    return game;
}

static void think_and_play(vc_game *game, int64_t milliseconds, const char *moves) {
    MUST(vc_game_spend_time(game, milliseconds, &error));
    play_moves(game, moves);
}

static void expect_white_clock(const vc_game *game, int64_t remaining, int64_t until_flag) {
    vc_clock clock = {.size = sizeof clock};
    MUST(vc_game_clock(game, 0, &clock));
    ck_assert_int_eq(clock.remaining, remaining);
    ck_assert_int_eq(clock.until_flag, until_flag);
}

START_TEST(increment_is_added_and_undone)
{
    vc_game *game = timed_game((vc_time_control){.base = 1000, .increment = 200});
    think_and_play(game, 300, "e4");
    MUST(vc_game_spend_time(game, 50, &error));
    expect_white_clock(game, 900, 900);
    MUST(vc_game_undo(game, &error));
    expect_white_clock(game, 1000, 1000);
    vc_game_free(game);
}
END_TEST

START_TEST(delay_passes_first)
{
    vc_game *game = timed_game((vc_time_control){.base = 1000, .delay = 200});
    think_and_play(game, 150, "e4 e5");
    expect_white_clock(game, 1000, 1200);
    think_and_play(game, 500, "d4");
    expect_white_clock(game, 700, 900);
    vc_game_free(game);
}
END_TEST

START_TEST(period_brings_the_base_again)
{
    vc_game *game = timed_game((vc_time_control){.base = 1000, .moves_per_period = 2});
    think_and_play(game, 400, "e4 e5");
    expect_white_clock(game, 600, 600);
    think_and_play(game, 400, "d4");
    expect_white_clock(game, 1200, 1200);
    vc_game_free(game);
}
END_TEST

START_TEST(byoyomi_is_fresh_on_each_move)
{
    vc_game *game = timed_game((vc_time_control){.base = 100, .byoyomi = 500});
    think_and_play(game, 599, "e4 e5");
    expect_white_clock(game, 0, 500);
    think_and_play(game, 499, "d4 d5");
    MUST(vc_game_spend_time(game, 500, &error));
    ck_assert_int_eq(outcome_of(game).reason, VC_REASON_TIME);
    vc_game_free(game);
}
END_TEST

START_TEST(flag_falls_and_is_taken_back)
{
    vc_game *game = timed_game((vc_time_control){.base = 1000});
    MUST(vc_game_spend_time(game, 999, &error));
    ck_assert_int_eq(outcome_of(game).result, VC_RESULT_NONE);
    MUST(vc_game_spend_time(game, INT64_MAX, &error));
    ck_assert_int_eq(outcome_of(game).result, VC_RESULT_BLACK_WINS);
    expect_white_clock(game, 0, 0);
    ck_assert_int_eq(vc_game_play_text(game, "e4", NULL), VC_ERROR_GAME_OVER);
    MUST(vc_game_retract(game, &error));
    expect_white_clock(game, 1000, 1000);
    vc_game_free(game);
}
END_TEST

START_TEST(bad_times_change_nothing)
{
    vc_game *game = timed_game((vc_time_control){.base = 1000});
    const vc_time_control bad[] = {
        {.size = sizeof *bad, .base = -1},
        {.size = sizeof *bad, .increment = 5},
        {.size = sizeof *bad, .base = INT64_MAX},
        {.base = 5},
    };
    for (int i = 0; i < LENGTH(bad); i++)
        ck_assert_int_eq(vc_game_set_time_control(game, 0, &bad[i], NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_game_spend_time(game, -1, NULL), VC_ERROR_ARGUMENT);
    expect_white_clock(game, 1000, 1000);

    vc_time_control control = {.size = sizeof control};
    MUST(vc_game_set_time_control(game, 0, NULL, &error));
    ck_assert_int_eq(vc_game_time_control(game, 0, &control), VC_ERROR_STATE);
    MUST(vc_game_time_control(game, 1, &control));
    ck_assert_int_eq(control.base, 1000);
    vc_game_free(game);
}
END_TEST

void add_clock_tests(Suite *suite) {
    TCase *tests = add_case(suite, "clocks");
    tcase_add_test(tests, increment_is_added_and_undone);
    tcase_add_test(tests, delay_passes_first);
    tcase_add_test(tests, period_brings_the_base_again);
    tcase_add_test(tests, byoyomi_is_fresh_on_each_move);
    tcase_add_test(tests, flag_falls_and_is_taken_back);
    tcase_add_test(tests, bad_times_change_nothing);
}
