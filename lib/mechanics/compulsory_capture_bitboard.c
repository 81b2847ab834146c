// Compulsory capture, on the bitboard.
#include "board/bitboard/orthodox.h"

// Only the captures, among the moves that the generator asks for.
static int generate_captures(struct generator *generator) {
    uint64_t landings = generator->landings;
    generator->landings &= enemy_pieces(generator);
    generate_any(generator);
    generator->landings = landings;
    generate_en_passant(generator, 0);
    return generator->count;
}

static int count_captures(const struct board_tables *tables, const struct placement *placement,
                          int seat) {
    struct generator generator = counting(tables, placement, seat);
    generator.wanted = MOVES_NOISY;
    return generate_captures(&generator);
}

static int count_moves(const struct board_tables *tables, const struct placement *placement,
                       int seat) {
    int captures = count_captures(tables, placement, seat);
    struct generator generator = counting(tables, placement, seat);
    return captures ? captures : generate_any(&generator);
}

static int list_moves(const struct board_tables *tables, const struct placement *placement,
                      int seat, enum move_class wanted, uint64_t movers, uint64_t landings,
                      vc_move *moves) {
    struct generator generator =
        listing_between(tables, placement, seat, wanted, movers, landings, moves);
    return count_captures(tables, placement, seat) ? generate_captures(&generator)
                                                   : generate_any(&generator);
}

// The grid's rule on a race looks at whether the king may step up.
static bool serves(const struct rules *rules) {
    return !rules->traits.flag_must_last;
}

const struct tuned_generator PER_CPU(vci_compulsory_capture_generator) = {
    .serves = serves, .count = count_moves, .list = list_moves};
