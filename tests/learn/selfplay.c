// Shards, and going on with them.
#include <stdlib.h>

#include "cases.h"
#include "game/variant.h"
#include "learn/replay.h"

static void expect_same(struct bytes one, struct bytes other) {
    EXPECT(one.length == other.length && !memcmp(one.data, other.data, one.length),
           "shards of %zu and %zu bytes differ", one.length, other.length);
    free(other.data);
}

static size_t header_size(struct bytes shard) {
    return (size_t)read_fixed(shard.data + 8, 4);
}

static int64_t replay(const vc_variant *variant, struct bytes shard,
                      void (*visit)(void *, const struct shard_position *), void *user) {
    vc_error error;
    int64_t positions = vci_replay_shard(variant, source_in_memory(shard.data, shard.length),
                                         (struct visitor){NULL, visit, user}, &error);
    EXPECT(positions > 0, "%s: %s", variant->rules->name, error.message);
    return positions;
}

static struct bytes play_in_format(const vc_variant *variant, int format, int positions) {
    vc_selfplay *selfplay = new_selfplay(variant, 1, positions);
    MUST(vc_selfplay_set(selfplay, VC_SELFPLAY_FORMAT, format, &error));
    struct bytes shard = {0};
    finish_shard(selfplay, &shard);
    return shard;
}

struct tally {
    struct shard_label last;
    int count, right, wrong;
};

static void check_sequence(void *user, const struct shard_position *found) {
    struct tally *tally = user;
    const struct shard_label *last = &tally->last, *next = found->label;
    EXPECT(
        tally->count == 0 ||
            (last->flags & SHARD_LAST
                 ? next->game == last->game + 1
                 : next->game == last->game && next->ply == last->ply + 1 &&
                       next->result == (next->team == last->team ? last->result : -last->result)),
        "position %d does not lead to the next", tally->count);
    ck_assert_int_eq(next->team, seat_team(found->layout->turn));
    tally->last = *next;
    tally->count++;
    tally->right += next->score * next->result > 500;
    tally->wrong += next->score * next->result < -500;
}

static const char *const variants[] = {"anarch",  "3check",    "minishogi",   "crazyhouse",
                                       "merels3", "checkers5", "fourhanded17"};

// Format 2 has the moves, and is otherwise the same as format 1 when it is unpacked.
START_TEST(both_formats_hold_the_same_whole_games)
{
    vc_variant *variant = new_variant(variants[_i]);
    struct bytes shards[2];
    unsigned char *rows[2];
    size_t record_size = vci_record_size(variant->rules), row_size = record_size + sizeof(vc_move);
    int64_t count = 0;
    for (int i = 0; i < 2; i++) {
        shards[i] = play_in_format(variant, 1 + i, 200);
        struct tally tally = {0};
        count = replay(variant, shards[i], check_sequence, &tally);
        ck_assert(count >= 200 && count == tally.count);
        ck_assert_int_eq(vc_shard_read(NULL, shards[i].data, shards[i].length, NULL, 0, NULL),
                         count * (int64_t)row_size);
        // The last row does not fit, and is not begun.
        size_t room = (size_t)count * row_size - 1;
        rows[i] = calloc(room, 1);
        ck_assert_int_eq(vc_shard_read(NULL, shards[i].data, shards[i].length, rows[i], room, NULL),
                         count * (int64_t)row_size);
        ck_assert_int_eq(read_fixed(rows[i] + room + 1 - row_size, 8), 0);
    }
    ck_assert_uint_eq(shards[0].length, header_size(shards[0]) + (size_t)count * record_size);
    ck_assert_uint_lt(2 * shards[1].length, shards[0].length);
    for (size_t row = 0; row + 1 < (size_t)count; row++) {
        const unsigned char *record = shards[0].data + header_size(shards[0]) + row * record_size;
        for (int i = 0; i < 2; i++) {
            EXPECT(!memcmp(rows[i] + row * row_size, record, record_size), "row %zu differs", row);
            EXPECT(!read_fixed(rows[i] + row * row_size + record_size, 8) == !i, "row %zu", row);
        }
    }
    for (int i = 0; i < 2; i++) {
        free(rows[i]);
        free(shards[i].data);
    }
    vc_variant_free(variant);
}
END_TEST

