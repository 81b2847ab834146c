// The calls of a host that draws a game: tactics, clicks, words and pictures.
#include "world.h"

int32_t call_tactics(struct world *world, const struct call *call) {
    const vc_game *game = world->game;
    int32_t a = call->a, b = call->b;
    const int32_t values[31] = {b, (int32_t)call->wide};
    switch (call->which % 19) {
    case 0:
        return vc_game_squares_of(game, call->piece, ROOM(vc_square));
    case 1:
        return vc_game_king(game, a);
    case 2:
        return vc_game_attacks(game, a, ROOM(vc_square));
    case 3:
        return vc_game_checkers(game, ROOM(vc_square));
    case 4:
        return vc_game_pinners(game, a, b, ROOM(vc_square));
    case 5:
        return vc_game_pinned_by(game, a, ROOM(vc_square));
    case 6:
        return vc_game_premoves(game, a, ROOM(vc_square));
    case 7:
        return vc_game_move_flags(game, call->move);
    case 8:
        return vc_game_legal_moves_with(game, a, ROOM(vc_move));
    case 9:
        return vc_game_exchange(game, call->move, a ? values : NULL, a % 32, &(int32_t){0},
                                call->error);
    case 10:
        return vc_game_squares_with_right(game, a, ROOM(vc_square));
    case 11:
        return vc_game_castling_wings(game, a);
    case 12:
        return vc_game_crossed_square(game);
    case 13:
        return vc_game_can_win(game, a);
    case 14:
        return vc_game_occurrences(game);
    case 15:
        return vc_game_fen_as(game, a, ROOM(char));
    case 16:
        return vc_game_chances(game, a, &(vc_chances){.size = sizeof(vc_chances)});
    case 17:
        return vc_variant_piece_squares(world->variant, call->piece, a, ROOM(vc_square));
    default:
        return vc_variant_piece_value(world->variant, a);
    }
}

static int32_t read_rulebook(const struct world *world, const struct call *call) {
    vc_rulebook *book = NULL;
    vc_status status = vc_rulebook_new(
        world->variant, call->b ? variant_for((uint8_t)call->b) : NULL, &book, call->error);
    int32_t length =
        length_of(vc_rulebook_title(book, call->a)) + length_of(vc_rulebook_text(book, call->a));
    REQUIRE((length > 0) == (vc_rulebook_topic(book, call->a) >= 0));
    vc_rulebook_free(book);
    return status;
}

int32_t call_host(struct world *world, const struct call *call) {
    const vc_game *game = world->game;
    int32_t click = call->b == 1   ? VC_CLICK_TYPE + call->a % 64
                    : call->b == 2 ? VC_CLICK_PASS
                                   : call->a;
    switch (call->which % 6) {
    case 0:
        return vc_game_click(game, &world->selection, click, call->error);
    case 1:
        return vc_game_next_clicks(game, &world->selection, ROOM(int32_t));
    case 2:
        return vc_game_sprites(game, call->move, call->a / 64.0, ROOM(vc_sprite));
    case 3:
        return vc_game_status_text(game, ROOM(char));
    case 4:
        return vc_variant_warnings(world->variant, ROOM(vc_error));
    default:
        return world->effort-- > 0 ? read_rulebook(world, call) : VC_OK;
    }
}

int32_t call_picture(struct world *world, const struct call *call) {
    vc_picture *picture = world->picture;
    int32_t a = call->a, b = call->b;
    vc_error *error = call->error;
    switch (call->which % 9) {
    case 0:
        REPLACE(vc_picture, world->picture, vc_picture_from_setup(world->setup, &made, error));
    case 1:
        REPLACE(vc_picture, world->picture, vc_picture_from_game(world->game, &made, error));
    case 2:
        REPLACE(vc_picture, world->picture,
                vc_picture_from_piece(world->variant, call->piece, &made, error));
    case 3:
        return vc_picture_set(picture, a, call->wide, error);
    case 4:
        return vc_picture_highlight(picture, a, b, (int32_t)call->wide, error);
    case 5:
        return vc_picture_arrow(picture, a, b, (int32_t)call->wide, error);
    case 6:
        return vc_picture_svg(picture, ROOM(char));
    case 7:
        return vc_picture_text(picture, ROOM(char));
    default:
        return vc_variant_piece_svg(world->variant, call->piece, a, ROOM(char));
    }
}
