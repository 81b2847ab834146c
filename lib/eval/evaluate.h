// All that the search knows of evaluation: init at the root, push after each move, pop when it is
// taken back, and score. Behind these stand material/, classical/ and the network (NNUE).
#pragma once

#include "eval/classical/classical.h"
#include "eval/nnue/nnue.h"

// The state of the evaluation along one line.
struct evaluation {
    const struct evaluator *evaluator;
    struct nnue *nnue; // or null
    struct pawn_cache *pawns;
    struct material *top;
    bool allows_guess; // the material score is near enough to the whole for lazy evaluation
};

// The room that so many pushes need, in bytes. The network may be null.
static inline size_t evaluation_size(const vc_network *network, const struct rules *rules,
                                     int plies) {
    return CACHE_LINE + (size_t)(plies + 1) * sizeof(struct material) +
           vci_nnue_size(network, rules, plies);
}

// `pawns` is a table that only this evaluator has used.
static inline struct evaluation evaluation_init(const struct evaluator *evaluator,
                                                const vc_network *network, struct pawn_cache *pawns,
                                                const struct position *position, void *room,
                                                int plies) {
    struct material *stack = align_to_cache_line(room);
    material_init(evaluator, position, stack);
    struct nnue *nnue =
        network ? vci_nnue_init(stack + plies + 1, network, evaluator->rules) : NULL;
    // The root's score may come from the table, and its accumulators must be there all the same.
    if (nnue)
        PER_BOARD(vci_nnue_score)(nnue, position, 0);
    return (struct evaluation){evaluator, nnue, pawns, stack, !network_stands_alone(network)};
}

// After a move. A null move has no journal.
static inline void evaluation_push(struct evaluation *evaluation, const struct journal *journal) {
    struct material *before = evaluation->top++;
    if (journal)
        material_update(evaluation->evaluator, before, journal, evaluation->top);
    else
        *evaluation->top = *before;
    if (evaluation->nnue)
        nnue_push(evaluation->nnue, journal);
}

static inline void evaluation_pop(struct evaluation *evaluation) {
    evaluation->top--;
    if (evaluation->nnue)
        nnue_pop(evaluation->nnue);
}

static inline const struct material *evaluation_material(const struct evaluation *evaluation) {
    return evaluation->top;
}

// Driving a bare king to its mate takes the classical terms' steady slope.
static inline bool is_mopping_up(const struct evaluator *evaluator,
                                 const struct material *material) {
    const unsigned bare = 1U << KIND_KING;
    return (material->armies[0].kinds == bare || material->armies[1].kinds == bare) &&
           evaluator->mops_up;
}

// Without a stack of accumulators, a network computes its own.
ALWAYS_INLINE int score_position(const struct evaluation *evaluation, const vc_network *network,
                                 const struct position *position) {
    if (network && is_mopping_up(evaluation->evaluator, evaluation->top))
        network = NULL;
    int score = network_stands_alone(network)
                    ? 0
                    : PER_BOARD(vci_evaluate_classical)(evaluation->evaluator, evaluation->pawns,
                                                        position, evaluation->top);
    if (!network)
        return score;
    score = evaluation->nnue ? PER_BOARD(vci_nnue_score)(evaluation->nnue, position, score)
                             : PER_BOARD(vci_nnue_score_afresh)(network, position, score);
    return clamp_int(score, -MAX_EVALUATION, MAX_EVALUATION);
}

// For the side to move, in hundredths of a pawn, and within MAX_EVALUATION.
static inline int evaluation_score(struct evaluation *evaluation, const struct position *position) {
    return score_position(evaluation, evaluation->nnue ? evaluation->nnue->network : NULL,
                          position);
}

// The same for one position, outside any search.
static inline int evaluate_afresh(const struct evaluator *evaluator, const vc_network *network,
                                  struct pawn_cache *pawns, const struct position *position) {
    struct material material;
    material_init(evaluator, position, &material);
    struct evaluation evaluation = {.evaluator = evaluator, .pawns = pawns, .top = &material};
    return score_position(&evaluation, network, position);
}
