// A seat wins by giving so many checks. The start's FEN says how many.
#include "board/zobrist.h"
#include "mechanics/royal.h"

struct check_count {
    bool counts[MAX_SEATS]; // the checks that each seat gives
};

enum { KEY_COUNTING };

static const struct key keys[] = {
    [KEY_COUNTING] = {SWITCH("checkCounting", false), PER_SEAT, INTO(check_count, counts)}};

// The larger number of the start's `3+3` field.
static int checks_in_start(const char *fen) {
    for (const char *at = strchr(fen, ' '); at; at = strchr(at + 1, ' ')) {
        int64_t white, black;
        size_t digits = vci_read_digits(at + 1, 2, &white);
        if (digits && at[1 + digits] == '+' && vci_read_digits(at + 2 + digits, 2, &black))
            return max_int(1, (int)(white > black ? white : black));
    }
    return 3;
}

static vc_status compile(void *settings, struct compiler *compiler) {
    struct rules *rules = compiler->rules;
    const bool *counts = ((const struct check_count *)settings)->counts;
    if (!counts[0] && !counts[1])
        return VC_OK;
    if (rules->traits.forbids_checks || !rules_king(rules))
        return refuse_own_key(compiler, KEY_COUNTING, VC_ERROR_DEFINITION,
                              "no check can be given to a king in this game");
    if (rules->traits.has_emulation)
        return refuse_own_key(compiler, KEY_COUNTING, VC_ERROR_VARIANT,
                              "Anarch leaves checks standing, so they cannot be counted");
    rules->traits.checks_to_win = checks_in_start(rules->start_fen);
    return vci_use_mechanic_with(compiler, counts[0] && counts[1] ? NEED_CHECK_COUNT : NEED_HOOKS);
}

static void settle(const void *settings, struct position *position) {
    struct state *state = &position->state;
    int seat = !state->turn;
    if (((const struct check_count *)settings)->counts[seat] &&
        is_king_checked(position, state->turn)) {
        state->key ^= key_of_checks(seat, state->checks_needed[seat]);
        state->key ^= key_of_checks(seat, --state->checks_needed[seat]);
    }
}

static struct verdict goal(const void *settings, struct position *position,
                           const struct journal *journal) {
    (void)journal;
    for (int seat = 0; seat < 2; seat++)
        if (position->state.checks_needed[seat] == 0 &&
            ((const struct check_count *)settings)->counts[seat])
            return verdict_for(position, seat, VC_REASON_THREE_CHECKS, VALUE_WIN);
    return NO_VERDICT;
}

static void describe(const void *settings, struct prose *prose) {
    if (!((const struct check_count *)settings)->counts[prose->seat])
        return;
    vci_ending(prose, VALUE_WIN, "Checks");
    vci_say(prose, "You win by giving your {nth} check.", prose->rules->traits.checks_to_win);
}

const struct mechanic vci_check_count = {
    .name = "check counting",
    WITH_KEYS(check_count, keys),
    .compile = compile,
    .settle = settle,
    .goal = goal,
    .goal_reasons = 1U << VC_REASON_THREE_CHECKS,
    .describe = describe,
};
