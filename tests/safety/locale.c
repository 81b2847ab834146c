// A host whose locale writes 1,5 must get the same texts. `with-comma` provides such a locale.
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

START_TEST(fractions_keep_their_point)
{
    char text[1024];
    ck_assert_ptr_nonnull(setlocale(LC_NUMERIC, "comma"));
    snprintf(text, sizeof text, "%.1f", 1.5);
    ck_assert_str_eq(text, "1,5");

    static const char pgn[] = "1. e4 {[%clk 0:01:02.5]} e5 *";
    vc_reader *reader = NULL;
    vc_record *record = NULL;
    vc_game *game = NULL;
    int64_t time = 0;
    MUST(vc_reader_from_memory(NULL, pgn, strlen(pgn), &reader, &error));
    MUST(vc_reader_next(reader, &record, &error));
    MUST(vc_record_clock(record, 1, &time));
    ck_assert_int_eq(time, 62500);

    vc_review review = {.size = sizeof review, .mark = VC_MARK_MISTAKE, .loss = 125, .score = -150};
    MUST(vc_record_game(record, 1, &game, &error));
    MUST(vc_game_parse_move(game, "c5", &review.best, &error));
    MUST(vc_review_annotate(&review, record, 2, &error));
    MUST(vc_record_pgn(record, text, sizeof text));
    ck_assert_msg(strstr(text, "0:01:02.5]") && strstr(text, "1.50]") && strstr(text, "1.25;"),
                  "%s", text);
    vc_record_free(record);

    vc_time_control control = {.size = sizeof control, .base = 1500, .increment = 250};
    MUST(vc_game_set_time_control(game, VC_NO_SEAT, &control, &error));
    play_moves(game, "e5");
    MUST(vc_record_from_game(game, &record, &error));
    MUST(vc_record_pgn(record, text, sizeof text));
    ck_assert_msg(strstr(text, "0:00:01.75]") && !strchr(text, ','), "%s", text);
    vc_record_free(record);
    vc_game_free(game);
    vc_reader_free(reader);
}
END_TEST

void add_tests(Suite *suite) {
    tcase_add_test(add_case(suite, "locale"), fractions_keep_their_point);
}
