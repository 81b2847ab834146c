// A seat wins by bringing pieces to its goal squares: king of the hill, breakthrough, racing kings.
#include "mechanics/kit.h"

struct flag {
    struct region regions[MAX_SEATS];
    type_set types[MAX_SEATS];
    int count[MAX_SEATS];
    type_set quarry[MAX_SEATS];   // the other side's pieces that must be gone first
    bool blocked_wins[MAX_SEATS]; // with at least one there, once the whole goal is occupied
    bool must_last[MAX_SEATS];    // through the other side's next move
    bool must_be_safe[MAX_SEATS]; // or, with `must_last`, wins at once if it is
    uint64_t squares[MAX_SEATS][MAX_SET_WORDS];
};

enum { KEY_REGION, KEY_MOVE };

static const struct key keys[] = {
    [KEY_REGION] = {REGION("flagRegion"), PER_SEAT, INTO(flag, regions)},
    [KEY_MOVE] = {SWITCH("flagMove", false), PER_SEAT, INTO(flag, must_last)},
    {SWITCH("flagPieceSafe", false), PER_SEAT, INTO(flag, must_be_safe)},
    {PIECES("flagPiece", EVERY_KIND), PER_SEAT, INTO(flag, types)},
    {NUMBER("flagPieceCount", 1, MAX_SQUARES, 1), PER_SEAT, INTO(flag, count)},
    {PIECES("flagAfterCapturing", 0), PER_SEAT, INTO(flag, quarry)},
    {SWITCH("flagPieceBlockedWin", false), PER_SEAT, INTO(flag, blocked_wins)},
};

static bool is_kings_race(const struct flag *flag, const struct rules *rules, int seat) {
    return flag->types[seat] == 1U << rules->king_type;
}

static bool is_immediate(const struct flag *flag, int seat) {
    return !flag->must_last[seat] && !flag->must_be_safe[seat];
}

static vc_status compile(void *settings, struct compiler *compiler) {
    struct flag *flag = settings;
    struct rules *rules = compiler->rules;
    bool is_at_once = is_immediate(flag, 0) && is_immediate(flag, 1), has_flag = false;
    bool is_for_kings = !memcmp(&flag->regions[0], &flag->regions[1], sizeof(struct region));
    for (int seat = 0; seat < rules->seat_count; seat++) {
        is_for_kings &= flag->types[seat] == 1U << rules_king(rules) && !flag->quarry[seat] &&
                        flag->count[seat] == flag->count[0];
        has_flag |= !region_is_empty(&flag->regions[seat]);
    }
    bool is_hill = is_at_once && is_for_kings;
    if (!has_flag)
        return VC_OK;
    if (!is_at_once && rules->seat_count > 2)
        return refuse_own_key(compiler, KEY_MOVE, VC_ERROR_VARIANT,
                              "a goal that must be held is not supported with four seats");
    for (int seat = 0; seat < rules->seat_count; seat++) {
        rules->seats[seat].flag = flag->regions[seat];
        rules->seats[seat].flag_types = flag->types[seat];
        set_of_region(rules, &flag->regions[seat], flag->squares[seat]);
        vci_name_region(rules, is_hill ? "hill" : "flag", seat, &flag->regions[seat]);
    }
    rules->traits.flag_count = flag->count[region_is_empty(&flag->regions[0])];
    rules->traits.flag_must_last = flag->must_last[0] || flag->must_last[1];
    rules->traits.flag_must_be_safe = flag->must_be_safe[0] || flag->must_be_safe[1];
    rules->traits.flag_reason = is_hill ? VC_REASON_KING_OF_THE_HILL : VC_REASON_FLAG;
    bool is_plain = is_for_kings && rules->king_type && flag->count[0] == 1 &&
                    !rules->traits.flag_must_be_safe && flag->must_last[0] == flag->must_last[1];
    return vci_use_mechanic_with(compiler, !is_plain ? NEED_HOOKS
                                           : is_hill ? NEED_HILL
                                                     : NEED_RACE);
}

static bool holds_flag(const struct flag *flag, const struct position *position, int seat) {
    bool is_waiting = seat != position->state.turn;
    bool needs_safety = flag->must_be_safe[seat] && (!flag->must_last[seat] || is_waiting);
    bool is_full = true, is_attacked = false;
    int count = 0;
    for (int word = 0; word < position->tables->set_words; word++) {
        is_full &= !(flag->squares[seat][word] & ~word_occupied(position, word));
        for (uint64_t own =
                 flag->squares[seat][word] & word_of_team(position, word, seat_team(seat));
             own;) {
            int square = word * 64 + pop_lowest_bit(&own), piece = mailbox(position)[square];
            if (piece_seat(piece) != seat || !has_type(flag->types[seat], piece_type(piece)))
                continue;
            count++;
            is_attacked |= needs_safety && enemy_attacker(position, seat, square) != VC_NO_SQUARE;
        }
    }
    // With a piece to spare, one capture would change nothing. A goal that the other side fills
    // must still be full after the seat's own move.
    if (count > 0 && position_count_types(position, seat ^ 1, flag->quarry[seat]))
        return false;
    if (count >= flag->count[seat])
        return count > flag->count[seat] || !is_attacked;
    return count > 0 && is_full && flag->blocked_wins[seat] &&
           (is_waiting || !is_immediate(flag, seat));
}

