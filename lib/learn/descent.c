// The arithmetic of training. Every loop is over a block of fixed length, which compilers turn into
// vector instructions without changing the order of any sum.
#include <string.h>

#include "learn/model.h"

enum { MAX_LESSON_PIECES = MAX_SQUARES + PIECE_SLOTS, LOOK_AHEAD = 4 };

// What the way forward through one seat's view leaves for the way back.
struct trace {
    float active[MAX_UNITS]; // the sums, clipped
    uint32_t rows[MAX_LESSON_PIECES];
    size_t own_row, outputs;
};

static inline void add_scaled(float *restrict sums, const float *restrict row, float times) {
    for (int i = 0; i < UNIT_BLOCK; i++)
        sums[i] += row[i] * times;
}

static inline float clip(float value, float low, float high) {
    value = value > low ? value : low;
    return value < high ? value : high;
}

// Returns the view's share of the logit.
static float go_forward(const struct model *model, const struct lesson *lesson, int later,
                        struct trace *trace) {
    const struct inputs *inputs = &model->inputs;
    int seat = (lesson->turn + later) % inputs->seats, units = model->units;
    bool mirrored = inputs->mirrors && lesson->left_kings >> seat & 1;
    for (int i = 0; i < lesson->piece_count; i++)
        trace->rows[i] =
            (uint32_t)(units * input_of(inputs, seat, mirrored, lesson->pieces[i].piece,
                                        lesson->pieces[i].square));
    trace->own_row = (size_t)(inputs->first_seat + (model->ties_seats ? 0 : seat)) * (size_t)units;
    trace->outputs = model->outputs + (size_t)(later * units);

    float shares[UNIT_BLOCK] = {0}, total = 0;
    for (int unit = 0; unit < units; unit += UNIT_BLOCK) {
        const float *weights = model->weights + unit;
        float sums[UNIT_BLOCK];
        memcpy(sums, weights + trace->own_row, sizeof sums);
        for (int i = 0; i < lesson->piece_count; i++)
            add_scaled(sums, weights + trace->rows[i], lesson->pieces[i].count);
        for (int i = 0; i < UNIT_BLOCK; i++) {
            sums[i] = clip(sums[i], 0, 1);
            shares[i] += sums[i] * sums[i] * weights[trace->outputs + i];
        }
        memcpy(trace->active + unit, sums, sizeof sums);
    }
    for (int i = 0; i < UNIT_BLOCK; i++)
        total += shares[i];
    return total;
}

// `slope` is the loss's by the logit.
static void go_back(struct model *model, const struct lesson *lesson, const struct trace *trace,
                    float slope) {
    for (int unit = 0; unit < model->units; unit += UNIT_BLOCK) {
        const float *active = trace->active + unit;
        const float *outputs = model->weights + trace->outputs + unit;
        float *slopes = model->slopes + unit;
        float squares[UNIT_BLOCK], by_sum[UNIT_BLOCK];
        for (int i = 0; i < UNIT_BLOCK; i++) {
            squares[i] = active[i] * active[i];
            by_sum[i] = (active[i] < 1 ? active[i] : 0) * outputs[i] * (2 * slope);
        }
        add_scaled(slopes + trace->outputs, squares, slope);
        add_scaled(slopes + trace->own_row, by_sum, 1);
        for (int i = 0; i < lesson->piece_count; i++)
            add_scaled(slopes + trace->rows[i], by_sum, lesson->pieces[i].count);
    }
}

static double study(struct model *model, const struct lessons *lessons, const size_t *starts,
                    size_t count, bool learns) {
    const float *tail = model->weights + model->starts[SECTION_TAIL];
    float *tail_slopes = model->slopes + model->starts[SECTION_TAIL];
    struct trace traces[MAX_SEATS];
    double loss = 0;
    for (size_t i = 0; i < count; i++) {
        const struct lesson *lesson = lesson_at(lessons, starts[i]);
        for (int line = 0; line < 3 && i + LOOK_AHEAD < count; line++)
            PREFETCH((const char *)lesson_at(lessons, starts[i + LOOK_AHEAD]) + line * CACHE_LINE);
        float written = (float)lesson->evaluation / SCORE_SCALE;
        float logit = written * tail[TAIL_TRUST] + tail[TAIL_BIAS];
        for (int later = 0; later < model->inputs.seats; later++)
            logit += go_forward(model, lesson, later, &traces[later]);
        float expected = expectation_of(logit), miss = expected - lesson->target;
        loss += miss * miss;
        if (!learns)
            continue;
        float slope = 2 * miss * expected * (1 - expected);
        tail_slopes[TAIL_TRUST] += slope * written;
        tail_slopes[TAIL_BIAS] += slope;
        for (int later = 0; later < model->inputs.seats; later++)
            go_back(model, lesson, &traces[later], slope);
    }
    return loss;
}

static inline void descend_block(float *restrict parameters, float *restrict slopes,
                                 float *restrict momentum, float *restrict heat,
                                 const struct stride *stride, float decay) {
    // This keeps the means of an input that never comes from becoming subnormal, and slow.
    const float trickle = 1e-18F;
    const float rate = stride->rate, slope_scale = stride->slope_scale;
    for (int i = 0; i < UNIT_BLOCK; i++) {
        float slope = slopes[i] * slope_scale + trickle;
        momentum[i] += (slope - momentum[i]) * (1 - MOMENTUM_KEPT);
        heat[i] += (slope * slope - heat[i] + trickle) * (1 - HEAT_KEPT);
        parameters[i] -= parameters[i] * decay + rate * momentum[i] / (sqrtf(heat[i]) + 1e-8F);
        slopes[i] = 0;
    }
}

// Adds the squares' numbers to those of the parts that they share; or with `spreads`, the reverse.
static inline void link_parts(const struct model *model, float *squares, float *shared,
                              bool spreads) {
    size_t units = (size_t)model->units, rank_length = (size_t)model->inputs.files * units;
    for (int piece_rank = 0; piece_rank < count_piece_ranks(&model->inputs); piece_rank++) {
        struct parts parts = parts_of(model, piece_rank);
        for (size_t unit = 0; unit < units; unit += UNIT_BLOCK) {
            float *rank = shared + parts.rank + unit, *board = shared + parts.board + unit;
            for (size_t file = unit; file < rank_length; file += units) {
                float *square = squares + parts.first_square + file;
                add_scaled(spreads ? square : rank, spreads ? rank : square, 1);
                add_scaled(spreads ? square : board, spreads ? board : square, 1);
            }
        }
    }
}

static void descend(struct model *model, const struct stride *stride) {
    link_parts(model, model->slopes, model->slopes, false);
    for (int section = 0; section < SECTION_COUNT; section++)
        for (size_t i = model->starts[section]; i < model->starts[section + 1]; i += UNIT_BLOCK)
            descend_block(model->parameters + i, model->slopes + i, model->momentum + i,
                          model->heat + i, stride, stride->decays[section]);
    memcpy(model->weights, model->parameters, model->starts[SECTION_RANKS] * sizeof(float));
    link_parts(model, model->weights, model->parameters, true);
}

const struct descent PER_CPU(vci_descent) = {study, descend};
