// Terminals, time, processors and signals: what POSIX and Windows do differently.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

bool is_terminal(FILE *file);

// Standard output is a terminal that takes escapes, and NO_COLOR is not set.
bool wants_colour(void);

bool terminal_has_unicode(void);

// The width of standard output, or 80.
int terminal_columns(void);

// By a clock that never goes back.
int64_t microseconds_now(void);
int64_t milliseconds_now(void);

int processor_count(void);

// From now on the first Ctrl-C, or request to terminate, only sets a flag and calls `handler`,
// which may be null and must be safe in a signal handler. A second one ends the program.
void catch_interrupt(void (*handler)(void));
bool is_caught_as_interrupt(int signal_number);
bool was_interrupted(void);
