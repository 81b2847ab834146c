// Which network a searcher judges by, and its judgement of a position with no search.
#include "api/searcher.h"
#include "base/error.h"
#include "base/memory.h"
#include "game/game.h"

void vci_release_subject(const struct subject *subject) {
    vci_network_release(subject->network);
    vci_variant_release(subject->variant);
}

void vci_release_appraiser(const vc_allocator *allocator, const struct appraiser *appraiser) {
    vci_release(allocator, appraiser->evaluator);
    vci_release(allocator, appraiser->cache);
    vci_release_subject(&appraiser->subject);
}

// The weaker levels are no more fun for a built-in network, and start sooner without.
static enum network_source source_for(const vc_searcher *searcher) {
    if (!searcher->values[VC_SEARCH_NETWORKS])
        return NETWORK_NONE;
    if (searcher->network)
        return NETWORK_OF_HOST;
    return searcher->values[VC_SEARCH_LEVEL] == FULL_LEVEL ? NETWORK_BUILT_IN : NETWORK_NONE;
}

vc_status vci_choose_subject(const vc_searcher *searcher, const struct subject *last,
                             const vc_variant *variant, struct subject *subject, vc_error *error) {
    const vc_allocator *allocator = &searcher->search.allocator;
    enum network_source source = source_for(searcher);
    vc_network *network = NULL;
    vc_status status = VC_OK;
    if (variant == last->variant && source == last->source &&
        (source != NETWORK_OF_HOST || searcher->network == last->network))
        network = vci_network_retain(last->network);
    else if (source == NETWORK_BUILT_IN)
        status = vci_network_builtin(variant->rules, allocator, &network, error);
    else if (source == NETWORK_OF_HOST &&
             (status = vci_network_check(searcher->network, variant->rules, allocator, error)) ==
                 VC_OK)
        network = vci_network_retain(searcher->network);
    if (status == VC_OK)
        *subject = (struct subject){vci_variant_retain(variant), network, source};
    return status;
}

static vc_status prepare_appraiser(vc_searcher *searcher, const vc_variant *variant,
                                   vc_error *error) {
    const vc_allocator *allocator = &searcher->search.allocator;
    struct appraiser *last = &searcher->appraiser, made = {0};
    vc_status status = vci_choose_subject(searcher, &last->subject, variant, &made.subject, error);
    if (status != VC_OK)
        return status;
    if (last->subject.variant == variant) {
        vci_release_subject(&last->subject);
        last->subject = made.subject;
        return VC_OK;
    }
    made.evaluator = vci_evaluator_new(&variant->field, variant->start, NULL, allocator);
    made.cache = vci_allocate_zeroed(allocator, 1, sizeof *made.cache);
    if (!made.evaluator || !made.cache) {
        vci_release_appraiser(allocator, &made);
        return vci_fail_memory(error);
    }
    vci_release_appraiser(allocator, last);
    *last = made;
    return VC_OK;
}

vc_status vc_searcher_evaluate(vc_searcher *searcher, const vc_game *game, int32_t *score,
                               vc_error *error) {
    if (!searcher || !game || !score)
        return vci_fail_null(error, !searcher ? "searcher" : !game ? "game" : "score");
    struct verdict verdict = vci_game_verdict(game);
    if (verdict.reason != VC_REASON_NONE) {
        *score = score_of_value(verdict.value, 0);
        return VC_OK;
    }
    vc_status status = prepare_appraiser(searcher, game->variant, error);
    const struct appraiser *appraiser = &searcher->appraiser;
    if (status == VC_OK)
        *score = vci_search_evaluate(&game->variant->field, appraiser->evaluator,
                                     appraiser->subject.network, appraiser->cache, game->position);
    return status;
}
