#include "trials.h"

static bool is_failing;
struct handles own;
struct blob results;

static void add_text(struct blob *blob, const char *text, int32_t length) {
    EXPECT(length < 1 << 14, "%d bytes do not fit", length);
    blob_add(blob, text, length > 0 ? (size_t)length : 0);
}

void keep_text(const char *text, int32_t length) {
    add_text(&results, text, length);
}

// What can be seen of the handles that exist so far.
struct blob describe_handles(void) {
    static char text[1 << 14];
    struct blob state = {0};
    vc_search_result result = {.size = sizeof result};
    vc_trainer_report report = {.size = sizeof report};
    add_text(&state, text, vc_game_save(own.game, text, sizeof text));
    add_text(&state, text, vc_record_pgn(own.record, text, sizeof text));
    vc_trainer_standing(own.trainer, &report);
    vc_searcher_result(own.searcher, 0, &result);
    const int64_t numbers[] = {vc_catalog_count(own.catalog),
                               vc_selfplay_positions(own.selfplay),
                               report.positions,
                               report.held_out,
                               report.epoch,
                               report.units,
                               result.nodes,
                               (int64_t)result.move};
    blob_add(&state, numbers, sizeof numbers);
    return state;
}

static bool are_equal(struct blob one, struct blob other) {
    return one.size == other.size && memcmp(one.data, other.data, one.size) == 0;
}

void arm(struct trial *trial) {
    trial->refusals = heap.refusals;
    trial->bytes = heap.bytes;
    heap.countdown = is_failing ? trial->failing : 0;
}

bool must_retry(struct trial *trial, int64_t result, const vc_error *error) {
    heap.countdown = 0;
    if (result >= 0) {
        free(trial->before.data);
        return false;
    }
    EXPECT(heap.refusals > trial->refusals && result == VC_ERROR_MEMORY &&
               (!strstr(trial->call, "&error") || error->status == result),
           "%s gives %d at allocation %ld: %s", trial->call, (int)result, trial->failing,
           error->message);
    // Room that a failed call has kept is not asked for again.
    trial->failing += heap.bytes <= trial->bytes;
    struct blob after = describe_handles();
    EXPECT(trial->may_change || are_equal(trial->before, after), "%s fails and changes things",
           trial->call);
    free(after.data);
    return true;
}

// A rook's ending, the same by another name, and one that only a graph can solve.
const char small_games[] =
    "[rooks]\nmaxFile = 3\nmaxRank = 3\nking = k\nrook = r\nstartFen = k2/3/1RK w\n"
    "[twin:rooks]\n"
    "[hands]\nmaxFile = 3\nmaxRank = 2\nwazir = w\npieceDrops = true\ncapturesToHand = true\n"
    "stalemateValue = loss\nstartFen = 2w/WW1[] w\n";

void begin_game(const char *name) {
    vc_variant *variant = NULL;
    INSIST(vc_catalog_new(&heap_allocator, &own.catalog, &error));
    INSIST(vc_catalog_define(own.catalog, tiny_definition, strlen(tiny_definition), &error));
    INSIST(vc_catalog_define(own.catalog, small_games, strlen(small_games), &error));
    INSIST(vc_catalog_variant(own.catalog, name, &variant, &error));
    INSIST(vc_game_from_start(variant, 0, &own.game, &error));
    own.variant = vc_game_variant(own.game);
    vc_variant_free(variant);
    INSIST(vc_searcher_new(&heap_allocator, &own.searcher, &error));
    MUST(vc_searcher_set(own.searcher, VC_SEARCH_HASH, 1, &error));
    MUST(vc_searcher_set(own.searcher, VC_SEARCH_NODES, 100, &error));
}

static struct blob tell(void (*story)(const char *name), const char *name, bool with_failures) {
    is_failing = with_failures;
    own = (struct handles){0};
    results = (struct blob){0};
    long blocks = heap.blocks;
    story(name);
    struct blob state = describe_handles();
    blob_add(&state, results.data, results.size);
    free(results.data);
    free_handles(&own);
    ck_assert_int_eq(heap.blocks, blocks);
    return state;
}

void check_story(void (*story)(const char *name), const char *name) {
    long refusals = heap.refusals;
    struct blob smooth = tell(story, name, false), rough = tell(story, name, true);
    ck_assert(are_equal(smooth, rough));
    ck_assert_int_gt(heap.refusals, refusals + 10);
    free(smooth.data);
    free(rough.data);
}
