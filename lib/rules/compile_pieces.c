// The types of a game: their letters, names, steps and promotions.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "rules/betza.h"
#include "rules/compile.h"
#include "rules/placement.h"

// By orthodox_type.
static const int orthodox_kinds[] = {
    -1,         KIND_PAWN, KIND_KNIGHT,     KIND_BISHOP,     KIND_ROOK,
    KIND_QUEEN, KIND_KING, KIND_CHANCELLOR, KIND_ARCHBISHOP,
};

static int role_of_kind(int kind) {
    for (int role = PAWN; role < COUNT_OF(orthodox_kinds); role++)
        if (orthodox_kinds[role] == kind)
            return role;
    return 0;
}

static void name_type(const struct draft *draft, int kind, bool is_promoted,
                      struct piece_type *type) {
    const struct draft_piece *piece = &draft->pieces[kind];
    struct kind known = vci_kind(kind);
    struct text name = text_over(type->name, sizeof type->name);
    bool has_own = is_promoted && piece->promoted_name[0];
    const char *given = has_own ? piece->promoted_name : piece->name[0] ? piece->name : known.name;
    vci_text_add(&name, is_promoted && !has_own ? "promoted " : "");
    for (const char *at = given; *at; at++)
        text_add_char(&name, *at == '_' ? ' ' : *at);
    if (!*given)
        vci_text_format(&name, "piece %c", to_upper(piece->letter));
    vci_text_finish(&name);
    snprintf(type->symbol, sizeof type->symbol, "%s%c", is_promoted ? "+" : "",
             to_upper(piece->letter));
    type->alias = is_promoted ? 0 : to_upper(piece->alias);
    type->points = (uint8_t)(kind == KIND_KING ? 0 : piece->points);
}

// `unpromoted` is the type that this one is the promoted form of, or 0.
static vc_status add_type(struct compiler *compiler, int kind, int unpromoted) {
    struct rules *rules = compiler->rules;
    if (rules->type_count == TYPE_SLOTS - 1)
        return vci_fail(compiler->error, VC_ERROR_LIMIT,
                        "a game has at most %d types of piece, promoted ones among them",
                        TYPE_SLOTS - 1);
    int index = ++rules->type_count;
    struct piece_type *type = &rules->types[index];
    type->kind = (uint8_t)kind;
    type->kind_letter = to_upper(compiler->draft->pieces[kind].letter);
    type->middlegame_value = compiler->draft->pieces[kind].values[0];
    type->endgame_value = compiler->draft->pieces[kind].values[1];
    name_type(compiler->draft, unpromoted ? compiler->rules->types[unpromoted].kind : kind,
              unpromoted, type);
    type->unpromoted = (uint8_t)unpromoted;
    type->limit = (uint8_t)compiler->draft->pieces[kind].limit;
    if (kind == KIND_KING && !rules->king_type)
        rules->king_type = index;
    return VC_OK;
}

static bool has_own_type(const struct compiler *compiler, int kind) {
    char letter = compiler->draft->pieces[kind].letter;
    if (!letter || !(draft_kinds(compiler->draft, KEY_PROMOTED_ONLY, 0) & KIND_BIT(kind)))
        return letter;
    for (const char *at = compiler->rules->start_fen; *at && !is_space(*at); at++)
        if (to_lower(*at) == letter)
            return true;
    return false;
}

static vc_status add_promoted_type(struct compiler *compiler, int type) {
    const struct draft *draft = compiler->draft;
    int kind = draft->pieces[compiler->rules->types[type].kind].promotes_to;
    if (kind < 0 || !draft->pieces[kind].letter)
        return VC_OK;
    const char *fault = NULL;
    if (draft->pieces[kind].promotes_to >= 0 || kind == KIND_PAWN)
        fault = "a piece that promotes twice";
    else if (setting(compiler, KEY_DROP_LOOP))
        fault = "this with dropLoop";
    if (fault)
        return refuse_key(compiler, KEY_PROMOTED_PIECE_TYPE, VC_ERROR_VARIANT,
                          "%s is not supported", fault);
    return add_type(compiler, kind, type);
}

static vc_status number_types(struct compiler *compiler) {
    vc_status status = VC_OK;
    for (int role = PAWN; role < COUNT_OF(orthodox_kinds) && status == VC_OK; role++)
        if (has_own_type(compiler, orthodox_kinds[role]))
            status = add_type(compiler, orthodox_kinds[role], 0);
    for (int kind = 0; kind < KIND_COUNT && status == VC_OK; kind++)
        if (!role_of_kind(kind) && has_own_type(compiler, kind))
            status = add_type(compiler, kind, 0);
    int plain_count = compiler->rules->type_count;
    for (int type = 1; type <= plain_count && status == VC_OK; type++)
        status = add_promoted_type(compiler, type);
    if (plain_count == 0)
        return vci_fail(compiler->error, VC_ERROR_DEFINITION,
                        "the game has no pieces; name a parent, as in [%s:chess], or add some, "
                        "as in pawn = p",
                        compiler->rules->name);
    return status;
}

