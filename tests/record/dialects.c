// PGN as other programs write it, and of the games whose moves have more parts than chess's.
#include "pgn.h"

#define SHOGI "[Variant \"Shogi\"]\n"
#define XIANGQI "[Variant \"xiangqi\"]\n"
#define CHINESE "[Game \"Chinese Chess\"]\n"
#define RED_AND_BLACK "[Red \"A\"] [Black \"B\"]\n"
#define TWO_ON_A_FILE "[FEN \"3k5/9/9/9/9/9/R8/C8/9/4K4 w - - 0 1\"]\n"
#define SOLDIERS "[FEN \"3k5/9/6P2/6P2/6P2/9/9/9/9/4K4 w - - 0 1\"]\n"

#define EXCHANGE "1. Pc4 Pg6 2. Bxh8=+B Sxh8 3. B@f5 Gde8 *"
#define CANNONS "1. Che3 Ng8 2. Ng3 Rh10 3. Pc5 Cb4 *"

static const struct {
    const char *pgn, *moves;
    const char *warning; // a part of the only one; or null
} games[] = {
    // One game in each notation.
    {SHOGI "1. P-7f P-3d 2. Bx2b+ Sx2b 3. B*4e G6a-5b *", EXCHANGE, NULL},
    {SHOGI "1. P-76 P-34 2. Bx22+ Sx22 3. B*45 G61-52 *", EXCHANGE, NULL},
    {SHOGI "1. P76 P34 2. Bx22+ Sx22 3. B'45 G61-52 *", EXCHANGE, NULL},
    {SHOGI "1. Pc4 Pg6 2. Bxh8=H Sxh8 3. B@f5 Gde8 *", EXCHANGE, NULL},
    {SHOGI "1. c4 g6 2. Bxh8+ Sxh8 3. B@f5 Gde8 *", EXCHANGE, NULL},
    {SHOGI "1. 7g7f 3c3d 2. 8h2b+ 3a2b 3. B*4e 6a5b *", EXCHANGE, NULL},
    {SHOGI "1. ▲７六歩 △３四歩 2. ▲２二角成 △同銀 3. ▲４五角 △５二金右 *", EXCHANGE, NULL},
    {SHOGI "1.76歩 34歩 2.22角成 同銀 3.45角打 52金右 *", EXCHANGE, NULL},
    {CHINESE "[Format \"ICCS\"]\n1. H2-E2 H9-G7 2. H0-G2 I9-H9 3. C3-C4 B7-B3 *", CANNONS, NULL},
    {CHINESE "1. h2e2 h9g7 2. h0g2 i9h9 3. c3c4 b7b3 *", CANNONS, NULL},
    {CHINESE "1. h3e3 h10g8 2. h1g3 i10h10 3. c4c5 b8b4 *", CANNONS, NULL},
    {XIANGQI "1. Che2 Hg7 2. Hg2 Rh9 3. c4 Cb3 *", CANNONS, NULL},
    {XIANGQI "1. Che3 Hg8 2. Hg3 Rh10 3. Pc5 Cb4 *", CANNONS, NULL},
    {"[Format \"WXF\"]\n1. C2.5 H8+7 2. H2+3 R9.8 3. P7+1 C2+4 *", CANNONS, NULL},
    {XIANGQI "1. C2=5 n8+7 2. N2+3 r9=8 3. P7+1 c2+4 *", CANNONS, NULL},
    {CHINESE "1. 炮二平五 马８进７ 2．马二进三　车９平８\n3.兵七进一 炮２进４ *", CANNONS, NULL},
    {"[Red \"A\"][Black \"B\"] 1. 砲二平五 馬8進7 2. 傌二進三 車9平8 3. 兵七進一 包2進4", CANNONS,
     NULL},
    {CHINESE SOLDIERS "1. 23.4 K4+1 2. P+.2 *", "1. Pf7 Kd9 2. Ph8 *", NULL},

    // The tag or the whole game says where ranks begin.
    {XIANGQI TWO_ON_A_FILE "[Format \"ICCS\"] 1. A3-B3 *", "1. Rb4 *", NULL},
    {CHINESE TWO_ON_A_FILE "[Format \"SAN\"] 1. A3-B3 *", "1. Cb3 *", NULL},
    {XIANGQI TWO_ON_A_FILE "1. A3-B3 D9-D8 *", "1. Rb4 Kd9 *", NULL},
    {XIANGQI TWO_ON_A_FILE "1. A3-B3 D10-D9 *", "1. Cb3 Kd9 *", NULL},
    {XIANGQI TWO_ON_A_FILE "1. A3-B3 {a} ± (1. A3-C3 $1 --) 1... D9-D8 *",
     "1. Rb4 $16 {a} (1. Rc4 $1 --) 1... Kd9 *", NULL},
    {XIANGQI TWO_ON_A_FILE "1. A3-B3 *", "1. Cb3 *", "ranks are read from 1"},
    {CHINESE TWO_ON_A_FILE "1. A3-B3 *", "1. Rb4 *", "ranks are read from 0"},
    {XIANGQI "1. Che2 Hg7 2. Hg3 *", "!1. Che3 Ng8 *", NULL},
    {"[Variant \"grand\"] 1. e4 e5 2. Nc3 Ra9b9 *", "1. e5 e6 2. Nc4 Rab10 *", NULL},

    // And whether `+` promotes, where it could be a check.
    {SHOGI "1. c4 g6 2. Bg7+ Bxg7 3. Ke2 Bxa1+ *", "1. Pc4 Pg6 2. Bg7=+B+ Bxg7 3. Ke2 Bxa1=+B *",
     NULL},
    {SHOGI "1. c4 g6 2. Bg7+ Gf8 3. +Bxh8 *", "1. Pc4 Pg6 2. Bg7=+B+ Gf8 3. +Bxh8 *", NULL},
    {SHOGI "1. c4 g6 2. Bg7+ Gf8 3. Bxh8=H *", "1. Pc4 Pg6 2. Bg7+ Gf8 3. Bxh8=+B *", NULL},
    {SHOGI "1. c4 g6 2. Bxh8+ a6 *", "1. Pc4 Pg6 2. Bxh8=+B Pa6 *", NULL},
    {SHOGI "[Format \"XBoard\"] 1. c4 g6 2. Bg7+ *", "1. Pc4 Pg6 2. Bg7=+B+ *", NULL},
    {SHOGI "1. c4 g6 2. Bg7+ *", "1. Pc4 Pg6 2. Bg7+ *", "could be a promotion"},
    {SHOGI "1. c4= g6 2. Bxh8= *", "1. Pc4 $10 Pg6 2. Bxh8 *", NULL},

    // Games that release 1.0 read or wrote are still the same games.
    {SHOGI "1. Pc4 Pg6 2. Bxh8+ Pa6 3. Bxi9 *", "1. Pc4 Pg6 2. Bxh8 Pa6 3. Bxi9 *", "read as SAN"},
    {SHOGI "1. Pc4 Pg6 2. Bxh8+ (2. Bg7+) Pa6 3. Bxi9 *",
     "1. Pc4 Pg6 2. Bxh8 (2. Bg7+) 2... Pa6 3. Bxi9 *", "read as SAN"},
    {SHOGI "[Format \"SAN\"] 1. Pc4 Pg6 2. Bxh8+ Pa6 *", "1. Pc4 Pg6 2. Bxh8 Pa6 *", NULL},
    {SHOGI "[Format \"XBoard\"] 1. Pc4 Pg6 2. Bg7+ Gf8 3. Bxh8=+B *",
     "1. Pc4 Pg6 2. Bg7+ Gf8 3. Bxh8=+B *", "read as SAN"},
    {XIANGQI "[Format \"ICCS\"] " CANNONS, CANNONS, "read as SAN"},
    {XIANGQI "[Format \"ICCS\"] 1. H3-E3 H10-G8 *", "1. Che3 Ng8 *", "read as SAN"},
    {RED_AND_BLACK "1. e4 e5 2. Nf3 *", "1. e4 e5 2. Nf3 *", NULL},
    {RED_AND_BLACK "[FEN \"4k3/8/8/8/8/8/8/4K3 b\"] 1. ... Kd8 *", "1... Kd8 *", NULL},
    {"V2.0\nMy games\n\n1. e4 e5 *", "1. e4 e5 *", NULL},
    {"V1.0\n[Event \"a\"]\n1. e4 *", "1. e4 *", NULL},
    {"1. e4-+ e5=+ *", "1. e4 $19 e5 $15 *", NULL},
    {SHOGI "1. Pc4-+ 3c3d-+ *", "1. Pc4 $19 Pg6 $19 *", NULL},

    // Where Red's first move is none of chess, or a tag names the game, it is xiangqi.
    {RED_AND_BLACK "1. h2e2 h9g7 *", "1. Che3 Ng8 *", NULL},
    {RED_AND_BLACK SOLDIERS "23.4 K4+1 *", "1. Pf7 Kd9 *", NULL},
    {CHINESE "1. H2-H4 H9-G7 *", "1. Ch5 Ng8 *", NULL},

    {XIANGQI "[Black \"\xba\xec\"] 1. Che3 *", "1. Che3 *", "not UTF-8"},

    {"[Variant \"Crazyhouse960\"] [FEN \"nnbbqrkr/pppppppp/8/8/8/8/PPPPPPPP/NNBBQRKR[] w HFhf - 0 "
     "1\"]"
     "1. e3 e6 2. Qe2 Qe7 3. Re1 Re8 4. O-O *",
     "1. e3 e6 2. Qe2 Qe7 3. Re1 Re8 4. O-O *", NULL},

    // Several moves in a row, and several legs in a move.
    {"[Variant \"progressive\"] 1. e4 e5 Nf6 2. d4 {a} dxe5 (Nf3) exf6 gxf6 *",
     "1. e4 e5 Nf6 2. d4 {a} 2... dxe5 (2... Nf3) 2... exf6 gxf6 *", NULL},
    {"[Variant \"x\"] [VariantDefinitionParts \"1\"] [VariantDefinition1 \"king = k&#10;pawn = "
     "p&#10;"
     "customPiece1 = l:KNADcaKcabK&#10;promotionPieceTypes = l&#10;castling = false&#10;"
     "startFen = 4k3/8/8/8/8/4p3/4L3/4K3 w&#10;\"] 1. Le4 (1. e2e3e4) (1. Le2xe3-e2) (1. Le4) *",
     "1. Le4 (1. Le2xe3-e4) (1. Le2xe3-e2) (1. Le4) *", NULL},

    // Walls, passes, gates, demotions and promoted drops, among variations and comments.
    {"[Variant \"duck\"] 1. e4,d5 {a} (1. e4,e5 d5,d4!?) 1... e5,e6 $1 2. Nf3, c6 *",
     "!1. e4,d5 {a} (1. e4,e5 d5,d4 $5) 1... e5,e6 $1 *", NULL},
    {"[Variant \"duck\"] 1. e2e4,e4d5 e7e5,e5d4 *", "1. e4,d5 e5,d4 *", NULL},
    {"[Variant \"amazons\"] 1. Qd2,d1 (1. Qd2,c2{a}) 1... Qd9,d3 *",
     "1. Qd2,d1 (1. Qd2,c2 {a}) 1... Qd9,d3 *", NULL},
    {"[Variant \"janggi\"] 1. pass {a} (1. Pab4 --) 1... Pab7 2. e2e2 *",
     "1. pass {a} (1. Pab4 pass) 1... Pab7 2. pass *", NULL},
    {"[Variant \"seirawan\"] 1. Nf3/H (1. Nf3 Nf6/E) 1... Nf6 2. Nc3/E! *",
     "1. Nf3/H (1. Nf3 Nf6/E) 1... Nf6 2. Nc3/E $1 *", NULL},
    {"[Variant \"kyotoshogi\"] [FEN \"4k/5/5/5/+L1K2[P] w\"] 1. +La2=L (1. +P@a3 {a}) (1. R@a4) *",
     "1. +La2=L (1. +P@a3 {a}) (1. +P@a4) *", NULL},
};

