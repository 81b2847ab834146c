#include "common/words.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define WHITE_SPACE " \t\r\n\v\f"

char *next_word(char **cursor) {
    static char nothing[1];
    char *word = strtok_r(*cursor, WHITE_SPACE, cursor);
    *cursor = *cursor ? *cursor : nothing; // some C libraries leave null at the end
    return word;
}

char *next_item(char **cursor) {
    char *item = *cursor, *from = item, *to = item;
    if (!*item)
        return NULL;
    for (; *from && (from[0] != ',' || from[1] == ','); *to++ = *from++)
        from += from[0] == ',';
    *cursor = *from ? from + 1 : from;
    *to = '\0';
    return item;
}

char *trim(char *text) {
    text += strspn(text, WHITE_SPACE);
    size_t length = strlen(text);
    while (length > 0 && strchr(WHITE_SPACE, text[length - 1]))
        text[--length] = '\0';
    return text;
}

bool same_text(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool starts_ignoring_case(const char *text, const char *prefix) {
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

bool same_ignoring_case(const char *a, const char *b) {
    return a && b && strcasecmp(a, b) == 0;
}

bool parse_integer(const char *text, int64_t low, int64_t high, int64_t *value) {
    if (!text)
        return false;
    char *end;
    errno = 0;
    long long number = strtoll(text, &end, 10);
    if (end == text || *end || errno || number < low || number > high)
        return false;
    *value = number;
    return true;
}

bool parse_decimal(const char *text, double low, double high, double *value) {
    char *end;
    *value = strtod(text, &end);
    return end != text && !*end && *value >= low && *value <= high;
}
