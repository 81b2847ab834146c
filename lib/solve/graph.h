// Solving all that can be reached from some positions, whatever state they have: a small game, or
// an ending that tables of material cannot hold. It stops at the positions that the job's tables
// have.
#pragma once

#include "solve/roots.h"

// Adds one table, with a directory, to the job's, unless there is no root. STATUS_TOO_LARGE comes
// with a `need`.
vc_status vci_solve_graph(struct job *job, const struct roots *roots, struct demand *need,
                          vc_error *error);
