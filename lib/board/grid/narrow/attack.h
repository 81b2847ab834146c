// The narrow geometry: who attacks a square, now or after a move that has not been made.
#pragma once

#include "board/grid/danger.h"
#include "board/grid/narrow/reach.h"

// The board under an overlay, and the pieces of one team that are left on it.
struct scene {
    bits128 occupied, army;
    int team;
    int filled, filler;
};

ALWAYS_INLINE struct scene scene_of(const struct position *position, int team,
                                    struct overlay overlay) {
    const bits128 *bits = position->tables->narrow->bits;
    bits128 emptied = NO_BITS, filled = overlay.filled < 0 ? NO_BITS : bits[overlay.filled];
    for (int i = 0; i < overlay.emptied_count; i++)
        emptied |= bits[overlay.emptied[i]];
    return (struct scene){(narrow_occupied(position) & ~emptied) | filled,
                          narrow_team(position, team) & ~(emptied | filled), team, overlay.filled,
                          overlay.filler};
}

static inline const struct narrow_piece *narrow_piece_on(const struct position *position,
                                                         int square) {
    return &position->tables->narrow->pieces[mailbox(position)[square]];
}

// Of a team's pieces, those that might capture on a square along a line.
static inline bits128 riders_toward(const struct position *position, int target, int team,
                                    bits128 army) {
    return position->tables->narrow->sources[team][target].lines & army & narrow_riders(position);
}

ALWAYS_INLINE bool leap_attacks(const struct narrow_tables *narrow, const struct narrow_piece *own,
                                int from, int target, bits128 occupied) {
    if (bits128_has(&own->reaches[from].leaps.captures, target))
        return true;
    const uint32_t *firsts = own->first_lame_leaps;
    if (LIKELY(!firsts))
        return false;
    for (uint32_t i = firsts[from]; i < firsts[from + 1]; i++)
        if (bits128_has(&narrow->lame_leaps[i].landings.captures, target) &&
            !bits128_meet(narrow->lame_leaps[i].legs, occupied))
            return true;
    return false;
}

// `screens` are the pieces between the two squares, of which there is at least one.
ALWAYS_INLINE bool hop_attacks(const struct position *position, const struct narrow_piece *own,
                               int from, int target, bits128 screens, struct scene scene) {
    struct bit_walk walk = bits128_walk(screens);
    if (bits128_count(screens) > 1 || !bit_walk_next(&walk))
        return false;
    int screen = walk.index == scene.filled ? scene.filler : mailbox(position)[walk.index];
    if (bits128_has(&own->hops[from].hops.captures, target))
        return !has_type(own->shunned, piece_type(screen));
    return bits128_has(&own->hops[from].vaults.captures, target) &&
           !bits128_any(position->tables->narrow->between[target][walk.index]);
}

ALWAYS_INLINE bool line_attacks(const struct position *position, const struct narrow_piece *own,
                                int from, int target, struct scene scene) {
    bits128 screens = position->tables->narrow->between[target][from] & scene.occupied;
    if (!bits128_any(screens))
        return bits128_has(&own->reaches[from].slides.captures, target);
    return UNLIKELY(own->hops) && hop_attacks(position, own, from, target, screens, scene);
}

ALWAYS_INLINE bits128 narrow_attackers(const struct position *position, int target,
                                       struct scene scene, bool stops_at_first) {
    const struct narrow_tables *narrow = position->tables->narrow;
    bits128 attackers = NO_BITS, leapers = narrow->sources[scene.team][target].leaps & scene.army;
    for (struct bit_walk walk = bits128_walk(leapers); bit_walk_next(&walk);) {
        int from = walk.index;
        if (!leap_attacks(narrow, narrow_piece_on(position, from), from, target, scene.occupied))
            continue;
        if (stops_at_first)
            return ~NO_BITS;
        attackers |= narrow->bits[from];
    }
    bits128 riders = riders_toward(position, target, scene.team, scene.army);
    for (struct bit_walk walk = bits128_walk(riders); bit_walk_next(&walk);) {
        int from = walk.index;
        if (!line_attacks(position, narrow_piece_on(position, from), from, target, scene))
            continue;
        if (stops_at_first)
            return ~NO_BITS;
        attackers |= narrow->bits[from];
    }
    return attackers;
}

// A team's king, if it shares a rank or file with a square and kings may not face; or VC_NO_SQUARE.
static inline int king_in_line(const struct position *position, int square, int team) {
    if (LIKELY(!position->rules->kings_may_not_face))
        return VC_NO_SQUARE;
    int king = position->kings[team];
    return king >= 0 && king != square && facing_axis(position->tables, square, king) != AXIS_COUNT
               ? king
               : VC_NO_SQUARE;
}

// Whether a king on `square` would break the rule against facing the other.
ALWAYS_INLINE bool narrow_faces_king(const struct position *position, int square,
                                     struct scene scene) {
    int king = king_in_line(position, square, scene.team);
    return king != VC_NO_SQUARE &&
           !bits128_meet(position->tables->narrow->between[square][king], scene.occupied);
}

// Whether a king on `square` would be attacked.
ALWAYS_INLINE bool narrow_is_perilous(const struct position *position, int square,
                                      struct scene scene) {
    return bits128_any(narrow_attackers(position, square, scene, true)) ||
           narrow_faces_king(position, square, scene);
}

// Most squares have no enemy anywhere that could bear on them, which is quick to see.
ALWAYS_INLINE bool may_be_perilous(const struct position *position, int square, int team) {
    const struct narrow_sources *sources = &position->tables->narrow->sources[team][square];
    return bits128_meet(narrow_part(position, team),
                        sources->leaps | (sources->lines & narrow_riders(position))) ||
           king_in_line(position, square, team) != VC_NO_SQUARE;
}

// Those of some landings of the mover's king where it would not be attacked.
bits128 NARROW(safe_king_steps)(const struct position *position, int king, bits128 steps);

// The seat to move has a king.
void NARROW(weigh_danger)(const struct position *position, struct danger *danger);

ALWAYS_INLINE void narrow_find_danger(const struct position *position, struct danger *danger) {
    int king = position->kings[position->state.turn], team = !seat_team(position->state.turn);
    if (king != VC_NO_SQUARE && may_be_perilous(position, king, team)) {
        NARROW(weigh_danger)(position, danger);
        return;
    }
    danger->is_check = false;
    danger->screens[0] = danger->screens[1] = danger->gaps[0] = danger->gaps[1] = 0;
    danger->knows_havens = true;
    danger->havens = ~NO_BITS;
}
