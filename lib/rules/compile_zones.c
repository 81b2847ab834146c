// Where each seat's pieces may go, stand, be dropped and promote.
#include <stdio.h>
#include <string.h>

#include "rules/compile.h"
#include "rules/square.h"

static const char *const everywhere[] = {"*", "*"};
static const char *const nowhere[] = {"-", "-"};

void vci_name_region(struct rules *rules, const char *name, int seat,
                     const struct region *squares) {
    if (region_is_empty(squares))
        return;
    int index = 0;
    while (index < rules->region_count && strcmp(rules->regions[index].name, name) != 0)
        index++;
    rules->region_count = max_int(rules->region_count, index + 1);
    snprintf(rules->regions[index].name, sizeof rules->regions[index].name, "%s", name);
    rules->regions[index].seats[seat] = *squares;
}

struct region vci_seat_ranks(const struct rules *rules, int seat, int first, int end) {
    struct region region = {0};
    for (int rank = 0; rank < rules->ranks; rank++) {
        for (int file = 0; file < rules->files; file++) {
            int own = vci_seat_rank(rules, seat, file, rank);
            if (own >= first && own < end)
                region_add(&region, file, rank);
        }
    }
    return region;
}

bool vci_goes_everywhere(const struct rules *rules, int type) {
    return vci_is_everywhere(rules, &rules->types[type].seats[0].allowed) &&
           vci_is_everywhere(rules, &rules->types[type].seats[1].allowed);
}

static void subtract(struct region *region, const struct region *other) {
    for (int rank = 0; rank < MAX_SIDE; rank++)
        region->ranks[rank] &= ~other->ranks[rank];
}

static void unite(struct region *region, const struct region *other) {
    for (int rank = 0; rank < MAX_SIDE; rank++)
        region->ranks[rank] |= other->ranks[rank];
}

void vci_let_pieces_change_sides(struct rules *rules) {
    for (int type = 1; type <= rules->type_count; type++) {
        struct type_rules *seats = rules->types[type].seats;
        unite(&seats[0].stands, &seats[1].stands);
        seats[1].stands = seats[0].stands;
    }
}

// The older keys name ranks, and count where no region is given.
static void read_ranks(const struct compiler *compiler, int seat) {
    const struct rules *rules = compiler->rules;
    struct seat_rules *own = &compiler->rules->seats[seat];
    int source = rules->seat_count > 2 ? 0 : seat;
    int promotion = setting(compiler, KEY_PROMOTION_RANK);
    if (promotion && !compiler->draft->entries[KEY_PROMOTION_REGION][source].text)
        own->promotion = vci_seat_ranks(rules, seat, promotion - 1, MAX_SIDE);
    int low = setting(compiler, KEY_DOUBLE_STEP_RANK_MIN);
    int high = setting(compiler, KEY_DOUBLE_STEP_RANK);
    if ((low || high) && !compiler->draft->entries[KEY_DOUBLE_STEP_REGION][source].text)
        own->zones[ZONE_PAWN_HOME] =
            vci_seat_ranks(rules, seat, low ? low - 1 : 1, high ? high : 2);
}

static vc_status read_seat_regions(struct compiler *compiler, int seat, struct region *drops) {
    static const char *const last_ranks[] = {"*8", "*1"};
    static const char *const second_ranks[] = {"*2", "*7"};
    struct seat_rules *own = &compiler->rules->seats[seat];
    const struct {
        enum key_id key;
        const char *const *defaults;
        struct region *region;
    } regions[] = {
        {KEY_PROMOTION_REGION, last_ranks, &compiler->rules->seats[seat].promotion},
        {KEY_DOUBLE_STEP_REGION, second_ranks, &own->zones[ZONE_PAWN_HOME]},
        {KEY_TRIPLE_STEP_REGION, nowhere, &own->zones[ZONE_TRIPLE_STEP]},
        {KEY_EN_PASSANT_REGION, everywhere, &own->en_passant},
        {KEY_DROP_REGION, everywhere, drops},
    };
    for (int i = 0; i < COUNT_OF(regions); i++) {
        vc_status status = vci_compile_region(compiler, compiler->draft->entries[regions[i].key],
                                              seat, regions[i].defaults, regions[i].region);
        if (status != VC_OK)
            return status;
    }
    const struct rules *rules = compiler->rules;
    int river = setting(compiler, KEY_SOLDIER_PROMOTION_RANK) - 1;
    own->zones[ZONE_ANYWHERE] = vci_seat_ranks(rules, seat, 0, MAX_SIDE);
    own->zones[ZONE_ACROSS_RIVER] = vci_seat_ranks(rules, seat, river, MAX_SIDE);
    read_ranks(compiler, seat);
    if (!setting(compiler, KEY_DOUBLE_STEP))
        own->zones[ZONE_PAWN_HOME] = (struct region){0};
    return VC_OK;
}

// The squares from which a piece could never move.
static struct region dead_squares(const struct rules *rules, const struct piece_type *type,
                                  int seat) {
    struct region dead = rules->seats[seat].zones[ZONE_ANYWHERE];
    for (const struct step *step = type->steps; step < type->steps + type->step_count; step++) {
        if (!(step->flags & STEP_MOVES) || step->zone == ZONE_PAWN_HOME || !step_serves(step, seat))
            continue;
        struct offset offset = rules_turn(rules, seat, step->offset);
        for (int rank = 0; rank < rules->ranks; rank++)
            for (int file = 0; file < rules->files; file++)
                if (rules_on_board(rules, file + offset.file, rank + offset.rank))
                    region_remove(&dead, file, rank);
    }
    return dead;
}

