#include "board/grid/narrow/attack.h"

bits128 NARROW(slides_without_table)(const struct narrow_tables *narrow, int square, int manner,
                                     bits128 occupied) {
    return slide_all(narrow, square, manner, occupied, false);
}

// Those of some squares that hold none of some types.
static bits128 without_types(const struct position *position, bits128 squares, type_set types) {
    bits128 pieces = squares & narrow_occupied(position);
    for (struct bit_walk walk = bits128_walk(pieces); bit_walk_next(&walk);)
        if (has_type(types, piece_type(mailbox(position)[walk.index])))
            squares ^= position->tables->narrow->bits[walk.index];
    return squares;
}

// A vault covers what a slide would gain if all other squares were full.
bits128 NARROW(unusual_landings)(const struct position *position, const struct narrow_piece *own,
                                 int from, bits128 open, bits128 prey) {
    const struct narrow_tables *narrow = position->tables->narrow;
    bits128 occupied = narrow_occupied(position);
    bits128 landings = usual_landings(narrow, own, own->manner, from, occupied, open, prey);
    if (!own->hops)
        return landings;
    bits128 slides = narrow_slides(narrow, from, own->manner, occupied);
    if (own->manner & VAULTS)
        landings |= pick_landings(&own->hops[from].vaults, open, prey) & ~slides &
                    narrow_slides(narrow, from, own->manner, ~slides);
    if (!(own->manner & SHUNS))
        return landings;
    bits128 screens = without_types(position, slides, own->shunned);
    bits128 wanted = pick_landings(&own->hops[from].hops, open, prey) & ~slides;
    bits128 hops = hop_landings(narrow, own->manner, from, occupied, screens, wanted);
    return landings | without_types(position, hops, own->shunned);
}

// Those of some squares that a rider attacks along its lines.
ALWAYS_INLINE bits128 line_attacks_among(const struct position *position, int from, bits128 squares,
                                         struct scene scene) {
    const struct narrow_tables *narrow = position->tables->narrow;
    const struct narrow_piece *own = narrow_piece_on(position, from);
    bits128 attacked = squares & own->reaches[from].slides.captures;
    if (bits128_any(attacked))
        attacked &= narrow_slides(narrow, from, own->manner, scene.occupied);
    if (LIKELY(!own->hops))
        return attacked;
    squares &= own->hops[from].hops.captures | own->hops[from].vaults.captures;
    for (struct bit_walk walk = bits128_walk(squares); bit_walk_next(&walk);)
        if (line_attacks(position, own, from, walk.index, scene))
            attacked |= narrow->bits[walk.index];
    return attacked;
}

bits128 NARROW(safe_king_steps)(const struct position *position, int king, bits128 steps) {
    const struct narrow_tables *narrow = position->tables->narrow;
    struct scene scene = scene_of(position, !seat_team(position->state.turn), NO_OVERLAY);
    scene.occupied ^= narrow->bits[king];
    const struct narrow_sources *sources = &narrow->king_step_sources[scene.team][king];
    for (struct bit_walk walk = bits128_walk(sources->leaps & scene.army); bit_walk_next(&walk);) {
        const struct narrow_piece *own = narrow_piece_on(position, walk.index);
        steps ^= usual_landings(narrow, own, own->manner & LEAPS_LAMELY, walk.index, scene.occupied,
                                NO_BITS, steps);
    }
    bits128 riders = sources->lines & scene.army & narrow_riders(position);
    for (struct bit_walk walk = bits128_walk(riders); bit_walk_next(&walk);)
        steps ^= line_attacks_among(position, walk.index, steps, scene);
    int other = position->kings[scene.team];
    if (LIKELY(!position->rules->kings_may_not_face) || other == VC_NO_SQUARE)
        return steps;
    bits128 in_line = steps & (narrow->rays[other][AXIS_RANK] | narrow->rays[other][AXIS_FILE]);
    for (struct bit_walk walk = bits128_walk(in_line); bit_walk_next(&walk);)
        if (!bits128_meet(narrow->between[other][walk.index], scene.occupied))
            steps ^= narrow->bits[walk.index];
    return steps;
}

