#include "board/grid/wide/attack.h"

#include <string.h>

uint32_t WIDE(add_reach)(const struct position *position, int piece, int square, bool by_capture,
                         uint64_t *set) {
    uint32_t words = 0;
    struct lanes lanes = lanes_of(position->tables, piece, square);
    for (const struct lane *lane = lanes.next; lane < lanes.end; lane++) {
        uint64_t bits = by_capture ? lane->captures : lane->moves;
        if (!bits)
            continue;
        bits &= lane_reach(position, lane);
        if (lane->kind == LANE_LEAP || lane->kind == LANE_LAME) {
            set[lane->word] |= bits;
            words |= 1U << lane->word;
            continue;
        }
        while (bits) {
            int landing = lane_square(lane, pop_lowest_bit(&bits));
            set_insert(set, landing);
            words |= 1U << (landing >> 6);
        }
    }
    return words;
}

_Static_assert(MAX_SET_WORDS <= 32, "a set's words are named by the bits of one number");

static void add_line_bits(const struct board_tables *tables, uint64_t *set, int king,
                          enum axis axis, uint64_t bits) {
    while (bits)
        set_insert(set, king + (pop_lowest_bit(&bits) - tables->places[king].bits[axis]) *
                                   tables->strides[axis]);
}

ALWAYS_INLINE void weigh_rider(const struct position *position, struct danger *danger, int king,
                               enum axis axis, const struct rider *rider) {
    const struct board_tables *tables = position->tables;
    uint64_t occupied = word_occupied(position, tables->places[king].lines[axis]);
    uint64_t screens = occupied & rider->between;
    int count = bit_count(screens);
    bool hops = rider->hops || rider->vaults;
    if (LIKELY(count > (hops ? 2 : rider->slides ? 1 : -1)))
        return;
    bool attacks = rider_attacks(rider, occupied);
    bool is_check = attacks && !rider_is_barred(position, rider, king, axis, occupied, NO_OVERLAY);
    add_line_bits(tables, danger->screens, king, axis, screens);
    if (attacks || (hops && count == 0)) {
        add_line_bits(tables, danger->gaps, king, axis, rider->between);
        set_insert(danger->gaps, rider->square);
        danger->has_gaps = true;
        danger->is_check |= is_check;
    }
}

static void weigh_leaper(const struct position *position, struct danger *danger, int king,
                         int from) {
    struct lanes lanes = lanes_of(position->tables, mailbox(position)[from], from);
    for (const struct lane *lane = lanes.next; lane < lanes.end; lane++) {
        int blocked = leaps_to(lane, king) ? count_blocked_legs(position, lane, NO_OVERLAY) : 2;
        for (int i = 0; blocked < 2 && i < lane->leg_count; i++)
            set_insert(blocked ? danger->screens : danger->gaps, lane->leg + i * lane->leg_stride);
        if (blocked == 0) {
            set_insert(danger->gaps, from);
            danger->is_check = danger->has_gaps = true;
        }
    }
}

void WIDE(find_danger)(const struct position *position, struct danger *danger) {
    const struct board_tables *tables = position->tables;
    danger->is_check = danger->has_gaps = false;
    // Many boards have four words at most, and for those a call to memset would cost more.
    enum { USUAL_WORDS = 4 };
    memset(danger->screens, 0, USUAL_WORDS * sizeof *danger->screens);
    memset(danger->gaps, 0, USUAL_WORDS * sizeof *danger->gaps);
    for (int word = USUAL_WORDS; word < tables->set_words; word++)
        danger->screens[word] = danger->gaps[word] = 0;
    int king = position->kings[position->state.turn];
    int team = !seat_team(position->state.turn);
    if (king < 0)
        return;

    for (struct sources sources = sources_of(tables, team, king); sources.next < sources.end;
         sources.next++) {
        uint64_t leapers =
            sources.next->squares & position->words[sources.next->word][PART_THREATS + team];
        while (leapers)
            weigh_leaper(position, danger, king,
                         sources.next->word * 64 + pop_lowest_bit(&leapers));
    }
    const struct place *place = &tables->places[king];
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++) {
        for (uint64_t riders = position->words[place->lines[axis]][PART_THREATS + team]; riders;) {
            struct rider rider = rider_on(position, king, axis, pop_lowest_bit(&riders));
            weigh_rider(position, danger, king, axis, &rider);
        }
    }
    int other = position->kings[team];
    enum axis axis = position->rules->kings_may_not_face && other >= 0
                         ? facing_axis(tables, king, other)
                         : AXIS_COUNT;
    if (axis != AXIS_COUNT) {
        struct rider rider = {.square = other,
                              .between =
                                  bits_between(place->bits[axis], tables->places[other].bits[axis]),
                              .slides = true};
        weigh_rider(position, danger, king, axis, &rider);
    }
}
