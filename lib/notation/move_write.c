#include "notation/move_write.h"

#include <stdlib.h>

#include "base/bits.h"
#include "mechanics/referee.h"
#include "notation/shogi_square.h"
#include "rules/square.h"

enum { WIDEST_SHORT_SAN = 23 }; // the next file is `x`

static void write_usi_square(const struct rules *rules, int square, struct text *text) {
    vci_text_add_number(text, shogi_file(rules, square));
    vci_write_file(shogi_rank(rules, square) - 1, text);
}

static void write_suffix(const struct rules *rules, vc_move move, struct text *text) {
    if (move_is(move, FORM_DEMOTION))
        text_add_char(text, '-');
    else if (move_promotion(move) || move_gate(move) != VC_NO_SQUARE)
        text_add_char(text, to_lower(rules->types[move_type(move)].symbol[0]));
}

bool vci_write_coordinates(const struct rules *rules, vc_move move, int notation,
                           struct text *text) {
    bool is_usi = notation == VC_NOTATION_USI;
    if (move == VC_PASS) {
        vci_text_add(text, is_usi ? "pass" : "0000");
        return true;
    }
    int path[MAX_CHAIN + 1];
    int count = vci_move_path(rules, move, path);
    if (count == 0 || (is_usi && !rules->has_sfen))
        return false;
    if (move_form(move) == FORM_DROP) {
        vci_text_add(text, rules->types[move_type(move)].symbol);
        text_add_char(text, is_usi ? '*' : '@');
    }
    if (move_is_castling(move) &&
        (notation == VC_NOTATION_UCI_960 || is_written_as_rook_capture(rules, path[0], path[1])))
        path[1] = move_to(move);
    if (move_is(move, FORM_CASTLING_ROOK_GATE)) {
        path[0] = move_to(move);
        path[1] = move_from(move);
    }
    for (int i = 0; i < count; i++)
        (is_usi ? write_usi_square : vci_write_square)(rules, path[i], text);
    write_suffix(rules, move, text);
    // As in Fairy-Stockfish, a move with no wall in such a game names a1.
    if (rules->traits.has_sequels) {
        text_add_char(text, ',');
        vci_write_square(rules, path[count - 1], text);
        vci_write_square(rules, max_int(move_wall(move), 0), text);
    }
    return true;
}

bool vci_is_short_castling(const struct rules *rules, int seat, int king, int rook) {
    if (rules->seat_count > 2)
        return rook == rules->castling.rook_home[seat][WING_HIGH];
    bool is_mirrored = rules->castling.distance && 2 * rules_file(rules, king) < rules->files - 1;
    return (rook > king) != is_mirrored;
}

int vci_unlettered_type(const struct rules *rules) {
    for (int type = 1; type <= rules->type_count; type++)
        if (rules->types[type].is_pawn)
            return type;
    return 0;
}

bool vci_has_promoted_forms(const struct rules *rules) {
    for (int type = 1; type <= rules->type_count; type++)
        if (rules->types[type].unpromoted)
            return true;
    return false;
}

bool vci_has_plain_moves(const struct rules *rules) {
    const struct traits *traits = &rules->traits;
    return rules->seat_count == 2 && !rules->castling.enabled && !traits->passing_seats &&
           !traits->has_sequels && !traits->has_gating && !traits->has_chains &&
           !traits->has_multileg && !traits->has_emulation;
}

bool vci_has_western(const struct rules *rules) {
    return (rules->has_sfen || rules->style == VC_STYLE_SHOGI) && rules->ranks <= WIDEST_SHORT_SAN;
}

static bool captures(const struct move_context *context, vc_move move) {
    enum move_form form = move_form(move);
    return form == FORM_EN_PASSANT ||
           (form != FORM_TRAMPLE && move_from(move) != move_to(move) &&
            context->board->piece_on(context->position, move_to(move)) != NO_PIECE);
}

// The other pieces of some types that could go where a move goes.
struct rivals {
    bool exist, share_file, share_rank;
};

