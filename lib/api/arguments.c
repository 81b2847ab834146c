#include "api/arguments.h"

#include <inttypes.h>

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

vc_status vci_check_text(const char *text, int32_t capacity, vc_error *error) {
    if (!text && capacity > 0)
        return vci_fail(error, VC_ERROR_NULL, "the buffer for the text is null");
    return vci_check_range("a capacity", capacity, 0, INT32_MAX, error);
}

int32_t vci_finish_text(struct text *text, vc_error *error) {
    int32_t length = vci_text_finish(text);
    return length < 0 ? vci_fail(error, VC_ERROR_LIMIT, "the text would be longer than 2 GiB")
                      : length;
}
