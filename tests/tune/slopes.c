#include "tune/slopes.h"

#include "eval/evaluate.h"

int PER_BOARD(traced_evaluate)(const struct evaluator *evaluator, struct pawn_cache *cache,
                               const struct position *position) {
    return evaluate_afresh(evaluator, NULL, cache, position);
}
