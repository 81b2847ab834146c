#include "notation/notation.h"

#include "base/bits.h"
#include "base/error.h"
#include "notation/japanese.h"
#include "notation/wxf.h"
#include "rules/square.h"

const char *vci_notation_name(int notation) {
    static const char *const names[NOTATION_COUNT] = {
        "uci", "san",     "uci960",      "usi",   "western", "japanese", "iccs",
        "wxf", "chinese", "traditional", "fairy", "xboard",  "lan",
    };
    return notation >= 0 && notation < NOTATION_COUNT ? names[notation] : NULL;
}

bool vci_has_notation(const struct rules *rules, int notation) {
    switch (notation) {
    case VC_NOTATION_USI:
        return rules->has_sfen;
    case VC_NOTATION_WESTERN:
        return vci_has_western(rules) && vci_has_plain_moves(rules) && !vci_unlettered_type(rules);
    case VC_NOTATION_JAPANESE:
        return vci_has_japanese(rules);
    case VC_NOTATION_ICCS:
        return rules->ranks == 10 && vci_has_wxf(rules);
    case VC_NOTATION_WXF:
    case VC_NOTATION_CHINESE:
    case VC_NOTATION_TRADITIONAL:
        return vci_has_wxf(rules);
    case VC_NOTATION_FAIRY: // which could not say whether a gold is dropped as `+L` or `+N`
        return (rules->style == VC_STYLE_SHOGI || rules->style == VC_STYLE_XIANGQI) &&
               !rules->traits.has_promoted_drops;
    default:
        return vci_notation_name(notation) != NULL;
    }
}

bool vci_counts_from_0(const struct rules *rules, int notation) {
    return rules->ranks == 10 && (notation == VC_NOTATION_ICCS || notation == VC_NOTATION_XBOARD);
}

bool vci_differs_in_xboard(const struct rules *rules) {
    return vci_counts_from_0(rules, VC_NOTATION_XBOARD) || vci_has_promoted_forms(rules);
}

// A rank is a number that follows a letter.
bool vci_shift_ranks(const char *text, size_t length, int step, struct text *shifted) {
    for (size_t i = 0, digits; i < length; i += digits ? digits : 1) {
        int64_t rank;
        digits = i > 0 && is_letter(text[i - 1]) ? vci_read_digits(text + i, length - i, &rank) : 0;
        if (digits && (rank + step < 0 || rank + step > 10))
            return false;
        if (digits)
            vci_text_add_number(shifted, rank + step);
        else
            text_add_char(shifted, text[i]);
    }
    return true;
}

// A move that is known only with the position: which piece it names, or where that goes.
struct relative_move {
    bool is_japanese;
    struct japanese_move japanese;
    struct wxf_move wxf;
};

static bool read_relative(const struct rules *rules, const char *text, size_t length,
                          struct relative_move *move) {
    struct cursor cursor = {text, text + length};
    vci_trim_spaces(&cursor);
    move->is_japanese = vci_has_japanese(rules);
    if (move->is_japanese ? !vci_take_japanese(rules, &cursor, &move->japanese)
                          : !vci_has_wxf(rules) || !vci_take_wxf(rules, &cursor, &move->wxf))
        return false;
    while (vci_take_one_of(&cursor, "+#!?！？") >= 0) {
    }
    return cursor_is_done(&cursor);
}

bool vci_is_relative_move(const struct rules *rules, const char *text, size_t length) {
    struct relative_move move;
    return read_relative(rules, text, length, &move);
}

// Lists in the context's room the legal moves of a type that have the spec's squares.
static int list_fitting(const struct move_context *context, const struct move_spec *spec,
                        int type) {
    vc_move *moves = context->moves;
    if (spec->kind == SPEC_DROP) {
        moves[0] = make_move(spec->to, spec->to, FORM_DROP, type);
        return context->board->is_legal(context->position, moves[0]);
    }
    int kept = 0, count = context->board->generate_to(context->position, type, spec->to, moves);
    for (int i = 0; i < count; i++)
        if (spec_starts_on(context->rules, spec, move_from(moves[i])))
            moves[kept++] = moves[i];
    return kept;
}

// A letter is its own type if that can make the move, and otherwise one that moves alike.
static vc_status settle_kind(const struct move_context *context, struct move_spec *spec,
                             vc_error *error) {
    const struct piece_type *types = context->rules->types;
    int named = spec->type, found = 0;
    if (!spec->names_kind || (!types[named].unpromoted && list_fitting(context, spec, named)))
        return VC_OK;
    for (type_set alike = types[named].alike; alike; alike &= alike - 1) {
        if (!list_fitting(context, spec, lowest_bit(alike)))
            continue;
        if (found)
            return vci_fail(error, VC_ERROR_AMBIGUOUS_MOVE, "it could be the %s or the %s",
                            types[found].name, types[lowest_bit(alike)].name);
        spec->type = found = lowest_bit(alike);
    }
    return VC_OK;
}

