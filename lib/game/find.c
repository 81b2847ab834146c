#include "game/find.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "game/game_text.h"
#include "game/refusal.h"
#include "notation/notation.h"
#include "rules/square.h"

// Keeps the moves that `fits` accepts, and returns their number.
ALWAYS_INLINE int keep(const vc_game *game, const struct move_spec *spec, vc_move *moves, int count,
                       bool (*fits)(const vc_game *game, const struct move_spec *spec,
                                    vc_move move)) {
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (fits(game, spec, moves[i]))
            moves[kept++] = moves[i];
    return kept;
}

static bool fits_origin(const vc_game *game, const struct move_spec *spec, vc_move move) {
    return spec_starts_on(game->rules, spec, move_from(move));
}

// A piece that enters by a gate is named as a promotion is.
static bool fits_promotion(const vc_game *game, const struct move_spec *spec, vc_move move) {
    int gate = game->rules->traits.has_gating ? move_gate(move) : VC_NO_SQUARE;
    if (gate != VC_NO_SQUARE)
        return spec->promotion == move_type(move) && (spec->gate == UNSTATED || spec->gate == gate);
    int promotion = move_promotion(move);
    if (spec->promotion == PROMOTION_MINUS)
        return move_is(move, FORM_DEMOTION);
    return spec->promotion == PROMOTION_PLUS ? game->rules->types[promotion].unpromoted != 0
                                             : spec->promotion == promotion;
}

// Fairy-Stockfish writes a1 for the wall of a move that has none.
static bool fits_wall(const vc_game *game, const struct move_spec *spec, vc_move move) {
    (void)game;
    return spec->wall == UNSTATED || spec->wall == max_int(move_wall(move), 0);
}

static bool is_pass(const vc_game *game, const struct move_spec *spec, vc_move move) {
    (void)game;
    (void)spec;
    return move_is(move, FORM_PASS);
}

static bool fits_chain(const vc_game *game, const struct move_spec *spec, vc_move move) {
    int path[MAX_CHAIN + 1];
    int count = vci_move_path(game->rules, move, path);
    return move_to(move) == spec->to && fits_origin(game, spec, move) &&
           (spec->via_count == UNSTATED ||
            (spec->via_count == count - 2 &&
             memcmp(spec->via, path + 1, (size_t)spec->via_count * sizeof *path) == 0));
}

static bool has_one_leg(const vc_game *game, const struct move_spec *spec, vc_move move) {
    (void)game;
    (void)spec;
    return move_form(move) != FORM_CHAIN;
}

// A text that names no square on the way means the direct move, if there is one.
static int match_legs(const vc_game *game, const struct move_spec *spec, vc_move *moves,
                      int count) {
    if (spec->via_count > 0)
        return keep(game, spec, moves, count, fits_chain);
    int direct = keep(game, spec, moves, count, has_one_leg);
    return direct ? direct : count;
}

static bool fits_castling(const vc_game *game, const struct move_spec *spec, vc_move move) {
    int king = move_from(move), rook = move_to(move);
    if (!move_is_castling(move))
        return false;
    if (move_is(move, FORM_CASTLING_ROOK_GATE) && spec->kind == SPEC_MOVE)
        return spec_origin(game->rules, spec) == rook && spec->to == king;
    return spec_is_castling(game->rules, spec, game_turn(game), king, rook);
}

static bool names_rook(const vc_game *game, const struct move_spec *spec, vc_move move) {
    (void)game;
    return move_to(move) == spec->to;
}

// Lists the legal castlings. Trying the two costs less than listing every move.
static int list_castlings(const vc_game *game, vc_move *moves) {
    const struct traits *traits = &game->rules->traits;
    if (traits->has_gating || traits->has_sequels)
        return game->board->generate(game->position, MOVES_QUIET, moves);
    struct layout layout;
    game->board->store(game->position, &layout);
    int king = layout.castling_kings[layout.turn], count = 0;
    for (int wing = WING_HIGH; wing <= WING_LOW; wing++) {
        int rook = layout.castling_rooks[layout.turn][wing];
        if (rook == VC_NO_SQUARE)
            continue;
        moves[count] = make_move(king, rook, FORM_CASTLING, 0);
        count += game->board->is_legal(game->position, moves[count]);
    }
    return count;
}

