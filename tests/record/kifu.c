// KIF, KI2 and CSA.
#include <stdio.h>

#include "pgn.h"

#define EVEN "手合割：平手\n"
#define KIF_OPENING EVEN "1 ７六歩(77)\n2 ３四歩(33)\n"
#define CSA_OPENING "PI\n+\n+7776FU\n-3334FU\n"
#define EMPTY_RANK "| ・ ・ ・ ・ ・ ・ ・ ・ ・|\n"
#define SIX_RANKS EMPTY_RANK EMPTY_RANK EMPTY_RANK EMPTY_RANK EMPTY_RANK EMPTY_RANK
#define PROBLEM_BOARD                                                                              \
    "  ９ ８ ７ ６ ５ ４ ３ ２ １\n+---------------------------+\n"                       \
    "| ・ ・ ・ ・v玉 ・ ・ ・v杏|一\n" EMPTY_RANK "| ・ ・ ・ ・ と ・ ・ ・ ・|三\n" SIX_RANKS   \
    "+---------------------------+\n"
#define PROBLEM_FEN "4k3+l/9/4+P4/9/9/9/9/9/9[GPPPPPPPPPPPrrbbgggssssnnnnlllpppppp] w - - 0 1"
#define NIFU "PI\n+\n+7776FU\n-3334FU\n+7675FU\n-3435FU\n+7574FU\n-7374FU\n+1716FU\n"

static const char whole_kif[] = "#KIF version=2.0 encoding=UTF-8\n"
                                "先手：甲\n後手：乙\n棋戦：町内会\n開始日時：2024/07/15 19:07:12\n"
                                "棋譜ID：123\nRound：3\n手合割：平手\n"
                                "手数----指手---------消費時間--\n"
                                "*序盤\n"
                                "   1 ７六歩(77)   ( 0:16/00:00:16)\n"
                                "   2 ３四歩(33)   ( 0:03/00:00:03)+\n"
                                "*角道を\n*\n*  {開ける}\n"
                                "   3 ２二角成(88) (61:02/01:01:18)\n"
                                "   4 同　銀(31)   ( 0:00/00:00:03)+\n"
                                "   5 ４五角打     ( 0:05/01:01:23)\n"
                                "   6 投了\nまで5手で先手の勝ち\n"
                                "\n変化：4手\n   4 同　飛(82)   ( 0:01/00:00:04)\n"
                                "\n変化：2手\n   2 ８四歩(83)   ( 0:02/00:00:02)\n\n";

START_TEST(a_whole_game_goes_between_the_formats)
{
    vc_record *record = read_only_game(whole_kif);
    EXPECT_TEXT(text_of_record(record, VC_FORMAT_KIF, 0), whole_kif);
    EXPECT_TEXT(pgn_of(record),
                "[Event \"町内会\"]\n[Site \"?\"]\n[Date \"2024.07.15\"]\n[Round \"3\"]\n"
                "[White \"甲\"]\n[Black \"乙\"]\n[Result \"1-0\"]\n[Variant \"Shogi\"]\n"
                "[Time \"19:07:12\"]\n[Header1 \"棋譜ID：123\"]\n[Termination \"resignation\"]\n\n"
                "{序盤} 1. Pc4 {[%emt 0:00:16]} 1... Pg6\n"
                "{[%emt 0:00:03] 角道を\n\n  &#123;開ける&#125;} (1... Pb6 {[%emt 0:00:02]})\n"
                "2. Bxh8=+B {[%emt 1:01:02]} 2... Sxh8 (2... Rxh8 {[%emt 0:00:01]}) 3. B@f5\n"
                "{[%emt 0:00:05]} 1-0\n\n");
    EXPECT_TEXT(text_of_record(record, VC_FORMAT_KI2, 0),
                "#KI2 version=2.0 encoding=UTF-8\n先手：甲\n後手：乙\n棋戦：町内会\n"
                "開始日時：2024/07/15 19:07:12\n棋譜ID：123\nRound：3\n手合割：平手\n\n*序盤\n"
                "▲７六歩    △３四歩\n*角道を\n*\n*  {開ける}\n▲２二角成  △同　銀    ▲４五角\n"
                "まで5手で先手の勝ち\n\n変化：4手\n△同　飛\n\n変化：2手\n△８四歩\n\n");
    EXPECT_TEXT(text_of_record(record, VC_FORMAT_CSA, 0),
                "'CSA encoding=UTF-8\nV3.0\nN+甲\nN-乙\n$EVENT:町内会\n"
                "$START_TIME:2024/07/15 19:07:12\n$Header1:棋譜ID：123\n$Round:3\nPI\n+\n'*序盤\n"
                "+7776FU\nT16\n-3334FU\nT3\n'*角道を\n'*\n'*  {開ける}\n+8822UM\nT3662\n"
                "-3122GI\nT0\n+0045KA\nT5\n%TORYO\n");
    vc_record_free(record);
}
END_TEST

