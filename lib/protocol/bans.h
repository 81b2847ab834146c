// Root moves that the GUI has excluded, by `searchmoves`, `banmoves` or `exclude`.
#pragma once

#include "protocol/session.h"

// Keeps the search from a move, or lets it have the move again.
void vci_ban_move(struct session *session, vc_move move, bool is_banned);
void vci_ban_every_move(struct session *session);
bool vci_is_banned(const struct session *session, vc_move move);
