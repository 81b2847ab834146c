// Legal moves on the grid.
#include <string.h>

#include "board/grid/herd.h"

enum { MAX_CHECKERS_MOVES = 25 * MAX_CHAIN };

static type_set open_promotions(const struct position *position, int piece) {
    const struct rules *rules = position->rules;
    int seat = piece_seat(piece);
    type_set promotions = rules->types[piece_type(piece)].seats[seat].promotions;
    for (uint64_t rest = position->tables->has_limits ? promotions : 0; rest;) {
        int type = pop_lowest_bit(&rest);
        int count = 0;
        for (uint64_t alike = rules->types[type].alike; alike;)
            count += position_count_on_board(position, seat, pop_lowest_bit(&alike));
        if (rules->types[type].limit && count >= rules->types[type].limit)
            promotions &= ~(1U << type);
    }
    return promotions;
}

static bool is_safe(const struct generator *generator, int from, int to) {
    const struct position *position = generator->position;
    const struct danger *danger = &generator->danger;
    if (generator->ignores_king ||
        (position->pieces[to] && piece_type(position->pieces[to]) == position->rules->king_type))
        return true;
    if (from == position->kings[position->state.turn])
        return GRID(is_safe_step)(position, to);
    if (set_has(danger->screens, from) || set_has(danger->gaps, to))
        return GRID(is_safe_after)(position, from, from, to);
    return !danger->is_check;
}

static void offer_outcomes(struct generator *generator, int from, int to, int outcomes) {
    const struct position *position = generator->position;
    int piece = position->pieces[from];
    bool is_capture = position->pieces[to] != NO_PIECE;
    type_set promotions = outcomes & OUTCOME_PROMOTES ? open_promotions(position, piece) : 0;
    if (promotions && position->rules->types[piece_type(piece)].always_promotes)
        outcomes &= ~OUTCOME_STAYS;
    if ((outcomes & OUTCOME_STAYS) &&
        (generator->wanted & (is_capture ? WANT_CAPTURES : WANT_STEPS)))
        GRID(offer)(generator, make_move(from, to, FORM_PLAIN, 0));
    if (generator->wanted & (is_capture ? WANT_CAPTURES : WANT_PROMOTIONS))
        for (uint64_t rest = promotions; rest;)
            GRID(offer)(generator, make_move(from, to, FORM_PLAIN, pop_lowest_bit(&rest)));
}

// The landings of a lane that could give a wanted move.
ALWAYS_INLINE uint64_t wanted_landings(const struct position *position, const struct lane *lane,
                                       int team, int wanted) {
    uint64_t enemies = position->words[lane->word][!team];
    int quiet = WANT_STEPS | (lane->outcomes & OUTCOME_PROMOTES ? WANT_PROMOTIONS : 0);
    // In a search for captures, most lanes have no enemy on them at all.
    if (!(wanted & quiet) && !(lane->captures & enemies))
        return 0;
    return lane_landings(position, lane, team) &
           ((wanted & WANT_CAPTURES ? enemies : 0) | (wanted & quiet ? ~enemies : 0));
}

// Looks at each move of a piece by itself.
static NEVER_INLINE void generate_warily(struct generator *generator, int from) {
    const struct position *position = generator->position;
    const struct board_tables *tables = position->tables;
    int piece = position->pieces[from];
    bool overlaps = tables_of_piece(tables, piece)->overlaps;
    uint64_t seen[MAX_SET_WORDS];
    if (overlaps)
        memset(seen, 0, sizeof seen);
    struct lanes lanes = lanes_of(tables, piece, from);
    for (const struct lane *lane = lanes.next; lane < lanes.end; lane++) {
        uint64_t landings =
            wanted_landings(position, lane, seat_team(piece_seat(piece)), generator->wanted);
        if (generator->only_to >= 0)
            landings &= lane_bit(tables, lane, generator->only_to);
        while (landings) {
            int to = lane_square(lane, pop_lowest_bit(&landings));
            if (overlaps && set_has(seen, to))
                continue;
            if (overlaps)
                seen[to >> 6] |= (uint64_t)1 << (to & 63);
            if (is_safe(generator, from, to))
                offer_outcomes(generator, from, to, lane->outcomes);
        }
    }
}