START_TEST(games_are_read_as_they_were_meant)
{
    EXPECT_TEXT(summarise(new_reader(games[_i].pgn)), games[_i].moves);
    if (games[_i].moves[0] == '!')
        return;
    vc_record *record = read_only_game(games[_i].pgn);
    vc_error warning = {0};
    int count = vc_record_warnings(record, &warning, 1);
    EXPECT(games[_i].warning ? count == 1 && strstr(warning.message, games[_i].warning)
                             : count == 0,
           "%d warnings: %s", count, warning.message);
    vc_record_free(record);
}
END_TEST

START_TEST(xiangqi_has_its_own_tags)
{
    vc_record *record = read_only_game(CHINESE "[Red \"A\"] [Format \"ICCS\"] [ECCO \"B00\"] h2e2");
    ck_assert_str_eq(vc_record_tag(record, "White"), "A");
    EXPECT_TEXT(text_of_record(record, VC_FORMAT_PGN, VC_NOTATION_WXF),
                CHINESE "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n"
                        "[Red \"A\"]\n[Black \"?\"]\n[Result \"*\"]\n[Format \"WXF\"]\n"
                        "[ECCO \"B00\"]\n\n1. C2=5 *\n\n");
    char *san = pgn_of(record);
    ck_assert(!strstr(san, "Format") && !strstr(san, "Game") && strstr(san, "[White \"A\"]"));
    free(san);
    vc_error error;
    ck_assert_int_eq(vc_record_write(record, VC_FORMAT_PGN, VC_NOTATION_JAPANESE, NULL, 0, &error),
                     VC_ERROR_VARIANT);
    ck_assert_str_eq(error.message, "xiangqi has no japanese notation");
    ck_assert_int_eq(vc_record_write(record, VC_FORMAT_KIF, 0, NULL, 0, NULL), VC_ERROR_VARIANT);
    ck_assert_int_eq(vc_record_write(record, 4, 0, NULL, 0, NULL), VC_ERROR_ARGUMENT);
    vc_record_free(record);
}
END_TEST

