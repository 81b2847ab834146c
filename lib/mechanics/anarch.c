// Anarch: pieces emulate their living allies and jump over their own, a check may be left standing,
// and kings are captured. anarch_bitboard.c lists its moves; this file explains them.
#include <stdlib.h>

#include "board/bitboard/tables.h"
#include "board/inquiry.h"
#include "mechanics/tuned.h"
#include "rules/compile.h"

static vc_status compile(void *settings, struct compiler *compiler) {
    (void)settings;
    if (setting(compiler, KEY_MOVE_FAMILY) != FAMILY_ANARCH)
        return VC_OK;
    if (compiler->rules->type_count != KING)
        return refuse_key(compiler, KEY_MOVE_FAMILY, VC_ERROR_VARIANT,
                          "Anarch's moves need the orthodox board, pieces and endings");
    compiler->rules->traits.has_emulation = true;
    return vci_use_mechanic(compiler);
}

// The allies that each type emulates.
static const uint8_t patterns[KING + 1][3] = {[KNIGHT] = {BISHOP, PAWN},
                                              [BISHOP] = {KNIGHT, PAWN},
                                              [ROOK] = {BISHOP, KNIGHT, PAWN},
                                              [QUEEN] = {KNIGHT},
                                              [KING] = {ROOK, BISHOP, KNIGHT}};

// Whether the way is barred only by one own piece that a jump may destroy.
static bool can_jump(const struct journey *journey, int victim) {
    const uint8_t *pieces = journey->layout->pieces;
    int stride = rules_square(journey->rules, sign_of(journey->files), sign_of(journey->ranks));
    if (victim == journey->to || piece_seat(pieces[victim]) != journey->seat ||
        piece_type(pieces[victim]) == KING)
        return false;
    for (int square = victim; square != journey->to;) {
        square += stride;
        if (pieces[square] != NO_PIECE)
            return false;
    }
    return true;
}

static struct reach reach_of_pawn_pattern(const struct journey *journey, bool may_trample) {
    int target = journey->layout->pieces[journey->to];
    if (journey->ranks != (journey->seat ? -1 : 1) || abs(journey->files) > 1)
        return reach_at(REACH_NONE, VC_NO_SQUARE);
    if (may_trample && !journey->files && target != NO_PIECE &&
        piece_seat(target) == journey->seat && piece_type(target) != KING)
        return reach_at(REACH_OPEN, VC_NO_SQUARE);
    return vci_reach_of_landing(journey, journey->files ? STEP_MOVES | STEP_CAPTURES : STEP_MOVES);
}

// The moves of Anarch that are not standard. `own` is how far the piece's orthodox moves reach.
static struct reach reach_of_anarch(const struct journey *journey, int type, struct reach own) {
    const uint8_t *pieces = journey->layout->pieces;
    if (type == PAWN)
        return reach_of_pawn_pattern(journey, true);
    if (type != KING && own.kind == REACH_BLOCKED && can_jump(journey, own.square))
        return reach_at(REACH_OPEN, own.square);

    struct reach best = reach_at(REACH_NONE, VC_NO_SQUARE);
    for (int i = 0; i < 3 && patterns[type][i]; i++) {
        int ally = patterns[type][i];
        struct reach reach = ally == PAWN
                                 ? reach_of_pawn_pattern(journey, false)
                                 : vci_reach_of_type(journey, ally, STEP_MOVES | STEP_CAPTURES);
        if (type == KING && reach.kind == REACH_OPEN)
            reach = vci_reach_of_landing(journey, STEP_MOVES);
        if (type != KING && reach.kind == REACH_BLOCKED && can_jump(journey, reach.square))
            reach.kind = REACH_OPEN;
        if (reach.kind != REACH_NONE && !memchr(pieces, make_piece(journey->seat, ally), 64))
            reach = (struct reach){.kind = REACH_NO_ALLY, .square = VC_NO_SQUARE, .ally = ally};
        best = nearer(best, reach);
    }
    return best;
}

static bool explain_reach(const void *settings, const struct inquiry *inquiry,
                          struct reach *reach) {
    (void)settings;
    if (reach->kind == REACH_OPEN)
        return false;
    struct journey journey =
        vci_journey(inquiry->rules, &inquiry->layout, inquiry->from, inquiry->to);
    struct reach anarch =
        reach_of_anarch(&journey, piece_type(inquiry->layout.pieces[inquiry->from]), *reach);
    anarch.is_unorthodox = true;
    *reach = nearer(*reach, anarch);
    return false;
}

