// A PGN file. What is written of a good game must read back, and be written the same again.
#include "fuzz.h"

static char *pgn_of(const vc_record *record) {
    int32_t length = vc_record_pgn(record, NULL, 0);
    REQUIRE(length > 0);
    char *text = malloc((size_t)length + 1);
    REQUIRE(vc_record_pgn(record, text, length + 1) == length);
    return text;
}

static void check_round_trip(const vc_record *record) {
    char *first = pgn_of(record);
    vc_reader *reader;
    vc_record *again;
    REQUIRE(vc_reader_from_memory(NULL, first, strlen(first), &reader, NULL) == VC_OK);
    REQUIRE(vc_reader_next(reader, &again, NULL) == 1);
    char *second = pgn_of(again);
    REQUIRE(strcmp(first, second) == 0);
    free(second);
    free(first);
    vc_record_free(again);
    vc_reader_free(reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    vc_reader *reader;
    REQUIRE(vc_reader_from_memory(NULL, data, size, &reader, NULL) == VC_OK);
    for (;;) {
        vc_record *record = NULL;
        vc_game *game = NULL;
        vc_error error;
        bool is_good = succeeded(vc_reader_next(reader, &record, &error), &error);
        if (!record)
            break;
        if (is_good) {
            check_round_trip(record);
            REQUIRE(vc_record_game(record, vc_record_end(record), &game, NULL) == VC_OK);
        }
        vc_game_free(game);
        vc_record_free(record);
    }
    vc_reader_free(reader);
    return 0;
}
