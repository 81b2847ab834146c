#include "protocol/moves.h"

#include "game/find.h"
#include "notation/move_write.h"
#include "notation/notation.h"
#include "protocol/words.h"
#include "rules/square.h"

static bool speaks(const struct session *session, enum protocol protocol) {
    return session->dialect->protocol == protocol;
}

// UCCI has ICCS's squares. Both it and XBoard count ten ranks from 0.
static int notation_read(const struct session *session) {
    return speaks(session, PROTOCOL_UCCI)     ? VC_NOTATION_ICCS
           : speaks(session, PROTOCOL_XBOARD) ? VC_NOTATION_XBOARD
                                              : VC_NOTATION_UCI;
}

static struct move_text with_ranks_shifted(const struct session *session, const char *text,
                                           int step) {
    struct move_text shifted;
    struct text out = text_over(shifted.text, sizeof shifted.text);
    if (vci_counts_from_0(session->game->rules, notation_read(session)))
        vci_shift_ranks(text, strlen(text), step, &out);
    else
        vci_text_add(&out, text);
    vci_text_finish(&out);
    return shifted;
}

static bool is_plain_pass(vc_move move) {
    return move == VC_PASS || (move_is(move, FORM_PASS) && move_wall(move) == VC_NO_SQUARE);
}

struct move_text vci_spell_move(const struct session *session, vc_move move) {
    const struct rules *rules = session->game->rules;
    if (speaks(session, PROTOCOL_XBOARD) && is_plain_pass(move))
        return (struct move_text){"@@@@"};
    if (speaks(session, PROTOCOL_XBOARD) && castles_as_in_960(rules) &&
        move_is(move, FORM_CASTLING) && !rules->traits.has_sequels)
        return move_to(move) > move_from(move) ? (struct move_text){"O-O"}
                                               : (struct move_text){"O-O-O"};
    if (speaks(session, PROTOCOL_XBOARD) && move_is(move, FORM_CASTLING) &&
        (rules->castling.distance || rules->castling.as_rook_capture)) {
        // XBoard would take the king's move onto its rook for a capture.
        int landing = rules_castling_targets(rules, move_from(move), move_to(move)).king;
        move = make_move(move_from(move), landing, FORM_PLAIN, 0);
    }
    int notation = speaks(session, PROTOCOL_USI) ? VC_NOTATION_USI
                   : session->is_chess960        ? VC_NOTATION_UCI_960
                                                 : VC_NOTATION_UCI;
    struct move_text spelt;
    struct text out = text_over(spelt.text, sizeof spelt.text);
    vci_write_coordinates(rules, move, notation, &out);
    vci_text_finish(&out);
    return with_ranks_shifted(session, spelt.text, -1);
}

// In a game that has passes of its own, a null move is one of them.
static vc_move pass_in(const vc_game *game) {
    const vc_move *moves;
    for (int i = vci_game_list_moves(game, &moves); i-- > 0;)
        if (is_plain_pass(moves[i]))
            return moves[i];
    return VC_PASS;
}

vc_status vci_read_spelt_move(const struct session *session, const vc_game *game, const char *word,
                              vc_move *move, vc_error *error) {
    if (is_word(word, "0000") || is_word(word, "@@@@")) {
        *move = pass_in(game);
        return VC_OK;
    }
    return vci_game_parse_move_as(game, word, strlen(word), notation_read(session), move, error);
}

int vci_read_spelt_square(const struct session *session, const char *word) {
    struct move_text ours = with_ranks_shifted(session, word ? word : "", 1);
    size_t length = strlen(ours.text);
    int square;
    bool is_square =
        length && vci_read_square(session->game->rules, ours.text, length, &square) == length;
    return is_square ? square : VC_NO_SQUARE;
}

void vci_answer_line(struct session *session, int line) {
    const struct line *expected = vci_search_line(&session->searcher->search, line);
    for (int i = 0; i < expected->length; i++)
        vci_answer_part(session, " %s", vci_spell_move(session, expected->moves[i]).text);
}
