#include "training/networks.h"

#include <stdlib.h>
#include <string.h>

#include "common/whole_files.h"
#include "common/words.h"
#include "platform/files.h"
#include "terminal/output.h"

vc_network *read_network(const char *path) {
    struct buffer file = read_whole_file(path);
    vc_error error;
    vc_network *network;
    if (vc_network_load(NULL, file.text, file.length, &network, &error) < 0)
        refuse(error_kind(error.status), "%s: %s", path, error.message);
    free(file.text);
    return network;
}

vc_network *open_network(const vc_variant *variant, const char *path) {
    if (!path || same_text(path, "none"))
        return NULL;
    if (!same_text(path, "builtin"))
        return read_network(path);
    vc_error error;
    vc_network *network;
    require(vc_network_builtin(variant, &network, &error), &error);
    return network;
}

static struct buffer bytes_of(const vc_network *network) {
    int32_t length = require(vc_network_save(network, NULL, 0), NULL);
    struct buffer bytes = {.text = allocate((size_t)length, 1), .length = (size_t)length};
    vc_network_save(network, bytes.text, length);
    return bytes;
}

void write_network(const vc_network *network, const char *path) {
    struct buffer bytes = bytes_of(network);
    write_whole_file(path, bytes.text, bytes.length);
    free(bytes.text);
}

bool are_same_network(const vc_network *one, const vc_network *other) {
    struct buffer a = bytes_of(one), b = bytes_of(other);
    bool are_same = a.length == b.length && !memcmp(a.text, b.text, a.length);
    free(a.text);
    free(b.text);
    return are_same;
}

void check_network_output(const vc_variant *variant, const char *path) {
    struct buffer old = {0};
    vc_network *network = NULL;
    bool is_other =
        has_contents(path) && (!buffer_read_file(&old, path) ||
                               vc_network_load(NULL, old.text, old.length, &network, NULL) < 0);
    free(old.text);
    if (is_other)
        refuse("file", "%s exists and is not a network; name another file", path);
    if (network && !same_text(vc_network_variant_name(network), vc_variant_name(variant)))
        refuse("file", "%s holds a network for %s, not for %s; name another file", path,
               vc_network_variant_name(network), vc_variant_name(variant));
    vc_network_free(network);
    require_writable(path);
}
