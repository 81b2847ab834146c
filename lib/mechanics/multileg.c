// The moves of XBetza that the board's tables cannot hold: those of the lion, the locust, bent and
// crooked riders and swappers, and any move round a cylinder. multileg_walk.c finds where they
// lead.
#include "board/promoted.h"
#include "mechanics/multileg_walk.h"
#include "mechanics/royal.h"

enum { MOST_WAYS = 20000, MOST_DETOURS = 2048 }; // of one piece

static bool has_detours(const struct multileg *move) {
    for (int leg = 0; leg < move->leg_count; leg++)
        if (move->legs[leg].modes &
            (leg < move->leg_count - 1 ? LEG_TAKES | LEG_UNLOADS : LEG_UNLOADS))
            return true;
    return false;
}

// In thousandths, the ways in which a move can end: at most, and on a board in mid-game.
struct tally {
    int64_t most, usual;
};

static struct tally tally_ways(const struct rules *rules, const struct multileg *move) {
    enum { ONE = 1000, ON_BOARD = 750, SLIDE = 2400, OCCUPIED = 300 };
    struct tally tally = {ONE, ONE};
    for (int i = 0, range = move->range; i < move->leg_count && tally.most <= MOST_WAYS * ONE;
         i++) {
        int modes = move->legs[i].modes, ways = bit_count(move->legs[i].turns)
                                                << (move->leg_count == 1 && (modes & LEG_BENDS));
        bool is_last = i == move->leg_count - 1,
             stops_once = !(modes & LEG_MOVES) || (modes & LEG_MATCHES);
        int reach = min_int(range, modes & LEG_WRAPS
                                       ? MAX_SIDE
                                       : max_int(max_int(rules->files, rules->ranks), ALL_WAYS));
        tally.most *= ways * (stops_once ? 1 : reach) +
                      ways * (!is_last && (modes & LEG_TAKES) && (modes & LEG_HOPS));
        tally.usual = tally.usual * ways *
                      (stops_once && !is_last ? OCCUPIED
                       : range > 1            ? SLIDE
                                              : ON_BOARD) /
                      ONE;
        range = modes & (LEG_GRASSHOPS | LEG_TOGGLES) ? (range == 1 ? MAX_SIDE : 1) : range;
    }
    tally.most /= ONE;
    return tally;
}

// The evaluation would go by the steps alone, so a piece with no value is given one by its reach.
static void estimate_value(struct piece_type *type, int64_t usual) {
    enum { PER_SQUARE = 130, HIGHEST = 4000 };
    int64_t squares = usual;
    for (int i = 0; i < type->step_count; i++)
        squares += (type->steps[i].range > 1 ? 1000 : 375) *
                   bit_count(type->steps[i].flags & (STEP_MOVES | STEP_CAPTURES));
    if (usual && !type->middlegame_value && !type->endgame_value && !type->is_pawn &&
        type->kind != KIND_KING)
        type->middlegame_value = type->endgame_value =
            (int)(squares < HIGHEST * 1000 / PER_SQUARE ? squares * PER_SQUARE / 1000 : HIGHEST);
}

// A move with a detour has no room to name a promotion, so its piece must have no choice of one.
static bool chooses_promotion(const struct rules *rules, const struct piece_type *type) {
    for (const struct type_rules *own = type->seats; own < type->seats + 2; own++) {
        bool is_forced = type->always_promotes ||
                         (!type->promotes_leaving &&
                          vci_same_squares(rules, &own->may_promote, &own->must_promote));
        if (own->promotions && !region_is_empty(&own->may_promote) &&
            (has_several(own->promotions) || !is_forced || type->promotes_on_capture ||
             type->unpromoted))
            return true;
    }
    return false;
}

// Why a type's moves cannot be played, or null.
static const char *measure(struct rules *rules, struct piece_type *type) {
    int64_t ways = 0, detours = 0, usual = 0;
    bool unloads = false;
    for (const struct multileg *move = type->multilegs;
         move < type->multilegs + type->multileg_count; move++) {
        struct tally tally = tally_ways(rules, move);
        ways += tally.most;
        detours += has_detours(move) ? tally.most : 0;
        usual += move->only_wraps || move->is_initial ? 0 : tally.usual;
        for (int leg = 0; leg < move->leg_count; leg++)
            unloads |= move->legs[leg].modes & LEG_UNLOADS;
    }
    if (ways > MOST_WAYS || detours > MOST_DETOURS)
        return "has too many ways to move";
    if (detours && rules_squares(rules) > MAX_DETOUR_SQUARES)
        return "captures on its way or unloads, which needs a board of at most 512 squares";
    if (detours && chooses_promotion(rules, type))
        return "captures on its way or unloads, so it needs one compulsory promotion, or none";
    if (unloads && rules->captures_go_to_hand)
        return "unloads its captures, which contradicts capturesToHand";
    int forms = 1 + bit_count(type->seats[0].promotions | type->seats[1].promotions);
    type->multileg_moves = min_int((int)ways, rules_squares(rules)) * forms + (int)detours;
    rules->traits.has_detours |= detours > 0;
    estimate_value(type, usual);
    return NULL;
}

