#include "lab/chances.h"

#include <math.h>

#include "eval/scale.h"
#include "game/outcome.h"
#include "search/value.h"

// The share of level positions that end in a draw, by the sort of game. At most a half.
static double draw_rate(const struct rules *rules) {
    const struct traits *traits = &rules->traits;
    bool has_sudden_end = rules->captures_go_to_hand || traits->checks_to_win ||
                          traits->flag_count || traits->extinction_types ||
                          traits->extinction_of_all;
    if (traits->has_tiebreak || (!rules->king_type && rules->seats[0].stalemate == VALUE_LOSS))
        return 0;
    return has_sudden_end ? 0.05 : 0.3;
}

static vc_chances certainly(int value) {
    return (vc_chances){
        .win = 1000 * (value > 0), .draw = 1000 * (value == 0), .loss = 1000 * (value < 0)};
}

vc_chances vci_chances(const vc_game *game, int score) {
    vc_outcome outcome = vci_game_outcome(game);
    if (outcome.result != VC_RESULT_NONE)
        return certainly(result_sign(outcome.result, game_turn(game)));
    if (is_decisive(score))
        return certainly(score);
    // Draws take equally from wins and losses, so the expected points stay those of the score.
    double points = 1 / (1 + exp(-score / (double)LOGISTIC_SCALE));
    double half_of_draws = 2 * draw_rate(game->rules) * points * (1 - points);
    int win = (int)lround(1000 * (points - half_of_draws));
    int loss = min_int((int)lround(1000 * (1 - points - half_of_draws)), 1000 - win);
    return (vc_chances){.win = win, .draw = 1000 - win - loss, .loss = loss};
}
