// A turn goes on to put a wall on an empty square: an amazon's arrow, the duck, the square that a
// snail has left. With wallOrMove, it is the one or the other.
#include "mechanics/kit.h"
#include "rules/phrases.h"

enum walling {
    WALLING_NONE,
    WALLING_ARROW,
    WALLING_DUCK,
    WALLING_EDGE,
    WALLING_PAST,
    WALLING_STATIC
};

enum { MOST_DUCKS = 128 }; // a duck's move lifts every wall, and the journal must hold them

struct walls {
    int rule;
    bool is_instead_of_move;
    struct region regions[MAX_SEATS];
    uint64_t squares[2][MAX_SET_WORDS];
    struct slot mover;  // the type that has just moved
    struct slot crater; // the squares that its capture has cleared, by crater_bit()
};

enum { KEY_RULE, KEY_OR_MOVE };

static const struct key keys[] = {
    [KEY_RULE] = {CHOICE("wallingRule", "none arrow duck edge past static", WALLING_NONE),
                  INTO(walls, rule)},
    [KEY_OR_MOVE] = {SWITCH("wallOrMove", false), INTO(walls, is_instead_of_move)},
    {REGION("wallingRegion"), PER_SEAT, EVERYWHERE, INTO(walls, regions)},
};

static vc_status check_mixture(const struct walls *walls, const struct compiler *compiler) {
    const struct rules *rules = compiler->rules;
    if (rules->has_hands)
        return refuse_own_key(compiler, KEY_RULE, VC_ERROR_VARIANT,
                              "walls cannot be placed in a game with hands");
    if (setting(compiler, KEY_MOVE_FAMILY) == FAMILY_CHECKERS)
        return refuse_own_key(compiler, KEY_RULE, VC_ERROR_VARIANT,
                              "walls cannot be placed in checkers");
    if (walls->rule == WALLING_DUCK && rules->king_type)
        return refuse_own_key(compiler, KEY_RULE, VC_ERROR_VARIANT,
                              "the duck cannot shield a king; make it a commoner, as duck does");
    // A king's safety is judged before the wall is placed.
    if (rules->king_type && rules_have_step(rules, STEP_HOPS))
        return refuse_own_key(compiler, KEY_RULE, VC_ERROR_VARIANT,
                              "a wall could be a hopper's screen against the mover's own king");
    if (walls->is_instead_of_move && rules->traits.passing_seats)
        return refuse_own_key(compiler, KEY_OR_MOVE, VC_ERROR_VARIANT,
                              "a wall in place of a move cannot be told from a pass");
    return VC_OK;
}

static vc_status compile(void *settings, struct compiler *compiler) {
    struct walls *walls = settings;
    struct rules *rules = compiler->rules;
    struct traits *traits = &rules->traits;
    vc_status status = walls->rule ? check_mixture(walls, compiler) : VC_OK;
    if (status != VC_OK || !walls->rule)
        return status;
    for (int seat = 0; seat < 2; seat++) {
        set_of_region(rules, &walls->regions[seat], walls->squares[seat]);
        if (!vci_is_everywhere(rules, &walls->regions[seat]))
            vci_name_region(rules, "walls", seat, &walls->regions[seat]);
    }
    walls->mover = vci_claim_slot(compiler, 5);
    walls->crater = vci_claim_slot(compiler, 9);
    bool is_duck = walls->rule == WALLING_DUCK;
    int ducks = rules->wall_limit ? MOST_DUCKS : 1;
    rules->wall_limit = is_duck ? ducks : MAX_SQUARES;
    traits->wall_name = is_duck ? "duck" : walls->rule == WALLING_ARROW ? "arrow" : "wall";
    traits->has_sequels = true;
    traits->walls_stay = !is_duck;
    traits->sequel_is_a_turn = walls->is_instead_of_move;
    traits->extra_moves += rules_squares(rules) + 1;
    traits->most_edits += is_duck ? ducks + 1 + ALL_WAYS : 1;
    return vci_use_mechanic(compiler);
}