// For a piece whose every move is legal.
ALWAYS_INLINE int count_freely(const struct position *position, int piece, int from, int team) {
    int count = 0;
    for (struct lanes lanes = lanes_of(position->tables, piece, from); lanes.next < lanes.end;
         lanes.next++)
        count += bit_count(lane_landings(position, lanes.next, team)) * lanes.next->weight;
    return count;
}

ALWAYS_INLINE void list_freely(struct generator *generator, int piece, int from, int team) {
    const struct position *position = generator->position;
    struct lanes lanes = lanes_of(position->tables, piece, from);
    for (const struct lane *lane = lanes.next; lane < lanes.end; lane++) {
        uint64_t landings = wanted_landings(position, lane, team, generator->wanted);
        while (UNLIKELY(lane->outcomes != OUTCOME_STAYS) && landings)
            offer_outcomes(generator, from, lane_square(lane, pop_lowest_bit(&landings)),
                           lane->outcomes);
        vc_move *next = generator->moves + generator->count;
        generator->count += bit_count(landings);
        while (landings)
            *next++ = make_move(from, lane_square(lane, pop_lowest_bit(&landings)), FORM_PLAIN, 0);
    }
}

ALWAYS_INLINE void generate_pieces(struct generator *generator, bool is_counting) {
    const struct position *position = generator->position;
    const struct board_tables *tables = position->tables;
    int seat = position->state.turn, team = seat_team(seat);
    int king = position->kings[seat];
    bool is_wary = generator->danger.has_gaps || tables->has_limits ||
                   position->rules->checks_forbidden ||
                   (is_counting && generator->wanted != WANT_ALL);
    int counted = 0;
    for (int word = 0; word < tables->set_words; word++) {
        uint64_t watched = is_wary ? UINT64_MAX : generator->danger.screens[word];
        watched |= (uint64_t)(king >> 6 == word) << (king & 63);
        uint64_t own = position->words[word][team];
        uint64_t herd = own & ~watched & position->pawns[word] & tables->herds[team][word].members;
        if (herd)
            generate_herd(generator, team, word, herd, is_counting);
        for (uint64_t free = own & ~(watched | herd); free;) {
            int from = word * 64 + pop_lowest_bit(&free), piece = position->pieces[from];
            if (UNLIKELY(tables->has_odd_pieces) &&
                (piece_seat(piece) != seat || tables_of_piece(tables, piece)->overlaps))
                watched |= (uint64_t)1 << (from & 63);
            else if (is_counting)
                counted += count_freely(position, piece, from, team);
            else
                list_freely(generator, piece, from, team);
        }
        for (watched &= own; watched;) {
            int from = word * 64 + pop_lowest_bit(&watched);
            if (piece_seat(position->pieces[from]) == seat)
                generate_warily(generator, from);
        }
    }
    generator->count += counted;
}

// The danger is large, and mostly unused, so it is left for find_danger to fill.
ALWAYS_INLINE void start(struct generator *generator, struct position *position, int wanted,
                         vc_move *moves) {
    generator->position = position;
    generator->wanted = wanted;
    generator->only_to = VC_NO_SQUARE;
    generator->ignores_king = false;
    generator->moves = moves;
    generator->count = 0;
    GRID(find_danger)(position, &generator->danger);
}

ALWAYS_INLINE int generate(struct generator *generator, bool is_counting) {
    const struct position *position = generator->position;
    int seat = position->state.turn;
    if (generator->wanted & ~WANT_DROPS)
        generate_pieces(generator, is_counting);
    if ((position->state.rights >> 2 * seat & 3) && (generator->wanted & WANT_STEPS))
        GRID(generate_castling)(generator);
    if (position->state.passed && (generator->wanted & WANT_CAPTURES))
        GRID(generate_en_passant)(generator, UINT32_MAX);
    if (position->held_types[seat] && (generator->wanted & WANT_DROPS))
        GRID(generate_drops)(generator, UINT32_MAX);
    return generator->count;
}

static int count_wanted(struct position *position, int wanted) {
    struct generator generator;
    start(&generator, position, wanted, NULL);
    return generate(&generator, true);
}

