#include "protocol/xboard.h"

#include "base/error.h"
#include "protocol/bans.h"
#include "protocol/moves.h"
#include "protocol/options.h"
#include "protocol/position.h"
#include "protocol/thinking.h"
#include "protocol/words.h"
#include "protocol/xboard_play.h"
#include "protocol/xboard_variant.h"

// NOLINTBEGIN(readability-non-const-parameter): commands have one type, and some cut their words

enum { FIVE_MINUTES = 300000, MAX_PERIOD = 1000, MAX_DEPTH_LIMIT = 100 };

// The engine plays Black, at XBoard's usual forty moves in five minutes.
const struct xboard_state vci_xboard_start = {
    .team = 1, .moves_per_period = 40, .base = FIVE_MINUTES, .clock = FIVE_MINUTES};

static bool can_express(const struct rules *rules) {
    return rules->seat_count == 2;
}

static void declare_option(struct session *session, const struct engine_option *option) {
    vci_answer_part(session, "feature option=\"%s ", option->names[PROTOCOL_XBOARD]);
    if (option->kind == OPTION_SPIN)
        vci_answer_part(session, "-spin %d %d %d", option->initial, option->low, option->high);
    else if (option->kind == OPTION_CHECK)
        vci_answer_part(session, "-check %d", option->initial);
    else if (option->kind != OPTION_CHOICE)
        vci_answer_part(session, "%s", option->kind == OPTION_FILE ? "-file " : "-button");
    for (int i = 0; option->choices && i <= option->high; i++)
        vci_answer_part(session, "%s%s%s", i ? " /// " : "-combo ", i == option->initial ? "*" : "",
                        option->choices[i]);
    vci_answer(session, "\"");
}

static void list_features(struct session *session, char *words) {
    (void)words;
    vci_answer(session, "feature done=0 myname=\"variantchess " VC_VERSION "\"");
    vci_answer(session,
               "feature ping=1 setboard=1 usermove=1 playother=1 analyze=1 exclude=1 nps=1 "
               "highlight=1 memory=1 smp=1 colors=0 sigint=0");
    vci_xboard_list_variants(session);
    vci_list_options(session, declare_option);
    vci_answer(session, "feature done=1");
}

static void refuse(struct session *session, const char *command) {
    vci_answer(session, "Error (bad arguments): %s", command);
}

static bool start_from(struct session *session, const char *fen) {
    vc_game *game = vci_start_game(session, fen);
    if (game)
        vci_adopt_game(session, game);
    return game;
}

static void new_game(struct session *session, char *words) {
    (void)words;
    struct xboard_state *state = &session->xboard;
    state->team = state->is_analysing ? VC_NO_SEAT : 1;
    state->clock = state->base;
    state->depth = state->nodes_per_second = 0;
    session->last_score = 0;
    vci_search_clear(&session->searcher->search);
    if (is_word(session->variant->rules->name, "chess"))
        start_from(session, NULL);
    else
        vci_choose_variant(session, "chess");
}

// In mid-game, this is how XBoard tells us that the opponent has passed.
static void set_board(struct session *session, char *words) {
    bool was_under_way = session->game->ply_count > 0;
    if (start_from(session, vci_trim_line(words)) && was_under_way)
        vci_xboard_go_on(session);
}

static void force(struct session *session, char *words) {
    (void)words;
    session->xboard.team = VC_NO_SEAT;
}

static void play_other(struct session *session, char *words) {
    (void)words;
    session->xboard.team = !seat_team(game_turn(session->game));
}

// What was added to the hands since goes back too.
static void take_back(struct session *session, size_t plies, const char *command) {
    vc_game *game = session->game;
    if (game->ply_count - game->event_count < plies) {
        vci_answer(session, "Error (command not legal now): %s", command);
        return;
    }
    while (plies > 0) {
        plies -= !move_is_event(game->plies[game->ply_count - 1].entry.move);
        vci_game_pop(game);
    }
    session->banned.count = 0;
}

