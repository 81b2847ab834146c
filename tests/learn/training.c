// From shards to a network.
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "cases.h"
#include "learn/shape.h"
#include "learn/target.h"
#include "learn/trainer.h"
#include "search/search.h"

static vc_trainer *new_trainer(const vc_variant *variant, struct bytes shard, int epochs) {
    vc_trainer *trainer = NULL;
    MUST(vc_trainer_new(variant, &trainer, &error));
    MUST(vc_trainer_set(trainer, VC_TRAINER_EPOCHS, epochs, &error));
    MUST(vc_trainer_add_shard(trainer, shard.data, shard.length, &error));
    return trainer;
}

static vc_trainer_report report_of(const vc_trainer *trainer) {
    vc_trainer_report report = {.size = sizeof report};
    ck_assert_int_eq(vc_trainer_standing(trainer, &report), VC_OK);
    return report;
}

// By way of its file.
static vc_network *train(vc_trainer *trainer) {
    for (int32_t has_more = 1; has_more;)
        MUST(has_more = vc_trainer_step(trainer, &error));
    vc_network *network = NULL;
    MUST(vc_trainer_network(trainer, &network, &error));
    struct bytes file = save_network(network);
    vc_network_free(network);
    MUST(vc_network_load(NULL, file.data, file.length, &network, &error));
    free(file.data);
    return network;
}

struct exam {
    const vc_variant *variant;
    const vc_network *network;
    struct evaluator *evaluator;
    struct pawn_cache pawns;
    bool takes_all; // and not only the games that a trainer holds out
    double loss;
    int count;
};

static void examine(void *user, const struct shard_position *found) {
    struct exam *exam = user;
    if (!exam->takes_all &&
        split_of(&(struct shard_game){.number = found->label->game}) != SPLIT_VALIDATION)
        return;
    int score = vci_search_evaluate(&exam->variant->field, exam->evaluator, exam->network,
                                    &exam->pawns, found->position);
    exam->loss += pow(sigmoid((float)score / SCORE_SCALE) - found->targets[HORIZON_FAR], 2);
    exam->count++;
}

// Of the search's own evaluation, in integers. A null network leaves the hand-written one.
static double loss_on(const vc_variant *variant, struct bytes shard, bool takes_all,
                      const vc_network *network) {
    static struct exam exam;
    exam = (struct exam){.variant = variant, .network = network, .takes_all = takes_all};
    exam.evaluator = vci_evaluator_new(&variant->field, variant->start, NULL, &variant->allocator);
    ck_assert_int_gt(vci_replay_shard(variant, source_in_memory(shard.data, shard.length),
                                      (struct visitor){is_trainable, examine, &exam}, NULL),
                     0);
    vci_release(&variant->allocator, exam.evaluator);
    return exam.loss / exam.count;
}

// None of these ends by mop-up, where the hand-written terms would judge alone.
static const struct {
    const char *name;
    int form, king_buckets;
} courses[] = {
    {"jesonmor", VC_FORM_AUTOMATIC, 0},
    {"minishogi", VC_FORM_AUTOMATIC, 0},
    {"kyotoshogi", VC_FORM_STANDALONE, 3},
};

START_TEST(the_loss_on_unseen_games_falls)
{
    vc_variant *variant = new_variant(courses[_i].name);
    bool stands_alone = courses[_i].form == VC_FORM_STANDALONE;
    struct bytes shard = play_shard(variant, 1, 12000), unseen = play_shard(variant, 2, 3000);
    vc_trainer *trainer = new_trainer(variant, shard, 20);
    MUST(vc_trainer_set(trainer, VC_TRAINER_FORM, courses[_i].form, &error));
    MUST(vc_trainer_set(trainer, VC_TRAINER_KING_BUCKETS, courses[_i].king_buckets, &error));
    MUST(vc_trainer_set(trainer, VC_TRAINER_UNITS, stands_alone ? 32 : 0, &error));
    vc_network *network = train(trainer);
    vc_trainer_report report = report_of(trainer);
    ck_assert_int_eq(report.epoch, 20);
    ck_assert_int_gt(report.positions, 5 * report.held_out);
    ck_assert(network_stands_alone(network) == stands_alone);
    ck_assert_double_lt(report.best_loss, report.baseline_loss);
    ck_assert_double_lt(loss_on(variant, unseen, true, network),
                        loss_on(variant, unseen, true, NULL));
    // The report is true of the network that plays.
    ck_assert_double_eq_tol(loss_on(variant, shard, false, network), report.best_loss,
                            report.best_loss / 50);
    ck_assert_double_eq_tol(loss_on(variant, shard, false, NULL), report.baseline_loss,
                            report.baseline_loss / 500);

    // Going on from it starts where it ended, and so can end no worse.
    vc_trainer *sequel = new_trainer(variant, shard, 1);
    MUST(vc_trainer_set_network(sequel, network, &error));
    vc_network *next = train(sequel);
    ck_assert(network_stands_alone(next) == stands_alone);
    ck_assert_double_lt(report_of(sequel).best_loss, 1.01 * report.best_loss);
    vc_network_free(next);
    vc_network_free(network);
    vc_trainer_free(sequel);
    vc_trainer_free(trainer);
    free(unseen.data);
    free(shard.data);
    vc_variant_free(variant);
}
END_TEST

