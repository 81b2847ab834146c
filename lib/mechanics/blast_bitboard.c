// Atomic chess, on the bitboard. A seat's one commoner is royal if the game has royal types.
//
// A quiet move is judged as in chess, but that kings which touch cannot be in check. So is a
// capture whose blast opens and closes no line to the king. The other captures are tried out.
#include "board/bitboard/orthodox.h"

static uint64_t casualties(const struct board_tables *tables, const struct placement *placement,
                           int to) {
    return square_bit(to) | (tables->king[to] & occupied_squares(placement) & ~placement->pawns);
}

// As a set, which is empty if the seat has none.
ALWAYS_INLINE uint64_t royal_king(const struct board_tables *tables,
                                  const struct placement *placement, int seat) {
    uint64_t kings = placement->kings & placement->seats[seat];
    return tables->rules->traits.royal_types && !has_several(kings) ? kings : 0;
}

// The squares where a capture would blow up a seat's royal king.
ALWAYS_INLINE uint64_t around_king(const struct board_tables *tables,
                                   const struct placement *placement, int seat) {
    uint64_t king = royal_king(tables, placement, seat);
    return king ? tables->king[lowest_bit(king)] : 0;
}

static bool is_in_check(const struct board_tables *tables, const struct placement *placement,
                        int seat) {
    uint64_t king = royal_king(tables, placement, seat);
    return (king & ~around_king(tables, placement, !seat)) &&
           attackers_from(tables, placement, !seat, lowest_bit(king), occupied_squares(placement));
}

// To blow up the enemy's king ends the game before any answer.
static NEVER_INLINE bool is_safe(const struct board_tables *tables, const struct placement *before,
                                 int seat, vc_move move) {
    struct placement after = *before;
    advance_fully(tables, &after, seat, move);
    return (after.kings & after.seats[seat]) &&
           ((royal_king(tables, before, !seat) & ~after.seats[!seat]) ||
            !is_in_check(tables, &after, seat));
}

ALWAYS_INLINE void try_move(struct generator *generator, vc_move move) {
    if (is_safe(generator->tables, generator->placement, generator->seat, move))
        emit_move(generator, move);
}

// The same for a plain capture that spares the mover's king, where both seats have a royal one.
ALWAYS_INLINE bool is_safe_capture(const struct generator *generator, int king, int from, int to) {
    const struct placement *placement = generator->placement;
    uint64_t lost = casualties(generator->tables, placement, to) | square_bit(from);
    uint64_t left = occupied_squares(placement) & ~lost;
    return (placement->kings & lost) ||
           !(attackers_from(generator->tables, placement, !generator->seat, king, left) & left);
}

ALWAYS_INLINE void try_captures(struct generator *generator, int king, uint64_t victims) {
    const struct board_tables *tables = generator->tables;
    const struct placement *placement = generator->placement;
    int seat = generator->seat;
    while (victims) {
        int to = pop_lowest_bit(&victims);
        uint64_t captors = attackers_from(tables, placement, seat, to, occupied_squares(placement));
        for (captors &= generator->movers & ~placement->kings; captors;) {
            int from = pop_lowest_bit(&captors);
            if (LIKELY(royal_king(tables, placement, !seat))
                    ? !is_safe_capture(generator, king, from, to)
                    : !is_safe(tables, placement, seat, make_move(from, to, FORM_PLAIN, 0)))
                continue;
            if (has_square(placement->pawns, from) && has_square(rank_of_seat(seat, 7), to))
                emit_promotions(generator, to - from, square_bit(to));
            else
                emit_move(generator, make_move(from, to, FORM_PLAIN, 0));
        }
    }
    uint64_t passed = placement->en_passant & generator->landings;
    if (LIKELY(!passed))
        return;
    uint64_t pawns = pawn_attacks(!seat, passed) & placement->pawns & own_pieces(generator);
    for (pawns &= generator->movers; pawns;)
        try_move(generator,
                 make_move(pop_lowest_bit(&pawns), lowest_bit(passed), FORM_EN_PASSANT, 0));
}

ALWAYS_INLINE uint64_t with_neighbours(uint64_t squares) {
    squares |= (squares & ~FILE_A) >> 1 | (squares & ~FILE_H) << 1;
    return squares | squares >> 8 | squares << 8;
}

