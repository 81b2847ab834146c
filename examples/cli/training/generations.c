// All the state is in files beside the best network, FILE, and each is either resumable or written
// whole. So a run that is killed loses only the training or the match that it was in.
//
//     FILE.N.shard  the games of generation N, which are whole once FILE.N exists
//     FILE.N        its network
//     FILE.log      a line for each generation that has ended; it is also the lock
#include "training/generations.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/whole_files.h"
#include "platform/files.h"
#include "platform/system.h"
#include "terminal/output.h"
#include "training/networks.h"
#include "training/shards.h"

enum {
    DEFAULT_POSITIONS = 1000000,
    LEAST_IN_DOUBT = 250000,
    MOST_IN_DOUBT = 8000000, // from here on, the library's choice is to stand alone
};

struct candidate {
    vc_network *network;
    vc_trainer_report report;
};

// The caller frees it.
static char *path_of(const struct course *course, int generation, const char *ending) {
    struct buffer path = {0};
    buffer_format(&path, "%s.%d%s", course->output, generation, ending);
    return path.text;
}

static int64_t seed_of(const struct course *course, int generation) {
    uint64_t seed = (uint64_t)course->seed * (MAX_GENERATIONS + 1) + (uint64_t)generation;
    return (int64_t)(seed & INT64_MAX);
}

static void stop_if_interrupted(void) {
    if (was_interrupted())
        refuse("interrupted", "interrupted; the same command goes on from here");
}

// Counts the log's whole lines, and cuts off what follows them.
static FILE *open_log(const char *path, int *lines) {
    FILE *file = open_alone(path);
    struct buffer old = {0};
    if (!file || !buffer_read_stream(&old, file, INT32_MAX))
        refuse("file", "cannot write %s: %s", path,
               errno == EAGAIN ? "another program is training there" : strerror(errno));
    size_t kept = 0;
    for (*lines = 0; kept < old.length && old.text[kept]; ++*lines) {
        char start[32], *line = old.text + kept, *end = strchr(line, '\n');
        size_t length = (size_t)snprintf(start, sizeof start, "generation %d: ", *lines + 1);
        if (strncmp(line, start, end || strlen(line) > length ? length : strlen(line)) != 0)
            refuse("file", "%s is not a log of generations; move it away, or give another --output",
                   path);
        if (!end)
            break;
        kept += (size_t)(end + 1 - line);
    }
    free(old.text);
    if (!cut_file(file, kept))
        refuse("file", "cannot write %s: %s", path, strerror(errno));
    return file;
}

// The first best network is the one given, or else the built-in one, if the game has it.
static vc_network *open_best(const struct course *course) {
    if (has_contents(course->output))
        return read_network(course->output);
    const char *given = option_text(course->arguments, "network");
    vc_network *network = open_network(course->variant, given);
    if (!given && vc_network_builtin(course->variant, &network, NULL) == VC_ERROR_MEMORY)
        refuse_for_memory();
    if (network)
        write_network(network, course->output);
    return network;
}

static void play_generation(const struct course *course, int generation, const vc_network *best) {
    char *path = path_of(course, generation, ".shard");
    struct shard_order order = {
        .path = path,
        .advice = "give the settings that began it, or delete it",
        .seed = seed_of(course, generation),
        .positions = option_number(course->arguments, "positions", 1, INT64_MAX, DEFAULT_POSITIONS),
        .network = best,
    };
    report_shard(path, fill_shard(&order, course->variant, course->arguments));
    stop_if_interrupted();
    free(path);
}

static vc_trainer *trainer_with_given_shards(const struct course *course) {
    vc_trainer *trainer = new_trainer(course, NULL);
    for (int i = 0; i < course->arguments->word_count; i++)
        stream_shard(trainer, course->arguments->words[i]);
    return trainer;
}

// It starts afresh, so that its shape can grow with the data. Old shards may have been deleted.
static struct candidate train_candidate(const struct course *course, int generation, int form) {
    vc_trainer *trainer = trainer_with_given_shards(course);
    char *paths[MAX_GENERATIONS];
    for (int i = 0; i < generation; i++)
        if (has_contents(paths[i] = path_of(course, i + 1, ".shard")))
            stream_shard(trainer, paths[i]);
    if (form != VC_FORM_AUTOMATIC)
        require(vc_trainer_set(trainer, VC_TRAINER_FORM, form, NULL), NULL);
    struct candidate candidate = {fit_network(trainer, NULL), {.size = sizeof candidate.report}};
    stop_if_interrupted();
    require(vc_trainer_standing(trainer, &candidate.report), NULL);
    vc_trainer_free(trainer);
    for (int i = 0; i < generation; i++)
        free(paths[i]);
    return candidate;
}

