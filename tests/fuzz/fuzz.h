// What the libFuzzer targets share. A broken promise aborts, which the fuzzer reports.
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "variantchess.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : fail(__FILE__, __LINE__, #condition))

_Noreturn void fail(const char *file, int line, const char *condition);

// One of a few unlike games, kept for the whole run.
const vc_variant *variant_for(uint8_t choice);

// The bytes with a zero after them. The caller frees it.
char *text_of(const uint8_t *data, size_t size);

// A failure must have its status and a message.
bool succeeded(int32_t status, const vc_error *error);

// Whatever was accepted must also play, search and survive each round trip.
void exercise(vc_game *game, uint64_t seed);