static struct rivals find_rivals(const struct move_context *context, vc_move move, type_set types) {
    const struct rules *rules = context->rules;
    int from = move_from(move);
    struct rivals rivals = {0};
    for (; types; types &= types - 1) {
        int count = context->board->generate_to(context->position, lowest_bit(types), move_to(move),
                                                context->moves);
        while (count-- > 0) {
            int rival = move_from(context->moves[count]);
            if (rival != from) {
                rivals.exist = true;
                rivals.share_file |= rules_file(rules, rival) == rules_file(rules, from);
                rivals.share_rank |= rules_rank(rules, rival) == rules_rank(rules, from);
            }
        }
    }
    return rivals;
}

// As much of the starting square as tells the move from those of its rivals.
static void write_origin(const struct move_context *context, vc_move move, bool is_pawn,
                         struct rivals rivals, struct text *text) {
    const struct rules *rules = context->rules;
    int file = rules_file(rules, move_from(move));
    if (is_pawn ? rivals.share_file || file != rules_file(rules, move_to(move)) ||
                      captures(context, move)
                : rivals.exist && (!rivals.share_file || rivals.share_rank))
        vci_write_file(file, text);
    if (rivals.share_file)
        vci_text_add_number(text, rules_rank(rules, move_from(move)) + 1);
}

// Other programs write xiangqi's horse and elephant as `H` and `E`.
static void write_letter(const struct piece_type *type, int notation, struct text *text) {
    if ((notation == VC_NOTATION_FAIRY || notation == VC_NOTATION_XBOARD) && type->alias)
        text_add_char(text, type->alias);
    else if (notation == VC_NOTATION_FAIRY)
        text_add_char(text, type->kind_letter);
    else
        vci_text_add(text, type->symbol);
}

// `+` for a piece that turns over, and `=` for one that could have.
static void write_shogi_mark(const struct move_context *context, vc_move move, struct text *text) {
    if (move_is(move, FORM_DEMOTION))
        text_add_char(text, '-');
    else if (move_promotion(move))
        text_add_char(text, '+');
    else if (context_declines_promotion(context, move))
        text_add_char(text, '=');
}

static void write_promotion(const struct move_context *context, vc_move move, int notation,
                            bool has_shogi_marks, struct text *text) {
    const struct piece_type *promotion = &context->rules->types[move_promotion(move)];
    if (has_shogi_marks && (!move_promotion(move) || promotion->unpromoted)) {
        write_shogi_mark(context, move, text);
    } else if (move_promotion(move)) {
        text_add_char(text, '=');
        write_letter(promotion, notation, text);
    }
}

static void write_piece_move(const struct move_context *context, vc_move move, int notation,
                             struct text *text) {
    const struct rules *rules = context->rules;
    int index = context_type_on(context, move_from(move)), unlettered = vci_unlettered_type(rules);
    const struct piece_type *type = &rules->types[index];
    bool is_pawn = index == unlettered ||
                   (notation == VC_NOTATION_XBOARD && !unlettered && !strcmp(type->symbol, "P"));
    bool is_long =
        notation == VC_NOTATION_LAN || rules->files > WIDEST_SHORT_SAN || rules->seat_count > 2;
    type_set alike = notation == VC_NOTATION_FAIRY ? type->alike : (type_set)1 << index;
    if (!is_pawn)
        write_letter(type, notation, text);
    if (is_long)
        vci_write_square(rules, move_from(move), text);
    else
        write_origin(context, move, is_pawn, find_rivals(context, move, alike), text);
    if (captures(context, move))
        text_add_char(text, 'x');
    else if (is_long)
        text_add_char(text, '-');
    vci_write_square(rules, move_to(move), text);
}

static void write_checkers_move(const struct rules *rules, vc_move move, struct text *text) {
    int path[MAX_CHAIN + 1];
    for (int i = 0, count = vci_move_path(rules, move, path); i < count; i++) {
        if (i > 0)
            text_add_char(text, move_form(move) == FORM_CHAIN ? 'x' : '-');
        vci_write_square(rules, path[i], text);
    }
}

