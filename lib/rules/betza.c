#include "rules/betza.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"

enum { MAX_SELECTORS = 8 };

// A leap's longer and shorter sides.
struct atom {
    int major, minor;
};

// One of the eight ways to turn and mirror an atom.
struct image {
    bool is_vertical; // the longer side runs along the file
    int right, forward;
};

// One capital letter, with the small letters before it and the range after it.
struct term {
    int flags;
    bool is_lame, is_initial;
    char selectors[MAX_SELECTORS][2];
    int selector_count;
    struct atom atoms[2];
    int atom_count;
    int range;
};

static bool is_among(char letter, const char *letters) {
    return letter && strchr(letters, letter);
}

static bool points(char letter, struct image image) {
    switch (letter) {
    case 'f':
        return image.forward > 0;
    case 'b':
        return image.forward < 0;
    case 'r':
        return image.right > 0;
    case 'l':
        return image.right < 0;
    default:
        return true;
    }
}

// The second letter names the longer side's direction, and the first the shorter side's. `fh` is
// the forward half; `hr` and `hl` are the two chiral halves.
static bool selects(const char selector[2], struct image image) {
    if (selector[0] == 'h')
        return (selector[1] == 'r') == (image.is_vertical == (image.right == image.forward));
    if (selector[1] == 'h')
        return points(selector[0], image);
    return is_among(selector[1], "fbv") == image.is_vertical && points(selector[0], image) &&
           points(selector[1], image);
}

static bool term_selects(const struct term *term, struct image image) {
    // A straight move has no shorter side, so `fsW` is forward or sideways.
    bool is_straight = term->atom_count == 1 && term->atoms[0].minor == 0;
    for (int i = 0; i < term->selector_count; i++) {
        const char *pair = term->selectors[i];
        for (int half = 0; is_straight && half < 2; half++)
            if (pair[half] != 'h' && selects((char[]){pair[half], pair[half]}, image))
                return true;
        if (!is_straight && selects(pair, image))
            return true;
    }
    return term->selector_count == 0;
}

static const char *read_selector(const char *at, struct term *term) {
    bool is_pair = at[1] == at[0] || (is_among(at[0], "fbvh") && is_among(at[1], "rlsh")) ||
                   (is_among(at[0], "rlsh") && is_among(at[1], "fbvh"));
    char *selector = term->selectors[term->selector_count++];
    selector[0] = at[0];
    selector[1] = at[is_pair];
    return selector[0] == 'h' && !is_among(selector[1], "rl") ? at : at + 1 + is_pair;
}

static const char *read_modifiers(const char *at, struct term *term) {
    for (;;) {
        if (is_among(*at, "fbrlvsh") && term->selector_count < MAX_SELECTORS) {
            const char *next = read_selector(at, term);
            if (next == at)
                return at;
            at = next;
            continue;
        }
        // `e` is implied: the enPassantTypes key says which pieces capture so.
        if (!is_among(*at, "mcpgnie"))
            return at;
        term->flags |= *at == 'm'   ? STEP_MOVES
                       : *at == 'c' ? STEP_CAPTURES
                       : *at == 'p' ? STEP_HOPS
                       : *at == 'g' ? STEP_HOPS | STEP_LANDS_NEXT
                                    : 0;
        term->is_lame |= *at == 'n';
        term->is_initial |= *at == 'i';
        at++;
    }
}

static int read_number(const char **at) {
    int number = 0;
    for (; is_digit(**at); ++*at)
        number = min_int(number * 10 + (**at - '0'), MAX_SIDE);
    return number;
}

static const char *read_coordinates(const char *start, struct term *term) {
    const char *at = start + 1;
    int first = read_number(&at);
    if (*at++ != ',')
        return start;
    int second = read_number(&at);
    if (*at != ')' || first + second == 0)
        return start;
    term->atoms[term->atom_count++] = (struct atom){max_int(first, second), min_int(first, second)};
    return at + 1;
}

