// Reports.
#include "lab/report/report.h"
#include "api/arguments.h"
#include "base/memory.h"
#include "lab/report/json.h"
#include "lab/report/page.h"

enum { USUAL_TIME = 120000, MOST_TIME = 7 * 24 * 3600 * 1000, MOST_THREADS = 256 };

vc_status vc_report_new(const vc_variant *variant, vc_report **report, vc_error *error) {
    if (!variant || !report)
        return vci_fail_null(error, variant ? "report" : "variant");
    vc_report *made = vci_allocate(&variant->allocator, 1, sizeof *made);
    if (!made)
        return vci_fail_memory(error);
    *made = (vc_report){vci_variant_retain(variant), .time = USUAL_TIME, .threads = 1};
    *report = made;
    return VC_OK;
}

void vc_report_free(vc_report *report) {
    if (!report)
        return;
    vc_variant *variant = report->variant;
    vci_study_free(report->study);
    vci_release(&variant->allocator, report);
    vci_variant_release(variant);
}

vc_status vc_report_set(vc_report *report, int32_t key, int64_t value, vc_error *error) {
    if (!report)
        return vci_fail_null(error, "report");
    const struct keyed_setting settings[] = {
        [VC_REPORT_TIME] = {"the time in milliseconds", &report->time, 1, MOST_TIME},
        [VC_REPORT_THREADS] = {"the number of threads", &report->threads, 1, MOST_THREADS},
        [VC_REPORT_SEED] = {"the seed", &report->seed, INT64_MIN, INT64_MAX},
    };
    return vci_change_setting("report", settings, COUNT_OF(settings), key, value, error);
}

vc_status vc_report_run(vc_report *report, vc_report_callback callback, void *user,
                        vc_error *error) {
    if (!report)
        return vci_fail_null(error, "report");
    if (report->is_running)
        return vci_fail(error, VC_ERROR_STATE, "the report is running");
    report->is_running = true;
    vc_status status = vci_report_run(report, callback, user, error);
    report->is_running = false;
    return status;
}

static int32_t write_report(const vc_report *report, const vc_report *other,
                            bool (*write)(const struct study *, const struct study *,
                                          struct text *),
                            char *text, int32_t capacity) {
    vc_status status = check_output(report, text, capacity);
    if (status != VC_OK)
        return status;
    if (!report->study || (other && !other->study))
        return VC_ERROR_STATE;
    struct text out = text_over(text, (size_t)capacity);
    bool is_whole = write(report->study, other ? other->study : NULL, &out);
    int32_t length = vci_text_finish(&out);
    return is_whole ? length : VC_ERROR_MEMORY;
}

int32_t vc_report_html(const vc_report *report, const vc_report *other, char *text,
                       int32_t capacity) {
    return write_report(report, other, vci_write_report_page, text, capacity);
}

int32_t vc_report_json(const vc_report *report, const vc_report *other, char *text,
                       int32_t capacity) {
    return write_report(report, other, vci_write_report_json, text, capacity);
}
