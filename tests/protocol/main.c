#include "cases.h"

static const char *read_file(void *user, const char *path, const void **bytes, size_t *length) {
    static const char definition[] =
        "[cavalry:chess]\nknightBlack = n:NW\n"
        "[mine:chess]\nmaxFile = 6\nmaxRank = 6\ncastling = false\ndoubleStep = false\n"
        "promotionRank = 6\ncustomPiece1 = z:Z\nstartFen = rnqkzr/pppppp/6/6/PPPPPP/RNQKZR w - - 0 "
        "1\n";
    (void)user;
    *bytes = definition;
    *length = strlen(definition);
    return strcmp(path, "mine.ini") == 0 || strcmp(path, "C:\\mine.ini") == 0 ? NULL : "not there";
}

vc_engine *new_engine(const vc_catalog *catalog) {
    vc_engine *engine = NULL;
    MUST(vc_engine_new(catalog, NULL, 1, &engine, &error));
    vc_engine_on_file(engine, read_file, NULL);
    return engine;
}

void send_lines(vc_engine *engine, const char *lines) {
    while (*lines) {
        char line[512];
        int length = (int)strcspn(lines, "\n");
        snprintf(line, sizeof line, "%.*s", length, lines);
        MUST(vc_engine_send(engine, line, &error));
        lines += length + (lines[length] != '\0');
    }
}

const char *listen_for(vc_engine *engine, const char *awaited) {
    static char answers[1 << 16];
    size_t length = 0;
    int32_t state;
    do {
        MUST(state = vc_engine_step(engine, 1000, &error));
        for (const char *line; (line = vc_engine_receive(engine));) {
            EXPECT(length + strlen(line) + 3 < sizeof answers, "it says too much");
            length += (size_t)snprintf(answers + length, sizeof answers - length, "\n%s", line);
        }
        memcpy(answers + length, "\n", 2);
    } while (state == VC_ENGINE_BUSY && !(awaited && strstr(answers, awaited)));
    EXPECT(!awaited || strstr(answers, awaited), "no '%s' in: %.1500s", awaited, answers);
    return answers;
}

const char *ask(vc_engine *engine, const char *lines) {
    send_lines(engine, lines);
    return listen_for(engine, NULL);
}

const char *script(const char *lines) {
    vc_engine *engine = new_engine(NULL);
    const char *answers = ask(engine, lines);
    vc_engine_free(engine);
    return answers;
}

void add_tests(Suite *suite) {
    add_engine_tests(suite);
    add_usi_tests(suite);
    add_ucci_tests(suite);
    add_xboard_tests(suite);
}
