#include "game/game_text.h"

#include "notation/fen.h"
#include "notation/notation.h"

static void write_fen(const vc_game *game, const struct position *position, int move_number,
                      enum fen_use purpose, struct text *text) {
    struct layout layout;
    game->board->store(position, &layout);
    layout.move_number = move_number;
    vci_write_fen(game->rules, &layout, purpose, text);
}

void vci_game_write_fen(const vc_game *game, struct text *text) {
    write_fen(game, game->position, vci_game_move_number(game), FEN_TO_SHOW, text);
}

void vci_game_write_start_fen(const vc_game *game, struct text *text) {
    write_fen(game, game->start, game->start_move_number, FEN_TO_KEEP, text);
}

bool vci_game_move_context(const vc_game *game, struct move_context *context) {
    vc_move last = game_last_move(game);
    *context = (struct move_context){
        .field = &game->variant->field,
        .rules = game->rules,
        .board = game->board,
        .position = game->position,
        .undo = game_undo_at(game, game->ply_count),
        .moves = vci_game_move_room(game),
        .last_to = last == VC_PASS ? VC_NO_SQUARE : move_to(last),
    };
    return context->moves != NULL;
}

vc_status vci_game_write_move(const vc_game *game, vc_move move, int notation, struct text *text) {
    struct move_context context;
    if (move == VC_PASS)
        vci_text_add(text, "--");
    else if (vci_game_move_context(game, &context))
        vci_write_move(&context, move, notation, text);
    else
        return VC_ERROR_MEMORY;
    return VC_OK;
}

vc_status vci_game_write_san(const vc_game *game, vc_move move, struct text *text) {
    return vci_game_write_move(game, move, VC_NOTATION_SAN, text);
}
