// From a draft to rules: the board, the seats and the order of the other stages.
#include "rules/compile.h"

#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "rules/placement.h"
#include "rules/square.h"
#include "rules/starts.h"

vc_status vci_blame_key(const struct compiler *compiler, int key, vc_status status) {
    if (status != VC_OK)
        vci_error_prefix(compiler->error, "%s: ", compiler->draft->keys[key]->name);
    return vci_blame_line(compiler->error, status, draft_line(compiler->draft, key));
}

type_set vci_compile_types(const struct compiler *compiler, int key, int seat) {
    kind_set kinds = draft_kinds(compiler->draft, key, compiler->rules->seat_count > 2 ? 0 : seat);
    type_set types = 0;
    for (int type = 1; type <= compiler->rules->type_count; type++)
        if (kinds & (KIND_BIT(compiler->rules->types[type].kind) | EVERY_KIND))
            types |= 1U << type;
    return types;
}

type_set vci_types_of_kind(const struct rules *rules, int kind) {
    type_set types = 0;
    for (int type = 1; type <= rules->type_count; type++)
        if (rules->types[type].kind == kind)
            types |= 1U << type;
    return types;
}

static struct region quarter_turn(const struct rules *rules, const struct region *region) {
    struct region turned = {0};
    for (int rank = 0; rank < rules->ranks; rank++)
        for (int file = 0; file < rules->files; file++)
            if (region_has(region, file, rank))
                region_add(&turned, rank, rules->files - 1 - file);
    return turned;
}

vc_status vci_compile_region(const struct compiler *compiler, const struct entry entries[2],
                             int seat, const char *const defaults[2], struct region *region) {
    const struct rules *rules = compiler->rules;
    int source = rules->seat_count > 2 ? 0 : seat;
    const char *text = entries[source].text ? entries[source].text : defaults[source];
    vc_status status = vci_read_region(rules, text, region, compiler->error);
    for (int turns = 0; rules->seat_count > 2 && turns < seat; turns++)
        *region = quarter_turn(rules, region);
    return vci_blame_line(compiler->error, status, entries[source].line);
}

int vci_seat_rank(const struct rules *rules, int seat, int file, int rank) {
    switch (rules->seats[seat].direction) {
    case VC_DIRECTION_RIGHT:
        return file;
    case VC_DIRECTION_DOWN:
        return rules->ranks - 1 - rank;
    case VC_DIRECTION_LEFT:
        return rules->files - 1 - file;
    default:
        return rank;
    }
}

// These name a colour, or a king to check, in ways that have no meaning for two teams of two.
static vc_status check_four_seats(const struct compiler *compiler) {
    static const enum key_id for_two[] = {
        KEY_SHUFFLE,     KEY_MOVE_FAMILY,   KEY_SFEN,     KEY_CHESS960,  KEY_FLYING_GENERAL,
        KEY_PIECE_DROPS, KEY_CASTLING_RANK, KEY_CYLINDER, KEY_ANY_KINGS, KEY_VIRGIN_MOVES,
    };
    for (int i = 0; i < COUNT_OF(for_two); i++)
        if (setting(compiler, for_two[i]) != vci_keys[for_two[i]].initial)
            return refuse_key(compiler, for_two[i], VC_ERROR_VARIANT,
                              "not supported with four seats");
    if (compiler->rules->files != compiler->rules->ranks)
        return refuse_key(compiler, KEY_SEATS, VC_ERROR_DEFINITION,
                          "four seats need a square board");
    return VC_OK;
}

static const char *seat_name(const struct rules *rules, int seat) {
    static const char *const compass[] = {"South", "West", "North", "East"};
    if (rules->seat_count > 2)
        return compass[seat];
    if (rules->style == VC_STYLE_SHOGI)
        return seat ? "Gote" : "Sente";
    return seat ? "Black" : rules->style == VC_STYLE_XIANGQI ? "Red" : "White";
}

