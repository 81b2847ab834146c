// Runs each target on its seeds and on the inputs that once broke it, with no fuzzer:
// replay FOLDER_OF_INPUTS
#include <glob.h>

#include "fuzz.h"

static const struct target *target;

// A seed that is refused would leave the fuzzer outside the format.
static void run_seed(struct blob seed) {
    REQUIRE(target->run(seed.data, seed.size));
    free(seed.data);
}

static void run_file(const char *path) {
    fprintf(stderr, "%s\n", path);
    struct blob input = {0};
    FILE *file = fopen(path, "rb");
    REQUIRE(file);
    char block[4096];
    for (size_t length; (length = fread(block, 1, sizeof block, file)) > 0;)
        blob_add(&input, block, length);
    fclose(file);
    target->run(input.data, input.size);
    free(input.data);
}

int main(int count, char **words) {
    REQUIRE(count == 2);
    size_t kept = 0;
    for (int i = 0; i < target_count; i++) {
        target = fuzz_targets[i];
        fprintf(stderr, "the seeds of %s\n", target->name);
        target->make_seeds(run_seed);
        char pattern[4096];
        glob_t found = {0};
        snprintf(pattern, sizeof pattern, "%s/%s/*", words[1], target->name);
        glob(pattern, 0, NULL, &found);
        for (size_t file = 0; file < found.gl_pathc; file++, kept++)
            run_file(found.gl_pathv[file]);
        globfree(&found);
    }
    REQUIRE(kept > 0);
    return EXIT_SUCCESS;
}
