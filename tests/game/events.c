// A host's changes to a position in mid-game.
#include <stdlib.h>
#include <string.h>

#include "cases.h"

enum { PAWN = 1, KNIGHT, BISHOP, ROOK, QUEEN, KING };

#define SHUFFLE "Nf3 Nf6 Ng1 Ng8 "

static void set_piece(vc_game *game, const char *square, vc_piece piece) {
    MUST(vc_game_set_piece(game, square_named(game, square), piece, &error));
}

static vc_move last_step(const vc_game *game) {
    vc_move history[64];
    return history[vc_game_history(game, history, LENGTH(history)) - 1];
}

START_TEST(partners_capture_can_be_dropped)
{
    vc_game *game = new_game("bughouse", NULL);
    play_moves(game, "e4");
    MUST(vc_game_add_to_hand(game, VC_PIECE(1, QUEEN) | VC_PIECE_WAS_PAWN, 2, &error));
    play_moves(game, "P@e5");
    expect_fen(game, "rnbqkbnr/pppppppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR[p] w KQkq - 0 2");
    MUST(vc_game_undo(game, &error));
    MUST(vc_game_undo(game, &error));
    expect_fen(game, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR[] b KQkq - 0 1");
    vc_game_free(game);
}
END_TEST

START_TEST(piece_in_hand_revives_a_mated_board)
{
    vc_game *game = new_game("bughouse", "R5k1/5ppp/8/8/8/8/8/4K3[] b - - 0 1");
    ck_assert_int_eq(outcome_of(game).reason, VC_REASON_CHECKMATE);
    MUST(vc_game_add_to_hand(game, VC_PIECE(1, KNIGHT), 1, &error));
    ck_assert_int_eq(vc_game_legal_moves(game, NULL, 0), 5);
    vc_game_free(game);
}
END_TEST

static const struct {
    const char *square;
    vc_piece piece;
    const char *text, *effects, *fen;
} edits[] = {
    {"a3", VC_PIECE(0, KNIGHT), "[a3=N]", "create N a3", "r3k3/8/8/3pP3/8/N7/8/R3K2R w KQq d6 0 9"},
    {"h1", 0, "[h1=-]", "remove R h1", "r3k3/8/8/3pP3/8/8/8/R3K3 w Qq d6 0 9"},
    {"d5", VC_PIECE(1, ROOK), "[d5=r]", "change p d5 r d5",
     "r3k3/8/8/3rP3/8/8/8/R3K2R w KQq - 0 9"},
    {"d6", VC_PIECE(1, BISHOP), "[d6=b]", "create b d6", "r3k3/8/3b4/3pP3/8/8/8/R3K2R w KQq - 0 9"},
    {"h1", VC_PIECE(0, KING), "[h1=K]", "move K e1 h1, remove R h1",
     "r3k3/8/8/3pP3/8/8/8/R6K w q d6 0 9"},
};

START_TEST(edit_is_a_step_of_the_history)
{
    const char *start = "r3k3/8/8/3pP3/8/8/8/R3K2R w KQq d6 0 9";
    vc_game *game = new_game("chess", start);
    set_piece(game, edits[_i].square, edits[_i].piece);
    expect_fen(game, edits[_i].fen);
    vc_move event = last_step(game);
    MUST(vc_game_undo(game, &error));
    expect_fen(game, start);

    char text[16];
    vc_move_parts parts = {.size = sizeof parts};
    MUST(vc_move_split(vc_game_variant(game), event, &parts));
    ck_assert(parts.kind == VC_KIND_EVENT && parts.to == square_named(game, edits[_i].square));
    MUST(vc_game_move_text(game, event, VC_NOTATION_SAN, text, sizeof text));
    ck_assert_str_eq(text, edits[_i].text);
    struct effects_text effects = effects_of(game, event);
    ck_assert_str_eq(effects.text, edits[_i].effects);

    // A player can make no event, by its bits or by its text.
    ck_assert_int_eq(vc_game_play(game, event, NULL), VC_ERROR_ILLEGAL_MOVE);
    ck_assert_int_lt(vc_game_play_text(game, text, NULL), 0);
    MUST(vc_game_replay(game, event, &error));
    expect_fen(game, edits[_i].fen);
    vc_game_free(game);
}
END_TEST

START_TEST(bad_event_changes_nothing)
{
    vc_game *game = new_game("crazyhouse", NULL);
    char *before = fen_of(game);
    vc_error error;
    ck_assert_int_eq(vc_game_set_piece(game, square_named(game, "f6"), VC_PIECE(0, KNIGHT), &error),
                     VC_ERROR_POSITION);
    ck_assert_int_eq(error.detail, VC_FAULT_WAITING_IN_CHECK);
    ck_assert_int_eq(vc_game_set_piece(game, square_named(game, "e1"), 0, NULL), VC_ERROR_POSITION);
    ck_assert_int_eq(vc_game_set_piece(game, 0, VC_PIECE(0, PAWN), NULL), VC_ERROR_POSITION);
    ck_assert_int_eq(vc_game_set_piece(game, 20, VC_WALL, NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_game_set_piece(game, 64, 0, NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_game_add_to_hand(game, VC_PIECE(0, ROOK), -1, NULL), VC_ERROR_STATE);
    ck_assert_int_eq(vc_game_add_to_hand(game, VC_PIECE(0, ROOK), 256, NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_game_add_to_hand(game, VC_PIECE(0, KING), 1, NULL), VC_ERROR_POSITION);
    ck_assert_int_eq(vc_game_add_to_hand(game, 0, 1, NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_game_declare(game, VC_REASON_AGREEMENT, VC_NO_SEAT, NULL), VC_OK);
    ck_assert_int_eq(vc_game_set_piece(game, 8, 0, NULL), VC_ERROR_GAME_OVER);
    ck_assert_int_eq(vc_game_history(game, NULL, 0), 0);
    expect_fen(game, before);
    free(before);
    vc_game_free(game);
}
END_TEST

START_TEST(repetitions_are_counted_afresh)
{
    vc_game *game = new_game("crazyhouse", NULL);
    play_moves(game, SHUFFLE);
    MUST(vc_game_add_to_hand(game, VC_PIECE(0, PAWN), 1, &error));
    MUST(vc_game_add_to_hand(game, VC_PIECE(0, PAWN), -1, &error));
    play_moves(game, SHUFFLE);
    ck_assert_int_eq(outcome_of(game).reason, VC_REASON_NONE);
    play_moves(game, SHUFFLE);
    ck_assert_int_eq(outcome_of(game).reason, VC_REASON_REPETITION);
    while (vc_game_history(game, NULL, 0) > 4)
        MUST(vc_game_undo(game, &error));
    play_moves(game, SHUFFLE);
    ck_assert_int_eq(outcome_of(game).reason, VC_REASON_REPETITION);
    vc_game_free(game);
}
END_TEST

START_TEST(perpetual_check_is_judged_after_an_event)
{
    vc_game *game = new_game("xiangqi", "4k4/9/9/9/9/9/9/9/9/3K5 w - - 0 1");
    play_moves(game, "d1d2 e10e9 d2d1 e9e10");
    set_piece(game, "a9", VC_PIECE(0, 1));
    ck_assert_str_eq(vc_variant_piece_name(vc_game_variant(game), 1), "chariot");
    play_moves(game, "a9a10 e10e9 a10a9 e9e10 a9a10 e10e9 a10a9 e9e10");
    ck_assert_int_eq(outcome_of(game).reason, VC_REASON_PERPETUAL_CHECK);
    ck_assert_int_eq(outcome_of(game).result, VC_RESULT_BLACK_WINS);
    vc_game_free(game);
}
END_TEST

START_TEST(event_leaves_the_clock_running)
{
    vc_game *game = new_game("bughouse", NULL);
    vc_time_control control = {.size = sizeof control, .base = 60000, .increment = 2000};
    vc_clock clock = {.size = sizeof clock};
    MUST(vc_game_set_time_control(game, VC_NO_SEAT, &control, &error));
    MUST(vc_game_spend_time(game, 5000, &error));
    MUST(vc_game_add_to_hand(game, VC_PIECE(0, PAWN), 1, &error));
    MUST(vc_game_undo(game, &error));
    MUST(vc_game_clock(game, 0, &clock));
    ck_assert_int_eq(clock.remaining, 55000);
    vc_game_free(game);
}
END_TEST

START_TEST(copies_and_saved_games_keep_events)
{
    vc_game *game = new_game("gustav3", NULL), *twins[2];
    play_moves(game, "e4");
    set_piece(game, "e5", VC_WALL);
    set_piece(game, "b7", 0);
    play_moves(game, "Rxb2");
    unsigned char bytes[512];
    int32_t length = vc_game_save(game, bytes, sizeof bytes);
    MUST(vc_game_restore(NULL, bytes, (size_t)length, &twins[0], &error));
    MUST(vc_game_copy(game, &twins[1], &error));
    for (int left = 4; left >= 0; left--) {
        char *fen = fen_of(game);
        for (int i = 0; i < 2; i++) {
            expect_fen(twins[i], fen);
            ck_assert_int_eq(vc_game_undo(twins[i], NULL), left ? VC_OK : VC_ERROR_STATE);
        }
        vc_game_undo(game, NULL);
        free(fen);
    }
    vc_game_free(twins[0]);
    vc_game_free(twins[1]);
    vc_game_free(game);
}
END_TEST

START_TEST(searcher_uses_what_an_event_brought)
{
    vc_game *game = new_game("bughouse", "6rk/6pp/8/8/8/8/8/4K3[] w - - 0 1");
    play_moves(game, "Kd1 Rf8 Ke1 Rg8");
    MUST(vc_game_add_to_hand(game, VC_PIECE(0, KNIGHT), 1, &error));
    MUST(vc_game_play(game, searched_move(game), &error));
    ck_assert_int_eq(outcome_of(game).reason, VC_REASON_CHECKMATE);
    vc_game_free(game);
}
END_TEST

START_TEST(event_ends_only_its_own_pawns_en_passant)
{
    vc_game *game = new_game("progressive", "4k3/8/8/8/2Pp1pP1/8/8/4K3 b - c3g3 0 2");
    set_piece(game, "c4", VC_PIECE(0, KNIGHT));
    expect_fen(game, "4k3/8/8/8/2Np1pP1/8/8/4K3 b - g3 0 2");
    vc_game_free(game);
}
END_TEST

START_TEST(an_event_has_no_square_to_recapture_on)
{
    vc_game *game = new_game("shogi", NULL);
    play_moves(game, "7g7f");
    MUST(vc_game_add_to_hand(game, VC_PIECE(1, 1), 1, &error));
    vc_error refusal;
    ck_assert_int_eq(vc_game_play_text(game, "同歩", &refusal), VC_ERROR_ILLEGAL_MOVE);
    ck_assert_msg(strstr(refusal.message, "there is none"), "%s", refusal.message);
    vc_game_free(game);
}
END_TEST

void add_event_tests(Suite *suite) {
    TCase *tests = add_case(suite, "events");
    tcase_add_test(tests, partners_capture_can_be_dropped);
    tcase_add_test(tests, an_event_has_no_square_to_recapture_on);
    tcase_add_test(tests, piece_in_hand_revives_a_mated_board);
    tcase_add_loop_test(tests, edit_is_a_step_of_the_history, 0, LENGTH(edits));
    tcase_add_test(tests, event_ends_only_its_own_pawns_en_passant);
    tcase_add_test(tests, bad_event_changes_nothing);
    tcase_add_test(tests, repetitions_are_counted_afresh);
    tcase_add_test(tests, perpetual_check_is_judged_after_an_event);
    tcase_add_test(tests, event_leaves_the_clock_running);
    tcase_add_test(tests, copies_and_saved_games_keep_events);
    tcase_add_test(tests, searcher_uses_what_an_event_brought);
}
