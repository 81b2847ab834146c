#include "learn/trainer.h"

#include <inttypes.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "learn/shape.h"
#include "learn/target.h"

enum {
    WARMUP_BATCHES = 100,
    SHORT_TRAINING_BATCHES = 4000, // a longer one has a lower learning rate
    LEAST_BATCH = 64,
    USUAL_BATCH = 1024,
    LARGEST_BATCH = 4096,
};

static const double PEAK_LEARNING_RATE = 0.007;

// Weight decay with one game for each feature. A network that corrects has little to add to what
// the classical terms know, so more of what it could learn is noise.
static const double CORRECTING_DECAY = 45, STANDALONE_DECAY = 12, MOST_DECAY = 30;

static int64_t count_samples(const vc_trainer *trainer, enum split split) {
    return trainer->dataset.census.extents[split].samples;
}

// A small dataset gets small batches, so that it still has some hundreds of steps. In a large one,
// larger batches keep the threads busy.
static int batch_size_for(int64_t samples) {
    double small = fmin(fmax((double)samples / 128, LEAST_BATCH), USUAL_BATCH);
    return (int)fmin(fmax((double)samples / 4096, small), LARGEST_BATCH);
}

// It goes by games and not by positions, since the targets of one game are correlated.
static double decay_for(const vc_trainer *trainer) {
    const struct model *model = trainer->training.model;
    double scarcity = pow(model->possible_features / (double)trainer->dataset.census.games, 0.75);
    return fmin(scarcity * (model->stands_alone ? STANDALONE_DECAY : CORRECTING_DECAY), MOST_DECAY);
}

// The learning rate has a linear warm-up, and then a linear decay to zero.
static struct schedule schedule_for(const vc_trainer *trainer) {
    const struct training *training = &trainer->training;
    double samples = (double)count_samples(trainer, SPLIT_TRAINING);
    double all = samples * (double)trainer->settings.epochs;
    double shortness = fmin(SHORT_TRAINING_BATCHES * training->optimiser->batch.capacity / all, 1);
    double warmth = fmin((double)(training->optimiser->batches + 1) / WARMUP_BATCHES, 1);
    double rate =
        PEAK_LEARNING_RATE * sqrt(sqrt(shortness)) * warmth * (1 - (double)training->learnt / all);
    return (struct schedule){(float)rate, (float)(rate * decay_for(trainer))};
}

static bool is_to_stand_alone(const vc_trainer *trainer) {
    if (trainer->settings.form != VC_FORM_AUTOMATIC)
        return trainer->settings.form == VC_FORM_STANDALONE;
    return trainer->origin ? network_stands_alone(trainer->origin)
                           : vci_suits_standalone(&trainer->dataset.census);
}

static struct model *first_model(const vc_trainer *trainer) {
    const struct trainer_settings *settings = &trainer->settings;
    bool stands_alone = is_to_stand_alone(trainer);
    if (trainer->origin)
        return vci_model_of_network(trainer->variant, trainer->origin, stands_alone);
    struct nnue_shape shape = {.units = (int)settings->units,
                               .king_buckets = (int)settings->king_buckets};
    return vci_choose_shape(&shape, trainer->variant, &trainer->dataset.census, stands_alone)
               ? vci_model_new(trainer->variant, &shape, stands_alone, (uint64_t)settings->seed)
               : NULL;
}

// False if memory is out. The held-out pool depends on neither seed nor form, so losses compare.
static bool allocate_training(const vc_trainer *trainer, struct training *training) {
    const struct trainer_settings *settings = &trainer->settings;
    int threads = settings->threads ? (int)settings->threads : vci_count_processors();
    struct model *model = training->model = first_model(trainer);
    if (!model)
        return false;
    training->optimiser = vci_optimiser_new(trainer->variant, model,
                                            batch_size_for(count_samples(trainer, SPLIT_TRAINING)),
                                            trainer->dataset.census.most_features, threads);
    for (enum split split = 0; split < SPLIT_COUNT; split++) {
        bool is_held_out = split == SPLIT_VALIDATION;
        training->loaders[split] = vci_loader_new(&(struct loader_settings){
            .variant = trainer->variant,
            .dataset = &trainer->dataset,
            .features = &model->features,
            .split = split,
            .horizon = model->stands_alone && !is_held_out ? HORIZON_NEAR : HORIZON_FAR,
            .ties_seats = model->ties_seats,
            .needs_classical = is_held_out || !model->stands_alone,
            .pool_bytes = settings->pool_bytes / (is_held_out ? 16 : 1),
            .threads = threads,
            .seed = is_held_out ? 0 : (uint64_t)settings->seed,
        });
    }
    return training->optimiser && training->loaders[SPLIT_TRAINING] &&
           training->loaders[SPLIT_VALIDATION];
}