// The rook's square may also be where the king lands on the other side, and then names the rook.
static int match_castling(const vc_game *game, const struct move_spec *spec, vc_move *moves) {
    int count = keep(game, spec, moves, list_castlings(game, moves), fits_castling);
    int named = spec->kind == SPEC_MOVE ? keep(game, spec, moves, count, names_rook) : 0;
    return named ? named : count;
}

// Leaves the legal moves that fit in `moves`, whatever they promote to, and returns their number.
static int match(const vc_game *game, const struct move_spec *spec, vc_move *moves) {
    const struct board *board = game->board;
    if (spec->kind == SPEC_DROP) {
        moves[0] = make_move(spec->to, spec->to, FORM_DROP, spec->type);
        return board->is_legal(game->position, moves[0]);
    }
    if (spec->kind == SPEC_PASS)
        return keep(game, spec, moves, board->generate(game->position, MOVES_QUIET, moves),
                    is_pass);
    if (spec->kind != SPEC_MOVE)
        return match_castling(game, spec, moves);
    if (game->rules->traits.has_chains)
        return keep(game, spec, moves, board->generate(game->position, MOVES_ALL, moves),
                    fits_chain);

    int from = spec_origin(game->rules, spec), type = spec->type;
    if (from != VC_NO_SQUARE) {
        type = piece_type(board->piece_on(game->position, from));
        if (!type || (spec->type && spec->type != type))
            return 0;
    }
    int count = keep(game, spec, moves, board->generate_to(game->position, type, spec->to, moves),
                     fits_origin);
    if (game->rules->traits.has_multileg)
        count = match_legs(game, spec, moves, count);
    if (count == 0 && from != VC_NO_SQUARE && spec->via_count <= 0 && game->rules->castling.enabled)
        return match_castling(game, spec, moves);
    return count;
}

static COLD vc_status refuse_ambiguous(const vc_game *game, const vc_move *moves, int count,
                                       vc_error *error) {
    enum { SHOWN = 8 };
    bool lacks_wall = true;
    for (int i = 1; i < count; i++)
        lacks_wall &= (uint32_t)moves[i] == (uint32_t)moves[0];
    char names[SHOWN * 32];
    struct text text = text_over(names, sizeof names);
    for (int i = 0; i < min_int(count, SHOWN); i++) {
        vci_text_add(&text, i == 0 ? "" : i == count - 1 ? " or " : ", ");
        vci_write_coordinates(game->rules, moves[i], VC_NOTATION_UCI, &text);
    }
    vci_text_add(&text, count > SHOWN ? " or others" : "");
    vci_text_finish(&text);
    if (lacks_wall)
        vci_error_set(error, VC_ERROR_AMBIGUOUS_MOVE, "say where the %s goes: %s",
                      game->rules->traits.wall_name, names);
    else
        vci_error_set(error, VC_ERROR_AMBIGUOUS_MOVE, "it could be %s", names);
    if (error)
        error->to = move_to(moves[0]);
    return VC_ERROR_AMBIGUOUS_MOVE;
}

// `bc4` is a bishop's move only if no pawn on the b-file can be meant.
static bool pawn_is_meant(const vc_game *game, const struct move_spec *spec) {
    const struct rules *rules = game->rules;
    int seat = game->board->turn(game->position);
    int rank = rules_rank(rules, spec->to) + (seat ? 1 : -1);
    // With nothing to capture, and no `x`, only an Anarch pawn could leave its file.
    if (spec->from_file != rules_file(rules, spec->to) && !spec->is_capture &&
        !rules->traits.has_emulation && game->board->piece_on(game->position, spec->to) == NO_PIECE)
        return false;
    return !spec->is_guess && rules_on_board(rules, spec->from_file, rank) &&
           abs(spec->from_file - rules_file(rules, spec->to)) <= 1 &&
           game->board->piece_on(game->position, rules_square(rules, spec->from_file, rank)) ==
               make_piece(seat, spec->type);
}

