// Turning a setup over.
#include "api/arguments.h"
#include "game/setup.h"
#include "game/variant.h"

static int flip_square(const struct rules *rules, int square, int flips) {
    int file = rules_file(rules, square), rank = rules_rank(rules, square);
    if (flips & VC_FLIP_DIAGONAL) {
        file = rank;
        rank = rules_file(rules, square);
    }
    return rules_square(rules, flips & VC_FLIP_HORIZONTAL ? rules->files - 1 - file : file,
                        flips & VC_FLIP_VERTICAL ? rules->ranks - 1 - rank : rank);
}

static void exchange_sides(const struct rules *rules, const struct layout *before,
                           struct layout *layout) {
    for (int square = 0; square < rules_squares(rules); square++)
        if (piece_type(layout->pieces[square]))
            layout->pieces[square] ^= make_piece(1, 0);
    for (int seat = 0; seat < 2; seat++) {
        memcpy(layout->hands[seat], before->hands[!seat], sizeof layout->hands[seat]);
        layout->checks_needed[seat] = before->checks_needed[!seat];
    }
    layout->turn = !before->turn;
}

vc_status vc_setup_flip(vc_setup *setup, int32_t flips, vc_error *error) {
    if (!setup)
        return vci_fail_null(error, "setup");
    const struct rules *rules = setup->variant->rules;
    vc_status status = vci_check_range("a set of flips", flips, 0, 2 * VC_FLIP_SIDES - 1, error);
    if (status != VC_OK)
        return status;
    if (flips & VC_FLIP_DIAGONAL && rules->files != rules->ranks)
        return vci_fail(error, VC_ERROR_ARGUMENT, "a %dx%d board has no diagonal to flip about",
                        rules->files, rules->ranks);
    if (flips & VC_FLIP_SIDES && rules->seat_count != 2)
        return vci_fail(error, VC_ERROR_ARGUMENT, "%s has more than two seats to exchange",
                        rules->name);

    struct raw_position *raw = &setup->raw, before = *raw;
    for (int square = 0; square < rules_squares(rules); square++) {
        int image = flip_square(rules, square, flips);
        raw->layout.pieces[image] = before.layout.pieces[square];
        raw->rights[image] = before.rights[square];
    }
    if (flips & VC_FLIP_SIDES)
        exchange_sides(rules, &before.layout, &raw->layout);
    vci_resolve_rights(rules, raw);
    return VC_OK;
}
