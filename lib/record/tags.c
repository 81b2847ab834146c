#include "record/tags.h"

#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "game/game_text.h"
#include "game/outcome.h"
#include "record/scanner.h"

struct roster_tag vci_roster_tag(int index) {
    static const struct roster_tag roster[ROSTER_SIZE] = {
        {"Event", "?"}, {"Site", "?"},  {"Date", "????.??.??"}, {"Round", "?"},
        {"White", "?"}, {"Black", "?"}, {"Result", "*"},
    };
    return roster[index];
}

bool vci_is_roster_tag(const char *name) {
    for (int i = 0; i < ROSTER_SIZE; i++)
        if (!strcmp(name, vci_roster_tag(i).name))
            return true;
    return false;
}

int vci_record_find_tag(const vc_record *record, struct span name) {
    for (size_t i = 0; i < record->tag_count; i++) {
        const struct tag *tag = &record->tags[i];
        if ((size_t)(tag->value - tag->name) == name.length + 1 &&
            (!name.length || *tag->name == *name.text) &&
            !memcmp(tag->name, name.text, name.length))
            return (int)i;
    }
    return -1;
}

const char *vci_record_tag(const vc_record *record, const char *name) {
    int index = vci_record_find_tag(record, span_of(name));
    return index < 0 ? NULL : record->tags[index].value;
}

int vci_record_result(const vc_record *record) {
    const char *value = vci_record_tag(record, "Result");
    return value ? vci_read_result(value, strlen(value)) : -1;
}

static vc_status make_tag(vc_record *record, struct span name, struct span value, bool is_in_arena,
                          struct tag *tag, vc_error *error) {
    if (name.length > MAX_WORD)
        return vci_fail(error, VC_ERROR_LIMIT, "a tag's name is longer than %d bytes", MAX_WORD);
    if (value.length > MAX_TAG_VALUE)
        return vci_fail(error, VC_ERROR_LIMIT, "the value of the tag %s is longer than %d bytes",
                        vci_excerpt(name.text, name.length).text, MAX_TAG_VALUE);
    size_t size = name.length + value.length + 2;
    char *block = is_in_arena ? vci_arena_allocate(&record->arena, &record->allocator, size)
                              : vci_allocate(&record->allocator, size, 1);
    if (!block)
        return vci_fail_memory(error);
    char *copy = block + name.length + 1;
    memcpy(block, name.text, name.length);
    memcpy(copy, value.text, value.length);
    block[name.length] = copy[value.length] = '\0';
    *tag = (struct tag){block, copy, is_in_arena};
    return VC_OK;
}

// The writer adds the tags of a definition, so they must not use up the room for a game's own.
static bool has_room_for_tag(const vc_record *record, struct span name) {
    if (record->tag_count < MAX_TAGS)
        return true;
    size_t carried = vci_is_definition_tag(name);
    for (size_t i = 0; i < record->tag_count; i++)
        carried += vci_is_definition_tag(span_of(record->tags[i].name));
    return record->tag_count < MAX_TAGS + carried && carried <= MAX_DEFINITION_PARTS + 1;
}

static vc_status add_tag(vc_record *record, struct span name, struct span value, bool is_in_arena,
                         vc_error *error) {
    if (!has_room_for_tag(record, name))
        return vci_fail(error, VC_ERROR_LIMIT, "the game has more than %d tags", MAX_TAGS);
    if (!vci_reserve(&record->allocator, &record->tags, &record->tag_capacity,
                     record->tag_count + 1, sizeof *record->tags))
        return vci_fail_memory(error);
    vc_status status =
        make_tag(record, name, value, is_in_arena, &record->tags[record->tag_count], error);
    record->tag_count += status == VC_OK;
    return status;
}

vc_status vci_record_add_tag(vc_record *record, struct span name, struct span value,
                             vc_error *error) {
    return add_tag(record, name, value, true, error);
}

vc_status vci_record_replace_tag(vc_record *record, int index, const char *name, const char *value,
                                 vc_error *error) {
    struct tag *tag = &record->tags[index];
    char *old = tag->is_in_arena ? NULL : tag->name;
    vc_status status = VC_OK;
    if (value)
        status = make_tag(record, span_of(name), span_of(value), false, tag, error);
    else
        memmove(tag, tag + 1, (--record->tag_count - (size_t)index) * sizeof *tag);
    if (status == VC_OK)
        vci_release(&record->allocator, old);
    return status;
}

vc_status vci_record_set_tag(vc_record *record, const char *name, const char *value,
                             vc_error *error) {
    int index = vci_record_find_tag(record, span_of(name));
    if (index >= 0)
        return vci_record_replace_tag(record, index, name, value, error);
    return value ? add_tag(record, span_of(name), span_of(value), false, error) : VC_OK;
}

static bool is_named(const char *name, const char *wanted) {
    for (; *wanted && to_lower(*name) == to_lower(*wanted); wanted++)
        name++;
    return !*name && !*wanted;
}

bool vci_is_start_tag(const char *name) {
    return is_named(name, "Variant") || is_named(name, "FEN") || is_named(name, "SetUp");
}

bool vci_is_definition_tag(struct span name) {
    size_t end = strlen(DEFINITION_TAG);
    if (name.length <= end || memcmp(name.text, DEFINITION_TAG, end) != 0)
        return false;
    while (end < name.length && is_digit(name.text[end]))
        end++;
    return end == name.length || span_is(name, DEFINITION_COUNT_TAG);
}

