#include "lab/report/games.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/random.h"
#include "game/outcome.h"
#include "lab/report/mirror.h"
#include "search/searcher.h"

// Random moves would decide a small game, so openings vary only among moves that seem sound.
enum { OPENING_PLIES = 10, OPENING_VARIETY = 60, MOST_GAMES = 5000, HASH = 1, QUIET_PLIES = 2 };

// To drop the games in progress would favour short ones, so none begins in this last share of a
// stage.
#define GRACE 0.03

struct series {
    struct study *study;
    struct schedule *schedule;
    double deadline;
    bool is_unequal;
    int symmetry;             // of the mirror; or 0
    struct seating *seatings; // one to a thread
    struct lock lock;         // for the study
    vc_status status;
    vc_error *error;
};

struct seating {
    struct series *series;
    vc_searcher *searchers[2]; // by team, so that they share no hash table
    vc_game *game, *mirror;    // the second may be null
    struct played_game played;
    struct activity activity;
    int quiet_plies, quiet_positions;
    uint64_t random;
    vc_error error;
};

static void weigh_armies(const struct study *study, const vc_game *game, int8_t *balance) {
    for (int type = 1; type <= game->rules->type_count; type++) {
        int lead = 0;
        for (int seat = 0; seat < game->rules->seat_count; seat++)
            lead += (seat_team(seat ^ study->first_seat) ? -1 : 1) *
                    (game->board->count_on_board(game->position, seat, type) +
                     game->board->count_in_hand(game->position, seat, type));
        balance[type] = (int8_t)clamp_int(lead, -INT8_MAX, INT8_MAX);
    }
}

// Keeps a uniform sample of the positions that are not in the middle of an exchange.
static void sample_armies(struct seating *seating) {
    int place = seating->quiet_positions++;
    place = place < BALANCE_SAMPLES ? seating->played.sample_count++
                                    : random_below(&seating->random, place + 1);
    if (place < BALANCE_SAMPLES)
        weigh_armies(seating->series->study, seating->game, seating->played.balances[place]);
}

static vc_status note_move(struct seating *seating, vc_move move) {
    const vc_game *game = seating->game;
    const vc_move *moves;
    struct journal room;
    int count = vci_game_list_moves(game, &moves);
    if (count < 0)
        return vci_fail_memory(&seating->error);
    seating->activity.positions[game->ply_count]++;
    seating->activity.choices[game->ply_count] += count;
    seating->played.line = mix_bits(seating->played.line + move);

    const struct journal *journal = vci_game_foresee(game, move, &room);
    int type = journal->count ? piece_type(journal->edits[0].before) : 0;
    bool captures = journal_victim(journal);
    seating->activity.moves[type]++;
    seating->activity.captures[type] += captures;
    seating->quiet_plies = captures ? 0 : seating->quiet_plies + 1;
    if (seating->quiet_plies > QUIET_PLIES)
        sample_armies(seating);
    return VC_OK;
}

static vc_status search(struct seating *seating, vc_searcher *searcher, const vc_game *game,
                        vc_move *move) {
    vc_search_result result = {0};
    vc_status status = vci_searcher_run(searcher, game, &result, &seating->error);
    *move = result.move;
    return status;
}

// By way of the mirror, for as long as that stays true to the game.
static vc_status choose_move(struct seating *seating, vc_searcher *searcher, vc_move *move) {
    vc_game *mirror = seating->mirror;
    if (mirror && vci_game_outcome(mirror).reason == VC_REASON_NONE) {
        vc_status status = search(seating, searcher, mirror, move);
        if (status == VC_OK)
            status = vci_game_push(mirror, *move, &seating->error);
        if (status == VC_OK)
            status = vci_mirror_move(seating->game, seating->series->symmetry, mirror, move,
                                     &seating->error);
        if (status != VC_OK || *move != VC_NO_MOVE)
            return status;
    }
    vci_game_free(mirror);
    seating->mirror = NULL;
    return search(seating, searcher, seating->game, move);
}