// As summarise() gives them.
static const char *const files[][2] = {
    {"1 ７六歩(77)\r\n2 ３四歩(33)", "1. Pc4 Pg6 *"},
    {"\xef\xbb\xbf"
     "題名\n\n手合割:平手　　\n　１　▲７六歩(77)　(0:01/0:0:1)\n&しおり\n\t2\t△３四歩(33)\n\x1a",
     "1. Pc4 {[%emt 0:00:01]} 1... Pg6 *"},
    {"▲７六歩△３四歩▲２二角不成△同銀 まで4手で後手の勝ち", "1. Pc4 Pg6 2. Bxh8 Sxh8 0-1"},
    {"☗7六歩 ☖3四歩\n２六歩　８四歩", "1. Pc4 Pg6 2. Ph4 Pb6 *"},
    {"手合割：二枚落\n上手：甲\n△６二銀", "1... Sd8 *"},
    {"```\n" KIF_OPENING "```\n1. e4 *", "1. Pc4 Pg6 *|1. e4 *"},
    {"V2.2\nN+a\n'a remark, with a comma\nPI82HI22KA\n-\n-7162GI,T3,+7776FU,T1.5,'*why, then",
     "1... Sd8 {[%emt 0:00:03]} 2. Pc4 {[%emt 0:00:01.5] why, then} *"},
    {"+7776FU\n-3334FU\n%CHUDAN\n+2726FU\n%TORYO\n", "1. Pc4 Pg6 2. Ph4 1-0"},

    // Variations belong to the line before them.
    {KIF_OPENING "3 ２六歩(27)\n変化：2手\n*別\n2 ８四歩(83)\n3 ６八銀(79)\n4 投了\n"
                 "変化：3手\n3 ５六歩(57)\n変化：1手\n1 １六歩(17)",
     "1. Pc4 (1. Pi4) 1... Pg6 ({別} 1... Pb6 2. Sd2 (2. Pe4)) 2. Ph4 *"},
    {KIF_OPENING "3 投了\n変化：3手\n3 ２六歩(27)", "1. Pc4 Pg6 (1... Pg6 2. Ph4) 0-1"},

    // An illegal move that lost the game.
    {NIFU "-0075FU\nT3\n%ILLEGAL_MOVE\n", "1. Pc4 Pg6 2. Pc5 Pg5 3. Pc6 Pxc6 4. Pi4\n{-0075FU is "
                                          "illegal: the pawn on c6 is already on that file} 1-0"},
    {KIF_OPENING "3 ７四歩(76)\n4 反則勝ち\n",
     "1. Pc4 Pg6 {７四歩(76) is illegal: the pawn on c4 cannot move to c6} 0-1"},

    // Several games, of which one is broken.
    {KIF_OPENING "\n先手：甲\n" EVEN
                 "1 ７五歩(77)\n2 ３四歩(33)\n先手：乙\n▲２六歩\n終了日時：不明",
     "1. Pc4 Pg6 *|!*|1. Ph4 *"},
    {CSA_OPENING "$END_TIME:2024/01/02\n/\nPI\n+\n+7775FU\n-3334FU\n/\nN+a\n" CSA_OPENING
                 "V2\n+2726FU\n[Event \"x\"] e4",
     "1. Pc4 Pg6 *|!*|1. Pc4 Pg6 *|1. Ph4 *|1. e4 *"},
    {"#KIF version=2.0\n#KIF\n" EVEN "#KI2 version=2.0\n" EVEN, "*|*"},

    // Text before PGN that only looks like a header.
    {"来源：书\n'twas\n* a list\n[Event \"x\"]\n1. e4 *", "1. e4 *"},
};

START_TEST(files_are_read_as_people_save_them)
{ EXPECT_TEXT(summarise(new_reader(files[_i][0])), files[_i][1]); }
END_TEST

