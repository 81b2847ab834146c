#include "board/grid/prepare.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/error.h"
#include "base/memory.h"
#include "board/grid/position.h"
#include "board/zobrist.h"

enum { MAX_TABLE_LANES = 1 << 22 };

struct builder {
    const vc_allocator *allocator;
    struct board_tables *tables;
    struct lane *lanes;
    size_t lane_count, lane_capacity;
    uint32_t *firsts; // a row for each piece
};

static void build_places(struct board_tables *tables) {
    const struct rules *rules = tables->rules;
    int files = rules->files, ranks = rules->ranks, diagonals = files + ranks - 1;
    tables->squares = rules_squares(rules);
    tables->set_words = (tables->squares + 63) / 64;
    tables->words = tables->set_words + files + ranks + 2 * diagonals;
    memcpy(tables->strides, (int[]){1, files, files + 1, 1 - files}, sizeof tables->strides);
    for (int square = 0; square < tables->squares; square++) {
        int file = square % files, rank = square / files;
        int lines[] = {rank, ranks + file, ranks + files + (file - rank + ranks - 1),
                       ranks + files + diagonals + file + rank};
        struct place *place = &tables->places[square];
        place->file = (uint8_t)file;
        place->rank = (uint8_t)rank;
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            place->lines[axis] = (uint16_t)(tables->set_words + lines[axis]);
            place->bits[axis] = (uint8_t)(axis == AXIS_FILE ? rank : file);
        }
        set_insert(tables->board, square);
        set_insert(tables->files[file], square);
    }
}

static void describe_piece(struct board_tables *tables, int seat, int index) {
    const struct rules *rules = tables->rules;
    const struct piece_type *type = &rules->types[index];
    struct piece_tables *piece = &tables->pieces[make_piece(seat, index)];
    int team = seat_team(seat);
    for (const struct step *step = type->steps; step < type->steps + type->step_count; step++) {
        if (!step_serves(step, seat))
            continue;
        piece->shuns_alike |= (step->flags & STEP_SHUNS_ALIKE) != 0;
        piece->passes |= (step->flags & STEP_PASSES) && rules->seats[!team].en_passant_types;
        piece->may_go_back |= step->offset.rank <= 0;
        int span = step->flags & STEP_WRAPS
                       ? MAX_SIDE
                       : max_int(abs(step->offset.file), abs(step->offset.rank));
        if (step->flags & STEP_EN_PASSANT)
            tables->en_passant_reach = max_int(tables->en_passant_reach, span);
    }
    piece->parts[team] = UINT64_MAX;
    piece->is_king = index == rules->king_type;
    piece->castles = index == rules->castling.king_types[seat] ||
                     has_type(rules->castling.rook_types[seat], index);
    piece->is_progress = has_type(rules->seats[seat].progress_types, index);
}

static vc_status build_piece(struct builder *builder, int piece, uint32_t *firsts,
                             vc_error *error) {
    struct board_tables *tables = builder->tables;
    tables->first_lanes[piece] = firsts;
    for (int square = 0; square < tables->squares; square++) {
        if (!vci_reserve(builder->allocator, &builder->lanes, &builder->lane_capacity,
                         builder->lane_count + MAX_LANES, sizeof *builder->lanes))
            return vci_fail_memory(error);
        struct lane *lanes = builder->lanes + builder->lane_count;
        int count = vci_grid_build_lanes(tables, piece, square, lanes);
        if (count < 0 || builder->lane_count > MAX_TABLE_LANES)
            return vci_fail(error, VC_ERROR_LIMIT,
                            "the %s has too many ways to move for this board",
                            tables->rules->types[piece_type(piece)].name);
        int moves = tables->rules->types[piece_type(piece)].multileg_moves;
        for (const struct lane *lane = lanes; lane < lanes + count; lane++)
            moves += bit_count(lane->moves | lane->captures) * lane->weight;
        tables->pieces[piece].most_moves = max_int(tables->pieces[piece].most_moves, moves);
        firsts[square] = (uint32_t)builder->lane_count;
        builder->lane_count += (size_t)count;
        firsts[square + 1] = (uint32_t)builder->lane_count;
    }
    return VC_OK;
}

// Each of these two returns the end of what it has written.

static uint64_t *build_keys(struct board_tables *tables, int piece, uint64_t *keys) {
    tables->pieces[piece].keys = keys;
    for (int square = 0; square < tables->squares; square++)
        *keys++ = key_of_piece(piece, square);
    return keys;
}

static uint64_t *build_drops(struct board_tables *tables, int piece, uint64_t *drops) {
    const struct rules *rules = tables->rules;
    const struct region *region = &rules->types[piece_type(piece)].seats[piece_seat(piece)].drops;
    tables->pieces[piece].drops = drops;
    for (int square = 0; rules->has_hands && square < tables->squares; square++)
        if (rules_in(rules, region, square))
            set_insert(drops, square);
    return drops + tables->set_words;
}

struct board_tables *vci_grid_copy_draft(const struct board_tables *draft, size_t size,
                                         const vc_allocator *allocator, void **room) {
    const struct rules *rules = draft->rules;
    size_t rows = 1 + (size_t)count_pieces_of(rules) * (1 + rules->marks_promoted_pawns);
    size_t words = rows * (size_t)(draft->squares + draft->set_words);
    struct board_tables *tables = vci_allocate_zeroed(
        allocator, 1, sizeof *tables + words * sizeof(uint64_t) + CACHE_LINE + size);
    if (!tables)
        return NULL;
    *tables = *draft;
    uint64_t *keys = build_keys(tables, WALL, (uint64_t *)(tables + 1));
    for (int index = 0; index < count_pieces_of(rules); index++) {
        keys = build_keys(tables, nth_piece(rules, index), keys);
        keys = build_drops(tables, nth_piece(rules, index), keys);
        if (rules->marks_promoted_pawns)
            keys = build_keys(tables, nth_piece(rules, index) | PIECE_WAS_PAWN, keys);
    }
    *room = align_to_cache_line(keys);
    return tables;
}

