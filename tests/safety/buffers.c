// Every call that fills a buffer, with every capacity up to the one that it needs.
#include "cases.h"

enum { GUARD = 0xa5, GUARD_BYTES = 64 };

struct sweep {
    const char *call;
    size_t item_size;
    bool is_text;
    int32_t length;
    uint8_t *whole, *buffer;
};

static size_t room_of(const struct sweep *sweep) {
    return ((size_t)sweep->length + 2) * sweep->item_size + GUARD_BYTES;
}

static void begin(struct sweep *sweep, int32_t length) {
    EXPECT(length > 0, "%s has nothing to write: %d", sweep->call, length);
    sweep->length = length;
    sweep->whole = memset(malloc(room_of(sweep)), GUARD, room_of(sweep));
    sweep->buffer = memset(malloc(room_of(sweep)), GUARD, room_of(sweep));
}

static void check(const struct sweep *sweep, int32_t capacity, int32_t result) {
    int32_t room = capacity - (sweep->is_text && capacity > 0);
    size_t written = (size_t)(room < sweep->length ? room : sweep->length) * sweep->item_size;
    size_t end = (size_t)capacity * sweep->item_size;
    EXPECT(result == sweep->length, "%s gives %d with room for %d", sweep->call, result, capacity);
    EXPECT(memcmp(sweep->buffer, sweep->whole, written) == 0 &&
               (!sweep->is_text || capacity == 0 || sweep->buffer[written] == 0),
           "%s writes something else with room for %d", sweep->call, capacity);
    for (size_t i = end; i < end + GUARD_BYTES; i++)
        EXPECT(sweep->buffer[i] == GUARD, "%s writes past %d", sweep->call, capacity);
    memset(sweep->buffer, GUARD, end);
}

// The arguments are those before the buffer.
#define SWEEP(type, is_text, function, ...)                                                        \
    do {                                                                                           \
        struct sweep sweep = {#function, sizeof(type), is_text, 0, NULL, NULL};                    \
        begin(&sweep, function(__VA_ARGS__, NULL, 0));                                             \
        function(__VA_ARGS__, (void *)sweep.whole, sweep.length + 1);                              \
        for (int32_t capacity = 0; capacity <= sweep.length + 2; capacity++)                       \
            check(&sweep, capacity, function(__VA_ARGS__, (void *)sweep.buffer, capacity));        \
        EXPECT(function(__VA_ARGS__, NULL, 1) == VC_ERROR_NULL &&                                  \
                   function(__VA_ARGS__, (void *)sweep.buffer, -1) == VC_ERROR_ARGUMENT,           \
               #function " takes a buffer that cannot be");                                        \
        free(sweep.whole);                                                                         \
        free(sweep.buffer);                                                                        \
    } while (0)

#define TEXT(...) SWEEP(char, true, __VA_ARGS__)
#define LIST(type, ...) SWEEP(type, false, __VA_ARGS__)

START_TEST(each_handle_fills_what_fits)
{
    struct handles own = new_handles();
    vc_network *network = sample_network(variant_for(choice_of("merels3")), 0);
    MUST(vc_record_set_nags(own.record, 1, (int32_t[]){1, 14, 255}, 3, &error));
    MUST(vc_record_add(own.record, VC_ROOT, VC_PASS, &error));
    TEXT(vc_variant_definition, own.variant);
    TEXT(vc_variant_square_name, own.variant, 19);
    TEXT(vc_setup_fen, own.setup);
    TEXT(vc_game_start_fen, own.game);
    TEXT(vc_record_pgn, own.record);
    LIST(vc_square, vc_variant_region_squares, own.variant, 0, 0);
    LIST(vc_piece, vc_game_board, own.game);
    LIST(vc_move, vc_game_history, own.game);
    LIST(vc_move, vc_searcher_line, own.searcher, 0);
    LIST(vc_node, vc_record_children, own.record, VC_ROOT);
    LIST(int32_t, vc_record_nags, own.record, 1);
    LIST(char, vc_game_save, own.game);
    LIST(char, vc_network_save, network);
    vc_network_free(network);
    free_handles(&own);
}
END_TEST

START_TEST(faults_fill_what_fits)
{
    vc_setup *setup = NULL;
    MUST(vc_setup_new(variant_for(choice_of("chess")), &setup, &error));
    MUST(vc_setup_read_fen(setup, "P6p/8/8/8/8/8/8/8 w", &error));
    for (int capacity = 0; capacity <= 4; capacity++) {
        vc_error faults[5] = {0};
        ck_assert_int_eq(vc_setup_faults(setup, faults, capacity), 4);
        for (int i = 0; i < LENGTH(faults); i++)
            ck_assert_int_eq(faults[i].status, i < capacity ? VC_ERROR_POSITION : VC_OK);
    }
    vc_setup_free(setup);
}
END_TEST

START_TEST(each_board_fills_what_fits)
{
    for (int choice = 0; choice < SAMPLE_VARIANTS; choice++) {
        const vc_variant *variant = variant_for((uint8_t)choice);
        vc_game *game = random_game(variant, 30, 2);
        vc_move move = random_move(game, &(uint64_t){0});
        vc_move_parts parts = {.size = sizeof parts};
        MUST(vc_move_split(variant, move, &parts));
        TEXT(vc_game_fen, game);
        TEXT(vc_game_move_text, game, move, VC_NOTATION_SAN);
        TEXT(vc_move_text, variant, move, VC_NOTATION_UCI);
        LIST(vc_move, vc_game_legal_moves, game);
        LIST(vc_move, vc_game_legal_moves_from, game, parts.from);
        LIST(vc_effect, vc_game_move_effects, game, move);
        LIST(vc_square, vc_move_path, variant, move);
        if (vc_variant_get(variant, VC_VARIANT_HAS_SFEN))
            TEXT(vc_game_sfen, game);
        vc_game_free(game);
    }
    vc_game *game = new_game("anarch", "4k3/8/8/8/1b6/8/4r3/RNB1K3 w");
    LIST(vc_square, vc_game_checked_kings, game);
    LIST(vc_square, vc_game_attackers, game, square_named(game, "e1"), VC_NO_SEAT);
    LIST(int32_t, vc_game_living_allies, game, 0);
    vc_game_free(game);
}
END_TEST

void add_buffer_tests(Suite *suite) {
    TCase *tests = add_case(suite, "buffers");
    tcase_add_test(tests, each_handle_fills_what_fits);
    tcase_add_test(tests, faults_fill_what_fits);
    tcase_add_test(tests, each_board_fills_what_fits);
}
