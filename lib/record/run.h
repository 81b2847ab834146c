// The fast way through movetext: a run of move numbers and known moves needs no tokens.
#pragma once

#include "record/movetext.h"

// Takes moves for as long as they are legal and set apart by single spaces or line ends. It leaves
// anything else to the scanner, and returns the number of moves. The record has its game.
int vci_take_run(struct movetext *movetext, struct source *source);
