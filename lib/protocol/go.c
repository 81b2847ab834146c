#include "protocol/go.h"

#include "base/error.h"
#include "protocol/bans.h"
#include "protocol/moves.h"
#include "protocol/perft.h"
#include "protocol/thinking.h"
#include "protocol/words.h"

enum limit {
    WHITE_TIME,
    BLACK_TIME,
    WHITE_INCREMENT,
    BLACK_INCREMENT,
    OWN_TIME,
    OWN_INCREMENT,
    OPPONENT_TIME,
    OPPONENT_INCREMENT,
    OPPONENT_MOVES_TO_GO,
    BYOYOMI,
    MOVES_TO_GO,
    MOVETIME,
    NODES,
    DEPTH,
    MATE,
    PERFT,
    LIMIT_COUNT
};

static const struct {
    const char *name;
    int64_t most;
} limits[LIMIT_COUNT] = {
    [WHITE_TIME] = {"wtime", INT32_MAX},
    [BLACK_TIME] = {"btime", INT32_MAX},
    [WHITE_INCREMENT] = {"winc", INT32_MAX},
    [BLACK_INCREMENT] = {"binc", INT32_MAX},
    [OWN_TIME] = {"time", INT32_MAX},
    [OWN_INCREMENT] = {"increment", INT32_MAX},
    [OPPONENT_TIME] = {"opptime", INT32_MAX},
    [OPPONENT_INCREMENT] = {"oppincrement", INT32_MAX},
    [OPPONENT_MOVES_TO_GO] = {"oppmovestogo", 1000},
    [BYOYOMI] = {"byoyomi", INT32_MAX},
    [MOVES_TO_GO] = {"movestogo", 1000},
    [MOVETIME] = {"movetime", INT32_MAX},
    [NODES] = {"nodes", (int64_t)1 << 48},
    [DEPTH] = {"depth", 100},
    [MATE] = {"mate", 100},
    [PERFT] = {"perft", MAX_PERFT_PLIES},
};

struct go {
    bool has[LIMIT_COUNT];
    int64_t values[LIMIT_COUNT];
    enum wait wait;
    bool lists_moves, has_moves; // after `searchmoves`, and after one of them
};

static enum limit find_limit(const char *word) {
    enum limit limit = 0;
    while (limit < LIMIT_COUNT && !is_word(word, limits[limit].name))
        limit++;
    return limit;
}

static void read_limit(struct session *session, struct go *go, enum limit limit, const char *word) {
    int64_t value;
    if (limit == DEPTH && is_word(word, "infinite")) { // UCCI's way to say it
        go->wait = WAIT_FOR_STOP;
    } else if (vci_parse_integer(word, &value)) {
        go->has[limit] = true;
        go->values[limit] = within(value, 0, limits[limit].most);
    } else {
        vci_remark(session, "go %s needs a whole number", limits[limit].name);
    }
}

// The first move that is named bans all the others.
static void allow_move(struct session *session, struct go *go, const char *word) {
    vc_error error;
    vc_move move;
    if (!vci_succeeds(session, vci_read_spelt_move(session, session->game, word, &move, &error),
                      &error) ||
        move == VC_PASS)
        return;
    if (!go->has_moves)
        vci_ban_every_move(session);
    vci_ban_move(session, move, false);
    go->has_moves = true;
}

// A GUI waits for a move after any `go`, so the words that make sense are obeyed.
static struct go read_go(struct session *session, char *words) {
    struct go go = {0};
    for (const char *word; (word = vci_next_word(&words));) {
        if (find_limit(word) < LIMIT_COUNT)
            read_limit(session, &go, find_limit(word), vci_next_word(&words));
        else if (is_word(word, "infinite"))
            go.wait = WAIT_FOR_STOP;
        else if (is_word(word, "ponder"))
            go.wait = WAIT_FOR_PONDERHIT;
        else if (is_word(word, "draw"))
            session->is_offered_draw = true;
        else if (is_word(word, "searchmoves"))
            go.lists_moves = true;
        else if (go.lists_moves)
            allow_move(session, &go, word);
        else
            vci_remark(session, "go does not know '%s'", vci_quote(word).text);
    }
    return go;
}

// A request reads a limit of 0 as none.
static int64_t limit_of(const struct go *go, enum limit limit) {
    return go->has[limit] && go->values[limit] == 0 ? 1 : go->values[limit];
}

static struct request request_of(const struct session *session, const struct go *go) {
    // In shogi it is Black who moves first.
    bool is_usi = session->dialect->protocol == PROTOCOL_USI;
    int colour = seat_team(game_turn(session->game)) != is_usi;
    enum limit clock = go->has[OWN_TIME] ? OWN_TIME : WHITE_TIME + colour;
    enum limit increment = go->has[OWN_TIME] ? OWN_INCREMENT : WHITE_INCREMENT + colour;
    int64_t unit = session->counts_seconds ? 1000 : 1;
    return (struct request){
        .has_clock = go->has[clock] || go->values[BYOYOMI],
        .clock = go->values[clock] * unit,
        .increment = go->values[increment] * unit,
        .byoyomi = go->values[BYOYOMI],
        .moves_to_go = go->values[MOVES_TO_GO],
        .time = limit_of(go, MOVETIME),
        .nodes = limit_of(go, NODES),
        .depth = limit_of(go, DEPTH),
        .mate = limit_of(go, MATE),
        .wait = go->wait,
    };
}

void vci_go(struct session *session, char *words) {
    session->is_offered_draw = false;
    struct go go = read_go(session, words);
    struct request request = request_of(session, &go);
    if (go.has[PERFT])
        vci_start_perft(session, (int)go.values[PERFT]);
    else
        vci_start_thinking(session, &request);
    if (go.has_moves)
        session->banned.count = 0;
}
