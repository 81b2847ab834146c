// One handle of each kind, and the arguments of a call on them. Any handle may be null.
#pragma once

#include "samples.h"

struct world {
    vc_catalog *catalog;
    const vc_variant *variant; // a sample, or `made`
    vc_variant *made;
    vc_setup *setup;
    vc_game *game, *other;
    vc_searcher *searcher;
    vc_reader *reader;
    vc_record *record;
    vc_match *match;
    vc_network *network;
    vc_selfplay *selfplay;
    vc_trainer *trainer;
    vc_picture *picture;
    vc_batch *batch;
    vc_book_builder *builder;
    vc_book *book;
    vc_selection selection;
    struct blob shard;
    vc_review review;
    int effort; // the slow calls that it may still make
};

struct call {
    int which; // of its group
    int32_t a, b, capacity;
    int64_t wide;
    vc_move move;
    vc_piece piece;
    const char *text;
    vc_error *error;
};

// Room for `capacity` items, with no byte after it.
void *room_for(const struct call *call, size_t item_size);

#define ROOM(type) room_for(call, sizeof(type)), call->capacity

// Each makes one call and returns its result.
int32_t call_catalog(struct world *world, const struct call *call);
int32_t call_variant(struct world *world, const struct call *call);
int32_t call_setup(struct world *world, const struct call *call);
int32_t call_new_game(struct world *world, const struct call *call);
int32_t call_game_query(struct world *world, const struct call *call);
int32_t call_game_change(struct world *world, const struct call *call);
int32_t call_tactics(struct world *world, const struct call *call);
int32_t call_host(struct world *world, const struct call *call);
int32_t call_picture(struct world *world, const struct call *call);
int32_t call_batch(struct world *world, const struct call *call);
int32_t call_book(struct world *world, const struct call *call);
int32_t call_reader(struct world *world, const struct call *call);
int32_t call_record(struct world *world, const struct call *call);
int32_t call_searcher(struct world *world, const struct call *call);
int32_t call_match(struct world *world, const struct call *call);
int32_t call_learning(struct world *world, const struct call *call);

// Makes a call that delivers `&made`, which on success takes the place of a handle.
#define REPLACE(type, place, call_that_makes)                                                      \
    do {                                                                                           \
        struct type *made = NULL;                                                                  \
        vc_status status = (call_that_makes);                                                      \
        REQUIRE((status == VC_OK) == (made != NULL));                                              \
        if (made) {                                                                                \
            type##_free(place);                                                                    \
            (place) = made;                                                                        \
        }                                                                                          \
        return status;                                                                             \
    } while (0)

// Reads a borrowed text to its end.
static inline int32_t length_of(const char *text) {
    return text ? (int32_t)strlen(text) : 0;
}
