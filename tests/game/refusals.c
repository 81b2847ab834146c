// Why moves are refused.
#include <stdlib.h>
#include <string.h>

#include "cases.h"

static const struct {
    const char *variant, *fen, *move;
    int refusal;
    const char *square, *words;
} refusals[] = {
    {"chess", NULL, "e3e4", VC_REFUSAL_NO_PIECE, "e3", "no piece on e3"},
    {"chess", NULL, "e7e5", VC_REFUSAL_NOT_YOURS, "e7", "White's turn"},
    {"chess", NULL, "e5", VC_REFUSAL_PATTERN, NULL, "pawn on e2 cannot move to e5"},
    {"chess", NULL, "e2d3", VC_REFUSAL_PATTERN, NULL, "only to capture"},
    {"chess", NULL, "Ne5", VC_REFUSAL_PATTERN, NULL, "no knight that can move to e5"},
    {"chess", NULL, "Bc4", VC_REFUSAL_BLOCKED, "e2", "pawn on e2 is in the way"},
    {"chess", NULL, "Nd2", VC_REFUSAL_BLOCKED, "d2", "pawn on d2"},
    {"chess", NULL, "O-O", VC_REFUSAL_BLOCKED, "f1", "castling"},
    {"chess", NULL, "e4=Q", VC_REFUSAL_PROMOTION, "e4", "does not promote"},
    {"chess", NULL, "P@e4", VC_REFUSAL_NO_PIECE, NULL, "no drops"},
    {"chess", "4k3/8/8/8/1b6/8/3N4/4K3 w", "Nf3", VC_REFUSAL_KING_ATTACKED, "b4",
     "exposes your king to the bishop on b4"},
    {"chess", "4k3/8/8/8/1b6/8/7P/4K3 w", "h3", VC_REFUSAL_KING_ATTACKED, "b4",
     "leaves your king in check"},
    {"chess", "4k3/8/8/8/1b6/8/8/4K3 w", "Kd2", VC_REFUSAL_KING_ATTACKED, "b4", "attacked there"},
    {"chess", "8/8/8/K2pP2r/8/8/8/7k w - -", "exd6", VC_REFUSAL_PATTERN, NULL, "only to capture"},
    {"chess", "4kr2/8/8/8/8/8/8/4K2R w K", "e1g1", VC_REFUSAL_KING_ATTACKED, "f8", "through check"},
    {"chess", "4k1r1/8/8/8/8/8/8/4K2R w K", "O-O", VC_REFUSAL_KING_ATTACKED, "g8", "into check"},
    {"chess", "k3r3/8/8/8/8/8/8/4K2R w K", "O-O", VC_REFUSAL_KING_ATTACKED, "e8", "out of check"},
    {"chess", "4k3/8/8/8/8/8/8/4K2R w -", "e1g1", VC_REFUSAL_CASTLING_RIGHT, NULL, "no right"},
    {"chess", "7k/P7/8/8/8/8/8/4K3 w", "a8", VC_REFUSAL_PROMOTION, "a8", "N, B, R or Q"},
    {"chess", "7k/P7/8/8/8/8/8/4K3 w", "a8=K", VC_REFUSAL_PROMOTION, "a8", "only be to"},
    {"anarch", "4k3/8/8/8/1b6/8/3N4/4K3 w", "Nf3", VC_REFUSAL_ADDS_ATTACKER, "b4",
     "adds an attacker of your king, from b4"},
    {"anarch", "4k3/8/8/8/8/8/3R4/K6N w", "Re4", VC_REFUSAL_GIVES_CHECK, "e4",
     "may not give check"},
    {"anarch", "4k3/8/8/8/8/8/3R4/K7 w", "Rb3", VC_REFUSAL_NO_ALLY, NULL, "as a knight"},
    {"anarch", "8/8/8/8/4k3/8/3R4/K6N w", "Rxe4", VC_REFUSAL_PATTERN, "e4", "only a standard move"},
    {"anarch", "4k3/8/8/8/8/8/8/4K2R w K", "Kg1", VC_REFUSAL_OTHER, NULL, "is castling"},
    {"xiangqi", NULL, "e1d2", VC_REFUSAL_PATTERN, NULL, "cannot move"},
    {"xiangqi", NULL, "b1d2", VC_REFUSAL_BLOCKED, "c1", "in the way"},
    {"xiangqi", NULL, "b3b8", VC_REFUSAL_PATTERN, NULL, "jump over"},
    {"xiangqi", "4k4/9/9/9/9/9/9/9/9/3K5 w", "d1c1", VC_REFUSAL_REGION, "c1", "may not stand"},
    {"xiangqi", "4k4/9/9/9/9/9/9/9/9/3K5 w", "d1e1", VC_REFUSAL_KING_ATTACKED, "e10", "face"},
    {"shogi", "4k4/9/9/9/9/9/2P6/9/4K4[P] w", "P@c5", VC_REFUSAL_DOUBLED, "c3",
     "already on that file"},
    {"shogi", "4k4/9/9/9/9/9/2P6/9/4K4[P] w", "P@a9", VC_REFUSAL_REGION, "a9",
     "may not be dropped"},
    {"shogi", "4k4/9/9/9/9/9/2P6/9/4K4[P] w", "G@a5", VC_REFUSAL_NO_PIECE, NULL, "in hand"},
    {"shogi", "4k4/9/9/9/9/9/2P6/9/4K4[P] w", "c3c4+", VC_REFUSAL_PROMOTION, "c4",
     "does not promote"},
    {"shogi", "kl7/1p7/G8/9/9/9/9/9/4K4[P] w", "P@a8", VC_REFUSAL_DROP_MATE, "a8",
     "may not give mate"},
    {"merels3", "P2/p2/3[PPpp] w", "a3b3", VC_REFUSAL_MUST_DROP, NULL, "drop"},
    {"checkers5", "4p/5/2p2/1P3/4P w", "e1d2", VC_REFUSAL_MUST_CAPTURE, "b2", "compulsory"},
    {"checkers5", "5/1p3/5/1p3/P4 w", "a1c3", VC_REFUSAL_MUST_CAPTURE, "a1", "a1c3a5"},
    {"giveaway", "7k/8/8/3p4/4P3/8/8/7K w", "e5", VC_REFUSAL_MUST_CAPTURE, "e4", "compulsory"},
};