// Starting from random weights, where any feature that the two list differently would show.
START_TEST(the_trainer_sees_what_the_search_does_in_every_kind_of_game)
{
    static const char *const names[] = {"3check",  "crazyhouse", "atomic",  "duck",     "ataxx",
                                        "clobber", "antichess",  "merels3", "seirawan", "xiangqi"};
    vc_variant *variant = new_variant(names[_i]);
    vc_selfplay *selfplay = new_selfplay(variant, 1, INT32_MAX);
    struct bytes shard = {0};
    for (int game = 0; game < 3; game++)
        MUST(vc_selfplay_step(selfplay, append_bytes, &shard, &error));
    vc_network *origin = random_network(variant, 16, 30);
    origin->trust = 0;
    vc_trainer *trainer = new_trainer(variant, shard, 1);
    MUST(vc_trainer_set_network(trainer, origin, &error));
    vc_network *network = train(trainer);
    vc_trainer_report report = report_of(trainer);
    EXPECT(report.positions + report.held_out > vc_selfplay_positions(selfplay) / 10,
           "%s has too few calm positions", names[_i]);
    ck_assert_double_eq_tol(loss_on(variant, shard, false, network), report.best_loss,
                            report.best_loss / 50);
    vc_network_free(network);
    vc_network_free(origin);
    vc_trainer_free(trainer);
    vc_selfplay_free(selfplay);
    free(shard.data);
    vc_variant_free(variant);
}
END_TEST

struct flaky_source {
    struct bytes shard;
    int calls, failing_one_in;
};

static int32_t read_at(void *user, int64_t offset, void *buffer, int32_t length) {
    struct flaky_source *source = user;
    ck_assert(offset >= 0 && length > 0 && (size_t)(offset + length) <= source->shard.length);
    memcpy(buffer, source->shard.data + offset, (size_t)length);
    return source->failing_one_in && ++source->calls % source->failing_one_in == 0;
}

// Its pool holds a part of the shard at a time.
static vc_trainer *new_streaming_trainer(const vc_variant *variant, struct flaky_source *source,
                                         int copies) {
    vc_trainer *trainer = NULL;
    MUST(vc_trainer_new(variant, &trainer, &error));
    MUST(vc_trainer_set(trainer, VC_TRAINER_EPOCHS, 2, &error));
    trainer->settings.pool_bytes = 400000;
    for (int i = 0; i < copies; i++)
        MUST(vc_trainer_stream_shard(trainer, read_at, source, (int64_t)source->shard.length,
                                     &error));
    return trainer;
}

enum way { PLAIN, OTHER_SEED, PORTABLE, THREADS, SHORT_STEPS, FAILING_READS, WAY_COUNT };

static struct bytes train_in_one_way(vc_variant *variant, struct bytes shard, enum way way) {
    struct flaky_source source = {.shard = shard};
    vc_trainer *trainer = new_streaming_trainer(variant, &source, 6);
    MUST(vc_trainer_set(trainer, VC_TRAINER_FORM, VC_FORM_STANDALONE, &error));
    MUST(vc_trainer_set(trainer, VC_TRAINER_UNITS, MAX_UNITS, &error));
    MUST(vc_trainer_set(trainer, VC_TRAINER_SEED, way == OTHER_SEED, &error));
    MUST(vc_trainer_set(trainer, VC_TRAINER_THREADS, way == THREADS ? 3 : 1, &error));
    MUST(vc_trainer_set(trainer, VC_TRAINER_STEP_POSITIONS, way == SHORT_STEPS ? 1000 : 0, &error));
    enum cpu_level level = variant->field.cpu;
    variant->field.cpu = way == PORTABLE ? CPU_PORTABLE : level;
    int steps = 0;
    for (int32_t status = 1; status; steps++) {
        status = vc_trainer_step(trainer, NULL);
        ck_assert(status >= 0 || status == VC_ERROR_CALLBACK);
        source.failing_one_in = way == FAILING_READS ? 5 : 0;
    }
    variant->field.cpu = level;
    ck_assert(way == SHORT_STEPS || way == FAILING_READS ? steps > 2 : steps == 2);
    ck_assert(way != THREADS || trainer->training.optimiser->threads > 1);
    ck_assert(!trainer->training.loaders[SPLIT_TRAINING]->holds_all);
    vc_network *network = train(trainer);
    struct bytes file = save_network(network);
    vc_network_free(network);
    vc_trainer_free(trainer);
    return file;
}

