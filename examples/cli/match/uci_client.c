// The GUI's side of UCI, and of USI, its form for shogi.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/clocks.h"
#include "common/words.h"
#include "match/link.h"
#include "platform/system.h"

static bool is_usi(const struct link *link) {
    return link->terms->player->protocol == PROTOCOL_USI;
}

static bool wait_until_ready(struct link *link) {
    link_send(link, "isready\n");
    return link_await(link, "readyok");
}

static bool ask_abilities(struct link *link) {
    static const char name_prefix[] = "id name ", option_prefix[] = "option name ";
    const char *last = is_usi(link) ? "usiok" : "uciok";
    link->abilities.length = 0;
    buffer_add(&link->abilities, "", 0);
    link_send(link, "%.3s\n", last);
    int64_t deadline = milliseconds_now() + READY_PATIENCE;
    for (const char *line; (line = link_hear(link, deadline, last));) {
        if (same_text(line, last))
            return true;
        if (starts_with(line, name_prefix))
            snprintf(link->name.text, sizeof link->name.text, "%s", line + strlen(name_prefix));
        if (starts_with(line, option_prefix))
            buffer_format(&link->abilities, "\n%s ", line + strlen(option_prefix));
    }
    return false;
}

static bool has_option(const struct link *link, const char *name) {
    return link_ability(link, name, " type ");
}

static const char *variant_option(const struct link *link) {
    return has_option(link, "USI_Variant") ? "USI_Variant" : "UCI_Variant";
}

static bool lists_variant(const struct link *link, const char *name) {
    const char *line = link_ability(link, variant_option(link), " type ");
    struct buffer choice = {0};
    buffer_format(&choice, " var %s ", name);
    const char *found = line ? strstr(line, choice.text) : NULL;
    free(choice.text);
    return found && found < line + strcspn(line, "\n");
}

static void send_option(struct link *link, const char *name, const char *value) {
    link_send(link, "setoption name %s value %s\n", name, value);
}

static void send_number(struct link *link, const char *name, int64_t value) {
    if (value && has_option(link, name))
        link_send(link, "setoption name %s value %" PRId64 "\n", name, value);
}

static bool send_settings(struct link *link) {
    const struct player *player = link->terms->player;
    const struct arguments *arguments = link->terms->arguments;
    bool takes_ours = has_option(link, "VariantPath") && !player_option(player, "VariantPath");
    for (int i = 0; takes_ours && i < arguments->option_count; i++)
        if (same_text(arguments->options[i].name, "definitions"))
            send_option(link, "VariantPath", arguments->options[i].value);
    send_number(link, "Threads", player->settings.threads);
    send_number(link, has_option(link, "USI_Hash") ? "USI_Hash" : "Hash", player->settings.hash);
    for (int i = 0; i < player->option_count; i++) {
        if (!has_option(link, player->options[i].name))
            return link_fail(link, "it has no option '%s'", player->options[i].name);
        send_option(link, player->options[i].name, player->options[i].value);
    }
    bool has_new_variants =
        option_given(arguments, "definitions") || player_option(player, "VariantPath");
    return !has_new_variants || ask_abilities(link);
}

// UCI has a shuffled game as its plain one and a switch.
static struct label unshuffled_name(const char *name) {
    struct label label;
    size_t length = strlen(name), suffix = strlen("960");
    bool has_suffix = length > suffix && same_text(name + length - suffix, "960");
    snprintf(label.text, sizeof label.text, "%.*s", (int)(length - (has_suffix ? suffix : 0)),
             name);
    return label;
}

static bool choose_variant(struct link *link) {
    const struct player *player = link->terms->player;
    const vc_variant *variant = link->terms->variant;
    if (is_usi(link) && !vc_variant_get(variant, VC_VARIANT_HAS_SFEN))
        return link_fail(link, "USI is for shogi and its kin, and not for %s",
                         vc_variant_name(variant));
    bool is_960 = same_ignoring_case(player_option(player, "UCI_Chess960"), "true");
    if (vc_variant_get(variant, VC_VARIANT_STARTS) > 1 && has_option(link, "UCI_Chess960")) {
        send_option(link, "UCI_Chess960", "true");
        is_960 = true;
    }
    link->notation = is_usi(link) ? VC_NOTATION_USI
                     : is_960     ? VC_NOTATION_UCI_960
                                  : VC_NOTATION_UCI;
    if (player_option(player, variant_option(link)))
        return true; // the user knows its name for the game
    const char *name = player->variant ? player->variant : vc_variant_name(variant);
    struct label plain = unshuffled_name(name);
    name = is_960 && !lists_variant(link, name) ? plain.text : name;
    if (lists_variant(link, name))
        send_option(link, variant_option(link), name);
    else if (!same_text(name, is_usi(link) ? "shogi" : "chess"))
        return link_fail(link, "it does not play %s; " NAME_THE_VARIANT, name);
    return true;
}

