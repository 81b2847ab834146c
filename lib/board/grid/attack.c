#include "board/grid/attack.h"

#include "board/grid/narrow/attack.h"
#include "board/grid/wide/attack.h"

int GRID(find_attackers)(const struct position *position, int target, int team,
                         struct overlay overlay, int16_t *squares) {
    if (!position->tables->narrow)
        return wide_attackers(position, target, team, overlay, squares);
    bits128 attackers =
        narrow_attackers(position, target, scene_of(position, team, overlay), false);
    int count = 0;
    for (struct bit_walk walk = bits128_walk(attackers); bit_walk_next(&walk);)
        squares[count++] = (int16_t)walk.index;
    return count;
}

static bool faces_king(const struct position *position, int square, int team,
                       struct overlay overlay) {
    return position->tables->narrow
               ? narrow_faces_king(position, square, scene_of(position, team, overlay))
               : wide_faces_king(position, square, team, overlay);
}

ALWAYS_INLINE bool is_perilous(const struct position *position, int square, int team,
                               struct overlay overlay) {
    if (position->tables->narrow)
        return narrow_is_perilous(position, square, scene_of(position, team, overlay));
    return wide_attackers(position, square, team, overlay, NULL) ||
           wide_faces_king(position, square, team, overlay);
}

bool GRID(is_perilous)(const struct position *position, int square, int team,
                       struct overlay overlay) {
    return is_perilous(position, square, team, overlay);
}

bool GRID(is_king_attacked)(const struct position *position, int seat) {
    int king = position->kings[seat];
    return king >= 0 && is_perilous(position, king, !seat_team(seat), NO_OVERLAY);
}

static NEVER_INLINE int list_checked(const struct position *position, int seat, int16_t *squares) {
    int count = GRID(is_king_attacked)(position, seat);
    if (squares)
        squares[0] = position->kings[seat];
    FOR_EACH_USE(position->rules, checked, use)
        count +=
            use->mechanic->checked(use->settings, position, seat, squares ? squares + count : NULL);
    return count;
}

int GRID(checked)(const struct position *position, int seat, int16_t *squares) {
    if (UNLIKELY(squares || position->tables->has_royal_pieces))
        return list_checked(position, seat, squares);
    return GRID(is_king_attacked)(position, seat);
}

bool GRID(is_safe_drop)(const struct position *position, int piece, int to) {
    int seat = position->state.turn;
    int king = tables_of_piece(position->tables, piece)->is_king ? to : position->kings[seat];
    struct overlay overlay = {NULL, 0, to, piece};
    if (king == to && position->tables->narrow && !may_be_perilous(position, to, !seat_team(seat)))
        return true;
    return king < 0 || !GRID(is_perilous)(position, king, !seat_team(seat), overlay);
}

bool GRID(is_safe_after)(const struct position *position, int from, int also, int to) {
    int seat = position->state.turn;
    int king = position->kings[seat];
    if (king < 0)
        return true;
    struct overlay overlay = {(int16_t[]){(int16_t)from, (int16_t)also}, 2, to,
                              mailbox(position)[from]};
    return !is_perilous(position, king == from ? to : king, !seat_team(seat), overlay);
}

bool GRID(is_safe_step)(const struct position *position, int to) {
    int seat = position->state.turn;
    struct overlay overlay = {&position->kings[seat], 1, VC_NO_SQUARE, NO_PIECE};
    return !is_perilous(position, to, !seat_team(seat), overlay);
}

static int drop_repeats(int16_t *squares, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int earlier = 0;
        while (earlier < kept && squares[earlier] != squares[i])
            earlier++;
        if (earlier == kept)
            squares[kept++] = squares[i];
    }
    return kept;
}

int GRID(attackers)(const struct position *position, int square, const int16_t *lifted,
                    int lifted_count, int16_t *squares) {
    struct overlay overlay = {lifted, lifted_count, VC_NO_SQUARE, NO_PIECE};
    int count = 0;
    for (int team = 0; team < 2; team++) {
        count += find_attackers(position, square, team, overlay, squares + count);
        if (position->kings[!team] == square && faces_king(position, square, team, overlay))
            squares[count++] = position->kings[team];
    }
    return drop_repeats(squares, count);
}

void GRID(add_reach)(const struct position *position, int piece, int square, bool by_capture,
                     uint64_t *set) {
    if (!position->tables->narrow) {
        WIDE(add_reach)(position, piece, square, by_capture, set);
        return;
    }
    bits128 captures = by_capture ? ~NO_BITS : NO_BITS;
    bits128 reach = narrow_landings(position, piece, square, ~captures, captures);
    for (int word = 0; word < position->tables->set_words; word++)
        set[word] |= bits128_word(reach, word);
}
