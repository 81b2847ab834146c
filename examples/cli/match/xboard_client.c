// The GUI's side of the XBoard protocol, version 2.
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/clocks.h"
#include "common/words.h"
#include "match/link.h"
#include "platform/system.h"

enum { MATE_SCORE = 100000 };

static bool has_feature(const struct link *link, const char *name) {
    return link_ability(link, name, "=1");
}

// `NAME=VALUE` or `NAME="TEXT"`, any number of times.
static void note_features(struct link *link, char *cursor) {
    for (char *value; (value = strchr(cursor, '='));) {
        *value++ = '\0';
        const char *name = trim(cursor);
        bool is_quoted = *value == '"';
        value += is_quoted;
        cursor = value + strcspn(value, is_quoted ? "\"" : " ");
        if (*cursor)
            *cursor++ = '\0';
        if (same_text(name, "myname"))
            snprintf(link->name.text, sizeof link->name.text, "%s", value);
        bool is_refused = same_text(name, "san") && same_text(value, "1");
        link_send(link, "%s %s\n", is_refused ? "rejected" : "accepted", name);
        buffer_format(&link->abilities, "\n%s=%s", name, value);
    }
}

static bool ask_features(struct link *link) {
    link->abilities.length = 0;
    buffer_add(&link->abilities, "", 0);
    link_send(link, "protover 2\n");
    int64_t deadline = milliseconds_now() + READY_PATIENCE;
    while (!strstr(link->abilities.text, "\ndone=1")) {
        char *line = link_hear(link, deadline, "feature done=1");
        if (!line)
            return false;
        if (same_text(next_word(&line), "feature"))
            note_features(link, line);
    }
    return true;
}

static bool has_option(const struct link *link, const char *name) {
    struct buffer feature = {0};
    buffer_format(&feature, "option=%s", name);
    bool has_it = link_ability(link, feature.text, " -");
    free(feature.text);
    return has_it;
}

static bool send_settings(struct link *link) {
    const struct player *player = link->terms->player;
    const struct arguments *arguments = link->terms->arguments;
    if (player->settings.nodes && link_ability(link, "nps", "=0"))
        return link_fail(link, "it takes no limit in nodes");
    if (player->settings.hash && has_feature(link, "memory"))
        link_send(link, "memory %" PRId64 "\n", player->settings.hash);
    if (player->settings.threads && has_feature(link, "smp"))
        link_send(link, "cores %" PRId64 "\n", player->settings.threads);
    bool takes_ours = has_option(link, "VariantPath") && !player_option(player, "VariantPath");
    for (int i = 0; takes_ours && i < arguments->option_count; i++)
        if (same_text(arguments->options[i].name, "definitions"))
            link_send(link, "option VariantPath=%s\n", arguments->options[i].value);
    for (int i = 0; i < player->option_count; i++) {
        if (!has_option(link, player->options[i].name))
            return link_fail(link, "it has no option '%s'", player->options[i].name);
        link_send(link, "option %s=%s\n", player->options[i].name, player->options[i].value);
    }
    bool has_new_variants = (takes_ours && option_given(arguments, "definitions")) ||
                            player_option(player, "VariantPath");
    return !has_new_variants || ask_features(link);
}

static const char *variant_name(const struct link *link) {
    const char *name = vc_variant_name(link->terms->variant);
    return link->terms->player->variant  ? link->terms->player->variant
           : same_text(name, "chess")    ? "normal"
           : same_text(name, "chess960") ? "fischerandom"
                                         : name;
}

static bool lists_variant(const struct link *link, const char *name) {
    const char *list = link_ability(link, "variants", "=");
    for (list = list ? list : "normal"; *list && *list != '\n'; list += *list == ',') {
        size_t length = strcspn(list, ",\n");
        if (length == strlen(name) && starts_with(list, name))
            return true;
        list += length;
    }
    return false;
}

static bool greet(struct link *link) {
    link_send(link, "xboard\n");
    if (!ask_features(link) || !send_settings(link))
        return false;
    if (!has_feature(link, "ping"))
        return link_fail(link, "it does not answer 'ping', so its moves cannot be told apart");
    return lists_variant(link, variant_name(link)) ||
           link_fail(link, "it does not play %s; " NAME_THE_VARIANT, variant_name(link));
}

// Waits until it has obeyed all that it was sent.
static bool synchronise(struct link *link) {
    link_send(link, "ping 1\n");
    int64_t deadline = milliseconds_now() + READY_PATIENCE;
    for (const char *line; (line = link_hear(link, deadline, "pong"));) {
        if (starts_with(line, "Illegal move") || starts_with(line, "tellusererror"))
            return link_fail(link, "it says '%s'", line);
        if (same_text(line, "pong 1"))
            return true;
    }
    return false;
}

// Many engines read `st` in whole seconds only, so a movetime is a period of one move.
static void send_time_control(struct link *link, const vc_game *game) {
    const struct search_settings *settings = &link->terms->player->settings;
    vc_time_control control = {.size = sizeof control};
    if (vc_game_time_control(game, vc_game_turn(game), &control) < 0)
        control = (vc_time_control){.moves_per_period = 1, .base = settings->movetime};
    int64_t seconds = control.base ? (control.base + 999) / 1000 : INT16_MAX;
    link_send(link, "level %d %" PRId64 ":%02d %g\n", control.moves_per_period, seconds / 60,
              (int)(seconds % 60),
              (double)(control.increment + control.delay + control.byoyomi) / 1000);
    if (settings->depth)
        link_send(link, "sd %" PRId64 "\n", settings->depth);
    if (settings->nodes)
        link_send(link, "nps %" PRId64 "\nst 1\n", settings->nodes);
}

