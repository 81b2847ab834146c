// The commands in comments. A record stores `[%clk 0:04:58]` and `[%anarch jump]` apart, and leaves
// the others in the text.
#pragma once

#include "record/record.h"

// Parses a comment, unescaping it in place. Commands apply to the node at the record's
// cursor, unless `takes_commands` is false; everything else is added to `comment`.
vc_status vci_read_comment(vc_record *record, char *text, size_t length, bool takes_commands,
                           struct comment *comment, vc_error *error);

// Writes a comment so that it reads back as text, even where it looks like a command.
// `next_comment` will follow it after a space, in the same braces.
void vci_write_comment_text(const vc_record *record, const char *comment, const char *next_comment,
                            bool takes_commands, struct text *text);

bool vci_node_has_commands(const struct node *node);
void vci_write_commands(const vc_record *record, const struct node *node, struct text *text);

// Finds a comment's first `[%NAME ARGUMENT]`, and says where it stands.
bool vci_find_command(const char *comment, const char *name, struct span *place,
                      struct span *argument);

// In the comment after a node's move. A null `argument` removes those of that name.
vc_status vci_set_command(vc_record *record, vc_node node, const char *name, const char *argument,
                          vc_error *error);

// Writes `[%NAME 0:04:58.5]`.
void vci_write_time_command(const char *name, int64_t milliseconds, struct text *text);

// The time in a comment's `[%emt 0:00:16]`, or NO_CLOCK. `place` receives where that stands, or the
// comment's end.
int64_t vci_find_elapsed(const char *comment, struct span *place);
