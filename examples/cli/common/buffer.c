#include "common/buffer.h"

#include <stdlib.h>
#include <string.h>

#include "terminal/output.h"

static void *require_memory(void *memory) {
    if (!memory)
        refuse_for_memory();
    return memory;
}

void *allocate(size_t count, size_t size) {
    return require_memory(calloc(count ? count : 1, size));
}

char *copy_text(const char *text) {
    return require_memory(strdup(text));
}

// Lengthens the buffer, and returns the new part.
static char *extend(struct buffer *buffer, size_t length) {
    if (!buffer->text || buffer->length + length >= buffer->capacity) {
        buffer->capacity = 2 * (buffer->length + length) + 64;
        buffer->text = require_memory(realloc(buffer->text, buffer->capacity));
    }
    buffer->length += length;
    buffer->text[buffer->length] = '\0';
    return buffer->text + buffer->length - length;
}

void buffer_add(struct buffer *buffer, const char *bytes, size_t length) {
    memcpy(extend(buffer, length), bytes, length);
}

void buffer_format(struct buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int needed = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    size_t length = needed > 0 ? (size_t)needed : 0;
    va_start(arguments, format);
    vsnprintf(extend(buffer, length), length + 1, format, arguments);
    va_end(arguments);
}
