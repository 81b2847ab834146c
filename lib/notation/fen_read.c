#include "base/error.h"
#include "notation/cursor.h"
#include "notation/epd.h"
#include "notation/fen.h"
#include "rules/mechanic.h"
#include "rules/placement.h"
#include "rules/square.h"

// The fields are read in turn, and each may be missing.
struct reading {
    const struct rules *rules;
    struct raw_position *raw;
    const char *at; // the next field, or the fault
    size_t length;  // of that field; 0 at the end or at a `;`
    vc_error *error;
    int limit; // of a count that is running; or 0
};

static void next_field(struct reading *reading) {
    reading->at = past_blanks(reading->at + reading->length);
    reading->length = word_length(reading->at, ";");
}

static bool field_is(const struct reading *reading, const char *word) {
    return reading->length == strlen(word) && memcmp(reading->at, word, reading->length) == 0;
}

static bool is_dash(const char *text, size_t length) {
    return length == 1 ? *text == '-' : length > 0 && length == dash_length(text);
}

static vc_status refuse_field(const struct reading *reading, const char *expected) {
    return vci_fail(reading->error, VC_ERROR_FEN, "'%s' is not %s",
                    vci_excerpt(reading->at, reading->length).text, expected);
}

// Reads pieces, each perhaps after a count, as far as `end`.
static vc_status read_hands(struct reading *reading, const char *end) {
    const struct rules *rules = reading->rules;
    if (is_dash(reading->at, (size_t)(end - reading->at)))
        reading->at = end;
    while (reading->at < end) {
        int64_t count;
        int piece;
        size_t digits = vci_read_digits(reading->at, (size_t)(end - reading->at), &count);
        size_t used = vci_read_piece(rules, reading->at + digits, &piece);
        if (used == 0)
            return vci_fail(reading->error, VC_ERROR_FEN, "the hand has no piece of %s at '%s'",
                            rules->name,
                            vci_excerpt(reading->at, (size_t)(end - reading->at)).text);
        uint16_t *held = &reading->raw->layout.hands[piece_seat(piece)][piece_type(piece)];
        count = *held + (digits ? count : 1);
        if (count > MAX_IN_HAND)
            return vci_fail(reading->error, VC_ERROR_FEN, "a hand holds at most %d like pieces",
                            MAX_IN_HAND);
        *held = (uint16_t)count;
        reading->at += digits + used;
    }
    return VC_OK;
}

// Hands that follow the board: in brackets, or as one more rank.
static vc_status read_attached_hands(struct reading *reading) {
    bool has_brackets = *reading->at++ == '[';
    const char *end = reading->at + word_length(reading->at, "];");
    if (has_brackets != (*end == ']'))
        return vci_fail(reading->error, VC_ERROR_FEN, "the hand's brackets do not match");
    vc_status status = read_hands(reading, end);
    reading->at += status == VC_OK && has_brackets;
    return status;
}

// In a turn of several moves, `w2` is White's second.
static bool read_move_of_turn(const struct reading *reading) {
    const struct traits *traits = &reading->rules->traits;
    int64_t ordinal;
    if (!traits->has_series || reading->length == 0 ||
        vci_read_digits(reading->at + 1, reading->length - 1, &ordinal) != reading->length - 1 ||
        ordinal < 1 || ordinal >> traits->moves_made.bits)
        return false;
    slot_set(reading->raw->layout.slots, traits->moves_made, (int)ordinal - 1);
    return true;
}

static vc_status read_turn(struct reading *reading) {
    const struct rules *rules = reading->rules;
    char letter = reading->length == 1 || read_move_of_turn(reading) ? to_lower(*reading->at) : '?';
    if (letter == 'r' && rules->style == VC_STYLE_XIANGQI)
        letter = 'w';
    for (int seat = 0; seat < rules->seat_count; seat++) {
        if (rules->seats[seat].letter == letter) {
            reading->raw->layout.turn = seat;
            return VC_OK;
        }
    }
    return refuse_field(reading, rules->seat_count == 2 ? "a side to move (w or b)"
                                                        : "a side to move (s, w, n or e)");
}

// Marks a list of squares, with or without commas.
static vc_status read_squares(struct reading *reading, int right, const char *expected) {
    for (size_t i = 0, used; i < reading->length; i += used + (reading->at[i + used] == ',')) {
        int square;
        used = vci_read_square(reading->rules, reading->at + i, reading->length - i, &square);
        if (used == 0)
            return refuse_field(reading, expected);
        reading->raw->rights[square] |= right;
    }
    return VC_OK;
}