// The wall alone is written as a move of the seat's first piece to its own square.
static void add_moves(const void *settings, struct generator *generator) {
    struct piece_walk first = position_walk(generator->position, generator->position->state.turn);
    if (((const struct walls *)settings)->is_instead_of_move && piece_walk_next(&first))
        GRID(propose)(generator, make_move(first.square, first.square, FORM_PASS, 0), WANT_PASSES);
}

static bool has_sequel(const struct walls *walls, vc_move move) {
    return move_is(move, FORM_PASS) == walls->is_instead_of_move;
}

// The trial shows whether there is room for the wall.
static enum vetting vet(const void *settings, const struct position *position, vc_move move,
                        const struct inquiry *why) {
    (void)position;
    (void)why;
    return has_sequel(settings, move) ? VET_TRY : VET_ALLOW;
}

// A bit for each square of the three by three around a centre; 0 for any other square.
static int crater_bit(const struct position *position, int centre, int square) {
    const struct place *places = position->tables->places;
    int file = places[square].file - places[centre].file,
        rank = places[square].rank - places[centre].rank;
    return abs(file) <= 1 && abs(rank) <= 1 ? 1 << (3 * rank + file + 4) : 0;
}

static void play(const void *settings, struct position *position, vc_move move,
                 struct journal *journal) {
    const struct walls *walls = settings;
    if (!has_sequel(walls, move))
        return;
    int to = move_to(move), crater = 0;
    if (journal_victim(journal)) {
        crater = crater_bit(position, to, to);
        for (int i = 2; i < journal->count && position->rules->traits.captures_explode; i++)
            crater |=
                journal->edits[i].from >= 0 ? crater_bit(position, to, journal->edits[i].from) : 0;
    }
    slot_set(position->state.slots, walls->crater, crater);
    slot_set(position->state.slots, walls->mover,
             piece_type(journal->count ? journal->edits[0].before : mailbox(position)[to]));
    GRID(await_sequel)(position, move);
}

static bool is_on_edge(const struct position *position, int square) {
    for (int way = 0; way < STRAIGHT_WAYS; way++) {
        int next = square_beyond(position, square, way_of(way));
        if (next == VC_NO_SQUARE || mailbox(position)[next] == WALL)
            return true;
    }
    return false;
}

// The squares that the rule offers, empty or not.
static void find_candidates(const struct walls *walls, const struct position *position,
                            uint64_t *set) {
    vc_move move = position->state.first_step;
    bool is_anywhere = walls->rule != WALLING_ARROW && walls->rule != WALLING_PAST;
    memset(set, is_anywhere ? 0xff : 0, (size_t)position->tables->set_words * sizeof *set);
    if (walls->rule == WALLING_PAST)
        set_insert(set, move_from(move));
    if (walls->rule != WALLING_ARROW)
        return;
    int path[MAX_CHAIN + 1],
        landing = move_is_castling(move) && vci_move_path(position->rules, move, path)
                      ? path[1]
                      : move_to(move);
    int piece = make_piece(position->state.turn, slot_get(position->state.slots, walls->mover));
    add_reach(position, piece, landing, false, set);
}

static void add_sequels(const void *settings, struct generator *generator) {
    const struct walls *walls = settings;
    const struct position *position = generator->position;
    int crater = slot_get(position->state.slots, walls->crater),
        words = position->tables->set_words;
    uint64_t open[MAX_SET_WORDS];
    find_candidates(walls, position, open);
    for (int word = 0; word < words; word++)
        open[word] &= walls->squares[position->state.turn][word] & ~word_occupied(position, word);
    FOR_EACH_SQUARE(open, words, square) {
        if (generator->count >= generator->enough)
            return;
        if (!(crater &&
              (crater & crater_bit(position, move_to(position->state.first_step), square))) &&
            (walls->rule != WALLING_EDGE || is_on_edge(position, square)))
            GRID(consider)(generator, make_sequel(square));
    }
}

