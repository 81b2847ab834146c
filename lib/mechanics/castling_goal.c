// To castle on a given wing wins, and to lose the right to it loses.
#include "mechanics/kit.h"

struct castling_goal {
    const char *letters[MAX_SEATS];
    int rights;
    struct slot has_castled;
};

enum { KEY_WINS };

static const struct key keys[] = {
    [KEY_WINS] = {TEXT("castlingWins"), PER_SEAT, INTO(castling_goal, letters)}};

static int rights_of_seat(int seat) {
    return 3 << 2 * seat;
}

// The rights that a text names, or -1.
static int read_rights(const char *letters) {
    static const char order[] = "KQkq"; // that of a position's bits
    int rights = 0;
    for (const char *at = letters; at && *at; at++) {
        if (strchr(order, *at))
            rights |= 1 << (strchr(order, *at) - order);
        else if (!is_space(*at))
            return -1;
    }
    return rights;
}

static vc_status compile(void *settings, struct compiler *compiler) {
    struct castling_goal *castling = settings;
    int named[2] = {read_rights(castling->letters[0]), read_rights(castling->letters[1])};
    castling->rights = (named[0] & rights_of_seat(0)) | (named[1] & rights_of_seat(1));
    // A text for both sides may name only one's rights, but a side's own text must name its own.
    const char *white = castling->letters[0], *black = castling->letters[1];
    bool may_be_shared = white == black || (white && black && named[0] != named[1]);
    for (int seat = 0; seat < 2; seat++)
        if (named[seat] < 0 ||
            (!may_be_shared && named[seat] && !(named[seat] & rights_of_seat(seat))))
            return refuse_own_key(compiler, KEY_WINS, VC_ERROR_DEFINITION,
                                  "use the letters K and Q for White, and k and q for Black");
    if (!castling->rights)
        return VC_OK;
    castling->has_castled = vci_claim_slot(compiler, 1);
    compiler->rules->traits.has_other_goal = true;
    return vci_use_mechanic(compiler);
}

static void play(const void *settings, struct position *position, vc_move move,
                 struct journal *journal) {
    (void)journal;
    const struct castling_goal *castling = settings;
    if (move_is_castling(move) &&
        (castling->rights & right_of_castling(position->state.turn, move)))
        slot_set(position->state.slots, castling->has_castled, 1);
}

// When a rook takes a rook and both rights go, the mover has thrown its own away.
static struct verdict goal(const void *settings, struct position *position,
                           const struct journal *journal) {
    (void)journal;
    const struct castling_goal *castling = settings;
    if (slot_get(position->state.slots, castling->has_castled))
        return verdict_for(position, position_last_mover(position), VC_REASON_CASTLING, VALUE_WIN);
    for (int i = 1; i <= 2; i++) {
        int seat = (position_last_mover(position) + 1 + i) % 2,
            needed = castling->rights & rights_of_seat(seat);
        if (needed && !(needed & position->state.rights))
            return verdict_for(position, seat, VC_REASON_CASTLING, VALUE_LOSS);
    }
    return NO_VERDICT;
}

static void describe(const void *settings, struct prose *prose) {
    static const char *const wings[] = {"", "on the kingside", "on the queenside",
                                        "on either side"};
    int rights = ((const struct castling_goal *)settings)->rights >> 2 * prose->seat & 3;
    if (!rights)
        return;
    vci_ending(prose, VALUE_WIN, "Winning by castling");
    vci_say(prose, "You win by castling {text}, and lose once you no longer have the right to.",
            wings[rights]);
}

const struct mechanic vci_castling_goal = {
    .name = "winning by castling",
    WITH_KEYS(castling_goal, keys),
    .compile = compile,
    .play = play,
    .goal = goal,
    .goal_reasons = 1U << VC_REASON_CASTLING,
    .describe = describe,
};
