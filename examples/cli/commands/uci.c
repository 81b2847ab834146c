// The library's engine, between standard input and output.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/position.h"
#include "common/whole_files.h"
#include "platform/lines.h"
#include "terminal/output.h"

// The first is the longest that a command waits to be heard.
enum { STEP_MICROSECONDS = 5000, LINES_PER_STEP = 64 };

static const char *read_file(void *user, const char *path, const void **bytes, size_t *length) {
    struct buffer *file = user;
    file->length = 0;
    if (!buffer_read_file(file, path))
        return strerror(errno);
    *bytes = file->text;
    *length = file->length;
    return NULL;
}

static void serve(vc_engine *engine) {
    struct line_reader input = {0};
    vc_error error;
    for (int32_t state = VC_ENGINE_WAITING; state != VC_ENGINE_FINISHED && fflush(stdout) == 0;) {
        const char *line;
        for (int i = 0; i < LINES_PER_STEP; i++) {
            bool may_wait = i == 0 && state == VC_ENGINE_WAITING;
            if ((line = read_line(&input, may_wait ? NO_DEADLINE : 0)) || input.is_closed)
                require(vc_engine_send(engine, line, &error), &error);
            if (!line)
                break;
        }
        state = require(vc_engine_step(engine, STEP_MICROSECONDS, &error), &error);
        while ((line = vc_engine_receive(engine)))
            puts(line);
    }
    line_reader_free(&input);
}

static int run(const struct arguments *arguments) {
    vc_catalog *catalog = open_catalog(arguments);
    vc_error error;
    vc_engine *engine;
    require(vc_engine_new(catalog, option_text(arguments, "variant"), choose_seed(arguments),
                          &engine, &error),
            &error);
    vc_catalog_free(catalog);
    struct buffer file = {0};
    vc_engine_on_file(engine, read_file, &file);
    serve(engine);
    vc_engine_free(engine);
    free(file.text);
    return EXIT_SUCCESS;
}

static const struct command_option options[] = {
    {"variant", "NAME", "the game until the GUI names another (chess)"},
    {"seed", "N", "make the choices of the weaker levels repeatable"},
    {0},
};

const struct command uci_command = {
    .name = "uci",
    .usage = "[OPTION...]",
    .summary = "be a UCI, USI, UCCI or XBoard engine, for a GUI or a match runner",
    .details = "The first word that it reads chooses the protocol. variantchess-uci is the same,\n"
               "for programs that start an engine without arguments.\n",
    .options = {options, catalog_options},
    .run = run,
};
