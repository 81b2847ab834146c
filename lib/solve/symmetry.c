#include "solve/symmetry.h"

#include "base/bits.h"

static struct offset map_offset(int symmetry, struct offset offset) {
    int8_t file = (int8_t)(symmetry & FLIPS_FILES ? -offset.file : offset.file);
    int8_t rank = (int8_t)(symmetry & FLIPS_RANKS ? -offset.rank : offset.rank);
    return symmetry & TRANSPOSES ? (struct offset){rank, file} : (struct offset){file, rank};
}

int vci_map_square(const struct rules *rules, int symmetry, int square) {
    return map_place(rules, symmetry, rules_file(rules, square), rules_rank(rules, square));
}

static int map_seat(int symmetry, int seat) {
    return seat ^ !!(symmetry & SWAPS_SEATS);
}

struct men vci_map_men(const struct rules *rules, int symmetry, const struct men *men) {
    struct men image = {.turn = map_seat(symmetry, men->turn)};
    for (int seat = 0; seat < 2; seat++)
        image.material.checks_needed[map_seat(symmetry, seat)] = men->material.checks_needed[seat];
    for (int slot = 0; slot < men->material.count; slot++)
        vci_add_man(&image, map_piece(symmetry, men->material.pieces[slot]),
                    vci_map_square(rules, symmetry, men->squares[slot]));
    return image;
}

void vci_map_layout(const struct rules *rules, int symmetry, const struct layout *layout,
                    struct layout *image) {
    *image = *layout;
    image->turn = map_seat(symmetry, layout->turn);
    for (int seat = 0; seat < 2; seat++) {
        memcpy(image->hands[map_seat(symmetry, seat)], layout->hands[seat], sizeof *image->hands);
        image->checks_needed[map_seat(symmetry, seat)] = layout->checks_needed[seat];
    }
    for (int square = 0; square < rules_squares(rules); square++)
        image->pieces[vci_map_square(rules, symmetry, square)] =
            (uint8_t)map_piece(symmetry, layout->pieces[square]);
}

static bool maps_region(const struct rules *rules, int symmetry, const struct region *region,
                        const struct region *image) {
    for (int square = 0; square < rules_squares(rules); square++)
        if (rules_in(rules, region, square) !=
            rules_in(rules, image, vci_map_square(rules, symmetry, square)))
            return false;
    return true;
}

static bool maps_offset(const struct rules *rules, int symmetry, int seat, struct offset offset,
                        struct offset image) {
    offset = map_offset(symmetry, rules_turn(rules, seat, offset));
    image = rules_turn(rules, map_seat(symmetry, seat), image);
    return offset.file == image.file && offset.rank == image.rank;
}

static bool has_image(const struct rules *rules, int symmetry, int seat,
                      const struct piece_type *type, const struct step *step) {
    int other = map_seat(symmetry, seat);
    for (const struct step *image = type->steps; image < type->steps + type->step_count; image++) {
        bool is_image = step_serves(image, other) && image->range == step->range &&
                        image->flags == step->flags && image->leg_count == step->leg_count &&
                        maps_offset(rules, symmetry, seat, step->offset, image->offset);
        for (int i = 0; is_image && i < step->leg_count; i++)
            is_image = maps_offset(rules, symmetry, seat, step->legs[i], image->legs[i]);
        if (is_image && maps_region(rules, symmetry, &rules->seats[seat].zones[step->zone],
                                    &rules->seats[other].zones[image->zone]))
            return true;
    }
    return false;
}

static bool maps_piece(const struct rules *rules, int symmetry, int piece) {
    int seat = piece_seat(piece), other = map_seat(symmetry, seat), balance = 0;
    const struct piece_type *type = &rules->types[piece_type(piece)];
    const struct type_rules *own = &type->seats[seat], *image = &type->seats[other];
    for (const struct step *step = type->steps; step < type->steps + type->step_count; step++) {
        if (step_serves(step, seat) && !has_image(rules, symmetry, seat, type, step))
            return false;
        balance += step_serves(step, seat) - step_serves(step, other);
    }
    const struct seat_rules *seats = rules->seats;
    bool passes = has_type(seats[seat].en_passant_types, piece_type(piece));
    return balance == 0 && own->promotions == image->promotions &&
           passes == has_type(seats[other].en_passant_types, piece_type(piece)) &&
           maps_region(rules, symmetry, &own->allowed, &image->allowed) &&
           maps_region(rules, symmetry, &own->stands, &image->stands) &&
           maps_region(rules, symmetry, &own->may_promote, &image->may_promote) &&
           maps_region(rules, symmetry, &own->must_promote, &image->must_promote) &&
           (!own->promotions ||
            maps_region(rules, symmetry, &seats[seat].promotion, &seats[other].promotion)) &&
           (!passes ||
            maps_region(rules, symmetry, &seats[seat].en_passant, &seats[other].en_passant));
}

