// A build without training keeps its functions, so that every program still links.
#include "base/error.h"

#if defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif

static vc_status refuse(vc_error *error) {
    return vci_fail(error, VC_ERROR_UNSUPPORTED, "this library was built without training");
}

vc_status vc_selfplay_new(const vc_variant *variant, vc_selfplay **selfplay, vc_error *error) {
    return refuse(error);
}

void vc_selfplay_free(vc_selfplay *selfplay) {
}

vc_status vc_selfplay_set(vc_selfplay *selfplay, int32_t key, int64_t value, vc_error *error) {
    return refuse(error);
}

vc_status vc_selfplay_set_network(vc_selfplay *selfplay, const vc_network *network,
                                  vc_error *error) {
    return refuse(error);
}

vc_status vc_selfplay_resume(vc_selfplay *selfplay, const void *bytes, size_t length, size_t *kept,
                             vc_error *error) {
    return refuse(error);
}

int32_t vc_selfplay_step(vc_selfplay *selfplay, vc_write_callback callback, void *user,
                         vc_error *error) {
    return refuse(error);
}

int64_t vc_selfplay_positions(const vc_selfplay *selfplay) {
    return refuse(NULL);
}

int64_t vc_shard_read(const vc_allocator *allocator, const void *bytes, size_t length, void *rows,
                      size_t capacity, vc_error *error) {
    return refuse(error);
}

vc_status vc_trainer_new(const vc_variant *variant, vc_trainer **trainer, vc_error *error) {
    return refuse(error);
}

void vc_trainer_free(vc_trainer *trainer) {
}

vc_status vc_trainer_set(vc_trainer *trainer, int32_t key, int64_t value, vc_error *error) {
    return refuse(error);
}

vc_status vc_trainer_set_network(vc_trainer *trainer, const vc_network *network, vc_error *error) {
    return refuse(error);
}

vc_status vc_trainer_add_shard(vc_trainer *trainer, const void *bytes, size_t length,
                               vc_error *error) {
    return refuse(error);
}

vc_status vc_trainer_stream_shard(vc_trainer *trainer, vc_read_at_callback callback, void *user,
                                  int64_t length, vc_error *error) {
    return refuse(error);
}

int32_t vc_trainer_step(vc_trainer *trainer, vc_error *error) {
    return refuse(error);
}

vc_status vc_trainer_standing(const vc_trainer *trainer, vc_trainer_report *report) {
    return refuse(NULL);
}

vc_status vc_trainer_network(const vc_trainer *trainer, vc_network **network, vc_error *error) {
    return refuse(error);
}
