// Choosing the network that a searcher evaluates with, and static evaluation.
#include "base/error.h"
#include "base/memory.h"
#include "game/outcome.h"
#include "search/searcher.h"

void vci_network_choice_release(const struct network_choice *choice) {
    vci_network_release(choice->network);
    vci_variant_release(choice->variant);
}

void vci_static_evaluation_release(const vc_allocator *allocator,
                                   const struct static_evaluation *evaluation) {
    vci_release(allocator, evaluation->evaluator);
    vci_release(allocator, evaluation->cache);
    vci_network_choice_release(&evaluation->choice);
}

// The weaker levels need no built-in network, and start sooner without one.
static enum network_source source_for(const vc_searcher *searcher) {
    if (!searcher->options[VC_SEARCH_NETWORKS])
        return NETWORK_NONE;
    if (searcher->network)
        return NETWORK_OF_HOST;
    return searcher->options[VC_SEARCH_LEVEL] == FULL_LEVEL && !searcher->options[VC_SEARCH_ELO]
               ? NETWORK_BUILT_IN
               : NETWORK_NONE;
}

vc_status vci_searcher_choose_network(const vc_searcher *searcher,
                                      const struct network_choice *last, const vc_variant *variant,
                                      struct network_choice *choice, vc_error *error) {
    const vc_allocator *allocator = &searcher->search.allocator;
    enum network_source source = source_for(searcher);
    vc_network *network = NULL;
    vc_status status = VC_OK;
    if (variant == last->variant && source == last->source &&
        (source != NETWORK_OF_HOST || searcher->network == last->network))
        network = vci_network_retain(last->network);
    else if (source == NETWORK_BUILT_IN && !vci_gives_piece_values(variant->rules))
        status = vci_network_builtin(variant->rules, allocator, &network, error);
    else if (source == NETWORK_OF_HOST &&
             (status = vci_network_check(searcher->network, variant->rules, allocator, error)) ==
                 VC_OK)
        network = vci_network_retain(searcher->network);
    if (status == VC_OK)
        *choice = (struct network_choice){vci_variant_retain(variant), network, source};
    return status;
}

static vc_status prepare_evaluation(vc_searcher *searcher, const vc_variant *variant,
                                    vc_error *error) {
    const vc_allocator *allocator = &searcher->search.allocator;
    struct static_evaluation *last = &searcher->evaluation, made = {0};
    vc_status status =
        vci_searcher_choose_network(searcher, &last->choice, variant, &made.choice, error);
    if (status != VC_OK)
        return status;
    if (last->choice.variant == variant) {
        vci_network_choice_release(&last->choice);
        last->choice = made.choice;
        return VC_OK;
    }
    made.evaluator = vci_evaluator_new(&variant->field, variant->start, NULL, allocator);
    made.cache = vci_allocate_zeroed(allocator, 1, sizeof *made.cache);
    if (!made.evaluator || !made.cache) {
        vci_static_evaluation_release(allocator, &made);
        return vci_fail_memory(error);
    }
    vci_static_evaluation_release(allocator, last);
    *last = made;
    return VC_OK;
}

vc_status vci_searcher_evaluate(vc_searcher *searcher, const vc_game *game, int32_t *score,
                                vc_error *error) {
    struct verdict verdict = vci_game_verdict(game);
    if (verdict.reason != VC_REASON_NONE) {
        *score = score_of_value(verdict.value, 0);
        return VC_OK;
    }
    vc_status status = prepare_evaluation(searcher, game->variant, error);
    const struct static_evaluation *evaluation = &searcher->evaluation;
    if (status == VC_OK)
        *score = vci_search_evaluate(&game->variant->field, evaluation->evaluator,
                                     evaluation->choice.network, evaluation->cache, game->position);
    return status;
}
