#include "game/event.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "board/reach.h"
#include "game/outcome.h"
#include "game/setup.h"
#include "rules/placement.h"
#include "rules/square.h"

bool vci_is_event(const struct rules *rules, vc_move move) {
    struct event event = event_of(move);
    int type = piece_type(event.piece);
    bool is_piece =
        type && type <= rules->type_count && piece_seat(event.piece) < rules->seat_count;
    bool is_marked = event.piece & PIECE_WAS_PAWN;
    if (move != make_event(event))
        return false;
    if (event.square == EVENT_IN_HAND)
        return is_piece && !is_marked && event.change && event.change <= MAX_HAND_CHANGE;
    return event.square < rules_squares(rules) && !event.change &&
           (is_piece ? !is_marked || rules->marks_promoted_pawns
                     : event.piece == NO_PIECE || event.piece == WALL);
}

void vci_write_event(const struct rules *rules, vc_move move, struct text *text) {
    struct event event = event_of(move);
    text_add_char(text, '[');
    if (event.square != EVENT_IN_HAND)
        vci_text_format(text, "%s=", vci_square_name(rules, event.square).text);
    if (event.piece == NO_PIECE)
        text_add_char(text, '-');
    else
        vci_write_piece(rules, event.piece, text);
    if (event.change)
        vci_text_format(text, "%+d", event.change);
    text_add_char(text, ']');
}

vc_move vci_read_event(const struct rules *rules, const char *text) {
    if (*text++ != '[')
        return VC_NO_MOVE;
    struct event event = {.square = EVENT_IN_HAND};
    const char *equals = strchr(text, '=');
    if (equals &&
        text + vci_read_square(rules, text, (size_t)(equals - text), &event.square) != equals)
        return VC_NO_MOVE;
    text = equals ? equals + 1 : text;
    event.piece = *text == '*' ? WALL : NO_PIECE;
    text += *text == '*' || *text == '-' ? 1 : vci_read_piece(rules, text, &event.piece);
    if (*text == '+' || *text == '-') {
        int64_t count;
        size_t digits = vci_read_digits(text + 1, strlen(text + 1), &count);
        event.change = count > MAX_HAND_CHANGE ? 0 : (int)(*text == '+' ? count : -count);
        text += 1 + digits;
    }
    return !strcmp(text, "]") && vci_is_event(rules, make_event(event)) ? make_event(event)
                                                                        : VC_NO_MOVE;
}

// A seat can neither lack its one king nor have two, so to place it is to move it.
static int origin_of(const vc_game *game, int piece) {
    const struct rules *rules = game->rules;
    int type = piece_type(piece), seat = piece_seat(piece);
    if (!type || type != rules_sole_king(rules))
        return VC_NO_SQUARE;
    for (int square = 0; square < rules_squares(rules); square++)
        if ((game->board->piece_on(game->position, square) & ~PIECE_WAS_PAWN) ==
            make_piece(seat, type))
            return square;
    return VC_NO_SQUARE;
}

void vci_event_journal(const vc_game *game, vc_move move, struct journal *journal) {
    struct event event = event_of(move);
    journal->count = 0;
    for (int i = 0; i < abs(event.change); i++)
        journal_add(journal, event.change < 0 ? event.piece : NO_PIECE,
                    event.change > 0 ? event.piece : NO_PIECE, VC_NO_SQUARE, VC_NO_SQUARE);
    int before = event.change ? event.piece : game->board->piece_on(game->position, event.square);
    if (before == event.piece)
        return;
    int origin = origin_of(game, event.piece);
    if (origin != VC_NO_SQUARE)
        journal_add(journal, game->board->piece_on(game->position, origin), event.piece, origin,
                    event.square);
    else
        journal_add(journal, before, event.piece, before ? event.square : VC_NO_SQUARE,
                    event.piece ? event.square : VC_NO_SQUARE);
    if (origin != VC_NO_SQUARE && origin != event.square && before)
        journal_add(journal, before, NO_PIECE, event.square, VC_NO_SQUARE);
}

