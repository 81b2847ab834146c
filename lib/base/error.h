// Filling in the caller's error record, which may be null.
#pragma once

#include <stdarg.h>

#include "base/compiler.h"
#include "variantchess.h"

// Starts the record afresh, with no squares and no place.
COLD PRINTF_LIKE(3, 4) void vci_error_set(vc_error *error, vc_status status, const char *format,
                                          ...);
COLD PRINTF_LIKE(3, 0) void vci_error_vset(vc_error *error, vc_status status, const char *format,
                                           va_list arguments);

// Puts words before the message and keeps the rest: "game 3, line 40: ".
COLD PRINTF_LIKE(2, 3) void vci_error_prefix(vc_error *error, const char *format, ...);

// Macros, so that compilers and analysers see the status that comes back.
#define vci_fail(error, status, ...) (vci_error_set(error, status, __VA_ARGS__), (status))
#define vci_fail_memory(error) vci_fail(error, VC_ERROR_MEMORY, "out of memory")
#define vci_fail_null(error, what) vci_fail(error, VC_ERROR_NULL, "%s: %s is null", __func__, what)

// A user's text made fit for a message: short, valid UTF-8, and free of control characters.
struct excerpt {
    char text[64];
};

struct excerpt vci_excerpt(const char *text, size_t length);
struct excerpt vci_quote(const char *text); // of a whole string
