#include "rules/square.h"

#include <string.h>

#include "base/error.h"

enum { LETTERS = 26, EVERY_LINE = -1 };

void vci_write_file(int file, struct text *text) {
    if (file >= LETTERS)
        text_add_char(text, 'a');
    text_add_char(text, (char)('a' + file % LETTERS));
}

void vci_write_square(const struct rules *rules, int square, struct text *text) {
    int rank = rules_rank(rules, square) + 1;
    vci_write_file(rules_file(rules, square), text);
    if (rank >= 10)
        text_add_char(text, (char)('0' + rank / 10));
    text_add_char(text, (char)('0' + rank % 10));
}

struct square_name vci_square_name(const struct rules *rules, int square) {
    struct square_name name = {""};
    struct text text = text_over(name.text, sizeof name.text);
    vci_write_square(rules, square, &text);
    return name;
}

size_t vci_read_file(const char *text, size_t available, int *file) {
    if (available == 0 || !is_lower(text[0]))
        return 0;
    bool has_two = available > 1 && text[0] == 'a' && is_lower(text[1]);
    *file = has_two ? LETTERS + text[1] - 'a' : text[0] - 'a';
    return has_two ? 2 : 1;
}

size_t vci_read_square(const struct rules *rules, const char *text, size_t available, int *square) {
    int file;
    int64_t rank;
    size_t letters = vci_read_file(text, available, &file);
    size_t digits = vci_read_digits(text + letters, available - letters, &rank);
    if (letters == 0 || file >= rules->files || rank < 1 || rank > rules->ranks)
        return 0;
    *square = rules_square(rules, file, (int)rank - 1);
    return letters + digits;
}

static bool add_squares(const struct rules *rules, const char *word, size_t length,
                        struct region *region) {
    int file = EVERY_LINE;
    size_t used = *word == '*' ? 1 : vci_read_file(word, length, &file);
    if (used == 0 || file >= MAX_SIDE)
        return false;
    int first = 0, last = rules->ranks - 1;
    bool is_whole_file =
        used == length ? file == EVERY_LINE : word[used] == '*' && used + 1 == length;
    if (!is_whole_file) {
        bool is_from_top = word[used] == '-';
        int64_t rank;
        used += is_from_top;
        used += vci_read_digits(word + used, length - used, &rank);
        if (used < length || rank < 1 || rank > MAX_SIDE)
            return false;
        first = last = is_from_top ? rules->ranks - (int)rank : (int)rank - 1;
    }
    uint64_t files = ((uint64_t)1 << rules->files) - 1;
    for (int rank = max_int(first, 0); rank <= last && rank < rules->ranks; rank++)
        region->ranks[rank] |= file == EVERY_LINE ? files : files & (uint64_t)1 << file;
    return true;
}

vc_status vci_read_region(const struct rules *rules, const char *text, struct region *region,
                          vc_error *error) {
    *region = (struct region){0};
    if (!strcmp(text, "-"))
        return VC_OK;
    for (; *(text += strspn(text, " \t,")); text += strcspn(text, " \t,"))
        if (!add_squares(rules, text, strcspn(text, " \t,"), region))
            return vci_fail(error, VC_ERROR_DEFINITION,
                            "'%s' is not a square, a rank such as *8 or a file such as a*",
                            vci_excerpt(text, strcspn(text, " \t,")).text);
    return VC_OK;
}
