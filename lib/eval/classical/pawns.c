#include "eval/classical/pawns.h"

#include <string.h>

#include "base/bits.h"

// The ranks that pawns stand on, in one file of a seat's view. The files lie in a row, between two
// empty ones.
struct file {
    uint64_t own, team, enemy;
};

// What the terms of one file go by.
struct file_view {
    const struct evaluator *evaluator;
    const struct frame *frame;
    const struct file *ranks;
    int first_square;
};

static int square_at(struct file_view file, int rank) {
    return file.first_square + rank * file.frame->forward;
}

static int steps_from(struct file_view file, int rank) {
    return file.frame->views[square_at(file, rank)].to_promotion;
}

// The ranks short of the farthest of some.
static uint64_t ranks_behind(uint64_t ranks) {
    return ((uint64_t)1 << highest_bit(ranks | 1)) - 1;
}

static void evaluate_chains(struct file_view file, struct score *score) {
    const struct general_weights *weights = &file.evaluator->weights->general;
    const struct file *ranks = file.ranks;
    uint64_t pawns = ranks->own, neighbours = ranks[-1].team | ranks[1].team;
    uint64_t backward = ~neighbours & (neighbours - 1) & (ranks[-1].enemy | ranks[1].enemy) >> 2;
    uint64_t weak = neighbours ? pawns & backward : pawns;
    score_add(score, &weights->doubled, bit_count(pawns & ranks_behind(ranks->team)));
    score_add(score, &weights->blocked, bit_count(pawns & ranks->enemy >> 1));
    score_add(score, neighbours ? &weights->backward : &weights->isolated, bit_count(weak));
    score_add(score, &weights->exposed, bit_count(weak & ~ranks_behind(ranks->enemy)));
    for (uint64_t linked = pawns & (neighbours | neighbours << 1); linked;) {
        int rank = pop_lowest_bit(&linked);
        int band = file.evaluator->distance_bands[steps_from(file, rank)];
        score_add(score, &weights->supported[band], (int)(neighbours << 1 >> rank & 1));
        score_add(score, &weights->abreast[band], (int)(neighbours >> rank & 1));
    }
}

// Marks the file's foremost pawn if it is passed.
static void evaluate_leader(struct file_view file, struct score *score,
                            struct pawn_structure *structure) {
    const struct general_weights *weights = &file.evaluator->weights->general;
    const struct file *ranks = file.ranks;
    int rank = highest_bit(ranks->own);
    uint64_t ahead = ~(uint64_t)1 << rank;
    if (((ranks->team | ranks->enemy) & ahead) || steps_from(file, rank) == 0)
        return;
    int band = file.evaluator->distance_bands[steps_from(file, rank)];
    int helpers = ((ranks[-1].team & ~ahead) != 0) + ((ranks[1].team & ~ahead) != 0);
    int stoppers = ((ranks[-1].enemy & ahead) != 0) + ((ranks[1].enemy & ahead) != 0);
    score_add(score, stoppers ? &weights->candidate[band] : &weights->passed[band],
              helpers >= stoppers);
    int square = square_at(file, rank);
    structure->words[square >> 6].passers |= (uint64_t)!stoppers << (square & 63);
}

static void mark_outposts(struct file_view file, int team, struct pawn_structure *structure) {
    const struct file *ranks = file.ranks;
    uint64_t forward =
        ((uint64_t)1 << file.frame->ranks) - ((uint64_t)1 << max_int(file.frame->ranks / 2 - 1, 0));
    uint64_t outposts = (ranks[-1].own | ranks[1].own) << 1 & forward &
                        ~ranks_behind(ranks[-1].enemy | ranks[1].enemy);
    while (outposts) {
        int square = square_at(file, pop_lowest_bit(&outposts));
        structure->words[square >> 6].outposts[team] |= (uint64_t)1 << (square & 63);
    }
}

static void sort_into_files(const struct frame *frame, const struct pawn_list *pawns, int seat,
                            struct file *files) {
    memset(files - 1, 0, (size_t)(frame->files + 2) * sizeof *files);
    for (int other = 0; other < MAX_SEATS; other++) {
        for (int i = 0; i < pawns->counts[other]; i++) {
            const struct view *view = &frame->views[pawns->squares[other][i]];
            struct file *file = &files[view->file];
            *(other == seat                         ? &file->own
              : seat_team(other) == seat_team(seat) ? &file->team
                                                    : &file->enemy) |= (uint64_t)1 << view->rank;
        }
    }
    for (int file = 0; file < frame->files; file++)
        files[file].team |= files[file].own;
}

