#include "commands/help.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "common/buffer.h"
#include "common/words.h"

#define PURPOSE "referees and plays chess and its variants"

enum { WIDTH = 80, OPTION_WIDTH = 24 };

void print_overview(FILE *file) {
    fputs("variantchess " PURPOSE ".\n\nusage: variantchess COMMAND [OPTION...]\n\n", file);
    for (const struct command *const *command = commands; *command; command++)
        fprintf(file, "  %-10s%s\n", (*command)->name, (*command)->summary);
    fputs("\nTry 'variantchess play', or 'variantchess COMMAND --help'.\n"
          "--version gives the release, and --man-page all of the help as a man page.\n",
          file);
}

static void print_option(const struct command_option *option) {
    int column = printf("  --%s %s", option->name, option->value ? option->value : "");
    char *words = copy_text(option->help), *cursor = words;
    for (const char *word; (word = next_word(&cursor));) {
        if (column + 1 + (int)strlen(word) > WIDTH)
            column = printf("\n") - 1;
        column += printf("%*s%s", column < OPTION_WIDTH ? OPTION_WIDTH - column : 1, "", word);
    }
    putchar('\n');
    free(words);
}

void print_help(const struct command *command) {
    printf("usage: variantchess %s %s\n\n", command->name, command->usage);
    printf("%c%s.\n", toupper((unsigned char)command->summary[0]), command->summary + 1);
    if (command->details)
        printf("\n%s", command->details);
    for (int list = 0; list < MAX_OPTION_LISTS && command->options[list]; list++) {
        putchar('\n');
        for (const struct command_option *option = command->options[list]; option->name; option++)
            print_option(option);
    }
}

static void print_roff(const char *text, size_t length) {
    fputs("\\&", stdout); // lest a line's first character be taken for a request
    for (const char *at = text; at < text + length; at++)
        if (*at == '-' || *at == '\\')
            fputs(*at == '-' ? "\\-" : "\\e", stdout);
        else
            putchar(*at);
}

static void print_roff_line(const char *before, const char *text) {
    fputs(before, stdout);
    print_roff(text, strlen(text));
    putchar('\n');
}

// An indented line is part of a table or an example, and keeps its layout.
static void print_roff_details(const char *details) {
    for (size_t length; *details; details += length + (details[length] != '\0')) {
        length = strcspn(details, "\n");
        fputs(!length ? ".PP" : *details == ' ' ? ".nf\n" : "", stdout);
        if (length)
            print_roff(details, length);
        puts(*details == ' ' ? "\n.fi" : "");
    }
}

static void print_roff_option(const struct command_option *option) {
    fputs(".TP\n\\fB\\-\\-", stdout);
    print_roff(option->name, strlen(option->name));
    print_roff_line("\\fR \\fI", option->value ? option->value : "");
    print_roff_line("\\fR", option->help);
}

// The first command that has the same list.
static const struct command *first_to_take(const struct command_option *options) {
    for (const struct command *const *command = commands;; command++)
        for (int list = 0; list < MAX_OPTION_LISTS; list++)
            if ((*command)->options[list] == options)
                return *command;
}

static void print_roff_command(const struct command *command) {
    printf(".SS \"%s ", command->name);
    print_roff(command->usage, strlen(command->usage));
    printf("\"\n%c", toupper((unsigned char)command->summary[0]));
    print_roff(command->summary + 1, strlen(command->summary + 1));
    puts(".\n.PP");
    print_roff_details(command->details ? command->details : "");
    for (int list = 0; list < MAX_OPTION_LISTS && command->options[list]; list++) {
        const struct command_option *option = command->options[list];
        const struct command *first = first_to_take(option);
        if (first == command) {
            while (option->name)
                print_roff_option(option++);
            continue;
        }
        for (fputs(".TP\n", stdout); option->name; option++) {
            fputs("\\fB\\-\\-", stdout);
            print_roff(option->name, strlen(option->name));
            fputs(option[1].name ? "\\fR, " : "\\fR\n", stdout);
        }
        printf("as in \\fB%s\\fR\n", first->name);
    }
}

void print_man_page(void) {
    puts(".TH VARIANTCHESS 1 \"\" libvariantchess \"User Commands\"\n.nh\n.ad l\n"
         ".SH NAME\nvariantchess, variantchess\\-uci \\- " PURPOSE "\n"
         ".SH SYNOPSIS\n\\fBvariantchess\\fR \\fICOMMAND\\fR [\\fIOPTION\\fR...]\n.br\n"
         "\\fBvariantchess\\-uci\\fR [\\fIOPTION\\fR...]\n"
         ".SH DESCRIPTION\n\\fB\\-\\-help\\fR after a command lists its options, and "
         "\\fB\\-\\-version\\fR alone gives the release.\n"
         ".SH COMMANDS");
    for (const struct command *const *command = commands; *command; command++)
        print_roff_command(*command);
    puts(".SH ENVIRONMENT\n.TP\n.B NO_COLOR\n"
         "If set and not empty, boards are drawn without colours.\n"
         ".SH EXIT STATUS\n0 for success, 1 for bad input, 2 for bad usage.\n"
         ".SH SEE ALSO\nThe library's manual: \\fIcommand\\-line.md\\fR gives every JSON key, and "
         "\\fIprotocols.md\\fR every command of the engine.");
}
