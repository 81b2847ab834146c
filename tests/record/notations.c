// The notations of shogi and xiangqi, move by move.
#include "pgn.h"

#define BISHOPS_FACE "lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL b - 3"
#define THREE_GOLDS "k8/9/9/9/9/9/9/9/3GGG2K b G 1"
#define FOUR_SILVERS "k8/9/9/3S1S3/9/3S1S3/9/9/8K b - 1"
#define GOTE_GOLDS "k2ggg3/9/9/9/9/9/9/9/8K w - 1"
#define DRAGONS "9/9/9/4+R+R3/9/9/k8/9/8K b - 1"
#define PINNED_GOLD "k3r4/9/9/9/9/9/9/4G1G2/4K4 b - 1"
#define GOLD_AND_TOKIN "k8/9/9/3G1+P3/9/9/9/9/8K b - 1"
#define TANDEM "3k5/9/9/1r7/1r7/7R1/9/3A3R1/9/3AK4 w - - 0 1"
#define TANDEM_BLACK "3k5/9/9/1r7/1r7/7R1/9/3A3R1/9/3AK4 b - - 0 1"
#define THREE_SOLDIERS "3k5/9/6P2/6P2/6P2/9/9/9/9/4K4 w - - 0 1"
#define TWO_PAIRS "3k5/9/9/2P3P2/2P3P2/9/9/9/9/4K4 w - - 0 1"