static vc_status compile(void *settings, struct compiler *compiler) {
    (void)settings;
    struct rules *rules = compiler->rules;
    for (struct piece_type *type = rules->types + 1; type <= rules->types + rules->type_count;
         type++) {
        if (type->multileg_count == 0)
            continue;
        const char *fault = rules->seat_count > 2
                                ? "has a move that is not supported with four seats"
                                : measure(rules, type);
        if (fault)
            return vci_blame_line(compiler->error,
                                  vci_fail(compiler->error, VC_ERROR_VARIANT, "%s: the %s %s",
                                           vci_kind(type->kind).key, type->name, fault),
                                  compiler->draft->pieces[type->kind].movement.line);
        rules->traits.has_multileg = true;
    }
    if (!rules->traits.has_multileg)
        return VC_OK;
    rules->traits.is_cylinder = setting(compiler, KEY_CYLINDER);
    rules->traits.most_edits++;
    return vci_use_mechanic_by_trial(compiler);
}

static const struct type_rules *rules_of_mover(const struct position *position, int from) {
    int piece = mailbox(position)[from];
    return &position->rules->types[piece_type(piece)].seats[piece_seat(piece)];
}

static bool is_royal(const struct position *position, int piece) {
    return has_type(vci_royal_types(position, piece_seat(piece), NULL), piece_type(piece));
}

// A piece is put down only on an empty square where it could stand, and an enemy king not at all.
static bool may_unload(const struct position *position, int from, const struct arrival *arrival) {
    int load = mailbox(position)[arrival->to];
    return (arrival->unload == from || mailbox(position)[arrival->unload] == NO_PIECE) &&
           rules_in(position->rules, &rules_of_mover(position, arrival->to)->stands,
                    arrival->unload) &&
           (piece_seat(load) == piece_seat(mailbox(position)[from]) || !is_royal(position, load));
}

// The type that a detour turns a piece into, or 0.
static int promotion_by_detour(const struct position *position, int piece, int from, int to) {
    const struct rules *rules = position->rules;
    const struct piece_type *type = &rules->types[piece_type(piece)];
    const struct type_rules *own = &type->seats[piece_seat(piece)];
    bool promotes = rules_in(rules, &own->may_promote, to) ||
                    (type->promotes_leaving && rules_in(rules, &own->may_promote, from));
    type_set open = promotes && to != from
                        ? GRID(open_promotions)(position, piece_seat(piece), own->promotions)
                        : 0;
    return open ? lowest_bit(open) : 0;
}

// The move that an arrival makes, without its promotion; or VC_NO_MOVE.
static vc_move move_of(const struct position *position, int from, const struct arrival *arrival) {
    const struct type_rules *own = rules_of_mover(position, from);
    int to = arrival->to, via = max_int(arrival->victim, arrival->unload);
    if (to != from && !rules_in(position->rules, &own->allowed, to))
        return VC_NO_MOVE;
    if (arrival->is_tame && to != from && mailbox(position)[to] &&
        is_royal(position, mailbox(position)[to]))
        return VC_NO_MOVE;
    if (via == VC_NO_SQUARE || via == to)
        return to == from ? VC_NO_MOVE : make_move(from, to, FORM_PLAIN, 0);
    bool is_barred = (to != from && rules_in(position->rules, &own->must_promote, to) &&
                      !promotion_by_detour(position, mailbox(position)[from], from, to)) ||
                     (via == arrival->unload && !may_unload(position, from, arrival));
    return is_barred ? VC_NO_MOVE : make_detour(from, via, to);
}

// Listing one piece's moves, each once.
struct listing {
    struct generator *generator;
    int from;
    uint64_t reached[MAX_SET_WORDS];
    int detour_count;
    uint32_t detours[MOST_DETOURS];
};

static bool list_arrival(void *context, const struct arrival *arrival) {
    struct listing *listing = context;
    struct generator *generator = listing->generator;
    int to = arrival->to;
    vc_move move = generator->only_to < 0 || generator->only_to == to
                       ? move_of(generator->position, listing->from, arrival)
                       : VC_NO_MOVE;
    bool is_swap = arrival->unload == listing->from;
    if (move == VC_NO_MOVE)
        return false;
    // A swap is written as a plain move is, so only one of the two can stand.
    if (move_form(move) != FORM_CHAIN || is_swap) {
        if (set_has(listing->reached, to))
            return false;
        set_insert(listing->reached, to);
    }
    for (int i = 0; i < listing->detour_count; i++)
        if (listing->detours[i] == move)
            return false;
    if (move_form(move) != FORM_CHAIN) {
        GRID(offer_landing)(generator, listing->from, to);
    } else if (generator->wanted & (arrival->victim == VC_NO_SQUARE ? WANT_STEPS : WANT_CAPTURES)) {
        listing->detours[listing->detour_count++] = (uint32_t)move;
        GRID(offer)(generator, move);
    }
    return generator->count >= generator->enough;
}

