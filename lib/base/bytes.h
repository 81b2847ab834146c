// What the binary formats share. Their numbers are little-endian, and their checksums CRC-32.
#pragma once

#include "base/text.h"
#include "variantchess.h"

enum { SIGNATURE_BYTES = 4, CHECKSUM_BYTES = 4 };

// As in zlib and PNG.
uint32_t vci_checksum(const void *bytes, size_t length);

static inline uint64_t read_fixed(const unsigned char *bytes, int width) {
    uint64_t number = 0;
    for (int i = 0; i < width; i++)
        number |= (uint64_t)bytes[i] << 8 * i;
    return number;
}

// Whether the bytes, which are at least CHECKSUM_BYTES, end with the checksum of the rest.
bool vci_is_sealed(const unsigned char *bytes, size_t length);

void vci_put_fixed(struct text *bytes, uint64_t number, int width);
void vci_put_number(struct text *bytes, int64_t number); // from 0; seven bits to a byte
void vci_put_string(struct text *bytes, const char *string);

// Adds the checksum of what has been added since the length was `start`.
void vci_seal(struct text *bytes, size_t start);

// Once something does not fit, all that follows reads as 0 or as empty.
struct input {
    const unsigned char *at, *end;
    bool is_damaged;
};

uint64_t vci_get_fixed(struct input *input, int width);
int64_t vci_get_number(struct input *input, int64_t most);
const char *vci_get_string(struct input *input);

// Such bytes begin with a signature and a version, and are sealed.
struct format {
    const char *name; // "saved game"
    const char *signature;
    int version;
};

void vci_put_format(struct text *bytes, const struct format *format);

// Checks all three, and leaves `input` on what lies between the version and the checksum.
vc_status vci_open_format(struct input *input, const struct format *format,
                          const unsigned char *bytes, size_t length, vc_error *error);