// The kinds of move that an ending, a compulsory capture or a compulsory drop leaves open.
static int permitted(struct position *position) {
    if (UNLIKELY(position->state.goal_reason))
        return 0;
    if (LIKELY(!position->tables->is_restricted))
        return WANT_ALL;
    int compulsory = position->rules->must_drop ? WANT_DROPS : WANT_CAPTURES;
    return count_wanted(position, compulsory) > 0 ? compulsory : WANT_ALL;
}

static bool is_checkers(const struct position *position) {
    return position->tables->is_restricted && position->rules->family == FAMILY_CHECKERS;
}

int GRID(generate)(struct position *position, enum move_class wanted, vc_move *moves) {
    if (UNLIKELY(is_checkers(position))) {
        int count = vci_grid_checkers_moves(position, moves);
        bool is_noisy = count > 0 && move_form(moves[0]) == FORM_CHAIN;
        return wanted & (is_noisy ? MOVES_NOISY : MOVES_QUIET) ? count : 0;
    }
    int kinds = (wanted & MOVES_NOISY ? WANT_CAPTURES | WANT_PROMOTIONS : 0) |
                (wanted & MOVES_QUIET ? WANT_STEPS | WANT_DROPS : 0);
    struct generator generator;
    start(&generator, position, kinds & permitted(position), moves);
    return generate(&generator, false);
}

int GRID(count_moves)(struct position *position) {
    if (UNLIKELY(is_checkers(position))) {
        vc_move moves[MAX_CHECKERS_MOVES];
        return vci_grid_checkers_moves(position, moves);
    }
    return count_wanted(position, permitted(position));
}

int GRID(generate_to)(struct position *position, int type, int to, vc_move *moves) {
    if (is_checkers(position)) {
        int kept = 0;
        for (int i = 0, count = vci_grid_checkers_moves(position, moves); i < count; i++)
            if (move_to(moves[i]) == to &&
                piece_type(position->pieces[move_from(moves[i])]) == type)
                moves[kept++] = moves[i];
        return kept;
    }
    struct generator generator;
    start(&generator, position, permitted(position), moves);
    generator.only_to = to;
    for (struct piece_walk walk = position_walk(position, position->state.turn);
         piece_walk_next(&walk);)
        if (piece_type(walk.piece) == type)
            generate_warily(&generator, walk.square);
    if (generator.wanted & WANT_CAPTURES)
        GRID(generate_en_passant)(&generator, 1U << type);
    return generator.count;
}

// Lists the few moves that could equal a given one.
static int list_rivals(struct position *position, vc_move move, vc_move *moves) {
    if (is_checkers(position))
        return vci_grid_checkers_moves(position, moves);
    struct generator generator;
    start(&generator, position, permitted(position), moves);
    generator.only_to = move_to(move);
    int piece = position->pieces[move_from(move)];
    enum move_form form = move_form(move);
    if (form == FORM_PLAIN && piece != NO_PIECE && piece_seat(piece) == position->state.turn)
        generate_warily(&generator, move_from(move));
    else if (form == FORM_DROP && (generator.wanted & WANT_DROPS))
        GRID(generate_drops)(&generator, 1U << move_type(move));
    else if (form == FORM_CASTLING && (generator.wanted & WANT_STEPS))
        GRID(generate_castling)(&generator);
    else if (form == FORM_EN_PASSANT && (generator.wanted & WANT_CAPTURES))
        GRID(generate_en_passant)(&generator, 1U << piece_type(piece));
    return generator.count;
}

bool GRID(is_legal)(struct position *position, vc_move move) {
    if (max_int(move_from(move), move_to(move)) >= position->tables->squares)
        return false;
    vc_move moves[MAX_CHECKERS_MOVES];
    for (int count = list_rivals(position, move, moves); count > 0; count--)
        if (moves[count - 1] == move)
            return true;
    return false;
}

bool GRID(has_unsafe_move)(struct position *position) {
    struct generator generator = {
        .position = position, .wanted = WANT_ALL, .only_to = VC_NO_SQUARE, .ignores_king = true};
    for (struct piece_walk walk = position_walk(position, position->state.turn);
         piece_walk_next(&walk);)
        generate_warily(&generator, walk.square);
    GRID(generate_drops)(&generator, UINT32_MAX);
    return generator.count > 0;
}
