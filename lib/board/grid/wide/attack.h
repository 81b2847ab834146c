// The wide geometry: who attacks a square, now or after a move that has not been made.
#pragma once

#include <stdlib.h>

#include "board/grid/danger.h"
#include "board/grid/wide/slides.h"

ALWAYS_INLINE bool is_emptied(struct overlay overlay, int square) {
    bool is_found = false;
    for (int i = 0; i < overlay.emptied_count; i++)
        is_found |= overlay.emptied[i] == square;
    return is_found;
}

ALWAYS_INLINE uint64_t bit_on_line(const struct board_tables *tables, int square, enum axis axis,
                                   int line) {
    const struct place *place = &tables->places[square];
    return (uint64_t)(place->lines[axis] == line) << place->bits[axis];
}

// A line's pieces under the overlay. `changed` receives the bits that the overlay sets or clears.
ALWAYS_INLINE uint64_t line_occupied(const struct position *position, enum axis axis, int line,
                                     struct overlay overlay, uint64_t *changed) {
    uint64_t emptied = 0;
    for (int i = 0; i < overlay.emptied_count; i++)
        emptied |= bit_on_line(position->tables, overlay.emptied[i], axis, line);
    uint64_t filled =
        overlay.filled < 0 ? 0 : bit_on_line(position->tables, overlay.filled, axis, line);
    *changed = emptied | filled;
    return (word_occupied(position, line) & ~emptied) | filled;
}

static inline uint64_t bits_between(int a, int b) {
    return ((uint64_t)1 << max_int(a, b)) - ((uint64_t)2 << min_int(a, b));
}

// A piece on a line through a target, and the ways in which it has the range to capture there.
struct rider {
    int square;
    uint64_t between;
    uint64_t beside; // the bit next to the target
    bool slides, hops, vaults;
};

ALWAYS_INLINE struct rider rider_on(const struct position *position, int target, enum axis axis,
                                    int bit) {
    const struct board_tables *tables = position->tables;
    const struct place *place = &tables->places[target];
    int origin = place->bits[axis];
    int square = target + (bit - origin) * tables->strides[axis];
    int piece = mailbox(position)[square];
    const struct ranges *ranges = &wide_piece_of(tables, piece)->ranges;
    bool is_above = bit > origin;
    int distance = abs(bit - origin);
    if (!region_has(&position->rules->types[piece_type(piece)].seats[piece_seat(piece)].allowed,
                    place->file, place->rank))
        distance = MAX_SIDE + 1;
    return (struct rider){square,
                          bits_between(bit, origin),
                          (uint64_t)1 << (is_above ? origin + 1 : origin - 1),
                          ranges->slide[axis][is_above] >= distance,
                          ranges->hop[axis][is_above] >= distance,
                          ranges->vault[axis][is_above] >= distance};
}

ALWAYS_INLINE bool rider_attacks(const struct rider *rider, uint64_t occupied) {
    uint64_t screens = occupied & rider->between;
    if (!screens)
        return rider->slides;
    return (rider->hops && !has_several(screens)) || (rider->vaults && screens == rider->beside);
}

static inline bool is_in_diagonals(const struct position *position, int square) {
    return rules_in(position->rules, &position->rules->seats[0].zones[ZONE_DIAGONALS], square);
}

// Whether a rider that has the range and the screen to reach a target still may not.
ALWAYS_INLINE bool rider_is_barred(const struct position *position, const struct rider *rider,
                                   int target, enum axis axis, uint64_t occupied,
                                   struct overlay overlay) {
    const struct board_tables *tables = position->tables;
    int piece = mailbox(position)[rider->square];
    const struct wide_piece *own = wide_piece_of(tables, piece);
    if (LIKELY(!own->zoned_axes && !own->shuns_alike))
        return false;
    if ((own->zoned_axes >> axis & 1) &&
        !(is_in_diagonals(position, rider->square) && is_in_diagonals(position, target)))
        return true;
    if (!own->shuns_alike || !(occupied & rider->between))
        return false;
    int bit = lowest_bit(occupied & rider->between);
    int screen = target + (bit - tables->places[target].bits[axis]) * tables->strides[axis];
    return has_type(
        position->rules->types[piece_type(piece)].alike,
        piece_type(screen == overlay.filled ? overlay.filler : mailbox(position)[screen]));
}

