#include "protocol/engine.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/timer.h"
#include "protocol/perft.h"
#include "protocol/position.h"
#include "protocol/thinking.h"
#include "protocol/ucci.h"
#include "protocol/uci.h"
#include "protocol/usi.h"
#include "protocol/words.h"
#include "protocol/xboard.h"

enum { MAX_WAITING_MIB = 64 };

static vc_status open_session(struct session *session, const char *name, uint64_t seed,
                              vc_error *error) {
    vc_status status = vci_variant_new(&session->catalog, name, &session->variant, error);
    if (status == VC_OK)
        status = vci_game_from_start(session->variant, session->variant->rules->default_start,
                                     &session->game, error);
    if (status == VC_OK)
        status = vci_searcher_new(session_allocator(session), &session->searcher, error);
    if (status != VC_OK)
        return status;
    vci_searcher_set(session->searcher, VC_SEARCH_SEED, (int64_t)seed);
    session->last_hash = session->searcher->options[VC_SEARCH_HASH];
    session->xboard = vci_xboard_start;
    return VC_OK;
}

vc_status vci_engine_new(const vc_catalog *catalog, const char *variant, uint64_t seed,
                         vc_engine **engine, vc_error *error) {
    vc_catalog own;
    vc_status status = vci_catalog_copy(&own, catalog, error);
    if (status != VC_OK)
        return status;
    vc_engine *made = vci_allocate_zeroed(&own.allocator, 1, sizeof *made);
    if (!made) {
        vci_catalog_release(&own);
        return vci_fail_memory(error);
    }
    made->session.catalog = own;
    status = open_session(&made->session, variant, seed, error);
    if (status == VC_OK)
        *engine = made;
    else
        vci_engine_free(made);
    return status;
}

void vci_engine_free(vc_engine *engine) {
    if (!engine)
        return;
    struct session *session = &engine->session;
    vc_allocator allocator = *session_allocator(session);
    vci_free_perft(session);
    vci_searcher_free(session->searcher);
    vci_game_free(session->game);
    vci_variant_release(session->shuffled);
    vci_variant_release(session->variant);
    vci_catalog_release(&session->catalog);
    vci_release(&allocator, session->book_path);
    vci_release(&allocator, session->table_paths);
    vci_release(&allocator, session->banned.moves);
    vci_release(&allocator, session->output.text);
    vci_release(&allocator, engine->inbox.text);
    vci_release(&allocator, engine->backlog.text);
    vci_release(&allocator, engine);
}

vc_status vci_engine_send(vc_engine *engine, const char *line, vc_error *error) {
    if (!line) {
        engine->is_closed = true;
        return VC_OK;
    }
    if (engine->is_closed)
        return vci_fail(error, VC_ERROR_STATE, "the engine's input has ended");
    size_t waiting = queue_size(&engine->inbox) + queue_size(&engine->backlog) + strlen(line);
    if (waiting >= (size_t)MAX_WAITING_MIB << 20)
        return vci_fail(error, VC_ERROR_LIMIT, "an engine holds at most %d MiB of commands",
                        MAX_WAITING_MIB);
    bool is_added = vci_queue_add(&engine->inbox, session_allocator(&engine->session), line);
    return is_added ? VC_OK : vci_fail_memory(error);
}

static void choose_dialect(struct session *session, char *line) {
    static const struct dialect *const others[] = {&vci_usi, &vci_ucci, &vci_xboard};
    const struct dialect *dialect = &vci_uci;
    for (int i = 0; i < COUNT_OF(others); i++)
        if (vci_begins_with(line, others[i]->greeting))
            dialect = others[i];
    session->dialect = dialect;
    if (dialect->can_express && !dialect->can_express(session->variant->rules) &&
        !vci_choose_variant(session, dialect->usual_variant))
        session->is_quitting = true;
}

static const struct verb *verb_of(const struct dialect *dialect, char *line) {
    const struct verb *verb = dialect->verbs;
    while (verb->name && !vci_begins_with(line, verb->name))
        verb++;
    return verb;
}

// UCI has an engine pass over unknown words, and obey the rest of the line.
static char *skip_to_command(const struct dialect *dialect, char *line) {
    size_t length = 0;
    for (char *word = line; *(word = vci_find_word(word + length, &length));)
        if (!dialect->skips_unknown_words || verb_of(dialect, word)->name)
            return word;
    return line;
}

