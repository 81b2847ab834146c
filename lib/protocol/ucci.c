#include "protocol/ucci.h"

#include <inttypes.h>

#include "protocol/bans.h"
#include "protocol/go.h"
#include "protocol/moves.h"
#include "protocol/options.h"
#include "protocol/position.h"
#include "protocol/thinking.h"
#include "protocol/uci.h"
#include "protocol/words.h"

// NOLINTBEGIN(readability-non-const-parameter): commands have one type, and some cut their words

enum { MATE_SCORE = 10000 };

static bool can_express(const struct rules *rules) {
    return rules->style == VC_STYLE_XIANGQI && rules->ranks == 10;
}

// `NAME [VALUE]`
static void set_option(struct session *session, char *words) {
    const char *name = vci_next_word(&words);
    vci_set_option(session, name ? name : "", vci_trim_line(words));
}

// The GUI forbids the moves that would go on with a perpetual check or chase.
static void ban_moves(struct session *session, char *words) {
    vc_error error;
    vc_move move;
    for (const char *word; (word = vci_next_word(&words));)
        if (vci_succeeds(session, vci_read_spelt_move(session, session->game, word, &move, &error),
                         &error))
            vci_ban_move(session, move, true);
}

// The hash table cannot be queried, so the answer is always empty.
static void probe(struct session *session, char *words) {
    (void)words;
    vci_answer(session, "pophash");
}

static void report(struct session *session, int line) {
    vc_search_result result = vci_search_result(&session->searcher->search, line);
    int score = result.mate > 0   ? MATE_SCORE - (2 * result.mate - 1)
                : result.mate < 0 ? -MATE_SCORE - 2 * result.mate
                                  : result.score;
    vci_answer_part(session, "info depth %d score %d pv", result.depth, score);
    vci_answer_line(session, line);
    vci_answer_end(session);
    vci_answer(session, "info time %" PRId64 " nodes %" PRId64, result.microseconds / 1000,
               result.nodes);
}

static void announce(struct session *session) {
    if (!session->thought.has_result) {
        vci_answer(session, "nobestmove");
        return;
    }
    vci_uci_say_move(session);
    if (session->is_offered_draw && vci_takes_draw(session))
        vci_answer_part(session, " draw");
    vci_answer_end(session);
}

static const struct verb verbs[] = {
    {"ucci", vci_uci_introduce, IN_TURN},
    {"isready", vci_uci_is_ready, AT_ONCE},
    {"setoption", set_option, IN_TURN},
    {"position", vci_set_position, IN_TURN},
    {"banmoves", ban_moves, IN_TURN},
    {"go", vci_go, IN_TURN},
    {"stop", NULL, STOPPING},
    {"ponderhit", vci_uci_ponder_hit, AT_ONCE},
    {"probe", probe, IN_TURN},
    {"quit", vci_uci_quit, AT_ONCE},
    {"d", vci_draw_position, IN_TURN},
    {"eval", vci_judge_position, IN_TURN},
    {NULL, vci_uci_unknown, AT_ONCE},
};

const struct dialect vci_ucci = {
    .protocol = PROTOCOL_UCCI,
    .greeting = "ucci",
    .farewell = "bye",
    .remark = "info message",
    .verbs = verbs,
    .can_express = can_express,
    .usual_variant = "xiangqi",
    .report = report,
    .announce = announce,
};

// NOLINTEND(readability-non-const-parameter)
