#include "protocol/session.h"

bool vci_has_memory(struct session *session, bool is_enough) {
    session->is_out_of_memory |= !is_enough;
    return is_enough;
}

// Lengthens the unfinished line, and gives the new part to be written; or nothing to write in.
static struct text extend_line(struct session *session, size_t length) {
    char *room = vci_queue_room(&session->output, session_allocator(session), length);
    if (!vci_has_memory(session, room))
        return text_over(NULL, 0);
    session->output.length += length;
    session->open_size += length;
    return text_over(room, length + 1);
}

PRINTF_LIKE(2, 0)
static void say_formatted(struct session *session, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    struct text measure = text_over(NULL, 0);
    vci_text_vformat(&measure, format, arguments);
    struct text part = extend_line(session, measure.length);
    vci_text_vformat(&part, format, again);
    va_end(again);
}

void vci_answer_written(struct session *session, void (*write)(const vc_game *, struct text *),
                        const vc_game *subject) {
    struct text measure = text_over(NULL, 0);
    write(subject, &measure);
    struct text part = extend_line(session, measure.length);
    write(subject, &part);
}

static void make_harmless(char *line, size_t length) {
    for (size_t at = 0, width; at < length; at += width ? width : 1) {
        const unsigned char *bytes = (const unsigned char *)line + at;
        width = vci_utf8_length(line + at, length - at);
        if (width == 2 && bytes[0] == 0xc2 && bytes[1] < 0xa0)
            width = 0;
        if (width == 0 || bytes[0] < ' ' || bytes[0] == 0x7f)
            line[at] = '?';
    }
}

void vci_answer_end(struct session *session) {
    struct queue *output = &session->output;
    size_t length = session->open_size;
    if (vci_has_memory(session, vci_queue_add(output, session_allocator(session), "")))
        make_harmless(output->text + output->length - 1 - length, length);
    else
        output->length -= length;
    session->open_size = 0;
}

void vci_answer_part(struct session *session, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_formatted(session, format, arguments);
    va_end(arguments);
}

void vci_answer(struct session *session, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_formatted(session, format, arguments);
    va_end(arguments);
    vci_answer_end(session);
}

void vci_remark(struct session *session, const char *format, ...) {
    // Each bad word of a command gets one, which is many times its length.
    enum { MOST_REMARKS = 100 };
    if (session->remarks == MOST_REMARKS)
        return;
    session->remarks++;
    vci_answer_part(session, "%s ", session->dialect->remark);
    va_list arguments;
    va_start(arguments, format);
    say_formatted(session, format, arguments);
    va_end(arguments);
    vci_answer_end(session);
}

bool vci_succeeds(struct session *session, vc_status status, const vc_error *error) {
    if (status < 0)
        vci_remark(session, "%s", error->message);
    return status >= 0;
}
