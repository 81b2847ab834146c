#include "learn/loader.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/random.h"
#include "learn/target.h"
#include "search/search.h"

// Chunks are read a group at a time on the caller's thread, and then unpacked on all.
enum { GROUP_CHUNKS = 64 };

// One chunk, and the part of the pool that it fills.
struct job {
    const struct chunk *chunk;
    const unsigned char *bytes;
    size_t word, word_end, sample, sample_end;
    vc_error error;
};

struct unpacker {
    struct loader *loader;
    struct job *job;
    struct replay *replay;
    struct pawn_cache pawns;
};

struct unpacking {
    struct evaluator *evaluator;
    unsigned char *buffer; // `largest_chunk` bytes for each job
    size_t largest_chunk;  // of those that are not in memory
    struct job jobs[GROUP_CHUNKS];
    int unpacker_count;
    struct unpacker unpackers[];
};

static size_t words_in(const struct loader_settings *settings, const struct extent *extents) {
    const struct extent *extent = &extents[settings->split];
    return words_for(extent->samples, extent->features, settings->features->seats);
}

static void shuffle(size_t *items, size_t count, uint64_t *random) {
    for (size_t i = count; i > 1; i--) {
        size_t other = (size_t)(random_next(random) % i), item = items[other];
        items[other] = items[i - 1];
        items[i - 1] = item;
    }
}

static size_t most_of(size_t a, size_t b) {
    return a > b ? a : b;
}

// The pool has room for any one chunk, and for its share of the split's samples.
static void measure(struct loader *loader, size_t *largest_chunk) {
    const struct loader_settings *settings = &loader->settings;
    const struct dataset *dataset = settings->dataset;
    const struct extent *all = &dataset->census.extents[settings->split];
    double bytes = (double)all->samples * sizeof(size_t) +
                   (double)(all->samples * (int64_t)sizeof(struct sample) +
                            all->features * settings->features->seats * (int64_t)sizeof(uint32_t));
    double share = fmin(1, (double)settings->pool_bytes / bytes);
    loader->sample_capacity = (size_t)(share * (double)all->samples);
    loader->word_capacity =
        words_for((int64_t)loader->sample_capacity, (int64_t)(share * (double)all->features),
                  settings->features->seats);
    for (size_t i = 0; i < dataset->chunk_count; i++) {
        const struct chunk *chunk = &dataset->chunks[i];
        loader->word_capacity = most_of(loader->word_capacity, words_in(settings, chunk->extents));
        loader->sample_capacity =
            most_of(loader->sample_capacity, (size_t)chunk->extents[settings->split].samples);
        if (dataset->shards[chunk->shard].source.read)
            *largest_chunk = most_of(*largest_chunk, chunk->size);
    }
}

static bool prepare_unpacking(struct loader *loader, size_t largest_chunk) {
    const vc_variant *variant = loader->settings.variant;
    const vc_allocator *allocator = &variant->allocator;
    int count = min_int(loader->settings.threads, GROUP_CHUNKS);
    struct unpacking *unpacking = loader->unpacking = vci_allocate_zeroed(
        allocator, 1, sizeof *unpacking + (size_t)count * sizeof(struct unpacker));
    if (!unpacking)
        return false;
    unpacking->unpacker_count = count;
    unpacking->largest_chunk = largest_chunk;
    for (int i = 0; i < count; i++) {
        unpacking->unpackers[i].loader = loader;
        if (!(unpacking->unpackers[i].replay = vci_replay_new(variant)))
            return false;
    }
    unpacking->buffer = vci_allocate(allocator, GROUP_CHUNKS, largest_chunk + 1);
    unpacking->evaluator = vci_evaluator_new(&variant->field, variant->start, NULL, allocator);
    return unpacking->buffer && unpacking->evaluator;
}

