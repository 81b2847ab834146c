// Rules in words.
#include "present/rulebook.h"
#include "api/arguments.h"
#include "present/status.h"

vc_status vc_rulebook_new(const vc_variant *variant, const vc_variant *base, vc_rulebook **rulebook,
                          vc_error *error) {
    if (!variant || !rulebook)
        return vci_fail_null(error, variant ? "rulebook" : "variant");
    return vci_rulebook_new(variant, base, rulebook, error);
}

void vc_rulebook_free(vc_rulebook *rulebook) {
    vci_rulebook_free(rulebook);
}

int32_t vc_rulebook_count(const vc_rulebook *rulebook) {
    return rulebook ? (int32_t)rulebook->count : VC_ERROR_NULL;
}

static vc_status check_entry(const vc_rulebook *rulebook, int32_t index) {
    if (!rulebook)
        return VC_ERROR_NULL;
    return index >= 0 && (size_t)index < rulebook->count ? VC_OK : VC_ERROR_ARGUMENT;
}

int32_t vc_rulebook_topic(const vc_rulebook *rulebook, int32_t index) {
    vc_status status = check_entry(rulebook, index);
    return status != VC_OK ? status : rulebook->entries[index].topic;
}

int32_t vc_rulebook_piece_type(const vc_rulebook *rulebook, int32_t index) {
    vc_status status = check_entry(rulebook, index);
    return status != VC_OK ? status : rulebook->entries[index].type;
}

const char *vc_rulebook_title(const vc_rulebook *rulebook, int32_t index) {
    return check_entry(rulebook, index) == VC_OK ? rulebook->entries[index].title : NULL;
}

const char *vc_rulebook_text(const vc_rulebook *rulebook, int32_t index) {
    return check_entry(rulebook, index) == VC_OK ? rulebook->entries[index].text : NULL;
}

const char *vc_topic_heading(int32_t topic) {
    static const char *const names[] = {
        [VC_TOPIC_OVERVIEW] = "The game",     [VC_TOPIC_WINNING] = "Winning and losing",
        [VC_TOPIC_DRAWING] = "Draws",         [VC_TOPIC_PIECE] = "The pieces",
        [VC_TOPIC_SPECIAL] = "Special rules", [VC_TOPIC_ABSENT] = "Left out",
    };
    return topic >= 0 && topic < COUNT_OF(names) ? names[topic] : NULL;
}

int32_t vc_game_status_text(const vc_game *game, char *text, int32_t capacity) {
    vc_status status = check_output(game, text, capacity);
    if (status != VC_OK)
        return status;
    struct text out = text_over(text, (size_t)capacity);
    vci_write_status(game, &out);
    return vci_text_finish(&out);
}
