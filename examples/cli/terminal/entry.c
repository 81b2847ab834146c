#include "terminal/entry.h"

#include <stdlib.h>
#include <string.h>

#include "common/words.h"
#include "terminal/output.h"

void print_piece_moves(struct table *table, vc_square square) {
    const vc_variant *variant = vc_game_variant(table->game);
    struct label place = square_label(variant, square);
    vc_piece piece = vc_game_piece(table->game, square);
    if (!piece || piece == VC_WALL) {
        tell("There is no piece on %s.", place.text);
        return;
    }
    const char *name = piece_name(variant, piece);
    if (VC_PIECE_SEAT(piece) != vc_game_turn(table->game)) {
        tell("The %s on %s is %s's.", name, place.text,
             vc_variant_seat_name(variant, VC_PIECE_SEAT(piece)));
        return;
    }
    struct move_list legal = legal_moves(table->game), own = {legal.moves, 0};
    for (int i = 0; i < legal.count; i++)
        if (parts_of(table->game, legal.moves[i]).from == square)
            own.moves[own.count++] = legal.moves[i];
    struct buffer heading = {0};
    buffer_format(&heading, "Moves of the %s on %s", name, place.text);
    if (own.count > 0) {
        show_table(table, &own);
        print_moves(table->game, heading.text, &own);
    } else {
        tell("The %s on %s has no legal move.", name, place.text);
    }
    free(heading.text);
    free(legal.moves);
}

static bool is_square(const vc_game *game, const char *text, vc_square *square) {
    return vc_variant_parse_square(vc_game_variant(game), text, square, NULL) == VC_OK;
}

// Where all the pieces are alike, as in ataxx, a square alone puts one there.
static bool is_placement(const vc_game *game, const char *text, vc_move *move) {
    vc_square square;
    return game_property(game, VC_VARIANT_PIECE_TYPES) == 1 && is_square(game, text, &square) &&
           vc_game_find_move(game, VC_NO_SQUARE, square, 1, move, NULL) == VC_OK;
}

static vc_status parse_parts(const vc_game *game, const char *first, const char *wall,
                             vc_move *move, vc_error *error) {
    struct buffer text = {0};
    buffer_format(&text, "%s,%s", first, wall);
    vc_status status = vc_game_parse_move(game, text.text, move, error);
    free(text.text);
    return status;
}

// Spaces do not count, as in `e2 e4` and `exd6 e.p.`, but the last may stand for a wall's comma.
static vc_status parse_words(const vc_game *game, const char *text, struct buffer *joined,
                             vc_move *move, vc_error *error) {
    char *words = copy_text(text), *cursor = words;
    bool is_whole = false;
    for (const char *word; (word = next_word(&cursor));) {
        is_whole = joined->length && game_property(game, VC_VARIANT_PLACES_WALLS) &&
                   parse_parts(game, joined->text, word, move, NULL) == VC_OK;
        buffer_format(joined, "%s", word);
    }
    free(words);
    vc_move other;
    vc_status status = vc_game_parse_move(game, joined->text, &other, error);
    if (status == VC_OK)
        *move = other;
    // `e2 e4` is the first part of a move, even if e2 could also be one.
    return is_whole && status != VC_ERROR_AMBIGUOUS_MOVE ? VC_OK : status;
}

// False unless the text is a move but for its wall.
static bool ask_for_wall(struct table *table, const char *text) {
    const vc_variant *variant = vc_game_variant(table->game);
    int squares =
        vc_variant_get(variant, VC_VARIANT_FILES) * vc_variant_get(variant, VC_VARIANT_RANKS);
    struct move_list whole = {allocate((size_t)squares, sizeof(vc_move)), 0};
    for (vc_square square = 0; square < squares; square++)
        whole.count += parse_parts(table->game, text, square_label(variant, square).text,
                                   &whole.moves[whole.count], NULL) == VC_OK;
    if (whole.count > 0) {
        snprintf(table->first_part.text, sizeof table->first_part.text, "%s", text);
        putchar('\n');
        print_half_move(table->game, &table->view, &whole);
        tell("After %s, name a square for the %s, or type another move.", text,
             vc_variant_wall_name(variant));
    }
    free(whole.moves);
    return whole.count > 0;
}

static void finish_move(struct table *table, const char *wall) {
    vc_error error;
    vc_move move;
    if (parse_parts(table->game, table->first_part.text, wall, &move, &error) == VC_OK)
        make_move(table, move);
    else
        tell("%s", error.message);
}

static bool has_own_piece(const vc_game *game, vc_square square) {
    vc_piece piece = vc_game_piece(game, square);
    return piece && piece != VC_WALL && VC_PIECE_SEAT(piece) == vc_game_turn(game);
}

void enter_move(struct table *table, const char *text) {
    const vc_game *game = table->game;
    vc_square square;
    bool names_square = is_square(game, text, &square);
    if (names_square && *table->first_part.text) {
        finish_move(table, text);
        return;
    }
    *table->first_part.text = '\0';
    struct buffer joined = {0};
    vc_error error;
    vc_move move;
    if (is_placement(game, text, &move) || parse_words(game, text, &joined, &move, &error) == VC_OK)
        make_move(table, move);
    else if (names_square && has_own_piece(game, square))
        print_piece_moves(table, square);
    else if (error.status != VC_ERROR_AMBIGUOUS_MOVE || !ask_for_wall(table, joined.text))
        tell("%s%s", error.message,
             error.status == VC_ERROR_MALFORMED_MOVE ? "; 'help' lists the commands" : "");
    free(joined.text);
}
