// pgn-extract accepts the chess PGN that we write, and finds the same moves in it.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "pgn.h"

enum { GAMES = 100 };

static void append_game(struct bytes *bytes, vc_record *record) {
    char *pgn = pgn_of(record);
    append(bytes, pgn);
    free(pgn);
    vc_record_free(record);
}

// Each game's main line and result, without its notes.
static char *main_lines(const char *pgn) {
    struct bytes lines = {0};
    vc_reader *reader = new_reader(pgn);
    for (int i = 0; i < GAMES; i++) {
        vc_record *record, *bare = NULL;
        vc_game *game = NULL;
        MUST(vc_reader_next(reader, &record, &error));
        MUST(vc_record_game(record, vc_record_end(record), &game, &error));
        MUST(vc_record_from_game(game, &bare, &error));
        append(&lines, vc_record_tag(record, "Result"));
        append_game(&lines, bare);
        vc_game_free(game);
        vc_record_free(record);
    }
    vc_reader_free(reader);
    return lines.data;
}

START_TEST(pgn_extract_accepts_our_games)
{
    vc_variant *variant = new_variant(_i ? "chess960" : "chess");
    struct bytes ours = {0};
    uint64_t seed = 7;
    for (int i = 0; i < GAMES; i++)
        append_game(&ours, random_record(variant, 3 * i, &seed));

    char folder[] = "/tmp/variantchess-peer-XXXXXX";
    EXPECT(mkdtemp(folder) && chdir(folder) == 0, "no scratch folder");
    FILE *peer = popen("'" PGN_EXTRACT "' -s -o peer-output.pgn 2> peer-errors.txt", "w");
    ck_assert_ptr_nonnull(peer);
    ck_assert_int_ge(fputs(ours.data, peer), 0);
    ck_assert_int_eq(pclose(peer), 0);
    EXPECT_TEXT(read_text_file("peer-errors.txt"), "");
    char *theirs = read_text_file("peer-output.pgn");
    EXPECT(!remove("peer-errors.txt") && !remove("peer-output.pgn") && !rmdir(folder), "%s is left",
           folder);
    char *expected = main_lines(ours.data);
    EXPECT_TEXT(main_lines(theirs), expected);
    free(expected);
    free(theirs);
    free(ours.data);
    vc_variant_free(variant);
}
END_TEST

void add_peer_tests(Suite *suite) {
    tcase_add_loop_test(add_case(suite, "peer"), pgn_extract_accepts_our_games, 0, 2);
}
