#include "rules/ini.h"

#include <string.h>

#include "base/encoding.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"
#include "rules/placement.h"
#include "rules/rules.h"

vc_status vci_blame_line(vc_error *error, vc_status status, int line) {
    if (error && status < 0 && line > 0) {
        vci_error_prefix(error, "line %d: ", line);
        error->line = line;
    }
    return status;
}

static const char *skip_separators(const char *name) {
    while (*name == ' ' || *name == '-' || *name == '_')
        name++;
    return name;
}

bool vci_same_name(const char *a, const char *b) {
    for (;; a++, b++) {
        a = skip_separators(a);
        b = skip_separators(b);
        if (!*b || *b == ',')
            return !*a;
        if (to_lower(*a) != to_lower(*b))
            return false;
    }
}

static void blank_invisible_characters(char *text) {
    for (; *text; text++)
        if ((unsigned char)*text > 0x7f)
            memset(text, ' ', vci_pasted_space_length(text));
}

static char *trim(char *text) {
    while (is_space(*text))
        text++;
    for (size_t length = strlen(text); length > 0 && is_space(text[length - 1]); length--)
        text[length - 1] = '\0';
    return text;
}

// Cuts the next line out of the text, without its comment.
static char *cut_line(char **cursor) {
    char *line = *cursor;
    char *end = line + strcspn(line, "\r\n");
    *cursor = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
    *end = '\0';
    for (char *at = line; at < end; at++)
        if ((*at == '#' || *at == ';') && (at == line || is_space(at[-1]) || at[-1] == ']'))
            *at = '\0';
    return trim(line);
}

static bool is_fit_name(const char *name) {
    for (const char *at = name; *at; at++)
        if ((unsigned char)*at < ' ' || strchr("\x7f[]:,\"\\", *at))
            return false;
    return *skip_separators(name) && strlen(name) < MAX_NAME;
}

static vc_status read_heading(char *line, struct section *section, vc_error *error) {
    struct excerpt heading = vci_quote(line);
    char *end = line + strlen(line) - 1;
    if (*end != ']')
        return vci_fail(error, VC_ERROR_DEFINITION, "'%s' does not end with ]", heading.text);
    *end = '\0';
    char *colon = strchr(line, ':');
    if (colon)
        *colon = '\0';
    section->name = trim(line + 1);
    section->parent = colon && *trim(colon + 1) ? trim(colon + 1) : NULL;
    if (!is_fit_name(section->name))
        return vci_fail(error, VC_ERROR_DEFINITION,
                        "'%s' needs a name of 1 to %d bytes, without brackets, commas or quotes",
                        heading.text, MAX_NAME - 1);
    return VC_OK;
}

static struct setting read_setting(char *line, int number) {
    char *equals = strchr(line, '=');
    if (equals)
        *equals = '\0';
    return (struct setting){trim(line), equals ? trim(equals + 1) : NULL, number};
}

static vc_status split(struct ini *ini, struct setting *settings, char *text, vc_error *error) {
    struct section *section = NULL;
    for (int number = 1; *text; number++) {
        char *line = cut_line(&text);
        vc_status status = VC_OK;
        if (strlen(line) > MAX_SETTING_BYTES) {
            status = vci_fail(error, VC_ERROR_LIMIT, "over %d bytes long", MAX_SETTING_BYTES);
        } else if (*line == '[' && ini->section_count == MAX_DEFINED_GAMES) {
            status = vci_fail(error, VC_ERROR_LIMIT, "more than %d games", MAX_DEFINED_GAMES);
        } else if (*line == '[') {
            section = &ini->sections[ini->section_count++];
            *section = (struct section){.settings = settings, .line = number};
            status = read_heading(line, section, error);
        } else if (*line && !section) {
            status = vci_fail(error, VC_ERROR_DEFINITION,
                              "'%s' comes before any heading, such as [mygame:chess]",
                              vci_quote(line).text);
        } else if (*line) {
            *settings++ = read_setting(line, number);
            section->setting_count++;
        }
        if (status != VC_OK)
            return vci_blame_line(error, status, number);
    }
    return VC_OK;
}

// The lines that are not empty: no fewer than the sections, or the settings.
static size_t count_lines(const char *text, size_t length) {
    size_t count = 1;
    for (size_t i = 1; i < length; i++)
        count += (text[i] == '\n' || text[i] == '\r') && text[i - 1] != '\n' && text[i - 1] != '\r';
    return count;
}

vc_status vci_ini_parse(const vc_allocator *allocator, const char *text, size_t length,
                        struct ini **ini, vc_error *error) {
    if (length > MAX_DEFINITION_BYTES)
        return vci_fail(error, VC_ERROR_LIMIT, "the definitions are over %d bytes long",
                        MAX_DEFINITION_BYTES);
    struct text measure = {0};
    vci_decode_all(text, length, &measure);
    size_t lines = count_lines(text, length);
    size_t sections = lines < MAX_DEFINED_GAMES ? lines : MAX_DEFINED_GAMES;
    struct ini *result =
        vci_allocate(allocator, 1,
                     sizeof *result + sections * sizeof(struct section) +
                         lines * sizeof(struct setting) + 2 * (measure.length + 1));
    if (!result)
        return vci_fail_memory(error);
    *result = (struct ini){.sections = (struct section *)(result + 1)};
    struct setting *settings = (struct setting *)(result->sections + sections);
    struct text source = text_over((char *)(settings + lines), measure.length + 1);
    vci_decode_all(text, length, &source);
    vci_text_finish(&source);
    result->source = source.buffer;
    result->source_length = source.length;

    char *copy = memcpy(source.buffer + source.capacity, source.buffer, source.capacity);
    blank_invisible_characters(copy);
    vc_status status = strlen(copy) < source.length ? vci_fail(error, VC_ERROR_DEFINITION,
                                                               "the definitions hold a zero byte")
                                                    : split(result, settings, copy, error);
    if (status == VC_OK)
        *ini = result;
    else
        vci_release(allocator, result);
    return status;
}