static bool begin_game(struct link *link, const vc_game *game) {
    const vc_variant *variant = vc_game_variant(game);
    link->known_plies = 0;
    link_send(link, "new\n");
    if (!same_text(variant_name(link), "normal"))
        link_send(link, "variant %s\n", variant_name(link));
    link_send(link, "force\neasy\npost\n");
    bool is_usual =
        vc_variant_get(variant, VC_VARIANT_STARTS) == 1 && vc_game_start_number(game) == 0;
    if (!is_usual && !has_feature(link, "setboard"))
        return link_fail(link, "it has no 'setboard', so it plays only from the usual start");
    if (!is_usual) {
        char *fen = game_text(game, vc_game_start_fen);
        link_send(link, "setboard %s\n", fen);
        free(fen);
    }
    send_time_control(link, game);
    return true;
}

static void send_move(struct link *link, const vc_game *game, vc_move move) {
    vc_move_parts parts = parts_of(game, move);
    link_send(link, "%s", has_feature(link, "usermove") ? "usermove " : "");
    if (parts.to == VC_NO_SQUARE && parts.wall == VC_NO_SQUARE) {
        link_send(link, "@@@@\n");
        return;
    }
    if (parts.rook != VC_NO_SQUARE && game_property(game, VC_VARIANT_STARTS) > 1) {
        link_send(link, "%s\n", parts.rook > parts.from ? "O-O" : "O-O-O");
        return;
    }
    // On a board of ten ranks they count from 0.
    int lowering = game_property(game, VC_VARIANT_RANKS) == 10;
    struct label label = move_label(game, move, VC_NOTATION_UCI);
    for (char *at = label.text; *at;)
        if (isdigit((unsigned char)*at))
            link_send(link, "%ld", strtol(at, &at, 10) - lowering);
        else
            link_send(link, "%c", *at++);
    link_send(link, "\n");
}

static void send_clocks(struct link *link, const vc_game *game) {
    int64_t movetime = link->terms->player->settings.movetime;
    for (int ahead = 0; ahead < 2; ahead++) {
        vc_clock clock;
        int64_t time = clock_of(game, (vc_game_turn(game) + ahead) % 2, &clock)
                           ? clock.until_flag + 1
                           : movetime;
        if (time)
            link_send(link, "%s %" PRId64 "\n", ahead ? "otim" : "time", (time + 9) / 10);
    }
}

// `DEPTH SCORE TIME NODES MOVE...`, from its second word.
static void note_score(char *cursor, vc_search_result *result) {
    int64_t score;
    if (!parse_integer(next_word(&cursor), -2 * MATE_SCORE, 2 * MATE_SCORE, &score))
        return;
    bool is_mate = llabs(score) > MATE_SCORE;
    result->mate = is_mate ? (int32_t)(score % MATE_SCORE) : 0;
    result->score = is_mate ? 0 : (int32_t)score;
}

// A move in several legs comes a line to each, with a comma after all but the last.
static bool await_move(struct link *link, const vc_game *game, struct buffer *move,
                       vc_search_result *result) {
    int64_t deadline = move_deadline(link, game);
    for (char *cursor; (cursor = link_hear(link, deadline, "move"));) {
        const char *word = next_word(&cursor);
        bool is_claim =
            same_text(word, "1-0") || same_text(word, "0-1") || same_text(word, "1/2-1/2");
        link->has_resigned = same_text(word, "resign") || (is_claim && strstr(cursor, "resign"));
        if (is_claim || link->has_resigned)
            return link_fail(link, "it claims %s %s, but the game is not over", word, cursor);
        if (parse_integer(word, 0, INT32_MAX, &(int64_t){0}))
            note_score(cursor, result);
        if (!same_text(word, "move") || !(word = next_word(&cursor)))
            continue;
        buffer_format(move, "%s", word);
        if (move->text[move->length - 1] != ',')
            return true;
    }
    return false;
}

static bool ask_move(struct link *link, const vc_game *game, vc_search_result *result) {
    struct move_list history = history_of(game);
    link_send(link, "force\n");
    for (; link->known_plies < history.count; link->known_plies++)
        send_move(link, game, history.moves[link->known_plies]);
    free(history.moves);
    if (!synchronise(link))
        return false;
    send_clocks(link, game);
    link_send(link, "go\n");
    link->known_plies++;
    struct buffer move = {0};
    vc_error error;
    bool has_move = await_move(link, game, &move, result);
    if (has_move && vc_game_parse_move_as(game, same_text(move.text, "@@@@") ? "pass" : move.text,
                                          VC_NOTATION_XBOARD, &result->move, &error) < 0)
        has_move = link_fail(link, "%s", error.message);
    free(move.text);
    return has_move;
}

const struct client xboard_client = {greet, begin_game, ask_move};