static const char *read_atom(const char *at, struct term *term) {
    static const struct {
        const char *letters;
        struct atom atom;
    } atoms[] = {
        {"WRKQ", {1, 0}}, {"FBKQ", {1, 1}}, {"D", {2, 0}},  {"N", {2, 1}}, {"A", {2, 2}},
        {"H", {3, 0}},    {"CL", {3, 1}},   {"ZJ", {3, 2}}, {"G", {3, 3}},
    };
    char letter = *at;
    for (int i = 0; i < COUNT_OF(atoms); i++)
        if (is_among(letter, atoms[i].letters))
            term->atoms[term->atom_count++] = atoms[i].atom;
    at = letter == '(' ? read_coordinates(at, term) : at + (term->atom_count > 0);
    term->range = is_among(letter, "RBQ") ? MAX_SIDE : 1;
    if (term->atom_count > 0 && is_digit(*at)) {
        int range = read_number(&at);
        term->range = range ? range : MAX_SIDE;
    } else if (term->atom_count > 0 && is_upper(letter) && *at == letter) {
        term->range = MAX_SIDE;
        at++;
    }
    return at;
}

// A lame leap goes straight, then diagonally, and is blocked on the way.
static void add_legs(struct step *step, struct atom atom, struct image image) {
    for (int major = 1; major < atom.major; major++) {
        int minor = max_int(0, major - (atom.major - atom.minor));
        step->legs[step->leg_count++] =
            (struct offset){(int8_t)(image.right * (image.is_vertical ? minor : major)),
                            (int8_t)(image.forward * (image.is_vertical ? major : minor))};
    }
}

static bool add_step(struct piece_type *type, const struct step *step) {
    for (int i = 0; i < type->step_count; i++)
        if (!memcmp(&type->steps[i], step, sizeof *step))
            return true;
    if (type->step_count == MAX_STEPS)
        return false;
    type->steps[type->step_count++] = *step;
    return true;
}

static bool add_atom(struct piece_type *type, const struct term *term, struct atom atom) {
    for (int bits = 0; bits < 8; bits++) {
        struct image image = {bits & 1, bits & 2 ? -1 : 1, bits & 4 ? -1 : 1};
        if (!term_selects(term, image))
            continue;
        struct step step = {
            .offset = {(int8_t)(image.right * (image.is_vertical ? atom.minor : atom.major)),
                       (int8_t)(image.forward * (image.is_vertical ? atom.major : atom.minor))},
            .range = (uint8_t)term->range,
            .flags = (uint8_t)term->flags,
            .zone = term->is_initial ? ZONE_PAWN_HOME : ZONE_ANYWHERE,
        };
        if (!(step.flags & (STEP_MOVES | STEP_CAPTURES)))
            step.flags |= STEP_MOVES | STEP_CAPTURES;
        if (term->is_lame)
            add_legs(&step, atom, image);
        if (!add_step(type, &step))
            return false;
    }
    return true;
}

// Why a term cannot be played, or null.
static const char *term_fault(const struct term *term) {
    struct atom atom = term->atoms[0];
    if ((term->flags & STEP_HOPS) && (atom.major > 1 || term->range == 1))
        return "the modifiers p and g need R, B or Q";
    if (term->is_lame && atom.major > 1 && term->range > 1)
        return "the modifier n on a rider is not supported";
    if (term->is_lame && atom.major > 2 && (atom.major != 3 || atom.minor == 1))
        return "the modifier n is supported on D, N, A, H, Z and G only";
    if (term->is_initial && (term->flags & (STEP_MOVES | STEP_CAPTURES)) != STEP_MOVES)
        return "the modifier i is supported only with m";
    return NULL;
}

vc_status vci_betza_read(const char *notation, struct piece_type *type, vc_error *error) {
    struct excerpt whole = vci_quote(notation);
    for (const char *at = notation; *at;) {
        struct term term = {0};
        at = read_atom(read_modifiers(at, &term), &term);
        if (term.atom_count == 0 && !*at)
            return vci_fail(error, VC_ERROR_DEFINITION,
                            "the movement '%s' ends with a modifier, not with a move", whole.text);
        if (term.atom_count == 0)
            return vci_fail(error, VC_ERROR_VARIANT, "the Betza %s '%s' in '%s' is not supported",
                            is_lower(*at) ? "modifier" : "move", vci_excerpt(at, 1).text,
                            whole.text);
        const char *fault = term_fault(&term);
        if (fault)
            return vci_fail(error, VC_ERROR_VARIANT, "in the movement '%s', %s", whole.text, fault);
        for (int i = 0; i < term.atom_count; i++)
            if (!add_atom(type, &term, term.atoms[i]))
                return vci_fail(error, VC_ERROR_LIMIT, "the movement '%s' has over %d directions",
                                whole.text, MAX_STEPS);
    }
    return VC_OK;
}
