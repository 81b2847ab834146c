// A game: a start, the moves since, clocks and any declared ending.
#pragma once

#include "base/text.h"
#include "game/clock.h"
#include "game/variant.h"

enum { MAX_PLIES = 1000000 };

struct ply {
    vc_move move;       // or VC_PASS
    uint64_t key;       // of the position before the move
    bool was_in_check;  // likewise; kept only where perpetual check loses
    struct clock clock; // the mover's, before the move
    int64_t time_left;  // the mover's main time after it, or -1 with no clock
};

// Working room, apart from the game so that questions about a const game can use it.
struct scratch {
    vc_move *moves;
    size_t capacity;
    struct position *position; // for trying out what the game's own must not see
};

struct vc_game {
    vc_variant *variant;
    const struct rules *rules; // the variant's, at hand
    const struct board *board; // likewise

    struct position *position; // questions may make a move on it, and take it back
    struct position *start;
    int start_move_number, start_turn;

    struct ply *plies;
    unsigned char *undos; // one of board->undo_size for each ply, and a spare
    size_t ply_count, ply_capacity, undo_capacity;
    struct scratch *scratch;

    bool is_strict;
    bool has_fide_draws;
    int declared_reason; // or VC_REASON_NONE
    int declared_result;

    vc_time_control controls[MAX_SEATS];
    struct clock clocks[MAX_SEATS];
    int64_t spent; // on the move in progress
};

// The position is valid, and is copied.
vc_status vci_game_new(const vc_variant *variant, const struct position *start, int move_number,
                       vc_game **game, vc_error *error);
vc_status vci_game_from_fen(const vc_variant *variant, const char *fen, vc_game **game,
                            vc_error *error);
vc_status vci_game_from_start(const vc_variant *variant, int number, vc_game **game,
                              vc_error *error);
vc_status vci_game_copy(const vc_game *game, vc_game **copy, vc_error *error);
void vci_game_free(vc_game *game);

// Makes the scratch room fit the position's moves. Null if memory is out.
vc_move *vci_game_move_room(const vc_game *game);

static inline int game_turn(const vc_game *game) {
    return (game->start_turn + (int)game->ply_count) & (game->rules->seat_count - 1);
}

static inline struct undo *game_undo_at(const vc_game *game, size_t ply) {
    return (struct undo *)(game->undos + ply * game->board->undo_size);
}

// Lists the legal moves in the scratch room, until its next use. Returns their number or a status.
int vci_game_list_moves(const vc_game *game, const vc_move **moves);

// Plays a move that is known to be legal, or a pass that is known to be allowed.
vc_status vci_game_push(vc_game *game, vc_move move, vc_error *error);
void vci_game_pop(vc_game *game);

// VC_ERROR_GAME_OVER if a declared ending, or the strict setting, refuses moves.
vc_status vci_game_check_open(const vc_game *game, vc_error *error);

// The same, or if the game has ended on the board.
vc_status vci_game_check_playable(const vc_game *game, vc_error *error);

// Both refuse, with the reason, what the rules or an ending do not allow.
vc_status vci_game_play(vc_game *game, vc_move move, vc_error *error);
vc_status vci_game_pass(vc_game *game, vc_error *error);

// Finds the legal move between two squares, as vc_game_find_move() does. They are on the board.
vc_status vci_game_find_move(const vc_game *game, int from, int to, int type, vc_move *move,
                             vc_error *error);

// Reads a legal move in any notation. The text need not end with a zero.
vc_status vci_game_parse_move(const vc_game *game, const char *text, size_t length, vc_move *move,
                              vc_error *error);

// The move is legal, or VC_PASS, which is written `--`.
vc_status vci_game_write_san(const vc_game *game, vc_move move, struct text *text);

void vci_game_write_fen(const vc_game *game, struct text *text);
void vci_game_write_start_fen(const vc_game *game, struct text *text);
int vci_game_start_number(const vc_game *game); // or VC_ERROR_STATE or VC_ERROR_MEMORY
int vci_game_move_number(const vc_game *game);

// The ending that leaves no legal moves, if the position has one.
struct verdict vci_game_verdict(const vc_game *game);

vc_outcome vci_game_outcome(const vc_game *game);
vc_status vci_game_declare(vc_game *game, int reason, int loser, vc_error *error);

// Null for what is no vc_result, and for no vc_reason or none.
const char *vci_result_name(int result);
const char *vci_reason_name(int reason);

// A null control removes the clock.
void vci_game_set_clock(vc_game *game, int seat, const vc_time_control *control);
void vci_game_spend_time(vc_game *game, int64_t milliseconds);
