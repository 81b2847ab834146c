#include "fuzz.h"

#include "base/bytes.h"

void break_off(const char *file, int line, const char *condition) {
    fprintf(stderr, "%s:%d: %s does not hold\n", file, line, condition);
    abort();
}

void blob_add(struct blob *blob, const void *bytes, size_t size) {
    if (size == 0)
        return;
    uint8_t *grown = realloc(blob->data, blob->size + size);
    REQUIRE(grown);
    memcpy(grown + blob->size, bytes, size);
    *blob = (struct blob){grown, blob->size + size};
}

void require_same_bytes(struct blob one, struct blob other) {
    REQUIRE(one.data && other.data && one.size == other.size &&
            memcmp(one.data, other.data, one.size) == 0);
    free(one.data);
    free(other.data);
}

char *text_of(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    REQUIRE(text);
    return memcpy(text, data, size);
}

bool succeeded(int32_t status, const vc_error *error) {
    REQUIRE(status >= 0 || (error->status == status && error->message[0]));
    return status >= 0;
}

void seal(struct blob *blob, size_t start) {
    uint32_t sum = blob->data ? vci_checksum(blob->data + start, blob->size - start) : 0;
    blob_add(blob, (uint8_t[]){sum, sum >> 8, sum >> 16, sum >> 24}, CHECKSUM_BYTES);
}