START_TEST(refusal_names_its_cause_and_changes_nothing)
{
    vc_game *game = new_game(refusals[_i].variant, refusals[_i].fen);
    char *before = fen_of(game);
    vc_error error;
    ck_assert_int_eq(vc_game_play_text(game, refusals[_i].move, NULL), VC_ERROR_ILLEGAL_MOVE);
    ck_assert_int_eq(vc_game_play_text(game, refusals[_i].move, &error), VC_ERROR_ILLEGAL_MOVE);
    ck_assert_msg(strstr(error.message, refusals[_i].words), "%s", error.message);
    ck_assert_int_eq(error.detail, refusals[_i].refusal);
    ck_assert_int_eq(error.square, square_named(game, refusals[_i].square));
    expect_fen(game, before);
    free(before);
    vc_game_free(game);
}
END_TEST

START_TEST(stale_move_is_explained)
{
    vc_game *game = new_game("chess", NULL);
    vc_move move;
    MUST(vc_game_parse_move(game, "e4", &move, &error));
    play_moves(game, "e3 e5");
    vc_error error;
    ck_assert_int_eq(vc_game_play(game, move, &error), VC_ERROR_ILLEGAL_MOVE);
    ck_assert_int_eq(error.detail, VC_REFUSAL_NO_PIECE);
    ck_assert_int_eq(error.from, square_named(game, "e2"));
    ck_assert_int_eq(error.to, square_named(game, "e4"));
    ck_assert_int_eq(vc_game_play(game, VC_PASS, &error), VC_ERROR_ILLEGAL_MOVE);
    ck_assert_int_eq(vc_game_play(game, UINT64_MAX, &error), VC_ERROR_ILLEGAL_MOVE);
    vc_game_free(game);
}
END_TEST

START_TEST(pinned_en_passant_names_the_attacker)
{
    vc_game *game = new_game("chess", "8/3p4/8/K3P2r/8/8/8/7k b");
    play_moves(game, "d5");
    vc_error error;
    ck_assert_int_eq(vc_game_play_text(game, "exd6", &error), VC_ERROR_ILLEGAL_MOVE);
    ck_assert_int_eq(error.detail, VC_REFUSAL_KING_ATTACKED);
    ck_assert_int_eq(error.square, square_named(game, "h5"));
    ck_assert_int_eq(vc_game_play_text(game, "exf6", &error), VC_ERROR_ILLEGAL_MOVE);
    ck_assert_int_eq(error.detail, VC_REFUSAL_PATTERN);
    vc_game_free(game);
}
END_TEST

START_TEST(pass_is_refused_only_in_check)
{
    vc_game *game = new_game("chess", NULL);
    play_moves(game, "e4");
    MUST(vc_game_pass(game, &error));
    play_moves(game, "Bc4 a6 Bxf7+");
    vc_error error;
    ck_assert_int_eq(vc_game_pass(game, &error), VC_ERROR_ILLEGAL_MOVE);
    ck_assert_int_eq(error.square, square_named(game, "f7"));
    vc_move history[5];
    ck_assert_int_eq(vc_game_history(game, history, 5), 5);
    ck_assert_uint_eq(history[1], VC_PASS);
    vc_game_free(game);
}
END_TEST

void add_refusal_tests(Suite *suite) {
    TCase *tests = add_case(suite, "refusals");
    tcase_add_loop_test(tests, refusal_names_its_cause_and_changes_nothing, 0, LENGTH(refusals));
    tcase_add_test(tests, stale_move_is_explained);
    tcase_add_test(tests, pinned_en_passant_names_the_attacker);
    tcase_add_test(tests, pass_is_refused_only_in_check);
}
