// A table as bytes. After the signature, the version and the game's stamp come either
//
//   0, the pieces as a count and a byte each, and the two counts of checks; or
//   the number of keys in a directory, and each in eight bytes;
//
// then the symmetries, a check of the indexing, every entry as a number, and the checksum.
#pragma once

#include "solve/job.h"

void vci_write_table(const struct rules *rules, const struct tablebase *table, struct text *bytes);

// Adds it to the job's tables, unless they have it.
vc_status vci_read_table(struct job *job, const unsigned char *bytes, size_t length,
                         vc_error *error);
