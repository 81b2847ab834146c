// What a record is made of. tags.h works on its tags, and record.h on the rest.
#pragma once

#include "game/game.h"
#include "record/arena.h"
#include "record/bounds.h"
#include "record/span.h"

enum { NO_NODE = -1, NO_CLOCK = -1 };

struct tag {
    char *name; // one block with the value
    const char *value;
    bool is_in_arena;
};

struct comment {
    char *text; // or null
    size_t length;
    size_t capacity; // 0 if the text is in the record's arena
};

// A node's comments and NAGs. Few nodes have any, so they are allocated apart.
struct notes {
    struct notes *older;        // in the record's list of all
    struct comment comments[2]; // by vc_comment_place
    int nag_count;
    uint8_t nags[MAX_NAGS];
};

struct node {
    vc_move move;
    int32_t depth; // -1 once it is deleted
    vc_node parent, first_child, last_child, next_sibling;
    int64_t clock;
    struct notes *notes; // or null
};

struct vc_record {
    vc_allocator allocator;
    vc_variant *variant; // null if the Variant tag names no known variant

    // The game at the node `cursor`, which vci_record_seek() moves by make and unmake. It is null
    // until it is first needed, and stays null if the tags give no valid start.
    vc_game *game;
    vc_node cursor;

    // For notes and for text from the reader. Text that is set later is allocated apart,
    // so that repeated edits do not grow the arena.
    struct arena arena;
    struct notes *notes;

    struct tag *tags;
    size_t tag_count, tag_capacity;
    struct node *nodes;
    size_t node_count, node_capacity, deleted_count;

    vc_error *warnings; // from the reader
    size_t warning_count, warning_capacity;
};
