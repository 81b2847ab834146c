// Files that are read or written in one piece.
#pragma once

#include "commands/command.h"
#include "common/buffer.h"

// Both add a whole file. On failure errno says why.
bool buffer_read_stream(struct buffer *buffer, FILE *file, size_t most);
bool buffer_read_file(struct buffer *buffer, const char *path);

// Refuses a file that cannot be read.
struct buffer read_whole_file(const char *path);

// Both refuse a file that cannot be written, and leave it as it was.
void write_whole_file(const char *path, const void *bytes, size_t length);
void require_writable(const char *path);

// Refuses to write to a file that the command reads.
void protect_inputs(const struct arguments *arguments, const char *output);

// Refuses, before any work, an output that is `-`, an input, or cannot be written.
void check_output_file(const struct arguments *arguments, const char *output);
