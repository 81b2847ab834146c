#include "game/refusal.h"

#include "base/bits.h"
#include "base/error.h"
#include "board/ending.h"
#include "game/inquiry.h"
#include "game/reach.h"

static void open_inquiry(struct inquiry *inquiry, const vc_game *game, int from, int to,
                         vc_error *error) {
    *inquiry = (struct inquiry){
        .game = game, .rules = game->rules, .from = from, .to = to, .error = error};
    game->board->store(game->position, &inquiry->layout);
}

static bool blame_reach(const struct inquiry *inquiry, struct reach reach) {
    const struct rules *rules = inquiry->rules;
    const uint8_t *pieces = inquiry->layout.pieces;
    struct piece_phrase mover = vci_piece_phrase(rules, pieces, inquiry->from);
    struct square_name to = vci_square_name(rules, inquiry->to);
    switch (reach.kind) {
    case REACH_NONE:
        return vci_conclude(inquiry, VC_REFUSAL_PATTERN, VC_NO_SQUARE, "%s cannot move to %s",
                            mover.text, to.text);
    case REACH_NO_ALLY:
        return vci_conclude(inquiry, VC_REFUSAL_NO_ALLY, VC_NO_SQUARE,
                            "%s moves as a %s only while you have one", mover.text,
                            rules->types[reach.ally].name);
    case REACH_NEEDS_VICTIM:
        return vci_conclude(inquiry, VC_REFUSAL_PATTERN, VC_NO_SQUARE,
                            "%s goes to %s only to capture", mover.text, to.text);
    case REACH_NEEDS_SCREEN:
        return vci_conclude(inquiry, VC_REFUSAL_PATTERN, VC_NO_SQUARE,
                            "%s needs a piece to jump over", mover.text);
    case REACH_BLOCKED:
        return vci_conclude(inquiry, VC_REFUSAL_BLOCKED, reach.square, "%s is in the way",
                            vci_piece_phrase(rules, pieces, reach.square).text);
    default:
        return false;
    }
}

// For a move that the piece's pattern allows.
static bool blame_consequence(const struct inquiry *inquiry, const struct wish *wish,
                              struct reach reach) {
    const struct rules *rules = inquiry->rules;
    int piece = inquiry->layout.pieces[inquiry->from], to = inquiry->to;
    const struct piece_type *type = &rules->types[piece_type(piece)];
    const struct type_rules *own = &type->seats[piece_seat(piece)];
    if (!rules_in(rules, &own->allowed, to))
        return vci_conclude(inquiry, VC_REFUSAL_REGION, to, "your %s may not stand on %s",
                            type->name, vci_square_name(rules, to).text);
    if (reach.is_anarch_move && piece_type(inquiry->layout.pieces[to]) == KING)
        return vci_conclude(inquiry, VC_REFUSAL_PATTERN, to,
                            "only a standard move may capture the king");

    uint8_t pieces[MAX_SQUARES];
    memcpy(pieces, inquiry->layout.pieces, sizeof pieces);
    if (reach.square != VC_NO_SQUARE)
        pieces[reach.square] = NO_PIECE;
    pieces[inquiry->from] = NO_PIECE;
    bool promotes = wish->promotion < TYPE_SLOTS && has_type(own->promotions, wish->promotion) &&
                    wish->promotion != rules->king_type && rules_in(rules, &own->may_promote, to);
    pieces[to] = (uint8_t)(promotes ? make_piece(piece_seat(piece), wish->promotion) : piece);
    if (vci_blame_danger(inquiry, pieces) || vci_blame_duty(inquiry, false))
        return true;
    if ((reach.is_anarch_move || rules->checks_forbidden) &&
        vci_blame_check_given(inquiry, pieces,
                              reach.is_anarch_move ? "an anarch move" : "a move in this game"))
        return true;
    return rules_in(rules, &own->must_promote, to) &&
           vci_conclude(inquiry, VC_REFUSAL_PROMOTION, to,
                        "your %s would have to promote, and has nothing to become", type->name);
}

static bool blame_jumps(const struct inquiry *inquiry) {
    const vc_move *moves;
    for (int i = vci_game_list_moves(inquiry->game, &moves); i-- > 0;) {
        if (move_form(moves[i]) != FORM_CHAIN || move_from(moves[i]) != inquiry->from)
            continue;
        char name[32];
        struct text text = text_over(name, sizeof name);
        vci_write_coordinates(inquiry->rules, moves[i], VC_NOTATION_UCI, &text);
        vci_text_finish(&text);
        return vci_conclude(inquiry, VC_REFUSAL_MUST_CAPTURE, inquiry->from,
                            "you must jump for as long as you can, naming every square, as in %s",
                            name);
    }
    return vci_blame_duty(inquiry, false);
}

