#include "game/inquiry.h"

#include "base/error.h"

bool vci_conclude(const struct inquiry *inquiry, enum vc_refusal refusal, int square,
                  const char *format, ...) {
    vc_error *error = inquiry->error;
    va_list arguments;
    va_start(arguments, format);
    vci_error_vset(error, VC_ERROR_ILLEGAL_MOVE, format, arguments);
    va_end(arguments);
    error->detail = refusal;
    error->from = inquiry->from;
    error->to = inquiry->to;
    error->square = square;
    return true;
}

struct piece_phrase vci_piece_phrase(const struct rules *rules, const uint8_t *pieces, int square) {
    struct piece_phrase phrase;
    struct text text = text_over(phrase.text, sizeof phrase.text);
    vci_text_format(&text, "the %s on ", rules->types[piece_type(pieces[square])].name);
    vci_write_square(rules, square, &text);
    vci_text_finish(&text);
    return phrase;
}

const struct position *vci_imagine(const struct inquiry *inquiry, const uint8_t *pieces) {
    const vc_game *game = inquiry->game;
    struct layout layout;
    layout_clear(&layout);
    memcpy(layout.pieces, pieces, sizeof layout.pieces);
    game->board->load(game->scratch->position, game->variant->field.tables, &layout);
    return game->scratch->position;
}

// The enemy pieces that attack a seat's king.
static int list_checkers(const struct board *board, const struct position *position, int seat,
                         int16_t *squares) {
    int king = board->king(position, seat), kept = 0;
    for (int i = 0, count = king == VC_NO_SQUARE ? 0 : board->attackers(position, king, squares);
         i < count; i++)
        if (seat_team(piece_seat(board->piece_on(position, squares[i]))) != seat_team(seat))
            squares[kept++] = squares[i];
    return kept;
}

// Squares from which a seat's king is attacked after the move: one from which it was attacked
// before, and one from which it was not. Either may be VC_NO_SQUARE.
struct threats {
    int standing, fresh;
};

static struct threats threats_to(const struct inquiry *inquiry, const uint8_t *pieces, int seat) {
    const vc_game *game = inquiry->game;
    int16_t squares[MAX_SQUARES];
    bool was_checking[MAX_SQUARES] = {false};
    for (int i = list_checkers(game->board, game->position, seat, squares); i-- > 0;)
        was_checking[squares[i]] = true;
    struct threats threats = {VC_NO_SQUARE, VC_NO_SQUARE};
    for (int i = list_checkers(game->board, vci_imagine(inquiry, pieces), seat, squares); i-- > 0;)
        *(was_checking[squares[i]] ? &threats.standing : &threats.fresh) = squares[i];
    return threats;
}

bool vci_blame_danger(const struct inquiry *inquiry, const uint8_t *pieces) {
    const struct rules *rules = inquiry->rules;
    const char *king = rules->types[rules->king_type].name;
    struct threats threats = threats_to(inquiry, pieces, inquiry->layout.turn);
    int attacker = threats.standing != VC_NO_SQUARE ? threats.standing : threats.fresh;
    if (attacker == VC_NO_SQUARE)
        return false;
    struct piece_phrase phrase = vci_piece_phrase(rules, pieces, attacker);
    if (rules->kings_may_not_face && piece_type(pieces[attacker]) == rules->king_type)
        return vci_conclude(inquiry, VC_REFUSAL_KING_ATTACKED, attacker, "your %s would face %s",
                            king, phrase.text);
    if (piece_type(pieces[inquiry->to]) == rules->king_type)
        return vci_conclude(inquiry, VC_REFUSAL_KING_ATTACKED, attacker,
                            "your %s would be attacked there by %s", king, phrase.text);
    if (rules->family == FAMILY_ANARCH)
        return threats.fresh != VC_NO_SQUARE &&
               vci_conclude(inquiry, VC_REFUSAL_ADDS_ATTACKER, threats.fresh,
                            "it adds an attacker of your king, from %s",
                            vci_square_name(rules, threats.fresh).text);
    return vci_conclude(inquiry, VC_REFUSAL_KING_ATTACKED, attacker,
                        attacker == threats.standing ? "it leaves your %s in check from %s"
                                                     : "it exposes your %s to %s",
                        king, phrase.text);
}

bool vci_blame_check_given(const struct inquiry *inquiry, const uint8_t *pieces,
                           const char *mover) {
    int next = (inquiry->layout.turn + 1) % inquiry->rules->seat_count;
    int attacker = threats_to(inquiry, pieces, next).fresh;
    return attacker != VC_NO_SQUARE &&
           vci_conclude(inquiry, VC_REFUSAL_GIVES_CHECK, attacker,
                        "%s may not give check, as this would from %s", mover,
                        vci_square_name(inquiry->rules, attacker).text);
}

bool vci_blame_duty(const struct inquiry *inquiry, bool is_drop) {
    const struct rules *rules = inquiry->rules;
    const uint8_t *pieces = inquiry->layout.pieces;
    const vc_move *moves;
    int count = vci_game_list_moves(inquiry->game, &moves);
    if (count <= 0)
        return false;
    // Under either duty, every legal move meets it.
    enum move_form form = move_form(moves[0]);
    if (rules->must_drop && form == FORM_DROP && !is_drop)
        return vci_conclude(inquiry, VC_REFUSAL_MUST_DROP, VC_NO_SQUARE,
                            "you must drop the pieces in your hand first");
    bool captures =
        form == FORM_CHAIN || form == FORM_EN_PASSANT ||
        (rules->must_capture && form == FORM_PLAIN && pieces[move_to(moves[0])] != NO_PIECE);
    if (!captures || !(rules->must_capture || form == FORM_CHAIN) ||
        pieces[inquiry->to] != NO_PIECE)
        return false;
    return vci_conclude(inquiry, VC_REFUSAL_MUST_CAPTURE, move_from(moves[0]),
                        "capturing is compulsory, and %s can capture",
                        vci_piece_phrase(rules, pieces, move_from(moves[0])).text);
}
