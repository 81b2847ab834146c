// Terminals, time, signals and files: what POSIX and Windows do differently.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

bool is_terminal(FILE *file);

// Standard output is a terminal that takes escapes, and NO_COLOR is not set.
bool wants_colour(void);

// The width of standard output, or 80.
int terminal_columns(void);

// By a clock that never goes back.
int64_t microseconds_now(void);

// From now on the first Ctrl-C, or request to terminate, only sets a flag and calls `handler`,
// which may be null and must be safe in a signal handler. A second one ends the program.
void catch_interrupt(void (*handler)(void));
bool was_interrupted(void);

// Stops Windows from translating the file's bytes.
void make_binary(FILE *file);

bool is_same_file(const char *one, const char *other);

// A file that is written beside its path, and takes the place of what is there only when whole.
struct replacement {
    FILE *file;
    char *path;
    char *temporary; // null for a device or a pipe, which is written directly
};

// On failure errno says why, and the old file is as it was.
bool replacement_open(struct replacement *replacement, const char *path);
bool replacement_commit(struct replacement *replacement);
void replacement_abandon(struct replacement *replacement);
bool replace_file(const char *path, const void *bytes, size_t length);
