// Memory, and text that grows. Running out of memory ends the program.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first), nonnull(text)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first), nonnull(text)))
#else
#define PRINTF_LIKE(text, first)
#endif

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Zeroed, and never null.
void *allocate(size_t count, size_t size);
char *copy_text(const char *text);

// Bytes that end with a zero once anything is added. Starts zeroed; the owner frees `text`.
struct buffer {
    char *text;
    size_t length, capacity;
};

void buffer_add(struct buffer *buffer, const char *bytes, size_t length);
PRINTF_LIKE(2, 3) void buffer_format(struct buffer *buffer, const char *format, ...);
