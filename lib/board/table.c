// The table of one board's operations at one CPU level.
#include "board/hot.h"
#include "board/perft.h"

static int list(struct position *position, vc_move *moves, int capacity) {
    return position_moves_fit(position, capacity) ? position_generate(position, MOVES_ALL, moves)
                                                  : -1;
}

static bool play(struct position *position, vc_move move, struct undo *undo, uint64_t *key) {
    if (!position_is_legal(position, move))
        return false;
    *key = position_key(position);
    position_make(position, move, undo, NULL);
    return true;
}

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
    .list = list,
    .play = play,
    .perft = PER_BOARD(vci_perft),
};