static bool has_squares(const struct compiler *compiler, enum key_id key) {
    const struct entry *entries = compiler->draft->entries[key];
    return (entries[0].text && strcmp(entries[0].text, "-") != 0) ||
           (entries[1].text && strcmp(entries[1].text, "-") != 0);
}

static void add_advance(struct piece_type *type, int range, enum zone zone, uint8_t idle_teams) {
    if (type->step_count < MAX_STEPS)
        type->steps[type->step_count++] = (struct step){
            .offset = {0, 1},
            .range = (uint8_t)range,
            .flags = range > 1 ? STEP_MOVES | STEP_PASSES : STEP_MOVES,
            .zone = (uint8_t)zone,
            .idle_teams = idle_teams,
        };
}

static vc_status describe_pawn(const struct compiler *compiler, struct piece_type *type,
                               struct betza_options options) {
    int range = setting(compiler, KEY_PAWN_RANGE);
    int first = setting(compiler, KEY_DOUBLE_STEP) ? setting(compiler, KEY_PAWN_FIRST_RANGE) : 1;
    vc_status status = vci_betza_read("flcFfrcF", options, type, compiler->error);
    add_advance(type, range, ZONE_ANYWHERE, options.idle_teams);
    if (first > range)
        add_advance(type, first, ZONE_PAWN_HOME, options.idle_teams);
    if (has_squares(compiler, KEY_TRIPLE_STEP_REGION))
        add_advance(type, 3, ZONE_TRIPLE_STEP, options.idle_teams);

    struct text text = text_over(type->movement, sizeof type->movement);
    vci_text_format(&text, range > 1 ? "fmW%dfceF" : "fmWfceF", range);
    if (first > range)
        vci_text_format(&text, "ifmW%d", first);
    vci_text_finish(&text);
    return status;
}

static bool is_straight(struct offset offset) {
    return offset.file == 0 || offset.rank == 0 || abs(offset.file) == abs(offset.rank);
}

static vc_status read_movement(const struct compiler *compiler, int index,
                               const struct entry *entry, int idle_teams) {
    struct piece_type *type = &compiler->rules->types[index];
    struct kind known = vci_kind(type->kind);
    const char *movement = entry->text ? entry->text : known.movement;
    bool is_pawn =
        type->kind == KIND_PAWN ||
        has_type(vci_compile_types(compiler, KEY_PROMOTION_PAWN_TYPES, idle_teams == 1), index);
    struct betza_options options = {setting(compiler, KEY_CYLINDER),
                                    setting(compiler, KEY_VIRGIN_MOVES) && !is_pawn,
                                    (uint8_t)idle_teams};
    if (type->kind == KIND_PAWN && !strcmp(movement, known.movement))
        return describe_pawn(compiler, type, options);
    vc_status status =
        strlen(movement) < sizeof type->movement
            ? vci_betza_read(movement, options, type, compiler->error)
            : vci_fail(compiler->error, VC_ERROR_LIMIT, "a movement has at most %d letters",
                       (int)sizeof type->movement - 1);
    if (status != VC_OK) {
        vci_error_prefix(compiler->error, "%s: ", known.key);
        return vci_blame_line(compiler->error, status, entry->line);
    }
    memcpy(type->movement, movement, strlen(movement) + 1);
    return VC_OK;
}

static vc_status describe_movement(const struct compiler *compiler, int index) {
    struct piece_type *type = &compiler->rules->types[index];
    const struct draft_piece *piece = &compiler->draft->pieces[type->kind];
    const struct entry *sides = piece->side_movements;
    bool differs = sides[0].text || sides[1].text;
    vc_status status = VC_OK;
    // White's comes last, and is the one that hosts are shown.
    for (int team = differs; team >= 0 && status == VC_OK; team--)
        status = read_movement(compiler, index, sides[team].text ? &sides[team] : &piece->movement,
                               !differs ? 0
                               : team   ? 1
                                        : 2);
    if (!differs && !type->unpromoted &&
        (!piece->movement.text || !strcmp(piece->movement.text, vci_kind(type->kind).movement)))
        type->role = (uint8_t)role_of_kind(type->kind);
    for (struct step *step = type->steps; step < type->steps + type->step_count; step++) {
        if (step->zone == ZONE_PAWN_HOME && is_straight(step->offset))
            step->flags |= STEP_PASSES;
        if (type->kind == KIND_SOLDIER && step->offset.rank == 0)
            step->zone = ZONE_ACROSS_RIVER;
        if (type->kind == KIND_JANGGI_CANNON && (step->flags & STEP_HOPS))
            step->flags |= STEP_SHUNS_ALIKE;
    }
    return status;
}

// En passant is for a step that only captures, since otherwise one move would mean two things.
static void allow_en_passant(struct piece_type *type) {
    for (struct step *step = type->steps; step < type->steps + type->step_count; step++) {
        bool is_allowed = (step->flags & ~STEP_WRAPS) == STEP_CAPTURES && step->range == 1 &&
                          !step->leg_count && step->zone == ZONE_ANYWHERE;
        for (const struct step *other = type->steps; other < type->steps + type->step_count;
             other++)
            for (int n = 1; (other->flags & STEP_MOVES) &&
                            (other->idle_teams | step->idle_teams) != 3 && n <= other->range;
                 n++)
                is_allowed &= other->offset.file * n != step->offset.file ||
                              other->offset.rank * n != step->offset.rank;
        if (is_allowed)
            step->flags |= STEP_EN_PASSANT;
    }
}

