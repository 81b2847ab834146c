#include "notation/move_read.h"

#include <string.h>

#include "notation/cursor.h"
#include "notation/shogi_square.h"
#include "rules/ini.h"
#include "rules/placement.h"
#include "rules/square.h"

enum { MAX_MOVE_TEXT = 48 };

// The text in ASCII, without the marks that may follow a move.
struct plain_text {
    char text[MAX_MOVE_TEXT + 1];
    size_t length;
    bool has_plus; // right after the move, where it may be a promotion
};

// The ASCII for the character at `text`, or 0: figurines, dashes, `×` and `’`.
static char fold_symbol(const struct rules *rules, const unsigned char *text, size_t length) {
    static const uint8_t figurines[] = {KING, QUEEN, ROOK, BISHOP, KNIGHT, PAWN};
    if (length == 2)
        return text[0] == 0xc3 && text[1] == 0x97 ? 'x' : 0;
    if (length != 3 || text[0] != 0xe2)
        return 0;
    if (dash_length((const char *)text))
        return '-';
    if (text[1] == 0x80 && text[2] == 0x99)
        return '\'';
    if (text[1] != 0x99 || text[2] < 0x94 || text[2] > 0x9f)
        return 0;
    int role = figurines[(text[2] - 0x94) % COUNT_OF(figurines)];
    for (int type = 1; type <= rules->type_count; type++)
        if (rules->types[type].role == role)
            return rules->types[type].symbol[0];
    return " PNBRQK"[role];
}

static bool strip_suffix(struct plain_text *plain, const char *suffix) {
    size_t length = strlen(suffix);
    if (plain->length <= length ||
        memcmp(plain->text + plain->length - length, suffix, length) != 0)
        return false;
    plain->length -= length;
    return true;
}

static void strip_marks(struct plain_text *plain) {
    while (plain->length > 0) {
        char last = plain->text[plain->length - 1];
        if (last == '+' || last == '#' || last == '!' || last == '?' || is_space(last))
            plain->length--;
        else if (is_digit(last) || !(strip_suffix(plain, "e.p.") || strip_suffix(plain, "e.p") ||
                                     strip_suffix(plain, "ep")))
            break;
        plain->has_plus = last == '+';
    }
    plain->text[plain->length] = '\0';
}

static bool simplify(const struct rules *rules, const char *text, size_t length,
                     struct plain_text *plain) {
    *plain = (struct plain_text){.length = 0};
    for (size_t i = 0, used; i < length; i += used) {
        char character = text[i];
        used = 1;
        if ((unsigned char)character >= 0x80) {
            used = vci_utf8_length(text + i, length - i);
            character = fold_symbol(rules, (const unsigned char *)text + i, used);
        }
        if (is_space(character) && (plain->length == 0 || plain->length == MAX_MOVE_TEXT))
            continue;
        if (!character || plain->length == MAX_MOVE_TEXT)
            return false;
        plain->text[plain->length++] = character;
    }
    strip_marks(plain);
    return plain->length > 1;
}

static bool read_castling(const char *text, struct move_spec *spec) {
    int rings = 0;
    for (; *text == 'O' || *text == '0' || *text == 'o'; text += 1 + (text[1] == '-' && text[2]))
        rings++;
    spec->kind = rings == 2 ? SPEC_SHORT_CASTLING : SPEC_LONG_CASTLING;
    return !*text && (rings == 2 || rings == 3);
}

// Reads `7f`. Returns the bytes used.
static size_t read_usi_square(const struct rules *rules, const char *text, int *square) {
    int64_t file;
    size_t digits = vci_read_digits(text, 2, &file);
    if (digits == 0 || !is_lower(text[digits]))
        return 0;
    *square = shogi_square(rules, (int)file, text[digits] - 'a' + 1);
    return *square == VC_NO_SQUARE ? 0 : digits + 1;
}

// Reads `7f` or `76`.
static size_t read_western_square(const struct rules *rules, const char *text, int *square) {
    size_t used = read_usi_square(rules, text, square);
    if (used || !is_digit(text[0]) || !is_digit(text[1]) || max_int(rules->files, rules->ranks) > 9)
        return used;
    *square = shogi_square(rules, text[0] - '0', text[1] - '0');
    return *square == VC_NO_SQUARE ? 0 : 2;
}

