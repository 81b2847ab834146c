// The board, the players and the start, in words.
#include "present/words.h"

#include "base/bits.h"
#include "present/regions.h"
#include "present/view.h"

static type_set types_at_start(const struct rules *rules, const struct layout *start, int seat) {
    type_set types = rules->drops_are_free ? rules_all_types(rules) : 0;
    for (int square = 0; square < rules_squares(rules); square++)
        if (is_piece_of(start->pieces[square], seat))
            types |= 1U << piece_type(start->pieces[square]);
    for (int type = 1; type <= rules->type_count; type++)
        types |= (type_set)(start->hands[seat][type] > 0) << type;
    return types;
}

type_set vci_types_in_play(const struct rules *rules, const struct layout *start, int seat) {
    bool changes_sides =
        rules->captures_go_to_hand || rules->traits.has_partner || rules->traits.flips_pieces;
    type_set types = types_at_start(rules, start, seat);
    if (changes_sides)
        types |= types_at_start(rules, start, !seat);
    for (type_set before = 0; before != types;) {
        before = types;
        for (int type = 1; type <= rules->type_count; type++)
            types |= has_type(types, type) ? rules->types[type].seats[seat].promotions : 0;
    }
    return types;
}

static void tell_board(struct prose *prose, const struct layout *start) {
    const struct rules *rules = prose->rules;
    const struct region *palace = region_named(rules, "palace", prose->seat);
    struct region holes = {0};
    for (int square = 0; square < rules_squares(rules); square++)
        if (start->pieces[square] == WALL)
            region_add(&holes, rules_file(rules, square), rules_rank(rules, square));
    vci_paragraph(prose, TOPIC_OVERVIEW, "Board");
    vci_say(prose, "The board has {count} and {count}.", rules->files, "file", rules->ranks,
            "rank");
    if (!region_is_empty(&holes))
        vci_say(prose, "No piece may stand on or slide through {squares}.", &holes);
    if (river_rank(rules) >= 0)
        vci_say(prose, "A river runs between the {nth} and {nth} ranks.", river_rank(rules) + 1,
                river_rank(rules) + 2);
    if (palace)
        vci_say(prose, "Your palace is {squares}.", palace);
}

static bool captures_by_landing(const struct rules *rules, const struct layout *start) {
    for (int seat = 0; seat < 2 && !rules->traits.has_chains; seat++) {
        for (uint64_t rest = vci_types_in_play(rules, start, seat); rest;) {
            const struct piece_type *type = &rules->types[pop_lowest_bit(&rest)];
            for (int i = 0; i < type->step_count; i++)
                if ((type->steps[i].flags & STEP_CAPTURES) && step_serves(&type->steps[i], seat))
                    return true;
        }
    }
    return false;
}

static void tell_play(struct prose *prose, const struct layout *start) {
    vci_paragraph(prose, TOPIC_OVERVIEW, "Play");
    if (prose->rules->seat_count == 2)
        vci_say(prose, "{seat} and {seat} take turns, and {seat} begins.", 0, 1, start->turn);
    else
        vci_say(prose,
                "{seat}, {seat}, {seat} and {seat} take turns in that order, and {seat} begins. "
                "Players who sit opposite are partners: they win or lose together, and cannot "
                "capture each other's pieces.",
                0, 1, 2, 3, start->turn);
    if (captures_by_landing(prose->rules, start))
        vci_say(prose, "Unless the rules below say otherwise, a piece passes over nothing, never "
                       "lands on one of its own side, and captures an enemy by moving onto it.");
}

// The seat's type on a square of its own view, or 0. Ranks count from its own edge.
static int own_type(const struct rules *rules, const struct layout *start, int seat, int rank,
                    int column) {
    struct view view = view_of_seat(rules, seat);
    int piece = start->pieces[square_seen(view, view_rows(view) - 1 - rank, column)];
    return is_piece_of(piece, seat) ? piece_type(piece) : 0;
}

// Whether the armies face each other file for file, rather than being turned about the centre.
static bool is_mirrored(const struct rules *rules, const struct layout *start) {
    for (int rank = 0; rules->seat_count == 2 && rank < rules->ranks; rank++)
        for (int file = 0; file < rules->files; file++)
            if (own_type(rules, start, 0, rank, file) != own_type(rules, start, 1, rank, file))
                return true;
    return false;
}

// A full or varied rank, square by square.
static void tell_row(struct prose *prose, const int *types, int length) {
    for (int first = 0, end = 0; first < length; first = end) {
        while (end < length && types[end] == types[first])
            end++;
        if (!types[first])
            vci_say(prose, "{count}", end - first, "empty square");
        else if (end - first == 1)
            vci_say(prose, "{piece}", types[first]);
        else
            vci_say(prose, "{number} {pieces}", end - first, types[first]);
        vci_say(prose, end < length ? ", " : ".");
    }
}

