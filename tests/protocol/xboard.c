#include "cases.h"

#define MATE_IN_ONE "setboard 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n"

static vc_engine *engine;

static void start(void) {
    engine = new_engine(NULL);
    ask(engine, "xboard\nmemory 1\nnew\nsd 2");
}

static void finish(void) {
    vc_engine_free(engine);
}

START_TEST(features_list_the_games_that_xboard_can_show)
{
    const char *answers = ask(engine, "option VariantPath=mine.ini\nprotover 2");
    EXPECT_TEXT(answers, "\nfeature variants=\"normal,fischerandom,");
    EXPECT_TEXT(answers, ",shogi,");
    EXPECT_TEXT(answers, ",mine\"\n");
    EXPECT_TEXT(answers, "\nfeature option=\"Skill_Level -spin 20 1 20\"\n");
    EXPECT_TEXT(answers, "\nfeature done=1\n");
    ck_assert(!strstr(answers, "fourhanded") && !strstr(answers, "missoum16"));
    ck_assert(!strstr(answers, "duck") && !strstr(answers, "ataxx") && !strstr(answers, "kyoto"));
}
END_TEST

START_TEST(it_plays_black_unless_it_is_told_otherwise)
{
    EXPECT_TEXT(ask(engine, "usermove e2e4\nping 1"), "\nmove ");
    ck_assert_str_eq(ask(engine, "force\nremove\ne2e4\ne7e5\nplayother"), "\n");
    EXPECT_TEXT(ask(engine, "g1f3"), "\nmove ");
    ck_assert_str_eq(ask(engine, "force\n" MATE_IN_ONE "go\nping 2"),
                     "\nmove a1a8\n1-0 {checkmate}\npong 2\n");
}
END_TEST

START_TEST(it_answers_a_pass_that_comes_as_a_position)
{
    const char *passed = "setboard 4k4/9/9/9/9/9/9/9/4R4/3K5 b - - 0 1";
    ask(engine, "variant janggi");
    ck_assert_str_eq(ask(engine, passed), "\n");
    EXPECT_TEXT(ask(engine, "go"), "\nmove ");
    EXPECT_TEXT(ask(engine, passed), "\nmove ");
    ask(engine, "force");
    ck_assert_str_eq(ask(engine, passed), "\n");
}
END_TEST

START_TEST(bad_commands_change_nothing)
{
    ck_assert_str_eq(ask(engine, "usermove e2e5"), "\nIllegal move: e2e5\n");
    ck_assert_str_eq(ask(engine, "xyzzy 3"), "\nError (unknown command): xyzzy 3\n");
    ck_assert_str_eq(ask(engine, "level 40 soon 0"), "\nError (bad arguments): level\n");
    ck_assert_str_eq(ask(engine, "undo"), "\nError (command not legal now): undo\n");
    EXPECT_TEXT(ask(engine, "setboard 8/8"), "\ntellusererror ");
    EXPECT_TEXT(ask(engine, "variant fourhanded17"), "\ntellusererror ");
    EXPECT_TEXT(ask(engine, "d"), "Fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w");
}
END_TEST

START_TEST(a_search_is_cut_short_or_given_up)
{
    send_lines(engine, "sd 0\nst 2000000\npost\ngo\nping 1");
    ck_assert_ptr_null(strstr(listen_for(engine, "\n2 "), "pong"));
    const char *answers = ask(engine, "?");
    ck_assert(strstr(answers, "\nmove ") && strstr(answers, "\nmove ") < strstr(answers, "pong 1"));
    ck_assert_str_eq(ask(engine, "nopost\ngo\nping 2\nforce"), "\npong 2\n");
}
END_TEST

// A search that missed its limit would never end.
START_TEST(every_time_control_ends_a_search)
{
    static const char *const controls[] = {"level 0 0:00.2 0.001",
                                           "level 40 30000 0\ntime 5\notim 99999999", "st 0.03",
                                           "nps 1\nst 500"};
    send_lines(engine, "sd 0");
    send_lines(engine, controls[_i]);
    EXPECT_TEXT(ask(engine, "go"), "\nmove ");
}
END_TEST