static bool read_usi(const struct rules *rules, const struct plain_text *plain,
                     struct move_spec *spec) {
    if (plain->length == 0)
        return false;
    int from;
    bool has_minus = plain->text[plain->length - 1] == '-';
    size_t first = read_usi_square(rules, plain->text, &from), length = plain->length - has_minus;
    if (first == 0 || first == length ||
        first + read_usi_square(rules, plain->text + first, &spec->to) != length)
        return false;
    spec_set_origin(rules, from, spec);
    spec->promotion = has_minus ? PROMOTION_MINUS : plain->has_plus ? PROMOTION_PLUS : 0;
    return true;
}

// Reads `N`, `+P`, `H` for `+B` or, if allowed, `n`. Returns the bytes used.
static size_t read_type(const struct rules *rules, const char *text, bool may_be_small, int *type) {
    bool is_promoted = *text == '+';
    char letter = may_be_small || is_promoted ? to_upper(text[is_promoted]) : *text;
    *type = is_upper(letter) ? vci_type_of_letter(rules, letter, is_promoted) : 0;
    for (int other = 1; !*type && is_upper(*text) && other <= rules->type_count; other++)
        if (rules->types[other].kind_letter == letter)
            *type = other;
    return *type ? 1U + is_promoted : 0;
}

static int pawn_of(const struct rules *rules) {
    int type = vci_unlettered_type(rules);
    return type ? type : vci_type_of_letter(rules, 'P', false);
}

static bool read_drop(const struct rules *rules, const struct plain_text *plain, const char *sign,
                      struct move_spec *spec) {
    spec->kind = SPEC_DROP;
    if (plain->text + read_type(rules, plain->text, true, &spec->type) != sign)
        return false;
    spec->names_kind = is_upper(plain->text[0]);
    spec->type = spec->type ? spec->type : pawn_of(rules);
    size_t rest = strlen(++sign);
    return spec->type && rest > 0 &&
           (vci_read_square(rules, sign, rest, &spec->to) == rest ||
            (vci_has_western(rules) && read_western_square(rules, sign, &spec->to) == rest));
}

// `P-7f`, `G6i-5h`, `Bx2b+`, `N-3c=`; and with two digits to a square, `P-76` or `P76`.
static bool read_western(const struct rules *rules, const struct plain_text *plain,
                         struct move_spec *spec) {
    const char *at = plain->text + read_type(rules, plain->text, false, &spec->type);
    int first;
    size_t first_length = read_western_square(rules, at, &first);
    at += first_length;
    spec->is_capture = *at == 'x';
    bool has_separator = (*at == 'x' || *at == '-') && at[1];
    size_t length = read_western_square(rules, at + has_separator, &spec->to);
    if (!spec->type || (!length && !first_length))
        return false;
    if (!length)
        spec->to = first;
    else if (first_length)
        spec_set_origin(rules, first, spec);
    at += length ? has_separator + length : 0;
    spec->promotion = *at == '-' ? PROMOTION_MINUS : !*at && plain->has_plus ? PROMOTION_PLUS : 0;
    return !*at || (strchr("=-", *at) && !at[1]);
}

static bool read_chain(const struct rules *rules, const char *text, struct move_spec *spec) {
    int path[MAX_CHAIN + 1], count = 0;
    for (size_t i = 0, length = strlen(text), used; i < length; i += used) {
        i += count > 0 && strchr("x-:", text[i]);
        if (count > MAX_CHAIN)
            return false;
        used = vci_read_square(rules, text + i, length - i, &path[count++]);
        if (used == 0)
            return false;
    }
    if (count < 2)
        return false;
    spec_set_origin(rules, path[0], spec);
    spec->to = path[count - 1];
    spec->via_count = count - 2;
    memcpy(spec->via, path + 1, (size_t)spec->via_count * sizeof *path);
    return true;
}

// `Le2xe3-e4` or `e2e3e4`.
static bool read_legs(const struct rules *rules, const char *text, struct move_spec *spec) {
    return read_chain(rules, text + read_type(rules, text, false, &spec->type), spec) &&
           spec->via_count > 0;
}

