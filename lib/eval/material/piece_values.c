#include "eval/material/piece_values.h"

#include <stdlib.h>

#include "base/bits.h"
#include "eval/aims.h"

// Squares further along a slide than this are almost never reached.
enum { LONGEST_SLIDE = 12 };

enum { PAWN_VALUE = 1000, STRONG_PROMOTION = 2500, MOST_VALUE = 30000 };

// A pawn, on the scale of pieceValueMg and pieceValueEg.
enum { GIVEN_PAWN_OPENING = 126, GIVEN_PAWN_ENDING = 208 };

struct movement {
    int straights, diagonals; // directions that it slides in
    int steps, leaps;         // to a neighbouring square, and beyond
    bool hops, retreats, changes_colour;
};

static struct movement movement_of(const struct piece_type *type) {
    struct movement movement = {0};
    for (const struct step *step = type->steps; step < type->steps + type->step_count; step++) {
        int files = abs(step->offset.file), ranks = abs(step->offset.rank);
        movement.hops |= (step->flags & STEP_HOPS) != 0;
        movement.retreats |= step->offset.rank < 0;
        movement.changes_colour |= (files + ranks) % 2;
        if (max_int(files, ranks) > 1)
            movement.leaps++;
        else if (step->range == 1)
            movement.steps++;
        else if (files && ranks)
            movement.diagonals++;
        else
            movement.straights++;
    }
    return movement;
}

enum kind vci_piece_kind(const struct rules *rules, int type) {
    struct movement movement = movement_of(&rules->types[type]);
    bool is_rook = movement.straights > 2, is_bishop = movement.diagonals > 2;
    bool has_more = movement.steps + movement.leaps > 0;
    if (type == vci_guarded_type(rules))
        return KIND_KING;
    if (rules->types[type].role == PAWN)
        return KIND_PAWN;
    if (movement.hops)
        return KIND_HOPPER;
    if (is_rook)
        return is_bishop ? KIND_QUEEN : has_more ? KIND_ROOK_PLUS : KIND_ROOK;
    if (is_bishop)
        return has_more ? KIND_BISHOP_PLUS : KIND_BISHOP;
    if (movement.leaps)
        return movement.changes_colour || movement.steps ? KIND_LEAPER : KIND_NARROW;
    if (movement.straights + movement.diagonals)
        return KIND_NARROW;
    // A piece that is given a high value has moves that its steps do not show.
    if (!movement.retreats)
        return rules->types[type].middlegame_value > 4 * GIVEN_PAWN_OPENING ? KIND_LEAPER
                                                                            : KIND_PAWN;
    return movement.steps > 5 ? KIND_GOLD : KIND_SILVER;
}

// The chance that a square is empty, in thousandths. Armies fill about the same number of ranks on
// any board.
static int emptiness(const struct rules *rules) {
    return clamp_int(1000 - 2400 / rules->ranks, 600, 800);
}

static int scope_of_step(const struct rules *rules, const struct region *allowed,
                         const struct step *step, int seat, int square) {
    struct offset offset = rules_turn(rules, seat, step->offset);
    int file = rules_file(rules, square), rank = rules_rank(rules, square);
    int empty = emptiness(rules);
    int clear = 1000, screened = 0; // the chances of no piece on the way, and of exactly one
    for (int leg = 0; leg < step->leg_count; leg++)
        clear = clear * (1000 + empty) / 2000; // a player keeps the legs free more often than not
    int scope = 0;
    for (int times = min_int(step->range, LONGEST_SLIDE); times > 0; times--) {
        file += offset.file;
        rank += offset.rank;
        if (!rules_on_board(rules, file, rank))
            break;
        if (region_has(allowed, file, rank))
            scope += step->flags & STEP_HOPS ? screened : clear;
        int still_screened = step->flags & STEP_LANDS_NEXT ? 0 : screened * empty;
        screened = (still_screened + clear * (1000 - empty)) / 1000;
        clear = clear * empty / 1000;
    }
    // To capture is worth twice as much as to move.
    return scope * ((step->flags & STEP_MOVES ? 1 : 0) + (step->flags & STEP_CAPTURES ? 2 : 0)) / 3;
}

int vci_piece_scope(const struct rules *rules, int seat, int type, int square) {
    const struct piece_type *piece = &rules->types[type];
    int scope = 0;
    for (const struct step *step = piece->steps; step < piece->steps + piece->step_count; step++)
        if (step_serves(step, seat) &&
            rules_in(rules, &rules->seats[seat].zones[step->zone], square))
            scope += scope_of_step(rules, &piece->seats[seat].allowed, step, seat, square);
    return scope;
}