static bool explain(const void *settings, const struct inquiry *inquiry, vc_move move,
                    const uint8_t *after) {
    (void)settings;
    if (move_is_castling(move) || move_is(move, FORM_DROP))
        return false;
    int seat = inquiry->layout.turn;
    bool is_king = piece_type(after[inquiry->to]) == KING;
    if (inquiry->reach.is_unorthodox && piece_type(inquiry->layout.pieces[inquiry->to]) == KING)
        return vci_conclude(inquiry, VC_REFUSAL_PATTERN, inquiry->to,
                            "only a standard move may capture the king");
    if (is_king && vci_blame_danger(inquiry, after))
        return true;
    int attacker = vci_threats_to(inquiry, after, seat).fresh;
    if (attacker != VC_NO_SQUARE)
        return vci_conclude(inquiry, VC_REFUSAL_ADDS_ATTACKER, attacker,
                            "it adds an attacker of your king, from %s",
                            vci_square_name(inquiry->rules, attacker).text);
    attacker = vci_threats_to(inquiry, after, !seat).fresh;
    if (inquiry->reach.is_unorthodox && attacker != VC_NO_SQUARE)
        return vci_conclude(inquiry, VC_REFUSAL_GIVES_CHECK, attacker,
                            "an anarch move may not give check, as this would from %s",
                            vci_square_name(inquiry->rules, attacker).text);
    // A king's slide that is otherwise sound has given way to castling.
    return is_king && vci_conclude(inquiry, VC_REFUSAL_OTHER, VC_NO_SQUARE,
                                   "that move is castling, written O-O or O-O-O");
}

static void describe_check(struct prose *prose) {
    vci_ending(prose, VALUE_WIN, "Checkmate");
    vci_unsay(prose);
    vci_special_rule(prose, "Check");
    vci_unsay(prose);
    vci_say(
        prose,
        "Your king is in check when an enemy piece could capture it by its own, ordinary move. You "
        "may leave it in check, and risk its capture. But you may not move it to an attacked "
        "square, nor uncover a new attack on it. Capturing the enemy king is always allowed.");
    vci_say(prose, "If you are in check and have no legal move, you must step your king one "
                   "square, even into attack; if it cannot step, that is stalemate.");
}

static void describe(const void *settings, struct prose *prose) {
    (void)settings;
    describe_check(prose);
    vci_special_rule(prose, "Emulation");
    vci_say(prose, "A piece may borrow the moves of certain others, as long as you have such an "
                   "ally on the board. Each piece's entry says which. A borrowed pawn move goes "
                   "one square forward or diagonally forward to an empty square, or captures "
                   "diagonally forward; it never promotes.");
    vci_special_rule(prose, "Jump");
    vci_say(prose, "A piece other than the king or a pawn that slides as a rook or bishop does, by "
                   "its own move or a borrowed one, may pass over exactly one of your own pieces, "
                   "though not your king. It must pass over nothing else, and land on an empty "
                   "square. The piece that it passed over is destroyed.");
    vci_special_rule(prose, "Diagonal step");
    vci_say(prose, "A pawn may step diagonally forward to an empty square, without capturing.");
    vci_special_rule(prose, "Trample");
    vci_say(prose, "A pawn may step straight forward onto one of your own pieces other than the "
                   "king. That piece is destroyed.");
    vci_special_rule(prose, "Limits on anarch moves");
    vci_say(prose, "An emulation, jump, diagonal step or trample may never capture the king, nor "
                   "give a new check, whether directly or by uncovering one. Where an ordinary "
                   "move, such as castling, has the same two squares, it is the ordinary move that "
                   "is made. To destroy a piece restarts the fifty-move count, and no rule draws "
                   "the game while you can capture the king.");

    vci_piece_rule(prose, PAWN);
    vci_say(prose, "It may also make a diagonal step, or trample.");
    for (int type = KNIGHT; type <= KING; type++) {
        type_set allies = 0;
        for (int i = 0; i < 3 && patterns[type][i]; i++)
            allies |= 1U << patterns[type][i];
        vci_piece_rule(prose, type);
        vci_say(prose, "It may also move as {any} while you have one{text}.", allies,
                type == KING ? ", but only to an empty square" : "");
    }
}

TUNED_GENERATORS(vci_anarch_generator);

const struct mechanic vci_anarch = {
    .name = "Anarch",
    .need = NEED_TUNED_GENERATOR,
    .compile = compile,
    .tuned = vci_anarch_generators,
    .explain_reach = explain_reach,
    .explain = explain,
    .describe = describe,
};
