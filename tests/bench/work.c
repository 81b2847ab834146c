// One timed job on the shared library, for run.py:
//
//     bench-work JOB VARIANT AMOUNT [FEN]
//
// prints the units of work done and the seconds that they took. VARIANT may be a definition. With
// BENCH_PORTABLE set, the portable CPU level does the work.
#include <inttypes.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "variantchess.h"

enum { MAX_MOVES = 4096, MAX_DEPTH = 8 };

static vc_error error;

static void must(int32_t status) {
    if (status < 0) {
        fprintf(stderr, "bench-work: %s\n",
                *error.message ? error.message : vc_status_message(status));
        exit(EXIT_FAILURE);
    }
}

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static uint64_t perft(vc_game *game, int depth) {
    uint64_t count;
    must(vc_game_perft(game, depth, &count, &error));
    return count;
}

static uint64_t walk_from(vc_game *game, int depth, vc_move *moves) {
    int32_t count = vc_game_legal_moves(game, moves, MAX_MOVES);
    if (depth == 1)
        return (uint64_t)count;
    uint64_t leaves = 0;
    for (int32_t i = 0; i < count; i++) {
        must(vc_game_play(game, moves[i], &error));
        leaves += walk_from(game, depth - 1, moves + count);
        must(vc_game_undo(game, &error));
    }
    return leaves;
}

// Perft as a host would write it.
static uint64_t walk(vc_game *game, int depth) {
    static vc_move moves[MAX_DEPTH * MAX_MOVES];
    return walk_from(game, depth, moves);
}

static uint64_t search_with(vc_game *game, int nodes, bool uses_networks) {
    vc_searcher *searcher;
    vc_search_result result = {.size = sizeof result};
    must(vc_searcher_new(NULL, &searcher, &error));
    must(vc_searcher_set(searcher, VC_SEARCH_NODES, nodes, &error));
    must(vc_searcher_set(searcher, VC_SEARCH_NETWORKS, uses_networks, &error));
    must(vc_searcher_run(searcher, game, &result, &error));
    vc_searcher_free(searcher);
    return (uint64_t)result.nodes;
}

static uint64_t search(vc_game *game, int nodes) {
    return search_with(game, nodes, true);
}

static uint64_t search_by_hand(vc_game *game, int nodes) {
    return search_with(game, nodes, false);
}

static uint64_t list(vc_game *game, int times) {
    static vc_move moves[MAX_MOVES];
    for (int i = 0; i < times; i++)
        must(vc_game_legal_moves(game, moves, MAX_MOVES));
    return (uint64_t)times;
}

static uint64_t create(vc_game *game, int times) {
    for (int i = 0; i < times; i++) {
        vc_game *fresh;
        must(vc_game_new(vc_game_variant(game), 0, &fresh, &error));
        vc_game_free(fresh);
    }
    return (uint64_t)times;
}

static int compare_moves(const void *one, const void *other) {
    vc_move a = *(const vc_move *)one, b = *(const vc_move *)other;
    return (a > b) - (a < b);
}

// Plays seeded random moves, and takes back the last two where the game ends. It gives up on a game
// that is too short. The moves are sorted, so that a generator's order does not choose the
// position.
static void wander(vc_game *game, int plies) {
    static vc_move moves[MAX_MOVES];
    uint64_t state = 1;
    for (int tries = 0; tries < 50 * plies; tries++) {
        int32_t count = vc_game_legal_moves(game, moves, MAX_MOVES);
        if (count > 0 && vc_game_history(game, NULL, 0) >= plies)
            return;
        state = state * 6364136223846793005U + 1442695040888963407U;
        qsort(moves, (size_t)count, sizeof *moves, compare_moves);
        if (count > 0)
            must(vc_game_play(game, moves[(state >> 33) % (uint64_t)count], &error));
        for (int back = 0; count == 0 && back < 2; back++)
            vc_game_undo(game, NULL);
    }
}

struct share {
    vc_game *game;
    int depth;
    uint64_t leaves;
};

static void *count_share(void *argument) {
    struct share *share = argument;
    share->leaves = perft(share->game, share->depth);
    return NULL;
}

