// English for numbers, pieces and sets of squares.
#pragma once

#include "base/text.h"
#include "rules/rules.h"

// What comes before an item of a list, from 0: nothing, a comma, or `last`, such as " or ".
static inline const char *list_joint(int index, int count, const char *last) {
    return index == 0 ? "" : index == count - 1 ? last : ", ";
}

void vci_write_cardinal(int number, struct text *text);
void vci_write_ordinal(int number, struct text *text);

// With "a" or "an".
void vci_write_indefinite(const char *noun, struct text *text);
void vci_write_plural(const char *noun, struct text *text);

// "a knight or the king", and "knights and bishops".
void vci_write_any_of(const struct rules *rules, type_set types, struct text *text);
void vci_write_all_of(const struct rules *rules, type_set types, struct text *text);

// As a seat sees it, to follow "on": "your last three ranks", "the a-file or d4". `joint` comes
// before a list's last item.
void vci_write_region(const struct rules *rules, int seat, const struct region *region,
                      const char *joint, struct text *text);
