// The grid's table for games whose turns have sequels. It joins the steps that the generator lists
// into the whole turns that a game deals in.
#include "board/perft.h"
#include "board/table.h"

// Each first step has at most a sequel for each square.
static int move_bound(const struct position *position) {
    int steps = position_move_bound(position) - position->tables->squares;
    return (steps + 1) * position->tables->squares;
}

static bool moves_fit(const struct position *position, int capacity) {
    return capacity >= move_bound(position);
}

// Replaces `count` first steps with the turns that they begin. Working from the last step back, the
// turns fill the room from its end, and so never reach a step that is still to be read.
static int complete(struct position *position, vc_move *moves, int count) {
    int squares = position->tables->squares, room = count * squares, next = room;
    while (count-- > 0) {
        vc_move step = moves[count], *sequels = moves + (ptrdiff_t)count * squares;
        struct undo undo;
        position_make(position, step, &undo);
        if (!position_is_midturn(position))
            moves[--next] = step;
        else
            for (int i = position_generate(position, MOVES_ALL, sequels); i-- > 0;)
                moves[--next] = move_with_wall(step, move_to(sequels[i]));
        position_unmake(position, step, &undo);
    }
    memmove(moves, moves + next, (size_t)(room - next) * sizeof *moves);
    return room - next;
}

static int generate(struct position *position, enum move_class wanted, vc_move *moves) {
    return complete(position, moves, position_generate(position, wanted, moves));
}

static int generate_to(struct position *position, int type, int to, vc_move *moves) {
    return complete(position, moves, position_generate_to(position, type, to, moves));
}

static bool is_legal(struct position *position, vc_move move) {
    vc_move step = (uint32_t)move;
    int wall = move_wall(move);
    if (move != move_with_wall(step, wall) || !position_is_legal(position, step))
        return false;
    struct undo undo;
    position_make(position, step, &undo);
    bool is_whole = wall == VC_NO_SQUARE ? !position_is_midturn(position)
                                         : position_is_legal(position, make_sequel(wall));
    position_unmake(position, step, &undo);
    return is_whole;
}

static int list(struct position *position, vc_move *moves, int capacity) {
    return moves_fit(position, capacity) ? generate(position, MOVES_ALL, moves) : -1;
}

static bool play(struct position *position, vc_move move, struct undo *undo,
                 struct ply_entry *entry) {
    if (!is_legal(position, move))
        return false;
    entry->key = position_key(position);
    entry->turn = (uint8_t)position_turn(position);
    checked_make(position, move, undo);
    return true;
}

const struct board PER_BOARD(vci_turns) = {
    COMMON_OPERATIONS,
    .move_bound = move_bound,
    .moves_fit = moves_fit,
    .generate = generate,
    .count_moves = GRID(count_turns),
    .generate_to = generate_to,
    .is_legal = is_legal,
    .list = list,
    .play = play,
    .perft = PER_BOARD(vci_perft),
};
