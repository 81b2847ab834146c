// libFuzzer's entry. FUZZ_TARGET names the target, and FUZZ_SEEDS a folder to write its seeds to.
#include "fuzz.h"

int LLVMFuzzerInitialize(const int *count, char ***words);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const struct target *target;

static void write_seed(struct blob seed) {
    static int number;
    char path[4096];
    snprintf(path, sizeof path, "%s/made-%d", getenv("FUZZ_SEEDS"), number++);
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(seed.data, 1, seed.size, file) == seed.size && fclose(file) == 0);
    free(seed.data);
}

int LLVMFuzzerInitialize(const int *count, char ***words) {
    (void)count;
    (void)words;
    const char *name = getenv("FUZZ_TARGET");
    for (int i = 0; name && i < target_count; i++)
        if (!strcmp(fuzz_targets[i]->name, name))
            target = fuzz_targets[i];
    if (!target) {
        fputs("FUZZ_TARGET must be one of:\n", stderr);
        for (int i = 0; i < target_count; i++)
            fprintf(stderr, "  %s\n", fuzz_targets[i]->name);
        exit(EXIT_FAILURE);
    }
    if (getenv("FUZZ_SEEDS"))
        target->make_seeds(write_seed);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    target->run(data, size);
    return 0;
}