static void analyse_seat(const struct evaluator *evaluator, const struct pawn_list *pawns, int seat,
                         struct pawn_structure *structure) {
    const struct frame *frame = &evaluator->frames[seat];
    int team = seat_team(seat);
    struct file files[1 + MAX_SIDE + 1];
    sort_into_files(frame, pawns, seat, files + 1);

    struct score score = {0};
    uint64_t own_files = 0, enemy_files = 0;
    for (int index = 0; index < frame->files; index++) {
        struct file_view file = {evaluator, frame, &files[1 + index],
                                 frame->corner + index * frame->right};
        own_files |= (uint64_t)(file.ranks->team != 0) << index;
        enemy_files |= (uint64_t)(file.ranks->enemy != 0) << index;
        mark_outposts(file, team, structure);
        if (file.ranks->own) {
            evaluate_chains(file, &score);
            evaluate_leader(file, &score, structure);
        }
    }
    structure->seats[seat].own_files = own_files;
    structure->seats[seat].enemy_files = enemy_files;
    score_merge(&structure->score, &score, team_sign(team));
}

// The squares that a seat's pawns shelter, and the colours that they stand on.
static void note_squares(const struct evaluator *evaluator, const struct pawn_list *pawns, int seat,
                         struct pawn_structure *structure) {
    const struct frame *frame = &evaluator->frames[seat];
    int team = seat_team(seat), on_light = 0;
    for (int i = 0; i < pawns->counts[seat]; i++) {
        int square = pawns->squares[seat][i];
        int back = frame->views[square].rank > 0 ? square - frame->forward : square;
        structure->words[back >> 6].behind[team] |= (uint64_t)1 << (back & 63);
        on_light += colour_of(evaluator, square);
    }
    structure->on_colour[team][0] += pawns->counts[seat] - on_light;
    structure->on_colour[team][1] += on_light;
}

void PER_CPU(vci_pawns_analyse)(const struct evaluator *evaluator, const struct pawn_list *pawns,
                                struct pawn_structure *structure) {
    for (int seat = 0; seat < evaluator->rules->seat_count; seat++) {
        structure->seats[seat].shelter.king = VC_NO_SQUARE;
        if (evaluator->pawn_type && structure->has_any) {
            analyse_seat(evaluator, pawns, seat, structure);
            note_squares(evaluator, pawns, seat, structure);
        }
    }
}

// Pawns that form no chains count by their distance from a king, as pieces do.
static void evaluate_soldiers(const struct evaluator *evaluator,
                              const struct pawn_structure *structure, int team, int king,
                              struct score *score) {
    const struct kind_weights *weights = &evaluator->weights->kinds[KIND_PAWN];
    const uint8_t *bands = bands_around(evaluator, king);
    for (int word = 0; word < evaluator->words; word++) {
        for (uint64_t rest = structure->words[word].pawns[!team]; rest;) {
            int square = word * 64 + pop_lowest_bit(&rest);
            score_add(score, &weights->near_enemy_king[bands[evaluator->codes[square]]], -1);
        }
    }
}

// The ranks from a square to a team's first pawn on or before it, up to the last band.
static int ranks_to_pawn(const struct frame *frame, const struct pawn_structure *structure,
                         int team, int square) {
    int reach = min_int(SHELTER_BANDS - 1, frame->ranks - frame->views[square].rank);
    uint64_t pawns = 1U << (SHELTER_BANDS - 1);
    for (int ranks = 0; ranks < reach; ranks++, square += frame->forward)
        pawns |= (uint64_t)has_pawn(structure, team, square) << ranks;
    return lowest_bit(pawns);
}

void PER_CPU(vci_pawns_shelter)(const struct evaluator *evaluator, struct pawn_structure *structure,
                                int seat, int king) {
    const struct general_weights *weights = &evaluator->weights->general;
    const struct frame *frame = &evaluator->frames[seat];
    struct shelter *shelter = &structure->seats[seat].shelter;
    *shelter = (struct shelter){.king = king};
    if (!evaluator->pawn_type)
        evaluate_soldiers(evaluator, structure, seat_team(seat), king, &shelter->score);
    int king_file = frame->views[king].file;
    int left = max_int(min_int(king_file - 1, frame->files - 3), 0);
    for (int file = left; file < min_int(left + 3, frame->files); file++) {
        int square = king + (file - king_file) * frame->right;
        int own = ranks_to_pawn(frame, structure, seat_team(seat), square);
        int enemy = ranks_to_pawn(frame, structure, !seat_team(seat), square);
        score_add(&shelter->score, &weights->shelter[file == king_file][own], 1);
        if (enemy < SHELTER_BANDS - 1)
            score_add(&shelter->score, &weights->storm[enemy == own + 1][enemy], 1);
        shelter->open_files += own == SHELTER_BANDS - 1;
    }
}
