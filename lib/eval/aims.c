#include "eval/aims.h"

#include <stdlib.h>

type_set vci_vital_types(const struct rules *rules) {
    const struct traits *traits = &rules->traits;
    return traits->extinction == VALUE_LOSS && !traits->extinction_of_all ? traits->extinction_types
                                                                          : 0;
}

static bool is_stride(const struct step *step) {
    return step->range > 1 || abs(step->offset.file) > 1 || abs(step->offset.rank) > 1;
}

bool vci_strides(const struct piece_type *type) {
    for (const struct step *step = type->steps; step < type->steps + type->step_count; step++)
        if (step->zone == ZONE_ANYWHERE && is_stride(step))
            return true;
    return false;
}

static bool steps_as_king(const struct piece_type *type) {
    for (const struct step *step = type->steps; step < type->steps + type->step_count; step++)
        if (is_stride(step))
            return false;
    return type->step_count == ALL_WAYS;
}

int vci_guarded_type(const struct rules *rules) {
    if (rules_king(rules))
        return rules_king(rules);
    type_set precious =
        rules->traits.royal_types | (rules->traits.extinction_count ? 0 : vci_vital_types(rules));
    for (int type = 1; type <= rules->type_count; type++)
        if (has_type(precious, type) && steps_as_king(&rules->types[type]))
            return type;
    return 0;
}

// Where pieces only move, or only capture, no side wins material.
static bool has_exchanges(const struct rules *rules) {
    unsigned flags = 0;
    for (int type = 1; type <= rules->type_count; type++)
        for (int i = 0; i < rules->types[type].step_count; i++)
            flags |= rules->types[type].steps[i].flags;
    return rules->traits.has_chains || rules->traits.has_multileg ||
           ((flags & STEP_CAPTURES) && ((flags & STEP_MOVES) || rules->has_drops));
}

static unsigned aims_of_armies(const struct rules *rules) {
    const struct traits *traits = &rules->traits;
    const struct seat_rules *seats = rules->seats;
    if ((traits->extinction_types || traits->extinction_of_all) && traits->extinction == VALUE_WIN)
        return AIM_GIVEAWAY;
    if (vci_guarded_type(rules) && seats[0].checkmate == VALUE_WIN &&
        seats[1].checkmate == VALUE_WIN)
        return AIM_SELFMATE;
    if (traits->captures_explode)
        return AIM_BLAST;
    if (rules->king_type && traits->extinction_of_all &&
        seats[0].may_lack_king != seats[1].may_lack_king)
        return AIM_HORDE;
    // Where the last piece is royal, check already keeps it safe.
    return vci_vital_types(rules) & ~traits->royal_types ? AIM_EXTINCTION : 0;
}

unsigned vci_aims(const struct rules *rules) {
    const struct traits *traits = &rules->traits;
    bool has_king = vci_guarded_type(rules);
    unsigned aims = aims_of_armies(rules);
    if (traits->flag_count && traits->flag_reason == VC_REASON_FLAG)
        aims |= AIM_RACE;
    if (traits->line_length || traits->collinear_count || traits->block_side || traits->has_bridge)
        aims |= AIM_CONNECTION;
    if (!aims && !has_king && traits->flips_pieces)
        return AIM_STONES;
    if (!aims && !has_king && !traits->flag_count && !has_exchanges(rules) &&
        rules->seats[0].stalemate != VALUE_DRAW && rules->seat_count == 2)
        return AIM_BLOCKADE;
    return aims | (traits->has_tiebreak ? AIM_TIEBREAK : 0);
}
