// `go perft`, in steps between which commands are read.
#pragma once

#include "protocol/session.h"

void vci_start_perft(struct session *session, int depth);
void vci_step_perft(struct session *session, int64_t microseconds);

// It gives no total, which could be taken for the whole count.
void vci_stop_perft(struct session *session);
void vci_free_perft(struct session *session);

// At first it blocks every command, so that a short count is whole before the next is answered.
bool vci_perft_blocks_commands(const struct session *session);
