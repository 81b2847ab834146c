#include "common/whole_files.h"

#include <errno.h>
#include <string.h>

#include "common/words.h"
#include "platform/files.h"
#include "platform/replacement.h"
#include "terminal/output.h"

// So that a device or a wrong name cannot eat all memory.
enum { MAX_FILE_BYTES = 1 << 30, MAX_STREAM_BYTES = 1 << 28 };

bool buffer_read_stream(struct buffer *buffer, FILE *file, size_t most) {
    char block[4096];
    size_t length;
    do {
        length = fread(block, 1, sizeof block, file);
        buffer_add(buffer, block, length);
    } while (length == sizeof block && buffer->length <= most);
    errno = ferror(file) ? errno : EFBIG;
    return feof(file);
}

bool buffer_read_file(struct buffer *buffer, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    bool is_whole =
        buffer_read_stream(buffer, file, has_contents(path) ? MAX_FILE_BYTES : MAX_STREAM_BYTES);
    int cause = errno;
    fclose(file);
    errno = cause;
    return is_whole;
}

struct buffer read_whole_file(const char *path) {
    struct buffer buffer = {0};
    if (!buffer_read_file(&buffer, path))
        refuse("file", "cannot read %s: %s", path, strerror(errno));
    return buffer;
}

void write_whole_file(const char *path, const void *bytes, size_t length) {
    if (!replace_file(path, bytes, length))
        refuse("file", "cannot write %s: %s", path, strerror(errno));
}

void require_writable(const char *path) {
    if (!can_replace(path))
        refuse("file", "cannot write %s: %s", path, strerror(errno));
}

void protect_inputs(const struct arguments *arguments, const char *output) {
    bool is_input = false;
    for (int i = 0; i < arguments->word_count; i++)
        is_input |= is_same_file(arguments->words[i], output);
    for (int i = 0; i < arguments->option_count; i++) {
        const struct given_option *option = &arguments->options[i];
        if (same_text(option->name, "definitions") || same_text(option->name, "openings") ||
            same_text(option->name, "network"))
            is_input |= is_same_file(option->value, output);
    }
    if (is_input)
        refuse_usage("the output is also an input; name another file");
}

void check_output_file(const struct arguments *arguments, const char *output) {
    if (same_text(output, "-"))
        refuse_usage("--output takes a file; %s cannot write to standard output",
                     arguments->command->name);
    protect_inputs(arguments, output);
    require_writable(output);
}