static const char *const starts[][2] = {
    {"手合割：香落ち\n", "lnsgkgsn1/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] b - - 0 1"},
    {"手合割：五枚落ち\n", "2sgkgsn1/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] b - - 0 1"},
    {"PI82HI\n-\n", "lnsgkgsnl/7b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] b - - 0 1"},
    {"手合割：詰将棋\n後手の持駒：残り全部\n" PROBLEM_BOARD "先手の持駒：金　歩十一\n",
     PROBLEM_FEN},
    {"後手の持駒：飛二角二金三銀四桂四香三歩6\n" PROBLEM_BOARD "先手の持駒：金 歩11", PROBLEM_FEN},
    {"P-51OU11NY\nP+53TO00KI00FU00FU00FU00FU00FU00FU00FU00FU00FU00FU00FU\nP-00AL\n+", PROBLEM_FEN},
    {"上手の持駒：なし\n" PROBLEM_BOARD "下手の持駒：\n上手番\n手数＝51  ▲５三と  まで\n",
     "4k3+l/9/4+P4/9/9/9/9/9/9[] b - - 0 26"},
    {"P1 * * * * -OU * * * *\nP2 *  *  *  *  *  *  *  *  * \nP3 * * * * * * * * *\n"
     "P4 * * * * * * * * *\nP5 * * * * * * * * *\nP6 * * * * * * * * *\nP7 * * * * * * * * *\n"
     "P8 * * * * * * * * *\nP9+OU * * * * * * * +RY\nP+\nP-00FU\n-\n",
     "4k4/9/9/9/9/9/9/9/K7+R[p] b - - 0 1"},
};

static char *start_of(const vc_record *record) {
    vc_game *game = NULL;
    MUST(vc_record_game(record, VC_ROOT, &game, &error));
    char *fen = fen_of(game);
    vc_game_free(game);
    return fen;
}

START_TEST(starts_are_read_and_written)
{
    vc_record *record = read_only_game(starts[_i][0]);
    EXPECT_TEXT(start_of(record), starts[_i][1]);
    for (int format = VC_FORMAT_KIF; format <= VC_FORMAT_CSA; format++) {
        char *text = text_of_record(record, format, 0);
        vc_record *again = read_only_game(text);
        char *fen = start_of(again);
        EXPECT(!strncmp(fen, starts[_i][1], strlen(fen) - 1), "%s gives %s", text, fen);
        free(fen);
        free(text);
        vc_record_free(again);
    }
    vc_record_free(record);
}
END_TEST

// After two moves, so that the first player is to move.
static const struct {
    const char *text, *result, *termination;
} endings[] = {
    {KIF_OPENING "3 投了 ( 0:03/00:00:03)", "0-1", "resignation"},
    {KIF_OPENING "3 切れ負け", "0-1", "time forfeit"},
    {KIF_OPENING "3 Time-up", "0-1", "time forfeit"},
    {KIF_OPENING "3 反則勝ち", "1-0", "rules infraction"},
    {KIF_OPENING "3 反則負け", "0-1", "rules infraction"},
    {KIF_OPENING "3 入玉勝ち", "1-0", "declaration"},
    {KIF_OPENING "3 千日手", "1/2-1/2", "repetition"},
    {KIF_OPENING "3 持将棋", "1/2-1/2", "impasse"},
    {KIF_OPENING "3 詰み", "0-1", "checkmate"},
    {KIF_OPENING "3 中断\nまで2手で中断", "*", "unterminated"},
    {KIF_OPENING "まで2手で時間切れにより後手の勝ち", "0-1", "time forfeit"},
    {KIF_OPENING "まで、２手で先手の入玉勝ち", "1-0", "declaration"},
    {CSA_OPENING "%TORYO\nT5", "0-1", "resignation"},
    {CSA_OPENING "%-ILLEGAL_ACTION", "1-0", "rules infraction"},
    {CSA_OPENING "%+ILLEGAL_ACTION", "0-1", "rules infraction"},
    {CSA_OPENING "%KACHI", "1-0", "declaration"},
    {"P-51OU\nP+99OU28HI\n+\n+2821HI\n-5152OU\n+2122HI\n-5251OU\n+2221HI\n-5152OU\n+2122HI\n"
     "-5251OU\n+2221HI\n-5152OU\n+2122HI\n-5251OU\n+2221HI\n%SENNICHITE",
     "0-1", "repetition"},
};

