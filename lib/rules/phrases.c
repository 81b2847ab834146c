#include "rules/phrases.h"

#include <string.h>

#include "base/bits.h"
#include "rules/square.h"

void vci_write_cardinal(int number, struct text *text) {
    static const char words[][6] = {"no",  "one",   "two",   "three", "four", "five",
                                    "six", "seven", "eight", "nine",  "ten"};
    if (number >= 0 && number < COUNT_OF(words))
        vci_text_add(text, words[number]);
    else
        vci_text_add_number(text, number);
}

void vci_write_ordinal(int number, struct text *text) {
    static const char words[][8] = {"first", "second",  "third",  "fourth", "fifth",
                                    "sixth", "seventh", "eighth", "ninth",  "tenth"};
    static const char endings[][3] = {"th", "st", "nd", "rd"};
    bool is_regular = number % 10 > 3 || number % 100 / 10 == 1;
    if (number >= 1 && number <= COUNT_OF(words))
        vci_text_add(text, words[number - 1]);
    else
        vci_text_format(text, "%d%s", number, endings[is_regular ? 0 : number % 10]);
}

// A piece with no name of its own is "piece X".
static bool is_nameless(const char *noun) {
    return !strncmp(noun, "piece ", strlen("piece "));
}

void vci_write_indefinite(const char *noun, struct text *text) {
    bool has_vowel = *noun && strchr("aeiou", to_lower(*noun)) && strncmp(noun, "uni", 3) != 0;
    vci_text_format(text, "%s %s", has_vowel ? "an" : "a", noun);
}

void vci_write_plural(const char *noun, struct text *text) {
    static const char endings[][2][8] = {{"man", "men"}, {"goose", "geese"}, {"lf", "lves"},
                                         {"s", "ses"},   {"x", "xes"},       {"ch", "ches"},
                                         {"sh", "shes"}, {"", "s"}};
    size_t length = strlen(noun);
    if (is_nameless(noun)) {
        vci_text_format(text, "%s pieces", noun + strlen("piece "));
        return;
    }
    for (int i = 0;; i++) {
        size_t cut = strlen(endings[i][0]);
        if (cut <= length && !strcmp(noun + length - cut, endings[i][0])) {
            vci_text_format(text, "%.*s%s", (int)(length - cut), noun, endings[i][1]);
            return;
        }
    }
}

static void write_types(const struct rules *rules, type_set types, bool is_plural,
                        struct text *text) {
    uint64_t rest = types & rules_all_types(rules);
    if (has_several(rest) && rest == rules_all_types(rules)) {
        vci_text_add(text, is_plural ? "pieces" : "any piece");
        return;
    }
    for (int i = 0, count = bit_count(rest); rest; i++) {
        int type = pop_lowest_bit(&rest);
        vci_text_add(text, list_joint(i, count, is_plural ? " and " : " or "));
        if (is_plural)
            vci_write_plural(rules->types[type].name, text);
        else if (type == rules->king_type)
            vci_text_format(text, "the %s", rules->types[type].name);
        else
            vci_write_indefinite(rules->types[type].name, text);
    }
}

void vci_write_any_of(const struct rules *rules, type_set types, struct text *text) {
    write_types(rules, types, false, text);
}

void vci_write_all_of(const struct rules *rules, type_set types, struct text *text) {
    write_types(rules, types, true, text);
}

static uint64_t every_file(const struct rules *rules) {
    return ((uint64_t)1 << rules->files) - 1;
}

// Writes a region that is a run of whole ranks as the seat counts them, or returns false.
static bool write_own_ranks(const struct rules *rules, int seat, const struct region *region,
                            struct text *text) {
    struct offset ahead = rules_turn(rules, seat, (struct offset){0, 1});
    int edge = ahead.file < 0 || ahead.rank < 0 ? rules->ranks - 1 : 0; // four seats have a square
    int first = MAX_SIDE, end = 0, squares = 0;
    for (int square = 0; square < rules_squares(rules); square++) {
        if (!rules_in(rules, region, square))
            continue;
        int own =
            edge + ahead.file * rules_file(rules, square) + ahead.rank * rules_rank(rules, square);
        first = min_int(first, own);
        end = max_int(end, own + 1);
        squares++;
    }
    if (squares && squares != (end - first) * rules->files)
        return false;
    int count = end - first;
    if (count <= 0 || count == rules->ranks) {
        vci_text_add(text, count > 0 ? "any square" : "no square");
    } else if (first == 0 || end == rules->ranks) {
        vci_text_add(text, first ? "your last " : "your first ");
        if (count > 1)
            vci_write_cardinal(count, text);
        vci_text_add(text, count > 1 ? " ranks" : "rank");
    } else {
        vci_text_add(text, "your ");
        vci_write_ordinal(first + 1, text);
        if (count > 1) {
            vci_text_add(text, count > 2 ? " to " : " or ");
            vci_write_ordinal(end, text);
        }
        vci_text_add(text, " rank");
    }
    return true;
}

