#include "rules/stamp.h"

#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "rules/square.h"

void vci_put_stamp(struct text *bytes, struct stamp stamp) {
    vci_put_string(bytes, stamp.name);
    vci_put_string(bytes, stamp.definition);
}

struct stamp vci_get_stamp(struct input *input) {
    const char *name = vci_get_string(input);
    return (struct stamp){name, vci_get_string(input)};
}

vc_status vci_stamp_catalog(struct stamp stamp, const vc_allocator *allocator, vc_catalog *catalog,
                            vc_error *error) {
    vc_status status = vci_catalog_init(catalog, allocator, error);
    if (status == VC_OK && *stamp.definition)
        status = vci_catalog_define(catalog, stamp.definition, strlen(stamp.definition), error);
    return status;
}

vc_status vci_stamp_rules(struct stamp stamp, const char *what, const vc_allocator *allocator,
                          struct rules **rules, vc_error *error) {
    vc_catalog catalog;
    vc_error cause;
    vc_status status = vci_stamp_catalog(stamp, allocator, &catalog, &cause);
    if (status == VC_OK)
        status = vci_catalog_rules(&catalog, stamp.name, rules, &cause);
    vci_catalog_release(&catalog);
    if (status == VC_ERROR_MEMORY)
        return vci_fail_memory(error);
    return status == VC_OK
               ? VC_OK
               : vci_fail(error, VC_ERROR_DATA, "the %s is for a game that we cannot play: %s",
                          what, cause.message);
}

static bool is_compared_as_text(const char *line) {
    static const char *const others[] = {
        // These are no part of play.
        "[", "title ", "description ", "pieceValue", "style ", "startFen ", "shuffle ", "chess960 ",
        "castlingAsRookCapture ", "sfen ", "sanAsCoordinates ", "handOrder ", "pieceNames ",
        "pieceAliases ",
        // These have several spellings, so have_like_types() compares what they mean.
        "promotionRegion", "promotionPieceTypes", "doubleStepRegion"};
    for (int i = 0; i < COUNT_OF(others); i++)
        if (!strncmp(line, others[i], strlen(others[i])))
            return false;
    return true;
}

// A release may correct when a built-in game is drawn, and so when its children are. The files made
// for them still serve.
static bool is_about_draws(const char *line) {
    static const char *const keys[] = {"nMoveRule ", "countingRule ", "insufficientMaterial "};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (!strncmp(line, keys[i], strlen(keys[i])))
            return true;
    return false;
}

// Every line of a written definition ends with a newline.
static const char *next_rule(const char *line, bool skips_draws) {
    while (*line && (!is_compared_as_text(line) || (skips_draws && is_about_draws(line))))
        line += strcspn(line, "\n") + 1;
    return line;
}

// With `promotedOnly`, the start decides which types there are.
static bool have_like_types(const struct rules *a, const struct rules *b, int seat) {
    for (int type = 1; type <= a->type_count; type++) {
        const struct type_rules *one = &a->types[type].seats[seat];
        const struct type_rules *other = &b->types[type].seats[seat];
        if (memcmp(a->types[type].symbol, b->types[type].symbol, sizeof a->types->symbol) != 0 ||
            one->promotions != other->promotions ||
            !vci_same_squares(a, &one->may_promote, &other->may_promote))
            return false;
    }
    return vci_same_squares(a, &a->seats[seat].zones[ZONE_PAWN_HOME],
                            &b->seats[seat].zones[ZONE_PAWN_HOME]);
}

static bool are_played_alike(const struct rules *a, const struct rules *b) {
    // A start can add to what the keys say.
    if (a->files != b->files || a->ranks != b->ranks || a->type_count != b->type_count ||
        a->has_hands != b->has_hands || a->traits.checks_to_win != b->traits.checks_to_win)
        return false;
    bool skips_draws = !strcmp(a->name, b->name);
    const char *one = next_rule(a->definition, skips_draws);
    const char *other = next_rule(b->definition, skips_draws);
    while (*one) {
        size_t length = strcspn(one, "\n") + 1;
        if (strncmp(one, other, length) != 0)
            return false;
        one = next_rule(one + length, skips_draws);
        other = next_rule(other + length, skips_draws);
    }
    return !*other && have_like_types(a, b, 0) && have_like_types(a, b, 1);
}

vc_status vci_check_stamp(struct stamp stamp, const struct rules *rules, const char *what,
                          const vc_allocator *allocator, vc_error *error) {
    struct stamp own = stamp_of(rules);
    bool is_namesake = !strcmp(stamp.name, own.name);
    if (is_namesake && !strcmp(stamp.definition, own.definition))
        return VC_OK;

    // Both definitions are written afresh, since releases may differ in how they write one.
    struct rules *stamped;
    vc_status status = vci_stamp_rules(stamp, what, allocator, &stamped, error);
    if (status != VC_OK)
        return status;
    if (!are_played_alike(stamped, rules))
        status = is_namesake ? vci_fail(error, VC_ERROR_VARIANT,
                                        "the %s is for another definition of %s", what, own.name)
                             : vci_fail(error, VC_ERROR_VARIANT, "the %s is for %s, not for %s",
                                        what, stamped->name, own.name);
    vci_release(allocator, stamped);
    return status;
}
