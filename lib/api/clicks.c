// Clicks and animation.
#include "game/clicks.h"

#include "api/values.h"
#include "game/sprites.h"

int32_t vc_game_click(const vc_game *game, vc_selection *selection, int32_t click,
                      vc_error *error) {
    if (!game || !selection)
        return vci_fail_null(error, game ? "selection" : "game");
    if (!is_square(game->rules, click) && click != VC_CLICK_PASS &&
        !(click > VC_CLICK_TYPE && is_type(game->rules, click - VC_CLICK_TYPE)))
        return vci_fail(error, VC_ERROR_ARGUMENT, "%d is no square, pass or type of %s", (int)click,
                        game->rules->name);
    vc_selection ours;
    int result = vci_read_record(&ours, sizeof ours, selection, error);
    if (result == VC_OK)
        result = vci_game_click(game, &ours, click, error);
    if (result >= 0)
        vci_write_record(selection, &ours, sizeof ours);
    return result;
}

int32_t vc_game_next_clicks(const vc_game *game, const vc_selection *selection, int32_t *clicks,
                            int32_t capacity) {
    vc_selection ours;
    vc_status status = check_output(game, clicks, capacity);
    if (status == VC_OK)
        status = vci_read_record(&ours, sizeof ours, selection, NULL);
    return status == VC_OK ? vci_game_next_clicks(game, &ours, clicks, capacity) : status;
}

int32_t vc_game_sprites(const vc_game *game, vc_move move, double progress, vc_sprite *sprites,
                        int32_t capacity) {
    vc_status status = check_output(game, sprites, capacity);
    if (status != VC_OK)
        return status;
    if (!(progress >= 0 && progress <= 1))
        return VC_ERROR_ARGUMENT;
    bool is_at_rest = move == VC_NO_MOVE || move == VC_PASS;
    if (!is_at_rest && !game->board->is_legal(game->position, move))
        return VC_ERROR_ILLEGAL_MOVE;
    int count =
        vci_list_sprites(game, is_at_rest ? VC_NO_MOVE : move, (float)progress, sprites, capacity);
    for (int i = 0; i < min_int(count, capacity); i++)
        sprites[i].piece = public_piece(sprites[i].piece);
    return count;
}