static const struct written {
    const char *variant, *fen, *uci;
    int notation;
    const char *text;
} written[] = {
    {"shogi", NULL, "c3c4", VC_NOTATION_WESTERN, "P-7f"},
    {"shogi", NULL, "d1e2", VC_NOTATION_WESTERN, "G6i-5h"},
    {"shogi", BISHOPS_FACE, "b2h8+", VC_NOTATION_WESTERN, "Bx2b+"},
    {"shogi", BISHOPS_FACE, "b2h8", VC_NOTATION_WESTERN, "Bx2b="},
    {"shogi", THREE_GOLDS, "G@e5", VC_NOTATION_WESTERN, "G*5e"},
    {"shogi", GOLD_AND_TOKIN, "f6e7", VC_NOTATION_WESTERN, "+P-5c"},
    {"kyotoshogi", NULL, "e1e2+", VC_NOTATION_WESTERN, "P-1d+"},
    {"kyotoshogi", NULL, "a1a2-", VC_NOTATION_WESTERN, "+L-5d-"},
    {"shogi", BISHOPS_FACE, "b2h8+", VC_NOTATION_FAIRY, "Bxh8=H"},
    {"shogi", GOLD_AND_TOKIN, "f6e7", VC_NOTATION_FAIRY, "Gfe7"},
    {"shogi", GOLD_AND_TOKIN, "d6e7", VC_NOTATION_FAIRY, "Gde7"},
    {"shogi", DRAGONS, "f6i6", VC_NOTATION_FAIRY, "Di6"},
    {"chess", NULL, "g1f3", VC_NOTATION_LAN, "Ng1-f3"},
    {"chess", "1n2k3/P7/8/8/8/8/8/4K3 w - - 0 1", "a7b8q", VC_NOTATION_LAN, "a7xb8=Q+"},
    {"xiangqi", NULL, "b1c3", VC_NOTATION_LAN, "Nb1-c3"},
    {"shogi", NULL, "c3c4", VC_NOTATION_XBOARD, "c4"},
    {"shogi", BISHOPS_FACE, "b2h8+", VC_NOTATION_XBOARD, "Bxh8+"},
    {"shogi", BISHOPS_FACE, "b2h8", VC_NOTATION_XBOARD, "Bxh8="},
    {"shogi", NULL, "c3c4", VC_NOTATION_JAPANESE, "▲７六歩"},
    {"shogi", BISHOPS_FACE, "b2h8+", VC_NOTATION_JAPANESE, "▲２二角成"},
    {"shogi", BISHOPS_FACE, "b2h8", VC_NOTATION_JAPANESE, "▲２二角不成"},
    {"shogi", THREE_GOLDS, "d1e2", VC_NOTATION_JAPANESE, "▲５八金左"},
    {"shogi", THREE_GOLDS, "e1e2", VC_NOTATION_JAPANESE, "▲５八金直"},
    {"shogi", THREE_GOLDS, "f1e2", VC_NOTATION_JAPANESE, "▲５八金右"},
    {"shogi", THREE_GOLDS, "G@e2", VC_NOTATION_JAPANESE, "▲５八金打"},
    {"shogi", THREE_GOLDS, "G@e5", VC_NOTATION_JAPANESE, "▲５五金"},
    {"shogi", GOTE_GOLDS, "d9e8", VC_NOTATION_JAPANESE, "△５二金右"},
    {"shogi", FOUR_SILVERS, "d6e5", VC_NOTATION_JAPANESE, "▲５五銀左引"},
    {"shogi", FOUR_SILVERS, "f4e5", VC_NOTATION_JAPANESE, "▲５五銀右上"},
    {"shogi", DRAGONS, "e6e7", VC_NOTATION_JAPANESE, "▲５三龍左"},
    {"shogi", DRAGONS, "f6e7", VC_NOTATION_JAPANESE, "▲５三龍右"},
    {"shogi", PINNED_GOLD, "g2f2", VC_NOTATION_JAPANESE, "▲４八金右"},
    {"shogi", "k8/9/9/9/9/9/9/3G5/4G3K b - 1", "d2e2", VC_NOTATION_JAPANESE, "▲５八金寄"},
    {"shogi", "k8/9/9/2G1G4/9/2G1G4/3G5/9/8K b - 1", "c4d5", VC_NOTATION_JAPANESE, "▲６五金左"},
    {"minishogi", NULL, "a2a3", VC_NOTATION_JAPANESE, "▲５三歩"},
    {"xiangqi", NULL, "h3e3", VC_NOTATION_ICCS, "H2-E2"},
    {"xiangqi", NULL, "h3h10", VC_NOTATION_ICCS, "H2-H9"},
    {"xiangqi", NULL, "b1c3", VC_NOTATION_XBOARD, "Hc2"},
    {"xiangqi", NULL, "c4c5", VC_NOTATION_XBOARD, "c4"},
    {"xiangqi", THREE_SOLDIERS, "g7f7", VC_NOTATION_XBOARD, "gf6"},
    {"xiangqi", NULL, "c1e3", VC_NOTATION_FAIRY, "Ece3"},
    {"xiangqi", NULL, "h3e3", VC_NOTATION_WXF, "C2=5"},
    {"xiangqi", NULL, "h1g3", VC_NOTATION_WXF, "H2+3"},
    {"xiangqi", TANDEM, "h5h6", VC_NOTATION_WXF, "R++1"},
    {"xiangqi", TANDEM, "h3h1", VC_NOTATION_WXF, "R--2"},
    {"xiangqi", TANDEM, "d3e2", VC_NOTATION_WXF, "A6-5"},
    {"xiangqi", THREE_SOLDIERS, "g7f7", VC_NOTATION_WXF, "23=4"},
    {"xiangqi", TWO_PAIRS, "c6d6", VC_NOTATION_WXF, "27=6"},
    {"xiangqi", NULL, "h3e3", VC_NOTATION_CHINESE, "炮二平五"},
    {"xiangqi", NULL, "h1g3", VC_NOTATION_CHINESE, "马二进三"},
    {"xiangqi", NULL, "h1g3", VC_NOTATION_TRADITIONAL, "馬二進三"},
    {"xiangqi", TANDEM, "h5h6", VC_NOTATION_CHINESE, "前车进一"},
    {"xiangqi", TANDEM, "d1e2", VC_NOTATION_CHINESE, "仕六进五"},
    {"xiangqi", TANDEM_BLACK, "b7c7", VC_NOTATION_TRADITIONAL, "後車平３"},
    {"xiangqi", THREE_SOLDIERS, "g7f7", VC_NOTATION_CHINESE, "中兵平四"},
    {"xiangqi", TWO_PAIRS, "c6d6", VC_NOTATION_CHINESE, "四兵平六"},
    {"minixiangqi", NULL, "d2d3", VC_NOTATION_CHINESE, "兵四进一"},
};

static const char *text_in(const vc_game *game, vc_move move, int notation) {
    static char text[64];
    int32_t length = vc_game_move_text(game, move, notation, text, sizeof text);
    EXPECT(length > 0 && length < (int32_t)sizeof text, "%s gives %d", vc_notation_name(notation),
           length);
    return text;
}

START_TEST(moves_are_written_and_read)
{
    const struct written *row = &written[_i];
    vc_game *game = new_game(row->variant, row->fen);
    vc_move move = VC_NO_MOVE, read = VC_NO_MOVE;
    MUST(vc_game_parse_move(game, row->uci, &move, &error));
    ck_assert_str_eq(text_in(game, move, row->notation), row->text);
    MUST(vc_game_parse_move_as(game, row->text, row->notation, &read, &error));
    ck_assert(read == move);
    vc_game_free(game);
}
END_TEST

