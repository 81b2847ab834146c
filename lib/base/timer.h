// A clock that never goes back.
#pragma once

#include <stdint.h>

int64_t vci_microseconds(void);
