// A byte for the variant, then a shard whose checksums are put right. A trainer learns from it, and
// self-play goes on with it.
#include "base/bytes.h"
#include "game/game.h"
#include "learn/shard.h"
#include "samples.h"

enum { AT_HEADER_SIZE = 8, SEED_GAMES = 2 };

static size_t header_size(const uint8_t *data, size_t size) {
    return size >= AT_HEADER_SIZE + 4 ? (size_t)read_fixed(data + AT_HEADER_SIZE, 4) : 0;
}

// Of the record or game that begins here. In format 2 this also mends the size's second copy.
static size_t part_size(uint8_t *data, size_t size, size_t record_size) {
    if (record_size || size < GAME_HEAD_BYTES)
        return record_size;
    for (int i = 0; i < 4; i++)
        data[4 + i] = (uint8_t)~data[i];
    return (size_t)read_fixed(data, 4);
}

// A part that ends with a zero is left damaged.
static struct blob repair(const uint8_t *data, size_t size, const struct rules *rules) {
    struct blob shard = {0};
    blob_add(&shard, data, size);
    uint8_t *bytes = (uint8_t *)shard.data;
    size_t record_size =
        size > SIGNATURE_BYTES && data[SIGNATURE_BYTES] == 1 ? vci_record_size(rules) : 0;
    for (size_t start = 0, part = header_size(data, size);
         part > CHECKSUM_BYTES && part <= size - start;
         start += part, part = part_size(bytes + start, size - start, record_size))
        if (bytes[start + part - 1])
            vci_seal(&(struct text){(char *)bytes + start, part, part - CHECKSUM_BYTES}, 0);
    return shard;
}

// What can be counted can be unpacked, unless a position is not valid; and nothing else can.
static void unpack(struct blob shard) {
    static char rows[1 << 16];
    vc_error error;
    int64_t length = vc_shard_read(NULL, shard.data, shard.size, NULL, 0, &error);
    int64_t unpacked = vc_shard_read(NULL, shard.data, shard.size, rows, sizeof rows, &error);
    REQUIRE(unpacked == length || unpacked == VC_ERROR_DATA);
}

static bool learn_from(const vc_variant *variant, struct blob shard) {
    vc_trainer *trainer;
    vc_trainer_report report = {.size = sizeof report};
    vc_error error;
    REQUIRE(vc_trainer_new(variant, &trainer, NULL) == VC_OK);
    vc_trainer_set(trainer, VC_TRAINER_FORM, (int64_t)(shard.size % 3), NULL);
    bool is_read =
        succeeded(shard.size % 2 ? vc_trainer_add_shard(trainer, shard.data, shard.size, &error)
                                 : vc_trainer_stream_shard(trainer, read_from_blob, &shard,
                                                           (int64_t)shard.size, &error),
                  &error);
    REQUIRE(vc_trainer_standing(trainer, &report) == VC_OK);
    REQUIRE(is_read || report.positions + report.held_out == 0);
    bool has_enough = report.positions > 0 && report.held_out > 0;
    REQUIRE(succeeded(vc_trainer_step(trainer, &error), &error) == has_enough);
    if (has_enough) {
        vc_network *network;
        vc_game *game;
        REQUIRE(vc_trainer_standing(trainer, &report) == VC_OK);
        REQUIRE(report.training_loss <= 1 && report.best_loss <= 1); // which no NaN is
        REQUIRE(vc_trainer_network(trainer, &network, NULL) == VC_OK);
        REQUIRE(vc_game_new(variant, 0, &game, NULL) == VC_OK);
        check_search(game, network);
        vc_game_free(game);
        vc_network_free(network);
    }
    vc_trainer_free(trainer);
    return has_enough;
}

// What is kept and what is added make a whole shard.
static bool resume(const vc_variant *variant, struct blob *shard) {
    vc_selfplay *selfplay = quick_selfplay(variant);
    size_t kept;
    vc_error error;
    bool is_good =
        succeeded(vc_selfplay_resume(selfplay, shard->data, shard->size, &kept, &error), &error);
    REQUIRE(!is_good || kept <= shard->size);
    if (is_good && variant == variant_for(choice_of("merels3"))) { // whose games are short
        vc_selfplay *again = quick_selfplay(variant);
        shard->size = kept;
        REQUIRE(vc_selfplay_step(selfplay, write_to_blob, shard, NULL) == 1);
        REQUIRE(vc_selfplay_resume(again, shard->data, shard->size, &kept, NULL) == VC_OK);
        REQUIRE(kept == shard->size);
        REQUIRE(vc_selfplay_positions(again) == vc_selfplay_positions(selfplay));
        vc_selfplay_free(again);
    }
    vc_selfplay_free(selfplay);
    return is_good;
}

static bool run(const uint8_t *data, size_t size) {
    if (size == 0)
        return false;
    const vc_variant *variant = variant_for(data[0]);
    struct blob shard = repair(data + 1, size - 1, variant->rules);
    unpack(shard);
    bool is_learnt = learn_from(variant, shard), is_resumed = resume(variant, &shard);
    free(shard.data);
    return is_learnt && is_resumed;
}

// Two plies of a random game. No part is left to end with a zero.
static void put_game(struct text *bytes, const vc_variant *variant, int format, uint32_t number) {
    static struct layout first;
    struct shard_label labels[2];
    uint64_t random = number;
    vc_game *game;
    REQUIRE(vc_game_new(variant, 0, &game, NULL) == VC_OK);
    for (int ply = 0; ply < COUNT(labels); ply++) {
        static struct layout layout;
        game->board->store(game->position, ply ? &layout : &first);
        labels[ply] = (struct shard_label){number,    ply, seat_team(game_turn(game)),
                                           30,        0,   SHARD_QUIET | (ply ? SHARD_LAST : 0),
                                           VC_NO_MOVE};
        REQUIRE(play_at_random(game, &random));
        labels[ply].move = game->plies[ply].entry.move;
        if (format == 1)
            vci_put_record(bytes, variant->rules, &labels[ply], ply ? &layout : &first);
        else if (ply)
            vci_put_game(bytes, variant->rules, &first, labels, COUNT(labels));
        bytes->buffer[bytes->length - 1] = 1;
    }
    vc_game_free(game);
}

// Real self-play would be long, so these have two short games of random moves.
static void make_seeds(seed_sink *sink) {
    static char buffer[1 << 14];
    for (int i = 0; i < SAMPLE_VARIANTS * SHARD_FORMAT; i++) {
        const vc_variant *variant = variant_for((uint8_t)(i / SHARD_FORMAT));
        int format = 1 + i % SHARD_FORMAT;
        struct text bytes = text_over(buffer, sizeof buffer);
        text_add_char(&bytes, (char)(i / SHARD_FORMAT));
        vci_shard_put_header(&bytes, format, variant->rules,
                             &(struct shard_config){.nodes = QUICK_NODES});
        for (uint32_t number = 0; number < SEED_GAMES; number++)
            put_game(&bytes, variant, format, number);
        struct blob seed = {0};
        blob_add(&seed, buffer, bytes.length);
        sink(seed);
    }
}

const struct target shards_target = {"shards", run, make_seeds};