static const struct {
    const char *usual, *pgn, *first_player, *moves;
} given_variants[] = {
    {"checkers5", RED_AND_BLACK "1. b2-c3 *", "Red", "1. b2-c3 *"},
    {"xiangqi", RED_AND_BLACK "1. Che3 *", "Red", "1. Che3 *"},
    {"anarch", CHINESE RED_AND_BLACK "1. C2.5 *", "White", "1. Che3 *"},
};

START_TEST(the_readers_own_variant_keeps_the_games_that_suit_it)
{
    vc_reader *reader = new_reader(given_variants[_i].pgn);
    vc_game *usual = new_game(given_variants[_i].usual, NULL);
    vc_record *record = NULL;
    ck_assert_int_eq(vc_reader_set_variant(reader, vc_game_variant(usual)), VC_OK);
    MUST(vc_reader_next(reader, &record, &error));
    ck_assert_pstr_eq(vc_record_tag(record, given_variants[_i].first_player), "A");
    EXPECT_TEXT(movetext_of(record), given_variants[_i].moves);
    vc_record_free(record);
    vc_reader_free(reader);
    vc_game_free(usual);
}
END_TEST

START_TEST(a_game_with_events_has_no_record)
{
    vc_game *game = new_game("chess", NULL);
    vc_record *record = NULL;
    play_moves(game, "e4");
    MUST(vc_game_set_piece(game, square_named(game, "a2"), 0, &error));
    ck_assert_int_eq(vc_record_from_game(game, &record, NULL), VC_ERROR_STATE);
    vc_move history[2];
    ck_assert_int_eq(vc_game_history(game, history, 2), 2);
    record = read_only_game("1. e4 *");
    ck_assert_int_eq(vc_record_add(record, 1, history[1], NULL), VC_ERROR_STATE);
    vc_record_free(record);
    vc_game_free(game);
}
END_TEST

