#include "eval/nnue/network.h"
#include "api/arguments.h"
#include "base/memory.h"
#include "game/variant.h"

vc_status vc_network_load(const vc_allocator *allocator, const void *bytes, size_t length,
                          vc_network **network, vc_error *error) {
    if (!network || (!bytes && length))
        return vci_fail_null(error, network ? "bytes" : "network");
    vc_allocator adopted;
    vc_status status = vci_allocator_adopt(&adopted, allocator, error);
    return status == VC_OK ? vci_network_load(bytes, length, &adopted, network, error) : status;
}

vc_status vc_network_builtin(const vc_variant *variant, vc_network **network, vc_error *error) {
    if (!variant || !network)
        return vci_fail_null(error, variant ? "network" : "variant");
    vc_network *found;
    vc_status status = vci_network_builtin(variant->rules, &variant->allocator, &found, error);
    if (status == VC_OK && !vci_builtin_networks[0].bytes)
        return vci_fail(error, VC_ERROR_UNSUPPORTED, "this library was built without networks");
    if (status == VC_OK && !found)
        return vci_fail(error, VC_ERROR_VARIANT, "no network for %s is built in",
                        variant->rules->name);
    if (status == VC_OK)
        *network = found;
    return status;
}

const char *vc_network_builtin_name(const vc_variant *variant) {
    const struct builtin_network *found = NULL;
    if (variant && !vci_gives_piece_values(variant->rules))
        vci_find_builtin_network(variant->rules, &variant->allocator, &found, NULL);
    return found ? found->name : NULL;
}

void vc_network_free(vc_network *network) {
    vci_network_release(network);
}

const char *vc_network_variant_name(const vc_network *network) {
    return network ? network->stamp.name : NULL;
}

int32_t vc_network_save(const vc_network *network, void *bytes, int32_t capacity) {
    vc_status status = check_output(network, bytes, capacity);
    if (status != VC_OK)
        return status;
    struct text output = text_over(bytes, (size_t)capacity);
    vci_network_save(network, &output);
    return (int32_t)output.length;
}
