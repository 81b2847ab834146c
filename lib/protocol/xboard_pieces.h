// How each piece moves, in XBoard's dialect of Betza notation.
#pragma once

#include "protocol/session.h"

// The `piece` lines.
void vci_xboard_describe_pieces(struct session *session);
