// A byte for the variant, then calls on every kind of handle, with odd arguments, short buffers and
// failing allocations. A failed call must change nothing, and no memory may be lost.
#include "world.h"

enum { MOST_CALLS = 48, MOST_ITEMS = 254, SLOW_CALLS = 3, MOST_TEXT = 1 << 14 };

// The bytes of one call.
enum { GROUP, WHICH, A, B, WIDE, CAPACITY, MOVE, MOVE_FLAW, TEXT, FAILING, CALL_BYTES };

static int32_t (*const groups[])(struct world *, const struct call *) = {
    call_catalog, call_variant, call_setup,    call_new_game, call_game_query, call_game_change,
    call_reader,  call_record,  call_searcher, call_match,    call_learning,   call_tactics,
    call_host,    call_picture, call_batch,    call_book,
};

void *room_for(const struct call *call, size_t item_size) {
    static vc_error items[MOST_ITEMS]; // the largest kind
    return (char *)(items + MOST_ITEMS) - (call->capacity > 0 ? call->capacity * item_size : 0);
}

// Mostly small, and often at an edge.
static int64_t number_of(uint8_t byte) {
    static const int64_t edges[] = {
        -1,        -2,         255,        256,       1680,      1681,      2000,
        2001,      1000000000, 1000000001, INT32_MAX, INT32_MIN, 1LL << 40, (1LL << 40) + 1,
        INT64_MAX, INT64_MIN,
    };
    return byte < 100 ? byte : byte < 200 ? byte % 5 : edges[byte % COUNT(edges)];
}

// A legal move of the game, which is stale for the other, and perhaps with a bit flipped.
static vc_move move_of(const vc_game *game, uint8_t choice, uint8_t flaw) {
    vc_move moves[255];
    int count = vc_game_legal_moves(game, moves, COUNT(moves));
    vc_move move = choice == 255 || count <= 0 ? VC_PASS : moves[choice % count];
    return flaw < 192 ? move : move ^ (vc_move)1 << flaw % 64;
}

static const char *stock_text(const vc_game *game, vc_move move, uint8_t choice) {
    static char text[MOST_TEXT];
    static const char *const texts[] = {
        "",      "e4",  "tiny",  tiny_definition, "checkers5", "hard",         "Result", "1-0",
        "White", "FEN", "a} {b", "\"\\\n",        "\xff\xc3",  "[%clk 1:2:3]", " a  b ", "\n% ;",
    };
    if (choice % 4 == 0 && vc_game_fen(game, text, sizeof text) > 0)
        return text;
    if (choice % 4 == 1 &&
        vc_game_move_text(game, move, choice / 4 % (VC_NOTATION_LAN + 1), text, sizeof text) > 0)
        return text;
    return texts[choice / 4 % COUNT(texts)];
}

// All that can be seen of the handle that a group changes.
static void describe(const struct world *world, int group, struct blob *state) {
    static char text[MOST_TEXT];
    int32_t length = groups[group] == call_setup    ? vc_setup_fen(world->setup, text, MOST_TEXT)
                     : groups[group] == call_record ? vc_record_pgn(world->record, text, MOST_TEXT)
                     : groups[group] == call_game_change
                         ? vc_game_save(world->game, text, MOST_TEXT)
                         : 0;
    blob_add(state, text, length < 0 ? 0 : length < MOST_TEXT ? (size_t)length : MOST_TEXT);
}