START_TEST(endings_are_kept)
{
    vc_record *record = read_only_game(endings[_i].text);
    ck_assert_str_eq(vc_record_tag(record, "Result"), endings[_i].result);
    ck_assert_str_eq(vc_record_tag(record, "Termination"), endings[_i].termination);
    bool is_perpetual = _i == LENGTH(endings) - 1; // which is written as a foul
    for (int format = VC_FORMAT_KIF; format <= VC_FORMAT_CSA; format++) {
        char *text = text_of_record(record, format, 0);
        vc_record *again = read_only_game(text);
        ck_assert_str_eq(vc_record_tag(again, "Result"), endings[_i].result);
        ck_assert_str_eq(vc_record_tag(again, "Termination"),
                         is_perpetual ? "rules infraction" : endings[_i].termination);
        free(text);
        vc_record_free(again);
    }
    vc_reader *reader = new_reader(endings[_i].text);
    vc_record *tags;
    MUST(vc_reader_set(reader, VC_READER_TAGS_ONLY, 1, &error));
    MUST(vc_reader_next(reader, &tags, &error));
    ck_assert(is_perpetual || !strcmp(vc_record_tag(tags, "Result"), endings[_i].result));
    ck_assert_int_eq(vc_record_end(tags), VC_ROOT);
    vc_record_free(tags);
    vc_reader_free(reader);
    vc_record_free(record);
}
END_TEST

static const struct {
    const char *text;
    vc_status status;
    int line, column;
    const char *cause;
} faults[] = {
    {KIF_OPENING "3 ７四歩(76)\n4 ８四歩(83)", VC_ERROR_ILLEGAL_MOVE, 4, 3, "cannot move to c6"},
    {KIF_OPENING "3 ７四歩(76)\n4 投了", VC_ERROR_ILLEGAL_MOVE, 4, 3, "７四歩(76) is illegal"},
    {KIF_OPENING "3 ２六ほ(27)", VC_ERROR_PGN, 4, 3, "is not a move"},
    {KIF_OPENING "3 x", VC_ERROR_PGN, 4, 3, "is not a move"},
    {KIF_OPENING "3 ２六歩(27) (x)", VC_ERROR_PGN, 4, 17, "is not a move's time"},
    {KIF_OPENING "5 ２六歩(27)", VC_ERROR_PGN, 4, 1, "numbered 5, but move 3 comes next"},
    {KIF_OPENING "3 投了\n3 ２六歩(27)", VC_ERROR_PGN, 5, 3, "has ended"},
    {KIF_OPENING "変化：9手", VC_ERROR_PGN, 4, 1, "starts at move 9"},
    {"▲７六歩 ▲２六歩", VC_ERROR_ILLEGAL_MOVE, 1, 14, "it is Gote's turn"},
    {"▲５八金", VC_ERROR_AMBIGUOUS_MOVE, 1, 1, "d1e2"},
    {"先手：甲\n手合割：五々将棋\n1 ５三歩(54)", VC_ERROR_PGN, 2, 13, "not a known handicap"},
    {"先手の持駒：犬", VC_ERROR_PGN, 1, 19, "not a piece in hand"},
    {"先手の持駒：と", VC_ERROR_PGN, 1, 1, "cannot hold a promoted pawn"},
    {"先手の持駒：歩9999", VC_ERROR_LIMIT, 1, 1, "more than 2000"},
    {"\n" SIX_RANKS, VC_ERROR_PGN, 2, 1, "fewer than nine ranks"},
    {SIX_RANKS SIX_RANKS, VC_ERROR_PGN, 10, 1, "a rank too many"},
    {"| ・ ・|一", VC_ERROR_PGN, 1, 1, "nine squares"},
    {"N+a\nP+11FU59OU\n+", VC_ERROR_POSITION, 2, 1, "the start: "},
    {"PI82KA", VC_ERROR_PGN, 1, 3, "a piece of the even start"},
    {CSA_OPENING "T1,+2726KI", VC_ERROR_ILLEGAL_MOVE, 5, 4, "+2726KI is illegal"},
    {CSA_OPENING "-8384FU", VC_ERROR_ILLEGAL_MOVE, 5, 1, "it is Sente's turn"},
    {CSA_OPENING "+2726F", VC_ERROR_PGN, 5, 1, "is not a move"},
    {CSA_OPENING "%MATTA", VC_ERROR_PGN, 5, 1, "is not an ending"},
    {"V2.2\nN+\x8d\x62\n" CSA_OPENING, VC_ERROR_PGN, 2, 1, "not UTF-8"},
};