START_TEST(analysis_follows_the_position)
{
    send_lines(engine, "analyze");
    listen_for(engine, "\n3 ");
    send_lines(engine, "ping 1\n.");
    ck_assert_ptr_null(strstr(listen_for(engine, "\nstat01: "), "\n1 "));
    send_lines(engine, MATE_IN_ONE);
    EXPECT_TEXT(listen_for(engine, "\n1 100001 "), " a1a8\n");
    send_lines(engine, "exclude all\ninclude e1d1");
    listen_for(engine, " e1d1");
    ck_assert_ptr_null(strstr(ask(engine, "exit"), "move"));
}
END_TEST

START_TEST(pondering_is_silent_and_holds_nothing_up)
{
    send_lines(engine, "hard\ne2e4");
    listen_for(engine, "\nmove ");
    send_lines(engine, "post\nping 1");
    ck_assert_str_eq(listen_for(engine, "pong"), "\npong 1\n");
    ck_assert_int_eq(vc_engine_step(engine, 1000, NULL), VC_ENGINE_BUSY);
    ck_assert_str_eq(ask(engine, "easy"), "\n");
}
END_TEST

START_TEST(moves_are_written_as_xboard_does)
{
    static const char *const cases[][3] = {
        {"xiangqi", "setboard 4k4/R8/8R/9/9/9/9/9/9/3K5 w 0 1\ngo", "\nmove i7i9\n"},
        {"fischerandom",
         "setboard 4rkr1/4p1p1/8/8/8/8/8/1K5R w H - 0 1\nexclude all\ninclude O-O\ngo",
         "\nmove O-O\n"},
        {"centari", "setboard 4k3/8/8/8/8/8/8/4K2R w K - 0 1\nexclude all\ninclude e1g1\ngo",
         "\nmove e1g1\n"},
        {"missoum7", "setboard 3k3/7/7/7/7/7/3K2R w K - 0 1\nexclude all\ninclude O-O\ngo",
         "\nmove d1f1\n"},
        {"shogi", "force\nc3c4\ng7g6\nb2h8=\nd", "/1r5B1/"},
        {"shogi", "force\nc3c4\ng7g6\nb2h8+\nd", "/1r5+B1/"},
        {"janggi", "exclude all\ninclude @@@@\ngo", "\nmove @@@@\n"},
    };
    char command[40];
    snprintf(command, sizeof command, "variant %s", cases[_i][0]);
    ask(engine, command);
    EXPECT_TEXT(ask(engine, cases[_i][1]), cases[_i][2]);
}
END_TEST

START_TEST(an_unknown_game_is_described)
{
    ck_assert_str_eq(ask(engine, "variant crazyhouse"), "\n");
    const char *answers = ask(engine, "option VariantPath=mine.ini\nvariant mine");
    EXPECT_TEXT(answers, "\nsetup (PNBRQZ................Kpnbrqz................k) 6x6+0_fairy "
                         "rnqkzr/pppppp/6/6/PPPPPP/RNQKZR w - - 0 1\n");
    EXPECT_TEXT(answers, "\npiece Z& Z\n");
    answers = ask(engine, "variant minishogi");
    EXPECT_TEXT(answers, " 5x5+5_shogi ");
    EXPECT_TEXT(answers, "\npiece +R& ");
    EXPECT_TEXT(answers, "(P.BR.S...G.+.++.+.....Kp.br.s...g.+.++.+.....k)");
    EXPECT_TEXT(ask(engine, "variant horde"), "(PNBRQ..................pnbrq.................k)");
    // The knight is not in the eighth slot, whose promotion is XBoard's lance.
    EXPECT_TEXT(ask(engine, "variant euroshogi"), "(P.BR.S..NG.+.++.+..+..Kp");
}
END_TEST