// A position keeps only the en passant captures that are legal, so this asks the last move.
static bool blame_en_passant(const struct inquiry *inquiry) {
    const vc_game *game = inquiry->game;
    const struct rules *rules = inquiry->rules;
    vc_move last = game->ply_count ? game->plies[game->ply_count - 1].move : VC_PASS;
    int from = move_from(last), passer = move_to(last), to = inquiry->to;
    int taker = inquiry->layout.pieces[inquiry->from];
    if (last == VC_PASS || (from < to) == (passer < to) || from == to ||
        rules_file(rules, from) != rules_file(rules, to) ||
        rules_file(rules, passer) != rules_file(rules, to) ||
        !has_type(rules->seats[inquiry->layout.turn].en_passant_types, piece_type(taker)) ||
        !vci_has_step(rules, inquiry->layout.pieces[passer], from, passer, STEP_PASSES))
        return false;
    uint8_t pieces[MAX_SQUARES];
    memcpy(pieces, inquiry->layout.pieces, sizeof pieces);
    pieces[inquiry->from] = pieces[passer] = NO_PIECE;
    pieces[to] = (uint8_t)taker;
    return vci_blame_danger(inquiry, pieces);
}

static void explain_move(struct inquiry *inquiry, const struct wish *wish) {
    const struct rules *rules = inquiry->rules;
    const uint8_t *pieces = inquiry->layout.pieces;
    int from = inquiry->from, piece = pieces[from];
    if (piece == NO_PIECE || (wish->type && piece_type(piece) != wish->type)) {
        vci_conclude(inquiry, VC_REFUSAL_NO_PIECE, from, "there is no %s on %s",
                     wish->type ? rules->types[wish->type].name : "piece",
                     vci_square_name(rules, from).text);
    } else if (piece_seat(piece) != inquiry->layout.turn) {
        vci_conclude(inquiry, VC_REFUSAL_NOT_YOURS, from, "%s is %s's, and it is %s's turn",
                     vci_piece_phrase(rules, pieces, from).text,
                     rules->seats[piece_seat(piece)].name, rules->seats[inquiry->layout.turn].name);
    } else if (rules->family != FAMILY_CHECKERS || !blame_jumps(inquiry)) {
        struct reach reach = vci_reach(rules, &inquiry->layout, from, inquiry->to);
        if (rules->family == FAMILY_CHECKERS && reach.kind == REACH_OPEN &&
            pieces[inquiry->to] != NO_PIECE)
            reach = (struct reach){.kind = REACH_BLOCKED, .square = inquiry->to};
        if (reach.kind == REACH_NEEDS_VICTIM && blame_en_passant(inquiry))
            return;
        bool is_explained = reach.kind == REACH_OPEN ? blame_consequence(inquiry, wish, reach)
                                                     : vci_explain_castling(inquiry, wish) ||
                                                           blame_reach(inquiry, reach);
        // An Anarch king's slide that is otherwise sound has given way to castling.
        bool is_castling = rules->family == FAMILY_ANARCH && piece_type(piece) == KING;
        if (!is_explained)
            vci_conclude(inquiry, VC_REFUSAL_OTHER, VC_NO_SQUARE,
                         is_castling ? "that move is castling, written O-O or O-O-O"
                                     : "the rules do not allow that move");
    }
}

// SAN names no starting square, so this explains the move of the piece that comes nearest.
static void explain_nearest(struct inquiry *inquiry, const struct wish *wish) {
    const struct rules *rules = inquiry->rules;
    int wanted = make_piece(inquiry->layout.turn, wish->type), count = 0, nearest = -1;
    for (int square = 0; square < rules_squares(rules); square++) {
        if ((inquiry->layout.pieces[square] & ~PIECE_WAS_PAWN) != wanted ||
            !wish_starts_on(rules, wish, square))
            continue;
        count++;
        int kind = vci_reach(rules, &inquiry->layout, square, inquiry->to).kind;
        if (kind > nearest) {
            nearest = kind;
            inquiry->from = square;
        }
    }
    if (count == 1 || nearest > REACH_NONE) {
        explain_move(inquiry, wish);
        return;
    }
    inquiry->from = VC_NO_SQUARE;
    vci_conclude(inquiry, count ? VC_REFUSAL_PATTERN : VC_REFUSAL_NO_PIECE, VC_NO_SQUARE,
                 "you have no %s that can move %sto %s", rules->types[wish->type].name,
                 wish->from_file == UNSTATED && wish->from_rank == UNSTATED ? "" : "that way ",
                 vci_square_name(rules, inquiry->to).text);
}

