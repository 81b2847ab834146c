// In placement chess a seat's bishops must end up on both colours, so no drop may prevent that.
#include "mechanics/kit.h"

struct bishop_drops {
    bool is_on;
    int bishop;
};

static const struct key keys[] = {
    {SWITCH("dropOppositeColoredBishop", false), INTO(bishop_drops, is_on)}};

static vc_status compile(void *settings, struct compiler *compiler) {
    struct bishop_drops *drops = settings;
    struct rules *rules = compiler->rules;
    type_set bishops = vci_types_of_kind(rules, KIND_BISHOP);
    if (!drops->is_on || !bishops || !rules->has_drops)
        return VC_OK;
    drops->bishop = lowest_bit(bishops);
    rules->traits.narrowed_drops |= rules_all_types(rules);
    return vci_use_mechanic(compiler);
}

// As rules_colour(), without its division.
static int colour_of(const struct position *position, int square) {
    const struct place *place = &position->tables->places[square];
    return (place->file + place->rank) % 2;
}

static void narrow_drops(const void *settings, struct position *position, int piece, uint64_t *open,
                         const struct inquiry *why) {
    int bishop = make_piece(piece_seat(piece), ((const struct bishop_drops *)settings)->bishop);
    int total = position->on_board[bishop] + position->in_hand[bishop];
    int placed[2] = {0}, room[2] = {0}; // by colour
    const uint64_t *drops = position->tables->pieces[bishop].drops;
    for (int word = 0; word < position->tables->set_words; word++) {
        for (uint64_t rest = drops[word] & ~word_occupied(position, word); rest;)
            room[colour_of(position, word * 64 + pop_lowest_bit(&rest))]++;
    }
    for (struct piece_walk walk = position_walk(position, piece_seat(piece));
         position->on_board[bishop] && piece_walk_next(&walk);)
        placed[colour_of(position, walk.square)] += (walk.piece & ~PIECE_WAS_PAWN) == bishop;
    // With room to spare on both colours, only a bishop can go wrong.
    if (piece != bishop && min_int(placed[0] + room[0], placed[1] + room[1]) > total / 2)
        return;
    FOR_EACH_SQUARE(open, position->tables->set_words, square) {
        int colour = colour_of(position, square);
        int left = room[colour] - set_has(drops, square);
        bool is_bad = piece == bishop ? placed[colour] >= (total + 1) / 2
                                      : min_int(placed[colour] + left,
                                                placed[!colour] + room[!colour]) < total / 2;
        if (is_bad && object_to(why, VC_REFUSAL_REGION, square,
                                "your bishops must stand on squares of both colours"))
            set_remove(open, square);
    }
}

static void describe(const void *settings, struct prose *prose) {
    vci_special_rule(prose, "Drops");
    vci_say(prose,
            "Your {pieces} must end up on squares of both colours, and no drop may prevent that.",
            ((const struct bishop_drops *)settings)->bishop);
}

const struct mechanic vci_bishop_drops = {
    .name = "bishops on both colours",
    WITH_KEYS(bishop_drops, keys),
    .compile = compile,
    .narrow_drops = narrow_drops,
    .describe = describe,
};
