#include "lab/match.h"

#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "game/outcome.h"
#include "game/random_play.h"
#include "lab/key_set.h"
#include "lab/match_game.h"

vc_status vci_match_new(const vc_variant *variant, vc_match **match, vc_error *error) {
    vc_match *made = vci_allocate_zeroed(&variant->allocator, 1, sizeof *made);
    if (!made)
        return vci_fail_memory(error);
    made->variant = vci_variant_retain(variant);
    made->settings = (struct match_settings){
        .games = 100, .threads = 1, .random_plies = 4, .max_plies = 600, .elo_high = 10};
    atomic_init(&made->stop, false);
    *match = made;
    return VC_OK;
}

void vci_match_free(vc_match *match) {
    vc_variant *variant = match->variant;
    for (size_t i = 0; i < match->opening_count; i++)
        vci_game_free(match->openings[i].game);
    for (int i = 0; i < 2; i++)
        vci_player_replace(&match->players[i], (struct player){0});
    vci_release(&variant->allocator, match->openings);
    vci_release(&variant->allocator, match);
    vci_variant_release(variant);
}

vc_status vci_match_add_opening(vc_match *match, const vc_game *game, vc_error *error) {
    const struct rules *rules = match->variant->rules;
    if (game->rules != rules && strcmp(game->rules->definition, rules->definition) != 0)
        return vci_fail(error, VC_ERROR_VARIANT, "the opening is a game of %s, not of this %s",
                        game->rules->name, rules->name);
    int reason = vci_game_outcome(game).reason;
    if (reason != VC_REASON_NONE)
        return vci_fail(error, VC_ERROR_GAME_OVER, "the opening is a game that is over (%s)",
                        vci_reason_name(reason));
    if (!vci_reserve(&match->variant->allocator, &match->openings, &match->opening_capacity,
                     match->opening_count + 1, sizeof *match->openings))
        return vci_fail_memory(error);
    vc_status status = vci_game_copy(game, &match->openings[match->opening_count].game, error);
    match->opening_count += status == VC_OK;
    return status;
}

vc_match_report vci_match_report(const vc_match *match) {
    const struct standing *standing = &match->standing;
    vc_match_report report = {.size = sizeof report,
                              .white_wins = standing->white_wins,
                              .verdict = standing->verdict,
                              .plies = standing->plies,
                              .log_likelihood = standing->log_likelihood,
                              .distinct_games = standing->distinct_games};
    vci_results_report(&standing->results, &report);
    return report;
}

// A finished game whose pair is not complete yet.
struct half_pair {
    int pair, points;
    uint64_t key; // of the game and of who had White
};

// What the workers share. The lock guards all that changes, and the match's standing.
struct run {
    vc_match *match;
    vc_game_callback callback;
    void *user;
    struct opening *openings; // the match's, shuffled

    struct lock lock;
    int next_number;
    struct half_pair *halves; // at most one for each worker, and one for a game not yet begun
    int half_count;
    struct key_set seen_games, seen_pairs;
    vc_error failure; // the first
};

struct match_worker {
    struct run *run;
    struct thread thread;
    struct player_instance players[2];
    size_t opening_plies; // of the game being played
};

// Every random choice depends only on the seed and the game's number, so threads change nothing.
enum purpose { FOR_PLAYER_0, FOR_PLAYER_1, FOR_OPENING, FOR_SHUFFLE, PURPOSES };

static uint64_t seed_for(const vc_match *match, int purpose, int index) {
    return mix_bits(mix_bits((uint64_t)match->settings.seed) + (uint64_t)index * PURPOSES +
                    (uint64_t)purpose);
}

// Hashes the positions from the end of the opening, so that openings which transpose are one.
static uint64_t key_of_game(const vc_game *game, size_t opening_plies) {
    uint64_t key = (uint64_t)vci_game_outcome(game).result;
    for (size_t ply = opening_plies; ply < game->ply_count; ply++)
        key = mix_bits(key + game->plies[ply].entry.key);
    return mix_bits(key + game->board->key(game->position));
}

