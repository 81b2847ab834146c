#include <stdlib.h>

#include "commands/command.h"
#include "commands/help.h"
#include "common/words.h"
#include "terminal/output.h"

static const struct command *find_command(const char *name) {
    for (const struct command *const *command = commands; *command; command++)
        if (same_text((*command)->name, name))
            return *command;
    refuse_usage("unknown command '%s'; try 'variantchess --help'", name);
}

int main(int count, char **words) {
    if (count < 2) {
        print_overview(stderr);
        return EXIT_BAD_USAGE;
    }
    if (same_text(words[1], "--version")) {
        printf("variantchess %s\n", vc_version());
        return finish_output(EXIT_SUCCESS);
    }
    if (same_text(words[1], "--man-page")) {
        print_man_page();
        return finish_output(EXIT_SUCCESS);
    }
    if (same_text(words[1], "help") && count > 2)
        return run_command(find_command(words[2]), 2, (char *[]){words[2], "--help"});
    if (same_text(words[1], "help") || same_text(words[1], "--help") || same_text(words[1], "-h")) {
        print_overview(stdout);
        return finish_output(EXIT_SUCCESS);
    }
    return run_command(find_command(words[1]), count - 1, words + 1);
}
