// Random records of every variant survive writing and reading.
#include "pgn.h"

enum { MAX_CHILDREN = 64 };

// Every comment in the order that PGN has them. One before a move may join the one ahead of it.
static void collect_comments(const vc_record *record, vc_node node, struct bytes *all) {
    for (int place = VC_COMMENT_BEFORE; place >= VC_COMMENT_AFTER; place--) {
        const char *comment = vc_record_comment(record, node, place);
        append(all, comment);
        append(all, *comment ? " " : "");
    }
}

struct pair {
    const vc_record *records[2];
    struct bytes comments[2];
};

static void expect_same_tree(struct pair *pair, const vc_node nodes[2]) {
    struct {
        vc_move move;
        int64_t clock;
        int32_t nags[2], nag_count, child_count;
    } facts[2] = {{0}, {0}};
    vc_node children[2][MAX_CHILDREN];
    for (int i = 0; i < 2; i++) {
        const vc_record *record = pair->records[i];
        MUST(vc_record_move(record, nodes[i], &facts[i].move));
        MUST(vc_record_clock(record, nodes[i], &facts[i].clock));
        facts[i].nag_count = vc_record_nags(record, nodes[i], facts[i].nags, 2);
        facts[i].child_count = vc_record_children(record, nodes[i], children[i], MAX_CHILDREN);
        collect_comments(record, nodes[i], &pair->comments[i]);
    }
    EXPECT(!memcmp(&facts[0], &facts[1], sizeof facts[0]), "node %d differs", nodes[0]);
    for (int i = 0; i < facts[0].child_count; i++)
        expect_same_tree(pair, (vc_node[]){children[0][i], children[1][i]});
}

static void expect_same_record(const vc_record *written, const vc_record *read) {
    struct pair pair = {.records = {written, read}};
    expect_same_tree(&pair, (vc_node[]){VC_ROOT, VC_ROOT});
    EXPECT_TEXT(pair.comments[1].data, pair.comments[0].data);
    free(pair.comments[0].data);
    EXPECT(vc_record_tag_count(written) == vc_record_tag_count(read), "the tags differ in number");
    for (int i = 0; i < vc_record_tag_count(written); i++) {
        const char *name = vc_record_tag_name(written, i);
        EXPECT(!strcmp(vc_record_tag(written, name), vc_record_tag(read, name)), "%s differs",
               name);
    }
}

// All in one file, so that the reader changes variant at every game.
START_TEST(records_survive_in_every_variant)
{
    enum { MOST = 256 };
    vc_catalog *catalog = NULL;
    MUST(new_catalog(NULL, &catalog, &error));
    int count = vc_catalog_count(catalog);
    ck_assert(count > 50 && count <= MOST);
    vc_record *records[MOST] = {0};
    struct bytes file = {0};
    uint64_t seed = 1;
    for (int i = 0; i < count; i++) {
        vc_variant *variant = NULL;
        MUST(vc_catalog_variant(catalog, vc_catalog_name(catalog, i), &variant, &error));
        records[i] = random_record(variant, 80, &seed);
        char *pgn = pgn_of(records[i]);
        append(&file, pgn);
        free(pgn);
        vc_variant_free(variant);
    }

    vc_reader *reader = NULL;
    MUST(vc_reader_from_memory(catalog, file.data, file.length, &reader, &error));
    vc_catalog_free(catalog);
    for (int i = 0; i < count; i++) {
        vc_record *record;
        MUST(vc_reader_next(reader, &record, &error));
        expect_same_record(records[i], record);
        char *pgn = pgn_of(records[i]);
        EXPECT_TEXT(pgn_of(record), pgn);
        free(pgn);
        vc_record_free(record);
        vc_record_free(records[i]);
    }
    EXPECT_TEXT(summarise(reader), "");
    free(file.data);
}
END_TEST

// Many games of one variant, so that most words are met again in other positions.
START_TEST(known_words_mean_the_same_as_new_ones)
{
    static const char *const names[] = {"chess",      "chess960", "centari",    "anarch",
                                        "crazyhouse", "shogi",    "xiangqi",    "missoum6",
                                        "duck",       "seirawan", "kyotoshogi", "ataxx"};
    vc_variant *variant = new_variant(names[_i]);
    struct bytes file = {0};
    uint64_t seed = 1;
    for (int i = 0; i < 20; i++) {
        vc_record *record = random_record(variant, 150, &seed);
        char *pgn = pgn_of(record);
        append(&file, pgn);
        free(pgn);
        vc_record_free(record);
    }
    EXPECT_TEXT(rewrite(new_reader(file.data)), file.data);
    free(file.data);
    vc_variant_free(variant);
}
END_TEST

