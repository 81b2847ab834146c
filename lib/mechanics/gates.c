// Gates are the squares of the first rank whose pieces have not moved. FEN lists their files in its
// castling field, but for those that a right to castle implies.
#include "mechanics/gates.h"

// The letters K and Q mean castling, so their files have no gates.
enum { MOST_FILES = 26, NAMELESS_FILES = 1 << ('k' - 'a') | 1 << ('q' - 'a') };

struct gates {
    bool is_on;
};

enum { KEY_GATING };

static const struct key keys[] = {[KEY_GATING] = {SWITCH("gating", false), INTO(gates, is_on)}};

static vc_status compile(void *settings, struct compiler *compiler) {
    struct rules *rules = compiler->rules;
    if (!((const struct gates *)settings)->is_on && !setting(compiler, KEY_VIRGIN_MOVES))
        return VC_OK;
    if (rules->files > MOST_FILES || rules->castling.rank >= rules->ranks)
        return refuse_own_key(compiler, KEY_GATING, VC_ERROR_VARIANT,
                              "FEN can name gates on at most %d files of the castling rank",
                              MOST_FILES);
    for (int seat = 0; seat < 2; seat++)
        rules->traits.gates[seat] = vci_claim_slot(compiler, rules->files);
    return vci_use_mechanic(compiler);
}

static void play(const void *settings, struct position *position, vc_move move,
                 struct journal *journal) {
    (void)settings;
    (void)move;
    for (int seat = 0; seat < 2; seat++)
        for (int i = 0; gates_of(position, seat) && i < journal->count; i++) {
            int square =
                journal->edits[i].from >= 0 ? journal->edits[i].from : journal->edits[i].to;
            if (is_gate(position, seat, square))
                close_gates(position, seat, gate_bit(position, seat, square));
        }
}

static uint64_t key(const void *settings, const struct rules *rules, const uint64_t *slots) {
    (void)settings;
    return key_of_slot(slots, rules->traits.gates[0]) ^ key_of_slot(slots, rules->traits.gates[1]);
}

// Once nothing is left to bring in, gates are of no use.
static bool has_spent_hand(const struct rules *rules, const struct layout *layout, int seat) {
    int held = 0;
    for (int type = 1; type <= rules->type_count; type++)
        held += layout->hands[seat][type];
    return rules->traits.has_gating && !rules->captures_go_to_hand && held == 0;
}

static void read_seat(const struct rules *rules, struct layout *layout, uint8_t *rights, int seat) {
    int first = rules_square(rules, 0, rules_castling_rank(rules, seat));
    int gates = 0, kings = 0;
    bool implies_king = false;
    for (int file = 0; file < rules->files; file++) {
        int piece = layout->pieces[first + file], mark = rights[first + file];
        if (!is_piece_of(piece, seat))
            continue;
        kings |= (piece_type(piece) == rules->castling.king_types[seat]) << file;
        gates |= (mark & VC_RIGHT_CASTLING) << file;
        implies_king |= (mark & (VC_RIGHT_CASTLING | RIGHT_BY_FILE)) == VC_RIGHT_CASTLING;
    }
    gates |= implies_king ? kings : 0;
    slot_set(layout->slots, rules->traits.gates[seat], gates & ~NAMELESS_FILES);
    // An unmoved rook's letter is a right to castle only if the king is unmoved too.
    for (int file = 0; !(gates & kings) && file < rules->files; file++)
        rights[first + file] &= (uint8_t) ~(VC_RIGHT_CASTLING | RIGHT_BY_FILE);
}

static void read_state(const void *settings, const struct rules *rules, struct layout *layout,
                       uint8_t *rights) {
    (void)settings;
    for (int seat = 0; seat < 2; seat++) {
        if (has_spent_hand(rules, layout, seat))
            slot_set(layout->slots, rules->traits.gates[seat], 0);
        else
            read_seat(rules, layout, rights, seat);
    }
}

static void write_rights(const void *settings, const struct rules *rules,
                         const struct layout *layout, int seat, const char *letters,
                         struct text *text) {
    (void)settings;
    int gates = slot_get(layout->slots, rules->traits.gates[seat]);
    if (strpbrk(letters, "KQkq"))
        gates &= ~(1 << rules_file(rules, layout->castling_kings[seat]));
    for (int wing = 0; wing < 2; wing++)
        if (layout->castling_rooks[seat][wing] != VC_NO_SQUARE)
            gates &= ~(1 << rules_file(rules, layout->castling_rooks[seat][wing]));
    for (uint64_t rest = (unsigned)gates; rest;)
        text_add_char(text, (char)((seat ? 'a' : 'A') + pop_lowest_bit(&rest)));
}

static void forget_square(const void *settings, const struct rules *rules, struct layout *layout,
                          int square) {
    (void)settings;
    for (int seat = 0; seat < 2; seat++) {
        struct slot gates = rules->traits.gates[seat];
        if (rules_rank(rules, square) == rules_castling_rank(rules, seat))
            slot_set(layout->slots, gates,
                     slot_get(layout->slots, gates) & ~(1 << rules_file(rules, square)));
    }
}

const struct mechanic vci_gates = {
    .name = "gates",
    WITH_KEYS(gates, keys),
    .compile = compile,
    .play = play,
    .key = key,
    .read_state = read_state,
    .write_rights = write_rights,
    .forget_square = forget_square,
};
