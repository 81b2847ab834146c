// Folders: what POSIX and Windows do differently.
#pragma once

#include <stdbool.h>

// It may be there already. On failure errno says why.
bool make_folder(const char *path);

// Visits the path of each file whose name ends with `ending`. On failure errno says why.
bool visit_folder(const char *path, const char *ending, void (*visit)(void *user, const char *path),
                  void *user);