// Each text is read with no notation named. `meaning` is the move, or a part of the refusal.
static const struct {
    const char *variant, *fen, *moves, *text, *meaning;
} typed[] = {
    {"shogi", NULL, "", "P-76", "c3c4"},
    {"shogi", NULL, "", "P76", "c3c4"},
    {"shogi", NULL, "", "G69-58", "d1e2"},
    {"shogi", NULL, "", "P7g-7f!", "c3c4"},
    {"shogi", THREE_GOLDS, "", "G’55", "G@e5"},
    {"shogi", BISHOPS_FACE, "", "B8hx2b+", "b2h8+"},
    {"shogi", BISHOPS_FACE, "", "Bxh8+", "b2h8+"},
    {"shogi", BISHOPS_FACE, "", "Bxh8=+B", "b2h8+"},
    {"shogi", BISHOPS_FACE, "", "Bg7+", "b2g7"}, // which is a check
    {"shogi", BISHOPS_FACE, "", "Bg7=H+", "b2g7+"},
    {"shogi", BISHOPS_FACE, "", "Bxh8=D", "illegal"},
    {"shogi", GOLD_AND_TOKIN, "", "Ge7", "d6e7"},
    {"shogi", GOLD_AND_TOKIN, "", "Gg7", "f6g7"},
    {"shogi", "k8/9/9/3+L1+P3/9/9/9/9/8K b - 1", "", "Ge7", "it could be the promoted"},
    {"shogi", NULL, "", "G-5h", "ambiguous"},
    {"shogi", NULL, "", "P-7e", "illegal"},
    {"shogi", NULL, "", "P-0f", "not a move"},
    {"shogi", NULL, "", "76歩", "c3c4"},
    {"shogi", NULL, "", " ☗７６歩　", "c3c4"},
    {"shogi", NULL, "", "７六歩(77)", "c3c4"},
    {"shogi", NULL, "", "５八王", "e1e2"},
    {"shogi", BISHOPS_FACE, "", "２二角生", "b2h8"},
    {"shogi", BISHOPS_FACE, "b2h8+", "同　銀", "g9h8"},
    {"shogi", BISHOPS_FACE, "b2h8+", "△２二同銀", "g9h8"},
    {"shogi", DRAGONS, "", "５三竜直", "e6e7"},
    {"shogi", PINNED_GOLD, "", "４八金", "g2f2"},
    {"shogi", NULL, "", "同歩", "the previous move"},
    {"shogi", NULL, "", "△７六歩", "Sente's turn"},
    {"shogi", NULL, "", "５八金", "ambiguous"},
    {"shogi", NULL, "", "５八金引", "no gold comes"},
    {"shogi", NULL, "", "７六銀(77)", "illegal"},
    {"shogi", NULL, "", "７六歩成", "illegal"},
    {"chess", NULL, "", "５五歩", "not a move"},
    {"xiangqi", NULL, "", "C2.5", "h3e3"},
    {"xiangqi", NULL, "", "n2+3", "h1g3"},
    {"xiangqi", NULL, "", "B7+5", "c1e3"},
    {"xiangqi", NULL, "", "砲2平5", "h3e3"},
    {"xiangqi", NULL, "", "傌二進三！", "h1g3"},
    {"xiangqi", NULL, "h3e3", "马８进７", "h10g8"},
    {"xiangqi", NULL, "", "H3-E3", "h3e3"},
    {"xiangqi", TANDEM, "", "+R+1", "h5h6"},
    {"xiangqi", TANDEM, "", "-R.5", "h3e3"},
    {"xiangqi", TANDEM, "", "R2+3", "h5h8"}, // the other is blocked
    {"xiangqi", TANDEM, "", "后仕进五", "d1e2"},
    {"xiangqi", TANDEM, "", "R2+1", "it could be the chariot on h5 or on h3"},
    {"xiangqi", THREE_SOLDIERS, "", "二兵平四", "g7f7"},
    {"xiangqi", THREE_SOLDIERS, "", "Pc.2", "g6h6"},
    {"xiangqi", TWO_PAIRS, "", "后七平六", "c6d6"},
    {"xiangqi", TWO_PAIRS, "", "前兵三进一", "g7g8"},
    {"xiangqi", TWO_PAIRS, "", "前兵进一", "ambiguous"},
    {"xiangqi", NULL, "", "C3=5", "no cannon on file 3"},
    {"xiangqi", NULL, "", "前炮平五", "no cannon stands so"},
    {"xiangqi", NULL, "", "H2+5", "no such move"},
    {"xiangqi", NULL, "", "R1+5", "illegal"},
    {"janggi", NULL, "", "H2+3", "not a move"},
};

