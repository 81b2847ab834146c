// A saved game without its checksum.
#include "base/bytes.h"
#include "samples.h"

// The clocks were taken on trust, so they are run, recorded and wound back.
static void use_clocks(vc_game *game, uint64_t seed) {
    vc_record *record = NULL;
    vc_error error;
    vc_status status = vc_record_from_game(game, &record, &error);
    REQUIRE(status == VC_OK || strstr(error.message, "events"));
    if (record)
        free(pgn_of(record));
    vc_record_free(record);
    do {
        vc_clock clock = {.size = sizeof clock};
        if (vc_game_clock(game, vc_game_turn(game), &clock) == VC_OK)
            REQUIRE(clock.remaining >= 0 && clock.until_flag >= 0);
        succeeded(vc_game_spend_time(game, (int64_t)(seed % 3000), &error), &error);
        if (play_at_random(game, &seed))
            REQUIRE(vc_game_undo(game, NULL) == VC_OK);
    } while (vc_game_undo(game, NULL) == VC_OK);
}

static bool run(const uint8_t *data, size_t size) {
    struct blob bytes = {0};
    blob_add(&bytes, data, size);
    seal(&bytes, 0);
    vc_game *game = NULL;
    vc_error error;
    bool is_good = succeeded(vc_game_restore(NULL, bytes.data, bytes.size, &game, &error), &error);
    if (is_good) {
        if (bytes.data[size] % 4 == 0) // it builds the variant again, which is slow
            check_save(game);
        exercise(game, size);
        use_clocks(game, size);
    }
    vc_game_free(game);
    free(bytes.data);
    return is_good;
}

static void make_seeds(seed_sink *sink) {
    const vc_time_control control = {sizeof control, 2, 60000, 1000, 100, 0};
    for (int i = 0; i < SAMPLE_VARIANTS; i++) {
        vc_game *game;
        uint64_t random = 0;
        REQUIRE(vc_game_new(variant_for((uint8_t)i), 0, &game, NULL) == VC_OK);
        REQUIRE(vc_game_set_time_control(game, VC_NO_SEAT, i % 2 ? &control : NULL, NULL) == VC_OK);
        for (int ply = 0; ply < 4; ply++) {
            vc_game_spend_time(game, 700, NULL);
            play_at_random(game, &random);
        }
        if (i % 4 == 1) {
            vc_game_set_piece(game, 1, 0, NULL);
            vc_game_add_to_hand(game, VC_PIECE(0, 1), 2, NULL);
        }
        if (i % 3 == 0)
            vc_game_declare(game, VC_REASON_RESIGNATION, 0, NULL);
        struct blob seed = saved_game(game);
        seed.size -= CHECKSUM_BYTES;
        sink(seed);
        vc_game_free(game);
    }
}

const struct target saves_target = {"saves", run, make_seeds};
