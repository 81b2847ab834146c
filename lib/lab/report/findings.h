// What a report says in plain words.
#pragma once

#include "base/text.h"
#include "lab/report/study.h"

struct listener {
    void (*hear)(void *context, const char *sentence);
    void *context;
};

void vci_tell_findings(const struct study *study, struct listener listener);
void vci_tell_warnings(const struct study *study, struct listener listener);

// How `study` differs from `other`.
void vci_tell_comparison(const struct study *study, const struct study *other,
                         struct listener listener);
