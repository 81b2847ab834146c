#include "protocol/thinking.h"

#include "base/memory.h"
#include "game/outcome.h"
#include "protocol/bans.h"
#include "protocol/files.h"
#include "protocol/position.h"
#include "protocol/words.h"

enum { LOSING_SCORE = -150 };

// Other failures, such as a network of another game, are for the search to report.
void vci_prepare(struct session *session) {
    if (session->is_prepared || session->thought.is_active)
        return;
    vc_game *game = vci_start_game(session, NULL);
    if (!game)
        return;
    vc_searcher *searcher = session->searcher;
    vci_load_book_and_tables(session, game->variant);
    int64_t hash = searcher->options[VC_SEARCH_HASH];
    vc_status status = vci_searcher_start(searcher, game, NULL);
    if (status == VC_ERROR_MEMORY && hash != session->last_hash) {
        vci_remark(session, "there is no memory for a Hash of %d; it stays %d", (int)hash,
                   (int)session->last_hash);
        vci_searcher_set(searcher, VC_SEARCH_HASH, session->last_hash);
        vci_searcher_start(searcher, game, NULL);
    } else if (status == VC_OK) {
        session->last_hash = hash;
    }
    session->is_prepared = true;
    vci_game_free(game);
}

static void set_limits(struct session *session, const struct request *request) {
    vc_time_control control = {
        .size = sizeof control,
        .moves_per_period = (int32_t)request->moves_to_go,
        // A clock that has run out still wants a move.
        .base = within(request->clock, !request->byoyomi, MAX_CLOCK_TIME),
        .increment = request->increment,
        .byoyomi = request->byoyomi,
    };
    int64_t time = request->time, depth = request->depth;
    if (request->mate && !depth && !time && !request->nodes && !request->has_clock)
        depth = 4 * request->mate + 8; // far past the mate's length, since lines are reduced
    bool has_limit = time || depth || request->nodes;
    if (request->has_clock && has_limit) { // the searcher would set the clock aside
        int64_t share = time ? control.base * 4 / 5 : control.base / 20;
        int64_t most = share + control.byoyomi * 4 / 5 + 1;
        time = time && time < most ? time : most;
    }
    session->thought.is_unlimited = !request->has_clock && !has_limit;

    vc_searcher *searcher = session->searcher;
    for (int seat = 0; seat < session->game->rules->seat_count; seat++)
        vci_game_set_clock(session->game, seat, request->has_clock ? &control : NULL);
    vci_searcher_set(searcher, VC_SEARCH_TIME, time);
    vci_searcher_set(searcher, VC_SEARCH_NODES, request->nodes);
    vci_searcher_set(searcher, VC_SEARCH_DEPTH, depth);
    vci_searcher_set(searcher, VC_SEARCH_INFINITE,
                     session->thought.is_unlimited || request->wait != WAIT_FOR_NOTHING);
}

// False if no move is left.
static bool restrict_to_unbanned(struct session *session) {
    vci_searcher_unrestrict(session->searcher);
    const vc_move *legal;
    int count = vci_game_list_moves(session->game, &legal), kept = 0;
    if (!vci_has_memory(session, count >= 0) || count == 0 || session->banned.count == 0)
        return count > 0;
    vc_move *moves = vci_allocate(session_allocator(session), (size_t)count, sizeof *moves);
    for (int i = 0; moves && i < count; i++)
        if (!vci_is_banned(session, legal[i]))
            moves[kept++] = legal[i];
    bool is_set = moves && vci_searcher_restrict(session->searcher, moves, kept, NULL) == VC_OK;
    vci_release(session_allocator(session), moves);
    return vci_has_memory(session, is_set) && kept > 0;
}

vc_search_result vci_best_result(const struct session *session) {
    return vci_search_result(&session->searcher->search, 0);
}

vc_move vci_expected_reply(const struct session *session) {
    const struct line *line = vci_search_line(&session->searcher->search, 0);
    bool has_reply = line->length >= 2 && line->moves[0] == vci_best_result(session).move;
    return has_reply ? line->moves[1] : VC_PASS;
}

static void report(struct session *session) {
    size_t before = queue_size(&session->output);
    for (int line = 0; line < vci_search_line_count(&session->searcher->search); line++)
        session->dialect->report(session, line);
    session->thought.report_size = queue_size(&session->output) - before;
    session->thought.reported_nodes = vci_best_result(session).nodes;
}

static int32_t report_depth(void *user, const vc_searcher *searcher) {
    (void)searcher;
    struct session *session = user;
    report(session);
    int32_t mate = vci_best_result(session).mate;
    return mate > 0 && mate <= session->thought.wanted_mate;
}

void vci_start_thinking(struct session *session, const struct request *request) {
    vci_prepare(session);
    struct thought *thought = &session->thought;
    *thought = (struct thought){
        .is_active = true,
        .is_background = request->is_background,
        .wait = request->is_background ? WAIT_FOR_STOP : request->wait,
        .wanted_mate = request->mate,
        .reported_nodes = -1,
    };
    set_limits(session, request);
    session->searcher->on_progress = report_depth;
    session->searcher->user = session;
    vc_error error;
    thought->is_searching = thought->has_result =
        restrict_to_unbanned(session) &&
        vci_succeeds(session, vci_searcher_start(session->searcher, session->game, &error), &error);
}

void vci_think(struct session *session, int64_t microseconds) {
    struct thought *thought = &session->thought;
    thought->report_size = 0;
    if (thought->is_searching)
        thought->is_searching = vci_searcher_step(session->searcher, microseconds);
    // The last report has the final counts, and the move of an unfinished depth. It takes the place
    // of one that the GUI has not yet seen.
    if (thought->is_active && thought->has_result && !thought->is_searching &&
        vci_best_result(session).nodes != thought->reported_nodes) {
        session->output.length -= thought->report_size;
        report(session);
    }
    if (!thought->is_active || thought->is_searching || thought->wait != WAIT_FOR_NOTHING)
        return;
    thought->is_active = false;
    if (thought->has_result)
        session->last_score = vci_best_result(session).score;
    session->dialect->announce(session);
}

void vci_stop_thinking(struct session *session) {
    if (session->thought.is_background)
        vci_abandon_thinking(session);
    session->thought.wait = WAIT_FOR_NOTHING;
    if (session->thought.is_searching)
        vci_searcher_stop(session->searcher);
    vci_think(session, 0);
}

void vci_abandon_thinking(struct session *session) {
    if (session->thought.is_searching) {
        session->searcher->on_progress = NULL;
        vci_searcher_stop(session->searcher);
        vci_searcher_step(session->searcher, 0);
    }
    session->thought = (struct thought){0};
}

void vci_ponder_hit(struct session *session) {
    if (session->thought.wait != WAIT_FOR_PONDERHIT)
        return;
    session->thought.wait = WAIT_FOR_NOTHING;
    session->thought.reported_nodes = -1; // a GUI may have ignored the reports so far
    vci_searcher_set(session->searcher, VC_SEARCH_INFINITE, session->thought.is_unlimited);
}

bool vci_takes_draw(const struct session *session) {
    return session->last_score <= LOSING_SCORE;
}