vc_status vci_refuse_wish(const vc_game *game, const struct wish *wish, vc_error *error) {
    if (vci_game_verdict(game).reason != VC_REASON_NONE)
        return vci_game_check_playable(game, error);
    if (!error)
        return VC_ERROR_ILLEGAL_MOVE;
    struct inquiry inquiry;
    bool is_castling = wish->kind == WISH_SHORT_CASTLING || wish->kind == WISH_LONG_CASTLING;
    open_inquiry(&inquiry, game, wish_origin(game->rules, wish),
                 is_castling ? VC_NO_SQUARE : wish->to, error);
    if (is_castling)
        vci_explain_castling(&inquiry, wish);
    else if (wish->kind == WISH_DROP)
        vci_explain_drop(&inquiry, wish->type);
    else if (inquiry.from == VC_NO_SQUARE)
        explain_nearest(&inquiry, wish);
    else
        explain_move(&inquiry, wish);
    return VC_ERROR_ILLEGAL_MOVE;
}

vc_status vci_refuse_move(const vc_game *game, vc_move move, vc_error *error) {
    int path[MAX_CHAIN + 1];
    vc_move found = VC_NO_MOVE;
    vc_status status = VC_OK;
    if (vci_move_path(game->rules, move, path) > 0)
        status = vci_game_find_move(
            game, move_form(move) == FORM_DROP ? VC_NO_SQUARE : move_from(move), move_to(move),
            move_form(move) == FORM_EMULATION ? 0 : move_type(move), &found, error);
    if (status != VC_OK && status != VC_ERROR_AMBIGUOUS_MOVE)
        return status;
    if (vci_game_verdict(game).reason != VC_REASON_NONE)
        return vci_game_check_playable(game, error);
    return vci_fail(error, VC_ERROR_ILLEGAL_MOVE, "%s",
                    move == VC_PASS ? "a pass is not a legal move"
                                    : "that is not a move of this position");
}

vc_status vci_refuse_promotion(const vc_game *game, const struct wish *wish, const vc_move *moves,
                               int count, vc_error *error) {
    const struct rules *rules = game->rules;
    if (!error)
        return VC_ERROR_ILLEGAL_MOVE;
    struct inquiry inquiry;
    open_inquiry(&inquiry, game, move_from(moves[0]), wish->to, error);
    // In Anarch, a step onto the last rank may be legal with some promotions and not with others.
    if (rules->family == FAMILY_ANARCH && wish->promotion && move_promotion(moves[0]) &&
        has_type(rules->types[PAWN].seats[inquiry.layout.turn].promotions, wish->promotion)) {
        explain_move(&inquiry, wish);
        return VC_ERROR_ILLEGAL_MOVE;
    }
    uint64_t types = 0;
    for (int i = 0; i < count; i++)
        types |= (uint64_t)1 << move_promotion(moves[i]);
    char choices[8 * TYPE_SLOTS];
    struct text text = text_over(choices, sizeof choices);
    for (types &= ~(uint64_t)1; types;) {
        vci_text_add(&text, rules->types[pop_lowest_bit(&types)].symbol);
        vci_text_add(&text, has_several(types) ? ", " : types ? " or " : "");
    }
    if (vci_text_finish(&text) == 0)
        vci_conclude(&inquiry, VC_REFUSAL_PROMOTION, wish->to, "that move does not promote");
    else
        vci_conclude(&inquiry, VC_REFUSAL_PROMOTION, wish->to,
                     wish->promotion ? "the promotion can only be to %s"
                                     : "the move must name its promotion: %s",
                     choices);
    return VC_ERROR_ILLEGAL_MOVE;
}

vc_status vci_refuse_pass(const vc_game *game, vc_error *error) {
    if (!error)
        return VC_ERROR_ILLEGAL_MOVE;
    struct inquiry inquiry;
    open_inquiry(&inquiry, game, VC_NO_SQUARE, VC_NO_SQUARE, error);
    int attacker;
    vci_king_is_attacked(&game->variant->field, game->position, inquiry.layout.turn, &attacker);
    vci_conclude(&inquiry, VC_REFUSAL_KING_ATTACKED, attacker, "a player in check cannot pass");
    return VC_ERROR_ILLEGAL_MOVE;
}
