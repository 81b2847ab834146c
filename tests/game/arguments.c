// Null handles, numbers out of range, short buffers and failing allocators.
#include <stdlib.h>
#include <string.h>

#include "cases.h"

START_TEST(null_handles_are_errors)
{
    vc_error error;
    const vc_status statuses[] = {
        vc_catalog_new(NULL, NULL, &error),
        vc_catalog_set(NULL, 1, 0, &error),
        vc_catalog_define(NULL, "", 0, &error),
        vc_catalog_count(NULL),
        vc_catalog_line(NULL, 0),
        vc_catalog_variant(NULL, "chess", NULL, &error),
        vc_variant_new(NULL, NULL, &error),
        vc_variant_get(NULL, 1),
        vc_variant_definition(NULL, NULL, 0),
        vc_variant_seat_team(NULL, 0),
        vc_variant_seat_direction(NULL, 0),
        vc_variant_region_squares(NULL, 0, 0, NULL, 0),
        vc_variant_square_name(NULL, 0, NULL, 0),
        vc_variant_parse_square(NULL, "a1", NULL, &error),
        vc_move_split(NULL, 1, NULL),
        vc_move_path(NULL, 1, NULL, 0),
        vc_move_text(NULL, 1, 0, NULL, 0),
        vc_setup_new(NULL, NULL, &error),
        vc_setup_read_fen(NULL, "", &error),
        vc_setup_fen(NULL, NULL, 0),
        vc_setup_piece(NULL, 0),
        vc_setup_set_piece(NULL, 0, 0, &error),
        vc_setup_hand(NULL, 1),
        vc_setup_set_hand(NULL, 1, 0, &error),
        vc_setup_rights(NULL, 0),
        vc_setup_set_rights(NULL, 0, 0, &error),
        vc_setup_get(NULL, 1),
        vc_setup_set(NULL, 1, 0, &error),
        vc_setup_faults(NULL, NULL, 0),
        vc_game_new(NULL, 0, NULL, &error),
        vc_game_from_start(NULL, 0, NULL, &error),
        vc_game_from_fen(NULL, "", NULL, &error),
        vc_game_from_setup(NULL, NULL, &error),
        vc_game_copy(NULL, NULL, &error),
        vc_game_set(NULL, 1, 0, &error),
        vc_game_get(NULL, 1),
        vc_game_start_number(NULL),
        vc_game_start_fen(NULL, NULL, 0),
        vc_game_fen(NULL, NULL, 0),
        vc_game_sfen(NULL, NULL, 0),
        vc_game_key(NULL, NULL),
        vc_game_turn(NULL),
        vc_game_move_number(NULL),
        vc_game_piece(NULL, 0),
        vc_game_board(NULL, NULL, 0),
        vc_game_hand(NULL, 1),
        vc_game_checked_kings(NULL, NULL, 0),
        vc_game_checks_remaining(NULL, 0),
        vc_game_living_allies(NULL, 0, NULL, 0),
        vc_game_attackers(NULL, 0, 0, NULL, 0),
        vc_game_legal_moves(NULL, NULL, 0),
        vc_game_legal_moves_from(NULL, 0, NULL, 0),
        vc_game_find_move(NULL, 0, 1, 0, NULL, &error),
        vc_game_parse_move(NULL, "e4", NULL, &error),
        vc_game_move_text(NULL, 1, 0, NULL, 0),
        vc_game_move_effects(NULL, 1, NULL, 0),
        vc_game_play(NULL, 1, &error),
        vc_game_play_text(NULL, "e4", &error),
        vc_game_pass(NULL, &error),
        vc_game_undo(NULL, &error),
        vc_game_history(NULL, NULL, 0),
        vc_game_perft(NULL, 1, NULL, &error),
        vc_game_outcome(NULL, NULL),
        vc_game_declare(NULL, 1, 0, &error),
        vc_game_retract(NULL, &error),
        vc_game_set_time_control(NULL, 0, NULL, &error),
        vc_game_time_control(NULL, 0, NULL),
        vc_game_spend_time(NULL, 0, &error),
        vc_game_clock(NULL, 0, NULL),
    };
    for (int i = 0; i < LENGTH(statuses); i++)
        EXPECT(statuses[i] == VC_ERROR_NULL, "call %d returns %d", i, statuses[i]);
    ck_assert_ptr_nonnull(strstr(error.message, "null"));
    ck_assert(!vc_game_variant(NULL) && !vc_variant_name(NULL) && !vc_variant_title(NULL) &&
              !vc_catalog_name(NULL, 0) && !vc_variant_piece_name(NULL, 1));
    vc_game_free(NULL);
    vc_setup_free(NULL);
    vc_variant_free(NULL);
    vc_catalog_free(NULL);
}
END_TEST

