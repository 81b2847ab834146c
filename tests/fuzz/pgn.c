// A file of PGN, KIF, KI2 or CSA, which differ only in their first inputs. What is written of a
// good game must read back, in every format and notation that it has.
#include "samples.h"

static vc_game *final_game(const vc_record *record) {
    vc_game *game = NULL;
    REQUIRE(vc_record_game(record, vc_record_end(record), &game, NULL) == VC_OK);
    return game;
}

// Null if the game has no such form.
static char *text_in(const vc_record *record, int format, int notation) {
    vc_error error;
    int32_t length = vc_record_write(record, format, notation, NULL, 0, &error);
    char *text = succeeded(length, &error) ? malloc((size_t)length + 1) : NULL;
    REQUIRE(!text || vc_record_write(record, format, notation, text, length + 1, NULL) == length);
    return text;
}

static void check_conversion(const vc_record *record, int format, int notation) {
    char *text = text_in(record, format, notation);
    if (!text)
        return;
    vc_reader *reader;
    vc_record *again, *none;
    REQUIRE(vc_reader_from_memory(NULL, text, strlen(text), &reader, NULL) == VC_OK);
    vc_game *before = final_game(record);
    REQUIRE(vc_reader_set_variant(reader, vc_game_variant(before)) == VC_OK);
    REQUIRE(vc_reader_next(reader, &again, NULL) == 1 && vc_reader_next(reader, &none, NULL) == 0);
    vc_game *after = final_game(again);
    uint64_t keys[2];
    REQUIRE(vc_game_key(before, &keys[0]) == VC_OK && vc_game_key(after, &keys[1]) == VC_OK);
    REQUIRE(keys[0] == keys[1]);
    vc_game_free(before);
    vc_game_free(after);
    vc_record_free(again);
    vc_reader_free(reader);
    free(text);
}

// The input's size chooses one of the formats and notations.
static void check_one_conversion(const vc_record *record, size_t size) {
    int format = (int)(size % (VC_FORMAT_CSA + 1));
    check_conversion(record, format, (int)(size / (VC_FORMAT_CSA + 1) % (VC_NOTATION_LAN + 1)));
}

// Setting a command must leave just that one of its name.
static void check_commands(vc_record *record) {
    char argument[8];
    vc_node node = vc_record_end(record);
    vc_error error;
    vc_record_command(record, node, "eval", 0, argument, sizeof argument);
    if (!succeeded(vc_record_set_command(record, node, "eval", "#2", &error), &error))
        return;
    REQUIRE(vc_record_command(record, node, "eval", 0, argument, sizeof argument) == 2);
    REQUIRE(vc_record_command(record, node, "eval", 1, NULL, 0) == VC_ERROR_STATE);
}

static bool run(const uint8_t *data, size_t size) {
    vc_reader *reader;
    bool has_good_game = false;
    REQUIRE(vc_reader_from_memory(NULL, data, size, &reader, NULL) == VC_OK);
    REQUIRE(vc_reader_set_variant(reader, variant_for(0)) == VC_OK); // saves building it
    REQUIRE(vc_reader_set(reader, VC_READER_OFFSETS, size % 3 == 0, NULL) == VC_OK);
    for (int64_t offset = 0, earlier = 0;; earlier = offset) {
        vc_record *record = NULL;
        vc_game *game = NULL;
        vc_error error;
        bool is_good = succeeded(vc_reader_next(reader, &record, &error), &error);
        if (vc_reader_offset(reader, &offset) == VC_OK)
            REQUIRE(offset >= earlier && offset <= (int64_t)size);
        if (!record)
            break;
        if (is_good)
            check_record(record);
        if (is_good && !has_good_game) {
            check_one_conversion(record, size);
            exercise(game = final_game(record), size);
            check_commands(record);
        }
        has_good_game |= is_good;
        vc_game_free(game);
        vc_record_free(record);
    }
    vc_reader_free(reader);
    return has_good_game;
}

static void seed_game(seed_sink *sink, uint8_t choice, const char *fen, int format, int notation) {
    vc_game *game;
    vc_record *record;
    uint64_t random = 0;
    REQUIRE((fen ? vc_game_from_fen(variant_for(choice), fen, &game, NULL)
                 : vc_game_new(variant_for(choice), 0, &game, NULL)) == VC_OK);
    for (int ply = 0; ply < 12; ply++)
        play_at_random(game, &random);
    vc_move first;
    REQUIRE(vc_game_history(game, &first, 1) > 0);
    REQUIRE(vc_record_from_game(game, &record, NULL) == VC_OK);
    REQUIRE(vc_record_set_clock(record, 1, 61500, NULL) == VC_OK);
    REQUIRE(vc_record_set_comment(record, 1, VC_COMMENT_AFTER, "[%emt 0:00:07] [%eval 1] a",
                                  NULL) == VC_OK);
    REQUIRE(vc_record_set_tag(record, "Date", "2024.01.02", NULL) == VC_OK);
    REQUIRE(vc_record_set_tag(record, "Result", "1-0", NULL) == VC_OK);
    REQUIRE(vc_record_add(record, VC_ROOT, first, NULL) > 0);
    char *text = text_in(record, format, notation);
    if (text)
        sink((struct blob){(uint8_t *)text, strlen(text)});
    vc_record_free(record);
    vc_game_free(game);
}

static void seed_pgn(seed_sink *sink) {
    for (int i = 0; i < SAMPLE_VARIANTS; i++)
        if (i != choice_of("tiny"))
            seed_game(sink, (uint8_t)i, NULL, VC_FORMAT_PGN, VC_NOTATION_SAN);
    for (int notation = VC_NOTATION_WESTERN; vc_notation_name(notation); notation++) {
        seed_game(sink, choice_of("shogi"), NULL, VC_FORMAT_PGN, notation);
        seed_game(sink, choice_of("xiangqi"), NULL, VC_FORMAT_PGN, notation);
    }
}

static void seed_shogi(seed_sink *sink, int format) {
    static const char *const starts[] = {
        NULL,
        "lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1",
        "k8/9/3+P1+P3/2GG+RS3/9/3s1s3/9/9/4K4 b 2N12Pbr 1",
    };
    for (int i = 0; i < COUNT(starts); i++)
        seed_game(sink, choice_of("shogi"), starts[i], format, VC_NOTATION_SAN);
}

static void seed_kif(seed_sink *sink) {
    seed_shogi(sink, VC_FORMAT_KIF);
    seed_shogi(sink, VC_FORMAT_KI2);
}

static void seed_csa(seed_sink *sink) {
    seed_shogi(sink, VC_FORMAT_CSA);
}

const struct target pgn_target = {"pgn", run, seed_pgn};
const struct target kif_target = {"kif", run, seed_kif};
const struct target csa_target = {"csa", run, seed_csa};
