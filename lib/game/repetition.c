#include "game/repetition.h"

#include "board/ending.h"

// The ply before which the position stood `times` occurrences ago, counting this one; or -1.
static long find_first_occurrence(const vc_game *game, int times) {
    const struct rules *rules = game->rules;
    uint64_t key = game->board->key(game->position);
    long oldest = 0;
    // With drops, or pawns of a user's making, even progress can be undone.
    if (!rules->has_hands && rules->line == 0)
        oldest = max_int(0, (int)game->ply_count - game->board->quiet_plies(game->position));
    for (long ply = (long)game->ply_count - rules->seat_count; ply >= oldest;
         ply -= rules->seat_count)
        if (game->plies[ply].key == key && --times <= 1)
            return ply;
    return -1;
}

static bool always_checked(const vc_game *game, size_t first) {
    for (size_t after = first + 1; after <= game->ply_count; after += 2)
        if (!(after == game->ply_count ? game->board->in_check(game->position)
                                       : game->plies[after].was_in_check))
            return false;
    return true;
}

// Replays the moves from `first` on a copy, following the pieces that its mover has kept chasing.
static bool always_chased(const vc_game *game, size_t first) {
    const struct board *board = game->board;
    struct position *position =
        memcpy(game->scratch->position, game->position, game->variant->field.position_size);
    for (size_t ply = game->ply_count; ply-- > first;) {
        if (game->plies[ply].move == VC_PASS)
            return false;
        board->unmake(position, game->plies[ply].move, game_undo_at(game, ply));
    }

    int streaks[MAX_SQUARES] = {0}; // of the piece on each square: the moves that have chased it
    int moves = 0, longest = 0;
    for (size_t ply = first; ply < game->ply_count; ply++) {
        vc_move move = game->plies[ply].move;
        if ((ply - first) % 2 == 0) {
            int16_t chased[MAX_SQUARES];
            for (int i = vci_grid_chased(position, move, chased); i-- > 0;)
                longest = max_int(longest, ++streaks[chased[i]]);
            if (longest < ++moves)
                return false;
        }
        int streak = streaks[move_from(move)];
        streaks[move_from(move)] = 0;
        streaks[move_to(move)] = streak;
        board->make(position, move, game_undo_at(game, game->ply_count), NULL);
    }
    return true;
}

// Of the side that made the move `first`, and every second move since.
static struct conduct conduct_since(const vc_game *game, size_t first) {
    const struct ending_rules *endings = &game->rules->endings;
    return (struct conduct){
        .checked = endings->perpetual_check_loses && always_checked(game, first),
        .chased = endings->perpetual_chase_loses && always_chased(game, first),
    };
}

struct verdict vci_game_repetition(const vc_game *game, int times) {
    long first = find_first_occurrence(game, times);
    if (first < 0)
        return (struct verdict){VC_REASON_NONE, VALUE_DRAW};
    return verdict_of_repetition(game->rules, game->board->turn(game->position),
                                 conduct_since(game, (size_t)first),
                                 conduct_since(game, (size_t)first + 1));
}
