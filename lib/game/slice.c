#include "game/slice.h"

#include "game/play.h"

// A game with no moves, from where another stood after so many plies.
static vc_status start_from(const vc_game *game, size_t ply, vc_game **made, vc_error *error) {
    vc_game *earlier = NULL;
    vc_status status = ply < game->ply_count ? vci_game_copy(game, &earlier, error) : VC_OK;
    while (earlier && earlier->ply_count > ply)
        vci_game_pop(earlier);
    const vc_game *source = earlier ? earlier : game;
    if (status == VC_OK)
        status = vci_game_new(game->variant, source->position, vci_game_move_number(source), made,
                              error);
    vci_game_free(earlier);
    return status;
}

vc_status vci_game_slice(const vc_game *game, int first, int last, vc_game **slice,
                         vc_error *error) {
    vc_game *made = NULL;
    vc_status status = start_from(game, (size_t)first, &made, error);
    for (int ply = first; ply < last && status == VC_OK; ply++)
        status = vci_game_replay(made, game->plies[ply].entry.move, error);
    if (status != VC_OK) {
        vci_game_free(made);
        return status;
    }
    made->is_strict = game->is_strict;
    made->has_fide_draws = game->has_fide_draws;
    *slice = made;
    return VC_OK;
}
