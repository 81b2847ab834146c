// A host with a frame to draw every 16 ms, on one thread. It thinks for a slice of each frame, and
// animates each move, knowing no rules. Here "drawing" prints a line.
//
//     frame-loop [VARIANT [FEN]]
#include <stdbool.h>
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
    vc_move move; // which is shown, and then played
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

static vc_status think(struct host *host) {
    int32_t more = vc_searcher_step(host->searcher, THINKING_MICROSECONDS, &host->error);
    if (more != 0)
        return more < 0 ? more : VC_OK;
    vc_search_result best = {.size = sizeof best};
    vc_searcher_result(host->searcher, 0, &best);
    host->move = best.move;

    char san[64];
    vc_game_move_text(host->game, host->move, VC_NOTATION_SAN, san, sizeof san);
    printf("%s, after %d frames of thought\n", san, host->frame - host->state_began);
    enter(host, ANIMATING);
    return VC_OK;
}

// To keep the output short, this leaves out whatever stands solidly on a square.
static void draw(const vc_variant *variant, vc_sprite sprite) {
    bool is_on_square =
        sprite.file == (float)(int)sprite.file && sprite.rank == (float)(int)sprite.rank;
    if (is_on_square && sprite.opacity == 1)
        return;
    if (sprite.piece == VC_WALL)
        printf("  The %s", vc_variant_wall_name(variant));
    else
        printf("  %s %s", vc_variant_seat_name(variant, VC_PIECE_SEAT(sprite.piece)),
               vc_variant_piece_name(variant, VC_PIECE_TYPE(sprite.piece)));
    printf(" at (%.2f, %.2f), opacity %.2f\n", sprite.file, sprite.rank, sprite.opacity);
}

// Sprites are asked of the position before the move. Short of memory, a frame is skipped.
static vc_status animate(struct host *host) {
    double progress = (double)(host->frame - host->state_began) / ANIMATION_FRAMES;
    int32_t count = vc_game_sprites(host->game, host->move, progress, NULL, 0);
    vc_sprite *sprites = calloc(count, sizeof *sprites);
    count = sprites ? vc_game_sprites(host->game, host->move, progress, sprites, count) : 0;
    for (int32_t i = 0; i < count; i++)
        draw(host->variant, sprites[i]);
    free(sprites);
    if (progress < 1)
        return VC_OK;
    enter(host, IDLE);
    return vc_game_play(host->game, host->move, &host->error);
}

static vc_status run_frame(struct host *host) {
    host->frame++;
    if (host->state == IDLE)
        return begin_turn(host);
    return host->state == THINKING ? think(host) : animate(host);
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

    vc_searcher_free(host.searcher);
    vc_game_free(host.game);
    vc_variant_free(host.variant);
    return failed;
}