static void limit_drops(const struct compiler *compiler, int index, int seat,
                        const struct region *region) {
    const struct rules *rules = compiler->rules;
    struct type_rules *own = &compiler->rules->types[index].seats[seat];
    for (int rank = 0; rank < rules->ranks; rank++)
        own->drops.ranks[rank] = region->ranks[rank] & own->allowed.ranks[rank];
    if (rules->types[index].kind != KIND_PAWN)
        return;
    struct region first_rank = vci_seat_ranks(rules, seat, 0, 1);
    if (!setting(compiler, KEY_FIRST_RANK_PAWN_DROPS))
        subtract(&own->drops, &first_rank);
    if (!setting(compiler, KEY_PROMOTION_ZONE_PAWN_DROPS))
        subtract(&own->drops, &compiler->rules->seats[seat].promotion);
}

// A FEN may put a piece wherever play could have, and where the start does.
static void limit_standing(const struct compiler *compiler, int index, int seat) {
    const struct rules *rules = compiler->rules;
    struct type_rules *own = &compiler->rules->types[index].seats[seat];
    struct region start = {0};
    int rearmost = MAX_SIDE;
    for (int square = 0; square < rules_squares(rules); square++) {
        if ((compiler->start[square] & ~PIECE_WAS_PAWN) != make_piece(seat, index))
            continue;
        int file = rules_file(rules, square), rank = rules_rank(rules, square);
        region_add(&start, file, rank);
        rearmost = min_int(rearmost, vci_seat_rank(rules, seat, file, rank));
    }
    bool has_river = setting(compiler, KEY_SOLDIER_PROMOTION_RANK) > 1;
    int first = rules->types[index].role == PAWN ? 1
                : rules->types[index].kind == KIND_SOLDIER && has_river && rearmost < MAX_SIDE
                    ? rearmost
                    : 0;
    struct region behind = vci_seat_ranks(rules, seat, 0, first);
    subtract(&behind, &rules->seats[seat].zones[ZONE_PAWN_HOME]);
    // Release 1.0 let Red's soldier stand on its second rank. So may Black's, to keep them alike.
    struct region second_rank = vci_seat_ranks(rules, seat, 1, 2);
    subtract(&behind, &second_rank);

    own->stands = own->allowed;
    subtract(&own->stands, &behind);
    if (!has_type(own->promotions, index))
        subtract(&own->stands, &own->must_promote);
    // En passant never promotes, so a pawn may be left in a deep promotion region.
    struct region short_of_edge = vci_seat_ranks(rules, seat, 1, rules->ranks - 1);
    if (rules->seat_count == 2 && rules->types[index].role == PAWN)
        unite(&own->stands, &short_of_edge);
    if (rules->has_drops)
        unite(&own->stands, &own->drops);
    unite(&own->stands, &start);
    for (int other = 1; other <= rules->type_count; other++)
        if (other != index && has_type(rules->types[other].seats[seat].promotions, index))
            unite(&own->stands, &rules->seats[seat].zones[ZONE_ANYWHERE]);
}

static vc_status place_type(struct compiler *compiler, int index, int seat,
                            const struct region *drops) {
    struct rules *rules = compiler->rules;
    struct piece_type *type = &rules->types[index];
    struct type_rules *own = &type->seats[seat];
    const struct entry *mobility = compiler->draft->pieces[rules->types[index].kind].mobility;
    vc_status status = vci_compile_region(compiler, mobility, seat, nowhere, &own->allowed);
    if (status != VC_OK)
        return status;
    if (index == rules->king_type)
        vci_name_region(rules, "palace", seat, &own->allowed);
    if (region_is_empty(&own->allowed))
        status = vci_compile_region(compiler, compiler->draft->entries[KEY_MOBILITY_REGION], seat,
                                    nowhere, &own->allowed);
    if (status != VC_OK)
        return status;
    if (region_is_empty(&own->allowed))
        own->allowed = rules->seats[seat].zones[ZONE_ANYWHERE];

    if (own->promotions) {
        own->may_promote = compiler->rules->seats[seat].promotion;
        vci_name_region(rules, "promotion", seat, &own->may_promote);
    }
    bool is_pawn = rules->types[index].kind == KIND_PAWN ||
                   has_type(vci_compile_types(compiler, KEY_PROMOTION_PAWN_TYPES, seat), index);
    if (is_pawn &&
        (setting(compiler, KEY_MANDATORY_PAWN_PROMOTION) || has_type(own->promotions, index)))
        own->must_promote = compiler->rules->seats[seat].promotion;
    limit_drops(compiler, index, seat, drops);
    if (setting(compiler, KEY_IMMOBILITY_ILLEGAL) &&
        (type->multileg_count == 0 || setting(compiler, KEY_CYLINDER))) {
        struct region dead = dead_squares(rules, type, seat);
        unite(&own->must_promote, &dead);
        subtract(&own->drops, &dead);
    }
    limit_standing(compiler, index, seat);
    return VC_OK;
}

static void name_river(struct rules *rules, int seat) {
    struct region bank = rules->seats[seat].zones[ZONE_ANYWHERE];
    subtract(&bank, &rules->seats[seat].zones[ZONE_ACROSS_RIVER]);
    vci_name_region(rules, "river", seat, &bank);
}

vc_status vci_compile_zones(struct compiler *compiler) {
    for (int seat = 0; seat < compiler->rules->seat_count; seat++) {
        struct region drops;
        vc_status status = read_seat_regions(compiler, seat, &drops);
        for (int type = 1; type <= compiler->rules->type_count && status == VC_OK; type++)
            status = place_type(compiler, type, seat, &drops);
        if (status != VC_OK)
            return status;
    }
    for (int seat = 0; seat < compiler->rules->seat_count; seat++)
        name_river(compiler->rules, seat);
    return VC_OK;
}
