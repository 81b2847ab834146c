#include "game/refusal.h"

#include "base/bits.h"
#include "base/error.h"
#include "game/outcome.h"
#include "game/refusal_special.h"

// The legal moves take the scratch room.
static void open_inquiry(struct inquiry *inquiry, const vc_game *game, const struct move_spec *spec,
                         vc_error *error) {
    bool has_target = spec->kind == SPEC_MOVE || spec->kind == SPEC_DROP;
    *inquiry = (struct inquiry){
        .field = &game->variant->field,
        .rules = game->rules,
        .position = game->position,
        .scratch = game->scratch->position,
        .from = spec_origin(game->rules, spec),
        .to = has_target ? spec->to : VC_NO_SQUARE,
        .promotion = spec->promotion < TYPE_SLOTS ? spec->promotion : 0,
        .error = error,
    };
    inquiry->move_count = max_int(vci_game_list_moves(game, &inquiry->moves), 0);
    game->board->store(game->position, &inquiry->layout);
}

static struct reach own_reach(const struct inquiry *inquiry, int from) {
    struct journey journey = vci_journey(inquiry->rules, &inquiry->layout, from, inquiry->to);
    return vci_reach_of_type(&journey, piece_type(inquiry->layout.pieces[from]), ~0);
}

// Sets how near the piece comes to the move. Returns true if a mechanic has found the cause.
static bool find_reach(struct inquiry *inquiry) {
    inquiry->reach = own_reach(inquiry, inquiry->from);
    FOR_EACH_USE(inquiry->rules, explain_reach, use)
        if (use->mechanic->explain_reach(use->settings, inquiry, &inquiry->reach))
            return true;
    return false;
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
static bool blame_consequence(const struct inquiry *inquiry, const struct move_spec *spec) {
    const struct rules *rules = inquiry->rules;
    struct reach reach = inquiry->reach;
    int from = inquiry->from, to = inquiry->to, piece = inquiry->layout.pieces[from];
    const struct piece_type *type = &rules->types[piece_type(piece)];
    const struct type_rules *own = &type->seats[piece_seat(piece)];
    if (!rules_in(rules, &own->allowed, to))
        return vci_conclude(inquiry, VC_REFUSAL_REGION, to, "your %s may not stand on %s",
                            type->name, vci_square_name(rules, to).text);

    bool promotes = has_type(own->promotions, inquiry->promotion) &&
                    inquiry->promotion != rules->king_type &&
                    (rules_in(rules, &own->may_promote, to) || reach.is_unorthodox);
    uint8_t pieces[MAX_SQUARES];
    memcpy(pieces, inquiry->layout.pieces, sizeof pieces);
    if (reach.square != VC_NO_SQUARE)
        pieces[reach.square] = NO_PIECE;
    pieces[from] = NO_PIECE;
    pieces[to] = (uint8_t)(promotes ? make_piece(piece_seat(piece), inquiry->promotion) : piece);
    if (!rules->traits.has_emulation && vci_blame_danger(inquiry, pieces))
        return true;

    vc_move step = make_move(from, to, reach.square != VC_NO_SQUARE ? FORM_EN_PASSANT : FORM_PLAIN,
                             promotes ? inquiry->promotion : 0);
    bool gates = rules->traits.has_gating && inquiry->promotion && !promotes;
    vc_move whole = gates ? make_move(from, to, FORM_GATE, inquiry->promotion) : step;
    return vci_blame_mechanics(inquiry, step, move_with_wall(whole, spec->wall), pieces) ||
           (rules_in(rules, &own->must_promote, to) &&
            vci_conclude(inquiry, VC_REFUSAL_PROMOTION, to,
                         "your %s would have to promote, and has nothing to become", type->name));
}

// A position keeps only the en passant captures that are legal, so this asks the last move.
static bool blame_en_passant(const struct inquiry *inquiry, const vc_game *game) {
    const struct rules *rules = inquiry->rules;
    vc_move last = game_last_move(game);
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

static bool blame_piece(struct inquiry *inquiry, const vc_game *game,
                        const struct move_spec *spec) {
    if (find_reach(inquiry) ||
        (inquiry->reach.kind == REACH_NEEDS_VICTIM && blame_en_passant(inquiry, game)))
        return true;
    return inquiry->reach.kind == REACH_OPEN
               ? blame_consequence(inquiry, spec)
               : vci_explain_castling(inquiry, spec) || blame_reach(inquiry, inquiry->reach);
}

static void explain_move(struct inquiry *inquiry, const vc_game *game,
                         const struct move_spec *spec) {
    const struct rules *rules = inquiry->rules;
    const uint8_t *pieces = inquiry->layout.pieces;
    int from = inquiry->from, piece = pieces[from];
    if (!piece_type(piece) || (spec->type && piece_type(piece) != spec->type)) {
        vci_conclude(inquiry, VC_REFUSAL_NO_PIECE, from, "there is no %s on %s",
                     spec->type ? rules->types[spec->type].name : "piece",
                     vci_square_name(rules, from).text);
    } else if (piece_seat(piece) != inquiry->layout.turn) {
        vci_conclude(inquiry, VC_REFUSAL_NOT_YOURS, from, "%s is %s's, and it is %s's turn",
                     vci_piece_phrase(rules, pieces, from).text,
                     rules->seats[piece_seat(piece)].name, rules->seats[inquiry->layout.turn].name);
    } else if (!blame_piece(inquiry, game, spec)) {
        vci_conclude(inquiry, VC_REFUSAL_OTHER, VC_NO_SQUARE, "the rules do not allow that move");
    }
}

// SAN names no starting square, so this explains the move of the piece that comes nearest.
static void explain_nearest(struct inquiry *inquiry, const vc_game *game,
                            const struct move_spec *spec) {
    const struct rules *rules = inquiry->rules;
    int wanted = make_piece(inquiry->layout.turn, spec->type), count = 0, nearest = -1,
        chosen = VC_NO_SQUARE;
    for (int square = 0; square < rules_squares(rules); square++) {
        if ((inquiry->layout.pieces[square] & ~PIECE_WAS_PAWN) != wanted ||
            !spec_starts_on(rules, spec, square))
            continue;
        count++;
        inquiry->from = square;
        find_reach(inquiry);
        if ((int)inquiry->reach.kind > nearest) {
            nearest = inquiry->reach.kind;
            chosen = square;
        }
    }
    inquiry->from = chosen;
    if (count == 1 || nearest > REACH_NONE) {
        explain_move(inquiry, game, spec);
        return;
    }
    inquiry->from = VC_NO_SQUARE;
    vci_conclude(inquiry, count ? VC_REFUSAL_PATTERN : VC_REFUSAL_NO_PIECE, VC_NO_SQUARE,
                 "you have no %s that can move %sto %s", rules->types[spec->type].name,
                 spec->from_file == UNSTATED && spec->from_rank == UNSTATED ? "" : "that way ",
                 vci_square_name(rules, inquiry->to).text);
}

// A pass is also written as a piece's move to its own square.
static bool means_pass(const struct inquiry *inquiry, const struct move_spec *spec) {
    const struct traits *traits = &inquiry->rules->traits;
    if (spec->kind != SPEC_MOVE || inquiry->from != inquiry->to || spec->promotion)
        return spec->kind == SPEC_PASS;
    for (int i = 0; i < inquiry->move_count; i++)
        if (move_is(inquiry->moves[i], FORM_PASS))
            return move_from(inquiry->moves[i]) == inquiry->from;
    return traits->passing_seats || traits->sequel_is_a_turn;
}

vc_status vci_refuse_spec(const vc_game *game, const struct move_spec *spec, vc_error *error) {
    if (vci_game_verdict(game).reason != VC_REASON_NONE)
        return vci_game_check_playable(game, error);
    if (!error)
        return VC_ERROR_ILLEGAL_MOVE;
    struct inquiry inquiry;
    open_inquiry(&inquiry, game, spec, error);
    if (means_pass(&inquiry, spec))
        vci_explain_pass(&inquiry, spec);
    else if (spec->kind == SPEC_DROP)
        vci_explain_drop(&inquiry, spec->type);
    else if (spec->kind != SPEC_MOVE)
        vci_explain_castling(&inquiry, spec);
    else if (inquiry.from == VC_NO_SQUARE)
        explain_nearest(&inquiry, game, spec);
    else
        explain_move(&inquiry, game, spec);
    return VC_ERROR_ILLEGAL_MOVE;
}

vc_status vci_refuse_promotion(const vc_game *game, const struct move_spec *spec,
                               const vc_move *moves, int count, vc_error *error) {
    const struct rules *rules = game->rules;
    if (!error)
        return VC_ERROR_ILLEGAL_MOVE;
    uint64_t types = 0;
    for (int i = 0; i < count; i++)
        types |= (uint64_t)1 << move_promotion(moves[i]);
    bool demotes = move_is(moves[count - 1], FORM_DEMOTION), castles = move_is_castling(moves[0]);
    int from = move_from(moves[0]);
    struct inquiry inquiry;
    open_inquiry(&inquiry, game, spec, error);
    inquiry.from = castles && spec->kind != SPEC_MOVE ? VC_NO_SQUARE : from;
    // The letter names a piece that cannot enter; or, in Anarch, a promotion that this step alone
    // does not allow.
    if (inquiry.promotion &&
        (types == 1 ? rules->traits.has_gating
                    : rules->traits.has_emulation &&
                          has_type(rules->types[PAWN].seats[inquiry.layout.turn].promotions,
                                   inquiry.promotion))) {
        if (!castles || !vci_explain_castling(&inquiry, spec))
            explain_move(&inquiry, game, spec);
        return VC_ERROR_ILLEGAL_MOVE;
    }
    char choices[8 * TYPE_SLOTS];
    struct text text = text_over(choices, sizeof choices);
    for (types &= ~(uint64_t)1; types;) {
        vci_text_add(&text, rules->types[pop_lowest_bit(&types)].symbol);
        vci_text_add(&text, has_several(types) ? ", " : types ? " or " : "");
    }
    if (vci_text_finish(&text) == 0)
        vci_conclude(&inquiry, VC_REFUSAL_PROMOTION, spec->to, "that move does not promote");
    else if (demotes)
        vci_conclude(&inquiry, VC_REFUSAL_PROMOTION, spec->to,
                     "the piece turns back into %s, which is written with a '-'", choices);
    else
        vci_conclude(&inquiry, VC_REFUSAL_PROMOTION, spec->to,
                     spec->promotion ? "the promotion can only be to %s"
                                     : "the move must name its promotion: %s",
                     choices);
    return VC_ERROR_ILLEGAL_MOVE;
}
