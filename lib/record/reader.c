#include "record/reader.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "game/outcome.h"
#include "record/fast_path.h"
#include "record/shogi/csa.h"
#include "record/shogi/kif.h"
#include "record/tag_scanner.h"
#include "record/tags.h"
#include "record/wrapper.h"

static int32_t read_memory(void *user, void *buffer, int32_t capacity) {
    struct span *rest = user;
    size_t count = rest->length < (size_t)capacity ? rest->length : (size_t)capacity;
    if (count) {
        memcpy(buffer, rest->text, count);
        *rest = (struct span){rest->text + count, rest->length - count};
    }
    return (int32_t)count;
}

vc_status vci_reader_new(const vc_catalog *catalog, vc_read_callback callback, void *user,
                         struct span memory, vc_reader **reader, vc_error *error) {
    vc_catalog own;
    vc_status status = vci_catalog_copy(&own, catalog, error);
    if (status != VC_OK)
        return status;
    vc_reader *made = vci_allocate_zeroed(&own.allocator, 1, sizeof *made);
    if (!made) {
        vci_catalog_release(&own);
        return vci_fail_memory(error);
    }
    made->variants.catalog = own;
    made->memory = memory;
    if (!vci_source_init(&made->source, &made->variants.catalog.allocator,
                         callback ? callback : read_memory, callback ? user : &made->memory)) {
        vci_reader_free(made);
        return vci_fail_memory(error);
    }
    *reader = made;
    return VC_OK;
}

void vci_reader_free(vc_reader *reader) {
    vc_allocator allocator = reader->variants.catalog.allocator;
    vci_source_release(&reader->source);
    vci_movetext_release(&reader->movetext, &allocator);
    vci_variant_cache_release(&reader->variants);
    vci_release(&allocator, reader);
}

static void name_game_and_line(const vc_reader *reader, vc_error *error) {
    vci_error_prefix(error, "game %" PRId64 ", line %" PRId64 ": ", reader->game_number,
                     error->line);
}

// Adds the game number, line and column to a failure, and returns its status.
static vc_status locate_error(const vc_reader *reader, struct place place, vc_status status,
                              vc_error *error) {
    if (status == VC_OK || status == VC_ERROR_MEMORY)
        return status;
    place_error(error, place);
    name_game_and_line(reader, error);
    return status;
}

// Whether the token begins the next game. Without tags or a result, only a new `1.` can show that.
static bool begins_game(const struct boundary *boundary, const struct token *token) {
    if (token->kind == TOKEN_TAG)
        return boundary->part == IN_MOVES;
    return token->kind == TOKEN_NUMBER && token->number == 1 && token->dots == 1 &&
           boundary->depth == 0 && boundary->words > 0 && token->line_ends > 0 &&
           boundary->words + token->line_ends > 2;
}

// Some annotators end a variation with its result.
static bool ends_game(vc_reader *reader, const struct token *token) {
    if (token->kind == TOKEN_WRAPPER)
        return token->number || reader->boundary.part == IN_MOVES;
    if (token->kind != TOKEN_RESULT || reader->boundary.depth == 0)
        return token->kind == TOKEN_END || token->kind == TOKEN_RESULT;
    vci_scan_space(&reader->source, 0);
    return !*reader->source.at || !strchr("){$", *reader->source.at);
}

// Updates the boundary state. It takes every token except the game's own tags.
ALWAYS_INLINE void track_boundary(vc_reader *reader, struct token *token, vc_error *error) {
    struct boundary *boundary = &reader->boundary;
    if (LIKELY(token->kind == TOKEN_WORD)) {
        boundary->part = IN_MOVES;
        boundary->words += boundary->depth == 0;
    } else if (begins_game(boundary, token)) {
        if (token->kind == TOKEN_NUMBER)
            reader->source.at = token->text;
        boundary->part = BETWEEN_GAMES;
    } else if (ends_game(reader, token)) {
        boundary->part = BETWEEN_GAMES;
    } else if (token->kind == TOKEN_OPEN) {
        boundary->part = IN_MOVES;
        boundary->opening = boundary->depth++ ? boundary->opening : token->place;
    } else if (token->kind == TOKEN_CLOSE && boundary->depth > 0) {
        boundary->depth--;
    } else if (token->kind == TOKEN_CLOSE) {
        token->kind = TOKEN_FAULT;
        vci_error_set(error, VC_ERROR_PGN, "')' closes no variation");
    }
}