START_TEST(moves_in_another_encoding_say_so)
{
    char *text = rewrite(new_reader(CHINESE "1. \xc5\xda\xb6\xfe\xc6\xbd\xce\xe5 *"));
    ck_assert_ptr_nonnull(strstr(text, "the text is not UTF-8"));
    free(text);
}
END_TEST

// lichess names its games so, and gives clocks, `#` for any win, and for some the start's FEN.
static const struct {
    const char *tags, *moves, *variant, *reason;
} lichess[] = {
    {"[Variant \"Atomic\"]", "1. Nf3 a6 2. Ne5 a5 3. Nxf7# 1-0", "atomic", "extinction"},
    {"[Variant \"Antichess\"]", "1. e3 b5 2. Bxb5 Bb7 3. Bxd7 Kxd7 1-0", "antichess", NULL},
    {"[Variant \"Crazyhouse\"]", "1. e4 d5 2. exd5 Qxd5 3. @e4 P@f3 0-1", "crazyhouse", NULL},
    {"[Variant \"Chess960\"] [FEN \"bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w KQkq - 0 1\"]"
     "[SetUp \"1\"]",
     "1. O-O O-O 1/2-1/2", "chess960", NULL},
    {"[Variant \"Horde\"] [FEN \"rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w "
     "kq - 0 1\"] [SetUp \"1\"]",
     "1. e5 d5 2. cxd6 exd6 0-1", "horde", NULL},
    {"[Variant \"King of the Hill\"]", "1. e3 a6 2. Ke2 a5 3. Kd3 a4 4. Kd4# 1-0", "kingofthehill",
     "king-of-the-hill"},
    {"[Variant \"Racing Kings\"] [FEN \"8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1\"] [SetUp \"1\"]",
     "1. Kh3 Ka3 2. Kh4 Ka4 3. Kh5 Ka5 4. Kh6 Ka4 5. Kg7 Ka5 6. Kg8# 1-0", "racingkings", "flag"},
    {"[Variant \"Three-check\"]", "1. e4 e5 2. Bc4 a6 3. Bxf7+ Kxf7 4. Qh5+ Ke7 5. Qxe5# 1-0",
     "3check", "three-checks"},
};

