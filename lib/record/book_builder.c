#include "record/book_builder.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "game/outcome.h"
#include "game/polyglot.h"
#include "record/book_file.h"
#include "record/tags.h"
#include "rules/stamp.h"

vc_book_builder *vci_book_builder_new(const vc_variant *variant, int plies) {
    vc_book_builder *builder = vci_allocate(&variant->allocator, 1, sizeof *builder);
    // Polyglot's key knows nothing of a mechanic's state, and its files name no game.
    bool is_chess = vci_polyglot_suits(variant->rules) && vci_is_orthodox_army(variant->rules) &&
                    !variant->rules->uses[0].mechanic;
    if (builder)
        *builder = (vc_book_builder){
            .variant = vci_variant_retain(variant), .is_polyglot = is_chess, .plies = plies};
    return builder;
}

void vci_book_builder_free(vc_book_builder *builder) {
    if (!builder)
        return;
    vc_variant *variant = builder->variant;
    vci_release(&variant->allocator, builder->tallies);
    vci_release(&variant->allocator, builder);
    vci_variant_release(variant);
}

static int compare_tallies(const void *first, const void *second) {
    const struct book_tally *one = first, *other = second;
    if (one->key != other->key)
        return one->key < other->key ? -1 : 1;
    return (one->move > other->move) - (one->move < other->move);
}

static void merge(vc_book_builder *builder) {
    struct book_tally *tallies = builder->tallies;
    if (builder->count == 0)
        return;
    qsort(tallies, builder->count, sizeof *tallies, compare_tallies);
    size_t last = 0;
    for (size_t i = 1; i < builder->count; i++) {
        if (compare_tallies(&tallies[last], &tallies[i]) != 0) {
            tallies[++last] = tallies[i];
            continue;
        }
        tallies[last].weight += tallies[i].weight;
        tallies[last].times += tallies[i].times;
    }
    builder->count = last + 1;
}

// Merging first keeps memory to the distinct moves; room for as many again keeps it rare.
static bool make_room(vc_book_builder *builder, size_t more) {
    if (builder->count + more <= builder->capacity)
        return true;
    merge(builder);
    return vci_reserve(&builder->variant->allocator, &builder->tallies, &builder->capacity,
                       2 * builder->count + more, sizeof *builder->tallies);
}

vc_status vci_book_builder_add(vc_book_builder *builder, vc_record *record, vc_error *error) {
    const vc_variant *variant = builder->variant;
    vc_status status = vci_record_seek(record, VC_ROOT, error);
    if (status == VC_OK)
        status = vci_check_stamp(stamp_of(record->variant->rules), variant->rules, "record",
                                 &variant->allocator, error);
    if (status != VC_OK)
        return status;
    int plies = min_int(builder->plies, record->nodes[vci_record_end(record)].depth);
    if (!make_room(builder, (size_t)plies))
        return vci_fail_memory(error);

    const vc_game *game = record->game;
    int result = vci_record_result(record);
    for (int ply = 0; ply < plies && status == VC_OK; ply++) {
        vc_node next = record->nodes[record->cursor].first_child;
        vc_move move = record->nodes[next].move;
        bool is_move = game->board->is_legal(game->position, move); // not the null move
        builder->tallies[builder->count + (size_t)ply] = (struct book_tally){
            vci_book_key(builder->is_polyglot, game),
            is_move ? 1 + result_sign(result, game_turn(game)) : 0, 1,
            is_move ? vci_book_code(builder->is_polyglot, game->rules, move) : 0};
        status = vci_record_seek(record, next, error);
    }
    if (status == VC_OK)
        builder->count += (size_t)plies;
    return status;
}

static bool is_kept(const struct book_tally *tally, int least) {
    return tally->weight > 0 && tally->times >= (uint64_t)least;
}

// Writes one position's lines, heaviest first as Polyglot has them, and returns their end. Weights
// that do not fit are all scaled down, but none to 0.
static struct book_line *write_position(const struct book_tally *first,
                                        const struct book_tally *end, int least, uint64_t limit,
                                        struct book_line *lines) {
    uint64_t divisor = 1;
    for (const struct book_tally *tally = first; tally < end; tally++)
        if (tally->weight > divisor * limit)
            divisor = (tally->weight - 1) / limit + 1;
    int count = 0;
    for (const struct book_tally *tally = first; tally < end; tally++) {
        if (!is_kept(tally, least))
            continue;
        struct book_line line = {tally->key, tally->move,
                                 (uint32_t)((tally->weight - 1) / divisor + 1)};
        int at = count++;
        for (; at > 0 && lines[at - 1].weight < line.weight; at--)
            lines[at] = lines[at - 1];
        lines[at] = line;
    }
    return lines + count;
}

vc_book *vci_book_builder_finish(vc_book_builder *builder, int least) {
    merge(builder);
    const struct book_tally *tallies = builder->tallies;
    size_t kept = 0;
    for (size_t i = 0; i < builder->count; i++)
        kept += is_kept(&tallies[i], least);
    vc_book *book = vci_book_new(builder->variant, builder->is_polyglot, kept);
    if (!book)
        return NULL;
    uint64_t limit = builder->is_polyglot ? MAX_POLYGLOT_WEIGHT : UINT32_MAX;
    struct book_line *lines = book->lines;
    for (size_t first = 0, end = 0; first < builder->count; first = end) {
        while (end < builder->count && tallies[end].key == tallies[first].key)
            end++;
        lines = write_position(tallies + first, tallies + end, least, limit, lines);
    }
    return book;
}