// A broken game is reported at once, however much of it is left, and its rest is skipped later.
static void skip_rest_of_game(vc_reader *reader) {
    vci_skip_kifu(&reader->kifu, &reader->source);
    while (reader->boundary.part != BETWEEN_GAMES) {
        struct token token;
        struct span name, value;
        vci_scan_token(&reader->source, &token, NULL);
        if (token.kind == TOKEN_TAG && reader->boundary.part == IN_TAGS)
            vci_scan_tag(&reader->source, &token, &name, &value, NULL);
        else
            track_boundary(reader, &token, NULL);
    }
}

static bool is_move_number(struct span word) {
    return word.length && (is_digit(word.text[0]) || word.text[0] == '.') &&
           !is_letter(word.text[word.length - 1]) && !memchr(word.text, '-', word.length);
}

static bool is_prose(const struct rules *rules, struct span word) {
    return word.length > 1 && is_letter(word.text[0]) && is_letter(word.text[1]) &&
           !vci_looks_like_move(rules, word);
}

// Whether this line begins the moves of a game with no tags. Returns 1, 0 or VC_ERROR_MEMORY.
static int at_moves(vc_reader *reader) {
    const vc_variant *variant;
    vc_status status = vci_variant_cache_find(&reader->variants, NULL, &variant, NULL);
    if (status != VC_OK)
        return status == VC_ERROR_MEMORY ? status : 0;
    size_t offset = 0;
    struct span word = vci_peek_word(&reader->source, &offset);
    bool is_first = span_is(word, "1.");
    bool is_numbered = is_move_number(word);
    for (int i = 0; i < 2 && is_move_number(word); i++)
        word = vci_peek_word(&reader->source, &offset);
    // Among games with no tags, a bad first move is a broken game, not prose.
    if (is_first && (word.length == 0 || (reader->game_number > 0 && !reader->boundary.has_tags)))
        return 1;
    // A line that starts with `--` is a separator or a mail signature, rather than a pass.
    if (!vci_looks_like_move(variant->rules, word) || (!is_numbered && word.text[0] == '-'))
        return 0;
    // A title may begin with a move: "1.e4 for beginners".
    return (is_numbered && reader->game_number > 0) ||
           !is_prose(variant->rules, vci_peek_word(&reader->source, &offset));
}

// Whether this line begins a game in KIF, KI2 or CSA.
static bool at_kifu(vc_reader *reader) {
    if (*reader->source.at == '1' && source_peek(&reader->source, 1) == '.')
        return false;
    return vci_begin_kifu(&reader->kifu, &vci_kif_format, &reader->source) ||
           vci_begin_kifu(&reader->kifu, &vci_csa_format, &reader->source);
}

// Skips text up to the next game. Comments that its moves follow directly are kept for it.
// Returns 1, 0 at the end, or VC_ERROR_MEMORY.
static int find_game(vc_reader *reader, vc_record *record) {
    struct source *source = &reader->source;
    for (;;) {
        vci_scan_space(source, 0);
        if (!*source->at)
            return 0;
        if (*source->at == '{' || *source->at == ';') {
            struct token token;
            vci_scan_token(source, &token, NULL);
            if (token.kind == TOKEN_COMMENT && !reader->is_tags_only &&
                vci_movetext_take(&reader->movetext, &token, NULL) == VC_ERROR_MEMORY)
                return VC_ERROR_MEMORY;
            if (token.kind == TOKEN_FAULT && !reader->text_line)
                reader->text_line = token.place.line;
            continue;
        }
        bool is_tag = vci_at_tag(source, 0);
        size_t wrapper = is_tag ? 0 : vci_wrapper_length(source);
        int found = is_tag || wrapper ? 0 : at_kifu(reader) ? 1 : at_moves(reader);
        if (found != 0)
            return found;
        vci_movetext_begin(&reader->movetext, record);
        record->nodes[VC_ROOT].clock = NO_CLOCK;
        if (record->nodes[VC_ROOT].notes)
            record->nodes[VC_ROOT].notes->comments[VC_COMMENT_AFTER].length = 0;
        if (is_tag)
            return 1;
        if (!reader->text_line)
            reader->text_line = source->line;
        if (wrapper)
            source->at += wrapper;
        else if (vci_check_skipped_line(record, source))
            vci_skip_to_wrapper(source);
        else
            return VC_ERROR_MEMORY;
    }
}