START_TEST(numbers_out_of_range_are_errors)
{
    vc_game *game = new_game("chess", NULL), *other = NULL;
    const vc_variant *variant = vc_game_variant(game);
    vc_outcome unsized = {0};
    vc_move move;
    vc_square square;
    uint64_t count;
    const vc_status statuses[] = {
        vc_variant_get(variant, 0),
        vc_variant_seat_team(variant, 2),
        vc_variant_square_name(variant, 64, NULL, 0),
        vc_variant_parse_square(variant, "i1", &square, NULL),
        vc_variant_region_squares(variant, 99, 0, NULL, 0),
        vc_move_text(variant, VC_NO_MOVE, VC_NOTATION_UCI, NULL, 0),
        vc_move_text(variant, 1, VC_NOTATION_USI, NULL, 0),
        vc_move_path(variant, UINT64_MAX, NULL, 0),
        vc_game_from_start(variant, 1, &other, NULL),
        vc_game_set(game, 99, 0, NULL),
        vc_game_set(game, VC_GAME_STRICT, 2, NULL),
        vc_game_piece(game, -1),
        vc_game_hand(game, 0),
        vc_game_checks_remaining(game, 2),
        vc_game_attackers(game, 0, 2, NULL, 0),
        vc_game_legal_moves(game, &move, -1),
        vc_game_legal_moves_from(game, 64, NULL, 0),
        vc_game_find_move(game, 12, 64, 0, &move, NULL),
        vc_game_find_move(game, VC_NO_SQUARE, 20, 0, &move, NULL),
        vc_game_perft(game, 65, &count, NULL),
        vc_game_outcome(game, &unsized),
        vc_game_declare(game, 99, 0, NULL),
        vc_game_declare(game, VC_REASON_RESIGNATION, 2, NULL),
    };
    for (int i = 0; i < LENGTH(statuses); i++)
        EXPECT(statuses[i] == VC_ERROR_ARGUMENT, "call %d returns %d", i, statuses[i]);
    ck_assert_str_eq(vc_status_message(VC_ERROR_ILLEGAL_MOVE), "illegal move");
    ck_assert_str_eq(vc_status_message(INT32_MIN), "unknown status");
    vc_game_free(game);
}
END_TEST

// Each buffer is its own block, so that a sanitizer sees any write past it.
START_TEST(short_buffers_get_a_prefix_and_the_length)
{
    vc_game *game = new_game("chess", NULL);
    char *fen = fen_of(game);
    int count, length = (int)strlen(fen);
    vc_move *moves = legal_moves_of(game, &count);
    for (int capacity = 1; capacity < 300; capacity++) {
        char *text = malloc((size_t)capacity);
        vc_move *list = malloc((size_t)capacity * sizeof *list);
        ck_assert_int_eq(vc_game_fen(game, text, capacity), length);
        ck_assert_int_eq(strlen(text), capacity > length ? length : capacity - 1);
        ck_assert_mem_eq(text, fen, strlen(text));
        ck_assert_int_eq(vc_game_legal_moves(game, list, capacity), count);
        ck_assert_mem_eq(list, moves, (size_t)(capacity < count ? capacity : count) * sizeof *list);
        free(list);
        free(text);
    }
    free(moves);
    free(fen);
    vc_game_free(game);
}
END_TEST

// Repeats a call that ran out of memory: the handles must be as they were.
#define SURVIVES(call)                                                                             \
    do {                                                                                           \
        if ((call) == VC_ERROR_MEMORY) {                                                           \
            failures++;                                                                            \
            MUST(call);                                                                            \
        }                                                                                          \
    } while (0)

static int use_everything(const vc_allocator *allocator, const char *name) {
    static const char definition[] = "[mine:shogi]\ntitle = Mine\n";
    int failures = 0;
    vc_catalog *catalog = NULL;
    vc_variant *variant = NULL;
    vc_setup *setup = NULL;
    vc_game *game = NULL, *copy = NULL;
    SURVIVES(vc_catalog_new(allocator, &catalog, NULL));
    SURVIVES(vc_catalog_define(catalog, definition, sizeof definition - 1, NULL));
    SURVIVES(vc_catalog_variant(catalog, name, &variant, NULL));
    SURVIVES(vc_setup_new(variant, &setup, NULL));
    SURVIVES(vc_game_new(variant, 1, &game, NULL));
    vc_catalog_free(catalog);
    vc_variant_free(variant);
    for (int ply = 0; ply < 40; ply++) {
        vc_move move;
        SURVIVES(vc_game_legal_moves(game, &move, 1));
        SURVIVES(vc_game_move_text(game, move, VC_NOTATION_SAN, NULL, 0));
        SURVIVES(vc_game_play(game, move, NULL));
    }
    uint64_t paths;
    SURVIVES(vc_game_perft(game, 3, &paths, NULL));
    SURVIVES(vc_game_start_number(game));
    SURVIVES(vc_game_copy(game, &copy, NULL));
    EXPECT(vc_game_history(copy, NULL, 0) == 40, "moves were lost");
    vc_game_free(game);
    vc_setup_free(setup);
    vc_game_free(copy);
    return failures;
}

START_TEST(every_allocation_may_fail)
{
    struct counting_allocator counter;
    long fail_at = 0;
    do {
        counting_allocator_init(&counter, ++fail_at);
        int failures = use_everything(&counter.allocator, _i ? "mine" : "centari");
        ck_assert_int_eq(failures, counter.calls >= fail_at);
        ck_assert_int_eq(counter.live, 0);
    } while (counter.calls >= fail_at);
    ck_assert_int_gt(fail_at, 10);
}
END_TEST

START_TEST(largest_game_is_small)
{
    struct counting_allocator counter;
    counting_allocator_init(&counter, 0);
    vc_catalog *catalog;
    vc_variant *variant;
    vc_game *game;
    MUST(vc_catalog_new(&counter.allocator, &catalog, &error));
    MUST(vc_catalog_variant(catalog, "missoum41", &variant, &error));
    size_t before = counter.total_bytes;
    MUST(vc_game_new(variant, 0, &game, &error));
    ck_assert_uint_lt(counter.total_bytes - before, 256 * 1024);
    vc_game_free(game);
    vc_variant_free(variant);
    vc_catalog_free(catalog);
}
END_TEST

void add_argument_tests(Suite *suite) {
    TCase *tests = add_case(suite, "arguments");
    tcase_add_test(tests, null_handles_are_errors);
    tcase_add_test(tests, numbers_out_of_range_are_errors);
    tcase_add_test(tests, short_buffers_get_a_prefix_and_the_length);
    tcase_add_loop_test(tests, every_allocation_may_fail, 0, 2);
    tcase_add_test(tests, largest_game_is_small);
}
