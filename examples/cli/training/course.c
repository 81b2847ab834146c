#include "training/course.h"

#include <inttypes.h>

#include "common/thinking.h"
#include "common/words.h"
#include "match/standing.h"
#include "platform/system.h"
#include "terminal/output.h"
#include "training/networks.h"

enum {
    STEP_POSITIONS = 1 << 17, // between looks at the clock and for an interruption
    RESIGN_SCORE = 800,
    MAX_MATCH_PLIES = 300,
    DECISIVE_ELO = 20,
};

const struct command_option trainer_options[] = {
    {"form", "FORM", "'correcting' the hand-written terms, or 'standalone' (as the data allows)"},
    {"units", "N", "hidden units, a multiple of 16 (as the data allows)"},
    {"king-buckets", "N", "sets of weights by the king's place (as the data allows)"},
    {"epochs", "N", "passes over the positions (12)"},
    {0},
};

static int form_option(const struct arguments *arguments) {
    const char *text = option_text(arguments, "form");
    if (text && !same_text(text, "correcting") && !same_text(text, "standalone"))
        refuse_usage("--form takes 'correcting' or 'standalone', not '%s'", text);
    return !text                           ? VC_FORM_AUTOMATIC
           : same_text(text, "correcting") ? VC_FORM_CORRECTING
                                           : VC_FORM_STANDALONE;
}

// Without --parallel, training has every core.
vc_trainer *new_trainer(const struct course *course, const vc_network *origin) {
    static const struct {
        const char *name;
        int32_t key;
    } keyed[] = {
        {"units", VC_TRAINER_UNITS},      {"king-buckets", VC_TRAINER_KING_BUCKETS},
        {"epochs", VC_TRAINER_EPOCHS},    {"seed", VC_TRAINER_SEED},
        {"parallel", VC_TRAINER_THREADS},
    };
    const struct arguments *arguments = course->arguments;
    vc_error error;
    vc_trainer *trainer;
    require(vc_trainer_new(course->variant, &trainer, &error), &error);
    require(vc_trainer_set_network(trainer, origin, &error), &error);
    require(vc_trainer_set(trainer, VC_TRAINER_THREADS, 0, &error), &error);
    require(vc_trainer_set(trainer, VC_TRAINER_STEP_POSITIONS, STEP_POSITIONS, &error), &error);
    require(vc_trainer_set(trainer, VC_TRAINER_FORM, form_option(arguments), &error), &error);
    for (int i = 0; i < COUNT_OF(keyed); i++)
        if (option_given(arguments, keyed[i].name) &&
            vc_trainer_set(trainer, keyed[i].key,
                           option_number(arguments, keyed[i].name, 0, INT64_MAX, 0), &error) < 0)
            refuse_usage("%s", error.message);
    return trainer;
}

static void print_epoch(const vc_trainer_report *report) {
    show_progress(NULL);
    if (report->epoch == 1)
        printf("Training %d units on %" PRId64 " calm positions, with %" PRId64 " held out\n"
               "  epoch  training loss  validation loss\n"
               "  hand-written %24.6f\n",
               report->units, report->positions, report->held_out, report->baseline_loss);
    printf("  %5d %14.6f %16.6f\n", report->epoch, report->training_loss, report->validation_loss);
    fflush(stdout);
}

// Returns whether the epoch has ended.
static bool train_epoch(vc_trainer *trainer, struct progress *progress, vc_trainer_report *report) {
    int32_t epoch = report->epoch;
    for (double learnt = STEP_POSITIONS; !was_interrupted(); learnt += STEP_POSITIONS) {
        vc_error error;
        int32_t status = vc_trainer_step(trainer, &error);
        if (status == VC_ERROR_CALLBACK && was_interrupted())
            break;
        require(status, &error);
        require(vc_trainer_standing(trainer, report), NULL);
        if (report->epoch > epoch)
            return true;
        report_share(progress, (epoch + learnt / (double)report->positions) / report->epochs,
                     "training");
    }
    show_progress(NULL);
    return false;
}

vc_network *fit_network(vc_trainer *trainer, const char *checkpoint) {
    vc_network *network = NULL;
    vc_trainer_report report = {.size = sizeof report, .epochs = 1};
    struct progress progress = start_progress();
    while (report.epoch < report.epochs && train_epoch(trainer, &progress, &report)) {
        vc_error error;
        vc_network_free(network);
        require(vc_trainer_network(trainer, &network, &error), &error);
        if (checkpoint)
            write_network(network, checkpoint);
        print_epoch(&report);
    }
    return network;
}

struct running_match {
    struct standing standing;
    struct progress progress;
    int games;
};

static int32_t note_game(void *user, const vc_match *match, int32_t number, int32_t white,
                         const vc_game *game) {
    (void)match, (void)number, (void)white, (void)game;
    struct running_match *running = user;
    report_standing(&running->standing, &running->progress, running->games);
    return was_interrupted();
}

static void set_player(const struct course *course, vc_match *match, int player,
                       const vc_network *network) {
    vc_error error;
    vc_searcher *searcher =
        new_searcher(&(struct search_settings){.movetime = course->movetime, .hash = 2}, 0);
    set_searcher(searcher, VC_SEARCH_NETWORKS, network != NULL);
    require(vc_searcher_set_network(searcher, network, &error), &error);
    require(vc_match_set_searcher(match, player, searcher, &error), &error);
    vc_searcher_free(searcher);
}

static vc_match *new_match(const struct course *course, const struct trial *trial) {
    const int64_t settings[][2] = {
        {VC_MATCH_GAMES, course->games},
        {VC_MATCH_THREADS, course->parallel},
        {VC_MATCH_SEED, trial->seed},
        {VC_MATCH_RESIGN_SCORE, trial->is_decisive ? 0 : RESIGN_SCORE},
        {VC_MATCH_MAX_PLIES, MAX_MATCH_PLIES},
        {VC_MATCH_SEQUENTIAL, trial->is_decisive},
        {VC_MATCH_ELO_HIGH, DECISIVE_ELO},
    };
    vc_error error;
    vc_match *match;
    require(vc_match_new(course->variant, &match, &error), &error);
    for (int i = 0; i < COUNT_OF(settings); i++)
        require(vc_match_set(match, (int32_t)settings[i][0], settings[i][1], &error), &error);
    set_player(course, match, 0, trial->network);
    set_player(course, match, 1, trial->rival);
    return match;
}

vc_match_report try_network(const struct course *course, const struct trial *trial) {
    vc_match *match = new_match(course, trial);
    char rival[64];
    snprintf(rival, sizeof rival, "the %s, at %d ms a move",
             trial->rival ? trial->rival_name : "hand-written evaluation", course->movetime);
    struct running_match running = {
        .standing = {match,
                     course->variant,
                     {"The network", rival},
                     .seed = trial->seed,
                     .is_sequential = trial->is_decisive,
                     .elo_high = DECISIVE_ELO},
        .progress = start_progress(),
        .games = course->games,
    };
    vc_error error;
    vc_status status = vc_match_run(match, note_game, &running, &error);
    show_progress(NULL);
    require(status, &error);
    putchar('\n');
    print_standing(&running.standing);
    vc_match_report report = report_of(match);
    vc_match_free(match);
    return report;
}