// A struct danger while it is being found.
struct threats {
    bits128 screens, gaps, aims, havens;
    bool is_check, knows_havens;
};

// An attack that needs `way` to be empty.
ALWAYS_INLINE void weigh_way(struct threats *threats, bits128 attacker, bits128 way,
                             bits128 occupied) {
    int count = bits128_count(way & occupied);
    if (count > 1)
        return;
    threats->aims |= way | attacker;
    threats->screens |= way & occupied;
    if (count == 0) {
        threats->gaps |= way | attacker;
        threats->havens &= way | attacker;
        threats->is_check = true;
    }
}

ALWAYS_INLINE void weigh_leaper(const struct position *position, struct threats *threats, int king,
                                int from, bits128 occupied) {
    const struct narrow_tables *narrow = position->tables->narrow;
    const struct narrow_piece *own = narrow_piece_on(position, from);
    if (bits128_has(&own->reaches[from].leaps.captures, king))
        weigh_way(threats, narrow->bits[from], NO_BITS, occupied);
    const uint32_t *firsts = own->first_lame_leaps;
    if (LIKELY(!firsts))
        return;
    for (uint32_t i = firsts[from]; i < firsts[from + 1]; i++)
        if (bits128_has(&narrow->lame_leaps[i].landings.captures, king))
            weigh_way(threats, narrow->bits[from], narrow->lame_leaps[i].legs, occupied);
}

// A hopper is one move from attacking with no screen, or with two.
ALWAYS_INLINE void weigh_rider(const struct position *position, struct threats *threats, int king,
                               int from, struct scene scene) {
    const struct narrow_tables *narrow = position->tables->narrow;
    bits128 way = narrow->between[king][from], screens = way & scene.occupied;
    int count = bits128_count(screens);
    if (LIKELY(count > 2))
        return;
    const struct narrow_piece *own = narrow_piece_on(position, from);
    if (bits128_has(&own->reaches[from].slides.captures, king))
        weigh_way(threats, narrow->bits[from], way, scene.occupied);
    if (LIKELY(!own->hops) || !(bits128_has(&own->hops[from].hops.captures, king) ||
                                bits128_has(&own->hops[from].vaults.captures, king)))
        return;
    threats->aims |= way | narrow->bits[from];
    threats->screens |= screens;
    if (count == 2)
        return;
    threats->gaps |= way | narrow->bits[from];
    threats->havens &= count == 0 ? ~way : (way ^ screens) | narrow->bits[from];
    threats->is_check |= count == 1 && hop_attacks(position, own, from, king, screens, scene);
    threats->knows_havens &= !(own->manner & (VAULTS | SHUNS));
}

void NARROW(weigh_danger)(const struct position *position, struct danger *danger) {
    const struct narrow_tables *narrow = position->tables->narrow;
    int king = position->kings[position->state.turn];
    struct threats threats = {NO_BITS, NO_BITS, NO_BITS, ~NO_BITS, false, true};
    struct scene scene = scene_of(position, !seat_team(position->state.turn), NO_OVERLAY);
    bits128 leapers = narrow->sources[scene.team][king].leaps & scene.army;
    for (struct bit_walk walk = bits128_walk(leapers); bit_walk_next(&walk);)
        weigh_leaper(position, &threats, king, walk.index, scene.occupied);
    bits128 riders = riders_toward(position, king, scene.team, scene.army);
    for (struct bit_walk walk = bits128_walk(riders); bit_walk_next(&walk);)
        weigh_rider(position, &threats, king, walk.index, scene);
    int other = king_in_line(position, king, scene.team);
    if (other != VC_NO_SQUARE)
        weigh_way(&threats, narrow->bits[other], narrow->between[king][other], scene.occupied);
    danger->is_check = threats.is_check;
    danger->knows_havens = threats.knows_havens && !(position->rules->traits.kings_are_captured &&
                                                     bits128_any(threats.gaps));
    danger->havens = threats.havens;
    danger->aims = threats.aims;
    for (int word = 0; word < 2; word++) {
        danger->screens[word] = bits128_word(threats.screens, word);
        danger->gaps[word] = bits128_word(threats.gaps, word);
    }
}
