// What the orthodox generator and a mechanic's tuned one share. Each is one inline body that lists
// or counts.
#pragma once

#include "board/bitboard/advance.h"
#include "board/bitboard/danger.h"

struct generator {
    const struct board_tables *tables;
    const struct placement *placement;
    int seat;

    // What is asked for.
    bool is_counting;
    enum move_class wanted;
    uint64_t movers, landings; // castling lands on its rook
    type_set drops;

    vc_move *moves;
    int count;
};

ALWAYS_INLINE struct generator listing(const struct board_tables *tables,
                                       const struct placement *placement, int seat,
                                       enum move_class wanted, vc_move *moves) {
    return (struct generator){tables,      placement,   seat, false, wanted,
                              ALL_SQUARES, ALL_SQUARES, 0,    moves, 0};
}

ALWAYS_INLINE struct generator listing_between(const struct board_tables *tables,
                                               const struct placement *placement, int seat,
                                               enum move_class wanted, uint64_t movers,
                                               uint64_t landings, vc_move *moves) {
    return (struct generator){tables, placement, seat, false, wanted,
                              movers, landings,  0,    moves, 0};
}

ALWAYS_INLINE struct generator counting(const struct board_tables *tables,
                                        const struct placement *placement, int seat) {
    return (struct generator){tables,      placement,   seat, true, MOVES_ALL,
                              ALL_SQUARES, ALL_SQUARES, 0,    NULL, 0};
}

ALWAYS_INLINE uint64_t own_pieces(const struct generator *generator) {
    return generator->placement->seats[generator->seat];
}

ALWAYS_INLINE uint64_t enemy_pieces(const struct generator *generator) {
    return generator->placement->seats[!generator->seat];
}

// Where a piece other than a pawn may land.
ALWAYS_INLINE uint64_t wanted_landings(const struct generator *generator) {
    uint64_t captures = generator->wanted & MOVES_NOISY ? enemy_pieces(generator) : 0;
    uint64_t quiet = generator->wanted & MOVES_QUIET ? ~occupied_squares(generator->placement) : 0;
    return (captures | quiet) & generator->landings;
}

ALWAYS_INLINE void emit_move(struct generator *generator, vc_move move) {
    if (!generator->is_counting)
        generator->moves[generator->count] = move;
    generator->count++;
}

// `pattern` is the move with its landing square left as 0.
ALWAYS_INLINE void emit_landings(struct generator *generator, vc_move pattern, uint64_t landings) {
    if (generator->is_counting)
        generator->count += bit_count(landings);
    else
        while (landings)
            emit_move(generator, pattern | (vc_move)pop_lowest_bit(&landings) << MOVE_TO_SHIFT);
}

// For pawns that have each gone `step` squares, and do not promote.
ALWAYS_INLINE void emit_steps(struct generator *generator, int step, enum move_form form,
                              uint64_t landings) {
    if (generator->is_counting) {
        generator->count += bit_count(landings);
        return;
    }
    for (uint64_t pawns = step > 0 ? landings >> step : landings << -step; pawns;)
        emit_move(generator, make_step(pop_lowest_bit(&pawns), step, form));
}

ALWAYS_INLINE void emit_promotions(struct generator *generator, int step, uint64_t landings) {
    const struct board_tables *tables = generator->tables;
    if (generator->is_counting) {
        generator->count += bit_count(landings) * tables->promotion_count;
        return;
    }
    while (landings) {
        int to = pop_lowest_bit(&landings);
        for (int i = 0; i < tables->promotion_count; i++)
            emit_move(generator, make_move(to - step, to, FORM_PLAIN, tables->promotion_types[i]));
    }
}

// The lines from a king to the sliders that aim at it, with the sliders but without the king.
struct lines {
    uint64_t open;               // with nothing between
    uint64_t diagonal, straight; // with one piece between
    uint64_t checkers;           // the sliders of the open lines
};

ALWAYS_INLINE uint64_t trace_lines(const struct board_tables *tables, int king, uint64_t sliders,
                                   uint64_t occupied, struct lines *lines) {
    uint64_t shielded = 0;
    while (sliders) {
        int slider = pop_lowest_bit(&sliders);
        uint64_t between = tables->between[king][slider];
        if (UNLIKELY(!(between & occupied))) {
            lines->open |= between | square_bit(slider);
            lines->checkers |= square_bit(slider);
        } else if (!has_several(between & occupied)) {
            shielded |= between | square_bit(slider);
        }
    }
    return shielded;
}