static vc_status read_castling(struct reading *reading) {
    const struct rules *rules = reading->rules;
    const uint8_t *pieces = reading->raw->layout.pieces;
    if (rules->seat_count > 2 || is_digit(reading->at[reading->length - 1]))
        return read_squares(reading, VC_RIGHT_CASTLING, "a castling field");
    for (size_t i = 0; i < reading->length; i++) {
        char letter = to_upper(reading->at[i]);
        int seat = is_lower(reading->at[i]), rook = VC_NO_SQUARE;
        bool is_file = letter != 'K' && letter != 'Q';
        if (!is_file)
            rook = vci_outermost_rook(rules, pieces, seat, letter == 'K' ? WING_HIGH : WING_LOW,
                                      rules->castling.shuffled);
        else if (is_upper(letter) && letter - 'A' < rules->files)
            rook = rules_square(rules, letter - 'A', rules_castling_rank(rules, seat));
        else if (letter != '-')
            return refuse_field(reading, "a castling field");
        if (rook != VC_NO_SQUARE)
            reading->raw->rights[rook] |= VC_RIGHT_CASTLING | (is_file ? RIGHT_BY_FILE : 0);
    }
    return VC_OK;
}

static vc_status read_en_passant(struct reading *reading) {
    return read_squares(reading, VC_RIGHT_EN_PASSANT, "an en passant square");
}

static vc_status refuse_excess(const struct reading *reading, const char *field, int most) {
    return vci_fail(reading->error, VC_ERROR_FEN, "'%s' is not %s, which is at most %d",
                    vci_excerpt(reading->at, reading->length).text, field, most);
}

// `3+3` are the checks still needed, and `+0+0` those given.
static vc_status read_checks(struct reading *reading) {
    const char *at = reading->at, *end = at + reading->length;
    int to_win = reading->rules->traits.checks_to_win;
    if (!to_win)
        return vci_fail(reading->error, VC_ERROR_FEN, "'%s' counts checks, which %s does not",
                        vci_excerpt(at, reading->length).text, reading->rules->name);
    bool are_given = *at == '+';
    for (int seat = 0; seat < 2; seat++) {
        int64_t count;
        at += (seat || are_given) && *at == '+';
        size_t used = vci_read_digits(at, (size_t)(end - at), &count);
        at += used;
        int most = are_given ? to_win : MAX_CHECKS;
        if (used == 0 || (seat && at != end))
            return refuse_field(reading, "a count of checks");
        if (count > most)
            return refuse_excess(reading, "a count of checks", most);
        reading->raw->layout.checks_needed[seat] = (int)(are_given ? to_win - count : count);
    }
    return VC_OK;
}

static vc_status read_counter(struct reading *reading, const char *expected, int *counter) {
    int64_t count;
    if (vci_read_digits(reading->at, reading->length, &count) != reading->length)
        return refuse_field(reading, expected);
    if (count > MAX_COUNTER)
        return refuse_excess(reading, expected, MAX_COUNTER);
    *counter = (int)count;
    return VC_OK;
}

static vc_status read_quiet_plies(struct reading *reading) {
    return read_counter(reading, "a halfmove count", &reading->raw->layout.quiet_plies);
}

static vc_status read_move_number(struct reading *reading) {
    return read_counter(reading, "a move number", &reading->raw->layout.move_number);
}

// An operation that lacks its `;` is told from a mistake by its opcode.
static bool at_opcode(const struct reading *reading) {
    static const char opcodes[][5] = {"acd", "acn", "acs",  "am",   "bm", "c0", "ce", "dm",
                                      "eco", "id",  "fmvn", "hmvc", "pm", "pv", "sm"};
    for (int i = 0; i < COUNT_OF(opcodes); i++)
        if (field_is(reading, opcodes[i]))
            return true;
    return false;
}

static bool at_operation(const struct reading *reading) {
    return reading->length == 0 || at_opcode(reading) ||
           (is_letter(*reading->at) && strchr(reading->at, ';'));
}

static bool at_word(const struct reading *reading) {
    return reading->length > 0 && !is_digit(*reading->at) && *reading->at != '+';
}

static bool at_checks(const struct reading *reading) {
    return memchr(reading->at, '+', reading->length);
}

static bool at_counter(const struct reading *reading) {
    return !at_operation(reading) && !at_checks(reading);
}

// A count that is running stands as two numbers before the move number.
static bool at_count(const struct reading *reading) {
    struct reading ahead = *reading;
    for (int i = 0; i < 3; i++, next_field(&ahead)) {
        if (i == 1 && at_checks(&ahead))
            next_field(&ahead);
        if (!is_digit(*ahead.at) || at_checks(&ahead))
            return false;
    }
    FOR_EACH_USE(reading->rules, read_count, use)
        return true;
    return false;
}

