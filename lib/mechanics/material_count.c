// A game that would be drawn is decided instead: by janggi's points, by the number of pieces, or
// for the side with the draw odds.
#include "board/board.h"
#include "rules/compile.h"

enum tiebreak {
    TIEBREAK_NONE,
    TIEBREAK_JANGGI,
    TIEBREAK_UNWEIGHTED,
    TIEBREAK_WHITE,
    TIEBREAK_BLACK
};

struct material_count {
    int rule;
};

static const struct key keys[] = {
    {CHOICE("materialCounting", "none janggi unweighted whitedrawodds blackdrawodds",
            TIEBREAK_NONE),
     .why_shared =
         "it weighs one army against the other; whitedrawodds and blackdrawodds favour a side",
     INTO(material_count, rule)},
};

static vc_status compile(void *settings, struct compiler *compiler) {
    static const uint8_t janggi_points[KIND_COUNT] = {
        [KIND_ROOK] = 13,           [KIND_JANGGI_CANNON] = 7, [KIND_HORSE] = 5,
        [KIND_JANGGI_ELEPHANT] = 3, [KIND_WAZIR] = 3,         [KIND_SOLDIER] = 2};
    static const int handicaps[] = {
        [TIEBREAK_JANGGI] = 3, [TIEBREAK_WHITE] = -1, [TIEBREAK_BLACK] = 1};
    struct material_count *count = settings;
    struct rules *rules = compiler->rules;
    if (!count->rule)
        return VC_OK;
    for (int type = 1; type <= rules->type_count; type++)
        rules->traits.tiebreak_points[type] =
            2 * (count->rule == TIEBREAK_JANGGI ? janggi_points[rules->types[type].kind]
                                                : count->rule == TIEBREAK_UNWEIGHTED);
    rules->traits.tiebreak_handicap = handicaps[count->rule];
    rules->traits.has_tiebreak = true;
    rules->traits.has_draw_odds = count->rule >= TIEBREAK_WHITE;
    return vci_use_mechanic(compiler);
}

static bool is_decided(const struct traits *traits, int reason) {
    switch (reason) {
    case VC_REASON_NO_MOVES:
    case VC_REASON_FIFTY_MOVES:
    case VC_REASON_REPETITION:
    case VC_REASON_PASSES:
    case VC_REASON_BIKJANG:
    case VC_REASON_FULL_BOARD:
        return true;
    default:
        return reason == VC_REASON_INSUFFICIENT_MATERIAL && traits->has_draw_odds;
    }
}

static struct verdict amend(const void *settings, const struct playfield *field,
                            struct position *position, struct verdict verdict) {
    (void)settings;
    const struct board *board = field->board;
    if (verdict.value != VALUE_DRAW || !is_decided(&field->rules->traits, verdict.reason))
        return verdict;
    int lead = -field->rules->traits.tiebreak_handicap;
    for (int type = 1; type <= field->rules->type_count; type++)
        lead +=
            field->rules->traits.tiebreak_points[type] *
            (board->count_on_board(position, 0, type) - board->count_on_board(position, 1, type));
    return (struct verdict){verdict.reason,
                            (enum value)sign_of(board->turn(position) ? -lead : lead)};
}

static void describe(const void *settings, struct prose *prose) {
    const struct material_count *count = settings;
    const struct rules *rules = prose->rules;
    vci_ending(prose, VALUE_WIN, "Ties");
    if (rules->traits.has_draw_odds) {
        vci_say(prose, "{seat} wins every game that ends in a tie.", count->rule == TIEBREAK_BLACK);
    } else if (count->rule == TIEBREAK_UNWEIGHTED) {
        vci_say(prose, "A tie goes to the player with more pieces on the board, and is a draw only "
                       "if the numbers are equal.");
    } else {
        vci_say(prose, "A tie goes to the player with more points on the board: ");
        for (int type = 1; type <= rules->type_count; type++)
            if (prose->rules->traits.tiebreak_points[type])
                vci_say(prose, "{number} for {a piece}, ",
                        prose->rules->traits.tiebreak_points[type] / 2, type);
        vci_say(prose, "and one and a half more for {seat}, who moves second.", 1);
    }
}

const struct mechanic vci_material_count = {
    .name = "material counting",
    WITH_KEYS(material_count, keys),
    .need = NEED_NOTHING,
    .compile = compile,
    .amend = amend,
    .describe = describe,
};