static void count_pair(struct run *run, struct half_pair half) {
    struct results *results = &run->match->standing.results;
    for (struct half_pair *other = run->halves; other < run->halves + run->half_count; other++) {
        if (other->pair == half.pair) {
            results->pairs[other->points + half.points]++;
            results->repeated_pairs += !vci_key_set_add(&run->seen_pairs, other->key + half.key);
            *other = run->halves[--run->half_count];
            return;
        }
    }
    run->halves[run->half_count++] = half;
}

static void count_game(struct run *run, int number, const vc_game *game, uint64_t key) {
    const struct match_settings *settings = &run->match->settings;
    struct standing *standing = &run->match->standing;
    vc_outcome outcome = vci_game_outcome(game);
    bool white_won = outcome.result == VC_RESULT_WHITE_WINS;
    int points = outcome.result == VC_RESULT_DRAW ? 1 : white_won == (number % 2 == 0) ? 2 : 0;
    standing->results.games[points]++;
    standing->white_wins += white_won;
    standing->plies += (int64_t)game->ply_count;
    standing->endings[outcome.reason]++;
    standing->distinct_games += vci_key_set_add(&run->seen_games, key);
    count_pair(run, (struct half_pair){number / 2, points, mix_bits(key + (uint64_t)(number % 2))});
    standing->log_likelihood =
        vci_sprt_llr(&standing->results, (double)settings->elo_low, (double)settings->elo_high);
    if (settings->is_sequential)
        standing->verdict = vci_sprt_verdict(standing->log_likelihood);
}

static vc_status play_game(struct match_worker *worker, int number, vc_game **game,
                           vc_error *error) {
    const vc_match *match = worker->run->match;
    // Two identical searchers would play an opening the same way from either side.
    bool is_self_play = vci_are_identical_searchers(&match->players[0], &match->players[1]);
    int opening = is_self_play ? number : number / 2;
    vc_status status =
        match->opening_count
            ? vci_game_copy(worker->run->openings[(size_t)opening % match->opening_count].game,
                            game, error)
            : vci_random_opening(match->variant, (int)match->settings.random_plies,
                                 seed_for(match, FOR_OPENING, opening), game, error);
    for (int i = 0; i < 2 && status == VC_OK; i++)
        status = vci_player_new_game(&worker->players[i], *game, number,
                                     seed_for(match, FOR_PLAYER_0 + i, number), error);
    if (status != VC_OK)
        return status;
    worker->opening_plies = (*game)->ply_count;
    struct game_conditions conditions = {.control = match->has_control ? &match->control : NULL,
                                         .max_plies = match->settings.max_plies,
                                         .resign_score = match->settings.resign_score,
                                         .stop = &match->stop};
    return vci_play_match_game(&conditions, worker->players, number % 2, *game, error);
}

// The lock is held.
static void fail_run(struct run *run, const vc_error *error) {
    if (run->failure.status == VC_OK)
        run->failure = *error;
    atomic_store(&run->match->stop, true);
}

// The lock is held.
static void report_game(struct run *run, int number, const vc_game *game, uint64_t key) {
    vc_match *match = run->match;
    if (!vci_key_set_reserve(&run->seen_games, &match->variant->allocator) ||
        !vci_key_set_reserve(&run->seen_pairs, &match->variant->allocator)) {
        vc_error error;
        (void)vci_fail_memory(&error);
        fail_run(run, &error);
        return;
    }
    count_game(run, number, game, key);
    bool host_stops = run->callback && run->callback(run->user, match, number, number % 2, game);
    if (host_stops || match->standing.verdict)
        atomic_store(&match->stop, true);
}

