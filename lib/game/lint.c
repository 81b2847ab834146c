#include "game/lint.h"

#include "base/error.h"
#include "game/game_text.h"
#include "game/outcome.h"
#include "rules/compile.h"

struct lint {
    const struct rules *rules;
    struct layout start;
    vc_error *warnings;
    int count, capacity;
};

// The lines of the keys that may have caused a warning, the likeliest first; 0 for one not set.
struct suspects {
    int lines[3];
};

// A key of the game's own comes before a parent's, and with neither the heading stands for them.
static int line_to_blame(const struct rules *rules, struct suspects suspects) {
    int inherited = 0;
    for (int i = 0; i < COUNT_OF(suspects.lines); i++) {
        if (suspects.lines[i] > rules->line)
            return suspects.lines[i];
        inherited = inherited ? inherited : suspects.lines[i];
    }
    return inherited ? inherited : rules->line;
}

PRINTF_LIKE(3, 4)
static void warn(struct lint *lint, struct suspects suspects, const char *format, ...) {
    if (lint->count++ >= lint->capacity)
        return;
    vc_error *warning = &lint->warnings[lint->count - 1];
    va_list arguments;
    va_start(arguments, format);
    vci_error_vset(warning, VC_ERROR_DEFINITION, format, arguments);
    va_end(arguments);
    warning->line = line_to_blame(lint->rules, suspects);
}

// Whether a seat starts with a piece of a type in a region.
static bool starts_in(const struct lint *lint, int seat, int type, const struct region *region) {
    for (int square = 0; square < rules_squares(lint->rules); square++)
        if (lint->start.pieces[square] == make_piece(seat, type) &&
            rules_in(lint->rules, region, square))
            return true;
    return false;
}

static bool starts_with(const struct lint *lint, int seat, int type) {
    return lint->start.hands[seat][type] ||
           starts_in(lint, seat, type, &lint->rules->seats[seat].zones[ZONE_ANYWHERE]);
}

// Regions are inherited as written, so a child on another board may have its parent's last rank.
static void check_promotion(struct lint *lint, int seat, int type) {
    const struct rules *rules = lint->rules;
    const struct seat_rules *own = &rules->seats[seat];
    int farthest = -1;
    for (int square = 0; square < rules_squares(rules); square++)
        if (rules_in(rules, &own->promotion, square))
            farthest = max_int(farthest, vci_seat_rank(rules, seat, rules_file(rules, square),
                                                       rules_rank(rules, square)));
    if (!rules->types[type].seats[seat].promotions || farthest == rules->ranks - 1)
        return;
    struct suspects suspects = {{rules->key_lines.promotion[seat], rules->key_lines.board}};
    if (farthest < 0)
        warn(lint, suspects,
             "%s's %s never promotes: set promotionRegion to squares of this board, or "
             "promotionPieceTypes = -",
             own->name, rules->types[type].name);
    else
        warn(lint, suspects,
             "%s's %s promotes on its rank %d of %d, and not on the last: see promotionRegion",
             own->name, rules->types[type].name, farthest + 1, rules->ranks);
}

static bool has_first_step(const struct piece_type *type, int seat) {
    for (int i = 0; i < type->step_count; i++)
        if (type->steps[i].zone == ZONE_PAWN_HOME && step_serves(&type->steps[i], seat))
            return true;
    return false;
}

static void check_double_step(struct lint *lint, int seat, int type) {
    const struct rules *rules = lint->rules;
    const struct region *home = &rules->seats[seat].zones[ZONE_PAWN_HOME];
    const struct key_lines *lines = &rules->key_lines;
    bool is_meant =
        !region_is_empty(home) || !region_is_empty(&rules->seats[seat ^ 1].zones[ZONE_PAWN_HOME]);
    if (is_meant && has_first_step(&rules->types[type], seat) && !lint->start.hands[seat][type] &&
        !starts_in(lint, seat, type, home))
        warn(lint, (struct suspects){{lines->double_step[seat], lines->start, lines->board}},
             "%s's %s has no double step from where it starts: set doubleStepRegion, or doubleStep "
             "= false",
             rules->seats[seat].name, rules->types[type].name);
}

