#include "eval/weights/families.h"

#include "eval/aims.h"
#include "eval/material/piece_values.h"
#include "eval/weights/estimates.h"
#include "eval/weights/fitted/anarch.h"
#include "eval/weights/fitted/atomic.h"
#include "eval/weights/fitted/checks.h"
#include "eval/weights/fitted/drops.h"
#include "eval/weights/fitted/extinction.h"
#include "eval/weights/fitted/giveaway.h"
#include "eval/weights/fitted/hill.h"
#include "eval/weights/fitted/horde.h"
#include "eval/weights/fitted/orthodox.h"
#include "eval/weights/fitted/race.h"
#include "eval/weights/fitted/runners.h"
#include "eval/weights/fitted/shogi.h"
#include "eval/weights/fitted/slight.h"
#include "eval/weights/fitted/wide.h"
#include "eval/weights/fitted/xiangqi.h"

static void scale(struct weight *weights, size_t bytes, int thousandths) {
    for (size_t i = 0; i < bytes / sizeof *weights; i++)
        weights[i].halves = shares_of_weight(&weights[i], thousandths, thousandths);
}

// A weight, or an array of them.
#define SCALE(field, thousandths) scale((struct weight *)&(field), sizeof(field), thousandths)

// Pieces that come back from the hand never thin out, and so no ending comes.
static void keep_the_opening(struct weights *weights) {
    struct weight *all = weights_in(weights);
    for (int i = 0; i < WEIGHT_COUNT; i++)
        all[i].halves = opening_half(all[i].halves) * (1 + ENDING_UNIT);
}

// A king that cannot step out of check is never far from mate.
static void fear_every_check(struct weights *weights) {
    weights->general.danger.halves += (struct weight)W(800, 800).halves;
    for (int kind = 0; kind < KIND_COUNT; kind++)
        weights->kinds[kind].danger_safe_check.halves += (struct weight)W(400, 400).halves;
}

static void estimate(const struct rules *rules, unsigned aims, struct weights *weights) {
    if (aims & AIM_GIVEAWAY) {
        vci_estimate_giveaway(weights);
    } else if (aims & AIM_SELFMATE) {
        vci_estimate_selfmate(weights);
    } else if (aims & AIM_BLOCKADE) {
        vci_estimate_blockade(weights);
        SCALE(*weights, rules->seats[0].stalemate == VALUE_LOSS ? 1000 : -1000);
    } else if (aims & AIM_STONES) {
        vci_estimate_stones(weights, rules->traits.flips_rows);
    } else {
        vci_estimate_weights(weights);
        if (rules->traits.any_check_may_mate)
            fear_every_check(weights);
        if (rules->captures_go_to_hand)
            keep_the_opening(weights);
    }
}

// A passed pawn is worth what it will become.
static void adapt_to_weak_promotion(struct weights *weights) {
    enum { SHARE = 200 };
    struct general_weights *general = &weights->general;
    SCALE(general->supported, 2 * SHARE);
    SCALE(general->abreast, 2 * SHARE);
    SCALE(general->candidate, SHARE);
    SCALE(general->passed, SHARE);
    SCALE(general->passed_blocked, SHARE);
    SCALE(general->passed_free, SHARE);
    SCALE(general->passed_own_king, SHARE);
    SCALE(general->passed_enemy_king, SHARE);
    SCALE(general->unstoppable, 0);
    SCALE(general->escorted, 0);
}

// A piece that captures is lost with its victim, so defence means little and pieces differ less.
static void adapt_to_blasts(struct weights *weights) {
    struct general_weights *general = &weights->general;
    SCALE(general->loose, 0);
    SCALE(general->pawn_threat, 0);
    SCALE(general->minor_threat, 0);
    SCALE(general->rook_threat, 0);
    SCALE(general->hanging_piece, 0);
    SCALE(general->hanging_pawn, 0);
    for (int kind = KIND_LEAPER; kind < KIND_COUNT; kind++)
        SCALE(weights->kinds[kind].value, 600);
}

// A king that cannot be checked is in no danger, and has only to run.
static void adapt_to_kings_race(struct weights *weights) {
    struct general_weights *general = &weights->general;
    weights->kinds[KIND_KING] = (struct kind_weights){0};
    general->danger = (struct weight)W(-20000, -20000);
    general->far_flag = (struct weight)W(900, 900);
    for (int steps = 0; steps < COUNT_BANDS; steps++)
        general->safe_steps[steps] = (struct weight)W(250 * steps - 750, 250 * steps - 750);
    for (int kind = 0; kind < KIND_COUNT; kind++)
        SCALE(weights->kinds[kind].value, 700);
}

// Each of many runners counts for less than the only one.
static void adapt_to_many_runners(struct weights *weights) {
    SCALE(weights->general.near_flag, 300);
}

