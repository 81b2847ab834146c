// A plan is a dry run of the same walk, which lists tables that have no entries.
#include "solve/endings.h"

#include <math.h>

#include "base/error.h"
#include "base/memory.h"
#include "solve/retrograde.h"
#include "solve/survey.h"

enum { MAX_ANCESTORS = 256 };

struct descent {
    struct job *job;
    struct tablebase **tables;
    bool is_plan;
    double room, kept, working; // in bytes; the last is what the largest table needs for a while
    vc_error *error;
};

// The materials whose tables wait for this one.
struct ancestry {
    const struct material *material;
    const struct ancestry *parent;
};

// Material that can turn back into itself, as when pieces turn over, has no first table to solve.
static bool is_circular(const struct ancestry *ancestry, const struct material *material) {
    for (int depth = 0; ancestry; ancestry = ancestry->parent)
        if (is_same_material(ancestry->material, material) || ++depth == MAX_ANCESTORS)
            return true;
    return false;
}

// The symmetries of a table's material that its finder may rely on.
static unsigned inherited_from(const struct tablebase *table, int symmetry) {
    unsigned own = table->indexing.symmetries, transposing = 0xf0f0;
    // Seen through a swap, one diagonal may be the other.
    return symmetry && (own & BOARD_SYMMETRIES) != BOARD_SYMMETRIES ? own & ~transposing : own;
}

static struct tablebase *new_table(const struct descent *descent, const struct material *material,
                                   unsigned symmetries) {
    const struct job *job = descent->job;
    return vci_table_new(job->field->rules, job->holes, material, symmetries, job->allocator);
}

static bool has_room_for(struct descent *descent, const struct tablebase *table, bool keeps) {
    double size = (double)table->indexing.size;
    double kept = descent->kept + size * sizeof(dtm),
           working = fmax(descent->working, size * WORK_BYTES);
    bool fits = kept + working <= descent->room;
    if (keeps || !fits) {
        descent->kept = kept;
        descent->working = working;
    }
    return fits;
}

static vc_status descend(struct descent *descent, const struct material *material,
                         const struct ancestry *ancestry, unsigned *symmetries);

// Solves the successors that a survey finds, and narrows the symmetries to what all of them have.
static vc_status prepare(struct descent *descent, const struct ancestry *own,
                         unsigned *symmetries) {
    const struct job *job = descent->job;
    struct tablebase *table =
        new_table(descent, own->material,
                  vci_symmetries_of_rules(job->field->rules, job->holes, own->material));
    struct survey *survey = vci_allocate(job->allocator, 1, sizeof *survey);
    vc_status status = !table || !survey ? vci_fail_memory(descent->error)
                       : !has_room_for(descent, table, false)
                           ? VC_ERROR_LIMIT
                           : vci_survey(job, &table->indexing, survey, descent->error);
    vci_tablebase_release(table);
    *symmetries = status == VC_OK ? survey->symmetries : ONLY_IDENTITY;
    for (int i = 0; status == VC_OK && i < survey->successor_count; i++)
        status = descend(descent, &survey->successors[i], own, symmetries);
    vci_release(job->allocator, survey);
    return status;
}

static vc_status add_table(struct descent *descent, const struct material *material,
                           unsigned symmetries, struct material *missing) {
    struct tablebase *table =
        new_table(descent, material,
                  vci_is_group(symmetries & BOARD_SYMMETRIES) ? symmetries : ONLY_IDENTITY);
    if (!table)
        return vci_fail_memory(descent->error);
    vc_status status = !has_room_for(descent, table, false) ? VC_ERROR_LIMIT
                       : descent->is_plan
                           ? VC_OK
                           : vci_retrograde(descent->job, table, missing, descent->error);
    if (status != VC_OK) {
        vci_tablebase_release(table);
        return status;
    }
    has_room_for(descent, table, true);
    *(descent->is_plan ? &descent->job->work : &descent->job->work_done) +=
        (double)table->indexing.size;
    vci_tablebase_add(descent->tables, table);
    return VC_OK;
}

// Sees that the material has a table, and takes from `symmetries` those that it lacks.
static vc_status descend(struct descent *descent, const struct material *material,
                         const struct ancestry *ancestry, unsigned *symmetries) {
    int symmetry;
    const struct tablebase *table =
        vci_find_table(*descent->tables, descent->job->field->rules, material, &symmetry);
    if (table) {
        *symmetries &= inherited_from(table, symmetry);
        return VC_OK;
    }
    if (is_circular(ancestry, material))
        return STATUS_IRREGULAR;
    struct ancestry own = {material, ancestry};
    struct material missing;
    unsigned kept;
    vc_status status = prepare(descent, &own, &kept);
    while (status == VC_OK &&
           (status = add_table(descent, material, kept, &missing)) == STATUS_MISSING)
        status = descend(descent, &missing, &own, &kept);
    *symmetries &= kept;
    return status;
}

vc_status vci_plan_ending(struct job *job, const struct material *material, double *bytes,
                          bool *is_whole, vc_error *error) {
    // The plan goes on a little past the limit, so that it can say what would do.
    enum { LEEWAY = 64 };
    struct tablebase *plan = vci_tablebase_retain(job->tables);
    struct descent descent = {job, &plan, .is_plan = true, .room = LEEWAY * vci_job_room(job),
                              .error = error};
    unsigned symmetries = 0;
    job->work = job->work_done = 0;
    vc_status status = descend(&descent, material, NULL, &symmetries);
    vci_tablebase_release(plan);
    *bytes = descent.kept + descent.working;
    *is_whole = status == VC_OK;
    return status == VC_ERROR_LIMIT ? VC_OK : status;
}

vc_status vci_solve_ending(struct job *job, const struct material *material, vc_error *error) {
    struct descent descent = {job, &job->tables, .room = vci_job_room(job), .error = error};
    unsigned symmetries = 0;
    vc_status status = descend(&descent, material, NULL, &symmetries);
    // A rare successor, which the plan missed, may take the job past the limit.
    double bytes = descent.kept + descent.working - (descent.room - vci_job_room(job));
    if (status == VC_ERROR_LIMIT && descent.kept + descent.working > descent.room)
        return vci_refuse_size(job, "this ending", (struct demand){bytes, false}, error);
    return status;
}