static bool can_move(const struct rules *rules, int seat, const struct piece_type *type) {
    const struct region *allowed = &type->seats[seat].allowed;
    for (int i = 0; i < type->multileg_count; i++)
        if (!(type->multilegs[i].idle_teams >> seat_team(seat) & 1) &&
            !type->multilegs[i].only_wraps)
            return true;
    for (const struct step *step = type->steps; step < type->steps + type->step_count; step++) {
        struct offset offset = rules_turn(rules, seat, step->offset);
        for (int square = 0; step_serves(step, seat) && square < rules_squares(rules); square++) {
            int to = rules_shift(rules, square, offset);
            if (to != VC_NO_SQUARE && (step->range > 1 || rules_in(rules, allowed, to)))
                return true;
        }
    }
    return false;
}

static void check_pieces(struct lint *lint, int seat) {
    const struct rules *rules = lint->rules;
    for (int index = 1; index <= rules->type_count; index++) {
        const struct piece_type *type = &rules->types[index];
        if (!starts_with(lint, seat, index))
            continue;
        if (type->is_pawn)
            check_promotion(lint, seat, index);
        check_double_step(lint, seat, index);
        if (type->kind != KIND_IMMOBILE && !can_move(rules, seat, type))
            warn(lint,
                 (struct suspects){
                     {rules->key_lines.movements[index][seat], rules->key_lines.board}},
                 "%s's %s cannot move anywhere on this board", rules->seats[seat].name, type->name);
    }
}

static int line_of_goal(const struct rules *rules, struct verdict verdict) {
    FOR_EACH_USE(rules, goal, use)
        if (use->mechanic->goal_reasons >> verdict.reason & 1)
            return use->line;
    return 0;
}

static vc_status check_first_moves(struct lint *lint, vc_game *game) {
    const struct rules *rules = lint->rules;
    struct verdict verdict = vci_game_verdict(game);
    if (verdict.reason != VC_REASON_NONE)
        warn(lint, (struct suspects){{line_of_goal(rules, verdict), rules->key_lines.start}},
             "the game is over before it starts (%s)", vci_reason_name(verdict.reason));
    const vc_move *moves;
    int seat = game_turn(game), count = vci_game_list_moves(game, &moves);
    for (int i = 0; i < count; i++) {
        vc_move move = moves[i];
        game->board->make(game->position, move, game_undo_at(game, 0));
        verdict = vci_game_verdict(game);
        bool wins = verdict.value == (seat_team(game_turn(game) ^ seat) ? VALUE_LOSS : VALUE_WIN);
        game->board->unmake(game->position, move, game_undo_at(game, 0));
        if (!wins)
            continue;
        char san[32];
        struct text text = text_over(san, sizeof san);
        vc_status status = vci_game_write_san(game, move, &text);
        vci_text_finish(&text);
        int mover = piece_type(lint->start.pieces[move_from(move)]);
        struct suspects suspects = {{line_of_goal(rules, verdict),
                                     rules->key_lines.movements[mover][seat_team(seat)],
                                     rules->key_lines.start}};
        warn(lint, suspects, "%s wins at once with %s", rules->seats[seat].name, san);
        return status;
    }
    return min_int(count, VC_OK);
}

int vci_lint_variant(const vc_variant *variant, vc_error *warnings, int capacity) {
    struct lint lint = {.rules = variant->rules, .warnings = warnings, .capacity = capacity};
    variant->field.board->store(variant->start, &lint.start);
    // With four seats, each is the first one turned.
    for (int seat = 0; seat < (lint.rules->seat_count > 2 ? 1 : 2); seat++)
        check_pieces(&lint, seat);
    vc_game *game = NULL;
    vc_status status = vci_game_from_start(variant, lint.rules->default_start, &game, NULL);
    if (status == VC_OK)
        status = check_first_moves(&lint, game);
    vci_game_free(game);
    return status == VC_OK ? lint.count : status;
}
