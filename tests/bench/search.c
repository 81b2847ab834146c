// How well a search shares its thread with a host: a second in short steps against a whole one, how
// far steps overrun, and how long a short search of the largest board really takes.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "tune/tool.h"

enum { STEP_MICROSECONDS = 2000, MOST_STEPS = 1000, SHORT_SEARCHES = 9 };

static double milliseconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

static vc_searcher *new_searcher(int milliseconds) {
    vc_searcher *searcher;
    REQUIRE(vc_searcher_new(NULL, &searcher, &error));
    REQUIRE(vc_searcher_set(searcher, VC_SEARCH_TIME, milliseconds, &error));
    return searcher;
}

// Twenty plies into a game that is the same on every run.
static vc_game *middle_game(const char *name) {
    vc_variant *variant;
    vc_game *game;
    vc_searcher *searcher = new_searcher(0);
    REQUIRE(vc_variant_new(name, &variant, &error));
    REQUIRE(vc_game_new(variant, 0, &game, &error));
    REQUIRE(vc_searcher_set(searcher, VC_SEARCH_DEPTH, 3, &error));
    for (int ply = 0; ply < 20; ply++) {
        vc_search_result result = {.size = sizeof result};
        REQUIRE(vc_searcher_run(searcher, game, &result, &error));
        REQUIRE(vc_game_play(game, result.move, &error));
    }
    vc_searcher_free(searcher);
    vc_variant_free(variant);
    return game;
}

static int compare_times(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

// The worst overrun is also given in CPU time, which leaves out the turns of other programs.
static void measure_steps(const char *name) {
    vc_game *game = middle_game(name);
    vc_search_result whole = {.size = sizeof whole}, stepped = whole;
    vc_searcher *searcher = new_searcher(1000);
    REQUIRE(vc_searcher_run(searcher, game, &whole, &error));
    vc_searcher_clear(searcher);
    REQUIRE(vc_searcher_start(searcher, game, &error));
    double times[MOST_STEPS], most_cpu = 0;
    int steps = 0;
    for (bool has_more = true; has_more && steps < MOST_STEPS; steps++) {
        double wall = milliseconds_on(CLOCK_MONOTONIC),
               cpu = milliseconds_on(CLOCK_THREAD_CPUTIME_ID);
        has_more = vc_searcher_step(searcher, STEP_MICROSECONDS, NULL) == 1;
        times[steps] = milliseconds_on(CLOCK_MONOTONIC) - wall;
        most_cpu = fmax(most_cpu, milliseconds_on(CLOCK_THREAD_CPUTIME_ID) - cpu);
    }
    vc_searcher_result(searcher, 0, &stepped);
    qsort(times, (size_t)steps, sizeof *times, compare_times);
    double step = STEP_MICROSECONDS / 1e3;
    printf("| `%s` | %d | %d | %.2f | %.2f | %.2f | %.2f |\n", name, whole.depth, stepped.depth,
           (double)stepped.nodes / (double)whole.nodes, times[steps / 2] - step,
           times[steps - 1] - step, most_cpu - step);
    vc_searcher_free(searcher);
    vc_game_free(game);
}

// Each search has a new searcher, so the time includes making its tables.
static void measure_short_search(const char *name) {
    vc_game *game = middle_game(name);
    double times[SHORT_SEARCHES];
    for (int i = 0; i < SHORT_SEARCHES; i++) {
        double start = milliseconds_on(CLOCK_MONOTONIC);
        vc_searcher *searcher = new_searcher(100);
        vc_search_result result = {.size = sizeof result};
        REQUIRE(vc_searcher_run(searcher, game, &result, &error));
        times[i] = milliseconds_on(CLOCK_MONOTONIC) - start;
        REQUIRE(vc_game_play(game, result.move, &error));
        vc_searcher_free(searcher);
    }
    qsort(times, SHORT_SEARCHES, sizeof *times, compare_times);
    printf("\nA new searcher's 100 ms search of `%s` returns in %.1f ms (median of %d; at most "
           "%.1f ms).\n",
           name, times[SHORT_SEARCHES / 2], SHORT_SEARCHES, times[SHORT_SEARCHES - 1]);
    vc_game_free(game);
}

int main(void) {
    static const char *const names[] = {"chess", "anarch", "shogi", "xiangqi", "missoum41"};
    printf("| game | depth in 1 s | in 2 ms steps | ratio of nodes | median overrun, ms | worst | "
           "worst in CPU time |\n|---|---|---|---|---|---|---|\n");
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        measure_steps(names[i]);
    measure_short_search("missoum41");
    return 0;
}
