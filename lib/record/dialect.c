#include "record/dialect.h"

#include "base/error.h"
#include "game/find.h"
#include "game/tactics.h"
#include "notation/notation.h"
#include "record/tags.h"
#include "record/warning.h"
#include "rules/ini.h"

static const struct format_tag {
    char value[8];
    int notation;
} format_tags[] = {
    {"ICCS", VC_NOTATION_ICCS},       {"WXF", VC_NOTATION_WXF},
    {"Chinese", VC_NOTATION_CHINESE}, {"Chinese", VC_NOTATION_TRADITIONAL},
    {"XBoard", VC_NOTATION_XBOARD},   {"SAN", VC_NOTATION_SAN},
};

// The notation that a Format tag names, or -1. The value may be null.
static int notation_of_tag(const char *value) {
    for (int i = 0; value && i < COUNT_OF(format_tags); i++)
        if (vci_same_name(value, format_tags[i].value))
            return format_tags[i].notation;
    return -1;
}

const char *vci_format_tag(const struct rules *rules, int notation) {
    if (notation == VC_NOTATION_SAN ||
        (notation == VC_NOTATION_XBOARD && !vci_differs_in_xboard(rules)))
        return NULL;
    for (int i = 0; i < COUNT_OF(format_tags); i++)
        if (format_tags[i].notation == notation)
            return format_tags[i].value;
    return NULL;
}

static bool names_xiangqi(const char *game) {
    static const char *const names[] = {XIANGQI_GAME_TAG, "Xiangqi", "象棋", "中国象棋",
                                        "中國象棋"};
    for (int i = 0; game && i < COUNT_OF(names); i++)
        if (vci_same_name(game, names[i]))
            return true;
    return false;
}

static bool says_xiangqi(const vc_record *record) {
    int notation = notation_of_tag(vci_record_tag(record, "Format"));
    return names_xiangqi(vci_record_tag(record, "Game")) ||
           (notation >= VC_NOTATION_ICCS && notation <= VC_NOTATION_TRADITIONAL);
}

static bool has_red_for_white(const vc_record *record) {
    return vci_record_tag(record, "Red") && !vci_record_tag(record, "White");
}

bool vci_has_xiangqi_tags(const vc_record *record) {
    return !vci_record_start_tag(record, "Variant") &&
           (says_xiangqi(record) || (has_red_for_white(record) && vci_record_tag(record, "Black")));
}

// VC_OK if a variant accepts the record's FEN or, without one, its first move.
static vc_status try_opening(const vc_record *record, const vc_variant *variant,
                             struct span first_move) {
    const char *fen = vci_record_start_tag(record, "FEN");
    vc_game *game = NULL;
    vc_move move;
    vc_status status = fen ? vci_game_from_fen(variant, fen, &game, NULL)
                           : vci_game_new(variant, variant->start, 1, &game, NULL);
    if (status == VC_OK && !fen)
        status = vci_game_parse_move(game, first_move.text, first_move.length, &move, NULL);
    vci_game_free(game);
    return status;
}

int vci_adopt_xiangqi(vc_record *record, const vc_variant *usual, struct span first_move,
                      vc_error *error) {
    if (usual->rules->style == VC_STYLE_XIANGQI)
        return false;
    // `H2-H4` opens both chess and xiangqi, so a tag that names the game prevails over chess.
    if (vci_variant_tag(usual) || !says_xiangqi(record)) {
        vc_status tried = try_opening(record, usual, first_move);
        if (tried == VC_OK || tried == VC_ERROR_MEMORY)
            return tried == VC_OK ? false : vci_fail_memory(error);
    }
    vc_status status = vci_record_set_tag(record, "Variant", "Xiangqi", error);
    if (status == VC_OK && has_red_for_white(record))
        status = vci_record_replace_tag(record, vci_record_find_tag(record, span_of("Red")),
                                        "White", vci_record_tag(record, "Red"), error);
    return status == VC_OK ? true : status;
}

bool vci_takes_game_tag(const vc_record *record) {
    const struct rules *rules = record->variant->rules;
    const char *game = vci_record_tag(record, "Game");
    return !rules->line && !strcmp(rules->name, "xiangqi") && (!game || names_xiangqi(game));
}

bool vci_is_dialect_tag(const vc_record *record, const struct tag *tag) {
    const struct rules *rules = record->variant->rules;
    if (rules->style != VC_STYLE_XIANGQI && !vci_differs_in_xboard(rules))
        return false;
    return strcmp(tag->name, "Game")
               ? !strcmp(tag->name, "Format") && notation_of_tag(tag->value) >= 0
               : names_xiangqi(tag->value);
}

static void drop_rival(struct dialect *dialect) {
    vci_record_free(dialect->rival);
    dialect->rival = NULL;
}

void vci_dialect_release(struct dialect *dialect) {
    drop_rival(dialect);
    *dialect = (struct dialect){0};
}

vc_status vci_dialect_begin(struct dialect *dialect, const vc_record *record, bool prefers_xboard,
                            vc_error *error) {
    if (LIKELY(!vci_differs_in_xboard(record->variant->rules)))
        return VC_OK;
    int tagged = notation_of_tag(vci_record_tag(record, "Format"));
    // Release 1.0 kept such a tag when it rewrote the moves in SAN, so both ways are still tried.
    dialect->seems_xboard = tagged == VC_NOTATION_ICCS || tagged == VC_NOTATION_XBOARD;
    if (tagged >= 0 && !dialect->seems_xboard)
        return VC_OK;
    dialect->is_xboard = dialect->seems_xboard || prefers_xboard;
    dialect->rival = vci_record_new(&record->allocator);
    return dialect->rival ? vci_game_copy(record->game, &dialect->rival->game, error)
                          : vci_fail_memory(error);
}

