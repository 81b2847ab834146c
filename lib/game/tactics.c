#include "game/tactics.h"

#include <stdlib.h>

void vci_list_insert(struct square_list *list, int square) {
    int at = list->count;
    while (at > 0 && list->squares[at - 1] > square)
        at--;
    if (at > 0 && list->squares[at - 1] == square)
        return;
    for (int i = list->count++; i > at; i--)
        list->squares[i] = list->squares[i - 1];
    list->squares[at] = (int16_t)square;
}

static bool includes(const struct square_list *list, int square) {
    for (int i = 0; i < list->count; i++)
        if (list->squares[i] == square)
            return true;
    return false;
}

static bool are_enemies(int seat, int other) {
    return seat_team(seat) != seat_team(other);
}

static void insert_all(struct square_list *list, const int16_t *squares, int count) {
    for (int i = 0; i < count; i++)
        vci_list_insert(list, squares[i]);
}

void vci_list_attackers(const vc_game *game, const struct position *position, int square,
                        struct square_list *attackers) {
    int16_t squares[MAX_SQUARES];
    attackers->count = 0;
    insert_all(attackers, squares, game->board->attackers(position, square, squares));
    FOR_EACH_USE(game->rules, add_attackers, use)
        for (int team = 0; team < 2; team++)
            insert_all(
                attackers, squares,
                use->mechanic->add_attackers(use->settings, position, square, team, NULL, squares));
}

// For pieces that only leap and slide, which is several times faster than asking of every square.
static void trace_attacks(const vc_game *game, int from, int piece, struct square_list *attacks) {
    const struct rules *rules = game->rules;
    const struct piece_type *type = &rules->types[piece_type(piece)];
    int home_file = rules_file(rules, from), home_rank = rules_rank(rules, from);
    for (const struct step *step = type->steps; step < type->steps + type->step_count; step++) {
        struct offset offset = rules_turn(rules, piece_seat(piece), step->offset);
        int file = home_file, rank = home_rank;
        for (int left = step->flags & STEP_CAPTURES ? step->range : 0; left > 0; left--) {
            file += offset.file;
            rank += offset.rank;
            if (!rules_on_board(rules, file, rank))
                break;
            int to = rules_square(rules, file, rank);
            vci_list_insert(attacks, to);
            if (game->board->piece_on(game->position, to) != NO_PIECE)
                break;
        }
    }
}

void vci_list_attacks(const vc_game *game, int from, struct square_list *attacks) {
    int piece = game->board->piece_on(game->position, from);
    attacks->count = 0;
    if (!piece_type(piece))
        return;
    if (game->variant->field.kind == BOARD_BITBOARD && !game->rules->traits.has_emulation) {
        trace_attacks(game, from, piece, attacks);
        return;
    }
    for (int to = 0; to < rules_squares(game->rules); to++) {
        struct square_list attackers;
        vci_list_attackers(game, game->position, to, &attackers);
        if (includes(&attackers, from))
            vci_list_insert(attacks, to);
    }
}

// Only a board that calls the hooks has positions that they can read.
static bool is_deterred(const vc_game *game, const struct position *position, int from, int to) {
    if (!(game->board->abilities & 1 << NEED_HOOKS))
        return false;
    FOR_EACH_USE(game->rules, deters, use)
        if (use->mechanic->deters(use->settings, position, from, to))
            return true;
    return false;
}

static void list_checkers_of(const vc_game *game, const struct position *position, int seat,
                             struct square_list *checkers) {
    int16_t royals[MAX_SQUARES];
    checkers->count = 0;
    for (int royal = game->board->checked(position, seat, royals); royal-- > 0;) {
        struct square_list attackers;
        vci_list_attackers(game, position, royals[royal], &attackers);
        for (int i = 0; i < attackers.count; i++) {
            int from = attackers.squares[i];
            if (are_enemies(seat, piece_seat(game->board->piece_on(position, from))) &&
                !is_deterred(game, position, from, royals[royal]))
                vci_list_insert(checkers, from);
        }
    }
}

void vci_list_checkers(const vc_game *game, struct square_list *checkers) {
    list_checkers_of(game, game->position, game_turn(game), checkers);
}

