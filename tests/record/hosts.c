// Clicks and sprites.
#include <stdio.h>

#include "pgn.h"

// `e2`, `pass`, or a type's symbol.
static int32_t click_named(const vc_game *game, const char *name) {
    const vc_variant *variant = vc_game_variant(game);
    for (int type = 1; type <= vc_variant_get(variant, VC_VARIANT_PIECE_TYPES); type++)
        if (!strcmp(name, vc_variant_piece_symbol(variant, type)))
            return VC_CLICK_TYPE + type;
    return strcmp(name, "pass") ? square_named(game, name) : VC_CLICK_PASS;
}

// `outcome` is that of the last click: a move, a part of the refusal, or the number of next clicks.
static const struct {
    const char *variant, *fen, *clicks, *outcome;
} sessions[] = {
    {"chess", NULL, "e2", "2"},
    {"chess", NULL, "e2 e4", "e2e4"},
    {"chess", NULL, "e2 g1 f3", "g1f3"},
    {"chess", NULL, "e2 e2", "10"},
    {"chess", NULL, "e2 e5 e3", "e2e3"},
    {"chess", NULL, "a1 a3", "in the way"},
    {"chess", NULL, "e7", "no piece there"},
    {"chess", NULL, "pass", "pass"},
    {"chess", "k7/4P3/8/8/8/8/8/K7 w", "e7 e8", "4"},
    {"chess", "k7/4P3/8/8/8/8/8/K7 w", "e7 e8 K", "not one of the choices"},
    {"chess", "k7/4P3/8/8/8/8/8/K7 w", "e7 e8 N", "e7e8n"},
    {"chess", "k7/8/8/8/8/8/8/4K2R w K", "e1 g1", "e1g1"},
    {"chess", "k7/8/8/8/8/8/8/4K2R w K", "e1 h1", "e1g1"},
    {"chess", "k7/8/8/8/8/8/8/K3RR1r b", "h1 e1", "in the way"},
    {"shogi", "k8/9/9/4P4/9/9/9/9/8K b G 1", "e6 e7 P", "e6e7"},
    {"shogi", "k8/9/9/4P4/9/9/9/9/8K b G 1", "e6 G e5", "G@e5"},
    {"shogi", "k8/9/9/4P4/9/9/9/9/8K b G 1", "S", "in hand"},
    {"kyotoshogi", "4k/5/5/5/K4[P] w", "P c3 +P", "+P@c3"},
    {"seirawan", NULL, "g1 f3 H", "g1f3h"},
    {"seirawan", "k7/8/8/8/8/8/8/4K2R[H] w K", "e1 g1 H h1", "h1e1h"},
    {"duck", NULL, "e2 e4 e2", "e2e4,e4e2"},
    {"duck", NULL, "e2 e4 d2", "duck"},
    {"janggi", NULL, "pass", "e2e2"},
    {"ataxx", NULL, "b7", "P@b7"},
};

START_TEST(clicks_make_moves_or_are_explained)
{
    vc_game *game = new_game(sessions[_i].variant, sessions[_i].fen);
    vc_selection selection = {.size = sizeof selection};
    vc_error error;
    int32_t result = 0;
    char clicks[32], text[32];
    snprintf(clicks, sizeof clicks, "%s", sessions[_i].clicks);
    for (char *name = strtok(clicks, " "); name; name = strtok(NULL, " "))
        result = vc_game_click(game, &selection, click_named(game, name), &error);
    if (result > 0)
        vc_game_move_text(game, selection.move, VC_NOTATION_UCI, text, sizeof text);
    else
        snprintf(text, sizeof text, "%d", vc_game_next_clicks(game, &selection, NULL, 0));
    EXPECT(result < 0 ? strstr(error.message, sessions[_i].outcome) != NULL
                      : !strcmp(text, sessions[_i].outcome),
           "%s", result < 0 ? error.message : text);
    vc_game_free(game);
}
END_TEST

