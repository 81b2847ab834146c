// What a host asks so that it needs no rules of its own.
#include <stdlib.h>
#include <string.h>

#include "cases.h"

enum { PAWN = 1, KNIGHT, BISHOP, ROOK, QUEEN };

// Sets out the names of squares, with spaces between.
static void expect_squares(const vc_game *game, const vc_square *squares, int32_t count,
                           const char *expected) {
    char names[128] = "";
    for (int i = 0, length = 0; i < count; i++) {
        if (i > 0)
            names[length++] = ' ';
        length += vc_variant_square_name(vc_game_variant(game), squares[i], names + length, 8);
    }
    ck_assert_str_eq(names, expected);
}

static vc_move_parts parts_of(const vc_game *game, const char *text) {
    vc_move move;
    vc_move_parts parts = {.size = sizeof parts};
    MUST(vc_game_parse_move(game, text, &move, &error));
    MUST(vc_move_split(vc_game_variant(game), move, &parts));
    return parts;
}

START_TEST(variant_describes_itself)
{
    vc_game *game = new_game("Xiang-Qi", NULL);
    const vc_variant *variant = vc_game_variant(game);
    ck_assert_str_eq(vc_variant_name(variant), "xiangqi");
    ck_assert_int_eq(vc_variant_get(variant, VC_VARIANT_RANKS), 10);
    ck_assert_int_eq(vc_variant_get(variant, VC_VARIANT_STYLE), VC_STYLE_XIANGQI);
    ck_assert_int_eq(vc_variant_seat_direction(variant, 1), VC_DIRECTION_DOWN);
    ck_assert_int_eq(vc_variant_seat_team(variant, 1), 1);
    int32_t cannon = VC_PIECE_TYPE(vc_game_piece(game, square_named(game, "b3")));
    ck_assert_str_eq(vc_variant_piece_symbol(variant, cannon), "C");
    ck_assert_str_eq(vc_variant_piece_name(variant, cannon), "cannon");
    ck_assert_str_eq(vc_variant_piece_movement(variant, cannon), "mRcpR");
    int32_t palace = 0;
    while (strcmp(vc_variant_region_name(variant, palace), "palace") != 0)
        palace++;
    vc_square squares[9];
    expect_squares(game, squares, vc_variant_region_squares(variant, palace, 1, squares, 9),
                   "d8 e8 f8 d9 e9 f9 d10 e10 f10");
    vc_game_free(game);
}
END_TEST

START_TEST(position_gives_attackers_checks_and_allies)
{
    vc_game *game = new_game("anarch", "4k3/8/8/1B6/1b6/8/8/R3K3 w");
    vc_square squares[8];
    expect_squares(game, squares, vc_game_checked_kings(game, squares, 8), "e1 e8");
    vc_square a5 = square_named(game, "a5");
    expect_squares(game, squares, vc_game_attackers(game, a5, VC_NO_SEAT, squares, 8), "a1 b4");
    expect_squares(game, squares, vc_game_attackers(game, a5, 1, squares, 8), "b4");
    int32_t types[4];
    ck_assert_int_eq(vc_game_living_allies(game, 0, types, 4), 2);
    ck_assert_int_eq(types[0], BISHOP);
    ck_assert_int_eq(types[1], ROOK);
    vc_move_parts parts = parts_of(game, "Rd4");
    ck_assert_int_eq(parts.kind, VC_KIND_EMULATION);
    ck_assert_int_eq(parts.emulated, BISHOP);
    vc_game_free(game);
}
END_TEST

START_TEST(moves_have_parts_and_paths)
{
    vc_game *game = new_game("crazyhouse", "7k/1P6/8/8/8/8/8/4K2R[N] b K");
    play_moves(game, "Kg7");
    ck_assert_int_eq(parts_of(game, "O-O").to, square_named(game, "g1"));
    ck_assert_int_eq(parts_of(game, "O-O").rook, square_named(game, "h1"));
    ck_assert_int_eq(parts_of(game, "b8=Q").promotion, QUEEN);
    ck_assert_int_eq(parts_of(game, "N@a1").drop, KNIGHT);
    ck_assert_int_eq(vc_game_legal_moves_from(game, VC_NO_SQUARE, NULL, 0), 60);
    ck_assert_int_eq(vc_game_legal_moves_from(game, square_named(game, "b7"), NULL, 0), 4);
    vc_game_free(game);

    game = new_game("checkers5", "5/1p3/5/1p3/P4 w");
    vc_move move;
    vc_square path[5];
    MUST(vc_game_find_move(game, square_named(game, "a1"), square_named(game, "a5"), 0, &move,
                           &error));
    expect_squares(game, path, vc_move_path(vc_game_variant(game), move, path, 5), "a1 c3 a5");
    vc_game_free(game);
}
END_TEST