START_TEST(faults_have_a_place_and_a_cause)
{
    vc_reader *reader = new_reader(faults[_i].text);
    vc_record *record;
    vc_error error = {0};
    int32_t status = vc_reader_next(reader, &record, &error);
    EXPECT(status == faults[_i].status && record && error.line == faults[_i].line &&
               error.column == faults[_i].column && strstr(error.message, faults[_i].cause) &&
               !strncmp(error.message, "game 1, line ", strlen("game 1, line ")),
           "%d at column %d: %s", status, error.column, error.message);
    vc_record_free(record);
    EXPECT_TEXT(summarise(reader), "");
}
END_TEST

START_TEST(a_file_in_shift_jis_says_so)
{
    char *text = rewrite(new_reader("\x8e\xe8\x8d\x87\x8a\x84\x81\x46\x95\xbd\x8e\xe8\n"
                                    "   1 \x82\x56\x98\x5a\x95\xe0(77)\n"));
    ck_assert_ptr_nonnull(strstr(text, "line 1: this is not PGN, KIF or CSA"));
    ck_assert_ptr_nonnull(strstr(text, "not UTF-8"));
    free(text);
    // Nothing is lost where only a remark is in it.
    EXPECT_TEXT(summarise(new_reader("'\x8d\x62\n" CSA_OPENING)), "1. Pc4 Pg6 *");
}
END_TEST

START_TEST(a_skipped_line_among_the_moves_is_a_warning)
{
    vc_record *record = read_only_game(EVEN "▲７六歩\n長考\n△３四歩\nまで2手で後手の勝ち\n署名");
    vc_error warning;
    ck_assert_int_eq(vc_record_warnings(record, &warning, 1), 1);
    ck_assert_str_eq(warning.message, "game 1, line 3: the line '長考' is skipped");
    vc_record_free(record);
}
END_TEST

START_TEST(clocks_become_times_and_text_stays_text)
{
    vc_record *record = read_only_game(
        "[Variant \"Shogi\"] [TimeControl \"600+5\"] [White \"a&#10;1 ２六歩(27)\"]"
        "[Header1 \"手合割：角落ち\"] [Date \"2024.??.??\"]"
        "1. Pc4 {[%clk 0:10:02] a&#13;2 投了} Pg6 {[%clk 0:09:00]} 2. Ph4 {[%clk 0:10:00.5]} *");
    EXPECT_TEXT(text_of_record(record, VC_FORMAT_CSA, 0),
                "'CSA encoding=UTF-8\nV3.0\nN+a 1 ２六歩(27)\n$TimeControl:600+5\n"
                "$Header1:手合割：角落ち\n$Date:2024.??.??\nPI\n+\n"
                "+7776FU\nT3\n'*a\n'*2 投了\n-3334FU\nT65\n+2726FU\nT6.5\n");
    char *kif = text_of_record(record, VC_FORMAT_KIF, 0);
    EXPECT_TEXT(summarise(new_reader(kif)), "1. Pc4 {[%emt 0:00:03] a\n2 投了} 1... Pg6 "
                                            "{[%emt 0:01:05]} 2. Ph4\n{[%emt 0:00:06]} *");
    free(kif);
    MUST(vc_record_add(record, VC_ROOT, VC_PASS, &error));
    ck_assert_int_eq(vc_record_write(record, VC_FORMAT_KIF, 0, NULL, 0, NULL), VC_ERROR_STATE);
    vc_record_free(record);
}
END_TEST

static const struct {
    const char *opening, *again;
    int times;
    const char *cause;
} excesses[] = {
    {KIF_OPENING "*", "0123456789abcdef", 70000, "a line is longer"},
    {CSA_OPENING, "'*0123456789abcde\n", 70000, "a comment is longer"},
    {EVEN, "鍵：値\n", 1001, "more than 1000 tags"},
    {EVEN "備考：", "0123456789abcdef", 4097, "longer than 65536 bytes"},
};

START_TEST(input_past_a_limit_is_refused)
{
    struct bytes file = {0};
    append(&file, excesses[_i].opening);
    append_times(&file, excesses[_i].again, excesses[_i].times);
    append(&file, "\n[Event \"x\"] 1. e4 *");
    vc_reader *reader = new_reader(file.data);
    vc_record *record;
    vc_error error;
    ck_assert_int_eq(vc_reader_next(reader, &record, &error), VC_ERROR_LIMIT);
    EXPECT(strstr(error.message, excesses[_i].cause), "%s", error.message);
    vc_record_free(record);
    EXPECT_TEXT(summarise(reader), "1. e4 *");
    free(file.data);
}
END_TEST

