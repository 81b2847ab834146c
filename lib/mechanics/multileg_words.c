// A piece's multi-leg moves in words.
#include "mechanics/multileg_walk.h"

enum { ALL_TURNS = 0xff, EVEN_TURNS = 0x55, ODD_TURNS = 0xaa, ALL_BUT_BACK = 0xef };

static void say_first_ways(struct prose *prose, const struct multileg *move) {
    static const char *const ways[ALL_WAYS] = {
        "forward", "forward and right", "right", "back and right",
        "back",    "back and left",     "left",  "forward and left"};
    int turns = move->legs[0].turns;
    if (turns == ALL_TURNS || (!move->minor && (turns == EVEN_TURNS || turns == ODD_TURNS))) {
        vci_say(prose, turns == ALL_TURNS    ? " in any direction"
                       : turns == EVEN_TURNS ? " along a rank or a file"
                                             : " diagonally");
        return;
    }
    int count = bit_count((unsigned)turns), index = 0;
    for (uint64_t rest = (unsigned)turns; rest; index++) {
        int heading = pop_lowest_bit(&rest);
        struct offset way = multileg_way(move, heading);
        vci_say(prose, "{text}", index ? list_joint(index, count, " or ") : " ");
        if (move->minor)
            vci_say(prose, "{number} {text} and {number} {text}", abs(way.rank),
                    way.rank > 0 ? "forward" : "back", abs(way.file),
                    way.file > 0 ? "right" : "left");
        else
            vci_say(prose, "{text}", ways[heading]);
    }
}

// Whether a leg of single squares sets out only along ranks and files (0), only diagonally (1), or
// either way (-1).
static int slant_of(const struct multileg *move, int leg) {
    int slant = 0;
    for (int i = 0; i <= leg; i++) {
        int turns = move->legs[i].turns;
        if (move->minor || ((turns & EVEN_TURNS) && (turns & ODD_TURNS)))
            return -1;
        slant ^= (turns & ODD_TURNS) != 0;
    }
    return slant;
}

static void say_turns(struct prose *prose, const struct multileg *move, int index) {
    enum { HALF_RIGHT_ANGLES = 0x82 };
    const struct leg *leg = &move->legs[index];
    static const char *const angles[] = {"straight on", "at half a right angle", "at a right angle",
                                         "at one and a half right angles", "straight back"};
    if (leg->turns == ALL_TURNS || leg->turns == ALL_BUT_BACK) {
        vci_say(prose,
                leg->turns == ALL_TURNS ? " in any direction" : " in any direction but back");
        return;
    }
    if (leg->turns == HALF_RIGHT_ANGLES && !(leg->modes & LEG_BENDS) &&
        slant_of(move, index) >= 0) {
        vci_say(prose,
                slant_of(move, index) ? " diagonally outward" : " outward along a rank or a file");
        return;
    }
    for (int angle = 0, said = 0; angle < COUNT_OF(angles); angle++) {
        bool right = leg->turns >> angle & 1, left = leg->turns >> (-angle & 7) & 1;
        if (right || left)
            vci_say(prose, "{text}{text}{text}", said++ ? " or " : " ", angles[angle],
                    right == left ? ""
                    : right       ? " to the right"
                                  : " to the left");
    }
    if (leg->modes & LEG_BENDS)
        vci_say(prose, ", turning {text} before",
                leg->modes & LEG_ZIGZAGS ? "the other way than" : "the same way as");
}

static void say_distance(struct prose *prose, const struct multileg *move, int modes, int range) {
    if (move->minor)
        vci_say(prose, "leap {number} by {number} squares", move->major, move->minor);
    else if (move->major > 1)
        vci_say(prose, "leap {number} squares", move->major);
    else
        vci_say(prose, range == 1 ? "step" : "slide");
    if (modes & LEG_MATCHES && range > 1)
        vci_say(prose, " just as far");
    else if (range == MAX_SIDE)
        vci_say(prose, move->major > 1 ? " any number of times" : " any distance");
    else if (range > 1 || move->major == 1)
        vci_say(prose, range > 1 ? " up to {count}" : " {count}", range,
                move->major > 1 ? "time" : "square");
}

