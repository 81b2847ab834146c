#include "lab/report/terms.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "game/game_text.h"
#include "game/outcome.h"

struct phrase vci_ending_phrase(int reason) {
    const char *name = reason == VC_REASON_FIFTY_MOVES ? "the move limit"
                       : reason == VC_REASON_FLAG      ? "reaching the goal"
                                                       : vci_reason_name(reason);
    struct phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s", name ? name : "unfinished");
    for (char *at = phrase.text; (at = strchr(at, '-'));)
        *at = ' ';
    return phrase;
}

struct phrase vci_decimal(double number, int decimals) {
    struct phrase phrase;
    int64_t scale = llround(pow(10, decimals)),
            units = llround(fmin(fabs(number), 1e9) * (double)scale);
    snprintf(phrase.text, sizeof phrase.text, "%s%" PRId64 "%s%.*" PRId64,
             number < 0 && units ? "-" : "", units / scale, decimals ? "." : "", decimals & 7,
             units % scale);
    return phrase;
}

bool vci_replay_sample(const vc_game *sample,
                       void (*visit)(void *context, const vc_game *before, const char *san),
                       void *context) {
    vc_game *game = NULL;
    vc_status status =
        vci_game_new(sample->variant, sample->start, sample->start_move_number, &game, NULL);
    for (size_t ply = 0; ply < sample->ply_count && status == VC_OK; ply++) {
        struct phrase san;
        struct text text = text_over(san.text, sizeof san.text);
        status = vci_game_write_san(game, sample->plies[ply].entry.move, &text);
        vci_text_finish(&text);
        visit(context, game, san.text);
        status =
            status == VC_OK ? vci_game_push(game, sample->plies[ply].entry.move, NULL) : status;
    }
    vci_game_free(game);
    return status == VC_OK;
}