static vc_status read_tag(vc_reader *reader, vc_record *record, const struct token *token,
                          vc_error *error) {
    struct span name, value;
    vc_status status = vci_scan_tag(&reader->source, token, &name, &value, error);
    reader->boundary.has_tags = true;
    return status == VC_OK ? vci_record_add_tag(record, name, value, error) : status;
}

static void note_place(struct tag_places *places, struct span name, struct place place) {
    if (span_is(name, "Variant"))
        places->variant = place;
    else if (span_is(name, "FEN"))
        places->fen = place;
    else if (span_is(name, "SetUp"))
        places->set_up = place;
    else if (span_is(name, "Result"))
        places->result = place;
}

// Reads the tags, and leaves `token` at what follows them. It goes on past a bad tag, since the
// others help to find the game.
static vc_status read_tags(vc_reader *reader, vc_record *record, struct token *token,
                           vc_error *error) {
    vc_status first = VC_OK;
    for (int faults = 0; faults < MAX_TAGS && !(faults && reader->source.is_in_long_line);) {
        vc_error later;
        vc_error *own = first == VC_OK ? error : &later;
        vci_scan_token(&reader->source, token, own);
        struct span name = {token->text, token->length};
        vc_status status = VC_OK;
        if (token->kind == TOKEN_TAG && vci_record_find_tag(record, name) >= 0) {
            reader->boundary.part = IN_MOVES;
            break;
        }
        if (token->kind == TOKEN_TAG) {
            note_place(&reader->places, name, token->place);
            status = read_tag(reader, record, token, own);
        } else if (token->kind == TOKEN_COMMENT) {
            status =
                reader->is_tags_only ? VC_OK : vci_movetext_take(&reader->movetext, token, own);
        } else if (token->kind == TOKEN_FAULT) {
            status = own->status;
        } else if (token->kind != TOKEN_WRAPPER || token->number) {
            break;
        }
        if (status == VC_ERROR_MEMORY)
            return vci_fail_memory(error);
        faults += status != VC_OK;
        if (first == VC_OK)
            first = locate_error(reader, token->place, status, error);
    }
    return first;
}

// The result after the moves fills in the Result tag, but does not override a decided one.
static vc_status note_result(vc_record *record, const struct token *token, vc_error *error) {
    int result = (int)token->number;
    if (!vci_check_result_token(record, result, token->place))
        return vci_fail_memory(error);
    if (result == VC_RESULT_NONE || vci_record_result(record) > VC_RESULT_NONE)
        return VC_OK;
    return vci_record_set_tag(record, "Result", vci_result_name(result), error);
}

// Comments after the result belong to the game, up to a blank line.
static vc_status read_final_comments(vc_reader *reader, vc_error *error) {
    struct source *source = &reader->source;
    vc_status status = VC_OK;
    while (status == VC_OK && vci_scan_space(source, 2) < 2 &&
           (*source->at == '{' || *source->at == ';')) {
        struct token token;
        vci_scan_token(source, &token, error);
        if (token.kind == TOKEN_FAULT)
            status = error->status;
        else if (!reader->is_tags_only)
            status = vci_movetext_take(&reader->movetext, &token, error);
        locate_error(reader, token.place, status, error);
    }
    return status;
}

static vc_status finish_game(vc_reader *reader, vc_record *record, const struct token *token,
                             vc_error *error) {
    if (reader->boundary.depth > 0)
        return locate_error(
            reader, reader->boundary.opening,
            vci_fail(error, VC_ERROR_PGN, "a variation is opened with '(' and never closed"),
            error);
    vc_status status = VC_OK;
    if (token->kind == TOKEN_RESULT) {
        status = locate_error(reader, token->place, note_result(record, token, error), error);
        if (status == VC_OK)
            status = read_final_comments(reader, error);
    }
    if (status == VC_OK && !reader->is_tags_only &&
        !(vci_check_final_position(record, reader->places.result) &&
          vci_check_dialect(&reader->movetext.dialect, record, reader->places.variant)))
        return vci_fail_memory(error);
    return status == VC_OK ? locate_error(reader, token->place,
                                          vci_movetext_flush(&reader->movetext, error), error)
                           : status;
}

