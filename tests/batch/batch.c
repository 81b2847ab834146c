#include <stdlib.h>
#include <string.h>

#include "cases.h"

enum { GAMES = 2 };

static int compare_actions(const void *one, const void *other) {
    return (*(const int32_t *)one > *(const int32_t *)other) -
           (*(const int32_t *)one < *(const int32_t *)other);
}

static void check_actions(const vc_batch *batch, const char *name) {
    const int32_t *counts = vc_batch_array(batch, VC_ARRAY_LEGAL_COUNTS);
    int32_t total = vc_batch_legal_actions(batch, NULL, 0),
            limit = vc_batch_get(batch, VC_BATCH_ACTIONS);
    int32_t *actions = calloc((size_t)total + 1, sizeof *actions), *own = actions;
    vc_batch_legal_actions(batch, actions, total);
    for (int index = 0; index < GAMES; own += counts[index++]) {
        EXPECT(counts[index] == vc_game_legal_moves(vc_batch_game(batch, index), NULL, 0),
               "%s: the actions are not the legal moves", name);
        qsort(own, (size_t)counts[index], sizeof *own, compare_actions);
        for (int i = 0; i < counts[index]; i++)
            EXPECT(own[i] > (i ? own[i - 1] : -1) && own[i] < limit,
                   "%s: action %d is shared or out of range in %s", name, own[i],
                   fen_of(vc_batch_game(batch, index)));
    }
    free(actions);
}

static void check_numbering(const vc_variant *variant) {
    enum { MOVES_SEEN = 40000 };
    const char *scale = getenv("VC_TEST_SCALE");
    vc_batch *batch = NULL;
    MUST(vc_batch_new(variant, GAMES, 1, &batch, &error));
    for (long left = MOVES_SEEN * (scale ? strtol(scale, NULL, 10) : 1); left > 0;) {
        int32_t actions[GAMES];
        check_actions(batch, vc_variant_name(variant));
        left -= 50 + vc_batch_legal_actions(batch, NULL, 0);
        vc_batch_random_actions(batch, actions, GAMES);
        MUST(vc_batch_step(batch, actions, GAMES, &error));
    }
    vc_batch_free(batch);
}

START_TEST(every_legal_move_has_its_own_action)
{ for_every_variant(check_numbering); }
END_TEST

// No built-in game has a piece that captures on its way, or one that unloads.
START_TEST(moves_with_detours_have_actions_of_their_own)
{
    static const char *const texts[] = {"[x:gardner]\nknight = -\ncustomPiece1 = n:KmcaK\n",
                                        "[x:gardner]\nknight = -\ncustomPiece1 = n:KudK\n"};
    vc_catalog *catalog = NULL;
    vc_variant *variant = NULL;
    MUST(vc_catalog_new(NULL, &catalog, &error));
    MUST(vc_catalog_define(catalog, texts[_i], strlen(texts[_i]), &error));
    MUST(vc_catalog_variant(catalog, "x", &variant, &error));
    check_numbering(variant);
    vc_variant_free(variant);
    vc_catalog_free(catalog);
}
END_TEST

// Beside a game of its own, since asking the batch for its game would bring that up to date.
static void check_endings(const vc_variant *variant) {
    vc_batch *batch = NULL;
    vc_game *game = NULL;
    MUST(vc_batch_new(variant, 1, 2, &batch, &error));
    const uint8_t *done = vc_batch_array(batch, VC_ARRAY_DONE);
    const float *reward = vc_batch_array(batch, VC_ARRAY_REWARDS);
    const int32_t *counts = vc_batch_array(batch, VC_ARRAY_LEGAL_COUNTS);
    for (int left = 30000, plies = 0; left > 0 && plies < 900; left -= *counts, plies++) {
        int32_t action;
        vc_move move = VC_NO_MOVE;
        if (!game)
            MUST(vc_game_copy(vc_batch_game(batch, 0), &game, &error));
        vc_batch_random_actions(batch, &action, 1);
        MUST(vc_batch_move(batch, 0, action, &move, &error));
        int sign = vc_variant_seat_team(variant, vc_game_turn(game)) ? -1 : 1;
        MUST(vc_game_play(game, move, &error));
        MUST(vc_batch_step(batch, &action, 1, &error));
        int result = outcome_of(game).result;
        EXPECT(*done == (result != VC_RESULT_NONE) &&
                   (int)*reward ==
                       sign * ((result == VC_RESULT_WHITE_WINS) - (result == VC_RESULT_BLACK_WINS)),
               "%s: the batch misjudges %s", vc_variant_name(variant), fen_of(game));
        if (*done) {
            vc_game_free(game);
            game = NULL;
        }
    }
    vc_game_free(game);
    vc_batch_free(batch);
}

START_TEST(a_batch_ends_games_as_the_referee_does)
{ for_every_variant(check_endings); }
END_TEST

