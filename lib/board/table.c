// The table of one board's operations at one CPU level.
#include "board/hot.h"
#include "board/perft.h"

const struct board PER_BOARD(vci_board) = {
    .undo_size = sizeof(struct undo),
    .load = position_load,
    .store = position_store,
    .turn = position_turn,
    .key = position_key,
    .quiet_plies = position_quiet_plies,
    .checks_needed = position_checks_needed,
    .piece_on = position_piece_on,
    .count_on_board = position_count_on_board,
    .count_in_hand = position_count_in_hand,
    .king = position_king,
    .in_check = position_in_check,
    .attackers = position_attackers,
    .goal = position_goal,
    .has_unsafe_move = position_has_unsafe_move,
    .move_bound = position_move_bound,
    .generate = position_generate,
    .count_moves = position_count_moves,
    .generate_to = position_generate_to,
    .is_legal = position_is_legal,
    .make = position_make,
    .unmake = position_unmake,
    .pass = position_pass,
    .unpass = position_unpass,
    .perft = PER_BOARD(vci_perft),
};
