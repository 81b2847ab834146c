// Whether a horde could ever mate. It has no king to help, so a small one mates only a king that
// its own pieces hem in.
#include "mechanics/army.h"

// The pieces that could hem the king in.
struct blockers {
    int pawns, knights, bishops, rooks, queens;
    int off_colour_bishops; // on the colour that the horde's bishops lack
    int unlike;             // all but the bishops on the horde's colour
    const struct army *army;
};

static bool queen_mates(const struct blockers *with) {
    return with->pawns || with->rooks || with->army->bishops[0] > 1 || with->army->bishops[1] > 1;
}

// A smothered mate takes three pieces, two of which cannot capture the knight.
static bool knight_mates(const struct blockers *with) {
    for (int colour = 0; colour < 2; colour++)
        if (with->army->bishops[colour] > 1 && with->army->total - with->army->bishops[colour] < 2)
            return false;
    int sorts = !!with->pawns + !!with->knights + !!with->bishops + !!with->rooks;
    return with->army->total >= 3 && (sorts > 1 || with->pawns > 1 || with->knights > 1);
}

static bool one_piece_mates(const struct army *horde, const struct blockers *with) {
    if (horde->by_role[ROOK])
        return with->pawns > 1 || !!with->pawns + !!with->knights + !!with->rooks > 1;
    if (horde->by_role[BISHOP])
        return with->pawns + with->off_colour_bishops > 1;
    return (!horde->by_role[KNIGHT] && queen_mates(with)) ||
           (!horde->by_role[QUEEN] && knight_mates(with));
}

// The two are a rook and a bishop, or minor pieces.
static bool two_pieces_mate(const struct army *horde, const struct blockers *with) {
    if (horde->by_role[ROOK])
        return with->unlike > 0;
    if (horde->by_role[KNIGHT] == 2)
        return with->pawns || with->knights || with->bishops;
    if (horde->by_role[KNIGHT])
        return with->pawns || with->off_colour_bishops || with->unlike > 1;
    if (horde->bishops[0] && horde->bishops[1])
        return with->pawns || with->bishops || (with->knights && (with->rooks || with->queens));
    return with->pawns + with->knights + with->off_colour_bishops > 1;
}

bool vci_could_horde_mate(const struct army *horde, const struct army *other) {
    int colour = horde->bishops[1] > 0;
    const int *roles = other->by_role;
    struct blockers with = {roles[PAWN],
                            roles[KNIGHT],
                            roles[BISHOP],
                            roles[ROOK],
                            roles[QUEEN],
                            other->bishops[!colour],
                            other->total - other->bishops[colour],
                            other};
    // A third bishop on one colour adds nothing.
    int bishops = min_int(horde->bishops[0], 2) + min_int(horde->bishops[1], 2);
    int knights = horde->by_role[KNIGHT], size = horde->total - horde->by_role[BISHOP] + bishops;
    if (size <= 1)
        return size == 1 && one_piece_mates(horde, &with);
    if (size == 2 && (knights + bishops == 2 || (horde->by_role[ROOK] && bishops)))
        return two_pieces_mate(horde, &with);
    // Against a bare king, a knight and two bishops on one colour can only stalemate.
    return size != 3 || knights != 1 || horde->bishops[colour] < 2 || other->total > 0;
}
