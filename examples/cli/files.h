// Writing files so that a failure loses nothing.
#pragma once

#include <stdbool.h>
#include <stdio.h>

// Stops Windows from translating the file's bytes.
void make_binary(FILE *file);

// Both name one regular file. `-` is standard input in the first, standard output in the second.
bool is_same_file(const char *input, const char *output);

// A regular file with something in it.
bool has_contents(const char *path);

// A file that is written beside its path, and takes the place of what is there only when whole.
struct replacement {
    FILE *file;
    char *path;
    char *temporary; // null for a device or a pipe, which is written directly
};

// On failure errno says why, and the old file is as it was.
bool replacement_open(struct replacement *replacement, const char *path);
bool replacement_commit(struct replacement *replacement);
bool replace_file(const char *path, const void *bytes, size_t length);
bool can_replace(const char *path);

// Opens a regular file, or creates it, to read from its start and add to its end. On failure errno
// says why: EAGAIN if another program has it open so.
FILE *open_alone(const char *path);
bool cut_file(FILE *file, size_t length);

// Removes the half-written file, if there is one, as the program ends. Safe in a signal handler.
void remove_unfinished_file(void);