// What follows the last digit: `q`, `=Q`, `(Q)`, `=+B`, `=`, or the `=` of `=+`.
static bool read_promotion(const struct rules *rules, const char *text, bool has_plus,
                           struct move_spec *spec) {
    if (!*text) {
        spec->mark = has_plus && !spec->promotion ? '+' : '\0';
        return true;
    }
    if (strcmp(text, "=") == 0) {
        spec->promotion = has_plus ? PROMOTION_PLUS : 0;
        spec->mark = has_plus ? '\0' : '=';
        return vci_has_promoted_forms(rules);
    }
    if (strcmp(text, "-") == 0) {
        spec->promotion = PROMOTION_MINUS;
        return true;
    }
    const char *rest = *text == '(' ? ")" : "";
    text += *text == '=' || *text == '(' || *text == '/';
    size_t used = read_type(rules, text, true, &spec->promotion);
    spec->promotes_to_kind = *text != '+';
    return used > 0 && strcmp(text + used, rest) == 0;
}

// What comes before the separator: a piece, a file and a rank, each if it is there.
static bool read_origin(const struct rules *rules, const char *text, size_t length,
                        struct move_spec *spec) {
    size_t at = length > 0 ? read_type(rules, text, spec->is_guess, &spec->type) : 0;
    if (at > length || (spec->is_guess && at == 0))
        return false;
    spec->names_kind = at > 0 && is_upper(*text);
    if (at < length && is_lower(text[at])) {
        size_t used = vci_read_file(text + at, length - at, &spec->from_file);
        if (used == 0 || spec->from_file >= rules->files)
            return false;
        at += used;
    }
    int64_t rank;
    size_t digits = vci_read_digits(text + at, length - at, &rank);
    if (at + digits != length || (digits > 0 && (rank < 1 || rank > rules->ranks)))
        return false;
    if (digits > 0)
        spec->from_rank = (int)rank - 1;
    if (spec->type || (spec->from_file != UNSTATED && spec->from_rank != UNSTATED))
        return true;

    // A pawn that names no file stays on its own, unless it captures.
    spec->type = pawn_of(rules);
    if (spec->from_file == UNSTATED && !spec->is_capture) {
        spec->from_file = rules_file(rules, spec->to);
        spec->is_push = rules->seat_count > 2;
    }
    return spec->type && spec->from_rank == UNSTATED;
}

// Adds the readings in which the destination starts at `split`: an `x` before it may be a capture
// or a file, and a small first letter a file or a piece.
static int read_split(const struct rules *rules, const struct plain_text *plain, size_t split,
                      struct move_spec spec, struct move_spec *readings) {
    const char *text = plain->text;
    char before = split > 0 ? text[split - 1] : '\0';
    bool has_separator = before == 'x' || before == '-' || before == ':';
    int count = 0;
    for (int attempt = 0; attempt < 3; attempt++) {
        bool is_separated = has_separator && attempt != 1;
        if ((attempt == 1 && before != 'x') || (attempt == 2 && !is_lower(*text)))
            continue;
        struct move_spec *reading = &readings[count];
        *reading = spec;
        reading->is_capture = is_separated && before != '-';
        reading->is_guess = attempt == 2;
        if (!read_origin(rules, text, split - is_separated, reading))
            continue;
        count++;
        if (reading->type == 0) { // plain coordinates, which admit no other reading
            if (plain->has_plus && !spec.promotion && vci_has_promoted_forms(rules))
                reading->promotion = PROMOTION_PLUS;
            break;
        }
    }
    return count;
}

// SAN, long algebraic and coordinates, which are read from the end.
static int read_algebraic(const struct rules *rules, const struct plain_text *plain,
                          struct move_spec spec, struct move_spec *readings) {
    const char *text = plain->text;
    size_t end = plain->length;
    while (end > 0 && !is_digit(text[end - 1]))
        end--;
    size_t rank = end;
    while (rank > 0 && is_digit(text[rank - 1]))
        rank--;
    if (!read_promotion(rules, text + end, plain->has_plus, &spec))
        return 0;
    int count = 0;
    for (size_t letters = rules->files > 26 ? 2 : 1; letters > 0; letters--) {
        size_t split = rank - letters;
        if (letters <= rank &&
            vci_read_square(rules, text + split, end - split, &spec.to) == end - split)
            count += read_split(rules, plain, split, spec, readings + count);
    }
    return count;
}

// Coordinates typed in capitals, as in `E2E4`.
static bool lower_coordinates(struct plain_text *plain) {
    if (!is_upper(plain->text[0]) || !is_digit(plain->text[1]))
        return false;
    for (char *at = plain->text; *at; at++) {
        if (is_lower(*at))
            return false;
        *at = to_lower(*at);
    }
    return true;
}