START_TEST(the_seed_alone_decides_the_network)
{
    vc_variant *variant = new_variant("missoum5");
    struct bytes shard = play_shard(variant, 1, 5000);
    struct bytes plain = train_in_one_way(variant, shard, PLAIN);
    for (enum way way = OTHER_SEED; way < WAY_COUNT; way++) {
        struct bytes other = train_in_one_way(variant, shard, way);
        bool is_same =
            other.length == plain.length && !memcmp(other.data, plain.data, plain.length);
        EXPECT(is_same == (way != OTHER_SEED), "way %d", way);
        free(other.data);
    }
    free(plain.data);
    free(shard.data);
    vc_variant_free(variant);
}
END_TEST

static uint64_t fingerprint_of_pass(struct loader *loader, int64_t samples, uint64_t *ordered) {
    uint64_t print = 0;
    vci_loader_begin_pass(loader);
    for (; samples > 0; samples -= (int64_t)loader->count) {
        MUST(vci_loader_fill(loader, &error));
        ck_assert_uint_gt(loader->count, 0);
        for (size_t i = 0; i < loader->count; i++) {
            const struct sample *sample = loader_sample(loader, i);
            uint64_t own = mix_bits(vci_checksum(sample, 4 * words_for(1, sample->count, 2)));
            print += own;
            *ordered = mix_bits(*ordered + own);
        }
    }
    ck_assert_int_eq(samples, 0);
    return print;
}

START_TEST(a_small_pool_gives_every_sample_once_in_a_new_order)
{
    vc_variant *variant = new_variant("missoum5");
    struct flaky_source source = {.shard = play_shard(variant, 1, 5000)};
    vc_trainer *streaming = new_streaming_trainer(variant, &source, 3);
    vc_trainer *whole = new_streaming_trainer(variant, &source, 3);
    whole->settings.pool_bytes = USUAL_POOL_BYTES;
    MUST(vc_trainer_step(streaming, &error));
    MUST(vc_trainer_step(whole, &error));
    struct loader *loader = streaming->training.loaders[SPLIT_TRAINING];
    ck_assert_uint_le(4 * loader->word_capacity, streaming->settings.pool_bytes);
    int64_t samples = report_of(whole).positions;
    uint64_t orders[3] = {0};
    uint64_t all = fingerprint_of_pass(whole->training.loaders[SPLIT_TRAINING], samples, orders);
    ck_assert_uint_eq(fingerprint_of_pass(loader, samples, &orders[1]), all);
    ck_assert_uint_eq(fingerprint_of_pass(loader, samples, &orders[2]), all);
    ck_assert_uint_ne(orders[1], orders[2]);

    vc_trainer *betrayed = new_streaming_trainer(variant, &source, 3);
    source.shard.data[source.shard.length / 2] ^= 1;
    vc_error error;
    ck_assert_int_eq(vc_trainer_step(betrayed, &error), VC_ERROR_DATA);
    ck_assert_str_eq(error.message, "a shard has changed since it was added");
    vc_trainer_free(betrayed);
    vc_trainer_free(whole);
    vc_trainer_free(streaming);
    free(source.shard.data);
    vc_variant_free(variant);
}
END_TEST

START_TEST(the_shape_grows_with_the_data_and_the_file_fits)
{
    static const char *const names[] = {"chess",      "anarch", "crazyhouse", "atomic",
                                        "capablanca", "shogi",  "xiangqi"};
    static struct census census = {.most_held = 18};
    vc_variant *variant = new_variant(names[_i]);
    for (int square = 0; square < rules_squares(variant->rules); square++)
        census.by_king[0][square] = census.by_piece_count[square] = 1;
    int32_t last_size = 0;
    for (int64_t samples = 8000000; samples < 2000000000; samples *= 100) {
        census.extents[SPLIT_TRAINING].samples = samples;
        struct nnue_shape shape = {0};
        ck_assert(vci_suits_standalone(&census) &&
                  vci_choose_shape(&shape, variant, &census, true));
        ck_assert(shape.units >= 128 && shape.output_buckets == MAX_OUTPUT_BUCKETS);
        struct model *model = vci_model_new(variant, &shape, true, 0);
        vc_network *network =
            vci_network_new(stamp_of(variant->rules), variant->rules, &shape, &variant->allocator);
        vci_model_quantise(model, network);
        int32_t size = vc_network_save(network, NULL, 0);
        EXPECT(size >= last_size && size <= 512 << 10, "%s has %d bytes", names[_i], size);
        last_size = size;
        vc_network_free(network);
        vci_release(&variant->allocator, model);
    }
    ck_assert_int_gt(last_size, 350 << 10);
    vc_variant_free(variant);
}
END_TEST

