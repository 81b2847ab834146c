// The counting rules of makruk and its kin: once the pawns are gone or a king is bare, the stronger
// side has only so many moves to mate. The count starts by itself, as in Fairy-Stockfish.
#include "mechanics/kit.h"

enum counting_rule { COUNTING_NONE, COUNTING_MAKRUK, COUNTING_CAMBODIAN, COUNTING_ASEAN };

enum { COUNT_BITS = 16, MOST_COUNT = (1 << COUNT_BITS) - 1 };

struct counting {
    int rule[MAX_SEATS]; // by the seat that counts, to save itself
    type_set pawns, rooks, khons, knights;
    struct slot limit, plies; // both in plies; no count runs while the limit is 0
};

static const struct key keys[] = {
    {CHOICE("countingRule", "none makruk cambodian asean", COUNTING_NONE), PER_SEAT,
     INTO(counting, rule)},
};

static vc_status compile(void *settings, struct compiler *compiler) {
    struct counting *counting = settings;
    struct rules *rules = compiler->rules;
    if (!counting->rule[0] && !counting->rule[1])
        return VC_OK;
    counting->pawns = vci_types_of_kind(rules, KIND_PAWN);
    counting->rooks = vci_types_of_kind(rules, KIND_ROOK);
    counting->khons = vci_types_of_kind(rules, KIND_SILVER);
    counting->knights = vci_types_of_kind(rules, KIND_KNIGHT);
    rules->traits.count_limit = counting->limit = vci_claim_slot(compiler, COUNT_BITS);
    rules->traits.count_plies = counting->plies = vci_claim_slot(compiler, COUNT_BITS);
    return vci_use_mechanic(compiler);
}

static bool has_pawns(const struct counting *counting, const struct position *position) {
    return position_count_types(position, 0, counting->pawns) ||
           position_count_types(position, 1, counting->pawns);
}

// The pieces' honour: the moves that an army has to mate a bare king.
static int moves_for_army(const struct counting *counting, const struct position *position,
                          int seat) {
    int rooks = position_count_types(position, seat, counting->rooks);
    int khons = position_count_types(position, seat, counting->khons);
    int knights = position_count_types(position, seat, counting->knights);
    if (counting->rule[!seat] == COUNTING_ASEAN)
        return rooks ? 16 : khons ? 44 : knights ? 64 : 0;
    return rooks > 1 ? 8 : rooks ? 16 : khons > 1 ? 22 : knights > 1 ? 32 : khons ? 44 : 64;
}

// The moves that a seat may count to, or 0 if it may not count.
static int moves_to_count(const struct counting *counting, const struct position *position,
                          int seat) {
    enum { BOARDS_HONOUR = 64, CAMBODIAN_ARMY = 3 };
    bool is_cambodian = counting->rule[seat] == COUNTING_CAMBODIAN;
    if (!counting->rule[seat] || (!is_cambodian && has_pawns(counting, position)))
        return 0;
    int own = position_count_army(position, seat);
    if (counting->rule[seat] == COUNTING_ASEAN)
        return own > 1 ? 0 : moves_for_army(counting, position, !seat);
    if (position_count_army(position, !seat) == 1 || (is_cambodian && own > CAMBODIAN_ARMY))
        return 0;
    if (own > 1)
        return BOARDS_HONOUR - is_cambodian;
    return has_pawns(counting, position) ? 0
                                         : moves_for_army(counting, position, !seat) - is_cambodian;
}

// The pieces' honour is counted on from the number of pieces left.
static void start_count(const struct counting *counting, struct position *position, int seat) {
    int moves = moves_to_count(counting, position, seat);
    if (!moves)
        return;
    int own = position_count_army(position, seat),
        pieces = own + position_count_army(position, !seat);
    bool is_from_zero = counting->rule[seat] == COUNTING_ASEAN || own > 1;
    slot_set(position->state.slots, counting->limit, 2 * moves);
    slot_set(position->state.slots, counting->plies,
             is_from_zero ? 0 : 2 * pieces - (seat == position->state.turn));
}

