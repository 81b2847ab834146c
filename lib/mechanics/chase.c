// Xiangqi: a side that has chased one piece on every move while a position repeated loses. A chase
// is a new, legal threat to win a piece.
#include "mechanics/kit.h"

struct chase {
    int rule[MAX_SEATS]; // that binds each
};

static const struct key keys[] = {
    {CHOICE("chasingRule", "none axf", 0), PER_SEAT, INTO(chase, rule)}};

static vc_status compile(void *settings, struct compiler *compiler) {
    const int *rule = ((const struct chase *)settings)->rule;
    if (!rule[0] && !rule[1])
        return VC_OK;
    compiler->rules->traits.judges_conduct = true;
    return vci_use_mechanic(compiler);
}

// Whether the seat to move has a legal capture on a square; by one piece, or by any.
static bool can_capture(struct position *position, int from, int to) {
    int16_t attackers[MAX_SQUARES];
    for (int i = position_attackers(position, to, attackers); i-- > 0;)
        if ((from == VC_NO_SQUARE || from == attackers[i]) &&
            piece_seat(mailbox(position)[attackers[i]]) == position->state.turn &&
            GRID(is_safe_after)(position, attackers[i], attackers[i], to))
            return true;
    return false;
}

// The same question for the seat that is not to move.
static bool other_can_capture(struct position *position, int from, int to) {
    struct undo undo;
    position_pass(position, &undo);
    bool can = can_capture(position, from, to);
    position_unpass(position, &undo);
    return can;
}

// A threat to a piece of higher rank is a chase even if that piece is protected.
static int rank_of_kind(int kind) {
    return kind == KIND_ROOK                            ? 3
           : kind == KIND_HORSE || kind == KIND_CANNON  ? 2
           : kind == KIND_ELEPHANT || kind == KIND_FERS ? 1
                                                        : 0;
}

// The chaser's seat is to move.
static bool is_chase(struct position *position, int from, int to) {
    const struct rules *rules = position->rules;
    int chaser = kind_of_piece(rules, mailbox(position)[from]),
        prey = kind_of_piece(rules, mailbox(position)[to]);
    const struct region *across = &rules->seats[!position->state.turn].zones[ZONE_ACROSS_RIVER];
    if (chaser == KIND_KING || chaser == KIND_SOLDIER || prey == KIND_KING ||
        (prey == KIND_SOLDIER && !rules_in(rules, across, to)) ||
        !can_capture(position, from, to) ||
        (chaser == prey && other_can_capture(position, to, from)))
        return false;
    if (rank_of_kind(chaser) && rank_of_kind(chaser) < rank_of_kind(prey))
        return true;
    vc_move capture = make_move(from, to, FORM_PLAIN, 0);
    struct undo undo;
    position_make(position, capture, &undo);
    bool is_protected = can_capture(position, VC_NO_SQUARE, to);
    position_unmake(position, capture, &undo);
    return !is_protected;
}

static bool attacks(const struct position *position, int from, int to) {
    uint64_t reach[MAX_SET_WORDS] = {0};
    add_reach(position, mailbox(position)[from], from, true, reach);
    return set_has(reach, to);
}

// Whether the prey has a protector, though one that may be unable to recapture.
static bool seems_protected(struct position *position, int from, int prey) {
    vc_move capture = make_move(from, prey, FORM_PLAIN, 0);
    struct undo undo;
    position_make(position, capture, &undo);
    bool has_protector = enemy_attacker(position, !position->state.turn, prey) != VC_NO_SQUARE;
    position_unmake(position, capture, &undo);
    return has_protector;
}

// An attack is an old one if the move has not touched it, or has only closed in along its line. To
// draw back along it counts as new, as in Fairy-Stockfish. The move is yet to be made.
static bool is_old_attack(const struct position *position, vc_move move, int chaser, int prey) {
    if (chaser != move_to(move))
        return attacks(position, chaser, prey);
    enum axis axis = facing_axis(position->tables, move_from(move), prey);
    return axis != AXIS_COUNT && axis == facing_axis(position->tables, chaser, prey) &&
           abs(chaser - prey) < abs(move_from(move) - prey) &&
           attacks(position, move_from(move), prey);
}

// Whether a move, which is yet to be made, starts a chase of the piece on a square: by a new
// attack, or by disabling the protector against an old one.
static bool starts_chase(struct position *position, vc_move move, int prey) {
    int seat = position->state.turn, count = 0;
    int16_t chasers[MAX_SQUARES];
    bool disables[MAX_SQUARES];
    struct undo made, passed;
    position_make(position, move, &made);
    position_pass(position, &passed);
    int attackers = is_piece_of(mailbox(position)[prey], !seat)
                        ? position_attackers(position, prey, chasers)
                        : 0;
    for (int i = 0; i < attackers; i++) {
        if (is_piece_of(mailbox(position)[chasers[i]], seat) &&
            is_chase(position, chasers[i], prey)) {
            disables[count] = seems_protected(position, chasers[i], prey);
            chasers[count++] = chasers[i];
        }
    }
    position_unpass(position, &passed);
    position_unmake(position, move, &made);
    for (int i = 0; i < count; i++) {
        int from = chasers[i] == move_to(move) ? move_from(move) : chasers[i];
        if (!is_old_attack(position, move, chasers[i], prey) ||
            (disables[i] && !is_chase(position, from, prey)))
            return true;
    }
    return false;
}

// Takes the plies back and plays them again, following the pieces that every move has chased.
static bool offends(const void *settings, const struct playfield *field, struct position *position,
                    const struct ply_log *log, int first) {
    (void)field;
    int seat = log_entry(log, first)->turn, words = position->tables->set_words;
    if (!((const struct chase *)settings)->rule[seat])
        return false;
    for (int ply = first; ply < log->count; ply++)
        if (log_entry(log, ply)->move == VC_PASS)
            return false;
    for (int ply = log->count; ply-- > first;)
        position_unmake(position, log_entry(log, ply)->move, log_undo(log, ply));
    uint64_t prey[MAX_SET_WORDS];
    for (int word = 0; word < words; word++)
        prey[word] = word_of_team(position, word, !seat);
    for (int ply = first; ply < log->count; ply++) {
        vc_move move = log_entry(log, ply)->move;
        if (position->state.turn == seat) {
            FOR_EACH_SQUARE(prey, words, square)
                if (!starts_chase(position, move, square))
                    set_remove(prey, square);
        } else if (set_has(prey, move_from(move))) {
            set_remove(prey, move_from(move));
            set_insert(prey, move_to(move));
        }
        position_make(position, move, log_undo(log, ply));
    }
    return next_in_set(prey, words, 0) != VC_NO_SQUARE;
}

static void describe(const void *settings, struct prose *prose) {
    if (!((const struct chase *)settings)->rule[prose->seat])
        return;
    vci_ending(prose, VALUE_LOSS, "Perpetual chase");
    vci_say(prose, "When a repetition ends the game, you lose if you chased one piece with "
                   "every move, and your opponent did not. A chase is a new, legal threat to "
                   "capture a piece that is unprotected, or of a higher class than the chaser: "
                   "chariots are highest, then horses and cannons, then elephants and advisors. "
                   "Threats by the general or a soldier do not count, nor those to a soldier that "
                   "has not crossed the river, or to a like piece that could capture first.");
}

const struct mechanic vci_chase = {
    .name = "chasing",
    WITH_KEYS(chase, keys),
    .compile = compile,
    .offends = offends,
    .offence = VC_REASON_PERPETUAL_CHASE,
    .describe = describe,
};
