// EPD's operations, Shredder-FEN, and the commands that stay in a comment.
#include <stdio.h>
#include <string.h>

#include "pgn.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"

static const struct {
    const char *variant, *fen;
    int flags;
    const char *ending;
} forms[] = {
    {"chess", NULL, VC_FEN_SHREDDER, " w HAha - 0 1"},
    {"chess", NULL, VC_FEN_EPD, " w KQkq -"},
    {"capablanca", NULL, VC_FEN_SHREDDER | VC_FEN_EPD, " w JAja -"},
    {"chess960", "1r2k1rr/8/8/8/8/8/8/RR2K3 b Bgb - 0 1", VC_FEN_SHREDDER, " b Bgb - 0 1"},
    {"3check", NULL, VC_FEN_EPD, " w KQkq - 3+3"},
    {"seirawan", NULL, VC_FEN_SHREDDER, " w HABCDEFGhabcdefg - 0 1"},
};

START_TEST(a_position_has_other_forms_that_read_back)
{
    vc_game *game = new_game(forms[_i].variant, forms[_i].fen), *again = NULL;
    char text[200];
    MUST(vc_game_fen_as(game, forms[_i].flags, text, sizeof text));
    ck_assert_str_eq(strchr(text, ' '), forms[_i].ending);
    MUST(vc_game_from_fen(vc_game_variant(game), text, &again, &error));
    EXPECT_TEXT(fen_of(again), (vc_game_fen(game, text, sizeof text), text));
    ck_assert_int_eq(vc_game_fen_as(game, 4, text, sizeof text), VC_ERROR_ARGUMENT);
    vc_game_free(again);
    vc_game_free(game);
}
END_TEST

START_TEST(a_running_count_is_left_out_with_the_counters)
{
    vc_game *game = new_game("makruk", "4k3/8/8/8/8/8/8/R3K3 w - 32 7 40");
    char text[200];
    MUST(vc_game_fen_as(game, VC_FEN_EPD, text, sizeof text));
    ck_assert_str_eq(text, "4k3/8/8/8/8/8/8/R3K3 w - -");
    vc_game_free(game);
}
END_TEST

START_TEST(operations_are_written_and_read_back)
{
    static const char name[] = "a \"b; c\\\n";
    char line[200] = START " x 0.5 \r\n", text[40];
    MUST(vc_epd_add(line, "id", name, 1, line, sizeof line, &error));
    MUST(vc_epd_add(line, "bm", "Nf3 e4", 0, line, sizeof line, &error));
    MUST(vc_epd_add(line, "noop", "", 0, line, sizeof line, &error));
    MUST(vc_epd_add(line, "hmvc", "7", 0, line, sizeof line, &error));
    ck_assert_str_eq(line, START " x 0.5; id \"a \\\"b; c\\\\\\n\"; bm Nf3 e4; noop; hmvc 7;");

    static const char *const expected[][2] = {
        {"x", "0.5"}, {"id", name}, {"bm", "Nf3 e4"}, {"noop", ""}, {"hmvc", "7"}};
    for (int i = 0; i < LENGTH(expected); i++) {
        int32_t is_string;
        MUST(vc_epd_opcode(line, i, text, sizeof text, &error));
        ck_assert_str_eq(text, expected[i][0]);
        MUST(vc_epd_operands(line, expected[i][0], &is_string, text, sizeof text, &error));
        ck_assert_str_eq(text, expected[i][1]);
        ck_assert_int_eq(is_string, i == 1);
    }
    ck_assert_int_eq(vc_epd_opcode(line, LENGTH(expected), NULL, 0, NULL), VC_ERROR_STATE);
    ck_assert_int_eq(vc_epd_operands(line, "am", NULL, NULL, 0, NULL), VC_ERROR_STATE);
    vc_game *game = new_game("chess", line);
    ck_assert_int_eq(vc_game_quiet_plies(game), 7);
    vc_game_free(game);
}
END_TEST

