// The limits of doc/limits.md and doc/records.md, with little memory to pass them in.
// record/limits.c has the exact bounds of PGN.
#include "cases.h"

#define MIB ((size_t)1 << 20)

// `before`, `piece` so many times with its number for each %d and the next for a second, `after`.
struct pattern {
    const char *before, *piece;
    int most;
    const char *after, *cause;
};

static char *expand(const struct pattern *pattern, int times) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    fputs(pattern->before, stream);
    bool is_numbered = strchr(pattern->piece, '%');
    for (int i = 0; i < times; i++)
        if (is_numbered)
            fprintf(stream, pattern->piece, i, i + 1);
        else
            fputs(pattern->piece, stream);
    fputs(pattern->after, stream);
    fclose(stream);
    return text;
}

static void expect_refusal(vc_status status, const vc_error *error, const char *cause) {
    EXPECT(status < 0 && status != VC_ERROR_MEMORY && strstr(error->message, cause),
           "the limit of %s gives %d: %s", cause, status, status < 0 ? error->message : "");
}

static vc_status define_and_start(char *text, vc_error *error) {
    vc_catalog *catalog = NULL;
    vc_variant *variant = NULL;
    REQUIRE(vc_catalog_new(&heap_allocator, &catalog, NULL) == VC_OK);
    vc_status status = vc_catalog_define(catalog, text, strlen(text), error);
    if (status == VC_OK)
        status = vc_catalog_variant(catalog, "g0", &variant, error);
    vc_variant_free(variant);
    vc_catalog_free(catalog);
    free(text);
    return status;
}

static const struct pattern definitions[] = {
    {"[g0:chess]\n#####", "################", (1 << 18) - 1, "", "4194304"},
    {"[g0:chess]\n", "[h%d:chess]\n", 4095, "", "4096"},
    {"[g0:chess]\npieceToCharTable=", "x", (16 << 10) - 17, "\n", "16384"},
    {"[g0:chess]\n[", "x", 63, ":chess]\n", "63"},
};

START_TEST(definitions_have_their_limits)
{
    const struct pattern *pattern = &definitions[_i];
    vc_error error;
    heap.cap = heap.bytes + 16 * MIB;
    EXPECT(define_and_start(expand(pattern, pattern->most), &error) == VC_OK, "%s", error.message);
    for (int times = pattern->most + 1; times < 3 * pattern->most; times *= 2)
        expect_refusal(define_and_start(expand(pattern, times), &error), &error, pattern->cause);
}
END_TEST

// A parent may stand after its child, so g0 has `count` ancestors.
static char *lineage_of(int count) {
    char last[80];
    snprintf(last, sizeof last, "[g%d]\nking = k\nstartFen = k7/8/8/8/8/8/8/7K w\n", count);
    return expand(&(struct pattern){"", "[g%d:g%d]\n", 0, last, NULL}, count);
}

START_TEST(a_game_has_64_ancestors)
{
    vc_error error;
    heap.cap = heap.bytes + 4 * MIB;
    EXPECT(define_and_start(lineage_of(64), &error) == VC_OK, "%s", error.message);
    expect_refusal(define_and_start(lineage_of(65), &error), &error, "64 ancestors");
}
END_TEST

static const struct {
    const char *text, *cause;
} oversized_games[] = {
    {"[g0:chess]\nmaxFile = 42", "41"},
    {"[g0:chess]\nmaxRank = 42", "41"},
    {"[g0:chess]\nmaxRank = 99999999999999999999999", "41"},
    {"[g0:chess]\nseats = 5", "4"},
    {"[g0:chess]\ncustomPiece1 = a:WFDANCZGH(1,4)(2,4)(3,4)", "64 directions"},
    {"[g0:3check]\nstartFen = k7/8/8/8/8/8/8/7K w - - 100+100 0 1", "99"},
    {"[g0:shogi]\ncustomPiece1 = a:W\ncustomPiece2 = c:W\ncustomPiece3 = e:W\ncustomPiece4 = f:W\n"
     "customPiece5 = i:W\ncustomPiece6 = j:W\ncustomPiece7 = m:W\ncustomPiece8 = o:W\n"
     "customPiece9 = q:W\npromotedPieceType = p:g l:g n:g s:g b:g r:g a:g c:g e:g f:g i:g j:g m:g "
     "o:g q:g",
     "31 types"},
    {"[g0:chess]\ncustomPiece1 = a:aaaaaaW", "6 legs"},
};

