// The narrow geometry's tables, made from the lanes.
#include "board/grid/prepare.h"

#include "board/grid/narrow/tables.h"

enum { ALIGNMENT = sizeof(struct narrow_reach) };

struct builder {
    struct board_tables *tables;
    struct narrow_tables *narrow;
    char *room;
    struct lame_leap *lame_leaps;
    uint32_t lame_count;
};

bool vci_fits_narrow_grid(const struct rules *rules) {
    return rules_squares(rules) <= BITS128_WIDTH &&
           max_int(rules->files, rules->ranks) <= NARROW_LONGEST_LINE;
}

static size_t padded(size_t size) {
    return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

static void *claim(struct builder *builder, size_t size) {
    builder->room += padded(size);
    return builder->room - padded(size);
}

// But for how it shuns and promotes. `lame_count` grows by its lame lanes.
static int manner_of(const struct board_tables *tables, int piece, size_t *lame_count) {
    static const int manners[] = {
        [LANE_LAME] = LEAPS_LAMELY, [LANE_HOP] = HOPS, [LANE_VAULT] = VAULTS};
    int manner = 0;
    for (int square = 0; square < tables->squares; square++) {
        const uint16_t *lines = tables->places[square].lines;
        struct lanes lanes = lanes_of(tables, piece, square);
        for (const struct lane *lane = lanes.next; lane < lanes.end; lane++) {
            bool is_straight = lane->word == lines[AXIS_RANK] || lane->word == lines[AXIS_FILE];
            manner |= manners[lane->kind];
            if (lane->word >= tables->set_words)
                manner |= is_straight ? RIDES_STRAIGHT : RIDES_DIAGONALLY;
            *lame_count += lane->kind == LANE_LAME;
        }
    }
    return manner;
}

static bits128 squares_of_lane(const struct builder *builder, const struct lane *lane,
                               uint64_t bits) {
    bits128 squares = NO_BITS;
    while (bits)
        squares |= builder->narrow->bits[lane_square(lane, pop_lowest_bit(&bits))];
    return squares;
}

static bits128 squares_of_region(const struct builder *builder, const struct region *region) {
    bits128 squares = NO_BITS;
    for (int square = 0; square < builder->tables->squares; square++)
        if (rules_in(builder->tables->rules, region, square))
            squares |= builder->narrow->bits[square];
    return squares;
}

// The leaps of one piece and square, which begin at `first`, share an entry if they share legs.
static struct landings *lame_landings(struct builder *builder, const struct lane *lane,
                                      uint32_t first) {
    bits128 legs = NO_BITS;
    for (int i = 0; i < lane->leg_count; i++)
        legs |= builder->narrow->bits[lane->leg + i * lane->leg_stride];
    while (first < builder->lame_count && bits128_any(builder->lame_leaps[first].legs ^ legs))
        first++;
    builder->lame_count += first == builder->lame_count;
    builder->lame_leaps[first].legs = legs;
    return &builder->lame_leaps[first].landings;
}

static void add_lane(struct builder *builder, int piece, int from, const struct lane *lane,
                     struct landings *landings) {
    struct narrow_tables *narrow = builder->narrow;
    bits128 captures = squares_of_lane(builder, lane, lane->captures);
    landings->moves |= squares_of_lane(builder, lane, lane->moves);
    landings->captures |= captures;
    bool is_leap = lane->kind == LANE_LEAP || lane->kind == LANE_LAME;
    for (struct bit_walk walk = bits128_walk(captures); bit_walk_next(&walk);) {
        struct narrow_sources *sources = &narrow->sources[seat_team(piece_seat(piece))][walk.index];
        *(is_leap ? &sources->leaps : &sources->lines) |= narrow->bits[from];
    }
    if (!is_leap && lane->captures)
        builder->tables->pieces[piece].parts[PART_RIDERS] = UINT64_MAX;
}

static void build_reaches(struct builder *builder, int piece) {
    const struct board_tables *tables = builder->tables;
    struct narrow_piece *own = &builder->narrow->pieces[piece];
    size_t squares = (size_t)tables->squares;
    bool does_hop = own->manner & (HOPS | VAULTS);
    struct narrow_reach *reaches = claim(builder, squares * sizeof *reaches);
    struct narrow_hops *hops = claim(builder, does_hop ? squares * sizeof *hops : 0);
    uint32_t *firsts = claim(builder, (squares + 1) * sizeof *firsts);
    firsts[0] = builder->lame_count;
    for (int from = 0; from < tables->squares; firsts[++from] = builder->lame_count) {
        struct lanes lanes = lanes_of(tables, piece, from);
        for (const struct lane *lane = lanes.next; lane < lanes.end; lane++)
            add_lane(builder, piece, from, lane,
                     lane->kind == LANE_LEAP    ? &reaches[from].leaps
                     : lane->kind == LANE_SLIDE ? &reaches[from].slides
                     : lane->kind == LANE_HOP   ? &hops[from].hops
                     : lane->kind == LANE_VAULT ? &hops[from].vaults
                                                : lame_landings(builder, lane, firsts[from]));
    }
    own->reaches = reaches;
    own->hops = does_hop ? hops : NULL;
    own->first_lame_leaps = own->manner & LEAPS_LAMELY ? firsts : NULL;
}

static void note_en_passant(struct builder *builder, int seat, const struct piece_type *type) {
    struct narrow_tables *narrow = builder->narrow;
    for (const struct step *step = type->steps; step < type->steps + type->step_count; step++) {
        for (int to = 0; step->flags & STEP_EN_PASSANT && to < builder->tables->squares; to++) {
            int from = taker_square(builder->tables, seat, step, to);
            if (from != VC_NO_SQUARE)
                narrow->en_passant_sources[seat_team(seat)][to] |= narrow->bits[from];
        }
    }
}

static void build_piece(struct builder *builder, int piece, int manner) {
    struct board_tables *tables = builder->tables;
    struct narrow_piece *own = &builder->narrow->pieces[piece];
    const struct piece_type *type = &tables->rules->types[piece_type(piece)];
    const struct type_rules *side = &type->seats[piece_seat(piece)];
    own->manner = (uint8_t)manner;
    build_reaches(builder, piece);
    note_en_passant(builder, piece_seat(piece), type);
    own->shunned = tables->pieces[piece].shuns_alike ? type->alike : 0;
    own->may_promote = squares_of_region(builder, &side->may_promote);
    own->must_promote = squares_of_region(builder, &side->must_promote);
    own->delicate = own->may_promote | own->must_promote;
    own->manner |= (bits128_any(own->delicate) ? PROMOTES : 0) | (own->shunned ? SHUNS : 0);
    // A move that leaves a zone as large as the board also lands in it.
    own->promotes_leaving =
        type->promotes_leaving && bits128_count(own->may_promote) < tables->squares;
    own->promotes_on_capture = type->promotes_on_capture;
    own->always_promotes = type->always_promotes && !tables->has_conditional_promotions;
    own->promotion_count = (uint8_t)bit_count(side->promotions);
    if (own->promotes_leaving)
        builder->narrow->leaving_zones[seat_team(piece_seat(piece))] |= own->may_promote;
    builder->narrow->pieces[piece | PIECE_WAS_PAWN] = *own;
    tables->first_lanes[piece] = NULL;
}

static bool is_rider(const struct board_tables *tables, int piece) {
    return tables->pieces[piece].parts[PART_RIDERS];
}

// Gives a piece that is no rider its parts; see PART_RIDERS.
static void sort_piece(struct builder *builder, int piece) {
    struct board_tables *tables = builder->tables;
    const struct narrow_piece *own = &builder->narrow->pieces[piece];
    uint64_t *parts = tables->pieces[piece].parts;
    if (piece_type(piece) == tables->pawn_type) {
        parts[PART_PAWNS] = UINT64_MAX;
    } else if (own->manner & ~(PROMOTES | BY_TABLE)) {
        parts[PART_PAWNS] = parts[PART_RIDERS] = UINT64_MAX;
    } else {
        for (int from = 0; from < tables->squares; from++)
            if (bits128_meet(own->reaches[from].leaps.moves | own->reaches[from].leaps.captures,
                             own->delicate))
                builder->narrow->approaches[seat_team(piece_seat(piece))] |=
                    builder->narrow->bits[from];
    }
}

static void sort_pieces(struct builder *builder) {
    struct board_tables *tables = builder->tables;
    for (int seat = 0; seat < 2 && tables->pawn_type > 0; seat++)
        if (is_rider(tables, make_piece(seat, tables->pawn_type)))
            tables->pawn_type = -1;
    for (int index = 0; index < count_pieces_of(tables->rules); index++)
        if (!is_rider(tables, nth_piece(tables->rules, index)))
            sort_piece(builder, nth_piece(tables->rules, index));
}

static void build_king_step_sources(struct builder *builder, const struct board_tables *draft,
                                    int seat, int square) {
    struct narrow_tables *narrow = builder->narrow;
    int team = !seat_team(seat);
    struct narrow_sources *sources = &narrow->king_step_sources[team][square];
    struct lanes lanes = lanes_of(draft, make_piece(seat, draft->rules->king_type), square);
    for (const struct lane *lane = lanes.next; lane < lanes.end; lane++) {
        for (uint64_t landings = lane->moves | lane->captures; landings;) {
            int to = lane_square(lane, pop_lowest_bit(&landings));
            sources->leaps |= narrow->sources[team][to].leaps;
            sources->lines |= narrow->sources[team][to].lines;
        }
    }
}

static void build_pawns(const struct pawn_set sets[2], struct narrow_pawns *pawns) {
    pawns->members = bits128_of(sets[0].members, sets[1].members);
    for (int i = 0; i < PAWN_STEPS; i++)
        pawns->steps[i] = bits128_of(sets[0].steps[i], sets[1].steps[i]) & pawns->members;
    for (int i = 0; i < PAWN_CAPTURES; i++)
        pawns->captures[i] = bits128_of(sets[0].captures[i], sets[1].captures[i]) & pawns->members;
}

// The squares of a line through one of them, in rising order.
struct line {
    int squares[NARROW_LONGEST_LINE];
    int length, origin;
};

static struct line line_through(const struct rules *rules, int square, enum axis axis) {
    static const struct offset ways[AXIS_COUNT] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    struct offset way = ways[axis], back = {(int8_t)-way.file, (int8_t)-way.rank};
    struct line line = {.origin = 0};
    for (int next; (next = rules_shift(rules, square, back)) != VC_NO_SQUARE; square = next)
        line.origin++;
    for (; square != VC_NO_SQUARE; square = rules_shift(rules, square, way))
        line.squares[line.length++] = square;
    return line;
}

// The places that can shorten a slide from the origin, as bits.
static uint64_t inner_places(const struct line *line) {
    return ((((uint64_t)1 << line->length) - 1) >> 1) & ~(1 | (uint64_t)1 << line->origin);
}

static size_t slide_bytes(const struct line *line) {
    return padded(sizeof(bits128) << bit_count(inner_places(line)));
}

static bool is_ridden(int rides, enum axis axis) {
    return rides & (axis == AXIS_RANK || axis == AXIS_FILE ? RIDES_STRAIGHT : RIDES_DIAGONALLY);
}

// `before` has, for each place and the end, the squares of the earlier places.
static struct narrow_line build_slides(struct builder *builder, const struct line *line,
                                       const bits128 *before) {
    bits128 *slides = claim(builder, slide_bytes(line)), *next = slides, squares = NO_BITS;
    uint64_t inner = inner_places(line), occupied = 0, last = (uint64_t)1 << (line->length - 1);
    do {
        uint64_t span = slide_span(occupied, line->origin) & (2 * last - 1);
        *next++ = before[highest_bit(span) + 1] ^ before[lowest_bit(span)] ^
                  builder->narrow->bits[line->squares[line->origin]];
        occupied = (occupied - inner) & inner;
    } while (occupied);
    while (inner)
        squares |= builder->narrow->bits[line->squares[pop_lowest_bit(&inner)]];
    uint64_t low = bits128_word(squares, 0);
    return (struct narrow_line){{low, bits128_word(squares, 1)}, slides, (size_t)bit_count(low)};
}

static void build_lines(struct builder *builder, int from, int packed_rides) {
    struct narrow_tables *narrow = builder->narrow;
    bits128 *between = claim(builder, (size_t)builder->tables->squares * sizeof *between);
    narrow->between[from] = between;
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++) {
        struct line line = line_through(builder->tables->rules, from, axis);
        bits128 before[NARROW_LONGEST_LINE + 1] = {NO_BITS};
        for (int place = 0; place < line.length; place++)
            before[place + 1] = before[place] | narrow->bits[line.squares[place]];
        for (int place = 0; place < line.length; place++)
            between[line.squares[place]] =
                before[max_int(place, line.origin)] & ~before[min_int(place, line.origin) + 1];
        narrow->rays[from][axis] = before[line.length] ^ narrow->bits[from];
        if (is_ridden(packed_rides, axis))
            narrow->lines[from][axis] = build_slides(builder, &line, before);
    }
}