START_TEST(seeds_draw_every_start_and_starts_know_their_numbers)
{
    enum { STARTS = 96, DRAWS = 100 * STARTS };
    vc_variant *variant = new_variant("kraton");
    int counts[STARTS] = {0};
    for (uint64_t seed = 0; seed < DRAWS; seed++) {
        vc_game *game;
        MUST(vc_game_new(variant, seed, &game, &error));
        int32_t number = vc_game_start_number(game);
        EXPECT(number >= 0 && number < STARTS, "start %d", number);
        counts[number]++;
        vc_game_free(game);
    }
    for (int number = 0; number < STARTS; number++)
        EXPECT(counts[number] > 60 && counts[number] < 140, "start %d came %d times", number,
               counts[number]);
    vc_variant_free(variant);

    vc_game *game = new_game("kraton", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w Kkq");
    ck_assert_int_eq(vc_game_start_number(game), VC_ERROR_STATE);
    vc_game_free(game);
}
END_TEST

// Hosts store keys, so these may never change.
static const struct {
    const char *variant, *fen;
    uint64_t key;
} keys[] = {
    {"3check", "r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 2+1", 7825354354693420161U},
    {"shogi", "4k4/9/9/9/4+r4/9/9/9/3K5[PPs] b", 6561671832939151655U},
};

START_TEST(keys_are_fixed)
{
    vc_game *game = new_game(keys[_i].variant, keys[_i].fen);
    uint64_t key;
    MUST(vc_game_key(game, &key));
    ck_assert_uint_eq(key, keys[_i].key);
    vc_game_free(game);
}
END_TEST

START_TEST(copy_is_independent)
{
    vc_game *game = new_game("chess", NULL), *copy;
    play_moves(game, "e4 e5");
    MUST(vc_game_copy(game, &copy, &error));
    play_moves(game, "Nf3");
    vc_game_free(game);
    MUST(vc_game_undo(copy, &error));
    expect_fen(copy, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
    vc_game_free(copy);
}
END_TEST

START_TEST(long_game_is_played_and_undone)
{
    enum { PLIES = 100000 };
    vc_game *game = new_game("chess", NULL);
    for (int ply = 0; ply < PLIES; ply += 4)
        play_moves(game, "Nf3 Nf6 Ng1 Ng8");
    ck_assert_int_eq(vc_game_move_number(game), PLIES / 2 + 1);
    ck_assert_int_eq(outcome_of(game).reason, VC_REASON_FIFTY_MOVES);
    for (int ply = 0; ply < PLIES; ply++)
        MUST(vc_game_undo(game, &error));
    char start[80];
    MUST(vc_game_start_fen(game, start, sizeof start));
    expect_fen(game, start);
    vc_game_free(game);
}
END_TEST

START_TEST(premove_goes_round_a_cylinder_past_what_is_in_the_way)
{
    vc_game *game = new_game("cylinder", NULL);
    vc_square squares[64], wanted = square_named(game, "h5");
    int count = vc_game_premoves(game, square_named(game, "c8"), squares, LENGTH(squares)),
        found = 0;
    for (int i = 0; i < count; i++)
        found += squares[i] == wanted;
    ck_assert_int_eq(found, 1);
    vc_game_free(game);
}
END_TEST

void add_query_tests(Suite *suite) {
    TCase *tests = add_case(suite, "queries");
    tcase_add_test(tests, variant_describes_itself);
    tcase_add_test(tests, position_gives_attackers_checks_and_allies);
    tcase_add_test(tests, moves_have_parts_and_paths);
    tcase_add_test(tests, seeds_draw_every_start_and_starts_know_their_numbers);
    tcase_add_loop_test(tests, keys_are_fixed, 0, LENGTH(keys));
    tcase_add_test(tests, copy_is_independent);
    tcase_add_test(tests, long_game_is_played_and_undone);
    tcase_add_test(tests, premove_goes_round_a_cylinder_past_what_is_in_the_way);
}