START_TEST(scores_and_results_are_for_the_side_to_move)
{
    vc_variant *variant = new_variant("gardner");
    struct bytes shard = play_shard(variant, 2, 1500);
    struct tally tally = {0};
    replay(variant, shard, check_sequence, &tally);
    ck_assert_int_gt(tally.right, 50 + 5 * tally.wrong);
    free(shard.data);
    vc_variant_free(variant);
}
END_TEST

static void count_castlings(void *count, const struct shard_position *found) {
    *(int *)count += move_is_castling(found->label->move);
}

// One game each, of the quickest searches; the larger boards would take long.
START_TEST(every_small_game_reads_back)
{
    vc_catalog *catalog = NULL;
    MUST(vc_catalog_new(NULL, &catalog, &error));
    for (int i = 0; i < vc_catalog_count(catalog); i++) {
        vc_variant *variant = new_variant(vc_catalog_name(catalog, i));
        if (rules_squares(variant->rules) <= 100) {
            vc_selfplay *selfplay = new_selfplay(variant, 1, 1);
            MUST(vc_selfplay_set(selfplay, VC_SELFPLAY_NODES, 1, &error));
            struct bytes shard = {0};
            finish_shard(selfplay, &shard);
            replay(variant, shard, check_sequence, &(struct tally){0});
            free(shard.data);
        }
        vc_variant_free(variant);
    }
    vc_catalog_free(catalog);
}
END_TEST

START_TEST(a_shuffled_game_serves_its_parent_and_the_reverse)
{
    static const char *const pairs[][2] = {
        {"chess960", "chess"}, {"kraton", "chess"}, {"chess", "chess960"}};
    vc_variant *played = new_variant(pairs[_i][0]), *served = new_variant(pairs[_i][1]);
    struct bytes shard = play_shard(played, 1, 2000);
    int castlings[2] = {0};
    replay(played, shard, count_castlings, &castlings[0]);
    replay(served, shard, count_castlings, &castlings[1]);
    ck_assert(castlings[0] == castlings[1] &&
              (castlings[0] > 0 || !played->rules->castling.enabled));
    free(shard.data);
    vc_variant_free(served);
    vc_variant_free(played);
}
END_TEST

static bool have_other_games(struct bytes one, struct bytes other) {
    size_t start = header_size(one);
    return one.length != other.length ||
           memcmp(one.data + start, other.data + start, one.length - start) != 0;
}

START_TEST(the_seed_alone_decides_a_shard)
{
    vc_variant *variant = new_variant("missoum5");
    struct bytes whole = play_shard(variant, 1, 400), threaded = {0};
    vc_selfplay *selfplay = new_selfplay(variant, 1, 400);
    MUST(vc_selfplay_set(selfplay, VC_SELFPLAY_THREADS, 3, &error));
    finish_shard(selfplay, &threaded);
    expect_same(whole, threaded);

    struct bytes other = play_shard(variant, 2, 400);
    ck_assert(have_other_games(whole, other));
    free(other.data);
    free(whole.data);
    vc_variant_free(variant);
}
END_TEST

START_TEST(a_shard_that_is_cut_anywhere_ends_the_same)
{
    vc_variant *variant = new_variant("merels3");
    struct bytes whole = play_in_format(variant, _i, 20);
    for (size_t cut = 0; cut <= whole.length; cut += cut < 60 || _i == 2 ? 3 : 41) {
        // After a power cut, the rest of the file may be there as zeros.
        bool has_zeros = cut >= 60 && cut % 2;
        unsigned char *left = memcpy(calloc(whole.length, 1), whole.data, cut);
        vc_selfplay *selfplay = new_selfplay(variant, 1, 20);
        // Once it has a header, the file decides.
        MUST(vc_selfplay_set(selfplay, VC_SELFPLAY_FORMAT, cut < 60 ? _i : 3 - _i, &error));
        size_t kept = 0;
        MUST(vc_selfplay_resume(selfplay, left, has_zeros ? whole.length : cut, &kept, &error));
        struct bytes shard = {left, kept};
        finish_shard(selfplay, &shard);
        expect_same(whole, shard);
    }
    free(whole.data);
    vc_variant_free(variant);
}
END_TEST