START_TEST(oversized_games_are_refused)
{
    vc_error error;
    heap.cap = heap.bytes + 4 * MIB;
    expect_refusal(define_and_start(strdup(oversized_games[_i].text), &error), &error,
                   oversized_games[_i].cause);
}
END_TEST

static const struct {
    const char *text, *cause;
} mixtures[] = {
    {"[g0:crazyhouse]\nfreeDrops = true", "cannot hold a king"},
    {"[g0:minishogi]\nfreeDrops = true\nchecking = false", "a promoted piece"},
    {"[g0:checkers5]\nwallingRule = edge", "in checkers"},
    {"[g0:minixiangqi]\nwallingRule = edge", "a hopper's screen"},
};

START_TEST(mixtures_that_cannot_be_played_are_refused)
{
    vc_error error;
    expect_refusal(define_and_start(strdup(mixtures[_i].text), &error), &error, mixtures[_i].cause);
}
END_TEST

static const struct {
    const char *variant, *largest, *too_large, *cause;
} positions[] = {
    {"shogi", "k8/9/9/9/9/9/9/9/K8 b 1998P 1", "k8/9/9/9/9/9/9/9/K8 b 2001P 1", "2000"},
    {"shogi", "k8/9/9/9/9/9/9/p8/K8 b 1000P997g", "k8/9/9/9/9/9/9/p8/K8 b 1000P998g", "2000"},
    {"3check", "k7/8/8/8/8/8/8/7K w - - 99+99 0 1", "k7/8/8/8/8/8/8/7K w - - 100+1 0 1", "99"},
    {"chess", "k7/8/8/8/8/8/8/7K w - - 1000000000 1", "k7/8/8/8/8/8/8/7K w - - 1000000001 1",
     "1000000000"},
    {"chess", "k7/8/8/8/8/8/8/7K w - - 0 1000000000",
     "k7/8/8/8/8/8/8/7K w - - 0 99999999999999999999", "1000000000"},
};

START_TEST(positions_have_their_limits)
{
    const vc_variant *variant = variant_for(choice_of(positions[_i].variant));
    vc_game *game = NULL;
    vc_error error;
    heap.cap = heap.bytes + 16 * MIB;
    expect_refusal(vc_game_from_fen(variant, positions[_i].too_large, &game, &error), &error,
                   positions[_i].cause);
    EXPECT(vc_game_from_fen(variant, positions[_i].largest, &game, &error) == VC_OK, "%s",
           error.message);
    exercise(game, 0);
    vc_game_free(game);
}
END_TEST

START_TEST(settings_have_their_limits)
{
    const int64_t longest = (int64_t)1 << 40;
    vc_game *game = random_game(variant_for(choice_of("merels3")), 0, 0);
    vc_searcher *searcher = quick_searcher();
    vc_search_result result = {.size = sizeof result};
    vc_time_control control = {sizeof control, 1, longest, longest, longest, longest};
    vc_error fault;
    heap.cap = heap.bytes + 16 * MIB;
    MUST(vc_game_set_time_control(game, VC_NO_SEAT, &control, &error));
    MUST(vc_game_spend_time(game, longest - 1, &error));
    exercise(game, 0);
    check_save(game);
    while (vc_game_undo(game, NULL) == VC_OK) {
    }
    control.base++;
    expect_refusal(vc_game_set_time_control(game, 0, &control, &fault), &fault, "2^40");
    expect_refusal(vc_game_perft(game, 65, &(uint64_t){0}, &fault), &fault, "64");
    expect_refusal(vc_searcher_set(searcher, VC_SEARCH_THREADS, 257, &fault), &fault, "256");
    expect_refusal(vc_searcher_set(searcher, VC_SEARCH_HASH, 65537, &fault), &fault, "65536");

    // The largest table is allowed, and left to the allocator to refuse.
    MUST(vc_searcher_set(searcher, VC_SEARCH_HASH, 65536, &error));
    ck_assert_int_eq(vc_searcher_run(searcher, game, &result, NULL), VC_ERROR_MEMORY);
    MUST(vc_searcher_set(searcher, VC_SEARCH_HASH, 1, &error));
    MUST(vc_searcher_set(searcher, VC_SEARCH_NODES, 0, &error));
    MUST(vc_searcher_set(searcher, VC_SEARCH_DEPTH, INT32_MAX, &error));
    MUST(vc_searcher_run(searcher, game, &result, &error));
    ck_assert_int_le(result.depth, 100);
    vc_searcher_free(searcher);
    vc_game_free(game);
}
END_TEST

