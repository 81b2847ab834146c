// A stone that lands turns enemy stones over: the rows that it encloses, as in reversi, or its
// neighbours, as in ataxx.
#include "mechanics/enclosure.h"

struct flips {
    int rule;
};

enum { KEY_FLIP };

static const struct key keys[] = {
    [KEY_FLIP] = {CHOICE("flipEnclosedPieces", ENCLOSURES, ENCLOSURE_NONE), INTO(flips, rule)},
};

static vc_status compile(void *settings, struct compiler *compiler) {
    const struct flips *flips = settings;
    struct rules *rules = compiler->rules;
    if (flips->rule == ENCLOSURE_NONE)
        return VC_OK;
    if (flips->rule > ENCLOSURE_QUADWRANGLE)
        return refuse_own_key(compiler, KEY_FLIP, VC_ERROR_DEFINITION,
                              "stones are turned as in reversi, ataxx or quadwrangle");
    if (rules_king(rules))
        return refuse_own_key(compiler, KEY_FLIP, VC_ERROR_VARIANT,
                              "a king cannot be turned over; make it a commoner");
    vci_let_pieces_change_sides(rules);
    rules->traits.flips_pieces = true;
    rules->traits.flips_rows = flips->rule == ENCLOSURE_REVERSI;
    rules->traits.most_edits +=
        flips->rule == ENCLOSURE_REVERSI ? 4 * max_int(rules->files, rules->ranks) : ALL_WAYS;
    return vci_use_mechanic(compiler);
}

static void play(const void *settings, struct position *position, vc_move move,
                 struct journal *journal) {
    int rule = ((const struct flips *)settings)->rule, seat = position->state.turn;
    int landing = journal->count ? journal->edits[0].to : VC_NO_SQUARE;
    // In quadwrangle, a dropped stone turns others only if it touches one of its own.
    if (landing == VC_NO_SQUARE || (rule == ENCLOSURE_QUADWRANGLE && move_is(move, FORM_DROP) &&
                                    !has_neighbour(position, landing, seat, ALL_WAYS)))
        return;
    for (int way = 0; way < ALL_WAYS; way++) {
        int length = rule == ENCLOSURE_REVERSI
                         ? enclosed_row(position, landing, seat, way_of(way), false)
                         : is_piece_of(piece_beyond(position, landing, way_of(way)), !seat);
        for (int square = landing; length > 0; length--) {
            square = square_beyond(position, square, way_of(way));
            int flipped = make_piece(seat, piece_type(mailbox(position)[square]));
            GRID(replace)(position, journal, square, flipped);
        }
    }
}

static void describe(const void *settings, struct prose *prose) {
    int rule = ((const struct flips *)settings)->rule;
    vci_special_rule(prose, "Flipping");
    if (rule == ENCLOSURE_REVERSI)
        vci_say(prose, "When your piece lands, every unbroken row of enemy pieces between it and "
                       "another of yours, straight or diagonal, becomes yours.");
    else
        vci_say(
            prose,
            "When your piece lands, the enemy pieces on the eight squares around it become yours.");
    if (rule == ENCLOSURE_QUADWRANGLE)
        vci_say(prose, "A dropped piece does this only if it touches one of yours.");
}

const struct mechanic vci_flips = {
    .name = "flipping",
    WITH_KEYS(flips, keys),
    .compile = compile,
    .play = play,
    .describe = describe,
};
