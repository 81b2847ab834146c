// A PGN file. What is written of a good game must read back, and be written the same again.
#include "samples.h"

static bool run(const uint8_t *data, size_t size) {
    vc_reader *reader;
    bool has_good_game = false;
    REQUIRE(vc_reader_from_memory(NULL, data, size, &reader, NULL) == VC_OK);
    REQUIRE(vc_reader_set_variant(reader, variant_for(0)) == VC_OK); // saves building it
    for (;;) {
        vc_record *record = NULL;
        vc_game *game = NULL;
        vc_error error;
        bool is_good = succeeded(vc_reader_next(reader, &record, &error), &error);
        if (!record)
            break;
        if (is_good)
            check_record(record);
        if (is_good && !has_good_game) {
            REQUIRE(vc_record_game(record, vc_record_end(record), &game, NULL) == VC_OK);
            exercise(game, size);
        }
        has_good_game |= is_good;
        vc_game_free(game);
        vc_record_free(record);
    }
    vc_reader_free(reader);
    return has_good_game;
}

static void make_seeds(seed_sink *sink) {
    for (int i = 0; i < SAMPLE_VARIANTS; i++) {
        vc_game *game;
        vc_record *record;
        uint64_t random = 0;
        if (i == choice_of("tiny"))
            continue;
        REQUIRE(vc_game_new(variant_for((uint8_t)i), 0, &game, NULL) == VC_OK);
        for (int ply = 0; ply < 12; ply++)
            play_at_random(game, &random);
        REQUIRE(vc_record_from_game(game, &record, NULL) == VC_OK);
        REQUIRE(vc_record_set_clock(record, 1, 61500, NULL) == VC_OK);
        char *text = pgn_of(record);
        sink((struct blob){(uint8_t *)text, strlen(text)});
        vc_record_free(record);
        vc_game_free(game);
    }
}

const struct target pgn_target = {"pgn", run, make_seeds};