START_TEST(jobs_have_their_limits)
{
    const vc_variant *variant = variant_for(choice_of("chess"));
    vc_solver *solver = NULL;
    vc_batch *batch = NULL;
    vc_trainer *trainer = NULL;
    vc_selfplay *selfplay = quick_selfplay(variant);
    vc_book_builder *builder = NULL;
    vc_error fault;
    MUST(vc_solver_new(variant, &solver, &error));
    MUST(vc_batch_new(variant, 1, 0, &batch, &error));
    MUST(vc_trainer_new(variant, &trainer, &error));
    heap.cap = heap.bytes;
    expect_refusal(vc_solver_set(solver, VC_SOLVER_THREADS, 257, &fault), &fault, "256");
    expect_refusal(vc_solver_set(solver, VC_SOLVER_MEMORY, 1 << 25, &fault), &fault, "16777216");
    expect_refusal(vc_batch_new(variant, (1 << 20) + 1, 0, &batch, &fault), &fault, "1048576");
    expect_refusal(vc_batch_set(batch, VC_BATCH_THREADS, 257, &fault), &fault, "256");
    expect_refusal(vc_trainer_set(trainer, VC_TRAINER_THREADS, 1025, &fault), &fault, "1024");
    expect_refusal(vc_trainer_set(trainer, VC_TRAINER_UNITS, 528, &fault), &fault, "512");
    expect_refusal(vc_trainer_set(trainer, VC_TRAINER_KING_BUCKETS, 17, &fault), &fault, "16");
    expect_refusal(vc_selfplay_set(selfplay, VC_SELFPLAY_THREADS, 1025, &fault), &fault, "1024");
    expect_refusal(vc_book_builder_new(variant, 1000001, &builder, &fault), &fault, "1000000");
    vc_selfplay_free(selfplay);
    vc_trainer_free(trainer);
    vc_batch_free(batch);
    vc_solver_free(solver);
}
END_TEST

static void shuffle_knights(vc_game *game, int plies) {
    vc_move cycle[4];
    play_moves(game, "Nf3 Nf6 Ng1 Ng8");
    vc_game_history(game, cycle, LENGTH(cycle));
    for (int ply = LENGTH(cycle); ply < plies; ply++)
        EXPECT(vc_game_play(game, cycle[ply % 4], NULL) == VC_OK, "ply %d is refused", ply);
}

START_TEST(a_game_has_a_million_plies)
{
    vc_game *game = random_game(variant_for(choice_of("chess")), 0, 0);
    vc_error error;
    shuffle_knights(game, 1000000);
    heap.cap = heap.bytes;
    expect_refusal(vc_game_play_text(game, "e4", &error), &error, "1000000");
    expect_refusal(vc_game_pass(game, &error), &error, "1000000");
    ck_assert_int_eq(vc_game_undo(game, NULL), VC_OK);
    play_moves(game, "e5");
    vc_game_free(game);
}
END_TEST

START_TEST(a_long_game_is_saved_recorded_and_searched)
{
    vc_game *game = random_game(variant_for(choice_of("chess")), 0, 0);
    vc_record *record = NULL;
    shuffle_knights(game, 100000);
    check_save(game);
    check_search(game, NULL);
    MUST(vc_record_from_game(game, &record, &error));
    check_record(record);
    vc_record_free(record);
    vc_game_free(game);
}
END_TEST

