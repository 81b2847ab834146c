#include "records/pass.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/position.h"
#include "common/whole_files.h"
#include "common/words.h"
#include "platform/replacement.h"
#include "terminal/output.h"

const struct command_option pgn_pass_options[] = {
    {"output", "FILE", "write the games; - is standard output"},
    {"format", "NAME", "of the output: pgn, kif, ki2 or csa (by its extension)"},
    {"notation", "NAME", "of PGN's moves: san, western, japanese, iccs, wxf, chinese..."},
    {"encoding", "NAME", "of the input, such as Shift-JIS, GBK or Big5 (UTF-8)"},
    {"json", NULL, "print one JSON object a game"},
    {"variant", "NAME", "the variant of games with no Variant tag (chess)"},
    {0},
};

cJSON *record_json(const struct pgn_input *input, const vc_record *record) {
    cJSON *json = cJSON_CreateObject();
    json_add_integer(json, "game", input->number);
    json_add_text(json, "file", input->name);
    cJSON *tags = cJSON_AddObjectToObject(json, "tags");
    for (int i = 0; i < vc_record_tag_count(record); i++) {
        const char *name = vc_record_tag_name(record, i);
        json_add_text(tags, name, vc_record_tag(record, name));
    }
    return json;
}

static void report_broken(const struct pgn_pass *pass, const struct pgn_input *input,
                          const vc_record *record, const vc_error *error) {
    if (!pass->is_json) {
        warn_user("%s: %s", input->name, error->message);
        return;
    }
    cJSON *json = record_json(input, record);
    json_add_text(json, "error", error_kind(error->status));
    json_add_text(json, "message", error->message);
    json_add_integer(json, "line", error->line);
    json_print(json);
}

// Whether the game has the output's format and notation. Asking for its length tells.
static bool can_write(const struct pgn_pass *pass, const struct pgn_input *input,
                      const vc_record *record, vc_error *error) {
    vc_error cause;
    if ((pass->format == VC_FORMAT_PGN && pass->notation == VC_NOTATION_SAN) ||
        vc_record_write(record, pass->format, pass->notation, NULL, 0, &cause) >= 0)
        return true;
    *error = cause;
    snprintf(error->message, sizeof error->message, "game %" PRId64 ": %.400s", input->number,
             cause.message);
    return false;
}

static void write_game(const struct pgn_pass *pass, const vc_record *record, FILE *output) {
    char *text = record_text_as(record, pass->format, pass->notation);
    bool needs_separator = pass->format == VC_FORMAT_CSA && pass->games - pass->broken > 1;
    fprintf(output, "%s%s", needs_separator ? "/\n" : "", text);
    free(text);
}

static void visit_games(struct pgn_pass *pass, struct pgn_input *input, FILE *output) {
    vc_error error;
    for (vc_record *record; (record = pgn_next(input, &error)); vc_record_free(record)) {
        pass->games++;
        if (error.status < 0 || !can_write(pass, input, record, &error)) {
            pass->broken++;
            report_broken(pass, input, record, &error);
            continue;
        }
        pass->visit(pass, input, record);
        if (output)
            write_game(pass, record, output);
    }
}

static FILE *open_output(const struct arguments *arguments, const char *path,
                         struct replacement *replacement) {
    protect_inputs(arguments, path); // what a reader skips or cannot read would be lost
    if (same_text(path, "-"))
        return stdout;
    if (!replacement_open(replacement, path))
        refuse("file", "cannot write %s: %s", path, strerror(errno));
    return replacement->file;
}

// The number whose name an option gives.
static int option_choice(const struct arguments *arguments, const char *option,
                         const char *(*name_of)(int32_t), int otherwise) {
    const char *given = option_text(arguments, option);
    if (!given)
        return otherwise;
    struct buffer names = {0};
    for (int choice = 0; name_of(choice); choice++) {
        if (same_ignoring_case(given, name_of(choice))) {
            free(names.text);
            return choice;
        }
        buffer_format(&names, "%s%s", choice ? ", " : "", name_of(choice));
    }
    refuse_usage("--%s is one of %s; not '%s'", option, names.text, given);
}

// `.kifu` and `.ki2u` are the extensions for UTF-8.
static int format_by_name(const char *path) {
    const char *dot = path ? strrchr(path, '.') : NULL;
    for (int format = 0; dot && vc_format_name(format); format++)
        if (starts_ignoring_case(dot + 1, vc_format_name(format)))
            return format;
    return VC_FORMAT_PGN;
}

static void choose_output_form(struct pgn_pass *pass, const struct arguments *arguments) {
    const char *path = option_text(arguments, "output");
    pass->format = option_choice(arguments, "format", vc_format_name, format_by_name(path));
    pass->notation = option_choice(arguments, "notation", vc_notation_name, VC_NOTATION_SAN);
    if (!path && (option_given(arguments, "format") || option_given(arguments, "notation")))
        refuse_usage("--format and --notation are for --output; the input's are recognised");
    if (pass->format != VC_FORMAT_PGN && option_given(arguments, "notation"))
        refuse_usage("--notation is for PGN; %s has its own", vc_format_name(pass->format));
}

int run_pgn_pass(struct pgn_pass *pass, const struct arguments *arguments) {
    const char *path = option_text(arguments, "output");
    pass->is_json = option_given(arguments, "json");
    pass->is_quiet = same_text(path, "-");
    if (pass->is_json && pass->is_quiet)
        refuse_usage("--json and --output - cannot share standard output");
    choose_output_form(pass, arguments);
    vc_catalog *catalog = open_catalog(arguments);
    vc_variant *variant = open_variant(catalog, option_text(arguments, "variant"));
    struct replacement replacement = {0};
    FILE *output = path ? open_output(arguments, path, &replacement) : NULL;
    for (int i = 0; i < arguments->word_count; i++) {
        struct pgn_input input =
            pgn_open(arguments->words[i], option_text(arguments, "encoding"), catalog, variant);
        visit_games(pass, &input, output);
        pgn_close(&input);
    }
    if (replacement.file && !replacement_commit(&replacement))
        refuse("file", "cannot write %s: %s", path, strerror(errno));
    if (output && pass->broken)
        warn_user("%" PRId64 " broken game%s left out of the output", pass->broken,
                  pass->broken == 1 ? " was" : "s were");
    vc_variant_free(variant);
    vc_catalog_free(catalog);
    return pass->broken ? EXIT_BAD_INPUT : EXIT_SUCCESS;
}