int vci_piece_mean_scope(const struct rules *rules, int seat, int type) {
    // A large board is sampled, by a stride that no side is a multiple of.
    int stride = rules_squares(rules) > 400 && rules->files % 7 ? 7 : 1;
    int sum = 0, count = 0;
    for (int square = 0; square < rules_squares(rules); square += stride) {
        if (rules_in(rules, &rules->types[type].seats[seat].allowed, square)) {
            sum += vci_piece_scope(rules, seat, type, square);
            count++;
        }
    }
    return count ? sum / count : 0;
}

static bool differs_by_side(const struct piece_type *type) {
    for (const struct step *step = type->steps; step < type->steps + type->step_count; step++)
        if (step->idle_teams)
            return true;
    return false;
}

static int derive_value(const struct rules *rules, int seat, int type) {
    if (vci_piece_kind(rules, type) == KIND_PAWN)
        return PAWN_VALUE;
    // Moves in one piece are worth more than the same moves in two, since they make forks.
    int64_t scope =
        vci_piece_mean_scope(rules, differs_by_side(&rules->types[type]) ? seat : 0, type);
    int64_t value = scope * (580 + scope * 6 / 1000) / 1000;
    if (!movement_of(&rules->types[type]).changes_colour)
        value = value * 9 / 10;
    return value > MOST_VALUE ? MOST_VALUE : max_int((int)value, PAWN_VALUE);
}

// What a type keeps turning into and back from, as in Kyoto shogi; or else the type itself.
static int other_face(const struct rules *rules, int seat, int type) {
    uint64_t promotions = rules->types[type].seats[seat].promotions;
    int face = promotions && rules->types[type].always_promotes ? pop_lowest_bit(&promotions) : 0;
    return face && has_type(rules->types[face].seats[seat].promotions, type) ? face : type;
}

// That scale has a knight at five pawns and ours at three, so the two meet at both.
static int convert_value(int given, int pawn) {
    given = clamp_int(given, -MOST_VALUE, MOST_VALUE);
    int value = given <= pawn ? given * PAWN_VALUE / pawn : PAWN_VALUE + (given - pawn) * 34 / 10;
    return clamp_int(value, -MOST_VALUE, MOST_VALUE);
}

struct piece_value vci_piece_values(const struct rules *rules, int seat, int type) {
    const struct piece_type *piece = &rules->types[type];
    if (type == rules->king_type)
        return (struct piece_value){0, 0};
    int derived = derive_value(rules, seat, type), face = other_face(rules, seat, type);
    if (face != type)
        derived = (derived + derive_value(rules, seat, face)) / 2;
    return (struct piece_value){
        piece->middlegame_value ? convert_value(piece->middlegame_value, GIVEN_PAWN_OPENING)
                                : derived,
        piece->endgame_value ? convert_value(piece->endgame_value, GIVEN_PAWN_ENDING) : derived,
    };
}

int vci_piece_value(const struct rules *rules, int type) {
    struct piece_value value = vci_piece_values(rules, 0, type);
    return (value.opening + value.ending) / 2;
}

int vci_best_promotion(const struct rules *rules, const int *values, int type) {
    int best = 0, best_value = 0;
    for (int promotion = 1; promotion <= rules->type_count; promotion++) {
        if (has_type(rules->types[type].seats[0].promotions, promotion) &&
            values[promotion] > best_value) {
            best = promotion;
            best_value = values[promotion];
        }
    }
    return best;
}

bool vci_promotes_weakly(const struct rules *rules) {
    uint64_t promotions =
        rules->types[PAWN].role == PAWN ? rules->types[PAWN].seats[0].promotions : 0;
    int best_value = 0;
    while (promotions && best_value < STRONG_PROMOTION)
        best_value = max_int(best_value, vci_piece_value(rules, pop_lowest_bit(&promotions)));
    return best_value > 0 && best_value < STRONG_PROMOTION;
}

bool vci_has_pawn_runners(const struct rules *rules) {
    for (int type = 1; type <= rules->type_count; type++)
        if (has_type(rules->seats[0].flag_types & rules->seats[1].flag_types, type) &&
            vci_piece_kind(rules, type) == KIND_PAWN)
            return true;
    return false;
}
