#include "record/escape.h"

#include <string.h>

static bool is_control(int code) {
    return (code > 0 && code < ' ') || code == 0x7f;
}

// The length of a numeric reference that the writer could produce, or 0. Others stay as text.
static size_t read_reference(const char *text, size_t available, char *character) {
    if (available < 4 || text[0] != '&' || text[1] != '#')
        return 0;
    int64_t code;
    size_t digits = vci_read_digits(text + 2, available - 3 < 3 ? available - 3 : 3, &code);
    if (text[2 + digits] != ';' || code < 1 || code > 0x7f)
        return 0;
    *character = (char)code;
    return is_control(*character) || strchr("&%[{}", *character) ? digits + 3 : 0;
}

static bool is_reference(const char *text) {
    char character;
    return *text == '&' && read_reference(text, strnlen(text, sizeof "&#125;"), &character);
}

static void add_escaped(struct text *text, char character, bool needs_reference) {
    if (needs_reference)
        vci_text_format(text, "&#%d;", character);
    else
        text_add_char(text, character);
}

void vci_escape_tag_value(struct span value, struct text *text) {
    for (const char *at = value.text; at < value.text + value.length; at++) {
        if (*at == '"' || *at == '\\')
            text_add_char(text, '\\');
        add_escaped(text, *at, is_control(*at) || is_reference(at));
    }
}

// Whether a reader would take the line for a tag, or for one to ignore.
static bool is_markup_line(const char *line) {
    return *line == '%' || (*line == '[' && line[1] != '%' && line[strcspn(line, "\"\n")] == '"');
}

void vci_escape_comment_byte(const char *comment, const char *at, bool opens_command,
                             struct text *text) {
    bool is_unsafe = *at == '{' || *at == '}' || (is_control(*at) && !strchr("\t\n", *at));
    bool is_markup = opens_command || (at > comment && at[-1] == '\n' && is_markup_line(at));
    add_escaped(text, *at, is_unsafe || is_markup || is_reference(at));
}

size_t vci_unescape_references(char *text, size_t length) {
    char *out = memchr(text, '&', length);
    if (!out)
        return length;
    for (size_t i = (size_t)(out - text); i < length;) {
        char character;
        size_t used = read_reference(text + i, length - i, &character);
        *out++ = (char)(used ? character : text[i]);
        i += used ? used : 1;
    }
    return (size_t)(out - text);
}

// A backslash that escapes nothing, as in `C:\games`, shows that the writer did no escaping.
static bool has_stray_backslash(const char *value, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (value[i] == '\\' && (++i == length || (value[i] != '\\' && value[i] != '"')))
            return true;
    return false;
}

size_t vci_unescape_tag_value(char *value, size_t length) {
    if (memchr(value, '\\', length) && !has_stray_backslash(value, length)) {
        size_t kept = 0;
        for (size_t i = 0; i < length; i++) {
            i += value[i] == '\\';
            value[kept++] = value[i];
        }
        length = kept;
    }
    return vci_unescape_references(value, length);
}
