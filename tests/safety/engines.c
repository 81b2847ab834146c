// Engines, which a build may leave out: failed allocations among their files, and floods of errors.
#include "trials.h"

// Returns what it says, but for how its searches go, which depends on the clock; or null if it
// fails for want of memory.
static char *converse(const char *const *lines) {
    vc_catalog *catalog = NULL;
    vc_engine *engine = NULL;
    struct blob said = {0};
    int32_t state = vc_catalog_new(&heap_allocator, &catalog, NULL);
    if (state == VC_OK && (state = vc_engine_new(catalog, "merels3", 1, &engine, NULL)) == VC_OK)
        vc_engine_on_file(engine, read_sample_file, NULL);
    for (; state >= 0 && *lines; lines++) {
        state = vc_engine_send(engine, *lines, NULL);
        while (state >= 0 && (state = vc_engine_step(engine, 1000, NULL)) == VC_ENGINE_BUSY) {
        }
        for (const char *line; (line = vc_engine_receive(engine));)
            if (!strstr(line, " nodes "))
                blob_add(&said, line, strlen(line));
    }
    EXPECT(state >= 0 || state == VC_ERROR_MEMORY, "it fails with %d", state);
    vc_engine_free(engine);
    vc_catalog_free(catalog);
    char *text = state >= 0 ? text_of(said.data, said.size) : NULL;
    free(said.data);
    return text;
}

START_TEST(an_engine_that_lacks_memory_says_so)
{
    static const char *const lines[] = {
        "setoption name Hash value 1",
        "setoption name VariantPath value tiny.ini",
        "uci",
        "setoption name UCI_Variant value tiny",
        "setoption name EvalFile value tiny.vcnn",
        "setoption name BookFile value tiny.book",
        "setoption name TableFiles value tiny.table",
        "go depth 1",
        "go depth 1 searchmoves d2d3",
        NULL,
    };
    char *expected = converse(lines);
    EXPECT(expected && strstr(expected, "var tiny") && !strstr(expected, "info string"), "%s",
           expected);
    long blocks = heap.blocks, failing = 0, refusals;
    do {
        refusals = heap.refusals;
        heap.countdown = ++failing;
        char *said = converse(lines);
        EXPECT(!said || !strcmp(said, expected) || strstr(said, " memory"),
               "allocation %ld fails in silence", failing);
        EXPECT(heap.blocks == blocks, "allocation %ld leaks", failing);
        free(said);
    } while (heap.refusals > refusals);
    heap.countdown = 0;
    ck_assert_int_gt(failing, 30);
    free(expected);
}
END_TEST

START_TEST(a_command_gets_at_most_100_remarks)
{
    char flood[1000] = "go depth 1";
    for (size_t at = strlen(flood); at < sizeof flood - 2; at += 2)
        flood[at] = ' ', flood[at + 1] = 'x';
    char *said = converse((const char *[]){flood, flood, NULL});
    int remarks = 0;
    ck_assert(said && strstr(said, "bestmove"));
    for (const char *at = said; (at = strstr(at, "info string")); at++)
        remarks++;
    ck_assert_int_eq(remarks, 2 * 100);
    free(said);
}
END_TEST

void add_engine_tests(Suite *suite) {
    TCase *tests = add_case(suite, "engines");
    tcase_add_test(tests, an_engine_that_lacks_memory_says_so);
    tcase_add_test(tests, a_command_gets_at_most_100_remarks);
}