START_TEST(lichess_exports_are_read)
{
    struct bytes pgn = {0};
    append(&pgn, "[Event \"Rated game\"]\n[UTCDate \"2024.01.02\"]\n[WhiteRatingDiff \"+6\"]\n");
    append(&pgn, lichess[_i].tags);
    append(&pgn, "\n[TimeControl \"180+0\"]\n[ECO \"?\"]\n[Termination \"Normal\"]\n\n");
    append(&pgn, "{ [%clk 0:03:00] } ");
    append(&pgn, lichess[_i].moves);
    vc_record *record = read_only_game(pgn.data);
    vc_game *game = NULL;
    MUST(vc_record_game(record, vc_record_end(record), &game, &error));
    ck_assert_str_eq(vc_variant_name(vc_game_variant(game)), lichess[_i].variant);
    ck_assert_pstr_eq(vc_reason_name(outcome_of(game).reason), lichess[_i].reason);
    ck_assert_int_eq(vc_record_warnings(record, NULL, 0), 0);
    char *written = pgn_of(record);
    EXPECT(!strncmp(strstr(written, "[Variant"), lichess[_i].tags, strcspn(lichess[_i].tags, "]")),
           "lichess would not know %s", written);
    free(written);
    free(pgn.data);
    vc_game_free(game);
    vc_record_free(record);
}
END_TEST

void add_dialect_tests(Suite *suite) {
    TCase *tests = add_case(suite, "dialects");
    tcase_add_loop_test(tests, games_are_read_as_they_were_meant, 0, LENGTH(games));
    tcase_add_test(tests, xiangqi_has_its_own_tags);
    tcase_add_loop_test(tests, the_readers_own_variant_keeps_the_games_that_suit_it, 0,
                        LENGTH(given_variants));
    tcase_add_test(tests, a_game_with_events_has_no_record);
    tcase_add_test(tests, moves_in_another_encoding_say_so);
    tcase_add_loop_test(tests, lichess_exports_are_read, 0, LENGTH(lichess));
}
