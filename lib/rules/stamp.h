// How stored data names its rules: by the game's name, with its definition unless it is built in.
#pragma once

#include "base/bytes.h"
#include "rules/catalog.h"

struct stamp {
    const char *name;
    const char *definition; // empty for a built-in game
};

static inline struct stamp stamp_of(const struct rules *rules) {
    return (struct stamp){rules->name, rules->line ? rules->definition : ""};
}

void vci_put_stamp(struct text *bytes, struct stamp stamp);
struct stamp vci_get_stamp(struct input *input);

// A catalog in which the stamp's name means the stamp's game. It is to be released even if this
// fails. None of the host's definitions is used: they may have changed, or shadow a built-in game.
vc_status vci_stamp_catalog(struct stamp stamp, const vc_allocator *allocator, vc_catalog *catalog,
                            vc_error *error);

// The rules are one block, for vci_release(). `what` has the stamp: "network".
vc_status vci_stamp_rules(struct stamp stamp, const char *what, const vc_allocator *allocator,
                          struct rules **rules, vc_error *error);

// VC_ERROR_VARIANT unless the two games are played alike, whatever their names, starts and
// notation.
vc_status vci_check_stamp(struct stamp stamp, const struct rules *rules, const char *what,
                          const vc_allocator *allocator, vc_error *error);
