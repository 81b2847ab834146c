#include <inttypes.h>
#include <stdlib.h>

#include "common/position.h"
#include "common/query.h"
#include "common/words.h"
#include "terminal/output.h"

enum { MAX_PERFT_DEPTH = 64 };

static uint64_t count_paths(const vc_game *game, int32_t depth) {
    vc_error error;
    uint64_t count;
    require(vc_game_perft(game, depth, &count, &error), &error);
    return count;
}

static uint64_t print_divided_perft(vc_game *game, int32_t depth) {
    struct move_list legal = legal_moves(game);
    uint64_t total = 0;
    for (int i = 0; i < legal.count; i++) {
        vc_error error;
        require(vc_game_play(game, legal.moves[i], &error), &error);
        uint64_t share = count_paths(game, depth - 1);
        require(vc_game_undo(game, &error), &error);
        printf("%s: %" PRIu64 "\n", move_label(game, legal.moves[i], VC_NOTATION_UCI).text, share);
        total += share;
    }
    free(legal.moves);
    return total;
}

static int run(const struct arguments *arguments) {
    int64_t depth;
    if (!parse_integer(arguments->words[0], 0, MAX_PERFT_DEPTH, &depth))
        refuse_usage("DEPTH is a whole number from 0 to %d, not '%s'", MAX_PERFT_DEPTH,
                     arguments->words[0]);
    vc_game *game = open_game(arguments, 1);
    bool is_divided = option_given(arguments, "divide") && depth > 0;
    printf("%" PRIu64 "\n", is_divided ? print_divided_perft(game, (int32_t)depth)
                                       : count_paths(game, (int32_t)depth));
    vc_game_free(game);
    return EXIT_SUCCESS;
}

static const struct command_option options[] = {
    {"divide", NULL, "first print the count after each legal move"},
    {0},
};

const struct command perft_command = {
    .name = "perft",
    .usage = "[OPTION...] DEPTH [MOVE...]",
    .summary = "count the paths of legal moves of a given length",
    .options = {options, position_options, catalog_options},
    .min_words = 1,
    .max_words = ANY_NUMBER,
    .run = run,
};
