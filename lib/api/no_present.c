// A build without words and pictures keeps their functions, so that every program still links.
#include "base/error.h"

#if defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif

static vc_status refuse(vc_error *error) {
    return vci_fail(error, VC_ERROR_UNSUPPORTED,
                    "this library was built without words and pictures");
}

vc_status vc_rulebook_new(const vc_variant *variant, const vc_variant *base, vc_rulebook **rulebook,
                          vc_error *error) {
    return refuse(error);
}

void vc_rulebook_free(vc_rulebook *rulebook) {
}

int32_t vc_rulebook_count(const vc_rulebook *rulebook) {
    return refuse(NULL);
}

int32_t vc_rulebook_topic(const vc_rulebook *rulebook, int32_t index) {
    return refuse(NULL);
}

int32_t vc_rulebook_piece_type(const vc_rulebook *rulebook, int32_t index) {
    return refuse(NULL);
}

const char *vc_rulebook_title(const vc_rulebook *rulebook, int32_t index) {
    return NULL;
}

const char *vc_rulebook_text(const vc_rulebook *rulebook, int32_t index) {
    return NULL;
}

const char *vc_topic_heading(int32_t topic) {
    return NULL;
}

int32_t vc_game_status_text(const vc_game *game, char *text, int32_t capacity) {
    return refuse(NULL);
}

vc_status vc_picture_new(const vc_variant *variant, vc_picture **picture, vc_error *error) {
    return refuse(error);
}

vc_status vc_picture_from_game(const vc_game *game, vc_picture **picture, vc_error *error) {
    return refuse(error);
}

vc_status vc_picture_from_setup(const vc_setup *setup, vc_picture **picture, vc_error *error) {
    return refuse(error);
}

vc_status vc_picture_from_piece(const vc_variant *variant, vc_piece piece, vc_picture **picture,
                                vc_error *error) {
    return refuse(error);
}

void vc_picture_free(vc_picture *picture) {
}

vc_status vc_picture_set(vc_picture *picture, int32_t key, int64_t value, vc_error *error) {
    return refuse(error);
}

vc_status vc_picture_highlight(vc_picture *picture, vc_square square, int32_t highlight,
                               int32_t colour, vc_error *error) {
    return refuse(error);
}

vc_status vc_picture_arrow(vc_picture *picture, vc_square from, vc_square to, int32_t colour,
                           vc_error *error) {
    return refuse(error);
}

int32_t vc_picture_svg(const vc_picture *picture, char *text, int32_t capacity) {
    return refuse(NULL);
}

int32_t vc_picture_text(const vc_picture *picture, char *text, int32_t capacity) {
    return refuse(NULL);
}

int32_t vc_variant_piece_svg(const vc_variant *variant, vc_piece piece, int32_t viewer, char *text,
                             int32_t capacity) {
    return refuse(NULL);
}

vc_status vc_report_new(const vc_variant *variant, vc_report **report, vc_error *error) {
    return refuse(error);
}

void vc_report_free(vc_report *report) {
}

vc_status vc_report_set(vc_report *report, int32_t key, int64_t value, vc_error *error) {
    return refuse(error);
}

vc_status vc_report_run(vc_report *report, vc_report_callback callback, void *user,
                        vc_error *error) {
    return refuse(error);
}

int32_t vc_report_html(const vc_report *report, const vc_report *other, char *text,
                       int32_t capacity) {
    return refuse(NULL);
}

int32_t vc_report_json(const vc_report *report, const vc_report *other, char *text,
                       int32_t capacity) {
    return refuse(NULL);
}