static void say_manner(struct prose *prose, const struct multileg *move, int modes, bool is_last) {
    if (move->leg_count == 1 && (modes & LEG_BENDS))
        vci_say(prose, ", turning by {text} right angle after each step, {text}",
                move->has_eight_ways ? "half a" : "a",
                modes & LEG_ZIGZAGS ? "left and right by turns" : "always the same way");
    if (modes & LEG_JUMPS)
        vci_say(prose, move->major > 1 ? ", over a piece" : ", after skipping the first square");
    if ((modes & LEG_LAME) && move->major > 1)
        vci_say(prose, ", over empty squares only");
    if (is_last && (modes & (LEG_HOPS | LEG_GRASSHOPS)))
        vci_say(prose, modes & LEG_GRASSHOPS ? ", stopping just beyond the first piece in its way"
                                             : ", passing over exactly one piece");
}

static void say_landing(struct prose *prose, int modes, bool is_last, bool unloads) {
    bool hops = !is_last && (modes & (LEG_HOPS | LEG_GRASSHOPS));
    if (is_last && !unloads &&
        (modes & (LEG_MOVES | LEG_TAKES | LEG_TAME)) == (LEG_MOVES | LEG_CAPTURES))
        return; // as any move ends
    const char *places[3];
    int count = 0;
    if (modes & LEG_MOVES)
        places[count++] = hops ? "past whatever stands there" : "to an empty square";
    else if (hops)
        places[count++] =
            modes & LEG_TAME ? "onto a piece of yours, which stays" : "onto any piece, which stays";
    if (modes & LEG_CAPTURES)
        places[count++] = unloads                         ? "to displace an enemy"
                          : is_last && (modes & LEG_TAME) ? "to capture any enemy but a king"
                                                          : "to capture an enemy";
    if (modes & LEG_DESTROYS)
        places[count++] = unloads ? "to displace a piece of yours" : "to capture a piece of yours";
    for (int i = 0; i < count; i++)
        vci_say(prose, "{text}{text}", i ? " or " : ", ", places[i]);
}

static void describe_move(struct prose *prose, const struct multileg *move, bool is_first) {
    int all = 0, unloading = -1;
    vci_say(prose, move->needs_gate   ? "If it has not moved, it may "
                   : move->is_initial ? "From where pawns start, it may "
                   : is_first         ? "It may "
                                      : "It may also ");
    for (int i = 0, range = move->range; i < move->leg_count; i++) {
        int modes = move->legs[i].modes;
        bool is_last = i == move->leg_count - 1;
        all |= modes;
        unloading = modes & LEG_UNLOADS ? i : unloading;
        vci_say(prose, i ? ", and then " : "");
        say_distance(prose, move, modes, range);
        if (i)
            say_turns(prose, move, i);
        else
            say_first_ways(prose, move);
        say_manner(prose, move, modes, is_last);
        say_landing(prose, modes, is_last, is_last && unloading >= 0);
        range = modes & (LEG_GRASSHOPS | LEG_TOGGLES) ? (range == 1 ? MAX_SIDE : 1) : range;
    }
    vci_say(prose, ".");
    if (unloading >= 0)
        vci_say(prose,
                "The piece displaced goes to the square where the {nth} part of that move began.",
                unloading + 1);
    if ((all & LEG_WRAPS) && !prose->rules->traits.is_cylinder)
        vci_say(prose, "That move may leave one side of the board and come in at the other.");
}

void vci_describe_multilegs(const void *settings, struct prose *prose) {
    (void)settings;
    const struct rules *rules = prose->rules;
    for (int index = 1; index <= rules->type_count; index++) {
        const struct piece_type *type = &rules->types[index];
        for (int i = 0; i < type->multileg_count; i++) {
            const struct multileg *move = &type->multilegs[i];
            if ((move->idle_teams >> prose->seat & 1) ||
                (move->only_wraps && rules->traits.is_cylinder))
                continue;
            vci_piece_rule(prose, index);
            describe_move(prose, move, i == 0 && type->step_count == 0);
        }
    }
    if (!rules->traits.is_cylinder)
        return;
    vci_special_rule(prose, "Cylinder");
    vci_say(prose, "The board's first and last files are neighbours, so a piece that leaves one "
                   "side comes in at the other. No move may go all the way round.");
}