// In a game whose Result tag is `0-0`, that word is the result where it is not legal as castling.
static bool is_double_forfeit(const vc_record *record, const struct token *token) {
    const char *result = vci_record_tag(record, "Result");
    return result && !strcmp(result, "0-0") && token->kind == TOKEN_WORD && token->length == 3 &&
           !memcmp(token->text, "0-0", 3);
}

// `token` is the first after the tags.
static vc_status read_moves(vc_reader *reader, vc_record *record, struct token *token,
                            vc_error *error) {
    bool has_sequels = record->variant && record->variant->rules->traits.has_sequels;
    bool is_xiangqi = record->variant && record->variant->rules->style == VC_STYLE_XIANGQI;
    for (;; vci_scan_token(&reader->source, token, error)) {
        if (UNLIKELY(is_xiangqi))
            vci_scan_soldier_move(&reader->source, token);
        if (UNLIKELY(has_sequels))
            vci_scan_past_comma(&reader->source, token);
        track_boundary(reader, token, error);
        if (reader->boundary.part == BETWEEN_GAMES)
            return finish_game(reader, record, token, error);
        vc_status status = VC_OK;
        if (UNLIKELY(token->kind == TOKEN_FAULT))
            status = error->status;
        else if (token->kind == TOKEN_NUMBER)
            reader->boundary.part = IN_MOVES;
        else if (!reader->is_tags_only)
            status = vci_movetext_take(&reader->movetext, token, error);
        if (UNLIKELY(status != VC_OK) &&
            (status == VC_ERROR_MEMORY || !is_double_forfeit(record, token)))
            return locate_error(reader, token->place, status, error);
        if (reader->boundary.part != IN_MOVES)
            continue;
        int moves = reader->is_tags_only ? vci_skip_plain_words(&reader->source)
                                         : vci_take_plain_moves(&reader->movetext, &reader->source);
        reader->boundary.words += reader->boundary.depth == 0 ? moves : 0;
    }
}

// As vci_adopt_xiangqi(), for any record. `token` is the first after its tags.
static int adopt_xiangqi(vc_reader *reader, vc_record *record, struct token *token,
                         vc_error *error) {
    if (LIKELY(!vci_has_xiangqi_tags(record)))
        return false;
    const vc_variant *usual;
    vc_status status = vci_variant_cache_find(&reader->variants, NULL, &usual, error);
    return status == VC_OK
               ? vci_adopt_xiangqi(record, usual, vci_peek_move(&reader->source, token), error)
               : status;
}

// With tags only, the start position is built later, if the host asks for it.
static vc_status prepare_start(vc_reader *reader, vc_record *record, struct token *token,
                               vc_error *error) {
    int is_chinese = adopt_xiangqi(reader, record, token, error);
    vc_status status =
        is_chinese < 0 ? is_chinese : vci_assign_variant(&reader->variants, record, error);
    if (reader->is_tags_only)
        return status == VC_ERROR_MEMORY ? status : VC_OK;
    if (status != VC_OK)
        return locate_error(reader, reader->places.variant, status, error);
    vci_san_cache_set_variant(&reader->movetext.san_cache, record->variant);
    status = locate_error(reader, reader->places.fen, vci_record_start(record, error), error);
    return status == VC_OK ? vci_dialect_begin(&reader->movetext.dialect, record, is_chinese, error)
                           : status;
}

static vc_status read_pgn(vc_reader *reader, vc_record *record, vc_error *error) {
    reader->boundary = (struct boundary){.part = IN_TAGS};
    struct place start = source_place(&reader->source);
    reader->places = (struct tag_places){start, start, start, start};
    struct token token;
    vc_status status = read_tags(reader, record, &token, error);
    if (status == VC_OK && !vci_check_tags(record, &reader->places))
        status = vci_fail_memory(error);
    if (status == VC_OK)
        status = prepare_start(reader, record, &token, error);
    else if (status != VC_ERROR_MEMORY &&
             (adopt_xiangqi(reader, record, &token, NULL) == VC_ERROR_MEMORY ||
              vci_assign_variant(&reader->variants, record, NULL) == VC_ERROR_MEMORY))
        status = vci_fail_memory(error);
    if (status == VC_OK)
        return read_moves(reader, record, &token, error);
    track_boundary(reader, &token, NULL);
    return status;
}

