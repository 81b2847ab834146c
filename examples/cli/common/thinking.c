#include "common/thinking.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/tables.h"
#include "common/whole_files.h"
#include "common/words.h"
#include "platform/system.h"
#include "terminal/output.h"
#include "training/networks.h"

const struct command_option limit_options[] = {
    {"movetime", "MS", "think for so many milliseconds a move"},
    {"nodes", "N", "visit so many positions a move"},
    {"depth", "PLIES", "search so deep"},
    {"threads", "N", "search on so many threads (1)"},
    {"hash", "MIB", "the size of the table of positions (16)"},
    {"network", "FILE", "judge by this network; 'none' is hand-written terms"},
    {0},
};

const struct command_option character_options[] = {
    {"elo", "RATING", "play at about this rating, in place of a level"},
    {"style", "NAME", "balanced (the default), bold or solid"},
    {"variety", "CENTIPAWNS", "choose by chance among moves this near the best"},
    {"book", "FILE", "open from this book"},
    {"tables", "FOLDER", "at full strength, use the tables that 'solve' has kept there"},
    {0},
};

static const char *const styles[] = {
    [VC_PLAY_BALANCED] = "balanced", [VC_PLAY_BOLD] = "bold", [VC_PLAY_SOLID] = "solid"};

static int64_t parse_style(const char *name) {
    for (int style = 0; style < COUNT_OF(styles); style++)
        if (same_ignoring_case(name, styles[style]))
            return style;
    refuse_usage("'%s' is not a style: use balanced, bold or solid", name);
}

static int64_t parse_level(const char *name) {
    vc_error error;
    int32_t level;
    if (vc_level_parse(name, &level, &error) < 0)
        refuse_usage("%s", error.message);
    return level;
}

// The searcher refuses a number that is too large.
static bool set_number(struct search_settings *settings, const char *name, const char *value) {
    const struct {
        const char *name;
        int64_t *setting;
        int least;
    } numbers[] = {
        {"movetime", &settings->movetime, 1},   {"nodes", &settings->nodes, 1},
        {"depth", &settings->depth, 1},         {"threads", &settings->threads, 1},
        {"hash", &settings->hash, 1},           {"variety", &settings->variety, 0},
        {"elo", &settings->elo, VC_ELO_LOWEST},
    };
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        if (!same_text(name, numbers[i].name))
            continue;
        if (!parse_integer(value, numbers[i].least, MAX_SETTING, numbers[i].setting))
            refuse_usage("%s takes a whole number from %d, not '%s'", name, numbers[i].least,
                         value);
        return true;
    }
    return false;
}

bool set_search_setting(struct search_settings *settings, const char *name, const char *value) {
    if (same_text(name, "level")) {
        settings->level = parse_level(value);
        settings->elo = 0;
    } else if (same_text(name, "style")) {
        settings->style = parse_style(value);
    } else if (same_text(name, "network")) {
        settings->network = value;
    } else if (same_text(name, "book")) {
        settings->book = value;
    } else if (same_text(name, "tables")) {
        settings->tables = value;
    } else {
        return set_number(settings, name, value);
    }
    return true;
}

void read_search_settings(struct search_settings *settings, const struct arguments *arguments) {
    options_exclude(arguments, "level", "elo");
    for (int i = 0; i < arguments->option_count; i++)
        set_search_setting(settings, arguments->options[i].name, arguments->options[i].value);
}

bool has_limit(const struct search_settings *settings) {
    return settings->movetime || settings->nodes || settings->depth;
}

void set_searcher(vc_searcher *searcher, int32_t key, int64_t value) {
    vc_error error;
    vc_status status = vc_searcher_set(searcher, key, value, &error);
    if (status == VC_ERROR_ARGUMENT)
        refuse_usage("%s", error.message);
    require(status, &error);
}