// `stronger` is the team that thinks longer, or -1.
static vc_status play_move(struct seating *seating, int stronger) {
    vc_game *game = seating->game;
    int team = seat_team(game_turn(game));
    vc_searcher *searcher = seating->searchers[team];
    vc_move move;
    vci_searcher_set(searcher, VC_SEARCH_NODES,
                     seating->series->study->nodes * (team == stronger ? THINKING_FACTOR : 1));
    vci_searcher_set(searcher, VC_SEARCH_VARIETY,
                     game->ply_count < OPENING_PLIES ? OPENING_VARIETY : 0);
    vc_status status = choose_move(seating, searcher, &move);
    if (status == VC_OK && stronger < 0)
        status = note_move(seating, move);
    if (seating == seating->series->seatings) // the host's thread
        tell_host(seating->series->schedule);
    return status == VC_OK ? vci_game_push(game, move, &seating->error) : status;
}

static vc_status begin_game(struct seating *seating, int number) {
    const vc_variant *variant = seating->series->study->variant;
    seating->random = mix_bits(seating->series->schedule->seed) + 2 * (uint64_t)number +
                      seating->series->is_unequal;
    seating->random = random_next(&seating->random);
    int start = random_below(&seating->random, variant->rules->start_count);
    seating->played = (struct played_game){.line = mix_bits((uint64_t)start + 1)};
    seating->activity = (struct activity){0};
    seating->quiet_plies = seating->quiet_positions = 0;
    for (int team = 0; team < 2; team++) {
        vci_search_clear(&seating->searchers[team]->search);
        vci_searcher_set(seating->searchers[team], VC_SEARCH_SEED,
                         (int64_t)(random_next(&seating->random) >> 1));
    }
    vc_status status = vci_game_from_start(variant, start, &seating->game, &seating->error);
    int symmetry = number % 2 ? seating->series->symmetry : 0;
    return status == VC_OK && symmetry
               ? vci_mirror_new(seating->game, symmetry, &seating->mirror, &seating->error)
               : status;
}

// Returns 1 if the game was played out, 0 if time ran out, or a status.
static int play_game(struct seating *seating, int stronger) {
    const struct series *series = seating->series;
    vc_game *game = seating->game;
    vc_status status = VC_OK;
    while (status == VC_OK) {
        vc_outcome outcome = vci_game_outcome(game);
        if (outcome.reason != VC_REASON_NONE || game->ply_count == MAX_GAME_PLIES) {
            seating->played.value = (int8_t)result_sign(outcome.result, series->study->first_seat);
            seating->played.reason = (uint8_t)outcome.reason;
            seating->played.plies = (int16_t)game->ply_count;
            return 1;
        }
        if (is_past(series->schedule, series->deadline))
            return 0;
        status = outcome.claimable != VC_REASON_NONE
                     ? vci_game_declare(game, outcome.claimable, VC_NO_SEAT, &seating->error)
                     : play_move(seating, stronger);
    }
    return status;
}

static void add_activity(struct activity *sum, const struct activity *more) {
    for (int type = 0; type < TYPE_SLOTS; type++) {
        sum->moves[type] += more->moves[type];
        sum->captures[type] += more->captures[type];
    }
    for (int ply = 0; ply < MAX_GAME_PLIES; ply++) {
        sum->positions[ply] += more->positions[ply];
        sum->choices[ply] += more->choices[ply];
    }
}

