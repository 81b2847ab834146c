#include "base/error.h"
#include "board/builds.h"

DECLARE_BUILDS(struct board, vci_board);

vc_status vci_playfield_init(struct playfield *field, const struct rules *rules, bool portable,
                             bool prefer_grid, const vc_allocator *allocator, vc_error *error) {
    bool needs_bitboard = rules->family == FAMILY_ANARCH;
    bool use_bitboard = (needs_bitboard || !prefer_grid) && vci_bitboard_can_play(rules);
    if (needs_bitboard && !use_bitboard) {
        vci_error_set(error, VC_ERROR_VARIANT,
                      "%s: line %d: Anarch's moves need the orthodox board, pieces and endings",
                      rules->name, rules->line);
        if (error)
            error->line = rules->line;
        return VC_ERROR_VARIANT;
    }

    *field = (struct playfield){.rules = rules,
                                .kind = use_bitboard ? BOARD_BITBOARD : BOARD_GRID,
                                .cpu = portable ? CPU_PORTABLE : vci_cpu_level()};
    field->board = BUILD_FOR(vci_board, field);
    return use_bitboard ? vci_bitboard_prepare(field, allocator, error)
                        : vci_grid_prepare(field, allocator, error);
}