// The record and its rival trade their readings. Both stand at the same node.
static void swap_readings(struct dialect *dialect, vc_record *record) {
    vc_record *rival = dialect->rival;
    vc_game *game = record->game;
    record->game = rival->game;
    rival->game = game;
    for (size_t i = 0; i < record->node_count; i++) {
        vc_move move = record->nodes[i].move;
        record->nodes[i].move = rival->nodes[i].move;
        rival->nodes[i].move = move;
    }
    dialect->is_xboard = !dialect->is_xboard;
}

// The two ways to read, as an index.
enum way { NEITHER = -1, AS_SAN, AS_XBOARD };

static vc_status parse_as(enum way way, const vc_game *game, struct span word, vc_move *move,
                          vc_error *error) {
    return vci_game_parse_move_as(game, word.text, word.length,
                                  way == AS_XBOARD ? VC_NOTATION_XBOARD : NOTATION_STRICT_SAN, move,
                                  error);
}

// The way that a promotion shows: `=+B` or `=H` is SAN, and a `+` that gives no check is XBoard's.
// `game` is the one read as SAN.
static enum way way_shown(const vc_game *game, struct span word, const vc_move moves[2]) {
    struct move_spec readings[MAX_READINGS];
    if (!game->rules->types[move_promotion(moves[AS_XBOARD])].unpromoted ||
        !vci_read_move(game->rules, word.text, word.length, readings) || !readings[0].type)
        return NEITHER;
    if (readings[0].mark == '+')
        return vci_move_flags(game, moves[AS_SAN]) & VC_MOVE_CHECKS ? NEITHER : AS_XBOARD;
    return memchr(word.text, '=', word.length) ? AS_SAN : NEITHER;
}

vc_status vci_dialect_parse(struct dialect *dialect, vc_record *record, struct span word,
                            vc_move *move, vc_error *error) {
    enum way way = dialect->is_xboard ? AS_XBOARD : AS_SAN;
    vc_status own = parse_as(way, record->game, word, move, error);
    if (!dialect->rival || own == VC_ERROR_MEMORY)
        return own;
    vc_move moves[2] = {VC_NO_MOVE, VC_NO_MOVE};
    vc_error their_error;
    vc_status other = vci_record_seek(dialect->rival, record->cursor, &their_error);
    if (other == VC_OK)
        other = parse_as(!way, dialect->rival->game, word, &moves[!way], &their_error);
    // A word that neither way reads may yet be a glyph, so both ways stay open.
    if (other == VC_ERROR_MEMORY || (own == VC_ERROR_MALFORMED_MOVE && other < 0 && other != own)) {
        if (error)
            *error = their_error;
        return other;
    }
    if (own != VC_OK && other != VC_OK)
        return own;

    moves[way] = own == VC_OK ? *move : VC_NO_MOVE;
    bool are_both_legal = own == other;
    enum way shown = NEITHER;
    if (!are_both_legal)
        shown = own == VC_OK ? way : !way;
    else if (!dialect->seems_xboard)
        shown = way_shown((way == AS_SAN ? record : dialect->rival)->game, word, moves);
    if (shown != NEITHER && shown != way) {
        swap_readings(dialect, record);
        way = shown;
    }
    *move = moves[way];
    if (!are_both_legal || shown == AS_SAN) {
        drop_rival(dialect);
        return VC_OK;
    }
    dialect->seems_xboard |= shown == AS_XBOARD;
    dialect->rival_differs |= moves[AS_SAN] != moves[AS_XBOARD];
    return vci_record_extend(dialect->rival, moves[!way], error);
}

vc_status vci_dialect_pass(struct dialect *dialect, vc_record *record, vc_error *error) {
    vc_node theirs =
        dialect->rival ? vci_record_add(dialect->rival, record->cursor, VC_PASS, NULL) : 0;
    if (theirs == VC_ERROR_MEMORY)
        return vci_fail_memory(error);
    if (theirs < 0)
        drop_rival(dialect);
    return min_int(vci_record_add(record, record->cursor, VC_PASS, error), VC_OK);
}

bool vci_check_dialect(const struct dialect *dialect, vc_record *record, struct place place) {
    if (dialect->seems_xboard)
        return dialect->is_xboard ||
               vci_warn(record, place,
                        "the moves are read as SAN, since they are not all legal as ICCS or XBoard "
                        "would mean them");
    if (!dialect->rival || !dialect->rival_differs)
        return true;
    if (!vci_counts_from_0(record->variant->rules, VC_NOTATION_XBOARD))
        return vci_warn(record, place,
                        "a + is read as a check, but could be a promotion: if so, add the tag "
                        "[Format \"XBoard\"]");
    bool is_from_1 = !dialect->is_xboard;
    return vci_warn(record, place,
                    "ranks are read from %d, but the moves are also legal from %d: if those are "
                    "meant, add the tag [Format \"%s\"]",
                    is_from_1, !is_from_1, is_from_1 ? "ICCS" : "SAN");
}