static void work(void *argument) {
    struct match_worker *worker = argument;
    struct run *run = worker->run;
    vci_lock_take(&run->lock);
    while (!atomic_load(&run->match->stop) && run->next_number < run->match->settings.games) {
        int number = run->next_number++;
        vci_lock_release(&run->lock);
        vc_game *game = NULL;
        vc_error error = {0};
        vc_status status = play_game(worker, number, &game, &error);
        vci_lock_take(&run->lock);
        error.status = status;
        if (status != VC_OK)
            fail_run(run, &error);
        else if (!atomic_load(&run->match->stop))
            report_game(run, number, game, key_of_game(game, worker->opening_plies));
        vci_game_free(game);
    }
    vci_lock_release(&run->lock);
    for (int i = 0; i < 2; i++)
        vci_searcher_free(worker->players[i].searcher);
}

// The calling thread is worker 0. The others wait for the lock until all have started.
static void run_workers(struct run *run, struct match_worker *workers, int count) {
    for (int i = 0; i < count; i++) {
        workers[i] = (struct match_worker){.run = run};
        for (int player = 0; player < 2; player++)
            workers[i].players[player] =
                (struct player_instance){.player = &run->match->players[player], .worker = i};
    }
    vci_lock_take(&run->lock);
    int started = 1;
    while (started < count && vci_thread_start(&workers[started].thread, work, &workers[started]))
        started++;
    if (started < count) {
        vc_error error;
        vci_error_set(&error, VC_ERROR_SYSTEM, "the system gave only %d of %d threads", started,
                      count);
        fail_run(run, &error);
    }
    vci_lock_release(&run->lock);
    work(&workers[0]);
    for (int i = 1; i < started; i++)
        vci_thread_join(&workers[i].thread);
}

static void shuffle_openings(const vc_match *match, struct opening *shuffled) {
    uint64_t random = seed_for(match, FOR_SHUFFLE, 0);
    for (size_t i = 0; i < match->opening_count; i++) {
        size_t other = (size_t)(random_next(&random) % (i + 1));
        shuffled[i] = shuffled[other];
        shuffled[other] = match->openings[i];
    }
}

vc_status vci_match_run(vc_match *match, vc_game_callback callback, void *user, vc_error *error) {
    const vc_allocator *allocator = &match->variant->allocator;
    const struct match_settings *settings = &match->settings;
    if (settings->is_sequential && settings->elo_low >= settings->elo_high)
        return vci_fail(error, VC_ERROR_ARGUMENT,
                        "a sequential test's low Elo (%d) must be below its high Elo (%d)",
                        (int)settings->elo_low, (int)settings->elo_high);
    int count = VC_HAVE_THREADS ? min_int((int)settings->threads, (int)settings->games) : 1;
    struct run run = {.match = match, .callback = callback, .user = user};
    run.openings = vci_allocate_zeroed(allocator, match->opening_count, sizeof *run.openings);
    run.halves = vci_allocate(allocator, (size_t)count + 1, sizeof *run.halves);
    struct match_worker *workers = vci_allocate(allocator, (size_t)count, sizeof *workers);
    if (!run.openings || !run.halves || !workers) {
        (void)vci_fail_memory(&run.failure);
    } else if (!vci_lock_init(&run.lock)) {
        vci_error_set(&run.failure, VC_ERROR_SYSTEM, "the system refused a lock");
    } else {
        shuffle_openings(match, run.openings);
        match->standing = (struct standing){0};
        atomic_store(&match->stop, false);
        match->is_running = true;
        run_workers(&run, workers, count);
        match->is_running = false;
        vci_lock_destroy(&run.lock);
    }
    vci_release(allocator, run.seen_games.slots);
    vci_release(allocator, run.seen_pairs.slots);
    vci_release(allocator, workers);
    vci_release(allocator, run.halves);
    vci_release(allocator, run.openings);
    if (run.failure.status != VC_OK && error)
        *error = run.failure;
    return run.failure.status;
}