static vc_status compile_board(struct compiler *compiler) {
    struct rules *rules = compiler->rules;
    const char *title = compiler->draft->entries[KEY_TITLE][0].text;
    snprintf(rules->title, sizeof rules->title, "%s",
             title && *title ? vci_quote(title).text : rules->name);
    rules->style = setting(compiler, KEY_STYLE);
    rules->files = setting(compiler, KEY_MAX_FILE);
    rules->ranks = setting(compiler, KEY_MAX_RANK);
    bool has_four = setting(compiler, KEY_SEATS);
    rules->seat_count = has_four ? 4 : 2;
    for (int seat = 0; seat < rules->seat_count; seat++) {
        snprintf(rules->seats[seat].name, sizeof rules->seats[seat].name, "%s",
                 seat_name(rules, seat));
        rules->seats[seat].letter = (has_four ? "swne" : "wb")[seat];
        rules->seats[seat].direction = (uint8_t)(has_four ? seat : 2 * seat);
    }
    return has_four ? check_four_seats(compiler) : VC_OK;
}

static vc_status compile_switches(struct compiler *compiler) {
    struct rules *rules = compiler->rules;
    rules->shuffle = (enum shuffle)setting(compiler, KEY_SHUFFLE);
    rules->kings_may_not_face = setting(compiler, KEY_FLYING_GENERAL);
    rules->has_hands = rules->has_drops = setting(compiler, KEY_PIECE_DROPS);
    rules->drops_are_free = rules->has_drops && setting(compiler, KEY_FREE_DROPS);
    rules->captures_go_to_hand =
        rules->has_drops && !rules->drops_are_free && setting(compiler, KEY_CAPTURES_TO_HAND);
    rules->has_sfen = setting(compiler, KEY_SFEN) && rules->has_hands && rules->ranks <= 26;
    rules->san_is_coordinates = setting(compiler, KEY_SAN_AS_COORDINATES);
    size_t placement = strcspn(rules->start_fen, " \t");
    if (setting(compiler, KEY_HOLES) || memchr(rules->start_fen, '*', placement))
        rules->wall_limit = MAX_SQUARES;
    return VC_OK;
}

void vci_make_kings_royal(struct rules *rules) {
    type_set kings = rules->types[rules->king_type].alike;
    rules->traits.royal_types = rules->seats[0].royal_types = rules->seats[1].royal_types = kings;
    for (uint64_t types = kings; types;)
        rules->traits.royal_limit[pop_lowest_bit(&types)] = MAX_SQUARES;
    rules->king_type = 0;
}

// The board guards one king a seat. Where play or the start gives more, they are left to a
// mechanic, as royal pieces.
static void count_kings(struct compiler *compiler) {
    struct rules *rules = compiler->rules;
    const struct piece_type *king = &rules->types[rules->king_type];
    bool has_many = has_several(king->alike) || king->unpromoted;
    for (int seat = 0; seat < rules->seat_count; seat++) {
        int kings = 0, pieces = 0;
        for (int square = 0; square < rules_squares(rules); square++) {
            int piece = compiler->start[square];
            pieces += is_piece_of(piece, seat);
            kings += is_piece_of(piece, seat) && piece_type(piece) == rules->king_type;
        }
        rules->seats[seat].may_lack_king = !kings && (pieces || rules->has_drops);
        has_many |= kings > 1 || king->seats[seat].promotions;
        for (int type = 1; type <= rules->type_count; type++)
            has_many |= has_type(rules->types[type].seats[seat].promotions, rules->king_type);
    }
    if (rules->king_type && setting(compiler, KEY_ANY_KINGS)) {
        rules->traits.has_any_kings = true;
        rules->traits.tried_king = rules->king_type;
    }
    if (rules->king_type && (has_many || rules->traits.has_any_kings))
        vci_make_kings_royal(rules);
}

// Free hands hold every type, and no hand can hold these.
static vc_status check_free_drops(struct compiler *compiler) {
    const struct rules *rules = compiler->rules;
    for (int type = 1; type <= rules->type_count && rules->drops_are_free; type++)
        if (type == rules->king_type || rules->types[type].unpromoted)
            return refuse_key(compiler, KEY_FREE_DROPS, VC_ERROR_VARIANT,
                              "a hand that never runs out cannot hold a king or a promoted piece");
    return VC_OK;
}

