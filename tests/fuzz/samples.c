#include "samples.h"

#include <stddef.h>

#include "game/variant.h"

struct heap heap = {.cap = (size_t)256 << 20};

// What precedes each block.
union header {
    size_t bytes;
    max_align_t alignment;
};

static void *allocate_counted(void *user, size_t bytes) {
    (void)user;
    if (atomic_fetch_sub(&heap.countdown, 1) == 1 || bytes > heap.cap ||
        heap.bytes + bytes > heap.cap) {
        heap.refusals++;
        return NULL;
    }
    union header *header = malloc(sizeof *header + bytes);
    REQUIRE(header);
    header->bytes = bytes;
    heap.blocks++;
    heap.bytes += bytes;
    return header + 1;
}

static void release_counted(void *user, void *memory) {
    (void)user;
    union header *header = (union header *)memory - 1;
    heap.blocks--;
    heap.bytes -= header->bytes;
    free(header);
}

const vc_allocator heap_allocator = {sizeof(vc_allocator), 0, allocate_counted, release_counted,
                                     NULL};

const char tiny_definition[] = "[tiny:crazyhouse]\nmaxFile = d\nmaxRank = 5\ncastling = false\n"
                               "doubleStep = false\ncheckCounting = true\n"
                               "promotionRegionWhite = *5\n"
                               "startFen = knbr/p3/4/3P/RBNK[] w - - 3+3 0 1\n";

vc_catalog *sample_catalog(void) {
    vc_catalog *catalog;
    REQUIRE(vc_catalog_new(&heap_allocator, &catalog, NULL) == VC_OK);
    REQUIRE(vc_catalog_define(catalog, tiny_definition, strlen(tiny_definition), NULL) == VC_OK);
    return catalog;
}

// The kept inputs depend on these numbers.
static const char *const names[] = {
    "chess",     "chess960",   "3check",     "centari",       "anarch",       "missoum5",
    "missoum12", "missoum27",  "merels3",    "checkers5",     "fourhanded17", "shogi",
    "xiangqi",   "crazyhouse", "giveaway",   "kingofthehill", "tiny",         "atomic",
    "duck",      "seirawan",   "cambodian",  "janggi",        "marseillais",  "bughouse",
    "ataxx",     "isolation",  "kyotoshogi", "sittuyin",      "circe",
};
_Static_assert(COUNT(names) == SAMPLE_VARIANTS, "every name is a choice");

const vc_variant *variant_for(uint8_t choice) {
    static vc_variant *variants[SAMPLE_VARIANTS];
    int index = choice % SAMPLE_VARIANTS;
    if (!variants[index]) {
        vc_catalog *catalog = sample_catalog();
        REQUIRE(vc_catalog_variant(catalog, names[index], &variants[index], NULL) == VC_OK);
        vc_catalog_free(catalog);
    }
    return variants[index];
}

vc_variant *shared_variant(uint8_t choice) {
    return vci_variant_retain(variant_for(choice));
}

uint8_t choice_of(const char *name) {
    uint8_t choice = 0;
    while (choice < SAMPLE_VARIANTS && strcmp(names[choice], name) != 0)
        choice++;
    REQUIRE(choice < SAMPLE_VARIANTS);
    return choice;
}

int32_t write_to_blob(void *blob, const void *bytes, int32_t length) {
    blob_add(blob, bytes, (size_t)length);
    return 0;
}

int32_t read_from_blob(void *blob, int64_t offset, void *buffer, int32_t length) {
    const struct blob *own = blob;
    REQUIRE(offset >= 0 && length > 0 && (size_t)(offset + length) <= own->size);
    memcpy(buffer, own->data + offset, (size_t)length);
    return 0;
}

struct blob saved_game(const vc_game *game) {
    int32_t length = vc_game_save(game, NULL, 0);
    REQUIRE(length > 0);
    struct blob blob = {malloc((size_t)length), (size_t)length};
    REQUIRE(vc_game_save(game, blob.data, length) == length);
    return blob;
}

