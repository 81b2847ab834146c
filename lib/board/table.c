// The table of one board's operations at one CPU level.
#include "board/table.h"

#include "board/perft.h"

static int list(struct position *position, vc_move *moves, int capacity) {
    return position_moves_fit(position, capacity) ? position_generate(position, MOVES_ALL, moves)
                                                  : -1;
}

static bool play(struct position *position, vc_move move, struct undo *undo,
                 struct ply_entry *entry) {
    if (!position_is_legal(position, move))
        return false;
    entry->key = position_key(position);
    entry->turn = (uint8_t)position_turn(position);
    checked_make(position, move, undo);
    return true;
}

static bool perft(struct position *position, int depth, const vc_allocator *allocator,
                  uint64_t *count) {
#if defined(BOARD_IS_BITBOARD)
    if (!position->tables->has_hands)
        return BITBOARD(perft)(position, depth, allocator, count);
#endif
    return PER_BOARD(vci_perft)(position, depth, allocator, count);
}

const struct board PER_BOARD(vci_board) = {
    COMMON_OPERATIONS,
    .move_bound = position_move_bound,
    .moves_fit = position_moves_fit,
    .generate = position_generate,
    .count_moves = position_count_moves,
    .generate_to = position_generate_to,
    .is_legal = position_is_legal,
    .list = list,
    .play = play,
    .perft = perft,
};
