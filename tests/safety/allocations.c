// Each allocation of each call fails in turn. The call must say so and change nothing, and the
// handles must go on to the same results as if nothing had failed.
#include "cases.h"

static bool is_failing;
static struct handles own;
static struct blob results;

static void add_text(struct blob *blob, const char *text, int32_t length) {
    EXPECT(length < 1 << 14, "%d bytes do not fit", length);
    blob_add(blob, text, length > 0 ? (size_t)length : 0);
}

// What can be seen of the handles that exist so far.
static struct blob describe(void) {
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

struct trial {
    const char *call;
    bool may_change; // as it fails
    struct blob before;
    long failing, refusals;
    size_t bytes;
};

static void arm(struct trial *trial) {
    trial->refusals = heap.refusals;
    trial->bytes = heap.bytes;
    heap.countdown = is_failing ? trial->failing : 0;
}

static bool must_retry(struct trial *trial, int32_t result, const vc_error *error) {
    heap.countdown = 0;
    if (result >= 0) {
        free(trial->before.data);
        return false;
    }
    EXPECT(heap.refusals > trial->refusals && result == VC_ERROR_MEMORY &&
               (!strstr(trial->call, "&error") || error->status == result),
           "%s gives %d at allocation %ld: %s", trial->call, result, trial->failing,
           error->message);
    // Room that a failed call has kept is not asked for again.
    trial->failing += heap.bytes <= trial->bytes;
    struct blob after = describe();
    EXPECT(trial->may_change || are_equal(trial->before, after), "%s fails and changes things",
           trial->call);
    free(after.data);
    return true;
}

#define TRY(call, may_change)                                                                      \
    do {                                                                                           \
        struct trial trial = {#call, may_change, describe(), 1, 0, 0};                             \
        vc_error error;                                                                            \
        do {                                                                                       \
            error = (vc_error){0};                                                                 \
            arm(&trial);                                                                           \
        } while (must_retry(&trial, (call), &error));                                              \
    } while (0)

#define INSIST(call) TRY(call, false)

static void begin_game(const char *name) {
    vc_variant *variant = NULL;
    INSIST(vc_catalog_new(&heap_allocator, &own.catalog, &error));
    INSIST(vc_catalog_define(own.catalog, tiny_definition, strlen(tiny_definition), &error));
    INSIST(vc_catalog_variant(own.catalog, name, &variant, &error));
    INSIST(vc_game_from_start(variant, 0, &own.game, &error));
    own.variant = vc_game_variant(own.game);
    vc_variant_free(variant);
    INSIST(vc_searcher_new(&heap_allocator, &own.searcher, &error));
    MUST(vc_searcher_set(own.searcher, VC_SEARCH_HASH, 1, &error));
    MUST(vc_searcher_set(own.searcher, VC_SEARCH_NODES, 100, &error));
}

static void keep_game(vc_game **game) {
    char fen[256];
    add_text(&results, fen, vc_game_fen(*game, fen, sizeof fen));
    vc_game_free(*game);
}

static void referee(const char *name) {
    char text[256];
    vc_game *made = NULL;
    uint64_t random = 1;
    begin_game(name);
    INSIST(vc_game_fen(own.game, text, sizeof text));
    INSIST(vc_game_from_fen(own.variant, text, &made, &error));
    keep_game(&made);
    INSIST(vc_setup_new(own.variant, &own.setup, &error));
    INSIST(vc_setup_read_fen(own.setup, text, &error));
    INSIST(vc_setup_faults(own.setup, NULL, 0));
    INSIST(vc_game_from_setup(own.setup, &made, &error));
    INSIST(vc_game_pass(made, &error));
    INSIST(vc_game_legal_moves_from(made, 0, NULL, 0));
    keep_game(&made);
    for (int ply = 0; ply < 20 && !outcome_of(own.game).result; ply++) {
        vc_move move = random_move(own.game, &random);
        INSIST(vc_game_move_effects(own.game, move, NULL, 0));
        INSIST(vc_game_move_text(own.game, move, VC_NOTATION_SAN, text, sizeof text));
        INSIST(vc_game_play_text(own.game, text, &error));
    }
    INSIST(vc_game_start_fen(own.game, text, sizeof text));
    struct blob saved = saved_game(own.game);
    INSIST(vc_game_save(own.game, NULL, 0));
    INSIST(vc_game_restore(own.catalog, saved.data, saved.size, &made, &error));
    keep_game(&made);
    free(saved.data);
}

static void annotate(const char *name) {
    vc_review review = {.size = sizeof review};
    vc_game *made = NULL;
    uint64_t random = 1;
    begin_game(name);
    INSIST(vc_record_from_game(own.game, &own.record, &error));
    for (vc_node node = VC_ROOT; node < 20 && !outcome_of(own.game).result;) {
        vc_move move = random_move(own.game, &random);
        INSIST(vc_record_add(own.record, node, move, &error));
        node = vc_record_end(own.record);
        // A searcher remembers the searches before the one that failed, so each review begins anew.
        TRY((vc_searcher_clear(own.searcher),
             vc_review_move(own.searcher, own.game, move, &review, &error)),
            true);
        INSIST(vc_review_annotate(&review, own.record, node, &error));
        INSIST(vc_record_set_clock(own.record, node, 1500, &error));
        INSIST(vc_game_play(own.game, move, &error));
    }
    INSIST(vc_record_set_tag(own.record, "Annotator", "nobody", &error));
    INSIST(vc_record_set_comment(own.record, 1, VC_COMMENT_BEFORE, "first [%clk 0:01:00]", &error));
    INSIST(vc_record_set_nags(own.record, 1, (int32_t[]){3, 14}, 2, &error));
    INSIST(vc_record_pgn(own.record, NULL, 0));
    INSIST(vc_record_game(own.record, 2, &made, &error));
    keep_game(&made);
    INSIST(vc_record_delete(own.record, 1, &error));
}

static void think(const char *name) {
    vc_search_result result = {.size = sizeof result};
    vc_match_report report = {.size = sizeof report};
    vc_move move = VC_NO_MOVE;
    int32_t score = 0;
    begin_game(name);
    INSIST(vc_game_legal_moves(own.game, &move, 1));
    INSIST(vc_searcher_evaluate(own.searcher, own.game, &score, &error));
    INSIST(vc_searcher_restrict(own.searcher, &move, 1, &error));
    INSIST(vc_searcher_run(own.searcher, own.game, &result, &error));
    ck_assert_uint_eq(result.move, move);
    INSIST(vc_match_new(own.variant, &own.match, &error));
    INSIST(vc_match_set_searcher(own.match, 0, own.searcher, &error));
    INSIST(vc_match_add_opening(own.match, own.game, &error));
    MUST(vc_match_set(own.match, VC_MATCH_GAMES, 2, &error));
    MUST(vc_match_set(own.match, VC_MATCH_MAX_PLIES, 2, &error));
    INSIST(vc_match_run(own.match, NULL, NULL, &error));
    MUST(vc_match_standing(own.match, &report));
    blob_add(&results, &report, sizeof report);
    blob_add(&results, &score, sizeof score);
}

static void train(void) {
    MUST(vc_trainer_set(own.trainer, VC_TRAINER_EPOCHS, 3, &error));
    for (int epoch = 0; epoch < 3; epoch++)
        INSIST(vc_trainer_step(own.trainer, &error));
}

static void learn(const char *name) {
    struct blob shard = {0};
    vc_network *trained = NULL;
    vc_search_result result = {.size = sizeof result};
    size_t kept = 0;
    begin_game(name);
    for (int game = 0; game < 3; game++) {
        vc_selfplay *selfplay = NULL;
        INSIST(vc_selfplay_new(own.variant, &selfplay, &error));
        vc_selfplay_free(own.selfplay);
        own.selfplay = selfplay;
        MUST(vc_selfplay_set(selfplay, VC_SELFPLAY_NODES, 10, &error));
        MUST(vc_selfplay_set(selfplay, VC_SELFPLAY_RANDOM_PLIES, 0, &error));
        INSIST(vc_selfplay_resume(selfplay, shard.data, shard.size, &kept, &error));
        ck_assert_uint_eq(kept, shard.size);
        INSIST(vc_selfplay_step(selfplay, write_to_blob, &shard, &error));
    }
    INSIST(vc_trainer_new(own.variant, &own.trainer, &error));
    INSIST(vc_trainer_add_shard(own.trainer, shard.data, shard.size, &error));
    train();
    INSIST(vc_trainer_network(own.trainer, &trained, &error));
    struct blob file = saved_network(trained);
    INSIST(vc_network_load(&heap_allocator, file.data, file.size, &own.network, &error));
    INSIST(vc_searcher_set_network(own.searcher, own.network, &error));
    INSIST(vc_searcher_run(own.searcher, own.game, &result, &error));
    blob_add(&results, shard.data, shard.size);
    blob_add(&results, file.data, file.size);
    free(shard.data);
    free(file.data);
    vc_network_free(trained);
}

// A network of another name is checked against the rules, which takes memory.
static void lend_a_network(const char *name) {
    static const char twin[] = "[twin:merels3]\n";
    vc_variant *variant = NULL;
    vc_game *game = NULL;
    begin_game(name);
    own.network = sample_network(own.variant, 0);
    struct blob shard = sample_shard(own.variant);
    INSIST(vc_catalog_define(own.catalog, twin, strlen(twin), &error));
    INSIST(vc_catalog_variant(own.catalog, "twin", &variant, &error));
    INSIST(vc_game_new(variant, 0, &game, &error));
    INSIST(vc_searcher_set_network(own.searcher, own.network, &error));
    INSIST(vc_searcher_start(own.searcher, game, &error));
    INSIST(vc_match_new(variant, &own.match, &error));
    INSIST(vc_match_set_searcher(own.match, 1, own.searcher, &error));
    INSIST(vc_selfplay_new(variant, &own.selfplay, &error));
    INSIST(vc_selfplay_set_network(own.selfplay, own.network, &error));
    INSIST(vc_trainer_new(variant, &own.trainer, &error));
    INSIST(vc_trainer_set_network(own.trainer, own.network, &error));
    INSIST(vc_trainer_add_shard(own.trainer, shard.data, shard.size, &error));
    train();
    free(shard.data);
    vc_game_free(game);
    vc_variant_free(variant);
}

static const struct {
    void (*tell)(const char *name);
    const char *variant;
} stories[] = {
    {referee, "tiny"}, {referee, "anarch"}, {referee, "checkers5"}, {annotate, "missoum5"},
    {think, "chess"},  {think, "tiny"},     {learn, "merels3"},     {lend_a_network, "merels3"},
};

static struct blob tell(int story, bool with_failures) {
    is_failing = with_failures;
    own = (struct handles){0};
    results = (struct blob){0};
    long blocks = heap.blocks;
    stories[story].tell(stories[story].variant);
    struct blob state = describe();
    blob_add(&state, results.data, results.size);
    free(results.data);
    free_handles(&own);
    ck_assert_int_eq(heap.blocks, blocks);
    return state;
}

START_TEST(a_failed_allocation_loses_nothing)
{
    long refusals = heap.refusals;
    struct blob smooth = tell(_i, false), rough = tell(_i, true);
    ck_assert(are_equal(smooth, rough));
    ck_assert_int_gt(heap.refusals, refusals + 10);
    free(smooth.data);
    free(rough.data);
}
END_TEST

void add_allocation_tests(Suite *suite) {
    TCase *tests = add_case(suite, "allocations");
    tcase_add_loop_test(tests, a_failed_allocation_loses_nothing, 0, LENGTH(stories));
}
