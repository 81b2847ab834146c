#include "record/record.h"

#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "game/event.h"
#include "game/play.h"
#include "record/tags.h"

enum { INITIAL_NODES = 256 };

static struct node new_node(vc_move move, vc_node parent, int32_t depth) {
    return (struct node){move, depth, parent, NO_NODE, NO_NODE, NO_NODE, NO_CLOCK, NULL};
}

vc_record *vci_record_new(const vc_allocator *allocator) {
    vc_record *record = vci_allocate(allocator, 1, sizeof *record);
    if (!record)
        return NULL;
    *record = (vc_record){.allocator = *allocator, .node_count = 1};
    if (!vci_reserve(allocator, &record->nodes, &record->node_capacity, INITIAL_NODES,
                     sizeof *record->nodes)) {
        vci_release(allocator, record);
        return NULL;
    }
    record->nodes[VC_ROOT] = new_node(VC_NO_MOVE, NO_NODE, 0);
    return record;
}

void vci_comment_release(const vc_allocator *allocator, struct comment *comment) {
    if (comment->capacity)
        vci_release(allocator, comment->text);
    *comment = (struct comment){0};
}

static void release_comments(const vc_allocator *allocator, struct notes *notes) {
    for (int place = 0; notes && place < COUNT_OF(notes->comments); place++)
        vci_comment_release(allocator, &notes->comments[place]);
}

void vci_record_free(vc_record *record) {
    if (!record)
        return;
    vc_allocator allocator = record->allocator;
    for (struct notes *notes = record->notes; notes; notes = notes->older)
        release_comments(&allocator, notes);
    for (size_t i = 0; i < record->tag_count; i++)
        if (!record->tags[i].is_in_arena)
            vci_release(&allocator, record->tags[i].name);
    vci_arena_release(&record->arena, &allocator);
    vci_release(&allocator, record->nodes);
    vci_release(&allocator, record->tags);
    vci_release(&allocator, record->warnings);
    vci_game_free(record->game);
    vci_variant_release(record->variant);
    vci_release(&allocator, record);
}

static vc_status refuse_events(vc_error *error) {
    return vci_fail(error, VC_ERROR_STATE,
                    "a record cannot hold a game's events, but a saved game can");
}

vc_status vci_record_from_game(const vc_game *game, vc_record **record, vc_error *error) {
    if (game->settled_ply > 0)
        return refuse_events(error);
    vc_record *made = vci_record_new(&game->variant->allocator);
    if (!made)
        return vci_fail_memory(error);
    made->variant = vci_variant_retain(game->variant);
    vc_status status =
        vci_game_new(game->variant, game->start, game->start_move_number, &made->game, error);
    if (status == VC_OK)
        status = vci_record_describe(made, game, error);
    for (size_t i = 0; i < game->ply_count && status == VC_OK; i++) {
        status = vci_record_extend(made, game->plies[i].entry.move, error);
        made->nodes[made->cursor].clock = game->plies[i].time_left;
    }
    if (status == VC_OK)
        *record = made;
    else
        vci_record_free(made);
    return status;
}

static void step_back(vc_record *record) {
    vci_game_pop(record->game);
    record->cursor = record->nodes[record->cursor].parent;
}

static vc_status step_forward(vc_record *record, vc_node child, vc_error *error) {
    vc_status status = vci_game_push(record->game, record->nodes[child].move, error);
    if (status == VC_OK)
        record->cursor = child;
    return status;
}

// Plays the moves from the cursor to `node`, which is its descendant.
static vc_status descend(vc_record *record, vc_node node, vc_error *error) {
    enum { NEARBY = 64 };
    vc_node nearby[NEARBY];
    int count = record->nodes[node].depth - record->nodes[record->cursor].depth;
    vc_node *path =
        count <= NEARBY ? nearby : vci_allocate(&record->allocator, (size_t)count, sizeof *path);
    if (!path)
        return vci_fail_memory(error);
    for (int i = 0; i < count; i++, node = record->nodes[node].parent)
        path[i] = node;
    vc_status status = VC_OK;
    while (count-- > 0 && status == VC_OK)
        status = step_forward(record, path[count], error);
    if (path != nearby)
        vci_release(&record->allocator, path);
    return status;
}

vc_status vci_record_seek(vc_record *record, vc_node node, vc_error *error) {
    if (!record->game) {
        vc_status status = vci_record_start(record, error);
        if (status != VC_OK)
            return status;
    }
    for (vc_node above = node; above != record->cursor;) {
        if (record->nodes[above].depth > record->nodes[record->cursor].depth)
            above = record->nodes[above].parent;
        else
            step_back(record);
    }
    return descend(record, node, error);
}

vc_status vci_record_extend(vc_record *record, vc_move move, vc_error *error) {
    if (record->node_count - record->deleted_count > MAX_RECORD_MOVES ||
        record->node_count == INT32_MAX)
        return vci_fail(error, VC_ERROR_LIMIT, "the game has more than %d moves in all its lines",
                        MAX_RECORD_MOVES);
    if (record->node_count == record->node_capacity &&
        !vci_reserve(&record->allocator, &record->nodes, &record->node_capacity,
                     record->node_count + 1, sizeof *record->nodes))
        return vci_fail_memory(error);
    vc_status status = vci_game_push(record->game, move, error);
    if (status != VC_OK)
        return status;
    vc_node child = (vc_node)record->node_count++;
    struct node *parent = &record->nodes[record->cursor];
    record->nodes[child] = new_node(move, record->cursor, parent->depth + 1);
    if (parent->last_child == NO_NODE)
        parent->first_child = child;
    else
        record->nodes[parent->last_child].next_sibling = child;
    parent->last_child = record->cursor = child;
    return VC_OK;
}