static void play(const void *settings, struct position *position, vc_move move,
                 struct journal *journal) {
    const struct counting *counting = settings;
    uint64_t *slots = position->state.slots;
    int mover = position->state.turn;
    bool is_running = slot_get(slots, counting->limit);
    if (LIKELY(!is_running && counting->rule[!position->state.turn] != COUNTING_CAMBODIAN &&
               has_pawns(counting, position)))
        return;
    int victim = journal_victim(journal);
    if (is_running)
        slot_set(slots, counting->plies, min_int(slot_get(slots, counting->plies) + 1, MOST_COUNT));
    // A bare king that takes the last pawn starts its own count.
    if (counting->rule[mover] != COUNTING_ASEAN && has_type(counting->pawns, piece_type(victim)) &&
        position_count_army(position, mover) == 1)
        start_count(counting, position, mover);
    bool changes_armies = victim || move_promotion(move);
    if (!slot_get(slots, counting->limit) ||
        (changes_armies && position_count_army(position, !mover) == 1))
        start_count(counting, position, !mover);
}

static struct verdict ending(const void *settings, const struct playfield *field,
                             struct position *position, const struct ply_log *log) {
    (void)field;
    (void)log;
    const struct counting *counting = settings;
    int limit = slot_get(position->state.slots, counting->limit);
    bool has_run_out = limit && slot_get(position->state.slots, counting->plies) > limit;
    return has_run_out ? (struct verdict){VC_REASON_COUNTING, VALUE_DRAW} : NO_VERDICT;
}

static void read_count(const void *settings, const int count[2], struct layout *layout) {
    const struct counting *counting = settings;
    slot_set(layout->slots, counting->limit, min_int(count[0], MOST_COUNT - 1));
    slot_set(layout->slots, counting->plies, min_int(count[1], MOST_COUNT));
}

static bool write_count(const void *settings, const struct layout *layout, int count[2]) {
    const struct counting *counting = settings;
    count[0] = slot_get(layout->slots, counting->limit);
    count[1] = slot_get(layout->slots, counting->plies);
    return count[0];
}

static void describe(const void *settings, struct prose *prose) {
    const struct counting *counting = settings;
    int rule = counting->rule[prose->seat];
    bool is_asean = rule == COUNTING_ASEAN;
    if (!rule)
        return;
    vci_paragraph(prose, TOPIC_DRAWING, "Counting");
    if (rule == COUNTING_MAKRUK)
        vci_say(prose, "Once no pawn is left, the game is drawn unless it is won within 64 moves.");
    if (rule == COUNTING_CAMBODIAN)
        vci_say(prose, "Once you have three pieces or fewer, the game is drawn unless it is "
                       "won within 64 moves.");
    vci_say(prose,
            "When your king is bare and no pawn is left, your opponent must mate within a limit, "
            "or the game is drawn. The first of these that fits the stronger army sets it: ");
    const struct {
        type_set types;
        int count, moves;
    } limits[] = {{counting->rooks, 2, 8},
                  {counting->rooks, 1, 16},
                  {counting->khons, 2, 22},
                  {counting->knights, 2, 32},
                  {counting->khons, 1, 44}};
    for (int i = 0; i < COUNT_OF(limits); i++)
        if (limits[i].types && (limits[i].count == 1 || !is_asean))
            vci_say(prose, "{number} moves with {count}, ", limits[i].moves, limits[i].count,
                    prose->rules->types[lowest_bit(limits[i].types)].name);
    if (is_asean && counting->knights)
        vci_say(prose, "and 64 with {any}.", counting->knights);
    else
        vci_say(prose, "and otherwise 64.");
    if (!is_asean)
        vci_say(prose, "The number of pieces on the board is taken off that limit.");
}

const struct mechanic vci_counting = {
    .name = "counting",
    WITH_KEYS(counting, keys),
    .compile = compile,
    .play = play,
    .ending = ending,
    .read_count = read_count,
    .write_count = write_count,
    .describe = describe,
};