// The GUI is waiting for a move or a count.
static bool is_occupied(const struct session *session) {
    return session->perft.game || (session->thought.is_active && !session->thought.is_background);
}

static void obey(struct session *session, char *line) {
    const struct verb *verb = verb_of(session->dialect, line);
    session->remarks = 0;
    if (verb->timing == IN_TURN || verb->timing == ABANDONING)
        vci_abandon_thinking(session);
    if (verb->name)
        vci_next_word(&line);
    if (verb->obey)
        verb->obey(session, line);
}

// Until one of its commands starts a search.
static void run_backlog(vc_engine *engine) {
    struct session *session = &engine->session;
    while (!is_occupied(session) && !session->is_out_of_memory && queue_size(&engine->backlog))
        obey(session, vci_queue_take(&engine->backlog));
}

// It also ends the searches that the waiting commands would start.
static void interrupt(vc_engine *engine, enum timing timing) {
    struct session *session = &engine->session;
    while (is_occupied(session) && !session->is_out_of_memory) {
        (timing == STOPPING ? vci_stop_thinking : vci_abandon_thinking)(session);
        vci_stop_perft(session);
        run_backlog(engine);
    }
}

static void receive(vc_engine *engine, char *line) {
    struct session *session = &engine->session;
    line = vci_trim_line(line);
    if (!*line)
        return;
    if (!session->dialect)
        choose_dialect(session, line);
    line = skip_to_command(session->dialect, line);
    enum timing timing = verb_of(session->dialect, line)->timing;
    if (session->is_quitting && timing != STOPPING)
        return;
    if (timing == STOPPING || timing == ABANDONING)
        interrupt(engine, timing);
    if (is_occupied(session) && timing != AT_ONCE)
        vci_has_memory(session, vci_queue_add(&engine->backlog, session_allocator(session), line));
    else if (!session->is_out_of_memory)
        obey(session, line);
}

static bool is_leaving(const vc_engine *engine) {
    return engine->is_closed || engine->session.is_quitting;
}

static enum vc_engine_state state_of(const vc_engine *engine) {
    const struct session *session = &engine->session;
    const struct thought *thought = &session->thought;
    if (queue_size(&engine->inbox) || session->perft.game)
        return VC_ENGINE_BUSY;
    if (!thought->is_active)
        return is_leaving(engine) ? VC_ENGINE_FINISHED : VC_ENGINE_WAITING;
    bool is_held = !thought->is_searching && thought->wait != WAIT_FOR_NOTHING;
    return is_held && !is_leaving(engine) ? VC_ENGINE_WAITING : VC_ENGINE_BUSY;
}

// When the input ends, a search with a limit is finished, as a script would expect.
static void work(vc_engine *engine, int64_t microseconds) {
    struct session *session = &engine->session;
    const struct thought *thought = &session->thought;
    bool is_endless = thought->wait != WAIT_FOR_NOTHING || thought->is_unlimited;
    if (queue_size(&engine->inbox) && !vci_perft_blocks_commands(session))
        receive(engine, vci_queue_take(&engine->inbox));
    else if (session->perft.game)
        vci_step_perft(session, microseconds);
    else if (session->is_quitting || (engine->is_closed && is_endless))
        vci_stop_thinking(session);
    else
        vci_think(session, microseconds);
    run_backlog(engine);
    if (session->dialect && session->dialect->when_idle && !thought->is_active &&
        !session->is_out_of_memory && state_of(engine) == VC_ENGINE_WAITING)
        session->dialect->when_idle(session);
}

int32_t vci_engine_step(vc_engine *engine, int64_t microseconds, vc_error *error) {
    struct session *session = &engine->session;
    int64_t start = vci_microseconds();
    for (int64_t left = microseconds;
         left > 0 && state_of(engine) == VC_ENGINE_BUSY && !session->is_out_of_memory;
         left = microseconds - (vci_microseconds() - start)) {
        work(engine, left);
        if (session->is_quitting && state_of(engine) == VC_ENGINE_FINISHED &&
            session->dialect->farewell)
            vci_answer(session, "%s", session->dialect->farewell);
    }
    return session->is_out_of_memory ? vci_fail_memory(error) : (int32_t)state_of(engine);
}
