#include "match/openings.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/position.h"
#include "common/query.h"
#include "common/whole_files.h"
#include "common/words.h"
#include "records/records.h"
#include "terminal/output.h"

enum { MAX_RANDOM_PLIES = 1000, MAX_ATTEMPTS = 1000 };

const struct command_option opening_options[] = {
    {"openings", "FILE", "draw openings from a book of FEN or EPD lines, or of PGN"},
    {"book-plies", "N", "cut the games of a PGN book after so many plies"},
    {"random-plies", "N", "open with so many random plies (4; 0 with --fen)"},
    {0},
};

// A fair sample of a book, which may be far larger than the match.
struct sample {
    vc_game **games;
    int capacity;
    int64_t seen;
    uint64_t random;
};

static bool is_over(const vc_game *game) {
    return outcome_of(game).result != VC_RESULT_NONE;
}

// Takes the game.
static void offer(struct sample *sample, vc_game *game) {
    if (!is_over(game)) {
        bool is_full = sample->seen >= sample->capacity;
        int64_t place = is_full ? random_below(&sample->random, sample->seen + 1) : sample->seen;
        sample->seen++;
        if (place < sample->capacity) {
            vc_game *displaced = sample->games[place];
            sample->games[place] = game;
            game = displaced;
        }
    }
    vc_game_free(game);
}

static void sample_lines(struct sample *sample, const char *path, char *text,
                         const vc_variant *variant) {
    for (int number = 1; *text; number++) {
        char *end = text + strcspn(text, "\r\n");
        char *next = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        const char *fen = trim(text);
        text = next;
        if (!*fen || *fen == '#')
            continue;
        vc_error error;
        vc_game *game;
        if (vc_game_from_fen(variant, fen, &game, &error) < 0)
            refuse("fen", "%s, line %d, as %s: %s", path, number, vc_variant_name(variant),
                   error.message);
        offer(sample, game);
    }
}

static vc_game *opening_of(const vc_record *record, int64_t most_plies) {
    vc_node node = VC_ROOT;
    vc_move move;
    for (vc_node next = node; most_plies-- > 0 && next_in_main_line(record, &next); node = next)
        if (vc_record_move(record, next, &move) < 0 || move == VC_PASS)
            break;
    vc_error error;
    vc_game *game;
    require(vc_record_game(record, node, &game, &error), &error);
    vc_game_retract(game, NULL);
    return game;
}

static void sample_records(struct sample *sample, struct pgn_input *input,
                           const vc_variant *variant, int64_t most_plies) {
    vc_error error;
    for (vc_record *record; (record = pgn_next(input, &error)); vc_record_free(record)) {
        if (error.status < 0)
            refuse(error_kind(error.status), "%s: %s", input->name, error.message);
        vc_game *game = opening_of(record, most_plies);
        const char *name = vc_variant_name(vc_game_variant(game));
        if (!same_text(name, vc_variant_name(variant)))
            refuse("variant", "%s: game %" PRId64 " is %s, but the match is %s", input->name,
                   input->number, name, vc_variant_name(variant));
        offer(sample, game);
    }
}

static void sample_book(struct sample *sample, const struct arguments *arguments,
                        const vc_catalog *catalog, const vc_variant *variant) {
    const char *path = option_text(arguments, "openings");
    if (has_pgn_name(path)) {
        struct pgn_input input = pgn_open(path, NULL, catalog, variant);
        sample_records(sample, &input, variant,
                       option_number(arguments, "book-plies", 0, INT32_MAX, INT32_MAX));
        pgn_close(&input);
    } else {
        struct buffer file = read_whole_file(path);
        if (strlen(file.text) != file.length)
            refuse("fen", "%s is not UTF-8 text", path);
        size_t mark = starts_with(file.text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
        sample_lines(sample, path, file.text + mark, variant);
        free(file.text);
    }
    if (sample->seen == 0)
        refuse("file", "%s has no position in which a game can go on", path);
}

static vc_game *play_at_random(const vc_game *start, int64_t plies, uint64_t *random) {
    vc_game *game = copy_game(start);
    while (plies-- > 0 && !is_over(game)) {
        struct move_list legal = legal_moves(game);
        require(vc_game_play(game, legal.moves[random_below(random, legal.count)], NULL), NULL);
        free(legal.moves);
    }
    return game;
}

// The library's random openings are from the variant's own starts only.
static void sample_from(struct sample *sample, const vc_game *start, int64_t plies) {
    if (is_over(start))
        refuse("game-over", "the game is over in that position");
    int wanted = plies ? sample->capacity : 1;
    for (int failures = 0; sample->seen < wanted;) {
        int64_t before = sample->seen;
        offer(sample, play_at_random(start, plies, &sample->random));
        failures = sample->seen > before ? 0 : failures + 1;
        if (failures == MAX_ATTEMPTS)
            refuse("game-over", "the game does not outlast %" PRId64 " random plies", plies);
    }
}

void add_openings(vc_match *match, const struct arguments *arguments, const vc_catalog *catalog,
                  const vc_variant *variant, int games, uint64_t seed) {
    options_exclude(arguments, "openings", "fen");
    options_exclude(arguments, "openings", "start");
    options_exclude(arguments, "openings", "random-plies");
    if (option_given(arguments, "book-plies") && !has_pgn_name(option_text(arguments, "openings")))
        refuse_usage("--book-plies needs --openings with a .pgn file");
    bool has_fen = option_given(arguments, "fen");
    const char *start = option_text(arguments, "start");
    int64_t plies = option_number(arguments, "random-plies", 0, MAX_RANDOM_PLIES, has_fen ? 0 : 4);
    vc_error error;
    require(vc_match_set(match, VC_MATCH_RANDOM_PLIES, plies, &error), &error);

    struct sample sample = {allocate((size_t)games, sizeof(vc_game *)), games, 0, seed};
    if (option_given(arguments, "openings")) {
        sample_book(&sample, arguments, catalog, variant);
    } else if (has_fen || (start && !same_text(start, "random"))) {
        vc_game *game = start_game(arguments, variant, false);
        sample_from(&sample, game, plies);
        vc_game_free(game);
    }
    for (int i = 0; i < games && sample.games[i]; i++) {
        require(vc_match_add_opening(match, sample.games[i], &error), &error);
        vc_game_free(sample.games[i]);
    }
    free(sample.games);
}