// Both shards are whole and sealed. Their last game has an empty board, or an illegal move.
START_TEST(a_bad_shard_adds_nothing)
{
    vc_variant *variant = new_variant("missoum5");
    vc_selfplay *selfplay = new_selfplay(variant, 1, 300);
    MUST(vc_selfplay_set(selfplay, VC_SELFPLAY_FORMAT, _i, &error));
    struct bytes shard = {0};
    finish_shard(selfplay, &shard);
    vc_trainer *trainer = new_trainer(variant, shard, 1);
    int64_t positions = report_of(trainer).positions;

    char buffer[256];
    struct text game = text_over(buffer, sizeof buffer);
    struct shard_label label = {.flags = SHARD_QUIET | SHARD_LAST, .move = make_move(0, 24, 0, 0)};
    struct layout layout;
    layout_clear(&layout);
    if (_i == 1) {
        vci_put_record(&game, variant->rules, &label, &layout);
    } else {
        variant->field.board->store(variant->start, &layout);
        vci_put_game(&game, variant->rules, &layout, &label, 1);
    }
    append_bytes(&shard, buffer, (int32_t)game.length);
    vc_error error;
    ck_assert_int_eq(vc_trainer_add_shard(trainer, shard.data, shard.length, &error),
                     VC_ERROR_DATA);
    ck_assert_ptr_nonnull(strstr(error.message, _i == 1 ? "is not valid: White has no king"
                                                        : "is not valid: its move is not legal"));
    ck_assert_int_eq(report_of(trainer).positions, positions);
    vc_network_free(train(trainer));
    vc_trainer_free(trainer);
    free(shard.data);
    vc_variant_free(variant);
}
END_TEST

START_TEST(calls_out_of_turn_are_refused)
{
    vc_variant *variant = new_variant("missoum5");
    struct bytes one_game = play_shard(variant, 1, 1), more = play_shard(variant, 2, 300);
    vc_trainer *trainer = new_trainer(variant, one_game, 1);
    vc_network *network = NULL;
    ck_assert_int_eq(vc_trainer_step(trainer, NULL), VC_ERROR_STATE);
    ck_assert_int_eq(vc_trainer_stream_shard(trainer, NULL, NULL, 1, NULL), VC_ERROR_NULL);
    ck_assert_int_eq(vc_trainer_stream_shard(trainer, read_at, NULL, -1, NULL), VC_ERROR_ARGUMENT);
    ck_assert_int_eq(vc_trainer_stream_shard(trainer, read_at, NULL, 0, NULL), VC_ERROR_DATA);
    ck_assert_int_eq(vc_shard_read(NULL, NULL, 1, NULL, 0, NULL), VC_ERROR_NULL);
    ck_assert_int_eq(vc_shard_read(NULL, more.data, more.length, NULL, 1, NULL), VC_ERROR_NULL);
    ck_assert_int_eq(vc_trainer_network(trainer, &network, NULL), VC_ERROR_STATE);
    ck_assert_int_eq(vc_trainer_set(trainer, VC_TRAINER_UNITS, 20, NULL), VC_ERROR_ARGUMENT);
    MUST(vc_trainer_set(trainer, VC_TRAINER_UNITS, 48, &error));
    MUST(vc_trainer_add_shard(trainer, more.data, more.length, &error));
    ck_assert_int_eq(vc_trainer_step(trainer, NULL), 0);
    ck_assert_int_eq(vc_trainer_step(trainer, NULL), 0);
    ck_assert_int_eq(report_of(trainer).epoch, 1);
    ck_assert_int_eq(report_of(trainer).units, 48);
    ck_assert_int_eq(vc_trainer_set(trainer, VC_TRAINER_SEED, 1, NULL), VC_ERROR_STATE);
    ck_assert_int_eq(vc_trainer_add_shard(trainer, more.data, more.length, NULL), VC_ERROR_STATE);
    vc_trainer_free(trainer);
    free(more.data);
    free(one_game.data);
    vc_variant_free(variant);
}
END_TEST

void add_training_tests(Suite *suite) {
    TCase *tests = add_case(suite, "training");
    tcase_add_loop_test(tests, the_loss_on_unseen_games_falls, 0, LENGTH(courses));
    tcase_add_loop_test(tests, the_trainer_sees_what_the_search_does_in_every_kind_of_game, 0, 10);
    tcase_add_test(tests, the_seed_alone_decides_the_network);
    tcase_add_test(tests, a_small_pool_gives_every_sample_once_in_a_new_order);
    tcase_add_loop_test(tests, the_shape_grows_with_the_data_and_the_file_fits, 0, 7);
    tcase_add_loop_test(tests, a_bad_shard_adds_nothing, 1, SHARD_FORMAT + 1);
    tcase_add_test(tests, calls_out_of_turn_are_refused);
}
