// Janggi's palace lines: between the marked squares, the pieces that move straight also move
// diagonally.
#include <string.h>

#include "rules/compile.h"

struct palace {
    struct region lines;
};

static const struct key keys[] = {{REGION("diagonalLines"), INTO(palace, lines)}};

static bool follows_lines(const struct piece_type *type) {
    return type->kind == KIND_WAZIR || type->kind == KIND_SOLDIER || type->kind == KIND_ROOK ||
           type->kind == KIND_JANGGI_CANNON ||
           (type->kind == KIND_KING && !strcmp(type->movement, "W"));
}

// Each step along a file gains a diagonal twin on both sides.
static void add_diagonals(struct piece_type *type) {
    for (int i = 0, count = type->step_count; i < count; i++) {
        struct step step = type->steps[i];
        bool has_twins = step.offset.file == 0 && step.zone == ZONE_ANYWHERE &&
                         step.offset.rank * step.offset.rank == 1;
        step.zone = ZONE_DIAGONALS;
        for (int side = -1; has_twins && side <= 1 && type->step_count < MAX_STEPS; side += 2) {
            step.offset.file = (int8_t)side;
            type->steps[type->step_count++] = step;
        }
    }
    type->role = 0;
}

static vc_status compile(void *settings, struct compiler *compiler) {
    const struct palace *palace = settings;
    struct rules *rules = compiler->rules;
    if (region_is_empty(&palace->lines))
        return VC_OK;
    for (int seat = 0; seat < rules->seat_count; seat++) {
        rules->seats[seat].zones[ZONE_DIAGONALS] = palace->lines;
        vci_name_region(rules, "diagonals", seat, &palace->lines);
    }
    for (int type = 1; type <= rules->type_count; type++)
        if (follows_lines(&rules->types[type]))
            add_diagonals(&rules->types[type]);
    return vci_use_mechanic(compiler);
}

static void describe(const void *settings, struct prose *prose) {
    vci_special_rule(prose, "Palace lines");
    vci_say(prose,
            "Diagonal lines run through {all squares}, joining those that touch at a corner. Some "
            "pieces may move along them, as their entries say.",
            &((const struct palace *)settings)->lines);
}

const struct mechanic vci_palace = {
    .name = "palace lines",
    WITH_KEYS(palace, keys),
    .compile = compile,
    .describe = describe,
};