// A piece that was a pawn differs from its like only in its keys.
static void describe_marked_pieces(struct board_tables *tables) {
    for (int index = 0; index < count_pieces_of(tables->rules); index++) {
        int piece = nth_piece(tables->rules, index);
        const uint64_t *keys = tables->pieces[piece | PIECE_WAS_PAWN].keys;
        tables->pieces[piece | PIECE_WAS_PAWN] = tables->pieces[piece];
        tables->pieces[piece | PIECE_WAS_PAWN].keys = keys;
    }
}

// Returns the number of squares from which the sets let a piece of the type step.
static int build_pawn_sets(struct board_tables *tables, int type) {
    int count = 0;
    memset(tables->pawn_sets, 0, sizeof tables->pawn_sets);
    for (int team = 0; team < 2; team++) {
        for (int square = 0; square < tables->squares; square++)
            vci_grid_join_pawn_set(tables, team, square,
                                   lanes_of(tables, make_piece(team, type), square));
        for (int word = 0; word < tables->set_words; word++)
            count += bit_count(tables->pawn_sets[team][word].members &
                               tables->pawn_sets[team][word].steps[0]);
    }
    return count;
}

// The pawn is the first type that the sets serve at all.
static void choose_pawn(struct board_tables *tables) {
    const struct rules *rules = tables->rules;
    tables->pawn_type = -1;
    for (int type = 1; type <= rules->type_count && rules->seat_count == 2; type++) {
        if (type != rules->king_type && build_pawn_sets(tables, type) > 0) {
            tables->pawn_type = type;
            return;
        }
    }
}

static void note_hooks(struct board_tables *tables) {
    for (const struct use *use = tables->rules->uses; use->mechanic; use++) {
        const struct mechanic *hooks = use->mechanic;
        tables->vets |= hooks->vet != NULL;
        tables->settles |= hooks->settle != NULL;
        tables->has_goal |= hooks->goal != NULL;
        tables->acts_on_moves |= hooks->play || hooks->settle || hooks->goal;
        tables->shapes_moves |=
            hooks->generate || hooks->add_moves || hooks->compels || hooks->watches;
        tables->has_royal_pieces |= hooks->checked != NULL;
    }
    tables->move_factor = tables->rules->traits.move_factor;
    tables->extra_moves = tables->rules->traits.extra_moves;
}

// A wall is in both teams' sets: it blocks as any piece does, and is neither's own or enemy alone.
static void describe_wall(struct board_tables *tables) {
    tables->pieces[WALL].parts[0] = tables->pieces[WALL].parts[1] = UINT64_MAX;
}

static vc_status build(struct builder *builder, const struct playfield *field, vc_error *error) {
    struct board_tables *tables = builder->tables;
    const struct rules *rules = field->rules;
    tables->field = field;
    tables->rules = rules;
    note_hooks(tables);
    describe_wall(tables);
    for (int type = 1; type <= rules->type_count; type++)
        tables->has_conditional_promotions |=
            rules->types[type].limit || rules->types[type].promotes_on_capture;
    for (int seat = 0; seat < rules->seat_count; seat++)
        tables->turn_changes[seat] =
            key_of_turn(seat) ^ key_of_turn((seat + 1) % rules->seat_count);
    build_places(tables);
    uint32_t *firsts = builder->firsts;
    for (int seat = 0; seat < rules->seat_count; seat++) {
        for (int type = 1; type <= rules->type_count; type++, firsts += tables->squares + 1) {
            describe_piece(tables, seat, type);
            vc_status status = build_piece(builder, make_piece(seat, type), firsts, error);
            if (status != VC_OK)
                return status;
        }
    }
    tables->lanes = builder->lanes;
    choose_pawn(tables);
    return VC_OK;
}

vc_status vci_grid_prepare(struct playfield *field, bool prefer_wide, const vc_allocator *allocator,
                           vc_error *error) {
    const struct rules *rules = field->rules;
    size_t squares = (size_t)rules_squares(rules);
    struct builder builder = {
        .allocator = allocator,
        .tables = vci_allocate_zeroed(allocator, 1, sizeof *builder.tables),
        .firsts = vci_allocate_zeroed(allocator, (size_t)count_pieces_of(rules) * (squares + 1),
                                      sizeof *builder.firsts),
    };
    vc_status status =
        builder.tables && builder.firsts ? build(&builder, field, error) : vci_fail_memory(error);
    if (status == VC_OK) {
        field->tables = !prefer_wide && vci_fits_narrow_grid(rules)
                            ? vci_narrow_tables(builder.tables, allocator)
                            : vci_wide_tables(builder.tables, allocator);
        status = field->tables ? VC_OK : vci_fail_memory(error);
    }
    if (status == VC_OK) {
        describe_marked_pieces(field->tables);
        field->position_size = mailbox_offset(field->tables) + squares;
        field->undo_size = undo_size_for(rules->traits.most_edits);
    }
    vci_release(allocator, builder.tables);
    vci_release(allocator, builder.lanes);
    vci_release(allocator, builder.firsts);
    return status;
}
