// Pictures and reports, which a build may leave out: failed allocations, limits and threads.
#include "base/error.h"
#include "base/memory.h"
#include "lab/report/games.h"
#include "lab/report/measures.h"
#include "lab/report/report.h"
#include "trials.h"

static void draw(const char *name) {
    static char text[1 << 14];
    vc_picture *pictures[3] = {0};
    begin_game(name);
    MUST(vc_game_play(own.game, random_move(own.game, &(uint64_t){0}), &error));
    MUST(vc_setup_new(own.variant, &own.setup, &error));
    INSIST(vc_picture_new(own.variant, &pictures[0], &error));
    INSIST(vc_picture_from_setup(own.setup, &pictures[1], &error));
    INSIST(vc_picture_from_game(own.game, &pictures[2], &error));
    for (int i = 0; i < LENGTH(pictures); i++) {
        for (vc_square square = 0; square < 9; square++) {
            INSIST(vc_picture_highlight(pictures[i], square, VC_HIGHLIGHT_TARGET, 0, &error));
            INSIST(vc_picture_arrow(pictures[i], 0, square, 0, &error));
        }
        keep_text(text, vc_picture_svg(pictures[i], text, sizeof text));
        vc_picture_free(pictures[i]);
    }
}

// How far a report gets depends on the clock, so it is ended after a few short games.
static int32_t end_soon(void *moves, const char *stage, double share) {
    (void)share;
    return !strcmp(stage, "playing equal games") && ++*(int *)moves > 30;
}

static void report_on(const char *name) {
    vc_report *report = NULL;
    begin_game(name);
    INSIST(vc_report_new(own.variant, &report, &error));
    MUST(vc_report_set(report, VC_REPORT_TIME, 40, &error));
    INSIST(vc_report_run(report, end_soon, &(int){0}, &error));
    int32_t page = 0, json = 0;
    INSIST(page = vc_report_html(report, NULL, NULL, 0));
    INSIST(json = vc_report_json(report, NULL, NULL, 0));
    ck_assert_int_eq(page, vc_report_html(report, NULL, NULL, 0));
    ck_assert_int_eq(json, vc_report_json(report, NULL, NULL, 0));
    vc_report_free(report);
}

// A report's games with no clock, so that a slow machine reaches them too.
static vc_status play_and_measure(const vc_variant *variant, int threads, size_t *games,
                                  vc_error *error) {
    struct schedule schedule = {vci_microseconds(), INT64_MAX, threads, .callback = end_soon,
                                .user = &(int){0}};
    struct study *study = vci_allocate(&variant->allocator, 1, sizeof *study);
    if (!study)
        return vci_fail_memory(error);
    *study = (struct study){.variant = variant, .nodes = 20};
    vc_status status = vci_play_self(study, &schedule, 1, error);
    status = status == VC_OK ? vci_take_measures(study, error) : status;
    *games = study->game_count;
    vci_study_free(study);
    return status;
}

static void play_for_report(const char *name) {
    size_t games = 0;
    begin_game(name);
    INSIST(play_and_measure(own.variant, 1, &games, &error));
    ck_assert_uint_ge(games, 2);
    blob_add(&results, &games, sizeof games);
}

static void (*const stories[])(const char *name) = {draw, report_on, play_for_report};

START_TEST(a_failed_allocation_loses_nothing_that_is_shown)
{ check_story(stories[_i], "rooks"); }
END_TEST

START_TEST(a_picture_has_100000_marks)
{
    vc_picture *picture = NULL;
    vc_error fault;
    MUST(vc_picture_new(variant_for(0), &picture, &error));
    for (int i = 0; i < 100000; i++)
        MUST(vc_picture_arrow(picture, 0, i % 64, VC_USUAL_COLOUR, &error));
    ck_assert_int_eq(vc_picture_arrow(picture, 0, 1, VC_USUAL_COLOUR, &fault), VC_ERROR_LIMIT);
    ck_assert(strstr(fault.message, "100000"));
    vc_picture_free(picture);
}
END_TEST

START_TEST(a_report_plays_on_many_threads)
{
    vc_catalog *catalog = NULL;
    vc_variant *variant = NULL;
    size_t games = 0;
    MUST(vc_catalog_new(NULL, &catalog, &error));
    MUST(vc_catalog_define(catalog, small_games, strlen(small_games), &error));
    MUST(vc_catalog_variant(catalog, "rooks", &variant, &error));
    MUST(play_and_measure(variant, 3, &games, &error));
    ck_assert_uint_ge(games, 2);
    vc_variant_free(variant);
    vc_catalog_free(catalog);
}
END_TEST

void add_presenting_tests(Suite *suite) {
    TCase *tests = add_case(suite, "presenting");
    tcase_add_loop_test(tests, a_failed_allocation_loses_nothing_that_is_shown, 0, LENGTH(stories));
    tcase_add_test(tests, a_picture_has_100000_marks);
    tcase_add_test(add_case(suite, "threads"), a_report_plays_on_many_threads);
}
