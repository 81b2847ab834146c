#include "base/error.h"
#include "base/memory.h"
#include "board/builds.h"

DECLARE_BUILDS(struct board, vci_board);
extern const struct board vci_turns_grid_portable, vci_turns_grid_avx2;

static unsigned needs_of(const struct rules *rules) {
    return rules->needs | (unsigned)!vci_is_orthodox_army(rules) << NEED_ANY_ARMY |
           (unsigned)rules->has_hands << NEED_HANDS |
           (unsigned)(rules->wall_limit > 0) << NEED_WALLS;
}

static const struct board *board_of(const struct playfield *field) {
    if (!field->rules->traits.has_sequels)
        return BUILD_FOR(vci_board, field);
#if VC_HAVE_AVX2
    if (field->cpu == CPU_AVX2)
        return &vci_turns_grid_avx2;
#endif
    return &vci_turns_grid_portable;
}

// The grid meets every need but that of a tuned generator.
static vc_status refuse_mixture(const struct rules *rules, vc_error *error) {
    const char *name = "";
    FOR_EACH_USE(rules, tuned, use)
        name = use->mechanic->name;
    vci_error_set(error, VC_ERROR_VARIANT,
                  "%s: line %d: %s's moves need the orthodox board, pieces and endings",
                  rules->name, rules->line, name);
    if (error)
        error->line = rules->line;
    return VC_ERROR_VARIANT;
}

static bool vets_moves(const struct rules *rules) {
    FOR_EACH_USE(rules, vet, use)
        return true;
    return false;
}

static vc_status prepare(struct playfield *field, const struct rules *rules, enum board_kind kind,
                         enum cpu_level cpu, bool prefer_wide, const vc_allocator *allocator,
                         vc_error *error) {
    field->rules = rules;
    field->kind = kind;
    field->cpu = cpu;
    field->uses_pext = cpu == CPU_AVX2 && vci_has_fast_pext();
    field->board = board_of(field);
    return kind == BOARD_GRID ? vci_grid_prepare(field, prefer_wide, allocator, error)
                              : vci_bitboard_prepare(field, allocator, error);
}

vc_status vci_playfield_init(struct playfield *field, const struct rules *rules, bool portable,
                             bool prefer_grid, const vc_allocator *allocator, vc_error *error) {
    unsigned needs = needs_of(rules);
    bool fits_bitboard =
        !(needs & ~vci_board_bitboard_portable.abilities) && vci_bitboard_can_mix(rules);
    bool fits_grid = !(needs & ~vci_board_grid_portable.abilities);
    if (!fits_bitboard && !fits_grid)
        return refuse_mixture(rules, error);

    enum cpu_level cpu = portable ? CPU_PORTABLE : vci_cpu_level();
    *field = (struct playfield){0};
    if (!fits_bitboard || (prefer_grid && fits_grid))
        return prepare(field, rules, BOARD_GRID, cpu, prefer_grid, allocator, error);
    if (fits_grid && vets_moves(rules)) {
        if (!(field->grid = vci_allocate_zeroed(allocator, 1, sizeof *field->grid)))
            return vci_fail_memory(error);
        vc_status status =
            prepare(field->grid, rules, BOARD_GRID, CPU_PORTABLE, true, allocator, error);
        if (status != VC_OK)
            return status;
    }
    return prepare(field, rules, BOARD_BITBOARD, cpu, false, allocator, error);
}

void vci_playfield_release(struct playfield *field, const vc_allocator *allocator) {
    if (field->grid)
        vci_release(allocator, field->grid->tables);
    vci_release(allocator, field->grid);
    vci_release(allocator, field->tables);
}

int vci_attacker_among(const struct playfield *field, const struct position *position, int square,
                       unsigned seats) {
    int16_t squares[MAX_SQUARES];
    int count = square == VC_NO_SQUARE ? 0 : field->board->attackers(position, square, squares);
    for (int i = 0; i < count; i++)
        if (seats >> piece_seat(field->board->piece_on(position, squares[i])) & 1)
            return squares[i];
    return VC_NO_SQUARE;
}

int vci_king_attacker(const struct playfield *field, const struct position *position, int seat) {
    unsigned enemies = 1U << (seat ^ 1) | 1U << (seat ^ 3);
    return vci_attacker_among(field, position, field->board->king(position, seat), enemies);
}

int vci_king_left_in_check(const struct playfield *field, const struct position *position,
                           int seat) {
    const struct traits *traits = &field->rules->traits;
    if (traits->has_emulation)
        return VC_NO_SQUARE;
    if (vci_king_attacker(field, position, seat) != VC_NO_SQUARE)
        return field->board->king(position, seat);
    int16_t kings[MAX_SQUARES];
    bool is_tried = traits->tried_king && !traits->captures_explode;
    return is_tried && field->board->checked(position, seat, kings) ? kings[0] : VC_NO_SQUARE;
}

struct verdict vci_amend_verdict(const struct playfield *field, struct position *position,
                                 struct verdict verdict) {
    FOR_EACH_USE(field->rules, amend, use)
        verdict = use->mechanic->amend(use->settings, field, position, verdict);
    return verdict;
}
