#include "eval/nnue/nnue.h"

#include "base/simd.h"
#include "board/attack_maps.h"

_Static_assert((int)UNIT_BLOCK == (int)LANES, "a block of units is one vector");

enum { MAX_PENDING_ROWS = 8 };

// A change to one seat's values. Rows are gathered, so that one pass can apply several.
struct update {
    const vc_network *network;
    struct perspective perspective;
    const int16_t *from;
    int16_t *to;
    int added_count, removed_count;
    const int16_t *added[MAX_PENDING_ROWS], *removed[MAX_PENDING_ROWS];
};

ALWAYS_INLINE void begin_update(struct update *update, const vc_network *network, int seat,
                                int view, const int16_t *from, int16_t *to) {
    update->network = network;
    update->perspective = perspective_of(&network->features, seat, view);
    update->from = from;
    update->to = to;
    update->added_count = update->removed_count = 0;
}

// Applies so many of the pending rows. The two numbers are constants, of at most 2.
SIMD_INLINE void apply_rows(struct update *update, int adds, int removes) {
    const int16_t *added[2] = {NULL}, *removed[2] = {NULL}, *from = update->from;
    UNROLLED for (int i = 0; i < adds; i++) added[i] = update->added[--update->added_count];
    UNROLLED for (int i = 0; i < removes; i++) removed[i] =
        update->removed[--update->removed_count];
    int16_t *to = update->to;
    for (int unit = 0, units = update->network->features.shape.units; unit < units; unit += LANES) {
        struct shorts values = shorts_load(from + unit);
        UNROLLED for (int i = 0; i < adds; i++) {
            values = shorts_add(values, shorts_load(added[i] + unit));
        }
        UNROLLED for (int i = 0; i < removes; i++) {
            values = shorts_sub(values, shorts_load(removed[i] + unit));
        }
        shorts_store(to + unit, values);
    }
    update->from = to;
}

// A quiet move, a capture, and a capture into the hand each take one pass.
static NEVER_INLINE void flush(struct update *update) {
    while (update->added_count || update->removed_count) {
        if (update->added_count && update->removed_count == 1)
            apply_rows(update, 1, 1);
        else if (update->added_count == 1 && update->removed_count)
            apply_rows(update, 1, 2);
        else if (update->added_count && update->removed_count)
            apply_rows(update, 2, 2);
        else if (update->added_count)
            apply_rows(update, 1, 0);
        else
            apply_rows(update, 0, 1);
    }
    if (update->from != update->to)
        apply_rows(update, 0, 0);
}

ALWAYS_INLINE void add_feature(struct update *update, int feature) {
    if (UNLIKELY(update->added_count == MAX_PENDING_ROWS))
        flush(update);
    update->added[update->added_count++] = transformer_row(update->network, feature);
}

ALWAYS_INLINE void remove_feature(struct update *update, int feature) {
    if (UNLIKELY(update->removed_count == MAX_PENDING_ROWS))
        flush(update);
    update->removed[update->removed_count++] = transformer_row(update->network, feature);
}

ALWAYS_INLINE void apply_edit(struct update *update, struct edit edit) {
    const struct perspective *perspective = &update->perspective;
    if (edit.from != VC_NO_SQUARE && has_features(perspective, edit.before))
        remove_feature(update, board_feature(perspective, edit.before, edit.from));
    if (edit.to != VC_NO_SQUARE && has_features(perspective, edit.after))
        add_feature(update, board_feature(perspective, edit.after, edit.to));
}

static void change_hands(struct update *update, const uint16_t *before, const uint16_t *after) {
    const struct features *features = &update->network->features;
    for (int i = 0; i < features->held_count; i++) {
        for (int others = before[i]; others < after[i]; others++)
            add_feature(update, hand_feature(&update->perspective, features->held[i], others));
        for (int others = after[i]; others < before[i]; others++)
            remove_feature(update, hand_feature(&update->perspective, features->held[i], others));
    }
}

ALWAYS_INLINE size_t held_bytes(const struct features *features) {
    return (size_t)features->held_count * sizeof(uint16_t);
}

