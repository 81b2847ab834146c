// Shogi's nifu: a piece may not be dropped on a file where its seat has so many like it.
#include "mechanics/kit.h"

struct doubled_drops {
    type_set types;
    int limit;
};

static const struct key keys[] = {
    {PIECE("dropNoDoubled", 0), INTO(doubled_drops, types)},
    {NUMBER("dropNoDoubledCount", 0, MAX_SIDE, 1), INTO(doubled_drops, limit)},
};

static vc_status compile(void *settings, struct compiler *compiler) {
    const struct doubled_drops *doubled = settings;
    struct rules *rules = compiler->rules;
    if (!doubled->types || !rules->has_hands)
        return VC_OK;
    for (uint64_t types = doubled->limit ? 0 : doubled->types; types;) {
        struct piece_type *type = &rules->types[pop_lowest_bit(&types)];
        type->seats[0].drops = type->seats[1].drops = (struct region){0};
    }
    rules->traits.narrowed_drops |= doubled->types;
    return vci_use_mechanic(compiler);
}

static void narrow_drops(const void *settings, struct position *position, int piece, uint64_t *open,
                         const struct inquiry *why) {
    const struct doubled_drops *doubled = settings;
    const struct board_tables *tables = position->tables;
    if (!has_type(doubled->types, piece_type(piece)))
        return;
    const uint8_t *board = mailbox(position);
    int16_t counts[MAX_SIDE] = {0}, last_on[MAX_SIDE];
    for (int word = 0; word < tables->set_words; word++) {
        uint64_t suspects = word_of_team(position, word, seat_team(piece_seat(piece)));
        if (piece_type(piece) == tables->pawn_type)
            suspects &= word_of_pawns(position, word);
        while (suspects) {
            int square = word * 64 + pop_lowest_bit(&suspects), file = tables->places[square].file;
            if (board[square] != piece || ++counts[file] != doubled->limit)
                continue;
            set_subtract(open, tables->files[file], tables->set_words);
            last_on[file] = (int16_t)square;
        }
    }
    if (why && doubled->limit && counts[tables->places[why->to].file] >= doubled->limit) {
        int square = last_on[tables->places[why->to].file];
        vci_conclude(why, VC_REFUSAL_DOUBLED, square, "%s is already on that file",
                     vci_piece_phrase(position->rules, board, square).text);
    }
}

static void describe(const void *settings, struct prose *prose) {
    const struct doubled_drops *doubled = settings;
    int type = lowest_bit(doubled->types);
    if (!doubled->limit)
        return;
    vci_special_rule(prose, "Drops");
    vci_say(prose,
            "You may not drop {a piece} on a file where you already have {number} unpromoted.",
            type, doubled->limit);
}

const struct mechanic vci_doubled_drops = {
    .name = "doubled drops",
    WITH_KEYS(doubled_drops, keys),
    .compile = compile,
    .narrow_drops = narrow_drops,
    .describe = describe,
};