static vc_status read_kifu(vc_reader *reader, vc_record *record, vc_error *error) {
    struct place place = source_place(&reader->source);
    const vc_variant *shogi;
    vc_status status = vci_variant_cache_find(&reader->variants, "shogi", &shogi, error);
    if (status == VC_OK) {
        record->variant = vci_variant_retain(shogi);
        status = vci_read_kifu(&reader->kifu, &reader->source, reader->is_tags_only, record, error);
    }
    if (status != VC_OK && error->line)
        place = (struct place){error->line, error->column};
    return locate_error(reader, place, status, error);
}

// A fault in text that was not UTF-8 most likely comes of that.
static vc_status blame_encoding(const vc_reader *reader, vc_status status, vc_error *error) {
    if (!reader->source.has_foreign_bytes ||
        (status != VC_ERROR_PGN && status != VC_ERROR_MALFORMED_MOVE))
        return status;
    size_t length = strlen(error->message);
    struct text rest = text_over(error->message + length, sizeof error->message - length);
    vci_text_add(&rest, "; " NOT_UTF8);
    vci_text_finish(&rest);
    return status;
}

static vc_status read_game(vc_reader *reader, vc_record *record, vc_error *error) {
    reader->game_number++;
    if (reader->kifu.format)
        return read_kifu(reader, record, error);
    struct place start = source_place(&reader->source);
    vc_status status = read_pgn(reader, record, error);
    int style = record->variant ? record->variant->rules->style : VC_STYLE_CHESS;
    if (style != VC_STYLE_SHOGI && style != VC_STYLE_XIANGQI)
        return status;
    if (status == VC_OK && !vci_check_encoding(record, &reader->source, start))
        return vci_fail_memory(error);
    return blame_encoding(reader, status, error);
}

static vc_status refuse_source(const vc_reader *reader, vc_error *error) {
    if (reader->source.failure == VC_ERROR_MEMORY)
        return vci_fail_memory(error);
    vci_error_set(error, VC_ERROR_CALLBACK, "line %" PRId64 ": the read callback failed",
                  reader->source.line);
    error->line = reader->source.line;
    return VC_ERROR_CALLBACK;
}

// Text with no game in it is more likely the wrong file than an empty collection.
static vc_status end_reading(const vc_reader *reader, vc_error *error) {
    if (reader->game_number > 0 || !reader->text_line)
        return VC_OK;
    vci_error_set(error, VC_ERROR_PGN,
                  "line %" PRId64 ": this is not PGN, KIF or CSA: no tags or moves follow",
                  reader->text_line);
    error->line = reader->text_line;
    return blame_encoding(reader, VC_ERROR_PGN, error);
}

int vci_reader_next(vc_reader *reader, vc_record **record, vc_error *error) {
    *record = NULL;
    reader->has_begun = true;
    if (reader->has_ended)
        return 0;
    skip_rest_of_game(reader);
    vc_record *made = vci_record_new(&reader->variants.catalog.allocator);
    vci_movetext_begin(&reader->movetext, made);
    int found = made ? find_game(reader, made) : VC_ERROR_MEMORY;
    vc_status status = found > 0    ? read_game(reader, made, error)
                       : found == 0 ? end_reading(reader, error)
                                    : vci_fail_memory(error);
    // The offset is that of the game's end, but a game past a limit may never end.
    if (reader->source.tracks_offsets && status != VC_ERROR_LIMIT)
        skip_rest_of_game(reader);
    if (reader->source.failure != VC_OK)
        status = refuse_source(reader, error);
    else if (found > 0 && status != VC_ERROR_MEMORY)
        *record = made;
    for (size_t i = 0; *record && i < made->warning_count; i++)
        name_game_and_line(reader, &made->warnings[i]);
    if (*record)
        return status == VC_OK ? 1 : status;
    vci_record_free(made);
    reader->has_ended = true;
    return status;
}
