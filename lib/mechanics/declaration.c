// Shogi's entering king: a player whose king and ten more pieces stand in the far three ranks may
// declare a win, given enough points there and in hand.
#include "board/board.h"
#include "rules/compile.h"

enum { CAMP_RANKS = 3, COMPANIONS = 10, HANDICAP_BITS = 8 };

struct declaration {
    int points[MAX_SEATS];
    struct region camps[2];
    uint8_t start[MAX_SQUARES];
    struct slot handicaps[2]; // the points that each seat has left out of the start
};

static const struct key keys[] = {
    {NUMBER("declarationPoints", 0, 10000, 0), PER_SEAT, INTO(declaration, points)}};

static vc_status compile(void *settings, struct compiler *compiler) {
    struct declaration *declaration = settings;
    struct rules *rules = compiler->rules;
    if (!declaration->points[0] && !declaration->points[1])
        return VC_OK;
    for (int seat = 0; seat < 2; seat++) {
        declaration->camps[seat] = vci_seat_ranks(rules, seat, rules->ranks - CAMP_RANKS, MAX_SIDE);
        declaration->handicaps[seat] = vci_claim_slot(compiler, HANDICAP_BITS);
    }
    memcpy(declaration->start, compiler->start, sizeof declaration->start);
    rules->traits.has_declaration = true;
    return vci_use_mechanic(compiler);
}

// A game that begins from the usual start with pieces missing is a handicap game. They count for
// the seat that gave them.
// NOLINTBEGIN(readability-non-const-parameter): the hook's type
static void read_state(const void *settings, const struct rules *rules, struct layout *layout,
                       uint8_t *rights) {
    // NOLINTEND(readability-non-const-parameter)
    (void)rights;
    const struct declaration *declaration = settings;
    int given[2] = {0};
    bool is_handicap = true;
    for (int square = 0; square < rules_squares(rules); square++) {
        int usual = declaration->start[square], piece = layout->pieces[square];
        is_handicap &= piece == usual || piece == NO_PIECE;
        given[piece_seat(usual)] += piece == NO_PIECE ? rules->types[piece_type(usual)].points : 0;
    }
    for (int type = 1; type <= rules->type_count; type++)
        is_handicap &= !layout->hands[0][type] && !layout->hands[1][type];
    is_handicap &= !given[0] || !given[1];
    for (int seat = 0; seat < 2; seat++)
        slot_set(layout->slots, declaration->handicaps[seat],
                 is_handicap ? min_int(given[seat], (1 << HANDICAP_BITS) - 1) : 0);
}

static struct verdict claim(const void *settings, const struct playfield *field,
                            const struct position *position) {
    const struct declaration *declaration = settings;
    const struct rules *rules = field->rules;
    const struct board *board = field->board;
    int turn = board->turn(position), king = board->king(position, turn);
    const struct region *camp = &declaration->camps[turn];
    if (!declaration->points[turn] || king == VC_NO_SQUARE || !rules_in(rules, camp, king) ||
        board->in_check(position))
        return NO_VERDICT;

    struct layout layout;
    board->store(position, &layout);
    int companions = 0, points = slot_get(layout.slots, declaration->handicaps[turn]);
    for (int square = 0; square < rules_squares(rules); square++) {
        int piece = layout.pieces[square];
        if (is_piece_of(piece, turn) && square != king && rules_in(rules, camp, square)) {
            companions++;
            points += rules->types[piece_type(piece)].points;
        }
    }
    for (int type = 1; type <= rules->type_count; type++)
        points += layout.hands[turn][type] * rules->types[type].points;
    bool wins = companions >= COMPANIONS && points >= declaration->points[turn];
    return wins ? (struct verdict){VC_REASON_DECLARATION, VALUE_WIN} : NO_VERDICT;
}

static void describe(const void *settings, struct prose *prose) {
    const struct declaration *declaration = settings;
    const struct rules *rules = prose->rules;
    if (!declaration->points[prose->seat] || !rules->king_type)
        return;
    vci_ending(prose, VALUE_WIN, "Declaration");
    vci_say(prose,
            "On your turn you may declare a win if your {piece} and {number} more of your pieces "
            "stand on {squares}, you are not in check, and those pieces and your hand are worth "
            "enough points.",
            rules->king_type, COMPANIONS, &declaration->camps[prose->seat]);
    vci_say(prose, "You need {number}.", declaration->points[prose->seat]);
    vci_say(prose, "Pieces that you gave as a handicap count too.");
    for (int type = 1; type <= rules->type_count; type++)
        if (rules->types[type].points != 1 && type != rules->king_type &&
            !rules->types[type].unpromoted)
            vci_say(prose, "{a piece} is worth {count}, promoted or not.", type,
                    rules->types[type].points, "point");
    vci_say(prose, "The {piece} is worth nothing, and any other piece one point.",
            rules->king_type);
}

const struct mechanic vci_declaration = {
    .name = "declaration",
    WITH_KEYS(declaration, keys),
    .need = NEED_NOTHING,
    .needs_one_king = true,
    .compile = compile,
    .read_state = read_state,
    .claim = claim,
    .describe = describe,
};
