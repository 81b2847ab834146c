// From a report's games to its figures.
#pragma once

#include "lab/report/study.h"

// Fills in the results, the endings, the intervals and the pieces' values.
vc_status vci_take_measures(struct study *study, vc_error *error);

// Whether two intervals' means differ by more than chance would.
static inline bool differ(struct interval one, struct interval other) {
    return fabs(one.mean - other.mean) > hypot(one.high - one.low, other.high - other.low) / 2;
}
