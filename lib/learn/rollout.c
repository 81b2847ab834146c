#include "learn/rollout.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "game/outcome.h"
#include "game/random_play.h"
#include "learn/replay.h"
#include "learn/target.h"
#include "search/searcher.h"

enum {
    MAX_ROLLOUT_PLIES = 400,
    RANDOM_MOVE_ONE_IN = 64, // noise after the opening, so that uneven material occurs
    DECIDED_PLIES = 4,       // adjudicate a win after this many decisive scores in a row
    DRAWN_SCORE = 8,
    DRAWN_PLIES = 24,      // and a draw after this many within DRAWN_SCORE
    LOPSIDED_SCORE = 600,  // an opening with such a lead is drawn again,
    OPENING_ATTEMPTS = 4,  // up to so many times in all
    PLAYED_OUT_ONE_IN = 8, // such games are not adjudicated, so that won endings occur
};

struct rollout {
    vc_game *game;
    uint64_t random;
    bool is_adjudicated;
    struct layout first; // the position of the first search
    int plies;
    struct shard_label labels[MAX_ROLLOUT_PLIES];
    int decided, drawn; // plies in a row; `decided` is negative where the second team leads
};

// Whether a turn captures or promotes. Flipping pieces does neither.
static bool is_noisy(const vc_game *game, vc_move move) {
    struct journal room;
    const struct journal *journal = vci_game_foresee(game, move, &room);
    for (const struct edit *edit = journal->edits; edit < journal->edits + journal->count; edit++) {
        bool is_lifted = piece_type(edit->before) && edit->from != VC_NO_SQUARE;
        if (is_lifted &&
            (edit->to == VC_NO_SQUARE || piece_type(edit->after) != piece_type(edit->before)))
            return true;
    }
    return false;
}

// In some games every move captures, and there the static evaluation is all that a search has.
// Returns 1, 0 or VC_ERROR_MEMORY.
static int is_quiet(const vc_game *game, vc_move best) {
    if (game->board->in_check(game->position))
        return false;
    if (!is_noisy(game, best))
        return true;
    const vc_move *moves;
    int count = game->rules->traits.must_capture ? 0 : vci_game_list_moves(game, &moves);
    for (int i = 0; i < count; i++)
        if (!is_noisy(game, moves[i]))
            return false;
    return min_int(count, 1);
}

static int sign_of_mover(const vc_game *game) {
    return seat_team(game_turn(game)) ? -1 : 1;
}

static vc_status play_ply(struct rollout *rollout, vc_searcher *searcher, vc_error *error) {
    vc_game *game = rollout->game;
    vc_search_result found;
    vc_status status = vci_searcher_run(searcher, game, &found, error);
    if (status != VC_OK)
        return status;
    int quiet = is_quiet(game, found.move);
    if (quiet < 0)
        return vci_fail_memory(error);
    int leader = abs(found.score) >= DECIDED_SCORE ? sign_of(found.score) * sign_of_mover(game) : 0;
    rollout->decided =
        leader && sign_of(rollout->decided) == leader ? rollout->decided + leader : leader;
    rollout->drawn = abs(found.score) <= DRAWN_SCORE ? rollout->drawn + 1 : 0;
    struct shard_label *label = &rollout->labels[rollout->plies++];
    *label = (struct shard_label){.ply = (int)game->ply_count,
                                  .team = seat_team(game_turn(game)),
                                  .score = found.score,
                                  .flags = quiet ? SHARD_QUIET : 0,
                                  .move = found.move};
    if (random_below(&rollout->random, RANDOM_MOVE_ONE_IN) == 0) {
        label->flags |= SHARD_RANDOM;
        status = vci_random_move(game, &rollout->random, &label->move, error);
    }
    return status == VC_OK ? vci_game_push(game, label->move, error) : status;
}

static int result_so_far(const struct rollout *rollout) {
    int result = vci_game_outcome(rollout->game).result;
    if (result == VC_RESULT_NONE && rollout->is_adjudicated &&
        abs(rollout->decided) >= DECIDED_PLIES)
        return rollout->decided > 0 ? VC_RESULT_WHITE_WINS : VC_RESULT_BLACK_WINS;
    return result == VC_RESULT_NONE && rollout->drawn >= DRAWN_PLIES ? VC_RESULT_DRAW : result;
}

