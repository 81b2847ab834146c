#include "learn/model.h"

#include "base/memory.h"
#include "base/random.h"

// What one step of a network's `scale` and of an output weight add to the logit of a full unit.
static const double OUTPUT_GRAIN =
    ACTIVE_SUM * ACTIVE_SUM / (double)(1LL << OUTPUT_SHIFT) / SCORE_SCALE;

static struct model *allocate_model(int input_count, int seats, int units,
                                    const vc_allocator *allocator) {
    size_t outputs = (size_t)input_count * (size_t)units;
    size_t tail = outputs + (size_t)(seats * units), count = tail + UNIT_BLOCK;
    struct model *model =
        vci_allocate_zeroed(allocator, 1, sizeof *model + CACHE_LINE + 4 * count * sizeof(float));
    if (!model)
        return NULL;
    model->units = units;
    model->outputs = outputs;
    model->tail = tail;
    model->count = count;
    model->weights = align_to_cache_line(model + 1);
    model->slopes = model->weights + count;
    model->momentum = model->slopes + count;
    model->heat = model->momentum + count;
    return model;
}

static float draw_weight(uint64_t *random, float spread) {
    return spread * (float)(random_below(random, 2001) - 1000) / 1000;
}

struct model *vci_model_new(const struct rules *rules, int units, uint64_t *random,
                            const vc_allocator *allocator) {
    struct model *model = allocate_model(count_inputs(rules), rules->seat_count, units, allocator);
    if (!model)
        return NULL;
    vci_inputs_init(&model->inputs, rules, vci_rules_mirror(rules));
    // Every unit starts a little on, where it has a slope to learn by.
    size_t first_seat = (size_t)model->inputs.first_seat * (size_t)units;
    float spread = 0.25F / sqrtf((float)rules_squares(rules));
    for (size_t i = 0; i < model->outputs; i++)
        model->weights[i] = i < first_seat ? draw_weight(random, spread) : 0.25F;
    model->weights[model->tail + TAIL_TRUST] = 1;
    return model;
}

struct model *vci_model_of_network(const vc_network *network, const vc_allocator *allocator) {
    const struct inputs *inputs = &network->inputs;
    struct model *model = allocate_model(inputs->count, inputs->seats, network->units, allocator);
    if (!model)
        return NULL;
    model->inputs = *inputs;
    float grain = (float)(network->scale * OUTPUT_GRAIN);
    for (size_t i = 0; i < model->tail; i++)
        model->weights[i] =
            (float)network->rows[i] * (i < model->outputs ? 1.0F / ACTIVE_SUM : grain);
    model->weights[model->tail + TAIL_TRUST] = (float)network->trust / WHOLE_TRUST;
    model->weights[model->tail + TAIL_BIAS] = (float)network->bias / SCORE_SCALE;
    return model;
}

static int round_within(double value, int low, int high) {
    return (int)lround(fmin(fmax(value, low), high));
}

vc_network *vci_model_round(const struct model *model, const struct rules *rules,
                            const vc_allocator *allocator) {
    vc_network *network = vci_network_new(rules, model->units, model->inputs.mirrors, allocator);
    if (!network)
        return NULL;
    const float *weights = model->weights;
    float largest = 0;
    for (size_t i = model->outputs; i < model->tail; i++)
        largest = fmaxf(largest, fabsf(weights[i]));
    network->scale = round_within(largest / MAX_OUTPUT_WEIGHT / OUTPUT_GRAIN, 1, MAX_OUTPUT_SCALE);
    network->trust = round_within(weights[model->tail + TAIL_TRUST] * WHOLE_TRUST, 0, MAX_TRUST);
    network->bias =
        round_within(weights[model->tail + TAIL_BIAS] * SCORE_SCALE, INT16_MIN, INT16_MAX);
    for (size_t i = 0; i < model->outputs; i++)
        network->rows[i] = (int16_t)round_within(weights[i] * ACTIVE_SUM, INT16_MIN, INT16_MAX);
    for (size_t i = model->outputs; i < model->tail; i++)
        network->rows[i] = (int16_t)round_within(weights[i] / (network->scale * OUTPUT_GRAIN),
                                                 -MAX_OUTPUT_WEIGHT, MAX_OUTPUT_WEIGHT);
    return network;
}
