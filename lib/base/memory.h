// Every allocation goes through the host's allocator.
#pragma once

#include <stdbool.h>

#include "variantchess.h"

// Copies the host's allocator, or malloc's if it is null.
vc_status vci_allocator_adopt(vc_allocator *allocator, const vc_allocator *host, vc_error *error);

// Both return null when memory is out or the product overflows.
void *vci_allocate(const vc_allocator *allocator, size_t count, size_t size);
void *vci_allocate_zeroed(const vc_allocator *allocator, size_t count, size_t size);

void vci_release(const vc_allocator *allocator, void *memory);

// Grows an array, by doubling, to hold `needed` items. `array` is the address of its pointer.
// On failure the array is as it was.
bool vci_reserve(const vc_allocator *allocator, void *array, size_t *capacity, size_t needed,
                 size_t size);
