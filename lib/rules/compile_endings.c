// The endings that every game has.
#include "rules/compile.h"

static enum value value_of(const struct compiler *compiler, enum key_id key, int seat) {
    return (enum value)(draft_side_number(compiler->draft, key, seat) + VALUE_LOSS);
}

static void compile_seat(const struct compiler *compiler, int seat) {
    struct rules *rules = compiler->rules;
    struct seat_rules *own = &rules->seats[seat];
    own->checkmate = value_of(compiler, KEY_CHECKMATE_VALUE, seat);
    own->stalemate = value_of(compiler, KEY_STALEMATE_VALUE, seat);
    own->repetition = value_of(compiler, KEY_N_FOLD_VALUE, seat);
    if (seat_team(seat) && setting(compiler, KEY_N_FOLD_VALUE_ABSOLUTE))
        own->repetition = (enum value)(-value_of(compiler, KEY_N_FOLD_VALUE, 0));
    own->repetitions =
        rules->traits.never_repeats ? 0 : draft_side_number(compiler->draft, KEY_N_FOLD_RULE, seat);
    own->quiet_ply_limit =
        draft_side_number(compiler->draft, KEY_N_MOVE_RULE, seat) * rules->seat_count;
    own->progress_types = vci_compile_types(compiler, KEY_N_MOVE_RULE_TYPES, seat);
}

vc_status vci_compile_endings(struct compiler *compiler) {
    struct rules *rules = compiler->rules;
    struct ending_rules *endings = &rules->endings;
    const struct seat_rules *white = &rules->seats[0], *black = &rules->seats[1];
    for (int seat = 0; seat < rules->seat_count; seat++)
        compile_seat(compiler, seat);
    endings->quiet_ply_limit = lower_limit(white->quiet_ply_limit, black->quiet_ply_limit);
    endings->repetitions = lower_limit(white->repetitions, black->repetitions);
    vci_compile_material(compiler);
    if (endings->repetitions == 1)
        return refuse_key(compiler, KEY_N_FOLD_RULE, VC_ERROR_DEFINITION,
                          "1 would end the game at its start; 0 turns the rule off");
    return VC_OK;
}