static void undo(struct session *session, char *words) {
    (void)words;
    take_back(session, 1, "undo");
}

static void undo_twice(struct session *session, char *words) {
    (void)words;
    take_back(session, 2, "remove");
}

// `MINUTES` or `MINUTES:SECONDS`
static bool parse_base(char *word, int64_t *milliseconds) {
    char *colon = word ? strchr(word, ':') : NULL;
    if (colon)
        *colon = '\0';
    int64_t minutes, seconds = 0;
    if (!vci_parse_seconds(word, &minutes) || (colon && !vci_parse_seconds(colon + 1, &seconds)))
        return false;
    *milliseconds = within(60 * minutes + seconds, 0, INT32_MAX);
    return true;
}

// `MOVES BASE INCREMENT`
static void set_level(struct session *session, char *words) {
    struct xboard_state state = session->xboard;
    if (!vci_parse_integer(vci_next_word(&words), &state.moves_per_period) ||
        !parse_base(vci_next_word(&words), &state.base) ||
        !vci_parse_seconds(vci_next_word(&words), &state.increment)) {
        refuse(session, "level");
        return;
    }
    state.moves_per_period = within(state.moves_per_period, 0, MAX_PERIOD);
    state.increment = within(state.increment, 0, INT32_MAX);
    state.clock = state.base;
    state.move_time = 0;
    session->xboard = state;
}

static void set_move_time(struct session *session, char *words) {
    int64_t time;
    if (vci_parse_seconds(vci_next_word(&words), &time))
        session->xboard.move_time = within(time, 1, MAX_CLOCK_TIME);
    else
        refuse(session, "st");
}

// False, with `setting` as it was, if the command has no number.
static bool read_setting(struct session *session, const char *command, char *words, int64_t most,
                         int64_t *setting) {
    int64_t number;
    if (!vci_parse_integer(vci_next_word(&words), &number)) {
        refuse(session, command);
        return false;
    }
    *setting = within(number, 0, most);
    return true;
}

static void set_depth(struct session *session, char *words) {
    read_setting(session, "sd", words, MAX_DEPTH_LIMIT, &session->xboard.depth);
}

static void set_node_rate(struct session *session, char *words) {
    read_setting(session, "nps", words, INT32_MAX, &session->xboard.nodes_per_second);
}

static void set_clock(struct session *session, char *words) {
    int64_t centiseconds;
    if (read_setting(session, "time", words, INT32_MAX, &centiseconds))
        session->xboard.clock = 10 * centiseconds;
}

static void set_memory(struct session *session, char *words) {
    vci_set_option(session, "Hash", vci_trim_line(words));
}

static void set_cores(struct session *session, char *words) {
    vci_set_option(session, "Threads", vci_trim_line(words));
}

// `NAME=VALUE`, or a button's name.
static void set_option(struct session *session, char *words) {
    char *value = words + strcspn(words, "=");
    if (*value)
        *value++ = '\0';
    vci_set_option(session, vci_trim_line(words), vci_trim_line(value));
}

static void start_pondering(struct session *session, char *words) {
    (void)words;
    session->may_ponder = true;
}

static void stop_pondering(struct session *session, char *words) {
    (void)words;
    session->may_ponder = false;
}

static void start_posting(struct session *session, char *words) {
    (void)words;
    session->xboard.posts = true;
}

static void stop_posting(struct session *session, char *words) {
    (void)words;
    session->xboard.posts = false;
}

static void start_analysis(struct session *session, char *words) {
    force(session, words);
    session->xboard.is_analysing = true;
}

static void stop_analysis(struct session *session, char *words) {
    (void)words;
    session->xboard.is_analysing = false;
}