START_TEST(bad_and_stale_selections_do_no_harm)
{
    vc_game *game = new_game("duck", NULL);
    vc_selection selection = {.size = sizeof selection};
    ck_assert_int_eq(vc_game_click(game, &selection, 64, NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_game_click(game, &selection, VC_CLICK_TYPE, NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_game_click(game, &(vc_selection){0}, 0, NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_game_click(game, &selection, square_named(game, "e2"), NULL), 0);
    ck_assert_int_eq(vc_game_click(game, &selection, square_named(game, "e4"), NULL), 0);
    ck_assert_int_eq(selection.last, square_named(game, "e4"));
    play_moves(game, "d4,a4");
    ck_assert_int_eq(vc_game_next_clicks(game, &selection, NULL, 0), 10);
    ck_assert_int_eq(vc_game_sprites(game, selection.move, 0, NULL, 0), VC_ERROR_ILLEGAL_MOVE);
    ck_assert_int_eq(vc_game_sprites(game, VC_NO_MOVE, 1.5, NULL, 0), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_game_declare(game, VC_REASON_RESIGNATION, 0, NULL), VC_OK);
    ck_assert_int_eq(vc_game_click(game, &selection, 50, NULL), VC_ERROR_GAME_OVER);
    vc_game_free(game);
}
END_TEST

enum { MOST_SQUARES = 41 * 41, FEW_MOVES = 80 };

// Marks the moves that the offered clicks lead to, and returns their number.
static int follow_clicks(const vc_game *game, vc_selection selection, vc_move *moves, int count) {
    int32_t clicks[MOST_SQUARES],
        offered = vc_game_next_clicks(game, &selection, clicks, MOST_SQUARES);
    int reached = 0;
    for (int i = 0; i < offered; i++) {
        vc_selection next = selection;
        int32_t is_whole = 0;
        MUST(is_whole = vc_game_click(game, &next, clicks[i], &error));
        reached += is_whole ? 0 : follow_clicks(game, next, moves, count);
        for (int j = 0; is_whole && j < count; j++)
            if (moves[j] == next.move) {
                moves[j] = VC_NO_MOVE;
                reached++;
            }
    }
    return reached;
}

static void expect_sprites_show(const vc_game *game, vc_move move, double progress,
                                const vc_game *shown) {
    static vc_sprite sprites[2 * MOST_SQUARES];
    vc_piece board[MOST_SQUARES];
    int32_t squares = vc_game_board(shown, board, MOST_SQUARES);
    int32_t files = vc_variant_get(vc_game_variant(game), VC_VARIANT_FILES);
    for (int i = vc_game_sprites(game, move, progress, sprites, LENGTH(sprites)); i-- > 0;) {
        vc_piece *piece = &board[(int)sprites[i].rank * files + (int)sprites[i].file];
        EXPECT(*piece == sprites[i].piece && sprites[i].opacity == 1, "a stray sprite in %s",
               fen_of(shown));
        *piece = 0;
    }
    while (squares-- > 0)
        EXPECT(!board[squares], "a piece has no sprite in %s", fen_of(shown));
}

START_TEST(a_piece_may_bring_in_its_like_or_not)
{
    vc_game *game = new_game("shouse", "4k3/8/8/8/8/8/8/2B1K3[B] w C - 0 1");
    int count;
    vc_move *moves = legal_moves_of(game, &count);
    ck_assert_int_eq(
        follow_clicks(game, (vc_selection){.size = sizeof(vc_selection)}, moves, count), count);
    free(moves);
    vc_game_free(game);
}
END_TEST

START_TEST(every_game_can_be_clicked_and_drawn)
{
    vc_catalog *catalog = NULL;
    MUST(vc_catalog_new(NULL, &catalog, &error));
    uint64_t seed = 1;
    for (int index = 0; index < vc_catalog_count(catalog); index++) {
        vc_game *game = new_game(vc_catalog_name(catalog, index), NULL), *after = NULL;
        for (vc_move move;
             vc_game_history(game, NULL, 0) < 64 && (move = random_move(game, &seed));) {
            int count;
            vc_move *moves = legal_moves_of(game, &count);
            if (count <= FEW_MOVES && vc_game_history(game, NULL, 0) % 9 == 0)
                EXPECT(follow_clicks(game, (vc_selection){.size = sizeof(vc_selection)}, moves,
                                     count) == count,
                       "a move cannot be clicked in %s: %s", vc_catalog_name(catalog, index),
                       fen_of(game));
            free(moves);
            MUST(vc_game_copy(game, &after, &error));
            MUST(vc_game_play(after, move, &error));
            expect_sprites_show(game, move, 0, game);
            expect_sprites_show(game, move, 1, after);
            vc_game_free(game);
            game = after;
        }
        vc_game_free(game);
    }
    vc_catalog_free(catalog);
}
END_TEST

START_TEST(a_capture_slides_and_fades)
{
    vc_game *game = new_game("chess", "r6k/1P6/8/8/8/8/8/K7 w");
    vc_move move = VC_NO_MOVE;
    MUST(vc_game_parse_move(game, "bxa8=Q", &move, &error));
    vc_sprite sprites[5];
    ck_assert_int_eq(vc_game_sprites(game, move, 0.75, sprites, 5), 5);
    const vc_sprite moving[] = {{VC_PIECE(1, 4), 0, 7, 0.25F},
                                {VC_PIECE(0, 1), 0.25F, 6.75F, 0.5F},
                                {VC_PIECE(0, 5), 0.25F, 6.75F, 0.5F}};
    for (int i = 0; i < LENGTH(moving); i++) {
        const vc_sprite *sprite = &sprites[2 + i];
        ck_assert(sprite->piece == moving[i].piece && sprite->file == moving[i].file &&
                  sprite->rank == moving[i].rank && sprite->opacity == moving[i].opacity);
    }
    vc_game_free(game);
}
END_TEST

void add_host_tests(Suite *suite) {
    TCase *tests = add_case(suite, "hosts");
    tcase_add_loop_test(tests, clicks_make_moves_or_are_explained, 0, LENGTH(sessions));
    tcase_add_test(tests, bad_and_stale_selections_do_no_harm);
    tcase_add_test(tests, a_piece_may_bring_in_its_like_or_not);
    tcase_add_test(tests, every_game_can_be_clicked_and_drawn);
    tcase_add_test(tests, a_capture_slides_and_fades);
}
