// The games that come with the library. Each is a definition, as a user would write it.
#pragma once

#include "base/text.h"

int vci_builtin_count(void);
const char *vci_builtin_name(int index);

// By name or alias; or -1.
int vci_builtin_find(const char *name);

void vci_builtin_write(int index, struct text *definition);

// The settings of Missoum's game on a board of `size` by `size`.
void vci_missoum_write(int size, struct text *definition);