static uint64_t perft_twice(vc_game *game, int depth) {
    struct share other = {.depth = depth};
    pthread_t thread;
    must(vc_game_copy(game, &other.game, &error));
    must(pthread_create(&thread, NULL, count_share, &other) ? VC_ERROR_SYSTEM : VC_OK);
    uint64_t leaves = perft(game, depth);
    pthread_join(thread, NULL);
    vc_game_free(other.game);
    return leaves + other.leaves;
}

static vc_game *open_game(const char *name, const char *fen) {
    vc_catalog *catalog;
    vc_variant *variant;
    vc_game *game;
    must(vc_catalog_new(NULL, &catalog, &error));
    must(vc_catalog_set(catalog, VC_CATALOG_PORTABLE, getenv("BENCH_PORTABLE") != NULL, &error));
    if (*name == '[') {
        must(vc_catalog_define(catalog, name, strlen(name), &error));
        name = vc_catalog_name(catalog, vc_catalog_count(catalog) - 1);
    }
    must(vc_catalog_variant(catalog, name, &variant, &error));
    must(fen ? vc_game_from_fen(variant, fen, &game, &error)
             : vc_game_from_start(variant, vc_variant_get(variant, VC_VARIANT_DEFAULT_START), &game,
                                  &error));
    vc_variant_free(variant);
    vc_catalog_free(catalog);
    return game;
}

static void print_names(void) {
    vc_catalog *catalog;
    must(vc_catalog_new(NULL, &catalog, &error));
    for (int32_t index = 0; index < vc_catalog_count(catalog); index++)
        puts(vc_catalog_name(catalog, index));
    vc_catalog_free(catalog);
}

static const struct job {
    const char *name;
    uint64_t (*run)(vc_game *game, int amount);
    clockid_t clock;
    int shuffled_plies; // knights go out and back first, which lengthens the history alone
} jobs[] = {
    {"perft", perft, CLOCK_PROCESS_CPUTIME_ID, 0},
    {"walk", walk, CLOCK_PROCESS_CPUTIME_ID, 0},
    {"search", search, CLOCK_PROCESS_CPUTIME_ID, 0},
    {"search-by-hand", search_by_hand, CLOCK_PROCESS_CPUTIME_ID, 0},
    {"create", create, CLOCK_PROCESS_CPUTIME_ID, 0},
    {"list-early", list, CLOCK_PROCESS_CPUTIME_ID, 10},
    {"list-late", list, CLOCK_PROCESS_CPUTIME_ID, 1002},
    {"one-thread", perft, CLOCK_MONOTONIC, 0},
    {"two-threads", perft_twice, CLOCK_MONOTONIC, 0},
};

static void run_job(const struct job *job, vc_game *game, int amount) {
    static const char *const shuffle[] = {"Nf3", "Nf6", "Ng1", "Ng8"};
    for (int ply = 0; ply < job->shuffled_plies; ply++)
        must(vc_game_play_text(game, shuffle[ply % 4], &error));
    double start = seconds_on(job->clock);
    uint64_t units = job->run(game, amount);
    printf("%" PRIu64 " %.9f\n", units, seconds_on(job->clock) - start);
}

int main(int count, char **words) {
    if (count < 4) {
        fputs("usage: bench-work JOB VARIANT AMOUNT [FEN]\n", stderr);
        return EXIT_FAILURE;
    }
    vc_game *game = open_game(words[2], count > 4 ? words[4] : NULL);
    int amount = (int)strtol(words[3], NULL, 10);
    for (size_t i = 0; i < sizeof jobs / sizeof *jobs; i++)
        if (strcmp(words[1], jobs[i].name) == 0)
            run_job(&jobs[i], game, amount);

    // Some jobs are not timed here: a middle game's FEN, the built-in games, and the first moves,
    // after which the process waits to have its memory measured.
    static char fen[8192];
    if (strcmp(words[1], "wander") == 0) {
        wander(game, amount);
        must(vc_game_fen(game, fen, sizeof fen));
        puts(fen);
    } else if (strcmp(words[1], "names") == 0) {
        print_names();
    } else if (strcmp(words[1], "first-moves") == 0) {
        list(game, 1);
        puts("listed");
        fflush(stdout);
        getchar();
    }
    vc_game_free(game);
    return EXIT_SUCCESS;
}
