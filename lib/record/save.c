#include "record/save.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "notation/move_write.h"
#include "rules/catalog.h"

static const char signature[] = "VCSG";

enum {
    SIGNATURE_BYTES = sizeof signature - 1,
    CHECKSUM_BYTES = 4,
    FORMAT_VERSION = 1,
    SETTING_STRICT = 1,
    SETTING_FIDE_DRAWS = 2,
};

// CRC-32, as in zlib and PNG. Saved games are too small to be worth a table.
static uint32_t checksum(const unsigned char *bytes, size_t length) {
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < length; i++) {
        sum ^= bytes[i];
        for (int bit = 0; bit < 8; bit++)
            sum = sum >> 1 ^ (sum & 1 ? 0xedb88320U : 0);
    }
    return ~sum;
}

static void put_number(struct text *bytes, int64_t number) {
    for (; number >= 0x80; number >>= 7)
        text_add_char(bytes, (char)(number | 0x80));
    text_add_char(bytes, (char)number);
}

static void put_string(struct text *bytes, const char *string) {
    vci_text_add_bytes(bytes, string, strlen(string) + 1);
}

static void put_clock(struct text *bytes, const struct clock *clock) {
    put_number(bytes, clock->is_running);
    if (clock->is_running) {
        put_number(bytes, clock->remaining);
        put_number(bytes, clock->moves_to_go);
    }
}

static void put_ply(struct text *bytes, const vc_game *game, const struct ply *ply) {
    if (ply->move != VC_PASS)
        vci_write_coordinates(game->rules, ply->move, VC_NOTATION_UCI_960, bytes);
    text_add_char(bytes, '\0');
    put_clock(bytes, &ply->clock);
    put_number(bytes, ply->time_left + 1);
}

static void put_seat(struct text *bytes, const vc_game *game, int seat) {
    const vc_time_control *control = &game->controls[seat];
    put_clock(bytes, &game->clocks[seat]);
    if (!game->clocks[seat].is_running)
        return;
    put_number(bytes, control->moves_per_period);
    put_number(bytes, control->base);
    put_number(bytes, control->increment);
    put_number(bytes, control->delay);
    put_number(bytes, control->byoyomi);
}

void vci_game_save(const vc_game *game, struct text *bytes) {
    vci_text_add(bytes, signature);
    put_number(bytes, FORMAT_VERSION);
    put_string(bytes, game->rules->name);
    put_string(bytes, game->rules->line ? game->rules->definition : "");
    vci_game_write_start_fen(game, bytes);
    text_add_char(bytes, '\0');
    put_number(bytes, (int64_t)game->ply_count);
    for (size_t i = 0; i < game->ply_count; i++)
        put_ply(bytes, game, &game->plies[i]);
    for (int seat = 0; seat < game->rules->seat_count; seat++)
        put_seat(bytes, game, seat);
    put_number(bytes, game->spent);
    put_number(bytes, (game->is_strict ? SETTING_STRICT : 0) |
                          (game->has_fide_draws ? SETTING_FIDE_DRAWS : 0));
    put_number(bytes, game->declared_reason);
    put_number(bytes, game->declared_reason ? game->declared_result : VC_RESULT_NONE);

    bool fits = bytes->length <= bytes->capacity;
    uint32_t sum = fits ? checksum((const unsigned char *)bytes->buffer, bytes->length) : 0;
    for (int i = 0; i < CHECKSUM_BYTES; i++)
        text_add_char(bytes, (char)(sum >> 8 * i));
}

// Once something does not fit, all that follows reads as 0 or as empty.
struct input {
    const unsigned char *at, *end;
    bool is_damaged;
};

static int64_t get_number(struct input *input, int64_t most) {
    int64_t number = 0;
    for (int shift = 0; shift < 63 && input->at < input->end && !input->is_damaged; shift += 7) {
        number |= (int64_t)(*input->at & 0x7f) << shift;
        if (*input->at++ < 0x80) {
            input->is_damaged = number > most;
            return input->is_damaged ? 0 : number;
        }
    }
    input->is_damaged = true;
    return 0;
}

static const char *get_string(struct input *input) {
    const unsigned char *start = input->at;
    const unsigned char *zero = memchr(start, 0, (size_t)(input->end - start));
    input->is_damaged |= !zero;
    if (input->is_damaged)
        return "";
    input->at = zero + 1;
    return (const char *)start;
}

static struct clock get_clock(struct input *input) {
    struct clock clock = {.is_running = get_number(input, 1)};
    if (clock.is_running) {
        clock.remaining = get_number(input, MAX_CLOCK_TIME);
        clock.moves_to_go = (int32_t)get_number(input, INT32_MAX);
    }
    return clock;
}

static vc_status get_ply(struct input *input, vc_game *game, vc_error *error) {
    const char *text = get_string(input);
    struct clock clock = get_clock(input);
    int64_t time_left = get_number(input, MAX_CLOCK_TIME + 1) - 1;
    if (input->is_damaged)
        return VC_OK;
    vc_move move = VC_PASS;
    vc_status status = *text ? vci_game_parse_move(game, text, strlen(text), &move, error) : VC_OK;
    if (status == VC_OK)
        status = *text ? vci_game_push(game, move, error) : vci_game_pass(game, error);
    if (status == VC_OK) {
        game->plies[game->ply_count - 1].clock = clock;
        game->plies[game->ply_count - 1].time_left = time_left;
    }
    return status;
}