// The first game with each result is kept, and then any win that is the shortest yet.
static void offer_sample(struct study *study, struct seating *seating) {
    int value = seating->played.value;
    vc_game **kept = &study->samples[value > 0   ? SAMPLE_WIN
                                     : value < 0 ? SAMPLE_LOSS
                                                 : SAMPLE_DRAW];
    bool is_shortest = value != 0;
    for (int kind = 0; kind < SAMPLE_KINDS; kind++)
        is_shortest &= kind == SAMPLE_DRAW || !study->samples[kind] ||
                       seating->game->ply_count < study->samples[kind]->ply_count;
    if (*kept && !is_shortest)
        return;
    kept = *kept ? &study->samples[SAMPLE_SHORTEST] : kept;
    vci_game_free(*kept);
    *kept = seating->game;
    seating->game = NULL;
}

static vc_status keep_game(struct seating *seating, int stronger) {
    struct study *study = seating->series->study;
    if (stronger >= 0) {
        study->skill_results[1 + (stronger == seat_team(study->first_seat) ? 1 : -1) *
                                     seating->played.value]++;
        return VC_OK;
    }
    if (!vci_reserve(&study->variant->allocator, &study->games, &study->game_capacity,
                     study->game_count + 1, sizeof *study->games))
        return vci_fail_memory(&seating->error);
    study->games[study->game_count++] = seating->played;
    add_activity(&study->activity, &seating->activity);
    offer_sample(study, seating);
    return VC_OK;
}

static vc_status seat_players(struct seating *seating) {
    for (int team = 0; team < 2 && !seating->searchers[team]; team++) {
        vc_status status = vci_searcher_new(&seating->series->study->variant->allocator,
                                            &seating->searchers[team], &seating->error);
        if (status != VC_OK)
            return status;
        // Few games have a network, and a comparison needs the same player in both.
        vci_searcher_set(seating->searchers[team], VC_SEARCH_NETWORKS, 0);
        vci_searcher_set(seating->searchers[team], VC_SEARCH_HASH, HASH);
    }
    return VC_OK;
}

static void play_and_keep(void *context, int number, int worker) {
    struct series *series = context;
    if (is_past(series->schedule, series->deadline - GRACE))
        return;
    struct seating *seating = &series->seatings[worker];
    seating->series = series;
    int stronger = series->is_unequal ? number % 2 : -1, status = seat_players(seating);
    status = status == VC_OK ? begin_game(seating, number) : status;
    status = status == VC_OK ? play_game(seating, stronger) : status;
    vci_lock_take(&series->lock);
    status = status > 0 ? keep_game(seating, stronger) : status;
    vci_lock_release(&series->lock);
    vci_game_free(seating->game);
    vci_game_free(seating->mirror);
    seating->game = seating->mirror = NULL;
    if (status < 0 && !atomic_exchange(&series->schedule->is_stopped, true)) {
        series->status = status;
        if (series->error)
            *series->error = seating->error;
    }
}

static vc_status play_series(struct series *series) {
    const vc_allocator *allocator = &series->study->variant->allocator;
    int count = series->schedule->threads;
    series->seatings = vci_allocate_zeroed(allocator, (size_t)count, sizeof *series->seatings);
    if (!series->seatings || !vci_lock_init(&series->lock)) {
        vci_release(allocator, series->seatings);
        return vci_fail_memory(series->error);
    }
    vci_run_jobs(play_and_keep, series, MOST_GAMES, count);
    for (int i = 0; i < 2 * count; i++)
        vci_searcher_free(series->seatings[i / 2].searchers[i % 2]);
    vci_lock_destroy(&series->lock);
    vci_release(allocator, series->seatings);
    return series->status;
}

vc_status vci_play_self(struct study *study, struct schedule *schedule, double deadline,
                        vc_error *error) {
    schedule->stage = "playing equal games";
    int symmetry = vci_mirror_symmetry(study->variant);
    return play_series(
        &(struct series){study, schedule, deadline, .symmetry = symmetry, .error = error});
}

vc_status vci_play_unequal(struct study *study, struct schedule *schedule, double deadline,
                           vc_error *error) {
    schedule->stage = "playing unequal games";
    return play_series(
        &(struct series){study, schedule, deadline, .is_unequal = true, .error = error});
}