static void finish_labels(struct rollout *rollout, uint32_t number) {
    int result = result_so_far(rollout);
    for (int i = 0; i < rollout->plies; i++) {
        struct shard_label *label = &rollout->labels[i];
        label->game = number;
        label->result = result_sign(result, label->team);
        label->flags |= result == VC_RESULT_NONE ? SHARD_UNFINISHED : 0;
    }
}

static vc_status pack(const struct rollout *rollout, struct rollout_result *result,
                      vc_error *error) {
    const vc_variant *variant = rollout->game->variant;
    struct text bytes = {0};
    vci_put_game(&bytes, variant->rules, &rollout->first, rollout->labels, rollout->plies);
    *result = (struct rollout_result){vci_allocate(&variant->allocator, bytes.length, 1),
                                      bytes.length, rollout->plies};
    bytes = text_over(result->bytes, result->size);
    vci_put_game(&bytes, variant->rules, &rollout->first, rollout->labels, rollout->plies);
    return result->bytes ? VC_OK : vci_fail_memory(error);
}

static vc_status turn_into_format_1(const vc_variant *variant, uint32_t number,
                                    struct rollout_result *result, vc_error *error) {
    struct rollout_result packed = *result;
    struct shard_game game = {(unsigned char *)packed.bytes, packed.size, number, packed.positions,
                              0};
    result->size = (size_t)packed.positions * vci_record_size(variant->rules);
    result->bytes = vci_allocate(&variant->allocator, result->size, 1);
    struct text records = text_over(result->bytes, result->size);
    vc_status status =
        result->bytes ? vci_unpack_game(variant, &game, &records, error) : vci_fail_memory(error);
    vci_release(&variant->allocator, packed.bytes);
    return status;
}

// Draws an opening, and plays the first searched ply. A game that is over as it starts is refused
// by the searcher.
static vc_status open_game(struct rollout *rollout, const vc_variant *variant, int random_plies,
                           vc_searcher *searcher, vc_error *error) {
    vci_game_free(rollout->game);
    rollout->game = NULL;
    rollout->plies = rollout->decided = rollout->drawn = 0;
    // The opening's length varies, so that every seat gets to make the first searched move.
    int plies = random_plies + random_below(&rollout->random, MAX_SEATS);
    vc_status status =
        vci_random_opening(variant, plies, random_next(&rollout->random), &rollout->game, error);
    if (status != VC_OK)
        return status;
    rollout->game->board->store(rollout->game->position, &rollout->first);
    rollout->first.move_number = vci_game_move_number(rollout->game);
    return play_ply(rollout, searcher, error);
}

static vc_status play_game(struct rollout *rollout, const vc_variant *variant, int random_plies,
                           vc_searcher *searcher, vc_error *error) {
    vci_search_clear(&searcher->search);
    vc_status status;
    int attempts = 0;
    do
        status = open_game(rollout, variant, random_plies, searcher, error);
    while (status == VC_OK && abs(rollout->labels->score) >= LOPSIDED_SCORE &&
           ++attempts < OPENING_ATTEMPTS);
    while (status == VC_OK && rollout->plies < MAX_ROLLOUT_PLIES &&
           result_so_far(rollout) == VC_RESULT_NONE)
        status = play_ply(rollout, searcher, error);
    return status;
}

vc_status vci_roll_out(const vc_variant *variant, const struct shard_config *config, int format,
                       uint32_t number, vc_searcher *searcher, struct rollout_result *result,
                       vc_error *error) {
    struct rollout rollout = {.random = mix_bits(mix_bits(config->seed) + number)};
    rollout.is_adjudicated = random_below(&rollout.random, PLAYED_OUT_ONE_IN) != 0;
    vc_status status = play_game(&rollout, variant, (int)config->random_plies, searcher, error);
    if (status == VC_OK) {
        finish_labels(&rollout, number);
        status = pack(&rollout, result, error);
    }
    vci_game_free(rollout.game);
    return status == VC_OK && format == 1 ? turn_into_format_1(variant, number, result, error)
                                          : status;
}