// A mechanic's regions must map onto themselves, and what it sets by seat onto the other seat's.
static bool maps_key(const struct rules *rules, int symmetry, const struct key *key,
                     const char *settings) {
    const char *field = settings + key->field;
    if (key->form == KEY_FORM_REGION) {
        const struct region *regions = (const struct region *)field;
        for (int seat = 0; seat <= key->is_per_seat; seat++)
            if (!maps_region(rules, symmetry, &regions[seat],
                             &regions[key->is_per_seat ? map_seat(symmetry, seat) : 0]))
                return false;
        return true;
    }
    size_t size = key->form == KEY_FORM_SWITCH ? sizeof(bool) : sizeof(int);
    if (!(symmetry & SWAPS_SEATS) || key->form == KEY_FORM_TEXT)
        return !(symmetry & SWAPS_SEATS);
    return !key->is_per_seat || !memcmp(field, field + size, size);
}

static bool are_seats_alike(const struct rules *rules) {
    const struct seat_rules *white = &rules->seats[0], *black = &rules->seats[1];
    return white->checkmate == black->checkmate && white->stalemate == black->stalemate &&
           white->may_lack_king == black->may_lack_king && !rules->traits.has_tiebreak &&
           !rules->traits.flag_must_last;
}

static bool maps_game(const struct rules *rules, const uint8_t *holes, int symmetry) {
    if ((symmetry & TRANSPOSES) && (rules->files != rules->ranks || rules->traits.is_cylinder))
        return false;
    for (int seat = 0; seat < 2 && (symmetry & TRANSPOSES); seat++)
        if (rules->seats[seat].line_along_files != rules->seats[seat].line_along_ranks)
            return false;
    if ((symmetry & SWAPS_SEATS) && !are_seats_alike(rules))
        return false;
    for (int square = 0; square < rules_squares(rules); square++)
        if ((holes[square] == WALL) != (holes[vci_map_square(rules, symmetry, square)] == WALL))
            return false;
    FOR_EACH_USE(rules, keys, use)
        for (int i = 0; i < use->mechanic->key_count; i++)
            if (!maps_key(rules, symmetry, &use->mechanic->keys[i], use->settings))
                return false;
    return true;
}

unsigned vci_symmetries_of_rules(const struct rules *rules, const uint8_t *holes,
                                 const struct material *material) {
    unsigned symmetries = ONLY_IDENTITY;
    for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
        bool holds = maps_game(rules, holes, symmetry);
        for (int slot = 0; holds && slot < material->count; slot++)
            holds = maps_piece(rules, symmetry, material->pieces[slot]);
        symmetries |= (unsigned)holds << symmetry;
    }
    return symmetries;
}

static bool maps_drops(const struct rules *rules, int symmetry, int seat, int type) {
    int other = map_seat(symmetry, seat);
    const struct type_rules *seats = rules->types[type].seats;
    return !rules->has_hands ||
           (rules->seats[seat].hand_pawn_type == rules->seats[other].hand_pawn_type &&
            maps_region(rules, symmetry, &seats[seat].drops, &seats[other].drops));
}

unsigned vci_symmetries_of_game(const struct rules *rules, const uint8_t *holes) {
    unsigned symmetries = ONLY_IDENTITY;
    // Only a position's own key has the number of its turn.
    for (int symmetry = 1; symmetry < SYMMETRIES && !rules->traits.counts_turns; symmetry++) {
        bool holds = maps_game(rules, holes, symmetry);
        for (int seat = 0; seat < 2; seat++)
            for (int type = 1; holds && type <= rules->type_count; type++)
                holds = maps_piece(rules, symmetry, make_piece(seat, type)) &&
                        maps_drops(rules, symmetry, seat, type);
        symmetries |= (unsigned)holds << symmetry;
    }
    return symmetries;
}

bool vci_is_group(unsigned symmetries) {
    bool is_closed = symmetries & ONLY_IDENTITY;
    for (uint64_t firsts = symmetries; firsts;) {
        int first = pop_lowest_bit(&firsts);
        for (uint64_t seconds = symmetries; seconds;) {
            int second = pop_lowest_bit(&seconds);
            int flips = first & TRANSPOSES
                            ? (second & FLIPS_FILES) << 1 | (second & FLIPS_RANKS) >> 1
                            : second & 3;
            is_closed &= symmetries >> (first ^ flips ^ (second & (TRANSPOSES | SWAPS_SEATS))) & 1;
        }
    }
    return is_closed;
}
