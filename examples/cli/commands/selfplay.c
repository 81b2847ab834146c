#include <inttypes.h>
#include <stdlib.h>

#include "common/position.h"
#include "common/words.h"
#include "platform/system.h"
#include "terminal/output.h"
#include "training/networks.h"
#include "training/shards.h"

enum { DEFAULT_POSITIONS = 100000 };

static int run(const struct arguments *arguments) {
    if (same_text(arguments->words[0], "-"))
        refuse_usage("a shard is a file, so that it can be continued");
    int64_t milliseconds = minutes_option(arguments);
    vc_catalog *catalog = open_catalog(arguments);
    vc_variant *variant = open_variant(catalog, option_text(arguments, "variant"));
    vc_network *network = open_network(variant, option_text(arguments, "network"));
    struct shard_order order = {
        .path = arguments->words[0],
        .advice = "name another file",
        .seed = option_number(arguments, "seed", 0, INT64_MAX, 0),
        .positions = option_number(arguments, "positions", 1, INT64_MAX,
                                   milliseconds ? 0 : DEFAULT_POSITIONS),
        .milliseconds = milliseconds,
        .network = network,
    };
    catch_interrupt(NULL);
    int64_t positions = fill_shard(&order, variant, arguments);
    print_harmless(stdout, order.path);
    printf(": %" PRId64 " positions of %s\n", positions, vc_variant_name(variant));
    vc_network_free(network);
    vc_variant_free(variant);
    vc_catalog_free(catalog);
    if (was_interrupted())
        refuse("interrupted", "interrupted; the same command goes on from here");
    return EXIT_SUCCESS;
}

static const struct command_option options[] = {
    {"variant", "NAME", "the game (chess)"},
    {"seed", "N", "decides the games; give each shard its own (0)"},
    {"network", "FILE", "play with this network, or with 'builtin'"},
    {0},
};

const struct command selfplay_command = {
    .name = "selfplay",
    .usage = "[OPTION...] SHARD",
    .summary = "write labelled positions for training into a shard",
    .details =
        "A shard has 100000 positions unless you say otherwise. If the file exists, the\n"
        "command goes on from its last whole game, so run it again after an interruption.\n\n"
        "  parallel variantchess selfplay --variant anarch --seed {} {}.shard ::: 1 2 3 4\n",
    .options = {options, selfplay_options, catalog_options},
    .min_words = 1,
    .max_words = 1,
    .run = run,
};
