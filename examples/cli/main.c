#include <stdlib.h>

#include "command.h"
#include "output.h"

static const struct command *const commands[] = {
    &play_command,     &variants_command, &show_command,   &best_command,
    &perft_command,    &pgn_command,      &review_command, &match_command,
    &selfplay_command, &train_command,    &uci_command,
};

static void print_help(FILE *file) {
    fputs("variantchess referees and plays chess and its variants.\n\n"
          "usage: variantchess COMMAND [OPTION...]\n\n",
          file);
    for (int i = 0; i < COUNT_OF(commands); i++)
        fprintf(file, "  %-10s%s\n", commands[i]->name, commands[i]->summary);
    fputs("\nTry 'variantchess play', 'variantchess COMMAND --help' or 'variantchess --version'.\n",
          file);
}

static const struct command *find_command(const char *name) {
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (same_text(commands[i]->name, name))
            return commands[i];
    refuse_usage("unknown command '%s'; try 'variantchess --help'", name);
}

int main(int count, char **words) {
    if (count < 2) {
        print_help(stderr);
        return EXIT_BAD_USAGE;
    }
    if (same_text(words[1], "--version")) {
        printf("variantchess %s\n", vc_version());
        return finish_output(EXIT_SUCCESS);
    }
    if (same_text(words[1], "help") && count > 2)
        return run_command(find_command(words[2]), 1, (char *[]){"--help"});
    if (same_text(words[1], "help") || same_text(words[1], "--help") || same_text(words[1], "-h")) {
        print_help(stdout);
        return finish_output(EXIT_SUCCESS);
    }
    return run_command(find_command(words[1]), count - 2, words + 2);
}