START_TEST(records_survive_in_every_notation)
{
    vc_variant *variant = new_variant(_i ? "xiangqi" : "shogi");
    uint64_t seed = 1;
    int tried = 0;
    for (int notation = 0; vc_notation_name(notation); notation++) {
        vc_record *record = random_record(variant, 200, &seed);
        if (vc_record_write(record, VC_FORMAT_PGN, notation, NULL, 0, NULL) > 0) {
            char *text = text_of_record(record, VC_FORMAT_PGN, notation), *san = pgn_of(record);
            EXPECT_TEXT(rewrite(new_reader(text)), san);
            free(san);
            free(text);
            tried++;
        }
        vc_record_free(record);
    }
    ck_assert_int_eq(tried, _i ? 10 : 9);
    vc_variant_free(variant);
}
END_TEST

static void expect_same_moves(const vc_record *records[2], const vc_node nodes[2], int most) {
    vc_node children[2][MAX_CHILDREN];
    vc_move moves[2];
    int counts[2];
    for (int i = 0; i < 2; i++) {
        MUST(vc_record_move(records[i], nodes[i], &moves[i]));
        counts[i] = vc_record_children(records[i], nodes[i], children[i], MAX_CHILDREN);
    }
    EXPECT(moves[0] == moves[1] && counts[1] == (counts[0] < most ? counts[0] : most),
           "node %d differs", nodes[0]);
    for (int i = 0; i < counts[1]; i++)
        expect_same_moves(records, (vc_node[]){children[0][i], children[1][i]}, most);
}

// Half of the games start from a diagram.
START_TEST(shogi_survives_in_its_own_formats)
{
    vc_variant *variant = new_variant("shogi");
    for (uint64_t seed = 1, game = 0; game < 8; game++) {
        vc_record *record = random_record(variant, 200, &seed);
        if (game % 2) {
            vc_game *middle = random_game(variant, 99 + (int)game / 2, &seed);
            char *fen = fen_of(middle);
            vc_game *rest = new_game("shogi", fen);
            for (vc_move move;
                 vc_game_history(rest, NULL, 0) < 60 && (move = random_move(rest, &seed));)
                MUST(vc_game_play(rest, move, &error));
            vc_record_free(record);
            MUST(vc_record_from_game(rest, &record, &error));
            vc_game_free(rest);
            vc_game_free(middle);
            free(fen);
        }
        char *text = text_of_record(record, _i, 0);
        vc_record *read = read_only_game(text);
        expect_same_moves((const vc_record *[]){record, read}, (vc_node[]){VC_ROOT, VC_ROOT},
                          _i == VC_FORMAT_CSA ? 1 : MAX_CHILDREN);
        ck_assert_int_eq(vc_record_warnings(read, NULL, 0), 0);
        free(text);
        vc_record_free(read);
        vc_record_free(record);
    }
    vc_variant_free(variant);
}
END_TEST

START_TEST(a_known_word_is_still_refused_where_it_is_wrong)
{
    EXPECT_TEXT(summarise(new_reader("1. d4 a6 2. Nd2 a5 *\n"
                                     "1. d4 a6 2. Nf3 a5 3. Nd2 a4 4. a3 *\n"
                                     "1. e4 a6 2. Nd2 a5 3. a3 *\n")),
                "1. d4 a6 2. Nd2 a5 *|!1. d4 a6 2. Nf3 a5 *|!1. e4 a6 *");
}
END_TEST

void add_round_trip_tests(Suite *suite) {
    TCase *tests = add_case(suite, "round trip");
    tcase_add_test(tests, records_survive_in_every_variant);
    tcase_add_loop_test(tests, known_words_mean_the_same_as_new_ones, 0, 12);
    tcase_add_loop_test(tests, records_survive_in_every_notation, 0, 2);
    tcase_add_loop_test(tests, shogi_survives_in_its_own_formats, VC_FORMAT_KIF, VC_FORMAT_CSA + 1);
    tcase_add_test(tests, a_known_word_is_still_refused_where_it_is_wrong);
}
