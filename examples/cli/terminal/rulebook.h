// A game's rules in words, on standard output.
#pragma once

#include <stdbool.h>

#include "variantchess.h"

// In both, a `base` keeps only what differs from it.
vc_rulebook *open_rulebook(const vc_variant *variant, const vc_variant *base);
void print_rules(const vc_variant *variant, const vc_variant *base, bool has_diagrams);