// The squares that the board lists for a piece by itself.
static void find_stepped(const struct position *position, int piece, int from, uint64_t *squares) {
    uint64_t quiet[MAX_SET_WORDS] = {0}, attacked[MAX_SET_WORDS] = {0};
    add_reach(position, piece, from, false, quiet);
    add_reach(position, piece, from, true, attacked);
    for (int word = 0; word < position->tables->set_words; word++)
        squares[word] = (quiet[word] & ~word_occupied(position, word)) |
                        (attacked[word] & word_of_team(position, word, !piece_seat(piece)));
}

static void add_moves(const void *settings, struct generator *generator) {
    (void)settings;
    const struct position *position = generator->position;
    for (struct piece_walk walk = position_walk(position, position->state.turn);
         piece_walk_next(&walk);) {
        int type = piece_type(walk.piece);
        if (!position->rules->types[type].multileg_count || !has_type(generator->movers, type) ||
            (generator->sought && move_from(generator->sought) != walk.square))
            continue;
        struct listing listing; // its detours are too many to clear
        listing.generator = generator;
        listing.from = walk.square;
        listing.detour_count = 0;
        find_stepped(position, walk.piece, walk.square, listing.reached);
        vci_walk_multilegs(&(struct walk){position, NO_OVERLAY, VC_NO_SQUARE, walk.square,
                                          list_arrival, &listing});
    }
}

static void unload(struct position *position, int square, struct journal *journal) {
    struct edit *load = &journal->edits[1];
    GRID(replace)(position, journal, square, load->before);
    *load = (struct edit){load->before, load->before, load->from, (int16_t)square};
    journal->count--; // it has moved, and is not a new piece
}

// The board has moved the piece, and taken what stood where it landed.
static void play(const void *settings, struct position *position, vc_move move,
                 struct journal *journal) {
    (void)settings;
    if (move_form(move) != FORM_CHAIN)
        return;
    int from = move_from(move), via = move_via(move), to = move_to(move);
    int piece = journal->edits[0].before,
        promotion = promotion_by_detour(position, piece, from, to);
    if (mailbox(position)[via] != NO_PIECE)
        GRID(capture)(position, journal, via, position->state.turn);
    else
        unload(position, via, journal);
    if (promotion)
        GRID(replace)
    (position, journal, to,
     promoted_piece(position->rules, piece, make_move(from, to, FORM_PLAIN, promotion)));
}

static bool captures_target(void *context, const struct arrival *arrival) {
    const struct walk *walk = context;
    const struct type_rules *own = rules_of_mover(walk->position, walk->from);
    bool lands_on_it =
        arrival->to == walk->target && arrival->unload == VC_NO_SQUARE && !arrival->is_tame;
    return (lands_on_it || arrival->victim == walk->target) &&
           (arrival->to == walk->from ||
            rules_in(walk->position->rules, &own->allowed, arrival->to));
}

static int add_attackers(const void *settings, const struct position *position, int square,
                         int team, const struct overlay *overlay, int16_t *squares) {
    (void)settings;
    int count = 0;
    struct walk walk = {position, overlay ? *overlay : NO_OVERLAY, square, 0, captures_target,
                        &walk};
    for (struct piece_walk pieces = position_walk(position, team); piece_walk_next(&pieces);) {
        walk.from = pieces.square;
        if (walk.from != square &&
            position->rules->types[piece_type(pieces.piece)].multileg_count &&
            vci_walk_multilegs(&walk))
            squares[count++] = (int16_t)walk.from;
    }
    return count;
}

struct question {
    const struct inquiry *inquiry;
    bool arrives, unloads;
};

// True if a mechanic objects to the move.
static bool ask_about(void *context, const struct arrival *arrival) {
    struct question *question = context;
    const struct inquiry *inquiry = question->inquiry;
    vc_move move = arrival->to == inquiry->to ? move_of(inquiry->position, inquiry->from, arrival)
                                              : VC_NO_MOVE;
    question->arrives |= move != VC_NO_MOVE && inquiry->to != inquiry->from;
    question->unloads |= move != VC_NO_MOVE && arrival->unload != VC_NO_SQUARE;
    return move_form(move) == FORM_CHAIN && position_is_forbidden(inquiry->position, move, inquiry);
}

static bool explain_reach(const void *settings, const struct inquiry *inquiry,
                          struct reach *reach) {
    (void)settings;
    struct question question = {inquiry, false, false};
    bool is_explained =
        reach->kind != REACH_OPEN &&
        vci_walk_multilegs(&(struct walk){inquiry->position, NO_OVERLAY, VC_NO_SQUARE,
                                          inquiry->from, ask_about, &question});
    if (question.arrives)
        *reach = (struct reach){
            .kind = REACH_OPEN, .square = VC_NO_SQUARE, .is_unorthodox = question.unloads};
    return is_explained;
}

const struct mechanic vci_multileg = {
    .name = "multi-leg moves",
    .compile = compile,
    .add_moves = add_moves,
    .play = play,
    .add_attackers = add_attackers,
    .explain_reach = explain_reach,
    .describe = vci_describe_multilegs,
};
