#include "learn/selfplay.h"

#include "api/arguments.h"
#include "base/memory.h"
#include "learn/replay.h"

enum { MAX_RANDOM_PLIES = 1000 };

static vc_status check_idle(const vc_selfplay *selfplay, vc_error *error) {
    if (!selfplay)
        return vci_fail(error, VC_ERROR_NULL, "the self-play is null");
    if (selfplay->is_stepping)
        return vci_fail(error, VC_ERROR_STATE, "a write callback may only read its self-play");
    return VC_OK;
}

static vc_status check_unbegun(const vc_selfplay *selfplay, vc_error *error) {
    vc_status status = check_idle(selfplay, error);
    return status == VC_OK && selfplay->has_header
               ? vci_fail(error, VC_ERROR_STATE, "the shard has begun, and its games are decided")
               : status;
}

vc_status vc_selfplay_new(const vc_variant *variant, vc_selfplay **selfplay, vc_error *error) {
    if (!variant || !selfplay)
        return vci_fail_null(error, variant ? "selfplay" : "variant");
    vc_selfplay *made = vci_allocate_zeroed(&variant->allocator, 1, sizeof *made);
    if (!made)
        return vci_fail_memory(error);
    made->variant = vci_variant_retain(variant);
    made->settings = (struct selfplay_settings){
        .positions = 100000, .nodes = 500, .random_plies = 6, .threads = 1, .format = SHARD_FORMAT};
    *selfplay = made;
    return VC_OK;
}

void vc_selfplay_free(vc_selfplay *selfplay) {
    if (!selfplay)
        return;
    vc_variant *variant = selfplay->variant;
    vci_selfplay_release_searchers(selfplay);
    vci_network_release(selfplay->network);
    vci_release(&variant->allocator, selfplay);
    vci_variant_release(variant);
}

vc_status vc_selfplay_set(vc_selfplay *selfplay, int32_t key, int64_t value, vc_error *error) {
    bool decides_games = key >= VC_SELFPLAY_SEED && key <= VC_SELFPLAY_FORMAT;
    vc_status status = (decides_games ? check_unbegun : check_idle)(selfplay, error);
    if (status != VC_OK)
        return status;
    struct selfplay_settings *settings = &selfplay->settings;
    const struct keyed_setting options[] = {
        [VC_SELFPLAY_POSITIONS] = {"the number of positions", &settings->positions, 1, INT64_MAX},
        [VC_SELFPLAY_THREADS] = {"the number of threads", &settings->threads, 1, MAX_WORKERS},
        [VC_SELFPLAY_SEED] = {"the seed", &settings->seed, INT64_MIN, INT64_MAX},
        [VC_SELFPLAY_NODES] = {"the node limit", &settings->nodes, 1, INT32_MAX},
        [VC_SELFPLAY_RANDOM_PLIES] = {"the random plies", &settings->random_plies, 0,
                                      MAX_RANDOM_PLIES},
        [VC_SELFPLAY_FORMAT] = {"the format", &settings->format, 1, SHARD_FORMAT},
    };
    return vci_change_setting("self-play", options, COUNT_OF(options), key, value, error);
}

vc_status vc_selfplay_set_network(vc_selfplay *selfplay, const vc_network *network,
                                  vc_error *error) {
    vc_status status = check_unbegun(selfplay, error);
    if (status == VC_OK)
        status = vci_network_check(network, selfplay->variant->rules, &selfplay->variant->allocator,
                                   error);
    if (status != VC_OK)
        return status;
    vci_network_replace(&selfplay->network, network);
    selfplay->fingerprint = network ? vci_network_fingerprint(network) : 0;
    return VC_OK;
}

vc_status vc_selfplay_resume(vc_selfplay *selfplay, const void *bytes, size_t length, size_t *kept,
                             vc_error *error) {
    if (!kept || (!bytes && length))
        return vci_fail_null(error, kept ? "bytes" : "kept");
    vc_status status = check_unbegun(selfplay, error);
    return status == VC_OK ? vci_selfplay_resume(selfplay, bytes, length, kept, error) : status;
}

int32_t vc_selfplay_step(vc_selfplay *selfplay, vc_write_callback callback, void *user,
                         vc_error *error) {
    vc_status status = callback ? check_idle(selfplay, error) : vci_fail_null(error, "callback");
    if (status != VC_OK)
        return status;
    selfplay->is_stepping = true;
    int32_t result = vci_selfplay_step(selfplay, callback, user, error);
    selfplay->is_stepping = false;
    return result;
}

int64_t vc_selfplay_positions(const vc_selfplay *selfplay) {
    return selfplay ? selfplay->positions : VC_ERROR_NULL;
}

int64_t vc_shard_read(const vc_allocator *allocator, const void *bytes, size_t length, void *rows,
                      size_t capacity, vc_error *error) {
    if ((!bytes && length) || (!rows && capacity))
        return vci_fail_null(error, !bytes && length ? "bytes" : "rows");
    vc_allocator adopted;
    vc_variant *variant;
    vc_status status = vci_allocator_adopt(&adopted, allocator, error);
    if (status != VC_OK ||
        (status = vci_shard_variant(bytes, length, &adopted, &variant, error)) != VC_OK)
        return status;
    int64_t positions =
        vci_unpack_shard(variant, source_in_memory(bytes, length), rows, capacity, error);
    int64_t row_size = (int64_t)(vci_record_size(variant->rules) + sizeof(vc_move));
    vci_variant_release(variant);
    return positions < 0 ? positions : positions * row_size;
}
