#include "tune/print.h"

#include <stddef.h>

#include "tune/tool.h"

struct field {
    const char *name;
    size_t offset;
    int length; // of an array, or of each of its rows; 0 for a single weight
    int rows;   // or 0
};

#define LENGTH_OF(name) (int)(sizeof((OWNER *)0)->name / sizeof((OWNER *)0)->name[0])
#define SINGLE(name)                                                                               \
    { #name, offsetof(OWNER, name), 0, 0 }
#define ARRAY(name)                                                                                \
    { #name, offsetof(OWNER, name), LENGTH_OF(name), 0 }
#define MATRIX(name)                                                                               \
    { #name, offsetof(OWNER, name), LENGTH_OF(name[0]), LENGTH_OF(name) }

#define OWNER struct general_weights
static const struct field general_fields[] = {
    SINGLE(tempo),
    SINGLE(territory),
    SINGLE(bishop_pawns),
    SINGLE(pin),
    ARRAY(hopper_aim),
    SINGLE(loose),
    ARRAY(pawn_threat),
    ARRAY(minor_threat),
    ARRAY(rook_threat),
    ARRAY(piece_pressure),
    ARRAY(hanging_piece),
    ARRAY(hanging_pawn),
    SINGLE(doubled),
    SINGLE(isolated),
    SINGLE(backward),
    SINGLE(exposed),
    SINGLE(blocked),
    ARRAY(supported),
    ARRAY(abreast),
    ARRAY(candidate),
    ARRAY(passed),
    ARRAY(passed_blocked),
    ARRAY(passed_free),
    ARRAY(passed_own_king),
    ARRAY(passed_enemy_king),
    SINGLE(unstoppable),
    SINGLE(escorted),
    MATRIX(shelter),
    MATRIX(storm),
    ARRAY(escapes),
    SINGLE(danger),
    SINGLE(danger_to_move),
    SINGLE(danger_hit),
    SINGLE(danger_weak),
    SINGLE(danger_overrun),
    SINGLE(danger_unsafe_check),
    SINGLE(danger_pin),
    ARRAY(danger_hopper_aim),
    SINGLE(danger_open_file),
    SINGLE(danger_escape),
    ARRAY(danger_checks_needed),
    ARRAY(checks_needed),
    MATRIX(check_ready),
    ARRAY(near_flag),
    ARRAY(flag_open),
    ARRAY(flag_path),
    SINGLE(scarcity),
    SINGLE(in_line),
    SINGLE(hunt_edge),
    SINGLE(hunt_corner),
    SINGLE(hunt_king),
    SINGLE(hunt_piece),
};
#undef OWNER

#define OWNER struct kind_weights
static const struct field kind_fields[] = {
    SINGLE(value),
    SINGLE(held),
    SINGLE(first_held),
    SINGLE(first),
    SINGLE(second),
    SINGLE(with_pawns),
    ARRAY(rank),
    ARRAY(file),
    SINGLE(scope),
    SINGLE(mobility),
    SINGLE(cramped),
    ARRAY(near_own_king),
    ARRAY(near_enemy_king),
    SINGLE(outpost),
    SINGLE(behind_pawn),
    SINGLE(open_file),
    SINGLE(half_open_file),
    SINGLE(danger_alive),
    SINGLE(danger_held),
    SINGLE(danger_attacker),
    SINGLE(danger_defender),
    SINGLE(danger_safe_check),
    SINGLE(danger_drop_check),
};
#undef OWNER

static bool is_zero(const struct weight *weights, int count) {
    for (int i = 0; i < count; i++)
        if (weights[i].opening || weights[i].ending)
            return false;
    return true;
}

static void print_row(const struct weight *weights, int length) {
    for (int i = 0; i < max_int(length, 1); i++)
        printf("%s{%d, %d}", i ? ", " : length ? "{" : "", weights[i].opening, weights[i].ending);
    printf(length ? "}" : "");
}

static void print_fields(const char *owner, const void *record, size_t size,
                         const struct field *fields, int count) {
    if (is_zero(record, (int)(size / sizeof(struct weight))))
        return;
    printf("    .%s = {\n", owner);
    for (const struct field *field = fields; field < fields + count; field++) {
        const struct weight *weights =
            (const struct weight *)((const char *)record + field->offset);
        int total = max_int(field->length, 1) * max_int(field->rows, 1);
        size -= (size_t)total * sizeof *weights;
        if (is_zero(weights, total))
            continue;
        printf("        .%s = %s", field->name, field->rows ? "{" : "");
        for (int row = 0; row < max_int(field->rows, 1); row++) {
            printf(row ? ", " : "");
            print_row(weights + row * field->length, field->length);
        }
        printf("%s,\n", field->rows ? "}" : "");
    }
    printf("    },\n");
    if (size != 0)
        quit("print.c does not list every weight");
}

void print_correction(const char *name, const char *variant, long positions,
                      const struct weights *correction) {
    static const char *const kinds[KIND_COUNT] = {"PAWN",   "LEAPER", "BISHOP",    "ROOK",
                                                  "QUEEN",  "KING",   "ROOK_PLUS", "BISHOP_PLUS",
                                                  "SILVER", "GOLD",   "HOPPER",    "NARROW"};
    printf("// Written by tests/tune, from %ld positions of self-play in %s.\n", positions,
           variant);
    printf("#pragma once\n\n#include \"eval/weights.h\"\n\n// clang-format off\n");
    printf("static const struct weights %s_correction = {\n", name);
    print_fields("general", &correction->general, sizeof correction->general, general_fields,
                 COUNT_OF(general_fields));
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        char owner[32];
        snprintf(owner, sizeof owner, "kinds[KIND_%s]", kinds[kind]);
        print_fields(owner, &correction->kinds[kind], sizeof correction->kinds[kind], kind_fields,
                     COUNT_OF(kind_fields));
    }
    printf("};\n// clang-format on\n");
}
