// A build without protocols keeps the engine's functions, so that every program still links.
#include "base/error.h"

#if defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif

static vc_status refuse(vc_error *error) {
    return vci_fail(error, VC_ERROR_UNSUPPORTED, "this library was built without protocols");
}

vc_status vc_engine_new(const vc_catalog *catalog, const char *variant, uint64_t seed,
                        vc_engine **engine, vc_error *error) {
    return refuse(error);
}

void vc_engine_free(vc_engine *engine) {
}

vc_status vc_engine_on_file(vc_engine *engine, vc_file_callback callback, void *user) {
    return refuse(NULL);
}

vc_status vc_engine_send(vc_engine *engine, const char *line, vc_error *error) {
    return refuse(error);
}

int32_t vc_engine_step(vc_engine *engine, int64_t microseconds, vc_error *error) {
    return refuse(error);
}

const char *vc_engine_receive(vc_engine *engine) {
    return NULL;
}
