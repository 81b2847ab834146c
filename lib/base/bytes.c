#include "base/bytes.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"

// The remainder of each four bits. A table by bytes would be twice as fast and 1 KiB larger.
#define SHIFT_OUT(sum) ((sum) >> 1 ^ ((sum)&1 ? 0xedb88320U : 0))
#define REMAINDER(bits) SHIFT_OUT(SHIFT_OUT(SHIFT_OUT(SHIFT_OUT(bits))))
#define FOUR_REMAINDERS(n) REMAINDER(n), REMAINDER((n) + 1), REMAINDER((n) + 2), REMAINDER((n) + 3)

uint32_t vci_checksum(const void *bytes, size_t length) {
    static const uint32_t remainders[] = {FOUR_REMAINDERS(0U), FOUR_REMAINDERS(4U),
                                          FOUR_REMAINDERS(8U), FOUR_REMAINDERS(12U)};
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < length; i++) {
        sum ^= ((const unsigned char *)bytes)[i];
        sum = sum >> 4 ^ remainders[sum & 15];
        sum = sum >> 4 ^ remainders[sum & 15];
    }
    return ~sum;
}

bool vci_is_sealed(const unsigned char *bytes, size_t length) {
    length -= CHECKSUM_BYTES;
    return read_fixed(bytes + length, CHECKSUM_BYTES) == vci_checksum(bytes, length);
}

void vci_put_fixed(struct text *bytes, uint64_t number, int width) {
    for (int i = 0; i < width; i++)
        text_add_char(bytes, (char)(number >> 8 * i));
}

void vci_put_number(struct text *bytes, int64_t number) {
    for (; number >= 0x80; number >>= 7)
        text_add_char(bytes, (char)(number | 0x80));
    text_add_char(bytes, (char)number);
}

void vci_put_string(struct text *bytes, const char *string) {
    vci_text_add_bytes(bytes, string, strlen(string) + 1);
}

void vci_seal(struct text *bytes, size_t start) {
    bool fits = bytes->length <= bytes->capacity;
    vci_put_fixed(bytes, fits ? vci_checksum(bytes->buffer + start, bytes->length - start) : 0,
                  CHECKSUM_BYTES);
}

uint64_t vci_get_fixed(struct input *input, int width) {
    input->is_damaged |= input->end - input->at < width;
    if (input->is_damaged)
        return 0;
    input->at += width;
    return read_fixed(input->at - width, width);
}

int64_t vci_get_number(struct input *input, int64_t most) {
    int64_t number = 0;
    for (int shift = 0; shift < 63 && input->at < input->end && !input->is_damaged; shift += 7) {
        number |= (int64_t)(*input->at & 0x7f) << shift;
        if (*input->at++ < 0x80) {
            input->is_damaged = number > most;
            return input->is_damaged ? 0 : number;
        }
    }
    input->is_damaged = true;
    return 0;
}

const char *vci_get_string(struct input *input) {
    const unsigned char *start = input->at;
    const unsigned char *zero = memchr(start, 0, (size_t)(input->end - start));
    input->is_damaged |= !zero;
    if (input->is_damaged)
        return "";
    input->at = zero + 1;
    return (const char *)start;
}

void vci_put_format(struct text *bytes, const struct format *format) {
    vci_text_add(bytes, format->signature);
    vci_put_number(bytes, format->version);
}

vc_status vci_open_format(struct input *input, const struct format *format,
                          const unsigned char *bytes, size_t length, vc_error *error) {
    if (length < SIGNATURE_BYTES + CHECKSUM_BYTES ||
        memcmp(bytes, format->signature, SIGNATURE_BYTES) != 0)
        return vci_fail(error, VC_ERROR_DATA, "this is not a %s", format->name);
    if (!vci_is_sealed(bytes, length))
        return vci_fail(error, VC_ERROR_DATA,
                        "the %s is damaged or cut short: its checksum is wrong", format->name);
    *input = (struct input){bytes + SIGNATURE_BYTES, bytes + length - CHECKSUM_BYTES, false};
    int64_t version = vci_get_number(input, INT64_MAX);
    if (version != format->version)
        return vci_fail(error, VC_ERROR_DATA,
                        "the %s has format %" PRId64 ", and this release reads format %d",
                        format->name, version, format->version);
    return VC_OK;
}