// Takes the wall off the end: `,d5` or `@d5` in SAN, and `,e4d5` in coordinates.
static bool read_wall(const struct rules *rules, struct plain_text *plain, struct move_spec *spec) {
    char *sign = strpbrk(plain->text, ",@");
    if (!sign)
        return true;
    const char *at = sign + 1 + (sign[1] == ' ');
    for (int squares = 0; *at; squares++) {
        size_t used = vci_read_square(rules, at, strlen(at), &spec->wall);
        if (used == 0 || squares == 2)
            return false;
        at += used;
    }
    plain->length = (size_t)(sign - plain->text);
    strip_marks(plain);
    return spec->wall != UNSTATED;
}

// Takes SAN's gating off the end: `/H`, and after castling `/He1`.
static bool read_gating(const struct rules *rules, struct plain_text *plain,
                        struct move_spec *spec) {
    char *sign = strchr(plain->text, '/');
    if (!sign)
        return true;
    size_t used = read_type(rules, sign + 1, true, &spec->promotion);
    const char *rest = sign + 1 + used;
    if (used == 0 ||
        (*rest && vci_read_square(rules, rest, strlen(rest), &spec->gate) != strlen(rest)))
        return false;
    plain->length = (size_t)(sign - plain->text);
    *sign = '\0';
    return true;
}

static bool read_pass(const struct rules *rules, const char *text, struct move_spec *spec) {
    spec->kind = SPEC_PASS;
    if (!*text)
        return spec->wall != UNSTATED && rules->traits.sequel_is_a_turn;
    return rules->traits.passing_seats && (vci_same_name(text, "pass") || !strcmp(text, "0000") ||
                                           !strcmp(text, "--") || !strcmp(text, "@@@@"));
}

// A final `-` turns a piece back. In a game where none can, it belongs to a glyph such as `-+`.
static bool has_stray_minus(const struct rules *rules, const struct plain_text *plain) {
    if (plain->length == 0 || plain->text[plain->length - 1] != '-')
        return false;
    for (const struct piece_type *type = rules->types; type <= rules->types + rules->type_count;
         type++)
        if (type_turns_back(type))
            return false;
    return true;
}

struct move_spec vci_spec_for(const struct rules *rules, vc_move move) {
    int from = move_is(move, FORM_DROP) ? VC_NO_SQUARE : move_from(move), to = move_to(move);
    bool is_reversed = move_is(move, FORM_CASTLING_ROOK_GATE);
    struct move_spec spec = spec_between(rules, is_reversed ? to : from, is_reversed ? from : to,
                                         move_is(move, FORM_EMULATION) ? 0 : move_type(move));
    spec.wall = move_wall(move);
    if (rules->traits.has_multileg && move_form(move) == FORM_CHAIN && move_via(move) != from) {
        spec.via_count = 1;
        spec.via[0] = move_via(move);
    }
    return spec;
}

int vci_read_move(const struct rules *rules, const char *text, size_t length,
                  struct move_spec readings[MAX_READINGS]) {
    struct move_spec blank = blank_spec();
    struct plain_text plain;
    if (!simplify(rules, text, length, &plain) ||
        (rules->traits.has_sequels && !read_wall(rules, &plain, &blank)) ||
        (rules->traits.has_gating && !read_gating(rules, &plain, &blank)))
        return 0;
    readings[0] = blank;
    if (read_pass(rules, plain.text, readings))
        return 1;
    if (has_stray_minus(rules, &plain))
        return 0;
    readings[0] = blank;
    if (rules->traits.has_chains)
        return read_chain(rules, plain.text, readings);
    if (rules->traits.has_multileg && read_legs(rules, plain.text, readings))
        return 1;
    readings[0] = blank;
    int count = read_algebraic(rules, &plain, blank, readings);
    if (count > 0)
        return count;

    readings[0] = blank;
    const char *sign = strpbrk(plain.text, vci_has_western(rules) ? "@*'" : "@*");
    if (sign)
        return read_drop(rules, &plain, sign, readings);
    if (rules->has_sfen && read_usi(rules, &plain, readings))
        return 1;
    if (vci_has_western(rules) && read_western(rules, &plain, readings))
        return 1;
    readings[0] = blank;
    if (read_castling(plain.text, readings))
        return 1;
    return lower_coordinates(&plain) ? read_algebraic(rules, &plain, blank, readings) : 0;
}
