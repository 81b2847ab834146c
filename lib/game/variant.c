#include "game/variant.h"

#include "base/error.h"
#include "base/memory.h"
#include "game/setup.h"
#include "rules/catalog.h"

static vc_status load_start(vc_variant *variant, vc_error *error) {
    const struct rules *rules = variant->rules;
    variant->start = vci_allocate(&variant->allocator, 1, variant->field.position_size);
    if (!variant->start)
        return vci_fail_memory(error);
    vc_error fault;
    if (vci_load_fen(&variant->field, rules->start_fen, variant->start, &variant->start_move_number,
                     &fault) == VC_OK)
        return VC_OK;
    vci_error_set(error, VC_ERROR_VARIANT, "startFen: %s", fault.message);
    vci_blame_line(error, VC_ERROR_VARIANT,
                   rules->key_lines.start ? rules->key_lines.start : rules->line);
    vci_error_prefix(error, "%s: ", rules->name);
    return VC_ERROR_VARIANT;
}

vc_status vci_variant_new(const vc_catalog *catalog, const char *name, vc_variant **variant,
                          vc_error *error) {
    vc_variant *made = vci_allocate_zeroed(&catalog->allocator, 1, sizeof *made);
    if (!made)
        return vci_fail_memory(error);
    atomic_init(&made->references, 1);
    made->allocator = catalog->allocator;
    vc_status status = vci_catalog_rules(catalog, name, &made->rules, error);
    if (status == VC_OK)
        status = vci_playfield_init(&made->field, made->rules, catalog->portable, catalog->grid,
                                    &made->allocator, error);
    if (status == VC_OK)
        status = load_start(made, error);
    if (status == VC_OK)
        *variant = made;
    else
        vci_variant_release(made);
    return status;
}

// The count is the one part of a variant that changes.
vc_variant *vci_variant_retain(const vc_variant *variant) {
    vc_variant *shared = (vc_variant *)variant;
    atomic_fetch_add_explicit(&shared->references, 1, memory_order_relaxed);
    return shared;
}

void vci_variant_release(vc_variant *variant) {
    if (!variant || atomic_fetch_sub_explicit(&variant->references, 1, memory_order_acq_rel) > 1)
        return;
    vc_allocator allocator = variant->allocator;
    vci_release(&allocator, variant->start);
    vci_playfield_release(&variant->field, &allocator);
    vci_release(&allocator, variant->rules);
    vci_release(&allocator, variant);
}
