#include "lab/review.h"

#include "api/arguments.h"

vc_status vc_review_move(vc_searcher *searcher, const vc_game *game, vc_move move,
                         vc_review *review, vc_error *error) {
    if (!searcher || !game)
        return vci_fail_null(error, searcher ? "game" : "searcher");
    vc_review ours;
    vc_status status = vci_check_record(review, error);
    if (status == VC_OK)
        status = vci_review_move(searcher, game, move, &ours, error);
    return status == VC_OK ? vci_write_record(review, &ours, sizeof ours) : status;
}

vc_status vc_review_annotate(const vc_review *review, vc_record *record, vc_node node,
                             vc_error *error) {
    if (!record)
        return vci_fail_null(error, "record");
    if (node == VC_ROOT || !record_has_node(record, node))
        return vci_fail(error, VC_ERROR_ARGUMENT, "node %d is not a move of the record", (int)node);
    vc_review ours;
    vc_status status = vci_read_record(&ours, sizeof ours, review, error);
    if (status == VC_OK)
        status =
            vci_check_range("a review's mark", ours.mark, VC_MARK_BEST, VC_MARK_BLUNDER, error);
    return status == VC_OK ? vci_review_annotate(&ours, record, node, error) : status;
}

const char *vc_mark_name(int32_t mark) {
    static const char *const names[] = {"best", "good", "inaccuracy", "mistake", "blunder"};
    return mark >= 0 && mark < COUNT_OF(names) ? names[mark] : NULL;
}