ALWAYS_INLINE struct lines lines_to(const struct board_tables *tables,
                                    const struct placement *placement, int king, uint64_t army) {
    struct lines lines = {0};
    uint64_t occupied = occupied_squares(placement);
    lines.diagonal = trace_lines(tables, king, tables->bishop[king] & placement->diagonals & army,
                                 occupied, &lines);
    lines.straight = trace_lines(tables, king, tables->rook[king] & placement->straights & army,
                                 occupied, &lines);
    return lines;
}

// Two pins of one kind never let a piece step from one to the other, so one mask serves for all.
ALWAYS_INLINE void generate_pawns(struct generator *generator, const struct lines *pins,
                                  uint64_t allowed) {
    int seat = generator->seat;
    int forward = forward_step(seat);
    uint64_t pawns = generator->placement->pawns & own_pieces(generator) & generator->movers;
    uint64_t empty = ~occupied_squares(generator->placement);
    allowed &= generator->landings;

    uint64_t free = pawns & ~(pins->diagonal | pins->straight);
    uint64_t single = shift_forward(seat, free);
    uint64_t west = shift_west(seat, free);
    uint64_t east = shift_east(seat, free);
    if (UNLIKELY(free != pawns)) {
        single |= shift_forward(seat, pawns & pins->straight) & pins->straight;
        west |= shift_west(seat, pawns & pins->diagonal) & pins->diagonal;
        east |= shift_east(seat, pawns & pins->diagonal) & pins->diagonal;
    }
    single &= empty;
    uint64_t twice =
        shift_forward(seat, single) & generator->tables->double_steps[seat] & empty & allowed;
    single &= allowed;
    west &= enemy_pieces(generator) & allowed;
    east &= enemy_pieces(generator) & allowed;

    uint64_t last = rank_of_seat(seat, 7);
    if (generator->wanted & MOVES_NOISY) {
        if (UNLIKELY((single | west | east) & last)) {
            emit_promotions(generator, forward, single & last);
            emit_promotions(generator, forward - 1, west & last);
            emit_promotions(generator, forward + 1, east & last);
        }
        emit_steps(generator, forward - 1, FORM_PLAIN, west & ~last);
        emit_steps(generator, forward + 1, FORM_PLAIN, east & ~last);
    }
    if (generator->wanted & MOVES_QUIET) {
        emit_steps(generator, forward, FORM_PLAIN, single & ~last);
        emit_steps(generator, 2 * forward, FORM_PLAIN, twice);
    }
}

ALWAYS_INLINE void generate_slides(struct generator *generator, const struct slider *table,
                                   uint64_t sliders, uint64_t pins, uint64_t allowed,
                                   bool uses_pext) {
    uint64_t occupied = occupied_squares(generator->placement);
    for (uint64_t free = sliders & ~pins; free;) {
        int from = pop_lowest_bit(&free);
        emit_landings(generator, (vc_move)from,
                      slider_reach(&table[from], occupied, uses_pext) & allowed);
    }
    for (uint64_t pinned = sliders & pins; UNLIKELY(pinned);) {
        int from = pop_lowest_bit(&pinned);
        emit_landings(generator, (vc_move)from,
                      slider_reach(&table[from], occupied, uses_pext) & allowed & pins);
    }
}

ALWAYS_INLINE void generate_sliders(struct generator *generator, const struct lines *pins,
                                    uint64_t allowed, bool uses_pext) {
    const struct placement *placement = generator->placement;
    uint64_t movers = own_pieces(generator) & generator->movers;
    generate_slides(generator, generator->tables->bishop_sliders,
                    placement->diagonals & movers & ~pins->straight, pins->diagonal, allowed,
                    uses_pext);
    generate_slides(generator, generator->tables->rook_sliders,
                    placement->straights & movers & ~pins->diagonal, pins->straight, allowed,
                    uses_pext);
}

// The orthodox moves of every piece but the king, that land in `allowed` and keep to their pins.
ALWAYS_INLINE void generate_army(struct generator *generator, const struct lines *pins,
                                 uint64_t allowed) {
    const struct placement *placement = generator->placement;
    generate_pawns(generator, pins, allowed);
    uint64_t movers = own_pieces(generator) & generator->movers;
    allowed &= wanted_landings(generator);
    for (uint64_t leapers = placement->leapers & movers & ~(pins->diagonal | pins->straight);
         leapers;) {
        int from = pop_lowest_bit(&leapers);
        emit_landings(generator, (vc_move)from, generator->tables->knight[from] & allowed);
    }
    if (CPU_IS_AVX2 && LIKELY(generator->tables->uses_pext))
        generate_sliders(generator, pins, allowed, true);
    else
        generate_sliders(generator, pins, allowed, false);
}

