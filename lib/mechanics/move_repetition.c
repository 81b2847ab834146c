// Modern janggi: a side loses by bringing a piece to one square for the third time, going back and
// forth, unless it does so out of check or the piece is shut in its palace.
#include "mechanics/kit.h"

enum { SHUTTLE_MOVES = 5 }; // there, back, there, back and there

struct move_repetition {
    bool is_on[MAX_SEATS];
};

static const struct key keys[] = {
    {SWITCH("moveRepetitionIllegal", false), PER_SEAT, INTO(move_repetition, is_on)}};

static vc_status compile(void *settings, struct compiler *compiler) {
    const bool *is_on = ((const struct move_repetition *)settings)->is_on;
    if (!is_on[0] && !is_on[1])
        return VC_OK;
    compiler->rules->traits.judges_conduct = true;
    return vci_use_mechanic(compiler);
}

static bool can_reach_enemy_king(const struct rules *rules, int piece) {
    int seat = piece_seat(piece);
    const struct region *own = &rules->types[piece_type(piece)].seats[seat].allowed;
    const struct region *palace =
        rules->king_type ? &rules->types[rules->king_type].seats[!seat].allowed : own;
    for (int rank = 0; rank < rules->ranks; rank++)
        if (own->ranks[rank] & palace->ranks[rank])
            return true;
    return false;
}

static struct verdict ending(const void *settings, const struct playfield *field,
                             struct position *position, const struct ply_log *log) {
    const bool *is_on = ((const struct move_repetition *)settings)->is_on;
    // No capture may be among the moves.
    int ply = log->count - 1, oldest = max_int(0, log->count - position_quiet_plies(position));
    if (ply - 2 * (SHUTTLE_MOVES - 1) < oldest || !is_on[log_entry(log, ply)->turn])
        return NO_VERDICT;
    vc_move last = log_entry(log, ply)->move;
    if (last >> MOVE_FORM_SHIFT || last == VC_PASS || !mailbox(position)[move_to(last)] ||
        !can_reach_enemy_king(field->rules, mailbox(position)[move_to(last)]))
        return NO_VERDICT;
    vc_move back = make_move(move_to(last), move_from(last), FORM_PLAIN, 0);
    for (int moves = 0; moves < SHUTTLE_MOVES; moves++, ply -= 2) {
        // One pass before the last move does not break the series.
        if (moves == 1 && move_is(log_entry(log, ply)->move, FORM_PASS) &&
            !log_entry(log, ply)->was_in_check)
            ply -= 2;
        if (ply < oldest || log_entry(log, ply)->was_in_check)
            return NO_VERDICT;
        vc_move move = log_entry(log, ply)->move;
        if (moves == SHUTTLE_MOVES - 1 ? move_to(move) != move_to(last)
                                       : move != (moves % 2 ? back : last))
            return NO_VERDICT;
    }
    return (struct verdict){VC_REASON_MOVE_REPETITION, VALUE_WIN};
}

static void describe(const void *settings, struct prose *prose) {
    if (!((const struct move_repetition *)settings)->is_on[prose->seat])
        return;
    vci_ending(prose, VALUE_LOSS, "Repeated moves");
    vci_say(prose, "You lose if you move one piece back and forth so that it comes to the same "
                   "square for the third time running, with nothing captured meanwhile. Moves out "
                   "of check do not count, nor do those of a piece that is shut in its palace.");
}

const struct mechanic vci_move_repetition = {
    .name = "move repetition",
    WITH_KEYS(move_repetition, keys),
    .compile = compile,
    .ending = ending,
    .describe = describe,
};