// Whether the king to move has a safe square of its goal to step to. As in python-chess, it need
// not be a legal step, unless a compulsory capture rules it out.
static bool can_follow(const struct flag *flag, struct position *position) {
    int seat = position->state.turn, king = position->kings[seat];
    if (king == VC_NO_SQUARE || position_in_check(position))
        return false;
    uint64_t steps[MAX_SET_WORDS] = {0};
    add_reach(position, mailbox(position)[king], king, true, steps);
    FOR_EACH_SQUARE(steps, position->tables->set_words, to) {
        int there = mailbox(position)[to];
        if (!set_has(flag->squares[seat], to) || (there && !is_piece_of(there, !seat)))
            continue;
        if (position->rules->traits.must_capture
                ? position_is_legal(position, make_move(king, to, FORM_PLAIN, 0))
                : GRID(is_safe_step)(position, to))
            return true;
    }
    return false;
}

// In a race of kings, Black has moved once less than White, and draws by arriving next.
static struct verdict judge_held_flag(const struct flag *flag, struct position *position) {
    int seat = position->state.turn, reason = position->rules->traits.flag_reason;
    bool is_race = flag->must_last[0] && is_kings_race(flag, position->rules, 1);
    bool other_holds = holds_flag(flag, position, !seat);
    if (holds_flag(flag, position, seat)) {
        bool may_tie = flag->must_last[seat] ? is_race && seat == 0 : flag->must_be_safe[seat];
        return (struct verdict){reason, may_tie && other_holds ? VALUE_DRAW : VALUE_WIN};
    }
    // A king cannot be taken, so nothing is gained by waiting for the reply to one.
    bool is_final = !flag->must_last[!seat] || flag->must_be_safe[!seat] ||
                    is_kings_race(flag, position->rules, seat);
    if (!other_holds || !is_final || (is_race && seat == 1 && can_follow(flag, position)))
        return NO_VERDICT;
    return (struct verdict){reason, VALUE_LOSS};
}

static bool is_any_goal_reached(const struct flag *flag, const struct position *position) {
    for (int seat = 0; seat < position->rules->seat_count; seat++)
        for (int word = 0; word < position->tables->set_words; word++)
            if (flag->squares[seat][word] & word_of_team(position, word, seat_team(seat)))
                return true;
    return false;
}

static struct verdict goal(const void *settings, struct position *position,
                           const struct journal *journal) {
    (void)journal;
    const struct flag *flag = settings;
    if (LIKELY(!is_any_goal_reached(flag, position)))
        return NO_VERDICT;
    if (!is_immediate(flag, 0) || !is_immediate(flag, 1))
        return judge_held_flag(flag, position);
    for (int seats = position->rules->seat_count, back = 1; back <= seats; back++) {
        int seat = (position_last_mover(position) + 1 - back) & (seats - 1);
        if (holds_flag(flag, position, seat))
            return verdict_for(position, seat, position->rules->traits.flag_reason, VALUE_WIN);
    }
    return NO_VERDICT;
}

static void describe(const void *settings, struct prose *prose) {
    const struct flag *flag = settings;
    const struct rules *rules = prose->rules;
    int seat = prose->seat;
    if (region_is_empty(&flag->regions[seat]) || !flag->types[seat])
        return;
    vci_ending(prose, VALUE_WIN, rules->traits.flag_reason == VC_REASON_FLAG ? "Goal" : "Hill");
    if (flag->count[seat] == 1)
        vci_say(prose, "You win by bringing {any} to {squares}.", flag->types[seat],
                &flag->regions[seat]);
    else
        vci_say(prose, "You win by having {number} {all} on {squares} at once.", flag->count[seat],
                flag->types[seat], &flag->regions[seat]);
    if (flag->blocked_wins[seat] && flag->count[seat] > 1)
        vci_say(prose, "One is enough once all of those squares are occupied.");
    if (flag->quarry[seat])
        vci_say(prose, "That counts only once your opponent has no {all} on the board.",
                flag->quarry[seat]);
    if (flag->must_last[0] && is_kings_race(flag, rules, 1) &&
        !region_is_empty(&flag->regions[0]) && !region_is_empty(&flag->regions[1]))
        vci_say(prose,
                "If {seat} arrives first, {seat} may still draw by arriving with the next move.", 0,
                1);
    else if (flag->must_be_safe[seat] && flag->must_last[seat])
        vci_say(prose, "If it is attacked there, it must first survive your opponent's next move.");
    else if (flag->must_be_safe[seat])
        vci_say(prose, "It counts only while it is not attacked there.");
    else if (flag->must_last[seat] && !is_kings_race(flag, rules, !seat))
        vci_say(prose, "It must still be there after your opponent's next move.");
}

const struct mechanic vci_flag = {
    .name = "flag",
    WITH_KEYS(flag, keys),
    .suits_four_seats = true,
    .compile = compile,
    .goal = goal,
    .goal_reasons = 1U << VC_REASON_FLAG | 1U << VC_REASON_KING_OF_THE_HILL,
    .describe = describe,
};