// `MOVE` or `all`
static void change_ban(struct session *session, char *words, bool is_banned) {
    const char *word = vci_trim_line(words);
    vc_move move;
    if (is_word(word, "all") && is_banned)
        vci_ban_every_move(session);
    else if (is_word(word, "all"))
        session->banned.count = 0;
    else if (vci_read_spelt_move(session, session->game, word, &move, NULL) == VC_OK)
        vci_ban_move(session, move, is_banned);
    else
        refuse(session, is_banned ? "exclude" : "include");
}

static void exclude(struct session *session, char *words) {
    change_ban(session, words, true);
}

static void include(struct session *session, char *words) {
    change_ban(session, words, false);
}

static void ping(struct session *session, char *words) {
    vci_prepare(session);
    vci_answer(session, "pong %s", vci_quote(vci_trim_line(words)).text);
}

static void consider_draw(struct session *session, char *words) {
    (void)words;
    if (vci_takes_draw(session))
        vci_answer(session, "offer draw");
}

static void quit(struct session *session, char *words) {
    (void)words;
    session->is_quitting = true;
}

static const struct verb verbs[] = {
    {"protover", list_features, IN_TURN},
    {"new", new_game, ABANDONING},
    {"variant", vci_xboard_variant, IN_TURN},
    {"setboard", set_board, IN_TURN},
    {"force", force, ABANDONING},
    {"result", force, ABANDONING},
    {"go", vci_xboard_go, IN_TURN},
    {"playother", play_other, IN_TURN},
    {"usermove", vci_xboard_user_move, IN_TURN},
    {"undo", undo, IN_TURN},
    {"remove", undo_twice, IN_TURN},
    {"holding", vci_xboard_set_hands, IN_TURN},
    {"?", NULL, STOPPING},
    {"ping", ping, AFTER_MOVE},
    {"draw", consider_draw, AFTER_MOVE},
    {"hint", vci_xboard_hint, IN_TURN},
    {"lift", vci_xboard_lift, AFTER_MOVE},
    {"quit", quit, ABANDONING},

    {"level", set_level, AFTER_MOVE},
    {"st", set_move_time, AFTER_MOVE},
    {"sd", set_depth, AFTER_MOVE},
    {"nps", set_node_rate, AFTER_MOVE},
    {"time", set_clock, AFTER_MOVE},
    {"memory", set_memory, IN_TURN},
    {"cores", set_cores, IN_TURN},
    {"option", set_option, IN_TURN},
    {"hard", start_pondering, AFTER_MOVE},
    {"easy", stop_pondering, IN_TURN},
    {"post", start_posting, AT_ONCE},
    {"nopost", stop_posting, AT_ONCE},

    {"analyze", start_analysis, ABANDONING},
    {"exit", stop_analysis, IN_TURN},
    {".", vci_xboard_status, AT_ONCE},
    {"exclude", exclude, IN_TURN},
    {"include", include, IN_TURN},

    // These tell us nothing that we use.
    {"xboard", NULL, AT_ONCE},
    {"accepted", NULL, AT_ONCE},
    {"rejected", NULL, AT_ONCE},
    {"random", NULL, AT_ONCE},
    {"otim", NULL, AT_ONCE},
    {"name", NULL, AT_ONCE},
    {"rating", NULL, AT_ONCE},
    {"computer", NULL, AT_ONCE},
    {"ics", NULL, AT_ONCE},
    {"partner", NULL, AT_ONCE},
    {"ptell", NULL, AT_ONCE},
    {"put", NULL, AT_ONCE},
    {"hover", NULL, AT_ONCE},

    {"d", vci_draw_position, AFTER_MOVE},
    {NULL, vci_xboard_user_move, IN_TURN},
};

const struct dialect vci_xboard = {
    .protocol = PROTOCOL_XBOARD,
    .greeting = "xboard",
    .remark = "tellusererror",
    .verbs = verbs,
    .can_express = can_express,
    .usual_variant = "chess",
    .report = vci_xboard_report,
    .announce = vci_xboard_announce,
    .when_idle = vci_xboard_when_idle,
};

// NOLINTEND(readability-non-const-parameter)