// What the tables will hold, which decides their size.
struct plan {
    int manners[PIECE_SLOTS];
    int rides, packed_rides; // the second are those that PEXT will look up
    size_t lame_bytes, bytes;
};

static struct plan plan_tables(const struct board_tables *draft) {
    size_t squares = (size_t)draft->squares, lame_count = 0;
    struct plan plan = {.bytes = padded(sizeof(struct narrow_tables)) +
                                 squares * padded(squares * sizeof(bits128))};
    for (int index = 0; index < count_pieces_of(draft->rules); index++) {
        int manner = manner_of(draft, nth_piece(draft->rules, index), &lame_count);
        plan.manners[index] = manner;
        plan.rides |= manner & RIDES;
        plan.bytes += padded(squares * sizeof(struct narrow_reach)) +
                      padded(manner & (HOPS | VAULTS) ? squares * sizeof(struct narrow_hops) : 0) +
                      padded((squares + 1) * sizeof(uint32_t));
    }
    plan.packed_rides = draft->field->uses_pext ? plan.rides : 0;
    for (int square = 0; square < draft->squares; square++) {
        for (enum axis axis = 0; axis < AXIS_COUNT; axis++) {
            struct line line = line_through(draft->rules, square, axis);
            plan.bytes += is_ridden(plan.packed_rides, axis) ? slide_bytes(&line) : 0;
        }
    }
    plan.lame_bytes = lame_count * sizeof(struct lame_leap);
    plan.bytes += padded(plan.lame_bytes);
    return plan;
}

