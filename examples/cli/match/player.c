#include "match/player.h"

#include <stdlib.h>
#include <string.h>

#include "common/words.h"
#include "terminal/output.h"

static void add_argument(struct player *player, char *argument) {
    char **end = player->command + 1;
    while (*end)
        end++;
    *end = argument;
}

static bool take_program(struct player *player, const char *item, char *path) {
    static const char *const names[PROTOCOL_COUNT] = {"uci", "usi", "xboard"};
    for (enum protocol protocol = 0; protocol < PROTOCOL_COUNT; protocol++)
        if (same_text(item, names[protocol])) {
            player->protocol = protocol;
            player->command[0] = path;
            return true;
        }
    return false;
}

static void take_item(struct player *player, char *item, const char **name) {
    static const char option_prefix[] = "option.";
    char *value = strchr(item, '=');
    if (value)
        *value++ = '\0';
    if (!value && same_text(item, "random"))
        player->kind = PLAYER_RANDOM;
    else if (!value && vc_level_parse(item, &(int32_t){0}, NULL) == VC_OK)
        set_search_setting(&player->settings, "level", item);
    else if (!value)
        refuse_usage("'%s' is not a player; try beginner, intermediate, hard, a level from 1 to "
                     "20, random or uci=PROGRAM",
                     item);
    else if (same_text(item, "variant"))
        player->variant = value;
    else if (same_text(item, "arg"))
        add_argument(player, value);
    else if (same_text(item, "name"))
        *name = value;
    else if (starts_with(item, option_prefix))
        player->options[player->option_count++] =
            (struct program_option){item + strlen(option_prefix), value};
    else if (!take_program(player, item, value) &&
             !set_search_setting(&player->settings, item, value))
        refuse_usage("a player has no setting '%s'; try 'variantchess match --help'", item);
}

static void settle_kind(struct player *player, const char *description) {
    if (player->kind == PLAYER_RANDOM && (player->command[0] || player->settings.level))
        refuse_usage("'%s' names two players", description);
    if (!player->command[0] && (player->command[1] || player->option_count || player->variant))
        refuse_usage("'%s' has an arg, an option or a variant, but no uci=PROGRAM", description);
    if (player->command[0] && player->settings.level)
        refuse_usage("another program has no level; try 'option.Skill Level=N'");
    const struct search_settings *own = &player->settings;
    bool has_character = own->elo || own->style || own->variety || own->book || own->tables;
    if (has_character && (player->command[0] || player->kind == PLAYER_RANDOM))
        refuse_usage("'%s' has a setting that only our searcher takes", description);
    if (player->command[0] && player->settings.network)
        refuse_usage("another program has no network; try 'option.EvalFile=FILE'");
    if (player->command[0])
        player->kind = PLAYER_PROGRAM;
}

static void inherit(struct search_settings *own, const struct search_settings *shared) {
    if (!has_limit(own)) {
        own->movetime = shared->movetime;
        own->nodes = shared->nodes;
        own->depth = shared->depth;
    }
    own->threads = own->threads ? own->threads : shared->threads;
    own->hash = own->hash ? own->hash : shared->hash;
    own->network = own->network ? own->network : shared->network;
}

struct player parse_player(const char *description, const struct search_settings *shared) {
    if (!*description || strpbrk(description, "\r\n"))
        refuse_usage("a player is one line of settings, such as 'hard' or 'level=7,nodes=500'");
    size_t most_items = strlen(description) + 2;
    struct player player = {
        .command = allocate(most_items, sizeof *player.command),
        .options = allocate(most_items, sizeof *player.options),
        .storage = copy_text(description),
    };
    const char *name = NULL;
    char *cursor = player.storage;
    for (char *item; (item = next_item(&cursor));)
        take_item(&player, item, &name);
    settle_kind(&player, description);
    inherit(&player.settings, shared);

    // A program with no name here gives its own.
    bool is_number = description[strspn(description, "0123456789")] == '\0';
    if (!name)
        name = player.kind == PLAYER_PROGRAM ? "" : description;
    snprintf(player.name.text, sizeof player.name.text, "%s%s", is_number ? "level " : "", name);
    return player;
}

const char *player_option(const struct player *player, const char *name) {
    for (int i = player->option_count - 1; i >= 0; i--)
        if (same_ignoring_case(player->options[i].name, name))
            return player->options[i].value;
    return NULL;
}

void player_free(struct player *player) {
    free(player->command);
    free(player->options);
    free(player->storage);
}