static void expect_no_resumption(vc_selfplay *selfplay, struct bytes shard, const char *words) {
    vc_error error = {0};
    size_t kept = 7;
    EXPECT(vc_selfplay_resume(selfplay, shard.data, shard.length, &kept, &error) < 0 && kept == 7 &&
               strstr(error.message, words) && vc_selfplay_positions(selfplay) == 0,
           "expected '%s', not '%s'", words, error.message);
    vc_selfplay_free(selfplay);
}

START_TEST(only_the_same_shard_is_continued)
{
    vc_variant *variant = new_variant("missoum5"), *other = new_variant("gardner");
    struct bytes shard = play_shard(variant, 1, 60);
    expect_no_resumption(new_selfplay(variant, 2, 99), shard, "seed 1, 40 nodes");
    expect_no_resumption(new_selfplay(other, 1, 99), shard, "for missoum5, not for gardner");
    expect_no_resumption(new_selfplay(variant, 1, 99), (struct bytes){(unsigned char *)"1. e4", 5},
                         "not a self-play shard");
    vc_selfplay *selfplay = new_selfplay(variant, 1, 99);
    vc_network *network = random_network(variant, 16, 40);
    MUST(vc_selfplay_set_network(selfplay, network, &error));
    vc_network_free(network);
    expect_no_resumption(selfplay, shard, "no network");
    // A damaged size is not taken for a cut, which would lose the games after it.
    for (size_t place = header_size(shard); place < shard.length / 2; place++) {
        shard.data[place] ^= 1;
        expect_no_resumption(new_selfplay(variant, 1, 99), shard, "is damaged");
        shard.data[place] ^= 1;
    }
    free(shard.data);
    vc_variant_free(other);
    vc_variant_free(variant);
}
END_TEST

START_TEST(a_network_changes_the_games)
{
    vc_variant *variant = new_variant("missoum5");
    vc_network *network = random_network(variant, 16, 80);
    vc_selfplay *selfplay = new_selfplay(variant, 1, 30);
    MUST(vc_selfplay_set_network(selfplay, network, &error));
    struct bytes plain = play_shard(variant, 1, 30), judged = {0};
    finish_shard(selfplay, &judged);
    ck_assert(have_other_games(plain, judged));
    free(judged.data);
    free(plain.data);
    vc_network_free(network);
    vc_variant_free(variant);
}
END_TEST

struct flaky_file {
    struct bytes bytes;
    vc_selfplay *selfplay;
    int calls;
};

static int32_t write_every_other_time(void *user, const void *bytes, int32_t length) {
    struct flaky_file *file = user;
    ck_assert_int_eq(vc_selfplay_step(file->selfplay, append_bytes, NULL, NULL), VC_ERROR_STATE);
    return file->calls++ % 2 ? append_bytes(&file->bytes, bytes, length) : 1;
}

START_TEST(a_failed_write_loses_no_game)
{
    vc_variant *variant = new_variant("missoum5");
    struct flaky_file file = {.selfplay = new_selfplay(variant, 1, 100)};
    for (int32_t status;
         (status = vc_selfplay_step(file.selfplay, write_every_other_time, &file, NULL));)
        ck_assert(status == 1 || status == VC_ERROR_CALLBACK);
    ck_assert_int_eq(vc_selfplay_set(file.selfplay, VC_SELFPLAY_SEED, 2, NULL), VC_ERROR_STATE);
    expect_same(file.bytes, play_shard(variant, 1, 100));
    vc_selfplay_free(file.selfplay);
    free(file.bytes.data);
    vc_variant_free(variant);
}
END_TEST

void add_selfplay_tests(Suite *suite) {
    TCase *tests = add_case(suite, "selfplay");
    tcase_add_loop_test(tests, both_formats_hold_the_same_whole_games, 0, LENGTH(variants));
    tcase_add_loop_test(tests, a_shuffled_game_serves_its_parent_and_the_reverse, 0, 3);
    tcase_add_test(tests, every_small_game_reads_back);
    tcase_add_test(tests, scores_and_results_are_for_the_side_to_move);
    tcase_add_test(tests, the_seed_alone_decides_a_shard);
    tcase_add_loop_test(tests, a_shard_that_is_cut_anywhere_ends_the_same, 1, SHARD_FORMAT + 1);
    tcase_add_test(tests, only_the_same_shard_is_continued);
    tcase_add_test(tests, a_network_changes_the_games);
    tcase_add_test(tests, a_failed_write_loses_no_game);
}