vc_node vci_record_add(vc_record *record, vc_node parent, vc_move move, vc_error *error) {
    vc_status status = vci_record_seek(record, parent, error);
    if (status != VC_OK)
        return status;
    if (vci_is_event(record->game->rules, move))
        return refuse_events(error);
    // Playing the move checks it, and gives the reason if it is illegal.
    status = move == VC_PASS ? vci_game_pass(record->game, error)
                             : vci_game_play(record->game, move, error);
    if (status != VC_OK)
        return status;
    vci_game_pop(record->game);
    status = vci_record_extend(record, move, error);
    return status == VC_OK ? record->cursor : status;
}

static void unlink_node(struct node *nodes, vc_node node) {
    struct node *parent = &nodes[nodes[node].parent];
    vc_node previous = NO_NODE;
    vc_node *link = &parent->first_child;
    for (; *link != node; link = &nodes[previous].next_sibling)
        previous = *link;
    *link = nodes[node].next_sibling;
    if (parent->last_child == node)
        parent->last_child = previous;
}

void vci_record_delete(vc_record *record, vc_node node) {
    struct node *nodes = record->nodes;
    vc_node parent = nodes[node].parent;
    for (vc_node at = node; at != parent;) {
        if (nodes[at].first_child != NO_NODE) {
            at = nodes[at].first_child;
            continue;
        }
        if (record->cursor == at)
            step_back(record);
        unlink_node(nodes, at);
        release_comments(&record->allocator, nodes[at].notes);
        nodes[at].depth = -1;
        record->deleted_count++;
        at = nodes[at].parent;
    }
}

void vci_record_promote(vc_record *record, vc_node node) {
    struct node *parent = &record->nodes[record->nodes[node].parent];
    if (parent->first_child == node)
        return;
    unlink_node(record->nodes, node);
    record->nodes[node].next_sibling = parent->first_child;
    parent->first_child = node;
}

vc_node vci_record_end(const vc_record *record) {
    vc_node node = VC_ROOT;
    while (record->nodes[node].first_child != NO_NODE)
        node = record->nodes[node].first_child;
    return node;
}

struct notes *vci_record_notes(vc_record *record, vc_node node) {
    struct notes **notes = &record->nodes[node].notes;
    if (!*notes &&
        (*notes = vci_arena_allocate(&record->arena, &record->allocator, sizeof **notes))) {
        **notes = (struct notes){.older = record->notes};
        record->notes = *notes;
    }
    return *notes;
}

const char *vci_record_comment(const vc_record *record, vc_node node, int place) {
    const struct notes *notes = record->nodes[node].notes;
    return notes && notes->comments[place].length ? notes->comments[place].text : "";
}

vc_status vci_comment_append(const vc_allocator *allocator, struct comment *comment,
                             struct span text, vc_error *error) {
    text = vci_trim(text);
    if (text.length == 0)
        return VC_OK;
    size_t start = comment->length ? comment->length + 1 : 0;
    if (start + text.length > MAX_COMMENT)
        return vci_fail(error, VC_ERROR_LIMIT, "a comment is longer than %d bytes", MAX_COMMENT);
    if (start + text.length >= comment->capacity) {
        size_t capacity = start * 2 + text.length + 1;
        struct comment grown = {vci_allocate(allocator, capacity, 1), comment->length, capacity};
        if (!grown.text)
            return vci_fail_memory(error);
        if (comment->length)
            memcpy(grown.text, comment->text, comment->length);
        vci_comment_release(allocator, comment);
        *comment = grown;
    }
    comment->text[comment->length] = ' ';
    memcpy(comment->text + start, text.text, text.length);
    comment->length = start + text.length;
    comment->text[comment->length] = '\0';
    return VC_OK;
}

vc_status vci_record_place_comment(vc_record *record, vc_node node, int place,
                                   struct comment *comment, vc_error *error) {
    struct span text = {comment->text, comment->length};
    if (text.length == 0)
        return VC_OK;
    comment->length = 0;
    struct notes *notes = vci_record_notes(record, node);
    if (notes && notes->comments[place].text)
        return vci_comment_append(&record->allocator, &notes->comments[place], text, error);
    char *copy =
        notes ? vci_arena_allocate(&record->arena, &record->allocator, text.length + 1) : NULL;
    if (!copy)
        return vci_fail_memory(error);
    notes->comments[place] =
        (struct comment){memcpy(copy, text.text, text.length + 1), text.length, 0};
    return VC_OK;
}

vc_status vci_record_set_comment(vc_record *record, vc_node node, int place, const char *text,
                                 vc_error *error) {
    struct notes *notes = vci_record_notes(record, node);
    if (!notes)
        return vci_fail_memory(error);
    // The text may be a part of the old comment.
    struct comment fresh = {0};
    vc_status status =
        vci_comment_append(&record->allocator, &fresh, (struct span){text, strlen(text)}, error);
    if (status == VC_OK) {
        vci_comment_release(&record->allocator, &notes->comments[place]);
        notes->comments[place] = fresh;
    }
    return status;
}
