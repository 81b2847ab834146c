// Times reading and replaying PGN against `pgn-extract -r`, and shows whether memory stays flat.
//
//     bench-pgn [FILE]
//
// Without a file it makes one of random chess games.
#include <fcntl.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "variantchess.h"

extern char **environ;

enum { GAMES = 20000, PLIES = 80, ROUNDS = 5, COPIES = 10 };

static vc_error error;

static int32_t must(int32_t status) {
    if (status < 0) {
        fprintf(stderr, "bench-pgn: %s\n",
                error.status ? error.message : vc_status_message(status));
        exit(EXIT_FAILURE);
    }
    return status;
}

static int32_t write_game(void *file, const vc_match *match, int32_t number, int32_t white,
                          const vc_game *game) {
    (void)match, (void)number, (void)white;
    static const char *const tags[][2] = {
        {"Event", "Random games"}, {"Site", "Nowhere"},        {"Date", "2000.01.01"},
        {"White", "First player"}, {"Black", "Second player"}, {"WhiteElo", "1500"},
        {"BlackElo", "1500"},
    };
    vc_record *record;
    must(vc_record_from_game(game, &record, &error));
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++)
        must(vc_record_set_tag(record, tags[i][0], tags[i][1], &error));
    char text[4096];
    must(vc_record_pgn(record, text, sizeof text));
    vc_record_free(record);
    return fputs(text, file) < 0;
}

static void write_games(FILE *file) {
    vc_variant *chess;
    vc_match *match;
    must(vc_variant_new("chess", &chess, &error));
    must(vc_match_new(chess, &match, &error));
    must(vc_match_set(match, VC_MATCH_GAMES, GAMES, &error));
    must(vc_match_set(match, VC_MATCH_MAX_PLIES, PLIES, &error));
    must(vc_match_run(match, write_game, file, &error));
    vc_match_free(match);
    vc_variant_free(chess);
}

// One file, over and over.
struct input {
    FILE *file;
    int copies;
};

static int32_t read_input(void *user, void *buffer, int32_t capacity) {
    struct input *input = user;
    size_t count = fread(buffer, 1, (size_t)capacity, input->file);
    if (count > 0 || ferror(input->file) || --input->copies <= 0)
        return ferror(input->file) ? -1 : (int32_t)count;
    rewind(input->file);
    *(char *)buffer = '\n';
    return 1;
}

struct count {
    long games, broken;
};

static struct count read_games(FILE *file, int copies, bool skims) {
    rewind(file);
    struct input input = {file, copies};
    vc_reader *reader;
    must(vc_reader_from_callback(NULL, read_input, &input, &reader, &error));
    must(vc_reader_set(reader, VC_READER_TAGS_ONLY, skims, &error));
    struct count count = {0};
    vc_record *record;
    for (int32_t status; (status = vc_reader_next(reader, &record, &error)); count.games++) {
        count.broken += must(record ? status < 0 : status);
        vc_record_free(record);
    }
    vc_reader_free(reader);
    return count;
}

// Debian keeps it outside the usual path.
static bool run_peer(char *path) {
    char *arguments[] = {"pgn-extract", "-r", path, NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    const char *program =
        access("/usr/games/pgn-extract", X_OK) ? "pgn-extract" : "/usr/games/pgn-extract";
    pid_t child;
    int status = -1;
    if (posix_spawnp(&child, program, &actions, NULL, arguments, environ) == 0)
        waitpid(child, &status, 0);
    posix_spawn_file_actions_destroy(&actions);
    return status == 0;
}

// Processor time, of this program and the finished ones that it started.
static double seconds_used(void) {
    double seconds = 0;
    for (int children = 0; children < 2; children++) {
        struct rusage usage;
        getrusage(children ? RUSAGE_CHILDREN : RUSAGE_SELF, &usage);
        seconds += (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                   (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    }
    return seconds;
}

static long peak_memory(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

// The contestants take turns, and each keeps its best time.
static bool compare(FILE *file, char *path) {
    enum { READING, SKIMMING, PEER, CONTESTANTS };
    static const char *const names[] = {"reading and replaying", "tags only", "pgn-extract -r"};
    double best[CONTESTANTS];
    struct count count = read_games(file, 1, false);
    printf("%ld games, %ld of them broken, in %.1f MB\n", count.games, count.broken,
           (double)ftell(file) / 1e6);
    for (int round = 0; round < ROUNDS; round++) {
        for (int who = 0; who < CONTESTANTS; who++) {
            double start = seconds_used();
            if (who != PEER)
                read_games(file, 1, who == SKIMMING);
            else if (!run_peer(path))
                return false;
            double time = seconds_used() - start;
            best[who] = round == 0 || time < best[who] ? time : best[who];
        }
    }
    for (int who = 0; who < CONTESTANTS; who++)
        printf("%-22s %8.0f games/s %6.1f times pgn-extract\n", names[who],
               (double)count.games / best[who], best[PEER] / best[who]);
    long once = peak_memory();
    count = read_games(file, COPIES, false);
    printf("peak memory: %ld KiB, and %ld KiB after %ld games (%d times the file)\n", once,
           peak_memory(), count.games, COPIES);
    return true;
}

int main(int argc, char **argv) {
    if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
        fputs("usage: bench-pgn [FILE]\n", stderr);
        return 2;
    }
    char made[] = "/tmp/bench-pgn-XXXXXX";
    char *path = argc == 2 ? argv[1] : made;
    FILE *file = argc == 2 ? fopen(path, "rb") : fdopen(mkstemp(made), "w+b");
    if (!file) {
        perror(path);
        return EXIT_FAILURE;
    }
    if (path == made)
        write_games(file);
    bool has_compared = compare(file, path);
    if (!has_compared)
        fputs("bench-pgn: pgn-extract is not installed, or it failed\n", stderr);
    fclose(file);
    if (path == made)
        remove(made);
    return has_compared ? EXIT_SUCCESS : EXIT_FAILURE;
}