vc_status vci_game_match(const vc_game *game, const struct move_spec *specs, int spec_count,
                         vc_move *move, vc_error *error) {
    vc_move *moves = vci_game_move_room(game);
    if (!moves)
        return vci_fail_memory(error);
    for (const struct move_spec *spec = specs; spec < specs + spec_count; spec++) {
        if (spec->is_guess && pawn_is_meant(game, specs))
            continue;
        int count = match(game, spec, moves);
        if (count == 0)
            continue;
        int kept = keep(game, spec, moves, count, fits_promotion);
        if (kept == 0)
            return vci_refuse_promotion(game, spec, moves, count, error);
        if (game->rules->traits.has_sequels &&
            (kept = keep(game, spec, moves, kept, fits_wall)) == 0)
            return vci_refuse_spec(game, spec, error);
        if (kept > 1)
            return refuse_ambiguous(game, moves, kept, error);
        *move = moves[0];
        return VC_OK;
    }
    return vci_refuse_spec(game, specs, error);
}

vc_status vci_name_move(vc_status status, const char *name, vc_error *error) {
    if (status == VC_ERROR_AMBIGUOUS_MOVE)
        vci_error_prefix(error, "%s is ambiguous: ", name);
    else if (status == VC_ERROR_ILLEGAL_MOVE)
        vci_error_prefix(error, "%s is illegal: ", name);
    else if (status == VC_ERROR_GAME_OVER)
        vci_error_prefix(error, "%s cannot be played: ", name);
    return status;
}

vc_status vci_game_find_move(const vc_game *game, int from, int to, int type, vc_move *move,
                             vc_error *error) {
    struct move_spec spec = spec_between(game->rules, from, to, type);
    return vci_game_match(game, &spec, 1, move, error);
}

static vc_status parse(const vc_game *game, const char *text, size_t length, int notation,
                       vc_move *move, vc_error *error) {
    struct move_context context;
    if (!vci_game_move_context(game, &context))
        return vci_fail_memory(error);
    struct move_spec readings[MAX_READINGS];
    int count = vci_read_move_in(&context, text, length, notation, readings, error);
    if (count <= 0)
        return count ? count : VC_ERROR_MALFORMED_MOVE;
    return vci_game_match(game, readings, count, move, error);
}

static COLD vc_status refuse_malformed(const struct rules *rules, const char *text, size_t length,
                                       bool is_from_0, vc_error *error) {
    int last = rules_squares(rules) - 1 - (is_from_0 ? rules->files : 0);
    return vci_fail(
        error, VC_ERROR_MALFORMED_MOVE,
        "'%s' is not a move of %s: write a piece and a square, or two squares, from a%d to %s",
        vci_excerpt(text, length).text, rules->name, !is_from_0, vci_square_name(rules, last).text);
}

// Refusals name squares with ranks from 1, so the move is shown both ways.
static vc_status parse_from_0(const vc_game *game, const char *text, size_t length, int notation,
                              vc_move *move, vc_error *error) {
    char buffer[64], name[3 * sizeof buffer];
    struct text shifted = text_over(buffer, sizeof buffer);
    vc_status status = vci_shift_ranks(text, length, 1, &shifted) && shifted.length < sizeof buffer
                           ? parse(game, buffer, shifted.length, notation, move, error)
                           : VC_ERROR_MALFORMED_MOVE;
    if (status == VC_ERROR_MALFORMED_MOVE)
        return refuse_malformed(game->rules, text, length, true, error);
    if (status == VC_OK)
        return VC_OK;
    snprintf(name, sizeof name, "%s (%s with ranks from 1)", vci_excerpt(text, length).text,
             vci_excerpt(buffer, shifted.length).text);
    return vci_name_move(status, name, error);
}

vc_status vci_game_parse_move_as(const vc_game *game, const char *text, size_t length, int notation,
                                 vc_move *move, vc_error *error) {
    if (vci_counts_from_0(game->rules, notation) &&
        !vci_is_relative_move(game->rules, text, length))
        return parse_from_0(game, text, length, notation, move, error);
    vc_status status = parse(game, text, length, notation, move, error);
    if (status == VC_ERROR_MALFORMED_MOVE)
        return refuse_malformed(game->rules, text, length, false, error);
    return status == VC_OK ? VC_OK : vci_name_move(status, vci_excerpt(text, length).text, error);
}

vc_status vci_game_parse_move(const vc_game *game, const char *text, size_t length, vc_move *move,
                              vc_error *error) {
    return vci_game_parse_move_as(game, text, length, VC_NOTATION_SAN, move, error);
}
