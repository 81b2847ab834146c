#include "present/status.h"

#include "game/outcome.h"

static void write_team(const struct rules *rules, int team, struct text *text) {
    for (int seat = team; seat < rules->seat_count; seat += 2)
        vci_text_format(text, "%s%s", seat == team ? "" : " and ", rules->seats[seat].name);
}

static void write_turn(const vc_game *game, struct text *text) {
    const struct rules *rules = game->rules;
    int16_t royals[MAX_SQUARES];
    vci_text_format(text, "%s to move.", rules->seats[game_turn(game)].name);
    for (int seat = 0; seat < rules->seat_count; seat++)
        if (game->board->checked(game->position, seat, royals) > 0)
            vci_text_format(text, " %s is in check.", rules->seats[seat].name);
}

// Names the type that has died out, if one has.
static bool write_extinction(const vc_game *game, struct text *text) {
    const struct rules *rules = game->rules;
    for (int seat = 0; seat < rules->seat_count; seat++) {
        for (int type = 1; type <= rules->type_count; type++) {
            if (!(rules->traits.extinction_seats >> seat & 1) ||
                !has_type(rules->traits.extinction_types, type) ||
                game->board->count_on_board(game->position, seat, type) ||
                game->board->count_in_hand(game->position, seat, type))
                continue;
            const char *form =
                rules->traits.captures_explode ? "%s's %s was blown up" : "%s has no %s left";
            vci_text_format(text, form, rules->seats[seat].name, rules->types[type].name);
            return true;
        }
    }
    return false;
}

// `@` stands for the seat to move, and `#` for the losers. Null where the name of the reason
// serves.
static const char *words_for(int reason, bool is_draw) {
    static const char *const words[] = {
        [VC_REASON_KING_CAPTURED] = "a king was captured",
        [VC_REASON_KING_OF_THE_HILL] = "the king has reached the hill",
        [VC_REASON_THREE_CHECKS] = "the last check has been given",
        [VC_REASON_LINE] = "a line is complete",
        [VC_REASON_FLAG] = "the goal has been reached",
        [VC_REASON_EXTINCTION] = "too few pieces are left",
        [VC_REASON_CHECKMATE] = "@ is checkmated",
        [VC_REASON_ZUGZWANG_MATE] = "every move would expose @'s king",
        [VC_REASON_NO_MOVES] = "@ has no move",
        [VC_REASON_STALEMATE] = "@ is stalemated",
        [VC_REASON_INSUFFICIENT_MATERIAL] = "neither side has enough to win",
        [VC_REASON_FIFTY_MOVES] = "too many moves have made no progress",
        [VC_REASON_REPETITION] = "the position has been repeated",
        [VC_REASON_PERPETUAL_CHECK] = "# gave perpetual check",
        [VC_REASON_PERPETUAL_CHASE] = "# chased a piece perpetually",
        [VC_REASON_TIME] = "# ran out of time",
        [VC_REASON_RESIGNATION] = "# resigned",
        [VC_REASON_AGREEMENT] = "the players have agreed",
        [VC_REASON_FORFEIT] = "# forfeited",
        [VC_REASON_PASSES] = "both players have passed",
        [VC_REASON_BIKJANG] = "the generals were left facing",
        [VC_REASON_FULL_BOARD] = "the board is full",
        [VC_REASON_COUNTING] = "the count has run out",
        [VC_REASON_MOVE_REPETITION] = "# repeated a move too often",
        [VC_REASON_CONNECTION] = "a connection is complete",
        [VC_REASON_MOVE_LIMIT] = "# did not win in time",
    };
    const char *found = reason < COUNT_OF(words) ? words[reason] : NULL;
    if (is_draw && reason == VC_REASON_TIME)
        return "time ran out, but the other side could not have won";
    return found && !(is_draw && *found == '#') ? found : NULL;
}

static void write_reason(const vc_game *game, vc_outcome outcome, struct text *text) {
    const char *words = words_for(outcome.reason, outcome.result == VC_RESULT_DRAW);
    if (outcome.reason == VC_REASON_EXTINCTION && write_extinction(game, text))
        return;
    for (const char *at = words ? words : vci_reason_name(outcome.reason); *at; at++) {
        if (*at == '@')
            vci_text_add(text, game->rules->seats[game_turn(game)].name);
        else if (*at == '#')
            write_team(game->rules, outcome.result == VC_RESULT_WHITE_WINS, text);
        else
            text_add_char(text, *at == '-' ? ' ' : *at);
    }
}

void vci_write_status(const vc_game *game, struct text *text) {
    vc_outcome outcome = vci_game_outcome(game);
    if (outcome.result == VC_RESULT_NONE) {
        write_turn(game, text);
        return;
    }
    if (outcome.result == VC_RESULT_DRAW) {
        vci_text_add(text, "Draw: ");
    } else {
        write_team(game->rules, outcome.result == VC_RESULT_BLACK_WINS, text);
        vci_text_add(text, game->rules->seat_count == 2 ? " wins: " : " win: ");
    }
    write_reason(game, outcome, text);
    text_add_char(text, '.');
}
