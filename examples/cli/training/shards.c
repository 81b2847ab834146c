#include "training/shards.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/whole_files.h"
#include "common/words.h"
#include "platform/files.h"
#include "platform/system.h"
#include "terminal/output.h"
#include "terminal/progress.h"

const struct command_option selfplay_options[] = {
    {"positions", "N", "play until the shard has so many positions"},
    {"minutes", "M", "or for so long"},
    {"nodes", "N", "search about so many positions for each move (500)"},
    {"random-plies", "N", "open with so many random moves, and up to 3 more (6)"},
    {"parallel", "N", "play so many games at once (1)"},
    {"shard-format", "N", "1 for a new shard that release 1.0 can read (2)"},
    {0},
};

int64_t minutes_option(const struct arguments *arguments) {
    const char *text = option_text(arguments, "minutes");
    double minutes = 0;
    if (text && !parse_decimal(text, 0.001, 1e6, &minutes))
        refuse_usage("--minutes takes a number above 0, not '%s'", text);
    return llround(minutes * 60000);
}

static vc_selfplay *new_selfplay(const struct shard_order *order, const vc_variant *variant,
                                 const struct arguments *arguments) {
    static const struct {
        const char *name;
        int32_t key;
    } keyed[] = {
        {"nodes", VC_SELFPLAY_NODES},
        {"random-plies", VC_SELFPLAY_RANDOM_PLIES},
        {"parallel", VC_SELFPLAY_THREADS},
        {"shard-format", VC_SELFPLAY_FORMAT},
    };
    vc_error error;
    vc_selfplay *selfplay;
    require(vc_selfplay_new(variant, &selfplay, &error), &error);
    for (int i = 0; i < COUNT_OF(keyed); i++)
        if (option_given(arguments, keyed[i].name) &&
            vc_selfplay_set(selfplay, keyed[i].key,
                            option_number(arguments, keyed[i].name, 0, ANY_NUMBER, 0), &error) < 0)
            refuse_usage("%s", error.message);
    require(vc_selfplay_set(selfplay, VC_SELFPLAY_SEED, order->seed, &error), &error);
    require(vc_selfplay_set(selfplay, VC_SELFPLAY_POSITIONS,
                            order->positions ? order->positions : INT64_MAX, &error),
            &error);
    require(vc_selfplay_set_network(selfplay, order->network, &error), &error);
    return selfplay;
}

static FILE *open_shard(vc_selfplay *selfplay, const struct shard_order *order) {
    const char *path = order->path;
    FILE *file = open_alone(path);
    struct buffer old = {0};
    if (!file || !buffer_read_stream(&old, file, SIZE_MAX))
        refuse("file", "cannot write %s: %s", path,
               errno == EAGAIN ? "another program is writing it" : strerror(errno));
    vc_error error;
    size_t kept;
    if (vc_selfplay_resume(selfplay, old.text, old.length, &kept, &error) < 0)
        refuse(error_kind(error.status), "cannot go on with %s: %s; %s", path, error.message,
               order->advice);
    free(old.text);
    if (!cut_file(file, kept))
        refuse("file", "cannot write %s: %s", path, strerror(errno));
    return file;
}

static int32_t append(void *file, const void *bytes, int32_t length) {
    return fwrite(bytes, 1, (size_t)length, file) != (size_t)length || fflush(file) != 0;
}

int64_t fill_shard(const struct shard_order *order, const vc_variant *variant,
                   const struct arguments *arguments) {
    vc_selfplay *selfplay = new_selfplay(order, variant, arguments);
    FILE *file = open_shard(selfplay, order);
    struct progress progress = start_progress();
    int64_t first = vc_selfplay_positions(selfplay), positions;
    vc_error error;
    int32_t has_more;
    double share;
    do {
        has_more = vc_selfplay_step(selfplay, append, file, &error);
        if (has_more == VC_ERROR_CALLBACK)
            refuse("file", "cannot write %s: %s", order->path, strerror(errno));
        require(has_more, &error);
        positions = vc_selfplay_positions(selfplay);
        double elapsed = (double)(milliseconds_now() - progress.started);
        share = fmax(order->milliseconds ? elapsed / (double)order->milliseconds : 0,
                     order->positions > first
                         ? (double)(positions - first) / (double)(order->positions - first)
                         : 0);
        char text[64];
        snprintf(text, sizeof text, "%" PRId64 " positions", positions);
        report_share(&progress, share, text);
    } while (has_more && share < 1 && !was_interrupted());
    show_progress(NULL);
    if (fclose(file) != 0)
        refuse("file", "cannot write %s: %s", order->path, strerror(errno));
    vc_selfplay_free(selfplay);
    return positions;
}

void report_shard(const char *path, int64_t positions) {
    printf("Self-play: %" PRId64 " positions in ", positions);
    print_harmless(stdout, path);
    putchar('\n');
    fflush(stdout);
}

static bool seek_file(FILE *file, int64_t offset) {
#ifdef _WIN32
    return _fseeki64(file, offset, SEEK_SET) == 0;
#else
    return fseeko(file, (off_t)offset, SEEK_SET) == 0;
#endif
}

// The file is opened for each read, so that there may be more shards than open files.
static int32_t read_at(void *path, int64_t offset, void *buffer, int32_t length) {
    FILE *file = was_interrupted() ? NULL : fopen(path, "rb");
    bool is_read = file && seek_file(file, offset) && fread(buffer, (size_t)length, 1, file) == 1;
    if (!is_read && !was_interrupted())
        warn_user("cannot read %s: %s", (char *)path,
                  file && feof(file) ? "it has become shorter" : strerror(errno));
    if (file)
        fclose(file);
    return !is_read;
}

void stream_shard(vc_trainer *trainer, char *path) {
    FILE *file = fopen(path, "rb");
    int64_t size = file ? regular_file_size(file) : -1;
    struct buffer bytes = {0};
    if (!file || (size < 0 && !buffer_read_stream(&bytes, file, INT32_MAX)))
        refuse("file", "cannot read %s: %s", path, strerror(errno));
    fclose(file);
    vc_error error;
    vc_status status = size < 0 ? vc_trainer_add_shard(trainer, bytes.text, bytes.length, &error)
                                : vc_trainer_stream_shard(trainer, read_at, path, size, &error);
    if (status < 0 && was_interrupted())
        refuse("interrupted", "interrupted");
    if (status < 0)
        refuse(error_kind(error.status), "%s: %s", path, error.message);
    free(bytes.text);
}
