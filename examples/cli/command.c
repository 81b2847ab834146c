#include "command.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "output.h"

static void print_help(const struct command *command) {
    printf("usage: variantchess %s %s\n\n", command->name, command->usage);
    printf("%c%s.\n", toupper((unsigned char)command->summary[0]), command->summary + 1);
    if (command->details)
        printf("\n%s", command->details);
    for (int list = 0; list < MAX_OPTION_LISTS && command->options[list]; list++) {
        putchar('\n');
        for (const struct option *option = command->options[list]; option->name; option++) {
            int width = printf("  --%s %s", option->name, option->value ? option->value : "");
            printf("%*s%s\n", 24 - width, "", option->help);
        }
    }
}

static const struct option *find_option(const struct command *command, const char *word) {
    size_t length = strcspn(word, "=");
    for (int list = 0; word[1] == '-' && list < MAX_OPTION_LISTS && command->options[list]; list++)
        for (const struct option *option = command->options[list]; option->name; option++)
            if (strlen(option->name) == length - 2 && !memcmp(option->name, word + 2, length - 2))
                return option;
    refuse_usage("unknown option '%s'; try 'variantchess %s --help'", word, command->name);
}

// Returns the number of words taken.
static int parse_option(struct arguments *arguments, const char *word, const char *next) {
    const struct option *option = find_option(arguments->command, word);
    const char *equals = strchr(word, '=');
    if (equals && !option->value)
        refuse_usage("--%s takes no value", option->name);
    bool takes_next = option->value && !equals;
    if (takes_next && !next)
        refuse_usage("--%s needs a value: %s", option->name, option->value);
    const char *value = takes_next ? next : equals ? equals + 1 : "";
    arguments->options[arguments->option_count++] = (struct given_option){option->name, value};
    return takes_next ? 2 : 1;
}

static void parse(struct arguments *arguments, int count, char **words) {
    bool has_options = true;
    for (int i = 0; i < count;) {
        if (has_options && same_text(words[i], "--")) {
            has_options = false;
            i++;
        } else if (has_options && words[i][0] == '-' && words[i][1]) {
            i += parse_option(arguments, words[i], i + 1 < count ? words[i + 1] : NULL);
        } else {
            arguments->words[arguments->word_count++] = words[i++];
        }
    }
    const struct command *command = arguments->command;
    if (arguments->word_count < command->min_words)
        refuse_usage("too few arguments; usage: variantchess %s %s", command->name, command->usage);
    if (arguments->word_count > command->max_words)
        refuse_usage("unexpected '%s'; usage: variantchess %s %s",
                     arguments->words[command->max_words], command->name, command->usage);
}

int run_command(const struct command *command, int count, char **words) {
    for (int i = 0; i < count && !same_text(words[i], "--"); i++) {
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
