// Reading what people type.
#include <string.h>

#include "cases.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
#define SHOGI "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL"
#define FOUR_KINGS "4nK12/17/17/17/16eK/17/17/17/17/17/1wP15/17/wK16/17/17/17/12sK4"
#define BUSY "r3k3/1P6/8/3pP3/8/2p2N2/1P1B4/RN2K2R w KQq d6"

static const struct {
    const char *variant, *fen, *text, *uci;
} spellings[] = {
    {"chess", NULL, " Ng1-f3!? ", "g1f3"},
    {"chess", NULL, "Ngf3+", "g1f3"},
    {"chess", NULL, "nf3", "g1f3"},
    {"chess", NULL, "♘f3", "g1f3"},
    {"chess", NULL, "Pe2–e4", "e2e4"},
    {"chess", NULL, "E2E4", "e2e4"},
    {"chess", BUSY, "exd6 e.p.", "e5d6"},
    {"chess", BUSY, "ed6ep", "e5d6"},
    {"chess", BUSY, "bxc3", "b2c3"},
    {"chess", BUSY, "Bxc3", "d2c3"},
    {"chess", BUSY, "be3", "d2e3"},
    {"chess", "4k3/8/8/8/8/8/1P1B4/4K3 w", "bc3", "d2c3"},
    {"chess", "4k3/8/8/1Pp5/B7/8/8/4K3 w - c6", "bc6", "b5c6"},
    {"anarch", "4k3/8/8/8/8/8/1P1B4/4K3 w", "bc3", "b2c3"},
    {"chess", BUSY, "bxa8Q#", "b7a8q"},
    {"chess", BUSY, "b8(N)", "b7b8n"},
    {"chess", BUSY, "b7b8b", "b7b8b"},
    {"chess", BUSY, "0-0", "e1g1"},
    {"chess", BUSY, "e1h1", "e1g1"},
    {"chess960", BUSY, "e1g1", "e1h1"},
    {"chess960", "4k3/8/8/8/8/8/8/5K1R w K", "f1g1", "f1g1"},
    {"centari", "r2k3r/8/8/8/8/8/8/4K3 b kq", "O-O", "d8a8"},
    {"missoum41", NULL, "ab4", "ab2ab4"},
    {"missoum41", NULL, "x2-x4", "x2x4"},
    {"missoum41", NULL, "x4", "x2x4"},
    {"fourhanded17", NULL, "k4", "k2k4"},
    {"fourhanded17", FOUR_KINGS " w", "d7", "b7d7"},
    {"shogi", NULL, "7g7f", "c3c4"},
    {"shogi", "4k4/9/9/2P6/9/9/9/9/4K4[S] w", "7d7c+", "c6c7+"},
    {"shogi", "4k4/9/9/2P6/9/9/9/9/4K4[S] w", "Pc7=+", "c6c7+"},
    {"shogi", "4k4/9/9/2P6/9/9/9/9/4K4[S] w", "S*5e", "S@e5"},
    {"xiangqi", NULL, "Hc3", "b1c3"},
    {"checkers5", "5/1p3/5/1p3/P4 w", "a1xc3xa5", "a1c3a5"},
};

START_TEST(move_is_read)
{
    vc_game *game = new_game(spellings[_i].variant, spellings[_i].fen);
    vc_move move;
    char uci[16];
    MUST(vc_game_parse_move(game, spellings[_i].text, &move, &error));
    vc_game_move_text(game, move, VC_NOTATION_UCI, uci, sizeof uci);
    ck_assert_str_eq(uci, spellings[_i].uci);
    vc_game_free(game);
}
END_TEST

static const struct {
    const char *fen, *text;
    vc_status status;
} bad_moves[] = {
    {NULL, "", VC_ERROR_MALFORMED_MOVE},
    {NULL, "hello", VC_ERROR_MALFORMED_MOVE},
    {NULL, "e9", VC_ERROR_MALFORMED_MOVE},
    {NULL, "e2e4e5", VC_ERROR_MALFORMED_MOVE},
    {NULL, "Ze4", VC_ERROR_MALFORMED_MOVE},
    {NULL, "e4 e5", VC_ERROR_MALFORMED_MOVE},
    {NULL,
     "e\xff"
     "4",
     VC_ERROR_MALFORMED_MOVE},
    {NULL, "e4-", VC_ERROR_MALFORMED_MOVE},
    {NULL, "O-O-O-O", VC_ERROR_MALFORMED_MOVE},
    {BUSY, "d6", VC_ERROR_ILLEGAL_MOVE},
    {BUSY, "b2e3", VC_ERROR_ILLEGAL_MOVE},
    {"4k3/8/8/8/8/2p5/rP5K/B7 w", "bxc3", VC_ERROR_ILLEGAL_MOVE},
    {"4k3/8/8/8/8/5N2/8/1N2K3 w", "Nd2", VC_ERROR_AMBIGUOUS_MOVE},
    {"R3k3/8/4K3/8/8/8/8/8 b", "Kd8", VC_ERROR_GAME_OVER},
};

START_TEST(bad_move_is_told_apart)
{
    vc_game *game = new_game("chess", bad_moves[_i].fen);
    vc_error error;
    ck_assert_int_eq(vc_game_play_text(game, bad_moves[_i].text, &error), bad_moves[_i].status);
    ck_assert_int_eq(error.status, bad_moves[_i].status);
    ck_assert_int_eq(vc_game_history(game, NULL, 0), 0);
    vc_game_free(game);
}
END_TEST

