#include "commands/command.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "commands/help.h"
#include "common/json.h"
#include "common/words.h"
#include "terminal/output.h"

#define COMMAND_ADDRESS(name) &name##_command,
const struct command *const commands[] = {FOR_EACH_COMMAND(COMMAND_ADDRESS) NULL};

// The command's options as getopt_long() wants them. The caller frees the list.
static struct option *long_options_of(const struct command *command) {
    struct buffer list = {0};
    for (int i = 0; i < MAX_OPTION_LISTS && command->options[i]; i++)
        for (const struct command_option *option = command->options[i]; option->name; option++) {
            struct option entry = {
                .name = option->name,
                .has_arg = option->value ? required_argument : no_argument,
            };
            buffer_add(&list, (const char *)&entry, sizeof entry);
        }
    buffer_add(&list, (const char *)&(struct option){0}, sizeof(struct option));
    return (struct option *)(void *)list.text;
}

// getopt_long() takes abbreviations too, which any new option could make ambiguous.
static const struct command_option *option_spelt(const struct command *command, const char *word) {
    size_t length = strcspn(word, "=");
    for (int i = 0; word[1] == '-' && i < MAX_OPTION_LISTS && command->options[i]; i++)
        for (const struct command_option *option = command->options[i]; option->name; option++)
            if (strlen(option->name) == length - 2 && starts_with(word + 2, option->name))
                return option;
    refuse_usage("unknown option '%s'; try 'variantchess %s --help'", word, command->name);
}

static void parse(struct arguments *arguments, int count, char **words) {
    enum { WORD = 1, MISSING_VALUE = ':', UNWANTED_VALUE = '?' };
    struct option *options = long_options_of(arguments->command);
    // The `-` keeps the words in order, so the one being read is always at `optind`.
    for (int at = optind, found; (found = getopt_long(count, words, "-:", options, NULL)) != -1;
         at = optind) {
        if (found == WORD) {
            arguments->words[arguments->word_count++] = optarg;
            continue;
        }
        const struct command_option *option = option_spelt(arguments->command, words[at]);
        if (found == MISSING_VALUE)
            refuse_usage("--%s needs a value: %s", option->name, option->value);
        if (found == UNWANTED_VALUE)
            refuse_usage("--%s takes no value", option->name);
        arguments->options[arguments->option_count++] =
            (struct given_option){option->name, option->value ? optarg : ""};
    }
    free(options);
    while (optind < count)
        arguments->words[arguments->word_count++] = words[optind++];
}

static void check_word_count(const struct arguments *arguments) {
    const struct command *command = arguments->command;
    if (arguments->word_count < command->min_words)
        refuse_usage("too few arguments; usage: variantchess %s %s", command->name, command->usage);
    if (arguments->word_count > command->max_words)
        refuse_usage("unexpected '%s'; usage: variantchess %s %s",
                     arguments->words[command->max_words], command->name, command->usage);
}

int run_command(const struct command *command, int count, char **words) {
    json_start();
    for (int i = 1; i < count && !same_text(words[i], "--"); i++) {
        if (same_text(words[i], "--json"))
            refuse_in_json();
        if (same_text(words[i], "--help") || same_text(words[i], "-h")) {
            print_help(command);
            return finish_output(EXIT_SUCCESS);
        }
    }
    struct arguments arguments = {
        .command = command,
        .options = allocate((size_t)count, sizeof *arguments.options),
        .words = allocate((size_t)count, sizeof *arguments.words),
    };
    parse(&arguments, count, words);
    check_word_count(&arguments);
    int status = command->run(&arguments);
    free(arguments.options);
    free(arguments.words);
    return finish_output(status);
}

const char *option_text(const struct arguments *arguments, const char *name) {
    for (int i = arguments->option_count - 1; i >= 0; i--)
        if (same_text(arguments->options[i].name, name))
            return arguments->options[i].value;
    return NULL;
}

bool option_given(const struct arguments *arguments, const char *name) {
    return option_text(arguments, name) != NULL;
}

int64_t option_number(const struct arguments *arguments, const char *name, int64_t low,
                      int64_t high, int64_t otherwise) {
    const char *text = option_text(arguments, name);
    int64_t value = otherwise;
    if (text && !parse_integer(text, low, high, &value))
        refuse_usage("--%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'", name,
                     low, high, text);
    return value;
}

void options_exclude(const struct arguments *arguments, const char *one, const char *other) {
    if (option_given(arguments, one) && option_given(arguments, other))
        refuse_usage("--%s and --%s cannot be used together", one, other);
}