// The game's position with one square changed, in its scratch room. Rights could be wrong there.
static const struct position *imagine(const vc_game *game, int square, int piece) {
    struct layout layout;
    game->board->store(game->position, &layout);
    memset(layout.castling_rooks, VC_NO_SQUARE, sizeof layout.castling_rooks);
    memset(layout.castling_kings, VC_NO_SQUARE, sizeof layout.castling_kings);
    layout.en_passant_count = 0;
    layout.passer = VC_NO_SQUARE;
    layout.pieces[square] = (uint8_t)piece;
    game->board->load(game->scratch->position, game->variant->field.tables, &layout);
    return game->scratch->position;
}

// Any piece that is not a king will do to fill a square.
static int filler(const struct rules *rules, int seat) {
    return make_piece(seat, rules->king_type == 1 && rules->type_count > 1 ? 2 : 1);
}

void vci_list_pinners(const vc_game *game, int square, int seat, struct square_list *pinners) {
    bool is_empty = game->board->piece_on(game->position, square) == NO_PIECE;
    list_checkers_of(game, is_empty ? game->position : imagine(game, square, NO_PIECE), seat,
                     pinners);
    if (pinners->count == 0)
        return;
    struct square_list anyway;
    list_checkers_of(game,
                     is_empty ? imagine(game, square, filler(game->rules, seat)) : game->position,
                     seat, &anyway);
    int kept = 0;
    for (int i = 0; i < pinners->count; i++)
        if (!includes(&anyway, pinners->squares[i]))
            pinners->squares[kept++] = pinners->squares[i];
    pinners->count = kept;
}

void vci_list_pinned(const vc_game *game, int pinner, struct square_list *pinned) {
    int own = game->board->piece_on(game->position, pinner);
    pinned->count = 0;
    for (int square = 0; piece_type(own) && square < rules_squares(game->rules); square++) {
        int piece = game->board->piece_on(game->position, square);
        if (!piece_type(piece) || !are_enemies(piece_seat(own), piece_seat(piece)))
            continue;
        struct square_list pinners;
        vci_list_pinners(game, square, piece_seat(piece), &pinners);
        if (includes(&pinners, pinner))
            vci_list_insert(pinned, square);
    }
}

bool vci_journal_captures(const struct journal *journal) {
    for (const struct edit *edit = journal->edits; edit < journal->edits + journal->count; edit++)
        if (edit->to == VC_NO_SQUARE && piece_type(edit->before))
            return true;
    return false;
}

// A bit for each enemy of a seat that is in check.
static unsigned checked_enemies(const vc_game *game, int seat) {
    int16_t royals[MAX_SQUARES];
    unsigned seats = 0;
    for (int enemy = !seat_team(seat); enemy < game->rules->seat_count; enemy += 2)
        seats |= (unsigned)(game->board->checked(game->position, enemy, royals) > 0) << enemy;
    return seats;
}

int vci_move_flags(const vc_game *game, vc_move move) {
    const struct board *board = game->board;
    struct undo *undo = game_undo_at(game, game->ply_count);
    struct journal room;
    int seat = game_turn(game);
    // Among four seats, a check that stands may be a partner's.
    unsigned standing = game->rules->seat_count > 2 ? checked_enemies(game, seat) : 0;
    int flags = move_is(move, FORM_EN_PASSANT) ? VC_MOVE_EN_PASSANT : 0;
    board->make(game->position, move, undo);
    if (vci_journal_captures(board->journal(game->position, move, undo, &room)))
        flags |= VC_MOVE_CAPTURES;
    if (checked_enemies(game, seat) & ~standing)
        flags |= VC_MOVE_CHECKS;
    if (board->quiet_plies(game->position) == 0)
        flags |= VC_MOVE_ZEROES;
    board->unmake(game->position, move, undo);
    return flags;
}

int vci_crossed_square(const vc_game *game) {
    const struct rules *rules = game->rules;
    struct layout layout;
    game->board->store(game->position, &layout);
    if (layout.en_passant_count > 0)
        return layout.en_passant[0];
    vc_move move = game_last_move(game);
    if (move == VC_PASS || !move_is(move, FORM_PLAIN))
        return VC_NO_SQUARE;
    int from = move_from(move), to = move_to(move);
    int files = rules_file(rules, to) - rules_file(rules, from);
    int ranks = rules_rank(rules, to) - rules_rank(rules, from);
    bool crosses = max_int(abs(files), abs(ranks)) > 1 && piece_type(layout.pieces[to]) &&
                   vci_has_step(rules, layout.pieces[to], from, to, STEP_PASSES);
    return crosses ? rules_square(rules, rules_file(rules, to) - sign_of(files),
                                  rules_rank(rules, to) - sign_of(ranks))
                   : VC_NO_SQUARE;
}