static vc_status compile_start(struct compiler *compiler) {
    const char *cursor = compiler->rules->start_fen;
    vc_status status =
        vci_read_placement(compiler->rules, &cursor, compiler->start, compiler->error);
    if (status != VC_OK && compiler->error)
        compiler->error->status = VC_ERROR_DEFINITION;
    if (status != VC_OK)
        return vci_blame_key(compiler, KEY_START_FEN, VC_ERROR_DEFINITION);
    count_kings(compiler);
    return VC_OK;
}

static vc_status compile_shuffle(struct compiler *compiler) {
    return vci_blame_key(compiler, KEY_SHUFFLE, vci_count_starts(compiler->rules, compiler->error));
}

static vc_status note_key_lines(struct compiler *compiler) {
    const struct draft *draft = compiler->draft;
    struct key_lines *lines = &compiler->rules->key_lines;
    lines->board = draft_line(draft, KEY_MAX_RANK);
    lines->board = lines->board ? lines->board : draft_line(draft, KEY_MAX_FILE);
    lines->start = draft_line(draft, KEY_START_FEN);
    int home_ranks = max_int(draft_line(draft, KEY_DOUBLE_STEP_RANK),
                             draft_line(draft, KEY_DOUBLE_STEP_RANK_MIN));
    for (int team = 0; team < 2; team++) {
        lines->promotion[team] = max_int(draft->entries[KEY_PROMOTION_REGION][team].line,
                                         draft_line(draft, KEY_PROMOTION_RANK));
        lines->double_step[team] =
            max_int(draft->entries[KEY_DOUBLE_STEP_REGION][team].line, home_ranks);
        for (int type = 1; type <= compiler->rules->type_count; type++) {
            const struct draft_piece *piece = &draft->pieces[compiler->rules->types[type].kind];
            const struct entry *own = &piece->side_movements[team];
            lines->movements[type][team] =
                max_int(own->text ? own->line : piece->movement.line, piece->mobility[team].line);
        }
    }
    return VC_OK;
}

// Adds a text with its final zero, and returns where it is.
static const char *keep_text(struct text *texts, const char *text) {
    size_t start = texts->length;
    vci_text_add_bytes(texts, text, strlen(text) + 1);
    return texts->buffer + start;
}

// Makes the block, with the mechanics' settings and the texts that the rules point to.
static struct rules *allocate_rules(const struct draft *draft, const char *name,
                                    const vc_allocator *allocator) {
    const struct entry *start = &draft->entries[KEY_START_FEN][0];
    const char *fen =
        start->text ? start->text : "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    const char *description = draft->entries[KEY_DESCRIPTION][0].text;
    description = description ? description : "";
    struct text measure = {0};
    vci_draft_write(draft, name, &measure);
    size_t fixed = sizeof(struct rules) + vci_settings_size();
    size_t length = measure.length + strlen(fen) + strlen(description) + 3;
    struct rules *rules = vci_allocate_zeroed(allocator, 1, fixed + length);
    if (!rules)
        return NULL;
    struct text texts = text_over((char *)rules + fixed, length);
    vci_draft_write(draft, name, &texts);
    text_add_char(&texts, '\0');
    rules->definition = texts.buffer;
    rules->start_fen = keep_text(&texts, fen);
    rules->description = keep_text(&texts, description);
    snprintf(rules->name, sizeof rules->name, "%s", name);
    snprintf(rules->parent, sizeof rules->parent, "%s", draft->parent ? draft->parent : "");
    return rules;
}

vc_status vci_draft_compile(const struct draft *draft, const char *name,
                            const vc_allocator *allocator, struct rules **rules, vc_error *error) {
    static vc_status (*const stages[])(struct compiler *) = {
        compile_board,         compile_switches,    vci_compile_pieces,   check_free_drops,
        compile_start,         vci_compile_zones,   vci_compile_castling, compile_shuffle,
        vci_compile_mechanics, vci_compile_endings, note_key_lines,
    };
    struct compiler compiler = {
        .draft = draft, .rules = allocate_rules(draft, name, allocator), .error = error};
    if (!compiler.rules)
        return vci_fail_memory(error);
    for (int i = 0; i < COUNT_OF(stages); i++) {
        vc_status status = stages[i](&compiler);
        if (status != VC_OK) {
            vci_release(allocator, compiler.rules);
            return status;
        }
    }
    *rules = compiler.rules;
    return VC_OK;
}
