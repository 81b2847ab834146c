// All that the search knows of evaluation. It keeps a tally for each ply, brings it up to date with
// the pieces that a move changed, and asks for a score. Any other evaluation that works from those
// changes, such as a network, belongs behind these three calls.
#pragma once

#include "board/hot.h"
#include "board/key.h"
#include "eval/pawns.h"

struct tally {
    struct score placement; // for the first team
    uint64_t pawn_key;
    int force[2]; // on the board, by team
    int pawns[2];
};

ALWAYS_INLINE void tally_piece(const struct evaluator *evaluator, struct tally *tally, int piece,
                               int square, int change) {
    int type = piece_type(piece), team = seat_team(piece_seat(piece));
    piece &= ~PIECE_WAS_PAWN;
    score_merge(&tally->placement, &evaluator->placements[piece][square], change);
    tally->force[team] += evaluator->force[type] * change;
    if (evaluator->kinds[type] == KIND_PAWN) {
        tally->pawn_key ^= key_of_piece(piece, square);
        tally->pawns[team] += change;
    }
}

static inline void tally_position(const struct evaluator *evaluator,
                                  const struct position *position, struct tally *tally) {
    *tally = (struct tally){.pawn_key = 1}; // no key may match an empty slot of the cache
    for (int square = 0; square < evaluator->squares; square++)
        if (position_piece_on(position, square) != NO_PIECE)
            tally_piece(evaluator, tally, position_piece_on(position, square), square, 1);
}

static inline void tally_move(const struct evaluator *evaluator, const struct tally *before,
                              const struct changes *changes, struct tally *after) {
    *after = *before;
    for (int i = 0; i < changes->count; i++) {
        const struct change *change = &changes->items[i];
        if (change->from != VC_NO_SQUARE)
            tally_piece(evaluator, after, change->before, change->from, -1);
        if (change->to != VC_NO_SQUARE)
            tally_piece(evaluator, after, change->after, change->to, 1);
    }
}

// For the side to move, in hundredths of a pawn, and within MAX_EVALUATION.
int PER_BOARD(vci_evaluate)(const struct evaluator *evaluator, struct pawn_cache *cache,
                            const struct position *position, const struct tally *tally);

static inline int evaluate_afresh(const struct evaluator *evaluator, struct pawn_cache *cache,
                                  const struct position *position) {
    struct tally tally;
    tally_position(evaluator, position, &tally);
    return PER_BOARD(vci_evaluate)(evaluator, cache, position, &tally);
}