// The king cannot capture, and castling is judged where it lands only once the rook has moved,
// which matters to the enemies on its rank.
ALWAYS_INLINE void generate_king(struct generator *generator, int king, uint64_t shelter) {
    const struct board_tables *tables = generator->tables;
    const struct placement *placement = generator->placement;
    uint64_t empty = ~occupied_squares(placement), rooks = castling_rooks(generator, king);
    if (!(tables->king[king] & (empty | rooks)))
        return;
    uint64_t commoners = shelter ? 0 : placement->kings & enemy_pieces(generator);
    uint64_t danger = danger_from_army(tables, placement, generator->seat);
    danger = (danger | (UNLIKELY(commoners) ? with_neighbours(commoners) : 0)) & ~shelter;
    emit_landings(generator, (vc_move)king,
                  tables->king[king] & empty & generator->landings & ~danger);
    for (rooks &= has_square(danger, king) ? 0 : generator->landings; rooks;) {
        int rook = pop_lowest_bit(&rooks);
        const struct castling_path *path = open_path(generator, king, rook);
        uint64_t perils = path ? danger >> (king & 56) & path->safe : 0;
        vc_move move = make_move(king, rook, FORM_CASTLING, 0);
        if (!path || (perils & ~square_bit(path->king_to)))
            continue;
        if (UNLIKELY(placement->straights & enemy_pieces(generator) & RANK_1 << (king & 56)))
            try_move(generator, move);
        else if (!perils)
            emit_move(generator, move);
    }
}

ALWAYS_INLINE int generate(struct generator *generator) {
    const struct board_tables *tables = generator->tables;
    const struct placement *placement = generator->placement;
    int seat = generator->seat;
    uint64_t king_bit = royal_king(tables, placement, seat), enemies = enemy_pieces(generator);
    if (UNLIKELY(!king_bit))
        return generate_any(generator);
    int king = lowest_bit(king_bit);
    uint64_t shelter = around_king(tables, placement, !seat);
    if ((generator->movers & king_bit) && (generator->wanted & MOVES_QUIET))
        generate_king(generator, king, shelter);

    struct lines lines = {0};
    uint64_t checkers = 0, doubtful = 0;
    if (LIKELY(!(shelter & king_bit))) {
        lines = lines_to(tables, placement, king, enemies);
        checkers = lines.checkers | (enemies & ((tables->knight[king] & placement->leapers) |
                                                (tables->pawn[seat][king] & placement->pawns) |
                                                (tables->king[king] & placement->kings)));
        uint64_t sliders = enemies & ((tables->bishop[king] & placement->diagonals) |
                                      (tables->rook[king] & placement->straights));
        uint64_t shields = 0, pins = lines.diagonal | lines.straight;
        while (sliders)
            shields |= tables->between[king][pop_lowest_bit(&sliders)];
        shields &= occupied_squares(placement);
        doubtful = shields | with_neighbours((shields & ~placement->pawns) | (pins & enemies));
        if (pins)
            doubtful |= shelter | (placement->kings & enemies);
    }
    uint64_t victims = enemies & ~tables->king[king];
    uint64_t allowed = ~enemies | (victims & ~doubtful);
    if (UNLIKELY(checkers)) {
        allowed = has_several(checkers) ? 0 : lines.open & ~enemies;
        doubtful = ALL_SQUARES;
    }
    generate_army(generator, &lines, allowed);
    if (generator->wanted & MOVES_NOISY)
        try_captures(generator, king, victims & doubtful & generator->landings);
    return generator->count;
}

static int count_moves(const struct board_tables *tables, const struct placement *placement,
                       int seat) {
    struct generator white = counting(tables, placement, 0), black = counting(tables, placement, 1);
    return seat ? generate(&black) : generate(&white);
}

static int list_moves(const struct board_tables *tables, const struct placement *placement,
                      int seat, enum move_class wanted, uint64_t movers, uint64_t landings,
                      vc_move *moves) {
    struct generator generator =
        listing_between(tables, placement, seat, wanted, movers, landings, moves);
    return generate(&generator);
}

static bool serves(const struct rules *rules) {
    const struct traits *traits = &rules->traits;
    return !has_type(rules->types[PAWN].seats[0].promotions, KING) &&
           (!traits->royal_types ||
            (traits->royal_types == 1U << KING && traits->royal_limit[KING] == 1));
}

const struct tuned_generator PER_CPU(vci_blast_generator) = {
    .serves = serves,
    .count = count_moves,
    .list = list_moves,
    .is_in_check = is_in_check,
    .casualties = casualties,
};
