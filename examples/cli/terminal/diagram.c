#include "terminal/diagram.h"

#include <stdlib.h>
#include <string.h>

#include "common/words.h"
#include "platform/system.h"
#include "terminal/output.h"

static void highlight(vc_picture *picture, vc_square square, int32_t kind) {
    vc_error error;
    if (square != VC_NO_SQUARE)
        require(vc_picture_highlight(picture, square, kind, VC_USUAL_COLOUR, &error), &error);
}

// Frees the picture.
static void print_picture(vc_picture *picture, const struct view *view) {
    const int64_t settings[][2] = {
        {VC_PICTURE_SEAT, view->seat},
        {VC_PICTURE_COLOUR, view->has_colour},
        {VC_PICTURE_FIGURINES, view->has_figurines},
        {VC_PICTURE_COLUMNS, is_terminal(stdout) ? terminal_columns() : 0},
    };
    vc_error error;
    for (int i = 0; i < COUNT_OF(settings); i++)
        require(vc_picture_set(picture, (int32_t)settings[i][0], settings[i][1], &error), &error);
    int32_t capacity = require(vc_picture_text(picture, NULL, 0), NULL) + 1;
    char *text = allocate((size_t)capacity, 1);
    vc_picture_text(picture, text, capacity);
    fputs(text, stdout);
    free(text);
    vc_picture_free(picture);
}

void print_board(const vc_game *game, const struct view *view, const struct move_list *targets) {
    vc_error error;
    vc_picture *picture;
    require(vc_picture_from_game(game, &picture, &error), &error);
    for (int i = 0; targets && i < targets->count; i++)
        highlight(picture, parts_of(game, targets->moves[i]).to, VC_HIGHLIGHT_TARGET);
    print_picture(picture, view);
}

// The position after a move, but with the walls as they were.
static vc_setup *half_moved(const vc_game *game, vc_move move) {
    vc_error error;
    vc_game *after = copy_game(game);
    require(vc_game_play(after, move, &error), &error);
    char *fen = game_text(after, vc_game_fen);
    vc_setup *setup;
    require(vc_setup_new(vc_game_variant(game), &setup, &error), &error);
    require(vc_setup_read_fen(setup, fen, &error), &error);
    require(vc_setup_set_piece(setup, parts_of(game, move).wall, 0, &error), &error);
    for (vc_square square = vc_game_board(game, NULL, 0); square-- > 0;)
        if (vc_game_piece(game, square) == VC_WALL)
            require(vc_setup_set_piece(setup, square, VC_WALL, &error), &error);
    free(fen);
    vc_game_free(after);
    return setup;
}

void print_half_move(const vc_game *game, const struct view *view, const struct move_list *moves) {
    vc_error error;
    vc_setup *setup = half_moved(game, moves->moves[0]);
    vc_picture *picture;
    require(vc_picture_from_setup(setup, &picture, &error), &error);
    vc_setup_free(setup);
    highlight(picture, parts_of(game, moves->moves[0]).to, VC_HIGHLIGHT_TINT);
    for (int i = 0; i < moves->count; i++)
        highlight(picture, parts_of(game, moves->moves[i]).wall, VC_HIGHLIGHT_TARGET);
    print_picture(picture, view);
}

void print_title(const vc_game *game) {
    print_harmless(stdout, title_of(vc_game_variant(game)));
    if (game_property(game, VC_VARIANT_STARTS) > 1 && vc_game_start_number(game) >= 0)
        printf(", start %d", vc_game_start_number(game));
    putchar('\n');
}

static void print_allies(const vc_game *game, int seat) {
    const vc_variant *variant = vc_game_variant(game);
    int32_t types[32];
    int count = vc_game_living_allies(game, seat, types, COUNT_OF(types));
    printf("%s's living allies:%s", vc_variant_seat_name(variant, seat), count ? "" : " none");
    for (int i = 0; i < count && i < COUNT_OF(types); i++)
        printf("%s %s", i ? "," : "", vc_variant_piece_name(variant, types[i]));
    putchar('\n');
}

void print_reserves(const vc_game *game) {
    for (int seat = 0; seat < game_property(game, VC_VARIANT_SEATS); seat++) {
        if (game_property(game, VC_VARIANT_HAS_ALLIES))
            print_allies(game, seat);
        int checks = vc_game_checks_remaining(game, seat);
        if (checks > 0)
            printf("%s needs %d check%s to win.\n",
                   vc_variant_seat_name(vc_game_variant(game), seat), checks, plural(checks));
    }
}

void print_status(const vc_game *game) {
    char *status = game_text(game, vc_game_status_text);
    int32_t result = outcome_of(game).result;
    if (result == VC_RESULT_NONE)
        tell("%s", status);
    else
        tell("%s (%s)", status, vc_result_name(result));
    free(status);
}

// SAN as far as the comma before a wall's square.
static struct label first_part_label(const vc_game *game, vc_move move) {
    struct label label = move_label(game, move, VC_NOTATION_SAN);
    if (parts_of(game, move).wall != VC_NO_SQUARE && strchr(label.text, ','))
        memcpy(strchr(label.text, ','), ",..", sizeof ",..");
    return label;
}

void print_moves(const vc_game *game, const char *heading, const struct move_list *list) {
    int column = printf("%s (%d)%s", heading, list->count, list->count ? ":" : "");
    struct label previous = {""};
    for (int i = 0; i < list->count; i++) {
        struct label label = first_part_label(game, list->moves[i]);
        if (!same_text(label.text, previous.text))
            column = print_wrapped(column, label.text);
        previous = label;
    }
    putchar('\n');
    if (list->count > 0 && game_property(game, VC_VARIANT_PLACES_WALLS))
        printf("After the comma comes a square for the %s.\n",
               vc_variant_wall_name(vc_game_variant(game)));
}

void print_line(vc_game *game, const char *heading, const struct move_list *line) {
    int column = printf("%s", heading);
    for (int i = 0, number = 0; i < line->count; i++) {
        // A turn of several moves has one number.
        if (i == 0 || (vc_game_turn(game) == 0 && vc_game_move_number(game) != number)) {
            number = vc_game_move_number(game);
            column = print_wrapped(column, move_number_label(game).text);
        }
        column = print_wrapped(column, move_label(game, line->moves[i], VC_NOTATION_SAN).text);
        require(vc_game_replay(game, line->moves[i], NULL), NULL);
    }
    putchar('\n');
}
