#include "game/flip.h"

#include <string.h>

#include "base/error.h"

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
            layout->pieces[square] = (uint8_t)other_sides(layout->pieces[square]);
    for (int seat = 0; seat < 2; seat++) {
        memcpy(layout->hands[seat], before->hands[!seat], sizeof layout->hands[seat]);
        layout->checks_needed[seat] = before->checks_needed[!seat];
    }
    layout->turn = !before->turn;
}

vc_status vci_flip_position(const struct rules *rules, struct raw_position *raw, int flips,
                            vc_error *error) {
    if (flips & VC_FLIP_DIAGONAL && rules->files != rules->ranks)
        return vci_fail(error, VC_ERROR_ARGUMENT, "a %dx%d board has no diagonal to flip about",
                        rules->files, rules->ranks);
    if (flips & VC_FLIP_SIDES && rules->seat_count != 2)
        return vci_fail(error, VC_ERROR_ARGUMENT, "%s has more than two seats to exchange",
                        rules->name);

    struct raw_position before = *raw;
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