struct loader *vci_loader_new(const struct loader_settings *settings) {
    const vc_allocator *allocator = &settings->variant->allocator;
    struct loader *loader = vci_allocate(allocator, 1, sizeof *loader);
    if (!loader)
        return NULL;
    *loader = (struct loader){.settings = *settings, .random = mix_bits(settings->seed)};
    size_t largest_chunk = 0, chunk_count = settings->dataset->chunk_count;
    measure(loader, &largest_chunk);
    loader->words = vci_allocate(allocator, loader->word_capacity, sizeof *loader->words);
    loader->starts = vci_allocate(allocator, loader->sample_capacity, sizeof *loader->starts);
    loader->order = vci_allocate(allocator, chunk_count, sizeof *loader->order);
    if (!loader->words || !loader->starts || !loader->order ||
        !prepare_unpacking(loader, largest_chunk)) {
        vci_loader_free(loader);
        return NULL;
    }
    for (size_t i = 0; i < chunk_count; i++)
        loader->order[i] = i;
    vci_loader_begin_pass(loader);
    return loader;
}

void vci_loader_free(struct loader *loader) {
    if (!loader)
        return;
    const vc_allocator *allocator = &loader->settings.variant->allocator;
    struct unpacking *unpacking = loader->unpacking;
    if (unpacking) {
        for (int i = 0; i < unpacking->unpacker_count; i++)
            vci_release(allocator, unpacking->unpackers[i].replay);
        vci_release(allocator, unpacking->buffer);
        vci_release(allocator, unpacking->evaluator);
    }
    void *const blocks[] = {unpacking, loader->words, loader->starts, loader->order, loader};
    for (int i = 0; i < COUNT_OF(blocks); i++)
        vci_release(allocator, blocks[i]);
}

void vci_loader_begin_pass(struct loader *loader) {
    shuffle(loader->order, loader->settings.dataset->chunk_count, &loader->random);
    loader->next_chunk = 0;
}

// Writes one seat's features, `stride` apart, and returns their number.
static int list_features(const struct loader_settings *settings, const struct shard_position *found,
                         int seat, uint32_t *features, ptrdiff_t stride) {
    const struct features *all = settings->features;
    const struct layout *layout = found->layout;
    int king = settings->variant->field.board->king(found->position, seat), count = 0;
    struct perspective perspective = perspective_of(all, seat, view_for(all, seat, king));
    for (int square = 0; square < all->squares; square++) {
        // Branchless: the next feature, or the bias below, overwrites that of an empty square.
        int piece = layout->pieces[square];
        features[count * stride] = (uint32_t)board_feature(&perspective, piece, square);
        count += has_features(&perspective, piece);
    }
    features[count++ * stride] = (uint32_t)(perspective.bias - (settings->ties_seats ? seat : 0));
    for (int i = 0; i < all->held_count; i++) {
        int piece = all->held[i], owner = piece_seat(piece), type = piece_type(piece);
        int held = type ? layout->hands[owner][type] : layout->checks_needed[owner];
        for (int others = 0; others < held; others++)
            features[count++ * stride] = (uint32_t)hand_feature(&perspective, piece, others);
    }
    return count;
}

static void refuse_change(struct job *job) {
    vci_error_set(&job->error, VC_ERROR_DATA, "a shard has changed since it was added");
}

static void add_sample(void *user, const struct shard_position *found) {
    struct unpacker *unpacker = user;
    struct loader *loader = unpacker->loader;
    struct job *job = unpacker->job;
    const struct loader_settings *settings = &loader->settings;
    const struct playfield *field = &settings->variant->field;
    int seats = settings->features->seats, most = vci_count_active(field->rules, found->layout);
    if (!most)
        return;
    if (job->sample == job->sample_end || words_for(1, most, seats) > job->word_end - job->word ||
        most > settings->dataset->census.most_features) {
        refuse_change(job);
        return;
    }
    struct sample *sample = (struct sample *)(loader->words + job->word);
    *sample = (struct sample){
        .target = found->targets[settings->horizon],
        .wide_target = sigmoid((float)found->label->score / WIDE_SCORE_SCALE),
        .output_bucket =
            settings->features->shape.output_map[vci_count_pieces(field->rules, found->layout)],
    };
    if (settings->needs_classical)
        sample->classical = (int16_t)vci_search_evaluate(field, loader->unpacking->evaluator, NULL,
                                                         &unpacker->pawns, found->position);
    for (int later = 0; later < seats; later++)
        sample->count =
            (uint16_t)list_features(settings, found, (found->layout->turn + later) % seats,
                                    sample->features + later, seats);
    loader->starts[job->sample++] = job->word;
    job->word += words_for(1, sample->count, seats);
}