ALWAYS_INLINE int count_blocked_legs(const struct position *position, const struct lane *lane,
                                     struct overlay overlay) {
    int count = 0;
    for (int i = 0, leg = lane->leg; i < lane->leg_count; i++, leg += lane->leg_stride)
        count += leg == overlay.filled || (mailbox(position)[leg] && !is_emptied(overlay, leg));
    return count;
}

static inline bool leaps_to(const struct lane *lane, int target) {
    return lane->word == target >> 6 && (lane->captures >> (target & 63) & 1);
}

ALWAYS_INLINE bool leaper_attacks(const struct position *position, int from, int target,
                                  struct overlay overlay) {
    if (from == overlay.filled || is_emptied(overlay, from))
        return false;
    struct lanes lanes = lanes_of(position->tables, mailbox(position)[from], from);
    for (; lanes.next < lanes.end; lanes.next++)
        if (leaps_to(lanes.next, target) && !count_blocked_legs(position, lanes.next, overlay))
            return true;
    return false;
}

struct sources {
    const struct source *next, *end;
};

static inline struct sources sources_of(const struct board_tables *tables, int team, int square) {
    const uint32_t *first = tables->wide->first_sources[team] + square;
    return (struct sources){tables->wide->sources + first[0], tables->wide->sources + first[1]};
}

// Lists a team's attackers of a square; a piece that attacks it in two ways comes twice. With a
// null `squares` it stops at the first.
ALWAYS_INLINE int wide_attackers(const struct position *position, int target, int team,
                                 struct overlay overlay, int16_t *squares) {
    const struct place *place = &position->tables->places[target];
    int count = 0;
    struct sources sources = sources_of(position->tables, team, target);
    for (; sources.next < sources.end; sources.next++) {
        uint64_t leapers =
            sources.next->squares & position->words[sources.next->word][PART_THREATS + team];
        while (leapers) {
            int from = sources.next->word * 64 + pop_lowest_bit(&leapers);
            if (!leaper_attacks(position, from, target, overlay))
                continue;
            if (!squares)
                return 1;
            squares[count++] = (int16_t)from;
        }
    }
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++) {
        uint64_t riders = position->words[place->lines[axis]][PART_THREATS + team];
        if (!riders)
            continue;
        uint64_t changed;
        uint64_t occupied = line_occupied(position, axis, place->lines[axis], overlay, &changed);
        for (riders &= ~(changed | (uint64_t)1 << place->bits[axis]); riders;) {
            struct rider rider = rider_on(position, target, axis, pop_lowest_bit(&riders));
            if (!rider_attacks(&rider, occupied) ||
                rider_is_barred(position, &rider, target, axis, occupied, overlay))
                continue;
            if (!squares)
                return 1;
            squares[count++] = (int16_t)rider.square;
        }
    }
    return count;
}

// Whether a king on `square` would break the rule against facing the other.
ALWAYS_INLINE bool wide_faces_king(const struct position *position, int square, int team,
                                   struct overlay overlay) {
    int other = position->kings[team];
    if (!position->rules->kings_may_not_face || other < 0 || other == square)
        return false;
    enum axis axis = facing_axis(position->tables, square, other);
    if (axis == AXIS_COUNT)
        return false;
    const struct place *place = &position->tables->places[square];
    uint64_t changed;
    return !(line_occupied(position, axis, place->lines[axis], overlay, &changed) &
             bits_between(place->bits[axis], position->tables->places[other].bits[axis]));
}

void WIDE(find_danger)(const struct position *position, struct danger *danger);

// Returns a bit for each word of the set that it may have changed.
uint32_t WIDE(add_reach)(const struct position *position, int piece, int square, bool by_capture,
                         uint64_t *set);
