// `variantchess uci` as a program of its own: a GUI starts an engine without arguments.
#include "command.h"

int main(int count, char **words) {
    return run_command(&uci_command, count - 1, words + 1);
}
