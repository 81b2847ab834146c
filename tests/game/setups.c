#include "cases.h"

enum { PAWN = 1, ROOK = 4, KING = 6, A1 = 0, E1 = 4, H1 = 7, D5 = 35, E5 = 36, D6 = 43, E8 = 60 };

static vc_setup *new_setup(const char *name) {
    vc_variant *variant = new_variant(name);
    vc_setup *setup;
    MUST(vc_setup_new(variant, &setup, &error));
    vc_variant_free(variant);
    return setup;
}

START_TEST(editor_sees_each_fault_and_then_a_game)
{
    vc_setup *setup = new_setup("chess");
    MUST(vc_setup_set_rights(setup, H1, VC_RIGHT_CASTLING, &error));
    MUST(vc_setup_set_piece(setup, A1, VC_PIECE(0, PAWN), &error));
    MUST(vc_setup_set_piece(setup, E1, VC_PIECE(0, KING), &error));
    vc_error faults[2];
    ck_assert_int_eq(vc_setup_faults(setup, faults, 2), 2);
    ck_assert_int_eq(faults[0].detail, VC_FAULT_MISPLACED_PIECE);
    ck_assert_int_eq(faults[0].square, A1);
    ck_assert_int_eq(faults[1].detail, VC_FAULT_MISSING_KING);
    vc_game *game = NULL;
    ck_assert_int_eq(vc_game_from_setup(setup, &game, NULL), VC_ERROR_POSITION);

    MUST(vc_setup_set_piece(setup, A1, 0, &error));
    MUST(vc_setup_set_piece(setup, E8, VC_PIECE(1, KING), &error));
    MUST(vc_setup_set_piece(setup, H1, VC_PIECE(0, ROOK), &error));
    MUST(vc_setup_set_piece(setup, E5, VC_PIECE(0, PAWN), &error));
    MUST(vc_setup_set_piece(setup, D5, VC_PIECE(1, PAWN), &error));
    MUST(vc_setup_set_rights(setup, D6, VC_RIGHT_EN_PASSANT, &error));
    MUST(vc_setup_set(setup, VC_SETUP_MOVE_NUMBER, 30, &error));
    MUST(vc_game_from_setup(setup, &game, &error));
    vc_setup_free(setup);
    expect_fen(game, "4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 30");
    vc_game_free(game);
}
END_TEST

START_TEST(invalid_fen_can_be_read_and_mended)
{
    vc_setup *setup = new_setup("3check");
    MUST(vc_setup_read_fen(setup, "4k3/8/8/8/8/8/8/4K2R b K - 0+0 5 9", &error));
    vc_error fault;
    ck_assert_int_eq(vc_setup_faults(setup, &fault, 1), 1);
    ck_assert_int_eq(fault.detail, VC_FAULT_TWO_WINNERS);
    ck_assert_int_eq(vc_setup_piece(setup, H1), VC_PIECE(0, ROOK));
    ck_assert_int_eq(vc_setup_rights(setup, H1), VC_RIGHT_CASTLING);
    ck_assert_int_eq(vc_setup_get(setup, VC_SETUP_TURN), 1);
    MUST(vc_setup_set(setup, VC_SETUP_BLACK_CHECKS, 2, &error));
    ck_assert_int_eq(vc_setup_faults(setup, NULL, 0), 0);
    vc_setup_free(setup);
}
END_TEST

START_TEST(bad_edits_change_nothing)
{
    vc_setup *setup = new_setup("crazyhouse");
    MUST(vc_setup_set_hand(setup, VC_PIECE(1, ROOK), 2, &error));
    ck_assert_int_eq(vc_setup_read_fen(setup, "K7/8/8/8/8/8/8/7? w", NULL), VC_ERROR_FEN);
    ck_assert_int_eq(vc_setup_set_piece(setup, 64, VC_PIECE(0, KING), NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_setup_set_piece(setup, A1, VC_PIECE(2, KING), NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_setup_set_piece(setup, A1, VC_PIECE(0, 7), NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_setup_set_hand(setup, VC_PIECE(1, ROOK), -1, NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_setup_set_rights(setup, A1, 4, NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_setup_set(setup, VC_SETUP_TURN, 2, NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_setup_set(setup, 99, 0, NULL), VC_ERROR_ARGUMENT);
    char fen[64];
    MUST(vc_setup_fen(setup, fen, sizeof fen));
    ck_assert_str_eq(fen, "8/8/8/8/8/8/8/8[rr] w - - 0 1");
    ck_assert_int_eq(vc_setup_hand(setup, VC_PIECE(1, ROOK)), 2);
    vc_setup_free(setup);
}
END_TEST

START_TEST(hundreds_of_queens_overflow_nothing)
{
    vc_setup *setup = new_setup("missoum41");
    enum { SIDE = 41, QUEEN = 5 };
    for (int file = 3; file < SIDE; file++)
        for (int rank = (file * 2) % 5; rank < SIDE - 4; rank += 5)
            MUST(vc_setup_set_piece(setup, rank * SIDE + file, VC_PIECE(0, QUEEN), &error));
    MUST(vc_setup_set_piece(setup, A1, VC_PIECE(0, KING), &error));
    MUST(vc_setup_set_piece(setup, (SIDE - 1) * SIDE, VC_PIECE(1, KING), &error));
    for (int file = 0; file < 2; file++)
        MUST(vc_setup_set_piece(setup, (SIDE - 2) * SIDE + file, VC_PIECE(1, PAWN), &error));
    vc_game *game;
    MUST(vc_game_from_setup(setup, &game, &error));
    vc_move first;
    int32_t count = vc_game_legal_moves(game, &first, 1);
    ck_assert_int_gt(count, 8000);
    uint64_t paths;
    MUST(vc_game_perft(game, 2, &paths, &error));
    ck_assert_uint_gt(paths, (uint64_t)count);
    vc_game_free(game);
    vc_setup_free(setup);
}
END_TEST

START_TEST(game_with_one_start_says_so)
{
    vc_variant *variant = new_variant("chess");
    vc_game *game = NULL;
    vc_error error;
    ck_assert_int_eq(vc_game_from_start(variant, 518, &game, &error), VC_ERROR_ARGUMENT);
    ck_assert_str_eq(error.message, "chess has no start 518: it is not a shuffled game");
    vc_variant_free(variant);
}
END_TEST

void add_setup_tests(Suite *suite) {
    TCase *tests = add_case(suite, "setups");
    tcase_add_test(tests, editor_sees_each_fault_and_then_a_game);
    tcase_add_test(tests, invalid_fen_can_be_read_and_mended);
    tcase_add_test(tests, bad_edits_change_nothing);
    tcase_add_test(tests, hundreds_of_queens_overflow_nothing);
    tcase_add_test(tests, game_with_one_start_says_so);
}
