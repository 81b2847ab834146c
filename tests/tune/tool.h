// What the programs that tune and measure the searcher share.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "variantchess.h"

_Noreturn static inline void quit(const char *message) {
    fprintf(stderr, "%s\n", message);
    exit(1);
}

// The call passes `&error`.
#define REQUIRE(call)                                                                              \
    do {                                                                                           \
        vc_error error;                                                                            \
        if ((call) < 0)                                                                            \
            quit(error.message);                                                                   \
    } while (0)