static vc_status get_seat(struct input *input, vc_game *game, int seat, vc_error *error) {
    game->clocks[seat] = get_clock(input);
    if (!game->clocks[seat].is_running)
        return VC_OK;
    vc_time_control *control = &game->controls[seat];
    control->size = sizeof *control;
    control->moves_per_period = (int32_t)get_number(input, INT32_MAX);
    control->base = get_number(input, MAX_CLOCK_TIME);
    control->increment = get_number(input, MAX_CLOCK_TIME);
    control->delay = get_number(input, MAX_CLOCK_TIME);
    control->byoyomi = get_number(input, MAX_CLOCK_TIME);
    return input->is_damaged ? VC_OK : vci_time_control_check(control, error);
}

// The moves are played with no clock, setting or ending in force; those are then put in as they
// were.
static vc_status get_progress(struct input *input, vc_game *game, vc_error *error) {
    vc_status status = VC_OK;
    for (int64_t left = get_number(input, MAX_PLIES);
         left > 0 && status == VC_OK && !input->is_damaged; left--)
        status = get_ply(input, game, error);
    for (int seat = 0; seat < game->rules->seat_count && status == VC_OK; seat++)
        status = get_seat(input, game, seat, error);
    if (status != VC_OK)
        return status;
    game->spent = get_number(input, 3 * MAX_CLOCK_TIME);
    int64_t settings = get_number(input, SETTING_STRICT | SETTING_FIDE_DRAWS);
    game->is_strict = settings & SETTING_STRICT;
    game->has_fide_draws = settings & SETTING_FIDE_DRAWS;
    game->declared_reason = (int)get_number(input, VC_REASON_DECLARATION);
    game->declared_result = (int)get_number(input, VC_RESULT_DRAW);
    if (input->is_damaged || input->at != input->end ||
        !game->declared_reason != !game->declared_result)
        return vci_fail(error, VC_ERROR_DATA, "its fields are out of place or out of range");
    return VC_OK;
}

// None of the host's definitions is used: they may have changed, or may shadow a built-in game.
static vc_status get_variant(struct input *input, const vc_catalog *host, vc_variant **variant,
                             vc_error *error) {
    vc_catalog catalog;
    vc_status status = vci_catalog_init(&catalog, host ? &host->allocator : NULL, error);
    catalog.portable = host && host->portable;
    catalog.grid = host && host->grid;
    const char *name = get_string(input);
    const char *definition = get_string(input);
    if (status == VC_OK && *definition)
        status = vci_catalog_define(&catalog, definition, strlen(definition), error);
    if (status == VC_OK)
        status = vci_variant_new(&catalog, name, variant, error);
    vci_catalog_release(&catalog);
    return status;
}

static vc_status get_game(struct input *input, const vc_catalog *catalog, vc_game **game,
                          vc_error *error) {
    vc_variant *variant;
    vc_status status = get_variant(input, catalog, &variant, error);
    if (status != VC_OK)
        return status;
    vc_game *made;
    status = vci_game_from_fen(variant, get_string(input), &made, error);
    vci_variant_release(variant);
    if (status != VC_OK)
        return status;
    status = get_progress(input, made, error);
    if (status == VC_OK)
        *game = made;
    else
        vci_game_free(made);
    return status;
}

vc_status vci_game_restore(const vc_catalog *catalog, const unsigned char *bytes, size_t length,
                           vc_game **game, vc_error *error) {
    if (length < SIGNATURE_BYTES + CHECKSUM_BYTES || memcmp(bytes, signature, SIGNATURE_BYTES) != 0)
        return vci_fail(error, VC_ERROR_DATA, "this is not a saved game");
    struct input input = {bytes + SIGNATURE_BYTES, bytes + length - CHECKSUM_BYTES, false};
    uint32_t sum = 0;
    for (int i = 0; i < CHECKSUM_BYTES; i++)
        sum |= (uint32_t)input.end[i] << 8 * i;
    if (sum != checksum(bytes, length - CHECKSUM_BYTES))
        return vci_fail(error, VC_ERROR_DATA,
                        "the saved game is damaged or cut short: its checksum is wrong");
    int64_t version = get_number(&input, INT64_MAX);
    if (version != FORMAT_VERSION)
        return vci_fail(error, VC_ERROR_DATA,
                        "the saved game has format %" PRId64 ", and this release reads format %d",
                        version, FORMAT_VERSION);
    vc_error cause;
    vc_status status = get_game(&input, catalog, game, &cause);
    if (status == VC_ERROR_MEMORY)
        return vci_fail_memory(error);
    return status == VC_OK ? VC_OK
                           : vci_fail(error, VC_ERROR_DATA, "the saved game cannot be restored: %s",
                                      cause.message);
}
