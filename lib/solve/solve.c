#include "solve/solve.h"

#include <math.h>

#include "base/error.h"
#include "base/memory.h"
#include "solve/endings.h"
#include "solve/graph.h"

// The men of a position, with any rights to castle or to capture en passant left out.
static bool men_without_rights(const struct job *job, const struct position *position,
                               struct men *men) {
    struct layout layout;
    job->field->board->store(position, &layout);
    layout.en_passant_count = 0;
    memset(layout.castling_rooks, VC_NO_SQUARE, sizeof layout.castling_rooks);
    memset(layout.slots, 0, sizeof layout.slots);
    return vci_men_of_layout(job->field->rules, job->holes, &layout, men);
}

static vc_status solve_by_tables(struct job *job, const struct material *material,
                                 struct demand *need, vc_error *error) {
    vc_status status = vci_plan_ending(job, material, &need->bytes, &need->is_whole, error);
    if (status == VC_OK && (!need->is_whole || need->bytes > vci_job_room(job)))
        return STATUS_TOO_LARGE;
    need->bytes = INFINITY;
    return status == VC_OK ? vci_solve_ending(job, material, error) : status;
}

static bool set_up_position(const void *position, size_t index, struct examiner *examiner) {
    (void)index;
    memcpy(examiner->position, position, examiner->field->position_size);
    return true;
}

// `tables` is what tables of material would have needed.
static vc_status solve_by_graph(struct job *job, const struct position *position,
                                struct demand tables, vc_error *error) {
    struct demand graph;
    vc_status status =
        vci_solve_graph(job, &(struct roots){1, set_up_position, position}, &graph, error);
    if (status != STATUS_TOO_LARGE)
        return status;
    return vci_refuse_size(job, "this position", tables.bytes < graph.bytes ? tables : graph,
                           error);
}

vc_status vci_solve_position(struct job *job, const struct position *position, vc_error *error) {
    vc_solution solution;
    int found = vci_find_solution(job, position, &solution, NULL, NO_LINE, NULL);
    if (found != VC_ERROR_STATE)
        return found < 0 ? vci_fail_memory(error) : VC_OK;
    struct men men;
    struct demand need = {INFINITY, false};
    vc_status status = men_without_rights(job, position, &men)
                           ? solve_by_tables(job, &men.material, &need, error)
                           : STATUS_IRREGULAR;
    if (status < VC_OK)
        return status;
    return vci_probe(job->tables, job->field, position) != DTM_NONE
               ? VC_OK
               : solve_by_graph(job, position, need, error);
}

static bool set_up_placement(const void *indexing, size_t index, struct examiner *examiner) {
    return vci_set_up_index(examiner, indexing, index);
}

static vc_status copy_from_graph(struct job *job, struct tablebase *table, vc_error *error) {
    struct examiner examiner;
    table->entries = vci_allocate(job->allocator, table->indexing.size + 1, sizeof(dtm));
    bool has_memory =
        vci_examiner_init(&examiner, job->field, job->holes, job->allocator) && table->entries;
    for (size_t index = 0; has_memory && index < table->indexing.size; index++)
        set_entry(table, index,
                  vci_set_up_index(&examiner, &table->indexing, index)
                      ? vci_probe(job->tables, job->field, examiner.position)
                      : DTM_NONE);
    vci_examiner_release(&examiner);
    return has_memory ? VC_OK : vci_fail_memory(error);
}

// Every placement is a root of one graph, from which the table is then filled in.
static vc_status solve_irregular(struct job *job, const struct material *material,
                                 struct demand *need, vc_error *error) {
    struct tablebase *table =
        vci_table_new(job->field->rules, job->holes, material, ONLY_IDENTITY, job->allocator);
    if (!table)
        return vci_fail_memory(error);
    struct roots placements = {table->indexing.size, set_up_placement, &table->indexing};
    struct tablebase *earlier = vci_tablebase_retain(job->tables);
    vc_status status = vci_solve_graph(job, &placements, need, error);
    if (status == VC_OK)
        status = copy_from_graph(job, table, error);
    if (status == VC_OK) {
        vci_tablebase_add(&job->tables, table);
        vci_tablebase_release(earlier);
    } else {
        // A second attempt would add another graph of the same name.
        vci_tablebase_release(table);
        vci_tablebase_release(job->tables);
        job->tables = earlier;
    }
    return status;
}

vc_status vci_solve_material(struct job *job, const struct material *material, vc_error *error) {
    if (job->field->rules->traits.counts_turns || job->field->rules->drops_are_free)
        return vci_fail(
            error, VC_ERROR_VARIANT,
            "in %s the pieces on the board do not make a position; solve a position instead",
            job->field->rules->name);
    struct demand need;
    vc_status status = solve_by_tables(job, material, &need, error);
    if (status == STATUS_IRREGULAR)
        status = solve_irregular(job, material, &need, error);
    if (status != STATUS_TOO_LARGE)
        return status;
    char name[48];
    struct text text = text_over(name, sizeof name);
    vci_write_material(job->field->rules, material, &text);
    vci_text_finish(&text);
    return vci_refuse_size(job, name, need, error);
}
