// Writing a record as PGN.
#pragma once

#include "record/record.h"

// Fails only if memory runs out. The record's cursor moves.
vc_status vci_record_write(vc_record *record, struct text *text);
