// XBoard's engine keeps the game itself, and decides when to think and when the game is over.
#pragma once

#include "protocol/session.h"

// After any move: claims an ending, or thinks if it is our turn.
void vci_xboard_go_on(struct session *session);

// Takes over the side to move.
void vci_xboard_go(struct session *session, char *words);

void vci_xboard_user_move(struct session *session, char *words);

// Bughouse's `[PN] [q]`: all that White and Black now hold.
void vci_xboard_set_hands(struct session *session, char *words);

// The hooks of `struct dialect`.
void vci_xboard_report(struct session *session, int line);
void vci_xboard_announce(struct session *session);
void vci_xboard_when_idle(struct session *session);

void vci_xboard_hint(struct session *session, char *words);
void vci_xboard_status(struct session *session, char *words);

// Shows where the piece that the user has picked up can go.
void vci_xboard_lift(struct session *session, char *words);