// A rectangle of squares; `files` has a bit for each of its own.
struct block {
    uint64_t files;
    int first_rank, last_rank;
};

// Takes a block out of a region, whole ranks before others. Returns false once it is empty.
static bool take_block(const struct rules *rules, struct region *rest, struct block *block) {
    enum { LEAST_BLOCK = 5 }; // fewer squares are clearer one by one
    int rank = -1;
    for (int i = rules->ranks; i-- > 0;) {
        rest->ranks[i] &= every_file(rules);
        bool has_whole = rank >= 0 && rest->ranks[rank] == every_file(rules);
        if (rest->ranks[i] && (!has_whole || rest->ranks[i] == every_file(rules)))
            rank = i;
    }
    if (rank < 0)
        return false;
    uint64_t row = rest->ranks[rank], lowest = row & (0 - row);
    *block = (struct block){row & ~(row + lowest), rank, rank};
    while (block->last_rank + 1 < rules->ranks &&
           !(block->files & ~rest->ranks[block->last_rank + 1]))
        block->last_rank++;
    if (bit_count(block->files) * (block->last_rank - rank + 1) < LEAST_BLOCK &&
        row != every_file(rules))
        *block = (struct block){lowest, rank, rank};
    for (; rank <= block->last_rank; rank++)
        rest->ranks[rank] &= ~block->files;
    return true;
}

static void write_block(const struct rules *rules, struct block block, struct text *text) {
    int first = rules_square(rules, lowest_bit(block.files), block.first_rank);
    int last = rules_square(rules, highest_bit(block.files), block.last_rank);
    if (block.files == every_file(rules) && block.first_rank == block.last_rank) {
        vci_text_format(text, "rank %d", block.first_rank + 1);
    } else if (block.files == every_file(rules)) {
        vci_text_format(text, "ranks %d to %d", block.first_rank + 1, block.last_rank + 1);
    } else if (!has_several(block.files) && last - first == (rules->ranks - 1) * rules->files) {
        vci_text_add(text, "the ");
        vci_write_file(first, text);
        vci_text_add(text, "-file");
    } else if (first == last) {
        vci_write_square(rules, first, text);
    } else {
        vci_text_format(text, "the squares from %s to %s", vci_square_name(rules, first).text,
                        vci_square_name(rules, last).text);
    }
}

static int count_blocks(const struct rules *rules, struct region rest) {
    int count = 0;
    for (struct block block; take_block(rules, &rest, &block);)
        count++;
    return count;
}

static bool is_small(const struct rules *rules, const struct region *region) {
    int squares = 0;
    for (int rank = 0; rank < rules->ranks; rank++)
        squares += bit_count(region->ranks[rank] & every_file(rules));
    return 4 * squares <= rules_squares(rules);
}

void vci_write_region(const struct rules *rules, int seat, const struct region *region,
                      const char *joint, struct text *text) {
    if (write_own_ranks(rules, seat, region, text))
        return;
    struct region rest = *region, others = {0};
    for (int rank = 0; rank < rules->ranks; rank++)
        others.ranks[rank] = ~region->ranks[rank];
    int blocks = count_blocks(rules, rest), gaps = count_blocks(rules, others);
    if (2 * gaps < blocks || (blocks > 2 && gaps <= blocks && is_small(rules, &others))) {
        vci_text_add(text, "any square but ");
        rest = others;
    }
    struct block block;
    for (int i = 0, count = count_blocks(rules, rest); take_block(rules, &rest, &block); i++) {
        vci_text_add(text, list_joint(i, count, joint));
        write_block(rules, block, text);
    }
}
