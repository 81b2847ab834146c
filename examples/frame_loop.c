// A host with a frame to draw every 16 ms, on one thread. It thinks for a slice of each frame, and
// animates each move from its effects, knowing no rules. Here "drawing" prints a line.
//
//     frame-loop [VARIANT [FEN]]
#include <stdio.h>
#include <stdlib.h>
#include <variantchess.h>

enum {
    THINKING_MICROSECONDS = 4000,
    ANIMATION_FRAMES = 4,
    PLIES = 6,
};

struct host {
    vc_variant *variant;
    vc_game *game;
    vc_searcher *searcher;
    vc_error error;
    enum { IDLE, THINKING, ANIMATING, FINISHED } state;
    vc_effect *effects;
    int32_t effect_count;
    int frame;
    int state_began;
};

static void enter(struct host *host, int state) {
    host->state = state;
    host->state_began = host->frame;
}

static vc_status begin_turn(struct host *host) {
    vc_outcome outcome = {.size = sizeof outcome};
    vc_game_outcome(host->game, &outcome);
    if (outcome.result != VC_RESULT_NONE || vc_game_history(host->game, NULL, 0) == PLIES) {
        enter(host, FINISHED);
        return VC_OK;
    }
    enter(host, THINKING);
    return vc_searcher_start(host->searcher, host->game, &host->error);
}

// Effects are asked of the position before the move.
static vc_status begin_move(struct host *host, vc_move move) {
    int32_t count = vc_game_move_effects(host->game, move, NULL, 0);
    free(host->effects);
    host->effects = calloc(count, sizeof *host->effects);
    host->effect_count = // Short of memory, the move is played with no animation.
        host->effects ? vc_game_move_effects(host->game, move, host->effects, count) : 0;

    char san[64];
    vc_game_move_text(host->game, move, VC_NOTATION_SAN, san, sizeof san);
    printf("%s, after %d frames of thought\n", san, host->frame - host->state_began);
    enter(host, ANIMATING);
    return vc_game_play(host->game, move, &host->error);
}

static vc_status think(struct host *host) {
    int32_t more = vc_searcher_step(host->searcher, THINKING_MICROSECONDS, &host->error);
    if (more != 0)
        return more < 0 ? more : VC_OK;
    vc_search_result best = {.size = sizeof best};
    vc_searcher_result(host->searcher, 0, &best);
    return begin_move(host, best.move);
}

// A piece that is leaving the board fades where it stood, and one that is arriving where it lands.
static void draw_effect(const vc_variant *variant, vc_effect effect, double progress) {
    int32_t files = vc_variant_get(variant, VC_VARIANT_FILES);
    div_t from = div(effect.from == VC_NO_SQUARE ? effect.to : effect.from, files);
    div_t to = div(effect.to == VC_NO_SQUARE ? effect.from : effect.to, files);
    double opacity = effect.kind == VC_EFFECT_REMOVE ? 1 - progress
                     : effect.kind == VC_EFFECT_ADD  ? progress
                                                     : 1;
    vc_piece shown = progress == 1 && effect.to != VC_NO_SQUARE ? effect.becomes : effect.piece;
    printf("  %s %s at (%.2f, %.2f), opacity %.2f\n",
           vc_variant_seat_name(variant, VC_PIECE_SEAT(shown)),
           vc_variant_piece_name(variant, VC_PIECE_TYPE(shown)),
           from.rem + (to.rem - from.rem) * progress, from.quot + (to.quot - from.quot) * progress,
           opacity);
}

static void animate(struct host *host) {
    int elapsed = host->frame - host->state_began;
    for (int32_t i = 0; i < host->effect_count; i++)
        draw_effect(host->variant, host->effects[i], (double)elapsed / ANIMATION_FRAMES);
    if (elapsed == ANIMATION_FRAMES)
        enter(host, IDLE);
}

static vc_status run_frame(struct host *host) {
    host->frame++;
    if (host->state == IDLE)
        return begin_turn(host);
    if (host->state == THINKING)
        return think(host);
    animate(host);
    return VC_OK;
}

int main(int argc, char **argv) {
    struct host host = {.state = IDLE};
    vc_error *error = &host.error;
    int failed = vc_variant_new(argc > 1 ? argv[1] : "chess", &host.variant, error) ||
                 (argc > 2 ? vc_game_from_fen(host.variant, argv[2], &host.game, error)
                           : vc_game_new(host.variant, 0, &host.game, error)) ||
                 vc_searcher_new(NULL, &host.searcher, error) ||
                 vc_searcher_set(host.searcher, VC_SEARCH_TIME, 40, error);
    while (!failed && host.state != FINISHED)
        failed = run_frame(&host) != VC_OK;
    if (failed)
        fprintf(stderr, "%s\n", error->message);

    free(host.effects);
    vc_searcher_free(host.searcher);
    vc_game_free(host.game);
    vc_variant_free(host.variant);
    return failed;
}