struct family {
    bool applies;
    const char *name;
    const struct weight_delta *deltas;
    int count;
    void (*adapt)(struct weights *weights); // before the correction; or null
};

#define FITTED(family)                                                                             \
    .name = #family, .deltas = family##_correction, .count = COUNT_OF(family##_correction)

static void correct(struct weights *weights, struct family family) {
    for (int i = 0; i < family.count; i++)
        weights_in(weights)[i].halves +=
            family.deltas[i].opening + family.deltas[i].ending * ENDING_UNIT;
}

static bool is_corrected(const struct kind_weights *deltas) {
    return deltas->value.halves != 0;
}

// A correction may rescale every piece, so a kind that its game lacked follows the most like kind
// that it had; none is like the narrow ones. After a game without hands, a piece in hand follows
// the one on the board.
static void correct_missing_kinds(struct weights *weights, struct family family) {
    static const uint8_t likes[KIND_COUNT] = {
        [KIND_BISHOP] = KIND_LEAPER,   [KIND_ROOK] = KIND_LEAPER,       [KIND_QUEEN] = KIND_ROOK,
        [KIND_ROOK_PLUS] = KIND_QUEEN, [KIND_BISHOP_PLUS] = KIND_QUEEN, [KIND_SILVER] = KIND_LEAPER,
        [KIND_GOLD] = KIND_SILVER,     [KIND_HOPPER] = KIND_LEAPER,
    };
    struct weights deltas = {0};
    correct(&deltas, family);
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        int like = kind;
        while (likes[like] && !is_corrected(&deltas.kinds[like]))
            like = likes[like];
        if (like == kind)
            continue;
        struct kind_weights borrowed = deltas.kinds[like];
        borrowed.held = borrowed.held.halves ? borrowed.held : borrowed.value;
        for (size_t i = 0; i < sizeof borrowed / sizeof(struct weight); i++)
            ((struct weight *)&weights->kinds[kind])[i].halves +=
                ((struct weight *)&borrowed)[i].halves;
    }
}

// Adds the corrections that apply but for the last, which it returns. Each was fitted on top of
// those before it.
static struct family inherit(const struct rules *rules, struct weights *weights) {
    const struct traits *traits = &rules->traits;
    unsigned aims = vci_aims(rules);
    int king = vci_guarded_type(rules);
    bool is_duel = king && rules->seat_count == 2 && !(aims & AIMS_TO_LOSE);
    bool has_pawns = rules->types[PAWN].role == PAWN, recycles = rules->captures_go_to_hand;
    bool is_chess = is_duel && has_pawns && !recycles && rules->ranks >= 7;
    bool is_slight = is_chess && vci_promotes_weakly(rules);
    bool has_hill = traits->flag_count && traits->flag_reason == VC_REASON_KING_OF_THE_HILL;
    bool is_race = (aims & AIM_RACE) && !(aims & AIMS_TO_LOSE);
    const struct family families[] = {
        {is_chess, FITTED(orthodox)},
        {is_chess && !is_slight && rules->files > 8 && rules->ranks <= 10, FITTED(wide)},
        {is_chess && has_hill, FITTED(hill)},
        {is_chess && traits->checks_to_win, FITTED(checks)},
        {traits->has_emulation, FITTED(anarch)},
        {is_duel && recycles && has_pawns, FITTED(drops)},
        {is_duel && recycles && !has_pawns, FITTED(shogi)},
        {is_duel && !recycles && !has_pawns && rules->kings_may_not_face, FITTED(xiangqi)},
        {is_slight, FITTED(slight), adapt_to_weak_promotion},
        {is_chess && (aims & AIM_HORDE), FITTED(horde)},
        {is_chess && (aims & AIM_EXTINCTION) && vci_vital_types(rules) != 1U << king,
         FITTED(extinction)},
        {is_chess && (aims & AIM_BLAST), FITTED(atomic), adapt_to_blasts},
        {is_race && king && traits->forbids_checks, FITTED(race), adapt_to_kings_race},
        {is_race && !king && vci_has_pawn_runners(rules), FITTED(runners), adapt_to_many_runners},
        {(aims & AIM_GIVEAWAY) && traits->must_capture, FITTED(giveaway)},
    };
    estimate(rules, aims, weights);
    struct family last = {0};
    for (const struct family *family = families; family < families + COUNT_OF(families); family++) {
        if (!family->applies)
            continue;
        correct(weights, last);
        if (family->adapt)
            family->adapt(weights);
        last = *family;
    }
    return last;
}

const char *vci_weights_inherit(const struct rules *rules, struct weights *weights) {
    return inherit(rules, weights).name;
}

void vci_weights_choose(const struct rules *rules, struct weights *weights) {
    struct family last = inherit(rules, weights);
    correct(weights, last);
    correct_missing_kinds(weights, last);
}
