#include "eval/network.h"

#include <string.h>

#include "base/cpu.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "rules/stamp.h"

static const struct format network_format = {"network", "VCNN", 1};

static size_t count_weights(const struct rules *rules, int units) {
    return (size_t)(count_inputs(rules) + rules->seat_count) * (size_t)units;
}

static vc_network *new_stamped(struct stamp stamp, const struct rules *rules, int units,
                               bool mirrors, const vc_allocator *allocator) {
    size_t name_bytes = strlen(stamp.name) + 1, definition_bytes = strlen(stamp.definition) + 1;
    vc_network *network =
        vci_allocate_zeroed(allocator, 1,
                            sizeof *network + name_bytes + definition_bytes + CACHE_LINE +
                                count_weights(rules, units) * sizeof(int16_t));
    if (!network)
        return NULL;
    atomic_init(&network->references, 1);
    network->allocator = *allocator;
    network->units = units;
    vci_inputs_init(&network->inputs, rules, mirrors);
    network->name = memcpy(network + 1, stamp.name, name_bytes);
    network->definition = memcpy(network->name + name_bytes, stamp.definition, definition_bytes);
    network->rows = align_to_cache_line(network->definition + definition_bytes);
    network->outputs = network->rows + (size_t)network->inputs.count * (size_t)units;
    return network;
}

vc_network *vci_network_new(const struct rules *rules, int units, bool mirrors,
                            const vc_allocator *allocator) {
    return new_stamped(stamp_of(rules), rules, units, mirrors, allocator);
}

// The count is the one part of a network that changes.
vc_network *vci_network_retain(const vc_network *network) {
    vc_network *shared = (vc_network *)network;
    if (shared)
        atomic_fetch_add_explicit(&shared->references, 1, memory_order_relaxed);
    return shared;
}

void vci_network_release(vc_network *network) {
    if (!network || atomic_fetch_sub_explicit(&network->references, 1, memory_order_acq_rel) > 1)
        return;
    vc_allocator allocator = network->allocator;
    vci_release(&allocator, network);
}

static struct stamp stamp_of_network(const vc_network *network) {
    return (struct stamp){network->name, network->definition};
}

static const int16_t *end_of_weights(const vc_network *network) {
    return network->outputs + (ptrdiff_t)network->inputs.seats * network->units;
}

void vci_network_save(const vc_network *network, struct text *bytes) {
    vci_put_format(bytes, &network_format);
    vci_put_stamp(bytes, stamp_of_network(network));
    vci_put_fixed(bytes, (uint64_t)network->units, 2);
    vci_put_fixed(bytes, network->inputs.mirrors, 2);
    vci_put_fixed(bytes, (uint64_t)network->trust, 2);
    vci_put_fixed(bytes, (uint64_t)network->bias, 2);
    vci_put_fixed(bytes, (uint64_t)network->scale, 4);
    for (const int16_t *weight = network->rows; weight < end_of_weights(network); weight++)
        vci_put_fixed(bytes, (uint16_t)*weight, 2);
    vci_seal(bytes, 0);
}

// False if an output weight is out of range.
static bool get_weights(vc_network *network, const unsigned char *bytes, size_t count) {
    for (size_t i = 0; i < count; i++)
        network->rows[i] = (int16_t)(bytes[2 * i] | bytes[2 * i + 1] << 8);
    for (const int16_t *weight = network->outputs; weight < network->rows + count; weight++)
        if (*weight < -MAX_OUTPUT_WEIGHT || *weight > MAX_OUTPUT_WEIGHT)
            return false;
    return true;
}

// The input has passed the stamp, which gives the rules.
static vc_status get_network(struct input *input, struct stamp stamp, const struct rules *rules,
                             const vc_allocator *allocator, vc_network **network, vc_error *error) {
    int units = (int)vci_get_fixed(input, 2), mirrors = (int)vci_get_fixed(input, 2);
    int trust = (int)vci_get_fixed(input, 2), bias = (int16_t)vci_get_fixed(input, 2);
    uint64_t scale = vci_get_fixed(input, 4);
    size_t count = count_weights(rules, units);
    if (input->is_damaged || units == 0 || units > MAX_UNITS || units % UNIT_BLOCK || mirrors > 1 ||
        trust > MAX_TRUST || scale > MAX_OUTPUT_SCALE ||
        (size_t)(input->end - input->at) != 2 * count)
        return vci_fail(error, VC_ERROR_DATA, "the network's shape does not fit its game");
    vc_network *made = new_stamped(stamp, rules, units, mirrors, allocator);
    if (!made)
        return vci_fail_memory(error);
    made->trust = trust;
    made->scale = (int)scale;
    made->bias = bias;
    if (!get_weights(made, input->at, count)) {
        vci_network_release(made);
        return vci_fail(error, VC_ERROR_DATA, "the network has an output weight out of range");
    }
    *network = made;
    return VC_OK;
}

vc_status vci_network_load(const unsigned char *bytes, size_t length, const vc_allocator *allocator,
                           vc_network **network, vc_error *error) {
    struct input input;
    vc_status status = vci_open_format(&input, &network_format, bytes, length, error);
    if (status != VC_OK)
        return status;
    struct stamp stamp = vci_get_stamp(&input);
    struct rules *rules;
    if ((status = vci_stamp_rules(stamp, "network", allocator, &rules, error)) != VC_OK)
        return status;
    status = get_network(&input, stamp, rules, allocator, network, error);
    vci_release(allocator, rules);
    return status;
}

// Their checksums are left to the tests, since a first search should not wait for them.
vc_status vci_network_builtin(const struct rules *rules, const vc_allocator *allocator,
                              vc_network **network, vc_error *error) {
    *network = NULL;
    for (const struct network_file *file = vci_network_files; file->length; file++) {
        struct input input = {file->bytes + SIGNATURE_BYTES + 1,
                              file->bytes + file->length - CHECKSUM_BYTES, false};
        struct stamp stamp = vci_get_stamp(&input);
        vc_status status = vci_check_stamp(stamp, rules, "network", allocator, NULL);
        if (status == VC_OK)
            return get_network(&input, stamp, rules, allocator, network, error);
        if (status == VC_ERROR_MEMORY)
            return vci_fail_memory(error);
    }
    return VC_OK;
}

vc_status vci_network_check(const vc_network *network, const struct rules *rules,
                            const vc_allocator *allocator, vc_error *error) {
    return network ? vci_check_stamp(stamp_of_network(network), rules, "network", allocator, error)
                   : VC_OK;
}

void vci_network_replace(vc_network **place, const vc_network *network) {
    vc_network *last = *place;
    *place = vci_network_retain(network);
    vci_network_release(last);
}

uint32_t vci_network_fingerprint(const vc_network *network) {
    uint64_t print =
        (uint64_t)network->scale << 32 ^ (uint64_t)network->trust << 16 ^ (uint16_t)network->bias;
    for (const int16_t *weight = network->rows; weight < end_of_weights(network); weight++)
        print = mix_bits(print + (uint16_t)*weight);
    return (uint32_t)print | 1;
}