START_TEST(other_spellings_are_read_or_explained)
{
    vc_game *game = new_game(typed[_i].variant, typed[_i].fen);
    play_moves(game, typed[_i].moves);
    vc_move move;
    vc_error error;
    if (vc_game_parse_move(game, typed[_i].text, &move, &error) == VC_OK)
        ck_assert_str_eq(text_in(game, move, VC_NOTATION_UCI), typed[_i].meaning);
    else
        EXPECT(strlen(typed[_i].meaning) > 5 && strstr(error.message, typed[_i].meaning), "%s",
               error.message);
    vc_game_free(game);
}
END_TEST

START_TEST(ranks_from_0_are_read_only_when_asked_for)
{
    vc_game *game = new_game("xiangqi", NULL);
    vc_move move;
    vc_error error;
    ck_assert_int_eq(vc_game_parse_move(game, "h0g2", &move, NULL), VC_ERROR_MALFORMED_MOVE);
    ck_assert_int_eq(vc_game_parse_move_as(game, "h3h10", VC_NOTATION_ICCS, &move, &error),
                     VC_ERROR_MALFORMED_MOVE);
    ck_assert_ptr_nonnull(strstr(error.message, "from a0 to i9"));
    ck_assert_int_eq(vc_game_parse_move_as(game, "h0g3", VC_NOTATION_ICCS, &move, &error),
                     VC_ERROR_ILLEGAL_MOVE);
    ck_assert_ptr_nonnull(strstr(error.message, "h0g3 (h1g4 with ranks from 1) is illegal"));
    ck_assert_int_eq(vc_game_parse_move_as(game, "C2=5", VC_NOTATION_ICCS, &move, NULL), VC_OK);
    ck_assert_str_eq(text_in(game, move, VC_NOTATION_UCI), "h3e3");
    ck_assert_int_eq(vc_game_parse_move_as(game, "h2e2", 99, &move, NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_game_move_text(game, move, VC_NOTATION_JAPANESE, NULL, 0),
                     VC_ERROR_ARGUMENT);
    vc_game_free(game);
}
END_TEST

static int expect_moves_survive(const vc_game *game, int notation) {
    int count, tried = 0;
    vc_move *moves = legal_moves_of(game, &count);
    for (; tried < count && vc_game_move_text(game, moves[tried], notation, NULL, 0) > 0; tried++) {
        const char *text = text_in(game, moves[tried], notation);
        vc_move read = VC_NO_MOVE;
        MUST(vc_game_parse_move_as(game, text, notation, &read, &error));
        EXPECT(read == moves[tried], "%s is misread in %s", text, fen_of(game));
    }
    free(moves);
    return tried;
}

static const struct {
    const char *variant, *fen;
    int notations; // how many of the later ones it has
} playgrounds[] = {
    {"shogi", NULL, 5},
    {"shogi", "k8/9/2+R+R+B+B3/2GGG+P+P2/2S+R+BS+P2/2SGG+RS2/9/9/8K b 2G2S2N 1", 5},
    {"minishogi", NULL, 5},
    {"kyotoshogi", NULL, 3},
    {"torishogi", NULL, 4},
    {"okisakishogi", NULL, 4},
    {"xiangqi", NULL, 7},
    {"xiangqi", "3k5/4a4/2P1P1P2/2P1P1P2/2P1P1P2/p1p1p1B2/p1p1p4/N2A3RC/N6RC/2BAK2R1 w", 7},
    {"minixiangqi", NULL, 6},
    {"janggi", NULL, 3},
    {"grand", NULL, 2},
};

START_TEST(every_legal_move_survives_every_notation)
{
    vc_game *game = new_game(playgrounds[_i].variant, playgrounds[_i].fen);
    uint64_t seed = 1;
    for (int ply = 0; ply < 120; ply++) {
        int notations = 0;
        for (int notation = VC_NOTATION_WESTERN; ply % 6 < 2 && vc_notation_name(notation);
             notation++)
            notations += expect_moves_survive(game, notation) > 0;
        expect_moves_survive(game, VC_NOTATION_SAN);
        ck_assert(ply > 0 || notations == playgrounds[_i].notations);
        vc_move move = random_move(game, &seed);
        MUST(move == VC_NO_MOVE ? vc_game_undo(game, &error) : vc_game_play(game, move, &error));
    }
    vc_game_free(game);
}
END_TEST

void add_notation_tests(Suite *suite) {
    TCase *tests = add_case(suite, "notations");
    tcase_add_loop_test(tests, moves_are_written_and_read, 0, LENGTH(written));
    tcase_add_loop_test(tests, other_spellings_are_read_or_explained, 0, LENGTH(typed));
    tcase_add_test(tests, ranks_from_0_are_read_only_when_asked_for);
    tcase_add_loop_test(tests, every_legal_move_survives_every_notation, 0, LENGTH(playgrounds));
}