static vc_status read_limit(struct reading *reading) {
    return read_counter(reading, "the limit of a count", &reading->limit);
}

static void settle_count(const struct reading *reading) {
    struct layout *layout = &reading->raw->layout;
    FOR_EACH_USE(reading->rules, read_count, use)
        use->mechanic->read_count(use->settings, (int[]){reading->limit, layout->quiet_plies},
                                  layout);
    layout->quiet_plies = 0;
}

// Of EPD's operations, only the two that carry FEN's counters matter.
static vc_status read_operations(struct reading *reading) {
    if (!at_operation(reading))
        return refuse_field(reading, "a field of a FEN");
    vc_status status = VC_OK;
    while (*reading->at && status == VC_OK) {
        bool is_clock = field_is(reading, "hmvc");
        if (is_clock || field_is(reading, "fmvn")) {
            next_field(reading);
            status = is_clock ? read_quiet_plies(reading) : read_move_number(reading);
        }
        const char *end = vci_operation_end(reading->at, NULL);
        reading->length = (size_t)(end - reading->at) + (*end == ';');
        if (status == VC_OK)
            next_field(reading);
    }
    return status;
}

static vc_status read_fen_fields(struct reading *reading) {
    static const struct {
        bool (*is_here)(const struct reading *reading);
        vc_status (*read)(struct reading *reading);
    } fields[] = {
        {at_word, read_castling}, {at_word, read_en_passant},     {at_count, read_limit},
        {at_checks, read_checks}, {at_counter, read_quiet_plies}, {at_counter, read_move_number},
        {at_checks, read_checks},
    };
    vc_status status = reading->length ? read_turn(reading) : VC_OK;
    if (status != VC_OK)
        return status;
    next_field(reading);
    for (int i = 0; i < COUNT_OF(fields); i++) {
        if (!fields[i].is_here(reading))
            continue;
        status = is_dash(reading->at, reading->length) ? VC_OK : fields[i].read(reading);
        if (status != VC_OK)
            return status;
        next_field(reading);
    }
    if (reading->limit)
        settle_count(reading);
    return read_operations(reading);
}

// SFEN has a side, hands and a count of plies, where a FEN has more or a second dash.
static bool is_sfen(struct reading reading) {
    next_field(&reading);
    if (reading.length == 0)
        return false;
    next_field(&reading);
    if (is_dash(reading.at, reading.length))
        return false;
    next_field(&reading);
    return reading.length == 0;
}

static vc_status read_sfen_fields(struct reading *reading) {
    struct layout *layout = &reading->raw->layout;
    vc_status status = read_turn(reading);
    if (status != VC_OK)
        return status;
    layout->turn ^= 1; // SFEN calls the first player black
    next_field(reading);
    status = read_hands(reading, reading->at + reading->length);
    if (status != VC_OK)
        return status;
    reading->length = 0;
    next_field(reading);
    status = reading->length ? read_move_number(reading) : VC_OK;
    layout->move_number = (layout->move_number + 1) / 2;
    return status;
}

static vc_status read_position(struct reading *reading) {
    next_field(reading);
    if (reading->length == 0)
        return vci_fail(reading->error, VC_ERROR_FEN, "the text is empty");
    reading->length = 0;
    vc_status status = vci_read_placement(reading->rules, &reading->at, reading->raw->layout.pieces,
                                          reading->error);
    bool has_hands = *reading->at == '[' || *reading->at == '/';
    if (status == VC_OK && has_hands)
        status = read_attached_hands(reading);
    if (status != VC_OK)
        return status;
    next_field(reading);
    return reading->rules->has_sfen && !has_hands && is_sfen(*reading) ? read_sfen_fields(reading)
                                                                       : read_fen_fields(reading);
}

vc_status vci_read_fen(const struct rules *rules, const char *fen, struct raw_position *raw,
                       vc_error *error) {
    struct reading reading = {rules, raw, fen, 0, error, 0};
    vci_raw_position_clear(rules, raw);
    vc_status status = read_position(&reading);
    if (status != VC_OK) {
        vci_error_prefix(error, "bad FEN: ");
        if (error && reading.at - fen < INT32_MAX)
            error->column = (int32_t)(reading.at - fen) + 1;
        return status;
    }
    raw->layout.move_number = max_int(raw->layout.move_number, 1);
    vci_resolve_rights(rules, raw);
    return VC_OK;
}