START_TEST(variations_nest_no_deeper_than_in_pgn)
{
    static const char *const steps[] = {"▲５八玉", "△５二玉", "▲５九玉", "△５一玉"};
    struct bytes file = {0};
    for (int ply = 0; ply <= 10000; ply++) {
        char lines[80];
        snprintf(lines, sizeof lines, "%s\n変化：%d手\n%s\n", steps[ply % 4], ply + 1,
                 steps[ply % 4]);
        append(&file, lines);
    }
    vc_reader *reader = new_reader(file.data);
    vc_record *record;
    vc_error error;
    ck_assert_int_eq(vc_reader_next(reader, &record, &error), VC_ERROR_LIMIT);
    EXPECT(strstr(error.message, "nested more than 10000"), "%s", error.message);
    vc_record_free(record);
    vc_reader_free(reader);
    free(file.data);
}
END_TEST

static int32_t read_one_endless_line(void *given, void *buffer, int32_t capacity) {
    static const char game[] = "1. e4 * ";
    for (int32_t i = 0; i < capacity; i++)
        ((char *)buffer)[i] = game[(*(size_t *)given)++ % strlen(game)];
    return capacity;
}

START_TEST(looking_for_these_formats_does_not_read_pgn_ahead)
{
    size_t given = 0;
    vc_reader *reader = NULL;
    vc_record *record = NULL;
    MUST(vc_reader_from_callback(NULL, read_one_endless_line, &given, &reader, &error));
    MUST(vc_reader_next(reader, &record, &error));
    ck_assert_uint_lt(given, 1 << 16);
    vc_record_free(record);
    vc_reader_free(reader);
}
END_TEST

START_TEST(each_allocation_may_fail)
{
    static const char text[] = "後手の持駒：残り全部\n" PROBLEM_BOARD "先手の持駒：金\n鍵：値\n*a\n"
                               "1 ５二金打 (0:01/0:0:1)\n題\n変化：1手\n1 ５二と(53)\n"
                               "[Black \"B\"] [Red \"A\"] 1. a0a1 (1. a0a2) a9a8 *";
    int32_t status = VC_ERROR_MEMORY;
    for (long fail_at = 1; status != 0; fail_at++) {
        struct counting_allocator counter;
        counting_allocator_init(&counter, fail_at);
        vc_catalog *catalog = NULL;
        vc_reader *reader = NULL;
        status = vc_catalog_new(&counter.allocator, &catalog, NULL);
        if (status == VC_OK)
            status = vc_reader_from_memory(catalog, text, sizeof text - 1, &reader, NULL);
        for (vc_record *record;
             status >= 0 && (status = vc_reader_next(reader, &record, NULL)) > 0;)
            vc_record_free(record);
        vc_reader_free(reader);
        vc_catalog_free(catalog);
        EXPECT((status == 0 || status == VC_ERROR_MEMORY) && counter.live == 0,
               "allocation %ld gives %d, and leaves %ld blocks", fail_at, status, counter.live);
    }
}
END_TEST

void add_kifu_tests(Suite *suite) {
    TCase *tests = add_case(suite, "kifu");
    tcase_add_test(tests, a_whole_game_goes_between_the_formats);
    tcase_add_loop_test(tests, files_are_read_as_people_save_them, 0, LENGTH(files));
    tcase_add_loop_test(tests, starts_are_read_and_written, 0, LENGTH(starts));
    tcase_add_loop_test(tests, endings_are_kept, 0, LENGTH(endings));
    tcase_add_loop_test(tests, faults_have_a_place_and_a_cause, 0, LENGTH(faults));
    tcase_add_test(tests, a_file_in_shift_jis_says_so);
    tcase_add_test(tests, a_skipped_line_among_the_moves_is_a_warning);
    tcase_add_test(tests, clocks_become_times_and_text_stays_text);
    tcase_add_loop_test(tests, input_past_a_limit_is_refused, 0, LENGTH(excesses));
    tcase_add_test(tests, variations_nest_no_deeper_than_in_pgn);
    tcase_add_test(tests, looking_for_these_formats_does_not_read_pgn_ahead);
    tcase_add_test(tests, each_allocation_may_fail);
}
