#include "learn/trainer.h"

#include "base/error.h"
#include "base/memory.h"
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

static vc_status check_lessons(const struct lessons *lessons, vc_error *error) {
    if (lessons->taught.count && lessons->held_out.count)
        return VC_OK;
    return vci_fail(error, VC_ERROR_STATE,
                    "too few calm, undecided positions: %zu to learn from, and %zu to measure by",
                    lessons->taught.count, lessons->held_out.count);
}

static struct model *first_model(vc_trainer *trainer) {
    const vc_variant *variant = trainer->variant;
    trainer->random = mix_bits((uint64_t)trainer->settings.seed);
    return trainer->origin
               ? vci_model_of_network(trainer->origin, variant->rules, &variant->allocator)
               : vci_model_new(variant->rules, units_for(trainer), &trainer->random,
                               &variant->allocator);
}

// Measures the model. If it is the best so far, it goes into `spare`, which becomes the trainer's.
static void judge(vc_trainer *trainer, vc_network *spare) {
    const struct syllabus *held_out = &trainer->lessons.held_out;
    double loss =
        descent_for(trainer->variant)
            ->study(trainer->model, &trainer->lessons, held_out->starts, held_out->count, false) /
        (double)held_out->count;
    trainer->report.validation_loss = loss;
    if (!trainer->best || loss < trainer->report.best_loss) {
        vci_model_round(trainer->model, spare);
        vci_network_replace(&trainer->best, spare);
        trainer->report.best_loss = loss;
    }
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
}

int32_t vci_trainer_step(vc_trainer *trainer, vc_error *error) {
    const vc_variant *variant = trainer->variant;
    vc_status status = check_lessons(&trainer->lessons, error);
    if (status != VC_OK || trainer->report.epoch == trainer->settings.epochs)
        return status;
    // Memory is found first, so that running out of it changes nothing.
    struct model *model = trainer->model ? trainer->model : first_model(trainer);
    vc_network *spare = model ? vci_network_new(variant->rules, model->units, model->inputs.mirrors,
                                                &variant->allocator)
                              : NULL;
    if (!spare) {
        vci_release(&variant->allocator, trainer->model ? NULL : model);
        return vci_fail_memory(error);
    }
    if (!trainer->model) {
        trainer->model = model;
        trainer->report.units = model->units;
        trainer->report.baseline_loss = baseline_loss(&trainer->lessons);
        judge(trainer, spare);
    }
    make_pass(trainer);
    judge(trainer, spare);
    vci_network_release(spare);
    return trainer->report.epoch < trainer->settings.epochs;
}
