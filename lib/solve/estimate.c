// Random games show which squares each piece gets to, and which armies arise. The guess is the
// number of ways to put each of those armies on such squares.
#include "solve/estimate.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"

enum { KINDS = WALL + 1 };

// The pieces on the board and in hand, and the seat to move.
struct army {
    uint64_t hash;
    double ways;
};

struct sightings {
    const struct job *job;
    struct region squares[KINDS]; // where each piece has been; a wall only if one has come there
    struct region anywhere;
    int square_counts[KINDS], square_count;
    double moves;
    struct army armies[VISITS];
    int army_count;
};

// NO_PIECE for a hole. A former pawn is taken for what it has become.
static int kind_on(const struct sightings *seen, const struct layout *layout, int square) {
    int piece = layout->pieces[square];
    if (piece == WALL)
        return seen->job->holes[square] == WALL ? NO_PIECE : WALL;
    return piece & ~PIECE_WAS_PAWN;
}

static void note_squares(void *context, struct examiner *examiner, const struct visit *visit) {
    struct sightings *seen = context;
    const struct rules *rules = examiner->field->rules;
    for (int square = 0; square < rules_squares(rules); square++) {
        int kind = kind_on(seen, &visit->layout, square);
        if (kind == NO_PIECE)
            continue;
        int file = rules_file(rules, square), rank = rules_rank(rules, square);
        seen->square_counts[kind] += !region_has(&seen->squares[kind], file, rank);
        seen->square_count += !region_has(&seen->anywhere, file, rank);
        region_add(&seen->squares[kind], file, rank);
        region_add(&seen->anywhere, file, rank);
    }
}

// The ways to put so many like pieces on their squares, of which a share is free.
static double placements(int squares, double free_share, int count) {
    double ways = 1, room = fmax(squares * free_share, count);
    for (int i = 1; i <= count; i++)
        ways = ways * (room - count + i) / i;
    return ways;
}

static void note_army(void *context, struct examiner *examiner, const struct visit *visit) {
    struct sightings *seen = context;
    const struct layout *layout = &visit->layout;
    int counts[KINDS] = {0};
    for (int square = 0; square < rules_squares(examiner->field->rules); square++)
        counts[kind_on(seen, layout, square)]++;
    struct army army = {(uint64_t)layout->turn, 1};
    for (int kind = 1, room = seen->square_count; kind < KINDS; room -= counts[kind++]) {
        int held = kind < 2 * TYPE_SLOTS ? layout->hands[piece_seat(kind)][piece_type(kind)] : 0;
        if (counts[kind] || held)
            army.hash += mix_bits((uint64_t)kind << 32 | (uint64_t)(counts[kind] << 16 | held));
        if (counts[kind])
            army.ways *= placements(seen->square_counts[kind], (double)room / seen->square_count,
                                    counts[kind]);
    }
    seen->armies[seen->army_count++] = army;
    seen->moves += visit->move_count;
}

static int compare_armies(const void *one, const void *other) {
    const struct army *a = one, *b = other;
    return (a->hash > b->hash) - (a->hash < b->hash);
}

bool vci_estimate_graph(const struct job *job, const struct roots *roots, struct examiner *examiner,
                        struct estimate *estimate) {
    struct sightings *seen = vci_allocate_zeroed(job->allocator, 1, sizeof *seen);
    if (!seen)
        return false;
    seen->job = job;
    vci_play_at_random(job, roots, examiner, note_squares, seen);
    vci_play_at_random(job, roots, examiner, note_army, seen);
    qsort(seen->armies, (size_t)seen->army_count, sizeof *seen->armies, compare_armies);
    *estimate = (struct estimate){0, seen->moves / max_int(1, seen->army_count)};
    for (int i = 0; i < seen->army_count; i++)
        if (i == 0 || seen->armies[i].hash != seen->armies[i - 1].hash)
            estimate->positions += seen->armies[i].ways;
    vci_release(job->allocator, seen);
    return true;
}
