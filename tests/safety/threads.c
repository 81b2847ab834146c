// What threads may share. These are for ThreadSanitizer above all, so the threads use malloc: the
// counters of the samples' allocator would order their steps, and hide a race.
#include <pthread.h>
#include <sched.h>

#include "cases.h"
#include "learn/trainer.h"

enum { THREADS = 4 };

struct player {
    pthread_t thread;
    vc_variant *variant;
    vc_network *network;
    uint64_t key; // of its last position
};

static vc_network *new_network(const char *name) {
    vc_network *trained = sample_network(variant_for(choice_of(name)), 0), *network = NULL;
    struct blob file = saved_network(trained);
    MUST(vc_network_load(NULL, file.data, file.size, &network, &error));
    vc_network_free(trained);
    free(file.data);
    return network;
}

static vc_searcher *new_searcher(const vc_network *network, int64_t nodes, int threads) {
    vc_searcher *searcher;
    REQUIRE(vc_searcher_new(NULL, &searcher, NULL) == VC_OK);
    vc_searcher_set(searcher, VC_SEARCH_HASH, 1, NULL);
    vc_searcher_set(searcher, VC_SEARCH_NODES, nodes, NULL);
    vc_searcher_set(searcher, VC_SEARCH_THREADS, threads, NULL);
    vc_searcher_set_network(searcher, network, NULL);
    return searcher;
}

static void *play_a_little(void *argument) {
    struct player *player = argument;
    vc_searcher *searcher = new_searcher(player->network, 100, 1);
    vc_search_result result = {.size = sizeof result};
    vc_game *game;
    vc_record *record;
    REQUIRE(vc_game_new(player->variant, 5, &game, NULL) == VC_OK);
    REQUIRE(vc_game_start_number(game) >= 0);
    for (int ply = 0; ply < 4; ply++) {
        REQUIRE(vc_searcher_run(searcher, game, &result, NULL) == VC_OK);
        REQUIRE(vc_game_play(game, result.move, NULL) == VC_OK);
    }
    REQUIRE(vc_record_from_game(game, &record, NULL) == VC_OK);
    free(pgn_of(record));
    free(saved_game(game).data);
    vc_game_key(game, &player->key);
    vc_record_free(record);
    vc_game_free(game);
    vc_searcher_free(searcher);
    return NULL;
}

static const struct {
    const char *variant, *network;
} shares[] = {{"anarch", NULL}, {"shogi", NULL}, {"chess960", "chess"}, {"missoum5", "missoum5"}};

START_TEST(threads_share_a_variant_and_a_network)
{
    struct player alone = {.variant = new_variant(shares[_i].variant)}, players[THREADS];
    alone.network = shares[_i].network ? new_network(shares[_i].network) : NULL;
    for (int i = 0; i < THREADS; i++) {
        players[i] = alone;
        ck_assert(!pthread_create(&players[i].thread, NULL, play_a_little, &players[i]));
    }
    for (int i = 0; i < THREADS; i++)
        pthread_join(players[i].thread, NULL);
    play_a_little(&alone);
    for (int i = 0; i < THREADS; i++)
        ck_assert_uint_eq(players[i].key, alone.key);
    vc_network_free(alone.network);
    vc_variant_free(alone.variant);
}
END_TEST

static void *free_game(void *game) {
    REQUIRE(vc_game_legal_moves(game, NULL, 0) > 0);
    vc_game_free(game);
    return NULL;
}

START_TEST(the_last_thread_to_finish_frees_the_variant)
{
    vc_variant *variant = new_variant("xiangqi");
    vc_game *games[THREADS];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        MUST(vc_game_new(variant, 0, &games[i], &error));
    vc_variant_free(variant);
    for (int i = 0; i < THREADS; i++)
        ck_assert(!pthread_create(&threads[i], NULL, free_game, games[i]));
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
}
END_TEST

// It waits without ordering anything, so that the stop is a true race.
struct stopper {
    pthread_t thread;
    atomic_bool is_due;
    vc_searcher *searcher;
    vc_match *match;
};

static void *stop_when_due(void *argument) {
    struct stopper *stopper = argument;
    while (!atomic_load_explicit(&stopper->is_due, memory_order_relaxed))
        sched_yield();
    REQUIRE((stopper->match ? vc_match_stop(stopper->match)
                            : vc_searcher_stop(stopper->searcher)) == VC_OK);
    return NULL;
}

static int32_t call_for_stop_at_depth_five(void *user, const vc_searcher *searcher) {
    vc_search_result result = {.size = sizeof result};
    REQUIRE(vc_searcher_result(searcher, 0, &result) == VC_OK);
    if (result.depth >= 5)
        atomic_store_explicit(&((struct stopper *)user)->is_due, true, memory_order_relaxed);
    return 0;
}

START_TEST(a_search_on_many_threads_is_stopped_from_another)
{
    vc_game *game = new_game(shares[_i].variant, NULL);
    vc_network *network = shares[_i].network ? new_network(shares[_i].network) : NULL;
    struct stopper stopper = {.searcher = new_searcher(network, INT64_MAX, THREADS)};
    vc_search_result result = {.size = sizeof result};
    vc_searcher_on_progress(stopper.searcher, call_for_stop_at_depth_five, &stopper);
    ck_assert(!pthread_create(&stopper.thread, NULL, stop_when_due, &stopper));
    MUST(vc_searcher_start(stopper.searcher, game, &error));
    while (vc_searcher_step(stopper.searcher, 20000, NULL) == 1)
        MUST(vc_searcher_result(stopper.searcher, 0, &result));
    pthread_join(stopper.thread, NULL);
    MUST(vc_searcher_result(stopper.searcher, 0, &result));
    ck_assert_int_ge(result.depth, 5);
    MUST(vc_game_play(game, result.move, &error));
    vc_searcher_free(stopper.searcher);
    vc_network_free(network);
    vc_game_free(game);
}
END_TEST

