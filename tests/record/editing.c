// A record as a tree that the host changes.
#include "pgn.h"

START_TEST(variations_are_added_promoted_and_deleted)
{
    vc_record *record = read_only_game("1. e4 e5 2. Nf3 *");
    vc_node e4;
    ck_assert_int_eq(vc_record_children(record, VC_ROOT, &e4, 1), 1);
    vc_node c5 = add_move(record, e4, "c5");
    vc_node c3 = add_move(record, c5, "c3");
    vc_node e6 = add_move(record, e4, "e6");
    MUST(vc_record_set_comment(record, c5, VC_COMMENT_BEFORE, " Sharper is ", &error));
    EXPECT_TEXT(movetext_of(record), "1. e4 e5 ({Sharper is} 1... c5 2. c3) (1... e6) 2. Nf3 *");

    MUST(vc_record_promote(record, c5, &error));
    EXPECT_TEXT(movetext_of(record),
                "1. e4 {Sharper is} 1... c5 (1... e5 2. Nf3) (1... e6) 2. c3 *");
    ck_assert_int_eq(vc_record_end(record), c3);

    MUST(vc_record_delete(record, c5, &error));
    MUST(vc_record_delete(record, e6, &error));
    ck_assert_int_eq(vc_record_parent(record, add_move(record, e4, "d5")), e4);
    ck_assert_int_eq(vc_record_parent(record, c3), VC_ERROR_ARGUMENT);
    EXPECT_TEXT(movetext_of(record), "1. e4 e5 (1... d5) 2. Nf3 *");
    vc_record_free(record);
}
END_TEST

START_TEST(any_node_gives_its_game)
{
    vc_record *record = read_only_game("1. e4 (1. d4 d5 (1... f5)) e5 *");
    vc_node first[2], replies[2];
    ck_assert_int_eq(vc_record_children(record, VC_ROOT, first, 2), 2);
    ck_assert_int_eq(vc_record_children(record, first[1], replies, 2), 2);
    vc_game *game = NULL;
    MUST(vc_record_game(record, replies[1], &game, &error));
    vc_move move, history[2];
    MUST(vc_record_move(record, replies[1], &move));
    vc_record_free(record);
    expect_fen(game, "rnbqkbnr/ppppp1pp/8/5p2/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 0 2");
    ck_assert_int_eq(vc_game_history(game, history, 2), 2);
    ck_assert_uint_eq(history[1], move);
    vc_game_free(game);
}
END_TEST

START_TEST(tags_and_comments_may_be_set_from_themselves)
{
    vc_record *record = read_only_game("[Zeta \"z\"]\n[White \"Anon\"]\n[Gone \"\"]\n{one two} *");
    for (int i = 0; i < 2; i++) {
        MUST(vc_record_set_tag(record, "White", vc_record_tag(record, "White") + 1, &error));
        MUST(vc_record_set_comment(record, VC_ROOT, VC_COMMENT_AFTER,
                                   vc_record_comment(record, VC_ROOT, VC_COMMENT_AFTER) + 2,
                                   &error));
    }
    MUST(vc_record_set_tag(record, "Gone", NULL, &error));
    MUST(vc_record_set_tag(record, "Alpha", "a \"b\"\n", &error));
    ck_assert_int_eq(vc_record_tag_count(record), 3);
    ck_assert_str_eq(vc_record_tag_name(record, 2), "Alpha");
    ck_assert_ptr_null(vc_record_tag_name(record, 3));
    EXPECT_TEXT(pgn_of(record),
                "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n"
                "[White \"on\"]\n[Black \"?\"]\n[Result \"*\"]\n[Zeta \"z\"]\n"
                "[Alpha \"a \\\"b\\\"&#10;\"]\n\n{two} *\n\n");
    vc_record_free(record);
}
END_TEST