static type_set pawn_promotions(const struct compiler *compiler, int seat) {
    const struct rules *rules = compiler->rules;
    type_set promotions = vci_compile_types(compiler, KEY_PROMOTION_PIECE_TYPES, seat);
    if (draft_kinds(compiler->draft, KEY_PROMOTION_PIECE_TYPES, seat) & EVERY_KIND)
        promotions &= ~vci_compile_types(compiler, KEY_PROMOTION_PAWN_TYPES, seat) &
                      ~(1U << rules->king_type);
    for (int type = 1; type <= rules->type_count; type++)
        if (rules->types[type].unpromoted)
            promotions &= ~(1U << type);
    return promotions;
}

static void add_promotions(const struct compiler *compiler, int index, int seat) {
    struct rules *rules = compiler->rules;
    struct piece_type *type = &rules->types[index];
    bool is_pawn = compiler->rules->types[index].kind == KIND_PAWN;
    if (type->unpromoted) {
        struct piece_type *plain = &rules->types[type->unpromoted];
        plain->seats[seat].promotions |= 1U << index;
        plain->promotes_leaving = compiler->rules->types[type->unpromoted].kind != KIND_PAWN;
        plain->always_promotes =
            plain->promotes_leaving && setting(compiler, KEY_MANDATORY_PIECE_PROMOTION);
        plain->promotes_on_capture = setting(compiler, KEY_PIECE_PROMOTION_ON_CAPTURE);
    } else if (is_pawn ||
               has_type(vci_compile_types(compiler, KEY_PROMOTION_PAWN_TYPES, seat), index)) {
        type_set promotions = pawn_promotions(compiler, seat);
        rules->marks_promoted_pawns |=
            promotions && rules->captures_go_to_hand && !setting(compiler, KEY_DROP_LOOP);
        int last_named = compiler->draft->entries[KEY_PROMOTION_PAWN_TYPES][seat & 1].last_kind;
        if (!rules->seats[seat].hand_pawn_type ||
            (type->kind == last_named && vci_has_fairy_defaults(compiler->draft)))
            rules->seats[seat].hand_pawn_type = (uint8_t)index;
        type->is_pawn = true;
        type->seats[seat].promotions |= promotions;
        if (setting(compiler, KEY_PAWN_MAY_STAY))
            type->seats[seat].promotions |= 1U << index;
    }
}

static vc_status check_promotions(const struct compiler *compiler) {
    const struct rules *rules = compiler->rules;
    for (int index = 1; index <= rules->type_count; index++) {
        const struct piece_type *type = &rules->types[index];
        type_set promotions = type->seats[0].promotions | type->seats[1].promotions;
        if (type->is_pawn && type->promotes_leaving && has_several(promotions))
            return refuse_key(compiler, KEY_PROMOTED_PIECE_TYPE, VC_ERROR_VARIANT,
                              "the %s also promotes as a pawn, which is not supported", type->name);
    }
    return VC_OK;
}

static void add_abilities(const struct compiler *compiler, int index) {
    struct rules *rules = compiler->rules;
    struct piece_type *type = &rules->types[index];
    type->alike = vci_types_of_kind(rules, type->kind);
    for (int seat = 0; seat < rules->seat_count; seat++) {
        add_promotions(compiler, index, seat);
        if (rules->seat_count == 2 &&
            has_type(vci_compile_types(compiler, KEY_EN_PASSANT_TYPES, seat), index)) {
            rules->seats[seat].en_passant_types |= 1U << index;
            allow_en_passant(type);
        }
    }
}

// Types that handOrder leaves out come first, by falling kind, as Fairy-Stockfish writes them.
static void order_hands(const struct compiler *compiler) {
    struct rules *rules = compiler->rules;
    const char *order = compiler->draft->entries[KEY_HAND_ORDER][0].text;
    uint8_t listed[TYPE_SLOTS];
    type_set placed = 1;
    for (; order && *order; order++) {
        int type = vci_type_of_letter(rules, to_upper(*order), false);
        if (!has_type(placed, type))
            listed[bit_count(placed) - 1] = (uint8_t)type;
        placed |= 1U << type;
    }
    uint8_t *next = rules->hand_order;
    for (int kind = KIND_KING; kind >= 0; kind--)
        for (int type = 1; type <= rules->type_count; type++)
            if (compiler->rules->types[type].kind == kind && !has_type(placed, type))
                *next++ = (uint8_t)type;
    memcpy(next, listed, (size_t)bit_count(placed) - 1);
}

vc_status vci_compile_pieces(struct compiler *compiler) {
    vc_status status = number_types(compiler);
    for (int type = 1; type <= compiler->rules->type_count && status == VC_OK; type++) {
        status = describe_movement(compiler, type);
        add_abilities(compiler, type);
    }
    order_hands(compiler);
    return status == VC_OK ? check_promotions(compiler) : status;
}