// Whether a square is on the line that the piece open to en passant has come along.
static bool is_on_passers_way(const struct rules *rules, const struct layout *layout, int square) {
    if (layout->en_passant_count == 0 || rules->traits.has_several_passers)
        return false;
    struct journey way = vci_journey(rules, layout, layout->passer, layout->en_passant[0]);
    struct journey other = vci_journey(rules, layout, layout->passer, square);
    return way.files * other.ranks == way.ranks * other.files &&
           way.files * other.files + way.ranks * other.ranks >= 0;
}

// Changes a square, and takes away the rights that went with it.
static void set_square(const struct rules *rules, struct layout *layout, int square, int piece) {
    layout->pieces[square] = (uint8_t)piece;
    layout->quiet_plies = 0;
    if (is_on_passers_way(rules, layout, square))
        layout->en_passant_count = 0;
    for (int seat = 0; seat < rules->seat_count; seat++)
        for (int wing = 0; wing < 2; wing++)
            if (square == layout->castling_rooks[seat][wing] ||
                square == layout->castling_kings[seat])
                layout->castling_rooks[seat][wing] = VC_NO_SQUARE;
    FOR_EACH_USE(rules, forget_square, use)
        use->mechanic->forget_square(use->settings, rules, layout, square);
}

static vc_status change_hand(const struct rules *rules, struct layout *layout, struct event event,
                             vc_error *error) {
    int seat = piece_seat(event.piece), type = piece_type(event.piece);
    uint16_t *held = &layout->hands[seat][type];
    if (!rules->has_hands || rules->drops_are_free)
        return vci_fail(error, VC_ERROR_STATE, "%s has no hands to fill", rules->name);
    if (*held + event.change < 0)
        return vci_fail(error, VC_ERROR_STATE, "%s cannot give up %d of the %s, having %d in hand",
                        rules->seats[seat].name, -event.change, rules->types[type].name, *held);
    *held = (uint16_t)(*held + event.change);
    return VC_OK;
}

// Leaves the position after the event in the scratch room.
static vc_status try_event(const vc_game *game, vc_move move, vc_error *error) {
    struct layout layout;
    game->board->store(game->position, &layout);
    struct event event = event_of(move);
    vc_status status = event.change ? change_hand(game->rules, &layout, event, error) : VC_OK;
    if (!event.change && layout.pieces[event.square] != event.piece) {
        int origin = origin_of(game, event.piece);
        if (origin != VC_NO_SQUARE)
            set_square(game->rules, &layout, origin, NO_PIECE);
        set_square(game->rules, &layout, event.square, event.piece);
    }
    if (status != VC_OK ||
        vci_load_layout(&game->variant->field, &layout, game->scratch->position, error, 1) == 0)
        return status;
    vci_error_prefix(error, "bad position: ");
    return VC_ERROR_POSITION;
}

vc_status vci_game_play_event(vc_game *game, vc_move move, vc_error *error) {
    size_t size = game->variant->field.position_size;
    vc_status status = vci_game_check_undeclared(game, error);
    if (status == VC_OK)
        status = try_event(game, move, error);
    if (status == VC_OK && !game_has_room(game))
        status = vci_game_make_room(game, error);
    if (status != VC_OK)
        return status;
    if (!vci_reserve(&game->variant->allocator, &game->snapshots, &game->snapshot_capacity,
                     game->event_count + 1, size))
        return vci_fail_memory(error);
    game->plies[game->ply_count] = (struct ply){
        .entry = {.key = game->board->key(game->position),
                  .move = move,
                  .turn = (uint8_t)game_turn(game)},
        .time_left = -1,
    };
    memcpy(game->snapshots + game->event_count++ * size, game->position, size);
    memcpy(game->position, game->scratch->position, size);
    game->settled_ply = ++game->ply_count;
    return VC_OK;
}
