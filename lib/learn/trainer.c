#include "learn/trainer.h"

#include "base/error.h"
#include "base/random.h"

enum { LEAST_BATCH = 64, LARGEST_BATCH = 1024, WARM_BATCHES = 100 };

static const float TOP_RATE = 0.002F;

static const struct descent *descent_for(const vc_variant *variant) {
#if VC_HAVE_AVX2
    if (variant->field.cpu == CPU_AVX2)
        return &vci_descent_avx2;
#endif
    (void)variant;
    return &vci_descent_portable;
}

// A network with more weights than its lessons can settle only learns them by heart.
static int units_for(const vc_trainer *trainer) {
    if (trainer->settings.units)
        return (int)trainer->settings.units;
    size_t per_input =
        trainer->lessons.taught.count / (size_t)count_inputs(trainer->variant->rules);
    int units = UNIT_BLOCK;
    while (units < 128 && per_input >= 4 * (size_t)units * (size_t)units)
        units *= 2;
    return units;
}

static double baseline_loss(const struct lessons *lessons) {
    double loss = 0;
    for (size_t i = 0; i < lessons->held_out.count; i++) {
        const struct lesson *lesson = lesson_at(lessons, lessons->held_out.starts[i]);
        float miss = expectation_of((float)lesson->evaluation / SCORE_SCALE) - lesson->target;
        loss += miss * miss;
    }
    return loss / (double)lessons->held_out.count;
}

static vc_status begin(vc_trainer *trainer, vc_error *error) {
    const vc_variant *variant = trainer->variant;
    const struct lessons *lessons = &trainer->lessons;
    if (!lessons->taught.count || !lessons->held_out.count)
        return vci_fail(error, VC_ERROR_STATE,
                        "too few games to learn from: there are %zu calm positions, and %zu more "
                        "to measure by",
                        lessons->taught.count, lessons->held_out.count);
    trainer->random = mix_bits((uint64_t)trainer->settings.seed);
    trainer->model =
        trainer->origin ? vci_model_of_network(trainer->origin, variant->rules, &variant->allocator)
                        : vci_model_new(variant->rules, units_for(trainer), &trainer->random,
                                        &variant->allocator);
    if (!trainer->model)
        return vci_fail_memory(error);
    trainer->report.units = trainer->model->units;
    trainer->report.baseline_loss = baseline_loss(lessons);
    trainer->is_unjudged = true;
    return VC_OK;
}

// Measures the model, and keeps it if it is the best so far.
static vc_status judge(vc_trainer *trainer, vc_error *error) {
    const vc_variant *variant = trainer->variant;
    const struct syllabus *held_out = &trainer->lessons.held_out;
    double loss = descent_for(variant)->study(trainer->model, &trainer->lessons, held_out->starts,
                                              held_out->count, false) /
                  (double)held_out->count;
    if (!trainer->best || loss < trainer->report.best_loss) {
        vc_network *network = vci_model_round(trainer->model, variant->rules, &variant->allocator);
        if (!network)
            return vci_fail_memory(error);
        vci_network_release(trainer->best);
        trainer->best = network;
        trainer->report.best_loss = loss;
    }
    trainer->report.validation_loss = loss;
    trainer->is_unjudged = false;
    return VC_OK;
}

static void shuffle(struct syllabus *syllabus, uint64_t *random) {
    for (size_t i = syllabus->count; i > 1; i--) {
        size_t other = (size_t)(random_next(random) % i), start = syllabus->starts[other];
        syllabus->starts[other] = syllabus->starts[i - 1];
        syllabus->starts[i - 1] = start;
    }
}

// Few lessons still need some hundreds of steps.
static size_t batch_for(const vc_trainer *trainer) {
    size_t batch = trainer->lessons.taught.count / 128;
    return batch < LEAST_BATCH ? LEAST_BATCH : batch > LARGEST_BATCH ? LARGEST_BATCH : batch;
}

// The fewer the lessons, the more a square's own weights are held back.
static float decay_for(const vc_trainer *trainer) {
    return fminf(6000 / sqrtf((float)trainer->lessons.taught.count), 30);
}

// The rate rises while Adam's means settle, and then falls in a straight line to nothing.
static struct stride next_stride(vc_trainer *trainer, size_t lesson_count) {
    size_t per_epoch = (trainer->lessons.taught.count - 1) / batch_for(trainer) + 1;
    float left = 1 - (float)trainer->batches / ((float)per_epoch * (float)trainer->settings.epochs);
    float batch = (float)++trainer->batches;
    float rate = TOP_RATE * left * fminf(batch / WARM_BATCHES, 1);
    float decay = rate * decay_for(trainer);
    return (struct stride){
        .rate = rate * sqrtf(1 - powf(HEAT_KEPT, batch)),
        .slope_scale = 1 / (float)lesson_count,
        .decays = {[SECTION_SQUARES] = decay,
                   [SECTION_RANKS] = decay / 10,
                   [SECTION_BOARDS] = decay / 100,
                   [SECTION_GENERAL] = decay / 100},
    };
}

static void make_pass(vc_trainer *trainer) {
    const struct descent *descent = descent_for(trainer->variant);
    struct syllabus *taught = &trainer->lessons.taught;
    shuffle(taught, &trainer->random);
    double loss = 0;
    for (size_t first = 0, batch = batch_for(trainer); first < taught->count; first += batch) {
        size_t count = taught->count - first < batch ? taught->count - first : batch;
        loss +=
            descent->study(trainer->model, &trainer->lessons, taught->starts + first, count, true);
        struct stride stride = next_stride(trainer, count);
        descent->descend(trainer->model, &stride);
    }
    trainer->report.training_loss = loss / (double)taught->count;
    trainer->report.epoch++;
    trainer->is_unjudged = true;
}

int32_t vci_trainer_step(vc_trainer *trainer, vc_error *error) {
    vc_status status = trainer->model ? VC_OK : begin(trainer, error);
    if (status == VC_OK && trainer->is_unjudged)
        status = judge(trainer, error);
    if (status == VC_OK && trainer->report.epoch < trainer->settings.epochs) {
        make_pass(trainer);
        status = judge(trainer, error);
    }
    return status != VC_OK ? status : trainer->report.epoch < trainer->settings.epochs;
}
