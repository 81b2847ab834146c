// The names of files, squares and regions.
#pragma once

#include "base/text.h"
#include "rules/rules.h"

struct square_name {
    char text[8];
};

struct square_name vci_square_name(const struct rules *rules, int square);
struct square_name vci_file_name(int file);

void vci_write_file(int file, struct text *text);
void vci_write_square(const struct rules *rules, int square, struct text *text);

// Reads one or two small letters as a file, from 0. Returns the bytes used, or 0.
size_t vci_read_file(const char *text, size_t available, int *file);

// Returns the bytes used, or 0 if no square of the board is there.
size_t vci_read_square(const struct rules *rules, const char *text, size_t available, int *square);

// Reads `d4 e4`, `*1`, `a*`, `*-1` (the last rank), `a1-d4 -c3`, `*` or `-`. Squares off this board
// are skipped, since a child may be smaller than its parent.
vc_status vci_read_region(const struct rules *rules, const char *text, struct region *region,
                          vc_error *error);

bool vci_is_everywhere(const struct rules *rules, const struct region *region);

// Whether two regions have the same squares of the board.
bool vci_same_squares(const struct rules *rules, const struct region *one,
                      const struct region *other);
