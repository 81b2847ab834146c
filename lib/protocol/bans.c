#include "protocol/bans.h"

#include "base/memory.h"

static size_t place_among(const struct move_set *set, vc_move move) {
    size_t place = 0;
    while (place < set->count && set->moves[place] != move)
        place++;
    return place;
}

bool vci_is_banned(const struct session *session, vc_move move) {
    return place_among(&session->banned, move) < session->banned.count;
}

void vci_ban_move(struct session *session, vc_move move, bool is_banned) {
    struct move_set *set = &session->banned;
    size_t place = place_among(set, move);
    if (place < set->count && !is_banned)
        set->moves[place] = set->moves[--set->count];
    else if (place == set->count && is_banned &&
             vci_has_memory(session, vci_reserve(session_allocator(session), &set->moves,
                                                 &set->capacity, place + 1, sizeof move)))
        set->moves[set->count++] = move;
}

void vci_ban_every_move(struct session *session) {
    const vc_move *moves;
    int count = vci_game_list_moves(session->game, &moves);
    for (int i = 0; vci_has_memory(session, count >= 0) && i < count; i++)
        vci_ban_move(session, moves[i], true);
}
