#include "base/error.h"

#include <stdarg.h>
#include <string.h>

#include "base/text.h"

void vci_error_vset(vc_error *error, vc_status status, const char *format, va_list arguments) {
    if (!error)
        return;
    // The arguments may point into the old message.
    vc_error fresh = {
        .status = status, .from = VC_NO_SQUARE, .to = VC_NO_SQUARE, .square = VC_NO_SQUARE};
    struct text message = text_over(fresh.message, sizeof fresh.message);
    vci_text_vformat(&message, format, arguments);
    vci_text_finish(&message);
    *error = fresh;
}

void vci_error_set(vc_error *error, vc_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vci_error_vset(error, status, format, arguments);
    va_end(arguments);
}

void vci_error_prefix(vc_error *error, const char *format, ...) {
    if (!error)
        return;
    char rest[sizeof error->message];
    memcpy(rest, error->message, sizeof rest);
    struct text message = text_over(error->message, sizeof error->message);
    va_list arguments;
    va_start(arguments, format);
    vci_text_vformat(&message, format, arguments);
    va_end(arguments);
    vci_text_add(&message, rest);
    vci_text_finish(&message);
}

struct excerpt vci_excerpt(const char *text, size_t length) {
    struct excerpt excerpt;
    struct text out = text_over(excerpt.text, sizeof excerpt.text);
    size_t read = 0;
    while (read < length && out.length < sizeof excerpt.text - sizeof "1234...") {
        size_t bytes = vci_utf8_length(text + read, length - read);
        unsigned char first = (unsigned char)text[read];
        bool is_control = first < ' ' || first == 0x7f ||
                          (bytes == 2 && first == 0xc2 && (unsigned char)text[read + 1] < 0xa0);
        if (bytes && !is_control)
            vci_text_add_bytes(&out, text + read, bytes);
        else
            text_add_char(&out, '?');
        read += bytes ? bytes : 1;
    }
    if (read < length)
        vci_text_add(&out, "...");
    vci_text_finish(&out);
    return excerpt;
}

struct excerpt vci_quote(const char *text) {
    return vci_excerpt(text, strlen(text));
}