void vci_training_release(const struct training *training, const vc_allocator *allocator) {
    for (enum split split = 0; split < SPLIT_COUNT; split++)
        vci_loader_free(training->loaders[split]);
    vci_release(allocator, training->optimiser);
    vci_release(allocator, training->model);
}

static vc_network *new_network(const vc_trainer *trainer, const struct model *model) {
    const vc_variant *variant = trainer->variant;
    return vci_network_new(stamp_of(variant->rules), variant->rules, &model->features.shape,
                           &variant->allocator);
}

static double baseline_loss(const struct loader *held_out) {
    double loss = 0;
    for (size_t i = 0; i < held_out->count; i++) {
        const struct sample *sample = loader_sample(held_out, i);
        float residual = sigmoid((float)sample->classical / SCORE_SCALE) - sample->target;
        loss += residual * residual;
    }
    return loss / (double)held_out->count;
}

// Computes the validation loss. The best model so far is quantised into `spare`, which is kept.
static void validate(vc_trainer *trainer, vc_network *spare) {
    struct training *training = &trainer->training;
    const struct loader *held_out = training->loaders[SPLIT_VALIDATION];
    double loss = 0;
    for (size_t next = 0; next < held_out->count;)
        loss += vci_measure_batch(training->optimiser, held_out, &next) / (double)held_out->count;
    trainer->report.validation_loss = loss;
    if (!trainer->best || loss < trainer->report.best_loss) {
        vci_model_quantise(training->model, spare);
        vci_network_replace(&trainer->best, spare);
        trainer->report.best_loss = loss;
    }
}

// Makes the model and the first pools, and the spare network of the first step.
static vc_status begin(vc_trainer *trainer, vc_network **spare, vc_error *error) {
    if (!count_samples(trainer, SPLIT_TRAINING) || !count_samples(trainer, SPLIT_VALIDATION))
        return vci_fail(error, VC_ERROR_STATE,
                        "too few calm, undecided positions: %" PRId64 " to learn from, and %" PRId64
                        " to measure by",
                        count_samples(trainer, SPLIT_TRAINING),
                        count_samples(trainer, SPLIT_VALIDATION));
    struct training training = {0};
    vc_network *first = NULL;
    bool has_memory = allocate_training(trainer, &training) &&
                      (first = new_network(trainer, training.model)) &&
                      (*spare = new_network(trainer, training.model));
    vc_status status = has_memory ? VC_OK : vci_fail_memory(error);
    for (enum split split = 0; split < SPLIT_COUNT && status == VC_OK; split++)
        status = vci_loader_fill(training.loaders[split], error);
    if (status == VC_OK) {
        trainer->training = training;
        trainer->report.units = training.model->features.shape.units;
        trainer->report.baseline_loss = baseline_loss(training.loaders[SPLIT_VALIDATION]);
        validate(trainer, first);
    } else {
        vci_training_release(&training, &trainer->variant->allocator);
    }
    vci_network_release(first);
    return status;
}

static void finish_epoch(vc_trainer *trainer, vc_network *spare) {
    struct training *training = &trainer->training;
    trainer->report.epoch++;
    trainer->report.training_loss =
        training->epoch_loss / (double)count_samples(trainer, SPLIT_TRAINING);
    training->epoch_loss = 0;
    validate(trainer, spare);
    vci_loader_begin_pass(training->loaders[SPLIT_TRAINING]);
}

// Learns until the end of the epoch or of the step.
static vc_status learn(vc_trainer *trainer, vc_network *spare, vc_error *error) {
    struct training *training = &trainer->training;
    struct loader *loader = training->loaders[SPLIT_TRAINING];
    int64_t first = training->learnt, most = trainer->settings.step_positions;
    int64_t end = (trainer->report.epoch + 1) * count_samples(trainer, SPLIT_TRAINING);
    while (training->learnt < end) {
        if (most && training->learnt - first >= most)
            return VC_OK;
        if (training->next_sample == loader->count) {
            training->next_sample = 0;
            vc_status status = vci_loader_fill(loader, error);
            if (status != VC_OK)
                return status;
        }
        training->epoch_loss += vci_learn_batch(training->optimiser, loader, &training->next_sample,
                                                schedule_for(trainer));
        training->learnt += training->optimiser->batch.count;
    }
    finish_epoch(trainer, spare);
    return VC_OK;
}

int32_t vci_trainer_step(vc_trainer *trainer, vc_error *error) {
    if (trainer->report.epoch == trainer->settings.epochs)
        return 0;
    // Memory is allocated first, so that running out of it changes nothing.
    vc_network *spare = NULL;
    vc_status status = VC_OK;
    if (!trainer->training.model)
        status = begin(trainer, &spare, error);
    else if (!(spare = new_network(trainer, trainer->training.model)))
        status = vci_fail_memory(error);
    if (status == VC_OK)
        status = learn(trainer, spare, error);
    vci_network_release(spare);
    return status == VC_OK ? trainer->report.epoch < trainer->settings.epochs : status;
}
