// The endings that leave no legal moves: a captured king, extinction, the flag, checks and lines.
#include "board/grid/position.h"

static int count_with_hand(const struct position *position, int seat, type_set types) {
    int count = 0;
    for (uint64_t rest = types; rest;) {
        int piece = make_piece(seat, pop_lowest_bit(&rest));
        count += position->on_board[piece] + position->in_hand[piece];
    }
    return count;
}

static bool has_too_few(const struct position *position, int seat, type_set types) {
    const struct ending_rules *endings = &position->rules->endings;
    int margin = endings->extinction_waits && seat == position->state.turn;
    return count_with_hand(position, seat, types) <= endings->extinction_count &&
           count_with_hand(position, !seat, types) >= endings->extinction_opponent_count + margin;
}

static bool is_extinct(const struct position *position, int seat) {
    const struct rules *rules = position->rules;
    if (rules->endings.extinction_of_all)
        return has_too_few(position, seat, (type_set)(((uint64_t)2 << rules->type_count) - 2));
    for (uint64_t types = rules->endings.extinction_types; types;)
        if (has_too_few(position, seat, rules->types[pop_lowest_bit(&types)].alike))
            return true;
    return false;
}

static bool holds_flag(const struct position *position, int seat) {
    const struct rules *rules = position->rules;
    int count = 0;
    bool is_full = true;
    for (int word = 0; word < position->tables->set_words; word++) {
        uint64_t flag = position->tables->flags[seat][word];
        is_full &= !(flag & ~word_occupied(position, word));
        for (uint64_t own = flag & position->words[word][seat_team(seat)]; own;) {
            int piece = position->pieces[word * 64 + pop_lowest_bit(&own)];
            count += piece_seat(piece) == seat &&
                     has_type(rules->seats[seat].flag_types, piece_type(piece));
        }
    }
    // A region that the other side fills must still be full after the seat's own move.
    return count >= rules->endings.flag_count ||
           (count > 0 && is_full && rules->endings.flag_blocked_wins &&
            seat != position->state.turn);
}

static bool has_line_through(const struct position *position, int seat, int square) {
    const struct ending_rules *endings = &position->rules->endings;
    const bool counts[AXIS_COUNT] = {endings->line_along_ranks, endings->line_along_files,
                                     endings->line_along_diagonals, endings->line_along_diagonals};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        uint64_t runs = position->words[position->tables->places[square].lines[axis]][seat];
        for (int length = 1; runs && length < endings->line_length; length++)
            runs &= runs >> 1;
        if (runs && counts[axis])
            return true;
    }
    return false;
}

static bool has_line(const struct position *position, int seat, int landing) {
    if (landing != VC_NO_SQUARE)
        return seat != position->state.turn && has_line_through(position, seat, landing);
    for (struct piece_walk walk = position_walk(position, seat); piece_walk_next(&walk);)
        if (has_line_through(position, seat, walk.square))
            return true;
    return false;
}

// The value is the seat's own.
static struct verdict judge_seat(const struct position *position, int seat, int landing) {
    const struct rules *rules = position->rules;
    const struct ending_rules *endings = &rules->endings;
    if (rules->king_type && position->kings[seat] == VC_NO_SQUARE && rules->seat_count > 2)
        return (struct verdict){VC_REASON_KING_CAPTURED, VALUE_LOSS};
    if (is_extinct(position, seat))
        return (struct verdict){VC_REASON_EXTINCTION, endings->extinction};
    if (endings->flag_count && holds_flag(position, seat))
        return (struct verdict){endings->flag_reason, VALUE_WIN};
    if (endings->checks_to_win && position->state.checks_needed[seat] == 0)
        return (struct verdict){VC_REASON_THREE_CHECKS, VALUE_WIN};
    if (endings->line_length && has_line(position, seat, landing))
        return (struct verdict){VC_REASON_LINE, endings->line};
    return (struct verdict){VC_REASON_NONE, VALUE_DRAW};
}

void vci_grid_judge(struct position *position, int landing) {
    struct state *state = &position->state;
    int seats = position->rules->seat_count;
    for (int back = 1; back <= seats && !state->goal_reason; back++) {
        int seat = (state->turn - back) & (seats - 1);
        struct verdict verdict = judge_seat(position, seat, landing);
        state->goal_reason = (uint8_t)verdict.reason;
        state->goal_value = (int8_t)(seat_team(seat) ? -verdict.value : verdict.value);
    }
}
