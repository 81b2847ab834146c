#include <stdlib.h>
#include <string.h>

#include "common/json.h"
#include "common/position.h"
#include "common/thinking.h"
#include "common/whole_files.h"
#include "platform/system.h"
#include "terminal/output.h"
#include "terminal/progress.h"

enum { USUAL_SECONDS = 120, MOST_SECONDS = 7 * 24 * 3600 };

// Each game has an equal part of the bar.
struct watch {
    struct progress progress;
    int index, count;
};

static int32_t on_progress(void *user, const char *stage, double share) {
    struct watch *watch = user;
    report_share(&watch->progress, (watch->index + share) / watch->count, stage);
    return was_interrupted();
}

static vc_report *new_report(const struct arguments *arguments, const vc_catalog *catalog,
                             const char *name, int count) {
    vc_variant *variant = open_variant(catalog, name);
    vc_report *report = NULL;
    vc_error error;
    require(vc_report_new(variant, &report, &error), &error);
    vc_variant_free(variant);
    int64_t seconds = option_number(arguments, "seconds", 1, MOST_SECONDS, USUAL_SECONDS);
    require(vc_report_set(report, VC_REPORT_TIME, 1000 * seconds / count, &error), &error);
    require(vc_report_set(report, VC_REPORT_THREADS, thread_count(arguments), &error), &error);
    require(vc_report_set(report, VC_REPORT_SEED, (int64_t)choose_seed(arguments), &error), &error);
    return report;
}

// The caller frees the text.
static char *text_of(vc_report *const reports[2],
                     int32_t (*write)(const vc_report *, const vc_report *, char *, int32_t)) {
    int32_t size = require(write(reports[0], reports[1], NULL, 0), NULL) + 1;
    char *text = allocate((size_t)size, 1);
    require(write(reports[0], reports[1], text, size), NULL);
    return text;
}

static void print_sentences(const cJSON *json, const char *key, const char *prefix) {
    const cJSON *sentence;
    cJSON_ArrayForEach(sentence, cJSON_GetObjectItem(json, key)) {
        fputs(prefix, stdout);
        print_harmless(stdout, sentence->valuestring);
        putchar('\n');
    }
}

static void print_summary(const char *text, const char *path) {
    cJSON *json = cJSON_Parse(text);
    print_sentences(json, "findings", "");
    print_sentences(json, "comparison", "");
    print_sentences(json, "warnings", "Warning: ");
    fputs("The report is in ", stdout);
    print_harmless(stdout, path);
    puts(".");
    cJSON_Delete(json);
}

static int run(const struct arguments *arguments) {
    bool is_json = option_given(arguments, "json");
    const char *path = option_text(arguments, "output");
    path = path || is_json ? path : "report.html";
    struct watch watch = {start_progress(), .count = option_given(arguments, "against") ? 2 : 1};
    vc_catalog *catalog = open_catalog(arguments);
    vc_report *reports[2] = {NULL, NULL};
    for (int i = 0; i < watch.count; i++)
        reports[i] = new_report(arguments, catalog,
                                option_text(arguments, i ? "against" : "variant"), watch.count);
    if (path)
        check_output_file(arguments, path);

    catch_interrupt(NULL);
    for (vc_error error; watch.index < watch.count; watch.index++)
        require(vc_report_run(reports[watch.index], on_progress, &watch, &error), &error);
    if (is_terminal(stderr))
        show_progress(NULL);
    char *page = text_of(reports, vc_report_html), *json = text_of(reports, vc_report_json);
    if (path)
        write_whole_file(path, page, strlen(page));
    if (is_json)
        puts(json);
    else
        print_summary(json, path);
    free(page);
    free(json);
    vc_report_free(reports[0]);
    vc_report_free(reports[1]);
    vc_catalog_free(catalog);
    return EXIT_SUCCESS;
}

static const struct command_option options[] = {
    {"variant", "NAME", "the game (chess)"},
    {"against", "NAME", "set this game beside it, with half of the time each"},
    {"seconds", "N", "take so long (120)"},
    {"output", "FILE", "write the page here (report.html; with --json, nowhere)"},
    {"threads", "N", "play on so many threads (every processor)"},
    {"seed", "N", "decide the openings"},
    {"json", NULL, "print one JSON object"},
    {0},
};

const struct command report_command = {
    .name = "report",
    .usage = "[OPTION...]",
    .summary = "play a game against itself, and write a page on what it is like",
    .details = "Ctrl-C ends it early, and writes what it has found.\n",
    .options = {options, catalog_options},
    .run = run,
};
