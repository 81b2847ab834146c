// Cutting up, comparing and parsing text.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Cuts the next word out of the text at `cursor` and moves past it. Null at the end.
char *next_word(char **cursor);

// The same for a list with commas, in which a doubled comma is a comma.
char *next_item(char **cursor);

// Cuts white space from both ends, in place.
char *trim(char *text);

// False if either is null.
bool same_text(const char *a, const char *b);
bool same_ignoring_case(const char *a, const char *b);

bool starts_with(const char *text, const char *prefix);
bool starts_ignoring_case(const char *text, const char *prefix);

// Both take the whole text, and nothing but a number in the range.
bool parse_integer(const char *text, int64_t low, int64_t high, int64_t *value);
bool parse_decimal(const char *text, double low, double high, double *value);
