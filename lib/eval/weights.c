// Estimates that give any game sensible play, and the choice of a fitted correction to them.
#include "eval/weights.h"

#include "eval/fitted/anarch.h"
#include "eval/fitted/checks.h"
#include "eval/fitted/drops.h"
#include "eval/fitted/hill.h"
#include "eval/fitted/orthodox.h"
#include "eval/fitted/shogi.h"
#include "eval/fitted/wide.h"
#include "eval/fitted/xiangqi.h"

static const struct general_weights general_estimates = {
    .tempo = {150, 100},
    .territory = {15, 0},
    .bishop_pawns = {-30, -60},
    .pin = {80, 80},
    .hopper_aim = {{400, 200}, {150, 80}},
    .loose = {-30, -30},
    .pawn_threat = {{450, 350}, {700, 700}},
    .minor_threat = {{350, 250}, {600, 600}},
    .rook_threat = {{350, 200}, {600, 600}},
    .piece_pressure = {{50, 80}, {80, 100}},
    .hanging_piece = {{150, 150}, {400, 400}},
    .hanging_pawn = {{40, 150}, {120, 300}},

    .doubled = {-80, -200},
    .isolated = {-50, -90},
    .backward = {-40, -70},
    .exposed = {-90, -80},
    .supported = {{600, 500}, {250, 250}, {120, 100}, {90, 60}, {110, 80}},
    .abreast = {{600, 900}, {400, 500}, {160, 160}, {80, 50}, {40, 20}, {20, 0}},
    .candidate = {{0, 0}, {200, 400}, {100, 250}, {30, 120}, {0, 50}, {0, 30}},
    .passed = {{800, 1100}, {400, 550}, {120, 280}, {-30, 150}, {-50, 80}, {-30, 60}},
    .passed_blocked = {{-200, -400}, {-80, -200}, {-40, -80}, {-20, -30}},
    .passed_free = {{300, 700}, {120, 350}, {30, 150}, {0, 60}},
    .passed_own_king = {{0, -150}, {0, -130}, {0, -100}, {0, -60}, {0, -20}},
    .passed_enemy_king = {{0, 300}, {0, 270}, {0, 180}, {0, 90}, {0, 20}},
    .unstoppable = {0, 4000},
    .escorted = {0, 2000},

    .shelter = {{{100, 0}, {150, 0}, {70, 0}, {0, 0}, {-100, 0}},
                {{100, 0}, {200, 0}, {80, 0}, {-30, 0}, {-180, 0}}},
    .storm = {{{0, 0}, {0, 0}, {-220, 0}, {-80, 0}}, {{0, 0}, {0, 0}, {-120, -80}}},
    .escapes = {{-80, -200}, {-20, -80}, {0, -20}},

    .danger = {-450, -500},
    .danger_to_move = {80, 50},
    .danger_hit = {50, 20},
    .danger_weak = {130, 50},
    .danger_overrun = {120, 80},
    .danger_unsafe_check = {90, 40},
    .danger_pin = {80, 40},
    .danger_hopper_aim = {{350, 200}, {150, 100}},
    .danger_open_file = {90, 0},
    .danger_escape = {-40, -30},
    .danger_checks_needed = {{1100, 1000}, {650, 600}, {400, 300}},

    .checks_needed = {{4500, 4500}, {1500, 1500}},
    .check_ready = {{{1500, 1500}, {9000, 9000}},
                    {{500, 500}, {1500, 1500}},
                    {{200, 200}, {600, 600}}},
    .near_flag = {{1500, 2500}, {600, 1300}, {200, 500}, {80, 200}, {30, 80}},
    .flag_open = {{2000, 2500}, {15000, 15000}},
    .flag_path = {{200, 400}, {500, 1000}},
    .scarcity = {-2000, -2000},
    .in_line = {150, 150},

    .hunt_edge = {0, 100},
    .hunt_corner = {0, 400},
    .hunt_king = {0, -120},
    .hunt_piece = {0, -25},
};

static const struct kind_weights pawn_estimates = {
    .value = {880, 1150},
    .held = {1150, 1150},
    .rank = {[5] = {30, 20}, {80, 80}, {150, 200}, {300, 400}},
    .file = {{-80, 0}, {-10, 0}, {0, 0}, {40, -20}, {60, -30}},
    .danger_held = {60, 60},
    .danger_drop_check = {60, 60},
};

static const struct kind_weights king_estimates = {
    .rank = {{0, -300},
             {-150, -50},
             {-400, 50},
             {-600, 150},
             {-700, 200},
             {-700, 250},
             {-700, 250},
             {-700, 250},
             {-700, 100},
             {-700, -100}},
    .file = {{150, -300}, {300, -50}, {0, 50}, {-150, 100}, {-150, 100}},
};

static const struct kind_weights piece_estimates = {
    .value = {1000, 1030},
    .held = {1100, 1100},
    .rank = {{-100, -40}, {-20, -20}, {0, 0}, {20, 20}, {30, 30}, {40, 40}, {50, 40}, {50, 30}},
    .scope = {30, 30},
    .mobility = {45, 55},
    .cramped = {-60, -100},
    .near_enemy_king = {{120, 40}, {120, 40}, {70, 30}, {30, 10}},
    .danger_alive = {20, 20},
    .danger_held = {180, 180},
    .danger_attacker = {130, 60},
    .danger_defender = {-50, -30},
    .danger_safe_check = {480, 250},
    .danger_drop_check = {300, 300},
};

