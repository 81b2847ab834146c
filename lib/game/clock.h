// One seat's clock. Times are in milliseconds.
#pragma once

#include <stdbool.h>

#include "variantchess.h"

#define MAX_CLOCK_TIME ((int64_t)1 << 40) // 34 years; sums of such times cannot overflow

struct clock {
    int64_t remaining; // the main time when the move began
    int32_t moves_to_go;
    bool is_running;
};

vc_status vci_time_control_check(const vc_time_control *control, vc_error *error);

struct clock vci_clock_start(const vc_time_control *control);

// How the clock reads `spent` into a move. The flag has fallen when `until_flag` is 0.
vc_clock vci_clock_read(const struct clock *clock, const vc_time_control *control, int64_t spent);

// The clock after a move that took `spent`.
struct clock vci_clock_press(const struct clock *clock, const vc_time_control *control,
                             int64_t spent);