START_TEST(movements_are_in_xboards_dialect)
{
    static const char *const cases[][2] = {
        {"berolina", "\npiece P& frmFflmFfceWifrmnAiflmnA\n"},
        {"nightrider", "\npiece N& N0\n"},
        {"embassy", "\npiece K& WFisO3\n"},
        {"wolf", "\npiece S& fWfrFflFifmnD\n"},
        {"euroshogi", "\npiece N& rfNlfNrWlW\n"},
        {"shako", "\npiece C& mW0cpW0\n"},
        {"torpedo", "\npiece P& flceFfrceFfmWfmW2\n"},
        {"cylinder", "\npiece R& oW0\n"},
        {"grantacedrex", "\npiece A& FyafsF\n"},
        {"cavalry", "\npiece N& N\npiece n NW\n"},
    };
    char command[80];
    snprintf(command, sizeof command, "option VariantPath=mine.ini\nvariant %s", cases[_i][0]);
    EXPECT_TEXT(ask(engine, command), cases[_i][1]);
}
END_TEST

START_TEST(a_lifted_piece_shows_its_moves)
{
    ask(engine, "setboard 1r2k3/P7/8/8/8/8/8/4K1Nn w - - 0 1");
    ck_assert_str_eq(ask(engine, "lift a7"), "\nhighlight MM6/8/8/8/8/8/8/8\n");
    ck_assert_str_eq(ask(engine, "lift g1"), "\nhighlight 8/8/8/8/8/5Y1Y/4Y3/8\n");
}
END_TEST

START_TEST(a_partners_captures_reach_the_hands)
{
    ask(engine, "variant bughouse\nforce\ne2e4\nholding [PPN] [q] BQ");
    EXPECT_TEXT(ask(engine, "Q@e5\nholding [P] []\nd"), "RNBQKBNR[P] w");
    EXPECT_TEXT(ask(engine, "remove\nd"), "/PPPPPPPP/RNBQKBNR[] w");
}
END_TEST

START_TEST(it_gives_hints_and_weighs_draws)
{
    ck_assert_str_eq(ask(engine, "force\n" MATE_IN_ONE "hint"), "\nHint: a1a8\n");
    ck_assert_str_eq(ask(engine, "draw"), "\n");
    EXPECT_TEXT(ask(engine, "setboard k7/8/8/8/8/8/8/4K1QQ b - - 0 1\ngo\ndraw"), "\noffer draw\n");
    EXPECT_TEXT(ask(engine, "force\nsetboard k7/8/8/8/8/8/8/4K2R b - - 99 80\ngo"),
                "\noffer draw\nmove ");
}
END_TEST

void add_xboard_tests(Suite *suite) {
    TCase *tests = add_case(suite, "xboard");
    tcase_add_checked_fixture(tests, start, finish);
    tcase_add_test(tests, features_list_the_games_that_xboard_can_show);
    tcase_add_test(tests, it_plays_black_unless_it_is_told_otherwise);
    tcase_add_test(tests, it_answers_a_pass_that_comes_as_a_position);
    tcase_add_test(tests, bad_commands_change_nothing);
    tcase_add_test(tests, a_search_is_cut_short_or_given_up);
    tcase_add_loop_test(tests, every_time_control_ends_a_search, 0, 4);
    tcase_add_test(tests, analysis_follows_the_position);
    tcase_add_test(tests, pondering_is_silent_and_holds_nothing_up);
    tcase_add_loop_test(tests, moves_are_written_as_xboard_does, 0, 7);
    tcase_add_test(tests, an_unknown_game_is_described);
    tcase_add_loop_test(tests, movements_are_in_xboards_dialect, 0, 10);
    tcase_add_test(tests, a_lifted_piece_shows_its_moves);
    tcase_add_test(tests, a_partners_captures_reach_the_hands);
    tcase_add_test(tests, it_gives_hints_and_weighs_draws);
}
