#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/sized.h"

static void *allocate_with_malloc(void *user, size_t bytes) {
    (void)user;
    return malloc(bytes);
}

static void release_with_free(void *user, void *memory) {
    (void)user;
    free(memory);
}

vc_status vci_allocator_adopt(vc_allocator *allocator, const vc_allocator *host, vc_error *error) {
    vc_allocator chosen = {sizeof chosen, 0, allocate_with_malloc, release_with_free, NULL};
    if (host) {
        vc_status status = vci_read_record(&chosen, sizeof chosen, host, error);
        if (status != VC_OK)
            return status;
        if (chosen.reserved)
            return vci_fail(error, VC_ERROR_ARGUMENT, "the allocator's reserved field must be 0");
        if (!chosen.allocate || !chosen.release)
            return vci_fail(error, VC_ERROR_NULL, "the allocator lacks a function");
    }
    *allocator = chosen;
    return VC_OK;
}

void *vci_allocate(const vc_allocator *allocator, size_t count, size_t size) {
    if (size && count > SIZE_MAX / size)
        return NULL;
    size_t bytes = count * size;
    return allocator->allocate(allocator->user, bytes ? bytes : 1);
}

void *vci_allocate_zeroed(const vc_allocator *allocator, size_t count, size_t size) {
    // calloc leaves untouched pages unmapped, which matters for large tables.
    if (allocator->allocate == allocate_with_malloc)
        return calloc(count ? count : 1, size ? size : 1);
    void *memory = vci_allocate(allocator, count, size);
    return memory ? memset(memory, 0, count * size) : NULL;
}

void vci_release(const vc_allocator *allocator, void *memory) {
    if (memory)
        allocator->release(allocator->user, memory);
}

bool vci_reserve(const vc_allocator *allocator, void *array, size_t *capacity, size_t needed,
                 size_t size) {
    if (needed <= *capacity)
        return true;
    size_t doubled = *capacity ? *capacity * 2 : 16;
    size_t grown = doubled > needed ? doubled : needed;
    void *items = vci_allocate(allocator, grown, size);
    if (!items)
        return false;
    void *old;
    memcpy(&old, array, sizeof old);
    if (old)
        memcpy(items, old, *capacity * size);
    vci_release(allocator, old);
    memcpy(array, &items, sizeof items);
    *capacity = grown;
    return true;
}