struct board_tables *vci_narrow_tables(const struct board_tables *draft,
                                       const vc_allocator *allocator) {
    struct plan plan = plan_tables(draft);
    void *room;
    struct board_tables *tables = vci_grid_copy_draft(draft, plan.bytes, allocator, &room);
    if (!tables)
        return NULL;
    struct builder builder = {.tables = tables, .room = room};
    struct narrow_tables *narrow = builder.narrow = claim(&builder, sizeof *narrow);
    narrow->lame_leaps = builder.lame_leaps = claim(&builder, plan.lame_bytes);
    int by_table = plan.packed_rides ? BY_TABLE : 0;
    narrow->rides = plan.rides | by_table;
    for (int square = 0; square < NARROW_MOST_SQUARES; square++) {
        uint64_t bit = (uint64_t)1 << (square & 63);
        narrow->bits[square] = square < 64 ? bits128_of(bit, 0) : bits128_of(0, bit);
        narrow->below[square + 1] = narrow->below[square] | narrow->bits[square];
    }
    for (int square = 0; square < tables->squares; square++)
        build_lines(&builder, square, plan.packed_rides);
    for (int index = 0; index < count_pieces_of(draft->rules); index++)
        build_piece(&builder, nth_piece(draft->rules, index), plan.manners[index] | by_table);
    sort_pieces(&builder);
    for (int seat = 0; draft->rules->king_type && seat < draft->rules->seat_count; seat++)
        for (int square = 0; square < tables->squares; square++)
            build_king_step_sources(&builder, draft, seat, square);
    for (int team = 0; team < 2; team++)
        build_pawns(tables->pawn_sets[team], &narrow->pawns[team]);
    tables->narrow = narrow;
    tables->lanes = NULL;
    tables->words = 2;
    return tables;
}
