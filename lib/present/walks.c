#include "present/walks.h"

#include "base/memory.h"
#include "mechanics/multileg_walk.h"

bool vci_has_own_walks(const struct piece_type *type, int seat) {
    for (int i = 0; i < type->multileg_count; i++)
        if (!type->multilegs[i].only_wraps && !(type->multilegs[i].idle_teams >> seat & 1))
            return true;
    return false;
}

static bool reaches(void *square, const struct arrival *arrival) {
    return arrival->to == *(const int *)square || arrival->victim == *(const int *)square;
}

bool vci_visit_walks(const vc_variant *variant, int piece,
                     void (*visit)(void *context, struct offset offset, int mode), void *context) {
    const struct rules *rules = variant->rules;
    struct position *position = vci_allocate(&variant->allocator, 1, variant->field.position_size);
    if (!position)
        return false;
    int centre = rules_square(rules, rules->files / 2, rules->ranks / 2);
    struct layout layout;
    layout_clear(&layout);
    layout.pieces[centre] = (uint8_t)piece;
    layout.turn = piece_seat(piece);
    variant->field.board->load(position, variant->field.tables, &layout);
    for (int i = 0, side = 2 * WALK_RADIUS + 1; i < side * side; i++) {
        struct offset offset = {(int8_t)(i % side - WALK_RADIUS), (int8_t)(i / side - WALK_RADIUS)};
        int square = rules_shift(rules, centre, offset);
        if (square == VC_NO_SQUARE || square == centre)
            continue;
        struct walk walk = {.position = position,
                            .overlay = NO_OVERLAY,
                            .target = VC_NO_SQUARE,
                            .from = centre,
                            .arrive = reaches,
                            .context = &square};
        if (vci_walk_multilegs(&walk))
            visit(context, offset, STEP_MOVES);
        walk.target = square;
        if (vci_walk_multilegs(&walk))
            visit(context, offset, STEP_CAPTURES);
    }
    vci_release(&variant->allocator, position);
    return true;
}
