#include "present/rulebook.h"

#include <stdio.h>

#include "base/bits.h"
#include "base/error.h"
#include "base/memory.h"
#include "present/words.h"

_Static_assert((int)TOPIC_SPECIAL == (int)VC_TOPIC_SPECIAL, "the topics are the public ones");

static void tell_seat(struct prose *prose, const struct layout *start) {
    const struct rules *rules = prose->rules;
    vci_tell_overview(prose, start);
    vci_tell_endings(prose, start);
    for (int type = 1; type <= rules->type_count; type++)
        vci_tell_piece(prose, type);
    vci_tell_moves(prose, start);
    FOR_EACH_USE(rules, describe, use)
        use->mechanic->describe(use->settings, prose);
}

// Merging.

struct sentence {
    const char *text;
    size_t length; // 0 past the last
};

static struct sentence sentence_at(const struct telling *telling, size_t offset) {
    if (offset >= telling->length)
        return (struct sentence){"", 0};
    const char *text = telling->text + offset, *end = memchr(text, '\n', telling->length - offset);
    return (struct sentence){text, end ? (size_t)(end - text) : telling->length - offset};
}

static bool tells(const struct telling *telling, struct sentence wanted) {
    struct sentence each;
    for (size_t at = 0; (each = sentence_at(telling, at)).length; at += each.length + 1)
        if (each.length == wanted.length && !memcmp(each.text, wanted.text, each.length))
            return true;
    return false;
}

static bool is_shared(const struct paragraph *paragraph, unsigned seats, struct sentence sentence) {
    for (uint64_t rest = seats; rest;)
        if (!tells(&paragraph->seats[pop_lowest_bit(&rest)], sentence))
            return false;
    return true;
}

// `owner` is the name of the one seat that it is true of, or null.
static void add_sentence(struct text *text, const char *owner, struct sentence sentence) {
    if (text->length)
        text_add_char(text, ' ');
    if (owner)
        vci_text_format(text, "As %s, ", owner);
    text_add_char(text, owner ? to_lower(*sentence.text) : to_upper(*sentence.text));
    vci_text_add_bytes(text, sentence.text + 1, sentence.length - 1);
}

// Each round takes every seat's own sentences up to the next that all of `seats` share.
static void merge(const struct rules *rules, const struct paragraph *paragraph, unsigned seats,
                  struct text *text) {
    size_t offsets[MAX_SEATS] = {0};
    for (bool goes_on = true; goes_on;) {
        struct sentence shared = {"", 0}, next;
        goes_on = false;
        for (uint64_t rest = seats; rest;) {
            int seat = pop_lowest_bit(&rest);
            while ((next = sentence_at(&paragraph->seats[seat], offsets[seat])).length) {
                offsets[seat] += next.length + 1;
                if (is_shared(paragraph, seats, next))
                    break;
                add_sentence(text, rules->seats[seat].name, next);
            }
            goes_on |= next.length > 0;
            shared = seat == lowest_bit(seats) ? next : shared;
        }
        if (shared.length)
            add_sentence(text, NULL, shared);
    }
}

// A rule that only one seat has names it once.
static void write_for_one(const struct rules *rules, const struct paragraph *paragraph, int seat,
                          struct text *text) {
    struct sentence each;
    for (size_t at = 0; (each = sentence_at(&paragraph->seats[seat], at)).length;
         at += each.length + 1)
        add_sentence(text, at ? NULL : rules->seats[seat].name, each);
}

// A piece's paragraph is for the seats that can have it.
static void write_paragraph(const struct rules *rules, const struct paragraph *paragraph,
                            const type_set *in_play, struct text *text) {
    unsigned everyone = (1U << rules->seat_count) - 1, owners = 0, told = 0;
    for (int seat = 0; seat < rules->seat_count; seat++)
        owners |= (unsigned)(!paragraph->type || has_type(in_play[seat], paragraph->type)) << seat;
    for (int seat = 0; seat < rules->seat_count; seat++)
        told |= (unsigned)(paragraph->seats[seat].length > 0) << seat;
    if (!paragraph->type && told && !has_several(told))
        write_for_one(rules, paragraph, lowest_bit(told), text);
    else
        merge(rules, paragraph, owners ? owners : everyone, text);
    if (!owners)
        vci_text_add(text, " It appears only in set positions.");
    else if (!has_several(owners))
        vci_text_format(text, " Only %s has it.", rules->seats[lowest_bit(owners)].name);
}

// Adds an entry with room for its text. Null if memory is out.
static struct rulebook_entry *add_entry(vc_rulebook *book, int topic, const char *title,
                                        size_t length) {
    if (!vci_reserve(&book->allocator, &book->entries, &book->capacity, book->count + 1,
                     sizeof *book->entries))
        return NULL;
    struct rulebook_entry *entry = &book->entries[book->count];
    *entry = (struct rulebook_entry){.topic = topic,
                                     .text = vci_allocate_zeroed(&book->allocator, length + 1, 1)};
    snprintf(entry->title, sizeof entry->title, "%s", title);
    book->count += entry->text != NULL;
    return entry->text ? entry : NULL;
}

