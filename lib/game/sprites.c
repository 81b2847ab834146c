#include "game/sprites.h"

#include <string.h>

struct sprite_list {
    const struct rules *rules;
    vc_sprite *sprites;
    int32_t count, capacity;
};

// `progress` is the share of the path that the piece has gone.
static void add_sprite(struct sprite_list *list, int piece, const int *path, int length,
                       float progress, float opacity) {
    if (piece == NO_PIECE || opacity <= 0)
        return;
    float gone = progress * (float)(length - 1);
    int leg = (int)gone, from = path[leg], to = path[min_int(leg + 1, length - 1)];
    int file = rules_file(list->rules, from), rank = rules_rank(list->rules, from);
    float part = gone - (float)leg;
    if (list->count < list->capacity)
        list->sprites[list->count] =
            (vc_sprite){piece, (float)file + part * (float)(rules_file(list->rules, to) - file),
                        (float)rank + part * (float)(rules_rank(list->rules, to) - rank), opacity};
    list->count++;
}

// A piece that changes, or is destroyed where it lands, does so in the second half of its way.
static void add_edit(struct sprite_list *list, struct edit edit, const int *path, int length,
                     float progress) {
    float late = progress < 0.5F ? 0 : 2 * progress - 1;
    if (edit.from == VC_NO_SQUARE) {
        add_sprite(list, edit.after, &(int){edit.to}, 1, 0, progress);
    } else if (edit.to == VC_NO_SQUARE) {
        add_sprite(list, edit.before, path, 1, 0, 1 - progress);
    } else if (edit.before == edit.after) {
        add_sprite(list, edit.before, path, length, progress, 1);
    } else {
        add_sprite(list, edit.before, path, length, progress, 1 - late);
        add_sprite(list, edit.after, path, length, progress, late);
    }
}

// The mover is the journal's first edit, and is drawn last.
static void add_edits(struct sprite_list *list, vc_move move, const struct journal *journal,
                      float progress) {
    for (int i = journal->count; i-- > 0;) {
        struct edit edit = journal->edits[i];
        int path[MAX_CHAIN + 1] = {edit.from, edit.to}, length = 2;
        int route[MAX_CHAIN + 1], stops = i == 0 ? vci_move_path(list->rules, move, route) : 0;
        if (stops > 2 && route[0] == edit.from && route[stops - 1] == edit.to)
            memcpy(path, route, (size_t)(length = stops) * sizeof *path);
        add_edit(list, edit, path, length, progress);
    }
}

int vci_list_sprites(const vc_game *game, vc_move move, float progress, vc_sprite *sprites,
                     int capacity) {
    struct layout still;
    game->board->store(game->position, &still);
    struct journal room = {0};
    const struct journal *journal =
        move == VC_NO_MOVE ? &room : vci_game_foresee(game, move, &room);
    for (int i = 0; i < journal->count; i++)
        if (journal->edits[i].from != VC_NO_SQUARE)
            still.pieces[journal->edits[i].from] = NO_PIECE;
    struct sprite_list list = {game->rules, sprites, 0, capacity};
    for (int square = 0; square < rules_squares(game->rules); square++)
        add_sprite(&list, still.pieces[square], &square, 1, 0, 1);
    add_edits(&list, move, journal, progress);
    return list.count;
}
