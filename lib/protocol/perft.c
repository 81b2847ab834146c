#include "protocol/perft.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/timer.h"
#include "protocol/moves.h"

enum { BLOCKING_MICROSECONDS = 500000 };

// One call to the board must be short, even among the two thousand moves of amazons.
enum { USUAL_LEAF_DEPTH = 3, WIDE_LEAF_DEPTH = 1, MANY_MOVES = 150 };

static bool list_moves(struct session *session, struct perft_node *node) {
    const vc_move *moves;
    int count = vci_game_list_moves(session->perft.game, &moves);
    if (count <= 0)
        return count == 0;
    node->moves = vci_allocate(session_allocator(session), (size_t)count, sizeof *moves);
    if (!node->moves)
        return false;
    memcpy(node->moves, moves, (size_t)count * sizeof *moves);
    node->count = count;
    return true;
}

void vci_start_perft(struct session *session, int depth) {
    struct stepped_perft *perft = &session->perft;
    *perft = (struct stepped_perft){.depth = depth, .total = depth == 0};
    vci_has_memory(session, vci_game_copy(session->game, &perft->game, NULL) == VC_OK &&
                                (depth == 0 || list_moves(session, perft->path)));
    perft->leaf_depth = perft->path[0].count > MANY_MOVES ? WIDE_LEAF_DEPTH : USUAL_LEAF_DEPTH;
}

// False if memory is out.
static bool go_down(struct session *session) {
    struct stepped_perft *perft = &session->perft;
    struct perft_node *node = &perft->path[perft->ply++];
    node[1] = (struct perft_node){0};
    vc_game *game = perft->game;
    if (vci_game_push(game, node->moves[node->next++], NULL) != VC_OK)
        return false;
    int left = perft->depth - perft->ply;
    if (left > perft->leaf_depth)
        return list_moves(session, &node[1]);
    uint64_t paths = 1;
    if (left > 0 && !game->board->perft(game->position, left, session_allocator(session), &paths))
        return false;
    perft->share += paths;
    return true;
}

static void go_up(struct session *session) {
    struct stepped_perft *perft = &session->perft;
    vci_release(session_allocator(session), perft->path[perft->ply--].moves);
    vci_game_pop(perft->game);
    if (perft->ply > 0)
        return;
    vc_move move = perft->path[0].moves[perft->path[0].next - 1];
    vci_answer(session, "%s: %" PRIu64, vci_spell_move(session, move).text, perft->share);
    perft->total += perft->share;
    perft->share = 0;
}

static void finish(struct session *session) {
    vci_answer_end(session);
    vci_answer(session, "Nodes searched: %" PRIu64, session->perft.total);
    vci_answer_end(session);
    vci_free_perft(session);
}

void vci_step_perft(struct session *session, int64_t microseconds) {
    struct stepped_perft *perft = &session->perft;
    perft->was_left_alone = !vci_perft_blocks_commands(session);
    int64_t start = vci_microseconds(), elapsed = 0;
    for (; perft->game && elapsed < microseconds; elapsed = vci_microseconds() - start) {
        const struct perft_node *node = &perft->path[perft->ply];
        if (node->next < node->count && !vci_has_memory(session, go_down(session)))
            return;
        node = &perft->path[perft->ply];
        if (node->next < node->count)
            continue;
        if (perft->ply > 0)
            go_up(session);
        else
            finish(session);
    }
    perft->microseconds += elapsed;
}

void vci_stop_perft(struct session *session) {
    if (session->perft.game)
        vci_remark(session, "perft was stopped");
    vci_free_perft(session);
}

void vci_free_perft(struct session *session) {
    struct stepped_perft *perft = &session->perft;
    for (int ply = 0; ply <= perft->ply; ply++)
        vci_release(session_allocator(session), perft->path[ply].moves);
    vci_game_free(perft->game);
    *perft = (struct stepped_perft){0};
}

bool vci_perft_blocks_commands(const struct session *session) {
    return session->perft.game && session->perft.microseconds < BLOCKING_MICROSECONDS;
}
