#include "api/arguments.h"

#include <inttypes.h>
#include <string.h>

// Far above any record, so a larger size is a field that nobody set.
enum { MAX_RECORD_SIZE = 4096 };

static uint32_t size_of_record(const void *record) {
    uint32_t size;
    memcpy(&size, record, sizeof size);
    return size;
}

vc_status vci_check_range(const char *what, int64_t value, int64_t low, int64_t high,
                          vc_error *error) {
    if (value >= low && value <= high)
        return VC_OK;
    return vci_fail(error, VC_ERROR_ARGUMENT,
                    "%s must be from %" PRId64 " to %" PRId64 ", not %" PRId64, what, low, high,
                    value);
}

vc_status vci_change_setting(const char *owner, const struct keyed_setting *settings, int count,
                             int32_t key, int64_t value, vc_error *error) {
    if (key < 1 || key >= count)
        return vci_fail(error, VC_ERROR_ARGUMENT, "%d is not a %s option", (int)key, owner);
    const struct keyed_setting *setting = &settings[key];
    vc_status status = vci_check_range(setting->name, value, setting->low, setting->high, error);
    if (status == VC_OK)
        *setting->field = value;
    return status;
}

vc_status vci_check_record(const void *record, size_t size, vc_error *error) {
    if (!record)
        return vci_fail(error, VC_ERROR_NULL, "a record argument is null");
    return vci_check_range("a record's size field", size_of_record(record), (int64_t)size,
                           MAX_RECORD_SIZE, error);
}

vc_status vci_write_record(void *record, const void *ours, size_t size) {
    vc_status status = vci_check_record(record, size, NULL);
    if (status == VC_OK)
        memcpy((char *)record + sizeof(uint32_t), (const char *)ours + sizeof(uint32_t),
               size - sizeof(uint32_t));
    return status;
}

vc_status vci_read_record(void *ours, size_t size, const void *record, vc_error *error) {
    vc_status status = vci_check_record(record, size, error);
    if (status != VC_OK)
        return status;
    for (size_t i = size; i < size_of_record(record); i++)
        if (((const char *)record)[i])
            return vci_fail(error, VC_ERROR_ARGUMENT,
                            "a record sets a field that this release does not know");
    memcpy(ours, record, size);
    return VC_OK;
}