START_TEST(bad_operations_are_refused_with_their_place)
{
    static const char *const lines[] = {START " bm e4; id \"open\\", START " bm e4; bm d4;",
                                        START " bm e4; 5 x;"};
    vc_error error;
    for (int i = 0; i < LENGTH(lines); i++) {
        ck_assert_int_eq(vc_epd_opcode(lines[i], 0, NULL, 0, &error), VC_ERROR_FEN);
        ck_assert_int_eq(error.column, (int)sizeof START + 8);
    }
    ck_assert_int_eq(vc_epd_opcode("8/8 w -", 0, NULL, 0, NULL), VC_ERROR_FEN);

    static const char *const additions[][2] = {{"", "1"},     {"a b", "1"},  {"bm", "d4"},
                                               {"c0", "a;b"}, {"c0", "\"a"}, {"c0", "a\nb"}};
    char line[4000] = START " bm e4;", opcode[16];
    for (int i = 0; i < LENGTH(additions); i++)
        ck_assert_int_eq(
            vc_epd_add(line, additions[i][0], additions[i][1], 0, line, sizeof line, NULL),
            VC_ERROR_ARGUMENT);
    ck_assert_str_eq(line, START " bm e4;");
    for (int count = 1; count <= 256; count++) {
        snprintf(opcode, sizeof opcode, "x%d", count);
        int length = vc_epd_add(line, opcode, "", 0, line, sizeof line, NULL);
        ck_assert(count < 256 ? length > 0 : length == VC_ERROR_LIMIT);
    }
    snprintf(line + strlen(line), 3, " y");
    ck_assert_int_eq(vc_epd_opcode(line, 0, NULL, 0, NULL), VC_ERROR_LIMIT);
}
END_TEST

START_TEST(a_comments_commands_are_read_and_replaced)
{
    vc_record *record = read_only_game(
        "1. e4 {[%cal Ge2e4] Best [%eval  0.31,20 ] [% by [%cal Rd7d5] test. [%calm] [%csl} *");
    vc_node node = vc_record_end(record);
    char text[20];
    MUST(vc_record_command(record, node, "eval", 0, text, sizeof text));
    ck_assert_str_eq(text, "0.31,20");
    MUST(vc_record_command(record, node, "cal", 1, text, sizeof text));
    ck_assert_str_eq(text, "Rd7d5");
    ck_assert_int_eq(vc_record_command(record, node, "cal", 2, NULL, 0), VC_ERROR_STATE);
    ck_assert_int_eq(vc_record_command(record, node, "csl", 0, NULL, 0), VC_ERROR_STATE);

    MUST(vc_record_set_command(record, node, "eval", NULL, &error));
    MUST(vc_record_set_command(record, node, "cal", "Bg1f3", &error));
    ck_assert_int_eq(vc_record_set_command(record, node, "cal", "]", NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_record_set_command(record, node, "cal", "[%", NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_record_set_command(record, node, "a b", "1", NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_record_set_command(record, node, "clk", "0:01", NULL), VC_ERROR_ARGUMENT);
    EXPECT_TEXT(movetext_of(record), "1. e4 {Best [% by test. [%calm] [%csl [%cal Bg1f3]} *");
    MUST(vc_record_command(record, node, "cal", 0, text, sizeof text));
    ck_assert_str_eq(text, "Bg1f3");
    vc_record_free(record);
}
END_TEST

static const char *const broken_comments[][2] = {
    {"[%eval 1 unclosed", "[%eval 1 unclosed [%eval #2]"},
    {"[%eval", "[%eval [%eval #2]"},
    {"[%emt 0:01 [%eval 1] a", "[%emt 0:01 a [%eval #2]"},
    {"a [%eval 1 [%eval 2] 3] b", "a b [%eval #2]"},
    {"[[%eval 1]%eval 2]", "[%eval #2]"},
    {"] [%] [%eval] [", "] [%] [%eval] [ [%eval #2]"},
};

START_TEST(a_broken_command_does_not_hide_the_one_that_is_set)
{
    vc_record *record = read_only_game("1. e4 *");
    vc_node node = vc_record_end(record);
    char text[20];
    MUST(vc_record_set_comment(record, node, VC_COMMENT_AFTER, broken_comments[_i][0], &error));
    MUST(vc_record_set_command(record, node, "eval", "#2", &error));
    ck_assert_str_eq(vc_record_comment(record, node, VC_COMMENT_AFTER), broken_comments[_i][1]);
    MUST(vc_record_command(record, node, "eval", 0, text, sizeof text));
    ck_assert_str_eq(text, "#2");
    ck_assert_int_eq(vc_record_command(record, node, "eval", 1, NULL, 0), VC_ERROR_STATE);
    vc_record_free(record);
}
END_TEST

void add_epd_tests(Suite *suite) {
    TCase *tests = add_case(suite, "epd");
    tcase_add_loop_test(tests, a_position_has_other_forms_that_read_back, 0, LENGTH(forms));
    tcase_add_test(tests, a_running_count_is_left_out_with_the_counters);
    tcase_add_test(tests, operations_are_written_and_read_back);
    tcase_add_test(tests, bad_operations_are_refused_with_their_place);
    tcase_add_test(tests, a_comments_commands_are_read_and_replaced);
    tcase_add_loop_test(tests, a_broken_command_does_not_hide_the_one_that_is_set, 0,
                        LENGTH(broken_comments));
}
