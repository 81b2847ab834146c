#include "solve/directory.h"

#include "base/bits.h"
#include "base/memory.h"
#include "base/random.h"

// What a square may have, besides a piece or a wall.
enum { MARK_CASTLING = UINT8_MAX + 1, MARK_EN_PASSANT, MARK_PASSER };

static uint64_t hash_with_slots(uint64_t hash, const struct rules *rules,
                                const struct layout *layout) {
    uint64_t slots[SLOT_WORDS];
    vci_lasting_slots(rules, layout, slots);
    for (int word = 0; word < SLOT_WORDS; word++)
        hash = slots[word] ? mix_bits(hash ^ mix_bits(slots[word] + (uint64_t)word)) : hash;
    return hash;
}

// Of all that is not on a square. `first` is the seat that is taken for seat 0.
static uint64_t hash_seats(const struct rules *rules, const struct layout *layout, int first) {
    uint64_t hash = mix_bits(UINT64_MAX - (uint64_t)(layout->turn ^ first));
    for (int i = 0; i < 2; i++) {
        if (rules->traits.checks_to_win)
            hash = mix_bits(hash + (uint64_t)layout->checks_needed[i ^ first]);
        for (int type = 1; rules->has_hands && type <= rules->type_count; type++)
            hash = mix_bits(hash + layout->hands[i ^ first][type]);
    }
    return hash_with_slots(hash, rules, layout);
}

static void add_mark(const struct rules *rules, int square, int mark, unsigned symmetries,
                     uint64_t *hashes) {
    int file = rules_file(rules, square), rank = rules_rank(rules, square);
    int swapped = mark > UINT8_MAX ? mark : map_piece(SWAPS_SEATS, mark);
    for (uint64_t rest = symmetries; rest;) {
        int symmetry = pop_lowest_bit(&rest);
        hashes[symmetry] += mix_bits((uint64_t)map_place(rules, symmetry, file, rank) << 16 |
                                     (uint64_t)(symmetry & SWAPS_SEATS ? swapped : mark));
    }
}

void vci_hash_images(const struct rules *rules, const struct layout *layout, unsigned symmetries,
                     uint64_t hashes[SYMMETRIES]) {
    uint64_t kept = hash_seats(rules, layout, 0),
             swapped = symmetries & ~BOARD_SYMMETRIES ? hash_seats(rules, layout, 1) : 0;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        hashes[symmetry] = symmetry & SWAPS_SEATS ? swapped : kept;
    for (int square = 0; square < rules_squares(rules); square++)
        if (layout->pieces[square] != NO_PIECE)
            add_mark(rules, square, layout->pieces[square], symmetries, hashes);
    for (int right = 0; right < 4; right++)
        if (layout->castling_rooks[right / 2][right % 2] != VC_NO_SQUARE)
            add_mark(rules, layout->castling_rooks[right / 2][right % 2], MARK_CASTLING, symmetries,
                     hashes);
    for (int i = 0; i < layout->en_passant_count; i++)
        add_mark(rules, layout->en_passant[i], MARK_EN_PASSANT, symmetries, hashes);
    if (layout->en_passant_count)
        add_mark(rules, layout->passer, MARK_PASSER, symmetries, hashes);
}

uint64_t vci_directory_key(const struct directory *directory, const struct playfield *field,
                           const struct position *position, const struct layout *layout) {
    // A position's own key leaves out what repetition does not compare, such as a run of passes.
    if (directory->symmetries == ONLY_IDENTITY)
        return hash_with_slots(field->board->key(position), field->rules, layout);
    uint64_t hashes[SYMMETRIES], least = UINT64_MAX;
    vci_hash_images(field->rules, layout, directory->symmetries, hashes);
    for (uint64_t rest = directory->symmetries; rest;) {
        uint64_t hash = hashes[pop_lowest_bit(&rest)];
        least = hash < least ? hash : least;
    }
    return least;
}

// The bucket that has a key, or the empty one where it would go.
static uint32_t *bucket_for(const struct directory *directory, uint64_t key) {
    size_t mask = directory->bucket_count - 1, at = (size_t)mix_bits(key) & mask;
    while (directory->buckets[at] && directory->keys[directory->buckets[at] - 1] != key)
        at = (at + 1) & mask;
    return &directory->buckets[at];
}

size_t vci_directory_find(const struct directory *directory, uint64_t key) {
    uint32_t found = directory->count ? *bucket_for(directory, key) : 0;
    return found ? found - 1 : directory->count;
}

static bool grow_buckets(struct directory *directory, const vc_allocator *allocator) {
    size_t count = directory->bucket_count ? 2 * directory->bucket_count : 1024;
    uint32_t *buckets = vci_allocate_zeroed(allocator, count, sizeof *buckets);
    if (!buckets)
        return false;
    vci_release(allocator, directory->buckets);
    directory->buckets = buckets;
    directory->bucket_count = count;
    for (size_t number = 0; number < directory->count; number++)
        *bucket_for(directory, directory->keys[number]) = (uint32_t)number + 1;
    return true;
}

bool vci_directory_add(struct directory *directory, uint64_t key, const vc_allocator *allocator) {
    if (directory->count >= INT32_MAX ||
        (2 * directory->count >= directory->bucket_count && !grow_buckets(directory, allocator)) ||
        !vci_reserve(allocator, &directory->keys, &directory->capacity, directory->count + 1,
                     sizeof key))
        return false;
    directory->keys[directory->count] = key;
    uint32_t *bucket = bucket_for(directory, key);
    *bucket = (uint32_t)++directory->count;
    return true;
}
