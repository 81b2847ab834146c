#include "fuzz.h"

const struct target *const fuzz_targets[] = {
    &calls_target, &definitions_target, &fen_target,    &moves_target,    &networks_target,
    &pgn_target,   &saves_target,       &shards_target, &kif_target,      &csa_target,
    &books_target, &epd_target,         &tables_target, &mixtures_target,
#ifdef HAS_COMMANDS
    &uci_target,   &usi_target,         &ucci_target,   &xboard_target,
#endif
};

const int target_count = COUNT(fuzz_targets);
