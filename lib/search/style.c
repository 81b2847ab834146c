#include "search/style.h"

#include "eval/weights.h"
#include "search/value.h"

struct search_style vci_search_style(const struct rules *rules) {
    bool forces_captures = rules->must_capture || rules->family == FAMILY_CHECKERS;
    bool is_puzzle = forces_captures || is_losing_game(rules) || rules->endings.line_length;
    bool has_sudden_goal = rules->endings.checks_to_win || rules->endings.flag_count;
    struct search_style style = {
        .trusts_evaluation = !is_puzzle,
        .guess_margin = is_puzzle         ? 2 * SCORE_WIN
                        : has_sudden_goal ? 200
                                          : 50,
        .force_to_pass = rules->endings.zugzwang_mates ? 700 : 0,
        .forces_captures = forces_captures,
        .captures_kings = rules->family == FAMILY_ANARCH,
        .counts_checks = rules->endings.checks_to_win > 0,
        .extends_checks = !rules->captures_go_to_hand && rules->family != FAMILY_ANARCH,
        .declares = rules->seats[0].declaration_points || rules->seats[1].declaration_points,
    };
    // ln n - ln (n - 1) is close to 2 / (2n - 1). Integers keep every platform in step.
    for (int n = 2, sum = 0; n < REDUCTION_ROWS; n++) {
        sum += 2 * 32 * 1024 / (2 * n - 1);
        style.logarithms[n] = (int16_t)((sum + 1024) / 1024);
    }
    return style;
}