static struct kind_weights estimate_kind(enum kind kind) {
    struct kind_weights weights = piece_estimates;
    switch (kind) {
    case KIND_PAWN:
        return pawn_estimates;
    case KIND_KING:
        return king_estimates;
    case KIND_BISHOP:
        weights.second = (struct weight){280, 550};
        weights.scope = (struct weight){10, 10};
        weights.outpost = (struct weight){200, 80};
        weights.behind_pawn = (struct weight){50, 30};
        break;
    case KIND_LEAPER:
        weights.with_pawns = (struct weight){10, 30};
        weights.outpost = (struct weight){280, 180};
        weights.behind_pawn = (struct weight){60, 40};
        break;
    case KIND_ROOK:
        weights.value = (struct weight){900, 1080};
        weights.rank[0] = (struct weight){0, 0};
        weights.scope = (struct weight){10, 0};
        weights.open_file = (struct weight){280, 60};
        weights.half_open_file = (struct weight){110, 60};
        break;
    case KIND_QUEEN:
    case KIND_ROOK_PLUS:
    case KIND_BISHOP_PLUS:
        weights.value = (struct weight){1020, 1120};
        weights.rank[0] = (struct weight){0, -80};
        weights.scope = (struct weight){0, 20};
        weights.mobility = (struct weight){25, 55};
        weights.danger_alive = (struct weight){400, 400};
        weights.danger_defender = (struct weight){0, 0};
        break;
    case KIND_SILVER:
    case KIND_GOLD:
    case KIND_NARROW:
        weights.mobility = (struct weight){15, 15};
        weights.cramped = (struct weight){0, 0};
        weights.near_own_king[0] = (struct weight){200, 100};
        weights.near_own_king[1] = (struct weight){130, 60};
        break;
    default:
        break;
    }
    return weights;
}

// Where pieces are a burden, all that counts is to have few, and a choice of moves for them.
static void estimate_losing_game(struct weights *weights) {
    *weights = (struct weights){0};
    for (int kind = 0; kind < KIND_COUNT; kind++)
        weights->kinds[kind] =
            (struct kind_weights){.value = {-50, -150}, .held = {-50, -150}, .mobility = {15, 15}};
    weights->kinds[KIND_PAWN].value = (struct weight){-300, -800};
}

// Pieces that come back from the hand never thin out, and so no ending comes.
static void keep_the_opening(struct weights *weights) {
    struct weight *all = weights_in(weights);
    for (size_t i = 0; i < sizeof *weights / sizeof *all; i++)
        all[i].ending = all[i].opening;
}

static void estimate(const struct rules *rules, struct weights *weights) {
    weights->general = general_estimates;
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)
        weights->kinds[kind] = estimate_kind(kind);
    if (rules->captures_go_to_hand)
        keep_the_opening(weights);
    if (is_losing_game(rules))
        estimate_losing_game(weights);
}

void vci_weights_add(struct weights *sum, const struct weights *weights, int times) {
    struct weight *all = weights_in(sum);
    const struct weight *added = (const struct weight *)weights;
    for (size_t i = 0; i < sizeof *sum / sizeof *all; i++)
        all[i] = (struct weight){(int16_t)(all[i].opening + times * added[i].opening),
                                 (int16_t)(all[i].ending + times * added[i].ending)};
}

struct correction {
    bool applies;
    const char *name;
    const struct weights *weights;
};

// Adds the corrections that apply but for the last, which it returns. Each was fitted on top of
// those before it.
static struct correction inherit(const struct rules *rules, struct weights *weights) {
    const struct ending_rules *endings = &rules->endings;
    bool is_duel = rules->king_type && rules->seat_count == 2 && !is_losing_game(rules);
    bool has_pawns = rules->types[PAWN].role == PAWN, recycles = rules->captures_go_to_hand;
    bool is_chess = is_duel && has_pawns && !recycles && rules->ranks >= 7;
    bool has_hill = endings->flag_count && endings->flag_reason == VC_REASON_KING_OF_THE_HILL;
    const struct correction corrections[] = {
        {is_chess, "orthodox", &orthodox_correction},
        {is_chess && rules->files > 8 && rules->ranks <= 10, "wide", &wide_correction},
        {is_chess && has_hill, "hill", &hill_correction},
        {is_chess && endings->checks_to_win, "checks", &checks_correction},
        {rules->family == FAMILY_ANARCH, "anarch", &anarch_correction},
        {is_duel && recycles && has_pawns, "drops", &drops_correction},
        {is_duel && recycles && !has_pawns, "shogi", &shogi_correction},
        {is_duel && !recycles && !has_pawns && rules->kings_may_not_face, "xiangqi",
         &xiangqi_correction},
    };
    estimate(rules, weights);
    struct correction last = {0};
    for (int i = 0; i < COUNT_OF(corrections); i++) {
        if (!corrections[i].applies)
            continue;
        if (last.applies)
            vci_weights_add(weights, last.weights, 1);
        last = corrections[i];
    }
    return last;
}

const char *vci_weights_inherit(const struct rules *rules, struct weights *weights) {
    return inherit(rules, weights).name;
}

void vci_weights_choose(const struct rules *rules, struct weights *weights) {
    struct correction last = inherit(rules, weights);
    if (last.applies)
        vci_weights_add(weights, last.weights, 1);
}