static void play_sequel(const void *settings, struct position *position, vc_move sequel,
                        struct journal *journal) {
    const struct walls *walls = settings;
    slot_set(position->state.slots, walls->mover, 0);
    slot_set(position->state.slots, walls->crater, 0);
    uint64_t ducks[MAX_SET_WORDS];
    int words = walls->rule == WALLING_DUCK ? position->tables->set_words : 0;
    for (int word = 0; word < words; word++)
        ducks[word] = position->words[word][0] & position->words[word][1];
    bool is_placed = false;
    FOR_EACH_SQUARE(ducks, words, square) {
        if (is_placed || journal_arrival(journal, square)) {
            GRID(replace)(position, journal, square, NO_PIECE);
        } else {
            GRID(shift)(position, journal, square, move_to(sequel));
            is_placed = true;
        }
    }
    if (!is_placed)
        GRID(replace)(position, journal, move_to(sequel), WALL);
}

static bool explain(const void *settings, const struct inquiry *inquiry, vc_move move,
                    const uint8_t *after) {
    static const char *const rule_words[] = {
        [WALLING_ARROW] = "is shot from where the piece lands, in the way that it moves",
        [WALLING_EDGE] = "goes on the edge of the board, or beside another",
        [WALLING_PAST] = "goes on the square that the piece has left",
    };
    const struct walls *walls = settings;
    const struct rules *rules = inquiry->rules;
    const char *name = rules->traits.wall_name;
    int square = move_wall(move);
    if (square == VC_NO_SQUARE)
        return has_sequel(walls, move) && vci_conclude(inquiry, VC_REFUSAL_WALL, VC_NO_SQUARE,
                                                       "it leaves no square for the %s", name);
    if (!has_sequel(walls, move))
        return vci_conclude(inquiry, VC_REFUSAL_WALL, square, "no %s follows that move", name);
    if (after[square] == WALL && walls->rule == WALLING_DUCK)
        return vci_conclude(inquiry, VC_REFUSAL_WALL, square, "the duck must move");
    if (after[square] != NO_PIECE)
        return vci_conclude(inquiry, VC_REFUSAL_WALL, square, "%s is in the way of the %s",
                            vci_piece_phrase(rules, after, square).text, name);
    bool has_words = walls->rule < COUNT_OF(rule_words) && rule_words[walls->rule];
    if (has_words && set_has(walls->squares[inquiry->layout.turn], square))
        return vci_conclude(inquiry, VC_REFUSAL_WALL, square, "the %s %s", name,
                            rule_words[walls->rule]);
    return vci_conclude(inquiry, VC_REFUSAL_WALL, square, "the %s may not go on %s", name,
                        vci_square_name(rules, square).text);
}

static void describe(const void *settings, struct prose *prose) {
    static const char *const places[] = {
        [WALLING_ARROW] = ("shoot an arrow from the piece that moved, to any empty square that it "
                           "could now move to"),
        [WALLING_DUCK] = "move the duck to another empty square, or at first put it on one",
        [WALLING_EDGE] =
            "put a wall on an empty square at the edge of the board, or beside another wall",
        [WALLING_PAST] = "put a wall on the square that your piece has left",
        [WALLING_STATIC] = "put a wall on an empty square",
    };
    const struct walls *walls = settings;
    const struct rules *rules = prose->rules;
    const struct region *region = &walls->regions[prose->seat];
    vci_special_rule(prose, walls->rule == WALLING_DUCK    ? "The duck"
                            : walls->rule == WALLING_ARROW ? "Arrows"
                                                           : "Walls");
    vci_say(prose, "{text} {text}.",
            walls->is_instead_of_move ? "Instead of moving, you may" : "After each move you must",
            places[walls->rule]);
    if (!vci_is_everywhere(rules, region))
        vci_say(prose, "It may go only on {squares}.", region);
    vci_say(prose, "The {text} cannot be captured, and blocks both sides as a piece does{text}.",
            rules->traits.wall_name,
            walls->rule == WALLING_DUCK ? "" : ", for the rest of the game");
}

const struct mechanic vci_walls = {
    .name = "walls",
    WITH_KEYS(walls, keys),
    .compile = compile,
    .add_moves = add_moves,
    .watches = watch_all,
    .vet = vet,
    .play = play,
    .add_sequels = add_sequels,
    .play_sequel = play_sequel,
    .explain = explain,
    .describe = describe,
};
