#include "game/exchange.h"

#include "base/error.h"
#include "eval/material/piece_values.h"
#include "game/tactics.h"

enum { LONGEST_EXCHANGE = 48, KING_VALUE = 2 * MAX_PIECE_VALUE };

struct exchange {
    vc_game *game;
    int values[TYPE_SLOTS];
    int team, square; // of the first move
};

int vci_usual_value(const struct rules *rules, int type) {
    return vci_piece_value(rules, type) / 10;
}

// A piece's value to the team that began: negative if it is an enemy's.
static int worth_of(const struct exchange *exchange, int piece) {
    int value = exchange->values[piece_type(piece)];
    return seat_team(piece_seat(piece)) == exchange->team ? value : -value;
}

static int gain_of(const struct exchange *exchange, const struct journal *journal) {
    int gain = 0;
    for (const struct edit *edit = journal->edits; edit < journal->edits + journal->count; edit++)
        gain += worth_of(exchange, edit->after) - worth_of(exchange, edit->before);
    return gain;
}

struct capture {
    vc_move move;
    int cost; // the capturer's value
    int gain; // to the team that began
};

// The cheapest piece's most gainful capture on the square; VC_NO_MOVE if there is none.
static vc_status find_recapture(const struct exchange *exchange, int sign, struct capture *best) {
    const vc_game *game = exchange->game;
    const vc_move *moves;
    int count = vci_game_list_moves(game, &moves);
    *best = (struct capture){.move = VC_NO_MOVE};
    for (int i = 0; i < count; i++) {
        if (move_to(moves[i]) != exchange->square)
            continue;
        struct journal room;
        const struct journal *journal = vci_game_foresee(game, moves[i], &room);
        if (!vci_journal_captures(journal))
            continue;
        struct capture next = {moves[i], exchange->values[piece_type(journal->edits[0].before)],
                               gain_of(exchange, journal)};
        if (!best->move || next.cost < best->cost ||
            (next.cost == best->cost && sign * next.gain > sign * best->gain))
            *best = next;
    }
    return count < 0 ? count : VC_OK;
}

// Adds what the recaptures are worth to `gain`. The side to move makes one only if it pays.
static vc_status play_out(const struct exchange *exchange, vc_move move, int32_t *gain) {
    int gains[LONGEST_EXCHANGE], signs[LONGEST_EXCHANGE], count = 0;
    struct capture capture = {.move = move};
    while (count < LONGEST_EXCHANGE) {
        vc_status status = vci_game_push(exchange->game, capture.move, NULL);
        signs[count] = seat_team(game_turn(exchange->game)) == exchange->team ? 1 : -1;
        if (status == VC_OK)
            status = find_recapture(exchange, signs[count], &capture);
        if (status != VC_OK)
            return status;
        if (!capture.move)
            break;
        gains[count++] = capture.gain;
    }
    int rest = 0;
    while (count-- > 0)
        rest = signs[count] * max_int(0, signs[count] * (gains[count] + rest));
    *gain += rest;
    return VC_OK;
}

vc_status vci_game_exchange(const vc_game *game, vc_move move, const int32_t *values, int32_t *gain,
                            vc_error *error) {
    const struct rules *rules = game->rules;
    struct exchange exchange = {.team = seat_team(game_turn(game)), .square = move_to(move)};
    for (int type = 1; type <= rules->type_count; type++)
        exchange.values[type] = type == rules->king_type ? KING_VALUE
                                : values                 ? values[type - 1]
                                                         : vci_usual_value(rules, type);
    vc_status status = vci_game_new(game->variant, game->position, 1, &exchange.game, error);
    if (status != VC_OK)
        return status;
    struct journal room;
    int32_t total = gain_of(&exchange, vci_game_foresee(game, move, &room));
    status = play_out(&exchange, move, &total);
    vci_game_free(exchange.game);
    if (status != VC_OK)
        return vci_fail_memory(error);
    *gain = total;
    return VC_OK;
}
