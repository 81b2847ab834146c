// Atomic chess: a capture explodes the captor, and every piece but a pawn on the squares around.
#include "mechanics/royal.h"
#include "mechanics/tuned.h"

struct blast {
    bool is_on;
    type_set immune;
};

enum { KEY_BLAST };

static const struct key keys[] = {
    [KEY_BLAST] = {SWITCH("blastOnCapture", false), INTO(blast, is_on)},
    {PIECES("blastImmuneTypes", 0), INTO(blast, immune)},
};

static vc_status compile(void *settings, struct compiler *compiler) {
    struct rules *rules = compiler->rules;
    if (!((const struct blast *)settings)->is_on)
        return VC_OK;
    if (rules_king(rules))
        return refuse_own_key(compiler, KEY_BLAST, VC_ERROR_VARIANT,
                              "a king cannot explode; make it a commoner, as atomic does");
    rules->traits.captures_explode = true;
    rules->traits.blast_immune = ((const struct blast *)settings)->immune;
    rules->traits.blast_spares = rules->traits.blast_immune | vci_types_of_kind(rules, KIND_PAWN);
    rules->traits.most_edits += ALL_WAYS;
    bool has_immune = ((const struct blast *)settings)->immune;
    return vci_use_mechanic_with(compiler, has_immune ? NEED_HOOKS : NEED_HOOKS_OR_TUNED_GENERATOR);
}

static void explode(const struct blast *blast, struct position *position, struct journal *journal,
                    int square) {
    int piece = mailbox(position)[square];
    if (!piece_type(piece) || has_type(blast->immune, piece_type(piece)))
        return;
    if (position->rules->captures_go_to_hand)
        GRID(capture)(position, journal, square, !piece_seat(piece));
    else
        GRID(replace)(position, journal, square, NO_PIECE);
}

static void play(const void *settings, struct position *position, vc_move move,
                 struct journal *journal) {
    if (!journal_victim(journal))
        return;
    explode(settings, position, journal, move_to(move));
    for (int way = 0; way < ALL_WAYS; way++) {
        int square = square_beyond(position, move_to(move), way_of(way));
        if (square != VC_NO_SQUARE &&
            kind_of_piece(position->rules, mailbox(position)[square]) != KIND_PAWN)
            explode(settings, position, journal, square);
    }
}

// Kings that touch are safe: to take the one would blow up the other.
static bool deters(const void *settings, const struct position *position, int from, int to) {
    (void)settings;
    int seat = piece_seat(mailbox(position)[from]);
    type_set royals = vci_royal_types(position, seat, NULL);
    for (int way = 0; way < ALL_WAYS; way++) {
        int piece = piece_beyond(position, to, way_of(way));
        if (is_piece_of(piece, seat) && has_type(royals, piece_type(piece)))
            return true;
    }
    return false;
}

static void describe(const void *settings, struct prose *prose) {
    const struct blast *blast = settings;
    type_set pawns = vci_types_of_kind(prose->rules, KIND_PAWN) & ~blast->immune;
    vci_special_rule(prose, "Explosions");
    vci_say(prose, "Every capture explodes. The captor is removed with its victim, and so are the "
                   "pieces of both sides on the eight squares around.");
    if (pawns)
        vci_say(prose, "{all} on those squares survive.", pawns);
    if (blast->immune)
        vci_say(prose, "{all} never explode.", blast->immune);
    if (prose->rules->traits.royal_types)
        vci_say(prose,
                "You may not blow up a royal piece of your own, so one that stands next to the "
                "enemy's is not in check. You may ignore a check to blow up the enemy's.");
}

TUNED_GENERATORS(vci_blast_generator);

const struct mechanic vci_blast = {
    .name = "explosions",
    WITH_KEYS(blast, keys),
    .compile = compile,
    .tuned = vci_blast_generators,
    .play = play,
    .deters = deters,
    .describe = describe,
};
