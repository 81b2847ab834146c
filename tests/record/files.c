// Whole files: the vectors, encodings, callbacks, and damage.
#include <stdio.h>

#include "pgn.h"

static void expect_final_fen(const char *file, long number, const char *fen) {
    char path[1024];
    snprintf(path, sizeof path, "%s/pgn/%s", VECTORS, file);
    char *pgn = read_text_file(path);
    vc_reader *reader = new_reader(pgn);
    vc_record *record = NULL;
    while (number-- > 0) {
        vc_record_free(record);
        MUST(vc_reader_next(reader, &record, &error));
    }
    vc_game *game = NULL;
    MUST(vc_record_game(record, vc_record_end(record), &game, &error));
    expect_fen(game, fen);
    vc_game_free(game);
    vc_record_free(record);
    vc_reader_free(reader);
    free(pgn);
}

START_TEST(vectors_end_where_expected)
{
    char *table = read_text_file(VECTORS "/pgn/expected.tsv");
    int rows = 0;
    char file[64], number[8], fen[128];
    for (char *row = strchr(table, '\n');
         row && sscanf(row, " %63s %7s %127[^\t]", file, number, fen) == 3;
         row = strchr(row + 1, '\n'), rows++)
        expect_final_fen(file, strtol(number, NULL, 10), fen);
    ck_assert_int_ge(rows, 17);
    free(table);
}
END_TEST

// A source that gives a few bytes at a time, and fails at its end if told to.
struct trickle {
    struct bytes bytes;
    size_t used, most;
    bool fails;
};

static int32_t read_trickle(void *user, void *buffer, int32_t capacity) {
    struct trickle *trickle = user;
    size_t count = trickle->bytes.length - trickle->used;
    count = count < trickle->most ? count : trickle->most;
    count = count < (size_t)capacity ? count : (size_t)capacity;
    memcpy(buffer, trickle->bytes.data + trickle->used, count);
    trickle->used += count;
    return count == 0 && trickle->fails ? -1 : (int32_t)count;
}

static vc_reader *trickle_reader(struct trickle *trickle) {
    vc_reader *reader = NULL;
    trickle->used = 0;
    MUST(vc_reader_from_callback(NULL, read_trickle, trickle, &reader, &error));
    return reader;
}

// In Latin-1, with a broken game so that line numbers are compared too.
static const char sample[] = "[Event \"Tournoi d'\xe9t\xe9\"]\n[White \"M\xfcller\"]\n\n"
                             "1. e4 {sch\xf6n\nund gut} e5 ; \xe0 point\n% hidden\n2. Nf3 Nc6 3.\n"
                             "Bb5 (3. Bc4 Bc5) a6 1-0\n\n[Event \"Two\"]\n\n1. e4 e5\n2. Nf3 Nc6\n"
                             "3. Bb6 *\n\n1. e4 e5 2. Nf3 *";

enum form { LATIN_1, UTF_8, UTF_16_LITTLE, UTF_16_BIG, FORMS };

static void append_character(struct bytes *bytes, enum form form, unsigned code) {
    unsigned char low = (unsigned char)code, high = (unsigned char)(code >> 8);
    unsigned char wide[] = {form == UTF_16_BIG ? high : low, form == UTF_16_BIG ? low : high};
    unsigned char pair[] = {(unsigned char)(0xc0 | code >> 6),
                            (unsigned char)(0x80 | (low & 0x3f))};
    if (form >= UTF_16_LITTLE)
        append_bytes(bytes, wide, 2);
    else if (form == UTF_8 && code >= 0x80)
        append_bytes(bytes, pair, 2);
    else
        append_bytes(bytes, &low, 1);
}

static struct bytes encode_sample(enum form form, const char *line_end, bool has_mark) {
    struct bytes bytes = {0};
    append(&bytes, has_mark && form == UTF_8 ? "\xef\xbb\xbf" : "");
    if (has_mark && form >= UTF_16_LITTLE)
        append_character(&bytes, form, 0xfeff);
    for (const char *at = sample; *at; at++) {
        for (const char *end = line_end; *at == '\n' && *end; end++)
            append_character(&bytes, form, (unsigned char)*end);
        if (*at != '\n')
            append_character(&bytes, form, (unsigned char)*at);
    }
    return bytes;
}

START_TEST(any_encoding_and_line_end_gives_the_same_games)
{
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    char *expected = rewrite(new_reader(sample));
    ck_assert_ptr_nonnull(strstr(expected, "{schön\nund gut}"));
    ck_assert_ptr_nonnull(strstr(expected, "game 2, line 14: "));
    for (int i = 0; i < 2 * LENGTH(line_ends); i++) {
        struct trickle trickle = {.bytes = encode_sample((enum form)_i, line_ends[i / 2], i % 2)};
        for (trickle.most = 1; trickle.most < 2000; trickle.most = 3 * trickle.most - 1)
            EXPECT_TEXT(rewrite(trickle_reader(&trickle)), expected);
        free(trickle.bytes.data);
    }
    free(expected);
}
END_TEST

START_TEST(a_failing_callback_ends_the_reading)
{
    struct trickle trickle = {.most = 4, .fails = true};
    append(&trickle.bytes, "1. e4 *\n\n1. d4 d5");
    vc_reader *reader = trickle_reader(&trickle);
    vc_record *record;
    ck_assert_int_eq(vc_reader_next(reader, &record, NULL), 1);
    // A host that follows a live source has its game without waiting for the next.
    ck_assert_uint_le(trickle.used, sizeof "1. e4 *\n\n" + trickle.most);
    vc_record_free(record);
    ck_assert_int_eq(vc_reader_next(reader, &record, NULL), VC_ERROR_CALLBACK);
    ck_assert_ptr_null(record);
    ck_assert_int_eq(vc_reader_next(reader, &record, NULL), 0);
    vc_reader_free(reader);
    free(trickle.bytes.data);
}
END_TEST

// Reading a byte at a time finds no run of known moves, so this compares the two ways of reading.
START_TEST(damaged_files_read_alike_whole_and_by_the_byte)
{
    static const char junk[] = "{}()[]\";%$*\\\n\r .1-0eN\xe2\xc2\xff";
    uint64_t seed = (uint64_t)_i;
    vc_variant *variant = new_variant(_i % 2 ? "anarch" : "chess");
    vc_record *record = random_record(variant, 30, &seed);
    char *pgn = pgn_of(record);
    for (int round = 0; round < 40; round++) {
        struct trickle trickle = {.most = SIZE_MAX};
        append_times(&trickle.bytes, pgn, 3);
        for (int i = 0; i <= round % 8; i++)
            trickle.bytes.data[random_index(&seed, (int)trickle.bytes.length)] =
                junk[random_index(&seed, sizeof junk)];
        char *whole = rewrite(trickle_reader(&trickle));
        trickle.most = 1;
        EXPECT_TEXT(rewrite(trickle_reader(&trickle)), whole);
        free(whole);
        free(trickle.bytes.data);
    }
    free(pgn);
    vc_record_free(record);
    vc_variant_free(variant);
}
END_TEST

void add_file_tests(Suite *suite) {
    TCase *tests = add_case(suite, "files");
    tcase_add_test(tests, vectors_end_where_expected);
    tcase_add_loop_test(tests, any_encoding_and_line_end_gives_the_same_games, 0, FORMS);
    tcase_add_test(tests, a_failing_callback_ends_the_reading);
    tcase_add_loop_test(tests, damaged_files_read_alike_whole_and_by_the_byte, 0, 4);
}