static vc_status play_a_batch(const vc_variant *variant) {
    vc_batch *batch = NULL;
    vc_status status = vc_batch_new(variant, GAMES, 1, &batch, NULL);
    if (status != VC_OK)
        return status;
    vc_batch_set(batch, VC_BATCH_MAX_PLIES, 5, NULL);
    status = vc_batch_set(batch, VC_BATCH_MASK, 1, NULL);
    // A batch goes on after a failed step.
    for (int step = 0; step < 12; step++) {
        int32_t actions[GAMES];
        vc_batch_random_actions(batch, actions, GAMES);
        vc_status stepped = vc_batch_step(batch, actions, GAMES, NULL);
        status = status == VC_OK ? stepped : status;
        EXPECT(stepped == VC_OK || stepped == VC_ERROR_MEMORY, "a step gives %d", stepped);
    }
    const vc_game *game = vc_batch_game(batch, 0);
    if (status == VC_OK)
        status = game ? vc_batch_set_game(batch, 0, game, NULL) : VC_ERROR_MEMORY;
    vc_batch_free(batch);
    return status;
}

START_TEST(a_batch_survives_a_lack_of_memory)
{ fail_each_allocation("chess960", play_a_batch); }
END_TEST

START_TEST(a_batch_refuses_bad_arguments)
{
    vc_variant *variant = new_variant("chess");
    vc_batch *batch = NULL;
    int32_t actions[GAMES] = {0};
    ck_assert_int_eq(vc_batch_new(NULL, 1, 0, &batch, NULL), VC_ERROR_NULL);
    ck_assert_int_eq(vc_batch_new(variant, 0, 0, &batch, NULL), VC_ERROR_ARGUMENT);
    MUST(vc_batch_new(variant, GAMES, 0, &batch, &error));
    vc_variant_free(variant);
    ck_assert_int_eq(vc_batch_step(batch, actions, 1, NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_batch_step(batch, NULL, GAMES, NULL), VC_ERROR_NULL);
    ck_assert_int_eq(vc_batch_step(batch, actions, GAMES, NULL), VC_ERROR_ILLEGAL_MOVE);
    ck_assert_int_eq(vc_batch_set(batch, VC_BATCH_GAMES, 3, NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_batch_set(batch, VC_BATCH_THREADS, 0, NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_batch_get(batch, 99), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_batch_plane_name(batch, 16, NULL, 0), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_batch_action(batch, 0, VC_PASS, NULL), VC_ERROR_ILLEGAL_MOVE);
    ck_assert_int_eq(vc_batch_move(batch, GAMES, 0, &(vc_move){0}, NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_batch_legal_actions(batch, actions, GAMES), 40);
    ck_assert_ptr_null(vc_batch_array(batch, VC_ARRAY_LEGAL_MASK));
    ck_assert_ptr_null(vc_batch_game(batch, -1));
    vc_batch_free(batch);
}
END_TEST

enum { MANY = 100 };

static void step_alike(vc_batch *const batches[2]) {
    int32_t actions[MANY];
    MUST(vc_batch_random_actions(batches[0], actions, MANY));
    MUST(vc_batch_step(batches[0], actions, MANY, &error));
    MUST(vc_batch_step(batches[1], actions, MANY, &error));
    size_t bytes = (size_t)MANY * (size_t)vc_batch_get(batches[0], VC_BATCH_PLANES) * 64;
    ck_assert(!memcmp(vc_batch_array(batches[0], VC_ARRAY_OBSERVATIONS),
                      vc_batch_array(batches[1], VC_ARRAY_OBSERVATIONS), bytes));
}

START_TEST(threads_come_and_go_and_change_nothing)
{
    vc_variant *variant = new_variant("chess");
    vc_batch *batches[2];
    for (int i = 0; i < 2; i++)
        MUST(vc_batch_new(variant, MANY, 1, &batches[i], &error));
    for (int step = 0; step < 60; step++) {
        if (step % 20 == 0)
            MUST(vc_batch_set(batches[1], VC_BATCH_THREADS, 2 + step / 20, &error));
        step_alike(batches);
    }
    int32_t actions[MANY];
    vc_error refusal;
    MUST(vc_batch_random_actions(batches[1], actions, MANY));
    actions[40] = actions[90] = -5;
    ck_assert_int_eq(vc_batch_step(batches[1], actions, MANY, &refusal), VC_ERROR_ILLEGAL_MOVE);
    ck_assert(strstr(refusal.message, "game 40:"));
    step_alike(batches);
    vc_batch_free(batches[0]);
    vc_batch_free(batches[1]);
    vc_variant_free(variant);
}
END_TEST

void add_batch_tests(Suite *suite) {
    TCase *tests = add_case(suite, "batch");
    tcase_add_test(tests, every_legal_move_has_its_own_action);
    tcase_add_loop_test(tests, moves_with_detours_have_actions_of_their_own, 0, 2);
    tcase_add_test(tests, a_batch_ends_games_as_the_referee_does);
    tcase_add_test(tests, a_batch_survives_a_lack_of_memory);
    tcase_add_test(tests, a_batch_refuses_bad_arguments);
    tcase_add_test(add_case(suite, "threads"), threads_come_and_go_and_change_nothing);
}