static bool add_paragraph(vc_rulebook *book, const struct rules *rules,
                          const struct paragraph *paragraph, const type_set *in_play) {
    struct text text = {0};
    write_paragraph(rules, paragraph, in_play, &text);
    if (!text.length)
        return true;
    struct rulebook_entry *entry =
        add_entry(book, (int)paragraph->topic, paragraph->title, text.length);
    if (!entry)
        return false;
    entry->type = paragraph->type;
    text = text_over(entry->text, text.length + 1);
    write_paragraph(rules, paragraph, in_play, &text);
    return true;
}

// A game's own ways to win come before mate and stalemate, which are written first.
static int rank_of(const struct paragraph *paragraph) {
    bool is_usual = !strcmp(paragraph->title, "Stalemate") ||
                    !strcmp(paragraph->title, "Repetition") ||
                    !strncmp(paragraph->title, "Perpetual", strlen("Perpetual"));
    return 2 * (int)paragraph->topic + (paragraph->topic == TOPIC_WINNING && is_usual);
}

static bool write_book(vc_rulebook *book, const vc_variant *variant) {
    const struct rules *rules = variant->rules;
    struct layout start;
    type_set in_play[MAX_SEATS] = {0};
    variant->field.board->store(variant->start, &start);
    struct prose prose = {
        .rules = rules, .has_tiebreak = rules->traits.has_tiebreak, .allocator = &book->allocator};
    for (prose.seat = 0; prose.seat < rules->seat_count; prose.seat++) {
        in_play[prose.seat] = vci_types_in_play(rules, &start, prose.seat);
        tell_seat(&prose, &start);
    }
    bool is_whole = !prose.is_out_of_memory;
    for (int rank = 0; rank <= 2 * TOPIC_SPECIAL; rank++)
        for (size_t i = 0; i < prose.count && is_whole; i++)
            if (rank_of(&prose.paragraphs[i]) == rank)
                is_whole = add_paragraph(book, rules, &prose.paragraphs[i], in_play);
    vci_prose_release(&prose);
    return is_whole;
}

// Differences.

// With a null `text`, by its title alone.
static bool has_entry(const vc_rulebook *book, const char *title, const char *text) {
    for (size_t i = 0; i < book->count; i++)
        if (!strcmp(book->entries[i].title, title) &&
            (!text || !strcmp(book->entries[i].text, text)))
            return true;
    return false;
}

static bool is_absent(const vc_rulebook *book, const struct rulebook_entry *entry) {
    bool is_move_count =
        !strcmp(entry->title, "Fifty-move rule") || !strcmp(entry->title, "Move limit");
    if (is_move_count)
        return !has_entry(book, "Fifty-move rule", NULL) && !has_entry(book, "Move limit", NULL);
    return entry->topic != VC_TOPIC_OVERVIEW && !has_entry(book, entry->title, NULL);
}

static void write_absent(const vc_rulebook *book, const vc_rulebook *base, struct text *text) {
    int count = 0, written = 0;
    for (size_t i = 0; i < base->count; i++)
        count += is_absent(book, &base->entries[i]);
    for (size_t i = 0; i < base->count; i++) {
        const char *title = base->entries[i].title;
        if (!is_absent(book, &base->entries[i]))
            continue;
        bool names_cause = !strcmp(title, "Repetition") || !strcmp(title, "Insufficient material");
        vci_text_format(text, "%s%s%c%s%s",
                        written ? list_joint(written, count, " or ") : "This game has no ",
                        names_cause ? "draw by " : "", to_lower(*title), title + 1,
                        written == count - 1 ? "." : "");
        written++;
    }
}

static bool keep_differences(vc_rulebook *book, const vc_rulebook *base) {
    struct text text = {0};
    write_absent(book, base, &text);
    if (text.length) {
        struct rulebook_entry *entry = add_entry(book, VC_TOPIC_ABSENT, "Missing", text.length);
        if (!entry)
            return false;
        text = text_over(entry->text, text.length + 1);
        write_absent(book, base, &text);
    }
    size_t kept = 0;
    for (size_t i = 0; i < book->count; i++) {
        if (has_entry(base, book->entries[i].title, book->entries[i].text))
            vci_release(&book->allocator, book->entries[i].text);
        else
            book->entries[kept++] = book->entries[i];
    }
    book->count = kept;
    return true;
}

static void release_entries(vc_rulebook *book) {
    for (size_t i = 0; i < book->count; i++)
        vci_release(&book->allocator, book->entries[i].text);
    vci_release(&book->allocator, book->entries);
}

vc_status vci_rulebook_new(const vc_variant *variant, const vc_variant *base,
                           vc_rulebook **rulebook, vc_error *error) {
    vc_rulebook *book = vci_allocate(&variant->allocator, 1, sizeof *book);
    if (!book)
        return vci_fail_memory(error);
    vc_rulebook other = *book = (vc_rulebook){.allocator = variant->allocator};
    bool is_whole = write_book(book, variant) &&
                    (!base || (write_book(&other, base) && keep_differences(book, &other)));
    release_entries(&other);
    if (!is_whole) {
        vci_rulebook_free(book);
        return vci_fail_memory(error);
    }
    *rulebook = book;
    return VC_OK;
}

void vci_rulebook_free(vc_rulebook *rulebook) {
    if (!rulebook)
        return;
    vc_allocator allocator = rulebook->allocator;
    release_entries(rulebook);
    vci_release(&allocator, rulebook);
}
