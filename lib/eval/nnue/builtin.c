// Finding the built-in network that serves a game.
#include <string.h>

#include "base/error.h"
#include "eval/nnue/network.h"

bool vci_gives_piece_values(const struct rules *rules) {
    for (int type = 1; type <= rules->type_count; type++)
        if (rules->types[type].middlegame_value || rules->types[type].endgame_value)
            return true;
    return false;
}

// Comparing with another game compiles that game, so a namesake is tried first.
vc_status vci_find_builtin_network(const struct rules *rules, const vc_allocator *allocator,
                                   const struct builtin_network **found, vc_error *error) {
    *found = NULL;
    for (int wants_namesake = true; wants_namesake >= false; wants_namesake--) {
        for (const struct builtin_network *each = vci_builtin_networks; each->name; each++) {
            if ((strcmp(each->name, rules->name) == 0) != wants_namesake)
                continue;
            vc_status status =
                vci_check_stamp((struct stamp){each->name, ""}, rules, "network", allocator, NULL);
            if (status == VC_ERROR_MEMORY)
                return vci_fail_memory(error);
            if (status == VC_OK) {
                *found = each;
                return VC_OK;
            }
        }
    }
    return VC_OK;
}

// Their checksums are left to the tests, since a first search should not wait for them.
vc_status vci_network_builtin(const struct rules *rules, const vc_allocator *allocator,
                              vc_network **network, vc_error *error) {
    *network = NULL;
    const struct builtin_network *found = NULL;
    vc_status status = vci_builtin_networks[0].bytes
                           ? vci_find_builtin_network(rules, allocator, &found, error)
                           : VC_OK;
    return found ? vci_network_load_trusted(found->bytes, found->length, rules, allocator, network,
                                            error)
                 : status;
}