// It gives the piece for ever, with its number if it has a %d.
struct flood {
    const struct pattern *pattern;
    char text[1 << 16];
    int length, taken, count;
    size_t given;
};

static int32_t read_flood(void *user, void *buffer, int32_t capacity) {
    struct flood *flood = user;
    if (flood->taken == flood->length) {
        const char *format = flood->count++ ? flood->pattern->piece : flood->pattern->before;
        flood->length = snprintf(flood->text, sizeof flood->text, format, flood->count);
        flood->taken = 0;
    }
    int length = flood->length - flood->taken < capacity ? flood->length - flood->taken : capacity;
    memcpy(buffer, flood->text + flood->taken, (size_t)length);
    flood->taken += length;
    flood->given += (size_t)length;
    EXPECT(flood->given < (size_t)flood->pattern->most * MIB, "the reader does not give up");
    return length;
}

// `most` is the MiB that the reader may read, and allocate.
static const struct pattern floods[] = {
    {"1. e4", " (d4", 8, NULL, "10000"},
    {"1. e4", " $1", 1, NULL, "64"},
    {"1. e4 ", "%0200d", 2, NULL, "255"},
    {" ", "[T%d \"\"]\n", 1, NULL, "1000"},
    {"[Site \"", "%0200d", 4, NULL, "65536"},
    {"1. e4 {", "%060000d", 40, NULL, "1048576"},
    {"1. e4 ;", "%060000d", 40, NULL, "1048576"},
    {" ", "Nf3 Nf6 Ng1 Ng8 {%060000d} ", 200, NULL, "67108864"},
    {" ", "Nf3 Nf6 Ng1 Ng8 ", 400, NULL, "1000000"},
    {"手合割：平手\n*", "%060000d", 40, NULL, "1048576"},
    {"手合割：平手\n", "*%060000d\n", 40, NULL, "1048576"},
    {"手合割：平手\n", "鍵%d：値\n", 8, NULL, "1000"},
    {"V2.2\nPI\n+\n", "'*%060000d\n", 40, NULL, "1048576"},
};

START_TEST(an_endless_record_is_refused)
{
    static struct flood flood;
    flood = (struct flood){.pattern = &floods[_i]};
    vc_catalog *catalog = sample_catalog();
    vc_reader *reader = NULL;
    vc_record *record = NULL;
    vc_error fault;
    MUST(vc_reader_from_callback(catalog, read_flood, &flood, &reader, &error));
    MUST(vc_reader_set_variant(reader, variant_for(choice_of("chess"))));
    heap.cap = heap.bytes + (size_t)floods[_i].most * MIB;
    expect_refusal(vc_reader_next(reader, &record, &fault), &fault, floods[_i].cause);
    vc_record_free(record);
    vc_reader_free(reader);
    vc_catalog_free(catalog);
}
END_TEST

static size_t usual_cap;

static void note_cap(void) {
    usual_cap = heap.cap;
}

static void restore_cap(void) {
    heap.cap = usual_cap;
}

void add_limit_tests(Suite *suite) {
    TCase *tests = add_case(suite, "limits");
    tcase_add_checked_fixture(tests, note_cap, restore_cap);
    tcase_add_loop_test(tests, definitions_have_their_limits, 0, LENGTH(definitions));
    tcase_add_test(tests, a_game_has_64_ancestors);
    tcase_add_loop_test(tests, oversized_games_are_refused, 0, LENGTH(oversized_games));
    tcase_add_loop_test(tests, mixtures_that_cannot_be_played_are_refused, 0, LENGTH(mixtures));
    tcase_add_loop_test(tests, positions_have_their_limits, 0, LENGTH(positions));
    tcase_add_test(tests, settings_have_their_limits);
    tcase_add_test(tests, jobs_have_their_limits);
    tcase_add_test(tests, a_game_has_a_million_plies);
    tcase_add_test(tests, a_long_game_is_saved_recorded_and_searched);
    tcase_add_loop_test(tests, an_endless_record_is_refused, 0, LENGTH(floods));
}