START_TEST(a_refused_edit_changes_nothing)
{
    vc_record *record = read_only_game("1. e4 $1 {a} *");
    char *before = pgn_of(record);
    vc_move e4;
    MUST(vc_record_move(record, 1, &e4));
    int32_t nags[] = {2, 256};
    const int32_t answers[][2] = {
        {vc_record_add(record, 1, e4, NULL), VC_ERROR_ILLEGAL_MOVE},
        {vc_record_add(record, VC_ROOT, e4 | (vc_move)1 << 40, NULL), VC_ERROR_ILLEGAL_MOVE},
        {vc_record_add(record, 2, e4, NULL), VC_ERROR_ARGUMENT},
        {vc_record_add(NULL, VC_ROOT, e4, NULL), VC_ERROR_NULL},
        {vc_record_delete(record, VC_ROOT, NULL), VC_ERROR_STATE},
        {vc_record_promote(record, -1, NULL), VC_ERROR_ARGUMENT},
        {vc_record_parent(record, VC_ROOT), VC_ERROR_STATE},
        {vc_record_set_tag(record, "Two words", "x", NULL), VC_ERROR_ARGUMENT},
        {vc_record_set_tag(record, "fen", "x", NULL), VC_ERROR_ARGUMENT},
        {vc_record_set_tag(record, "Result", "2-0", NULL), VC_ERROR_ARGUMENT},
        {vc_record_set_tag(record, "White", "caf\xe9", NULL), VC_ERROR_ARGUMENT},
        {vc_record_set_comment(record, 1, 2, "x", NULL), VC_ERROR_ARGUMENT},
        {vc_record_set_comment(record, 1, VC_COMMENT_AFTER, "\xff", NULL), VC_ERROR_ARGUMENT},
        {vc_record_set_comment(record, VC_ROOT, VC_COMMENT_BEFORE, "x", NULL), VC_ERROR_STATE},
        {vc_record_set_nags(record, 1, nags, 2, NULL), VC_ERROR_ARGUMENT},
        {vc_record_set_nags(record, VC_ROOT, nags, 1, NULL), VC_ERROR_STATE},
        {vc_record_set_clock(record, 1, -2, NULL), VC_ERROR_ARGUMENT},
        {vc_record_pgn(record, NULL, 9), VC_ERROR_NULL},
    };
    for (int i = 0; i < LENGTH(answers); i++)
        EXPECT(answers[i][0] == answers[i][1], "call %d gave %d", i, answers[i][0]);
    EXPECT_TEXT(pgn_of(record), before);
    free(before);
    vc_record_free(record);
}
END_TEST

START_TEST(a_game_gives_its_start_clocks_and_result)
{
    vc_game *game = new_game("kingofthehill", "4k3/8/8/8/8/8/8/R3K3 b Q - 0 9");
    vc_time_control control = {.size = sizeof control, .base = 180000, .increment = 1500};
    MUST(vc_game_set_time_control(game, VC_NO_SEAT, &control, &error));
    MUST(vc_game_spend_time(game, 2250, &error));
    play_moves(game, "Ke7");
    MUST(vc_game_spend_time(game, 180000, &error));
    vc_record *record = NULL;
    MUST(vc_record_from_game(game, &record, &error));
    char *pgn = pgn_of(record);
    ck_assert_str_eq(strstr(pgn, "[Result"),
                     "[Result \"0-1\"]\n[Variant \"King of the Hill\"]\n[SetUp \"1\"]\n"
                     "[FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 0 9\"]\n[TimeControl \"180+1.5\"]\n"
                     "[Termination \"time forfeit\"]\n\n9... Ke7 {[%clk 0:02:59.25]} 0-1\n\n");
    free(pgn);
    vc_record_free(record);
    vc_game_free(game);
}
END_TEST

void add_editing_tests(Suite *suite) {
    TCase *tests = add_case(suite, "editing");
    tcase_add_test(tests, variations_are_added_promoted_and_deleted);
    tcase_add_test(tests, any_node_gives_its_game);
    tcase_add_test(tests, tags_and_comments_may_be_set_from_themselves);
    tcase_add_test(tests, a_refused_edit_changes_nothing);
    tcase_add_test(tests, a_game_gives_its_start_clocks_and_result);
}