// How much data a network needs to stand alone depends on the game, so where it is in doubt both
// forms are trained. Their losses cannot choose between them, since one is faster and the other has
// the terms that played the games.
static vc_network *train_generation(const struct course *course, int generation) {
    struct candidate usual = train_candidate(course, generation, VC_FORM_AUTOMATIC);
    if (option_given(course->arguments, "form") || usual.report.positions < LEAST_IN_DOUBT ||
        usual.report.positions >= MOST_IN_DOUBT)
        return usual.network;
    puts("The same, for a network that stands alone");
    struct candidate alone = train_candidate(course, generation, VC_FORM_STANDALONE);
    struct trial trial = {alone.network, usual.network, "one that corrects",
                          seed_of(course, generation), true};
    bool is_better = try_network(course, &trial).score > 0.5;
    stop_if_interrupted();
    printf("The network that %s goes on\n", is_better ? "stands alone" : "corrects");
    vc_network_free(is_better ? usual.network : alone.network);
    return is_better ? alone.network : usual.network;
}

static vc_network *make_challenger(const struct course *course, int generation,
                                   const vc_network *best) {
    char *path = path_of(course, generation, "");
    check_network_output(course->variant, path);
    if (!has_contents(path)) {
        play_generation(course, generation, best);
        vc_network *network = train_generation(course, generation);
        write_network(network, path);
        vc_network_free(network);
    }
    vc_network *challenger = read_network(path);
    free(path);
    return challenger;
}

// Replaces the best network if the match shows the challenger to be stronger, and says what it did.
static void hold_match(const struct course *course, int generation, const vc_network *challenger,
                       const vc_network *best, struct buffer *line) {
    struct trial trial = {challenger, best, "best network so far", seed_of(course, generation),
                          true};
    vc_match_report report = try_network(course, &trial);
    stop_if_interrupted();
    bool is_stronger = report.verdict > 0 || report.score_low > 0.5;
    if (is_stronger)
        write_network(challenger, course->output);
    buffer_format(line, "%s: won %d, drew %d and lost %d, for %.1f%% (%.1f to %.1f)\n",
                  is_stronger ? "kept" : "not kept", report.wins, report.draws, report.losses,
                  100 * report.score, 100 * report.score_low, 100 * report.score_high);
}

// Returns its line for the log, which the caller frees.
static char *run_generation(const struct course *course, int generation) {
    printf("Generation %d\n", generation);
    fflush(stdout);
    vc_network *best = open_best(course), *challenger = make_challenger(course, generation, best);
    struct buffer line = {0};
    buffer_format(&line, "generation %d: ", generation);
    if (best && are_same_network(best, challenger))
        buffer_format(&line, "kept: it is the best network already\n");
    else
        hold_match(course, generation, challenger, best, &line);
    vc_network_free(challenger);
    vc_network_free(best);
    return line.text;
}

void train_generations(const struct course *course, int count) {
    // What is wrong with the settings or the shards is refused now, and not after hours of play.
    vc_trainer_free(trainer_with_given_shards(course));
    catch_interrupt(NULL);
    struct buffer path = {0};
    buffer_format(&path, "%s.log", course->output);
    int finished;
    FILE *log = open_log(path.text, &finished);
    for (int generation = finished + 1; generation <= count; generation++) {
        char *line = run_generation(course, generation);
        if (fputs(line, log) < 0 || fflush(log) != 0)
            refuse("file", "cannot write %s: %s", path.text, strerror(errno));
        printf("%s\n", line);
        free(line);
    }
    fclose(log);
    finished = finished > count ? finished : count;
    bool has_network = has_contents(course->output);
    printf("After %d generation%s, %s", finished, plural(finished),
           has_network ? "the best network is " : "no network has beaten the hand-written terms");
    print_harmless(stdout, has_network ? course->output : "");
    putchar('\n');
    free(path.text);
}
