// Pictures.
#include "present/picture.h"
#include "api/values.h"
#include "game/setup.h"
#include "present/art.h"

vc_status vc_picture_new(const vc_variant *variant, vc_picture **picture, vc_error *error) {
    if (!variant || !picture)
        return vci_fail_null(error, variant ? "picture" : "variant");
    return vci_picture_new(variant, NULL, picture, error);
}

vc_status vc_picture_from_game(const vc_game *game, vc_picture **picture, vc_error *error) {
    if (!game || !picture)
        return vci_fail_null(error, game ? "picture" : "game");
    return vci_picture_from_game(game, picture, error);
}

vc_status vc_picture_from_setup(const vc_setup *setup, vc_picture **picture, vc_error *error) {
    if (!setup || !picture)
        return vci_fail_null(error, setup ? "picture" : "setup");
    return vci_picture_new(setup->variant, &setup->raw.layout, picture, error);
}

vc_status vc_picture_from_piece(const vc_variant *variant, vc_piece piece, vc_picture **picture,
                                vc_error *error) {
    if (!variant || !picture)
        return vci_fail_null(error, variant ? "picture" : "variant");
    if (!is_plain_piece(variant->rules, piece & ~VC_PIECE_WAS_PAWN))
        return refuse_piece(variant->rules, piece, error);
    return vci_picture_from_piece(variant, board_piece(piece), picture, error);
}

void vc_picture_free(vc_picture *picture) {
    vci_picture_free(picture);
}

vc_status vc_picture_set(vc_picture *picture, int32_t key, int64_t value, vc_error *error) {
    enum { MOST_MARGIN = 1000, MOST_WIDTH = 100000 };
    if (!picture)
        return vci_fail_null(error, "picture");
    const struct keyed_setting settings[] = {
        [VC_PICTURE_SEAT] = {"the seat", &picture->seat, 0, picture->rules->seat_count - 1},
        [VC_PICTURE_HANDS] = {"the switch for hands", &picture->has_hands, 0, 1},
        [VC_PICTURE_MARGIN] = {"the margin", &picture->margin, 0, MOST_MARGIN},
        [VC_PICTURE_WIDTH] = {"the width", &picture->width, 0, MOST_WIDTH},
        [VC_PICTURE_COLUMNS] = {"the number of columns", &picture->columns, 0, MOST_WIDTH},
        [VC_PICTURE_COLOUR] = {"the switch for colour", &picture->has_colour, 0, 1},
        [VC_PICTURE_FIGURINES] = {"the switch for figurines", &picture->has_figurines, 0, 1},
    };
    return vci_change_setting("picture", settings, COUNT_OF(settings), key, value, error);
}

static vc_status add_mark(vc_picture *picture, int kind, vc_square from, vc_square to,
                          int32_t colour, vc_error *error) {
    int last = picture->files * picture->ranks - 1;
    vc_status status = vci_check_range("a square", from, 0, last, error);
    if (status == VC_OK)
        status = vci_check_range("a square", to, 0, last, error);
    if (status == VC_OK)
        status = vci_check_range("a colour", colour, VC_USUAL_COLOUR, 0xffffff, error);
    return status != VC_OK ? status : vci_picture_add(picture, kind, from, to, colour, error);
}

vc_status vc_picture_highlight(vc_picture *picture, vc_square square, int32_t highlight,
                               int32_t colour, vc_error *error) {
    if (!picture)
        return vci_fail_null(error, "picture");
    vc_status status =
        vci_check_range("a highlight", highlight, VC_HIGHLIGHT_TINT, VC_HIGHLIGHT_CIRCLE, error);
    return status != VC_OK ? status : add_mark(picture, highlight, square, square, colour, error);
}

vc_status vc_picture_arrow(vc_picture *picture, vc_square from, vc_square to, int32_t colour,
                           vc_error *error) {
    if (!picture)
        return vci_fail_null(error, "picture");
    return add_mark(picture, from == to ? VC_HIGHLIGHT_CIRCLE : MARK_ARROW, from, to, colour,
                    error);
}

int32_t vc_picture_svg(const vc_picture *picture, char *text, int32_t capacity) {
    struct text out;
    vc_status status = open_text(picture, text, capacity, &out);
    if (status == VC_OK)
        vci_picture_write_svg(picture, &out);
    return status == VC_OK ? vci_text_finish(&out) : status;
}

int32_t vc_picture_text(const vc_picture *picture, char *text, int32_t capacity) {
    struct text out;
    vc_status status = open_text(picture, text, capacity, &out);
    if (status == VC_OK)
        vci_picture_write_text(picture, &out);
    return status == VC_OK ? vci_text_finish(&out) : status;
}

int32_t vc_variant_piece_svg(const vc_variant *variant, vc_piece piece, int32_t viewer, char *text,
                             int32_t capacity) {
    vc_status status = check_output(variant, text, capacity);
    if (status != VC_OK)
        return status;
    bool is_piece = piece == VC_WALL || is_plain_piece(variant->rules, piece & ~VC_PIECE_WAS_PAWN);
    if (!is_piece || !is_seat(variant->rules, viewer))
        return VC_ERROR_ARGUMENT;
    struct text out = text_over(text, (size_t)capacity);
    vci_write_piece_svg(variant->rules, board_piece(piece), viewer, &out);
    return vci_text_finish(&out);
}