// A rank with few kinds on it, kind by kind.
static void tell_files(struct prose *prose, const int *types, uint64_t kinds) {
    for (int index = 0, count = bit_count(kinds); kinds; index++) {
        int type = pop_lowest_bit(&kinds);
        uint64_t files = 0;
        for (int file = 0; file < prose->rules->files; file++)
            files |= (uint64_t)(types[file] == type) << file;
        vci_say(prose, has_several(files) ? "{text}{pieces} on files " : "{text}{a piece} on file ",
                list_joint(index, count, ", and "), type);
        for (int i = 0, length = bit_count(files); files; i++)
            vci_say(prose, "{text}{text}", list_joint(i, length, " and "),
                    vci_file_name(pop_lowest_bit(&files)).text);
    }
    vci_say(prose, ".");
}

static void tell_rank(struct prose *prose, const struct layout *start, int rank, bool by_file) {
    enum { FEW_KINDS = 2 };
    const struct rules *rules = prose->rules;
    int by_files[MAX_SIDE] = {0}, from_left[MAX_SIDE], count = 0;
    uint64_t kinds = 0;
    for (int i = 0; i < rules->files; i++) {
        from_left[i] = own_type(rules, start, prose->seat, rank, i);
        by_files[prose->seat ? rules->files - 1 - i : i] = from_left[i];
        kinds |= (uint64_t)(from_left[i] > 0) << from_left[i];
        count += from_left[i] > 0;
    }
    if (count == 0)
        return;
    vci_say(prose, "Your {nth} rank has", rank + 1);
    // Shogi's files have numbers, and with four seats a rank may be a file.
    bool has_letters = rules->seat_count == 2 && rules->style != VC_STYLE_SHOGI;
    if (count < rules->files && bit_count(kinds) <= FEW_KINDS && has_letters) {
        vci_say(prose, " ");
        tell_files(prose, by_files, kinds);
        return;
    }
    const int *types = by_file ? by_files : from_left;
    int length = rules->files;
    while (!types[length - 1])
        length--;
    vci_say(prose, count == rules->files && !has_several(kinds) ? " "
                   : by_file                                    ? ", from the a-file: "
                                                                : ", from your left: ");
    tell_row(prose, types, length);
}

static void tell_hand(struct prose *prose, const struct layout *start) {
    const struct rules *rules = prose->rules;
    const uint16_t *hand = start->hands[prose->seat];
    uint64_t held = 0;
    for (int type = 1; type <= rules->type_count && !rules->drops_are_free; type++)
        held |= (uint64_t)(hand[type] > 0) << type;
    for (int i = 0, count = bit_count(held); held; i++) {
        int type = pop_lowest_bit(&held);
        vci_say(prose, "{text}{count}", i ? list_joint(i, count, " and ") : "You have ", hand[type],
                rules->types[type].name);
        vci_say(prose, held ? "" : " in hand.");
    }
}

static void tell_shuffle(struct prose *prose) {
    const struct rules *rules = prose->rules;
    vci_say(prose, "But the first rank is shuffled, in one of {number} ways drawn at random.",
            rules->start_count);
    if (rules->shuffle == SHUFFLE_KRATON || rules->shuffle == SHUFFLE_CENTARI)
        vci_say(prose, "The king stays on the e-file, with one rook on the a-, b- or c-file and "
                       "the other on the g- or h-file, and the bishops are on different colours.");
    else
        vci_say(prose,
                "The king stands between two rooks, and two bishops stand on different colours.");
    if (rules->shuffle == SHUFFLE_CENTARI)
        vci_say(prose,
                "Both queens may start as {pieces} or as {pieces} instead. {seat} has the same "
                "order as {seat}, or its mirror image.",
                ROOK_KNIGHT, BISHOP_KNIGHT, 1, 0);
    else
        vci_say(prose, "Both sides' pieces are shuffled alike.");
}

void vci_tell_overview(struct prose *prose, const struct layout *start) {
    const struct rules *rules = prose->rules;
    vci_paragraph(prose, TOPIC_OVERVIEW, "About");
    vci_say(prose, "{text}", rules->description);
    tell_board(prose, start);
    vci_paragraph(prose, TOPIC_OVERVIEW, "Start");
    bool by_file = is_mirrored(rules, start);
    for (int rank = 0; rank < rules->ranks; rank++)
        tell_rank(prose, start, rank, by_file);
    tell_hand(prose, start);
    if (rules->shuffle != SHUFFLE_NONE)
        tell_shuffle(prose);
    tell_play(prose, start);
}
