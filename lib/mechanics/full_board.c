// The game ends when no square is empty.
#include "mechanics/kit.h"

struct full_board {
    bool is_on[MAX_SEATS]; // these are for the seat that fills it
    enum value value[MAX_SEATS];
};

static const struct key keys[] = {
    {SWITCH("adjudicateFullBoard", false), PER_SEAT, INTO(full_board, is_on)},
    {RESULT("fullBoardValue", VALUE_DRAW), PER_SEAT, INTO(full_board, value)},
};

static vc_status compile(void *settings, struct compiler *compiler) {
    const struct full_board *full = settings;
    if (!full->is_on[0] && !full->is_on[1])
        return VC_OK;
    compiler->rules->traits.has_other_goal |=
        full->value[0] != VALUE_DRAW || full->value[1] != VALUE_DRAW;
    return vci_use_mechanic(compiler);
}

static struct verdict goal(const void *settings, struct position *position,
                           const struct journal *journal) {
    (void)journal;
    const struct full_board *full = settings;
    for (int word = 0; word < position->tables->set_words; word++)
        if (position->tables->board[word] & ~word_occupied(position, word))
            return NO_VERDICT;
    int seat = position_last_mover(position);
    return full->is_on[seat] ? verdict_for(position, seat, VC_REASON_FULL_BOARD, full->value[seat])
                             : NO_VERDICT;
}

static void describe(const void *settings, struct prose *prose) {
    const struct full_board *full = settings;
    enum value value = full->value[prose->seat];
    if (!full->is_on[prose->seat])
        return;
    vci_ending(prose, value, "Full board");
    vci_say(prose, "{you win} when {text}no square is empty.", value,
            value == VALUE_DRAW && full->is_on[!prose->seat] ? "" : "you have moved and ");
}

const struct mechanic vci_full_board = {
    .name = "full board",
    WITH_KEYS(full_board, keys),
    .suits_four_seats = true,
    .compile = compile,
    .goal = goal,
    .goal_reasons = 1U << VC_REASON_FULL_BOARD,
    .describe = describe,
};
