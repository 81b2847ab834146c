// Reducing a record to its bare moves.
#pragma once

#include "variantchess.h"

void vci_strip_variations(vc_record *record);

// Glyphs and clock times go too.
void vci_strip_comments(vc_record *record);
