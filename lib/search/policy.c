#include "search/policy.h"

#include <limits.h>

#include "eval/aims.h"
#include "rules/mechanic.h"

// Games where neither the evaluation nor a pass says much of what the next moves will bring.
static bool is_puzzle(const struct rules *rules, unsigned aims) {
    return rules->traits.flips_pieces || rules->traits.has_series ||
           (aims & (AIM_SELFMATE | AIMS_WITHOUT_ATTACKS | AIM_CONNECTION)) ||
           ((aims & AIM_GIVEAWAY) && !rules->traits.must_capture);
}

static int null_move_force(const struct rules *rules, unsigned aims) {
    if (rules->traits.counts_turns || is_puzzle(rules, aims))
        return INT_MAX;
    return rules->traits.zugzwang_mates ? 700 : rules->traits.must_capture ? -1 : 0;
}

struct search_policy vci_search_policy(const struct rules *rules) {
    unsigned aims = vci_aims(rules);
    bool forces_captures = rules->traits.must_capture;
    bool trusts_evaluation = !forces_captures && !is_puzzle(rules, aims);
    struct search_policy policy = {
        .trusts_evaluation = trusts_evaluation,
        .trusts_order = true,
        .guesses = trusts_evaluation && !(aims & (AIM_RACE | AIM_EXTINCTION | AIM_BLAST)),
        .reduces_fully = !is_puzzle(rules, aims) || rules->traits.flips_pieces,
        .null_move_force = null_move_force(rules, aims),
        .forces_captures = forces_captures,
        .quiesces = !(aims & (AIM_BLOCKADE | AIM_SELFMATE)),
        .sees_threats = (aims & (AIM_EXTINCTION | AIM_BLAST)) && rules->seat_count == 2 &&
                        !rules->traits.has_sequels && !rules->traits.has_series &&
                        !rules->traits.flips_pieces,
        .captures_kings = rules->traits.kings_are_captured && rules->seat_count == 2,
        .prizes_checks = rules->traits.checks_to_win > 0 || rules->traits.any_check_may_mate,
        .extends_checks = !rules->captures_go_to_hand && !rules->traits.has_emulation,
        .has_special_endings = rules->traits.has_declaration,
    };
    FOR_EACH_USE(rules, ending, use)
        policy.has_special_endings = true;
    // ln n - ln (n - 1) is close to 2 / (2n - 1). Integers keep every platform in step.
    for (int n = 2, sum = 0; n < REDUCTION_ROWS; n++) {
        sum += 2 * 32 * 1024 / (2 * n - 1);
        policy.logarithms[n] = (int16_t)((sum + 1024) / 1024);
    }
    return policy;
}
