// Solvers, and the folders that keep their tables. Bad input is refused.
#pragma once

#include "variantchess.h"

// With the variant's tables from a folder, unless that is null.
vc_solver *open_solver(const vc_variant *variant, const char *folder, int64_t memory);

// Writes the tables from the number `first` on.
void save_tables(const vc_solver *solver, const vc_variant *variant, const char *folder,
                 int32_t first);