static bool make_call(struct world *world, const uint8_t *bytes) {
    int group = bytes[GROUP] % COUNT(groups);
    vc_error error = {0};
    struct call call = {
        .which = bytes[WHICH],
        .a = (int32_t)number_of(bytes[A]),
        .b = (int32_t)number_of(bytes[B]),
        .wide = number_of(bytes[WIDE]),
        .capacity = bytes[CAPACITY] <= MOST_ITEMS ? bytes[CAPACITY] : -1,
        .move = move_of(world->game, bytes[MOVE], bytes[MOVE_FLAW]),
        .piece =
            VC_PIECE(bytes[B] % 5, bytes[WIDE] % 34) | (bytes[B] > 240 ? VC_PIECE_WAS_PAWN : 0),
        .error = &error,
    };
    call.text = stock_text(world->game, call.move, bytes[TEXT]);
    struct blob before = {0}, after = {0};
    describe(world, group, &before);
    heap.countdown = bytes[FAILING] >= 224 ? bytes[FAILING] - 223 : 0;
    int32_t result = groups[group](world, &call);
    heap.countdown = 0;
    REQUIRE(error.status == VC_OK || error.message[0]);
    if (result < 0) {
        REQUIRE(error.status == VC_OK || error.status == result);
        describe(world, group, &after);
        REQUIRE(before.size == after.size);
        REQUIRE(!before.size || memcmp(before.data, after.data, before.size) == 0);
    }
    free(before.data);
    free(after.data);
    return result >= 0;
}

static struct world new_world(const vc_variant *variant) {
    struct world world = {.variant = variant,
                          .review.size = sizeof(vc_review),
                          .selection.size = sizeof(vc_selection),
                          .effort = SLOW_CALLS};
    REQUIRE(vc_catalog_new(&heap_allocator, &world.catalog, NULL) == VC_OK);
    REQUIRE(vc_setup_new(variant, &world.setup, NULL) == VC_OK);
    REQUIRE(vc_game_new(variant, 0, &world.game, NULL) == VC_OK);
    REQUIRE(vc_record_from_game(world.game, &world.record, NULL) == VC_OK);
    REQUIRE(vc_match_new(variant, &world.match, NULL) == VC_OK);
    world.searcher = quick_searcher();
    return world;
}

// Each goes before the handles that were made from it.
static void free_world(const struct world *world) {
    vc_catalog_free(world->catalog);
    vc_variant_free(world->made);
    vc_network_free(world->network);
    vc_setup_free(world->setup);
    vc_reader_free(world->reader);
    vc_game_free(world->game);
    vc_game_free(world->other);
    vc_record_free(world->record);
    vc_searcher_free(world->searcher);
    vc_match_free(world->match);
    vc_selfplay_free(world->selfplay);
    vc_trainer_free(world->trainer);
    vc_picture_free(world->picture);
    vc_batch_free(world->batch);
    vc_book_builder_free(world->builder);
    vc_book_free(world->book);
    free(world->shard.data);
}

static bool run(const uint8_t *data, size_t size) {
    if (size == 0)
        return false;
    for (int i = 0; i < SAMPLE_VARIANTS; i++)
        variant_for((uint8_t)i); // so that they do not pass for lost
    long blocks = heap.blocks;
    struct world world = new_world(variant_for(data[0]));
    bool has_success = false;
    for (size_t i = 0; i < (size - 1) / CALL_BYTES && i < MOST_CALLS; i++)
        has_success |= make_call(&world, data + 1 + i * CALL_BYTES);
    uint64_t seed = size;
    if (world.game)
        play_at_random(world.game, &seed);
    free_world(&world);
    REQUIRE(heap.blocks == blocks);
    return has_success;
}

// A group's calls in their order, which is nearly the order of use.
static void make_seeds(seed_sink *sink) {
    for (int i = 0; i < 3 * COUNT(groups); i++) {
        struct blob seed = {0};
        blob_add(&seed, &(uint8_t){(uint8_t)i}, 1);
        for (int which = 0; which < 23; which++) {
            uint8_t value = (uint8_t)(i / COUNT(groups));
            uint8_t call[CALL_BYTES] = {
                [GROUP] = (uint8_t)i, [WHICH] = (uint8_t)which, [A] = value,        [B] = value,
                [WIDE] = value,       [CAPACITY] = 3,           [TEXT] = (uint8_t)i};
            blob_add(&seed, call, sizeof call);
        }
        sink(seed);
    }
}

const struct target calls_target = {"calls", run, make_seeds};