static void unpack_chunk(void *context, int index, int worker) {
    struct loader *loader = context;
    struct unpacker *unpacker = &loader->unpacking->unpackers[worker];
    struct job *job = unpacker->job = &loader->unpacking->jobs[index];
    struct shard shard = loader->settings.dataset->shards[job->chunk->shard];
    shard.source = source_in_memory(job->bytes, job->chunk->size);
    struct shard_cursor cursor = {0, job->chunk->start.positions};
    struct shard_game game;
    const struct visitor visitor = {is_trainable, add_sample, unpacker};
    while (job->error.status == VC_OK &&
           vci_shard_next_game(&shard, &cursor, &game, &job->error) == VC_OK && game.count)
        if (split_of(&game) == loader->settings.split)
            vci_replay_game(unpacker->replay, &shard, &game, &visitor, &job->error);
    if (job->error.status != VC_OK || job->sample != job->sample_end)
        refuse_change(job);
}

// How far the filling of a pool has come.
struct filling {
    size_t next_chunk, words, samples;
};

// Reads the next chunks that fit the pool. Returns their number, or a status.
static int read_group(struct loader *loader, struct filling *filling, vc_error *error) {
    const struct loader_settings *settings = &loader->settings;
    struct unpacking *unpacking = loader->unpacking;
    int count = 0;
    for (; count < GROUP_CHUNKS && filling->next_chunk < settings->dataset->chunk_count;
         filling->next_chunk++) {
        const struct chunk *chunk = &settings->dataset->chunks[loader->order[filling->next_chunk]];
        size_t words = filling->words + words_in(settings, chunk->extents);
        size_t samples = filling->samples + (size_t)chunk->extents[settings->split].samples;
        if (words > loader->word_capacity || samples > loader->sample_capacity)
            break;
        if (samples == filling->samples)
            continue;
        const struct shard_source *source = &settings->dataset->shards[chunk->shard].source;
        unsigned char *buffer = unpacking->buffer + (size_t)count * unpacking->largest_chunk;
        if (source->read &&
            vci_read_source(source, chunk->start.offset, buffer, chunk->size, error) != VC_OK)
            return VC_ERROR_CALLBACK;
        unpacking->jobs[count++] = (struct job){
            .chunk = chunk,
            .bytes = source->read ? buffer : source->bytes + chunk->start.offset,
            .word = filling->words,
            .word_end = words,
            .sample = filling->samples,
            .sample_end = samples,
        };
        filling->words = words;
        filling->samples = samples;
    }
    return count;
}

static vc_status unpack_pool(struct loader *loader, vc_error *error) {
    struct unpacking *unpacking = loader->unpacking;
    struct filling filling = {.next_chunk = loader->next_chunk};
    loader->count = 0;
    for (int count; (count = read_group(loader, &filling, error)) != 0;) {
        if (count < 0)
            return count;
        vci_run_jobs(unpack_chunk, loader, count, unpacking->unpacker_count);
        for (const struct job *job = unpacking->jobs; job < unpacking->jobs + count; job++)
            if (job->error.status != VC_OK)
                return vci_fail(error, job->error.status, "%s", job->error.message);
    }
    loader->holds_all =
        loader->next_chunk == 0 && filling.next_chunk == loader->settings.dataset->chunk_count;
    loader->next_chunk = filling.next_chunk;
    loader->count = filling.samples;
    return VC_OK;
}

vc_status vci_loader_fill(struct loader *loader, vc_error *error) {
    vc_status status = VC_OK;
    if (loader->holds_all)
        loader->next_chunk = loader->settings.dataset->chunk_count;
    else
        status = unpack_pool(loader, error);
    shuffle(loader->starts, loader->count, &loader->random);
    return status;
}
