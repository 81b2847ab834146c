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

struct square_name vci_file_name(int file) {
    struct square_name name = {""};
    struct text text = text_over(name.text, sizeof name.text);
    vci_write_file(file, &text);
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

// Files and ranks from `low` to `high`. They may lie off the board.
struct box {
    int low_file, high_file, low_rank, high_rank;
};

// Reads a square, a rank, a file or `*`. Returns the bytes used, or 0.
static size_t read_box(const struct rules *rules, const char *word, size_t length,
                       struct box *box) {
    int file = EVERY_LINE;
    size_t used = length && *word == '*' ? 1 : vci_read_file(word, length, &file);
    if (used == 0 || file >= MAX_SIDE)
        return 0;
    *box = (struct box){max_int(file, 0), file == EVERY_LINE ? MAX_SIDE : file, 0, MAX_SIDE};
    if (used == length || word[used] == '*')
        return used < length ? used + 1 : file == EVERY_LINE;
    bool is_from_top = word[used] == '-';
    int64_t rank;
    used += is_from_top;
    used += vci_read_digits(word + used, length - used, &rank);
    if (rank < 1 || rank > MAX_SIDE)
        return 0;
    box->low_rank = box->high_rank = is_from_top ? rules->ranks - (int)rank : (int)rank - 1;
    return used;
}

// Two boxes with a hyphen between them are the smallest box that holds both.
static bool read_range(const struct rules *rules, const char *word, size_t length,
                       struct box *box) {
    size_t used = read_box(rules, word, length, box);
    if (used == 0 || used == length)
        return used;
    struct box end;
    size_t rest = length - used - 1;
    if (word[used] != '-' || rest == 0 || read_box(rules, word + used + 1, rest, &end) != rest)
        return false;
    *box =
        (struct box){min_int(box->low_file, end.low_file), max_int(box->high_file, end.high_file),
                     min_int(box->low_rank, end.low_rank), max_int(box->high_rank, end.high_rank)};
    return true;
}

static void fill_box(const struct rules *rules, struct box box, bool is_included,
                     struct region *region) {
    for (int rank = max_int(box.low_rank, 0); rank <= box.high_rank && rank < rules->ranks; rank++)
        for (int file = box.low_file; file <= box.high_file && file < rules->files; file++)
            (is_included ? region_add : region_remove)(region, file, rank);
}

vc_status vci_read_region(const struct rules *rules, const char *text, struct region *region,
                          vc_error *error) {
    *region = (struct region){0};
    if (!strcmp(text, "-"))
        return VC_OK;
    if (*text == '-')
        fill_box(rules, (struct box){0, MAX_SIDE, 0, MAX_SIDE}, true, region);
    for (size_t length; (length = strcspn(text += strspn(text, " \t,"), " \t,")) > 0;
         text += length) {
        bool is_excluded = *text == '-';
        struct box box;
        if (!read_range(rules, text + is_excluded, length - is_excluded, &box))
            return vci_fail(error, VC_ERROR_DEFINITION,
                            "'%s' is not a square, a rank such as *8, a file such as a* or a range "
                            "such as a1-d4",
                            vci_excerpt(text, length).text);
        fill_box(rules, box, !is_excluded, region);
    }
    return VC_OK;
}

bool vci_is_everywhere(const struct rules *rules, const struct region *region) {
    for (int square = 0; square < rules_squares(rules); square++)
        if (!rules_in(rules, region, square))
            return false;
    return true;
}

bool vci_same_squares(const struct rules *rules, const struct region *one,
                      const struct region *other) {
    for (int rank = 0; rank < rules->ranks; rank++)
        if ((one->ranks[rank] ^ other->ranks[rank]) & (((uint64_t)1 << rules->files) - 1))
            return false;
    return true;
}
