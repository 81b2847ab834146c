// How a game ends.
#include <string.h>

#include "rules/compile.h"

static enum value value_of(const struct compiler *compiler, enum key_id key) {
    return (enum value)(setting(compiler, key) + VALUE_LOSS);
}

// The larger number of the start's `3+3` field.
static int checks_in_start(const char *fen) {
    for (const char *at = strchr(fen, ' '); at; at = strchr(at + 1, ' ')) {
        int64_t white, black;
        size_t digits = vci_read_digits(at + 1, 2, &white);
        if (digits && at[1 + digits] == '+' && vci_read_digits(at + 2 + digits, 2, &black))
            return max_int(1, (int)(white > black ? white : black));
    }
    return 3;
}

// A parent's rule holds only as far as its reasons do in the child.
static enum material_rule material_rule_of(const struct compiler *compiler) {
    const struct rules *rules = compiler->rules;
    const struct ending_rules *endings = &rules->endings;
    enum material_rule rule = (enum material_rule)setting(compiler, KEY_INSUFFICIENT_MATERIAL);
    if (rule == MATERIAL_NEVER || !rules->king_type || rules->has_hands || endings->flag_count ||
        endings->line_length || endings->extinction_types || endings->extinction_of_all ||
        endings->stalemate != VALUE_DRAW || endings->repetition != VALUE_DRAW)
        return MATERIAL_NEVER;
    bool is_plain = endings->checkmate == VALUE_LOSS && !endings->zugzwang_mates &&
                    rules->types[rules->king_type].role == KING && !rules->kings_may_not_face &&
                    !compiler->draft->pieces[KIND_KING].mobility[0].text &&
                    !compiler->draft->pieces[KIND_KING].mobility[1].text &&
                    min_int(rules->files, rules->ranks) > 3 && rules->seat_count == 2;
    return !is_plain ? MATERIAL_BARE_KINGS : endings->checks_to_win ? MATERIAL_CHECKS : rule;
}

static void compile_extinction(const struct compiler *compiler) {
    struct ending_rules *endings = &compiler->rules->endings;
    if (setting(compiler, KEY_EXTINCTION_VALUE) == vci_keys[KEY_EXTINCTION_VALUE].initial)
        return;
    endings->extinction = value_of(compiler, KEY_EXTINCTION_VALUE);
    endings->extinction_of_all =
        draft_kinds(compiler->draft, KEY_EXTINCTION_PIECE_TYPES, 0) & EVERY_KIND;
    if (!endings->extinction_of_all)
        endings->extinction_types = vci_compile_types(compiler, KEY_EXTINCTION_PIECE_TYPES, 0);
    endings->extinction_count = setting(compiler, KEY_EXTINCTION_PIECE_COUNT);
    endings->extinction_opponent_count = setting(compiler, KEY_EXTINCTION_OPPONENT_PIECE_COUNT);
    endings->extinction_waits = setting(compiler, KEY_EXTINCTION_CLAIM);
}

vc_status vci_compile_endings(struct compiler *compiler) {
    struct rules *rules = compiler->rules;
    struct ending_rules *endings = &rules->endings;
    endings->checkmate = value_of(compiler, KEY_CHECKMATE_VALUE);
    endings->stalemate = value_of(compiler, KEY_STALEMATE_VALUE);
    endings->zugzwang_mates = setting(compiler, KEY_ZUGZWANG_MATE);
    if (setting(compiler, KEY_CHECK_COUNTING))
        endings->checks_to_win = checks_in_start(rules->start_fen);
    endings->flag_blocked_wins = setting(compiler, KEY_FLAG_PIECE_BLOCKED_WIN);
    compile_extinction(compiler);

    endings->line_length = setting(compiler, KEY_CONNECT_N);
    endings->line_along_files = setting(compiler, KEY_CONNECT_VERTICAL);
    endings->line_along_ranks = setting(compiler, KEY_CONNECT_HORIZONTAL);
    endings->line_along_diagonals = setting(compiler, KEY_CONNECT_DIAGONAL);
    endings->line = value_of(compiler, KEY_CONNECT_VALUE);

    endings->quiet_ply_limit = setting(compiler, KEY_N_MOVE_RULE) * rules->seat_count;
    endings->repetitions = setting(compiler, KEY_N_FOLD_RULE);
    endings->repetition = value_of(compiler, KEY_N_FOLD_VALUE);
    endings->repetition_is_whites = setting(compiler, KEY_N_FOLD_VALUE_ABSOLUTE);
    endings->perpetual_check_loses = setting(compiler, KEY_PERPETUAL_CHECK_ILLEGAL);
    endings->perpetual_chase_loses = setting(compiler, KEY_CHASING_RULE);
    endings->material = material_rule_of(compiler);

    for (int seat = 0; seat < rules->seat_count; seat++) {
        rules->seats[seat].progress_types =
            vci_compile_types(compiler, KEY_N_MOVE_RULE_TYPES, seat);
        rules->seats[seat].declaration_points =
            (int)compiler->draft->entries[KEY_DECLARATION_POINTS][seat & 1].number;
    }
    if (endings->repetitions == 1)
        return refuse_key(compiler, KEY_N_FOLD_RULE, VC_ERROR_DEFINITION,
                          "1 would end the game at its start; 0 turns the rule off");
    if (endings->checks_to_win && (rules->checks_forbidden || !rules->king_type))
        return refuse_key(compiler, KEY_CHECK_COUNTING, VC_ERROR_DEFINITION,
                          "no check can be given in this game");
    if (endings->zugzwang_mates && (endings->stalemate != VALUE_DRAW || !rules->king_type))
        return refuse_key(compiler, KEY_ZUGZWANG_MATE, VC_ERROR_DEFINITION,
                          "this needs a king, and stalemateValue = draw");
    return VC_OK;
}
