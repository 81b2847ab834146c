// The narrow geometry: where a piece can go.
#pragma once

#include "board/grid/narrow/tables.h"
#include "board/grid/position.h"

#define NARROW(name) PER_CPU(vci_narrow_##name)

static inline bits128 narrow_part(const struct position *position, int part) {
    return bits128_of(position->words[0][part], position->words[1][part]);
}

static inline bits128 narrow_occupied(const struct position *position) {
    return narrow_part(position, 0) | narrow_part(position, 1);
}

// Without the walls.
static inline bits128 narrow_team(const struct position *position, int team) {
    return narrow_part(position, team) & ~narrow_part(position, !team);
}

// Of both teams, here and below.
static inline bits128 narrow_riders(const struct position *position) {
    return narrow_part(position, PART_RIDERS) & ~narrow_part(position, PART_PAWNS);
}

static inline bits128 narrow_pawns(const struct position *position) {
    return narrow_part(position, PART_PAWNS) & ~narrow_part(position, PART_RIDERS);
}

static inline bits128 narrow_leapers(const struct position *position) {
    return ~(narrow_part(position, PART_PAWNS) | narrow_part(position, PART_RIDERS));
}

// The squares of a line, from one of them up to the first piece each way.
ALWAYS_INLINE bits128 slide_along(const struct narrow_tables *narrow, int square, enum axis axis,
                                  bits128 occupied, bool by_table) {
#if CPU_IS_AVX2
    const struct narrow_line *line = &narrow->lines[square][axis];
    if (by_table)
        return line
            ->slides[bits_extract(bits128_word(occupied, 0), line->squares[0]) |
                     bits_extract(bits128_word(occupied, 1), line->squares[1]) << line->low_count];
#endif
    (void)by_table;
    bits128 squares = narrow->rays[square][axis];
    bits128 below = occupied & squares & narrow->below[square];
    bits128 above = occupied & squares & ~narrow->below[square];
    uint64_t high = bits128_word(below, 1), low = bits128_word(above, 0);
    int first = (high ? 64 : 0) + highest_bit(high ? high : bits128_word(below, 0) | 1);
    int last = (low ? 0 : 64) + lowest_bit(low ? low : bits128_word(above, 1) | (uint64_t)1 << 63);
    return squares & narrow->below[last + 1] & ~narrow->below[first];
}

ALWAYS_INLINE bits128 slide_all(const struct narrow_tables *narrow, int square, int rides,
                                bits128 occupied, bool by_table) {
    bits128 slides = NO_BITS;
    if (rides & RIDES_STRAIGHT)
        slides = slide_along(narrow, square, AXIS_RANK, occupied, by_table) |
                 slide_along(narrow, square, AXIS_FILE, occupied, by_table);
    if (rides & RIDES_DIAGONALLY)
        slides |= slide_along(narrow, square, AXIS_DIAGONAL, occupied, by_table) |
                  slide_along(narrow, square, AXIS_ANTIDIAGONAL, occupied, by_table);
    return slides;
}

bits128 NARROW(slides_without_table)(const struct narrow_tables *narrow, int square, int manner,
                                     bits128 occupied);

// What a rook, a bishop or a queen would attack.
ALWAYS_INLINE bits128 narrow_slides(const struct narrow_tables *narrow, int square, int manner,
                                    bits128 occupied) {
    if (!CPU_IS_AVX2 || LIKELY(manner & BY_TABLE))
        return slide_all(narrow, square, manner, occupied, CPU_IS_AVX2);
    return NARROW(slides_without_table)(narrow, square, manner, occupied);
}

static inline bits128 pick_landings(const struct landings *landings, bits128 open, bits128 prey) {
    return (landings->moves & open) | (landings->captures & prey);
}

// A hop covers what a slide would gain if the first piece each way were gone. `screens` are the
// squares of the piece's slides, or those of them that it may pass.
ALWAYS_INLINE bits128 hop_landings(const struct narrow_tables *narrow, int manner, int from,
                                   bits128 occupied, bits128 screens, bits128 wanted) {
    return bits128_any(wanted) ? wanted & narrow_slides(narrow, from, manner, occupied & ~screens)
                               : NO_BITS;
}

ALWAYS_INLINE bits128 lame_landings(const struct narrow_tables *narrow,
                                    const struct narrow_piece *own, int from, bits128 occupied,
                                    bits128 open, bits128 prey) {
    bits128 landings = NO_BITS;
    const struct lame_leap *end = narrow->lame_leaps + own->first_lame_leaps[from + 1];
    for (const struct lame_leap *leap = narrow->lame_leaps + own->first_lame_leaps[from];
         leap < end; leap++)
        landings |=
            pick_landings(&leap->landings, open, prey) & bits128_if_none(leap->legs & occupied);
    return landings;
}

// The part of narrow_landings() that some of a piece's manner gives. It leaves out vaults, and the
// hops of a piece that shuns.
ALWAYS_INLINE bits128 usual_landings(const struct narrow_tables *narrow,
                                     const struct narrow_piece *own, int manner, int from,
                                     bits128 occupied, bits128 open, bits128 prey) {
    const struct narrow_reach *reach = &own->reaches[from];
    bits128 landings = pick_landings(&reach->leaps, open, prey);
    if (!(manner & (RIDES | LEAPS_LAMELY)))
        return landings;
    if (manner & LEAPS_LAMELY)
        landings |= lame_landings(narrow, own, from, occupied, open, prey);
    if (!(manner & RIDES))
        return landings;
    bits128 slides = narrow_slides(narrow, from, manner, occupied);
    landings |= pick_landings(&reach->slides, open, prey) & slides;
    if (LIKELY((manner & (HOPS | SHUNS)) != HOPS))
        return landings;
    bits128 wanted = pick_landings(&own->hops[from].hops, open, prey) & ~slides;
    return landings | hop_landings(narrow, manner, from, occupied, slides, wanted);
}

bits128 NARROW(unusual_landings)(const struct position *position, const struct narrow_piece *own,
                                 int from, bits128 open, bits128 prey);

// The squares of `open` that a piece can move to, and those of `prey` that it can capture on,
// pinned or not.
ALWAYS_INLINE bits128 narrow_landings(const struct position *position, int piece, int from,
                                      bits128 open, bits128 prey) {
    const struct narrow_tables *narrow = position->tables->narrow;
    const struct narrow_piece *own = &narrow->pieces[piece];
    if (UNLIKELY(own->manner & (VAULTS | SHUNS)))
        return NARROW(unusual_landings)(position, own, from, open, prey);
    return usual_landings(narrow, own, own->manner, from, narrow_occupied(position), open, prey);
}