struct blob saved_network(const vc_network *network) {
    int32_t length = vc_network_save(network, NULL, 0);
    REQUIRE(length > 0);
    struct blob blob = {malloc((size_t)length), (size_t)length};
    REQUIRE(vc_network_save(network, blob.data, length) == length);
    return blob;
}

char *pgn_of(const vc_record *record) {
    int32_t length = vc_record_pgn(record, NULL, 0);
    REQUIRE(length > 0);
    char *text = malloc((size_t)length + 1);
    REQUIRE(vc_record_pgn(record, text, length + 1) == length);
    return text;
}

vc_searcher *quick_searcher(void) {
    vc_searcher *searcher;
    REQUIRE(vc_searcher_new(&heap_allocator, &searcher, NULL) == VC_OK);
    vc_searcher_set(searcher, VC_SEARCH_HASH, 1, NULL);
    vc_searcher_set(searcher, VC_SEARCH_NODES, 40, NULL);
    return searcher;
}

vc_selfplay *quick_selfplay(const vc_variant *variant) {
    vc_selfplay *selfplay;
    REQUIRE(vc_selfplay_new(variant, &selfplay, NULL) == VC_OK);
    vc_selfplay_set(selfplay, VC_SELFPLAY_NODES, QUICK_NODES, NULL);
    vc_selfplay_set(selfplay, VC_SELFPLAY_RANDOM_PLIES, 0, NULL);
    return selfplay;
}

// Null if the shard has too few games.
static vc_network *train(const vc_variant *variant, struct blob shard, int units) {
    vc_trainer *trainer;
    vc_network *network = NULL;
    REQUIRE(vc_trainer_new(variant, &trainer, NULL) == VC_OK);
    REQUIRE(vc_trainer_set(trainer, VC_TRAINER_UNITS, units, NULL) == VC_OK);
    REQUIRE(vc_trainer_add_shard(trainer, shard.data, shard.size, NULL) == VC_OK);
    if (vc_trainer_step(trainer, NULL) >= 0)
        REQUIRE(vc_trainer_network(trainer, &network, NULL) == VC_OK);
    vc_trainer_free(trainer);
    return network;
}

struct blob sample_shard(const vc_variant *variant) {
    vc_selfplay *selfplay = quick_selfplay(variant);
    struct blob shard = {0};
    vc_network *network;
    do
        REQUIRE(vc_selfplay_step(selfplay, write_to_blob, &shard, NULL) == 1);
    while (!(network = train(variant, shard, 0)));
    vc_network_free(network);
    vc_selfplay_free(selfplay);
    return shard;
}

vc_network *sample_network(const vc_variant *variant, int units) {
    struct blob shard = sample_shard(variant);
    vc_network *network = train(variant, shard, units);
    free(shard.data);
    return network;
}

static void add_random_game(vc_book_builder *builder, const vc_variant *variant, int plies,
                            uint64_t seed) {
    vc_game *game;
    vc_record *record;
    REQUIRE(vc_game_new(variant, 0, &game, NULL) == VC_OK);
    for (int ply = 0; ply < plies; ply++)
        play_at_random(game, &seed);
    REQUIRE(vc_record_from_game(game, &record, NULL) == VC_OK);
    REQUIRE(vc_book_builder_add(builder, record, NULL) == VC_OK);
    vc_record_free(record);
    vc_game_free(game);
}

struct blob sample_book(const vc_variant *variant, int plies) {
    vc_book_builder *builder;
    vc_book *book;
    REQUIRE(vc_book_builder_new(variant, plies, &builder, NULL) == VC_OK);
    for (uint64_t seed = 0; seed < 2; seed++)
        add_random_game(builder, variant, plies, seed);
    REQUIRE(vc_book_builder_finish(builder, 1, &book, NULL) == VC_OK);
    int32_t length = vc_book_save(book, NULL, 0);
    struct blob file = {malloc((size_t)length), (size_t)length};
    REQUIRE(vc_book_save(book, file.data, length) == length);
    vc_book_free(book);
    vc_book_builder_free(builder);
    return file;
}
