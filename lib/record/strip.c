#include "record/strip.h"

#include "base/compiler.h"
#include "record/record.h"

void vci_strip_variations(vc_record *record) {
    const struct node *nodes = record->nodes;
    for (vc_node at = nodes[VC_ROOT].first_child; at != NO_NODE; at = nodes[at].first_child)
        while (nodes[at].next_sibling != NO_NODE)
            vci_record_delete(record, nodes[at].next_sibling);
}

void vci_strip_comments(vc_record *record) {
    for (size_t node = 0; node < record->node_count; node++)
        record->nodes[node].clock = NO_CLOCK;
    for (struct notes *notes = record->notes; notes; notes = notes->older) {
        for (int place = 0; place < COUNT_OF(notes->comments); place++)
            vci_comment_release(&record->allocator, &notes->comments[place]);
        notes->nag_count = 0;
    }
}