static bool greet(struct link *link) {
    return ask_abilities(link) && send_settings(link) && choose_variant(link) &&
           wait_until_ready(link);
}

// USI asks first, and UCI afterwards.
static bool begin_game(struct link *link, const vc_game *game) {
    (void)game;
    if (!is_usi(link))
        link_send(link, "ucinewgame\n");
    if (!wait_until_ready(link))
        return false;
    if (is_usi(link))
        link_send(link, "usinewgame\n");
    return true;
}

static void send_position(struct link *link, const vc_game *game) {
    vc_game *start = is_usi(link) ? rewound_copy(game) : NULL;
    char *fen = start ? game_text(start, vc_game_sfen) : game_text(game, vc_game_start_fen);
    struct move_list history = history_of(game);
    link_send(link, "position %s %s%s", start ? "sfen" : "fen", fen, history.count ? " moves" : "");
    for (int i = 0; i < history.count; i++)
        link_send(link, " %s", move_label(game, history.moves[i], link->notation).text);
    link_send(link, "\n");
    free(history.moves);
    free(fen);
    vc_game_free(start);
}

static void send_limit(struct link *link, const char *name, int64_t value) {
    if (value > 0)
        link_send(link, " %s %" PRId64, name, value);
}

// Without words for delay and byoyomi, a side is told its time to the flag, and that they come back
// with every move.
static void send_clock(struct link *link, const vc_game *game, int32_t seat) {
    vc_time_control control = {.size = sizeof control};
    vc_clock clock;
    if (!clock_of(game, seat, &clock) || vc_game_time_control(game, seat, &control) < 0)
        return;
    bool is_mover = seat == vc_game_turn(game);
    // In shogi it is Black who moves first.
    char colour = vc_variant_seat_team(vc_game_variant(game), seat) == is_usi(link) ? 'w' : 'b';
    if (is_usi(link) && control.byoyomi) {
        link_send(link, " %ctime %" PRId64, colour, clock.remaining);
        send_limit(link, "byoyomi", is_mover ? control.byoyomi : 0);
        return;
    }
    link_send(link, " %ctime %" PRId64, colour, clock.until_flag ? clock.until_flag : 1);
    send_limit(link, colour == 'w' ? "winc" : "binc",
               control.increment + control.delay + control.byoyomi);
    send_limit(link, "movestogo", is_mover ? clock.moves_to_go : 0);
}

static void send_go(struct link *link, const vc_game *game) {
    const struct search_settings *settings = &link->terms->player->settings;
    int32_t mover = vc_game_turn(game);
    link_send(link, "go");
    send_clock(link, game, mover);
    send_clock(link, game, (mover + 1) % game_property(game, VC_VARIANT_SEATS));
    // USI has no movetime.
    bool is_byoyomi = is_usi(link) && !clock_of(game, mover, &(vc_clock){0});
    send_limit(link, is_byoyomi ? "btime 0 wtime 0 byoyomi" : "movetime", settings->movetime);
    send_limit(link, "nodes", settings->nodes);
    send_limit(link, "depth", settings->depth);
    link_send(link, "\n");
}

static void note_score(const struct link *link, char *cursor, vc_search_result *result) {
    for (const char *word; (word = next_word(&cursor)) && !same_text(word, "string");) {
        bool is_mate = same_text(word, "mate");
        int64_t number;
        if (same_text(word, "multipv") && !same_text(next_word(&cursor), "1"))
            return;
        if ((is_mate || same_text(word, "cp")) &&
            parse_integer(next_word(&cursor), -INT32_MAX, INT32_MAX, &number)) {
            if (is_mate && is_usi(link)) // from plies to moves
                number = (number + (number > 0 ? 1 : -1)) / 2;
            result->mate = is_mate ? (int32_t)number : 0;
            result->score = is_mate ? 0 : (int32_t)number;
        }
    }
}

static bool ask_move(struct link *link, const vc_game *game, vc_search_result *result) {
    send_position(link, game);
    send_go(link, game);
    int64_t deadline = move_deadline(link, game);
    for (char *cursor; (cursor = link_hear(link, deadline, "bestmove"));) {
        const char *word = next_word(&cursor);
        if (same_text(word, "info"))
            note_score(link, cursor, result);
        if (!same_text(word, "bestmove"))
            continue;
        const char *move = next_word(&cursor);
        link->has_resigned = same_text(move, "resign");
        vc_error error;
        return vc_game_parse_move(game, move ? move : "", &result->move, &error) == VC_OK ||
               link_fail(link, "%s", error.message);
    }
    return false;
}

const struct client uci_client = {greet, begin_game, ask_move};