// The path of a rook's castling, if no piece is in its way; or null.
ALWAYS_INLINE const struct castling_path *open_path(const struct generator *generator, int king,
                                                    int rook) {
    const struct castling_path *path = &generator->tables->castling[king & 7][rook & 7];
    return occupied_squares(generator->placement) >> (king & 56) & path->empty ? NULL : path;
}

ALWAYS_INLINE uint64_t castling_rooks(const struct generator *generator, int king) {
    uint64_t rights = generator->placement->castling & own_pieces(generator);
    return has_square(rights, king) ? rights ^ square_bit(king) : 0;
}

// The king is not in check. Returns the squares that it could castle to, asked for or not.
ALWAYS_INLINE uint64_t generate_castling(struct generator *generator, int king, uint64_t danger) {
    const struct placement *placement = generator->placement;
    uint64_t occupied = occupied_squares(placement);
    uint64_t reached = 0;
    int edge = generator->seat ? 56 : 0;
    for (uint64_t rooks = castling_rooks(generator, king); rooks;) {
        int rook = pop_lowest_bit(&rooks);
        const struct castling_path *path = open_path(generator, king, rook);
        if (!path || (danger >> edge & path->safe))
            continue;
        // The rook itself may be what shields the king's landing square.
        uint64_t lurkers = placement->straights & enemy_pieces(generator) & RANK_1 << edge;
        if (UNLIKELY(lurkers) &&
            lurkers & rook_attacks(generator->tables, edge + path->king_to,
                                   occupied ^ square_bit(king) ^ square_bit(rook)))
            continue;
        reached |= square_bit(edge + path->king_to);
        if (has_square(generator->landings, rook))
            emit_move(generator, make_move(king, rook, FORM_CASTLING, 0));
    }
    return reached;
}

// Two pawns leave one rank, which pins cannot foresee. Only the `tolerated` may attack afterwards.
ALWAYS_INLINE void generate_en_passant(struct generator *generator, uint64_t tolerated) {
    const struct placement *placement = generator->placement;
    if (LIKELY(!(placement->en_passant & generator->landings)) ||
        !(generator->wanted & MOVES_NOISY))
        return;
    int seat = generator->seat;
    int to = lowest_bit(placement->en_passant);
    uint64_t king = king_of(generator->tables, placement, seat);
    uint64_t pawns = generator->tables->pawn[!seat][to] & placement->pawns & own_pieces(generator) &
                     generator->movers;
    while (pawns) {
        int from = pop_lowest_bit(&pawns);
        uint64_t occupied =
            occupied_squares(placement) ^ square_bit(from) ^ square_bit(to) ^ square_bit(to ^ 8);
        if (!king ||
            !(attackers_from(generator->tables, placement, !seat, lowest_bit(king), occupied) &
              occupied & ~tolerated))
            emit_move(generator, make_move(from, to, FORM_EN_PASSANT, 0));
    }
}

// Onto the `allowed` squares that are empty.
ALWAYS_INLINE void generate_drops(struct generator *generator, uint64_t allowed) {
    if (LIKELY(!generator->drops) || !(generator->wanted & MOVES_QUIET))
        return;
    allowed &= generator->landings & ~occupied_squares(generator->placement);
    for (uint64_t types = generator->drops; types;) {
        int type = pop_lowest_bit(&types);
        uint64_t squares = allowed & generator->tables->drops[generator->seat][type];
        if (generator->is_counting)
            generator->count += bit_count(squares);
        while (!generator->is_counting && squares) {
            int to = pop_lowest_bit(&squares);
            emit_move(generator, make_move(to, to, FORM_DROP, type));
        }
    }
}

// The moves of a seat that has no king to protect. It may have commoners.
ALWAYS_INLINE int generate_kingless(struct generator *generator) {
    generate_army(generator, &(struct lines){0}, ALL_SQUARES);
    generate_en_passant(generator, ALL_SQUARES);
    uint64_t commoners = generator->placement->kings & own_pieces(generator) & generator->movers;
    while (commoners) {
        int from = pop_lowest_bit(&commoners);
        emit_landings(generator, (vc_move)from,
                      generator->tables->king[from] & wanted_landings(generator));
        uint64_t rooks = generator->wanted & MOVES_QUIET ? castling_rooks(generator, from) : 0;
        for (rooks &= generator->landings; rooks;) {
            int rook = pop_lowest_bit(&rooks);
            if (open_path(generator, from, rook))
                emit_move(generator, make_move(from, rook, FORM_CASTLING, 0));
        }
    }
    return generator->count;
}
