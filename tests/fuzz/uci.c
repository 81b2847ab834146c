// A GUI's commands, a line each; an empty line is a pause for thought. In `uci` the first word
// chooses any protocol. A greeting compiles every game, and the fuzzer shuns inputs so slow; so the
// other protocols also have targets that begin after it.
#include "protocol/engine.h"
#include "protocol/ucci.h"
#include "protocol/usi.h"
#include "protocol/xboard.h"
#include "samples.h"

enum { STEPS_PER_LINE = 2, STEPS_PER_PAUSE = 12, MOST_LINES = 60, STEPS_TO_QUIT = 100000 };

static void check_line(const char *line) {
    for (size_t left = strlen(line), width; left > 0; line += width, left -= width) {
        width = vci_utf8_length(line, left);
        REQUIRE(width > 0 && (unsigned char)*line >= ' ');
    }
}

// The shortest step obeys one command, so no search is made with the table or threads asked for.
static int32_t step(vc_engine *engine, bool *has_answered) {
    vci_searcher_set(engine->session.searcher, VC_SEARCH_HASH, 1);
    vci_searcher_set(engine->session.searcher, VC_SEARCH_THREADS, 1);
    int32_t state = vc_engine_step(engine, 1, NULL);
    REQUIRE(state >= 0);
    for (const char *line; (line = vc_engine_receive(engine)); *has_answered = true)
        check_line(line);
    return state;
}

static bool converse(const struct dialect *dialect, const char *variant, const uint8_t *data,
                     size_t size) {
    char *text = text_of(data, size), *line = text;
    vc_engine *engine;
    REQUIRE(vc_engine_new(NULL, variant, 1, &engine, NULL) == VC_OK);
    engine->session.dialect = dialect;
    vci_searcher_set(engine->session.searcher, VC_SEARCH_NETWORKS, !dialect); // which load slowly
    vc_engine_on_file(engine, read_sample_file, NULL);
    bool has_answered = false;
    for (int lines = 0; line && lines < MOST_LINES; lines++) {
        char *end = strchr(line, '\n');
        if (end)
            *end++ = '\0';
        REQUIRE(vc_engine_send(engine, line, NULL) == VC_OK);
        for (int steps = *line ? STEPS_PER_LINE : STEPS_PER_PAUSE; steps > 0; steps--)
            step(engine, &has_answered);
        line = end;
    }
    // Nothing but a count of paths may keep an engine from quitting.
    vc_engine_send(engine, "quit", NULL);
    for (int steps = 0; !engine->session.perft.game && step(engine, &has_answered); steps++)
        REQUIRE(steps < STEPS_TO_QUIT);
    vc_engine_free(engine);
    free(text);
    return has_answered;
}

static const char *const sessions[] = {
    "uci\nisready\nucinewgame\ndebug on\ngo depth 2\n\nquit",
    "position startpos moves e2e4 0000 g1f3\nd\neval\ngo movetime 5 searchmoves a7a6 b8c6",
    "position fen k7/8/1K6/8/8/8/8/7R w - - 0 1\ngo mate 1\n\ngo perft 2\n\n\n",
    "go wtime 900 btime 900 winc 5 binc 5 movestogo 3 byoyomi 7 nodes 9",
    "go ponder wtime 50\n\nponderhit\ngo infinite\nposition startpos\nstop",
    "setoption name MultiPV value 3\nsetoption name Skill Level value 4\ngo",
    "setoption name Hash value 2\nsetoption name Threads value 2\ngo",
    "setoption name Move Overhead value 9\nsetoption name Clear Hash\ngo",
    "setoption name Ponder value true\nsetoption name Use NNUE value false\ngo",
    "setoption name UCI_Chess960 value true\nposition startpos\ngo",
    "setoption name UCI_Variant value checkers5\nd\ngo",
    "setoption name UCI_Variant value duck\nposition startpos moves e2e4,e4d5\ngo",
    ("setoption name VariantPath value tiny.ini\nsetoption name UCI_Variant value tiny\n"
     "setoption name EvalFile value tiny.vcnn\neval\ngo"),
    ("setoption name VariantPath value tiny.ini\nsetoption name UCI_Variant value tiny\n"
     "setoption name BookFile value tiny.book\nsetoption name TableFiles value tiny.table\n"
     "go\n\nposition fen k3/4/4/4/3K[] w - - 3+3 0 1\ngo"),
    ("setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 900\n"
     "setoption name Variety value 20\nsetoption name UCI_ShowWDL value true\ngo"),
    ("usi\nsetoption name USI_Hash value 2\nusinewgame\n"
     "position sfen 4k4/9/9/9/9/9/9/9/4K4 b G2p 1 moves G*5e\nd\ngo mate 9\n"
     "go btime 90 wtime 90 byoyomi 9\n\ngameover win"),
    ("ucci\nsetoption usemillisec false\nposition startpos moves h2e2\nbanmoves h9g7\n"
     "go ponder draw time 9 increment 1 opptime 9\nponderhit draw\nstop\nprobe startpos"),
    ("xboard\nprotover 2\nnew\nlevel 40 0:30 1\npost\nhard\ntime 90\notim 90\nusermove e2e4\n"
     "?\n\nping 1\ndraw\nforce\nremove\nplayother\nlift e2\nresult * {}"),
    ("xboard\noption VariantPath=tiny.ini\nvariant tiny\nst 0.1\nsd 2\nnps 90\ngo\n\nundo\n"
     "memory 1\ncores 1\neasy\nnopost"),
    "xboard\nvariant bughouse\nforce\nholding [PN] [q]\nP@e4\nundo\noption Style=Bold\nd",
    ("xboard\nvariant minishogi\nsetboard 4k/5/5/5/K4[G] w 0 1\nanalyze\n\n.\nexclude all\n"
     "include G@c3\n\nG@c3\n@@@@\nexit"),
};

// The sessions that begin with a greeting, without it.
static void seed_sessions(seed_sink *sink, const char *greeting) {
    for (int i = 0; i < COUNT(sessions); i++) {
        if (strncmp(sessions[i], greeting, strlen(greeting)) != 0)
            continue;
        struct blob seed = {0};
        blob_add(&seed, sessions[i] + strlen(greeting), strlen(sessions[i]) - strlen(greeting));
        sink(seed);
    }
}

#define PROTOCOL(name, dialect, variant, greeting)                                                 \
    static bool run_##name(const uint8_t *data, size_t size) {                                     \
        return converse(dialect, variant, data, size);                                             \
    }                                                                                              \
    static void seed_##name(seed_sink *sink) {                                                     \
        seed_sessions(sink, greeting);                                                             \
    }                                                                                              \
    const struct target name##_target = {#name, run_##name, seed_##name}

PROTOCOL(uci, NULL, "chess", "");
PROTOCOL(usi, &vci_usi, "shogi", "usi\n");
PROTOCOL(ucci, &vci_ucci, "xiangqi", "ucci\n");
PROTOCOL(xboard, &vci_xboard, "chess", "xboard\n");
