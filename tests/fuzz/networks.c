// A network without its checksum. Most of one is weights, where a mutation finds nothing, so the
// input is shorter: three bytes give the whole length, and its last bytes repeat to reach that.
#include "base/bytes.h"
#include "samples.h"

enum { LENGTH_BYTES = 3, MOST_BYTES = 1 << 18, PERIOD = 64, LAST_BYTES = 4 * PERIOD };

// The last bytes are the output weights, which stay at the end; the period before them repeats.
static struct blob expand(const uint8_t *data, size_t size, size_t length) {
    size_t gap = size >= LAST_BYTES + PERIOD && length > size ? length - size : 0;
    size_t head = gap ? size - LAST_BYTES : size;
    struct blob bytes = {malloc(size + gap + 1), size + gap};
    memcpy(bytes.data, data, head);
    for (size_t done = 0; done < gap; done += PERIOD)
        memcpy(bytes.data + head + done, data + head - PERIOD,
               gap - done < PERIOD ? gap - done : PERIOD);
    memcpy(bytes.data + head + gap, data + head, size - head);
    seal(&bytes, 0);
    return bytes;
}

// Its game is the sample of that name, unless the definition has been changed.
static void play_with(const vc_network *network, uint64_t seed) {
    const vc_variant *variant = variant_for(0);
    for (int i = 1; i < SAMPLE_VARIANTS; i++)
        if (!strcmp(vc_variant_name(variant_for((uint8_t)i)), vc_network_variant_name(network)))
            variant = variant_for((uint8_t)i);
    vc_trainer *trainer;
    vc_error error;
    REQUIRE(vc_trainer_new(variant, &trainer, NULL) == VC_OK);
    if (succeeded(vc_trainer_set_network(trainer, network, &error), &error)) {
        vc_game *game;
        REQUIRE(vc_game_new(variant, seed, &game, NULL) == VC_OK);
        for (int ply = 0; ply < 4; ply++)
            play_at_random(game, &seed);
        check_search(game, network);
        vc_game_free(game);
    }
    vc_trainer_free(trainer);
}

static bool run(const uint8_t *data, size_t size) {
    if (size < LENGTH_BYTES)
        return false;
    struct blob bytes = expand(data + LENGTH_BYTES, size - LENGTH_BYTES,
                               (size_t)(read_fixed(data, LENGTH_BYTES) % MOST_BYTES));
    vc_network *network = NULL;
    vc_error error;
    bool is_good =
        succeeded(vc_network_load(NULL, bytes.data, bytes.size, &network, &error), &error);
    if (is_good) {
        play_with(network, vci_checksum(data, size));
        check_network(network);
    }
    vc_network_free(network);
    free(bytes.data);
    return is_good;
}

static void make_seeds(seed_sink *sink) {
    static const struct {
        const char *name;
        int units;
    } recipes[] = {{"merels3", 16},  {"merels3", 64}, {"checkers5", 32},
                   {"missoum5", 16}, {"tiny", 16},    {"3check", 16}};
    for (int i = 0; i < COUNT(recipes); i++) {
        const vc_variant *variant = variant_for(choice_of(recipes[i].name));
        vc_network *network = sample_network(variant, recipes[i].units);
        struct blob file = saved_network(network), seed = {0};
        size_t length = file.size - CHECKSUM_BYTES, head = 2 * PERIOD;
        if (!strcmp(recipes[i].name, "tiny"))
            head += (size_t)vc_variant_definition(variant, NULL, 0);
        blob_add(&seed, (uint8_t[]){length, length >> 8, length >> 16}, LENGTH_BYTES);
        blob_add(&seed, file.data, head);
        blob_add(&seed, file.data + length - LAST_BYTES, LAST_BYTES);
        sink(seed);
        free(file.data);
        vc_network_free(network);
    }
}

const struct target networks_target = {"networks", run, make_seeds};
