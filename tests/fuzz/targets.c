#include "fuzz.h"

const struct target *const targets[] = {
    &calls_target, &definitions_target, &fen_target,    &moves_target, &networks_target,
    &pgn_target,   &saves_target,       &shards_target, &kif_target,   &csa_target,
    &books_target, &epd_target,         &tables_target,
#ifdef HAS_COMMANDS
    &uci_target,
#endif
};

const int target_count = COUNT(targets);