static const struct {
    const char *variant, *read, *written;
} fens[] = {
    {"chess", START, START " w - - 0 1"},
    {"chess", "\xef\xbb\xbf " START "\tb  HAha e3 7 0\r\n", START " b KQkq - 7 1"},
    {"chess", START " w KQkq - bm e4; id \"a; hmvc 9\"; fmvn 12; hmvc 3;", START " w KQkq - 3 12"},
    {"chess", START " w KQkq - hmvc 4", START " w KQkq - 4 1"},
    {"chess", START " w KQkq - c0 \"a remark\"", START " w KQkq - 0 1"},
    {"chess", START " b – — 3 2", START " b - - 3 2"},
    {"shogi", SHOGI " b – 1", SHOGI "[] w - - 0 1"},
    {"shogi", SHOGI " b – –", SHOGI "[] b - - 0 1"},
    {"chess", START " w KQkq - 0 1;", START " w KQkq - 0 1"},
    {"chess", "4k3/8/8/8/8/8/8/R3K3 w KQkq", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"},
    {"chess", "4k3/3n4/8/3pP3/8/8/8/4K3 w - d6", "4k3/3n4/8/3pP3/8/8/8/4K3 w - - 0 1"},
    {"chess960", "4k3/8/8/8/8/8/8/RR2K3 w B", "4k3/8/8/8/8/8/8/RR2K3 w B - 0 1"},
    {"3check", START " w KQkq - 0 1 +1+2", START " w KQkq - 2+1 0 1"},
    {"crazyhouse", "4k3/8/8/8/8/8/8/Q~3K3/pNq w", "4k3/8/8/8/8/8/8/Q~3K3[Nqp] w - - 0 1"},
    {"shogi", SHOGI "[pP] b 3 2", SHOGI "[Pp] b - - 3 2"},
    {"shogi", SHOGI " w 2Pb 12", SHOGI "[PPb] b - - 0 6"},
    {"xiangqi", "4k4/9/9/9/9/9/9/9/9/1HEK5 r", "4k4/9/9/9/9/9/9/9/9/1NBK5 w - - 0 1"},
};

START_TEST(fen_is_read)
{
    vc_game *game = new_game(fens[_i].variant, fens[_i].read);
    expect_fen(game, fens[_i].written);
    vc_game_free(game);
}
END_TEST

START_TEST(sfen_is_written)
{
    vc_game *game = new_game("shogi", SHOGI " w S2Pb 12");
    char sfen[128];
    MUST(vc_game_sfen(game, sfen, sizeof sfen));
    ck_assert_str_eq(sfen, SHOGI " w S2Pb 12");
    vc_game_free(game);
}
END_TEST

static const struct {
    const char *fen;
    vc_status status;
    const char *words;
} bad_fens[] = {
    {" ", VC_ERROR_FEN, "empty"},
    {"8/8/8 w", VC_ERROR_FEN, "3 ranks"},
    {"4k4/8/8/8/8/8/8/4K3 w", VC_ERROR_FEN, "rank 8 has 9 squares"},
    {"4k3/8/8/8/8/8/8/4K2Z w", VC_ERROR_FEN, "'Z'"},
    {START " x", VC_ERROR_FEN, "side to move"},
    {START " w KZ", VC_ERROR_FEN, "castling"},
    {START " w - e9", VC_ERROR_FEN, "en passant"},
    {START " w - - -1 1", VC_ERROR_FEN, "halfmove"},
    {START " w - - 0 99999999999999999999", VC_ERROR_FEN, "move number"},
    {START " w - - 0 1 e4", VC_ERROR_FEN, "'e4'"},
    {START " w - - 3+3 0 1", VC_ERROR_FEN, "checks"},
    {START "[Q w", VC_ERROR_FEN, "brackets"},
    {START "[Q] w", VC_ERROR_POSITION, "in hand"},
    {"8/8/8/8/8/8/8/4K3 w", VC_ERROR_POSITION, "Black has no king"},
    {"4k3/8/8/8/8/8/8/K3K3 w", VC_ERROR_POSITION, "second king"},
    {"4k3/8/8/8/8/8/8/P3K3 w", VC_ERROR_POSITION, "a1"},
    {"4k3/8/8/8/8/8/8/K3R3 w", VC_ERROR_POSITION, "Black is in check"},
};

START_TEST(bad_fen_names_its_fault)
{
    vc_variant *variant = new_variant("chess");
    vc_game *game = NULL;
    vc_error error;
    ck_assert_int_eq(vc_game_from_fen(variant, bad_fens[_i].fen, &game, &error),
                     bad_fens[_i].status);
    ck_assert_msg(strstr(error.message, bad_fens[_i].words), "%s", error.message);
    ck_assert_ptr_null(game);
    vc_variant_free(variant);
}
END_TEST

void add_notation_tests(Suite *suite) {
    TCase *tests = add_case(suite, "notation");
    tcase_add_loop_test(tests, move_is_read, 0, LENGTH(spellings));
    tcase_add_loop_test(tests, bad_move_is_told_apart, 0, LENGTH(bad_moves));
    tcase_add_loop_test(tests, fen_is_read, 0, LENGTH(fens));
    tcase_add_test(tests, sfen_is_written);
    tcase_add_loop_test(tests, bad_fen_names_its_fault, 0, LENGTH(bad_fens));
}