ALWAYS_INLINE void count_held(const struct features *features, const struct position *position,
                              uint16_t *held) {
    for (int i = 0; i < features->held_count; i++) {
        int seat = piece_seat(features->held[i]), type = piece_type(features->held[i]);
        held[i] = (uint16_t)(type ? position_count_in_hand(position, seat, type)
                                  : position_checks_needed(position, seat));
    }
}

ALWAYS_INLINE int view_of(const struct features *features, const struct position *position,
                          int seat) {
    return view_for(features, seat, position_king(position, seat));
}

// The update starts from the values for `pieces` and `held`, which become the position's.
static void change_to_position(struct update *update, const struct position *position,
                               uint8_t *pieces, uint16_t *held) {
    const struct features *features = &update->network->features;
    for (int square = 0; square < features->squares; square++) {
        uint8_t piece = (uint8_t)position_piece_on(position, square);
        if (piece != pieces[square])
            apply_edit(update,
                       (struct edit){pieces[square], piece, (int16_t)square, (int16_t)square});
        pieces[square] = piece;
    }
    uint16_t now_held[PIECE_SLOTS];
    count_held(features, position, now_held);
    change_hands(update, held, now_held);
    memcpy(held, now_held, held_bytes(features));
    flush(update);
}

static void start_from_empty_board(struct update *update, uint8_t *pieces, uint16_t *held) {
    const struct features *features = &update->network->features;
    update->from = transformer_row(update->network, update->perspective.bias);
    memset(pieces, NO_PIECE, (size_t)features->squares);
    memset(held, 0, held_bytes(features));
}

ALWAYS_INLINE int16_t *values_of(const struct nnue *nnue, struct accumulator *accumulator,
                                 int seat) {
    int16_t *values = (int16_t *)((char *)accumulator + nnue->accumulator_values);
    return values + (ptrdiff_t)seat * nnue->network->features.shape.units;
}

static NEVER_INLINE void refresh(struct nnue *nnue, const struct position *position, int seat,
                                 int view) {
    const struct nnue_shape *shape = &nnue->network->features.shape;
    char *place =
        nnue->refresh_entries + (size_t)(seat * 2 * shape->king_buckets + view) * nnue->entry_size;
    struct refresh_entry *entry = (struct refresh_entry *)place;
    int16_t *values = (int16_t *)(place + nnue->entry_values);
    struct update update;
    begin_update(&update, nnue->network, seat, view, values, values);
    if (!(nnue->filled_views[seat] >> view & 1))
        start_from_empty_board(&update, entry->pieces, entry->held);
    nnue->filled_views[seat] |= 1U << view;
    change_to_position(&update, position, entry->pieces, entry->held);
    memcpy(values_of(nnue, nnue->top, seat), values, (size_t)shape->units * sizeof *values);
}

// Computes one seat's values from the ply before, or amends them if `from` is `to`. With `held`,
// the hands change too.
ALWAYS_INLINE void apply_ply(const struct nnue *nnue, struct accumulator *from,
                             struct accumulator *to, int seat, const uint16_t *held) {
    struct update update;
    begin_update(&update, nnue->network, seat, from->views[seat], values_of(nnue, from, seat),
                 values_of(nnue, to, seat));
    for (int i = 0; from != to && i < to->edit_count; i++)
        apply_edit(&update, to->edits[i]);
    if (held)
        change_hands(&update, from->held, held);
    flush(&update);
}

// Returns the top if it is computed, or else the ply before it, having computed that from the
// nearest one that was. Null if none was.
ALWAYS_INLINE struct accumulator *catch_up(const struct nnue *nnue) {
    const struct features *features = &nnue->network->features;
    struct accumulator *last = nnue->top;
    for (; !last->is_computed; last = accumulator_after(nnue, last, -1))
        if (last == nnue->root)
            return NULL;
    for (struct accumulator *next; last != nnue->top; last = next) {
        if ((next = accumulator_after(nnue, last, 1)) == nnue->top)
            break;
        for (int seat = 0; seat < features->seats; seat++)
            apply_ply(nnue, last, next, seat, NULL);
        memcpy(next->views, last->views, sizeof next->views);
        memcpy(next->held, last->held, held_bytes(features));
        next->is_computed = true;
    }
    return last;
}