static int count_games(const vc_match *match) {
    vc_match_report report = {.size = sizeof report};
    REQUIRE(vc_match_standing(match, &report) == VC_OK);
    return report.wins + report.draws + report.losses;
}

static int32_t call_for_stop_after_eight(void *user, const vc_match *match, int32_t number,
                                         int32_t white, const vc_game *game) {
    (void)number, (void)white, (void)game;
    if (count_games(match) >= 8)
        atomic_store_explicit(&((struct stopper *)user)->is_due, true, memory_order_relaxed);
    return 0;
}

START_TEST(a_match_on_many_threads_is_stopped_from_another)
{
    vc_game *opening = new_game("missoum5", NULL);
    vc_network *network = new_network("missoum5");
    vc_searcher *searcher = new_searcher(network, 30, 1);
    struct stopper stopper = {0};
    MUST(vc_match_new(vc_game_variant(opening), &stopper.match, &error));
    MUST(vc_match_set(stopper.match, VC_MATCH_GAMES, 1000000000, &error));
    MUST(vc_match_set(stopper.match, VC_MATCH_MAX_PLIES, 8, &error));
    MUST(vc_match_set(stopper.match, VC_MATCH_THREADS, THREADS, &error));
    MUST(vc_match_set_searcher(stopper.match, 0, searcher, &error));
    MUST(vc_match_add_opening(stopper.match, opening, &error));
    ck_assert(!pthread_create(&stopper.thread, NULL, stop_when_due, &stopper));
    MUST(vc_match_run(stopper.match, call_for_stop_after_eight, &stopper, &error));
    pthread_join(stopper.thread, NULL);
    ck_assert_int_ge(count_games(stopper.match), 8);
    vc_match_free(stopper.match);
    vc_searcher_free(searcher);
    vc_network_free(network);
    vc_game_free(opening);
}
END_TEST

static struct blob play_shard(const vc_network *network, int threads) {
    vc_variant *variant = new_variant("merels3");
    vc_selfplay *selfplay = quick_selfplay(variant);
    struct blob shard = {0};
    MUST(vc_selfplay_set(selfplay, VC_SELFPLAY_POSITIONS, 60, &error));
    MUST(vc_selfplay_set(selfplay, VC_SELFPLAY_THREADS, threads, &error));
    MUST(vc_selfplay_set_network(selfplay, network, &error));
    while (vc_selfplay_positions(selfplay) < 60)
        MUST(vc_selfplay_step(selfplay, write_to_blob, &shard, &error));
    vc_selfplay_free(selfplay);
    vc_variant_free(variant);
    return shard;
}

START_TEST(self_play_on_many_threads_is_as_on_one)
{
    vc_network *network = new_network("merels3");
    require_same_bytes(play_shard(network, 1), play_shard(network, THREADS));
    vc_network_free(network);
}
END_TEST

// Threads unpack chunks, of which each shard here is one, and take slices of the units.
static struct blob train_on(struct blob shard, int threads) {
    vc_variant *variant = new_variant("merels3");
    vc_trainer *trainer = NULL;
    vc_network *network = NULL;
    MUST(vc_trainer_new(variant, &trainer, &error));
    MUST(vc_trainer_set(trainer, VC_TRAINER_UNITS, THREADS * UNIT_BLOCK, &error));
    MUST(vc_trainer_set(trainer, VC_TRAINER_THREADS, threads, &error));
    MUST(vc_trainer_set(trainer, VC_TRAINER_STEP_POSITIONS, 1, &error));
    for (int copy = 0; copy < 2 * THREADS; copy++)
        MUST(vc_trainer_add_shard(trainer, shard.data, shard.size, &error));
    MUST(vc_trainer_step(trainer, &error));
    trainer->training.optimiser->threads = threads; // it would keep such small batches to one
    while (trainer->report.epoch == 0)
        MUST(vc_trainer_step(trainer, &error));
    MUST(vc_trainer_network(trainer, &network, &error));
    struct blob file = saved_network(network);
    blob_add(&file, &trainer->report, sizeof trainer->report);
    vc_network_free(network);
    vc_trainer_free(trainer);
    vc_variant_free(variant);
    return file;
}

START_TEST(training_on_many_threads_is_as_on_one)
{
    struct blob shard = play_shard(NULL, 1);
    require_same_bytes(train_on(shard, 1), train_on(shard, THREADS));
    free(shard.data);
}
END_TEST

void add_thread_tests(Suite *suite) {
    TCase *tests = add_case(suite, "threads");
    tcase_add_loop_test(tests, threads_share_a_variant_and_a_network, 0, LENGTH(shares));
    tcase_add_test(tests, the_last_thread_to_finish_frees_the_variant);
    tcase_add_loop_test(tests, a_search_on_many_threads_is_stopped_from_another, 0, LENGTH(shares));
    tcase_add_test(tests, a_match_on_many_threads_is_stopped_from_another);
    tcase_add_test(tests, self_play_on_many_threads_is_as_on_one);
    tcase_add_test(tests, training_on_many_threads_is_as_on_one);
}
