// What the rules of every game say, apart from its mechanics. Each call tells `prose->seat`.
#pragma once

#include "board/layout.h"
#include "rules/phrases.h"
#include "rules/prose.h"
#include "rules/square.h"

// The board, the players and the start.
void vci_tell_overview(struct prose *prose, const struct layout *start);

// Check, drops, castling and en passant.
void vci_tell_moves(struct prose *prose, const struct layout *start);

void vci_tell_endings(struct prose *prose, const struct layout *start);
void vci_tell_piece(struct prose *prose, int type);

// The types that a seat can ever have, in a game played from its start.
type_set vci_types_in_play(const struct rules *rules, const struct layout *start, int seat);
