#include "game/premove.h"

#include "mechanics/multileg_walk.h"

static bool is_hole(const vc_game *game, int square) {
    return game->board->piece_on(game->position, square) == WALL &&
           !game->rules->traits.has_sequels;
}

static void add_pattern(const vc_game *game, int from, int piece, struct square_list *targets) {
    const struct rules *rules = game->rules;
    const struct region *allowed =
        &rules->types[piece_type(piece)].seats[piece_seat(piece)].allowed;
    for (int to = 0; to < rules_squares(rules); to++) {
        if (!is_hole(game, to) && rules_in(rules, allowed, to) &&
            (vci_has_step(rules, piece, from, to, STEP_MOVES) ||
             vci_has_step(rules, piece, from, to, STEP_CAPTURES)))
            vci_list_insert(targets, to);
    }
}

static bool add_arrival(void *context, const struct arrival *arrival) {
    vci_list_insert(context, arrival->to);
    return false;
}

// Where the piece's multi-leg moves, and those round a cylinder, lead with nothing in the way.
static void add_multilegs(const vc_game *game, int from, int piece, struct square_list *targets) {
    const struct type_rules *own = &game->rules->types[piece_type(piece)].seats[piece_seat(piece)];
    struct layout layout;
    layout_clear(&layout);
    layout.pieces[from] = (uint8_t)piece;
    game->board->load(game->scratch->position, game->variant->field.tables, &layout);
    struct square_list ends;
    ends.count = 0;
    vci_walk_multilegs(&(struct walk){game->scratch->position, NO_OVERLAY, VC_NO_SQUARE, from,
                                      add_arrival, &ends});
    for (int i = 0; i < ends.count; i++)
        if (ends.squares[i] != from && rules_in(game->rules, &own->allowed, ends.squares[i]) &&
            !is_hole(game, ends.squares[i]))
            vci_list_insert(targets, ends.squares[i]);
}

static void add_castling(const vc_game *game, int from, int seat, struct square_list *targets) {
    struct layout layout;
    game->board->store(game->position, &layout);
    for (int wing = WING_HIGH; wing <= WING_LOW && layout.castling_kings[seat] == from; wing++) {
        int rook = layout.castling_rooks[seat][wing];
        if (rook == VC_NO_SQUARE)
            continue;
        int landing = rules_castling_targets(game->rules, from, rook).king;
        vci_list_insert(targets, landing == from ? rook : landing);
    }
}

static vc_status add_legal_moves(const vc_game *game, int from, struct square_list *targets) {
    const vc_move *moves;
    int count = vci_game_list_moves(game, &moves);
    for (int i = 0; i < count; i++)
        if (move_from(moves[i]) == from && move_to(moves[i]) != from && !move_is_castling(moves[i]))
            vci_list_insert(targets, move_to(moves[i]));
    return count < 0 ? count : VC_OK;
}

// Mechanics give moves that no pattern shows, such as a chain of jumps. Trying each move of the
// seat before finds them.
static vc_status add_replies(const vc_game *game, int from, int seat, struct square_list *targets) {
    const vc_move *moves;
    vc_game *trial = NULL;
    int count = vci_game_list_moves(game, &moves);
    vc_status status =
        count < 0 ? count : vci_game_new(game->variant, game->position, 1, &trial, NULL);
    for (int i = 0; i < count && status == VC_OK; i++) {
        // Where a wall goes only takes moves away, so one place for it will do.
        if (i > 0 && (uint32_t)moves[i] == (uint32_t)moves[i - 1])
            continue;
        status = vci_game_push(trial, moves[i], NULL);
        if (status != VC_OK)
            break;
        if (game_turn(trial) == seat)
            status = add_legal_moves(trial, from, targets);
        vci_game_pop(trial);
    }
    vci_game_free(trial);
    return status;
}

vc_status vci_list_premoves(const vc_game *game, int from, struct square_list *targets) {
    int piece = game->board->piece_on(game->position, from), seat = piece_seat(piece);
    targets->count = 0;
    if (!piece_type(piece))
        return VC_OK;
    add_pattern(game, from, piece, targets);
    if (game->rules->types[piece_type(piece)].multileg_count)
        add_multilegs(game, from, piece, targets);
    add_castling(game, from, seat, targets);
    return seat == game_turn(game) ? add_legal_moves(game, from, targets)
                                   : add_replies(game, from, seat, targets);
}
