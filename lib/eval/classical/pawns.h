// Pawn structure. It seldom changes, so each thread has a pawn hash table.
#pragma once

#include "base/cpu.h"
#include "eval/evaluator.h"

// One word of each of these sets, by team.
struct pawn_word {
    uint64_t pawns[2], attacks[2], attacks_twice[2];
    uint64_t behind[2];   // the square behind each pawn
    uint64_t outposts[2]; // defended by a pawn, well forward, and past every enemy pawn's reach
    uint64_t passers;     // of both teams
};

struct shelter {
    int king; // the square that it is for, or VC_NO_SQUARE
    int open_files;
    struct score score;
};

// In the seat's own view.
struct seat_pawns {
    uint64_t own_files, enemy_files;
    struct shelter shelter;
};

struct pawn_structure {
    uint64_t key;
    struct score score; // for the first team
    bool has_any;
    uint16_t on_colour[2][2]; // by team
    struct seat_pawns seats[MAX_SEATS];
    struct pawn_word words[];
};

// It is ready when it is all zero.
struct pawn_cache {
    uint64_t memory[1 << 17];
};

static inline struct pawn_structure *pawn_cache_slot(struct pawn_cache *cache, int words,
                                                     uint64_t key) {
    size_t size = sizeof(struct pawn_structure) + (size_t)words * sizeof(struct pawn_word);
    size_t index = (size_t)((key >> 32) * (sizeof cache->memory / size) >> 32);
    return (struct pawn_structure *)((char *)cache->memory + index * size);
}

struct pawn_list {
    int counts[MAX_SEATS];
    int16_t squares[MAX_SEATS][MAX_SQUARES];
};

// Finishes a structure that has its pawns and their attacks, and is otherwise zero. The list has
// only the pawns that capture diagonally, as in chess; the others form no chains.
void PER_CPU(vci_pawns_analyse)(const struct evaluator *evaluator, const struct pawn_list *pawns,
                                struct pawn_structure *structure);

void PER_CPU(vci_pawns_shelter)(const struct evaluator *evaluator, struct pawn_structure *structure,
                                int seat, int king);

static inline bool has_pawn(const struct pawn_structure *structure, int team, int square) {
    return structure->words[square >> 6].pawns[team] >> (square & 63) & 1;
}
