// What the exported functions share: checking buffers, options and size-tagged records.
#pragma once

#include <stdbool.h>

#include "base/error.h"
#include "base/sized.h"
#include "base/text.h"

// A buffer may be null only if it has no capacity.
static inline vc_status check_buffer(const void *buffer, int32_t capacity) {
    if (capacity < 0)
        return VC_ERROR_ARGUMENT;
    return buffer || capacity == 0 ? VC_OK : VC_ERROR_NULL;
}

// Checks a handle and the buffer that a call on it fills.
static inline vc_status check_output(const void *handle, const void *buffer, int32_t capacity) {
    return handle ? check_buffer(buffer, capacity) : VC_ERROR_NULL;
}

// The same, and begins a text over the buffer.
static inline vc_status open_text(const void *handle, char *buffer, int32_t capacity,
                                  struct text *text) {
    *text = text_over(buffer, (size_t)capacity);
    return check_output(handle, buffer, capacity);
}

// check_buffer() and vci_text_finish(), for a call that has an error to fill in.
vc_status vci_check_text(const char *text, int32_t capacity, vc_error *error);
int32_t vci_finish_text(struct text *text, vc_error *error);

vc_status vci_check_range(const char *what, int64_t value, int64_t low, int64_t high,
                          vc_error *error);

struct keyed_setting {
    const char *name;
    int64_t *field, low, high;
};

// `settings` is indexed by key, from 1. `owner` is for the message: "match".
vc_status vci_change_setting(const char *owner, const struct keyed_setting *settings, int count,
                             int32_t key, int64_t value, vc_error *error);