ALWAYS_INLINE void compute_top(struct nnue *nnue, const struct position *position) {
    const struct features *features = &nnue->network->features;
    struct accumulator *top = nnue->top, *last = catch_up(nnue);
    uint16_t held[PIECE_SLOTS];
    count_held(features, position, held);
    bool hands_differ =
        features->held_count && last && memcmp(held, last->held, held_bytes(features)) != 0;
    for (int seat = 0; seat < features->seats; seat++) {
        int view = view_of(features, position, seat);
        if (LIKELY(last && last->views[seat] == view))
            apply_ply(nnue, last, top, seat, hands_differ ? held : NULL);
        else
            refresh(nnue, position, seat, view);
        top->views[seat] = (uint8_t)view;
    }
    if (features->held_count)
        memcpy(top->held, held, held_bytes(features));
    top->is_computed = true;
}

ALWAYS_INLINE int output_bucket(const struct features *features, const struct position *position) {
    int pieces = 0;
    for (int word = 0; features->shape.output_buckets > 1 && word <= word_of(features->squares - 1);
         word++)
        pieces += bit_count(team_word(position, 0, word) | team_word(position, 1, word));
    return features->shape.output_map[pieces];
}

// SCReLU, weighed. Multiplying by the weight first keeps that product within 16 bits.
SIMD_INLINE struct dot weigh(struct dot dot, const int16_t *values, const int16_t *weights) {
    struct shorts clipped =
        shorts_min(shorts_max(shorts_load(values), shorts_of(0)), shorts_of(FULL_ACTIVATION));
    return dot_add(dot, shorts_mul(clipped, shorts_load(weights)), clipped);
}

// Seats are taken in pairs, whose sums cannot overflow.
_Static_assert(2LL * MAX_UNITS / LANES * 2 * MAX_OUTPUT_WEIGHT * FULL_ACTIVATION *
                       FULL_ACTIVATION <=
                   INT32_MAX,
               "a dot product fits its sums");

static int output_layer(const vc_network *network, const struct position *position,
                        const int16_t *values, int classical) {
    const struct features *features = &network->features;
    int seats = features->seats, mover = position_turn(position);
    int bucket = output_bucket(features, position);
    ptrdiff_t units = features->shape.units;
    int64_t total = 0;
    for (int later = 0; later < seats; later += 2) {
        const int16_t *weights = network->outputs + (bucket * seats + later) * units;
        const int16_t *first = values + ((mover + later) & (seats - 1)) * units;
        const int16_t *second = values + ((mover + later + 1) & (seats - 1)) * units;
        struct dot dot = {0};
        for (int unit = 0; unit < units; unit += LANES)
            dot = weigh(weigh(dot, first + unit, weights + unit), second + unit,
                        weights + units + unit);
        total += dot_total(dot);
    }
    return classical * network->trust / WHOLE_TRUST + network->biases[bucket] +
           (int)(total * network->scale / ((int64_t)1 << OUTPUT_SHIFT));
}

int PER_BOARD(vci_nnue_score)(struct nnue *nnue, const struct position *position, int classical) {
    compute_top(nnue, position);
    return output_layer(nnue->network, position, values_of(nnue, nnue->top, 0), classical);
}

int PER_BOARD(vci_nnue_score_afresh)(const vc_network *network, const struct position *position,
                                     int classical) {
    const struct features *features = &network->features;
    int16_t values[MAX_SEATS * MAX_UNITS];
    for (int seat = 0; seat < features->seats; seat++) {
        uint8_t pieces[MAX_SQUARES];
        uint16_t held[PIECE_SLOTS];
        struct update update;
        begin_update(&update, network, seat, view_of(features, position, seat), NULL,
                     values + (ptrdiff_t)seat * features->shape.units);
        start_from_empty_board(&update, pieces, held);
        change_to_position(&update, position, pieces, held);
    }
    return output_layer(network, position, values, classical);
}
