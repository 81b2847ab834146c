// Checkers: steps, and compulsory chains of jumps.
#include "board/grid/position.h"

struct chains {
    const struct position *position;
    int from;
    vc_move *moves;
    int count;
};

// The square that a step leads to after being taken some times, or VC_NO_SQUARE.
static int landing_of(const struct rules *rules, int square, struct offset offset) {
    int file = rules_file(rules, square) + 2 * offset.file;
    int rank = rules_rank(rules, square) + 2 * offset.rank;
    return rules_on_board(rules, file, rank) ? rules_square(rules, file, rank) : VC_NO_SQUARE;
}

// `jumped` has a bit for each square, which a board this small allows.
static void extend(struct chains *chains, int square, unsigned route, uint32_t jumped) {
    const struct position *position = chains->position;
    const struct rules *rules = position->rules;
    int seat = position->state.turn;
    const struct piece_type *type = &rules->types[piece_type(position->pieces[chains->from])];
    bool is_crowned = jumped && rules_in(rules, &type->seats[seat].may_promote, square);
    unsigned ways = 0;
    for (int i = 0; i < type->step_count && !is_crowned; i++) {
        struct offset offset = rules_turn(rules, seat, type->steps[i].offset);
        int to = landing_of(rules, square, offset), over = (square + to) / 2;
        unsigned way = (offset.file > 0) + 2U * (offset.rank > 0);
        if (!(type->steps[i].flags & STEP_CAPTURES) || to == VC_NO_SQUARE || (ways >> way & 1) ||
            (position->pieces[to] && to != chains->from) || !position->pieces[over] ||
            piece_seat(position->pieces[over]) == seat || (jumped >> over & 1))
            continue;
        ways |= 1U << way;
        extend(chains, to, route << 2 | way, jumped | 1U << over);
    }
    if (!ways && jumped)
        chains->moves[chains->count++] = make_chain(chains->from, square, route);
}

int vci_grid_checkers_moves(const struct position *position, vc_move *moves) {
    int seat = position->state.turn;
    struct chains chains = {.position = position, .moves = moves};
    if (position->state.goal_reason)
        return 0;
    for (struct piece_walk walk = position_walk(position, seat); piece_walk_next(&walk);) {
        chains.from = walk.square;
        extend(&chains, walk.square, 1, 0);
    }
    if (chains.count > 0)
        return chains.count;
    int count = 0;
    for (struct piece_walk walk = position_walk(position, seat); piece_walk_next(&walk);) {
        struct lanes lanes = lanes_of(position->tables, walk.piece, walk.square);
        for (const struct lane *lane = lanes.next; lane < lanes.end; lane++)
            for (uint64_t steps = lane->moves & ~word_occupied(position, lane->word); steps;)
                moves[count++] = make_move(walk.square, lane_square(lane, pop_lowest_bit(&steps)),
                                           FORM_PLAIN, 0);
    }
    return count;
}