// A move of several legs gives its whole path: `Le2xe3-e4`.
static void write_legs(const struct move_context *context, vc_move move, struct text *text) {
    int path[MAX_CHAIN + 1], count = vci_move_path(context->rules, move, path);
    vci_text_add(text, context->rules->types[context_type_on(context, path[0])].symbol);
    for (int i = 0; i < count; i++) {
        if (i > 0)
            text_add_char(text,
                          path[i] != path[0] && context_type_on(context, path[i]) ? 'x' : '-');
        vci_write_square(context->rules, path[i], text);
    }
}

// `#` marks a move that decides the game.
static void write_check_mark(const struct playfield *field, struct position *position,
                             struct text *text) {
    const struct board *board = field->board;
    bool is_in_check = board->in_check(position);
    struct verdict verdict = vci_no_moves_may_decide(field->rules, is_in_check)
                                 ? vci_judge_board(field, position)
                                 : board->goal(position);
    if (verdict.reason != VC_REASON_NONE && verdict.value != VALUE_DRAW)
        text_add_char(text, '#');
    else if (is_in_check)
        text_add_char(text, '+');
}

// What a move brings onto the board besides: `/H`, `/He1` after castling, or a wall.
static void write_additions(const struct rules *rules, vc_move move, struct text *text) {
    if (move_gate(move) != VC_NO_SQUARE) {
        text_add_char(text, '/');
        vci_text_add(text, rules->types[move_type(move)].symbol);
        if (move_is_castling(move))
            vci_write_square(rules, move_gate(move), text);
    }
    if (move_wall(move) != VC_NO_SQUARE) {
        text_add_char(text, move_is(move, FORM_PASS) ? '@' : ',');
        vci_write_square(rules, move_wall(move), text);
    }
}

void vci_write_san(const struct move_context *context, vc_move move, int notation,
                   struct text *text) {
    const struct rules *rules = context->rules;
    if (rules->traits.has_chains) {
        write_checkers_move(rules, move, text);
        return;
    }
    if (rules->san_is_coordinates) {
        vci_write_coordinates(rules, move, VC_NOTATION_UCI, text);
        return;
    }
    bool has_shogi_marks = notation == VC_NOTATION_XBOARD && vci_has_promoted_forms(rules);
    if (move_is(move, FORM_DROP)) {
        write_letter(&rules->types[move_type(move)], notation, text);
        text_add_char(text, '@');
        vci_write_square(rules, move_to(move), text);
    } else if (move_is(move, FORM_PASS)) {
        vci_text_add(text, move_wall(move) == VC_NO_SQUARE ? "pass" : "");
    } else if (move_form(move) == FORM_CHAIN) {
        write_legs(context, move, text);
    } else if (move_is_castling(move)) {
        bool is_short =
            vci_is_short_castling(rules, context_turn(context), move_from(move), move_to(move));
        vci_text_add(text, is_short ? "O-O" : "O-O-O");
    } else {
        write_piece_move(context, move, notation, text);
        write_promotion(context, move, notation, has_shogi_marks, text);
    }
    write_additions(rules, move, text);
    if (has_shogi_marks)
        return;
    context->board->make(context->position, move, context->undo);
    write_check_mark(context->field, context->position, text);
    context->board->unmake(context->position, move, context->undo);
}

void vci_write_western(const struct move_context *context, vc_move move, struct text *text) {
    const struct rules *rules = context->rules;
    bool is_drop = move_is(move, FORM_DROP);
    int type = is_drop ? move_type(move) : context_type_on(context, move_from(move));
    vci_text_add(text, rules->types[type].symbol);
    if (!is_drop && find_rivals(context, move, (type_set)1 << type).exist)
        write_usi_square(rules, move_from(move), text);
    text_add_char(text, is_drop ? '*' : captures(context, move) ? 'x' : '-');
    write_usi_square(rules, move_to(move), text);
    write_shogi_mark(context, move, text);
}
