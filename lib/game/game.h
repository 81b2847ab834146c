// A game: a start, the moves since, clocks and any declared ending.
#pragma once

#include "game/clock.h"
#include "game/variant.h"

enum { MAX_PLIES = 1000000 };

// In a history, this marks a host's change to the position; see event.h.
#define EVENT_BIT ((vc_move)1 << 52)

static inline bool move_is_event(vc_move move) {
    return move & EVENT_BIT;
}

struct ply {
    struct ply_entry entry;
    struct clock clock; // the mover's, before the move
    int64_t time_left;  // the mover's main time after it, or -1 with no clock
};

// A hash table of the keys of the first `count` plies. repetition.c fills it when it is needed.
struct key_index {
    int32_t *buckets; // the latest ply in each, or -1
    size_t bucket_count, count;
};

// Working room, apart from the game so that questions about a const game can use it.
struct scratch {
    vc_move *moves;
    size_t capacity;
    struct position *position; // for trying out what the game's own must not see
    struct key_index keys;
};

struct vc_game {
    vc_variant *variant;
    const struct rules *rules; // the variant's, at hand
    const struct board *board; // likewise
    size_t undo_size;          // likewise

    struct position *position; // questions may make a move on it, and take it back
    struct position *start;
    int start_move_number, start_turn;

    struct ply *plies;
    unsigned char *undos; // one for each ply, and a spare
    size_t ply_count, ply_capacity, undo_capacity;
    struct scratch *scratch;

    unsigned char *snapshots; // the position before each event
    size_t event_count, snapshot_capacity;
    size_t settled_ply; // the first after the last event; no rule looks further back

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
    return game->board->turn(game->position);
}

// VC_PASS if there has been none since the start or the last event.
static inline vc_move game_last_move(const vc_game *game) {
    return game->ply_count > game->settled_ply ? game->plies[game->ply_count - 1].entry.move
                                               : VC_PASS;
}

static inline struct undo *game_undo_at(const vc_game *game, size_t ply) {
    return (struct undo *)(game->undos + ply * game->undo_size);
}

// The plies from `settled_ply` on.
static inline struct ply_log game_log(const vc_game *game) {
    return (struct ply_log){game->plies + game->settled_ply, sizeof *game->plies,
                            game_undo_at(game, game->settled_ply), game->undo_size,
                            (int)(game->ply_count - game->settled_ply)};
}

static inline int32_t *key_bucket(const struct key_index *index, uint64_t key) {
    return &index->buckets[(key & UINT32_MAX) * index->bucket_count >> 32];
}

// Lists the legal moves in the scratch room, until its next use. Returns their number or a status.
int vci_game_list_moves(const vc_game *game, const vc_move **moves);

// Plays a move that is known to be legal, or a pass that is known to be allowed.
vc_status vci_game_push(vc_game *game, vc_move move, vc_error *error);
void vci_game_pop(vc_game *game);

// The parts of a push, which play.c shares. The board's move comes between the last two.
COLD vc_status vci_game_make_room(vc_game *game, vc_error *error);

static inline bool game_has_room(const vc_game *game) {
    size_t index = game->ply_count;
    return index < game->ply_capacity && index + 1 < game->undo_capacity && index < MAX_PLIES;
}

ALWAYS_INLINE struct ply *game_begin_ply(const vc_game *game, vc_move move) {
    struct ply *ply = &game->plies[game->ply_count];
    ply->entry.move = move;
    ply->entry.was_in_check =
        game->rules->traits.judges_conduct && game->board->in_check(game->position);
    return ply;
}

ALWAYS_INLINE void game_end_ply(vc_game *game, struct ply *ply) {
    int seat = ply->entry.turn;
    ply->clock = game->clocks[seat];
    ply->time_left = -1;
    if (ply->clock.is_running) {
        game->clocks[seat] = vci_clock_press(&ply->clock, &game->controls[seat], game->spent);
        ply->time_left = game->clocks[seat].remaining;
    }
    game->spent = 0;
    game->ply_count++;
}

// What a legal move would do. The journal lasts until the game is next used.
const struct journal *vci_game_foresee(const vc_game *game, vc_move move, struct journal *room);

int vci_game_start_number(const vc_game *game); // or VC_ERROR_STATE or VC_ERROR_MEMORY
int vci_game_move_number(const vc_game *game);
