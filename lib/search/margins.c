#include "search/margins.h"

#include "board/square_set.h"

struct margins vci_margins_for(const struct rules *rules) {
#define USUAL(name, value) .name = (value),
    struct margins margins = {FOR_EACH_MARGIN(USUAL)};
#undef USUAL
    if (rules->traits.checks_to_win || rules->traits.flag_count || rules->captures_go_to_hand)
        margins.lazy = 300;
    else if (rules_squares(rules) > 64 * NARROW_WORDS)
        margins.lazy = 70; // the evaluation is dear there, and one move changes little of it
    if (rules->traits.must_capture)
        margins.null_move_base = margins.null_move_per_ply = 0;
    return margins;
}
