// A solver's handle: its variant, and the job that keeps its settings and tables between calls.
#pragma once

#include "game/variant.h"
#include "solve/job.h"

struct vc_solver {
    vc_variant *variant;
    struct job job;
    bool is_working;
};
