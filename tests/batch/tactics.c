
#include <stdlib.h>

#include "cases.h"

enum { MOST_SQUARES = 41 * 41 };

static bool lists(const vc_square *squares, int count, vc_square square) {
    for (int i = 0; i < count; i++)
        if (squares[i] == square)
            return true;
    return false;
}

static vc_move_parts parts_of(const vc_game *game, vc_move move) {
    vc_move_parts parts = {.size = sizeof parts};
    vc_move_split(vc_game_variant(game), move, &parts);
    return parts;
}

static void check_attacks(const vc_game *game, vc_square from) {
    vc_square attacks[MOST_SQUARES], attackers[MOST_SQUARES];
    int count = vc_game_attacks(game, from, attacks, MOST_SQUARES);
    for (vc_square to = 0; to < vc_game_board(game, NULL, 0); to++)
        EXPECT(lists(attacks, count, to) ==
                   lists(attackers,
                         vc_game_attackers(game, to, VC_NO_SEAT, attackers, MOST_SQUARES), from),
               "%s: %d attacks %d, or does it?", fen_of(game), from, to);
}

// Whatever a piece does in reply was on offer as a premove.
static void check_premove(vc_game *game, vc_move reply) {
    vc_move_parts parts = parts_of(game, reply);
    vc_move last = vc_game_last_move(game);
    if (parts.from == VC_NO_SQUARE || parts.from == parts.to || parts.rook != VC_NO_SQUARE || !last)
        return;
    vc_square squares[MOST_SQUARES];
    vc_piece piece = vc_game_piece(game, parts.from);
    MUST(vc_game_undo(game, &error));
    if (vc_game_piece(game, parts.from) == piece && VC_PIECE_SEAT(piece) != vc_game_turn(game))
        EXPECT(lists(squares, vc_game_premoves(game, parts.from, squares, MOST_SQUARES), parts.to),
               "%s: no premove from %d to %d", fen_of(game), parts.from, parts.to);
    MUST(vc_game_play(game, last, &error));
}

static void check_questions(const vc_variant *variant) {
    vc_game *game = NULL;
    uint64_t random = 1;
    MUST(vc_game_new(variant, 1, &game, &error));
    vc_move move;
    for (int ply = 0; ply < 60 && (move = random_move(game, &random)); ply++) {
        vc_square from = parts_of(game, move).from;
        if (ply % 12 == 11 && from != VC_NO_SQUARE) {
            char *before = fen_of(game);
            check_attacks(game, from);
            check_premove(game, move);
            MUST(vc_game_exchange(game, move, NULL, 0, &(int32_t){0}, &error));
            EXPECT(vc_game_pinned_by(game, from, NULL, 0) >= 0, "%s: pins fail", before);
            EXPECT(vc_game_pinners(game, parts_of(game, move).to, 0, NULL, 0) >= 0,
                   "%s: pinners fail", before);
            expect_fen(game, before);
            free(before);
        }
        int flags = vc_game_move_flags(game, move), mover = vc_game_turn(game);
        MUST(vc_game_play(game, move, &error));
        if (vc_variant_get(variant, VC_VARIANT_SEATS) == 2 && vc_game_turn(game) != mover)
            EXPECT(!(flags & VC_MOVE_CHECKS) == !vc_game_checkers(game, NULL, 0),
                   "%s: %s has a check with no checker, or the reverse", vc_variant_name(variant),
                   fen_of(game));
    }
    vc_game_free(game);
}

START_TEST(questions_agree_with_play_in_every_game)
{ for_every_variant(check_questions); }
END_TEST

static vc_status ask_what_allocates(const vc_variant *variant) {
    vc_game *game = NULL, *slice = NULL;
    vc_move move;
    vc_status status = vc_game_new(variant, 0, &game, NULL);
    for (int i = 0; i < 2 && status == VC_OK; i++)
        status = vc_game_play_text(game, i ? "d5" : "e4", NULL);
    if (status == VC_OK)
        status = vc_game_parse_move(game, "exd5", &move, NULL);
    if (status == VC_OK)
        status = vc_game_exchange(game, move, NULL, 0, &(int32_t){0}, NULL);
    if (status == VC_OK)
        status = vc_game_slice(game, 1, 2, &slice, NULL);
    if (status == VC_OK)
        status = vc_game_premoves(game, 62, NULL, 0);
    vc_game_free(slice);
    vc_game_free(game);
    return status < 0 ? status : VC_OK;
}

START_TEST(questions_survive_a_lack_of_memory)
{ fail_each_allocation("chess", ask_what_allocates); }
END_TEST

START_TEST(questions_refuse_bad_arguments)
{
    vc_game *game = new_game("chess", NULL), *slice = NULL;
    vc_square two[2];
    ck_assert_int_eq(vc_game_squares_of(game, VC_PIECE(0, 1), two, LENGTH(two)), 8);
    ck_assert_int_eq(vc_game_squares_of(game, VC_WALL, NULL, 0), 0);
    ck_assert_int_eq(vc_game_squares_of(game, VC_PIECE(2, 1), NULL, 0), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_game_attacks(game, 64, NULL, 0), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_game_attacks(NULL, 0, NULL, 0), VC_ERROR_NULL);
    ck_assert_int_eq(vc_game_pinners(game, 0, 2, NULL, 0), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_game_premoves(game, -1, NULL, 0), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_game_checkers(game, NULL, 1), VC_ERROR_NULL);
    ck_assert_int_eq(vc_game_move_flags(game, ~(vc_move)0), VC_ERROR_ILLEGAL_MOVE);
    ck_assert_int_eq(vc_game_legal_moves_with(game, 16, NULL, 0), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_game_exchange(game, 1, two, 2, two, NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_game_squares_with_right(game, 3, NULL, 0), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_game_crossed_square(game), VC_ERROR_STATE);
    ck_assert_int_eq(vc_game_can_win(game, 2), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_game_slice(game, 0, 1, &slice, NULL), VC_ERROR_ARGUMENT);
    vc_game_free(game);
}
END_TEST

void add_tactics_tests(Suite *suite) {
    TCase *tests = add_case(suite, "tactics");
    tcase_add_test(tests, questions_agree_with_play_in_every_game);
    tcase_add_test(tests, questions_survive_a_lack_of_memory);
    tcase_add_test(tests, questions_refuse_bad_arguments);
}