const char *vci_record_start_tag(const vc_record *record, const char *name) {
    for (size_t i = 0; i < record->tag_count; i++) {
        const struct tag *tag = &record->tags[i];
        if (is_named(tag->name, name) && tag->value[strspn(tag->value, " ?")])
            return tag->value;
    }
    return NULL;
}

const char *vci_variant_tag(const vc_variant *variant) {
    const struct rules *rules = variant->rules;
    // A defined game's title may be its parent's, and no catalog finds it by that.
    if (rules->line)
        return rules->name;
    return strcmp(rules->name, "chess") ? rules->title : NULL;
}

vc_status vci_record_start(vc_record *record, vc_error *error) {
    const vc_variant *variant = record->variant;
    if (!variant) {
        const char *name = vci_record_start_tag(record, "Variant");
        return vci_fail(error, VC_ERROR_VARIANT, "the record's variant '%s' cannot be played",
                        vci_quote(name ? name : "chess").text);
    }
    const char *fen = vci_record_start_tag(record, "FEN");
    if (!fen)
        return vci_game_new(variant, variant->start, variant->start_move_number, &record->game,
                            error);
    vc_status status = vci_game_from_fen(variant, fen, &record->game, error);
    if (status != VC_OK && status != VC_ERROR_MEMORY)
        vci_error_prefix(error, "FEN tag: ");
    return status;
}

void vci_write_fraction(int thousandths, struct text *text) {
    if (thousandths)
        text_add_char(text, '.');
    for (; thousandths; thousandths = thousandths % 100 * 10)
        text_add_char(text, (char)('0' + thousandths / 100));
}

static void write_seconds(int64_t milliseconds, struct text *text) {
    vci_text_add_number(text, milliseconds / 1000);
    vci_write_fraction((int)(milliseconds % 1000), text);
}

// The TimeControl tag has no form for a delay, for byoyomi, or for unequal clocks.
static bool has_plain_control(const vc_game *game) {
    const vc_time_control *first = &game->controls[0];
    for (int seat = 0; seat < game->rules->seat_count; seat++) {
        const vc_time_control *control = &game->controls[seat];
        if (!game->clocks[seat].is_running || control->delay || control->byoyomi ||
            control->base != first->base || control->increment != first->increment ||
            control->moves_per_period != first->moves_per_period)
            return false;
    }
    return true;
}

static vc_status describe_clocks(vc_record *record, const vc_game *game, vc_error *error) {
    if (!has_plain_control(game))
        return VC_OK;
    const vc_time_control *control = &game->controls[0];
    char value[64];
    struct text text = text_over(value, sizeof value);
    if (control->moves_per_period)
        vci_text_format(&text, "%d/", (int)control->moves_per_period);
    write_seconds(control->base, &text);
    if (control->increment) {
        text_add_char(&text, '+');
        write_seconds(control->increment, &text);
    }
    vci_text_finish(&text);
    return vci_record_set_tag(record, "TimeControl", value, error);
}

static vc_status describe_start(vc_record *record, const vc_game *game, vc_error *error) {
    int number = game->rules->start_count > 1 ? VC_ERROR_STATE : vci_game_start_number(game);
    if (number != VC_ERROR_STATE)
        return number < 0 ? vci_fail_memory(error) : VC_OK;
    struct text fen = text_over(NULL, 0);
    vci_game_write_start_fen(game, &fen);
    fen = text_over(vci_allocate(&record->allocator, fen.length + 1, 1), fen.length + 1);
    if (!fen.buffer)
        return vci_fail_memory(error);
    vci_game_write_start_fen(game, &fen);
    vci_text_finish(&fen);
    vc_status status = vci_record_set_tag(record, "SetUp", "1", error);
    if (status == VC_OK)
        status = vci_record_set_tag(record, "FEN", fen.buffer, error);
    vci_release(&record->allocator, fen.buffer);
    return status;
}

// The standard's words for the endings that are not normal.
static const char *termination_tag(int reason) {
    switch (reason) {
    case VC_REASON_TIME:
        return "time forfeit";
    case VC_REASON_ADJUDICATION:
        return "adjudication";
    case VC_REASON_FORFEIT:
        return "rules infraction";
    default:
        return NULL;
    }
}

vc_status vci_record_describe(vc_record *record, const vc_game *game, vc_error *error) {
    vc_outcome outcome = vci_game_outcome(game);
    vc_status status = VC_OK;
    for (int i = 0; i < ROSTER_SIZE && status == VC_OK; i++)
        status =
            vci_record_set_tag(record, vci_roster_tag(i).name, vci_roster_tag(i).unknown, error);
    if (status == VC_OK)
        status = vci_record_set_tag(record, "Result", vci_result_name(outcome.result), error);
    if (status == VC_OK)
        status = vci_record_set_tag(record, "Variant", vci_variant_tag(game->variant), error);
    if (status == VC_OK)
        status = describe_start(record, game, error);
    if (status == VC_OK)
        status = describe_clocks(record, game, error);
    if (status == VC_OK)
        status = vci_record_set_tag(record, "Termination", termination_tag(outcome.reason), error);
    return status;
}