static bool gives_check(const struct move_context *context, vc_move move) {
    context->board->make(context->position, move, context->undo);
    bool is_check = context->board->in_check(context->position);
    context->board->unmake(context->position, move, context->undo);
    return is_check;
}

// Decides whether the piece turns over. False if the text ends with `=` and there is no such
// choice.
static bool settle_promotion(const struct move_context *context, struct move_spec *spec,
                             int notation) {
    const struct piece_type *types = context->rules->types;
    if (spec->kind != SPEC_MOVE || !spec->type || !(spec->mark || spec->promotes_to_kind))
        return spec->mark != '=';
    int turned = 0;
    bool may_be_check = false;
    for (int i = list_fitting(context, spec, spec->type); i-- > 0;) {
        int promotion = move_promotion(context->moves[i]);
        if (promotion && promotion == spec->promotion)
            return true; // a pawn may have both `=Q` and a promoted form that moves as a queen
        turned = types[promotion].unpromoted ? promotion : turned;
        may_be_check |= !promotion && spec->mark == '+' && gives_check(context, context->moves[i]);
    }
    bool plus_promotes =
        notation == VC_NOTATION_XBOARD || (notation != NOTATION_STRICT_SAN && !may_be_check);
    if (turned && (spec->promotes_to_kind ? has_type(types[turned].alike, spec->promotion)
                                          : spec->mark == '+' && plus_promotes))
        spec->promotion = turned;
    return spec->mark != '=' || turned;
}

int vci_read_move_in(const struct move_context *context, const char *text, size_t length,
                     int notation, struct move_spec readings[MAX_READINGS], vc_error *error) {
    int count = vci_read_move(context->rules, text, length, readings);
    if (LIKELY(count > 0 && !vci_has_promoted_forms(context->rules)))
        return count;
    struct relative_move relative;
    if (count == 0 && read_relative(context->rules, text, length, &relative)) {
        vc_status status = relative.is_japanese
                               ? vci_resolve_japanese(context, &relative.japanese, readings, error)
                               : vci_resolve_wxf(context, &relative.wxf, readings, error);
        return status == VC_OK ? 1 : status;
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
        vc_status status = settle_kind(context, &readings[i], error);
        if (status != VC_OK)
            return status;
        if (settle_promotion(context, &readings[i], notation))
            readings[kept++] = readings[i];
    }
    return kept;
}

static void write_iccs(const struct rules *rules, vc_move move, struct text *text) {
    int from = move_from(move), to = move_to(move);
    vci_text_format(text, "%c%d-%c%d", 'A' + rules_file(rules, from), rules_rank(rules, from),
                    'A' + rules_file(rules, to), rules_rank(rules, to));
}

static void write_san_from_0(const struct move_context *context, vc_move move, struct text *text) {
    char buffer[48];
    struct text san = text_over(buffer, sizeof buffer);
    vci_write_san(context, move, VC_NOTATION_XBOARD, &san);
    vci_shift_ranks(buffer, san.length, -1, text);
}

void vci_write_move(const struct move_context *context, vc_move move, int notation,
                    struct text *text) {
    switch (notation) {
    case VC_NOTATION_SAN:
    case VC_NOTATION_LAN:
    case VC_NOTATION_FAIRY:
    case VC_NOTATION_XBOARD:
        if (vci_counts_from_0(context->rules, notation))
            write_san_from_0(context, move, text);
        else
            vci_write_san(context, move, notation, text);
        break;
    case VC_NOTATION_WESTERN:
        vci_write_western(context, move, text);
        break;
    case VC_NOTATION_JAPANESE:
        vci_write_japanese(context, move, JAPANESE_WORD, text);
        break;
    case VC_NOTATION_ICCS:
        write_iccs(context->rules, move, text);
        break;
    case VC_NOTATION_WXF:
        vci_write_wxf(context, move, text);
        break;
    case VC_NOTATION_CHINESE:
    case VC_NOTATION_TRADITIONAL:
        vci_write_chinese(context, move, notation == VC_NOTATION_TRADITIONAL, text);
        break;
    default:
        vci_write_coordinates(context->rules, move, notation, text);
    }
}