vc_searcher *new_searcher(const struct search_settings *settings, uint64_t seed) {
    vc_error error;
    vc_searcher *searcher;
    require(vc_searcher_new(NULL, &searcher, &error), &error);
    const struct {
        int32_t key;
        int64_t value;
    } keyed[] = {
        {VC_SEARCH_LEVEL, settings->level},     {VC_SEARCH_TIME, settings->movetime},
        {VC_SEARCH_NODES, settings->nodes},     {VC_SEARCH_DEPTH, settings->depth},
        {VC_SEARCH_THREADS, settings->threads}, {VC_SEARCH_HASH, settings->hash},
        {VC_SEARCH_VARIETY, settings->variety}, {VC_SEARCH_STYLE, settings->style},
        {VC_SEARCH_ELO, settings->elo},         {VC_SEARCH_SEED, (int64_t)seed},
    };
    for (int i = 0; i < COUNT_OF(keyed); i++)
        if (keyed[i].value)
            set_searcher(searcher, keyed[i].key, keyed[i].value);
    if (same_text(settings->network, "none")) {
        set_searcher(searcher, VC_SEARCH_NETWORKS, 0);
    } else if (settings->network && !same_text(settings->network, "builtin")) {
        vc_network *network = read_network(settings->network);
        require(vc_searcher_set_network(searcher, network, &error), &error);
        vc_network_free(network);
    }
    return searcher;
}

static void give_book(vc_searcher *searcher, const char *path, const vc_variant *variant) {
    struct buffer file = read_whole_file(path);
    vc_error error;
    vc_book *book;
    if (vc_book_load(variant, file.text, file.length, &book, &error) < 0)
        refuse(error_kind(error.status), "%s: %s", path, error.message);
    require(vc_searcher_set_book(searcher, book, &error), &error);
    vc_book_free(book);
    free(file.text);
}

static void give_tables(vc_searcher *searcher, const char *folder, const vc_variant *variant) {
    enum { ANY_MEMORY = 1 << 24 }; // MiB
    vc_solver *solver = open_solver(variant, folder, ANY_MEMORY);
    if (vc_solver_table_count(solver) == 0)
        warn_user("%s has no table for %s", folder, vc_variant_name(variant));
    vc_error error;
    require(vc_searcher_set_tables(searcher, solver, &error), &error);
    vc_solver_free(solver);
}

void equip_searcher(vc_searcher *searcher, const struct search_settings *settings,
                    const vc_variant *variant) {
    if (settings->book)
        give_book(searcher, settings->book, variant);
    if (settings->tables)
        give_tables(searcher, settings->tables, variant);
}

vc_search_result run_search(vc_searcher *searcher, const vc_game *game) {
    vc_error error;
    vc_search_result result = {.size = sizeof result};
    require(vc_searcher_run(searcher, game, &result, &error), &error);
    return result;
}

vc_search_result result_of(const vc_searcher *searcher, int line) {
    vc_search_result result = {.size = sizeof result};
    require(vc_searcher_result(searcher, line, &result), NULL);
    return result;
}

char *line_text(const vc_searcher *searcher, int line, const vc_game *game, int32_t notation) {
    vc_move moves[128];
    int count = require(vc_searcher_line(searcher, line, moves, COUNT_OF(moves)), NULL);
    struct buffer text = {0};
    buffer_add(&text, "", 0);
    vc_game *ahead = notation == VC_NOTATION_SAN ? copy_game(game) : NULL;
    for (int i = 0; i < count && i < COUNT_OF(moves); i++) {
        struct label move = move_label(ahead ? ahead : game, moves[i], notation);
        buffer_format(&text, "%s%s", i ? " " : "", move.text);
        if (ahead && vc_game_play(ahead, moves[i], NULL) < 0)
            break;
    }
    vc_game_free(ahead);
    return text.text;
}

static struct label level_label(int64_t level) {
    if (level == VC_LEVEL_BEGINNER)
        return (struct label){"beginner"};
    if (level == VC_LEVEL_INTERMEDIATE)
        return (struct label){"intermediate"};
    if (level == VC_LEVEL_HARD)
        return (struct label){"hard"};
    struct label label;
    snprintf(label.text, sizeof label.text, "level %" PRId64, level);
    return label;
}

struct label strength_label(const struct search_settings *settings) {
    struct label label = level_label(settings->level);
    if (settings->elo)
        snprintf(label.text, sizeof label.text, "%" PRId64 " Elo", settings->elo);
    size_t length = strlen(label.text);
    if (settings->style > VC_PLAY_BALANCED && settings->style < COUNT_OF(styles))
        snprintf(label.text + length, sizeof label.text - length, ", %s", styles[settings->style]);
    return label;
}

int64_t thread_count(const struct arguments *arguments) {
    enum { MOST_THREADS = 256 };
    int processors = processor_count();
    return option_number(arguments, "threads", 1, MOST_THREADS,
                         processors < MOST_THREADS ? processors : MOST_THREADS);
}
