#include "learn/dataset.h"

#include "base/error.h"
#include "base/memory.h"
#include "learn/target.h"

// A chunk ends with the game that brings it to so many positions. It is read and shuffled whole, so
// it is large enough for one read of a disk, and far smaller than a pool.
enum { CHUNK_POSITIONS = 2048 };

enum { MAX_ACTIVE = 4096 };

// One shard on its way into a dataset.
struct scan {
    struct dataset *dataset;
    const vc_variant *variant;
    struct census census;
    size_t chunk_count;
    int64_t offset;
    enum split split; // of the game in hand
};

int vci_count_pieces(const struct rules *rules, const struct layout *layout) {
    int pieces = 0;
    for (int square = 0; square < rules_squares(rules); square++)
        pieces += piece_type(layout->pieces[square]) != 0;
    return pieces;
}

int vci_count_active(const struct rules *rules, const struct layout *layout) {
    int count = 1 + layout->checks_needed[0] + layout->checks_needed[1];
    for (int square = 0; square < rules_squares(rules); square++)
        count += layout->pieces[square] != NO_PIECE;
    for (int seat = 0; seat < rules->seat_count; seat++)
        for (int type = 1; type <= held_types(rules); type++)
            count += layout->hands[seat][type];
    return count <= MAX_ACTIVE ? count : 0;
}

static void take_census(struct census *census, const struct playfield *field,
                        const struct shard_position *found) {
    const struct rules *rules = field->rules;
    census->by_piece_count[vci_count_pieces(rules, found->layout)]++;
    for (int seat = 0; seat < rules->seat_count; seat++) {
        int king = field->board->king(found->position, seat);
        if (king != VC_NO_SQUARE)
            census->by_king[seat][king]++;
        census->most_held = max_int(census->most_held, found->layout->checks_needed[seat % 2]);
        for (int type = 1; type <= held_types(rules); type++)
            census->most_held = max_int(census->most_held, found->layout->hands[seat][type]);
    }
}

static void add_sample(struct extent *extent, int features) {
    extent->samples++;
    extent->features += features;
}

static void note_position(void *user, const struct shard_position *found) {
    struct scan *scan = user;
    int features = vci_count_active(scan->variant->rules, found->layout);
    if (!features)
        return;
    add_sample(&scan->dataset->chunks[scan->chunk_count - 1].extents[scan->split], features);
    add_sample(&scan->census.extents[scan->split], features);
    scan->census.most_features = max_int(scan->census.most_features, features);
    take_census(&scan->census, &scan->variant->field, found);
}

static bool needs_new_chunk(const struct scan *scan, const struct shard_game *game) {
    const struct dataset *dataset = scan->dataset;
    return scan->chunk_count == dataset->chunk_count ||
           game->first_position - dataset->chunks[scan->chunk_count - 1].start.positions >=
               CHUNK_POSITIONS;
}

static vc_status note_game(void *user, struct replay *replay, const struct shard *shard,
                           const struct shard_game *game, vc_error *error) {
    struct scan *scan = user;
    struct dataset *dataset = scan->dataset;
    if (needs_new_chunk(scan, game)) {
        if (!vci_reserve(&scan->variant->allocator, &dataset->chunks, &dataset->chunk_capacity,
                         scan->chunk_count + 1, sizeof *dataset->chunks))
            return vci_fail_memory(error);
        dataset->chunks[scan->chunk_count++] = (struct chunk){
            .shard = dataset->shard_count, .start = {scan->offset, game->first_position}};
    }
    dataset->chunks[scan->chunk_count - 1].size += game->size;
    scan->offset += (int64_t)game->size;
    scan->census.games++;
    scan->split = split_of(game);
    return vci_replay_game(replay, shard, game,
                           &(struct visitor){is_trainable, note_position, scan}, error);
}

static vc_status scan_shard(struct scan *scan, struct shard *shard, vc_error *error) {
    scan->offset = shard->start.offset;
    int64_t positions = vci_for_each_game(shard, note_game, scan, error);
    if (positions < 0)
        return (vc_status)positions;
    vci_shard_drop_window(shard);
    if (shard->source.read)
        return VC_OK;
    void *copy = vci_allocate(&scan->variant->allocator, (size_t)scan->offset, 1);
    if (!copy)
        return vci_fail_memory(error);
    shard->source.bytes = memcpy(copy, shard->source.bytes, (size_t)scan->offset);
    return VC_OK;
}

vc_status vci_dataset_add(struct dataset *dataset, const vc_variant *variant,
                          struct shard_source source, vc_error *error) {
    const vc_allocator *allocator = &variant->allocator;
    struct scan *scan = vci_reserve(allocator, &dataset->shards, &dataset->shard_capacity,
                                    dataset->shard_count + 1, sizeof *dataset->shards)
                            ? vci_allocate(allocator, 1, sizeof *scan)
                            : NULL;
    if (!scan)
        return vci_fail_memory(error);
    scan->dataset = dataset;
    scan->variant = variant;
    scan->census = dataset->census;
    scan->chunk_count = dataset->chunk_count;
    struct shard *shard = &dataset->shards[dataset->shard_count];
    vc_status status = vci_shard_open(shard, variant, source, error);
    if (status == VC_OK && (status = scan_shard(scan, shard, error)) == VC_OK) {
        dataset->shard_count++;
        dataset->chunk_count = scan->chunk_count;
        dataset->census = scan->census;
    } else {
        vci_shard_close(shard);
    }
    vci_release(allocator, scan);
    return status;
}

void vci_dataset_release(struct dataset *dataset, const vc_allocator *allocator) {
    for (size_t i = 0; i < dataset->shard_count; i++) {
        vci_release(allocator, (void *)dataset->shards[i].source.bytes);
        vci_shard_close(&dataset->shards[i]);
    }
    vci_release(allocator, dataset->shards);
    vci_release(allocator, dataset->chunks);
}
