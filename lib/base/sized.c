#include "base/sized.h"

#include <string.h>

#include "base/error.h"

// Far above any record, so a larger size is a field that nobody set.
enum { MAX_RECORD_SIZE = 4096 };

static uint32_t size_of_record(const void *record) {
    uint32_t size;
    memcpy(&size, record, sizeof size);
    return size;
}

// Copies what follows the size field, as far as both records go.
static void copy_fields(void *to, const void *from, size_t one_size, size_t other_size) {
    size_t shared = one_size < other_size ? one_size : other_size;
    memcpy((char *)to + sizeof(uint32_t), (const char *)from + sizeof(uint32_t),
           shared - sizeof(uint32_t));
}

vc_status vci_sized_check(const void *record, size_t first_size, vc_error *error) {
    if (!record)
        return vci_fail(error, VC_ERROR_NULL, "a struct argument is null");
    uint32_t size = size_of_record(record);
    if (size < first_size || size > MAX_RECORD_SIZE)
        return vci_fail(error, VC_ERROR_ARGUMENT,
                        "a struct's size field must be set to its sizeof, not %lu",
                        (unsigned long)size);
    return VC_OK;
}

vc_status vci_sized_write(void *record, size_t first_size, const void *ours, size_t size) {
    vc_status status = vci_sized_check(record, first_size, NULL);
    if (status == VC_OK)
        copy_fields(record, ours, size_of_record(record), size);
    return status;
}

vc_status vci_sized_read(void *ours, size_t size, const void *record, size_t first_size,
                         vc_error *error) {
    vc_status status = vci_sized_check(record, first_size, error);
    if (status != VC_OK)
        return status;
    for (size_t i = size; i < size_of_record(record); i++)
        if (((const char *)record)[i])
            return vci_fail(error, VC_ERROR_ARGUMENT,
                            "a struct sets a field that this release does not know");
    memset(ours, 0, size);
    memcpy(ours, &(uint32_t){(uint32_t)size}, sizeof(uint32_t));
    copy_fields(ours, record, size_of_record(record), size);
    return VC_OK;
}
